//! Small sets held as the bits of a number.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// The positions of the set bits, ascending.
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}

/// A set of letters, by their indices in an alphabet of up to 128.
///
/// Two halves instead of a `u128`, whose shifts take several instructions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct LetterSet([u64; 2]);

impl LetterSet {
    pub(crate) const CAPACITY: usize = 128;

    #[inline]
    pub(crate) fn of(letter: u8) -> Self {
        // A load is quicker than a shift into either half.
        static SINGLES: [LetterSet; LetterSet::CAPACITY] = {
            let (mut sets, mut letter) = ([LetterSet([0; 2]); LetterSet::CAPACITY], 0);
            while letter < sets.len() {
                sets[letter].0[letter / 64] = 1 << (letter % 64);
                letter += 1;
            }
            sets
        };
        SINGLES[usize::from(letter) % SINGLES.len()]
    }

    /// Adds `letter` if `condition` holds, without a branch.
    #[inline]
    pub(crate) fn insert_if(&mut self, condition: bool, letter: u8) {
        *self |= Self::of(letter) & Self([u64::from(condition).wrapping_neg(); 2]);
    }

    #[inline]
    pub(crate) fn contains(&self, letter: u8) -> bool {
        self.0[usize::from(letter / 64) % 2] >> (letter % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.folded() == 0
    }

    #[inline]
    pub(crate) fn is_disjoint(self, other: Self) -> bool {
        (self & other).is_empty()
    }

    #[inline]
    pub(crate) fn is_subset(self, other: Self) -> bool {
        self.is_disjoint(!other)
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    /// A bit for each letter, which letters 64 apart share.
    #[inline]
    pub(crate) fn folded(self) -> u64 {
        self.0[0] | self.0[1]
    }

    /// The letters, ascending.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        let ([mut half, mut later], mut first) = (self.0, 0);
        std::iter::from_fn(move || {
            if half == 0 {
                (half, first) = (std::mem::take(&mut later), 64);
            }
            let letter = (half != 0).then(|| first + half.trailing_zeros() as usize);
            half &= half.wrapping_sub(1);
            letter
        })
    }
}

impl FromIterator<u8> for LetterSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), |set, letter| set | Self::of(letter))
    }
}

impl BitAnd for LetterSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for LetterSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for LetterSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for LetterSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_64_apart_are_different_letters() {
        let set = LetterSet::from_iter([127, 0, 65, 63]);
        assert_eq!(Vec::from_iter(set.iter()), [0, 63, 65, 127]);
        assert_eq!(Vec::from_iter((0..128).filter(|&letter| set.contains(letter))), [0, 63, 65, 127]);
        assert!(set.len() == 4 && set.is_disjoint(LetterSet::from_iter([1, 64])));
        assert!(LetterSet::of(65).is_subset(set) && !LetterSet::of(1).is_subset(set));
    }
}
