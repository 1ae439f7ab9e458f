//! Verdicts as CSV that is safe to open.

use std::fmt::Display;
use std::io;

use crate::cli::hints::Sentence;
use crate::report::Judged;
use crate::report::fields::{self, Sink, Value};
use crate::text::printable;

pub(super) fn header(reveal: bool) -> Vec<u8> {
    format!("{}\n", fields::names(reveal).join(",")).into()
}

struct Row<'a> {
    writer: csv::Writer<&'a mut Vec<u8>>,
    cell: Vec<u8>,
}

impl Sink for Row<'_> {
    fn field(&mut self, _: &'static str, value: Value) -> io::Result<()> {
        self.cell.clear();
        value.write_plain(&mut self.cell)?;
        Ok(self.writer.write_field(inert(&String::from_utf8_lossy(&self.cell)))?)
    }
}

pub(super) fn write(out: &mut Vec<u8>, judged: &Judged, reveal: bool) -> io::Result<()> {
    let mut row = Row { writer: csv_writer(out), cell: Vec::new() };
    fields::write(&mut row, judged, &Sentence(judged), reveal)?;
    row.writer.write_record(None::<&[u8]>)?;
    row.writer.flush()
}

pub(super) fn csv_line(out: &mut Vec<u8>, cells: &[impl AsRef<str>]) -> io::Result<()> {
    let mut writer = csv_writer(out);
    writer.write_record(cells.iter().map(|cell| inert(cell.as_ref())))?;
    writer.flush()
}

fn csv_writer(out: &mut Vec<u8>) -> csv::Writer<&mut Vec<u8>> {
    csv::WriterBuilder::new().buffer_capacity(512).from_writer(out)
}

/// Empty where the field doesn't apply.
pub(super) fn cell(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The cell with an apostrophe wherever a spreadsheet could start a formula: at its start, and after
/// a semicolon, which some locales take for the separator.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let mut safe = String::with_capacity(cell.len());
    for part in cell.split_inclusive(';') {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}
