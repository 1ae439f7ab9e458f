//! JSON Lines: an object with `text` on each line.

use std::fmt;
use std::io::BufRead;

use serde::Deserialize;
use serde::de::{self, Deserializer, Visitor};
use serde_json::Value;

use super::batch::{Fault, Item, Output, Problem};
use super::lines::Chunks;
use super::{json, limits, lossy};
use crate::share::{Author, Message, Overrides};

pub(super) fn read(input: impl BufRead, out: &mut Output) -> Result<(), Fault> {
    let mut chunks = Chunks::new(input);
    while let Some((first_line, bytes)) = chunks.next()? {
        out.records(first_line, bytes)?;
    }
    Ok(())
}

/// The messages on whole lines of a file.
pub(super) fn parse<'a>(file: &'a str, first_line: u64, bytes: &'a [u8]) -> impl Iterator<Item = Item> + 'a {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]);
    let lines = ends.map(move |end| (end, bytes[std::mem::replace(&mut start, end + 1)..end].trim_ascii()));
    // One parser reuses its buffer, for as long as each line is just one sound record.
    let mut parser = Some(serde_json::Deserializer::from_slice(bytes).into_iter::<JsonLine>());
    let lines = (first_line..).zip(lines).filter(|(_, (_, line))| !line.is_empty());
    lines.map(move |(number, (end, line))| {
        if let Some(records) = parser.as_mut().filter(|_| line.starts_with(b"{") && !json::is_too_deep(line))
            && let Some(Ok(record)) = records.next()
            && bytes.get(records.byte_offset()..end).is_some_and(|rest| rest.trim_ascii().is_empty())
        {
            return Ok(record.into_message(number));
        }
        parser = None;
        message(number, line).map_err(|cause| Problem::damaged(file, number, cause))
    })
}

pub(super) fn message(number: u64, line: &[u8]) -> Result<Message, String> {
    // Files that were joined together have a byte order mark at each seam.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    if !line.starts_with(b"{") {
        return Err("it isn't a JSON object".into());
    }
    if json::is_too_deep(line) {
        return Err(limits::too_deep());
    }
    let record: JsonLine = serde_json::from_slice(line).map_err(|error| json::describe(&error))?;
    Ok(record.into_message(number))
}

#[derive(Deserialize)]
struct JsonLine {
    text: Text,
    author: Option<Value>,
    answer: Option<Value>,
    opener: Option<Value>,
    mode: Option<Value>,
}

impl JsonLine {
    #[inline]
    fn into_message(self, number: u64) -> Message {
        let field = |value: Option<Value>| json::scalar(value?).filter(|text| !text.trim().is_empty());
        Message {
            number,
            text: self.text.0,
            author: Author::from_fields(None, self.author.and_then(json::scalar)),
            overrides: Overrides {
                answer: field(self.answer),
                opener: field(self.opener),
                mode: field(self.mode),
            },
            ..Message::default()
        }
    }
}

/// A string that may hold half an emoji, as posts that an API has shortened do.
struct Text(String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(TextVisitor)
    }
}

struct TextVisitor;

impl Visitor<'_> for TextVisitor {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string in `text`")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Text, E> {
        Ok(Text(lossy(bytes).into_owned()))
    }
}
