//! An account of the entries that a list had and a game won't.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use super::Entry;
use crate::text::{count, printable, shorten};

/// Up to this many entries are all named, since their author will want to mend each one.
const FEW: usize = 8;
const EXAMPLES_OF_MANY: usize = 3;
const EXAMPLE_CHARS: usize = 30;

/// Why an entry gives no word. It displays as what follows "an entry".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Heading,
    NoWord,
    Phrase,
    Unreadable,
    NotLetters,
    Apostrophe,
    ForeignLetter,
    Name,
    NotSuggested,
    Excluded,
    Unplayable,
    Length,
    NotOffered,
    Repeat,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Heading => "taken for a header, title or total",
            Self::NoWord => "with nothing in the word column",
            Self::Phrase => "of more than one word",
            Self::NotLetters => "with digits, punctuation or symbols",
            Self::Unreadable => "with flags or bytes that can't be read",
            Self::Apostrophe => "with an apostrophe, which is not in the alphabet",
            Self::NotSuggested => "that the dictionary never suggests, kept only as guesses",
            Self::Excluded => "that `[words]` excludes",
            Self::ForeignLetter => "with a letter outside the alphabet",
            Self::Name => "taken for a name or abbreviation",
            Self::Unplayable => "of under 3 or over 10 letters",
            Self::Length => "of another length",
            Self::NotOffered => "of a length that `lengths` in guesswork.toml lacks",
            Self::Repeat => "already listed",
        })
    }
}

/// Dropped entries, counted by reason. It displays as the file's name, then a line for each reason.
#[derive(Debug, Clone)]
pub(crate) struct Dropped {
    pub(super) file: PathBuf,
    tallies: BTreeMap<Reason, Tally>,
}

#[derive(Debug, Clone, Default)]
struct Tally {
    count: usize,
    examples: Vec<String>,
}

impl Dropped {
    pub(super) fn new(file: &Path) -> Self {
        Self { file: file.to_owned(), tallies: BTreeMap::new() }
    }

    pub(super) fn add(&mut self, reason: Reason, &Entry { line, written, .. }: &Entry<'_>) {
        let tally = self.tallies.entry(reason).or_default();
        tally.count += 1;
        if tally.examples.len() < FEW {
            tally.examples.push(format!("\"{}\" (line {line})", printable(&shorten(written, EXAMPLE_CHARS))));
        }
    }

    pub(crate) fn count(&self, reason: Reason) -> usize {
        self.tallies.get(&reason).map_or(0, |tally| tally.count)
    }

    /// For a reader to whom those entries are no loss.
    pub(crate) fn without(mut self, reason: Reason) -> Self {
        self.tallies.remove(&reason);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.tallies.is_empty()
    }

    /// A line for each reason, each starting with a line break.
    pub(super) fn reasons(&self) -> String {
        let line = |(reason, Tally { count, examples }): (&Reason, &Tally)| {
            let (examples, more) =
                if *count > FEW { (&examples[..EXAMPLES_OF_MANY], ", …") } else { (&examples[..], "") };
            format!("\n  {count} {reason}: {}{more}", examples.join(", "))
        };
        self.tallies.iter().map(line).collect()
    }
}

impl fmt::Display for Dropped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: usize = self.tallies.values().map(|tally| tally.count).sum();
        let entries = count(total, "entry");
        write!(f, "{}: dropped {entries}{}", printable(&self.file.to_string_lossy()), self.reasons())
    }
}
