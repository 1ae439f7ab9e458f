//! The on-screen keys, and a layout for an alphabet that comes without one.

use std::fmt;

use serde::{Serialize, Serializer};

use super::language::{Language, is_right_to_left};
use crate::rules::Alphabet;
use crate::words::MAX_ROW;

/// Past this many letters, height is the scarcer, and keys get as narrow as is allowed: 24 pixels in 320.
const MANY_LETTERS: usize = 66;
const MAX_CROWDED_ROW: usize = 13;

/// Some letters in order, such as a row of keys from left to right.
///
/// They are written run together if each is one character, and otherwise with spaces, or in JSON as an array.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Keys(pub(crate) Vec<String>);

impl Keys {
    pub(super) fn of_characters(text: &str) -> Self {
        Self(text.chars().map(String::from).collect())
    }

    fn is_plain(&self) -> bool {
        self.0.iter().all(|key| key.chars().count() == 1)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(if self.is_plain() { "" } else { " " }))
    }
}

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_plain() { serializer.collect_str(self) } else { self.0.serialize(serializer) }
    }
}

pub(super) fn all_keys(rows: &[Keys]) -> impl Iterator<Item = &String> + Clone {
    rows.iter().flat_map(|row| &row.0)
}

/// The language's layout without unused keys and with rows on top for the letters that it lacks.
pub(super) fn lay_out(alphabet: &Alphabet, language: Option<&Language>) -> Vec<Keys> {
    let mut rows = language.map(Language::keyboard).unwrap_or_default();
    rows.iter_mut().for_each(|row| row.0.retain(|key| alphabet.tiles().contains(key)));
    rows.retain(|row| !row.0.is_empty());

    let has_key = |letter: &String| all_keys(&rows).any(|key| key == letter);
    let extra = Vec::from_iter(alphabet.tiles().iter().filter(|letter| !has_key(letter)).cloned());
    if extra.is_empty() {
        return rows;
    }
    let most = if alphabet.tiles().len() > MANY_LETTERS { MAX_CROWDED_ROW } else { MAX_ROW };
    let width = extra.len().div_ceil(extra.len().div_ceil(most));
    let in_reading_order = |row: &[String]| match is_right_to_left(alphabet) {
        true => Keys(row.iter().rev().cloned().collect()),
        false => Keys(row.into()),
    };
    extra.chunks(width).map(in_reading_order).chain(rows).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_keys_keep_their_places() {
        let alphabet = Alphabet::from_tiles("a e q s z þ ð k' kw".split(' ')).unwrap();
        let rows = lay_out(&alphabet, Language::find("en"));
        assert_eq!(serde_json::to_string(&rows).unwrap(), r#"[["k'","kw","ð","þ"],"qe","as","z"]"#);
    }

    #[test]
    fn an_unknown_script_gets_even_rows() {
        let rows = lay_out(&Alphabet::new(('ა'..).take(34)).unwrap(), None);
        assert_eq!(rows.iter().map(|row| row.0.len()).collect::<Vec<_>>(), [9, 9, 9, 7]);
    }
}
