//! A table of the classic game's answers.

use crate::dates::parse_cell_date;
use crate::report::Calendar;
use crate::share::grouped_number;
use crate::table::{Column, Row, Table};
use crate::{Error, Result};

const PUZZLE: Column = Column { fits: |cell| puzzle_number(cell).is_some(), ..Column::headed("puzzle") };
const ANSWER: Column = Column::headed("answer");
const DATE: Column = Column::headed("date");

/// Reads a table with the columns `puzzle` and `answer`, and perhaps `date`.
pub(crate) fn parse_calendar(text: &str) -> Result<Calendar> {
    let unnamed = "a calendar needs a line that names its columns, with `puzzle` and `answer` among them";
    let found = Table::with_header(text, |table| table.column(&PUZZLE).zip(table.column(&ANSWER)));
    let (table, (puzzle, answer)) = found.ok_or_else(|| Error::new(unnamed))?;
    let (date, mut calendar) = (table.column(&DATE), Calendar::default());
    let mut add = |row: &Row| {
        let puzzle = row.cell(puzzle);
        let number = puzzle_number(puzzle)
            .ok_or_else(|| Error::new(format!("the puzzle {puzzle:?} isn't a number")))?;
        calendar.insert(number, row.cell(answer), date.and_then(|date| parse_cell_date(row.cell(date))))
    };
    for row in table.rows(text.as_bytes()) {
        let row = row?;
        // A row without an answer is a day to come, or a note.
        if !table.is_heading(&row) && !row.cell(answer).trim().is_empty() {
            add(&row).map_err(|error| error.at_line(row.line))?;
        }
    }
    Ok(calendar)
}

/// A number as a header writes it, or as a spreadsheet does: `1234.0`.
fn puzzle_number(text: &str) -> Option<u32> {
    let text = text.trim();
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zero| text.strip_suffix(zero)).unwrap_or(text);
    let (number, rest) = grouped_number(whole.trim_start_matches('#'))?;
    rest.is_empty().then_some(number)
}
