//! The people in tables, whose names are typed anew in every row.

use rustc_hash::FxHashMap;

use super::joined;
use super::names::Players;
use crate::Error;
use crate::inbox::author;
use crate::share::Author;
use crate::table::Row;
use crate::text::lower_case;

/// Later names are taken as they are, so that memory stays flat.
const MAX_NAMES: usize = 50_000;
/// How many people are told apart under one name.
const MAX_NAMESAKES: usize = 100;
const ROUNDED: &str = "a spreadsheet has rounded the ids, so people are told apart by name; use the file as it was \
    exported";

/// It lasts from file to file, so that each week's form spells a pupil alike.
#[derive(Default)]
pub(in crate::inbox) struct Roster {
    /// By name in lower case.
    names: FxHashMap<String, Name>,
    /// To be passed on after each row.
    pub(super) doubts: Vec<Error>,
    has_warned_of_ids: bool,
}

struct Name {
    /// As it was first typed.
    spelling: String,
    accounts: Vec<String>,
}

impl Roster {
    pub(super) fn author(&mut self, players: &Players, row: &Row) -> Option<Author> {
        let typed =
            joined(row, &players.names, " ").replace(['\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'], "");
        let name = Vec::from_iter(typed.split_whitespace()).join(" ");
        let id = players.id.map(|column| row.cell(column)).filter(|id| !id.is_empty());
        let Some(id) = id else {
            let account = players.account.map(|column| row.cell(column));
            return self.by_name(name, account.filter(|cell| !cell.is_empty() && *cell != "anonymous"));
        };
        if !players.has_cut_ids && !has_exponent(id) {
            return author(Some(id.to_owned()), Some(name));
        }
        if !std::mem::replace(&mut self.has_warned_of_ids, true) {
            self.doubts.push(Error::new(ROUNDED));
        }
        self.by_name(name, Some(id))
    }

    pub(super) fn end_file(&mut self) {
        self.has_warned_of_ids = false;
    }

    /// An `account` may be shared, as a parent's address is, so it only tells namesakes apart.
    fn by_name(&mut self, name: String, account: Option<&str>) -> Option<Author> {
        let name = author(None, Some(name))?.name;
        let key = lower_case(&name);
        if self.names.len() >= MAX_NAMES && !self.names.contains_key(&key) {
            return Some(Author::new(name));
        }
        let Name { spelling, accounts } =
            self.names.entry(key).or_insert(Name { spelling: name, accounts: Vec::new() });
        let Some(account) = account.map(lower_case) else { return Some(Author::new(&*spelling)) };
        let place = accounts.iter().position(|known| *known == account).unwrap_or(accounts.len());
        let shown = if place == 0 { spelling.clone() } else { format!("{spelling} ({})", place + 1) };
        if place == accounts.len() && place < MAX_NAMESAKES {
            accounts.push(account);
            let doubt =
                format!("\"{spelling}\" has another address or id here, and so is listed as \"{shown}\"");
            self.doubts.extend((place > 0).then(|| Error::new(doubt)));
        }
        Some(Author::new(shown))
    }
}

/// `4.58305E+17`.
fn has_exponent(id: &str) -> bool {
    id.contains(['+', '.', ',']) && id.contains(['e', 'E']) && id.replace(',', ".").parse::<f64>().is_ok()
}
