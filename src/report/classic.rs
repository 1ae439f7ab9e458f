//! Judging classic shares, whose answer and word list come from outside.

use std::slice;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use chrono::NaiveDate;

use super::finding::{Defect, Finding, NoAnswer};
use super::grids::Grids;
use super::judged::{Claim, Ruling};
use super::verifier::Words;
use super::{Calendar, Numbering, Puzzle, score};
use crate::dates::Posted;
use crate::error::Remedy;
use crate::rules::{Invalid, MAX_LENGTH, MIN_LENGTH, Mode, Pattern, Spelling, Word, check_length};
use crate::share::{CLASSIC_LENGTH, Found, Header, Message};
use crate::text::lower_case;
use crate::verify::some_words_could_give;
use crate::words::{Catalog, Lexicon};
use crate::{Error, ErrorKind, Result};

/// A grid that was posted more days than this from its puzzle's may be for a clone's puzzle of that number.
const MAX_DAYS_OFF: i64 = 30;

/// What is known about the classic game, or the clone that is read in its place.
#[derive(Debug)]
pub(super) struct ClassicGame<'a> {
    catalog: &'a Catalog,
    /// The clone's.
    pub(super) name: Option<String>,
    /// Without it, each character is a letter.
    pub(super) spelling: Option<Spelling>,
    pub(super) numbering: Option<Numbering>,
    /// The one answer, and the puzzle that it was first used for.
    answer: Option<(Answer, OnceLock<u32>)>,
    pub(super) calendar: Option<Calendar>,
    pub(super) mode: Option<Mode>,
    /// By length. Unless they were given, they are the site's.
    words: [OnceLock<Result<Option<Accepted>>>; MAX_LENGTH + 1],
    /// The lengths whose words were given, which a grid without an answer may have too.
    given_lengths: Vec<usize>,
}

/// The words of one length that the game accepts.
#[derive(Debug)]
struct Accepted {
    grids: Grids,
    stand_in: bool,
    /// The last answer that had a letter of its own. Results for one puzzle tend to come together.
    widened: Mutex<Option<Arc<(Grids, Word)>>>,
}

/// A finding that took no search, and the puzzle's answer if it may be told.
type Settled<'a> = (Finding, Option<&'a Answer>);

/// What a record says about the classic shares in its text.
pub(super) struct Given {
    answer: Option<Result<Answer, Finding>>,
    mode: Option<Result<Mode, Invalid>>,
    posted: Option<Posted>,
}

impl Given {
    pub(super) fn new(message: &Message, results: &[Found], game: &ClassicGame) -> Self {
        let overrides = &message.overrides;
        let answer = overrides.answer.as_deref().map(|answer| {
            let mut puzzles = results.iter().filter(|found| !found.rows.is_empty()).filter_map(|found| {
                match found.header {
                    Header::Classic { puzzle, .. } => Some(puzzle),
                    Header::Own(_) => None,
                }
            });
            if puzzles.next().is_some_and(|first| puzzles.any(|other| other != first)) {
                return Err(Finding::UnknownPuzzle(NoAnswer::SeveralPuzzles));
            }
            Answer::new(answer, game.spelling.as_ref()).ok_or(Finding::Malformed(Defect::RecordAnswer))
        });
        Self { answer, mode: overrides.mode.as_ref().map(|name| name.trim().parse()), posted: message.posted }
    }
}

/// An answer as it was given, in lower-case NFC.
#[derive(Debug)]
pub(super) struct Answer {
    pub(super) text: String,
    pub(super) length: usize,
    /// In the alphabet of the words of its length, if that has its letters.
    word: OnceLock<Option<Word>>,
}

impl Answer {
    pub(super) fn parse(text: &str, spelling: Option<&Spelling>) -> Result<Self> {
        let invalid = || {
            let alphabet = if spelling.is_some() { " of the game's alphabet" } else { "" };
            Error::new(format!(
                "the answer {text:?} isn't a word of {MIN_LENGTH} to {MAX_LENGTH} letters{alphabet}"
            ))
        };
        Self::new(text, spelling).ok_or_else(invalid)
    }

