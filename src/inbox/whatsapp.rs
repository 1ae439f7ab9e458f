//! WhatsApp's text export, from Android and iOS.

use std::io::{BufRead, BufReader, Read, Seek, Write};

use super::batch::{Fault, Output};
use super::lines::Chunks;
use super::{CHUNK, limits, lossy};
use crate::dates::{DateOrder, Stamp, ambiguous_dates};
use crate::share::{Author, Message};
use crate::text::skip_spaces;

/// How much of a chat is held in memory, rather than in a temporary file, until a date settles the order.
const HELD_IN_MEMORY: usize = 4 << 20;

/// Reads `3/14/25, 9:05 AM - ` or `[14.03.25, 09:05:00] `, and returns what follows.
pub(super) fn header(line: &str) -> Option<(Stamp, &str)> {
    let line = skip_spaces(line);
    let bracketed = line.strip_prefix('[');
    let (stamp, rest) = Stamp::parse(skip_spaces(bracketed.unwrap_or(line)))?;
    let closers: &[char] = if bracketed.is_some() { &[']'] } else { &['-', '–'] };
    Some((stamp, skip_spaces(skip_spaces(rest).strip_prefix(closers)?)))
}

pub(super) fn read(input: impl BufRead, order: Option<DateOrder>, out: &mut Output) -> Result<(), Fault> {
    let mut chunks = Chunks::new(input);
    let mut held = tempfile::spooled_tempfile(HELD_IN_MEMORY);
    let mut order = order;
    while order.is_none()
        && let Some((_, bytes)) = chunks.next()?
    {
        held.write_all(&bytes)?;
        order = lossy(&bytes).lines().find_map(|line| header(line)?.0.order());
    }
    held.rewind()?;
    let mut chunks = Chunks::new(BufReader::with_capacity(CHUNK, held).chain(chunks.into_rest()));
    let mut chat = Chat { order, warned: false, count: 0, current: None };
    while let Some((first_line, bytes)) = chunks.next()? {
        for (number, line) in (first_line..).zip(lossy(&bytes).split_inclusive('\n')) {
            chat.line(number, line, out)?;
        }
    }
    chat.current.map_or(Ok(()), |message| out.message(message))
}

struct Chat {
    order: Option<DateOrder>,
    warned: bool,
    count: u64,
    current: Option<Message>,
}

impl Chat {
    fn line(&mut self, number: u64, line: &str, out: &mut Output) -> Result<(), Fault> {
        let Some((stamp, rest)) = header(line) else {
            // Text before the first header is the end of a message whose start was cut off.
            let message = self.current.get_or_insert_with(|| Message { number: 1, ..Message::default() });
            message.text += line;
            return if message.text.len() > limits::MESSAGE {
                Err(limits::too_long("message", number))
            } else {
                Ok(())
            };
        };
        if let Some(message) = self.current.take() {
            out.message(message)?;
        }
        if self.order.is_none() && stamp.reads_two_ways() && !std::mem::replace(&mut self.warned, true) {
            out.note(ambiguous_dates().at_line(number as usize))?;
        }
        self.count += 1;
        // A header without a sender is a system line.
        let (author, text) = sender(rest).map_or((None, ""), |(name, text)| (Some(name), text));
        self.current = Some(Message {
            number: self.count,
            text: text.to_owned(),
            author: Author::from_fields(None, author),
            posted: stamp.posted(self.order),
            ..Message::default()
        });
        Ok(())
    }
}

/// Splits `Mira Holt: text`. Phone numbers come wrapped in direction marks, and strangers after a tilde.
fn sender(rest: &str) -> Option<(String, &str)> {
    let (name, text) = rest.split_once(": ").or_else(|| Some((rest.trim_end().strip_suffix(':')?, "")))?;
    let name: String =
        name.chars().filter(|c| !matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')).collect();
    Some((name.trim_start_matches('~').trim().to_owned(), text))
}
