//! The start of a WhatsApp message: a date and a time, in brackets or before a dash, a colon or nothing.

use crate::dates::{Stamp, Style};
use crate::text::skip_spaces;

/// The most characters between the time and what closes it, as in `21:05 Uhr - `.
const MAX_SUFFIX: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Closer {
    Bracket,
    Dash,
    Colon,
    Nothing,
}

/// What all the headers of one export have in common.
pub(super) type Shape = (Closer, Style);

pub(super) struct Header<'a> {
    pub(super) stamp: Stamp,
    pub(super) closer: Closer,
    /// The sender and the text, or the words of a system line.
    pub(super) rest: &'a str,
}

impl<'a> Header<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let line = skip_spaces(line);
        let bracketed = line.strip_prefix('[');
        let (stamp, after) = Stamp::parse(skip_spaces(bracketed.unwrap_or(line)))?;
        let (closer, rest) = match bracketed {
            Some(_) => {
                let (_, rest) = split_suffix(after, &[']'])?;
                (Closer::Bracket, skip_spaces(rest).trim_start_matches([':', '-']))
            }
            None => close(after)?,
        };
        Some(Self { stamp, closer, rest: skip_spaces(rest) })
    }

    pub(super) fn shape(&self) -> Shape {
        (self.closer, self.stamp.style)
    }

    /// Whether people rarely start a line like this by themselves.
    pub(super) fn is_distinct(&self) -> bool {
        matches!(self.closer, Closer::Bracket | Closer::Dash)
    }
}

fn close(after: &str) -> Option<(Closer, &str)> {
    let is_word = |suffix: &str| suffix.contains(char::is_alphabetic);
    let dash = split_suffix(after, &['-', '–', '—'])
        .filter(|(suffix, _)| !is_word(suffix) || suffix.ends_with(char::is_whitespace));
    // Any word before a colon but an abbreviation is the sender.
    let colon = split_suffix(after, &[':']).filter(|(suffix, rest)| {
        !is_word(suffix) || (suffix.ends_with('.') || suffix.trim() == "Uhr") && rest.contains(':')
    });
    let nothing = after.starts_with(char::is_whitespace) && !after.contains(['\t', '|']);
    dash.map(|(_, rest)| (Closer::Dash, rest))
        .or(colon.map(|(_, rest)| (Closer::Colon, rest)))
        .or(nothing.then_some((Closer::Nothing, after)))
}

/// The little that stands before one of `closers`, and what follows that.
fn split_suffix<'a>(text: &'a str, closers: &[char]) -> Option<(&'a str, &'a str)> {
    let ends = |c: char| closers.contains(&c) || matches!(c, ':' | ',' | ';' | '"' | '\t');
    let (at, closer) = text.char_indices().take(MAX_SUFFIX).find(|&(_, c)| ends(c))?;
    closers.contains(&closer).then(|| (&text[..at], &text[at + closer.len_utf8()..]))
}
