//! Tells a file's format from its first bytes. Its name plays no part.

use std::io::Read;

use serde::de::IgnoredAny;

use super::batch::Fault;
use super::json::Shape;
use super::{records, table, whatsapp};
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
    /// A table with no known heading for its results, which is read as text.
    MisnamedTable,
    JsonLines,
    Json(Shape),
    Table(table::Layout),
    WhatsApp,
}

/// The format of `input`, and the bytes that were taken from it to tell.
pub(super) fn format(input: &mut impl Read) -> Result<(Format, Vec<u8>), Fault> {
    let (mut head, mut len) = (vec![0; HEAD], 0);
    // A record that has arrived is answered at once, without waiting for more.
    while len < HEAD && !starts_with_record(&head[..len]) {
        match input.read(&mut head[len..])? {
            0 => break,
            count => len += count,
        }
    }
    head.truncate(len);
    let format = classify(&String::from_utf8_lossy(&head))?;
    Ok((format, head))
}

fn starts_with_record(head: &[u8]) -> bool {
    memchr::memchr(b'\n', head).is_some_and(|end| is_record(&head[..end]))
}

fn is_record(line: &[u8]) -> bool {
    records::message(0, line.trim_ascii()).is_ok()
}

fn classify(head: &str) -> Result<Format, Fault> {
    let start = head.trim_start();
    if let Some(format) = json_format(after_remarks(start)) {
        Ok(format)
    } else if is_whatsapp(start) {
        Ok(Format::WhatsApp)
    } else if let Some(layout) = table::Layout::detect(head) {
        Ok(Format::Table(layout))
    } else if table::Layout::is_misnamed(head) {
        Ok(Format::MisnamedTable)
    } else if head.contains('\0') && !head.lines().any(starts_result) {
        Err(Error::new("it is a binary file, not text or a chat export").into())
    } else {
        Ok(if start.is_empty() && head.len() < HEAD { Format::Empty } else { Format::Text })
    }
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
    let is_export = EXPORT_KEYS.iter().any(|key| head.contains(key));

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

/// A header comes before any result does.
fn is_whatsapp(head: &str) -> bool {
    let mut lines = head.lines().take(LINES);
    lines
        .find(|line| whatsapp::header(line).is_some() || starts_result(line))
        .and_then(whatsapp::header)
        .is_some()
}
