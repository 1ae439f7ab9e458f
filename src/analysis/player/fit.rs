//! Fits the model to real games, by maximum likelihood with a pull towards zero.

use std::collections::{BTreeMap, BTreeSet};

use super::english::{FAMILIAR, KNOWN};
use super::games::Game;
use super::knowledge::Knowledge;
use super::parameters::{BIASES, HIDDEN_LAYER, NETWORK, Parameters};
use super::profile::{Dictionary, Profile};
use super::turn::{Quotas, Turn};
use super::vocabulary::Vocabulary;
use super::{Fitted, flag, openings};
use crate::rules::{MAX_GUESSES, Mode, Word};
use crate::words::Lexicon;

const EPOCHS: usize = 12;
const BATCH: usize = 64;
/// Batches between new draws of the words' priorities, so that every word gets its turn as a rival.
const REDRAW: usize = 8;
/// A guess is compared with a sample of all legal words, and with one of those that give its row.
const RIVALS: Quotas = [48, 5, 6, 6, 10, 10, 5];
const LOOKALIKES: Quotas = [16, 3, 3, 3, 4, 4, 2];

/// How fast a kind of value moves, and how hard it is pulled towards zero.
#[derive(Clone, Copy)]
struct Pace {
    rate: f32,
    pull: f32,
}

const NETWORK_PACE: Pace = Pace { rate: 0.006, pull: 30.0 };
const WORD_RATE: f32 = 0.03;
const WORD_PULLS: [f32; BIASES] = [6.0, 9.0, 6.0, 7.0];
/// Rare words differ more among themselves: a few are everyday words that the dictionary underrates.
const RARE_WORD_SLACK: f32 = 0.45;
const SEQUEL_PACE: Pace = Pace { rate: WORD_RATE, pull: 2.5 };

/// Fits `games`, which were played on `lexicon`, and returns the model as text.
///
/// Only the words that `may_keep` get values of their own. The same input gives the same text.
pub(crate) fn fit(games: &[&Game], lexicon: &Lexicon, may_keep: impl Fn(Word) -> bool) -> String {
    let kept: Vec<bool> = lexicon.guesses().iter().map(|&word| may_keep(word)).collect();
    let (usage, opening_weights) = openings::count(games, lexicon, &kept);
    let mut fitter = Fitter::new(games, lexicon, &kept, usage);
    let mut optimiser = Adam::new(paces(&fitter.fitted.parameters, &fitter.dictionary, &kept));
    let mut examples = weigh(games, opening_weights);
    let steps = EPOCHS * examples.len().div_ceil(BATCH);
    for _ in 0..EPOCHS {
        fitter.random.shuffle(&mut examples);
        for run in examples.chunks(BATCH * REDRAW) {
            let seed = fitter.random.u64(..);
            let vocabulary = Vocabulary::new(lexicon, &fitter.dictionary, &fitter.fitted.parameters, seed);
            for batch in run.chunks(BATCH) {
                let gradient = fitter.gradient(batch, &vocabulary);
                let share = batch.len() as f32 / examples.len() as f32;
                optimiser.step(&mut fitter.fitted.parameters.values, &gradient, share, steps);
            }
        }
    }
    fitter.fitted.to_text(lexicon)
}

struct Example<'a> {
    game: &'a Game,
    /// The chance that an epoch learns from its opener, and then the weight of each later guess.
    weights: Vec<f32>,
}

/// A player's repeats of a word count for less: they show one habit, not what the next player will do.
///
/// Guesses from the sixth on are left out, since in classic games that were won the sixth is always the answer.
fn weigh<'a>(games: &[&'a Game], opening_weights: Vec<f32>) -> Vec<Example<'a>> {
    let later =
        |game: &'a Game| game.guesses.iter().take(MAX_GUESSES - 1).skip(1).map(|&word| (game.player, word));
    let uses = tally(games.iter().flat_map(|game| later(game)));
    let example = |(&game, opening): (&&'a Game, f32)| {
        let weights = later(game).map(|played| (uses[&played] as f32).powf(-0.5));
        Example { game, weights: std::iter::once(2.0 * opening).chain(weights).collect() }
    };
    games.iter().zip(opening_weights).map(example).collect()
}

