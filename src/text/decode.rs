//! The one place where the bytes that people saved become text.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::line_at;
use crate::error::InFile;
use crate::{Error, Result};

/// How many bytes show an encoding.
const SAMPLE: usize = 64 * 1024;
/// A few accented words fit several Latin encodings, and chardetng lets a country settle that. This one
/// picks Windows-1252, while other scripts are still recognised.
const WESTERN: &[u8] = b"fr";

/// Reads a text file, however it was saved.
pub(crate) fn read(file: &Path) -> Result<String> {
    decode(&std::fs::read(file).in_file(file)?).in_file(file)
}

/// The text, without a byte-order mark and with lines that end in LF. Damage is an error.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (text, encoding, damaged) = encoding_of(bytes).decode(bytes);
    let fault = if damaged { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { text.find('\0') };
    if let Some(offset) = fault {
        let cause = format!("this is not text in {}; save it as UTF-8", encoding.name());
        return Err(Error::new(cause).at_line(line_at(&text, offset)));
    }
    if text.contains('\r') {
        return Ok(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    Ok(text.into_owned())
}

/// The encoding that `bytes` are in.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) =
        Encoding::for_bom(bytes).map(|(marked, _)| marked).or_else(|| unmarked_utf16(bytes))
    {
        return encoding;
    }
    // chardetng rules UTF-8 out for one damaged byte, which would garble every tile around it.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    if rest.is_empty() || rest.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(bytes.len() - rest.len() + SAMPLE)], false);
    detector.guess(Some(WESTERN), Utf8Detection::Deny)
}

/// No crate looks for this. It shows in the ASCII characters, whose zero bytes are all on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side| bytes.iter().take(4096).skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 8 * even + 1 => Some(UTF_16LE),
        (even, odd) if even > 8 * odd + 1 => Some(UTF_16BE),
        _ => None,
    }
}

/// A stream as UTF-8 without a byte-order mark. Damaged UTF-8 passes, so that it costs only itself.
///
/// Lines of plain ASCII say nothing about their encoding, so that is settled at the first other line.
pub(crate) struct Decoded<'a> {
    input: Box<dyn BufRead + 'a>,
    is_settled: bool,
}

impl<'a> Decoded<'a> {
    pub(crate) fn new(stream: impl Read + 'a) -> Self {
        Self { input: Box::new(BufReader::with_capacity(SAMPLE, stream)), is_settled: false }
    }

    fn settle(&mut self) -> io::Result<()> {
        let mut input = std::mem::replace(&mut self.input, Box::new(io::empty()));
        let mut sample = input.fill_buf()?.to_vec();
        input.consume(sample.len());
        // The buffer may have cut a character.
        if sample.last().is_some_and(|byte| !byte.is_ascii()) {
            input.by_ref().take(SAMPLE as u64).read_until(b'\n', &mut sample)?;
        }
        let encoding = Some(encoding_of(&sample)).filter(|&encoding| encoding != UTF_8);
        let mut builder = DecodeReaderBytesBuilder::new();
        let decoded = builder.encoding(encoding).utf8_passthru(true).strip_bom(true);
        self.input = Box::new(BufReader::new(decoded.build(Cursor::new(sample).chain(input))));
        self.is_settled = true;
        Ok(())
    }
}

impl Read for Decoded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.is_settled {
            let ahead = self.input.fill_buf()?;
            if !ahead.is_ascii() || unmarked_utf16(ahead).is_some() {
                self.settle()?;
            }
        }
        self.input.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streamed(stream: impl Read) -> String {
        let mut bytes = Vec::new();
        Decoded::new(stream).read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 7] = [
            "año\nmás\n".into(),
            "\u{feff}año\r\nmás\r\n".into(),
            "año\rmás\r".into(),
            b"a\xf1o\nm\xe1s\n".into(),
            utf16("\u{feff}año\r\nmás\r\n", u16::to_le_bytes),
            utf16("año\nmás\n", u16::to_le_bytes),
            utf16("año\nmás\n", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).as_deref(), Ok("año\nmás\n"), "{bytes:?}");
            assert!(streamed(&bytes[..]).split_whitespace().eq(["año", "más"]), "{bytes:?}");
        }
    }

    #[test]
    fn old_encodings_are_told_apart() {
        assert_eq!(decode(b"na\xefve").as_deref(), Ok("naïve"));
        assert_eq!(decode(b"\xf1\xeb\xee\xe2\xee\n\xea\xed\xe8\xe3\xe0").as_deref(), Ok("слово\nкнига"));
    }

    #[test]
    fn a_stream_may_show_its_encoding_late_or_across_two_reads() {
        let plain = "Amy\n".repeat(SAMPLE);
        assert_eq!(streamed(plain.as_bytes().chain(&b"Jos\xe9\n"[..])), format!("{plain}José\n"));
        assert_eq!(streamed(b"Jos\xc3".chain(&b"\xa9\n"[..])), "José\n");
    }

    #[test]
    fn damage_is_reported_with_its_line() {
        assert_eq!(decode(b"a\xc3\xb1o\nm\xe1s\n").unwrap_err().line(), Some(2));
        assert_eq!(decode(b"a\nb\n\0\0\0\x01").unwrap_err().line(), Some(3));
    }
}
