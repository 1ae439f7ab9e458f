//! What each day offers: its lengths, the one that leads, and its keys. The index then picks the editions.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{IndexEntry, KeySet};
use crate::rules::check_length;
use crate::text::parse_versioned_json;
use crate::{Error, Result};

/// In the folder of the editions.
pub(crate) const DAYS_FILE: &str = "days.json";
const FORMAT: u32 = 1;
/// In [`Period::one`].
const DAY_OFF: char = '0';

/// The days from one date until the next period's.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Period {
    /// The first period has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) from: Option<NaiveDate>,
    pub(crate) lengths: Vec<usize>,
    /// The lengths of each day's pinned words. The first leads.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) pins: BTreeMap<NaiveDate, Vec<usize>>,
    /// Where there is one word a day, each day's length as a digit in base 36, or 0. It repeats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) one: Option<String>,
}

/// What a day's setup holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Offer {
    /// None on a day off.
    pub(crate) lengths: Vec<usize>,
    /// The first leads.
    pub(crate) pinned: Vec<usize>,
}

impl Period {
    /// The value of [`Self::one`] for days of these lengths.
    pub(crate) fn digits(lengths: impl IntoIterator<Item = Option<usize>>) -> String {
        let digit = |length: Option<usize>| char::from_digit(length? as u32, 36);
        lengths.into_iter().map(|length| digit(length).unwrap_or(DAY_OFF)).collect()
    }

    /// One word a day, but on none of its days.
    pub(crate) fn without_words(from: Option<NaiveDate>, lengths: Vec<usize>) -> Self {
        Self { from, lengths, pins: BTreeMap::new(), one: Some(DAY_OFF.into()) }
    }

    /// The length of the day's only word, where it has one.
    pub(crate) fn only_length(&self, day: NaiveDate) -> Option<usize> {
        let digits = self.one.as_ref()?.as_bytes();
        let place = (day - self.from.unwrap_or(day)).num_days().rem_euclid(digits.len() as i64);
        length_of(digits[place as usize].into())
    }

    fn offer(&self, day: NaiveDate) -> Offer {
        Offer {
            lengths: if self.one.is_some() {
                Vec::from_iter(self.only_length(day))
            } else {
                self.lengths.clone()
            },
            pinned: self.pins.get(&day).cloned().unwrap_or_default(),
        }
    }

    fn is_sound(&self) -> bool {
        let is_digit = |digit| digit == DAY_OFF || length_of(digit).is_some();
        self.lengths.iter().chain(self.pins.values().flatten()).all(|&length| check_length(length).is_ok())
            && self.one.as_ref().is_none_or(|digits| !digits.is_empty() && digits.chars().all(is_digit))
    }
}

fn length_of(digit: char) -> Option<usize> {
    check_length(digit.to_digit(36)? as usize).ok()
}

/// A site's periods and keys, each in date order. Both are empty on a site from before they were stored.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Days {
    #[serde(default, rename = "days")]
    pub(crate) periods: Vec<Period>,
    #[serde(default)]
    pub(crate) keys: Vec<KeySet>,
    /// Words that are answers only because they were pinned. They stay until the list next changes.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) unlisted: BTreeSet<String>,
    /// The setting as the last update found it, which tells a new term from an edit to this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<NaiveDate>,
}

