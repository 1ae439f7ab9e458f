//! The settings `alphabet`, `keyboard` and `fold`.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::rules::{Alphabet, Spelling};
use crate::site::keyboard::{Keys, all_keys, lay_out};
use crate::site::language::Language;
use crate::text::lower_case;
use crate::{Error, Result};

/// The most characters in a letter. Anything longer is a run of letters.
const MAX_CHARACTERS: usize = 6;
/// The punctuation that languages spell with, as in `k'`, `l·l`, `a:` and `?` for a glottal stop.
const MARKS: &str = "'·:-_?!´";

/// In lower-case NFC, with straight apostrophes.
fn normal(text: &str) -> String {
    lower_case(text).replace(['’', '‘'], "'")
}

/// Letters as a publisher lists them: separated, as in `a aa b`, or run together, as in `abcdefgh ñ` and `abc def`.
fn listed(text: &str) -> Keys {
    let parts = Vec::from_iter(text.split_whitespace().map(normal));
    let sizes = || parts.iter().map(|part| part.chars().count());
    let is_separated = sizes().min() == Some(1) && sizes().max() <= Some(MAX_CHARACTERS);
    if is_separated { Keys(parts) } else { Keys::of_characters(&parts.concat()) }
}

pub(crate) fn alphabet(text: &str) -> Result<Alphabet> {
    checked(&listed(text).0)
}

/// The spelling of a language, by its code, or else of these letters.
pub(crate) fn spelling_of(text: &str) -> Result<Spelling> {
    let preset = Language::find(text.trim());
    let (alphabet, _) = complete(preset.is_none().then(|| alphabet(text)).transpose()?, None, preset)?;
    Ok(Spelling { fold: default_fold(preset, &alphabet), alphabet })
}

fn checked<'a>(letters: impl IntoIterator<Item = &'a String, IntoIter: Clone>) -> Result<Alphabet> {
    let letters = letters.into_iter();
    // Tone marks, and turned letters such as ⅄, are only symbols to Unicode.
    let is_letterlike = |c| matches!(c, '\u{2b0}'..='\u{2ff}' | '\u{2100}'..='\u{214f}') || MARKS.contains(c);
    let is_stray = |&c: &char| !(c.is_alphanumeric() || is_combining_mark(c) || is_letterlike(c));
    match letters.clone().flat_map(|letter| letter.chars()).find(is_stray) {
        Some(stray) => Err(Error::new(format!("{stray:?} is not a letter; put only spaces between letters"))),
        None => Ok(Alphabet::from_tiles(letters)?),
    }
}

/// A row's keys. With an alphabet to go by, each part is one key if it is a letter, and else a key a character.
fn row(text: &str, alphabet: Option<&Alphabet>) -> Keys {
    let Some(alphabet) = alphabet else { return listed(text) };
    let keys = |part: String| {
        if alphabet.tiles().contains(&part) { vec![part] } else { Keys::of_characters(&part).0 }
    };
    Keys(text.split_whitespace().map(normal).flat_map(keys).collect())
}

pub(super) fn keyboard(rows: &[String], given: Option<&Alphabet>) -> Result<Vec<Keys>> {
    let rows = Vec::from_iter(rows.iter().map(|text| row(text, given)).filter(|row| !row.0.is_empty()));
    let own = checked(all_keys(&rows))?;
    let letters = given.unwrap_or(&own).tiles();
    let copies = |letter: &String| all_keys(&rows).filter(|&key| key == letter).count();
    let fault = if let Some(letter) = letters.iter().find(|letter| copies(letter) == 0) {
        format!("`keyboard` has no key for the letter '{letter}'")
    } else if let Some(key) = all_keys(&rows).find(|key| !letters.contains(key)) {
        format!("`keyboard` has the key '{key}', which is not in `alphabet`")
    } else if let Some(key) = all_keys(&rows).find(|key| copies(key) > 1) {
        format!("`keyboard` has the key '{key}' twice")
    } else {
        return Ok(rows);
    };
    Err(Error::new(fault))
}

/// The alphabet and the keyboard each follow from the other, and both from the language.
pub(super) fn complete(
    alphabet: Option<Alphabet>,
    keyboard: Option<Vec<Keys>>,
    preset: Option<&Language>,
) -> Result<(Alphabet, Vec<Keys>)> {
    let keyboard = match (keyboard, &alphabet, preset) {
        (Some(rows), ..) => rows,
        (None, Some(alphabet), _) => lay_out(alphabet, preset),
        (None, None, Some(preset)) => preset.keyboard(),
        (None, None, None) => {
            return Err(Error::new("this language has no built-in letters, so set `alphabet`"));
        }
    };
    Ok((Alphabet::from_tiles(all_keys(&keyboard))?, keyboard))
}

