//! An edition as a browser downloads it: small when gzipped, and enough to recompute its id.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Edition, EditionKey, Lexicon};
use crate::rules::{Alphabet, MAX_ALPHABET, Tries, Version};
use crate::text::{parse_versioned_json, short_hash};
use crate::{Error, ErrorKind, Result};

/// Format 1 is still written for editions of rules `r1`, whose bundles keep their bytes.
const FORMAT: u32 = 2;
/// In format 2, the tree has this character for the first letter, and the ones after it for the others.
const FIRST_STAND_IN: char = '\u{100}';
const RADIX: usize = 36;

#[derive(Serialize, Deserialize)]
struct Bundle {
    format: u32,
    length: usize,
    start: NaiveDate,
    #[serde(skip_serializing_if = "Option::is_none")]
    tries: Option<Tries>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<Vec<String>>,
    /// For each position, the letters that follow each prefix so far, in groups separated by spaces.
    guesses: Vec<String>,
    /// Positions in `guesses`, in base 36 at a fixed width. The answers are the words named here.
    daily: String,
}

impl Bundle {
    /// `prefix`, and then the letter that `symbol` stands for.
    fn extend(&self, prefix: &str, symbol: char) -> Option<String> {
        let Some(letters) = &self.letters else { return Some(format!("{prefix}{symbol}")) };
        Some(prefix.to_owned() + letters.get((symbol as usize).checked_sub(FIRST_STAND_IN as usize)?)?)
    }
}

/// The bundle's path in a built site, and its text.
pub(crate) fn encode(edition: &Edition) -> (String, String) {
    let lexicon = edition.lexicon();
    let width = index_width(lexicon.guesses().len());
    let positions = edition.daily().iter().filter_map(|&word| lexicon.guess_index(word));
    let is_r2 = edition.version() == Version::r2(edition.key().id);
    let symbols = if is_r2 {
        (FIRST_STAND_IN..).take(MAX_ALPHABET).collect()
    } else {
        lexicon.alphabet().letters().to_vec()
    };
    let bundle = Bundle {
        format: if is_r2 { FORMAT } else { 1 },
        tries: is_r2.then(|| edition.tries()),
        letters: is_r2.then(|| lexicon.alphabet().tiles().into()),
        length: lexicon.length(),
        start: edition.start(),
        guesses: (0..lexicon.length()).map(|position| branches(lexicon, &symbols, position)).collect(),
        daily: positions.flat_map(|position| digits(position, width)).collect(),
    };
    let text = serde_json::to_string(&bundle).expect("strings and numbers serialise");
    (format!("words/{}{}", edition.key(), name_ending(&text)), text)
}

/// Whether `text` is the bundle that was published at `path`.
pub(crate) fn is_named_for(path: &str, text: &str) -> bool {
    path.ends_with(&name_ending(text))
}

fn name_ending(text: &str) -> String {
    format!(".{}.json", short_hash(text, 8))
}

/// Reads the bundle of the edition `key`, refusing any that doesn't hash to its id.
pub(crate) fn decode(key: EditionKey, text: &str) -> Result<Edition> {
    let bundle: Bundle = parse_versioned_json(text, FORMAT, "a word bundle")?;
    let edition = expand(&bundle).filter(|edition| edition.key() == key);
    edition.ok_or_else(|| {
        Error::new(format!("the bundle is damaged: its words don't match the edition's id {}", key.id))
            .of_kind(ErrorKind::DamagedEdition)
    })
}

fn expand(bundle: &Bundle) -> Option<Edition> {
    crate::rules::check_length(bundle.length).ok().filter(|_| bundle.guesses.len() == bundle.length)?;
    let mut guesses = vec![String::new()];
    for groups in &bundle.guesses {
        let prefixes = guesses.iter().zip(groups.split(' '));
        let longer = prefixes
            .flat_map(|(prefix, group)| group.chars().map(move |symbol| bundle.extend(prefix, symbol)));
        guesses = longer.collect::<Option<_>>()?;
    }
    let position = |digits| usize::from_str_radix(str::from_utf8(digits).ok()?, RADIX as u32).ok();
    let numbers = bundle.daily.as_bytes().chunks(index_width(guesses.len()));
    let daily: Vec<_> = numbers.map(|digits| guesses.get(position(digits)?)).collect::<Option<_>>()?;
    let lexicon = match &bundle.letters {
        Some(letters) => Lexicon::in_alphabet(&Alphabet::from_tiles(letters).ok()?, &daily, &guesses).ok()?,
        None => Lexicon::new(&daily, &guesses).ok()?,
    };
    let daily = daily.iter().map(|text| lexicon.word(text)).collect::<Option<_>>()?;
    Edition::new(lexicon, bundle.start, daily, bundle.tries.unwrap_or_default()).ok()
}

/// One level of the words' prefix tree.
fn branches(lexicon: &Lexicon, symbols: &[char], position: usize) -> String {
    let mut prefixes: Vec<_> = lexicon.guesses().iter().map(|word| &word.letters()[..=position]).collect();
    prefixes.dedup();
    let groups = prefixes.chunk_by(|a, b| a[..position] == b[..position]);
    let spell = |group: &[&[u8]]| group.iter().map(|prefix| symbols[usize::from(prefix[position])]).collect();
    groups.map(spell).collect::<Vec<String>>().join(" ")
}

fn index_width(words: usize) -> usize {
    words.saturating_sub(1).checked_ilog(RADIX).unwrap_or(0) as usize + 1
}

fn digits(number: usize, width: usize) -> impl Iterator<Item = char> {
    let digit = move |place| char::from_digit((number / RADIX.pow(place) % RADIX) as u32, RADIX as u32);
    (0..width as u32).rev().filter_map(digit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::edition::tests::{small, with_long_letters};

    #[test]
    fn the_format_is_stable_and_round_trips() {
        let edition = small();
        let (path, text) = encode(&edition);
        let expected = r#"{"format":1,"length":3,"start":"2026-01-01","guesses":["acd","nñ a o","t o rt g"],"daily":"4134"}"#;
        assert_eq!(text, expected);
        assert!(path.starts_with(&format!("words/{}.", edition.key())));
        assert_eq!(decode(edition.key(), &text), Ok(edition));
    }

    #[test]
    fn format_2_has_the_tries_and_the_letters() {
        let edition = with_long_letters();
        let (_, text) = encode(&edition);
        let expected = r#"{"format":2,"length":3,"start":"1970-01-01","tries":12,"letters":["'","a","k","kw","z"],"guesses":["āĂă","Ă Ą ā","ā ā Ā"],"daily":"12"}"#;
        assert_eq!(text, expected);
        assert!(decode(edition.key(), &text.replace(":12", ":11")).is_err());
        assert_eq!(decode(edition.key(), &text), Ok(edition));
    }

    #[test]
    fn any_damage_is_refused() {
        let edition = small();
        let (_, text) = encode(&edition);
        for (from, to) in [
            ("rt g", "bt g"),
            ("rt g", "rt"),
            ("4134", "1434"),
            ("4134", "413z"),
            (":3", ":0"),
            ("-01-01", "-01-02"),
            ("}", ""),
        ] {
            assert!(decode(edition.key(), &text.replace(from, to)).is_err(), "{from} to {to}");
        }
    }

    #[test]
    fn the_width_fits_the_last_position() {
        assert_eq!([1, 36, 37, 1296, 1297].map(index_width), [1, 1, 2, 2, 3]);
    }
}
