//! A result with its verdict, and all that is known about where it came from.

use std::fmt;
use std::sync::Arc;

use chrono::NaiveDate;

use super::finding::Finding;
use super::{Lack, Verdict, fields};
use crate::dates::Posted;
use crate::rules::{Mode, Pattern, Tries, Word};
use crate::share::{Author, Found, Message, STREAM, Score};
use crate::text::lower_case;
use crate::words::Lexicon;

/// Which puzzle a result is for. It displays as the seed or the number.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Puzzle {
    /// Both are as posted, unless they are valid: then the seed is in its normal form.
    Own {
        seed: String,
        version: String,
    },
    Classic(u32),
}

impl Puzzle {
    pub(crate) fn version(&self) -> Option<&str> {
        match self {
            Self::Own { version, .. } => Some(version),
            Self::Classic(_) => None,
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own { seed, .. } => f.write_str(seed),
            Self::Classic(number) => number.fmt(f),
        }
    }
}

/// The game that a header says was played.
pub(super) struct Claim {
    pub(super) puzzle: Puzzle,
    pub(super) day: Option<NaiveDate>,
    pub(super) length: usize,
    pub(super) is_only_word: bool,
    pub(super) mode: Option<Mode>,
    pub(super) replay: bool,
}

/// A finding, and the words that it rests on.
pub(super) struct Ruling {
    pub(super) finding: Finding,
    pub(super) lexicon: Option<Lexicon>,
    pub(super) answer: Option<Word>,
    pub(super) witness: Vec<Word>,
    /// Whether it would speak for or against the calendar that gave the answer.
    pub(super) tests_calendar: bool,
}

impl From<Finding> for Ruling {
    fn from(finding: Finding) -> Self {
        Self { finding, lexicon: None, answer: None, witness: Vec::new(), tests_calendar: false }
    }
}

/// One posted result and the verdict on it.
#[derive(Debug, Clone)]
pub struct Judged {
    pub(crate) file: Arc<str>,
    pub(crate) line: u64,
    pub(crate) author: Option<Author>,
    pub(crate) posted: Option<Posted>,
    /// Whether it was quoted or forwarded, and so isn't the author's own.
    pub(crate) second_hand: bool,
    /// Whether it is a score that a remark only mentions.
    pub(crate) remark: bool,
    /// The record's `opener`, in lower case.
    pub(crate) opener: Option<String>,

    pub(crate) puzzle: Puzzle,
    /// The date of a daily seed, or the calendar's for a classic puzzle.
    pub(crate) day: Option<NaiveDate>,
    pub(crate) length: usize,
    /// Whether its day has one word, and that has its length.
    pub(crate) is_only_word: bool,
    mode: Option<Mode>,
    pub(crate) replay: bool,
    pub(crate) score: Score,
    tries: Tries,
    /// Each has `length` tiles. A malformed grid has only those above its fault.
    pub(crate) rows: Vec<Pattern>,

    /// The words of its game. A classic result has them even without an answer.
    pub(crate) lexicon: Option<Lexicon>,
    /// In the alphabet of `lexicon`, though not always among its words.
    pub(crate) answer: Option<Word>,
    /// A word per row, if it is achievable.
    pub(crate) witness: Vec<Word>,
    pub(super) finding: Finding,
    pub(super) tests_calendar: bool,
}

impl Judged {
    pub(super) fn new(message: &Message, found: Found, claim: Claim, ruling: Ruling) -> Self {
        let Claim { puzzle, day, length, is_only_word, mode, replay } = claim;
        let Ruling { finding, lexicon, answer, witness, tests_calendar } = ruling;
        Self {
            file: message.file.clone().unwrap_or_else(|| STREAM.into()),
            line: message.place_of(found.line),
            author: message.author.clone(),
            posted: message.posted,
            second_hand: message.forwarded || found.quoted,
            remark: found.remark,
            opener: message.overrides.opener.as_ref().map(|word| lower_case(word.trim())),
            puzzle,
            day,
            length,
            is_only_word,
            mode,
            replay: replay || found.archived,
            score: found.score,
            tries: found.tries,
            rows: found.rows,
            lexicon,
            answer,
            witness,
            finding,
            tests_calendar,
        }
    }

