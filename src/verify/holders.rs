//! Which candidates of a pool have each surplus letter, so that one operation tests 64 of them.

use crate::bits::{LetterSet, bits};
use crate::rules::MAX_LENGTH;

/// A word's surplus letters as a list, which is quicker to go through than a set.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LetterList {
    letters: [u8; MAX_LENGTH],
    len: u8,
}

impl LetterList {
    pub(super) fn new(set: LetterSet) -> Self {
        let mut list = Self::default();
        for letter in set.iter() {
            list.letters[usize::from(list.len)] = letter as u8;
            list.len += 1;
        }
        list
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.letters[..self.len()].iter().map(|&letter| usize::from(letter) % LetterSet::CAPACITY)
    }
}

/// Candidates are known by their positions in the pool, and can be struck out.
pub(super) struct Holders {
    /// The letters that any candidate had at the start.
    letters: LetterSet,
    /// For each 64 candidates.
    blocks: Vec<Block>,
}

#[derive(Clone)]
struct Block {
    left: u64,
    by_letter: [u64; LetterSet::CAPACITY],
}

impl Holders {
    /// `words` are the candidates' surplus letters, and `letters` are all of those.
    pub(super) fn new<'a>(words: impl ExactSizeIterator<Item = &'a LetterList>, letters: LetterSet) -> Self {
        let empty = Block { left: 0, by_letter: [0; LetterSet::CAPACITY] };
        let mut blocks = vec![empty; words.len().div_ceil(64)];
        for (position, word) in words.enumerate() {
            let (block, bit) = (&mut blocks[position / 64], 1 << (position % 64));
            block.left |= bit;
            word.iter().for_each(|letter| block.by_letter[letter] |= bit);
        }
        Self { letters, blocks }
    }

    pub(super) fn strike(&mut self, position: usize) {
        self.blocks[position / 64].left &= !(1 << (position % 64));
    }

    /// Calls `visit` with each candidate that has none of `letters`.
    #[inline]
    pub(super) fn each_without(&self, letters: &LetterList, mut visit: impl FnMut(usize)) {
        for (number, block) in self.blocks.iter().enumerate() {
            let free = letters.iter().fold(block.left, |free, letter| free & !block.by_letter[letter]);
            bits(free).for_each(|bit| visit(64 * number + bit));
        }
    }

    /// The candidates that have any of the `count` rarest letters, those of the rarest first.
    /// `None` if there are fewer letters.
    pub(super) fn of_rarest(&self, count: usize) -> Option<Vec<usize>> {
        let holders =
            |letter: usize| self.blocks.iter().map(|block| block.by_letter[letter].count_ones()).sum::<u32>();
        // Compared as one number each, the count above the letter.
        let mut letters = Vec::with_capacity(self.letters.len());
        letters.extend(self.letters.iter().map(|letter| u64::from(holders(letter)) << 8 | letter as u64));
        let (mut found, mut taken) = (Vec::with_capacity(64), vec![0; self.blocks.len()]);
        let mut floor = 0;
        for _ in 0..count {
            let rarest = letters.iter().copied().filter(|&letter| letter >= floor).min()?;
            floor = rarest + 1;
            for (number, (block, taken)) in self.blocks.iter().zip(&mut taken).enumerate() {
                let holding = block.by_letter[usize::from(rarest as u8)];
                found.extend(bits(holding & !*taken).map(|bit| 64 * number + bit));
                *taken |= holding;
            }
        }
        Some(found)
    }
}