    /// `None` unless `text` could be a word.
    fn new(text: &str, spelling: Option<&Spelling>) -> Option<Self> {
        if let Some(spelling) = spelling {
            let text = spelling.normalise(text.trim());
            let length = spelling.alphabet.word(&text).ok()?.length();
            return Some(Self { text, length, word: OnceLock::new() });
        }
        let text = lower_case(text.trim());
        let is_letter =
            |c: char| c.is_ascii_lowercase() || !(c.is_ascii() || c.is_control() || c.is_whitespace());
        let length = check_length(text.chars().count()).ok()?;
        text.chars().all(is_letter).then(|| Self { text, length, word: OnceLock::new() })
    }

    fn word(&self, lexicon: &Lexicon) -> Option<Word> {
        *self.word.get_or_init(|| {
            lexicon.alphabet().word(&self.text).ok().filter(|word| word.length() == self.length)
        })
    }
}

impl<'a> ClassicGame<'a> {
    pub(super) fn new(catalog: &'a Catalog) -> Self {
        Self {
            catalog,
            name: None,
            spelling: None,
            numbering: None,
            answer: None,
            calendar: None,
            mode: None,
            words: Default::default(),
            given_lengths: Vec::new(),
        }
    }

    pub(super) fn set_answer(&mut self, text: &str) -> Result<()> {
        self.answer = Some((Answer::parse(text, self.spelling.as_ref())?, OnceLock::new()));
        Ok(())
    }

    pub(super) fn set_words(&mut self, lexicon: &Lexicon, stand_in: bool) {
        self.given_lengths.push(lexicon.length());
        self.words[lexicon.length()] = Ok(Some(Accepted::new(lexicon, stand_in))).into();
    }

    pub(super) fn judge(
        &self,
        puzzle: u32,
        hard: bool,
        found: &Found,
        record: &Given,
        words: Words,
    ) -> Result<(Claim, Ruling)> {
        let marked = if hard { Mode::Hard } else { Mode::Classic };
        let mode = record.mode.clone().and_then(Result::ok).or(self.mode).unwrap_or(marked);
        let length = found.rows.first().map_or_else(|| self.length_of(puzzle), |row| row.length());
        let listed = self.calendar.as_ref().and_then(|calendar| calendar.get(puzzle)?.date);
        let day = listed.or_else(|| self.numbering?.day_of(puzzle));
        let claim = Claim {
            puzzle: Puzzle::Classic(puzzle),
            day,
            length,
            is_only_word: false,
            mode: Some(mode),
            replay: false,
        };

        let accepted = self.words(length)?;
        let lexicon = accepted.map(|accepted| accepted.grids.lexicon());
        let mut ruling = match (self.settle(puzzle, length, found, record)?, accepted) {
            (Ok(answers), Some(accepted)) => {
                accepted.judge(answers, self.spelling.as_ref(), mode, &found.rows, words)?
            }
            (Ok(_), None) => Finding::NeedsGuessList { row: None }.into(),
            (Err((finding, answer)), _) => Ruling {
                lexicon: lexicon.and_then(|lexicon| words.attach(lexicon)),
                answer: answer.zip(lexicon).and_then(|(answer, lexicon)| answer.word(lexicon)),
                ..finding.into()
            },
        };
        self.weigh(&mut ruling, puzzle, day, found, record);
        Ok((claim, ruling))
    }

    /// The length of a puzzle's word, for a score that has no grid to show it.
    fn length_of(&self, puzzle: u32) -> usize {
        let listed = || self.calendar.as_ref()?.get(puzzle)?.answers.first();
        let answer = self.answer.as_ref().map(|(answer, _)| answer).or_else(listed);
        let only_list = || Some(*self.given_lengths.first()?).filter(|_| self.given_lengths.len() == 1);
        let clones = answer.map(|answer| answer.length).or_else(only_list).filter(|_| self.name.is_some());
        clones.unwrap_or(CLASSIC_LENGTH)
    }

