//! A word as the core sees it.

use super::MAX_LENGTH;
use crate::bits::LetterSet;

/// Three to ten letters, as indices into the [`Alphabet`](super::Alphabet) that made the word.
///
/// A word means nothing under another alphabet, and each [`Lexicon`](crate::words::Lexicon) has its own:
/// make the words for a lexicon with its [`word`](crate::words::Lexicon::word).
///
/// Words of one length and alphabet sort letter by letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word {
    indices: [u8; MAX_LENGTH],
    length: u8,
}

impl Word {
    /// Indices past `length` are zero, which keeps the derived comparisons right.
    pub(super) fn new(indices: [u8; MAX_LENGTH], length: usize) -> Self {
        Self { indices, length: length as u8 }
    }

    /// Each letter's index in the alphabet, below 128.
    #[inline]
    pub fn letters(&self) -> &[u8] {
        &self.indices[..self.length()]
    }

    /// The number of letters.
    #[inline]
    pub fn length(&self) -> usize {
        usize::from(self.length).min(MAX_LENGTH)
    }

    /// The letters that occur.
    #[inline]
    pub(crate) fn letter_set(&self) -> LetterSet {
        self.letters().iter().copied().collect()
    }

    /// How often `letter` occurs.
    #[inline]
    pub(crate) fn count(&self, letter: u8) -> usize {
        self.letters().iter().filter(|&&other| other == letter).count()
    }
}
