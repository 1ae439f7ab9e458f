//! Whether a position can be won in time, whatever the total.
//!
//! One winning strategy settles that, so it is far quicker than finding the best. Asking it first
//! keeps the search from perfecting some outcomes of a guess only to find that another is lost.

use super::cache::Question;
use super::node::{Basis, Bound, LOST, Node};
use super::search::{BranchAndBound, Lead};
use super::{Effort, Solver};

impl Solver {
    /// Whether some strategy finds every answer at `node` in time.
    pub(super) fn can_win(&self, node: Node) -> bool {
        if node.rows.len() <= node.guesses_left {
            return true;
        }
        if node.guesses_left <= 2 {
            return node.guesses_left == 2 && self.can_tell_apart(node);
        }
        let search = BranchAndBound { solver: self, effort: Effort::Exact };
        let known = search.recall(node);
        if known.basis == Basis::Exact {
            return known.total < LOST;
        }
        let key = self.keys.of(node, Question::AnyWin);
        if self.cache.get(key).is_some() {
            return true;
        }
        let leads = search.leads_among(self.in_time_for_families(node).as_deref(), node, LOST);
        let wins = leads.iter().min().is_some_and(|first| {
            self.lost_part(node, first.column()).is_none()
                || search.narrowed(node, leads.clone(), |node, leads| self.any_wins(node, leads))
        });
        if wins {
            self.cache.raise(key, known);
        } else {
            search.remember(node, Bound::exact(LOST));
        }
        wins
    }

    /// Whether one legal guess gets a different pattern from each answer. It is too quick to cache.
    fn can_tell_apart(&self, node: Node) -> bool {
        let legal = node.view.legal(node.demands, &self.features);
        let mut found = false;
        node.view.table.scan(node.rows, legal.as_deref(), node.rows.len(), |_, _| {
            found = true;
            usize::MAX
        });
        found
    }

    fn any_wins(&self, node: Node, mut leads: Vec<Lead>) -> bool {
        leads.sort_unstable();
        leads.iter().any(|lead| self.lost_part(node, lead.column()).is_none())
    }

    /// The smallest set of answers that `column` leaves together, and that can't be won in time.
    pub(super) fn lost_part(&self, node: Node, column: usize) -> Option<Vec<u32>> {
        let partition = node.view.table.split(column, node.rows);
        let at_risk = |rows: &&[u32]| rows.len() >= node.guesses_left && !node.is_win(column, rows);
        let mut parts: Vec<&[u32]> = partition.parts().filter(at_risk).collect();
        parts.sort_by_key(|rows| rows.len());
        let is_lost =
            |rows: &&[u32]| !self.can_win(node.child(rows, &self.demands_after(node, column, rows)));
        parts.into_iter().find(is_lost).map(<[u32]>::to_vec)
    }

    /// Why `column` loses at `node`, if it does: a family if one is to blame, or else a whole part.
    pub(super) fn lost_group(&self, node: Node, column: usize) -> Option<Vec<u32>> {
        let rows = self.lost_part(node, column)?;
        self.lost_family(node.child(&rows, &self.demands_after(node, column, &rows))).or(Some(rows))
    }

    /// A family in `node` that is lost even on its own.
    pub(super) fn lost_family(&self, node: Node) -> Option<Vec<u32>> {
        self.families.threats(node).into_iter().find(|rows| !self.can_win(Node { rows, ..node }))
    }

    /// Whether a family inside `node` is lost, or `node` is a family with too many words to pick out.
    pub(super) fn is_lost_to_a_family(&self, node: Node) -> bool {
        self.families.threats(node).iter().any(|rows| {
            if rows.len() < node.rows.len() {
                return !self.can_win(Node { rows, ..node });
            }
            let legal = node.view.legal(node.demands, &self.features);
            rows.len() - 1 > (node.guesses_left - 1) * most_picked(node, legal.as_deref())
        })
    }

    /// The legal columns that pick enough words out of every family for later guesses to pick the rest.
    fn in_time_for_families(&self, node: Node) -> Option<Vec<u32>> {
        let legal = node.view.legal(node.demands, &self.features);
        let mut allowed = legal.clone();
        for rows in &self.families.threats(node) {
            let picked_later = (node.guesses_left - 2) * most_picked(Node { rows, ..node }, legal.as_deref());
            let least_parts = rows.len().saturating_sub(picked_later);
            if least_parts > 1 {
                let mut kept = vec![0; node.view.width().div_ceil(32)];
                node.view.table.scan(rows, allowed.as_deref(), least_parts, |column, _| {
                    kept[column / 32] |= 1 << (column % 32);
                    least_parts
                });
                if kept.iter().all(|&bits| bits == 0) {
                    return Some(kept);
                }
                allowed = Some(kept);
            }
        }
        allowed
    }
}

/// A guess picks single words out of a family, and leaves the rest together. This is the most it can pick.
fn most_picked(family: Node, legal: Option<&[u32]>) -> usize {
    let mut most_parts = 1;
    family.view.table.scan(family.rows, legal, most_parts + 1, |_, parts| {
        most_parts = parts;
        most_parts + 1
    });
    most_parts - 1
}
