//! Whether a text is a table of messages, and what its columns mean.

use super::columns::{self, CHAT, Columns, TEXT, heading, label};
use super::names::Players;
use crate::error::Remedy;
use crate::share::{has_grid, starts_result, starts_with_tiles};
use crate::table::{Column, Row, Table};
use crate::{Error, Result};

/// How many records are compared with the column names.
const COMPARED: usize = 8;

pub(in crate::inbox) struct Layout {
    pub(super) table: Table,
    /// Never empty.
    pub(super) texts: Vec<usize>,
    pub(super) players: Players,
    pub(super) times: Vec<usize>,
    /// A record's answer, opener and mode.
    pub(super) overrides: [Option<usize>; 3],
    /// Whether every row should hold a result.
    pub(super) is_form: bool,
    pub(super) is_discord: bool,
    pub(super) doubts: Vec<Error>,
}

impl Layout {
    /// The table that the start of a file shows, if any. It fails if that lacks a `chosen` column.
    pub(in crate::inbox) fn detect(head: &str, chosen: &Columns) -> Result<Option<Self>> {
        let as_chosen =
            |table: &Table| columns::headed(table, chosen.results.first()?).filter(|_| is_table(table));
        let found = Table::with_header(head, as_chosen)
            .or_else(|| Table::with_header(head, |table| known_text(table, head)))
            .or_else(|| Table::with_header(head, |table| text_by_cells(table).filter(|_| is_table(table))))
            .or_else(|| {
                let table =
                    Table::by_shape(head, |_| true).filter(|table| table.sample().iter().any(is_record))?;
                text_by_cells(&table).map(|text| (table, text))
            });
        found.map(|(table, text)| Self::new(table, text, chosen)).transpose()
    }

    fn new(table: Table, text: usize, chosen: &Columns) -> Result<Self> {
        let (with_results, mut doubts) = (columns::of_results(&table), Vec::new());
        let texts = columns::find(&table, &chosen.results)?.unwrap_or_else(|| {
            let text = with_results.first().copied().unwrap_or(text);
            let others =
                with_results.iter().skip(1).filter(|&&other| columns::fitting(&table, other, has_grid) > 0);
            doubts.extend(others.map(|&other| {
                let doubt = format!("{} holds results too, which aren't read", label(&table, other));
                Error::new(doubt).with_remedy(Remedy::PickResultColumn)
            }));
            vec![text]
        });
        let overrides = ["answer", "opener", "mode"]
            .map(|name| table.column(&Column::headed(name)).filter(|column| !texts.contains(column)));
        let times = columns::find(&table, &chosen.time)?.unwrap_or_else(|| columns::of_times(&table, &texts));
        let taken = Vec::from_iter(texts.iter().chain(&times).chain(overrides.iter().flatten()).copied());
        let players = match columns::find(&table, &chosen.author)? {
            Some(names) => Players { names, ..Players::default() },
            None => Players::find(&table, &taken),
        };

        let is_form = !CHAT.has_heading(heading(&table, texts[0]));
        let doubt = match &players {
            Players { is_guess: true, names, .. } => {
                Some(format!("no heading names the players, so {} is taken for them", labels(&table, names)))
            }
            _ if players.are_unknown() && is_form && columns::width(&table) > 1 => {
                Some("no column names the players; head one `name`, `player` or `author`".into())
            }
            _ => None,
        };
        doubts.extend(doubt.map(|doubt| Error::new(doubt).with_remedy(Remedy::PickAuthorColumn)));
        let is_discord = ["AuthorID", "Content"].iter().all(|name| columns::headed(&table, name).is_some());
        Ok(Self { table, texts, players, times, overrides, is_form, is_discord, doubts })
    }

    /// The most fields that a record may fill.
    pub(super) fn width(&self) -> usize {
        columns::width(&self.table)
    }

    /// Which columns are used.
    pub(super) fn describe(&self) -> String {
        let players = Vec::from_iter(self.players.names.iter().copied().chain(self.players.id));
        let used = [("results", &self.texts), ("players", &players), ("times", &self.times)];
        let parts = used.map(|(what, columns)| match columns[..] {
            [] => format!("no {what}"),
            _ => format!("{what} from {}", labels(&self.table, columns)),
        });
        format!("read {}", parts.join(", "))
    }
}

fn labels(table: &Table, columns: &[usize]) -> String {
    Vec::from_iter(columns.iter().map(|&column| label(table, column))).join(" with ")
}

/// Chatter has commas and words such as "result" too, so the records below must bear the header out.
fn known_text(table: &Table, head: &str) -> Option<usize> {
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
        _ => TEXT.has_heading(heading) || is_regular(table) || has_quoted_grid(table, column),
    };
    is_believable.then_some(column)
}

/// The column of results under a heading that says nothing to us, or under none.
fn text_by_cells(table: &Table) -> Option<usize> {
    let is_title = table.header().is_some_and(|header| header.filled().count() < 2);
    if is_title || !(is_regular(table) || table.header().is_some()) {
        return None;
    }
    let text = *columns::of_results(table).first()?;
    // One comma to a line may be chance.
    let has_shape = is_regular(table)
        && columns::width(table) > 2
        && table.sample().len() + table.header().iter().len() > 1;
    (has_quoted_grid(table, text) || has_shape && columns::fitting(table, text, has_grid) > 0).then_some(text)
}

/// Only a table quotes a field over several lines.
fn has_quoted_grid(table: &Table, column: usize) -> bool {
    columns::fitting(table, column, |cell| cell.contains(['\n', '\r']) && has_grid(cell)) > 0
}

fn is_record(row: &Row) -> bool {
    row.cells().any(starts_result)
}

/// Whether most records have the header's shape, with no result lying loose among them or above them.
fn is_table(table: &Table) -> bool {
    let Some(header) = table.header() else { return false };
    let first = || table.sample().iter().take(COMPARED);
    let is_alike =
        |row: &&Row| row.width() >= header.width() && row.cells().skip(header.width()).all(str::is_empty);
    let is_loose = |row: &Row| row.width() == 1 && starts_with_tiles(row.cell(0));
    // A comma may have cut a result's header in two.
    let has_score = table
        .titles()
        .iter()
        .chain([header])
        .any(|row| starts_result(&Vec::from_iter(row.cells()).join(",")));
    let has_shape = 2 * first().filter(is_alike).count() >= first().len() && !first().any(is_loose);
    !has_score && (header.width() == 1 || has_shape)
}

/// Whether there are several columns, and the first records have a field for each.
fn is_regular(table: &Table) -> bool {
    let width = columns::width(table);
    width > 1 && table.sample().iter().take(COMPARED).all(|row| row.width() == width)
}
