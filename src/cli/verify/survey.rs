//! What can be said only once all the input is judged: which other games it had, and whether the calendar is right.

use std::collections::BTreeMap;
use std::path::Path;

use crate::Error;
use crate::cli::output;
use crate::report::{Doubts, Evidence, Trial, Verifier};
use crate::text::{count, printable, shorten};

/// So many games are told apart. Memory mustn't grow with the input.
const MAX_GAMES: usize = 1000;
/// How many games, and how many doubts, are named.
const MAX_NAMED: usize = 8;

/// One batch's part of a [`Survey`].
#[derive(Default)]
pub(crate) struct Sightings {
    pub(crate) trials: Vec<Trial>,
    pub(crate) skipped_games: Vec<String>,
}

#[derive(Default)]
pub(super) struct Survey {
    evidence: Evidence,
    skipped: u64,
    games: BTreeMap<String, u64>,
}

impl Survey {
    pub(super) fn add(&mut self, Sightings { trials, skipped_games }: Sightings) {
        trials.into_iter().for_each(|trial| self.evidence.add(trial));
        for name in skipped_games {
            self.skipped += 1;
            if self.games.len() < MAX_GAMES || self.games.contains_key(&name) {
                *self.games.entry(name).or_default() += 1;
            }
        }
    }

    /// Prints the findings, and returns those about the `calendar`.
    pub(super) fn conclude(self, verifier: &Verifier, calendar: Option<&Path>) -> Doubts {
        self.note_skipped();
        let Some(file) = calendar else { return Doubts::default() };
        let doubts = self.evidence.doubts(verifier);
        // The last is the widest.
        for doubt in doubts.doubts.iter().rev().take(MAX_NAMED).rev() {
            output::warning(Error::new(doubt).in_file(file));
        }
        if let Some(more @ 1..) = doubts.doubts.len().checked_sub(MAX_NAMED) {
            output::warning(format_args!(
                "the calendar looks wrong for {} too",
                count(more, "earlier puzzle")
            ));
        }
        doubts
    }

    fn note_skipped(&self) {
        let mut games = Vec::from_iter(&self.games);
        games.sort_by_key(|&(_, results)| std::cmp::Reverse(results));
        let named =
            games.iter().take(MAX_NAMED).map(|(name, results)| format!("{} ({results})", shorten(name, 40)));
        let list = Vec::from_iter(named.chain((games.len() > MAX_NAMED).then(|| "…".into()))).join(", ");
        if self.skipped > 0 {
            let (results, list) = (count(self.skipped, "result"), printable(&list));
            output::note(format_args!(
                "Skipped {results} of other games: {list}; --game NAME reads one of them."
            ));
        }
    }
}
