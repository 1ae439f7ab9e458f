//! What a list is read for, which decides what counts as a word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Reason;
use super::entry::{clean, unquoted};
use crate::rules::{MAX_LENGTH, Spelling, check_length};
use crate::text::{is_invisible, lower_case};

const APOSTROPHES: [char; 4] = ['\'', '’', '‘', 'ʼ'];
/// These only choose between the shapes of their neighbours, in Persian and in the scripts of India.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The words that a reader wants. The default takes those of any playable length, in any letters.
#[derive(Debug, Default, Clone, Copy)]
pub(crate) struct Filter<'a> {
    /// Without it, words are only put in lower-case NFC.
    pub(crate) spelling: Option<&'a Spelling>,
    /// In tiles. With none, all will do.
    pub(crate) lengths: &'a [usize],
    /// A BCP 47 tag, if it is known.
    pub(crate) language: &'a str,
    /// The columns or arrays that the publisher has named.
    pub(crate) columns: &'a [String],
    /// Those that were named for another list, and count only if this one leaves a choice.
    pub(crate) spare_columns: &'a [String],
    /// Whether the words will be answers, which not every accepted word may be.
    pub(crate) is_for_answers: bool,
}

impl<'a> Filter<'a> {
    pub(crate) fn for_answers(self, columns: &'a [String]) -> Self {
        Self { columns, is_for_answers: true, ..self }
    }

    pub(crate) fn for_guesses(self, columns: &'a [String], spare_columns: &'a [String]) -> Self {
        Self { columns, spare_columns, ..self }
    }

    /// A clean entry without its single quotes, unless those are letters.
    pub(super) fn unquoted<'t>(&self, entry: &'t str) -> &'t str {
        let inner = unquoted(entry, &[('\'', '\''), ('‘', '’')]);
        if inner.len() < entry.len() && APOSTROPHES.iter().any(|&c| self.declares(c)) { entry } else { inner }
    }

    /// The word that an entry gives.
    pub(super) fn word(&self, entry: &str) -> Result<String, Reason> {
        let mut word = self.spelling.map_or_else(|| lower_case(entry), |spelling| spelling.normalise(entry));
        if !word.is_ascii() {
            word.retain(|c| !JOINERS.contains(&c));
        }
        let length = match self.spelling {
            Some(Spelling { alphabet, .. }) => {
                alphabet.split(&word).try_fold(0, |n, tile| tile.map(|_| n + 1))
            }
            None => word.chars().try_fold(0, |n, c| if is_letter(c) { Ok(n + 1) } else { Err(c) }),
        };
        match length {
            Err(_) if word.contains(char::is_whitespace) => Err(Reason::Phrase),
            Err(stray) if APOSTROPHES.contains(&stray) => Err(Reason::Apostrophe),
            Err(stray) if stray.is_alphabetic() || is_combining_mark(stray) && !is_invisible(stray) => {
                Err(Reason::ForeignLetter)
            }
            Err(_) => Err(Reason::NotLetters),
            Ok(length) if check_length(length).is_err() => Err(Reason::Unplayable),
            Ok(length) if self.lengths.is_empty() || self.lengths.contains(&length) => Ok(word),
            Ok(_) if self.spelling.is_some() => Err(Reason::NotOffered),
            Ok(_) => Err(Reason::Length),
        }
    }

    /// Whether `text` looks like one word, in any letters. This is what shows a file's layout.
    pub(super) fn is_word(&self, text: &str) -> bool {
        let text = clean(text);
        let is_inner = |c| is_combining_mark(c) || APOSTROPHES.contains(&c) || JOINERS.contains(&c);
        text.chars().all(|c| c.is_alphabetic() || is_inner(c) || self.declares(c))
            && text.contains(char::is_alphabetic)
            && text.nfc().nth(1).is_some()
    }

    /// How many tiles a word fills, whatever its letters.
    pub(super) fn size(&self, word: &str) -> usize {
        let word = clean(word);
        let word = self.unquoted(&word);
        self.spelling.map_or_else(|| word.nfc().count(), |own| own.alphabet.count_tiles(&own.normalise(word)))
    }

    /// The most tiles that a wanted word has.
    pub(super) fn longest(&self) -> usize {
        self.lengths.iter().copied().max().unwrap_or(MAX_LENGTH)
    }

    pub(super) fn tiles(&self) -> &[String] {
        self.spelling.map_or(&[], |spelling| spelling.alphabet.tiles())
    }

    fn declares(&self, c: char) -> bool {
        self.tiles().iter().any(|letter| letter.contains(c))
    }
}

/// A script's own marks fill a tile, as Devanagari's virama does. An accent that composes with nothing doesn't.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || (is_combining_mark(c) && c > '\u{36f}' && !is_invisible(c))
}
