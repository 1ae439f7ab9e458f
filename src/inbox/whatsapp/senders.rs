//! Where a sender's name ends. A colon does that, but names and messages may have colons of their own.

use std::collections::BTreeMap;

use chrono::Weekday;

use crate::share::starts_result;
use crate::text::is_direction_mark;

/// The most characters in a name.
const MAX_NAME: usize = 100;
/// Far more than a group can have.
const MAX_SENDERS: usize = 20_000;
/// What people head their own results with.
const LABELS: [&str; 8] = ["today", "yesterday", "mine", "result", "update", "edit", "hoy", "ayer"];

/// What a chat shows of each name before a first colon.
#[derive(Default)]
pub(super) struct Senders(BTreeMap<String, Sender>);

#[derive(Default)]
struct Sender {
    messages: usize,
    /// How many of them go on with what could be the rest of a name, as in `Work: Jo: hello`.
    continued: usize,
    /// The first two such endings, and the first two that a result followed.
    endings: Vec<String>,
    players: Vec<String>,
}

impl Sender {
    fn is_several_people(&self) -> bool {
        self.continued == self.messages && self.endings.len() > 1
    }
}

impl Senders {
    pub(super) fn count(&mut self, name: &str, text: &str) {
        if self.0.len() >= MAX_SENDERS && !self.0.contains_key(name) {
            return;
        }
        let sender = self.0.entry(name.to_owned()).or_default();
        sender.messages += 1;
        if let Some((ending, text)) = ending(name, text) {
            sender.continued += 1;
            for (list, belongs) in [(&mut sender.endings, true), (&mut sender.players, starts_result(text))] {
                if belongs && list.len() < 2 && !list.contains(&ending) {
                    list.push(ending.clone());
                }
            }
        }
    }

    pub(super) fn messages_of(&self, name: &str) -> usize {
        self.0.get(name).map_or(0, |sender| sender.messages)
    }

    /// Splits `Mira Holt: text`, or `Mira Holt:text`. A system line has no sender.
    pub(super) fn split<'a>(&self, rest: &'a str) -> Option<(String, &'a str)> {
        let (name, text) = split_at_colon(rest, |_| true)?;
        // Without its space, the first colon may be inside a name such as `Jo :)` or `7:30 club`.
        let is_inside = |name: &str| {
            let before = rest.split([':', '：']).next().unwrap_or(rest);
            !before.ends_with(char::is_alphabetic) && self.messages_of(name) == 0
        };
        let longer =
            split_at_colon(rest, is_spaced).filter(|(longer, _)| is_inside(&name) && !starts_result(longer));
        Some(longer.unwrap_or((name, text)))
    }

    /// Adds the rest of the name, where the first part is common to several people.
    pub(super) fn complete<'a>(&self, name: String, text: &'a str) -> (String, &'a str) {
        let is_shared = self.0.get(&name).is_some_and(Sender::is_several_people);
        match is_shared.then(|| ending(&name, text)).flatten() {
            Some((ending, text)) => (format!("{name}: {ending}"), text),
            None => (name, text),
        }
    }

    /// What to tell the user of a whole chat that was read by what `surveyed` knew.
    pub(super) fn doubts<'a>(&'a self, surveyed: &'a Self) -> impl Iterator<Item = String> + 'a {
        self.0.iter().filter_map(|(name, sender)| {
            let was_split = surveyed.0.get(name).is_some_and(Sender::is_several_people);
            let endings = if was_split || sender.is_several_people() { &sender.endings } else { &sender.players };
            let [one, other] = &endings[..] else { return None };
            let names = format!("\"{name}: {one}\" and \"{name}: {other}\"");
            Some(match was_split {
                true => format!("{names} were read as different people, whose names have a colon"),
                false => format!(
                    "{names} were both read as \"{name}\"; if they are two people, take the colon out of their names"
                ),
            })
        })
    }
}

fn is_spaced(after_colon: &str) -> bool {
    after_colon.chars().next().is_none_or(char::is_whitespace)
}

/// The name before the first colon that the text after it `suits`, and that text.
fn split_at_colon(rest: &str, suits: impl Fn(&str) -> bool) -> Option<(String, &str)> {
    let colons = rest.char_indices().take(MAX_NAME).filter(|(_, c)| matches!(c, ':' | '：'));
    let (name, text) =
        colons.map(|(at, c)| (&rest[..at], &rest[at + c.len_utf8()..])).find(|(_, text)| suits(text))?;
    // Phone numbers come wrapped in direction marks, and strangers after a tilde.
    let name = name.replace(is_direction_mark, "");
    let name = Vec::from_iter(name.trim_start_matches('~').split_whitespace()).join(" ");
    let is_name = !name.is_empty() && !text.starts_with("//") && !starts_result(&name);
    is_name.then(|| (name, text.trim_start_matches([' ', '\u{a0}', '\u{202f}'])))
}

/// The start of `text`, if it could be the rest of `name`.
fn ending<'a>(name: &str, text: &'a str) -> Option<(String, &'a str)> {
    let (ending, text) = split_at_colon(text, |after| is_spaced(after) || starts_result(after))?;
    let is_label =
        LABELS.iter().any(|label| label.eq_ignore_ascii_case(&ending)) || ending.parse::<Weekday>().is_ok();
    let is_cased_alike = !ending.starts_with(char::is_lowercase) || name.starts_with(char::is_lowercase);
    let is_name = ending.starts_with(char::is_alphabetic) && ending.split(' ').count() <= 4;
    (is_name && is_cased_alike && !is_label).then_some((ending, text))
}
