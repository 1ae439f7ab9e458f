//! Word lists, pins and calendars as people save them.
//!
//! A [`List`] is only a file's bytes. Each reading streams its entries through a [`Filter`], so a list costs
//! little more memory than the words that are kept.

mod calendar;
mod choice;
mod dropped;
mod entry;
mod filter;
mod hunspell;
mod pins;
mod plain;
mod run;
mod script;
mod set;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use self::calendar::{CalendarHints, FirstDay, parse_calendar};
pub(crate) use self::dropped::{Dropped, Reason};
pub(crate) use self::entry::Entry;
use self::entry::{Found, Sink, clean};
pub(crate) use self::filter::Filter;
pub(crate) use self::pins::{Pin, Pins};
pub(crate) use self::set::WordSet;
use crate::error::{InFile, Remedy};
use crate::rules::MAX_LENGTH;
use crate::table::DELIMITERS;
use crate::{Error, ErrorKind, Result, text};

const MAX_MEGABYTES: usize = 64;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;
/// How many entries from the top show how a list is written.
const SAMPLE: usize = 500;

/// One file, and its [`affix_file`] if it has one.
#[derive(Debug)]
pub(crate) struct List<'a> {
    pub(crate) file: PathBuf,
    pub(crate) bytes: Cow<'a, [u8]>,
    pub(crate) affixes: Option<Cow<'a, [u8]>>,
}

/// The usable words of a list, and what became of the rest.
#[derive(Debug)]
pub(crate) struct Words {
    /// One a line, in the list's order and without repeats.
    pub(crate) lines: String,
    pub(crate) dropped: Dropped,
}

impl List<'_> {
    pub(crate) fn open(file: &Path) -> Result<Self> {
        let affixes = match affix_file(file).map(|path| (read_bounded(&path), path)) {
            Some((Err(error), _)) if error.kind() == io::ErrorKind::NotFound => None,
            Some((read, path)) => Some(read.in_file(path)?.into()),
            None => None,
        };
        Ok(Self { file: file.to_owned(), bytes: read_bounded(file).in_file(file)?.into(), affixes })
    }

    /// Visits every entry in order, with the repeats, the headers and whatever else is dropped.
    pub(crate) fn each_entry(
        &self,
        filter: &Filter<'_>,
        visit: &mut dyn FnMut(&Entry<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut judge = |Found { line, text, date, definition, fault }: Found<'_>| {
            let text = clean(text);
            let written = filter.unquoted(&text);
            if written.is_empty() && fault.is_none() {
                return Ok(());
            }
            let word = fault.map_or_else(|| filter.word(written), Err);
            let [date, definition] =
                [date, definition].map(|text| text.map(str::trim).filter(|t| !t.is_empty()));
            let word = word.as_deref().map_err(|&reason| reason);
            visit(&Entry { file: &self.file, line, written, word, date, definition })
        };
        self.read(filter, &mut judge).in_file(&self.file)
    }

    /// The words that the filter passes.
    pub(crate) fn words(&self, filter: &Filter<'_>) -> Result<Words> {
        self.words_with(filter, &mut |_| {})
    }

    /// The same, showing `watch` each word's first entry.
    pub(crate) fn words_with(&self, filter: &Filter<'_>, watch: &mut dyn FnMut(&Entry<'_>)) -> Result<Words> {
        let (mut words, mut dropped) = (WordSet::default(), Dropped::new(&self.file));
        let is_dictionary = self.affixes.is_some();
        self.each_entry(filter, &mut |entry| {
            match entry.word.and_then(|word| words.insert(word).then_some(()).ok_or(Reason::Repeat)) {
                Ok(()) if is_dictionary && words.bytes() > MAX_BYTES => {
                    return Err(hunspell::too_many_forms());
                }
                Ok(()) => watch(entry),
                // Nobody wrote these forms, and the longest aren't even made.
                Err(Reason::Repeat | Reason::Unplayable | Reason::Length | Reason::NotOffered)
                    if is_dictionary => {}
                Err(reason) => dropped.add(reason, entry),
            }
            Ok(())
        })?;
        Ok(Words { lines: words.into_lines(), dropped })
    }

    /// The length that most of the words have.
    pub(crate) fn main_length(&self, filter: &Filter<'_>) -> Result<usize> {
        let mut counts = [0; MAX_LENGTH + 1];
        self.words(filter)?.require_any()?.lines.lines().for_each(|word| counts[filter.size(word)] += 1);
        let mixed = || {
            let error = Error::new("the words have several lengths").of_kind(ErrorKind::Ambiguous);
            error.with_remedy(Remedy::PickLength).in_file(&self.file)
        };
        counts.iter().position(|count| 2 * count > counts.iter().sum::<usize>()).ok_or_else(mixed)
    }

    fn read(&self, filter: &Filter<'_>, sink: Sink<'_>) -> Result<()> {
        if self.bytes.len().max(self.affixes.as_deref().map_or(0, <[u8]>::len)) > MAX_BYTES {
            return Err(Error::new(format!("a word list can be at most {MAX_MEGABYTES} MB"))
                .of_kind(ErrorKind::TooLarge));
        }
        if let Some(affixes) = &self.affixes {
            return hunspell::read(self, affixes, filter, sink);
        }
        let text = decode(&self.bytes)?;
        if hunspell::is_dictionary(&text) || has_extension(&self.file, "aff") {
            return Err(Error::new(
                "a Hunspell dictionary is two files side by side, NAME.dic and NAME.aff; name the .dic file",
            ));
        }
        if let Some(script) = script::Script::find(&text)? {
            return script.read(filter, sink);
        }
        let text = without_comment_lines(text);
        if let Some(separators) = run::find(&text, filter) {
            return run::read(&text, separators, sink);
        }
        match table::find(&text, filter) {
            Some(table) => table::read(table, &text, filter, sink),
            None => plain::read(&text, filter, sink),
        }
    }
}

impl Words {
    /// Refuses a list that gave nothing, since it can't have been read as its author meant.
    pub(crate) fn require_any(self) -> Result<Self> {
        if !self.lines.is_empty() {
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
fn read_bounded(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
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
fn without_comment_lines(text: String) -> String {
    // A row may start with the header `#`, a number like `#1`, or an error like `#N/A`.
    let is_cell = |rest: &str| {
        let cell = rest.split_once(DELIMITERS.map(char::from)).map(|(cell, _)| cell);
        cell.is_some_and(|cell| !cell.contains(|c: char| c.is_whitespace() || c.is_lowercase()))
    };
    let is_numbered = |rest: &str| {
        rest.split_once(' ')
            .is_some_and(|(number, word)| number.parse::<u32>().is_ok() && !word.trim().contains(' '))
    };
    let is_comment = |line: &str| match line.trim_start().strip_prefix('#') {
        Some(rest) => !is_cell(rest) && !is_numbered(rest),
        None => line.trim_start().starts_with("//"),
    };
    if memchr::memchr2(b'#', b'/', text.as_bytes()).is_none() {
        return text;
    }
    text.lines().flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]).collect()
}

/// The lines that have something on them, each with its number.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}
