//! Words and modes as people type them on the command line, and words as a terminal shows them.

use std::collections::BTreeMap;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Globals;
use super::answer::pick_edition;
use super::lists::ListArgs;
use crate::rules::{Mode, Spelling, Word};
use crate::text::{first_few, lower_case, printable};
use crate::words::Lexicon;
use crate::{Error, Result};

/// The modes that can be solved. Classic would only repeat standard, since no strategy wants a repeat.
pub(super) fn mode() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new([Mode::Standard, Mode::Hard, Mode::Strict].map(Mode::name))
        .try_map(|name| name.parse::<Mode>())
}

/// Lets a typed word pick the length, unless an option has.
pub(super) fn infer_length(lists: &mut ListArgs, word: Option<&String>, globals: &Globals) -> Result<()> {
    let is_open = lists.length.is_none() && lists.edition.is_none();
    let Some(text) = word.filter(|_| is_open && lists.answers.is_none() && lists.guesses.is_none()) else {
        return Ok(());
    };
    let (catalog, spelling) = (globals.catalog()?, globals.own_spelling()?);
    let counted = match &spelling {
        Some(spelling) => spelling.alphabet.count_tiles(&spelling.normalise(text.trim())),
        None => lower_case(text.trim()).chars().count(),
    };
    // A published site's letters are known only to its editions.
    let accepts = |&length: &usize| {
        let edition = pick_edition(&catalog, None, Some(length), None);
        edition.is_ok_and(|edition| read(text, edition.lexicon(), spelling.as_ref()).is_ok())
    };
    lists.length = std::iter::once(counted).chain(catalog.lengths()).find(accepts).or(Some(counted));
    Ok(())
}

/// The accepted word that `text` stands for, in any case, and with or without the site's accents.
pub(super) fn word(text: &str, lexicon: &Lexicon, globals: &Globals) -> Result<Word> {
    read(text, lexicon, None).or_else(|_| read(text, lexicon, globals.own_spelling()?.as_ref()))
}

fn read(text: &str, lexicon: &Lexicon, spelling: Option<&Spelling>) -> Result<Word> {
    let unfolded = Spelling { alphabet: lexicon.alphabet().clone(), fold: BTreeMap::new() };
    let (plain, spelling) = (lower_case(text.trim()), spelling.unwrap_or(&unfolded));
    let normal = spelling.normalise(text.trim());
    lexicon.word(&plain).or_else(|| lexicon.word(&normal)).ok_or_else(|| {
        let counts = [lexicon.alphabet().count_tiles(&plain), spelling.alphabet.count_tiles(&normal)];
        Error::new(if counts.contains(&lexicon.length()) {
            format!("{text:?} is not an accepted word")
        } else {
            format!("{text:?} doesn't have {} letters", lexicon.length())
        })
    })
}

pub(super) fn words(texts: &[String], lexicon: &Lexicon, globals: &Globals) -> Result<Vec<Word>> {
    texts.iter().map(|text| word(text, lexicon, globals)).collect()
}

pub(super) fn spell_all(words: &[Word], lexicon: &Lexicon) -> Vec<String> {
    words.iter().map(|&word| lexicon.spell(word)).collect()
}

/// The first `most` of `words`, fit for a terminal.
pub(super) fn list(words: &[Word], most: usize, lexicon: &Lexicon) -> String {
    printable(&first_few(words.iter().map(|&word| lexicon.spell(word)), most)).into_owned()
}
