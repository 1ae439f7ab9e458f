//! A message as it was typed, from the form that its platform stores. Quotations come out as `> ` lines.

use serde_json::Value;

use crate::share::entity;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Markup {
    None,
    /// Left as it is, though a bot's summary may need reading.
    Discord,
    /// Mastodon's few tags.
    Html,
    /// UTF-8 whose bytes were each taken for a character, as in Meta's older exports.
    Latin1,
    Reddit,
    Slack,
    /// A string, or a tree of parts.
    Telegram,
}

impl Markup {
    /// `None` if `value` is of the wrong type.
    pub(super) fn text(self, value: Value) -> Option<String> {
        Some(match (self, value) {
            (_, Value::Null) => String::new(),
            (Self::Html, Value::String(text)) => html(&text),
            (Self::Latin1, Value::String(text)) => repair(text),
            // Three marks are a third level of quotation there, and end with their paragraph.
            (Self::Reddit, Value::String(text)) => unescape(&text).replace(">>>", "> > >"),
            (Self::Slack, Value::String(text)) => unescape(&without_links(&text)),
            (_, Value::String(text)) => text,
            (Self::Telegram, parts @ (Value::Array(_) | Value::Object(_))) => telegram(&parts, false),
            _ => return None,
        })
    }

    pub(super) fn name(self, name: String) -> String {
        if self == Self::Latin1 { repair(name) } else { name }
    }
}

/// Text that was never garbled has other characters, or isn't UTF-8 when taken for bytes.
fn repair(text: String) -> String {
    let bytes: Option<Vec<u8>> = text.chars().map(|c| c.try_into().ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or(text)
}

fn unescape(text: &str) -> String {
    text.replace("&gt;", ">").replace("&lt;", "<").replace("&amp;", "&")
}

/// The text before the next `<…>`, what is inside that, and what follows.
fn next_tag(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('<')?;
    rest.split_once('>').map(|(tag, after)| (before, tag, after))
}

/// Slack's `<url|label>` becomes its label.
fn without_links(mut marked: &str) -> String {
    let mut text = String::with_capacity(marked.len());
    while let Some((before, link, after)) = next_tag(marked) {
        text.extend([before, link.split_once('|').map_or(link, |(_, label)| label)]);
        marked = after;
    }
    text + marked
}

fn html(mut marked: &str) -> String {
    let (mut text, mut quotes) = (String::with_capacity(marked.len()), 0usize);
    while let Some((before, tag, after)) = next_tag(marked) {
        push_decoded(&mut text, before);
        let name = tag.trim_end_matches('/').split(' ').next().unwrap_or(tag);
        match name {
            "blockquote" => quotes += 1,
            "/blockquote" => quotes = quotes.saturating_sub(1),
            _ => {}
        }
        if matches!(name, "br" | "/p" | "/li" | "blockquote" | "/blockquote") {
            let line_break = if quotes > 0 { "\n> " } else { "\n" };
            text += &line_break.repeat(if name == "/p" { 2 } else { 1 });
        }
        marked = after;
    }
    push_decoded(&mut text, marked);
    text
}

fn push_decoded(text: &mut String, mut escaped: &str) {
    while let Some(at) = escaped.find('&') {
        *text += &escaped[..at];
        let once = escaped[at..].strip_prefix("&amp;").map(|rest| ('&', rest));
        let (symbol, rest) = once.or_else(|| entity(&escaped[at..])).unwrap_or(('&', &escaped[at + 1..]));
        text.push(symbol);
        escaped = rest;
    }
    *text += escaped;
}

/// The parts of `text`, or the blocks of a `rich_message`.
fn telegram(part: &Value, is_quoted: bool) -> String {
    let is_quote = matches!(part["type"].as_str(), Some("blockquote" | "quote" | "embed_post"));
    let inner = |part| telegram(part, is_quoted || is_quote);
    let fields = match part {
        Value::String(text) => return text.clone(),
        Value::Array(parts) => return parts.iter().map(inner).collect(),
        Value::Object(fields) => fields,
        _ => return String::new(),
    };
    let mut lines = Vec::new();
    for key in ["title", "text", "block", "blocks", "items", "rows", "cells", "caption"] {
        match fields.get(key) {
            Some(Value::Array(blocks)) if key != "text" => lines.extend(blocks.iter().map(inner)),
            other => lines.extend(other.map(inner).filter(|text| !text.is_empty())),
        }
    }
    let text = lines.join("\n");
    if is_quote && !is_quoted { format!("\n> {}\n", text.replace('\n', "\n> ")) } else { text }
}
