//! A verdict's fields, in one list for every format, and as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use super::{Judged, Puzzle};
use crate::rules::Pattern;
use crate::text::to_json;

/// New ones go last, so that a column of CSV keeps its place.
const FIELDS: [&str; 19] = [
    "file",
    "line",
    "verdict",
    "reason",
    "message",
    "row",
    "author",
    "passed_on_by",
    "time",
    "puzzle",
    "version",
    "length",
    "mode",
    "replay",
    "score",
    "rows",
    "answer",
    "witness",
    "tries",
];
const SPOILERS: [&str; 2] = ["answer", "witness"];

pub(crate) enum Value<'a> {
    /// The field doesn't apply.
    Missing,
    True,
    Number(u64),
    /// One of our own words, which needs no escapes.
    Name(&'static str),
    Text(&'a str),
    Shown(&'a dyn Display),
    Rows(&'a [Pattern]),
    Words(&'a [String]),
}

/// Takes a result's fields in the order of [`FIELDS`].
pub(crate) trait Sink {
    fn field(&mut self, name: &'static str, value: Value) -> io::Result<()>;
}

pub(crate) fn write(
    sink: &mut impl Sink,
    judged: &Judged,
    message: &dyn Display,
    reveal: bool,
) -> io::Result<()> {
    use Value::{Missing, Name, Number, Rows, Shown, Text, True, Words};

    let poster = |second_hand| {
        judged
            .author
            .as_ref()
            .filter(|_| judged.second_hand == second_hand)
            .map_or(Missing, |author| Text(&author.name))
    };
    sink.field("file", Text(&judged.file))?;
    sink.field("line", Number(judged.line))?;
    sink.field("verdict", Name(judged.verdict().name()))?;
    sink.field("reason", Name(judged.reason()))?;
    sink.field("message", Shown(message))?;
    sink.field("row", judged.row().map_or(Missing, |row| Number(row as u64)))?;
    sink.field("author", poster(false))?;
    sink.field("passed_on_by", poster(true))?;
    sink.field("time", judged.posted.as_ref().map_or(Missing, |posted| Shown(posted)))?;
    match &judged.puzzle {
        Puzzle::Own { seed, .. } => sink.field("puzzle", Text(seed))?,
        Puzzle::Classic(number) => sink.field("puzzle", Shown(number))?,
    }
    sink.field("version", judged.puzzle.version().map_or(Missing, Text))?;
    let shows_length = judged.known_mode().is_some() || !judged.rows.is_empty();
    sink.field("length", if shows_length { Number(judged.length as u64) } else { Missing })?;
    sink.field("mode", judged.known_mode().map_or(Missing, |mode| Name(mode.name())))?;
    sink.field("replay", if judged.replay { True } else { Missing })?;
    sink.field("score", Name(judged.score.name()))?;
    sink.field("rows", Rows(&judged.rows))?;
    if reveal {
        sink.field("answer", judged.answer().as_deref().map_or(Missing, Text))?;
        sink.field("witness", judged.witness().as_deref().map_or(Missing, Words))?;
    }
    sink.field("tries", judged.tries().if_unusual().map_or(Missing, |tries| Number(tries.get() as u64)))
}

pub(crate) fn names(reveal: bool) -> Vec<&'static str> {
    FIELDS.into_iter().filter(|name| reveal || !SPOILERS.contains(name)).collect()
}

impl Value<'_> {
    /// The value as text, with nothing quoted or escaped.
    #[inline(always)]
    pub(crate) fn write_plain(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match *self {
            Self::Missing => Ok(()),
            Self::True => out.write_all(b"true"),
            Self::Number(number) => Ok(serde_json::to_writer(out, &number)?),
            Value::Name(text) | Value::Text(text) => out.write_all(text.as_bytes()),
            Self::Shown(value) => write!(out, "{value}"),
            Self::Words(words) => out.write_all(words.join(" ").as_bytes()),
            Self::Rows(rows) => {
                for (index, row) in rows.iter().enumerate() {
                    out.extend((index > 0).then_some(b' '));
                    out.extend(row.clues().map(|clue| b'0' + clue as u8));
                }
                Ok(())
            }
        }
    }
}

/// A JSON object in the making. Through `serde`, writing one took longer than judging its result.
struct Object<'a> {
    out: &'a mut Vec<u8>,
    opening: u8,
}

impl Sink for Object<'_> {
    /// Inlined, each call knows its name and its kind of value.
    #[inline(always)]
    fn field(&mut self, name: &'static str, value: Value) -> io::Result<()> {
        if matches!(value, Value::Missing) {
            return Ok(());
        }
        let out = &mut *self.out;
        out.extend_from_slice(&[std::mem::replace(&mut self.opening, b','), b'"']);
        out.extend_from_slice(name.as_bytes());
        out.extend_from_slice(b"\":");
        let start = out.len();
        match value {
            Value::Missing | Value::True | Value::Number(_) => return value.write_plain(out),
            Value::Words(words) => return out.write_all(to_json(&words).as_bytes()),
            Value::Name(_) | Value::Text(_) | Value::Shown(_) | Value::Rows(_) => out.push(b'"'),
        }
        value.write_plain(out)?;
        if matches!(value, Value::Name(_) | Value::Rows(_)) {
            out.write_all(b"\"")
        } else {
            close_string(out, start)
        }
    }
}

/// Ends the string whose quote is at `out[start]`. Few need escapes, so those are written again.
fn close_string(out: &mut Vec<u8>, start: usize) -> io::Result<()> {
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~') & !matches!(byte, b'"' | b'\\');
    if out[start + 1..].iter().fold(true, |plain, byte| plain & is_plain(byte)) {
        return out.write_all(b"\"");
    }
    let quoted = out.split_off(start);
    out.write_all(to_json(&String::from_utf8_lossy(&quoted[1..])).as_bytes())
}

pub(crate) fn write_json(
    out: &mut Vec<u8>,
    judged: &Judged,
    message: &dyn Display,
    reveal: bool,
) -> io::Result<()> {
    write(&mut Object { out, opening: b'{' }, judged, message, reveal)?;
    out.write_all(b"}")
}
