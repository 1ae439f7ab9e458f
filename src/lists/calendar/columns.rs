//! Which of a calendar's columns hold its answers, numbers and dates.

use chrono::{Days, NaiveDate};
use rustc_hash::FxHashSet;

use super::sheet::{Record, Sheet};
use crate::dates::{DateOrder, Posted, WrittenDay, is_weekday};
use crate::report::Numbering;
use crate::share::grouped_number;
use crate::table::Column;
use crate::{Error, ErrorKind, Result};

pub(super) const ANSWER: Column = Column::headed(
    "answer answers solution solutions wordleanswer wordlesolution wordleword word words target secret palabra mot wort",
);
const NUMBER: Column = Column::headed(
    "dayssincelaunch puzzle puzzlenumber puzzleno puzzlenum wordlenumber wordleno wordlenum wordle number gamenumber \
     gameno contestnumber game problem daynumber dayoffset no num nr day",
);
/// These may count rows instead. The New York Times's `id` is no puzzle's number.
const ROW_NUMBER: Column = Column::headed("id index idx row");
const DATE: Column =
    Column::headed("date printdate puzzledate gamedate wordledate fecha datum data timestamp");

/// Larger numbers are times.
const MAX_NUMBER: u32 = 100_000;
/// How many records show what a column holds.
const SAMPLE: usize = 400;
const MAX_COLUMNS: usize = 64;

#[derive(Default, Clone, Copy)]
pub(super) struct Columns {
    pub(super) answer: usize,
    pub(super) number: Option<usize>,
    pub(super) date: Option<usize>,
}

impl Columns {
    pub(super) fn find(sheet: &Sheet, numbering: Option<Numbering>) -> Result<Self> {
        let all = || 0..sheet.width().min(MAX_COLUMNS);
        let holding =
            |fits: &dyn Fn(&str) -> bool| Vec::from_iter(all().filter(|&column| mostly(sheet, column, fits)));
        let (dates, words) = (holding(&|cell| day_in(cell, false).is_some()), holding(&is_answer));
        let date = headed(sheet, &DATE, dates.iter().copied()).or(dates.first().copied());
        let date = date.or_else(|| headed(sheet, &DATE, all()));

        let answer = headed(sheet, &ANSWER, words.iter().copied()).or_else(|| headed(sheet, &ANSWER, all()));
        let varied = words
            .iter()
            .copied()
            .filter(|&column| varies(sheet, column) && !mostly(sheet, column, &is_weekday));
        let answer = answer
            .map_or_else(|| only(sheet, varied.collect(), "answers", "answer"), |column| Ok(Some(column)))?;
        let answer = answer
            .ok_or_else(|| Error::new("found no answers; a calendar has a word with each number or date"))?;

        let mut numbers = holding(&|cell| number_in(cell).is_some());
        numbers.retain(|&column| Some(column) != date && column != answer && varies(sheet, column));
        let named = headed(sheet, &NUMBER, numbers.iter().copied());
        let mut columns = Self { answer, number: named, date };
        if named.is_none() {
            columns.keep_likely(&mut numbers, sheet, numbering);
            // One with the right heading and the wrong cells is reported at its first.
            let misfit =
                headed(sheet, &NUMBER, all().filter(|&column| column != answer)).filter(|_| date.is_none());
            columns.number = only(sheet, numbers, "puzzles' numbers", "puzzle")?.or(misfit);
        }
        Ok(columns)
    }

    /// Of columns of numbers with no telling heading, keeps those that go up by one a day.
    fn keep_likely(self, numbers: &mut Vec<usize>, sheet: &Sheet, numbering: Option<Numbering>) {
        let order = self.date_order(sheet);
        let first_days = |column: usize| {
            let first_day = |record: &Record| {
                let date = day_in(record.cell(self.date?), true)?.date(order)?;
                date.checked_sub_days(Days::new(number_in(record.cell(column))?.into()))
            };
            Vec::from_iter(sample(sheet).filter_map(first_day))
        };
        let fits_numbering = |&column: &usize| {
            first_days(column)
                .first()
                .is_some_and(|&first| numbering.and_then(|n| n.day_of(0)) == Some(first))
        };
        if let Some(column) = numbers.iter().copied().find(fits_numbering) {
            *numbers = vec![column];
        }
        numbers.retain(|&column| {
            let firsts = first_days(column);
            let counts_rows = sheet
                .headings
                .get(column)
                .is_some_and(|name| name.is_empty() || ROW_NUMBER.has_heading(name));
            let is_steady =
                2 * firsts.windows(2).filter(|pair| pair[0] == pair[1]).count() + 1 >= firsts.len();
            firsts.is_empty() || is_steady && !(counts_rows && numbering.is_some())
        });
    }

