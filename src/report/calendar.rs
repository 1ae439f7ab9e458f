//! The answers and days of classic puzzles, by number.

use chrono::{NaiveDate, TimeDelta};
use rustc_hash::FxHashMap;

use super::classic::Answer;
use crate::rules::Spelling;
use crate::{Error, Result};

/// No puzzle has so many: the numbers were read from the wrong column.
const MAX_ANSWERS: usize = 12;

#[derive(Debug, Default)]
pub(crate) struct Calendar(FxHashMap<u32, Listing>);

/// What a calendar says about one puzzle.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    /// A few puzzles had their answer changed while they were out.
    pub(super) answers: Vec<Answer>,
    pub(crate) date: Option<NaiveDate>,
}

impl Listing {
    pub(crate) fn answers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.answers.iter().map(|answer| answer.text.as_str())
    }
}

impl Calendar {
    pub(crate) fn insert(
        &mut self,
        puzzle: u32,
        answer: &str,
        date: Option<NaiveDate>,
        spelling: Option<&Spelling>,
    ) -> Result<()> {
        let (answer, listing) = (Answer::parse(answer, spelling)?, self.0.entry(puzzle).or_default());
        if listing.answers.iter().any(|other| other.length != answer.length) {
            return Err(Error::new(format!("the answers of puzzle {puzzle} differ in length")));
        }
        if listing.answers.len() == MAX_ANSWERS {
            return Err(Error::new(format!("puzzle {puzzle} has more than {MAX_ANSWERS} answers")));
        }
        if listing.answers().all(|other| other != answer.text) {
            listing.answers.push(answer);
        }
        listing.date = listing.date.or(date);
        Ok(())
    }

    pub(crate) fn get(&self, puzzle: u32) -> Option<&Listing> {
        self.0.get(&puzzle)
    }

    pub(crate) fn is_alphabetical(&self) -> bool {
        let mut words =
            Vec::from_iter(self.0.iter().map(|(puzzle, listing)| (puzzle, listing.answers().next())));
        words.sort_unstable();
        words.is_sorted_by(|a, b| a.1 < b.1)
    }

    pub(crate) fn listings(&self) -> impl ExactSizeIterator<Item = &Listing> {
        self.0.values()
    }
}

/// The day of one puzzle, which gives all the others' in a game that has one a day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Numbering {
    pub(crate) puzzle: u32,
    pub(crate) day: NaiveDate,
}

impl Numbering {
    pub(crate) const CLASSIC: Self =
        Self { puzzle: 0, day: NaiveDate::from_ymd_opt(2021, 6, 19).expect("the date exists") };

    pub(crate) fn day_of(self, puzzle: u32) -> Option<NaiveDate> {
        self.day.checked_add_signed(TimeDelta::days(i64::from(puzzle) - i64::from(self.puzzle)))
    }

    pub(crate) fn puzzle_on(self, day: NaiveDate) -> Option<u32> {
        u32::try_from(i64::from(self.puzzle) + (day - self.day).num_days()).ok()
    }
}
