//! Which day a puzzle belongs to, and when nobody is playing it any more.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

use crate::dates::Posted;
use crate::report::leaderboard::EARLIEST_ZONE;
use crate::report::{Numbering, Puzzle};

/// From the start of a date in UTC to its end in the last time zone, which is 12 hours behind.
const UNTIL_OVER_EVERYWHERE: TimeDelta = TimeDelta::hours(24 + 12);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Day {
    pub(super) date: NaiveDate,
    /// In UTC.
    over: NaiveDateTime,
}

impl Day {
    /// `stated` is the date of a daily seed, or the calendar's. A practice puzzle has no day unless
    /// its first post has a time.
    pub(super) fn of(puzzle: &Puzzle, stated: Option<NaiveDate>, first_post: Option<Posted>) -> Option<Self> {
        let posted = first_post.map(Self::of_post);
        match (stated, puzzle) {
            (Some(date), _) => Some(Self::on(date)),
            (None, Puzzle::Own { .. }) => posted,
            (None, &Puzzle::Classic(number)) => {
                let date = Numbering::CLASSIC.day_of(number);
                let numbered = Self::on(date.unwrap_or(NaiveDate::MAX));
                // A clone may count from another day, and then only the posts can date it.
                let is_late = first_post.is_some_and(|first| numbered.is_over(first.nominal()));
                if is_late { posted } else { Some(numbered) }
            }
        }
    }

    pub(super) fn is_over(self, now: NaiveDateTime) -> bool {
        now >= self.over
    }

    fn on(date: NaiveDate) -> Self {
        Self { date, over: later(date.and_time(NaiveTime::MIN), UNTIL_OVER_EVERYWHERE) }
    }

    fn of_post(posted: Posted) -> Self {
        let latest_local = match posted {
            Posted::At(time) => later(time.naive_utc(), EARLIEST_ZONE),
            Posted::Local(time) => time,
        };
        Self { date: posted.nominal().date(), ..Self::on(latest_local.date()) }
    }
}

fn later(time: NaiveDateTime, by: TimeDelta) -> NaiveDateTime {
    time.checked_add_signed(by).unwrap_or(NaiveDateTime::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(text: &str) -> NaiveDateTime {
        format!("{text}:00").parse().unwrap()
    }

    #[track_caller]
    fn check(day: Option<Day>, date: &str, over: &str) {
        assert_eq!(day, Some(Day { date: date.parse().unwrap(), over: time(over) }));
    }

    #[test]
    fn a_classic_puzzle_goes_by_the_calendar_or_else_by_its_number() {
        let (puzzle, posted) = (Puzzle::Classic(680), Some(Posted::Local(time("2023-05-01T00:30"))));
        check(Day::of(&puzzle, None, None), "2023-04-30", "2023-05-01T12:00");
        check(Day::of(&puzzle, None, posted), "2023-04-30", "2023-05-01T12:00");
        check(Day::of(&puzzle, "2027-01-15".parse().ok(), posted), "2027-01-15", "2027-01-16T12:00");
    }

    #[test]
    fn a_clones_puzzle_and_a_practice_seed_go_by_their_first_post() {
        let evening = time("2027-01-15T20:00");
        let practice = Puzzle::Own { seed: "club".into(), version: String::new() };
        for puzzle in [&Puzzle::Classic(12), &practice] {
            check(Day::of(puzzle, None, Some(Posted::Local(evening))), "2027-01-15", "2027-01-16T12:00");
            // It was already the 16th in New Zealand.
            check(
                Day::of(puzzle, None, Some(Posted::At(evening.and_utc()))),
                "2027-01-15",
                "2027-01-17T12:00",
            );
        }
        assert_eq!(Day::of(&practice, None, None), None);
    }

    #[test]
    fn a_number_past_all_dates_is_never_over() {
        let day = Day::of(&Puzzle::Classic(u32::MAX), None, None).unwrap();
        assert!(!day.is_over(time("9999-12-31T00:00")));
    }
}
