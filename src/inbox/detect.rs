//! Tells a file's format from its first bytes. Its name plays no part.

use std::io::Read;

use serde::de::IgnoredAny;

use super::batch::Fault;
use super::json::{self, Shape};
use super::table::{Columns, Layout};
use super::transcript::Dialect;
use super::{discord, imessage, records, unread, whatsapp};
use crate::Error;
use crate::share::starts_result;

/// How much of a file is looked at.
const HEAD: usize = 64 * 1024;
/// How many lines are tried, so that a damaged start doesn't hide the format.
const LINES: usize = 20;
/// Keys near the start of an export. A whole Telegram account has its contacts before any messages.
const EXPORT_KEYS: [&str; 4] = ["\"messages\"", "\"chats\"", "\"personal_information\"", "\"contacts\""];

pub(super) enum Format {
    Empty,
    Text,
    /// A chat whose authors can't be read, with what to use instead. It is read as text.
    Unread(&'static str),
    JsonLines,
    Json(Shape),
    Table(Box<Layout>),
    Transcript(Box<dyn Dialect>),
}

/// The format of `input`, and the bytes that were taken from it to tell.
pub(super) fn format(input: &mut impl Read, columns: &Columns) -> Result<(Format, Vec<u8>), Fault> {
    let (mut head, mut len) = (vec![0; HEAD], 0);
    // A record that has arrived is answered at once, without waiting for more.
    while len < HEAD && !starts_with_record(&head[..len]) {
        match input.read(&mut head[len..])? {
            0 => break,
            count => len += count,
        }
    }
    head.truncate(len);
    let format = classify(&String::from_utf8_lossy(&head), columns)?;
    Ok((format, head))
}

fn starts_with_record(head: &[u8]) -> bool {
    memchr::memchr(b'\n', head).is_some_and(|end| is_record(&head[..end]))
}

fn is_record(line: &[u8]) -> bool {
    records::messages(line.trim_ascii()).is_ok()
}

fn classify(head: &str, columns: &Columns) -> Result<Format, Fault> {
    let start = head.trim_start();
    if let Some(format) = json_format(after_remarks(start)) {
        Ok(format)
    } else if let Some(advice) = unread::markup(start) {
        Ok(Format::Unread(advice))
    } else if let Some(dialect) = dialect(start) {
        Ok(Format::Transcript(dialect))
    } else if let Some(layout) = Layout::detect(head, columns)? {
        Ok(Format::Table(Box::new(layout)))
    } else if let Some(advice) = unread::copied_window(head) {
        Ok(Format::Unread(advice))
    } else if head.contains('\0') && !head.lines().any(starts_result) {
        Err(Error::new("it is a binary file, not text or a chat export").into())
    } else {
        Ok(if start.is_empty() && head.len() < HEAD { Format::Empty } else { Format::Text })
    }
}

/// A transcript has a header before any result.
fn dialect(head: &str) -> Option<Box<dyn Dialect>> {
    let lines = Vec::from_iter(head.split(['\n', '\r']).filter(|line| !line.trim().is_empty()));
    let first_result = lines.iter().take(LINES).position(|line| starts_result(line));
    let top = &lines[..first_result.map_or(LINES, |at| at + 1).min(lines.len())];
    discord::detect(top, &lines).or_else(|| imessage::detect(top)).or_else(|| whatsapp::detect(top))
}

/// JSON that was copied from a chat or a manual may be under a code fence or a comment.
fn after_remarks(mut head: &str) -> &str {
    while let Some((line, rest)) = head.split_once('\n')
        && ["```", "//", "# "].iter().any(|mark| line.starts_with(mark))
        && !starts_result(line)
    {
        head = rest.trim_start();
    }
    head
}

fn json_format(head: &str) -> Option<Format> {
    let opening: String = head.chars().filter(|c| !c.is_whitespace()).take(6).collect();
    let opens = |starts: &[&str]| starts.iter().any(|start| opening.starts_with(start));
    let (is_object, is_array) = (opens(&["{\"", "{}"]), opens(&["[{\"", "[{}", "[]", "[[[", "[null,"]));
    let mut lines = head.lines().take(LINES).take_while(|line| !starts_text(line) || line.starts_with('{'));
    let has_record = lines.any(|line| !line.starts_with([' ', '\t']) && is_record(line.as_bytes()));
    let first_line = head.lines().next()?;
    let is_whole = serde_json::from_str::<IgnoredAny>(first_line).is_ok();
    let is_export = EXPORT_KEYS.iter().any(|key| head.contains(key)) || is_object && json::has_messages(head);

    // The messages of an export may be on a line each too, but below a line that opens it.
    if has_record && (is_whole || !is_array && !is_export) {
        Some(Format::JsonLines)
    } else if is_array || is_object && is_export {
        Some(Format::Json(Shape::Export))
    } else if is_object {
        Some(if first_line.trim_end() == "{" { Format::Json(Shape::Objects) } else { Format::JsonLines })
    } else {
        None
    }
}

/// Whether a result stands here in plain text. One in a damaged record has its line breaks escaped.
fn starts_text(line: &str) -> bool {
    !line.contains("\\n") && starts_result(line)
}
