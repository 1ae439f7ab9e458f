//! What all games on one list share: the patterns, and searches that need not be repeated.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{opener_mix, shortlist};
use crate::Result;
use crate::analysis::solver::{Effort, Observer, Solver};
use crate::analysis::table::Table;
use crate::rules::{Mode, Tries, Word};
use crate::words::Lexicon;

/// Bounds the memory of a long run. What is past it is worked out each time, to the same result.
const MAX_REMEMBERED: usize = 50_000;
/// Smaller sets are many, and are solved about as fast as they are looked up.
const LEAST_REMEMBERED_SET: usize = 8;
/// An exact search of a larger set, which only a poor opener leaves, can take hours.
const MAX_EXACT_SET: usize = 300;

/// A board's first guess and the pattern that it got.
pub(super) type Opening = (usize, u16);

/// One list, made ready for any number of players and threads.
pub(crate) struct Engine {
    pub(super) lexicon: Lexicon,
    solver: Solver,
    /// Every answer, in order.
    pub(super) answers: Vec<u32>,
    answers_as_guesses: Vec<usize>,
    second_guesses: Memo<Opening, Vec<usize>>,
    optimal_guesses: Memo<(Vec<u32>, usize), usize>,
}

impl Engine {
    /// No board has a limit, but the solver plays as if each had `tries`.
    pub(crate) fn new(lexicon: &Lexicon, tries: Tries) -> Result<Self> {
        let as_guess = |&answer| lexicon.guess_index(answer).expect("answers are accepted");
        Ok(Self {
            solver: Solver::new(lexicon, Mode::Standard)?.with_tries(tries),
            answers: (0..lexicon.answers().len() as u32).collect(),
            answers_as_guesses: lexicon.answers().iter().map(as_guess).collect(),
            lexicon: lexicon.clone(),
            second_guesses: Memo::default(),
            optimal_guesses: Memo::default(),
        })
    }

    /// The `count` best openers for a lone board, best first. If few win in time, those that split best.
    pub(crate) fn best_openers(&self, count: usize, observer: &impl Observer) -> Result<Vec<Word>> {
        let plans = self.solver.start().rank(count, Effort::Quick, observer)?;
        if plans.len() == count {
            return Ok(plans.iter().map(|plan| plan.guess()).collect());
        }
        Ok(opener_mix::strongest(self, count)
            .into_iter()
            .map(|guess| self.lexicon.guesses()[guess])
            .collect())
    }

    pub(super) fn table(&self) -> &Table {
        self.solver.table()
    }

    pub(super) fn as_guess(&self, answer: u32) -> usize {
        self.answers_as_guesses[answer as usize]
    }

    pub(super) fn is_answer(&self, guess: usize) -> bool {
        self.answers_as_guesses.binary_search(&guess).is_ok()
    }

    /// The answers that give `guess` this pattern.
    pub(super) fn fitting(&self, (guess, pattern): Opening) -> Vec<u32> {
        let fits = |&answer: &u32| self.table().pattern(guess, answer) == pattern;
        self.answers.iter().copied().filter(fits).collect()
    }

    /// Good second guesses. They are the dearest to find, and the same openings recur in every game.
    pub(super) fn second_guesses(&self, opening: Opening) -> Vec<usize> {
        self.second_guesses.get(opening, || shortlist::best(self, &self.fitting(opening)))
    }

    /// The solver's guess for a board that has had `played`. If it can't finish in time, the best splitter.
    pub(super) fn optimal_guess(&self, candidates: &[u32], played: usize) -> usize {
        let solve = || {
            let guesses_left = self.solver.tries().get().checked_sub(played).filter(|&left| left > 0);
            let effort = if candidates.len() <= MAX_EXACT_SET { Effort::Exact } else { Effort::Quick };
            let best = guesses_left.and_then(|left| self.solver.best_guess(candidates, left, effort));
            best.unwrap_or_else(|| shortlist::best(self, candidates)[0])
        };
        if candidates.len() < LEAST_REMEMBERED_SET {
            return solve();
        }
        self.optimal_guesses.get((candidates.to_vec(), played), solve)
    }
}

/// Results of a pure function, shared between threads.
struct Memo<K, V>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: std::hash::Hash + Eq, V: Clone> Memo<K, V> {
    fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        if let Some(known) = self.lock().get(&key) {
            return known.clone();
        }
        let value = compute();
        let mut known = self.lock();
        if known.len() < MAX_REMEMBERED {
            known.insert(key, value.clone());
        }
        value
    }

    fn lock(&self) -> MutexGuard<'_, FxHashMap<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
