//! What a publisher's lists allow, and the publisher is unlikely to want.

use std::collections::BTreeSet;

use crate::Error;
use crate::error::Remedy;
use crate::lists::{Dropped, Entry, Reason};
use crate::rules::MAX_LENGTH;
use crate::site::glossary::MAX_GLOSSES;
use crate::text::count;
use crate::words::Lexicon;

/// A length with no more answers than this may be a slip.
const MOST_STRAYS: usize = 2;
/// Beside a long list, so may any with too few to last a month.
const DAYS_A_MONTH: usize = 30;
const EXAMPLES: usize = 5;

/// The first answers of each length, each as its text and a place to warn at.
#[derive(Default)]
pub(super) struct Strays([Vec<(String, Error)>; MAX_LENGTH + 1]);

impl Strays {
    pub(super) fn add(&mut self, length: usize, entry: &Entry<'_>) {
        if self.0[length].len() < MOST_STRAYS {
            self.0[length].push((format!("\"{}\"", entry.written), entry.error("")));
        }
    }

    /// Warns of each length with a word or two, where the list is long or nearly all of one length.
    pub(super) fn warnings(&self, lexicons: &[Lexicon]) -> Vec<Error> {
        let counts = || lexicons.iter().map(|lexicon| lexicon.answers().len());
        let (total, most) = (counts().sum::<usize>(), counts().max().unwrap_or(0));
        let warning = |lexicon: &Lexicon| {
            let (length, own) = (lexicon.length(), lexicon.answers().len());
            let stands_out = match own {
                ..=MOST_STRAYS => most > 2 * own && (most >= 2 * (total - most) || most >= 10 * own),
                _ => own < DAYS_A_MONTH && most >= 50 * own,
            };
            let (_, place) = self.0[length].first().filter(|_| stands_out)?;
            let words = Vec::from_iter(self.0[length].iter().map(|(word, _)| word.as_str())).join(", ");
            let cause = format!(
                "a daily puzzle of {length} letters would have only {}: {words}{}\n  \
                 If that is a slip, correct the list and take {length} out of `lengths` in guesswork.toml",
                count(own, "answer"),
                if own > MOST_STRAYS { ", …" } else { "" },
            );
            Some(Error::new(cause).in_file(place.file()?).at_line(place.line()?))
        };
        lexicons.iter().filter_map(warning).collect()
    }
}

/// Warns if a list of answers that gave `kept` words lost over a tenth as many for their letters.
pub(super) fn missing_letters(dropped: &Dropped, kept: usize) -> Option<Error> {
    let lost = dropped.count(Reason::Apostrophe) + dropped.count(Reason::ForeignLetter);
    let cause = format!("{lost} answers have letters that the game lacks; list every letter in `alphabet`");
    (lost > MOST_STRAYS && 10 * lost > kept).then(|| Error::new(cause).with_remedy(Remedy::GiveAlphabet))
}

pub(super) fn too_many_answers(lexicons: &[Lexicon]) -> Option<Error> {
    let answers: usize = lexicons.iter().map(|lexicon| lexicon.answers().len()).sum();
    let cause =
        format!("of {answers} answers, at most {MAX_GLOSSES} keep a spelling or a definition of their own");
    (answers > MAX_GLOSSES).then(|| Error::new(cause))
}

pub(super) fn excluded_answers(words: &BTreeSet<String>) -> Option<Error> {
    let examples = Vec::from_iter(words.iter().take(EXAMPLES).map(String::as_str)).join(", ");
    let more = if words.len() > EXAMPLES { ", …" } else { "" };
    let cause = format!("`[words]` excludes {}: {examples}{more}", count(words.len(), "answer"));
    (!words.is_empty()).then(|| Error::new(cause))
}

/// Warns if fewer words are accepted than the everyday vocabulary of a language has at that length.
pub(super) fn too_few_guesses(lexicons: &[Lexicon]) -> Option<Error> {
    let enough = |length| match length {
        3 => 200,
        4 => 1000,
        _ => 2000,
    };
    let counts = lexicons.iter().map(|lexicon| (lexicon.guesses().len(), lexicon.length()));
    let thin = counts.filter(|&(accepted, length)| accepted < enough(length));
    let thin: Vec<_> = thin.map(|(accepted, length)| format!("{accepted} of {length} letters")).collect();
    (!thin.is_empty()).then(|| {
        let cause = format!(
            "so few words are accepted that ordinary guesses will be refused: {}\n  \
             Add a full word list or a Hunspell dictionary: `guesses` under [words] in guesswork.toml",
            thin.join(", ")
        );
        Error::new(cause).with_remedy(Remedy::GiveGuessList)
    })
}
