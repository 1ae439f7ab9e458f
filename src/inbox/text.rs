//! Plain text, cut into stretches at places where no result is cut.

use std::io::BufRead;

use super::batch::{Fault, Output};
use super::lines::{Chunks, count_lines};
use super::{CHUNK, lossy};
use crate::share::{Extent, Message, last_start};

/// The last result is looked for in this many bytes at the end of a stretch, then in a whole [`CHUNK`].
const NEAR_END: usize = 4096;

pub(super) fn read(input: impl BufRead, out: &mut Output) -> Result<(), Fault> {
    let mut chunks = Chunks::new(input);
    let (mut held, mut line) = (String::new(), 1);
    let mut send = |text: String| {
        let number = line;
        line += count_lines(text.as_bytes());
        out.message(Message {
            number,
            by_line: true,
            text,
            extent: Extent::RunningText,
            ..Message::default()
        })
    };
    loop {
        match chunks.next() {
            Ok(Some((_, bytes))) => held += &lossy(&bytes),
            end => return send(held).and(end.map(drop)),
        }
        if held.len() >= 2 * CHUNK {
            let rest = held.split_off(cut(&held));
            send(std::mem::replace(&mut held, rest))?;
        }
    }
}

/// The start of the last result in `text`. Without a recent one, the last lines are still held back,
/// since they may be the first half of a header.
fn cut(text: &str) -> usize {
    let last_lines = |bytes: usize| {
        let from = text.len() - bytes;
        memchr::memchr(b'\n', &text.as_bytes()[from..]).map_or(text.len(), |newline| from + newline + 1)
    };
    let mut tails = [NEAR_END, CHUNK].into_iter().map(last_lines);
    tails.find_map(|from| Some(from + last_start(&text[from..])?)).unwrap_or_else(|| last_lines(NEAR_END))
}
