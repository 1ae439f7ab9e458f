//! Words, clues, modes and seeds. Nothing here touches a file, the clock or a terminal.
//!
//! ```
//! use guesswork::rules::{Alphabet, Mode, Row};
//!
//! let alphabet = Alphabet::english();
//! let [apple, alley, ample, hello] = ["apple", "alley", "ample", "hello"].map(|w| alphabet.word(w).unwrap());
//!
//! let row = Row::play(alley, apple);
//! assert_eq!(row.pattern.to_string(), "21010");
//! assert!(Mode::Strict.allows(&[row], ample));
//! assert!(!Mode::Strict.allows(&[row], hello));
//! ```

mod alphabet;
mod hangul;
mod mode;
mod pattern;
mod seed;
mod spelling;
mod tries;
mod version;
mod word;

use std::fmt;

pub use alphabet::Alphabet;
pub use mode::{Mode, Row};
pub use pattern::{Clue, Pattern, score};
pub use seed::Seed;
pub(crate) use spelling::Spelling;
pub use tries::Tries;
pub use version::{EditionId, Version};
pub use word::Word;

/// The shortest word that a game can use.
pub const MIN_LENGTH: usize = 3;
/// The longest word that a game can use.
pub const MAX_LENGTH: usize = 10;
/// The length of the classic game, and the one that a site offers first if it can.
pub(crate) const USUAL_LENGTH: usize = 5;
/// The most letters that an alphabet can have.
pub const MAX_ALPHABET: usize = 128;
/// The most letters under rules `r1`, and in [`Alphabet::new`].
pub const MAX_LETTERS: usize = 64;
/// The guesses that a player gets under rules `r1`. Other games have their own [`Tries`].
pub const MAX_GUESSES: usize = 6;

/// Why a piece of text is not the alphabet, word, pattern, mode, seed or version it should be.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Invalid {
    /// An alphabet has this many letters.
    AlphabetSize(usize),
    /// A word or pattern has this many letters.
    Length(usize),
    /// A word has a letter that its alphabet lacks.
    Letter(char),
    /// A pattern has something other than 0, 1 or 2.
    Clue(char),
    /// No mode has that name.
    Mode,
    /// A seed has this many characters.
    SeedLength(usize),
    /// A seed has a control character or a line break.
    SeedCharacter(char),
    /// An edition's id is not 8 hex digits.
    EditionId,
    /// A version names other rules than this release's.
    Version,
    /// An alphabet has this many letters, which is over [`MAX_ALPHABET`].
    TooManyLetters(usize),
    /// A letter is empty, or has a space or a control character.
    BlankLetter,
    /// No game has that many tries.
    Tries,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AlphabetSize(size) => write!(f, "an alphabet has 1 to {MAX_LETTERS} letters, not {size}"),
            Self::Length(length) => {
                write!(f, "a word has {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}")
            }
            Self::Letter(letter) => write!(f, "{letter:?} is not in the alphabet"),
            Self::Clue(digit) => {
                write!(f, "{digit:?} is not a clue; use 2 for exact, 1 for elsewhere and 0 for none")
            }
            Self::Mode => f.write_str("the modes are standard, strict, classic and hard"),
            Self::SeedLength(length) => {
                write!(f, "a seed has 1 to {} characters, not {length}", Seed::MAX_CHARS)
            }
            Self::SeedCharacter(c) => {
                write!(f, "a seed can't hold the control character or line break {c:?}")
            }
            Self::EditionId => f.write_str("an edition's id is 8 hex digits"),
            Self::Version => f.write_str("a version is `r1-` or `r2-` and an edition's id"),
            Self::TooManyLetters(size) => {
                write!(f, "an alphabet has at most {MAX_ALPHABET} letters, not {size}")
            }
            Self::BlankLetter => f.write_str("a letter is one or more characters, with no space in it"),
            Self::Tries => write!(f, "a game has {} to {} tries", Tries::MIN, Tries::MAX),
        }
    }
}

impl std::error::Error for Invalid {}

impl From<Invalid> for crate::Error {
    fn from(invalid: Invalid) -> Self {
        Self::from_source(invalid)
    }
}

/// Checks that a word or pattern may be this long.
pub(crate) fn check_length(length: usize) -> Result<usize, Invalid> {
    if (MIN_LENGTH..=MAX_LENGTH).contains(&length) { Ok(length) } else { Err(Invalid::Length(length)) }
}

/// An English word, for tests.
#[cfg(test)]
pub(crate) fn word(text: &str) -> Word {
    Alphabet::english().word(text).unwrap()
}
