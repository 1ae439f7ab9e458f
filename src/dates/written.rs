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
        Posted::parse(text).or_else(|| {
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
