//! Lists in JSON, JavaScript and TypeScript.
//!
//! Each array or map is read as a table. Its items are the rows, and their keys or places name the columns.

mod tokens;
mod tree;

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use self::tokens::{Token, Tokens, unescape};
use self::tree::{Kind, Tree, is_lines};
use super::Filter;
use super::choice::{Candidate, Choice, WORD};
use super::entry::{Found, Sink};
use crate::{Error, ErrorKind, Result};

/// The columns of a map.
const KEYS: &str = "keys";
pub(super) const VALUES: &str = "values";
/// An object with arrays in it names a few lists. With more keys than this, it is a map.
const MOST_LISTS: usize = 100;
/// Beside an array, a map of up to this many entries is only a few settings.
const MOST_SETTINGS: usize = 12;
/// An array inside another is a row if it has up to this many items.
const WIDEST_ROW: usize = 4;
const MAX_COLUMNS: usize = 2000;
/// How far into a text its first array or object may start.
const OPENING_TOKENS: usize = 500;

pub(super) struct Script<'a> {
    tree: Tree<'a>,
    tables: Vec<Table>,
}

struct Table {
    node: usize,
    /// Its keys from the top, with dots between.
    path: String,
    is_map: bool,
}

/// A string in a row, under the name of its column.
struct Cell<'a> {
    column: String,
    node: usize,
    text: Cow<'a, str>,
}

impl<'a> Script<'a> {
    /// The script in `text`, if that is one.
    pub(super) fn find(text: &'a str) -> Result<Option<Self>> {
        if !looks_like_script(text) {
            return Ok(None);
        }
        let mut script = Self { tree: Tree::parse(text)?, tables: Vec::new() };
        // JSON Lines is an array without its brackets.
        let is_record = |(key, node): (Option<_>, usize)| key.is_none() && script.kind(node) == Kind::Object;
        if script.tree.children(0).nth(1).is_some() && script.tree.children(0).all(is_record) {
            script.tables.push(Table { node: 0, path: String::new(), is_map: false });
        } else {
            script.find_tables(0, "");
        }
        let Self { tree, tables } = &mut script;
        if tables.iter().any(|table| !table.is_map) {
            let is_long = |table: &Table| tree.children(table.node).nth(MOST_SETTINGS).is_some();
            tables.retain(|table| {
                !table.is_map || is_long(table) || table.path.split('.').any(|name| WORD.has_heading(name))
            });
        }
        Ok(Some(script))
    }

