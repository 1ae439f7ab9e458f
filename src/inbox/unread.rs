//! Chats whose authors can't be told for sure. Their results are still read, as plain text.

use crate::share::starts_result;

/// What shows in each kind of page, and what to say of it. The last is any other page.
const PAGES: [(&str, &str); 3] = [
    (
        "<sms",
        "the authors in an SMS backup aren't read; save it as CSV with the columns `sender`, `date` and `text`, or \
        export an iPhone's messages as text with imessage-exporter",
    ),
    (
        "from_name",
        "the authors in Telegram's HTML aren't read; export the chat again as JSON, and give its result.json",
    ),
    ("html", "the authors in a web page aren't read; export the chat again as JSON or text"),
];
const COPIED: &str = "this looks copied from a chat window, and its authors aren't read; use the chat's own export: \
    WhatsApp's or Slack's zip, Telegram's or Messenger's JSON, DiscordChatExporter's, or imessage-exporter's text";
/// The most characters in a line that only says who wrote the next, and when.
const LABEL: usize = 60;

/// The advice for HTML or XML.
pub(super) fn markup(head: &str) -> Option<&'static str> {
    let head = head.starts_with('<').then(|| head.to_ascii_lowercase())?;
    let starts = ["<!doctype html", "<html", "<?xml", "<sms", "<div class=\"message"];
    let page = PAGES.iter().find(|(mark, _)| head.contains(mark));
    page.filter(|_| starts.iter().any(|start| head.starts_with(start))).map(|&(_, advice)| advice)
}

/// The advice for text in which results come below a time of day, or below or after different names with a colon.
pub(super) fn copied_window(head: &str) -> Option<&'static str> {
    let lines = Vec::from_iter(head.lines().map(str::trim).filter(|line| !line.is_empty()));
    let mut first_name = None;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| starts_result(line)) {
        let above = lines[at.saturating_sub(2)..at].iter().filter(|line| line.chars().count() <= LABEL);
        let beside = line.split_once(": ").map(|(name, _)| name).filter(|name| !starts_result(name));
        let name = beside.or_else(|| above.clone().next_back()?.strip_suffix(':'));
        let is_another = name.is_some_and(|name| *first_name.get_or_insert(name) != name);
        if is_another || above.copied().chain(beside).any(has_time) {
            return Some(COPIED);
        }
    }
    None
}

fn has_time(line: &str) -> bool {
    let is_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    !line.contains("://") && line.as_bytes().windows(4).any(is_time)
}
