//! Which day a puzzle belongs to, and when nobody is playing it any more.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};

use crate::dates::{Clock, Posted};
use crate::report::{Numbering, Puzzle};
use crate::words::Catalog;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Day {
    pub(super) date: NaiveDate,
    /// The last date on which it may be in play.
    last: NaiveDate,
}

/// The time at which a gallery is made, on the clocks that its puzzles go by.
#[derive(Clone, Copy)]
pub(crate) struct Present<'a> {
    pub(crate) now: DateTime<Utc>,
    pub(crate) catalog: &'a Catalog,
    /// Whether some posts have dates that couldn't be read, and so may be today's.
    pub(crate) has_unread_dates: bool,
}

impl Present<'_> {
    /// `stated` is the date of a daily seed, or the calendar's. `lag` is what [`usual_lag`] gives.
    pub(super) fn day(
        &self,
        puzzle: &Puzzle,
        stated: Option<NaiveDate>,
        first_post: Option<Posted>,
        lag: u64,
    ) -> Option<Day> {
        let posted = first_post.map(|posted| match posted {
            Posted::At(time) => {
                let [earliest, last] = self.dates_at(puzzle, time);
                Day { date: time.date_naive().clamp(earliest, last), last }
            }
            Posted::Local(time) => Day { date: time.date(), last: time.date() },
        });
        match (stated, puzzle) {
            (Some(date), _) => Some(Day { date, last: date }),
            (None, Puzzle::Own { .. }) => posted,
            (None, _) if posted.is_none() && self.has_unread_dates => None,
            (None, &Puzzle::Classic(number)) => {
                let date = classic_day(u64::from(number) + lag);
                // A clone may count from another day, and then only the posts can tell when it is over.
                let is_late = first_post.is_some_and(|first| days_late(number, first) > 0);
                Some(Day {
                    date,
                    last: posted.filter(|_| is_late).map_or(date, |posted| posted.last.max(date)),
                })
            }
        }
    }

    pub(super) fn has_begun(&self, puzzle: &Puzzle, day: Day) -> bool {
        day.date <= self.dates_at(puzzle, self.now)[1]
    }

    pub(super) fn is_over(&self, puzzle: &Puzzle, day: Day) -> bool {
        day.last < self.dates_at(puzzle, self.now)[0]
    }

    /// The earliest and the latest date that it is for any of the puzzle's players.
    fn dates_at(&self, puzzle: &Puzzle, time: DateTime<Utc>) -> [NaiveDate; 2] {
        let clock = if puzzle.version().is_some() { self.catalog.clock() } else { &Clock::Local };
        [clock.open_day_at(time), clock.day_at(time)]
    }
}

/// By how many days these posts of classic numbers mostly follow the classic game's. A clone's may by years.
pub(super) fn usual_lag(posts: impl Iterator<Item = (u32, Posted)>) -> u64 {
    let mut votes = BTreeMap::<u64, usize>::new();
    for (number, posted) in posts {
        let lag = (posted.nominal().date() - classic_day(number.into())).num_days();
        *votes.entry(if lag > 1 { lag.unsigned_abs() } else { 0 }).or_default() += 1;
    }
    votes.into_iter().min_by_key(|&(_, votes)| Reverse(votes)).map_or(0, |(lag, _)| lag)
}

fn classic_day(number: u64) -> NaiveDate {
    u32::try_from(number).ok().and_then(|number| Numbering::CLASSIC.day_of(number)).unwrap_or(NaiveDate::MAX)
}

/// Counted from the end of the puzzle's day in the last time zone.
fn days_late(number: u32, posted: Posted) -> i64 {
    (Clock::Local.open_day_at(posted.nominal().and_utc()) - classic_day(number.into())).num_days()
}

#[cfg(test)]
mod tests {
    use chrono::{NaiveDateTime, TimeDelta};

    use super::*;
    use crate::site::Site;

    fn time(text: &str) -> NaiveDateTime {
        format!("{text}:00").parse().unwrap()
    }

    #[track_caller]
    fn check(puzzle: &Puzzle, first_post: Option<Posted>, date: &str, over: &str) {
        let site = Site::embedded().unwrap();
        let at = |now: NaiveDateTime| Present {
            now: now.and_utc(),
            catalog: site.catalog(),
            has_unread_dates: false,
        };
        let (then, before) = (at(time(over)), at(time(over) - TimeDelta::seconds(1)));
        let number = if let Puzzle::Classic(number) = puzzle { Some(*number) } else { None };
        let day = then.day(puzzle, None, first_post, usual_lag(number.zip(first_post).into_iter())).unwrap();
        assert_eq!(day.date.to_string(), date);
        assert!(then.is_over(puzzle, day) && !before.is_over(puzzle, day), "{day:?}");
    }

    #[test]
    fn a_classic_puzzle_goes_by_its_number() {
        for posted in [None, Some(Posted::Local(time("2023-05-01T00:30")))] {
            check(&Puzzle::Classic(680), posted, "2023-04-30", "2023-05-01T12:00");
        }
        assert_eq!(classic_day(u32::MAX.into()), NaiveDate::MAX);
    }

    #[test]
    fn a_clones_puzzle_and_a_practice_seed_go_by_their_first_post() {
        let evening = time("2027-01-15T20:00");
        let (local, exact) = (Some(Posted::Local(evening)), Some(Posted::At(evening.and_utc())));
        check(&Puzzle::Classic(12), local, "2027-01-15", "2027-01-16T12:00");
        // It was already the 16th in New Zealand.
        check(&Puzzle::Classic(12), exact, "2027-01-15", "2027-01-17T12:00");
        let practice = Puzzle::Own { seed: "club".into(), version: String::new() };
        [local, exact]
            .into_iter()
            .for_each(|posted| check(&practice, posted, "2027-01-15", "2027-01-16T00:00"));
    }
}