    /// Who played it: its message's author, unless they only quoted or forwarded it.
    pub fn player(&self) -> Option<&Author> {
        self.author.as_ref().filter(|_| !self.second_hand)
    }

    /// The line of the text that its header is on, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The seed of one of our own shares, or the number of a classic one.
    pub fn puzzle(&self) -> String {
        self.puzzle.to_string()
    }

    /// The version that one of our own shares names, known or not. A classic share has none.
    pub fn version(&self) -> Option<&str> {
        self.puzzle.version()
    }

    /// The number of letters in its words.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The mode that it was judged in, or `None` if its header has lost that, which makes it uncheckable.
    pub fn known_mode(&self) -> Option<Mode> {
        self.mode
    }

    /// The mode that it ranks in: its [known one](Self::known_mode), or else standard, whose rule every game of
    /// ours keeps.
    pub fn mode(&self) -> Mode {
        self.mode.unwrap_or(Mode::Standard)
    }

    /// Whether its header says that the player had seen the puzzle before.
    pub fn is_replay(&self) -> bool {
        self.replay
    }

    /// The number of guesses that its header claims, or `None` for an `X`.
    pub fn guesses(&self) -> Option<usize> {
        match self.score {
            Score::Solved(count) => Some(count.into()),
            Score::Unsolved => None,
        }
    }

    /// The number of guesses that its header says were allowed.
    pub fn tries(&self) -> Tries {
        self.tries
    }

    /// The rows of its grid.
    pub fn rows(&self) -> &[Pattern] {
        &self.rows
    }

    /// Whether it can exist.
    pub fn verdict(&self) -> Verdict {
        self.finding.verdict()
    }

    /// The verdict's reason code, such as `ok` or `no-such-word`. New codes may be added.
    pub fn reason(&self) -> &'static str {
        self.finding.reason()
    }

    /// If it is impossible, the row that makes it so, from 1.
    pub fn row(&self) -> Option<usize> {
        self.finding.row()
    }

    /// A sentence that explains the verdict without spoiling the puzzle.
    pub fn message(&self) -> impl fmt::Display + '_ {
        &self.finding
    }

    /// The puzzle's answer, if it is known.
    pub fn answer(&self) -> Option<String> {
        Some(self.lexicon.as_ref()?.spell(self.answer?))
    }

    /// If it is achievable, words that give its rows. They need not be those that were played.
    pub fn witness(&self) -> Option<Vec<String>> {
        let lexicon = self.lexicon.as_ref().filter(|_| self.verdict() == Verdict::Achievable)?;
        Some(self.witness.iter().map(|&word| lexicon.spell(word)).collect())
    }

    /// The object that `guesswork verify` prints for it, which spoils nothing. Only the command adds hints about
    /// its flags to `message`.
    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        fields::write_json(&mut json, self, &self.message(), false).expect("writing to memory doesn't fail");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    pub(crate) fn lack(&self) -> Option<Lack> {
        self.finding.lack()
    }

    /// Whether it is offered as its author's game, and not passed on or merely mentioned.
    pub(crate) fn is_played(&self) -> bool {
        !self.second_hand && !self.remark
    }

    /// Whether it may be for another game's puzzle of the same number.
    pub(crate) fn is_doubtful_puzzle(&self) -> bool {
        matches!(self.finding, Finding::DoubtfulPuzzle { .. })
    }

    /// Whether its text was whole and agrees with its score, whatever its answer is.
    pub(crate) fn is_well_formed(&self) -> bool {
        !matches!(
            self.finding,
            Finding::Malformed(_) | Finding::Incomplete { .. } | Finding::WrongScore { .. }
        )
    }
}
