//! Chats that are exported as text, with a dated header above or before each message.

use std::io::{BufRead, BufReader, Read, Seek, Write};

use super::batch::{Fault, Output};
use super::lines::Chunks;
use super::{CHUNK, author, limits, lossy};
use crate::dates::{DateOrder, Stamp, ambiguous_dates, unknown_time};
use crate::share::Message;

/// How much of a chat is surveyed before any of it is read, if its dates settle their order by then.
const SURVEYED: usize = 1 << 20;
/// How much of that is held in memory, rather than in a temporary file.
const HELD_IN_MEMORY: usize = 4 << 20;

/// One program's way of writing a chat down.
pub(super) trait Dialect {
    /// Looks ahead at a line, and gives its stamp if it is a header.
    fn survey(&mut self, line: &str) -> Option<Stamp>;
    /// Reads a line, with its line break.
    fn read(&mut self, line: &str, chat: &mut Chat) -> Result<(), Fault>;
    fn finish(&mut self, chat: &mut Chat) -> Result<(), Fault>;
}

/// A message that is being put together.
#[derive(Default)]
pub(super) struct Entry {
    pub(super) line: u64,
    /// Text before the first header has none. It is the end of a message whose start was cut off.
    pub(super) stamp: Option<Stamp>,
    pub(super) sender: Option<String>,
    pub(super) text: String,
}

impl Entry {
    pub(super) fn append(&mut self, text: &str) -> Result<(), Fault> {
        self.text += text;
        if self.text.len() > limits::MESSAGE { Err(limits::too_long("message", self.line)) } else { Ok(()) }
    }
}

/// Where a [`Dialect`] is in its file, and where its messages go.
pub(super) struct Chat<'a, 'b> {
    pub(super) out: &'a mut Output<'b>,
    pub(super) line: u64,
    pub(super) order: Option<DateOrder>,
    is_year_first: bool,
    count: u64,
    warned: bool,
}

impl Chat<'_, '_> {
    /// The stamp, as the file's others show that it is meant.
    pub(super) fn in_context(&self, stamp: Stamp) -> Stamp {
        if self.is_year_first { stamp.with_year_first() } else { stamp }
    }

    /// An entry that starts on this line.
    pub(super) fn entry(&self, stamp: Stamp, sender: Option<String>) -> Entry {
        Entry { line: self.line, stamp: Some(self.in_context(stamp)), sender, text: String::new() }
    }

    /// Gives an entry its number and its time.
    pub(super) fn message(&mut self, Entry { line, stamp, sender, text }: Entry) -> Result<Message, Fault> {
        self.count += u64::from(stamp.is_some());
        let posted = stamp.and_then(|stamp| stamp.posted(self.order));
        if let Some(stamp) = stamp.filter(|stamp| posted.is_none() && stamp.has_year())
            && !std::mem::replace(&mut self.warned, true)
        {
            let is_ambiguous = self.order.is_none() && stamp.reads_two_ways();
            self.out
                .note(if is_ambiguous { ambiguous_dates() } else { unknown_time() }.at_line(line as usize))?;
        }
        Ok(Message {
            number: self.count.max(1),
            text,
            author: author(None, sender),
            posted,
            ..Message::default()
        })
    }

    pub(super) fn send(&mut self, entry: Entry) -> Result<(), Fault> {
        let message = self.message(entry)?;
        self.out.message(message)
    }
}

pub(super) fn read(
    input: impl BufRead,
    dialect: &mut dyn Dialect,
    mut order: Option<DateOrder>,
    out: &mut Output,
) -> Result<(), Fault> {
    let mut chunks = Chunks::new(input);
    let mut held = tempfile::spooled_tempfile(HELD_IN_MEMORY);
    let (mut surveyed, mut needs_order) = (0, false);
    let (mut last, mut for_year_first) = (None::<Stamp>, 0i64);
    while (surveyed < SURVEYED || needs_order && order.is_none())
        && let Some((_, bytes)) = chunks.next()?
    {
        held.write_all(&bytes)?;
        surveyed += bytes.len();
        for stamp in lossy(&bytes).lines().filter_map(|line| dialect.survey(line)) {
            (order, needs_order) = (order.or(stamp.order()), needs_order || stamp.needs_order());
            let vote = last.replace(stamp).and_then(|last| last.ends_in_day(stamp));
            for_year_first += vote.map_or(0, |is_for| if is_for { 1 } else { -1 });
        }
    }
    held.rewind()?;
    let mut chunks = Chunks::new(BufReader::with_capacity(CHUNK, held).chain(chunks.into_rest()));
    let mut chat = Chat { out, line: 1, order, is_year_first: for_year_first > 0, count: 0, warned: false };
    while let Some((_, bytes)) = chunks.next()? {
        for line in lossy(&bytes).split_inclusive('\n') {
            dialect.read(line, &mut chat)?;
            chat.line += 1;
        }
    }
    dialect.finish(&mut chat)
}
