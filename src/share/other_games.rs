//! The headers of games that we weren't asked to read. Their grids must never be taken for ours.

use std::ops::Range;

use super::classic::{NUMBER_WORDS, REACH, SEPARATORS};
use super::markup::skip_marks;
use super::score::Fraction;
use super::tiles::{Palette, next_run};
use crate::text::split_digits;

/// Games that share a grid of squares and whose name doesn't end in "dle".
const OTHER_GAMES: [&str; 9] =
    ["connections", "puzzle", "strands", "nerdlegame", "framed", "globle", "waffle", "sutom", "termo"];
const MAX_NAME_WORDS: usize = 4;

/// Where the name is, if a name and a number stand before the score on its line, and not before `from`.
pub(super) fn name(text: &str, from: usize, score: Fraction) -> Option<Range<usize>> {
    let reach =
        (from.max(score.start.saturating_sub(REACH))..=score.start).find(|&at| text.is_char_boundary(at))?;
    let start = text[reach..score.start].rfind('\n').map_or(reach, |newline| reach + newline + 1);
    let head = without_aside(&text[start..score.start]).trim_end_matches(|c: char| !c.is_alphanumeric());
    let head = before_number(head)?
        .trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '#' | '№' | ':' | '-'));
    let unworded = NUMBER_WORDS.iter().find_map(|word| head.strip_suffix(word)?.strip_suffix(' '));
    let head = unworded.unwrap_or(head);

    // The name is the last word, and those before it that are written as a title's.
    let (mut name, mut is_named) = (head.len(), false);
    for word in head.rsplit(' ').take(MAX_NAME_WORDS) {
        let is_title = word.starts_with(char::is_uppercase) && word.ends_with(char::is_alphabetic);
        if is_named && !is_title || word.is_empty() || word.ends_with('/') {
            break;
        }
        name = name.saturating_sub(word.len() + usize::from(name < head.len()));
        is_named |= word.contains(char::is_alphabetic) && !word.starts_with('(');
    }
    is_named.then(|| start + head.len() - skip_marks(&head[name..]).len()..start + head.len())
}

/// `text` without the brackets at its end, in which some games put the date.
pub(super) fn without_aside(text: &str) -> &str {
    let aside = text.trim_end().strip_suffix(')').and_then(|open| open.rsplit_once('('));
    aside
        .map(|(before, _)| before)
        .filter(|before| before.contains(|c: char| c.is_ascii_digit()))
        .unwrap_or(text)
}

/// What stands before the number that `text` ends with.
fn before_number(text: &str) -> Option<&str> {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let thousands = before.strip_suffix(SEPARATORS).filter(|_| text.len() - before.len() == 3);
    let grouped = thousands.and_then(before_number).filter(|name| !name.ends_with(char::is_alphabetic));
    (before.len() < text.len()).then_some(grouped.unwrap_or(before))
}

/// Whether a row is close below the header that `text` follows.
pub(super) fn heads_a_grid(text: &str) -> bool {
    let near = (0..=text.len().min(REACH)).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    near.lines()
        .take(4)
        .any(|line| next_run(line, 0, Palette::Squares).is_some_and(|run| run.clues().len() >= 3))
}

/// Whether `text` has a name, a number and a score, which mark a game under any name.
pub(super) fn has_header(text: &str) -> bool {
    Fraction::all(text).any(|score| name(text, 0, score).is_some())
}

/// Whether `text` announces another game, so that any rows after it are that game's.
pub(super) fn names_other_game(text: &str) -> bool {
    let mut rest = skip_marks(text);
    let whole = rest.len();
    while !rest.is_empty() {
        let is_first = rest.len() == whole;
        let (word, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()));
        let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let tail = &rest[name.len()..];
        let titled = || is_first || name.starts_with(char::is_uppercase);
        if is_game(name) && titled() && (is_numbered(tail) || is_first && skip_marks(tail).is_empty()) {
            return true;
        }
        rest = skip_marks(after);
    }
    has_header(text)
}

fn is_game(name: &str) -> bool {
    // Scoredle annotates a classic grid; the others are plain English.
    const NOT_GAMES: [&str; 5] = ["wordle", "scoredle", "middle", "handle", "idle"];
    let among = |names: &[&str]| names.iter().any(|other| other.eq_ignore_ascii_case(name));
    let ending = name.len().checked_sub(3).and_then(|at| name.get(at..));
    among(&OTHER_GAMES) || ending.is_some_and(|end| end.eq_ignore_ascii_case("dle")) && !among(&NOT_GAMES)
}

/// Whether `text` starts with a number or score, and doesn't go on as a sentence.
fn is_numbered(text: &str) -> bool {
    let text = skip_marks(text);
    let (digits, rest) = split_digits(text);
    is_score(text) || !digits.is_empty() && !skip_marks(rest).starts_with(char::is_lowercase)
}

fn is_score(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'X', b'/', b'0'..=b'9', ..])
}
