//! Users' text as a label on a page, and as part of a file's name.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::report::Puzzle;
use crate::text::{short_hash, shorten};

/// The most characters that are shown: as many as a seed may have.
const LABEL_LENGTH: usize = 96;
const SLUG_LENGTH: usize = 24;
/// Enough that nobody can choose a name that takes another's page.
const HASH_DIGITS: usize = 12;

/// The text on one line, without the marks that would reorder what stands beside it.
pub(super) fn prose(text: &str) -> String {
    let is_direction_mark = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars().filter(|c| !is_direction_mark(c)).map(|c| if is_break(c) { ' ' } else { c }).collect()
}

/// The same, short and visible.
pub(super) fn label(text: &str) -> String {
    match shorten(&prose(text), LABEL_LENGTH).trim() {
        // A link needs something to tap.
        invisible if invisible.width() == 0 => char::REPLACEMENT_CHARACTER.to_string(),
        visible => visible.to_owned(),
    }
}

/// `key` tells apart players of one name.
pub(super) fn player_path(name: &str, key: &str) -> String {
    format!("players/{}.html", stem(name, key))
}

/// The path of one of a puzzle's pages, from 0.
pub(super) fn puzzle_path(puzzle: &Puzzle, page: usize) -> String {
    let stem = match puzzle {
        Puzzle::Own { seed, version } => stem(seed, &format!("{version}\n{seed}")),
        Puzzle::Classic(number) => number.to_string(),
    };
    if page == 0 { format!("puzzles/{stem}.html") } else { format!("puzzles/{stem}.{}.html", page + 1) }
}

/// A month or a week, such as `2027-W05`, is its own address.
pub(super) fn season_path(name: &str) -> String {
    let is_dated = name.len() <= SLUG_LENGTH
        && name.starts_with(|c: char| c.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_digit() || b"-W".contains(&byte));
    format!("seasons/{}.html", if is_dated { name.to_lowercase() } else { stem(name, name) })
}

/// What stays of a player's path when their name changes.
pub(super) fn identity(path: &str) -> &str {
    path.rsplit(['-', '/']).next().unwrap_or(path)
}

/// The first page of a puzzle, from the path of any.
pub(super) fn first_page(path: &str) -> String {
    format!("{}.html", path.split('.').next().unwrap_or(path))
}

/// What [`puzzle_path`] was given.
pub(super) fn page_number(path: &str) -> usize {
    path.split('.')
        .nth(1)
        .and_then(|number| number.parse::<u16>().ok()?.checked_sub(1))
        .map_or(0, usize::from)
}

/// Lower-case ASCII, so that it means the same to every file system and in a URL.
fn stem(name: &str, identity: &str) -> String {
    let unaccented = name.nfkd().filter(|&c| !unicode_normalization::char::is_combining_mark(c));
    let plain: String = unaccented.take(SLUG_LENGTH).map(|c| c.to_ascii_lowercase()).collect();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.flat_map(|word| [word, "-"]).chain([short_hash(identity, HASH_DIGITS).as_str()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_one_visible_line() {
        assert_eq!(label("\u{202a}+44 7700\n900123\u{202c} "), "+44 7700 900123");
        assert_eq!(label(" \u{200b}\u{202e}"), "\u{fffd}");
        assert_eq!(label(&"ñ".repeat(96)), "ñ".repeat(96));
        assert_eq!(label(&"ñ".repeat(97)), "ñ".repeat(96) + "…");
    }

    #[test]
    fn file_names_keep_only_plain_letters_and_digits() {
        for (name, slug) in [("Íñigo O'Neil", "inigo-o-neil-"), ("../../CON.txt", "con-txt-"), ("李 🎉", "")]
        {
            assert_eq!(player_path(name, "abc"), format!("players/{slug}ba7816bf8f01.html"));
        }
    }
}
