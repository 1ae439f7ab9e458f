//! Word lists, pins and calendars as people save them.
//!
//! Reading has two steps, because a new site's alphabet may come from its lists: [`List`] finds the
//! entries in a file, and [`List::words`] keeps those that a game can use.

mod calendar;
mod dropped;
mod hunspell;
mod pins;
mod plain;
mod table;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::calendar::parse_calendar;
pub(crate) use self::dropped::Dropped;
use self::dropped::Reason;
pub(crate) use self::pins::{Pin, Pins};
use crate::error::{InFile, Remedy};
use crate::rules::{Spelling, check_length};
use crate::table::DELIMITERS;
use crate::text::lower_case;
use crate::{Error, ErrorKind, Result, text};

const MAX_MEGABYTES: usize = 64;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;

/// The entries of one file, as they were written.
#[derive(Debug, Default)]
pub(crate) struct List {
    file: PathBuf,
    entries: Vec<(usize, String)>,
    dropped: Dropped,
}

/// The usable words of a list, in its order and without repeats, and what became of the rest.
#[derive(Debug)]
pub(crate) struct Words {
    pub(crate) words: Vec<String>,
    pub(crate) dropped: Dropped,
}

/// A list's bytes, and those of its [`affix_file`] if it has one.
pub(crate) struct Saved {
    pub(crate) bytes: Vec<u8>,
    pub(crate) affixes: Option<Vec<u8>>,
}

impl Saved {
    pub(crate) fn read(file: &Path) -> Result<Self> {
        let affixes = match affix_file(file).map(|path| (read_bounded(&path), path)) {
            Some((Err(error), _)) if error.kind() == io::ErrorKind::NotFound => None,
            Some((read, path)) => Some(read.in_file(path)?),
            None => None,
        };
        Ok(Self { bytes: read_bounded(file).in_file(file)?, affixes })
    }
}

impl List {
    /// Reads a file, and the affix file beside it if it is a Hunspell dictionary.
    pub(crate) fn open(file: &Path) -> Result<Self> {
        let Saved { bytes, affixes } = Saved::read(file)?;
        Self::parse(file, &bytes, affixes.as_deref())
    }

    /// `affixes` is the content of [`affix_file`], if that exists.
    pub(crate) fn parse(file: &Path, bytes: &[u8], affixes: Option<&[u8]>) -> Result<Self> {
        let mut list = Self { file: file.to_owned(), ..Self::default() };
        list.read(bytes, affixes).in_file(file)?;
        Ok(list)
    }

    /// The words of any playable length in any letters, in lower-case NFC.
    pub(crate) fn any_words(&self) -> Words {
        self.keep(lower_case, char::is_alphabetic, |_| None)
    }

    /// The words of one length in any letters, in lower-case NFC.
    pub(crate) fn words_of_length(&self, wanted: usize) -> Words {
        self.keep(lower_case, char::is_alphabetic, |length| (length != wanted).then_some(Reason::Length))
    }

    /// The length that most of the words have.
    pub(crate) fn main_length(&self) -> Result<usize> {
        let words = self.any_words().require_any()?.words;
        let mut lengths: Vec<_> = words.iter().map(|word| word.chars().count()).collect();
        lengths.sort_unstable();
        let mixed = || {
            let error = Error::new("the words have several lengths").of_kind(ErrorKind::Ambiguous);
            error.with_remedy(Remedy::PickLength).in_file(&self.file)
        };
        let mut runs = lengths.chunk_by(usize::eq);
        runs.find(|run| 2 * run.len() > words.len()).map(|run| run[0]).ok_or_else(mixed)
    }

    /// The words of these lengths that are in the alphabet once they are folded.
    pub(crate) fn words(&self, spelling: &Spelling, lengths: &[usize]) -> Words {
        self.keep(
            |entry| spelling.normalise(entry),
            |letter| spelling.alphabet.index(letter).is_some(),
            |length| (!lengths.contains(&length)).then_some(Reason::NotOffered),
        )
    }

