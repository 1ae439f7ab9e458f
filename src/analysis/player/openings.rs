//! What strangers open with.
//!
//! Most of the probability follows counts, in which a player who posts many games weighs more than
//! others but far less than in proportion. Each word gives up nearly all that its keenest player added,
//! since the next player won't be that one. The network shares out what is given up, over all words.

use std::collections::BTreeMap;

use super::Fitted;
use super::fit::tally;
use super::games::Game;
use super::knowledge::Knowledge;
use super::turn::Turn;
use super::vocabulary::Vocabulary;
use crate::rules::Mode;
use crate::words::Lexicon;

/// The share of its keenest player's weight that a word gives up.
const DISCOUNT: f32 = 0.95;

/// How much a word was used as an opener.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Usage {
    pub(super) players: u32,
    /// Its share of all openings, after the discount.
    pub(super) share: f32,
}

/// The usage of each word of the lexicon, and how much each game's opening adds to what is given up.
///
/// A word that isn't `kept` gives up everything.
pub(super) fn count(games: &[&Game], lexicon: &Lexicon, kept: &[bool]) -> (Vec<Usage>, Vec<f32>) {
    let opener =
        |game: &Game| lexicon.guess_index(game.guesses[0]).expect("a game's words are in its lexicon");
    let played = tally(games.iter().map(|game| game.player));
    let weight = |game: &Game| (played[&game.player] as f32).powf(-0.5);
    let mut by_player: Vec<BTreeMap<u32, f32>> = vec![BTreeMap::new(); kept.len()];
    games.iter().for_each(|game| *by_player[opener(game)].entry(game.player).or_default() += weight(game));

    let total: f32 = games.iter().map(|game| weight(game)).sum();
    let (mut usage, mut given_up) = (vec![Usage::default(); kept.len()], vec![1.0; kept.len()]);
    for (index, weights) in
        by_player.iter().enumerate().filter(|&(index, weights)| kept[index] && !weights.is_empty())
    {
        let (sum, discount) =
            (weights.values().sum::<f32>(), DISCOUNT * weights.values().copied().fold(0.0, f32::max));
        usage[index] = Usage { players: weights.len() as u32, share: (sum - discount) / total };
        given_up[index] = discount / sum;
    }
    (usage, games.iter().map(|game| weight(game) * given_up[opener(game)]).collect())
}

/// The chance that a stranger opens with each word, by rank. Without counts the network decides alone.
pub(super) fn chances(vocabulary: &Vocabulary, fitted: &Fitted) -> Vec<f32> {
    let (profiles, blank) = (vocabulary.profiles(), Knowledge::default());
    // No feature of a first turn looks at the answer, so any will do.
    let turn = Turn::new(vocabulary, &fitted.parameters, &blank, &profiles[0], Mode::Classic);
    let odds: Vec<f64> = profiles.iter().map(|profile| turn.odds(profile)).collect();
    let total_odds: f64 = odds.iter().sum();

    let share = |index: u32| fitted.usage[index as usize].share;
    let shares: Vec<f32> = profiles.iter().map(|profile| profile.index.map_or(0.0, share)).collect();
    // Counts keep the weight that they had in the fit, however few of their words this list has.
    let listed: f32 = shares.iter().sum();
    let counted = if listed > 0.0 { listed + fitted.unlisted_share } else { 0.0 };
    let scale = counted / listed.max(f32::MIN_POSITIVE);
    let chance = |(share, odds): (&f32, f64)| scale * share + (1.0 - counted) * (odds / total_odds) as f32;
    shares.iter().zip(odds).map(chance).collect()
}
