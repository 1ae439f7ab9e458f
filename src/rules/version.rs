//! The names under which a result can be recomputed for ever.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Invalid;

/// The first 8 hex digits of an edition's SHA-256.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EditionId(u32);

impl EditionId {
    pub(crate) fn from_digest(digest: [u8; 32]) -> Self {
        let [a, b, c, d, ..] = digest;
        Self(u32::from_be_bytes([a, b, c, d]))
    }
}

impl fmt::Display for EditionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for EditionId {
    type Err = Invalid;

    fn from_str(hex: &str) -> Result<Self, Invalid> {
        let is_hex = hex.len() == 8 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
        u32::from_str_radix(hex, 16).ok().filter(|_| is_hex).map(Self).ok_or(Invalid::EditionId)
    }
}

impl Serialize for EditionId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for EditionId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// The rules and the edition that a result was played on, written as `r1-1a2b3c4d`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    edition: EditionId,
    rules: u8,
}

impl Version {
    /// That edition under rules `r1`: six tries, and up to 64 letters of one character.
    pub fn new(edition: EditionId) -> Self {
        Self { edition, rules: 1 }
    }

    /// That edition under rules `r2`, where it states its own letters and tries.
    pub fn r2(edition: EditionId) -> Self {
        Self { edition, rules: 2 }
    }

    /// The edition's id.
    pub fn edition(self) -> EditionId {
        self.edition
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}-{}", self.rules, self.edition)
    }
}

impl FromStr for Version {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match text.split_once('-').map(|(rules, id)| (rules, id.parse())) {
            Some(("r1", Ok(id))) => Ok(Self::new(id)),
            Some(("r2", Ok(id))) => Ok(Self::r2(id)),
            _ => Err(Invalid::Version),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_round_trip_with_leading_zeros() {
        for version in ["r1-00ab12cd", "r2-00ab12cd"] {
            assert_eq!(version.parse::<Version>().unwrap().to_string(), version);
        }
    }

    #[test]
    fn other_rules_and_other_ids_are_refused() {
        assert_eq!("r3-00ab12cd".parse::<Version>(), Err(Invalid::Version));
        for id in ["ab12cd", "+0ab12cd", "00ab12cd0", "00ab12cg"] {
            assert_eq!(id.parse::<EditionId>(), Err(Invalid::EditionId));
        }
    }
}
