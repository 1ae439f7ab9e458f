//! The header of a classic share, and those of the games that resemble it.

use super::found::Header;
use super::markup::{open_asterisks, skip_marks};
use super::score::Fraction;
use super::tiles::{Palette, next_run};
use crate::rules::Tries;
use crate::text::split_digits;

/// The length of the classic game's words, unless an answer says otherwise.
pub(crate) const CLASSIC_LENGTH: usize = 5;
const NAME: &str = "wordle";
/// How many bytes before its score a header may start: room for a Markdown link on the name.
const REACH: usize = 160;
/// Games whose name is a prefix and then the classic one.
const PREFIXES: [&str; 5] = ["s", "x", "anti", "cross", "not"];
/// Games that share a grid of squares and whose name doesn't end in "dle".
const OTHER_GAMES: [&str; 9] =
    ["connections", "puzzle", "strands", "nerdlegame", "framed", "globle", "waffle", "sutom", "termo"];

/// Reads the header around the score, looking no further back than `from`.
/// Returns it with the offset of the game's name.
pub(super) fn header(text: &str, from: usize, fraction: Fraction) -> Option<(usize, Header)> {
    let Fraction { start: score, end, tries, .. } = fraction;
    if tries != Tries::default() {
        return None;
    }
    let reach = from.max(score.saturating_sub(REACH));
    let (name, puzzle) = (reach..score.saturating_sub(NAME.len()))
        .rev()
        .filter(|&at| is_name(text, at))
        .find_map(|at| Some((at, puzzle_number(&text[at + NAME.len()..score])?)))?;
    let hard = is_starred(&text[from..score], &text[end..]);
    Some((name, Header::Classic { puzzle, hard }))
}

fn is_name(text: &str, at: usize) -> bool {
    let word = &text.as_bytes()[at..at + NAME.len()];
    if word[0] | 0x20 != b'w' || !word.eq_ignore_ascii_case(NAME.as_bytes()) {
        return false;
    }
    // People paste straight after a word, which leaves the capital that "Crosswordle" lacks.
    let letters = text[..at].bytes().rev().take(8).take_while(u8::is_ascii_alphabetic).count();
    let prefix = &text[at - letters..at];
    let other_game = prefix.starts_with(char::is_uppercase)
        && PREFIXES.iter().any(|other| other.eq_ignore_ascii_case(prefix));
    prefix.is_empty() || (word == b"Wordle" && !other_game)
}

/// The number in what stands between the name and the score, if there is only decoration beside it.
fn puzzle_number(between: &str) -> Option<u32> {
    let unlinked = between.strip_prefix("](").and_then(|link| link.split_once(')'));
    let text = skip_marks(unlinked.map_or(between, |(_, rest)| rest));
    let text = ["No.", "no.", "Nr.", "Day", "day"]
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .map_or(text, skip_marks);

    let (number, rest) = grouped_number(text)?;
    let only_decoration = !rest.is_empty() && skip_marks(rest).is_empty();
    let spans_a_row = between.contains('\n') && next_run(between, 0, Palette::Squares).is_some();
    (only_decoration && !spans_a_row).then_some(number)
}

/// Reads `1234`, however a locale groups its digits, and returns what follows.
pub(crate) fn grouped_number(text: &str) -> Option<(u32, &str)> {
    let (digits, mut rest) = split_digits(text);
    let mut number: u32 = digits.parse().ok()?;
    while let Some((group, after)) = thousands_group(rest) {
        number = number.checked_mul(1000)?.checked_add(group)?;
        rest = after;
    }
    Some((number, rest))
}

fn thousands_group(text: &str) -> Option<(u32, &str)> {
    const SEPARATORS: [char; 8] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
    let text = text.strip_prefix(SEPARATORS).or_else(|| text.strip_prefix("&nbsp;"))?;
    let (digits, rest) = split_digits(text);
    Some((digits.parse().ok().filter(|_| digits.len() == 3)?, rest))
}

/// Whether an asterisk follows the score that doesn't merely close `*emphasis*`.
fn is_starred(before: &str, after: &str) -> bool {
    let marks = after.bytes().take_while(|byte| matches!(byte, b'*' | b'\\')).count();
    let marks = &after[..marks];
    if !marks.contains('*') {
        return false;
    }
    let line = before.rsplit('\n').next().unwrap_or(before);
    marks.contains("\\*") || marks.matches('*').count() > open_asterisks(line)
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
        if is_number_and_score(after) {
            return true;
        }
        rest = skip_marks(after);
    }
    false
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

/// `#12 3/6`, which marks a game under any name.
fn is_number_and_score(text: &str) -> bool {
    let number = text.trim_start_matches([')', ' ']).strip_prefix('#').map(split_digits);
    number.is_some_and(|(digits, rest)| !digits.is_empty() && is_score(rest.trim_start()))
}

fn is_score(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'X', b'/', b'0'..=b'9', ..])
}
