//! Lists with one entry a line.

use super::choice::WORD;
use super::entry::{Found, Sink, clean, looks_like_date};
use super::{Filter, Reason, SAMPLE, filled_lines};
use crate::Result;
use crate::dates::{self, WrittenDay};
use crate::table::{Column, TITLE_ROWS};
use crate::text::lower_case;

/// What sets a definition or translation apart from its word.
const DEFINITION_MARKS: [&str; 6] = [" - ", " – ", " — ", ": ", " = ", " ("];
/// What a number may be called, as in "Day 12".
pub(super) const LABEL: Column =
    Column::headed("day week unit lesson list level term puzzle game wordle no día semana");
/// A date and a number take no more parts than this.
const MOST_PARTS: usize = 10;

pub(super) fn read(text: &str, filter: &Filter<'_>, sink: Sink<'_>) -> Result<()> {
    let lines =
        || filled_lines(text).map(|(line, entry)| (line, clean(entry))).filter(|(_, e)| !e.is_empty());
    let sample = Vec::from_iter(lines().take(SAMPLE).map(|(_, entry)| entry));
    let decorated =
        sample.iter().filter(|entry| !filter.is_word(entry) && undecorate(entry, filter).is_some());
    // Only a list that is mostly written so is stripped, or a heading like "Birds 1" would give BIRDS.
    let is_decorated = 2 * decorated.count() > sample.len();
    let words = sample.iter().map(|entry| find(entry, is_decorated, filter).text);
    let words = Vec::from_iter(words);
    let first = words.iter().take(TITLE_ROWS).position(|word| filter.is_word(word));
    let header = first.filter(|&place| is_header(&words[place..], filter));
    for (place, (line, entry)) in lines().enumerate() {
        if header.is_some_and(|header| place <= header) {
            sink(Found::new(line, &entry).dropped(Reason::Heading))?;
        } else {
            sink(Found { line, ..find(&entry, is_decorated, filter) })?;
        }
    }
    Ok(())
}

fn find<'a>(entry: &'a str, is_decorated: bool, filter: &Filter<'_>) -> Found<'a> {
    is_decorated.then(|| undecorate(entry, filter)).flatten().unwrap_or(Found::new(0, entry))
}

/// Whether the first word is a label: a usual one, or one that is set apart by both its capital and its length.
/// ANSWER may also be the first word of a sorted list.
fn is_header(words: &[&str], filter: &Filter<'_>) -> bool {
    let [first, rest @ ..] = words else { return false };
    let has_peer = || rest.iter().any(|word| filter.size(word) == filter.size(first));
    let fits_in = || words.is_sorted_by_key(|word| lower_case(word)) && has_peer();
    let stands_out = || {
        let is_alike = |word: &&str| !is_capitalised(word) && filter.size(word) == filter.size(rest[0]);
        rest.len() > 2 && is_capitalised(first) && rest.iter().all(is_alike) && !has_peer()
    };
    !rest.is_empty() && if WORD.has_heading(first) { !fits_in() } else { stands_out() }
}

/// Whether `text` starts with a capital and goes on in small letters.
pub(super) fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase)
}

/// The one word of an entry that may also have a bullet, a number, a date or a definition.
fn undecorate<'a>(entry: &'a str, filter: &Filter<'_>) -> Option<Found<'a>> {
    // A mark may also follow the number or the date, so each is tried in turn.
    let mut marks =
        Vec::from_iter(DEFINITION_MARKS.iter().flat_map(|mark| entry.match_indices(mark).take(2)));
    marks.sort_unstable();
    marks.into_iter().chain([(entry.len(), "")]).find_map(|(at, mark)| {
        let found = lone_word(&entry[..at], filter).filter(|_| mark.is_empty() || !is_day(&entry[..at]))?;
        let rest = &entry[at + mark.len()..];
        let rest = if mark == " (" { rest.strip_suffix(')').unwrap_or(rest) } else { rest };
        Some(match rest {
            _ if looks_like_date(rest) => Found { date: Some(rest), ..found },
            _ if rest.contains(char::is_alphabetic) => Found { definition: Some(rest), ..found },
            _ => found,
        })
    })
}

/// The word among figures, as in `2027-01-04 12 otter` or `Mon 4 Jan 2027 Day 12 otter`, with the date.
fn lone_word<'a>(text: &'a str, filter: &Filter<'_>) -> Option<Found<'a>> {
    let parts = Vec::from_iter(text.split_whitespace().take(MOST_PARTS + 1));
    if parts.len() > MOST_PARTS {
        return None;
    }
    let start = |place: usize| parts[place].as_ptr().addr() - text.as_ptr().addr();
    let span =
        |from: usize, to: usize| text[start(from)..start(to) + parts[to].len()].trim_end_matches([':', ',']);
    let dates = [0, 2].into_iter().flat_map(|more| (more..parts.len()).map(move |to| (to - more, to)));
    let is_figure = |part: &str| !part.contains(char::is_alphabetic);
    // In a list of frequencies, "march 12" and "week 1200" are words.
    let is_alone = parts.iter().filter(|part| !is_figure(part)).count() == 1;
    let yearless =
        || (1..parts.len()).map(|to| (to - 1, to)).find(|&(from, to)| !is_alone && is_day(span(from, to)));
    let date = dates.into_iter().find(|&(from, to)| looks_like_date(span(from, to))).or_else(yearless);
    let is_in_date = |place| date.is_some_and(|(from, to)| (from..=to).contains(&place));
    let mut words =
        Vec::from_iter((0..parts.len()).filter(|&place| !is_figure(parts[place]) && !is_in_date(place)));
    let has_rival = words.len() > 1;
    words.retain(|&place| {
        let is_numbered = parts.get(place + 1).is_some_and(|next| is_figure(next));
        let is_label = is_numbered && LABEL.has_heading(parts[place]) && is_capitalised(parts[place]);
        let is_weekday = has_rival && is_in_date(place + 1) && dates::is_weekday(parts[place]);
        !is_label && !is_weekday
    });
    let [place] = words[..] else { return None };
    // As in "1.crane".
    let word = parts[place].rsplit_once(['.', ')']).filter(|(number, _)| number.parse::<u32>().is_ok());
    let word = word.map_or(parts[place], |(_, word)| word);
    let date = date.map(|(from, to)| span(from, to));
    filter.is_word(word).then_some(Found { date, ..Found::new(0, word) })
}

/// Whether `text` is a day and a month, such as `Jan 4`.
fn is_day(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && WrittenDay::find(text).is_some_and(|(_, place)| place.len() == text.len())
}

/// Whether the line is a word and its definition, whose commas don't make columns.
pub(super) fn is_defined(line: &str, filter: &Filter<'_>) -> bool {
    undecorate(line.trim(), filter).is_some_and(|found| found.definition.is_some())
}

/// Whether the line is a word and a date that has a comma in it, as in `Jan 4, 2027 otter`.
pub(super) fn is_dated(line: &str, filter: &Filter<'_>) -> bool {
    undecorate(line.trim(), filter).and_then(|found| found.date).is_some_and(|date| date.contains(','))
}

/// Whether the line has just one word, however it is decorated.
pub(super) fn is_one_entry(line: &str, filter: &Filter<'_>) -> bool {
    undecorate(line.trim(), filter).is_some()
}
