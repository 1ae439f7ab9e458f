//! The settings that say which days have a word, in which order, and what players may open.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate, Weekday};
use toml::Value;

use crate::rules::Seed;
use crate::{Error, Result};

/// How the list becomes days. These take effect through an update.
#[derive(Debug, Clone, Default)]
pub(crate) struct Schedule {
    pub(crate) one_a_day: bool,
    pub(crate) keep_order: bool,
    /// The day of the list's first word.
    pub(crate) start: Option<NaiveDate>,
    /// `None` is every day.
    pub(crate) weekdays: Option<Vec<Weekday>>,
    pub(crate) holidays: Vec<RangeInclusive<NaiveDate>>,
}

impl Schedule {
    /// Whether the days follow the list entry by entry, rather than each length's set of answers.
    pub(crate) fn is_listed(&self) -> bool {
        self.one_a_day || self.keep_order
    }

    pub(crate) fn is_holiday(&self, day: NaiveDate) -> bool {
        self.holidays.iter().any(|days| days.contains(&day))
    }

    pub(crate) fn has_word_on(&self, day: NaiveDate) -> bool {
        self.weekdays.as_ref().is_none_or(|days| days.contains(&day.weekday())) && !self.is_holiday(day)
    }
}

/// A day that has a daily puzzle, quoted or not.
pub(super) fn date(value: &Value) -> Result<NaiveDate> {
    parse_day(&text(value))
}

fn parse_day(text: &str) -> Result<NaiveDate> {
    let day = text.parse().ok().and_then(|seed: Seed| seed.date());
    day.ok_or_else(|| Error::new(format!("{:?} is not a real date as YYYY-MM-DD, from 1970 on", text.trim())))
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// One value, or an array of them.
fn texts(value: &Value) -> Vec<String> {
    value.as_array().map_or_else(|| vec![text(value)], |values| values.iter().map(text).collect())
}

pub(super) fn weekdays(value: &Value) -> Result<Vec<Weekday>> {
    parse_weekdays(&texts(value).join(","))
}

/// Names and runs of them, as in `mon-wed,fri`. They come back from Monday on.
pub(crate) fn parse_weekdays(text: &str) -> Result<Vec<Weekday>> {
    let unknown = |name: &str| {
        Error::new(format!("{name:?} is not a weekday, like \"mon\", or a run like \"mon-fri\""))
    };
    let day = |name: &str| name.trim().parse::<Weekday>().map_err(|_| unknown(name));
    let mut days = Vec::new();
    for run in text.split(',').filter(|run| !run.trim().is_empty()) {
        let (first, last) = run.split_once(['-', '–']).unwrap_or((run, run));
        let (first, last) = (day(first)?, day(last)?);
        days.extend(std::iter::successors(Some(first), |&day| (day != last).then(|| day.succ())));
    }
    days.sort_by_key(Weekday::num_days_from_monday);
    days.dedup();
    if days.is_empty() { Err(Error::new("there must be at least one weekday")) } else { Ok(days) }
}

/// Dates, and runs like `"2027-02-15..2027-02-19"`, which include both ends.
pub(super) fn holidays(value: &Value) -> Result<Vec<RangeInclusive<NaiveDate>>> {
    let run = |text: &String| {
        let (first, last) = text.split_once("..").or(text.split_once(" to ")).unwrap_or((text, text));
        let days = parse_day(first)?..=parse_day(last)?;
        let backwards = || Error::new(format!("the holiday {text:?} ends before it starts"));
        if days.is_empty() { Err(backwards()) } else { Ok(days) }
    };
    texts(value).iter().map(run).collect()
}

#[cfg(test)]
mod tests {
    use crate::site::Config;

    #[test]
    fn weekdays_and_holidays_take_single_days_and_runs() {
        let settings = "one_a_day = true\nweekdays = ['Sunday-tue', 'thu']\nholidays = [2027-01-05, '2027-01-10..2027-01-11']";
        let schedule = Config::parse(settings).unwrap().schedule;
        let days = "2027-01-03".parse::<chrono::NaiveDate>().unwrap().iter_days().take(10);
        let marks = String::from_iter(days.map(|day| if schedule.has_word_on(day) { 'w' } else { '.' }));
        assert_eq!(marks, "ww..w....w");
    }
}
