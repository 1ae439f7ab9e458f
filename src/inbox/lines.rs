//! Whole lines, a buffer's worth at a time, within the limit on their length.

use std::io::BufRead;

use super::batch::Fault;
use super::limits;

pub(super) struct Chunks<R> {
    input: R,
    line: u64,
}

impl<R: BufRead> Chunks<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, line: 1 }
    }

    /// The lines that have arrived, with the number of the first. It waits for one line at most,
    /// so a program that writes a record gets its answer before it writes the next.
    pub(super) fn next(&mut self) -> Result<Option<(u64, Vec<u8>)>, Fault> {
        // The line that the last buffer cut goes with the next one's, so that chunks are of a size:
        // workers take them in turn.
        let mut bytes = Vec::new();
        while !bytes.ends_with(b"\n") {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                // Old Macs, and some spreadsheets still, end lines with a carriage return alone.
                bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
                break;
            }
            let length_to = |end: Option<usize>| end.map_or(buffer.len(), |end| end + 1);
            if bytes.len() + length_to(memchr::memchr(b'\n', buffer)) > limits::MESSAGE {
                return Err(limits::too_long("line", self.line));
            }
            let taken = length_to(memchr::memrchr(b'\n', buffer));
            bytes.extend_from_slice(&buffer[..taken]);
            self.input.consume(taken);
        }
        let first_line = self.line;
        self.line += count_lines(&bytes);
        Ok((!bytes.is_empty()).then_some((first_line, bytes)))
    }

    /// What hasn't been returned yet.
    pub(super) fn into_rest(self) -> R {
        self.input
    }
}

pub(super) fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn a_line_that_a_buffer_cuts_is_no_chunk_of_its_own() {
        let text = "line\n".repeat(12);
        let mut chunks = Chunks::new(BufReader::with_capacity(22, text.as_bytes()));
        let mut next = || chunks.next().ok().flatten().map(|(line, bytes)| (line, count_lines(&bytes)));
        assert_eq!([next(), next(), next(), next()], [Some((1, 4)), Some((5, 4)), Some((9, 4)), None]);
    }
}
