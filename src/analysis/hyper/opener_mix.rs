//! First guesses that are strong alone and unlike each other.
//!
//! Two boards that can swap their words without changing a clue stay in doubt. Under one opener any
//! two boards with the same clues can; under two unlike openers, few pairs of words fool both.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Engine;
use crate::rules::Pattern;

/// How many runs of boards a mix fills. More gain too little to measure, and each costs a search for replies.
const RUNS: usize = 40;
/// How many of the strongest words a mix is drawn from.
const POOL: usize = 300;
/// What a word's mean overlap with the mix costs, against its strength as a share of the best.
const OVERLAP_COST: f32 = 0.6;

struct Opener {
    guess: usize,
    /// The square roots of its parts' sizes, summed: highest for many parts of even size.
    strength: f32,
}

/// The `count` strongest guesses, best first.
pub(super) fn strongest(engine: &Engine, count: usize) -> Vec<usize> {
    rated(engine, count).iter().map(|opener| opener.guess).collect()
}

/// A different guess for every board: `named`, then the strongest of the rest.
pub(super) fn distinct(engine: &Engine, named: Vec<usize>) -> Vec<usize> {
    let boards = engine.answers.len();
    let mut taken = FxHashSet::default();
    named
        .into_iter()
        .chain(strongest(engine, boards))
        .filter(|&guess| taken.insert(guess))
        .take(boards)
        .collect()
}

fn rated(engine: &Engine, count: usize) -> Vec<Opener> {
    let rate = |guess| {
        let partition = engine.table().split(guess, &engine.answers);
        Opener { guess, strength: partition.parts().map(|part| (part.len() as f32).sqrt()).sum() }
    };
    let mut openers: Vec<_> = (0..engine.lexicon.guesses().len()).into_par_iter().map(rate).collect();
    // Ties are common on a short list, and go to a word that may win at once.
    let may_win = |opener: &Opener| engine.is_answer(opener.guess);
    openers.sort_by(|a, b| b.strength.total_cmp(&a.strength).then_with(|| may_win(b).cmp(&may_win(a))));
    openers.truncate(count);
    openers
}

/// Builds the mix a word at a time, each the best trade of strength against overlap with the rest.
pub(super) fn mixed(engine: &Engine) -> Vec<usize> {
    let pool = rated(engine, POOL);
    let splits: Vec<_> = pool.iter().map(|opener| Split::new(engine, opener.guess)).collect();
    let mut overlaps = vec![0.0; pool.len()];
    let mut met = vec![0; Pattern::count(engine.lexicon.length())];
    let mut mix = Vec::new();
    while mix.len() < RUNS.min(engine.answers.len()) {
        let cost = |index: usize| {
            OVERLAP_COST * overlaps[index] / mix.len().max(1) as f32 - pool[index].strength / pool[0].strength
        };
        let best = (0..pool.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).expect("there is a guess");
        mix.push(pool[best].guess);
        for (overlap, split) in overlaps.iter_mut().zip(&splits) {
            *overlap += splits[best].overlap(split, &mut met);
        }
    }
    mix
}

/// How one guess splits all the answers.
struct Split {
    parts: Vec<Vec<u32>>,
    /// For each answer, the number of its part and one over the square root of that part's size.
    places: Vec<(usize, f32)>,
}

impl Split {
    fn new(engine: &Engine, guess: usize) -> Self {
        let parts: Vec<_> =
            engine.table().split(guess, &engine.answers).parts().map(<[u32]>::to_vec).collect();
        let mut places = vec![(0, 0.0); engine.answers.len()];
        for (number, part) in parts.iter().enumerate() {
            for &answer in part {
                places[answer as usize] = (number, (part.len() as f32).sqrt().recip());
            }
        }
        Self { parts, places }
    }

    /// From 0 if no two answers share a part under both guesses, to nearly 1 if the splits are the same.
    ///
    /// `met` is scratch space with a zero for each pattern, and is left so.
    fn overlap(&self, other: &Self, met: &mut [u32]) -> f32 {
        let mut sum = 0.0;
        for part in &self.parts {
            let places = || part.iter().map(|&answer| other.places[answer as usize]);
            let mut shared = 0.0;
            for (number, weight) in places() {
                shared += met[number] as f32 * weight;
                met[number] += 1;
            }
            places().for_each(|(number, _)| met[number] = 0);
            sum += 2.0 * shared / (part.len() as f32).sqrt();
        }
        sum / self.places.len() as f32
    }
}
