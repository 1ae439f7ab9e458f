//! Words as sets of features, which makes legal play and redundant guesses matters of set algebra.
//!
//! A word of `n` letters has `2n` features: "letter L in place i" for each tile, and "at least m
//! of letter L" for each copy. A row of clues says exactly which of the guess's features the answer
//! shares. Hard mode demands the shared ones of later guesses; strict mode also bans the others.

use crate::rules::{MAX_LENGTH, Mode, Word};
use crate::words::Lexicon;

pub(super) type Feature = u16;

const PER_LETTER: usize = 2 * MAX_LENGTH;

/// The features of each accepted word.
#[derive(Debug)]
pub(super) struct Features {
    flat: Vec<Feature>,
    per_word: usize,
    /// Every feature is below this.
    pub(super) count: usize,
}

impl Features {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        let (words, length) = (lexicon.guesses(), lexicon.length());
        let mut flat = Vec::with_capacity(words.len() * 2 * length);
        for letters in words.iter().map(Word::letters) {
            for (place, &letter) in letters.iter().enumerate() {
                let copy = letters[..place].iter().filter(|&&other| other == letter).count();
                let base = usize::from(letter) * PER_LETTER;
                flat.extend([base + place, base + MAX_LENGTH + copy].map(|f| f as Feature));
            }
        }
        Self { flat, per_word: 2 * length, count: lexicon.alphabet().tiles().len() * PER_LETTER }
    }

    pub(super) fn of(&self, word: u32) -> &[Feature] {
        &self.flat[word as usize * self.per_word..][..self.per_word]
    }
}

/// What the clues so far ask of later guesses: features, each demanded (`true`) or banned.
#[derive(Clone, Debug, Default)]
pub(super) struct Demands(Vec<(Feature, bool)>);

impl Demands {
    /// The demands in hard or strict mode, once `guess` has been scored against `answer`.
    pub(super) fn after(&self, mode: Mode, guess: &[Feature], answer: &[Feature]) -> Self {
        let mut demands = Vec::with_capacity(self.0.len() + guess.len());
        demands.extend_from_slice(&self.0);
        for &feature in guess {
            let shared = answer.contains(&feature);
            if (shared || mode == Mode::Strict) && !self.0.contains(&(feature, shared)) {
                demands.push((feature, shared));
            }
        }
        Self(demands)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Feature, bool)> {
        self.0.iter().copied()
    }
}

/// For each feature, a bit for each word that has it. Words are numbered as they are added.
#[derive(Debug)]
pub(super) struct Holders {
    bits: Vec<Vec<u32>>,
    capacity: usize,
    words: usize,
}

impl Holders {
    pub(super) fn new(features: &Features, capacity: usize) -> Self {
        Self { bits: vec![Vec::new(); features.count], capacity, words: 0 }
    }

    pub(super) fn push(&mut self, features: &[Feature]) {
        for &feature in features {
            let bits = &mut self.bits[usize::from(feature)];
            bits.resize(self.capacity.div_ceil(32), 0);
            bits[self.words / 32] |= 1 << (self.words % 32);
        }
        self.words += 1;
    }

    /// Sets a bit in `words` for each word that meets all of `demands`; spare bits mean nothing.
    pub(super) fn meeting(&self, demands: impl Iterator<Item = (Feature, bool)>, words: &mut Vec<u32>) {
        words.clear();
        words.resize(self.words.div_ceil(32), u32::MAX);
        for (feature, demanded) in demands {
            let holders = &self.bits[usize::from(feature)];
            if holders.is_empty() && demanded {
                words.fill(0);
            }
            let flip = if demanded { 0 } else { u32::MAX };
            for (word, held) in words.iter_mut().zip(holders) {
                *word &= held ^ flip;
            }
        }
    }
}
