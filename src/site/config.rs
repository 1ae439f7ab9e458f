//! `guesswork.toml`.

use std::collections::BTreeMap;

use chrono::FixedOffset;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::language::{Language, parse_tag};
use crate::rules::{Alphabet, Spelling, check_length};
use crate::site::sources::Sources;
use crate::text::{line_at, parse_versioned_toml};
use crate::{Error, Result};

pub(crate) const CONFIG_FILE: &str = "guesswork.toml";
const FORMAT: u32 = 1;

/// A site's settings, checked and with their defaults filled in.
#[derive(Debug, Clone)]
pub(crate) struct Config {
    /// One line, since it heads every share text.
    pub(crate) title: String,
    pub(crate) description: Option<String>,
    /// Absolute, and ends in `/`.
    pub(crate) base_url: Option<String>,
    /// A BCP 47 tag, such as `pt-BR`.
    pub(crate) language: String,
    /// Ascending, and never empty.
    pub(crate) lengths: Vec<usize>,
    pub(crate) spelling: Spelling,
    /// Rows of keys that hold each letter of the alphabet once.
    pub(crate) keyboard: Vec<String>,
    /// The day turns at midnight in this zone.
    pub(crate) utc_offset: FixedOffset,
    pub(crate) offline: bool,
    /// Whether unfinished boards are kept for a player who hasn't chosen.
    pub(crate) keep_boards: bool,
    pub(crate) colours: Colours,
    pub(crate) words: Sources,
}

/// The colours that replace the default palette's.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Colours {
    pub(crate) background: Option<Colour>,
    pub(crate) text: Option<Colour>,
    pub(crate) accent: Option<Colour>,
    pub(crate) exact: Option<Colour>,
    pub(crate) elsewhere: Option<Colour>,
    pub(crate) absent: Option<Colour>,
    pub(crate) dark: Option<Box<Colours>>,
}

/// Red, green and blue. It is written as `#rrggbb` or `#rgb`, so it can't carry other CSS.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits =
            text.strip_prefix('#').and_then(|hex| hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect());
        match Option::<Vec<u8>>::as_deref(&digits) {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|digit| digit * 17))),
            Some(&[r1, r2, g1, g2, b1, b2]) => Ok(Self([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2])),
            _ => Err(format!("{text:?} is not a colour; write it like \"#1d6f8b\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour([r, g, b]): Colour) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

/// The file as written. Spans let later checks name their line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: Option<u32>,
    title: Option<Spanned<String>>,
    description: Option<String>,
    base_url: Option<Spanned<String>>,
    language: Option<Spanned<String>>,
    lengths: Option<Spanned<Vec<usize>>>,
    alphabet: Option<Spanned<String>>,
    keyboard: Option<Spanned<Vec<String>>>,
    fold: Option<Spanned<BTreeMap<String, String>>>,
    utc_offset: Option<Spanned<toml::Value>>,
    #[serde(default)]
    offline: bool,
    #[serde(default)]
    keep_boards: bool,
    #[serde(default)]
    colours: Colours,
    #[serde(default)]
    words: Sources,
}

impl Config {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let written: Written = parse_versioned_toml(text, FORMAT)?;
        if written.colours.dark.as_ref().is_some_and(|dark| dark.dark.is_some()) {
            return Err(Error::new("unknown key `dark` in `[colours.dark]`"));
        }
        let language =
            read(text, written.language, |tag| parse_tag(&tag))?.unwrap_or_else(|| "en".to_owned());
        let preset = Language::find(&language);
        let alphabet = read(text, written.alphabet, |letters| alphabet(&letters))?;
        let keyboard = read(text, written.keyboard, |rows| keyboard(rows, alphabet.as_ref()))?;
        let (alphabet, keyboard) = complete_letters(alphabet, keyboard, preset)?;
        let fold = read(text, written.fold, |pairs| fold(pairs, &alphabet))?;
        let fold = fold.unwrap_or_else(|| default_fold(preset, &alphabet));
        Ok(Self {
            title: read(text, written.title, title)?.unwrap_or_else(|| "Guesswork".to_owned()),
            description: written.description,
            base_url: read(text, written.base_url, base_url)?.flatten(),
            language,
            lengths: read(text, written.lengths, lengths)?.unwrap_or_else(|| vec![4, 5, 6]),
            spelling: Spelling { alphabet, fold },
            keyboard,
            utc_offset: read(text, written.utc_offset, utc_offset)?
                .unwrap_or(chrono::Offset::fix(&chrono::Utc)),
            offline: written.offline,
            keep_boards: written.keep_boards,
            colours: written.colours,
            words: written.words,
        })
    }
}

