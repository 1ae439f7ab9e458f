//! Which of a file's columns or arrays holds the words. Where two could, the publisher must say.

use rustc_hash::FxHashSet;

use super::entry::{clean, looks_like_date};
use super::{Filter, SAMPLE};
use crate::dates::Stamp;
use crate::error::Remedy;
use crate::table::Column;
use crate::text::{lower_case, shorten};
use crate::{Error, ErrorKind, Result};

pub(super) const WORD: Column = Column::headed(
    "word words wordlist headword answer answers guess guesses solution solutions term terms \
     vocabulary vocab spelling spellings lemma palabra palabras palavra palavras paraula parola parole mot mots \
     wort wörter woord woorden ord sana szó słowo slovo cuvânt kelime слово слова дума λέξη λεξη",
);
/// A school's term is no word, so this heading gives way to any other of [`WORD`].
const TERM: Column = Column::headed("term terms");
pub(super) const DATE: Column =
    Column::headed("date printdate day fecha día data datum dato tag jour päivä dátum tarih дата ημερομηνία");
const DEFINITION: Column = Column::headed(
    "definition definitions def meaning meanings gloss description explanation translation definición significado \
     descripción définition bedeutung definizione definição betekenis значение",
);
/// Other columns, which hold something about the word.
const ABOUT: Column = Column::headed(
    "example sentence hint clue note notes comment category topic type pos frequency freq count rank length level \
     week unit lesson id number english spanish french german",
);
/// The name that picks every column or array that holds words.
const ALL: &str = "all";
/// How many choices, and how many words of each, a refusal shows.
const SHOWN: (usize, usize) = (8, 3);

/// Whether a heading is a usual one for a column beside the words.
pub(super) fn is_other_heading(heading: &str) -> bool {
    [DATE, DEFINITION, ABOUT].iter().any(|column| column.has_heading(heading))
}

/// A column, or an array, by its first cells.
#[derive(Default)]
pub(super) struct Candidate {
    /// Its heading, or its path in a script, as in `weeks.words`. It may be empty.
    pub(super) name: String,
    /// Those of one group are columns of one table.
    pub(super) group: usize,
    cells: Vec<String>,
}

impl Candidate {
    pub(super) fn new(name: &str, group: usize) -> Self {
        Self { name: name.to_owned(), group, cells: Vec::new() }
    }

    pub(super) fn add(&mut self, cell: &str) {
        if self.cells.len() < SAMPLE && !cell.trim().is_empty() {
            self.cells.push(shorten(&clean(cell), 100).into_owned());
        }
    }

    fn heading(&self) -> &str {
        self.name.rsplit('.').find(|part| !part.is_empty()).unwrap_or_default()
    }

    fn is_mostly(&self, fits: impl Fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| fits(cell)).count() > self.cells.len()
    }

    /// Whether this holds dates, which may be written in a way that can't be read.
    pub(super) fn is_dates(&self) -> bool {
        // A spreadsheet shows a date that has lost its format as a count of days.
        let is_serial = |cell: &str| cell.len() == 5 && Stamp::from_cell(cell).is_some();
        self.is_mostly(looks_like_date) || (DATE.has_heading(self.heading()) && self.is_mostly(is_serial))
    }

    pub(super) fn is_definitions(&self) -> bool {
        let is_nameless = self.name.is_empty() || self.heading() == super::script::VALUES;
        let is_prose = |cell: &str| cell.contains(' ') && cell.contains(char::is_alphabetic);
        DEFINITION.has_heading(self.heading())
            || (is_nameless && self.is_mostly(is_prose) && !self.is_dates())
    }

    fn has_name(&self, name: &str) -> bool {
        let (own, name) = (lower_case(self.name.trim()), lower_case(name.trim()));
        !name.is_empty() && (own == name || own.strip_suffix(&name).is_some_and(|rest| rest.ends_with('.')))
    }
}

/// The candidates, each with a count of its different words.
pub(super) struct Choice<'a> {
    candidates: &'a [Candidate],
    filter: &'a Filter<'a>,
    variety: Vec<usize>,
}

impl<'a> Choice<'a> {
    pub(super) fn new(candidates: &'a [Candidate], filter: &'a Filter<'a>) -> Self {
        let variety = |candidate: &Candidate| {
            FxHashSet::from_iter(candidate.cells.iter().filter(|cell| filter.is_word(cell))).len()
        };
        Self { candidates, filter, variety: candidates.iter().map(variety).collect() }
    }

    /// The places of those that hold the list's words.
    pub(super) fn make(&self) -> Result<Vec<usize>> {
        let Filter { columns, spare_columns, .. } = self.filter;
        if !columns.is_empty() && self.candidates.len() > 1 {
            return self.all_named(columns);
        }
        let found = self.only_one(&self.places(|_| true));
        found.map(|place| vec![place]).or_else(|error| self.all_named(spare_columns).map_err(|_| error))
    }

    fn all_named(&self, names: &[String]) -> Result<Vec<usize>> {
        let mut chosen = Vec::new();
        for name in names {
            chosen.extend(self.named(name)?);
        }
        if chosen.is_empty() {
            let cause = format!("no column or array is called {:?}; there are:", names.join("\" or \""));
            return Err(self.refusal(&cause, &self.places(|_| true)));
        }
        chosen.sort_unstable();
        chosen.dedup();
        Ok(chosen)
    }

