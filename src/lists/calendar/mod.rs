//! A classic game's answers by puzzle, as people keep them.
//!
//! JSON, a table or lines of text become a [`Sheet`], whose columns are then told by their headings and cells.

mod columns;
mod json;
mod sheet;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use chrono::NaiveDate;

use self::columns::{Columns, day_in, number_in};
use self::sheet::{Record, Sheet};
use crate::dates::{DateOrder, WrittenDay, parse_date};
use crate::error::Remedy;
use crate::report::{Calendar, Numbering};
use crate::rules::Spelling;
use crate::share::grouped_number;
use crate::text::{count, lower_case};
use crate::{Error, ErrorKind, Result};

const MAX_MEGABYTES: usize = 16;
/// So many words are in alphabetical order by no chance.
const SORTED_WORDS: usize = 12;

/// What is known about a calendar besides its text.
#[derive(Default, Clone, Copy)]
pub(crate) struct CalendarHints<'a> {
    /// Whether its puzzles aren't numbered as the classic game's.
    pub(crate) is_clone: bool,
    pub(crate) first_day: Option<FirstDay>,
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) spelling: Option<&'a Spelling>,
}

/// The day that a calendar starts on, written `DATE`, or `NUMBER=DATE` with that day's puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FirstDay {
    puzzle: Option<u32>,
    day: NaiveDate,
}

impl FirstDay {
    pub(crate) fn numbering(self) -> Option<Numbering> {
        Some(Numbering { puzzle: self.puzzle?, day: self.day })
    }
}

impl FromStr for FirstDay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = || match text.split_once('=') {
            Some((puzzle, day)) => {
                let puzzle = grouped_number(puzzle.trim()).filter(|(_, rest)| rest.is_empty())?.0;
                Some(Self { puzzle: Some(puzzle), day: parse_date(day.trim())? })
            }
            None => Some(Self { puzzle: None, day: parse_date(text.trim())? }),
        };
        read().ok_or_else(|| {
            Error::new("write the first day as 2022-01-07, or with its puzzle's number as 1=2022-01-07")
        })
    }
}

/// The calendar in `text`, and warnings about what wasn't read.
pub(crate) fn parse_calendar(text: &str, hints: CalendarHints) -> Result<(Calendar, Vec<Error>)> {
    if text.len() > MAX_MEGABYTES << 20 {
        return Err(
            Error::new(format!("a calendar can be at most {MAX_MEGABYTES} MB")).of_kind(ErrorKind::TooLarge)
        );
    }
    let mut sheet = Sheet::read(text)?;
    let classic = (!hints.is_clone).then_some(Numbering::CLASSIC);
    let numbering = hints.first_day.and_then(FirstDay::numbering).or(classic);
    let mut columns = Columns::find(&sheet, numbering)?;
    if columns.number.or(columns.date).is_none() {
        columns.date = Some(date_in_order(&mut sheet, hints.first_day)?);
    }
    let order = hints.date_order.or_else(|| columns.date_order(&sheet));
    let mut reader = Reader { columns, numbering, order, spelling: hints.spelling, ..Reader::default() };
    for record in &sheet.records {
        reader.add(record).unwrap_or_else(|fault| reader.faulty.add(record, fault));
    }
    reader.finish()
}

/// Dates a bare list, a word a day, and returns the column of its dates.
fn date_in_order(sheet: &mut Sheet, given: Option<FirstDay>) -> Result<usize> {
    let undated = || Error::new("this list has no numbers or dates").with_remedy(Remedy::GiveFirstDay);
    let first = given.map(|first| first.day).or(sheet.first_day).ok_or_else(undated)?;
    let column = sheet.width();
    for (record, day) in sheet.records.iter_mut().zip(first.iter_days()) {
        record.set(column, day.to_string());
    }
    Ok(column)
}

#[derive(Default)]
struct Reader<'a> {
    columns: Columns,
    numbering: Option<Numbering>,
    order: Option<DateOrder>,
    spelling: Option<&'a Spelling>,
    calendar: Calendar,
    faulty: Skipped,
    unread_dates: Skipped,
    unplaced: Skipped,
}

/// The first of some like faults, and their number.
#[derive(Default)]
struct Skipped(Option<Error>, usize);

