//! How many guesses a player gets.

use std::fmt;
use std::str::FromStr;

use super::{Invalid, MAX_GUESSES};

/// The number of guesses that a game allows, from 2 to 12. The default is six.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "usize")]
pub struct Tries(u8);

impl Tries {
    /// The fewest.
    pub const MIN: Self = Self(2);
    /// The most.
    pub const MAX: Self = Self(12);

    /// The number.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Itself, unless it is the six that goes without saying.
    pub(crate) fn if_unusual(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }

    /// The number as a sentence has it.
    pub(crate) fn in_words(self) -> &'static str {
        const WORDS: [&str; 11] =
            ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
        WORDS[self.get() - Self::MIN.get()]
    }
}

impl Default for Tries {
    fn default() -> Self {
        Self(MAX_GUESSES as u8)
    }
}

impl TryFrom<usize> for Tries {
    type Error = Invalid;

    fn try_from(number: usize) -> Result<Self, Invalid> {
        let allowed = Self::MIN.get()..=Self::MAX.get();
        if allowed.contains(&number) { Ok(Self(number as u8)) } else { Err(Invalid::Tries) }
    }
}

impl FromStr for Tries {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        text.parse::<usize>().map_err(|_| Invalid::Tries)?.try_into()
    }
}

impl fmt::Display for Tries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
