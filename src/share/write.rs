//! The text that a player shares.

use std::fmt::{self, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Score;
use crate::rules::{Clue, Mode, Pattern, Seed, Tries, Version, check_length};
use crate::words::Edition;
use crate::{Error, Result};

/// All but the unreserved characters, as in the game's own link: chat apps end a link at `)` or `*`.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// A finished game without its words. It displays as share text, with no final line break.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Share {
    title: String,
    number: Option<u32>,
    tries: Tries,
    seed: Seed,
    version: Version,
    length: usize,
    mode: Mode,
    rows: Vec<Pattern>,
    replay: bool,
    emoji: bool,
    root: Option<String>,
}

impl Share {
    /// A game of words of `length` letters. It is a win if its last row is solved.
    ///
    /// It fails unless the game could have written it: in standard or strict mode, with up to six rows
    /// of that length, and none after a solved one.
    pub fn new(seed: Seed, version: Version, length: usize, mode: Mode, rows: &[Pattern]) -> Result<Self> {
        Self::checked(seed, version, length, Tries::default(), mode, rows)
    }

    /// The same for a game on `edition`, which may allow another number of tries.
    pub fn for_edition(edition: &Edition, seed: Seed, mode: Mode, rows: &[Pattern]) -> Result<Self> {
        Self::checked(seed, edition.version(), edition.lexicon().length(), edition.tries(), mode, rows)
    }

    fn checked(
        seed: Seed,
        version: Version,
        length: usize,
        tries: Tries,
        mode: Mode,
        rows: &[Pattern],
    ) -> Result<Self> {
        check_length(length)?;
        if !matches!(mode, Mode::Standard | Mode::Strict) {
            return Err(Error::new(format!("a share is in standard or strict mode, not {mode}")));
        }
        if let Some(row) = rows.iter().find(|row| row.length() != length) {
            return Err(Error::new(format!("the row {row} doesn't have {length} tiles")));
        }
        if rows.len() > tries.get() || rows.iter().rev().skip(1).any(|row| row.is_solved()) {
            return Err(Error::new(format!("a game ends with a solved row, or after {}", tries.in_words())));
        }
        let (title, rows) = ("Guesswork".into(), rows.into());
        Ok(Self {
            title,
            number: None,
            tries,
            seed,
            version,
            length,
            mode,
            rows,
            replay: false,
            emoji: false,
            root: None,
        })
    }

    /// Names the site, instead of "Guesswork". Line breaks and other control characters become spaces.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into().replace(char::is_control, " "), ..self }
    }

    /// Puts the puzzle's number after the title. Readers go by the seed, and ignore it.
    #[must_use]
    pub fn with_number(self, number: u32) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Says whether the player had seen this puzzle before.
    #[must_use]
    pub fn with_replay(self, replay: bool) -> Self {
        Self { replay, ..self }
    }

    /// Draws the rows in 🟧 🟦 ⬛ instead of ■ ◆ ·.
    #[must_use]
    pub fn with_emoji(self, emoji: bool) -> Self {
        Self { emoji, ..self }
    }

    /// Ends with a link to this puzzle on the site at `root`, such as `https://example.org/game/`.
    #[must_use]
    pub fn with_link(self, root: impl Into<String>) -> Self {
        Self { root: Some(root.into()), ..self }
    }

    fn score(&self) -> Score {
        match self.rows.last() {
            Some(row) if row.is_solved() => Score::Solved(u8::try_from(self.rows.len()).unwrap_or(u8::MAX)),
            _ => Score::Unsolved,
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { title, seed, version, length, mode, tries, .. } = self;
        let number = self.number.map(|number| format!(" {number}")).unwrap_or_default();
        let replay = if self.replay { ", replay" } else { "" };
        writeln!(f, "{title}{number} {}/{tries} ({length} letters, {mode}{replay})", self.score())?;
        write!(f, "Seed: {seed}\nVersion: {version}")?;
        if seed.needs_checksum() {
            write!(f, " (seed {})", seed.checksum())?;
        }
        for row in &self.rows {
            f.write_char('\n')?;
            row.clues()
                .try_for_each(|clue| f.write_char(if self.emoji { square(clue) } else { symbol(clue) }))?;
        }
        if let Some(root) = &self.root {
            let seed = utf8_percent_encode(seed.as_str(), ESCAPED);
            write!(f, "\n{root}#seed={seed}&length={length}&mode={mode}&version={version}")?;
        }
        Ok(())
    }
}

pub(crate) fn symbol(clue: Clue) -> char {
    match clue {
        Clue::Exact => '■',
        Clue::Elsewhere => '◆',
        Clue::Absent => '·',
    }
}

fn square(clue: Clue) -> char {
    match clue {
        Clue::Exact => '🟧',
        Clue::Elsewhere => '🟦',
        Clue::Absent => '⬛',
    }
}