    /// A grid that fails accuses nobody if it may be for another puzzle than it was judged against.
    fn weigh(&self, ruling: &mut Ruling, puzzle: u32, day: Option<NaiveDate>, found: &Found, record: &Given) {
        let by_calendar = record.answer.is_none() && self.answer.is_none();
        let days_off = || {
            let day = day.or_else(|| Numbering::CLASSIC.day_of(puzzle).filter(|_| self.name.is_none()))?;
            Some((record.posted?.nominal().date() - day).num_days().abs())
        };
        match ruling.finding {
            Finding::Achievable { stand_in: false } => ruling.tests_calendar = by_calendar,
            Finding::Blocked { .. } if found.interrupted => {
                ruling.finding = Finding::Malformed(Defect::Interrupted)
            }
            Finding::Blocked { mode, .. } if some_words_could_give(mode, &found.rows) => match days_off() {
                Some(days) if by_calendar && days > MAX_DAYS_OFF => {
                    ruling.finding = Finding::DoubtfulPuzzle { days }
                }
                _ => ruling.tests_calendar = by_calendar,
            },
            _ => {}
        }
    }

    /// Whether the calendar's answer for `puzzle` gives the rows, if it has one of their length.
    pub(super) fn fits(&self, puzzle: u32, mode: Mode, rows: &[Pattern]) -> Option<bool> {
        let answers = &self.calendar.as_ref()?.get(puzzle)?.answers;
        let length = rows.first()?.length();
        let accepted = self.words(length).ok()?.filter(|_| answers[0].length == length)?;
        let ruling = accepted.judge(answers, self.spelling.as_ref(), mode, rows, Words::LeftOut).ok()?;
        Some(matches!(ruling.finding, Finding::Achievable { .. }))
    }

    /// Whether any accepted word, taken as the answer, gives the rows. Finding that none does is slow.
    pub(super) fn some_answer_gives(&self, mode: Mode, rows: &[Pattern]) -> bool {
        let accepted = rows.first().and_then(|row| self.words(row.length()).ok()?);
        accepted.is_some_and(|accepted| accepted.grids.some_answer_gives(mode, rows))
    }

    /// The answers to try the grid against, unless the result is settled without them.
    fn settle<'s>(
        &'s self,
        puzzle: u32,
        tiles: usize,
        found: &Found,
        record: &'s Given,
    ) -> Result<Result<&'s [Answer], Settled<'s>>> {
        let fault = score::check(found).err();
        // A score without a grid needs no answer, so a mention of another day doesn't spoil the one answer.
        if let Some(finding) = fault.clone().filter(|_| found.rows.is_empty()) {
            return Ok(Err((finding, None)));
        }
        let answers = self.answers(puzzle, record)?;
        let first = answers.as_ref().ok().and_then(|answers| answers.first());
        let assumed =
            if self.name.is_some() || self.given_lengths.contains(&tiles) { tiles } else { CLASSIC_LENGTH };
        let letters = first.map_or(assumed, |answer| answer.length);
        Ok(match fault {
            _ if letters != tiles => {
                let lacks_alphabet = letters > tiles && self.name.is_some() && self.spelling.is_none();
                Err((Finding::Malformed(Defect::Width { tiles, letters, lacks_alphabet }), None))
            }
            Some(finding) => Err((finding, first)),
            None if matches!(record.mode, Some(Err(_))) => {
                Err((Finding::Malformed(Defect::RecordMode), None))
            }
            None => answers.map_err(|finding| (finding, None)),
        })
    }

    /// The record's answer, or else the one answer, or else the calendar's; or why there is none.
    fn answers<'s>(&'s self, puzzle: u32, record: &'s Given) -> Result<Result<&'s [Answer], Finding>> {
        Ok(match (&record.answer, &self.answer, &self.calendar) {
            (Some(answer), ..) => answer.as_ref().map(slice::from_ref).map_err(Finding::clone),
            (None, Some((answer, first)), _) => {
                check_one_puzzle(first, puzzle)?;
                Ok(slice::from_ref(answer))
            }
            (None, None, Some(calendar)) => {
                let listed = calendar.get(puzzle).map(|entry| entry.answers.as_slice());
                listed.ok_or(Finding::UnknownPuzzle(NoAnswer::NotInCalendar))
            }
            (None, None, None) => Err(Finding::UnknownPuzzle(NoAnswer::NoneGiven)),
        })
    }

    fn words(&self, length: usize) -> Result<Option<&Accepted>> {
        let own = || {
            let edition = self.catalog.lengths().contains(&length).then(|| self.catalog.latest(length));
            Ok(edition.transpose()?.map(|edition| Accepted::new(edition.lexicon(), true)))
        };
        self.words[length].get_or_init(own).as_ref().map(Option::as_ref).map_err(Error::clone)
    }
}

