//! The text that picks a puzzle.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::Invalid;
use crate::dates::parse_date;

/// A date or any short text, trimmed of white space and in NFC. Case matters.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(String);

impl Seed {
    pub(crate) const MAX_CHARS: usize = 96;

    /// The seed's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The day, if the seed is a real date as `YYYY-MM-DD`, from 1970 to 9999.
    pub fn date(&self) -> Option<NaiveDate> {
        parse_date(&self.0).filter(|date| date.year() >= 1970)
    }

    /// The number that picks a practice answer. It has 48 bits, so JavaScript holds it exactly.
    ///
    /// Rules `r2` draw as `r1` does, so a change of tries leaves every seed its word.
    pub(crate) fn draw(&self, length: usize) -> u64 {
        let digest = Sha256::digest(format!("r1\n{length}\n{}", self.0));
        digest[..6].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// Four hex digits that show whether the seed survived posting.
    pub(crate) fn checksum(&self) -> String {
        crate::text::short_hash(&self.0, 4)
    }

    /// Whether a chat app might alter the seed, so that a share must carry its checksum.
    pub(crate) fn needs_checksum(&self) -> bool {
        !self.0.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    }

    /// Whether it would need no checksum, had its hyphens not become typographers' dashes.
    pub(crate) fn is_plain_but_for_dashes(&self) -> bool {
        let is_dash = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
        self.needs_checksum() && self.0.chars().all(|c| c.is_ascii_alphanumeric() || is_dash(c))
    }
}

impl FromStr for Seed {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let text = text.trim();
        let seed: String = if text.is_ascii() { text.into() } else { text.nfc().collect() };
        if let Some(bad) = seed.chars().find(|&c| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            return Err(Invalid::SeedCharacter(bad));
        }
        match seed.chars().count() {
            1..=Self::MAX_CHARS => Ok(Self(seed)),
            length => Err(Invalid::SeedLength(length)),
        }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seed(text: &str) -> Seed {
        text.parse().unwrap()
    }

    #[test]
    fn seeds_are_trimmed_and_composed() {
        assert_eq!(seed("\u{3000} Cafe\u{301}\u{85}\n").as_str(), "Café");
        assert_eq!(seed("\u{feff}a  b").as_str(), "\u{feff}a  b");
    }

    #[test]
    fn length_is_counted_in_scalar_values_after_composing() {
        assert_eq!(seed(&"e\u{301}".repeat(96)).as_str().chars().count(), 96);
        assert_eq!("🙂".repeat(97).parse::<Seed>(), Err(Invalid::SeedLength(97)));
        assert_eq!(" \t".parse::<Seed>(), Err(Invalid::SeedLength(0)));
    }

    #[test]
    fn line_breaks_and_controls_are_refused() {
        for bad in ['\t', '\n', '\u{7f}', '\u{85}', '\u{2028}', '\u{2029}'] {
            assert_eq!(format!("a{bad}b").parse::<Seed>(), Err(Invalid::SeedCharacter(bad)));
        }
    }

    #[test]
    fn only_real_dates_in_range_are_dates() {
        for date in ["1970-01-01", "2024-02-29", "9999-12-31"] {
            assert_eq!(seed(date).date().unwrap().to_string(), date);
        }
        for other in ["1969-12-31", "2026-02-29", "2026-1-05", "2026-+1-05", "２026-01-05", "2026/01/05"] {
            assert_eq!(seed(other).date(), None, "{other}");
        }
    }

    #[test]
    fn only_plain_seeds_go_without_a_checksum() {
        assert!(!seed("Year-3").needs_checksum());
        assert!(seed("year 3").needs_checksum() && seed("a_b").needs_checksum());
        assert_eq!(seed("abc").checksum(), "ba78");
    }
}
