//! What the text around a header says about its result: that it is someone else's, a remark or a replay.

use std::ops::Range;

use super::markup::has_words;
use crate::text::skip_spaces;

/// How far into its line a reaction's quotation may open, in bytes.
const LEAD_IN: usize = 80;
/// How long that quotation may be.
const QUOTATION: usize = 4096;
/// Room for the date and time of a pasted message, and as much again for its sender.
const STAMP: usize = 64;
/// Room for `Archive September 30, 2024`.
const ARCHIVE_LINE: usize = 48;
/// How English phones start a reaction.
const VERBS: [&str; 8] =
    ["Loved ", "Liked ", "Disliked ", "Laughed at ", "Emphasized ", "Emphasised ", "Questioned ", "Reacted "];
/// Each opening mark, and those that may close it.
const QUOTES: [(char, &[char]); 7] = [
    ('“', &['”']),
    ('"', &['"']),
    ('„', &['“', '”']),
    ('”', &['”']),
    ('«', &['»']),
    ('»', &['«']),
    ('「', &['」']),
];

/// The bytes of which every mark below has one, so that most posts are spared the search: the last of `>>>`,
/// `&gt;`, `RT @`, a sender's colon and each quotation mark.
const ENDS_MARK: [bool; 256] = {
    let (marks, mut table, mut at) = (">;@:\"“”„‘«»「".as_bytes(), [false; 256], 0);
    while at < marks.len() {
        let is_last = at + 1 == marks.len() || marks[at + 1] & 0xc0 != 0x80;
        table[marks[at] as usize] |= is_last;
        at += 1;
    }
    table
};

/// How much a text holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Extent {
    #[default]
    Message,
    /// Any number of messages, with nothing to show where one ends.
    RunningText,
}

/// Follows one text from header to header, and reads each part of it once.
pub(super) struct Context<'a> {
    text: &'a str,
    extent: Extent,
    /// The start of the last header, and of its line.
    last: Option<(usize, usize)>,
    /// Whether a mark has given the rest of the message to someone else.
    is_handed_over: bool,
    /// What a reaction repeats.
    quotation: Range<usize>,
    /// The end of the last message that was searched for remarks, and what was found.
    chatter: (usize, bool),
}

impl<'a> Context<'a> {
    pub(super) fn new(text: &'a str, extent: Extent) -> Self {
        Self { text, extent, last: None, is_handed_over: false, quotation: 0..0, chatter: (0, false) }
    }

    /// Moves on to the header at `start`, and says whether it is in something that was passed on.
    #[inline]
    pub(super) fn is_passed_on(&mut self, start: usize) -> bool {
        let last = self.last.replace((start, 0));
        start > 0 && self.read_up_to(start, last)
    }

    fn read_up_to(&mut self, start: usize, last: Option<(usize, usize)>) -> bool {
        let (from, last_line) = last.unwrap_or_default();
        let passed = &self.text[from..start];
        let line = memchr::memrchr(b'\n', passed.as_bytes()).map_or(last_line, |newline| from + newline + 1);
        self.last = Some((start, line));

        self.is_handed_over &= self.extent == Extent::Message;
        if passed.bytes().any(|byte| ENDS_MARK[usize::from(byte)]) {
            self.read_marks(from..start, line, last.is_none());
        }
        self.is_handed_over || self.quotation.contains(&start)
    }

    /// `line` is where the last line of `passed` starts.
    fn read_marks(&mut self, passed: Range<usize>, line: usize, is_first: bool) {
        let Range { start: from, end: start } = passed;
        self.is_handed_over |= self.text[passed].split('\n').any(hands_over);
        for opening in [is_first.then_some(0), (line > from).then_some(line)].into_iter().flatten() {
            if let Some(quotation) =
                reaction(self.text, opening..start).or_else(|| cut_reaction(self.text, opening..start))
            {
                self.quotation = quotation;
            }
        }
    }

    /// Whether the message of the current header, which ends at `end`, says more than its scores.
    /// `beside_headers` gives the parts of a text that are no header.
    pub(super) fn has_remarks(&mut self, end: usize, beside_headers: impl Fn(&str) -> Vec<&str>) -> bool {
        if end > self.chatter.0 {
            let message = match (self.extent, self.last) {
                (Extent::RunningText, Some((_, line))) => {
                    line..self.text[end..].find('\n').map_or(self.text.len(), |newline| end + newline)
                }
                _ => 0..self.text.len(),
            };
            let is_remark = |word: &str| !word.contains("://") && (has_words(word) || word.contains('?'));
            let parts = beside_headers(&self.text[message.clone()]);
            self.chatter =
                (message.end, parts.iter().flat_map(|part| part.split_whitespace()).any(is_remark));
        }
        self.chatter.1
    }
}

