//! A calendar's cells, from a table or from lines of text.

use chrono::NaiveDate;

use super::columns::{ANSWER, day_in, is_answer, number_in};
use super::json;
use crate::dates::{WrittenDay, is_weekday, month_named};
use crate::share::grouped_number;
use crate::table::{Row, Table};
use crate::text::lower_case;
use crate::{Error, Result};

/// The words that label a line's number or answer.
const LABELS: &str = "wordle puzzle day game no nr number answer solution word was is for on the";

#[derive(Default)]
pub(super) struct Sheet {
    /// Empty if it has none.
    pub(super) headings: Vec<String>,
    pub(super) records: Vec<Record>,
    /// A date above a bare list.
    pub(super) first_day: Option<NaiveDate>,
}

pub(super) struct Record {
    pub(super) place: Place,
    pub(super) cells: Vec<String>,
}

/// From 1.
pub(super) enum Place {
    Line(usize),
    /// JSON is often one line.
    Entry(usize),
}

impl Record {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub(super) fn set(&mut self, column: usize, cell: String) {
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = cell;
    }

    pub(super) fn locate(&self, error: Error) -> Error {
        match self.place {
            Place::Line(line) => error.at_line(line),
            Place::Entry(entry) => error.reworded(|cause| format!("entry {entry}: {cause}")),
        }
    }
}

impl Sheet {
    pub(super) fn read(text: &str) -> Result<Self> {
        if let Some(sheet) = json::read(text)? {
            return Ok(sheet);
        }
        table(text).map_or_else(|| Self::from_lines(text), |table| Self::from_table(&table, text))
    }

    pub(super) fn width(&self) -> usize {
        self.records.iter().map(|record| record.cells.len()).max().unwrap_or(0)
    }

    fn from_table(table: &Table, text: &str) -> Result<Self> {
        let cells = |row: &Row| row.cells().map(str::to_owned).collect();
        let mut sheet = Self { headings: table.header().map(cells).unwrap_or_default(), ..Self::default() };
        for row in table.rows(text.as_bytes()) {
            let row = row?;
            let is_comment = row.cell(0).starts_with("# ") && number_in(row.cell(0)).is_none();
            if !table.is_heading(&row) && !is_comment {
                sheet.records.push(Record { place: Place::Line(row.line), cells: cells(&row) });
            }
        }
        Ok(sheet)
    }

