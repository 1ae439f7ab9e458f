//! Lists that are a column of a table.

use super::choice::{Candidate, Choice, WORD, is_other_heading};
use super::entry::{Found, Sink, clean, looks_like_date, without_trailing_comment};
use super::plain::{self, is_capitalised};
use super::{Filter, Reason};
use crate::Result;
use crate::table::{Column, Row, TITLE_ROWS, Table};
use crate::text::lower_case;

/// The labels of a last row that sums up the others.
const TOTAL: Column = Column::headed("total totals sum summe gesamt totale totaal итого");
/// A row costs many times its length, and an unclosed quote could make one of the whole file.
const MAX_ROW_BYTES: usize = 1 << 20;

/// The table in `text`, if a header names its words or a separator divides at least half of its lines.
pub(super) fn find(text: &str, filter: &Filter<'_>) -> Option<Table> {
    let is_picked = |cell: &str| {
        cell.parse::<usize>().is_err()
            && filter
                .columns
                .iter()
                .chain(filter.spare_columns)
                .any(|name| lower_case(name) == lower_case(cell))
    };
    let headed = |is_known: &dyn Fn(&Table, &Row) -> bool| {
        let accept =
            |table: &Table| table.header().filter(|row| row.width() > 1 && is_known(table, row)).map(drop);
        Table::with_header(text, accept).map(|(table, ())| table)
    };
    headed(&|_, row| row.filled().any(is_picked))
        .or_else(|| headed(&|table, row| names_words(row) && is_header(table)))
        .or_else(|| Table::by_shape(text, |row| is_divided(row, filter)))
}

fn names_words(row: &Row) -> bool {
    row.filled().any(|cell| WORD.has_heading(cell))
}

/// A header is no lower than the first row that is as wide as the table: "word" further down is a word.
fn is_header(table: &Table) -> bool {
    let Some(header) = table.header().filter(|header| header.width() > 1) else { return false };
    let filled = |row: &Row| row.filled().count();
    let below = || table.sample().iter().take(TITLE_ROWS - 1 - table.titles().len());
    let width = below().chain([header]).map(filled).max().unwrap_or(0);
    let is_under_titles = table.titles().iter().all(|title| filled(title) < width);
    // "Spelling" alone above "Week,Word" is a title.
    let mut up_to_full =
        below().take(below().position(|row| filled(row) == width).map_or(0, |full| full + 1));
    let is_title = filled(header) < width && up_to_full.any(names_words);
    (is_under_titles || header.filled().any(is_other_heading)) && !is_title
}

/// Whether the separators in a row make columns, unlike those in a comment, a definition or a date.
fn is_divided(row: &Row, filter: &Filter<'_>) -> bool {
    let first = row.cell(0);
    let is_dated = || first.contains(' ') && plain::is_dated(&format!("{first}, {}", row.cell(1)), filter);
    without_trailing_comment(first) == first && !plain::is_defined(first, filter) && !is_dated()
}

pub(super) fn read(mut table: Table, text: &str, filter: &Filter<'_>, sink: Sink<'_>) -> Result<()> {
    if let Some(place) = unnamed_header(&table, filter) {
        table.set_header(place);
    }
    let rows = || table.rows(text.as_bytes()).with_limit(MAX_ROW_BYTES);
    let columns = columns(&table);
    let chosen = Choice::new(&columns, filter).make().or_else(|error| {
        // An unclosed quote may be the real cause.
        rows().try_for_each(|row| row.map(drop))?;
        Err(error.at_line(table.header().or(table.sample().first()).map_or(1, |row| row.line)))
    })?;
    let beside = |is_it: fn(&Candidate) -> bool| {
        (0..columns.len()).find(|column| !chosen.contains(column) && is_it(&columns[*column]))
    };
    let (date, definition) = (beside(Candidate::is_dates), beside(Candidate::is_definitions));
    let (mut rows, mut above) = (rows().peekable(), Above::default());
    while let Some(row) = rows.next().transpose()? {
        let (date, definition) = (date.map(|at| row.cell(at)), definition.map(|at| row.cell(at)));
        let found = Found { date, definition, ..Found::new(row.line, "") };
        let whole = || row.filled().collect::<Vec<_>>().join(", ");
        let mut words = chosen.iter().map(|&column| row.cell(column));
        if table.is_heading(&row) || (rows.peek().is_none() && above.has_total(&row)) || is_rule(&row) {
            sink(Found::new(row.line, &whole()).dropped(Reason::Heading))?;
        } else if words.clone().all(|word| clean(word).is_empty()) {
            sink(Found { text: &whole(), ..found }.dropped(Reason::NoWord))?;
        } else {
            words.try_for_each(|text| sink(Found { text, ..found }))?;
        }
        above.add(&row);
    }
    Ok(())
}

