//! The total after one guess, or a proof that it is over budget.

use rayon::prelude::*;

use super::feature::Demands;
use super::node::{Basis, Bound, LOST, Node, least_total};
use super::search::{BranchAndBound, LARGE};
use crate::analysis::table::Partition;

/// An outcome with fewer answers is solved outright, since that is quick and the result is often reused.
const SMALLEST_SHARING: usize = 12;

/// One outcome of a guess.
struct Branch<'a> {
    rows: &'a [u32],
    demands: Demands,
    bound: Bound,
}

impl Branch<'_> {
    fn under<'a>(&'a self, parent: Node<'a>) -> Node<'a> {
        parent.child(self.rows, &self.demands)
    }
}

impl BranchAndBound<'_> {
    /// The total of `node` if `column` is played next, within `budget`. No guess at `node` may have
    /// more than `merit`.
    ///
    /// Raises the bound on each outcome in rounds, each dearer than the last, and stops as soon as
    /// their sum reaches the budget.
    pub(super) fn attempt(self, node: Node, column: usize, merit: usize, budget: u32) -> u32 {
        if budget == LOST && self.solver.lost_part(node, column).is_some() {
            return LOST;
        }
        let partition = node.view.table.split(column, node.rows);
        let mut tally = Tally::new(node, column, &partition, merit, budget);
        tally.raise_each(|branch, _| {
            branch.demands = self.solver.demands_after(node, column, branch.rows);
            self.recall(branch.under(node))
        });
        if tally.total < LOST && budget == LOST && node.rows.len() >= LARGE {
            return self.settle_in_parallel(node, &tally);
        }
        tally.raise_each(|branch, _| match branch.bound.basis {
            Basis::Glance => self.survey(branch.under(node)),
            Basis::Survey | Basis::Exact => branch.bound,
        });
        if tally.total < budget && budget < LOST {
            self.share_out(node, &mut tally);
        }
        tally.raise_each(|branch, budget| self.solve_branch(node, branch, budget));
        tally.total
    }

    fn solve_branch(self, node: Node, branch: &Branch, budget: u32) -> Bound {
        let total = self.solve(branch.under(node), budget);
        Bound { total, basis: if total < budget { Basis::Exact } else { Basis::Survey } }
    }

    /// Asks each outcome to make up only its share, by size, of what the bounds lack.
    ///
    /// A bound gets much dearer as it nears the true total, so several loose ones beat one tight one.
    fn share_out(self, node: Node, tally: &mut Tally) {
        let mut answers_left: usize = tally.branches.iter().map(|branch| branch.rows.len()).sum();
        tally.raise_each(|branch, budget| {
            let (size, lacking) = (branch.rows.len(), (budget - branch.bound.total) as usize);
            let share =
                if size < SMALLEST_SHARING { lacking } else { (lacking * size).div_ceil(answers_left) };
            answers_left -= size;
            self.solve_branch(node, branch, branch.bound.total + share as u32)
        });
    }

    /// Without a budget, the outcomes have no bearing on each other.
    fn settle_in_parallel(self, node: Node, tally: &Tally) -> u32 {
        let excesses = tally.branches.iter().rev().par_bridge().map(|branch| {
            let total = self.solve(branch.under(node), LOST);
            (total < LOST).then(|| total - branch.bound.total)
        });
        excesses.sum::<Option<u32>>().map_or(LOST, |excess| tally.total + excess)
    }
}

/// A rising lower bound on the total after one guess.
struct Tally<'a> {
    total: u32,
    budget: u32,
    /// The outcomes that aren't settled yet. The smallest come first: they raise the bound most cheaply.
    branches: Vec<Branch<'a>>,
}

impl<'a> Tally<'a> {
    fn new(node: Node, column: usize, partition: &'a Partition, merit: usize, budget: u32) -> Self {
        let mut total = node.rows.len() as u32;
        let mut branches = Vec::with_capacity(partition.parts().len());
        for rows in partition.parts().filter(|rows| !node.is_win(column, rows)) {
            // No guess splits a part into more pieces than it splits the whole.
            let bound = Bound { total: least_total(rows.len(), merit), basis: Basis::Glance };
            total += bound.total;
            // One or two answers are simply guessed in turn, if there is time.
            if rows.len() > 2 || rows.len() >= node.guesses_left {
                branches.push(Branch { rows, demands: Demands::default(), bound });
            }
        }
        branches.sort_unstable_by_key(|branch| branch.rows.len());
        Self { total, budget, branches }
    }

    /// Raises each branch to `bound(branch, its budget)`, until the budget is spent.
    fn raise_each(&mut self, mut bound: impl FnMut(&mut Branch<'a>, u32) -> Bound) {
        for branch in &mut self.branches {
            if self.total >= self.budget {
                return;
            }
            let others = self.total - branch.bound.total;
            let bound = bound(branch, if self.budget == LOST { LOST } else { self.budget - others });
            branch.bound = Bound { total: bound.total.max(branch.bound.total), ..bound };
            self.total = LOST.min(others + branch.bound.total);
        }
        self.branches.retain(|branch| branch.bound.basis != Basis::Exact);
    }
}
