//! JSON Lines: an object with `text` on each line, or a platform's dump.

use std::fmt;
use std::io::BufRead;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, Visitor};
use serde_json::Value;

use super::batch::{Fault, Item, Output, Problem};
use super::lines::Chunks;
use super::platforms::Platform;
use super::{json, limits, lossy, slack};
use crate::share::{Author, Message, Overrides};

pub(super) fn read(input: impl BufRead, out: &mut Output) -> Result<(), Fault> {
    let mut chunks = Chunks::new(input);
    while let Some((first_line, bytes)) = chunks.next()? {
        out.records(first_line, bytes)?;
    }
    Ok(())
}

/// Visits the messages on whole lines of a file.
pub(super) fn parse<E>(
    file: &str,
    first_line: u64,
    bytes: &[u8],
    mut visit: impl FnMut(Item) -> Result<(), E>,
) -> Result<(), E> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]);
    let lines = ends.map(move |end| (end, bytes[std::mem::replace(&mut start, end + 1)..end].trim_ascii()));
    // One parser reuses its buffer, for as long as each line is just one sound record.
    let mut parser = Some(serde_json::Deserializer::from_slice(bytes).into_iter::<JsonLine>());
    for (number, (end, line)) in (first_line..).zip(lines).filter(|(_, (_, line))| !line.is_empty()) {
        if let Some(records) = parser.as_mut().filter(|_| line.starts_with(b"{") && !json::is_too_deep(line))
            && let Some(Ok(record)) = records.next()
            && record.is_ours()
            && bytes.get(records.byte_offset()..end).is_some_and(|rest| rest.trim_ascii().is_empty())
        {
            visit(Ok(record.into_message(number)))?;
            continue;
        }
        parser = None;
        match messages(line) {
            Ok(messages) => {
                messages.into_iter().try_for_each(|message| visit(Ok(Message { number, ..message })))?
            }
            Err(cause) => visit(Err(Problem::damaged(file, number, cause)))?,
        }
    }
    Ok(())
}

/// What one line holds: a record of ours, or a platform's post with any replies.
pub(super) fn messages(line: &[u8]) -> Result<Vec<Message>, String> {
    // Files that were joined together have a byte order mark at each seam.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    if !line.starts_with(b"{") {
        return Err("it isn't a JSON object".into());
    }
    if json::is_too_deep(line) {
        return Err(limits::too_deep());
    }
    let record = serde_json::from_slice::<JsonLine>(line).map_err(|error| json::describe(&error));
    if !record.as_ref().is_ok_and(JsonLine::is_ours)
        && let Ok(value) = serde_json::from_slice::<Value>(line)
        && let Some(platform) = Platform::of(&value)
    {
        let overrides = record.map(|record| record.into_message(0).overrides).unwrap_or_default();
        let messages = platform.messages(value, &slack::Users::default())?.into_iter();
        return Ok(messages.map(|message| Message { overrides: overrides.clone(), ..message }).collect());
    }
    Ok(vec![record?.into_message(0)])
}

#[derive(Deserialize)]
struct JsonLine {
    text: Text,
    author: Option<Value>,
    answer: Option<Value>,
    opener: Option<Value>,
    mode: Option<Value>,
    // The platforms that also call it `text` show in these.
    ts: Option<IgnoredAny>,
    from_id: Option<IgnoredAny>,
    sender_type: Option<IgnoredAny>,
    #[serde(rename = "senderName")]
    sender_name: Option<IgnoredAny>,
}

impl JsonLine {
    #[inline]
    fn is_ours(&self) -> bool {
        let is_unmarked = || self.ts.or(self.from_id).or(self.sender_type).or(self.sender_name).is_none();
        self.author.as_ref().map_or_else(is_unmarked, |author| !author.is_object())
    }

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
