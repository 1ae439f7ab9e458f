//! A new site's language, alphabet and keyboard: from a preset, or else from its lists.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::lists::Source;
use crate::error::Remedy;
use crate::rules::{Alphabet, MAX_ALPHABET, MAX_LENGTH, MIN_LENGTH, Spelling};
use crate::site::config::letters::default_fold;
use crate::site::keyboard::{Keys, all_keys};
use crate::site::language::Language;
use crate::site::sources::BUILTIN_GUESSES_DIR;
use crate::site::{Files, keyboard};
use crate::{Error, Result};

/// BCP 47's tag for a language that is not known.
pub(crate) const UNKNOWN_LANGUAGE: &str = "und";
/// A letter that fewer than one guess in this many has comes from loanwords, and gets no key.
const RARE_LETTER: usize = 2000;

pub(super) struct Letters {
    pub(super) language: String,
    pub(super) spelling: Spelling,
    pub(super) keyboard: Vec<Keys>,
}

impl Letters {
    pub(super) fn choose(language: Option<&str>, answers: &[Source], guesses: &[Source]) -> Result<Self> {
        if let Some((tag, preset)) = language.zip(language.and_then(Language::find)) {
            return Self::of_preset(tag, preset);
        }
        let (sources, answers) = (answers, words(answers, &[])?);
        // A dictionary may have far too many forms of other lengths.
        let longest = answers.lines().map(|word| word.chars().count()).max().unwrap_or(MAX_LENGTH);
        let guesses = words(guesses, &Vec::from_iter(MIN_LENGTH..=longest))?;
        let english = Self::of_preset("en", Language::english())?;
        if language.is_none() && is_english(&answers, &guesses, &english.spelling)? {
            return Ok(english);
        }
        let mut letters = answers;
        for source in sources {
            letters.extend(source.spells_with_apostrophe()?.then_some("'\n"));
        }
        Self::derive(language.unwrap_or(UNKNOWN_LANGUAGE), &letters, &guesses)
    }

    /// The publisher's own letters, with as much of the language's keyboard and folding as suits them.
    pub(super) fn declared(language: Option<&str>, alphabet: Alphabet) -> Self {
        let preset = language.and_then(Language::find);
        let keyboard = keyboard::lay_out(&alphabet, preset.or_else(|| Language::nearest_layout(&alphabet)));
        let spelling = Spelling { fold: default_fold(preset, &alphabet), alphabet };
        Self { language: language.unwrap_or(UNKNOWN_LANGUAGE).to_owned(), spelling, keyboard }
    }

    fn of_preset(tag: &str, preset: &Language) -> Result<Self> {
        let keyboard = preset.keyboard();
        let alphabet = Alphabet::from_tiles(all_keys(&keyboard))?;
        Ok(Self { language: tag.to_owned(), spelling: Spelling { alphabet, fold: preset.fold() }, keyboard })
    }

    /// Only a language could say which accents to ignore, so each accented letter is one of its own.
    fn derive(tag: &str, answers: &str, guesses: &str) -> Result<Self> {
        let mut letters = BTreeSet::from_iter(count_letters(answers).into_keys());
        if letters.iter().any(char::is_ascii_alphabetic) {
            letters.extend('a'..='z');
        }
        // The scripts of India have no loan letters, only rare ones.
        let is_indic = |c: char| ('\u{900}'..='\u{dff}').contains(&c);
        let is_own = |c: char| is_indic(c) && letters.iter().any(|&own| own as u32 >> 7 == c as u32 >> 7);
        let words = guesses.lines().count();
        let common = count_letters(guesses)
            .into_iter()
            .filter(|&(c, count)| count * RARE_LETTER >= words || is_own(c));
        letters.extend(Vec::from_iter(common.map(|(letter, _)| letter)));
        // The two sigmas share a capital, so their keys and tiles would look alike.
        let mut fold = BTreeMap::new();
        if letters.remove(&'ς') {
            letters.insert('σ');
            fold.insert('ς', "σ".to_owned());
        }
        let alphabet = Alphabet::of_characters(letters.iter().copied()).map_err(|_| {
            Error::new(format!("the lists use {} letters, and a game can have {MAX_ALPHABET}", letters.len()))
                .with_remedy(Remedy::PickLanguage)
        })?;
        let keyboard = keyboard::lay_out(&alphabet, Language::nearest_layout(&alphabet));
        Ok(Self { language: tag.to_owned(), spelling: Spelling { alphabet, fold }, keyboard })
    }
}

fn words(sources: &[Source], lengths: &[usize]) -> Result<String> {
    sources.iter().map(|source| source.words(None, lengths)).collect()
}

fn count_letters(words: &str) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    words.lines().flat_map(str::chars).for_each(|letter| *counts.entry(letter).or_default() += 1);
    counts
}

/// English has borrowed so widely that half of a French list can be in its dictionary. So the dictionary
/// must know two words in three of either list, and at most one word in twenty may be unknown and accented.
fn is_english(answers: &str, guesses: &str, english: &Spelling) -> Result<bool> {
    let files = Files::embedded();
    let texts = files.list(BUILTIN_GUESSES_DIR)?.into_iter().filter_map(|path| files.text(&path).transpose());
    let texts: Vec<_> = texts.collect::<Result<_>>()?;
    let dictionary: FxHashSet<_> = texts.iter().flat_map(|text| text.lines()).collect();
    let is_known = |word: &&str| dictionary.contains(english.normalise(word).as_str());
    let is_mostly_known = |words: &str| {
        !words.is_empty() && 3 * words.lines().filter(is_known).count() >= 2 * words.lines().count()
    };
    let all = || answers.lines().chain(guesses.lines());
    let foreign = all().filter(|word| !word.is_ascii() && !is_known(word)).count();
    Ok(20 * foreign <= all().count() && (is_mostly_known(answers) || is_mostly_known(guesses)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(words: &str) -> String {
        words.replace(' ', "\n")
    }

    #[test]
    fn loanwords_make_no_list_english_and_jargon_unmakes_none() {
        let english = Letters::of_preset("en", Language::english()).unwrap().spelling;
        let is_english = |answers, guesses| is_english(&list(answers), &list(guesses), &english).unwrap();
        assert!(is_english("planet orbit comet nebula café kuiper", ""));
        assert!(is_english("pikachu eevee", "house garden apple"));
        assert!(!is_english("table place train maison chien livre pomme fleur", ""));
        assert!(!is_english("casa mesa taco sueño", ""));
    }

    #[test]
    fn derived_letters_sit_on_their_scripts_keyboard() {
        let keyboard = |answers| {
            Vec::from_iter(
                Letters::derive("und", &list(answers), "").unwrap().keyboard.iter().map(Keys::to_string),
            )
        };
        assert_eq!(keyboard("þrír góður"), ["íðóþ", "qwertyuiop", "asdfghjkl", "zxcvbnm"]);
        assert_eq!(keyboard("мышь щука"), ["укшщ", "ыа", "мь"]);
        assert_eq!(keyboard("φως"), ["σφ", "ω"]);
    }

    #[test]
    fn a_dictionarys_stray_letters_get_no_key() {
        let guesses = "año\n".repeat(RARE_LETTER) + "façon";
        let letters = Letters::derive("und", &list("casa"), &guesses).unwrap();
        assert_eq!(letters.keyboard[0].0, ["ñ"]);
    }
}