/// Checks a value if it is there, and names its line if it is wrong.
fn read<T, U>(
    text: &str,
    value: Option<Spanned<T>>,
    check: impl FnOnce(T) -> Result<U>,
) -> Result<Option<U>> {
    let Some(value) = value else { return Ok(None) };
    let line = line_at(text, value.span().start);
    check(value.into_inner()).map(Some).map_err(|error| error.at_line(line))
}

fn title(title: String) -> Result<String> {
    let title = title.trim();
    if title.is_empty() || title.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
        return Err(Error::new("`title` must be one line of text, since it heads every shared result"));
    }
    Ok(title.to_owned())
}

fn base_url(url: String) -> Result<Option<String>> {
    if url.is_empty() {
        return Ok(None);
    }
    let rest = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://")).unwrap_or_default();
    let is_stray = |c: char| c.is_whitespace() || c.is_control() || "?#\"<>\\".contains(c);
    if rest.is_empty() || rest.starts_with('/') || rest.contains(is_stray) {
        return Err(Error::new(
            "`base_url` must be the site's full address, like \"https://example.org/game/\"",
        ));
    }
    Ok(Some(format!("{}/", url.trim_end_matches('/'))))
}

fn lengths(mut lengths: Vec<usize>) -> Result<Vec<usize>> {
    lengths.sort_unstable();
    lengths.dedup();
    if lengths.is_empty() {
        return Err(Error::new("`lengths` needs at least one word length"));
    }
    lengths.into_iter().map(|length| Ok(check_length(length)?)).collect()
}

/// Takes hours (`-5`, `5.5`) or an offset as clocks write it (`"+05:30"`).
fn utc_offset(value: toml::Value) -> Result<FixedOffset> {
    let seconds = match value {
        toml::Value::Integer(hours) => Some(hours as f64 * 3600.0),
        toml::Value::Float(hours) => Some(hours * 3600.0),
        toml::Value::String(text) => match text.parse::<FixedOffset>() {
            Ok(zone) => Some(zone.local_minus_utc().into()),
            Err(_) => text.parse().ok().map(|hours: f64| hours * 3600.0),
        },
        _ => None,
    };
    let is_real = |seconds: &f64| seconds.abs() <= 14.0 * 3600.0 && seconds % 60.0 == 0.0;
    let offset = seconds.filter(is_real).and_then(|seconds| FixedOffset::east_opt(seconds as i32));
    offset.ok_or_else(|| {
        Error::new("`utc_offset` must be hours from -14 to 14, like -5, or text like \"+05:30\"")
    })
}

/// Lower-case NFC without spaces. Letters are lowered one by one, so that Σ never becomes a final ς.
fn letters(text: &str) -> String {
    text.nfc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}

fn alphabet(text: &str) -> Result<Alphabet> {
    let letters = letters(text);
    match letters.chars().find(|c| !c.is_alphanumeric()) {
        Some(stray) => Err(Error::new(format!("{stray:?} is not a letter"))),
        None => Ok(Alphabet::new(letters.chars())?),
    }
}

fn keyboard(rows: Vec<String>, given: Option<&Alphabet>) -> Result<Vec<String>> {
    let rows: Vec<_> = rows.iter().map(|row| letters(row)).filter(|row| !row.is_empty()).collect();
    let keys = rows.concat();
    let own = alphabet(&keys)?;
    let alphabet = given.unwrap_or(&own);
    let fault = if let Some(letter) = alphabet.letters().iter().find(|&&letter| !keys.contains(letter)) {
        format!("`keyboard` has no key for the letter {letter:?}")
    } else if let Some(key) = keys.chars().find(|&key| alphabet.index(key).is_none()) {
        format!("`keyboard` has the key {key:?}, which is not in `alphabet`")
    } else if let Some(key) = keys.chars().find(|&key| keys.matches(key).count() > 1) {
        format!("`keyboard` has the key {key:?} twice")
    } else {
        return Ok(rows);
    };
    Err(Error::new(fault))
}

