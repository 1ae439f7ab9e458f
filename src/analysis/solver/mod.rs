//! Optimal play: the fewest guesses in total over all answers, none taking more than the game allows.
//!
//! ```
//! use guesswork::analysis::solver::{Effort, Solver};
//! use guesswork::rules::Mode;
//! use guesswork::words::Lexicon;
//!
//! let lexicon = Lexicon::new(&["bat", "cat", "hat", "mat"], &["ohm"])?;
//! let solver = Solver::new(&lexicon, Mode::Standard)?;
//!
//! let plan = solver.start().plan(lexicon.word("ohm").unwrap(), Effort::Exact)?;
//! assert_eq!(plan.strategy().map(|strategy| strategy.total()), Some(9));
//! # Ok::<(), guesswork::Error>(())
//! ```

mod attempt;
mod cache;
mod deadline;
mod family;
mod feature;
mod journal;
mod node;
mod plan;
mod position;
mod ranking;
mod search;
#[cfg(test)]
mod tests;
mod view;

use self::cache::{Cache, Keys};
use self::family::Families;
use self::feature::{Demands, Features};
pub(crate) use self::journal::Journal;
use self::node::Node;
pub use self::plan::{Plan, Strategy};
pub use self::position::Position;
pub(crate) use self::ranking::{Finding, Observer};
use self::search::BranchAndBound;
use self::view::View;
use super::table::Table;
use crate::Result;
use crate::rules::{Mode, Tries};
use crate::words::Lexicon;

/// How hard to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Tries only the most promising guesses, so a total may be slightly too high. Small positions
    /// are solved exactly all the same.
    Quick,
    /// Rules out every other guess. A poor opener can take minutes.
    Exact,
}

/// Finds optimal play for one lexicon and mode. It remembers what it works out, and threads may share it.
#[derive(Debug)]
pub struct Solver {
    lexicon: Lexicon,
    mode: Mode,
    tries: Tries,
    /// The whole table: rows are the lexicon's answers, and columns its guesses.
    view: View,
    features: Features,
    families: Families,
    keys: Keys,
    cache: Cache,
}

impl Solver {
    /// Scores every accepted word against every answer, for a game of six tries. Fails if that would take over 2 GB.
    pub fn new(lexicon: &Lexicon, mode: Mode) -> Result<Self> {
        let (guesses, answers) = (lexicon.guesses(), lexicon.answers());
        let table = Table::new(guesses, answers)?;
        let columns: Vec<u32> = answers
            .iter()
            .filter_map(|&answer| lexicon.guess_index(answer))
            .map(|column| column as u32)
            .collect();
        let features = Features::new(lexicon);
        Ok(Self {
            lexicon: lexicon.clone(),
            mode,
            tries: Tries::default(),
            families: Families::new(guesses, &columns),
            view: View::new(table, (0..guesses.len() as u32).collect(), columns),
            keys: Keys::new(guesses.len(), features.count),
            features,
            cache: Cache::new(),
        })
    }

    /// The same solver for a game of another number of tries, such as an [`Edition`](crate::words::Edition)'s.
    #[must_use]
    pub fn with_tries(self, tries: Tries) -> Self {
        Self { tries, ..self }
    }

    /// The position before the first guess.
    pub fn start(&self) -> Position<'_> {
        Position::start(self)
    }

    pub(crate) fn tries(&self) -> Tries {
        self.tries
    }

    pub(crate) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The table of the lexicon's guesses by its answers.
    pub(crate) fn table(&self) -> &Table {
        &self.view.table
    }

    /// The best next guess when `answers` are left and every guess is legal, unless they can't all
    /// be found in time. Both are positions in the lexicon's lists.
    pub(crate) fn best_guess(&self, answers: &[u32], guesses_left: usize, effort: Effort) -> Option<usize> {
        let node = Node { view: &self.view, rows: answers, guesses_left, demands: &Demands::default() };
        BranchAndBound { solver: self, effort }.best_guess(node)
    }

    /// Standard mode only forbids repeats, which no good strategy wants.
    fn restricts_guesses(&self) -> bool {
        matches!(self.mode, Mode::Hard | Mode::Strict)
    }

    /// The demands on later guesses once `column` is played at `node` and leaves `rows`.
    fn demands_after(&self, node: Node, column: usize, rows: &[u32]) -> Demands {
        if !self.restricts_guesses() {
            return Demands::default();
        }
        let guess = self.features.of(node.view.guess_word(column));
        node.demands.after(self.mode, guess, self.features.of(node.view.answer_word(rows[0])))
    }
}
