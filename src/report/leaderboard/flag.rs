//! Why a moderator should look at a result.

use std::fmt;
use std::sync::Arc;

use chrono::NaiveDate;

use crate::report::Puzzle;
use crate::rules::Version;
use crate::share::shown_name;

/// A result that deserves a second look.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Flag {
    /// The result's place in [`Ranking::counted`](super::Ranking::counted).
    pub(crate) index: usize,
    pub(crate) file: Arc<str>,
    pub(crate) line: u64,
    pub(crate) puzzle: Puzzle,
    pub(crate) concern: Concern,
}

/// It displays as a sentence.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Concern {
    /// The player's first result for the puzzle, which is the one that counts, is at this place.
    SecondResult {
        file: Arc<str>,
        line: u64,
    },
    PostedEarly(NaiveDate),
    /// The version that was in force on the puzzle's day.
    WrongEdition(Version),
}

impl Concern {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::SecondResult { .. } => "second-result",
            Self::PostedEarly(_) => "posted-early",
            Self::WrongEdition(_) => "wrong-edition",
        }
    }
}

impl fmt::Display for Concern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SecondResult { file, line } => {
                let file = shown_name(file);
                write!(
                    f,
                    "A second, different result for this puzzle; only the first, at {file}:{line}, is considered."
                )
            }
            Self::PostedEarly(day) => write!(f, "Posted before the puzzle's date, {day}, had begun."),
            Self::WrongEdition(version) => {
                write!(f, "Played on an edition that wasn't in force that day; {version} was.")
            }
        }
    }
}
