//! One entry of a list: as a reader finds it, and as a game would play it.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;

use chrono::NaiveDate;

use super::Reason;
use crate::dates::{parse_cell_date, parse_named_date};
use crate::text::is_direction_mark;
use crate::{Error, Result};

/// What a reader finds in the place of a word.
#[derive(Default, Clone, Copy)]
pub(super) struct Found<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
    pub(super) date: Option<&'a str>,
    pub(super) definition: Option<&'a str>,
    /// What the reader has against it, whatever its letters.
    pub(super) fault: Option<Reason>,
}

/// Takes what a reader finds, in the file's order.
pub(super) type Sink<'a> = &'a mut dyn FnMut(Found<'_>) -> Result<()>;

impl<'a> Found<'a> {
    pub(super) fn new(line: usize, text: &'a str) -> Self {
        Self { line, text, ..Self::default() }
    }

    pub(super) fn dropped(self, reason: Reason) -> Self {
        Self { fault: Some(reason), ..self }
    }
}

/// An entry, with the word that it gives.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) file: &'a Path,
    pub(crate) line: usize,
    /// In its own spelling, such as CAÑÓN.
    pub(crate) written: &'a str,
    /// As it is played, or why it can't be.
    pub(crate) word: Result<&'a str, Reason>,
    /// As it is written; see [`Self::day`].
    pub(crate) date: Option<&'a str>,
    pub(crate) definition: Option<&'a str>,
}

impl Entry<'_> {
    /// The day that the list gives it.
    pub(crate) fn day(&self) -> Result<Option<NaiveDate>> {
        self.date.map(read_date).transpose().map_err(|error| self.error(error.cause()))
    }

    /// A fault of this entry, with its place.
    pub(crate) fn error(&self, cause: impl Display) -> Error {
        Error::new(cause).in_file(self.file).at_line(self.line)
    }
}

pub(super) fn read_date(text: &str) -> Result<NaiveDate> {
    // A word after the date has missed its column.
    let is_bare = !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'T' | 'Z'));
    parse_cell_date(text).filter(|_| is_bare).or_else(|| parse_named_date(text)).ok_or_else(|| {
        Error::new(format!(
            "{text:?} is not a real date written as YYYY-MM-DD; in a spreadsheet, give the column that format"
        ))
    })
}

/// Whether `text` is meant as a date, though it may be no real one, or read two ways.
pub(super) fn looks_like_date(text: &str) -> bool {
    let day = text.split(['T', ' ']).next().unwrap_or_default().trim_end_matches('.');
    let fields = || day.split(['-', '/', '.']);
    let is_number = |field: &str| (1..=4).contains(&field.len()) && field.bytes().all(|b| b.is_ascii_digit());
    (day.len() >= 6 && fields().count() == 3 && fields().all(is_number))
        || (text.contains(|c: char| c.is_ascii_digit()) && parse_named_date(text).is_some())
}

/// The text before a `#` that follows a space, unless that numbers a dated word: `2027-01-04 #12 otter`.
pub(super) fn without_trailing_comment(text: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let is_number = text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && text[..at].trim_end().ends_with(|c: char| c.is_ascii_digit() || c == '-');
        text[..at].ends_with(char::is_whitespace) && !is_number
    };
    &text[..text.match_indices('#').map(|(at, _)| at).find(starts_comment).unwrap_or(text.len())]
}

/// An entry without the quotation marks, separators and invisible characters that copying leaves on it.
/// Single quotes stay, since they may be letters.
pub(super) fn clean(entry: &str) -> Cow<'_, str> {
    fn bare(text: &str) -> &str {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\x1a'));
        unquoted(text, &[('"', '"'), ('“', '”'), ('«', '»')])
    }
    let is_invisible =
        |c| is_direction_mark(c) || matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    if entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return entry.into();
    }
    match without_trailing_comment(entry) {
        entry if entry.contains(is_invisible) => bare(&entry.replace(is_invisible, "")).to_owned().into(),
        entry => bare(entry).into(),
    }
}

pub(super) fn unquoted<'a>(text: &'a str, quotes: &[(char, char)]) -> &'a str {
    let inner = quotes.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.map_or(text, str::trim)
}
