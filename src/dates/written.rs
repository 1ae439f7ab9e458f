//! Dates and times as exports and spreadsheets write them.

use chrono::DateTime;

use super::{Posted, Stamp};
use crate::error::Remedy;
use crate::text::split_digits;
use crate::{Error, ErrorKind};

impl Posted {
    /// Reads ISO 8601, with or without a zone, or seconds or milliseconds since 1970.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (digits, fraction) = split_digits(text);
        if digits.len() >= 9 && (fraction.is_empty() || fraction.starts_with('.')) {
            let seconds = digits[..digits.len() - if digits.len() == 13 { 3 } else { 0 }].parse().ok()?;
            return DateTime::from_timestamp(seconds, 0).map(Self::At);
        }
        let local = || text.replacen(' ', "T", 1).parse().ok();
        text.parse().ok().map(Self::At).or_else(|| local().map(Self::Local))
    }
}

/// Which comes first in a date such as 01/02/25.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateOrder {
    /// The first of February.
    DayFirst,
    /// January the second.
    MonthFirst,
}

/// What to tell the user when nothing settles the order.
pub(crate) fn ambiguous_dates() -> Error {
    let cause = "this date is ambiguous: its day and month could be either way round, so messages with such dates \
        have no time";
    Error::new(cause).of_kind(ErrorKind::Ambiguous).with_remedy(Remedy::PickDateOrder)
}

/// What to tell the user of a time that can't be read at all.
pub(crate) fn unknown_time() -> Error {
    Error::new("messages with a time like this one have none; write it as 2027-01-31 09:05")
}

/// Reads `45730.38`, which a spreadsheet shows for a date that has lost its format.
fn from_serial(text: &str) -> Option<Posted> {
    const DAYS_TO_1970: f64 = 25_569.0;
    let days =
        text.replacen(',', ".", 1).parse::<f64>().ok().filter(|days| (40_000.0..80_000.0).contains(days))?;
    // A day without a time ends at its last second, as it does when it is written out.
    let seconds = (days - DAYS_TO_1970) * 86_400.0 + if days.fract() == 0.0 { 86_399.0 } else { 0.0 };
    Some(Posted::Local(DateTime::from_timestamp(seconds.round() as i64, 0)?.naive_utc()))
}

/// Reads a column of times, which a spreadsheet may have rewritten in its locale's order, or only some of them.
pub(crate) struct TimeColumn {
    given: Option<DateOrder>,
    /// Each order that a date has proved, with that date's separator.
    proved: Vec<(Option<char>, DateOrder)>,
    /// About the first time that couldn't be read.
    doubt: Option<Error>,
}

impl TimeColumn {
    /// Unless it is `given`, a date's order is the one that those of its spelling agree on, in `sample` or later.
    pub(crate) fn new(given: Option<DateOrder>, sample: impl Iterator<Item = String>) -> Self {
        let mut column = Self { given, proved: Vec::new(), doubt: None };
        sample.filter_map(|cell| Stamp::from_cell(&cell)).for_each(|stamp| column.learn(stamp));
        column
    }

    fn learn(&mut self, stamp: Stamp) {
        let proof = stamp.order().map(|order| (stamp.style.separator, order));
        self.proved.extend(proof.filter(|proof| !self.proved.contains(proof)));
    }

    fn order_for(&self, stamp: Stamp) -> Option<DateOrder> {
        let mut alike = self.proved.iter().filter(|(separator, _)| *separator == stamp.style.separator);
        self.given.or(alike.next().filter(|_| alike.next().is_none()).map(|&(_, order)| order))
    }

    pub(crate) fn parse(&mut self, text: &str, line: usize) -> Option<Posted> {
        Posted::parse(text).or_else(|| from_serial(text)).or_else(|| {
            let stamp = Stamp::from_cell(text).inspect(|&stamp| self.learn(stamp));
            let posted = stamp.and_then(|stamp| stamp.posted(self.order_for(stamp)));
            if posted.is_none() && self.doubt.is_none() {
                let is_ambiguous =
                    stamp.is_some_and(|stamp| stamp.reads_two_ways() && self.order_for(stamp).is_none());
                self.doubt =
                    Some(if is_ambiguous { ambiguous_dates() } else { unknown_time() }.at_line(line));
            }
            posted
        })
    }

    pub(crate) fn into_doubt(self) -> Option<Error> {
        self.doubt
    }
}
