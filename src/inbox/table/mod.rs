//! Tables of messages: forms' responses, spreadsheets, and Discord's CSV.

mod columns;
mod layout;
mod names;
mod roster;

use std::io::BufRead;

pub(crate) use columns::Columns;
pub(super) use layout::Layout;
pub(super) use roster::Roster;

use super::batch::{Fault, Output};
use super::discord::Channel;
use super::limits;
use crate::dates::{DateOrder, TimeColumn, parse_date};
use crate::share::{Message, Overrides, starts_result};
use crate::table::Row;
use crate::text::{count, first_few};
use crate::{Error, ErrorKind};

/// How many of the rows without a result are named.
const NAMED: usize = 5;

pub(super) fn read(
    input: impl BufRead,
    layout: &Layout,
    order: Option<DateOrder>,
    roster: &mut Roster,
    out: &mut Output,
) -> Result<(), Fault> {
    let table = &layout.table;
    out.inform(layout.describe())?;
    layout.doubts.iter().try_for_each(|doubt| out.note(doubt.clone()))?;
    let mut times = TimeColumn::new(order, table.sample().iter().map(|row| joined(row, &layout.times, " ")));
    let (mut channel, mut blanks) = (Channel::default(), Blanks::default());
    let rows = table.rows(input).with_limit(limits::MESSAGE);
    let records =
        rows.filter(|row| !row.as_ref().is_ok_and(|row| table.is_heading(row) || row.cells().eq(["```"])));
    for (number, row) in (1..).zip(records) {
        let row = match row {
            Ok(row) => row,
            Err(error) if error.kind() == ErrorKind::Invalid => {
                out.damaged(error.line().unwrap_or_default() as u64, error.cause())?;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        let message = message(layout, &row, &mut times, roster).map(|message| Message { number, ..message });
        let messages = message.map_err(|cause| format!("record {number} {cause}")).and_then(|message| {
            let day = || parse_date(row.cell(*layout.times.first()?).get(..10)?);
            if layout.is_discord { channel.read(message, day()) } else { Ok(vec![message]) }
        });
        roster.doubts.drain(..).try_for_each(|doubt| out.note(doubt.at_line(row.line)))?;
        match messages {
            Ok(messages) => {
                blanks.look_at(&row, &messages);
                messages.into_iter().try_for_each(|message| out.message(message))?;
            }
            Err(cause) => out.damaged(row.line as u64, cause)?,
        }
    }
    roster.end_file();
    blanks.report(layout.is_form, out)?;
    times.into_doubt().map_or(Ok(()), |doubt| out.note(doubt))
}

fn message(
    layout: &Layout,
    row: &Row,
    times: &mut TimeColumn,
    roster: &mut Roster,
) -> Result<Message, String> {
    let width = layout.width();
    if layout.texts.iter().all(|&text| row.width() <= text)
        || row.cells().skip(width).any(|cell| !cell.is_empty())
    {
        return Err(format!("should have {width} fields, not {}", row.width()));
    }
    let field = |column: Option<usize>| Some(row.cell(column?)).filter(|cell| !cell.is_empty());
    let [answer, opener, mode] = layout.overrides.map(|column| field(column).map(str::to_owned));
    let (players, time) = (&layout.players, joined(row, &layout.times, " "));
    Ok(Message {
        text: joined(row, &layout.texts, "\n\n"),
        author: roster.author(players, row),
        posted: Some(time).filter(|time| !time.is_empty()).and_then(|time| times.parse(&time, row.line)),
        overrides: Overrides { answer, opener, mode },
        ..Message::default()
    })
}

fn joined(row: &Row, columns: &[usize], between: &str) -> String {
    Vec::from_iter(columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty()))
        .join(between)
}

/// The rows that held no result.
#[derive(Default)]
struct Blanks {
    count: usize,
    first_lines: Vec<usize>,
}

impl Blanks {
    fn look_at(&mut self, row: &Row, messages: &[Message]) {
        if !messages.iter().any(|message| starts_result(&message.text)) {
            self.count += 1;
            self.first_lines.extend((self.count <= NAMED).then_some(row.line));
        }
    }

    /// In a chat that is usual. In a form, somebody has probably pasted the wrong thing.
    fn report(self, is_form: bool, out: &mut Output) -> Result<(), Fault> {
        let fact = format!("{} held no result", count(self.count, "row"));
        let lines = (0..self.count).map(|place| self.first_lines[place]);
        match self.count {
            0 => Ok(()),
            _ if !is_form => out.inform(fact),
            1 => out.note(Error::new(fact).at_line(self.first_lines[0])),
            _ => out.note(Error::new(format_args!("{fact}, on lines {}", first_few(lines, NAMED)))),
        }
    }
}
