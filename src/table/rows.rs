//! The rows of a table as they stream past, each with its line.

use std::io::{self, BufRead, Read};

use csv::{ByteRecord, StringRecord};

use crate::{Error, ErrorKind, Result};

/// A row with something in it.
#[derive(Debug, Clone)]
pub(crate) struct Row {
    /// Where it starts, from 1.
    pub(crate) line: usize,
    cells: StringRecord,
}

impl Row {
    /// The cell without the space around it. It is empty beyond the row's end.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim_ascii()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim_ascii)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The number of cells, empty ones included.
    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn has_same_cells(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }
}

/// An error of kind [`ErrorKind::Invalid`] costs only its own row. After any other, stop reading.
pub(crate) struct Rows<R> {
    reader: csv::Reader<LineByLine<R>>,
    record: ByteRecord,
}

impl<R: BufRead> Rows<R> {
    pub(super) fn new(input: R, delimiter: u8) -> Self {
        let input =
            LineByLine { input, line: 1, last_byte: 0, most_bytes: usize::MAX, row: Extent::default() };
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(input);
        Self { reader, record: ByteRecord::new() }
    }

    /// Refuses a longer row, as an unclosed quote would otherwise take in the rest of a stream.
    pub(crate) fn with_limit(mut self, most_bytes: usize) -> Self {
        self.reader.get_mut().most_bytes = most_bytes;
        self
    }

    fn read(&mut self) -> Result<Option<Row>> {
        while self.reader.read_byte_record(&mut self.record).map_err(io::Error::from)? {
            let source = self.reader.get_mut();
            let Extent { first_line, last_line, bytes, quotes } = std::mem::take(&mut source.row);
            if bytes > source.most_bytes {
                let cause =
                    format!("this record is longer than the limit of {} MiB", source.most_bytes >> 20);
                return Err(Error::new(cause).of_kind(ErrorKind::TooLarge).at_line(first_line));
            }
            if last_line > first_line && quotes % 2 == 1 {
                return Err(Error::new("a quotation mark is never closed").at_line(first_line));
            }
            let row =
                Row { line: first_line, cells: StringRecord::from_byte_record_lossy(self.record.clone()) };
            if row.filled().next().is_some() {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }
}

impl<R: BufRead> Iterator for Rows<R> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        self.read().transpose()
    }
}

/// Gives the parser one line at a time, so that all it has taken belongs to the row that it returns.
/// Its own positions are off after a blank line or a CRLF, and it accepts an unclosed quote.
struct LineByLine<R> {
    input: R,
    line: usize,
    last_byte: u8,
    most_bytes: usize,
    row: Extent,
}

/// What has been taken for the current row, apart from line breaks.
#[derive(Default)]
struct Extent {
    first_line: usize,
    last_line: usize,
    bytes: usize,
    quotes: usize,
}

impl<R: BufRead> Read for LineByLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row.bytes > self.most_bytes {
            return Ok(0);
        }
        let ahead = self.input.fill_buf()?;
        let ahead = &ahead[..ahead.len().min(buffer.len())];
        let line_break = memchr::memchr2(b'\n', b'\r', ahead);
        let (text, taken) = line_break.map_or((ahead, ahead), |at| (&ahead[..at], &ahead[..=at]));
        if !text.is_empty() && self.row.first_line == 0 {
            self.row.first_line = self.line;
        }
        if !text.is_empty() {
            self.row.last_line = self.line;
        }
        self.row.bytes += if self.row.first_line == 0 { 0 } else { taken.len() };
        self.row.quotes += memchr::memchr_iter(b'"', text).count();
        let ends_crlf = taken == b"\n" && self.last_byte == b'\r';
        self.line += usize::from(line_break.is_some() && !ends_crlf);
        self.last_byte = taken.last().copied().unwrap_or_default();

        let count = taken.len();
        buffer[..count].copy_from_slice(taken);
        self.input.consume(count);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let show = |row: Row| format!("{}: {}", row.line, row.cells().collect::<Vec<_>>().join("|"));
        let rows = Rows::new(io::BufReader::with_capacity(3, text.as_bytes()), b',');
        rows.map(|row| row.map_or_else(|error| error.to_string(), show)).collect()
    }

    #[test]
    fn a_row_knows_its_line_however_lines_end() {
        for end in ["\n", "\r\n", "\r"] {
            let rows = read(&"\na, b\n\n,\n\"c\nd\",e\nf".replace('\n', end));
            assert_eq!(rows, ["2: a|b".to_owned(), format!("5: c{end}d|e"), "7: f".to_owned()]);
        }
    }

    #[test]
    fn a_quote_that_takes_in_other_rows_is_an_error() {
        assert_eq!(read("a,\"b\nc,d\n"), ["line 1: a quotation mark is never closed"]);
        assert_eq!(read("a,\"b\nc,\"d\"\ne,5\""), ["line 1: a quotation mark is never closed", "3: e|5\""]);
    }
}
