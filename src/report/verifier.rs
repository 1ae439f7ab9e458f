//! From a message to the verdicts on the results in it.

use super::classic::{ClassicGame, Given};
use super::own::{AtHand, OwnGame};
use super::{Calendar, Judged, Numbering};
use crate::Result;
use crate::rules::{Mode, Spelling};
use crate::share::{Header, Message, Scanner};
use crate::words::{Catalog, Lexicon};

/// Judges the results in any text, against a site's editions.
///
/// Our own shares need nothing more. A classic share (`Wordle 680 5/6`) needs its answer, and is
/// checked against the site's word list unless it is given that game's. Keep one verifier for many
/// texts, on any number of threads: it remembers the work that they share.
#[derive(Debug)]
pub struct Verifier<'a> {
    own: OwnGame<'a>,
    pub(super) classic: ClassicGame<'a>,
    words: Words,
}

/// Whether each [`Judged`] gets its game's words, and a witness.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Words {
    Attached,
    LeftOut,
}

impl Words {
    pub(super) fn attach(self, lexicon: &Lexicon) -> Option<Lexicon> {
        (self == Self::Attached).then(|| lexicon.clone())
    }
}

/// What one thread keeps from one message to the next.
pub(crate) struct Desk {
    pub(crate) scanner: Scanner,
    editions: AtHand,
}

impl<'a> Verifier<'a> {
    /// A verifier of results that were played on the editions in `catalog`.
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { own: OwnGame::new(catalog), classic: ClassicGame::new(catalog), words: Words::Attached }
    }

    /// Gives the answer of classic shares. They must then all be for one puzzle.
    pub fn with_answer(mut self, answer: &str) -> Result<Self> {
        self.classic.set_answer(answer)?;
        Ok(self)
    }

    /// Gives the answers of classic shares by puzzle number. If a number comes again, either answer will do.
    pub fn with_answers<'w>(self, answers: impl IntoIterator<Item = (u32, &'w str)>) -> Result<Self> {
        let mut calendar = Calendar::default();
        answers.into_iter().try_for_each(|(puzzle, answer)| calendar.insert(puzzle, answer, None, None))?;
        Ok(self.with_calendar(calendar))
    }

    /// Gives the words that the classic game accepts.
    #[must_use]
    pub fn with_guesses(mut self, lexicon: &Lexicon) -> Self {
        self.classic.set_words(lexicon, false);
        self
    }

    /// Judges classic shares in `mode`, whether or not their header has a `*`.
    #[must_use]
    pub fn with_mode(mut self, mode: Mode) -> Self {
        self.classic.mode = Some(mode);
        self
    }

    /// Reads the shares of the clone with this name as classic ones, at any length and number of tries, and skips
    /// the classic game's.
    #[must_use]
    pub fn with_game(mut self, name: &str) -> Self {
        self.classic.name = Some(name.trim().to_owned());
        self
    }

    /// Gives the game's letters, which answers that are given later are read in.
    pub(crate) fn with_spelling(mut self, spelling: Option<Spelling>) -> Self {
        self.classic.spelling = spelling;
        self
    }

    /// Dates the puzzles that no calendar does.
    pub(crate) fn with_numbering(mut self, numbering: Option<Numbering>) -> Self {
        self.classic.numbering = numbering;
        self
    }

    /// Gives words that only stand in for the classic game's.
    pub(crate) fn with_stand_in(mut self, lexicon: &Lexicon) -> Self {
        self.classic.set_words(lexicon, true);
        self
    }

    /// Leaves the words out of each [`Judged`], which then reveals nothing. Threads that all count
    /// references to one word list slow each other down.
    pub(crate) fn without_words(mut self) -> Self {
        self.words = Words::LeftOut;
        self
    }

    pub(crate) fn with_calendar(mut self, calendar: Calendar) -> Self {
        self.classic.calendar = Some(calendar);
        self
    }

    /// Every result in `text`, in order.
    ///
    /// It fails only if an edition is damaged, or if one answer would cover several puzzles.
    pub fn verify(&self, text: &str) -> Result<Vec<Judged>> {
        self.verify_message(&Message::new(text))
    }

    /// The same for a message, whose author and time go with its results.
    pub fn verify_message(&self, message: &Message) -> Result<Vec<Judged>> {
        let mut results = Vec::new();
        self.judge(&mut self.desk(), message, |judged| results.push(judged))?;
        Ok(results)
    }

    /// The name of the clone that it reads.
    pub(crate) fn game(&self) -> Option<&str> {
        self.classic.name.as_deref()
    }

    pub(crate) fn desk(&self) -> Desk {
        Desk { scanner: Scanner::for_game(self.game()), editions: AtHand::default() }
    }

    pub(crate) fn judge(
        &self,
        desk: &mut Desk,
        message: &Message,
        mut visit: impl FnMut(Judged),
    ) -> Result<()> {
        let results = desk.scanner.find_within(&message.text, message.extent);
        let given = Given::new(message, results.as_slice(), &self.classic);
        for found in results {
            let (claim, ruling) = match found.header {
                Header::Own(ref header) => self.own.judge(header, &found, &mut desk.editions, self.words)?,
                Header::Classic { puzzle, hard } => {
                    self.classic.judge(puzzle, hard, &found, &given, self.words)?
                }
            };
            visit(Judged::new(message, found, claim, ruling));
        }
        Ok(())
    }
}
