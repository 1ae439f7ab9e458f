//! What was found out about a result: its verdict, its reason code and a sentence to pass on.

use std::fmt;

use crate::rules::{Invalid, Mode, Tries};
use crate::share::{Flaw, Score};
use crate::verify::Obstacle;

/// Whether a result can exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Some legal sequence of accepted words gives its rows and score. That doesn't prove that it was played.
    Achievable,
    /// None does. That doesn't prove cheating: some clones score repeated letters wrongly.
    Impossible,
    /// Something that the decision needs is missing or damaged.
    Uncheckable,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Achievable => "achievable",
            Self::Impossible => "impossible",
            Self::Uncheckable => "uncheckable",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// It displays as a sentence, which never gives the answer away or quotes the post.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Finding {
    Achievable { stand_in: bool },
    Blocked { row: usize, obstacle: Obstacle, mode: Mode, doubt: Option<Doubt> },
    WrongScore { row: usize, fault: ScoreFault, score: Score, tries: Tries },
    Incomplete { rows: usize, stated: usize },
    Malformed(Defect),
    AlteredSeed,
    AlteredDashes,
    UnknownVersion { other_rules: bool },
    UnknownPuzzle(NoAnswer),
    NeedsGuessList { row: Option<usize> },
    DoubtfulPuzzle { days: i64 },
    DoubtfulCalendar,
}

/// An innocent explanation of an impossible grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Doubt {
    NaiveScoring,
    /// The game would have added a check to this seed, and there is none.
    UncheckedSeed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ScoreFault {
    GoesOn,
    SolvedElsewhere,
    Unsolved,
    TooManyRows,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Defect {
    Text(Flaw),
    NoSettings,
    Seed(Invalid),
    Score(Tries),
    Tries {
        stated: Tries,
        edition: Tries,
    },
    Length {
        stated: usize,
        edition: usize,
    },
    /// The rows aren't as wide as the classic answer is long.
    Width {
        tiles: usize,
        letters: usize,
        /// Whether some letters may be several characters.
        lacks_alphabet: bool,
    },
    /// The grid fails, and may belong to the text above it instead of to the header.
    Interrupted,
    RecordMode,
    RecordAnswer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NoAnswer {
    NoneGiven,
    NotInCalendar,
    SeveralPuzzles,
}

/// What the caller could give to make an uncheckable result checkable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lack {
    Site,
    Answer,
    /// The classic game's, for which ours stood in.
    OwnGuessList,
    AnyGuessList,
    Alphabet,
}

impl Finding {
    pub(super) fn lack(&self) -> Option<Lack> {
        match self {
            Self::UnknownVersion { other_rules: false } => Some(Lack::Site),
            Self::UnknownPuzzle(NoAnswer::NoneGiven) => Some(Lack::Answer),
            Self::NeedsGuessList { row: Some(_) } => Some(Lack::OwnGuessList),
            Self::NeedsGuessList { row: None } => Some(Lack::AnyGuessList),
            Self::Malformed(Defect::Width { lacks_alphabet: true, .. }) => Some(Lack::Alphabet),
            _ => None,
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        match self {
            Self::Achievable { .. } => Verdict::Achievable,
            Self::Blocked { .. } | Self::WrongScore { .. } => Verdict::Impossible,
            _ => Verdict::Uncheckable,
        }
    }

    pub(super) fn reason(&self) -> &'static str {
        match self {
            Self::Achievable { .. } => "ok",
            Self::Blocked { obstacle: Obstacle::NoSuchWord, .. } => "no-such-word",
            Self::Blocked { obstacle: Obstacle::NeedsRepeat, .. } => "needs-repeat",
            Self::Blocked { obstacle: Obstacle::BreaksMode, .. } => "breaks-mode",
            Self::WrongScore { .. } => "wrong-score",
            Self::Incomplete { .. } => "incomplete-grid",
            Self::Malformed(_) => "malformed",
            Self::AlteredSeed | Self::AlteredDashes => "altered-seed",
            Self::UnknownVersion { .. } => "unknown-version",
            Self::UnknownPuzzle(_) => "unknown-puzzle",
            Self::NeedsGuessList { .. } => "needs-guess-list",
            Self::DoubtfulPuzzle { .. } => "doubtful-puzzle",
            Self::DoubtfulCalendar => "doubtful-calendar",
        }
    }

    pub(super) fn row(&self) -> Option<usize> {
        match *self {
            Self::Blocked { row, .. } | Self::WrongScore { row, .. } => Some(row),
            _ => None,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Achievable { stand_in: false } => {
                f.write_str("A legal sequence of accepted words gives this grid.")
            }
            Self::Achievable { stand_in: true } => f.write_str(
                "A legal sequence of words from our own list, standing in for that game's, gives this grid.",
            ),
            Self::Blocked { row, obstacle, mode, doubt } => {
                write_obstacle(f, row, obstacle, mode)?;
                doubt.map_or(Ok(()), |doubt| f.write_str(doubt.sentence()))
            }
            Self::WrongScore { row, fault, score, tries } => match fault {
                ScoreFault::GoesOn => write!(f, "Row {row} solves the puzzle, but more rows follow it."),
                ScoreFault::SolvedElsewhere => {
                    write!(f, "The score says {score}/{tries}, but the grid is solved on row {row}.")
                }
                ScoreFault::Unsolved => {
                    write!(f, "The score says {score}/{tries}, but row {row} doesn't solve the puzzle.")
                }
                ScoreFault::TooManyRows => {
                    write!(f, "The grid has a row {row}, but a game ends after {} guesses.", tries.in_words())
                }
            },
            Self::Incomplete { rows: 0, .. } => f.write_str("The score has no grid after it."),
            Self::Incomplete { rows, stated } => {
                write!(f, "The grid is cut short: it has only {rows} of its {stated} rows.")
            }
            Self::Malformed(ref defect) => defect.fmt(f),
            Self::AlteredDashes => {
                f.write_str("The seed's hyphens became dashes on the way, perhaps in an editor; post it again as code.")
            }
            Self::AlteredSeed => f.write_str(
                "The seed doesn't match its check, so it was altered on the way, perhaps by a chat app; \
                 post it again as code.",
            ),
            Self::UnknownVersion { other_rules: true } => {
                f.write_str("The version is unknown: it is mistyped, or from a newer release of Guesswork.")
            }
            Self::UnknownVersion { other_rules: false } => {
                f.write_str("The version is unknown to this site.")
            }
            Self::UnknownPuzzle(why) => f.write_str(match why {
                NoAnswer::NoneGiven => "A classic share doesn't say what its answer was.",
                NoAnswer::NotInCalendar => "The calendar has no answer for this puzzle.",
                NoAnswer::SeveralPuzzles => "The record gives one answer, but its text has several puzzles.",
            }),
            Self::NeedsGuessList { row: Some(row) } => write!(
                f,
                "No legal play from our own word list gives row {row}, but that game accepts other words."
            ),
            Self::NeedsGuessList { row: None } => {
                f.write_str("There is no list of accepted words of this length.")
            }
            Self::DoubtfulPuzzle { days } => write!(
                f,
                "The grid doesn't fit this puzzle's answer, but it was posted {days} days from the puzzle's day, so \
                 it may be from another game of the same name."
            ),
            Self::DoubtfulCalendar => f.write_str(
                "The grid doesn't fit the calendar's answer, but so many others don't that the calendar looks wrong.",
            ),
        }
    }
}

impl Doubt {
    fn sentence(self) -> &'static str {
        match self {
            Self::NaiveScoring => {
                " It may come from a faulty clone: naive scoring of repeated letters would explain it."
            }
            Self::UncheckedSeed => {
                " The seed may have been altered: the game adds a check to such seeds, and this has none."
            }
        }
    }
}

