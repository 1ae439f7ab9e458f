//! Real games with their words, to fit the model on and to measure it by.

use serde::Deserialize;

use super::Grid;
use crate::rules::{Mode, Pattern, Tries, Word, score};
use crate::words::Lexicon;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub(crate) struct Game {
    pub(crate) puzzle: u32,
    pub(crate) player: u32,
    pub(crate) answer: Word,
    pub(crate) guesses: Vec<Word>,
    pub(crate) rows: Vec<Pattern>,
}

#[derive(Deserialize)]
struct GameLine {
    puzzle: u32,
    answer: String,
    player: u32,
    guesses: String,
}

impl Game {
    /// Reads a TSV table with the columns `puzzle`, `answer`, `player` and `guesses`.
    pub(crate) fn read_all(table: &str, lexicon: &Lexicon) -> Result<Vec<Self>> {
        let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(table.as_bytes());
        let read = |(record, line): (csv::Result<GameLine>, usize)| {
            record
                .map_err(Error::new)
                .and_then(|record| Self::new(&record, lexicon))
                .map_err(|error| error.at_line(line))
        };
        reader.deserialize().zip(2..).map(read).collect()
    }

    fn new(record: &GameLine, lexicon: &Lexicon) -> Result<Self> {
        let word = |text: &str| {
            lexicon.word(text).ok_or_else(|| Error::new(format!("{text:?} is not an accepted word")))
        };
        let answer = word(&record.answer)?;
        let guesses: Vec<_> = record.guesses.split_whitespace().map(word).collect::<Result<_>>()?;
        if !(1..=Tries::MAX.get()).contains(&guesses.len()) {
            return Err(Error::new(format!("a game has 1 to {} guesses, not {}", Tries::MAX, guesses.len())));
        }
        let rows = guesses.iter().map(|&guess| score(guess, answer)).collect();
        Ok(Self { puzzle: record.puzzle, player: record.player, answer, guesses, rows })
    }

    pub(crate) fn grid(&self) -> Grid<'_> {
        Grid { answer: self.answer, mode: Mode::Classic, rows: &self.rows }
    }
}
