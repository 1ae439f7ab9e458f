//! The best guesses in a position.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::node::{LOST, least_total};
use super::search::{BranchAndBound, Lead};
use super::{Effort, Plan, Position, Strategy};
use crate::Result;
use crate::rules::Word;

/// How many guesses a quick ranking tries beyond those that it must list.
const SHORTLIST: usize = 100;

/// What a search showed about one guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Finding {
    Total(u32),
    AtLeast(u32),
}

/// Follows a ranking, which may take minutes. Its methods are called from several threads.
pub(crate) trait Observer: Sync {
    /// The ranking is about to try this many guesses.
    fn begin(&self, _guesses: usize) {}

    /// What an earlier exact search showed about `guess`.
    fn recall(&self, _guess: Word) -> Option<Finding> {
        None
    }

    /// An exact search has shown something new. An error stops the ranking.
    fn record(&self, _guess: Word, _finding: Finding) -> Result<()> {
        Ok(())
    }

    /// One more guess has been dealt with.
    fn advance(&self) {}
}

impl Observer for () {}

/// The best `size` totals so far. Ties go to the earlier lead, so threads don't affect the result.
struct Podium {
    size: usize,
    places: Mutex<Vec<(u32, Lead)>>,
}

impl Podium {
    fn places(&self) -> MutexGuard<'_, Vec<(u32, Lead)>> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The total that `lead` must stay under to earn a place.
    fn budget(&self, lead: Lead) -> u32 {
        self.places().get(self.size - 1).map_or(LOST, |&(total, last)| total + u32::from(lead < last))
    }

    fn enter(&self, total: u32, lead: Lead) {
        let mut places = self.places();
        let place = places.partition_point(|&other| other < (total, lead));
        places.insert(place, (total, lead));
        places.truncate(self.size);
    }
}

impl Position<'_> {
    /// Plans for the `count` best guesses, best first, leaving out those that lose a game.
    ///
    /// If every guess loses a game, there is one plan, which says why. [`Effort::Quick`] may miss a
    /// better guess, but never calls a position lost that can be won.
    pub fn best_plans(&self, count: usize, effort: Effort) -> Vec<Plan> {
        self.rank(count, effort, &()).expect("only an observer can fail")
    }

    /// [`Self::best_plans`], with an observer.
    pub(crate) fn rank(&self, count: usize, effort: Effort, observer: &impl Observer) -> Result<Vec<Plan>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let leads = self.sorted_leads();
        if let Some(family) = self.solver.lost_family(self.node()) {
            return Ok(vec![Plan::lost(self.word(leads[0]), self.words(&family))]);
        }
        let winners = self.contest(self.search(effort), &leads, count, observer)?;
        if winners.is_empty() {
            return Ok(vec![self.plan_column(leads[0].column(), effort)]);
        }
        let mut plans: Vec<_> =
            winners.par_iter().map(|(_, lead)| self.plan_column(lead.column(), effort)).collect();
        plans.sort_by_key(|plan| plan.strategy().map(Strategy::total));
        Ok(plans)
    }

    /// The best guess and its total, without working out the strategy.
    pub(crate) fn best(&self, effort: Effort, observer: &impl Observer) -> Result<Option<(Word, u32)>> {
        let winners = self.contest(self.search(effort), &self.sorted_leads(), 1, observer)?;
        Ok(winners.first().map(|&(total, lead)| (self.word(lead), total)))
    }

    /// Never empty, since a possible answer is always a lead.
    fn sorted_leads(&self) -> Vec<Lead> {
        let mut leads = self.search(Effort::Exact).leads(self.node(), LOST);
        leads.sort_unstable();
        leads
    }

    fn word(&self, lead: Lead) -> Word {
        self.solver.lexicon.guesses()[lead.column()]
    }

    /// The `count` best of `leads`. A quick search takes them in batches, until one has a winner.
    fn contest(
        &self,
        search: BranchAndBound,
        leads: &[Lead],
        count: usize,
        observer: &impl Observer,
    ) -> Result<Vec<(u32, Lead)>> {
        let podium = Podium { size: count, places: Mutex::default() };
        let batch_size =
            if search.effort == Effort::Quick { count.saturating_add(SHORTLIST) } else { leads.len() };
        for batch in leads.chunks(batch_size) {
            observer.begin(batch.len());
            batch.iter().par_bridge().try_for_each(|&lead| -> Result<()> {
                let finding = self.judge(search, lead, leads[0].merit(), podium.budget(lead), observer)?;
                if let Finding::Total(total) = finding {
                    podium.enter(total, lead);
                }
                observer.advance();
                Ok(())
            })?;
            if !podium.places().is_empty() {
                break;
            }
        }
        Ok(std::mem::take(&mut podium.places()))
    }

    /// The total after `lead`, or a bound that is at least `budget`. No guess has more than `merit`.
    fn judge(
        &self,
        search: BranchAndBound,
        lead: Lead,
        merit: usize,
        budget: u32,
        observer: &impl Observer,
    ) -> Result<Finding> {
        let (node, guess) = (self.node(), self.word(lead));
        let least = least_total(node.rows.len(), lead.merit());
        if least >= budget {
            return Ok(Finding::AtLeast(least));
        }
        match observer.recall(guess) {
            Some(Finding::AtLeast(bound)) if bound < budget => {}
            Some(finding) => return Ok(finding),
            None => {}
        }
        let mut total = search.attempt(node, lead.column(), merit, budget);
        let is_unsure = total == LOST && budget == LOST && search.effort == Effort::Quick;
        if is_unsure && self.solver.lost_part(node, lead.column()).is_none() {
            // There is a way to win, which the quick search missed.
            total = self.search(Effort::Exact).attempt(node, lead.column(), merit, budget);
        }
        let finding = if total < budget { Finding::Total(total) } else { Finding::AtLeast(total) };
        if search.effort == Effort::Exact {
            observer.record(guess, finding)?;
        }
        Ok(finding)
    }
}
