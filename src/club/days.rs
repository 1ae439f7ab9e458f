//! Which day a result belongs to, and when that day is over.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};

use super::{Club, Occasion};
use crate::dates::{Clock, Posted};
use crate::report::{Judged, Numbering, Puzzle};

/// The practice seeds that count, each with its day if that is given.
pub(super) type Practice = BTreeMap<String, Option<NaiveDate>>;

pub(super) struct Days<'a> {
    pub(super) occasion: Occasion<'a>,
    time_zone: Option<&'a Clock>,
    /// For classic puzzles that no calendar dates.
    pub(super) numbering: Option<Numbering>,
    /// A seed that was given no day has that of its first post.
    pub(super) practice: Practice,
}

impl<'a> Days<'a> {
    pub(super) fn new(results: &[Judged], club: &'a Club, occasion: Occasion<'a>) -> Self {
        let post_day = |judged: &Judged| Some(judged.posted?.nominal().date());
        let first_post = |seed: &str| {
            let is_on_seed =
                |judged: &&Judged| matches!(&judged.puzzle, Puzzle::Own { seed: own, .. } if own == seed);
            results.iter().filter(is_on_seed).filter_map(post_day).min()
        };
        let practice = club
            .practice
            .iter()
            .map(|(seed, day)| (seed.clone(), day.or_else(|| first_post(seed))))
            .collect();
        let unlisted =
            || if occasion.is_clone { usual_numbering(results, &post_day) } else { Some(Numbering::CLASSIC) };
        Self {
            time_zone: club.time_zone.as_ref(),
            occasion,
            numbering: usual_numbering(results, &|judged| judged.day).or_else(unlisted),
            practice,
        }
    }

    /// The day of the result's puzzle, or else the end of a sentence that says why it has none.
    pub(super) fn of(&self, judged: &Judged) -> Result<NaiveDate, &'static str> {
        match (&judged.puzzle, judged.day) {
            _ if judged.is_doubtful_puzzle() => Err("that may be another game's (doubtful-puzzle)"),
            (_, Some(day)) => Ok(day),
            (Puzzle::Classic(number), None) => self
                .numbering
                .and_then(|numbering| numbering.day_of(*number))
                .ok_or("whose day is unknown; date one puzzle, as in `first_day = \"1=2022-01-07\"`"),
            (Puzzle::Own { seed, .. }, None) => {
                let listed =
                    self.practice.get(seed).ok_or("on practice seeds that `practice` doesn't list")?;
                listed.ok_or(
                    "on practice seeds that were posted at no known time; date them under `[practice]`",
                )
            }
        }
    }

    pub(super) fn is_over(&self, classic: bool, day: NaiveDate) -> bool {
        day < self.earliest_date(classic, self.occasion.now)
    }

    /// By how many days the post follows `day`, on the clock that is kindest to it.
    pub(super) fn days_late(&self, classic: bool, day: NaiveDate, posted: Posted) -> i64 {
        let posted = match posted {
            Posted::At(time) => self.earliest_date(classic, time),
            Posted::Local(time) => time.date(),
        };
        (posted - day).num_days()
    }

    /// The earliest date that it is for any player.
    fn earliest_date(&self, classic: bool, time: DateTime<Utc>) -> NaiveDate {
        let games = if classic { &Clock::Local } else { self.occasion.catalog.clock() };
        self.time_zone.unwrap_or(games).open_day_at(time)
    }
}

/// The numbering that gives most classic results the day that `day_of` does.
fn usual_numbering(results: &[Judged], day_of: &dyn Fn(&Judged) -> Option<NaiveDate>) -> Option<Numbering> {
    let first_day = |judged: &Judged| match judged.puzzle {
        Puzzle::Classic(puzzle) => Numbering { puzzle, day: day_of(judged)? }.day_of(0),
        Puzzle::Own { .. } => None,
    };
    let mut votes = BTreeMap::<_, usize>::new();
    results.iter().filter_map(first_day).for_each(|day| *votes.entry(day).or_default() += 1);
    votes.into_iter().min_by_key(|&(_, votes)| Reverse(votes)).map(|(day, _)| Numbering { puzzle: 0, day })
}
