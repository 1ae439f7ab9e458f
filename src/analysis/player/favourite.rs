//! Learns a player's opener from the first rows of their other games.
//!
//! A hidden Markov model: the player has a favourite word and some loyalty to it, and now and then
//! takes up another. In each game they open with it, or else as anyone might.

use super::parameters::dot;
use super::set::WordSet;
use super::{Grid, Openers, Player};
use crate::rules::Word;

/// How often a player opens with their favourite, and the share of players who are that loyal.
const LOYALTIES: [(f32, f32); 3] = [(0.0, 0.3), (0.35, 0.25), (0.97, 0.45)];
/// The chance of a new favourite between two games.
const CHANGE: f32 = 0.02;
/// Games are taken this many at a time, which bounds the memory. Distant ones add nothing.
pub(crate) const HISTORY: usize = 96;

/// A probability for each loyalty and favourite, by rank, divided by that of a stranger.
type Belief = [Vec<f32>; LOYALTIES.len()];

/// What a game says about its opener.
struct Evidence {
    words: WordSet,
    /// The chance that a stranger opens with one of them.
    chance: f32,
}

impl Player {
    /// The likely openers of up to [`HISTORY`] games of one player, which are in order of play.
    ///
    /// A game comes with its opener if that is known. There is nothing to learn from one game alone.
    pub(crate) fn learn_openers(&self, games: &[(Grid, Option<Word>)]) -> Vec<Option<Openers>> {
        // A result that was posted twice is no sign of loyalty.
        let mut distinct: Vec<(Grid, Option<Word>)> = Vec::new();
        let mut place = |game: &_| {
            distinct.iter().position(|other| other == game).unwrap_or_else(|| {
                distinct.push(*game);
                distinct.len() - 1
            })
        };
        let places: Vec<_> = games.iter().map(&mut place).collect();
        if distinct.len() < 2 {
            return vec![None; games.len()];
        }

        let evidence: Vec<_> = distinct.iter().map(|&(grid, known)| self.evidence(grid, known)).collect();
        let mut from_earlier: Belief = LOYALTIES.map(|_| vec![1.0; self.openers.len()]);
        let mut from_later = vec![from_earlier.clone()];
        for game in evidence[1..].iter().rev() {
            from_later.push(self.update(from_later[from_later.len() - 1].clone(), game));
        }
        let mut learnt = Vec::new();
        for (game, from_later) in evidence.iter().zip(from_later.iter().rev()) {
            learnt.push(self.combine(&from_earlier, from_later, game));
            from_earlier = self.update(from_earlier, game);
        }
        places
            .iter()
            .map(|&place| Some(learnt[place].clone()).filter(|openers| !openers.is_empty()))
            .collect()
    }

    fn evidence(&self, grid: Grid, known: Option<Word>) -> Evidence {
        let mut words = self.vocabulary.giving(grid.answer, grid.rows[0]);
        if let Some(rank) =
            known.and_then(|word| self.vocabulary.rank(word)).filter(|&rank| words.contains(rank))
        {
            words = WordSet::empty(self.openers.len());
            words.insert(rank);
        }
        Evidence { chance: words.iter().map(|rank| self.openers[rank]).sum(), words }
    }

    /// Takes in one game, and then the chance of a change.
    fn update(&self, mut belief: Belief, game: &Evidence) -> Belief {
        let mut total = 0.0;
        for (favourites, (loyalty, share)) in belief.iter_mut().zip(LOYALTIES) {
            let gain = 1.0 + loyalty / (1.0 - loyalty) / game.chance;
            game.words.iter().for_each(|rank| favourites[rank] *= gain);
            total += share * (1.0 - loyalty) * dot(favourites, &self.openers);
        }
        for (favourites, (loyalty, _)) in belief.iter_mut().zip(LOYALTIES) {
            let scale = (1.0 - CHANGE) * (1.0 - loyalty) / total;
            favourites.iter_mut().for_each(|odds| *odds = *odds * scale + CHANGE);
        }
        belief
    }

    fn combine(&self, earlier: &Belief, later: &Belief, game: &Evidence) -> Openers {
        let beliefs = || earlier.iter().zip(later).zip(LOYALTIES);
        let straying = beliefs().map(|((earlier, later), (loyalty, share))| {
            let both: Vec<_> = earlier.iter().zip(later).map(|(earlier, later)| earlier * later).collect();
            share * (1.0 - loyalty) * dot(&both, &self.openers)
        });
        let straying: f32 = straying.sum();
        let opener = |rank: usize| {
            let loyal = beliefs()
                .map(|((earlier, later), (loyalty, share))| share * loyalty * earlier[rank] * later[rank]);
            let odds = self.openers[rank] * (straying + loyal.sum::<f32>());
            (self.vocabulary.profiles()[rank].word, f64::from(odds))
        };
        game.words.iter().map(opener).collect()
    }
}
