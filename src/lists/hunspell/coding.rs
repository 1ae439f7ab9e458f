//! How a dictionary's two files write their words and their flags.
//!
//! Both are read as bytes, since a flag is a byte whatever the words' encoding, and need be no character in it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::rule::Flag;
use crate::{Error, Result, text};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Notation {
    #[default]
    Byte,
    TwoBytes,
    Character,
    Numbers,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Coding {
    encoding: &'static Encoding,
    notation: Notation,
    /// Whether an editor has saved the file as UTF-8, against its `SET` line, and so its flags too.
    is_resaved: bool,
}

impl Coding {
    /// The coding that `affixes` declares for `file`, which is either of the two.
    pub(super) fn of(file: &[u8], affixes: &[u8]) -> Result<Self> {
        let value = |key: &[u8]| {
            lines(affixes)
                .find_map(|line| Some(fields(line)).filter(|f| f.first() == Some(&key))?.get(1).copied())
        };
        let notation = match value(b"FLAG") {
            Some(b"long") => Notation::TwoBytes,
            Some(b"num") => Notation::Numbers,
            Some(b"UTF-8") => Notation::Character,
            _ => Notation::Byte,
        };
        let declared = match value(b"SET").map(String::from_utf8_lossy) {
            Some(name) => Encoding::for_label(
                name.trim_start_matches("microsoft-").replace("TIS620-2533", "TIS-620").as_bytes(),
            )
            .ok_or_else(|| Error::new(format!("unknown encoding {name:?}")))?,
            None => WINDOWS_1252,
        };
        let is_resaved = declared != UTF_8 && !file.is_ascii() && str::from_utf8(file).is_ok();
        Ok(Self { encoding: if is_resaved { UTF_8 } else { declared }, notation, is_resaved })
    }

    pub(super) fn text<'a>(&self, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
        self.encoding.decode_without_bom_handling_and_without_replacement(bytes)
    }

    pub(super) fn flags(&self, bytes: &[u8]) -> Option<Vec<Flag>> {
        let units = match self.notation {
            Notation::Numbers => {
                let parts = bytes.split(|&byte| byte == b',').filter(|part| !part.is_empty());
                return parts.map(number).collect();
            }
            _ if self.is_resaved || self.notation == Notation::Character => {
                Vec::from_iter(str::from_utf8(bytes).ok()?.chars().map(Flag::from))
            }
            _ => Vec::from_iter(bytes.iter().copied().map(Flag::from)),
        };
        let pair = |pair: &[Flag]| pair.iter().fold(0, |flag, unit| flag << 32 | unit);
        Some(if self.notation == Notation::TwoBytes { units.chunks(2).map(pair).collect() } else { units })
    }
}

/// The number that a field starts with.
pub(super) fn number(field: &[u8]) -> Option<u64> {
    let digits = field.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&field[..digits]).ok()?.parse().ok()
}

/// A file without its byte-order mark, and in UTF-8 if it was in UTF-16.
pub(super) fn unmarked(file: &[u8]) -> Result<Cow<'_, [u8]>> {
    Ok(match text::encoding_of(file) {
        encoding if encoding == UTF_16LE || encoding == UTF_16BE => text::decode(file)?.into_bytes().into(),
        _ => file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file).into(),
    })
}

pub(super) fn lines(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    file.split(move |&byte| byte == end).map(<[u8]>::trim_ascii_end)
}

/// As many as any directive has, before its comment.
pub(super) fn fields(line: &[u8]) -> Vec<&[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty()).take(5).collect()
}
