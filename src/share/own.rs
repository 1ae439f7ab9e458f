//! The header of one of our own shares: the score with its settings, `Seed:` and `Version:`.

use super::found::{OwnHeader, Settings};
use super::markup::{has_words, skip_marks};
use super::score::Fraction;
use crate::rules::{Mode, Seed};
use crate::text::{is_direction_mark, skip_spaces, split_digits};

/// How many lines, blank ones included, may come between two lines of the header.
const MAX_GAP: usize = 6;
/// Room, in bytes, for the longest seed and a version.
const MAX_ONE_LINE: usize = 512;
/// Marks that a poster may put around each line.
const WRAPPERS: [(&str, &str); 5] =
    [("||", "||"), (">!", "!<"), ("&gt;!", "!&lt;"), ("`", "`"), ("**", "**")];

/// A header, and where its grid may start.
pub(super) struct Parsed<'a> {
    pub(super) header: OwnHeader,
    pub(super) ambiguous: bool,
    /// The text after the version.
    pub(super) rest: &'a str,
}

/// The score in `line` that would head a share: the last with settings, else the last. Any other is part of
/// the title.
pub(super) fn heading_score(line: &str) -> Option<Fraction> {
    let with_settings = Fraction::all(line).rfind(|score| settings(&line[score.end..]).is_some());
    with_settings.or_else(|| Fraction::all(line).next_back())
}

/// Reads `(5 letters, strict, replay)`, and returns what follows.
pub(super) fn settings(text: &str) -> Option<(Settings, &str)> {
    let bracket = text.trim_start_matches(|c: char| is_blank(c) || matches!(c, '*' | '\\'));
    let (digits, rest) = split_digits(bracket.strip_prefix('(')?);
    let rest = word(rest, "letters")?;
    let (mode, rest) = [("standard", Mode::Standard), ("strict", Mode::Strict)]
        .into_iter()
        .find_map(|(name, mode)| Some((mode, word(rest, name)?)))?;
    let replay = word(rest, "replay");
    let rest = replay.unwrap_or(rest).trim_start_matches('\\').strip_prefix(')')?;
    Some((Settings { length: digits.parse().ok()?, mode, replay: replay.is_some() }, rest))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_direction_mark(c)
}

fn word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    strip_any_case(text.trim_start_matches(|c: char| c == ',' || c.is_whitespace()), word)
}

fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(super) fn has_settings(line: &str) -> bool {
    heading_score(line).is_some_and(|score| settings(&line[score.end..]).is_some())
}

/// What follows `Seed:` at the start of a line.
pub(super) fn seed_field(line: &str) -> Option<&str> {
    strip_any_case(skip_marks(line), "Seed:")
}

fn version_field(line: &str) -> Option<&str> {
    strip_any_case(skip_marks(line), "Version:")
}

/// The usual layout: a field to a line, `below` that of the score.
pub(super) fn on_lines(settings: Option<Settings>, below: &str) -> Option<Parsed<'_>> {
    let seed = find_field(below, seed_field)?;
    if settings.is_none() && (seed.interrupted || has_settings(seed.line)) {
        return None;
    }
    let version = find_field(seed.below, version_field)?;
    let (id, seed_check, after) = version_and_check(version.value);
    let rest = &version.from_line[version.line.len() - after.len()..];
    let next_line = split_line(version.below).0;
    let twice = version_field(next_line).is_some() && !has_settings(next_line);
    let marks = &seed.line[..seed.line.len() - seed.value.len()];
    let seed = as_shared(unwrap(marks, seed.value, after), seed_check.as_deref()).to_owned();
    let header = OwnHeader { settings, seed, seed_check, version: id };
    Some(Parsed { header, ambiguous: version.interrupted || twice, rest })
}

/// A share whose line breaks became spaces, from the `text` after its settings.
pub(super) fn on_one_line(settings: Settings, text: &str) -> Option<Parsed<'_>> {
    let reach = (0..=text.len().min(MAX_ONE_LINE)).rfind(|&at| text.is_char_boundary(at))?;
    let line_len = split_line(&text[..reach]).0.len();
    let (seed, value) = seed_field(&text[..line_len])?.split_once("Version:")?;
    let (version, seed_check, after) = version_and_check(value);
    let seed =
        ["<br>", "<br/>", "<br />"].iter().find_map(|tag| seed.strip_suffix(tag)).unwrap_or(seed).trim();
    let seed = as_shared(seed, seed_check.as_deref());
    // Nothing marks the end of the seed here, unless its check or its plain spelling does.
    let ambiguous = seed_check.is_none() && seed.parse().is_ok_and(|seed: Seed| seed.needs_checksum());
    let header = OwnHeader { settings: Some(settings), seed: seed.to_owned(), seed_check, version };
    Some(Parsed { header, ambiguous, rest: &text[line_len - after.len()..] })
}

struct Field<'a> {
    line: &'a str,
    value: &'a str,
    from_line: &'a str,
    below: &'a str,
    /// Whether other words came first.
    interrupted: bool,
}

/// The first line of `text` that holds the field, unless another share starts before it.
fn find_field(mut text: &str, field: fn(&str) -> Option<&str>) -> Option<Field<'_>> {
    let mut interrupted = false;
    for _ in 0..MAX_GAP {
        let (line, below) = split_line(text);
        if let Some(value) = field(line) {
            return Some(Field { line, value, from_line: text, below, interrupted });
        }
        if below.is_empty() || seed_field(line).is_none() && has_settings(line) {
            break;
        }
        interrupted |= has_words(line);
        text = below;
    }
    None
}

pub(super) fn split_line(text: &str) -> (&str, &str) {
    memchr::memchr(b'\n', text.as_bytes())
        .map_or((text, &text[text.len()..]), |at| (&text[..at], &text[at + 1..]))
}

/// Reads ` r1-1a2b3c4d (seed 9f3e)`, and returns what follows.
fn version_and_check(value: &str) -> (String, Option<String>, &str) {
    let (version, rest) = token(skip_spaces(value));
    let bracket = skip_spaces(rest).trim_start_matches('\\');
    match strip_any_case(bracket, "(seed").map(|check| token(check.trim_start())) {
        Some((check, rest)) => (version, Some(check), rest.strip_prefix(')').unwrap_or(rest)),
        None => (version, None, rest),
    }
}

/// Letters, digits and hyphens, in lower case and without Markdown's backslashes.
fn token(text: &str) -> (String, &str) {
    let len =
        text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'\\')).count();
    let mut token = text[..len].to_ascii_lowercase();
    if token.contains('\\') {
        token.retain(|c| c != '\\');
    }
    (token, &text[len..])
}

/// The seed without direction marks around it, if its check, or the lack of one, shows that they were added.
fn as_shared<'a>(posted: &'a str, check: Option<&str>) -> &'a str {
    let bare = posted.trim_matches(is_blank);
    let fits = |seed: Seed| check.map_or(!seed.needs_checksum(), |check| check == seed.checksum());
    if bare.len() < posted.len() && bare.parse().is_ok_and(fits) { bare } else { posted }
}

/// The seed without a closing mark that demonstrably belongs to the line: one opened before `Seed:`,
/// or a line break tag, and that ends the version's line too.
fn unwrap<'a>(before_seed: &str, seed: &'a str, after_version: &str) -> &'a str {
    let (seed, ending) = (seed.trim(), after_version.trim());
    let closes = |&(open, close): &(&str, &str)| ending == close && before_seed.contains(open);
    if WRAPPERS.iter().any(closes) || ending.starts_with("<br") {
        return seed.strip_suffix(ending).map_or(seed, str::trim);
    }
    seed
}
