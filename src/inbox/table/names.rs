//! The columns that say who played.

use super::columns::{fitting, heading, is_mostly, width};
use crate::table::{Column, Table};
use crate::text::lower_case;

const ID: Column = Column::headed("authorid playerid userid senderid fromid");
const NAME: Column = Column {
    hints: "author player nickname username name user sender student pupil who nombre llama alumno alumna jugador \
        nome naam namn navn nimi imię имя 名前 氏名 姓名 이름",
    ..Column::headed("author player authorname yourname fullname name username user sender from")
};
const FIRST_NAMES: [&str; 7] =
    ["firstname", "givenname", "forename", "vorname", "prénom", "prenom", "voornaam"];
const LAST_NAMES: [&str; 9] = [
    "lastname",
    "surname",
    "familyname",
    "lastinitial",
    "apellido",
    "nachname",
    "achternaam",
    "cognome",
    "sobrenome",
];
/// What has a name too, or is no name at all.
const OTHERS: Column = Column {
    hints: "team class school teacher tutor parent guardian house group club channel chat room server file game \
        recipient comment note feedback equipo clase curso colegio grupo profesor équipe classe klasse",
    ..Column::headed("teamname classname groupname channelname chatname filename")
};

#[derive(Default)]
pub(super) struct Players {
    pub(super) id: Option<usize>,
    /// Whether the ids have only the 15 digits that a spreadsheet keeps, and then zeros.
    pub(super) has_cut_ids: bool,
    /// The parts of a name.
    pub(super) names: Vec<usize>,
    /// Whether no heading bears those out.
    pub(super) is_guess: bool,
    pub(super) email: Option<usize>,
}

impl Players {
    pub(super) fn find(table: &Table, taken: &[usize]) -> Self {
        let id = table.column(&ID);
        let is_free = |column: &usize| {
            !taken.contains(column) && Some(*column) != id && !is_anothers(heading(table, *column))
        };
        let filled = |column: &usize| fitting(table, *column, |cell| !cell.is_empty());
        let (emails, free): (Vec<_>, Vec<_>) = (0..width(table))
            .filter(|column| is_free(column) && filled(column) > 0)
            .partition(|&column| is_mostly(table, column, is_email));
        let email = emails.first().copied();

        let mut names = headed(table, &free);
        let guessed =
            if names.is_empty() && id.is_none() { by_cells(table, &free, taken[0]) } else { Vec::new() };
        let is_guess = !guessed.is_empty() && (email.is_none() || table.header().is_none());
        if is_guess {
            names = guessed;
        } else if names.is_empty() {
            names.extend(email);
        }
        let is_cut = |id: &str| id.len() > 17 && id.bytes().skip(15).all(|digit| digit == b'0');
        let has_cut_ids = id.is_some_and(|id| filled(&id) > 0 && fitting(table, id, is_cut) == filled(&id));
        Self { id, has_cut_ids, names, is_guess, email }
    }

    pub(super) fn are_unknown(&self) -> bool {
        self.id.is_none() && self.names.is_empty()
    }
}

pub(super) fn is_email(cell: &str) -> bool {
    cell.split_once('@')
        .is_some_and(|(user, host)| !user.is_empty() && host.contains('.') && !cell.contains(' '))
}

/// "Team name" is, while "Your name and team" isn't.
fn is_anothers(heading: &str) -> bool {
    let subject = heading.split(['(', ',', '&', '/', '?']).next().unwrap_or(heading);
    let subject = [" and ", " y "].iter().fold(subject, |text, word| text.split(word).next().unwrap_or(text));
    OTHERS.has_heading(subject) || OTHERS.has_hint(subject)
}

/// A first and a last name, or else the fullest of the columns that are headed as names.
fn headed(table: &Table, free: &[usize]) -> Vec<usize> {
    let letters =
        |column: usize| lower_case(heading(table, column)).replace(|c: char| !c.is_alphabetic(), "");
    let is_one_of = |column: usize, words: &[&str]| words.iter().any(|word| letters(column).contains(word));
    let is_last = |&column: &usize| is_one_of(column, &LAST_NAMES) || letters(column) == "nom";
    let last = free.iter().copied().find(is_last);
    let first = free.iter().copied().find(|&column| is_one_of(column, &FIRST_NAMES) && Some(column) != last);

    let mut passed = Vec::from_iter((0..width(table)).filter(|column| !free.contains(column)).map(Some));
    passed.extend([first, last]);
    let mut whole = Vec::new();
    while let Some(column) = table.column_besides(&NAME, &passed) {
        passed.push(Some(column));
        whole.push(column);
    }
    let filled = |column: &usize| fitting(table, *column, |cell| !cell.is_empty());
    let whole = whole.into_iter().rev().max_by_key(filled);
    match (first, last) {
        (Some(first), Some(last)) => vec![first, last],
        (None, Some(last)) => whole.into_iter().chain([last]).collect(),
        (first, None) => Vec::from_iter(first.into_iter().chain(whole).max_by_key(filled)),
    }
}

/// The columns of short words before the `results`, or else after them. Under headings, only one will do.
fn by_cells(table: &Table, free: &[usize], results: usize) -> Vec<usize> {
    let is_name = |cell: &str| {
        cell.starts_with(char::is_alphabetic)
            && cell.split(' ').count() <= 4
            && !cell.contains(['!', '?', ':', '/'])
    };
    let is_class = |cell: &str| cell.contains(char::is_numeric);
    let named = free.iter().copied().filter(|&column| is_mostly(table, column, is_name));
    let (mut named, numbered): (Vec<_>, Vec<_>) =
        named.partition(|&column| !is_mostly(table, column, is_class));
    if named.is_empty() && table.header().is_none() {
        named = numbered;
    }
    let (before, after): (Vec<_>, Vec<_>) = named.into_iter().partition(|&column| column < results);
    match table.header() {
        Some(_) if before.len() == 1 => before,
        Some(_) => Vec::new(),
        None if before.is_empty() => after.into_iter().take(1).collect(),
        None => before,
    }
}
