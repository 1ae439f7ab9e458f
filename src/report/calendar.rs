//! The answers of classic puzzles, by number.

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use super::classic::Answer;
use crate::{Error, Result};

#[derive(Debug, Default)]
pub(crate) struct Calendar(FxHashMap<u32, Listing>);

/// What a calendar says about one puzzle.
#[derive(Debug, Default)]
pub(super) struct Listing {
    /// A few puzzles had their answer changed while they were out.
    pub(super) answers: Vec<Answer>,
    pub(super) date: Option<NaiveDate>,
}

impl Calendar {
    pub(crate) fn insert(&mut self, puzzle: u32, answer: &str, date: Option<NaiveDate>) -> Result<()> {
        let (answer, listing) = (Answer::parse(answer)?, self.0.entry(puzzle).or_default());
        if listing.answers.iter().any(|other| other.length != answer.length) {
            return Err(Error::new(format!("the answers of puzzle {puzzle} differ in length")));
        }
        listing.answers.push(answer);
        listing.date = listing.date.or(date);
        Ok(())
    }

    pub(super) fn get(&self, puzzle: u32) -> Option<&Listing> {
        self.0.get(&puzzle)
    }
}
