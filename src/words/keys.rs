//! The keys that a day is played with.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::rules::Alphabet;

/// A keyboard and its folding, from a day on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeySet {
    /// A site's first keys have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) from: Option<NaiveDate>,
    /// Each row's letters, separated by spaces.
    pub(crate) rows: Vec<String>,
    #[serde(default)]
    pub(crate) fold: BTreeMap<char, String>,
}

impl KeySet {
    pub(crate) fn letters(&self) -> BTreeSet<&str> {
        self.rows.iter().flat_map(|row| row.split_whitespace()).collect()
    }

    pub(crate) fn alphabet(&self) -> Result<Alphabet> {
        Ok(Alphabet::from_tiles(self.letters())?)
    }

    /// Whether any typing gives the same letters. Where the keys sit makes no difference.
    pub(crate) fn types_like(&self, other: &Self) -> bool {
        self.letters() == other.letters() && self.fold == other.fold
    }

    /// With a row on top for those of `needed` that have no key, which then stop folding.
    pub(crate) fn covering(mut self, needed: &Alphabet) -> Self {
        let own = self.letters();
        let missing = needed.tiles().iter().map(String::as_str).filter(|letter| !own.contains(letter));
        let missing = Vec::from_iter(missing);
        if !missing.is_empty() {
            self.fold.retain(|from, _| !missing.contains(&from.to_string().as_str()));
            self.rows.splice(..0, missing.chunks(MAX_ROW).map(|row| row.join(" ")));
        }
        self
    }
}

/// More keys than this in a row would be too narrow to hit on a small phone.
pub(crate) const MAX_ROW: usize = 11;