pub(super) fn tally<K: Ord>(keys: impl Iterator<Item = K>) -> BTreeMap<K, u32> {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

struct Fitter {
    dictionary: Dictionary,
    fitted: Fitted,
    random: fastrand::Rng,
}

impl Fitter {
    fn new(games: &[&Game], lexicon: &Lexicon, kept: &[bool], usage: Vec<openings::Usage>) -> Self {
        let index = |word: Word| lexicon.guess_index(word).filter(|&index| kept[index]);
        let mut random = fastrand::Rng::with_seed(1);
        let mut parameters = Parameters::zeroed(kept.len());
        parameters.values[HIDDEN_LAYER].fill_with(|| 0.6 * (random.f32() - 0.5));
        let start = |game: &&Game| match game.guesses[..] {
            [opener, second, _, ..] => Some(([index(opener)? as u32, index(second)? as u32], game.player)),
            _ => None,
        };
        let starts: BTreeSet<_> = games.iter().filter_map(start).collect();
        for (words, _) in
            tally(starts.iter().map(|start| start.0)).into_iter().filter(|&(_, players)| players > 1)
        {
            parameters.add_sequel(words, 0.0);
        }

        let (mut dictionary, fitted) =
            (Dictionary::new(lexicon), Fitted { parameters, usage, unlisted_share: 0.0 });
        fitted.annotate(&mut dictionary);
        Self { dictionary, fitted, random }
    }

    fn gradient(&mut self, batch: &[Example], vocabulary: &Vocabulary) -> Vec<f32> {
        let parameters = &self.fitted.parameters;
        let mut gradient = vec![0.0; parameters.values.len()];
        for Example { game, weights } in batch {
            let (answer, mut knowledge) = (vocabulary.describe(game.answer), Knowledge::default());
            for (index, &weight) in weights.iter().enumerate() {
                let (mut guess, row) = (vocabulary.describe(game.guesses[index]), game.rows[index]);
                let turn = || Turn::new(vocabulary, parameters, &knowledge, &answer, Mode::Classic);
                if index == 0 {
                    // The opener must look as it would to a fit that hadn't met this player.
                    let players = guess.index.map_or(0, |index| self.fitted.usage[index as usize].players);
                    guess.set_following(players.saturating_sub(1));
                    if self.random.f32() < weight {
                        turn().learn(&guess, &vocabulary.all, 1.0, RIVALS, &mut gradient);
                    }
                } else {
                    let turn = turn();
                    turn.learn(&guess, &vocabulary.all, weight, RIVALS, &mut gradient);
                    if !row.is_solved() {
                        let lookalikes = vocabulary.giving(game.answer, row);
                        turn.learn(&guess, &lookalikes, weight / 2.0, LOOKALIKES, &mut gradient);
                    }
                }
                knowledge = knowledge.after(&guess, row);
            }
        }
        gradient
    }
}

/// The pace of each value. The biases of words that aren't kept stay at zero.
fn paces(parameters: &Parameters, dictionary: &Dictionary, kept: &[bool]) -> Vec<Pace> {
    let word_paces = |(profile, &kept): (&Profile, &bool)| {
        let slack =
            RARE_WORD_SLACK.powi(i32::from(profile.size > FAMILIAR) + i32::from(profile.size > KNOWN));
        WORD_PULLS.map(|pull| Pace { rate: WORD_RATE * flag(kept), pull: pull * slack })
    };
    let mut paces = vec![NETWORK_PACE; NETWORK.end];
    paces.extend(dictionary.profiles.iter().zip(kept).flat_map(word_paces));
    paces.resize(parameters.values.len(), SEQUEL_PACE);
    paces
}

/// The Adam optimiser (Kingma and Ba, 2015), slowing evenly to a stop.
struct Adam {
    paces: Vec<Pace>,
    /// Running means of each slope and of its square.
    moments: Vec<[f32; 2]>,
    steps_taken: usize,
}

impl Adam {
    const DECAYS: [f32; 2] = [0.9, 0.999];

    fn new(paces: Vec<Pace>) -> Self {
        Self { moments: vec![[0.0; 2]; paces.len()], paces, steps_taken: 0 }
    }

    /// `gradient` is that of `share` of the games, and the whole fit takes `steps`.
    fn step(&mut self, values: &mut [f32], gradient: &[f32], share: f32, steps: usize) {
        let slowing = 1.0 - self.steps_taken as f32 / steps as f32;
        self.steps_taken += 1;
        let warmth = Self::DECAYS.map(|decay| 1.0 - decay.powi(self.steps_taken as i32));
        let scale = slowing * warmth[1].sqrt() / warmth[0];
        for (((value, slope), pace), [mean, square]) in
            values.iter_mut().zip(gradient).zip(&self.paces).zip(&mut self.moments)
        {
            // The tiny term keeps an idle value's moments from turning subnormal, which is slow.
            let slope = slope + pace.pull * share * *value + 1e-12;
            *mean += (1.0 - Self::DECAYS[0]) * (slope - *mean);
            *square += (1.0 - Self::DECAYS[1]) * (slope * slope - *square);
            *value -= scale * pace.rate * *mean / (square.sqrt() + 0.01);
        }
    }
}
