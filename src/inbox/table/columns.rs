//! The columns of results and of times: those that the user names, or else those that their cells show.

use crate::dates::{Stamp, is_time_of_day};
use crate::share::{has_grid, starts_result};
use crate::table::{Column, Row, Table};
use crate::text::{lower_case, shorten};
use crate::{Error, Result};

/// What chats and programs call their text. Most rows of such a table hold no result.
pub(super) const CHAT: Column =
    Column::headed("text content contents message body messagetext fulltext tweettext");
pub(super) const TEXT: Column = Column {
    headings: "text content contents message body messagetext fulltext tweettext result share comment",
    hints: "result share text message score grid content comment paste wordle guesswork",
    fits: starts_result,
};
const TIME: Column = Column::headed("timestamp datetime createdat createdutc date time");
const DATE: Column = Column { hints: "date day fecha datum data", ..Column::headed("") };
const TIME_OF_DAY: Column = Column::headed("time timeofday hora heure uhrzeit zeit tijd ora");

/// The columns that the user has chosen, each by its heading, its number from 1 or its letter.
#[derive(Debug, Clone, Default)]
pub(crate) struct Columns {
    pub(crate) results: Vec<String>,
    pub(crate) author: Vec<String>,
    pub(crate) time: Vec<String>,
}

/// Where the `chosen` columns are, or `None` if the user has left that open.
pub(super) fn find(table: &Table, chosen: &[String]) -> Result<Option<Vec<usize>>> {
    let place = |name: &String| {
        let letter = || match name.as_bytes() {
            [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
            _ => None,
        };
        let by_place = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).or_else(letter);
        headed(table, name).or(by_place.filter(|&column| column < width(table))).ok_or_else(|| {
            let all = Vec::from_iter((0..width(table)).map(|column| label(table, column))).join(", ");
            Error::new(format!("there is no column \"{name}\"; it has {all}"))
        })
    };
    (!chosen.is_empty()).then(|| chosen.iter().map(place).collect()).transpose()
}

pub(super) fn headed(table: &Table, name: &str) -> Option<usize> {
    let words = |text: &str| Vec::from_iter(text.split_whitespace().map(lower_case));
    table.header()?.cells().position(|heading| words(heading) == words(name))
}

pub(super) fn width(table: &Table) -> usize {
    table.header().map_or_else(|| table.sample().iter().map(Row::width).max().unwrap_or(0), Row::width)
}

pub(super) fn heading(table: &Table, column: usize) -> &str {
    table.header().map_or("", |header| header.cell(column))
}

/// The column as a message names it.
pub(super) fn label(table: &Table, column: usize) -> String {
    match Vec::from_iter(heading(table, column).split_whitespace()).join(" ") {
        heading if heading.is_empty() => format!("column {}", column + 1),
        heading => format!("\"{}\"", shorten(&heading, 40)),
    }
}

/// How many of the column's first cells `fit`.
pub(super) fn fitting(table: &Table, column: usize, fit: fn(&str) -> bool) -> usize {
    table.sample().iter().filter(|row| fit(row.cell(column))).count()
}

/// Whether most of the cells that are filled `fit`.
pub(super) fn is_mostly(table: &Table, column: usize, fit: fn(&str) -> bool) -> bool {
    2 * fitting(table, column, fit) > fitting(table, column, |cell| !cell.is_empty())
}

/// The columns that hold results, the likeliest first. A chat's text beats a column that quotes it.
pub(super) fn of_results(table: &Table) -> Vec<usize> {
    let mut found =
        Vec::from_iter((0..width(table)).filter(|&column| fitting(table, column, starts_result) > 0));
    found.sort_by_cached_key(|&column| {
        let (grids, heading) = (fitting(table, column, has_grid), heading(table, column));
        let is_text = heading.eq_ignore_ascii_case("text") || heading.eq_ignore_ascii_case("content");
        std::cmp::Reverse((
            grids > 0,
            is_text,
            grids,
            fitting(table, column, starts_result),
            TEXT.has_heading(heading),
        ))
    });
    found
}

/// One column with a date and a time, or else one for each.
pub(super) fn of_times(table: &Table, taken: &[usize]) -> Vec<usize> {
    let free = || (0..width(table)).filter(|column| !taken.contains(column));
    let is_whole = |&column: &usize| {
        is_mostly(table, column, |cell| Stamp::parse(cell).is_some_and(|(stamp, _)| stamp.has_year()))
    };
    let is_date = |&column: &usize| {
        let heading = heading(table, column);
        // Without a heading, a number is more likely an id than a count of days.
        let is_named = match heading {
            "" => !is_mostly(table, column, |cell| cell.parse::<u32>().is_ok()),
            _ => DATE.has_hint(heading) && !lower_case(heading).contains("birth"),
        };
        is_named && !is_whole(&column) && is_mostly(table, column, |cell| Stamp::from_cell(cell).is_some())
    };
    let is_time = |&column: &usize| {
        let heading = heading(table, column);
        (heading.is_empty() || TIME_OF_DAY.has_heading(heading)) && is_mostly(table, column, is_time_of_day)
    };
    let headed = table.column(&TIME);
    let is_epoch =
        |&column: &usize| is_mostly(table, column, |cell| cell.len() >= 9 && cell.parse::<f64>().is_ok());
    // Of several, as in Microsoft's forms, nothing says which is the time of the post.
    let only_whole = free().find(is_whole).filter(|_| free().filter(is_whole).count() == 1);
    let whole = headed.filter(|column| is_whole(column) || is_epoch(column)).or(only_whole);
    match (whole, free().find(is_date)) {
        (Some(column), _) => vec![column],
        (None, Some(date)) => [date].into_iter().chain(free().find(is_time)).collect(),
        // Its times can't be read, which the user is then told.
        (None, None) => Vec::from_iter(headed),
    }
}
