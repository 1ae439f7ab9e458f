//! The arrays, objects and strings of a script, without the code around them.

use std::ops::Range;

use super::tokens::{Token, Tokens};
use crate::text::line_at;
use crate::{Error, ErrorKind, Result};

/// With these limits, a tree takes at most 240 MB and a walk needs little stack.
const MAX_NODES: usize = 20_000_000;
const MAX_DEPTH: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// What the next node is called: its key, or the variable that holds it.
    Key,
    Text,
    /// A string that the script splits into an array.
    Split,
    /// A value of no interest, which only keeps its key or its place.
    Other,
    Array,
    Object,
}

/// The nodes lie in one vector, each followed by its descendants.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) kind: Kind,
    /// Where it starts in the text.
    pub(super) start: u32,
    /// Where a string ends in the text, or the index past a container's descendants.
    end: u32,
}

pub(super) struct Tree<'a> {
    pub(super) text: &'a str,
    pub(super) nodes: Vec<Node>,
}

/// A bracket that is yet to close.
struct Open {
    closer: u8,
    start: usize,
    /// Most parentheses have none.
    node: Option<usize>,
}

impl<'a> Tree<'a> {
    /// Node 0 is an object that holds all the rest.
    pub(super) fn parse(text: &'a str) -> Result<Self> {
        let mut tree = Self { text, nodes: vec![Node { kind: Kind::Object, start: 0, end: 0 }] };
        let fault = |cause: &str, at| Error::new(cause).at_line(line_at(text, at));
        let (mut tokens, mut open) = (Tokens::new(text), Vec::<Open>::new());
        let (mut last, mut key, mut declared) = ((Token::Mark(b';'), 0..0), None, None);
        while let Some((token, place)) = tokens.next() {
            let starts_item = matches!(last.0, Token::Mark(b'[' | b'{' | b'(' | b','));
            let within = open.last().and_then(|bracket| bracket.node.and(Some(bracket.closer)));
            let is_value = (matches!(within, Some(b']' | b')')) && starts_item)
                || (key.is_some() && last.0 == Token::Mark(b':'));
            match token {
                Token::OpenText => return Err(fault("a quotation mark is never closed", place.start)),
                Token::Name if matches!(&text[last.1.clone()], "const" | "let" | "var") => {
                    declared = Some(place.clone());
                }
                Token::Text | Token::Name
                    if within == Some(b'}') && starts_item && tokens.ahead().starts_with(':') =>
                {
                    key = Some(place.clone());
                }
                Token::Text if is_split(tokens.ahead()) || (key.is_some() && is_lines(text, &place)) => {
                    tree.push(key.take(), Kind::Split, &place)
                }
                Token::Text if is_value => tree.push(key.take(), Kind::Text, &place),
                // `new Set([…])` and the like pass their name on.
                Token::Name if is_value && tokens.ahead().starts_with([',', ']', '}']) => {
                    tree.push(key.take(), Kind::Other, &place);
                }
                Token::Mark(b'=') => key = declared.take().or(Some(last.1.clone())),
                Token::Mark(b',' | b';') => key = None,
                // Python's tuple.
                Token::Mark(b'(')
                    if last.0 == Token::Mark(b'=') && tokens.ahead().starts_with(['"', '\'']) =>
                {
                    tree.push(key.take(), Kind::Array, &place);
                    open.push(Open { closer: b')', start: place.start, node: Some(tree.nodes.len() - 1) });
                }
                Token::Mark(b'(') => open.push(Open { closer: b')', start: place.start, node: None }),
                Token::Mark(opener @ (b'[' | b'{')) => {
                    // In `keys["enter"]`, the brackets make no array.
                    let is_keyword = matches!(&text[last.1.clone()], "default" | "return" | "of" | "in");
                    let follows_value = matches!(last.0, Token::Name | Token::Mark(b')' | b']'));
                    let is_index =
                        opener == b'[' && follows_value && !is_keyword && last.1.end == place.start;
                    if !is_index {
                        let kind = if opener == b'[' { Kind::Array } else { Kind::Object };
                        tree.push(key.take(), kind, &place);
                    }
                    let node = (!is_index).then(|| tree.nodes.len() - 1);
                    open.push(Open { closer: opener + 2, start: place.start, node });
                }
                Token::Mark(closer @ (b')' | b']' | b'}')) => {
                    let bracket = open.pop().filter(|bracket| bracket.closer == closer);
                    let bracket = bracket.ok_or_else(|| fault("a bracket closes nothing", place.start))?;
                    tree.close(&bracket);
                }
                _ => {}
            }
            if open.len() > MAX_DEPTH || tree.nodes.len() > MAX_NODES {
                let cause = "this has too many values or brackets; write one word a line";
                return Err(fault(cause, place.start).of_kind(ErrorKind::TooLarge));
            }
            last = (token, place);
        }
        if let Some(bracket) = open.pop() {
            return Err(fault("a bracket is never closed; the file may be cut short", bracket.start));
        }
        tree.nodes[0].end = tree.nodes.len() as u32;
        Ok(tree)
    }

    fn push(&mut self, key: Option<Range<usize>>, kind: Kind, place: &Range<usize>) {
        let node =
            |kind, place: &Range<usize>| Node { kind, start: place.start as u32, end: place.end as u32 };
        self.nodes.extend(key.map(|key| node(Kind::Key, &key)));
        self.nodes.push(node(kind, place));
    }

    fn close(&mut self, bracket: &Open) {
        let end = self.nodes.len() as u32;
        if let Some(node) = bracket.node {
            self.nodes[node].end = end;
        }
    }

    /// The text of a node that is no container, with its escapes.
    pub(super) fn source(&self, index: usize) -> &'a str {
        let Node { start, end, .. } = self.nodes[index];
        &self.text[start as usize..end as usize]
    }

    /// The index past a node's descendants.
    pub(super) fn after(&self, index: usize) -> usize {
        let Node { kind, end, .. } = self.nodes[index];
        if matches!(kind, Kind::Array | Kind::Object) { end as usize } else { index + 1 }
    }

    /// Each child of a container, after its key if it has one.
    pub(super) fn children(&self, parent: usize) -> impl Iterator<Item = (Option<usize>, usize)> {
        let next = move |&(_, child): &(Option<usize>, usize)| self.sibling(parent, self.after(child));
        std::iter::successors(self.sibling(parent, parent + 1), next)
    }

    /// The child that starts at `index`, if the container goes on that far.
    pub(super) fn sibling(&self, parent: usize, index: usize) -> Option<(Option<usize>, usize)> {
        let key = (self.nodes[..self.after(parent)].get(index)?.kind == Kind::Key).then_some(index);
        Some((key, index + usize::from(key.is_some())))
    }
}

/// Whether the string at `place` is a template with one word a line.
pub(super) fn is_lines(text: &str, place: &Range<usize>) -> bool {
    let inner = text[place.clone()].trim();
    text[place.end..].starts_with('`')
        && inner.contains('\n')
        && inner.lines().all(|line| !line.trim().contains(' '))
}

fn is_split(ahead: &str) -> bool {
    let ahead = ahead.strip_prefix(".trim()").unwrap_or(ahead).trim_start();
    ahead.starts_with(".split(")
}
