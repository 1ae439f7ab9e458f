//! Words that a publisher has fixed to dates.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::choice::{DATE, WORD};
use super::entry::{self, read_date, without_trailing_comment};
use super::{Entry, Filter, decode, without_comment_lines};
use crate::error::InFile;
use crate::rules::Spelling;
use crate::table::Table;
use crate::text::printable;
use crate::{Error, Result};

/// A pin's line, date and word, as they were written.
type Written = (usize, String, String);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pin {
    pub(crate) date: NaiveDate,
    pub(crate) word: String,
    /// In its own spelling.
    pub(crate) written: String,
    length: usize,
    file: PathBuf,
    line: usize,
}

impl Pin {
    pub(crate) fn length(&self) -> usize {
        self.length
    }

    /// The fault of a pin whose day doesn't offer its length.
    pub(crate) fn of_no_length(&self) -> Error {
        let length = self.length;
        self.error(&format!("but it has {length} letters; add {length} to `lengths` in guesswork.toml"))
    }

    /// A fault of this pin, with its place.
    pub(crate) fn error(&self, cause: &str) -> Error {
        let Self { date, word, file, line, .. } = self;
        Error::new(format!("{} is pinned to {date}, {cause}", printable(word))).in_file(file).at_line(*line)
    }
}

/// Pins in the order written, at most one for each date and length.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pins {
    pins: Vec<Pin>,
    /// The place of each date's pin of each length.
    places: BTreeMap<(NaiveDate, usize), usize>,
}

impl Pins {
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &Pin> {
        self.pins.iter()
    }

    /// Pins an entry of a list to its date.
    pub(crate) fn add_entry(
        &mut self,
        date: NaiveDate,
        word: &str,
        entry: &Entry<'_>,
        spelling: &Spelling,
    ) -> Result<()> {
        let (length, file) = (spelling.alphabet.count_tiles(word), entry.file.to_owned());
        self.add(
            Pin {
                date,
                word: word.to_owned(),
                written: entry.written.to_owned(),
                length,
                file,
                line: entry.line,
            },
            spelling,
        )
    }

    /// Adds a file's pins. Each is a promise to a class, so a bad line is an error, never dropped.
    pub(crate) fn read(&mut self, file: &Path, bytes: &[u8], spelling: &Spelling) -> Result<()> {
        let rows = decode(bytes).and_then(|text| table_rows(&text).unwrap_or_else(|| plain_rows(&text)));
        let filter = Filter { spelling: Some(spelling), ..Filter::default() };
        for (line, date, word) in rows.in_file(file)? {
            let date =
                read_date(date.trim_matches('\'')).map_err(|error| error.in_file(file).at_line(line))?;
            if word.is_empty() {
                continue; // A holiday in a calendar.
            }
            let written = filter.unquoted(&word).to_owned();
            let word = spelling.normalise(&written);
            let length = spelling.alphabet.count_tiles(&word);
            let pin = Pin { date, length, word, written, file: file.to_owned(), line };
            self.add(pin, spelling)?;
        }
        Ok(())
    }

    fn add(&mut self, pin: Pin, spelling: &Spelling) -> Result<()> {
        spelling.alphabet.word(&pin.word).map_err(|invalid| pin.error(&format!("but {invalid}")))?;
        let place = *self.places.entry((pin.date, pin.length)).or_insert(self.pins.len());
        match self.pins.get(place) {
            Some(other) if other.word != pin.word => {
                return Err(pin.error(&format!("but so is {} (line {})", other.word, other.line)));
            }
            Some(_) => {}
            None => self.pins.push(pin),
        }
        Ok(())
    }
}

