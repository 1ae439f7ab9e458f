//! Findings on grids that agree with their scores.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::finding::{Doubt, Finding};
use super::verifier::Words;
use crate::rules::{Mode, Pattern, Word};
use crate::verify::{Decider, Decision};
use crate::words::Lexicon;

/// About 2 MB's worth. When it is reached, all are forgotten.
const MAX_REMEMBERED: usize = 7000;

type Grid = (Word, Mode, Vec<Pattern>);
/// A finding, and its witness if it has one.
type Outcome = (Finding, Vec<Word>);

/// Judges grids over one list of words.
#[derive(Debug)]
pub(super) struct Grids {
    decider: Decider,
    /// An awkward grid costs hundreds of ordinary ones, and a joke or a forgery is often posted again.
    awkward: Mutex<FxHashMap<Grid, Outcome>>,
}

impl Grids {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        Self { decider: Decider::new(lexicon), awkward: Mutex::default() }
    }

    pub(super) fn lexicon(&self) -> &Lexicon {
        self.decider.lexicon()
    }

    pub(super) fn judge(&self, answer: Word, mode: Mode, rows: &[Pattern], words: Words) -> Outcome {
        if self.decider.is_plainly_achievable(answer, mode, rows) {
            return if words == Words::Attached {
                self.decide(answer, mode, rows)
            } else {
                (ACHIEVABLE, Vec::new())
            };
        }
        let (grid, awkward) =
            ((answer, mode, rows.to_vec()), || self.awkward.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(known) = awkward().get(&grid) {
            return known.clone();
        }
        let outcome = self.decide(answer, mode, rows);
        let mut awkward = awkward();
        if awkward.len() >= MAX_REMEMBERED {
            awkward.clear();
        }
        awkward.insert(grid, outcome.clone());
        outcome
    }

    pub(super) fn some_answer_gives(&self, mode: Mode, rows: &[Pattern]) -> bool {
        let gives =
            |&answer: &Word| matches!(self.decider.decide(answer, mode, rows), Decision::Achievable { .. });
        self.lexicon().guesses().iter().any(gives)
    }

    fn decide(&self, answer: Word, mode: Mode, rows: &[Pattern]) -> Outcome {
        match self.decider.decide(answer, mode, rows) {
            Decision::Achievable { witness } => (ACHIEVABLE, witness),
            Decision::Impossible { row, obstacle } => {
                let doubt =
                    self.decider.naive_scoring_explains(answer, mode, rows).then_some(Doubt::NaiveScoring);
                (Finding::Blocked { row, obstacle, mode, doubt }, Vec::new())
            }
        }
    }
}

const ACHIEVABLE: Finding = Finding::Achievable { stand_in: false };
