//! A day in any usual spelling, among other text.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};

use super::DateOrder;
use crate::text::lower_case;

/// In English, Spanish, French, German, Portuguese, Italian and Dutch.
const MONTHS: [&str; 12] = [
    "january enero janvier januar jänner janeiro gennaio januari",
    "february febrero février fevrier februar fevereiro febbraio februari",
    "march marzo mars märz março maart mrt mrz",
    "april abril avril aprile",
    "may mayo mai maio maggio mei",
    "june junio juin juni junho giugno",
    "july julio juillet juli julho luglio",
    "august agosto août aout augustus",
    "september septiembre septembre setembro settembre",
    "october octubre octobre oktober outubro ottobre",
    "november noviembre novembre novembro",
    "december diciembre décembre decembre dezember dezembro dicembre",
];
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
/// What may follow a number within a date: "18th of December", "18 de diciembre de 2024".
const FILLERS: [&str; 8] = ["st", "nd", "rd", "th", "er", "of", "de", "del"];

/// A day, as far as its spelling tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum WrittenDay {
    Certain(NaiveDate),
    /// Such as 01/02/2025.
    TwoWays {
        day_first: NaiveDate,
        month_first: NaiveDate,
    },
    /// Such as 13/02/2025, which shows how the others beside it are meant.
    OneWay(NaiveDate, DateOrder),
    Yearless {
        month: u32,
        day: u32,
    },
}

impl WrittenDay {
    /// The first date in `text`, and where it stands, with its weekday.
    pub(crate) fn find(text: &str) -> Option<(Self, Range<usize>)> {
        let tokens = tokens(text);
        let whole = (0..tokens.len()).find_map(|at| Some((at, with_year(text, &tokens[at..])?)));
        let (at, (day, used)) =
            whole.or_else(|| (0..tokens.len()).find_map(|at| Some((at, (yearless(&tokens[at..])?, 2)))))?;
        let weekday = at.checked_sub(1).filter(|&before| is_weekday(tokens[before].text));
        Some((day, tokens[weekday.unwrap_or(at)].start..tokens[at + used - 1].end))
    }

    pub(crate) fn date(self, order: Option<DateOrder>) -> Option<NaiveDate> {
        match (self, order) {
            (Self::Certain(date) | Self::OneWay(date, _), _)
            | (Self::TwoWays { day_first: date, .. }, Some(DateOrder::DayFirst))
            | (Self::TwoWays { month_first: date, .. }, Some(DateOrder::MonthFirst)) => Some(date),
            _ => None,
        }
    }

    /// Whether `date` is one of its readings.
    pub(crate) fn may_be(self, date: NaiveDate) -> bool {
        match self {
            Self::Yearless { month, day } => (date.month(), date.day()) == (month, day),
            _ => [DateOrder::DayFirst, DateOrder::MonthFirst]
                .iter()
                .any(|&order| self.date(Some(order)) == Some(date)),
        }
    }
}

/// Reads a date whose month is written out, and nothing else: `Jan 4, 2027` or `4 January 2027`.
pub(crate) fn parse_named_date(text: &str) -> Option<NaiveDate> {
    let text = text.trim_matches([' ', ',', '.']);
    let (day, place) = WrittenDay::find(text.contains(char::is_alphabetic).then_some(text)?)?;
    day.date(None).filter(|_| place.len() == text.len())
}

/// The number of the month that `word` names, in full or by its first three or four letters.
pub(crate) fn month_named(word: &str) -> Option<u32> {
    // Most dates are all digits, and the names are many.
    if !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| abbreviates(word, names));
    months.next().map(|(month, _)| month).filter(|_| months.next().is_none())
}

pub(crate) fn is_weekday(word: &str) -> bool {
    abbreviates(word.trim_end_matches([',', '.']), WEEKDAYS)
}

fn abbreviates(word: &str, names: &str) -> bool {
    let word = lower_case(word);
    let is_short = matches!(word.chars().count(), 3 | 4);
    names.split(' ').any(|name| name == word || is_short && name.starts_with(&word))
}

/// A run of digits or of letters. Its end is that of any filler after it.
struct Token<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