impl Skipped {
    fn add(&mut self, record: &Record, fault: Error) {
        self.0.get_or_insert_with(|| record.locate(fault));
        self.1 += 1;
    }

    fn warning(self, outcome: &str) -> Option<Error> {
        let rows = count(self.1, "row");
        Some(self.0?.reworded(|cause| format!("{cause}; {outcome} in {rows}")))
    }
}

impl Reader<'_> {
    fn add(&mut self, record: &Record) -> Result<()> {
        let answers = record.cell(self.columns.answer);
        // A row without an answer is a day to come, or a note.
        if !answers.contains(char::is_alphanumeric) || ["tbd", "tba", "n/a"].contains(&&*lower_case(answers))
        {
            return Ok(());
        }
        let cell = |column: Option<usize>| Some(record.cell(column?)).filter(|cell| !cell.is_empty());
        let stated = cell(self.columns.number).map(|cell| {
            number_in(cell).ok_or_else(|| Error::new(format!("the puzzle {cell:?} isn't a number")))
        });
        let stated = stated.transpose()?;
        let (puzzle, date) = match (stated, cell(self.columns.date).map(|cell| self.date(cell, stated))) {
            (Some(puzzle), date) => (
                puzzle,
                date.and_then(|date| date.map_err(|fault| self.unread_dates.add(record, fault)).ok()),
            ),
            (None, Some(date)) => (self.puzzle_on(date.clone()?)?, date.ok()),
            (None, None) => {
                self.unplaced.add(record, Error::new(format!("{answers:?} has no number or date")));
                return Ok(());
            }
        };
        let mut answers = answers.split('/').map(|answer| answer.trim().trim_matches('*'));
        answers.try_for_each(|answer| self.calendar.insert(puzzle, answer, date, self.spelling))
    }

    fn date(&self, cell: &str, puzzle: Option<u32>) -> Result<NaiveDate> {
        let unreadable = || Error::new(format!("the date {cell:?} can't be read; write it as 2027-01-31"));
        let written = day_in(cell, true).ok_or_else(unreadable)?;
        let expected =
            puzzle.and_then(|puzzle| self.numbering?.day_of(puzzle)).filter(|&day| written.may_be(day));
        expected.or(written.date(self.order)).ok_or_else(|| match written {
            WrittenDay::Yearless { .. } => Error::new(format!("the date {cell:?} has no year")),
            _ => Error::new(format!("the day and month of {cell:?} could be either way round"))
                .of_kind(ErrorKind::Ambiguous)
                .with_remedy(Remedy::PickDateOrder),
        })
    }

    fn puzzle_on(&self, day: NaiveDate) -> Result<u32> {
        let unnumbered =
            || Error::new("nothing says which puzzle is on which day").with_remedy(Remedy::GiveFirstPuzzle);
        let too_early = || Error::new(format!("{day} is before the game's first puzzle"));
        self.numbering.ok_or_else(unnumbered)?.puzzle_on(day).ok_or_else(too_early)
    }

    fn finish(self) -> Result<(Calendar, Vec<Error>)> {
        let puzzles = self.calendar.listings().len();
        // A slip in a long calendar costs only its row. More than that is a misreading.
        if let Skipped(Some(fault), rows) = &self.faulty
            && 20 * rows > puzzles
        {
            return Err(fault.clone());
        }
        if puzzles == 0 {
            return Err(Error::new("the calendar has no answers"));
        }
        if puzzles >= SORTED_WORDS && self.calendar.is_alphabetical() {
            return Err(Error::new("these words are in alphabetical order, not in that of their days"));
        }
        let shared = self.calendar.listings().filter(|listing| listing.answers().len() > 1).count();
        let repeats = (shared > 10 && 10 * shared > puzzles).then(|| {
            Error::new(format!(
                "{shared} of its {puzzles} puzzles have several answers; are its numbers and years right?"
            ))
        });
        let skipped = [
            self.faulty.warning("the answer is left out"),
            self.unread_dates.warning("the date is left out"),
            self.unplaced.warning("the answer is left out"),
        ];
        Ok((self.calendar, skipped.into_iter().chain([repeats]).flatten().collect()))
    }
}
