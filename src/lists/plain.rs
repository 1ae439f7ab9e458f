//! Lists with one entry a line.

use unicode_normalization::UnicodeNormalization;

use super::{List, Reason, clean, is_word, lower_case, table};
use crate::table::TITLE_ROWS;

/// What sets a definition or translation apart from its word.
const DEFINITION_MARKS: [&str; 6] = [" - ", " – ", " — ", ": ", " = ", " ("];

pub(super) fn read(text: &str, list: &mut List) {
    let lines = (1..).zip(text.lines()).map(|(line, entry)| (line, clean(entry)));
    let lines: Vec<_> = lines.filter(|(_, entry)| !entry.is_empty()).collect();
    if is_run_of_words(&lines) {
        for (line, entry) in &lines {
            entry.split_whitespace().for_each(|word| list.push(*line, word));
        }
        return;
    }
    let decorated = |entry: &str| !is_word(entry) && is_word(headword(entry));
    // Only a list that is mostly written so is stripped, or a heading like "Week 1" would give WEEK.
    let is_decorated = 2 * lines.iter().filter(|(_, entry)| decorated(entry)).count() > lines.len();
    let words: Vec<_> =
        lines.iter().map(|(_, entry)| if is_decorated { headword(entry) } else { entry }).collect();
    let first = words.iter().take(TITLE_ROWS).position(|word| is_word(word));
    let header = first.filter(|&place| is_header(&words[place..]));
    for (place, ((line, entry), word)) in lines.iter().zip(&words).enumerate() {
        if header.is_some_and(|header| place <= header) {
            list.dropped.add(Reason::Heading, *line, entry);
        } else {
            list.push(*line, word);
        }
    }
}

/// Words set apart by spaces: all on one line, or all of one length, which phrases never are.
fn is_run_of_words(lines: &[(usize, String)]) -> bool {
    let words = || lines.iter().flat_map(|(_, entry)| entry.split_whitespace());
    let length = words().next().map(|word| word.nfc().count());
    let is_alike = |word: &str| is_word(word) && Some(word.nfc().count()) == length;
    match lines {
        [(_, only)] => !is_word(headword(only)),
        _ => words().count() > 2 * lines.len() && words().all(is_alike),
    }
}

/// Whether the first word is a label. ANSWER may also be the first word of a sorted list.
fn is_header(words: &[&str]) -> bool {
    let [first, rest @ ..] = words else { return false };
    let fits_in = || {
        words.is_sorted_by_key(|word| lower_case(word)) && rest.iter().any(|word| word.len() == first.len())
    };
    table::WORD.has_heading(first) && !rest.is_empty() && !fits_in()
}

/// The entry without a bullet or number before it, or a count or definition after it.
fn headword(entry: &str) -> &str {
    let is_figure = |text: &str| !text.contains(char::is_alphabetic);
    let entry = match entry.split_once(char::is_whitespace) {
        Some((marker, rest)) if is_figure(marker) => rest.trim_start(),
        _ => entry,
    };
    let definition = DEFINITION_MARKS.iter().filter_map(|mark| entry.find(mark)).min();
    let entry = entry[..definition.unwrap_or(entry.len())].trim_end();
    match entry.split_once(char::is_whitespace) {
        Some((word, rest)) if is_figure(rest) => word,
        _ => entry,
    }
}

/// Whether the line is a word and its definition, whose commas don't make columns.
pub(super) fn is_definition(line: &str) -> bool {
    DEFINITION_MARKS.iter().any(|mark| line.contains(mark)) && is_word(headword(line.trim()))
}