/// Whether what follows is someone else's: after Discord's `>>>`, a retweet's mark or a pasted header.
fn hands_over(line: &str) -> bool {
    let line = skip_spaces(line);
    let quotes_the_rest = |mark| {
        line.strip_prefix(mark).is_some_and(|rest| rest.chars().next().is_none_or(char::is_whitespace))
    };
    let is_retweet = |at: usize| line[..at].strip_suffix("RT ").is_some_and(ends_between_words);
    quotes_the_rest(">>>")
        || quotes_the_rest("&gt;&gt;&gt;")
        || memchr::memchr_iter(b'@', line.as_bytes()).any(is_retweet)
        || is_pasted_header(line)
}

fn ends_between_words(text: &str) -> bool {
    !text.ends_with(char::is_alphanumeric)
}

/// `[18/12, 07:30] Wren:` or `18/12/2024, 07:30 - Wren:`, in any locale.
fn is_pasted_header(line: &str) -> bool {
    let line = start_of(line, 2 * STAMP);
    let (parts, least_numbers) = match line.strip_prefix('[') {
        Some(bracketed) => (bracketed.split_once(']'), 4),
        None if line.starts_with(char::is_numeric) => {
            let is_spaced = |&(at, _): &(usize, &str)| line[..at].ends_with(char::is_whitespace);
            let dash = line.match_indices(['-', '–']).find(is_spaced);
            (dash.map(|(at, _)| line.split_at(at)), 5)
        }
        None => return false,
    };
    parts.is_some_and(|(stamp, sender)| {
        let numbers = stamp.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
        stamp.len() <= STAMP && numbers.count() >= least_numbers && sender.contains(':')
    })
}

/// The quotation that opens on the first line of `lead_in` and goes on past its end, as in `Loved “…”`.
/// Phones word a reaction in their own language, so only its shape is looked at.
fn reaction(text: &str, lead_in: Range<usize>) -> Option<Range<usize>> {
    let line = start_of(&text[lead_in.clone()], LEAD_IN).split('\n').next()?;
    let (at, open, closers) = line.char_indices().find_map(|(at, c)| {
        QUOTES.iter().find(|(open, _)| *open == c).map(|&(open, closers)| (at, open, closers))
    })?;
    let (before, start) = (&line[..at], lead_in.start + at + open.len_utf8());
    let inside = start_of(&text[start..], QUOTATION);
    let mut depth = 1;
    let (len, _) = inside.char_indices().find(|&(at, c)| {
        let starts_word =
            || inside[..at].ends_with(' ') && inside[at + c.len_utf8()..].starts_with(char::is_alphanumeric);
        if c == open && (!closers.contains(&c) || starts_word()) {
            depth += 1;
        } else if closers.contains(&c) {
            depth -= 1;
        }
        depth == 0
    })?;
    let is_reaction = match open {
        // A spreadsheet quotes the cells that it copies, and people introduce their own results.
        '"' => before.ends_with(char::is_whitespace) && !before.trim_end().ends_with([':', ',', ';']),
        _ => !before.is_empty() || has_words(start_of(&text[start + len..], LEAD_IN).lines().next()?),
    };
    (is_reaction && !before.contains('\t') && start + len > lead_in.end).then_some(start..start + len)
}

/// A reaction in English needs no more than its verb and a quotation that is still open: it may be cut short.
fn cut_reaction(text: &str, lead_in: Range<usize>) -> Option<Range<usize>> {
    let words = VERBS.iter().find_map(|verb| text[lead_in.clone()].strip_prefix(verb))?;
    let (between, quoted) = words.split_once(['“', '"', '‘'])?;
    let is_next = between.trim().is_empty() || between.trim_end_matches([' ', ':']).ends_with(" to");
    let is_open = quoted.len() < QUOTATION && !quoted.contains(['”', '"']) && !quoted.contains("’ ");
    (is_next && is_open).then_some(lead_in.start..lead_in.end + 1)
}

/// Whether the text `before` a classic header ends as that game's archive starts a share:
/// `Archive December 18, 2024`.
#[inline]
pub(super) fn is_from_archive(before: &str) -> bool {
    let before = before.trim_ascii_end().trim_end_matches("<br>").trim_end_matches(['>', '*', '|', '\\']);
    let [.., b'2', b'0', b'0'..=b'9', b'0'..=b'9'] = before.trim_ascii_end().as_bytes() else { return false };
    let end = &before.as_bytes()[before.len().saturating_sub(ARCHIVE_LINE)..];
    let line = end.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or(end);
    line.windows("Archive".len()).any(|word| word == b"Archive")
}

/// The whole characters in the first `bytes` of `text`.
fn start_of(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