fn check_one_puzzle(first: &OnceLock<u32>, puzzle: u32) -> Result<()> {
    let first = *first.get_or_init(|| puzzle);
    if first == puzzle {
        return Ok(());
    }
    let (low, high) = (first.min(puzzle), first.max(puzzle));
    let error = Error::new(format!("one answer would cover several puzzles, {low} and {high}"));
    Err(error.of_kind(ErrorKind::Ambiguous).with_remedy(Remedy::GiveCalendar))
}

impl Accepted {
    fn new(lexicon: &Lexicon, stand_in: bool) -> Self {
        Self { grids: Grids::new(lexicon), stand_in, widened: Mutex::default() }
    }

    fn widened_for(&self, answer: &str, spelling: Option<&Spelling>) -> Result<Arc<(Grids, Word)>> {
        let mut last = self.widened.lock().unwrap_or_else(PoisonError::into_inner);
        let known = last.take().filter(|last| last.0.lexicon().spell(last.1) == answer);
        let widened =
            known.map_or_else(|| widen(self.grids.lexicon(), answer, spelling).map(Arc::new), Ok)?;
        Ok(Arc::clone(last.insert(widened)))
    }

    /// Any of a puzzle's answers will do. If none does, the one that gets furthest is reported.
    fn judge(
        &self,
        answers: &[Answer],
        spelling: Option<&Spelling>,
        mode: Mode,
        rows: &[Pattern],
        words: Words,
    ) -> Result<Ruling> {
        let reach = |ruling: &Ruling| ruling.finding.row().unwrap_or(usize::MAX);
        let mut best: Option<Ruling> = None;
        for answer in answers {
            let ruling = self.judge_against(answer, spelling, mode, rows, words)?;
            best = best.filter(|best| reach(best) >= reach(&ruling)).or(Some(ruling));
        }
        let best = best.unwrap_or_else(|| Finding::UnknownPuzzle(NoAnswer::NoneGiven).into());
        let finding = match best.finding {
            Finding::Blocked { row, .. } if self.stand_in => Finding::NeedsGuessList { row: Some(row) },
            Finding::Achievable { .. } => Finding::Achievable { stand_in: self.stand_in },
            finding => finding,
        };
        Ok(Ruling { finding, ..best })
    }

    fn judge_against(
        &self,
        answer: &Answer,
        spelling: Option<&Spelling>,
        mode: Mode,
        rows: &[Pattern],
        words: Words,
    ) -> Result<Ruling> {
        let widened;
        let (grids, word) = match answer.word(self.grids.lexicon()) {
            Some(word) => (&self.grids, word),
            None => {
                widened = match self.widened_for(&answer.text, spelling) {
                    // The site's words may not be words in the clone's letters.
                    Err(_) if self.stand_in => return Ok(Finding::NeedsGuessList { row: None }.into()),
                    widened => widened?,
                };
                (&widened.0, widened.1)
            }
        };
        let (finding, witness) = grids.judge(word, mode, rows, words);
        Ok(Ruling {
            finding,
            lexicon: words.attach(grids.lexicon()),
            answer: Some(word),
            witness,
            tests_calendar: false,
        })
    }
}

/// A judge for an answer with a letter that no word of the list has.
fn widen(lexicon: &Lexicon, answer: &str, spelling: Option<&Spelling>) -> Result<(Grids, Word)> {
    let spell = |words: &[Word]| words.iter().map(|&word| lexicon.spell(word)).collect::<Vec<_>>();
    let (answers, guesses) =
        (spell(lexicon.answers()), [spell(lexicon.guesses()), vec![answer.into()]].concat());
    let wider = match spelling {
        Some(spelling) => Lexicon::in_alphabet(&spelling.alphabet, &answers, &guesses)?,
        None => Lexicon::new(&answers, &guesses)?,
    };
    Ok((Grids::new(&wider), wider.alphabet().word(answer)?))
}