    fn keep(
        &self,
        normalise: impl Fn(&str) -> String,
        is_letter: impl Fn(char) -> bool,
        length_fault: impl Fn(usize) -> Option<Reason>,
    ) -> Words {
        let mut dropped = Dropped { file: self.file.clone(), ..self.dropped.clone() };
        let mut seen = FxHashSet::default();
        let mut words = Vec::new();
        for (line, entry) in &self.entries {
            let word = normalise(entry);
            let length = word.chars().count();
            let fault = match word.chars().find(|&c| !is_letter(c)) {
                Some(_) if word.contains(char::is_whitespace) => Some(Reason::Phrase),
                Some(stray) if stray.is_alphabetic() => Some(Reason::ForeignLetter),
                Some(_) => Some(Reason::NotLetters),
                None if check_length(length).is_err() => Some(Reason::Unplayable),
                None => {
                    length_fault(length).or_else(|| (!seen.insert(word.clone())).then_some(Reason::Repeat))
                }
            };
            match fault {
                Some(reason) => dropped.add(reason, *line, entry),
                None => words.push(word),
            }
        }
        Words { words, dropped }
    }

    fn read(&mut self, bytes: &[u8], affixes: Option<&[u8]>) -> Result<()> {
        if bytes.len().max(affixes.map_or(0, <[u8]>::len)) > MAX_BYTES {
            return Err(Error::new(format!("a word list can be at most {MAX_MEGABYTES} MB"))
                .of_kind(ErrorKind::TooLarge));
        }
        if let Some(affixes) = affixes {
            return hunspell::read(bytes, affixes, self);
        }
        let text = decode(bytes)?;
        if hunspell::is_dictionary(&text) || has_extension(&self.file, "aff") {
            return Err(Error::new(
                "a Hunspell dictionary is two files side by side, NAME.dic and NAME.aff; name the .dic file",
            ));
        }
        if let Ok(entries) = serde_json::from_str::<Vec<String>>(&text) {
            // An array is often one line, so the place is the entry's number.
            entries.iter().zip(1..).for_each(|(entry, number)| self.push(number, entry));
            return Ok(());
        }
        let text = without_comment_lines(&text);
        match table::find(&text) {
            Some(table) => table::read(table, &text, self)?,
            None => plain::read(&text, self),
        }
        Ok(())
    }

    fn push(&mut self, line: usize, entry: &str) {
        let entry = clean(entry);
        if !entry.is_empty() {
            self.entries.push((line, entry));
        }
    }
}

impl Words {
    /// Refuses a list that gave nothing, since it can't have been read as its author meant.
    pub(crate) fn require_any(self) -> Result<Self> {
        if !self.words.is_empty() {
            return Ok(self);
        }
        let cause = format!("the list has no usable words{}", self.dropped.reasons());
        Err(Error::new(cause).in_file(&self.dropped.file))
    }
}

/// Where the affix file would be, if `file` is named like a Hunspell dictionary.
pub(crate) fn affix_file(file: &Path) -> Option<PathBuf> {
    has_extension(file, "dic").then(|| file.with_extension("aff"))
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Reads just enough to tell that a file is over the limit.
fn read_bounded(file: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes a list, refusing a document.
fn decode(bytes: &[u8]) -> Result<String> {
    let documents: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];
    if documents.iter().any(|mark| bytes.starts_with(mark)) {
        return Err(Error::new("this is a spreadsheet, document or archive; save it as CSV or plain text"));
    }
    text::decode(bytes)
}

/// Empties the comment lines, which keeps the others' numbers.
fn without_comment_lines(text: &str) -> String {
    // A row of a table may start with the header `#`, a number like `#1`, or an error like `#N/A`.
    let is_cell = |rest: &str| {
        let cell = rest.split_once(DELIMITERS.map(char::from)).map(|(cell, _)| cell);
        cell.is_some_and(|cell| !cell.contains(|c: char| c.is_whitespace() || c.is_lowercase()))
    };
    let is_comment = |line: &str| match line.trim_start().strip_prefix('#') {
        Some(rest) => !is_cell(rest),
        None => line.trim_start().starts_with("//"),
    };
    text.lines().flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]).collect()
}

/// The text before a `#` that follows a space.
fn without_trailing_comment(text: &str) -> &str {
    let mut starts = text.match_indices('#').map(|(at, _)| &text[..at]);
    starts.find(|before| before.ends_with(char::is_whitespace)).unwrap_or(text)
}

/// An entry without the quotes, separators and invisible characters that copying leaves on it.
fn clean(entry: &str) -> String {
    let is_invisible =
        |c| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}');
    let visible = without_trailing_comment(entry).replace(is_invisible, "");
    let bare = visible.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\x1a'));
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»')];
    let unquoted = quotes.iter().find_map(|&(open, close)| bare.strip_prefix(open)?.strip_suffix(close));
    unquoted.unwrap_or(bare).trim().to_owned()
}

/// Whether `text` is two or more letters and nothing else.
fn is_word(text: &str) -> bool {
    text.nfc().all(char::is_alphabetic) && text.nfc().nth(1).is_some()
}
