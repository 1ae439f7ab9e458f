//! The header of a classic share, or of a clone's under its own name.

use super::found::Header;
use super::markup::{open_asterisks, skip_marks};
use super::other_games;
use super::score::Fraction;
use super::tiles::{Palette, next_run};
use crate::rules::Tries;
use crate::text::split_digits;

/// The length of the classic game's words, unless an answer says otherwise.
pub(crate) const CLASSIC_LENGTH: usize = 5;
const NAME: &str = "wordle";
/// How many bytes before its score a header may start: room for a Markdown link on the name.
pub(super) const REACH: usize = 160;
/// Games whose name is a prefix and then the classic one.
const PREFIXES: [&str; 5] = ["s", "x", "anti", "cross", "not"];
/// The same with a space or a hyphen between.
const FIRST_WORDS: [&str; 4] = ["Not", "Anti", "Cross", "Reverse"];
/// What may stand before a puzzle's number.
pub(super) const NUMBER_WORDS: [&str; 12] =
    ["No.", "no.", "Nr.", "nr.", "Nr", "nr", "N°", "n°", "Nº", "nº", "Day", "day"];
/// What locales put between groups of three digits.
pub(super) const SEPARATORS: [char; 8] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// Whose headers are read as classic ones.
#[derive(Clone, Copy)]
pub(super) enum Game<'a> {
    Classic,
    Named(&'a str),
    /// For those who only ask where results are.
    Any,
}

/// Reads the header around the score, looking no further back than `from`.
/// Returns it with the offset of the game's name.
pub(super) fn header(text: &str, from: usize, fraction: Fraction, game: Game) -> Option<(usize, Header)> {
    let Fraction { start: score, end, tries, .. } = fraction;
    let reach = from.max(score.saturating_sub(REACH));
    let classic = || {
        let starts = (reach..score.saturating_sub(NAME.len())).rev().filter(|&at| is_name(text, at));
        let mut numbered = starts.filter_map(|at| Some((at, puzzle_number(&text[at + NAME.len()..score])?)));
        numbered.next().filter(|_| tries == Tries::default())
    };
    let (name, puzzle) = match game {
        Game::Classic => untouched(text, from, fraction).or_else(classic)?,
        Game::Named(name) => (reach..score).rev().find_map(|at| {
            let between = after_name(text.get(..at)?, &text[at..score], name)?;
            Some((at, puzzle_number(other_games::without_aside(between))?))
        })?,
        Game::Any => classic().or_else(|| Some((other_games::name(text, from, fraction)?.start, 0)))?,
    };
    let hard = is_starred(&text[from..score], &text[end..]);
    Some((name, Header::Classic { puzzle, hard }))
}

/// A short cut for `Wordle 680 5/6` at the start of a line, as the game writes it.
fn untouched(text: &str, from: usize, fraction: Fraction) -> Option<(usize, u32)> {
    let numbered =
        text[from..fraction.start].strip_suffix(' ').filter(|_| fraction.tries == Tries::default())?;
    let digits = numbered.bytes().rev().take_while(u8::is_ascii_digit).count();
    let (named, number) = numbered.split_at(numbered.len() - digits);
    let before =
        named.strip_suffix("Wordle ").filter(|before| before.ends_with('\n') || from + before.len() == 0)?;
    Some((from + before.len(), number.parse().ok()?))
}

/// What follows a clone's `name` at the start of `text`, in any case and with any spacing.
fn after_name<'a>(before: &str, mut text: &'a str, name: &str) -> Option<&'a str> {
    if before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    for (index, word) in name.split_whitespace().enumerate() {
        let mut rest = if index == 0 { text } else { text.trim_start() }.chars();
        let mut matches =
            |wanted: char| rest.next().is_some_and(|c| c.to_lowercase().eq(wanted.to_lowercase()));
        word.chars().all(&mut matches).then_some(())?;
        text = rest.as_str();
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let handle = text.trim_start().strip_prefix("(@").and_then(|handle| handle.split_once(')'));
    (!(name.ends_with(is_digit) && text.starts_with(is_digit))).then(|| handle.map_or(text, |(_, rest)| rest))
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
    let has_first_word = || {
        let before = text[..at].strip_suffix([' ', '-']).unwrap_or_default();
        FIRST_WORDS.iter().any(|first| before.ends_with(first))
    };
    if prefix.is_empty() { !has_first_word() } else { word == b"Wordle" && !other_game }
}

/// The number in what stands between the name and the score, if there is only decoration beside it.
fn puzzle_number(between: &str) -> Option<u32> {
    let unlinked = between.strip_prefix("](").and_then(|link| link.split_once(')'));
    let marked = unlinked.map_or(between, |(_, rest)| rest);
    let text = skip_marks(marked);
    // A plus sign or a country's flag is part of another game's name.
    if marked[..marked.len() - text.len()].contains(|c| matches!(c, '+' | '🇦'..='🇿')) {
        return None;
    }
    let unworded = || NUMBER_WORDS.iter().find_map(|word| text.strip_prefix(word)).map(skip_marks);
    let text = if starts_with_digit(text) { text } else { unworded()? };

    // `Woordle6 145` isn't puzzle 6,145 of Woordle.
    if text.len() == between.len() && split_digits(text).1.strip_prefix(' ').is_some_and(starts_with_digit) {
        return None;
    }
    let (number, rest) = grouped_number(text)?;
    let only_decoration = !rest.is_empty() && skip_marks(rest).is_empty();
    let spans_a_row = between.contains('\n') && next_run(between, 0, Palette::Squares).is_some();
    (only_decoration && !spans_a_row).then_some(number)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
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
