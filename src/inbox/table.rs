//! CSV with a column of text, Discord's export among them.

use std::io::BufRead;

use super::batch::{Fault, Output};
use super::limits;
use crate::dates::{DateOrder, TimeColumn};
use crate::share::{Author, Message, Overrides, has_grid, starts_with_tiles};
use crate::table::{Column, Row, Table};
use crate::{Error, ErrorKind};

/// How many records are compared with the column names.
const COMPARED: usize = 8;

const NO_NAMES: &str = "no column names the players; head one `name`, `player` or `author`";
pub(super) const UNKNOWN_HEADINGS: &str = "it looks like a table, but is read as plain text, without authors; \
    head the column of results `text` or `result`, and that of the players `name`";

const TEXT: Column = Column {
    headings: "text content contents message body messagetext fulltext tweettext comment share result",
    hints: "result share text message score grid content comment paste wordle guesswork",
    fits: has_grid,
};
const NAME: Column = Column {
    hints: "author player nickname username name user sender",
    ..Column::headed("author player authorname name username user sender from")
};
const ID: Column = Column::headed("authorid playerid userid senderid fromid");
const TIME: Column = Column::headed("timestamp datetime date createdat createdutc time");

/// A table of messages, and the position of each column that has a meaning.
pub(super) struct Layout {
    table: Table,
    text: usize,
    id: Option<usize>,
    name: Option<usize>,
    time: Option<usize>,
    answer: Option<usize>,
    opener: Option<usize>,
    mode: Option<usize>,
}

impl Layout {
    /// The table that the start of a file shows, if any.
    pub(super) fn detect(head: &str) -> Option<Self> {
        let (table, text) = Table::with_header(head, |table| text_column(table, head))?;
        let id = table.column(&ID);
        let [answer, opener, mode] =
            ["answer", "opener", "mode"].map(|name| table.column(&Column::headed(name)));
        let (name, time) = (table.column_besides(&NAME, &[Some(text), id]), table.column(&TIME));
        Some(Self { table, text, id, name, time, answer, opener, mode })
    }

    /// Whether it would be a table, if only its results had a known heading.
    pub(super) fn is_misnamed(head: &str) -> bool {
        let holds_results = |table: &Table| {
            // One comma to a line may be chance, unless a field is quoted over several lines.
            let width = table.header()?.width();
            let is_result = |cell: &str| (width > 2 || cell.contains('\n')) && has_grid(cell);
            let mut cells = table.sample().iter().flat_map(Row::cells);
            (is_regular(table) && is_table(table) && cells.any(is_result)).then_some(())
        };
        Table::with_header(head, holds_results).is_some()
    }

    fn message(&self, row: &Row, times: &mut TimeColumn) -> Result<Message, String> {
        let width = self.table.header().map_or(0, Row::width);
        if row.width() <= self.text || row.cells().skip(width).any(|cell| !cell.is_empty()) {
            return Err(format!("should have {width} fields, not {}", row.width()));
        }
        let cell = |column: Option<usize>| Some(row.cell(column?)).filter(|cell| !cell.is_empty());
        let field = |column| cell(column).map(str::to_owned);
        Ok(Message {
            text: row.cell(self.text).to_owned(),
            author: Author::from_fields(field(self.id), field(self.name)),
            posted: cell(self.time).and_then(|time| times.parse(time, row.line)),
            overrides: Overrides {
                answer: field(self.answer),
                opener: field(self.opener),
                mode: field(self.mode),
            },
            ..Message::default()
        })
    }

    /// Whether it has a form's headings, and none for the players.
    fn lacks_names(&self, header: &Row) -> bool {
        self.name.or(self.id).is_none() && !TEXT.has_heading(header.cell(self.text))
    }
}

/// Chatter has commas and words such as "result" too, so the records below must bear the header out.
fn text_column(table: &Table, head: &str) -> Option<usize> {
    let header = table.header().filter(|_| is_table(table))?;
    let column = table.column(&TEXT)?;
    let heading = header.cell(column);
    let is_believable = match header.width() {
        1 => {
            let mut below = head.lines().skip(header.line);
            let is_quoted = |line: &str| line.starts_with('"');
            TEXT.has_heading(heading)
                && (below.next().is_some_and(is_quoted) && !heading.contains(':')
                    || heading.eq_ignore_ascii_case("text") && below.any(is_quoted))
        }
        _ => TEXT.has_heading(heading) || is_regular(table),
    };
    is_believable.then_some(column)
}

/// Whether most records have the header's shape, with no result lying loose among them or above them.
fn is_table(table: &Table) -> bool {
    let Some(header) = table.header() else { return false };
    let first = || table.sample().iter().take(COMPARED);
    let is_alike =
        |row: &&Row| row.width() >= header.width() && row.cells().skip(header.width()).all(str::is_empty);
    let is_loose = |row: &Row| row.width() == 1 && starts_with_tiles(row.cell(0));
    let has_score =
        table.titles().iter().chain([header]).flat_map(Row::cells).any(|cell| cell.contains("/6"));
    let has_shape = 2 * first().filter(is_alike).count() >= first().len() && !first().any(is_loose);
    !has_score && (header.width() == 1 || has_shape)
}

/// Whether there are several columns, and the first records have a field for each.
fn is_regular(table: &Table) -> bool {
    let width = table.header().map_or(0, Row::width);
    width > 1 && table.sample().iter().take(COMPARED).all(|row| row.width() == width)
}

pub(super) fn read(
    input: impl BufRead,
    layout: &Layout,
    order: Option<DateOrder>,
    out: &mut Output,
) -> Result<(), Fault> {
    let Layout { table, time, .. } = layout;
    if let Some(header) = table.header().filter(|header| layout.lacks_names(header)) {
        out.note(Error::new(NO_NAMES).at_line(header.line))?;
    }
    let mut times = TimeColumn::new(order, table.sample().iter().filter_map(|row| Some(row.cell((*time)?))));
    let rows = table.rows(input).with_limit(limits::MESSAGE);
    let records = rows.filter(|row| !row.as_ref().is_ok_and(|row| table.is_heading(row)));
    for (number, row) in (1..).zip(records) {
        match row.map(|row| (layout.message(&row, &mut times), row.line)) {
            Ok((Ok(message), _)) => out.message(Message { number, ..message })?,
            Ok((Err(cause), line)) => out.damaged(line as u64, format_args!("record {number} {cause}"))?,
            Err(error) if error.kind() == ErrorKind::Invalid => {
                out.damaged(error.line().unwrap_or_default() as u64, error.cause())?;
            }
            Err(error) => return Err(error.into()),
        }
    }
    times.into_doubt().map_or(Ok(()), |doubt| out.note(doubt))
}
