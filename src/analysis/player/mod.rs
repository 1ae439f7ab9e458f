//! How people choose their guesses.
//!
//! Each guess is drawn from all the legal words, with odds that depend on the word, on the clues that
//! it heeds or ignores, and on how the game has gone. `docs/reading-grids.md` has the method.

mod beam;
mod cast;
mod english;
mod favourite;
mod features;
mod fit;
mod games;
mod knowledge;
mod openings;
mod parameters;
mod profile;
mod reading;
mod set;
mod stored;
#[cfg(test)]
mod tests;
mod turn;
mod vocabulary;

use std::sync::LazyLock;

pub(crate) use self::beam::{Effort, Openers};
pub(crate) use self::cast::{Cast, check_typed_length, typed_word};
pub(crate) use self::favourite::HISTORY;
pub(crate) use self::fit::fit;
pub(crate) use self::games::Game;
use self::openings::Usage;
use self::parameters::Parameters;
use self::profile::Dictionary;
pub(crate) use self::reading::Reading;
pub(crate) use self::stored::counted_openers;
pub(crate) use self::vocabulary::Vocabulary;
use crate::packed::unpack;
use crate::rules::{Mode, Pattern, Word};
use crate::words::Lexicon;

static SHIPPED: LazyLock<String> = LazyLock::new(|| {
    String::from_utf8(unpack(include!(concat!(env!("OUT_DIR"), "/fitted.rs")))).expect("the fit is text")
});
/// A first guess wins this often, far above chance, in the games that people post.
const HOLE_IN_ONE: f64 = 0.004;

/// The rows of a game, and what they were played against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Grid<'a> {
    pub(crate) answer: Word,
    pub(crate) mode: Mode,
    pub(crate) rows: &'a [Pattern],
}

/// What a fit learns, laid out for one lexicon.
struct Fitted {
    parameters: Parameters,
    /// In the lexicon's order.
    usage: Vec<Usage>,
    /// The share of openings that went to words that the lexicon lacks.
    unlisted_share: f32,
}

impl Fitted {
    fn annotate(&self, dictionary: &mut Dictionary) {
        dictionary
            .profiles
            .iter_mut()
            .zip(&self.usage)
            .for_each(|(profile, usage)| profile.set_following(usage.players));
    }
}

/// A typical player of one lexicon.
#[derive(Debug)]
pub(crate) struct Player {
    vocabulary: Vocabulary,
    parameters: Parameters,
    /// The chance that a stranger opens with each word, by rank.
    openers: Vec<f32>,
    is_fitted: bool,
}

impl Player {
    /// By the fit that ships with Guesswork.
    pub(crate) fn new(lexicon: &Lexicon) -> Self {
        Self::from_fit(&SHIPPED, lexicon)
    }

    /// By what [`fit`] returned.
    pub(crate) fn from_fit(text: &str, lexicon: &Lexicon) -> Self {
        let mut dictionary = Dictionary::new(lexicon);
        let fitted = Fitted::read(text, lexicon, &dictionary);
        fitted.annotate(&mut dictionary);
        let vocabulary = Vocabulary::new(lexicon, &dictionary, &fitted.parameters, 0);
        let is_fitted = dictionary.is_english && fitted.usage.iter().any(|usage| usage.players > 0);
        Self {
            openers: openings::chances(&vocabulary, &fitted),
            vocabulary,
            parameters: fitted.parameters,
            is_fitted,
        }
    }

    /// Whether the fit saw games in this language and of this length.
    pub(crate) fn is_fitted(&self) -> bool {
        self.is_fitted
    }

    pub(crate) fn lexicon(&self) -> &Lexicon {
        self.vocabulary.lexicon()
    }

    pub(crate) fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// The chance that a stranger opens with each word, by rank.
    pub(crate) fn opening_chances(&self) -> &[f32] {
        &self.openers
    }

    /// The words that get `row` against `answer`, most familiar first and then in alphabetical order.
    pub(crate) fn by_familiarity(&self, answer: Word, row: Pattern) -> Vec<Word> {
        if row.is_solved() {
            return vec![answer];
        }
        let giving = self.vocabulary.giving(answer, row);
        let profiles = giving.iter().map(|rank| &self.vocabulary.profiles()[rank]);
        let mut words: Vec<_> = profiles
            .map(|profile| (profile.renown + self.parameters.biases(profile)[0], profile.word))
            .collect();
        words.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        words.iter().map(|&(_, word)| word).collect()
    }

    /// The words that get `row` against `answer`, each with the chance that a stranger opens with it.
    pub(crate) fn openers(&self, answer: Word, row: Pattern) -> Openers {
        let opener = |rank: usize| (self.vocabulary.profiles()[rank].word, f64::from(self.openers[rank]));
        let mut openers: Openers = self.vocabulary.giving(answer, row).iter().map(opener).collect();
        if row.is_solved() {
            openers = vec![(answer, HOLE_IN_ONE + openers.first().map_or(0.0, |opener| opener.1))];
        }
        openers
    }
}

fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}
