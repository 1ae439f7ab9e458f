//! Which edition is in force on which day.

use std::collections::BTreeSet;
use std::fmt::Write;

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::EditionKey;
use crate::dates::parse_date;
use crate::rules::{EditionId, check_length};
use crate::text::{line_at, parse_versioned_toml};
use crate::{Error, Result};

const FORMAT: u32 = 1;

/// Puts an edition in force from a day on. A length's first entry has no day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct IndexEntry {
    pub(crate) length: usize,
    pub(crate) id: EditionId,
    #[serde(default, deserialize_with = "date", skip_serializing_if = "Option::is_none")]
    pub(crate) from: Option<NaiveDate>,
}

impl IndexEntry {
    pub(crate) fn key(&self) -> EditionKey {
        EditionKey { length: self.length, id: self.id }
    }
}

/// Takes a TOML date as well as a quoted one.
fn date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<NaiveDate>, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    parse_date(&text).map(Some).ok_or_else(|| de::Error::custom("`from` must be a date as YYYY-MM-DD"))
}

/// The entries of `index.toml`, each length's in date order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Index {
    entries: Vec<IndexEntry>,
}

impl Index {
    pub(crate) fn new(entries: impl IntoIterator<Item = IndexEntry>) -> Result<Self> {
        let mut index = Self::default();
        entries.into_iter().try_for_each(|entry| index.push(entry))?;
        Ok(index)
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct File {
            #[serde(rename = "format")]
            _format: u32,
            #[serde(default)]
            edition: Vec<toml::Spanned<IndexEntry>>,
        }

        let mut index = Self::default();
        for entry in parse_versioned_toml::<File>(text, FORMAT)?.edition {
            let line = line_at(text, entry.span().start);
            index.push(entry.into_inner()).map_err(|error| error.at_line(line))?;
        }
        Ok(index)
    }

    pub(crate) fn to_toml(&self) -> String {
        let mut text = format!("format = {FORMAT}\n");
        for IndexEntry { length, id, from } in &self.entries {
            let from = from.map(|day| format!("from = {day}\n")).unwrap_or_default();
            let _infallible = write!(text, "\n[[edition]]\nlength = {length}\nid = \"{id}\"\n{from}");
        }
        text
    }

    /// Appends an entry, which must not start before its length's latest.
    fn push(&mut self, entry: IndexEntry) -> Result<()> {
        check_length(entry.length)?;
        let key = entry.key();
        let fault = match (self.latest(entry.length).map(|latest| latest.from), entry.from) {
            (None, Some(_)) => format!("edition {key} is its length's first, so it can't have a `from`"),
            (Some(_), None) => {
                format!("edition {key} needs a `from` date, since it is not its length's first")
            }
            (Some(Some(before)), Some(from)) if from < before => {
                format!("edition {key} starts on {from}, before the entry above it ({before})")
            }
            _ => {
                self.entries.push(entry);
                return Ok(());
            }
        };
        Err(Error::new(fault))
    }

    /// Adds an entry before those of its length that start later, and otherwise last.
    pub(crate) fn insert(&mut self, entry: IndexEntry) {
        let later =
            self.entries.iter().position(|other| other.length == entry.length && other.from > entry.from);
        self.entries.insert(later.unwrap_or(self.entries.len()), entry);
    }

    /// Forgets the entries that start on or after `day`.
    pub(crate) fn cut(&mut self, day: NaiveDate) {
        self.entries.retain(|entry| entry.from < Some(day));
    }

    /// Ascending.
    pub(crate) fn lengths(&self) -> Vec<usize> {
        Vec::from_iter(BTreeSet::from_iter(self.entries.iter().map(|entry| entry.length)))
    }

    pub(crate) fn entries(&self) -> &[IndexEntry] {
        &self.entries
    }

    /// The length's last entry, which may not have started yet.
    pub(crate) fn latest(&self, length: usize) -> Option<&IndexEntry> {
        self.in_force(length, NaiveDate::MAX)
    }

    pub(crate) fn in_force(&self, length: usize, day: NaiveDate) -> Option<&IndexEntry> {
        self.entries.iter().rfind(|entry| entry.length == length && entry.from.is_none_or(|from| from <= day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn index(entries: &[&str]) -> Result<Index> {
        let tables = entries.iter().map(|entry| format!("[[edition]]\n{}\n", entry.replace("; ", "\n")));
        Index::parse(&format!("format = 1\n{}", tables.collect::<String>()))
    }

    #[test]
    fn the_last_entry_that_has_started_is_in_force() {
        let index = index(&[
            "length = 5; id = 'aaaaaaaa'",
            "length = 5; id = 'bbbbbbbb'; from = 2027-01-10",
            "length = 4; id = 'cccccccc'",
            "length = 5; id = 'aaaaaaaa'; from = '2027-02-01'",
        ])
        .unwrap();
        let id = |day| index.in_force(5, parse_date(day).unwrap()).unwrap().id.to_string();
        let days = ["2027-01-09", "2027-01-10", "2027-01-31", "2027-02-01"];
        assert_eq!(days.map(id), ["aaaaaaaa", "bbbbbbbb", "bbbbbbbb", "aaaaaaaa"]);
        assert_eq!(index.latest(6), None);
        assert_eq!(Index::parse(&index.to_toml()), Ok(index));
    }

    #[test]
    fn a_misplaced_entry_is_reported_with_its_line() {
        let first = "length = 5; id = 'aaaaaaaa'";
        let later = "length = 5; id = 'bbbbbbbb'; from = 2027-01-10";
        let earlier = "length = 5; id = 'cccccccc'; from = 2027-01-09";
        let line = |entries: &[&str]| index(entries).unwrap_err().line();
        assert_eq!(line(&[later]), Some(2));
        assert_eq!(line(&[first, first]), Some(5));
        assert_eq!(line(&[first, later, earlier]), Some(9));
    }

    #[test]
    fn a_newer_format_asks_for_an_upgrade() {
        assert!(Index::parse("format = 2\nedition = 1").unwrap_err().to_string().contains("upgrade"));
    }
}