/// The alphabet and the keyboard each follow from the other, and both from the language.
fn complete_letters(
    alphabet: Option<Alphabet>,
    keyboard: Option<Vec<String>>,
    preset: Option<&Language>,
) -> Result<(Alphabet, Vec<String>)> {
    let keyboard = match (keyboard, &alphabet, preset) {
        (Some(rows), ..) => rows,
        (None, Some(alphabet), _) => super::keyboard::lay_out(alphabet, preset),
        (None, None, Some(preset)) => preset.keyboard(),
        (None, None, None) => {
            return Err(Error::new("this language has no built-in letters, so set `alphabet`"));
        }
    };
    Ok((Alphabet::new(keyboard.concat().chars())?, keyboard))
}

fn fold(pairs: BTreeMap<String, String>, alphabet: &Alphabet) -> Result<BTreeMap<char, String>> {
    let check = |(from, to): (String, String)| {
        let to = letters(&to);
        match from.nfc().collect::<Vec<_>>()[..] {
            [letter] if alphabet.index(letter).is_some() => {
                Err(format!("`fold` has {letter:?}, which is in the alphabet"))
            }
            [_] if to.is_empty() || to.chars().any(|c| alphabet.index(c).is_none()) => {
                Err(format!("`fold` turns {from:?} into {to:?}, which is not in the alphabet"))
            }
            [letter] => Ok((letter, to)),
            _ => Err(format!("`fold` has {from:?}, which is not one letter")),
        }
    };
    pairs.into_iter().map(|pair| check(pair).map_err(Error::new)).collect()
}

/// The language's folding, less any rule that a site's own alphabet makes wrong.
fn default_fold(preset: Option<&Language>, alphabet: &Alphabet) -> BTreeMap<char, String> {
    let mut fold = preset.map(Language::fold).unwrap_or_default();
    fold.retain(|&from, to| {
        alphabet.index(from).is_none() && to.chars().all(|c| alphabet.index(c).is_some())
    });
    fold
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_file_is_the_english_game() {
        let config = Config::parse("").unwrap();
        assert_eq!(config.spelling.alphabet, Alphabet::english());
        assert_eq!((config.title.as_str(), config.lengths), ("Guesswork", vec![4, 5, 6]));
    }

    #[test]
    fn every_language_has_valid_letters_and_folding() {
        for language in Language::codes().split(", ").filter_map(Language::find) {
            let config = Config::parse(&format!("language = '{}'", language.code)).unwrap();
            assert_eq!(keyboard(language.keyboard(), None), Ok(config.keyboard), "{}", language.code);
            assert_eq!(config.spelling.fold, language.fold(), "{}", language.code);
        }
    }

    #[test]
    fn a_letter_added_to_the_alphabet_gets_a_key_and_stops_folding() {
        let config = Config::parse("alphabet = 'abcdefghijklmnñopqrstuvwxyz'").unwrap();
        assert!(config.keyboard.concat().contains('ñ'));
        assert_eq!(config.spelling.normalise("ÑÁ"), "ña");
    }

    #[test]
    fn offsets_are_hours_or_clock_text() {
        let minutes = |value| {
            Config::parse(&format!("utc_offset = {value}")).unwrap().utc_offset.local_minus_utc() / 60
        };
        assert_eq!(["-5", "'-5'", "5.75", "'+05:30'", "'-03:30'"].map(minutes), [-300, -300, 345, 330, -210]);
    }

    #[test]
    fn mistakes_name_their_line_and_cause() {
        for (text, cause) in [
            ("title = \"a\\nb\"", "one line"),
            ("base_url = 'example.org'", "full address"),
            ("language = 'en\"><b'", "language tag"),
            ("lengths = [5, 11]", "not 11"),
            ("lengths = []", "at least one"),
            ("utc_offset = 60", "-14 to 14"),
            ("alphabet = 'ab<'", "not a letter"),
            ("keyboard = ['ab']\nalphabet = 'abñ'", "no key for the letter 'ñ'"),
            ("keyboard = ['ab', 'a']", "twice"),
            ("fold = { 'á' = 'α' }", "not in the alphabet"),
            ("colours.exact = 'red; }'", "not a colour"),
            ("colors.exact = '#fff'", "did you mean `colours`?"),
        ] {
            let error = Config::parse(&format!("format = 1\n{text}")).unwrap_err();
            assert!(error.line() == Some(2) && error.to_string().contains(cause), "{text}: {error}");
        }
    }
}