    fn places(&self, keep: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.candidates.len()).filter(|&place| keep(place)).collect()
    }

    fn named(&self, name: &str) -> Result<Vec<usize>> {
        let exact = self.places(|place| self.candidates[place].has_name(name));
        let within = self.places(|place| {
            self.candidates[place].name.split('.').any(|part| lower_case(part) == lower_case(name))
        });
        Ok(match (exact.len(), name.parse::<usize>()) {
            (1, _) => exact,
            (_, Ok(number)) if within.is_empty() => self.places(|place| place + 1 == number),
            (2.., _) => return Err(self.refusal(&format!("several are called {name:?}:"), &exact)),
            _ if !within.is_empty() => vec![self.only_one(&within)?],
            _ if name.eq_ignore_ascii_case(ALL) => self.with_words(&self.places(|_| true)),
            _ => Vec::new(),
        })
    }

    /// Those that are mostly different single words. Beside them, a category such as "noun" repeats too much.
    fn with_words(&self, among: &[usize]) -> Vec<usize> {
        let is_rich = |&place: &usize| {
            let group =
                among.iter().filter(|&&other| self.candidates[other].group == self.candidates[place].group);
            group.map(|&other| self.variety[other]).max() < Some(2 * self.variety[place])
        };
        let rich = Vec::from_iter(among.iter().copied().filter(is_rich));
        // A script also has arrays of keys and of sentences.
        let is_playable = |cell: &str| self.filter.is_word(cell) && self.filter.size(cell) > 2;
        let playable = rich.iter().copied().filter(|&place| self.candidates[place].is_mostly(is_playable));
        Some(Vec::from_iter(playable)).filter(|places| !places.is_empty()).unwrap_or(rich)
    }

    fn only_one(&self, among: &[usize]) -> Result<usize> {
        let heading = |place: usize| self.candidates[place].heading();
        let mut rivals = self.with_words(among);
        let group = rivals.first().map(|&place| self.candidates[place].group);
        // A heading settles which column it is, but not which of two arrays.
        if rivals.iter().all(|&place| Some(self.candidates[place].group) == group) {
            let mut headed = self.places(|place| {
                let is_beside = Some(self.candidates[place].group) == group && among.contains(&place);
                is_beside && self.variety[place] > 0 && WORD.has_heading(heading(place))
            });
            if headed.iter().any(|&place| !TERM.has_heading(heading(place)) && rivals.contains(&place)) {
                // Only "Word" is sure enough: under "Term" and "Spelling" may be words and how to say them.
                let is_sure = headed.iter().any(|&place| lower_case(heading(place)).starts_with("word"));
                headed.retain(|&place| !is_sure || !TERM.has_heading(heading(place)));
            }
            if let [only] = headed[..] {
                let repeats = 4 * self.variety[only] <= 3 * self.count_words(only);
                let is_term = TERM.has_heading(heading(only));
                rivals.retain(|&other| {
                    let is_unknown = !is_other_heading(heading(other));
                    let is_richer = repeats && self.variety[other] > self.variety[only];
                    (is_term && is_unknown) || (is_richer && (is_term || is_unknown))
                });
            } else if !headed.is_empty() {
                rivals.clear();
            } else if rivals.iter().any(|&place| !DEFINITION.has_heading(heading(place))) {
                rivals.retain(|&place| !DEFINITION.has_heading(heading(place)));
            }
            rivals = self.places(|place| rivals.contains(&place) || headed.contains(&place));
        }
        match rivals[..] {
            [only] => Ok(only),
            [] if among.len() == 1 => Ok(among[0]),
            [] => among.iter().copied().find(|&place| WORD.has_heading(heading(place))).ok_or_else(|| {
                Error::new("no usable words: no column holds single words; write one word a line")
            }),
            _ => Err(self.refusal("the words could be any of these:", &rivals)),
        }
    }

    fn count_words(&self, place: usize) -> usize {
        self.candidates[place].cells.iter().filter(|cell| self.filter.is_word(cell)).count()
    }

    /// Shows each choice by a name that picks it.
    fn refusal(&self, cause: &str, places: &[usize]) -> Error {
        let line = |&place: &usize| {
            let Candidate { name, cells, .. } = &self.candidates[place];
            let is_unique = self.candidates.iter().filter(|other| other.has_name(name)).count() == 1;
            let name = if is_unique { shorten(name, 60).into_owned() } else { (place + 1).to_string() };
            let first = Vec::from_iter(cells.iter().take(SHOWN.1).map(|cell| shorten(cell, 30)));
            format!("\n  {name}: {}{}", first.join(", "), if cells.len() > SHOWN.1 { ", …" } else { "" })
        };
        let mut shown: String = places.iter().take(SHOWN.0).map(line).collect();
        if places.len() > SHOWN.0 {
            shown += &format!("\n  and {} more", places.len() - SHOWN.0);
        }
        let remedy = if self.filter.is_for_answers { Remedy::PickColumn } else { Remedy::PickGuessesColumn };
        Error::new(format!("{cause}{shown}")).of_kind(ErrorKind::Ambiguous).with_remedy(remedy)
    }
}
