//! Dates and times as exports, phones and spreadsheets write them.

use chrono::{DateTime, NaiveDate, NaiveTime};

use super::Posted;
use crate::error::Remedy;
use crate::text::{skip_spaces, split_digits};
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

/// A date and time as a phone's locale writes them: `3/14/25, 9:05 AM` or `14.03.2025 09:05:00`.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    fields: [u32; 3],
    year_first: bool,
    time: Option<NaiveTime>,
}

impl Stamp {
    /// Reads the stamp at the start of `text`, date first or time first, and returns what follows.
    pub(crate) fn parse(text: &str) -> Option<(Self, &str)> {
        let date_first = || {
            let (date, rest) = Self::date(text)?;
            let (time, rest) = clock(skip_comma(rest))?;
            Some((Self { time, ..date }, rest))
        };
        date_first().or_else(|| {
            let (time, rest) = clock(text)?;
            let (date, rest) = Self::date(skip_comma(rest))?;
            Some((Self { time, ..date }, rest))
        })
    }

    /// Reads a table's cell, which may have no time.
    fn from_cell(text: &str) -> Option<Self> {
        Some(Self::parse(text).or_else(|| Self::date(text))?.0)
    }

    /// A date, at the end of its day.
    fn date(text: &str) -> Option<(Self, &str)> {
        let year_first = split_digits(text).0.len() == 4;
        let (first, rest) = number(text)?;
        let (second, rest) = number(skip_spaces(rest.strip_prefix(['/', '.', '-'])?))?;
        let (third, rest) = number(skip_spaces(rest.strip_prefix(['/', '.', '-'])?))?;
        let time = NaiveTime::from_hms_opt(23, 59, 59);
        Some((Self { fields: [first, second, third], year_first, time }, rest))
    }

    /// The order that this date proves.
    pub(crate) fn order(self) -> Option<DateOrder> {
        match self.fields {
            _ if self.year_first => Some(DateOrder::MonthFirst),
            [13..=31, 1..=12, _] => Some(DateOrder::DayFirst),
            [1..=12, 13..=31, _] => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    pub(crate) fn reads_two_ways(self) -> bool {
        self.order().is_none() && self.fields[0] != self.fields[1]
    }

    pub(crate) fn posted(self, order: Option<DateOrder>) -> Option<Posted> {
        let [year, month, day] = match (self.fields, order.or(self.order())) {
            (fields, _) if self.year_first => fields,
            (_, None) if self.reads_two_ways() => return None,
            ([month, day, year], Some(DateOrder::MonthFirst)) | ([day, month, year], _) => [year, month, day],
        };
        let year = i32::try_from(if year < 100 { 2000 + year } else { year }).ok()?;
        Some(Posted::Local(NaiveDate::from_ymd_opt(year, month, day)?.and_time(self.time?)))
    }
}

/// The day in a table's cell, if its year comes first: 01/04/2027 is two different days in two countries.
pub(crate) fn parse_cell_date(text: &str) -> Option<NaiveDate> {
    let stamp = Stamp::date(text.trim())?.0;
    Some(stamp.posted(None).filter(|_| stamp.year_first)?.nominal().date())
}

/// What to tell the user when nothing settles the order.
pub(crate) fn ambiguous_dates() -> Error {
    let cause = "this date is ambiguous: its day and month could be either way round, so messages with such dates \
        have no time";
    Error::new(cause).of_kind(ErrorKind::Ambiguous).with_remedy(Remedy::PickDateOrder)
}

/// Reads a column of times, which a spreadsheet may have rewritten in its locale's order.
pub(crate) struct TimeColumn {
    order: Option<DateOrder>,
    /// About the first time that couldn't be read.
    doubt: Option<Error>,
}

impl TimeColumn {
    /// Unless it is given, the order is that of the first date in `sample`, or later, that shows one.
    pub(crate) fn new<'a>(order: Option<DateOrder>, mut sample: impl Iterator<Item = &'a str>) -> Self {
        Self { order: order.or_else(|| sample.find_map(|cell| Stamp::from_cell(cell)?.order())), doubt: None }
    }

    pub(crate) fn parse(&mut self, text: &str, line: usize) -> Option<Posted> {
        Posted::parse(text).or_else(|| {
            let stamp = Stamp::from_cell(text);
            self.order = self.order.or_else(|| stamp?.order());
            let posted = stamp.and_then(|stamp| stamp.posted(self.order));
            if posted.is_none() && self.doubt.is_none() {
                let is_ambiguous = self.order.is_none() && stamp.is_some_and(Stamp::reads_two_ways);
                let unknown = "messages with a time like this one have none; write it as 2027-01-31 09:05";
                self.doubt =
                    Some(if is_ambiguous { ambiguous_dates() } else { Error::new(unknown) }.at_line(line));
            }
            posted
        })
    }

    pub(crate) fn into_doubt(self) -> Option<Error> {
        self.doubt
    }
}

/// Reads `9:05`, `09.05.00` or `9:05 p. m.`; the time is missing if no clock shows it.
fn clock(text: &str) -> Option<(Option<NaiveTime>, &str)> {
    let (before, text) =
        half_of_day(text).map_or((None, text), |(half, rest)| (Some(half), skip_spaces(rest)));
    let (hour, rest) = number(text)?;
    let (minute, rest) = number(rest.strip_prefix([':', '.'])?)?;
    let (second, rest) = rest.strip_prefix([':', '.']).and_then(number).unwrap_or((0, rest));
    let (half, rest) =
        half_of_day(skip_spaces(rest)).map_or((before, rest), |(half, rest)| (Some(half), rest));
    let hour = half.map_or(hour, |start| hour % 12 + start);
    Some((NaiveTime::from_hms_opt(hour, minute, second), rest))
}

/// The hour at which the half of the day named at the start of `text` begins.
fn half_of_day(text: &str) -> Option<(u32, &str)> {
    const WORDS: [(&str, u32); 10] = [
        ("vorm.", 0),
        ("nachm.", 12),
        ("上午", 0),
        ("下午", 12),
        ("午前", 0),
        ("午後", 12),
        ("오전", 0),
        ("오후", 12),
        ("ص", 0),
        ("م", 12),
    ];
    let latin = |letters: [char; 2], start| {
        let rest = skip_spaces(text.strip_prefix(letters)?.trim_start_matches('.'));
        Some((start, rest.strip_prefix(['m', 'M'])?.trim_start_matches('.')))
    };
    latin(['a', 'A'], 0)
        .or_else(|| latin(['p', 'P'], 12))
        .or_else(|| WORDS.iter().find_map(|&(word, start)| Some((start, text.strip_prefix(word)?))))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = split_digits(text);
    Some((digits.parse().ok().filter(|_| digits.len() <= 4)?, rest))
}

fn skip_comma(text: &str) -> &str {
    skip_spaces(text.trim_start_matches([',', '.', '،']))
}
