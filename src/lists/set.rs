//! Millions of words in little more than their own bytes.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Distinct words, in the order of their arrival.
#[derive(Debug, Default)]
pub(crate) struct WordSet {
    /// One a line.
    text: String,
    starts: HashTable<u32>,
}

impl WordSet {
    /// Whether the word is new.
    pub(crate) fn insert(&mut self, word: &str) -> bool {
        if self.contains(word) {
            return false;
        }
        let Self { text, starts } = self;
        let rehash = |&start: &u32| FxBuildHasher.hash_one(word_at(text, start));
        starts.insert_unique(FxBuildHasher.hash_one(word), text.len() as u32, rehash);
        text.extend([word, "\n"]);
        true
    }

    pub(crate) fn contains(&self, word: &str) -> bool {
        self.starts.find(FxBuildHasher.hash_one(word), |&start| word_at(&self.text, start) == word).is_some()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len()
    }

    /// The words, one a line.
    pub(crate) fn into_lines(self) -> String {
        self.text
    }
}

fn word_at(text: &str, start: u32) -> &str {
    let rest = &text[start as usize..];
    &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
}
