//! Text as people save it, and as it is safe to show.

#[cfg(feature = "site")]
mod decode;
mod json;
mod stored;
mod wording;

use std::borrow::Cow;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

#[cfg(feature = "site")]
pub(crate) use decode::{Decoded, decode, encoding_of, read};
pub(crate) use json::to_json;
pub(crate) use stored::{check_format, parse_toml, parse_versioned_json, parse_versioned_toml};
pub(crate) use wording::{closest, count, first_few, shorten, suggestion};

/// The line, from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The text in NFC, lowered letter by letter as a site's spelling does it: a final Σ gives σ, not ς.
pub(crate) fn lower_case(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfc().flat_map(char::to_lowercase).collect()
    }
}

/// Escapes whatever could move a terminal's cursor or reorder the text around it.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let is_hazard =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_hazard) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_hazard(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown.into()
}

/// The first `digits` hex digits of the SHA-256 of `bytes`.
pub(crate) fn short_hash(bytes: impl AsRef<[u8]>, digits: usize) -> String {
    let mut hex: String =
        Sha256::digest(bytes).iter().take(digits.div_ceil(2)).map(|byte| format!("{byte:02x}")).collect();
    hex.truncate(digits);
    hex
}

/// Variation selectors, zero-width characters and direction marks.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2065}')
        || is_direction_mark(c)
}

/// What chat apps put around text that runs against their own direction.
pub(crate) fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A player's name as someone might type it, or a phone number's digits.
#[cfg(feature = "cli")]
pub(crate) fn plain_name(name: &str) -> String {
    const SHORTEST_PHONE_NUMBER: usize = 7;
    let visible = lower_case(name).replace(is_invisible, "");
    let digits = String::from_iter(visible.chars().filter(char::is_ascii_digit));
    if digits.len() >= SHORTEST_PHONE_NUMBER && !visible.contains(char::is_alphabetic) {
        return digits.trim_start_matches('0').to_owned();
    }
    Vec::from_iter(visible.trim_start().trim_start_matches(['~', '@']).split_whitespace()).join(" ")
}

pub(crate) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// The ASCII digits that `text` starts with, and the rest.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