/// The pins of a table with those two headings. A row without a date is left out, so one sheet can list both
/// answers and pins.
fn table_rows(text: &str) -> Option<Result<Vec<Written>>> {
    let text = without_comment_lines(text.to_owned());
    let (table, (date, word)) =
        Table::with_header(&text, |table| table.column(&DATE).zip(table.column(&WORD)))?;
    let rows = table.rows(text.as_bytes()).filter(|row| !row.as_ref().is_ok_and(|row| table.is_heading(row)));
    let pins = rows.map(|row| row.map(|row| (row.line, clean(row.cell(date)), clean(row.cell(word)))));
    Some(pins.filter(|pin| !pin.as_ref().is_ok_and(|(_, date, _)| date.is_empty())).collect())
}

fn fields(line: &str) -> Vec<String> {
    let parts = without_trailing_comment(line).split(|c: char| c.is_whitespace() || ",;|=".contains(c));
    parts.map(|part| clean(part.trim_end_matches(':'))).filter(|part| !part.is_empty()).collect()
}

/// The pins of a file that has one a line, in either order.
fn plain_rows(text: &str) -> Result<Vec<Written>> {
    let lines = (1..).zip(text.lines()).map(|(line, text)| (line, fields(text)));
    let mut lines =
        lines.filter(|(_, fields)| fields.first().is_some_and(|first| !first.starts_with('#'))).peekable();
    let _header = lines
        .next_if(|(_, fields)| fields.len() > 1 && !fields.concat().contains(|c: char| c.is_ascii_digit()));
    let is_figure = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    let row = |(line, fields): (usize, Vec<String>)| match <[String; 2]>::try_from(fields) {
        Ok([word, date]) if is_figure(&date) && !is_figure(&word) => Ok((line, date, word)),
        Ok([date, word]) => Ok((line, date, word)),
        Err(_) => Err(Error::new(
            "a pin is a date and one word, like \"2027-01-04 planet\"; start a note with #, \
             or give a table the headers \"date\" and \"word\"",
        )
        .at_line(line)),
    };
    lines.map(row).collect()
}

fn clean(text: &str) -> String {
    entry::clean(text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dates::parse_date;
    use crate::rules::Alphabet;

    fn read(text: &str) -> Result<Pins> {
        let spelling = Spelling { alphabet: Alphabet::english(), fold: BTreeMap::new() };
        let mut pins = Pins::default();
        pins.read(Path::new("pins.txt"), text.as_bytes(), &spelling).map(|()| pins)
    }

    #[test]
    fn pins_are_read_from_notes_and_spreadsheets() {
        for text in [
            "# Spring\n2027-01-04 Moon # space week\n\n2027-01-04 orbit\n2027-01-04 moon",
            "\u{feff}Date,Word\r\n\"2027-01-04\",\"moon\"\r\n2027/01/04,ORBIT\r\n,\r\n",
            "Term 2;;\nWord;Meaning;Date\nmoon;\"ours; grey\";2027-01-04\nsun;no day yet;\n;holiday;2027-01-05\norbit;a path;2027-01-04",
            "moon\t2027-01-04\n2027-01-04: orbit",
        ] {
            let pins = read(text).unwrap();
            assert_eq!(pins.iter().map(|pin| &pin.word).collect::<Vec<_>>(), ["moon", "orbit"], "{text}");
            assert!(pins.iter().all(|pin| Some(pin.date) == parse_date("2027-01-04")));
        }
    }

    #[test]
    fn a_row_that_missed_its_columns_is_not_taken_for_a_holiday() {
        assert_eq!(read("date,word\n2027-01-04 moon").unwrap_err().line(), Some(2));
    }

    #[test]
    fn a_bad_pin_is_an_error_with_its_line() {
        for (line, cause) in [
            ("04/01/2027 star", "YYYY-MM-DD"),
            ("2027-02-30 star", "real date"),
            ("2027-01-05", "a date and one word"),
            ("2027-01-05 ice cream", "a date and one word"),
            ("2027-01-05 año", "'ñ' is not in the alphabet"),
            ("2027-01-04 star", "so is moon (line 1)"),
        ] {
            let error = read(&format!("2027-01-04 moon\n{line}")).unwrap_err().to_string();
            assert!(error.starts_with("pins.txt:2: ") && error.contains(cause), "{error}");
        }
    }
}
