//! Clues, and the one rule that gives them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Invalid, MAX_ALPHABET, Word, check_length};

/// What one tile says about its letter. Clues order from least to most informative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clue {
    /// The answer has no copy of the letter left to match.
    Absent = 0,
    /// The answer has an unmatched copy of the letter in another place.
    Elsewhere = 1,
    /// The answer has the letter in this place.
    Exact = 2,
}

impl Clue {
    const ALL: [Self; 3] = [Self::Absent, Self::Elsewhere, Self::Exact];
}

/// The clues of one row. As text it is a digit per tile: 2 exact, 1 elsewhere, 0 absent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    code: u16,
    length: u8,
}

impl Pattern {
    /// The pattern of these clues, from left to right.
    pub fn new(clues: &[Clue]) -> Result<Self, Invalid> {
        let length = check_length(clues.len())?;
        let code = clues.iter().fold(0, |code, &clue| code * 3 + clue as u16);
        Ok(Self::from_code(code, length))
    }

    /// The number of patterns that a row of `length` tiles has.
    pub(crate) const fn count(length: usize) -> usize {
        3_usize.pow(length as u32)
    }

    /// The row that ends a game.
    pub(crate) const fn solved(length: usize) -> Self {
        Self::from_code(Self::count(length) as u16 - 1, length)
    }

    /// The inverse of [`Self::code`].
    pub(crate) const fn from_code(code: u16, length: usize) -> Self {
        debug_assert!((code as usize) < Self::count(length));
        Self { code, length: length as u8 }
    }

    /// The digits as a number in base 3, first tile highest. It fits a byte up to five letters.
    #[inline]
    pub(crate) fn code(self) -> u16 {
        self.code
    }

    /// The number of tiles.
    #[inline]
    pub fn length(self) -> usize {
        usize::from(self.length)
    }

    /// Whether every tile is exact.
    #[inline]
    pub fn is_solved(self) -> bool {
        self == Self::solved(self.length())
    }

    /// The clues, from left to right.
    #[inline]
    pub fn clues(self) -> impl ExactSizeIterator<Item = Clue> + DoubleEndedIterator + Clone {
        let mut clues = [Clue::Absent; super::MAX_LENGTH];
        let mut code = usize::from(self.code);
        for clue in clues[..self.length()].iter_mut().rev() {
            *clue = Clue::ALL[code % 3];
            code /= 3;
        }
        clues.into_iter().take(self.length())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clues().try_for_each(|clue| f.write_char(char::from(b'0' + clue as u8)))
    }
}

impl FromStr for Pattern {
    type Err = Invalid;

    fn from_str(digits: &str) -> Result<Self, Invalid> {
        let clue = |digit: char| digit.to_digit(3).map(|n| Clue::ALL[n as usize]).ok_or(Invalid::Clue(digit));
        Self::new(&digits.chars().map(clue).collect::<Result<Vec<_>, _>>()?)
    }
}

/// The clues that `guess` gets against `answer`.
///
/// Exact tiles are settled first. Then, from left to right, a tile is elsewhere while the answer
/// has an unmatched copy of its letter.
///
/// # Panics
///
/// If the words differ in length.
#[inline]
pub fn score(guess: Word, answer: Word) -> Pattern {
    assert_eq!(guess.length(), answer.length(), "a guess is as long as its answer");
    let tiles = || guess.letters().iter().zip(answer.letters());
    let slot = |letter: &u8| usize::from(*letter) % MAX_ALPHABET;

    // Sums instead of branches: clues are unpredictable, and this runs over whole word lists.
    let mut unmatched = [0_u8; MAX_ALPHABET];
    for (guessed, hidden) in tiles() {
        unmatched[slot(hidden)] += u8::from(guessed != hidden);
    }
    let mut code = 0;
    for (guessed, hidden) in tiles() {
        let exact = guessed == hidden;
        let elsewhere = !exact & (unmatched[slot(guessed)] > 0);
        unmatched[slot(guessed)] -= u8::from(elsewhere);
        code = code * 3 + 2 * u16::from(exact) + u16::from(elsewhere);
    }
    Pattern::from_code(code, guess.length())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::word;

    #[test]
    fn each_letter_of_the_answer_is_matched_once() {
        for (guess, answer, clues) in [
            ("alley", "apple", "21010"),
            ("puppy", "apple", "10200"),
            ("ample", "apple", "20222"),
            ("hello", "apple", "01020"),
            ("eerie", "crane", "00102"),
            ("lolly", "level", "20100"),
            ("eel", "lee", "121"),
            ("aaaaabbbbb", "bbbbbaaaac", "1111011111"),
        ] {
            assert_eq!(score(word(guess), word(answer)).to_string(), clues, "{guess} against {answer}");
        }
    }

    #[test]
    fn only_all_exact_is_solved() {
        let solved = |digits: &str| digits.parse::<Pattern>().unwrap().is_solved();
        assert!(solved("222") && solved("2222222222"));
        assert!(!solved("0222") && !solved("2221"));
    }

    #[test]
    fn bad_digits_are_refused() {
        assert_eq!("0130".parse::<Pattern>(), Err(Invalid::Clue('3')));
        assert_eq!("22".parse::<Pattern>(), Err(Invalid::Length(2)));
        assert_eq!("22222222222".parse::<Pattern>(), Err(Invalid::Length(11)));
    }
}
