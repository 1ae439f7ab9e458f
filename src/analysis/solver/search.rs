//! Branch and bound over guesses.
//!
//! The *total* of a position is the least number of guesses, summed over its answers, that wins
//! every game in time. A search *within a budget* returns the total if that is below the budget,
//! and otherwise a lower bound that is at least the budget.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::cache::Question;
use super::node::{Basis, Bound, LOST, Node, least_total};
use super::view::View;
use super::{Effort, Solver};

/// How many guesses a quick search tries in each position.
const QUICK_WIDTH: usize = 100;
/// A narrower view pays for itself once guesses to try, times answers, reaches this.
const WORTH_NARROWING: usize = 40_000;
/// From this size on, a set is worth sharing between threads, and a second scan of it is dear.
pub(super) const LARGE: usize = 48;

/// A guess worth trying. The most promising sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lead {
    merit: Reverse<u32>,
    column: u32,
}

impl Lead {
    /// See [`least_total`].
    pub(super) fn merit(self) -> usize {
        self.merit.0 as usize
    }

    pub(super) fn column(self) -> usize {
        self.column as usize
    }
}

/// What the best guess so far leaves to be found.
#[derive(Clone, Copy)]
struct Gap {
    /// The greatest merit of any guess.
    merit: usize,
    /// No guess can do better than this.
    floor: u32,
    /// The total to beat.
    best: u32,
}

#[derive(Clone, Copy)]
pub(super) struct BranchAndBound<'a> {
    pub(super) solver: &'a Solver,
    pub(super) effort: Effort,
}