impl Token<'_> {
    /// The value, if it is a number with so many digits.
    fn number(&self, digits: &[usize]) -> Option<u32> {
        self.text.parse().ok().filter(|_| digits.contains(&self.text.len()))
    }
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut end) = (Vec::<Token>::new(), 0);
    while let Some(start) = text[end..].find(char::is_alphanumeric).map(|gap| end + gap) {
        let is_number = text[start..].starts_with(char::is_numeric);
        let stops = |c: char| !c.is_alphanumeric() || c.is_numeric() != is_number;
        end = text[start..].find(stops).map_or(text.len(), |length| start + length);
        let is_filler = FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(&text[start..end]));
        match tokens.last_mut() {
            Some(last) if is_filler => last.end = end,
            _ => tokens.push(Token { text: &text[start..end], start, end }),
        }
    }
    tokens
}

/// The date that `tokens` start with, and how many of them it takes.
fn with_year(text: &str, tokens: &[Token]) -> Option<(WrittenDay, usize)> {
    let on = |year: u32, month, day| {
        let year = if year < 100 { 2000 + year } else { year };
        NaiveDate::from_ymd_opt(
            i32::try_from(year).ok().filter(|year| (1970..2200).contains(year))?,
            month,
            day,
        )
    };
    if let Some(digits) = tokens.first()?.number(&[8]) {
        return Some((WrittenDay::Certain(on(digits / 10_000, digits / 100 % 100, digits % 100)?), 1));
    }
    let [first, second, third] = tokens.first_chunk()?;
    let (gap, next_gap) = (text[first.end..second.start].trim(), text[second.end..third.start].trim());
    let is_joined = gap == next_gap && matches!(gap, "/" | "-" | "." | "_");
    let short = |token: &Token| token.number(&[1, 2]);
    let year = third.number(if is_joined { &[2, 4] } else { &[4] });
    let day = if let Some(month) = month_named(first.text) {
        WrittenDay::Certain(on(year?, month, short(second)?)?)
    } else if let Some(year) = first.number(&[4]) {
        let month = month_named(second.text).or_else(|| short(second).filter(|_| is_joined))?;
        // In "1990 Dec 18 2024", the first number is no year.
        let has_own_year = tokens.get(3).is_some_and(|next| !is_joined && next.number(&[4]).is_some());
        WrittenDay::Certain(on(year, month, short(third)?).filter(|_| !has_own_year)?)
    } else if let Some(month) = month_named(second.text) {
        WrittenDay::Certain(on(year?, month, short(first)?)?)
    } else {
        let (year, first, second) = (year.filter(|_| is_joined)?, short(first)?, short(second)?);
        match (on(year, second, first), on(year, first, second)) {
            (Some(date), _) if first == second => WrittenDay::Certain(date),
            (Some(day_first), Some(month_first)) => WrittenDay::TwoWays { day_first, month_first },
            (Some(date), None) => WrittenDay::OneWay(date, DateOrder::DayFirst),
            (None, date) => WrittenDay::OneWay(date?, DateOrder::MonthFirst),
        }
    };
    Some((day, 3))
}

fn yearless(tokens: &[Token]) -> Option<WrittenDay> {
    let [first, second] = tokens.first_chunk()?;
    let read = |month: &Token, day: &Token| Some((month_named(month.text)?, day.number(&[1, 2])?));
    let (month, day) = read(first, second).or_else(|| read(second, first))?;
    (1..=31).contains(&day).then_some(WrittenDay::Yearless { month, day })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_found_in_any_usual_spelling() {
        let spellings = "2024-12-18|2024/12/18|20241218|18.12.2024|12/18/24|18-Dec-24|Dec 18 2024|2024 Dec 18|\
            Wednesday, December 18th, 2024|Wed 18th of Dec. 2024|18 de diciembre de 2024|18. Dezember 2024";
        for written in spellings.split('|') {
            for text in [format!("#1990 {written} MARCH"), format!("{written}T05:00:00Z")] {
                let (day, place) = WrittenDay::find(&text).unwrap();
                assert_eq!((day.date(None), &text[place]), (NaiveDate::from_ymd_opt(2024, 12, 18), written));
            }
        }
    }

    #[test]
    fn what_a_spelling_leaves_open_stays_open() {
        let find = |text| WrittenDay::find(text).map(|(day, _)| day);
        assert!(matches!(find("01/02/2025"), Some(WrittenDay::TwoWays { .. })));
        assert_eq!(find("Nov. 14"), Some(WrittenDay::Yearless { month: 11, day: 14 }));
        assert_eq!(["31/31/2025", "2025-02-30", "1 2 2025", "1,278", "march"].map(find), [None; 5]);
    }
}