    /// Each line has a word with its date or number, in any order; or else they are a bare list.
    fn from_lines(text: &str) -> Result<Self> {
        let lines = || (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
        let placed =
            || lines().filter(|(_, line)| !is_title(line)).map(|(number, line)| (number, split(line)));
        let whole = placed()
            .filter(|(_, (date, number, words))| (date.is_some() || number.is_some()) && !words.is_empty());
        let unplaced = placed().filter(|(_, (date, number, _))| date.is_none() && number.is_none());
        if whole.count()
            < unplaced.map(|(_, (.., words))| words.len().min(3)).sum::<usize>().div_ceil(3).max(1)
        {
            return Ok(Self::from_list(lines()));
        }
        let mut sheet =
            Self { headings: ["date", "puzzle", "answer"].map(String::from).into(), ..Self::default() };
        for (line, (date, number, words)) in
            placed().filter(|(_, (date, number, _))| date.is_some() || number.is_some())
        {
            let answer = match words[..] {
                [] | [_] => words.concat(),
                _ => {
                    return Err(Error::new(
                        "this line has several words; make a table with the column `answer`",
                    )
                    .at_line(line));
                }
            };
            let cells = vec![
                date.unwrap_or_default().into(),
                number.map(|n| n.to_string()).unwrap_or_default(),
                answer,
            ];
            sheet.records.push(Record { place: Place::Line(line), cells });
        }
        Ok(sheet)
    }

    fn from_list<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Self {
        let mut sheet = Self::default();
        for (line, text) in lines {
            let is_top = sheet.records.is_empty();
            if let Some((day, _)) = WrittenDay::find(text).filter(|_| is_top) {
                sheet.first_day = day.date(None);
            } else if !(is_title(text)
                || is_top && text.split_whitespace().any(|word| ANSWER.has_heading(word)))
            {
                let words =
                    text.split([' ', '\t', ',', ';', '|']).map(|word| word.trim_matches(['"', '[', ']']));
                let record = |word: &str| Record { place: Place::Line(line), cells: vec![word.into()] };
                sheet.records.extend(words.filter(|word| !word.is_empty()).map(record));
            }
        }
        sheet
    }
}

/// The table, if a separator sets the answers apart from their numbers or dates.
fn table(text: &str) -> Option<Table> {
    let is_place = |cell: &str| number_in(cell).is_some() || day_in(cell, false).is_some();
    let is_header = |row: &Row| row.filled().count() > 1 && !row.cells().any(is_place);
    let headed = Table::with_header(text, |table| {
        table.column(&ANSWER).filter(|_| table.header().is_some_and(is_header))
    });
    if let Some((table, _)) = headed {
        return Some(table);
    }
    // A comma within a date is no separator.
    let cuts_date = |row: &Row| {
        let is_yearless = |cell| matches!(WrittenDay::find(cell), Some((WrittenDay::Yearless { .. }, _)));
        let whole =
            WrittenDay::find(&Vec::from_iter(row.cells()).join(", ")).and_then(|(day, _)| day.date(None));
        row.cells().any(is_yearless) && whole.is_some()
    };
    let is_entry = |row: &Row| row.cells().any(is_place) && row.cells().any(is_answer) && !cuts_date(row);
    let mut table = Table::by_shape(text, |row| is_entry(row) || is_header(row))?;
    let first = table.sample().iter().position(is_entry)?;
    if let Some(header) = table.sample()[..first].iter().rposition(is_header) {
        table.set_header(header);
    }
    Some(table)
}

/// A comment, a heading or a month's name above its days.
fn is_title(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_month =
        words.next().is_some_and(|word| month_named(word).is_some() && word != word.to_uppercase())
            && words.next().is_some_and(|year| year.len() == 4 && year.starts_with("20"))
            && words.next().is_none();
    let mark = line.trim_start().strip_prefix('#').or_else(|| line.trim_start().strip_prefix("//"));
    is_month || mark.is_some_and(|rest| !rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

/// A line's date, its number, and the words that may be its answer.
fn split(line: &str) -> (Option<&str>, Option<u32>, Vec<&str>) {
    let date = WrittenDay::find(line).map(|(_, place)| place);
    // In "March 12", a lone word is the answer.
    let has_other_word = |date: &std::ops::Range<usize>| {
        [&line[..date.start], &line[date.end..]].concat().contains(char::is_alphabetic)
            || day_has_year(&line[date.clone()])
    };
    let date = date.filter(has_other_word);
    let rest = date.clone().map_or([line, ""], |date| [&line[..date.start], &line[date.end..]]);
    let number =
        rest.iter().find_map(|part| grouped_number(&part[part.find(|c: char| c.is_ascii_digit())?..]));
    let words =
        rest.into_iter().flat_map(|part| part.split(|c: char| c.is_whitespace() || ",;=|".contains(c)));
    let is_mark = |c: char| c.is_ascii_punctuation() && c != '\'' || "–—".contains(c);
    let mut words =
        Vec::from_iter(words.map(|word| word.trim_matches(is_mark)).filter(|word| is_answer(word)));
    let mut narrow = |keeps: &dyn Fn(&str) -> bool| {
        if words.len() > 1 && words.iter().any(|word| keeps(word)) {
            words.retain(|word| keeps(word));
        }
    };
    narrow(&|word| !is_weekday(word) && !LABELS.split(' ').any(|label| label == lower_case(word)));
    narrow(&|word| word == word.to_uppercase());
    (date.map(|date| &line[date]), number.map(|(number, _)| number), words)
}

fn day_has_year(text: &str) -> bool {
    WrittenDay::find(text).is_some_and(|(day, _)| !matches!(day, WrittenDay::Yearless { .. }))
}
