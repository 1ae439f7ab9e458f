//! Cuts the messages out of a JSON document as it streams past.
//!
//! Only brackets and quotes are followed here, and each message is parsed by itself. That keeps
//! memory flat, and lets a syntax error cost one message where a parser would stop at it.

use std::io::BufRead;

use serde_json::Value;

use super::batch::Fault;
use super::limits;
use super::lines::count_lines;
use crate::{Error, ErrorKind};

const KEY: &[u8] = b"\"messages\"";
/// What Bluesky and Mastodon call the array instead, at the top of a document.
const TOP_KEYS: [&str; 6] = ["feed", "posts", "statuses", "orderedItems", "ancestors", "descendants"];
const LONGEST_KEY: usize = 16;

/// Where a document keeps its messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// In the array that it is, or else in every array named `messages`, or by one of [`TOP_KEYS`].
    Export,
    /// One after another, as in JSON Lines that was pretty-printed.
    Objects,
}

/// Tells the structure of JSON from the insides of its strings, and makes up for lost or stray brackets.
#[derive(Default)]
struct Lexer {
    in_string: bool,
    escaped: bool,
    /// The opening brackets that haven't been closed.
    open: Vec<u8>,
    after_colon: bool,
}

impl Lexer {
    fn depth(&self) -> usize {
        self.open.len()
    }

    /// Whether `byte` opens an object where a key belongs, which shows that the open one lost its end.
    fn is_sibling(&self, byte: u8) -> bool {
        byte == b'{' && !self.in_string && !self.after_colon && self.open.last() == Some(&b'{')
    }

    /// Takes the next byte, and says whether it is outside every string. A `}` leaves the outer `floor`
    /// brackets open.
    #[inline]
    fn step(&mut self, byte: u8, floor: usize) -> bool {
        if self.in_string {
            // No string spans lines, so a lost quote is forgotten at the end of its line.
            self.in_string = byte != b'\n' && (self.escaped || byte != b'"');
            self.escaped = !self.escaped && byte == b'\\';
            return false;
        }
        match byte {
            b' ' | b'\t' | b'\r' | b'\n' => return true,
            b'"' => self.in_string = true,
            b'{' if self.is_sibling(byte) => {}
            b'[' | b'{' => self.open.push(byte),
            b']' => drop(self.open.pop_if(|open| *open == b'[')),
            b'}' => {
                let object = self.open.iter().rposition(|&open| open == b'{').filter(|&at| at >= floor);
                self.open.truncate(object.unwrap_or(self.open.len()));
            }
            _ => {}
        }
        self.after_colon = byte == b':';
        !self.in_string
    }
}

pub(super) fn is_too_deep(json: &[u8]) -> bool {
    let mut lexer = Lexer::default();
    memchr::memchr2_iter(b'[', b'{', json).nth(limits::NESTING).is_some()
        && json.iter().any(|&byte| lexer.step(byte, 0) && lexer.depth() > limits::NESTING)
}

/// Collects the text of one message at a time.
#[derive(Default)]
struct Splitter {
    lexer: Lexer,
    /// The start of the last string outside the messages, with its quotes.
    key: Vec<u8>,
    /// The depth inside the array whose elements are being collected.
    array: Option<usize>,
    element: Vec<u8>,
    found_array: bool,
}

impl Splitter {
    /// Whether `byte` starts the next element, although this one hasn't ended.
    fn cuts_element(&self, byte: u8) -> bool {
        self.lexer.is_sibling(byte) && self.array == Some(self.lexer.depth() - 1)
    }

    /// Takes the next byte, and says whether it ends an element.
    fn step(&mut self, byte: u8) -> bool {
        let was_in_string = self.lexer.in_string;
        let structural = self.lexer.step(byte, self.array.unwrap_or(0));
        let Some(array) = self.array else {
            self.look_for_array(byte, structural, was_in_string);
            return false;
        };
        let is_between = structural && self.lexer.depth() == array;
        if self.lexer.depth() < array {
            self.array = None;
        } else if !(is_between && byte == b',') {
            if !self.element.is_empty() || !byte.is_ascii_whitespace() {
                self.element.push(byte);
            }
            if !(is_between && byte == b'}') {
                return false;
            }
        }
        !self.element.is_empty()
    }

    fn hand_over(
        &mut self,
        line: u64,
        visit: &mut impl FnMut(&[u8], u64) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        visit(&self.element, line - count_lines(&self.element))?;
        self.element.clear();
        Ok(())
    }

    fn opens_messages(&self) -> bool {
        let name = self.key.get(1..self.key.len().saturating_sub(1));
        let is_top_key = || TOP_KEYS.iter().any(|key| Some(key.as_bytes()) == name);
        self.lexer.depth() == 1 || self.key == KEY || self.lexer.depth() == 2 && is_top_key()
    }

    fn look_for_array(&mut self, byte: u8, structural: bool, was_in_string: bool) {
        if !structural {
            if !was_in_string {
                self.key.clear();
            }
            if self.key.len() <= LONGEST_KEY {
                self.key.push(byte);
            }
        } else if byte == b'[' && self.opens_messages() {
            self.array = Some(self.lexer.depth());
            self.found_array = true;
            self.key.clear();
        }
    }
}

/// Whether the document that `head` starts with has an array of messages there.
pub(super) fn has_messages(head: &str) -> bool {
    let mut splitter = Splitter::default();
    for byte in head.bytes() {
        splitter.step(byte);
        if splitter.found_array || splitter.lexer.depth() == 0 {
            break;
        }
    }
    splitter.found_array
}

/// Calls `visit` with each message's text, and the line that it starts on. Says whether there was an array of them.
pub(super) fn split(
    mut input: impl BufRead,
    shape: Shape,
    mut visit: impl FnMut(&[u8], u64) -> Result<(), Fault>,
) -> Result<bool, Fault> {
    let bare = shape == Shape::Objects;
    let mut splitter = Splitter { array: bare.then_some(0), found_array: bare, ..Splitter::default() };
    let mut line = 1;
    loop {
        let buffer = input.fill_buf()?;
        if buffer.is_empty() {
            break;
        }
        for &byte in buffer {
            if splitter.cuts_element(byte) {
                splitter.hand_over(line, &mut visit)?;
            }
            if splitter.step(byte) {
                splitter.hand_over(line, &mut visit)?;
            }
            line += u64::from(byte == b'\n');
            if splitter.lexer.depth() > limits::NESTING {
                return Err(Error::new(limits::too_deep())
                    .of_kind(ErrorKind::TooLarge)
                    .at_line(line as usize)
                    .into());
            }
        }
        if splitter.element.len() > limits::MESSAGE {
            return Err(limits::too_long("message", line));
        }
        let len = buffer.len();
        input.consume(len);
    }
    match splitter.lexer.depth() {
        0 => Ok(splitter.found_array),
        _ => {
            let cause = "the JSON stops before its end; the file may have been cut short";
            Err(Error::new(cause).at_line(line as usize).into())
        }
    }
}

/// A string or a number, as text.
pub(super) fn scalar(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Takes the string or number at `pointer` out of `value`.
pub(super) fn take(value: &mut Value, pointer: &str) -> Option<String> {
    scalar(value.pointer_mut(pointer)?.take()).filter(|text| !text.is_empty())
}

/// An error without its position, which counts from the record and not from the file.
pub(super) fn describe(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    if error.is_data() { cause.to_owned() } else { format!("invalid JSON ({cause})") }
}
