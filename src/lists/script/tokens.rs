//! The tokens of JSON, JavaScript and TypeScript, as far as they show where the strings are.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// Its place is that between the quotes.
    Text,
    /// A string that its line or the file ends in.
    OpenText,
    /// A name, a keyword or a number.
    Name,
    Mark(u8),
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    last: Token,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, last: Token::Mark(b';') }
    }

    /// The text that is still to come, from its first token.
    pub(super) fn ahead(&self) -> &'a str {
        self.text[self.at..].trim_start()
    }

    fn skip_past(&mut self, end: &str) {
        self.at = self.text[self.at..].find(end).map_or(self.text.len(), |at| self.at + at + end.len());
    }

    /// Passes what `quote` closes, and says whether it did. In a regular expression, `[/]` closes nothing.
    fn skip_quoted(&mut self, quote: u8) -> bool {
        let (mut is_escaped, mut is_in_class) = (false, false);
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            self.at += 1;
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = true,
                b'\n' if quote != b'`' => return false,
                b'[' | b']' if quote == b'/' => is_in_class = byte == b'[',
                _ if byte == quote && !is_in_class => return true,
                _ => {}
            }
        }
        false
    }
}

impl Iterator for Tokens<'_> {
    type Item = (Token, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$') || !c.is_ascii();
        loop {
            let rest = self.ahead();
            let start = self.text.len() - rest.len();
            let first = *rest.as_bytes().first()?;
            let name = rest.find(|c: char| !is_in_name(c) || c.is_whitespace()).unwrap_or(rest.len());
            self.at = start + name.max(1);
            let starts_operand = matches!(self.last, Token::Mark(mark) if !b")]}<".contains(&mark));
            let (token, place) = match first {
                _ if rest.starts_with("//") || first == b'#' && rest.starts_with("# ") => {
                    self.skip_past("\n");
                    continue;
                }
                _ if rest.starts_with("/*") => {
                    self.skip_past("*/");
                    continue;
                }
                b'/' if starts_operand => {
                    self.skip_quoted(first);
                    (Token::Name, start..start)
                }
                b'"' | b'\'' | b'`' if self.skip_quoted(first) => (Token::Text, start + 1..self.at - 1),
                b'"' | b'\'' | b'`' => (Token::OpenText, start..self.at),
                _ if name > 0 => (Token::Name, start..self.at),
                _ => (Token::Mark(first), start..self.at),
            };
            self.last = token;
            return Some((token, place));
        }
    }
}

/// What a string's escapes stand for.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    // An escape is a UTF-16 unit, and two of them may make one character.
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some((before, escape)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let mut chars = escape.chars();
        let (letter, after) = (chars.next().unwrap_or('\\'), chars.as_str());
        let digits = match letter {
            'u' if after.starts_with('{') => {
                after.bytes().take(9).position(|byte| byte == b'}').map(|end| (&after[1..end], 2))
            }
            'u' => after.get(..4).map(|hex| (hex, 0)),
            'x' => after.get(..2).map(|hex| (hex, 0)),
            _ => None,
        };
        let code =
            digits.and_then(|(hex, braces)| Some((u32::from_str_radix(hex, 16).ok()?, hex.len() + braces)));
        let plain = match letter {
            'n' | 'r' => '\n',
            't' => '\t',
            other => other,
        };
        let (code, taken) = code.unwrap_or((plain.into(), 0));
        match char::from_u32(code) {
            Some(c) => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            None => units.push(code.min(0xfffd) as u16),
        }
        rest = &after[taken..];
    }
    (String::from_utf16_lossy(&units) + rest).into()
}