    /// The order that a date proves, or else the one in which more days follow each other.
    pub(super) fn date_order(self, sheet: &Sheet) -> Option<DateOrder> {
        let days =
            Vec::from_iter(sheet.records.iter().filter_map(|record| day_in(record.cell(self.date?), true)));
        let proven = days
            .iter()
            .find_map(|day| if let WrittenDay::OneWay(_, order) = day { Some(*order) } else { None });
        let steps = |order| {
            let gap = |pair: &[WrittenDay]| {
                Some((pair[0].date(Some(order))? - pair[1].date(Some(order))?).num_days())
            };
            days.windows(2).filter(|pair| gap(pair).is_some_and(|days| days.abs() == 1)).count()
        };
        proven.or_else(|| match steps(DateOrder::DayFirst).cmp(&steps(DateOrder::MonthFirst)) {
            std::cmp::Ordering::Greater => Some(DateOrder::DayFirst),
            std::cmp::Ordering::Less => Some(DateOrder::MonthFirst),
            std::cmp::Ordering::Equal => None,
        })
    }
}

fn sample(sheet: &Sheet) -> impl Iterator<Item = &Record> {
    sheet.records.iter().step_by(sheet.records.len().div_ceil(SAMPLE).max(1))
}

fn filled(sheet: &Sheet, column: usize) -> impl Iterator<Item = &str> {
    sample(sheet).map(move |record| record.cell(column)).filter(|cell| cell.contains(char::is_alphanumeric))
}

fn mostly(sheet: &Sheet, column: usize, fits: &dyn Fn(&str) -> bool) -> bool {
    let fitting = filled(sheet, column).filter(|cell| fits(cell)).count();
    fitting > 0 && 2 * fitting >= filled(sheet, column).count()
}

/// Whether its cells differ, as those of a month or an editor don't.
fn varies(sheet: &Sheet, column: usize) -> bool {
    let cells = filled(sheet, column).count();
    2 * FxHashSet::from_iter(filled(sheet, column)).len() >= cells + usize::from(cells > 2)
}

/// The one of `columns` with the best heading for `wanted`.
fn headed(sheet: &Sheet, wanted: &Column, columns: impl Iterator<Item = usize>) -> Option<usize> {
    let ranked = columns.filter_map(|column| Some((wanted.rank(sheet.headings.get(column)?)?, column)));
    ranked.min().map(|(_, column)| column)
}

fn only(sheet: &Sheet, columns: Vec<usize>, what: &str, heading: &str) -> Result<Option<usize>> {
    let [first, second, ..] = columns[..] else { return Ok(columns.first().copied()) };
    let name = |column: usize| {
        sheet.headings.get(column).map_or((column + 1).to_string(), |name| format!("{name:?}"))
    };
    let (first, second) = (name(first), name(second));
    let cause = format!("the {what} could be in column {first} or {second}; head the right one `{heading}`");
    Err(Error::new(cause).of_kind(ErrorKind::Ambiguous))
}

pub(super) fn is_answer(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count() >= 2
        && !cell.contains(|c: char| c.is_whitespace() || c.is_ascii_digit())
}

/// A number as a header writes it, perhaps after a word, or as a spreadsheet does: `1234.0`.
pub(super) fn number_in(cell: &str) -> Option<u32> {
    let whole = [".0", ",0", ".00", ",00", "."].iter().find_map(|end| cell.strip_suffix(end)).unwrap_or(cell);
    let digits = whole.trim_start_matches(char::is_alphabetic).trim_start_matches(['.', ' ', '#', '_']);
    let (number, rest) = grouped_number(digits)?;
    (rest.is_empty() && number < MAX_NUMBER && (digits.len() == whole.len() || day_in(cell, false).is_none()))
        .then_some(number)
}

/// The date that is all of `cell`, apart from a time. Under a heading that says so, it may be a spreadsheet's count
/// of days or a Unix time.
pub(super) fn day_in(cell: &str, is_headed: bool) -> Option<WrittenDay> {
    let has_words = |text: &str| text.contains(char::is_alphanumeric);
    let written = WrittenDay::find(cell).filter(|(_, place)| {
        let after = &cell[place.end..];
        !has_words(&cell[..place.start])
            && (!has_words(after) || after.contains(':') && !after.starts_with(':'))
    });
    let counted = || match cell.parse() {
        Ok(days @ 40_000..60_000) => NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days)),
        _ => Some(Posted::parse(cell)?.nominal().date()),
    };
    written.map(|(day, _)| day).or_else(|| counted().filter(|_| is_headed).map(WrittenDay::Certain))
}