fn write_obstacle(f: &mut fmt::Formatter<'_>, row: usize, obstacle: Obstacle, mode: Mode) -> fmt::Result {
    match (obstacle, mode) {
        (Obstacle::NoSuchWord, _) => {
            write!(f, "No accepted word gives row {row} against this puzzle's answer.")
        }
        (Obstacle::NeedsRepeat, _) => write!(
            f,
            "Row {row} would need a word to be played twice: the rows above use up every word that gives it."
        ),
        (Obstacle::BreaksMode, Mode::Hard) => write!(
            f,
            "Row {row} can't be played in hard mode: however the rows above were played, every word that gives it \
             drops a letter that they revealed."
        ),
        (Obstacle::BreaksMode, _) => write!(
            f,
            "Row {row} can't be played in {mode} mode: however the rows above were played, every word that gives it \
             contradicts one of their clues."
        ),
    }
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(Flaw::Width { row, tiles, expected }) => {
                write!(f, "Row {row} has the wrong width: it should have {expected} tiles, not {tiles}.")
            }
            Self::Text(Flaw::Ambiguous) => {
                f.write_str("The text reads two ways: its line breaks don't show which is the seed and which the version.")
            }
            Self::NoSettings => f.write_str("The score isn't followed by a length and mode, as in \"(5 letters, strict)\"."),
            Self::Seed(why) => write!(f, "The seed is invalid: {why}."),
            Self::Score(tries) => write!(f, "The score is neither X nor a number from 1 to {tries}."),
            Self::Tries { stated, edition } => {
                write!(f, "The score is out of {stated}, but its version's game has {edition} tries.")
            }
            Self::Length { stated, edition } => {
                write!(f, "The header says {stated} letters, but the words of its version have {edition}.")
            }
            Self::Width { tiles, letters, .. } => {
                write!(f, "The rows have the wrong width: {tiles} tiles, where the answer has {letters} letters.")
            }
            Self::Interrupted => f.write_str(
                "The text reads two ways: the grid doesn't fit this puzzle, and may belong to the words between it and \
                 the score.",
            ),
            Self::RecordMode => write!(f, "The record's mode is unknown: {}.", Invalid::Mode),
            Self::RecordAnswer => f.write_str("The record's answer isn't a word of 3 to 10 letters."),
        }
    }
}