impl Days {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        parse_versioned_json::<Self>(text, FORMAT, "a record of a site's days")?.checked()
    }

    pub(crate) fn to_json(&self) -> String {
        let mut file = serde_json::json!(self);
        file["format"] = FORMAT.into();
        format!("{file:#}\n")
    }

    pub(super) fn checked(self) -> Result<Self> {
        let in_order = |dates: Vec<Option<NaiveDate>>| {
            dates.first().is_none_or(Option::is_none) && dates.is_sorted_by(|a, b| a < b)
        };
        let is_sound = in_order(self.periods.iter().map(|period| period.from).collect())
            && in_order(self.keys.iter().map(|keys| keys.from).collect())
            && self.periods.is_empty() == self.keys.is_empty()
            && self.periods.iter().all(Period::is_sound);
        is_sound.then_some(self).ok_or_else(|| Error::new("the record of the days is damaged; restore it"))
    }

    pub(crate) fn is_recorded(&self) -> bool {
        !self.periods.is_empty()
    }

    /// Whether the site has, or has had, one word a day.
    pub(crate) fn is_one_a_day(&self) -> bool {
        self.periods.iter().any(|period| period.one.is_some())
    }

    pub(crate) fn period(&self, day: NaiveDate) -> Option<&Period> {
        self.periods.iter().rfind(|period| period.from <= Some(day))
    }

    pub(crate) fn offer(&self, day: NaiveDate) -> Option<Offer> {
        self.period(day).map(|period| period.offer(day))
    }

    pub(crate) fn only_length(&self, day: NaiveDate) -> Option<usize> {
        self.period(day)?.only_length(day)
    }

    /// Whether the day has one word at most.
    pub(crate) fn has_one_word(&self, day: NaiveDate) -> bool {
        self.period(day).is_some_and(|period| period.one.is_some())
    }

    pub(crate) fn keys_on(&self, day: NaiveDate) -> Option<&KeySet> {
        self.keys.iter().rfind(|keys| keys.from <= Some(day))
    }

    /// The keys of the first day on which the entry is on offer. Other keys always come with a new entry.
    pub(crate) fn keys_of(&self, entry: &IndexEntry) -> Option<&KeySet> {
        let first = self.periods.iter().rposition(|period| period.from <= entry.from)?;
        let offered = self.periods[first..].iter().find(|period| period.lengths.contains(&entry.length));
        let from = offered.map_or(entry.from, |period| period.from.max(entry.from));
        self.keys_on(from.unwrap_or(NaiveDate::MIN))
    }

    /// The first day with a word, on a site that began with one word a day.
    pub(crate) fn first_word(&self) -> Option<NaiveDate> {
        self.periods.first()?.one.as_ref()?;
        let ends = self.periods.iter().skip(1).map(|next| next.from).chain([None]);
        self.periods.iter().zip(ends).find_map(|(period, end)| {
            let days = period.from?.iter_days().take(period.one.as_ref().map_or(1, String::len));
            days.take_while(|&day| end.is_none_or(|end| day < end))
                .find(|&day| !period.offer(day).lengths.is_empty())
        })
    }

    /// Every date that the record names.
    pub(crate) fn dates(&self) -> impl Iterator<Item = NaiveDate> {
        let periods = self.periods.iter().flat_map(|period| period.from.iter().chain(period.pins.keys()));
        periods.copied().chain(self.keys.iter().filter_map(|keys| keys.from))
    }

    /// Adds a period in its place, over any that starts on the same day.
    pub(crate) fn insert(&mut self, period: Period) {
        self.periods.retain(|other| other.from != period.from);
        self.periods.insert(self.periods.partition_point(|other| other.from < period.from), period);
    }

    /// Forgets all that starts on or after `day`.
    pub(crate) fn cut(&mut self, day: NaiveDate) {
        self.periods.retain(|period| period.from < Some(day));
        self.keys.retain(|keys| keys.from < Some(day));
    }

    /// Without what only a later update needs, such as the pins that a later period hides.
    pub(crate) fn for_publishing(&self) -> Self {
        let mut periods = self.periods.clone();
        for (period, next) in periods.iter_mut().zip(self.periods.iter().skip(1)) {
            period.pins.retain(|&day, _| Some(day) < next.from);
        }
        Self { periods, keys: self.keys.clone(), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days(periods: &str) -> Result<Days> {
        Days::parse(&format!(r#"{{"format": 1, "days": [{periods}], "keys": [{{"rows": ["a b"]}}]}}"#))
    }

    #[test]
    fn one_word_a_day_repeats_from_its_periods_first_day() {
        let days =
            days(r#"{"lengths": [5], "one": "0"}, {"from": "2027-01-03", "lengths": [5], "one": "05a"}"#);
        let days = days.unwrap();
        let week = NaiveDate::from_ymd_opt(2027, 1, 2).unwrap().iter_days().take(6);
        let lengths = Vec::from_iter(week.map(|day| days.offer(day).unwrap().lengths));
        assert_eq!(lengths, [vec![], vec![], vec![5], vec![10], vec![], vec![5]]);
        assert_eq!(days.first_word().unwrap().to_string(), "2027-01-04");
        assert_eq!(Days::parse(&days.to_json()), Ok(days));
    }

    #[test]
    fn a_damaged_or_later_record_is_refused() {
        for periods in [
            r#"{"from": "2027-01-03", "lengths": [5]}"#,
            r#"{"lengths": [5]}, {"lengths": [5]}"#,
            r#"{"lengths": [50]}"#,
            r#"{"lengths": [5], "one": ""}"#,
            r#"{"lengths": [5], "one": "é"}"#,
        ] {
            assert!(days(periods).unwrap_err().cause().contains("damaged"), "{periods}");
        }
        assert!(Days::parse(r#"{"format": 2}"#).unwrap_err().cause().contains("upgrade"));
    }
}
