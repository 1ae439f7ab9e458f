//! Dates whose month is written out, in English.

use chrono::{Month, NaiveDate, Weekday};

/// Reads `Jan 4, 2027` or `4 January 2027`.
pub(crate) fn parse_named_date(text: &str) -> Option<NaiveDate> {
    let mut parts = text.split([' ', ',', '.', '-']).filter(|part| !part.is_empty());
    let [first, second, year] = [parts.next()?, parts.next()?, parts.next()?];
    let read = |month: &str, day: &str| {
        let day = ["st", "nd", "rd", "th"].iter().find_map(|ending| day.strip_suffix(ending)).unwrap_or(day);
        let month = month.parse::<Month>().ok()?.number_from_month();
        NaiveDate::from_ymd_opt(year.parse().ok()?, month, day.parse().ok()?)
    };
    read(first, second).or_else(|| read(second, first)).filter(|_| year.len() == 4 && parts.next().is_none())
}

pub(crate) fn is_weekday(text: &str) -> bool {
    text.trim_end_matches([',', '.']).parse::<Weekday>().is_ok()
}
