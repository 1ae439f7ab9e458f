//! What a guess leads to: a whole strategy, or the reason that there is none.

use rayon::prelude::*;

use super::node::{LOST, Node};
use super::search::BranchAndBound;
use super::{Effort, Position};
use crate::Result;
use crate::rules::Word;

/// A guess, and the best play found after it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    guess: Word,
    outlook: Outlook,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Outlook {
    Winnable { strategy: Strategy, proven: bool },
    Lost { group: Vec<Word> },
}

impl Plan {
    pub(super) fn lost(guess: Word, group: Vec<Word>) -> Self {
        Self { guess, outlook: Outlook::Lost { group } }
    }

    /// The guess to play next.
    pub fn guess(&self) -> Word {
        self.guess
    }

    /// How to find every answer in time, or `None` if that is impossible.
    pub fn strategy(&self) -> Option<&Strategy> {
        match &self.outlook {
            Outlook::Winnable { strategy, .. } => Some(strategy),
            Outlook::Lost { .. } => None,
        }
    }

    /// If there is no strategy, answers that can't all be found in time even when they are the only ones.
    pub fn unwinnable_group(&self) -> Option<&[Word]> {
        match &self.outlook {
            Outlook::Winnable { .. } => None,
            Outlook::Lost { group } => Some(group),
        }
    }

    /// Whether no better play follows this guess. A plan without a strategy is always proven.
    pub fn is_proven(&self) -> bool {
        !matches!(self.outlook, Outlook::Winnable { proven: false, .. })
    }
}

/// The guesses that find each answer, from some position on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strategy {
    games: Vec<Vec<Word>>,
}

impl Strategy {
    /// One game for each answer, which is its last guess, in the order of the answers.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &[Word]> {
        self.games.iter().map(Vec::as_slice)
    }

    /// The guesses in all the games together.
    pub fn total(&self) -> usize {
        self.games().map(<[Word]>::len).sum()
    }

    /// The guesses in the longest game.
    pub fn worst(&self) -> usize {
        self.games().map(<[Word]>::len).max().unwrap_or(0)
    }

    /// How many games take one guess, two guesses, and so on up to the worst.
    pub(crate) fn histogram(&self) -> Vec<usize> {
        let mut counts = vec![0; self.worst()];
        self.games().for_each(|game| counts[game.len() - 1] += 1);
        counts
    }
}

impl Position<'_> {
    /// The best play that starts with `guess`. Fails if that is not legal here.
    pub fn plan(&self, guess: Word, effort: Effort) -> Result<Plan> {
        Ok(self.plan_column(self.column_of(guess)?, effort))
    }

    pub(super) fn plan_column(&self, column: usize, effort: Effort) -> Plan {
        let (search, node) = (self.search(effort), self.node());
        let guess = self.solver.lexicon.guesses()[column];
        if let Some(group) = self.solver.lost_group(node, column) {
            return Plan::lost(guess, self.words(&group));
        }
        let found = search.attempt(node, column, usize::MAX, LOST) < LOST;
        let Some(mut games) = found.then(|| search.games_after(node, column)).flatten() else {
            // There is a way, and only a quick search can miss it.
            return self.plan_column(column, Effort::Exact);
        };
        games.sort_unstable_by_key(|game| game.last().copied());
        let proven = search.effort == Effort::Exact;
        Plan { guess, outlook: Outlook::Winnable { strategy: Strategy { games }, proven } }
    }

    pub(super) fn words(&self, rows: &[u32]) -> Vec<Word> {
        rows.iter().map(|&row| self.solver.lexicon.answers()[row as usize]).collect()
    }
}

impl BranchAndBound<'_> {
    /// Every game from `node` that starts with `column` and goes on optimally, if all are won.
    fn games_after(self, node: Node, column: usize) -> Option<Vec<Vec<Word>>> {
        let partition = node.view.table.split(column, node.rows);
        let continuations = partition.parts().collect::<Vec<_>>().into_par_iter().map(|rows| {
            if node.is_win(column, rows) {
                return Some(vec![Vec::new()]);
            }
            let demands = self.solver.demands_after(node, column, rows);
            let child = node.child(rows, &demands);
            self.games_after(child, self.best_guess(child)?)
        });
        let mut games: Vec<_> = continuations.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
        let guess = self.solver.lexicon.guesses()[node.view.guess_word(column) as usize];
        games.iter_mut().for_each(|game| game.insert(0, guess));
        Some(games)
    }
}
