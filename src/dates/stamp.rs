//! A date with a time, read by its structure, so that a locale needs no form of its own.

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime};

use super::day::{WrittenDay, month_named};
use super::time_of_day::{clock, day_period, number, skip};
use super::{DateOrder, Posted};

/// The most characters between a date and its time.
const MAX_GAP: usize = 24;
const END_OF_DAY: Option<NaiveTime> = NaiveTime::from_hms_opt(23, 59, 59);
const SEPARATORS: [char; 7] = ['/', '.', '-', '年', '月', '년', '월'];

/// A date and time as a phone's locale writes them: `3/14/25, 9:05 AM` or `14.03.2025 à 09:05:00`.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    date: Date,
    time: Option<NaiveTime>,
    pub(crate) style: Style,
}

#[derive(Clone, Copy)]
enum Date {
    /// The year, the month and the day.
    Plain([u32; 3]),
    /// The day and the month in either order, then the year.
    Open([u32; 3]),
    /// As chat windows show recent days.
    Yearless,
}

/// What the stamps that one program wrote have in common.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Style {
    /// Between the date's numbers, if it has no month's name.
    pub(crate) separator: Option<char>,
    has_year: bool,
    time_first: bool,
    /// Whether the date and the time have words between them, other than a part of the day.
    is_worded: bool,
}

impl Stamp {
    /// Reads the stamp at the start of `text`, date first or time first, and returns what follows.
    pub(crate) fn parse(text: &str) -> Option<(Self, &str)> {
        let date_first = |has_year| {
            let (stamp, rest) = Self::date(text, has_year)?;
            let (gap, rest) = Gap::before_number(rest)?;
            let (time, rest) = clock(rest, gap.period)?;
            Some((Self { time, style: Style { is_worded: gap.is_worded, ..stamp.style }, ..stamp }, rest))
        };
        let time_first = |has_year| {
            let (period, text) = day_period(text).map_or((None, text), |(start, rest)| (Some(start), rest));
            let (time, rest) = clock(skip(text), period)?;
            let (gap, rest) = Gap::before_number(rest)?;
            let (stamp, rest) = Self::date(rest, has_year)?;
            let style = Style { time_first: true, is_worded: gap.is_worded, ..stamp.style };
            Some((Self { time, style, ..stamp }, rest))
        };
        // Most lines of a chat are no header, and these turn them away soonest: a stamp soon has a number, and a clock.
        text.chars().take(MAX_GAP / 2).find(|c| c.is_numeric())?;
        let mut marks = text.char_indices().take(2 * MAX_GAP).filter(|(_, c)| matches!(c, ':' | '.' | 'h'));
        marks.find(|&(at, _)| {
            skip(&text[at + 1..]).starts_with(char::is_numeric) && text[..at].contains(char::is_numeric)
        })?;
        [true, false].into_iter().find_map(|has_year| date_first(has_year).or_else(|| time_first(has_year)))
    }

    /// Reads a table's cell, which has a year but may have no time.
    pub(crate) fn from_cell(text: &str) -> Option<Self> {
        let timed = Self::parse(text).filter(|(stamp, _)| stamp.style.has_year);
        let written = timed.or_else(|| Self::date(text, true)).map(|(stamp, _)| stamp);
        written.or_else(|| Self::written_out(text)).or_else(|| Self::serial(text))
    }

    /// `Friday, March 14th, 2025`, with any time after it.
    fn written_out(text: &str) -> Option<Self> {
        let (WrittenDay::Certain(day), place) = WrittenDay::find(text)? else { return None };
        (place.start == 0 && text.contains(char::is_alphabetic)).then(|| Self::on(day, &text[place.end..]))
    }

    /// `45730.38`, which a spreadsheet shows for a date that has lost its format.
    fn serial(text: &str) -> Option<Self> {
        const DAYS_TO_1970: f64 = 25_569.0;
        let (number, after) = text.split_once(' ').unwrap_or((text, ""));
        let days: f64 =
            number.replace(',', ".").parse().ok().filter(|days| (40_000.0..80_000.0).contains(days))?;
        let instant = DateTime::from_timestamp(((days - DAYS_TO_1970) * 86_400.0).round() as i64, 0)?;
        let stamp = Self::on(instant.date_naive(), after);
        Some(if days.fract() == 0.0 { stamp } else { Self { time: Some(instant.time()), ..stamp } })
    }

    /// The day, at any time that the text `after` it gives.
    fn on(day: NaiveDate, after: &str) -> Self {
        let time = Gap::before_number(after).and_then(|(gap, rest)| clock(rest, gap.period));
        Self {
            date: Date::Plain([day.year_ce().1, day.month(), day.day()]),
            time: time.map_or(END_OF_DAY, |(time, _)| time),
            style: Style { has_year: true, ..Style::default() },
        }
    }

    /// A date, at the end of its day.
    fn date(text: &str, has_year: bool) -> Option<(Self, &str)> {
        let (date, separator, rest) = numeric(text, has_year).or_else(|| named(text, has_year))?;
        let style = Style { separator, has_year, ..Style::default() };
        Some((Self { date, time: END_OF_DAY, style }, rest))
    }

    /// Whether its day and month could have been written in either order.
    pub(crate) fn needs_order(self) -> bool {
        matches!(self.date, Date::Open(_))
    }