/// The line under a header in Markdown.
fn is_rule(row: &Row) -> bool {
    row.filled().all(|cell| cell.contains("--") && cell.trim_matches([':', '-']).is_empty())
}

fn columns(table: &Table) -> Vec<Candidate> {
    let width = table.sample().iter().chain(table.header()).map(Row::width).max().unwrap_or(0);
    let column = |place| {
        let mut column = Candidate::new(table.header().map_or("", |header| header.cell(place)), 0);
        let body = table.sample().iter().filter(|row| !table.is_heading(row));
        body.for_each(|row| column.add(row.cell(place)));
        column
    };
    (0..width).map(column).collect()
}

/// What the rows so far come to.
#[derive(Default)]
struct Above {
    /// How many figures each column has, and their sum.
    figures: Vec<(usize, f64)>,
    /// How many cells are filled in each of the last two rows.
    filled: [Option<usize>; 2],
}

impl Above {
    fn add(&mut self, row: &Row) {
        self.figures.resize(self.figures.len().max(row.width()), (0, 0.0));
        for ((count, sum), cell) in self.figures.iter_mut().zip(row.cells()) {
            if let Ok(figure) = cell.parse::<f64>() {
                (*count, *sum) = (*count + 1, *sum + figure);
            }
        }
        self.filled = [self.filled[1], Some(row.filled().count())];
    }

    /// Whether the `last` row sums up the others. In a list of frequencies, TOTAL may be just a word.
    fn has_total(&self, last: &Row) -> bool {
        let outweighs = |(&(count, sum), cell): (&(usize, f64), &str)| {
            count > 1 && cell.parse::<f64>().is_ok_and(|figure| figure >= 0.999 * sum)
        };
        let is_sparse =
            self.filled.iter().flatten().min().is_some_and(|&filled| filled > last.filled().count());
        last.filled().next().is_some_and(|label| TOTAL.has_heading(label))
            && (is_sparse || self.figures.iter().zip(last.cells()).any(outweighs))
    }
}

/// The first full row, if it labels the columns: it has a usual label, or a cell that is unlike all below it.
fn unnamed_header(table: &Table, filter: &Filter<'_>) -> Option<usize> {
    let top = table.sample().iter().take(TITLE_ROWS).filter(|_| table.header().is_none());
    let (place, row) = top.enumerate().find(|(_, row)| row.filled().count() > 1)?;
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
    let is_all_below = |column: usize, least: usize, fits: &dyn Fn(&str) -> bool| {
        let below = table.sample()[place + 1..].iter().map(|row| row.cell(column));
        let mut below = below.filter(|cell| !cell.is_empty());
        below.clone().count() >= least && below.all(fits)
    };
    let labels_figures = |column| {
        let is_figure = |cell: &str| !has_letters(cell) || looks_like_date(cell);
        !is_figure(row.cell(column)) && is_all_below(column, 1, &is_figure)
    };
    let labels_words =
        |column| is_capitalised(row.cell(column)) && is_all_below(column, 2, &|cell| !is_capitalised(cell));
    let is_capitalised_row = row.filled().all(is_capitalised);
    let labels_prose = |column| {
        let least = if is_capitalised_row { 2 } else { 3 };
        filter.is_word(row.cell(column)) && is_all_below(column, least, &|cell| cell.contains(' '))
    };
    let mut columns = 0..row.width();
    let is_unlike = row.filled().any(is_other_heading)
        || columns.clone().any(|at| (is_capitalised_row && labels_words(at)) || labels_prose(at));
    ((row.filled().all(has_letters) && is_unlike) || columns.any(labels_figures)).then_some(place)
}