/// Whether `text` is made of what the letters are. Part of a long letter will do, as `á` may stand in `aá`.
fn is_within(text: &str, alphabet: &Alphabet) -> bool {
    text.chars().all(|c| alphabet.tiles().iter().any(|letter| letter.contains(c)))
}

pub(super) fn fold(pairs: BTreeMap<String, String>, alphabet: &Alphabet) -> Result<BTreeMap<char, String>> {
    let check = |(from, to): (String, String)| {
        let to = normal(&to).replace(char::is_whitespace, "");
        match Vec::from_iter(from.nfc())[..] {
            [letter] if is_within(&letter.to_string(), alphabet) => {
                Err(format!("`fold` has {letter:?}, which is in the alphabet"))
            }
            [_] if !is_within(&to, alphabet) => {
                Err(format!("`fold` turns {from:?} into {to:?}, which is not in the alphabet"))
            }
            [letter] => Ok((letter, to)),
            _ => Err(format!("`fold` has {from:?}, which is not one character")),
        }
    };
    pairs.into_iter().map(|pair| check(pair).map_err(Error::new)).collect()
}

/// The language's folding, less any rule that a site's own alphabet makes wrong.
pub(in crate::site) fn default_fold(
    preset: Option<&Language>,
    alphabet: &Alphabet,
) -> BTreeMap<char, String> {
    let mut fold = preset.map(Language::fold).unwrap_or_default();
    // Few keyboards have the apostrophe that Unicode counts as a letter.
    fold.extend(['\'', '’', '‘'].map(|typed| (typed, "ʼ".to_owned())));
    fold.retain(|from, to| !is_within(&from.to_string(), alphabet) && is_within(to, alphabet));
    fold
}

#[cfg(test)]
mod tests {
    use crate::site::Config;
    use crate::site::language::Language;

    fn keys(settings: &str) -> Vec<String> {
        Config::parse(settings).unwrap().keyboard.iter().map(|row| row.0.join(" ")).collect()
    }

    #[test]
    fn every_language_has_valid_letters_and_folding() {
        for language in Language::codes().split(", ").filter_map(Language::find) {
            let config = Config::parse(&format!("language = '{}'", language.code)).unwrap();
            let rows = Vec::from_iter(language.keyboard().iter().map(ToString::to_string));
            assert_eq!(super::keyboard(&rows, None), Ok(config.keyboard), "{}", language.code);
            assert_eq!(config.spelling.fold, language.fold(), "{}", language.code);
        }
    }

    #[test]
    fn each_language_folds_what_its_players_take_for_one_letter() {
        for (language, written, played) in [
            ("he", "שָׁלוֹם", "שלומ"),
            ("fa", "كتاب\u{200c}هاي", "کتابهای"),
            ("ar", "أَمـــير", "امير"),
            ("az", "İŞIQ", "işıq"),
            ("vi", "THUO\u{302}\u{303}N", "thuỗn"),
            ("ko", "티백", "ㅌㅣㅂㅐㄱ"),
        ] {
            let spelling = Config::parse(&format!("language = '{language}'")).unwrap().spelling;
            assert_eq!(spelling.normalise(written), played);
            assert!(spelling.alphabet.word(played).is_ok(), "{played}");
        }
    }

    #[test]
    fn a_letter_added_to_the_alphabet_gets_a_key_and_stops_folding() {
        let config = Config::parse("alphabet = 'abcdefghijklmnñopqrstuvwxyz'").unwrap();
        assert_eq!(config.keyboard[0].0, ["ñ"]);
        assert_eq!(config.spelling.normalise("ÑÁ"), "ña");
    }

    #[test]
    fn spaces_separate_long_letters_and_still_only_group_short_ones() {
        assert_eq!(keys("language = 'und'\nalphabet = 'A aa G̱ k’ ’'"), ["' a aa g̱ k'"]);
        assert_eq!(keys("keyboard = ['a aa', 'kw']"), ["a aa", "k w"]);
        assert_eq!(keys("alphabet = 'a aa ee k w'\nkeyboard = ['aa ee', 'akw']"), ["aa ee", "a k w"]);
        for grouped in ["abc def g h ijklmnopqrstuvwxyz", "abcde fghij klmno pqrst uvw xyz"] {
            assert_eq!(keys(&format!("alphabet = '{grouped}'")), keys(""));
        }
    }

    #[test]
    fn any_apostrophe_is_the_declared_one() {
        for (declared, played) in [("k’", "k'ak'ak'"), ("kʼ", "kʼakʼakʼ")] {
            let spelling = Config::parse(&format!("alphabet = 'a {declared}'")).unwrap().spelling;
            assert_eq!(spelling.normalise("K'ak’akʼ"), played);
        }
    }
}
