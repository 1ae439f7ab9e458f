//! A result as it was read, before anyone judges it.

use super::Score;
use crate::rules::{Mode, Pattern, Tries};

/// What a result says about its puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Header {
    Own(OwnHeader),
    /// `Wordle 680 5/6`, with a `*` for hard mode.
    Classic {
        puzzle: u32,
        hard: bool,
    },
}

/// The three lines above one of our own grids, as posted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct OwnHeader {
    /// Missing when the brackets after the score were lost or garbled.
    pub(crate) settings: Option<Settings>,
    pub(crate) seed: String,
    /// The digits of `(seed 9f3e)`.
    pub(crate) seed_check: Option<String>,
    pub(crate) version: String,
}

/// `(5 letters, strict, replay)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) length: usize,
    pub(crate) mode: Mode,
    pub(crate) replay: bool,
}

/// Why the text of a result can't be taken at its word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// Row number `row`, from 1, has `tiles` tiles where `expected` belong.
    Width { row: usize, tiles: usize, expected: usize },
    /// It isn't clear which text is the seed or the version.
    Ambiguous,
}

/// One result in a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Found {
    /// The line of the text that the header is on, from 1.
    pub(crate) line: u64,
    /// Whether the header is in a quotation, a reaction, a retweet or a pasted message, and so probably
    /// someone else's.
    pub(crate) quoted: bool,
    /// Whether it is a classic score with no grid, among other words.
    pub(crate) remark: bool,
    /// Whether it was played in the classic game's archive.
    pub(crate) archived: bool,
    pub(crate) header: Header,
    pub(crate) score: Score,
    pub(crate) tries: Tries,
    /// The rows, up to the first of a wrong width.
    pub(crate) rows: Vec<Pattern>,
    pub(crate) flaw: Option<Flaw>,
    /// Whether what may be another speaker or game stands between the header and the rows.
    pub(crate) interrupted: bool,
}
