//! The flags that say how to judge classic shares, or a clone's.

use std::path::PathBuf;

use super::lists;
use crate::cli::output;
use crate::club::Inputs;
use crate::dates::DateOrder;
use crate::error::{InFile, Remedy};
use crate::lists::{CalendarHints, FirstDay, parse_calendar};
use crate::report::Verifier;
use crate::rules::{Alphabet, Mode, Spelling};
use crate::site::spelling_of;
use crate::words::Catalog;
use crate::{Error, Result, text};

const HEADING: &str = "Classic shares";

#[derive(clap::Args)]
pub(in crate::cli) struct ClassicArgs {
    /// Read a clone's shares instead, by the name that they start with, such as Woordle or "Wordle (ES)"
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    pub(super) game: Option<String>,

    /// The answer, if all the shares are for one puzzle
    #[arg(long, value_name = "WORD", help_heading = HEADING)]
    pub(in crate::cli) answer: Option<String>,

    /// The answers by number or date: a table, JSON or lines of text
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub(super) calendar: Option<PathBuf>,

    /// The date of a bare list's first word; for a clone, with that puzzle's number
    #[arg(long, value_name = "[NUMBER=]DATE", help_heading = HEADING)]
    pub(super) first_day: Option<FirstDay>,

    /// The words that the game accepts [default: the site's, which can't prove a grid impossible]
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub(in crate::cli) guesses: Option<PathBuf>,

    /// The game's possible answers, which are accepted too
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub(in crate::cli) answers: Option<PathBuf>,

    /// The game's letters, as in "a aa b k'", or a language's code [default: each character is a letter]
    #[arg(long, value_name = "LETTERS", help_heading = HEADING)]
    pub(super) alphabet: Option<String>,

    /// standard, strict, classic or hard [default: hard if the header has a *, else classic]
    #[arg(long, help_heading = HEADING)]
    pub(super) mode: Option<Mode>,
}

impl ClassicArgs {
    pub(super) fn fill_from(&mut self, club: Inputs) {
        self.game = self.game.take().or(club.game);
        self.calendar = self.calendar.take().or(club.calendar);
        self.first_day = self.first_day.or(club.first_day);
        self.guesses = self.guesses.take().or(club.guesses);
        self.answers = self.answers.take().or(club.answers);
        self.alphabet = self.alphabet.take().or(club.alphabet);
        self.mode = self.mode.or(club.mode);
    }

    /// Reads the word lists and the calendar.
    pub(super) fn verifier<'a>(
        &self,
        catalog: &'a Catalog,
        date_order: Option<DateOrder>,
    ) -> Result<Verifier<'a>> {
        let (spelling, numbering) = (self.spelling(catalog)?, self.first_day.and_then(FirstDay::numbering));
        let mut verifier = Verifier::new(catalog).with_spelling(spelling.clone()).with_numbering(numbering);
        if let Some(name) = self.clone_name() {
            if !name.contains(char::is_alphanumeric) {
                return Err(Error::new("--game needs the name that the game's shares start with"));
            }
            if self.first_day.is_some() && numbering.is_none() {
                return Err(Error::new("a clone has its own numbers").with_remedy(Remedy::GiveFirstPuzzle));
            }
            verifier = verifier.with_game(name);
        }
        if let Some(answer) = &self.answer {
            verifier = verifier.with_answer(answer)?;
        }
        if let Some(file) = &self.calendar {
            let is_clone = self.clone_name().is_some();
            let hints = CalendarHints {
                is_clone,
                first_day: self.first_day,
                date_order,
                spelling: spelling.as_ref(),
            };
            let (calendar, warnings) = parse_calendar(&text::read(file)?, hints).in_file(file)?;
            warnings.into_iter().for_each(|warning| output::warn_of(&warning.in_file(file)));
            verifier = verifier.with_calendar(calendar);
        }
        if let Some(mode) = self.mode {
            verifier = verifier.with_mode(mode);
        }
        lists::add(verifier, self.guesses.as_deref(), self.answers.as_deref(), spelling.as_ref(), catalog)
    }

    /// The game's name, unless it is the classic game with the classic numbers.
    pub(in crate::cli) fn clone_name(&self) -> Option<&str> {
        let is_renumbered = self.first_day.and_then(FirstDay::numbering).is_some();
        self.game.as_deref().filter(|name| is_renumbered || !name.trim().eq_ignore_ascii_case("wordle"))
    }

    /// The given letters. A site with letters of several characters lends them to the clone that it came from.
    fn spelling(&self, catalog: &Catalog) -> Result<Option<Spelling>> {
        if let Some(letters) = &self.alphabet {
            return spelling_of(letters)
                .map(Some)
                .map_err(|error| error.reworded(|cause| format!("the alphabet: {cause}")));
        }
        let mut tiles = Vec::new();
        for length in catalog.lengths().into_iter().filter(|_| self.clone_name().is_some()) {
            tiles.extend_from_slice(catalog.latest(length)?.lexicon().alphabet().tiles());
        }
        let has_long_letters = tiles.iter().any(|letter| letter.chars().count() > 1);
        let alphabet = Alphabet::from_tiles(tiles).ok().filter(|_| has_long_letters);
        Ok(alphabet.map(|alphabet| Spelling { alphabet, fold: Default::default() }))
    }
}