    /// Whether it and `next` differ only in their last field, if they differ. A chat doesn't fall silent for a year
    /// to the day, so that field is the day, after a year of two digits.
    pub(crate) fn ends_in_day(self, next: Self) -> Option<bool> {
        let (Date::Open(one), Date::Open(other)) = (self.date, next.date) else { return None };
        (one != other).then_some(one[..2] == other[..2])
    }

    pub(crate) fn with_year_first(self) -> Self {
        let Date::Open(fields) = self.date else { return self };
        Self { date: Date::Plain(fields), ..self }
    }

    pub(crate) fn has_year(self) -> bool {
        self.style.has_year
    }

    /// The order that this date proves.
    pub(crate) fn order(self) -> Option<DateOrder> {
        match self.date {
            Date::Open([13..=31, 1..=12, _]) => Some(DateOrder::DayFirst),
            Date::Open([1..=12, 13..=31, _]) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    pub(crate) fn reads_two_ways(self) -> bool {
        matches!(self.date, Date::Open([first @ 1..=12, second @ 1..=12, _]) if first != second)
    }

    /// `order` is for a date that reads two ways.
    pub(crate) fn posted(self, order: Option<DateOrder>) -> Option<Posted> {
        let [year, month, day] = match (self.date, self.order().or(order)) {
            (Date::Yearless, _) => return None,
            (_, None) if self.reads_two_ways() => return None,
            (Date::Plain(fields), _) => fields,
            (Date::Open([month, day, year]), Some(DateOrder::MonthFirst))
            | (Date::Open([day, month, year]), _) => [year, month, day],
        };
        Some(Posted::Local(NaiveDate::from_ymd_opt(common_year(year)?, month, day)?.and_time(self.time?)))
    }
}

/// The day in a table's cell, if its year comes first: 01/04/2027 is two different days in two countries.
pub(crate) fn parse_cell_date(text: &str) -> Option<NaiveDate> {
    match numeric(text.trim(), true)?.0 {
        Date::Plain([year @ 1000..=9999, month, day]) => NaiveDate::from_ymd_opt(year as i32, month, day),
        _ => None,
    }
}

/// The Gregorian year. Calendars with months of their own, such as the Persian one, give none.
fn common_year(year: u32) -> Option<i32> {
    const BUDDHIST_ERA: i32 = 543;
    const TAIWANESE_ERA: i32 = 1911;
    match year as i32 {
        year @ 0..60 => Some(2000 + year),
        year @ 60..100 => Some(2500 + year - BUDDHIST_ERA),
        year @ 100..200 => Some(TAIWANESE_ERA + year),
        year @ 1900..2500 => Some(year),
        year @ 2500..2700 => Some(year - BUDDHIST_ERA),
        _ => None,
    }
}

/// `14/03/2025`, `2025. 3. 14` or `14/03`, with its separator.
fn numeric(text: &str, has_year: bool) -> Option<(Date, Option<char>, &str)> {
    let next = |text| number(skip(str::strip_prefix(text, SEPARATORS)?));
    let (first, digits, rest) = number(text)?;
    let separator = rest.chars().next();
    let (second, _, rest) = next(rest)?;
    if !has_year {
        return Some((Date::Yearless, separator, rest));
    }
    let (third, _, rest) = next(rest)?;
    let fields = [first, second, third];
    Some((if digits > 2 { Date::Plain(fields) } else { Date::Open(fields) }, separator, rest))
}

/// `Mar 14, 2025` or `14-March-25`.
fn named(text: &str, has_year: bool) -> Option<(Date, Option<char>, &str)> {
    fn past_marks(text: &str) -> &str {
        skip(text.trim_start_matches(['.', ',', '-', '/']))
    }
    fn month(text: &str) -> Option<(u32, &str)> {
        let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
        Some((month_named(name)?, rest))
    }
    let (month, day, rest) = match number(text) {
        Some((day, _, rest)) => month(past_marks(rest)).map(|(month, rest)| (month, day, rest))?,
        None => {
            let (month, rest) = month(text)?;
            number(past_marks(rest)).map(|(day, _, rest)| (month, day, rest))?
        }
    };
    if !has_year {
        return Some((Date::Yearless, None, rest));
    }
    let (year, _, rest) = number(past_marks(rest)).filter(|(.., rest)| !rest.starts_with(':'))?;
    Some((Date::Plain([year, month, day]), None, rest))
}

/// The marks and words between a date and its time.
#[derive(Default)]
struct Gap {
    period: Option<u32>,
    is_worded: bool,
}

impl Gap {
    fn before_number(text: &str) -> Option<(Self, &str)> {
        let ends = |&(_, c): &(usize, char)| c.is_numeric() || matches!(c, ':' | ']' | '"' | '\t' | '\n');
        let (mut words, rest) = text.split_at(text.char_indices().take(MAX_GAP).find(ends)?.0);
        let mut gap = Self::default();
        while let Some(word) = words.find(char::is_alphabetic) {
            let period = day_period(&words[word..]);
            gap.period = gap.period.or(period.map(|(start, _)| start));
            gap.is_worded |= period.is_none();
            words = period.map_or(words[word..].trim_start_matches(char::is_alphabetic), |(_, rest)| rest);
        }
        Some((gap, rest))
    }
}
