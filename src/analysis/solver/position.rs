//! A game in progress, as the solver sees it.

use super::feature::Demands;
use super::node::{LOST, Node};
use super::search::BranchAndBound;
use super::{Effort, Solver};
use crate::rules::{Mode, Row, Word};
use crate::{Error, Result};

/// With no more answers than this, an exact search is as quick as any.
const ALWAYS_EXACT: usize = 120;

/// The rows played so far, and the answers that fit them. There is always at least one.
#[derive(Debug, Clone)]
pub struct Position<'a> {
    pub(super) solver: &'a Solver,
    pub(super) played: Vec<Row>,
    answers: Vec<u32>,
    demands: Demands,
    guesses_left: usize,
}

impl<'a> Position<'a> {
    pub(super) fn start(solver: &'a Solver) -> Self {
        let answers = (0..solver.lexicon.answers().len() as u32).collect();
        Self {
            solver,
            played: Vec::new(),
            answers,
            demands: Demands::default(),
            guesses_left: solver.tries.get(),
        }
    }

    /// The same position, in a game that goes on for as long as it takes.
    pub(crate) fn without_limit(self) -> Self {
        Self { guesses_left: usize::MAX, ..self }
    }

    /// The position after one more row.
    ///
    /// Fails if the guess is not legal, no answer fits the row, or the row ends the game. So a game's
    /// loop tests for a win first:
    ///
    /// ```
    /// # use guesswork::analysis::solver::{Effort, Solver};
    /// # use guesswork::rules::{Mode, Row};
    /// # use guesswork::words::Lexicon;
    /// let lexicon = Lexicon::new(&["bat", "cat", "hat", "mat"], &["ohm"])?;
    /// let solver = Solver::new(&lexicon, Mode::Standard)?;
    /// let (mut position, answer) = (solver.start(), lexicon.word("cat").unwrap());
    /// loop {
    ///     let row = Row::play(position.best_plans(1, Effort::Exact)[0].guess(), answer);
    ///     if row.pattern.is_solved() {
    ///         break;
    ///     }
    ///     position = position.after(row)?;
    /// }
    /// assert!(position.candidates().any(|word| word == answer));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn after(&self, row: Row) -> Result<Self> {
        let column = self.column_of(row.guess)?;
        let refuse = |cause: &str| {
            Err(Error::new(format!("{}:{} {cause}", self.solver.lexicon.spell(row.guess), row.pattern)))
        };
        if row.pattern.length() != row.guess.length() {
            return refuse("needs one digit for each letter");
        }
        let mut answers = self.answers.clone();
        answers.retain(|&answer| self.solver.table().pattern(column, answer) == row.pattern.code());
        if answers.is_empty() {
            return refuse(
                "leaves no possible answer; check the clues, and that the word lists are the game's",
            );
        }
        if row.pattern.is_solved() || self.guesses_left == 1 {
            return refuse("ends the game, so there is no next guess");
        }
        Ok(Self {
            solver: self.solver,
            played: self.played.iter().copied().chain([row]).collect(),
            demands: self.solver.demands_after(self.node(), column, &answers),
            answers,
            guesses_left: self.guesses_left - 1,
        })
    }

    /// The answers that fit every row, sorted.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Word> {
        self.answers.iter().map(|&answer| self.solver.lexicon.answers()[answer as usize])
    }

    pub(crate) fn played(&self) -> &[Row] {
        &self.played
    }

    /// The total if `guess` is played next, unless that loses some game.
    pub(crate) fn total_after(&self, guess: Word, effort: Effort) -> Result<Option<u32>> {
        let total = self.search(effort).attempt(self.node(), self.column_of(guess)?, usize::MAX, LOST);
        Ok((total < LOST).then_some(total))
    }

    /// Whether a search of this effort finds true totals here.
    pub(crate) fn is_exact(&self, effort: Effort) -> bool {
        effort == Effort::Exact || self.answers.len() <= ALWAYS_EXACT
    }

    pub(super) fn search(&self, effort: Effort) -> BranchAndBound<'a> {
        BranchAndBound {
            solver: self.solver,
            effort: if self.is_exact(effort) { Effort::Exact } else { effort },
        }
    }

    pub(super) fn node(&self) -> Node<'_> {
        Node {
            view: &self.solver.view,
            rows: &self.answers,
            guesses_left: self.guesses_left,
            demands: &self.demands,
        }
    }

    /// The table's column for `guess`, if it may be played now.
    pub(super) fn column_of(&self, guess: Word) -> Result<usize> {
        let Solver { lexicon, mode, .. } = self.solver;
        let refuse = |cause: &str| Error::new(format!("{:?} {cause}", lexicon.spell(guess)));
        let column = lexicon.guess_index(guess).ok_or_else(|| refuse("is not an accepted word"))?;
        match mode {
            _ if mode.allows(&self.played, guess) => Ok(column),
            Mode::Standard => Err(refuse("has already been played")),
            _ => Err(refuse(&format!("breaks an earlier clue, which {mode} mode doesn't allow"))),
        }
    }
}