    pub(super) fn read(&self, filter: &Filter<'_>, sink: Sink<'_>) -> Result<()> {
        let (mut columns, mut places) = (Vec::new(), FxHashMap::default());
        for (group, table) in self.tables.iter().enumerate() {
            self.each_row(table, &mut |row| {
                for Cell { column, text, .. } in row {
                    let place = *places.entry((group, column.clone())).or_insert(columns.len());
                    if place == columns.len() {
                        columns.push(Candidate::new(&join(&table.path, column), group));
                    }
                    columns[place].add(text);
                }
                let too_many = || Error::new("this has too many arrays or keys; write one word a line");
                (columns.len() <= MAX_COLUMNS)
                    .then_some(())
                    .ok_or_else(|| too_many().of_kind(ErrorKind::TooLarge))
            })?;
        }
        let chosen = Choice::new(&columns, filter).make()?;
        let is_beside = |is_it: fn(&Candidate) -> bool| Vec::from_iter(columns.iter().map(is_it));
        let (is_date, is_definition) = (is_beside(Candidate::is_dates), is_beside(Candidate::is_definitions));
        let (mut line, mut counted) = (1, 0);
        for (group, table) in self.tables.iter().enumerate() {
            if !chosen.iter().any(|&place| columns[place].group == group) {
                continue;
            }
            self.each_row(table, &mut |row| {
                let cells = || row.iter().map(|cell| (places[&(group, cell.column.clone())], cell));
                let beside = |is_it: &[bool]| {
                    cells()
                        .find(|(place, _)| is_it[*place] && !chosen.contains(place))
                        .map(|(_, cell)| &*cell.text)
                };
                let (date, definition) = (beside(&is_date), beside(&is_definition));
                for (_, Cell { node, text, .. }) in cells().filter(|(place, _)| chosen.contains(place)) {
                    let start = (self.tree.nodes[*node].start as usize).max(counted);
                    line += memchr::memchr_iter(b'\n', &self.tree.text.as_bytes()[counted..start]).count();
                    counted = start;
                    sink(Found { date, definition, ..Found::new(line, text) })?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn kind(&self, node: usize) -> Kind {
        self.tree.nodes[node].kind
    }

    fn string(&self, node: usize) -> Cow<'a, str> {
        unescape(self.tree.source(node))
    }

    fn find_tables(&mut self, parent: usize, path: &str) {
        let mut next = self.tree.children(parent).next();
        while let Some((key, node)) = next.filter(|_| self.tables.len() <= MAX_COLUMNS) {
            let path = join(path, &key.map(|key| self.string(key)).unwrap_or_default());
            let inside = &self.tree.nodes[node..self.tree.after(node)];
            let has_strings =
                inside.iter().any(|node| matches!(node.kind, Kind::Text | Kind::Split | Kind::Key));
            let has_lists = inside.iter().any(|node| matches!(node.kind, Kind::Array | Kind::Split));
            match self.kind(node) {
                _ if !has_strings => {}
                Kind::Array | Kind::Split => self.tables.push(Table { node, path, is_map: false }),
                Kind::Object if has_lists && !self.is_long_map(node) => self.find_tables(node, &path),
                // A map may be wrapped in its name, or lie among settings.
                Kind::Object if self.is_wrapper(node) => self.find_tables(node, &path),
                Kind::Object => self.tables.push(Table { node, path, is_map: true }),
                _ => {}
            }
            next = self.tree.sibling(parent, self.tree.after(node));
        }
    }

    fn is_long_map(&self, node: usize) -> bool {
        self.tree.children(node).filter(|(key, _)| key.is_some()).nth(MOST_LISTS).is_some()
    }

    /// Whether an object has a map in it, unlike a map, whose values are all strings or all short records.
    fn is_wrapper(&self, node: usize) -> bool {
        let objects = || self.tree.children(node).filter(|&(_, child)| self.kind(child) == Kind::Object);
        let is_long = |(_, child)| self.tree.children(child).nth(MOST_SETTINGS).is_some();
        let count = objects().count();
        count == 1 || (count > 1 && !self.is_long_map(node) && objects().any(is_long))
    }

    fn each_row(&self, table: &Table, visit: &mut dyn FnMut(&[Cell<'_>]) -> Result<()>) -> Result<()> {
        let mut row = Vec::new();
        if self.kind(table.node) == Kind::Split {
            return self.each_item(table.node, "", &mut row, visit);
        }
        for (key, node) in self.tree.children(table.node) {
            row.clear();
            row.extend(key.map(|key| Cell { column: KEYS.into(), node: key, text: self.string(key) }));
            let is_record = self.kind(node) == Kind::Object;
            self.each_item(node, if table.is_map && !is_record { VALUES } else { "" }, &mut row, visit)?;
        }
        Ok(())
    }

    /// Visits a value as a row, after the cells that `row` already has. A list in it makes further rows.
    fn each_item(
        &self,
        node: usize,
        column: &str,
        row: &mut Vec<Cell<'a>>,
        visit: &mut dyn FnMut(&[Cell<'_>]) -> Result<()>,
    ) -> Result<()> {
        let cell = |column: &str, node| Cell { column: column.to_owned(), node, text: self.string(node) };
        let mut lists = Vec::new();
        match self.kind(node) {
            Kind::Text => row.push(cell(column, node)),
            Kind::Split => {
                let text = self.string(node);
                let words = text.split(|c: char| c.is_whitespace() || ",;|".contains(c));
                let mut words = words.filter(|word| !word.is_empty());
                return words
                    .try_for_each(|word| visit(&[Cell { column: column.into(), node, text: word.into() }]));
            }
            Kind::Array if !column.is_empty() || self.tree.children(node).nth(WIDEST_ROW).is_some() => {
                if !row.is_empty() {
                    visit(row)?;
                }
                for (_, item) in self.tree.children(node) {
                    row.clear();
                    self.each_item(item, column, row, visit)?;
                }
                return Ok(());
            }
            Kind::Array | Kind::Object => {
                for (place, (key, child)) in self.tree.children(node).enumerate().take(MAX_COLUMNS + 1) {
                    let name = key.map_or_else(|| (place + 1).to_string().into(), |key| self.string(key));
                    match self.kind(child) {
                        Kind::Text => row.push(cell(&join(column, &name), child)),
                        Kind::Other | Kind::Key => {}
                        _ => lists.push((join(column, &name), child)),
                    }
                }
            }
            Kind::Other | Kind::Key => {}
        }
        visit(row)?;
        lists.iter().try_for_each(|(column, list)| self.each_item(*list, column, &mut Vec::new(), visit))
    }
}

fn join(path: &str, name: &str) -> String {
    let dot = if path.is_empty() || name.is_empty() { "" } else { "." };
    [path, dot, &crate::text::shorten(name, 100)].concat()
}

/// Whether the text starts as JSON does, or soon gives a name to an array, an object or a split string.
/// A list may also start with a title such as `[Week 1]`.
fn looks_like_script(text: &str) -> bool {
    let (mut tokens, mut is_value, mut is_code) = (Tokens::new(text), true, false);
    for _ in 0..OPENING_TOKENS {
        let Some((token, place)) = tokens.next() else { break };
        let rest = || Tokens::new(&text[place.end..]).map(|(token, _)| token);
        let has_items = || match [rest().next(), rest().nth(1)] {
            [Some(Token::Text | Token::OpenText | Token::Mark(b'[' | b'{')), _] => true,
            [Some(Token::Name), Some(Token::Mark(b':'))] => token == Token::Mark(b'{'),
            [Some(Token::Name), Some(Token::Mark(b','))] => place.start == 0 && text.contains('"'),
            _ => false,
        };
        match token {
            Token::Mark(b'[' | b'{') if (is_value || is_code) && has_items() => return true,
            Token::Mark(b'[') if rest().take(2).eq([Token::Text, Token::Mark(b',')]) => return true,
            Token::Mark(b'(') if is_value && place.start > 0 && has_items() => return true,
            Token::Text if is_value && (tokens.ahead().starts_with('.') || is_lines(text, &place)) => {
                return true;
            }
            _ => is_value = token == Token::Mark(b'='),
        }
        let is_keyword = matches!(&text[place], "const" | "var" | "let" | "export" | "function" | "import");
        // A list may have these words too, but has no code on their line.
        let line = tokens.ahead().bytes().take(200).take_while(|&byte| byte != b'\n');
        is_code |= token == Token::Name && is_keyword && line.into_iter().any(|byte| b"=[{".contains(&byte));
    }
    false
}
