//! What a publisher's lists allow, and the publisher is unlikely to want.

use std::collections::BTreeSet;

use crate::Error;
use crate::error::Remedy;
use crate::lists::Entry;
use crate::rules::MAX_LENGTH;
use crate::text::count;
use crate::words::Lexicon;

/// A length with no more answers than this may be a slip.
const MOST_STRAYS: usize = 2;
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
            let stands_out = most > MOST_STRAYS * own && (most >= 2 * (total - most) || most >= 10 * own);
            let (_, place) = self.0[length].first().filter(|_| own <= MOST_STRAYS && stands_out)?;
            let words = Vec::from_iter(self.0[length].iter().map(|(word, _)| word.as_str())).join(" and ");
            let cause = format!(
                "only {words} {} {length} letters, which makes a daily puzzle of that length with {}\n  \
                 If that is a slip, correct the list and take {length} out of `lengths` in guesswork.toml",
                if self.0[length].len() == 1 { "has" } else { "have" },
                count(own, "answer"),
            );
            Some(Error::new(cause).in_file(place.file()?).at_line(place.line()?))
        };
        lexicons.iter().filter_map(warning).collect()
    }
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
