//! Lists whose words follow one another along a line.

use super::choice::{WORD, is_other_heading};
use super::entry::{Found, Sink, clean, unquoted, without_trailing_comment};
use super::plain::{self, is_capitalised};
use super::{Filter, SAMPLE, filled_lines};
use crate::Result;

/// More words than this on a line, all of one length, are no row of a table.
const WIDEST_ROW: usize = 3;
const LONGEST_LABEL: usize = 30;

/// Whether a character sets words apart.
pub(super) type Separators = fn(char) -> bool;

fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '،' | '、' | '，')
}

/// What separates the words, if `text` is a run of them and not a table.
pub(super) fn find(text: &str, filter: &Filter<'_>) -> Option<Separators> {
    let lines = Vec::from_iter(filled_lines(text).take(SAMPLE).map(|(_, line)| line));
    let is_punctuated = lines.iter().any(|line| parts(line, is_punctuation).nth(1).is_some());
    let separators: Separators = if is_punctuated { is_punctuation } else { char::is_whitespace };
    let first = *lines.first()?;
    let width = parts(first, separators).count();
    let labels = parts(first, separators).map(clean).take(SAMPLE);
    let labels = labels.filter(|cell| WORD.has_heading(cell) || is_other_heading(cell)).count();
    let is_header = match lines.len() {
        1 => 4 * labels >= 3 * width || (labels > 0 && width <= 2),
        _ => 2 * labels >= width || (labels > 0 && width <= WIDEST_ROW),
    };
    if is_punctuated && is_header {
        return None;
    }
    if lines.len() == 1 {
        let is_long = is_punctuated
            && width > 2
            && parts(first, separators).skip(1).take(SAMPLE).all(|word| filter.is_word(word));
        return (is_long || (width > 1 && !plain::is_one_entry(first, filter))).then_some(separators);
    }
    if is_punctuated && 2 * lines.iter().filter(|line| label(line).is_some()).count() > lines.len() {
        return Some(separators);
    }
    let words = || lines.iter().flat_map(|line| parts(line, separators)).take(10 * SAMPLE);
    if !words().all(|word| filter.is_word(word)) {
        return None;
    }
    let size = words().next().map(|word| filter.size(word));
    let is_alike = || words().all(|word| Some(filter.size(word)) == size);
    let widths = Vec::from_iter(lines.iter().map(|line| parts(line, separators).count()));
    let is_run = if is_punctuated {
        // Only the last line of a wrapped run can be much shorter, while a table's row may lack a cell.
        let is_ragged = widths.iter().any(|&other| other != width);
        let is_wrapped = lines[..lines.len() - 1].iter().all(|line| line.trim_end().ends_with(','));
        let is_wide = width > WIDEST_ROW;
        (is_ragged && is_wrapped)
            || ((is_wide || (is_ragged && widths.iter().max() > Some(&2))) && is_alike())
    } else {
        // The words of phrases are never all of one length.
        widths.iter().sum::<usize>() > 2 * lines.len() && is_alike()
    };
    is_run.then_some(separators)
}

pub(super) fn read(text: &str, separators: Separators, sink: Sink<'_>) -> Result<()> {
    filled_lines(text).try_for_each(|(line, words)| {
        parts(words, separators).try_for_each(|word| sink(Found::new(line, word)))
    })
}

fn parts(line: &str, separators: Separators) -> impl Iterator<Item = &str> {
    let line = without_trailing_comment(&line[label(line).map_or(0, str::len)..]).trim();
    unquoted(line, &[('[', ']'), ('(', ')')]).split(separators).filter(|part| !clean(part).is_empty())
}

/// The start of a line like `Week 1: crane, heron` or `Words: crane, heron`.
fn label(line: &str) -> Option<&str> {
    let end = line.bytes().take(LONGEST_LABEL).position(|byte| byte == b':')?;
    let (name, number) = line[..end].trim().split_once(' ').unwrap_or((&line[..end], ""));
    let is_numbered = plain::LABEL.has_heading(name) && number.parse::<u32>().is_ok();
    (is_numbered || (is_capitalised(name) && WORD.has_heading(&line[..end]))).then_some(&line[..=end])
}