impl BranchAndBound<'_> {
    /// The best bound to be had without looking through the guesses.
    pub(super) fn recall(self, node: Node) -> Bound {
        let glance = node.glance();
        if glance.basis == Basis::Exact {
            return glance;
        }
        self.solver.cache.get(self.solver.keys.of(node, Question::Total(self.effort))).unwrap_or(glance)
    }

    pub(super) fn remember(self, node: Node, bound: Bound) -> Bound {
        self.solver.cache.raise(self.solver.keys.of(node, Question::Total(self.effort)), bound);
        bound
    }

    /// A bound from the greatest merit of any guess, for a node that a glance didn't settle.
    pub(super) fn survey(self, node: Node) -> Bound {
        let size = node.rows.len();
        let merit = self.greatest_merit(node);
        let bound = if merit >= size {
            Bound::exact(least_total(size, merit))
        } else if node.guesses_left == 2 || self.solver.is_lost_to_a_family(node) {
            Bound::exact(LOST)
        } else {
            Bound { total: least_total(size, merit), basis: Basis::Survey }
        };
        self.remember(node, bound)
    }

    /// With two guesses left, only guesses that tell all the answers apart are counted.
    fn greatest_merit(self, node: Node) -> usize {
        let size = node.rows.len();
        let legal = node.view.legal(node.demands, &self.solver.features);
        let mut merit = 1;
        if size >= LARGE && node.guesses_left > 2 {
            node.view.table.scan(node.rows, legal.as_deref(), merit, |column, parts| {
                merit = merit.max(parts + usize::from(node.may_win(column)));
                merit
            });
            return merit;
        }
        // In a small set many guesses tie. With the answers tried first, the scan can skip ties.
        merit = node.best_answer(size).map_or(merit, |(_, repeats)| size - repeats + 1);
        if node.guesses_left == 2 && merit <= size {
            merit = size - 1;
        }
        node.view.table.scan(node.rows, legal.as_deref(), merit + 1, |_, parts| {
            merit = parts;
            merit + 1
        });
        merit
    }

    /// The legal guesses that might bring `node` in under `budget`, in the order of the columns.
    pub(super) fn leads(self, node: Node, budget: u32) -> Vec<Lead> {
        self.leads_among(node.view.legal(node.demands, &self.solver.features).as_deref(), node, budget)
    }

    /// The same, among only the `allowed` columns if those are given.
    pub(super) fn leads_among(self, allowed: Option<&[u32]>, node: Node, budget: u32) -> Vec<Lead> {
        // A guess of merit one tells nothing.
        let least_merit = (3 * node.rows.len() + 1).saturating_sub(budget as usize).max(2);
        let is_answer = node.view.answer_columns(node.rows);
        let mut leads = Vec::new();
        node.view.table.scan(node.rows, allowed, least_merit - 1, |column, parts| {
            let merit = parts + usize::from(is_answer[column]);
            if merit >= least_merit {
                leads.push(Lead { merit: Reverse(merit as u32), column: column as u32 });
            }
            least_merit - 1
        });
        leads
    }

    /// The total of `node`, within `budget`.
    pub(super) fn solve(self, node: Node, budget: u32) -> u32 {
        let mut known = self.recall(node);
        // A survey often settles a small set. For a large one it would only double the scanning.
        if known.basis == Basis::Glance && known.total < budget && node.rows.len() < LARGE {
            known = self.survey(node);
        }
        if known.basis == Basis::Exact || known.total >= budget {
            return known.total;
        }
        let total = self.try_leads(node, known, budget);
        let basis = if total < budget || total == LOST { Basis::Exact } else { Basis::Survey };
        self.remember(node, Bound { total, basis }).total
    }

    /// Tries the most promising guess, and then those that might still beat it.
    fn try_leads(self, node: Node, known: Bound, budget: u32) -> u32 {
        let size = node.rows.len();
        let mut leads = self.leads(node, budget);
        let Some(&first) = leads.iter().min() else { return budget };
        let merit = first.merit();
        if known.basis == Basis::Glance && self.solver.is_lost_to_a_family(node) {
            return LOST;
        }
        let best = budget.min(self.attempt(node, first.column(), merit, budget));
        let gap = Gap { merit, floor: known.total, best };
        leads.retain(|&lead| lead != first && least_total(size, lead.merit()).max(gap.floor) < best);

        if self.effort == Effort::Quick && leads.len() >= QUICK_WIDTH {
            leads.select_nth_unstable(QUICK_WIDTH - 1);
            leads.truncate(QUICK_WIDTH - 1);
        }
        self.narrowed(node, leads, |node, leads| self.close(node, leads, gap))
    }

    /// Calls `search` with `node` and `leads`, first moved to a narrower view if that will pay.
    pub(super) fn narrowed<T>(
        self,
        node: Node,
        leads: Vec<Lead>,
        search: impl FnOnce(Node, Vec<Lead>) -> T,
    ) -> T {
        let size = node.rows.len();
        if self.effort == Effort::Exact
            && leads.len() * size >= WORTH_NARROWING
            && let Some((view, leads)) = self.narrow(node, &leads)
        {
            let rows: Vec<u32> = (0..size as u32).collect();
            return search(Node { view: &view, rows: &rows, ..node }, leads);
        }
        search(node, leads)
    }

    /// A view with only what `node` and the positions below it need, and the leads that it keeps.
    fn narrow(self, node: Node, leads: &[Lead]) -> Option<(View, Vec<Lead>)> {
        let features = &self.solver.features;
        let columns = if self.solver.restricts_guesses() {
            node.view.legal_columns(node.demands, features)
        } else {
            node.view.undominated(node.rows, features)
        };
        let (view, moved) = node.view.select(&columns, node.rows)?;
        let leads = leads.iter().filter_map(|&lead| Some(Lead { column: moved[lead.column()]?, ..lead }));
        Some((view, leads.collect()))
    }

    /// Lowers the best total as far as `leads` can.
    fn close(self, node: Node, mut leads: Vec<Lead>, gap: Gap) -> u32 {
        let size = node.rows.len();
        leads.sort_unstable();
        let best = AtomicU32::new(gap.best);
        // `None` ends the loop: the leads after one that is out of the running are too.
        let try_lead = |lead: &Lead| {
            let budget = best.load(Relaxed);
            (least_total(size, lead.merit()).max(gap.floor) < budget).then(|| {
                best.fetch_min(self.attempt(node, lead.column(), gap.merit, budget), Relaxed);
            })
        };
        if size >= LARGE && leads.len() > 1 {
            // Threads take leads in order, but may finish them out of order, so none stops another.
            leads.iter().par_bridge().for_each(|lead| _ = try_lead(lead));
        } else {
            leads.iter().try_for_each(try_lead);
        }
        best.into_inner()
    }

    /// The guess to play at `node`, unless it is lost. Neither the cache nor threads affect which.
    pub(super) fn best_guess(self, node: Node) -> Option<usize> {
        let total = Some(self.solve(node, LOST)).filter(|&total| total < LOST)?;
        if let Some((column, _)) = node.obvious_guess() {
            return Some(column);
        }
        let mut leads = self.leads(node, total + 1);
        leads.sort_unstable();
        let merit = leads.first()?.merit();
        let mut columns = leads.into_iter().map(Lead::column);
        columns.find(|&column| self.attempt(node, column, merit, total + 1) <= total)
    }
}
