//! The columns that say who played.

use std::cmp::Reverse;

use super::columns::{fitting, heading, is_mostly, width};
use crate::table::{Column, Table};
use crate::text::lower_case;

const ID: Column = Column::headed("authorid playerid userid senderid fromid");
const NAME: Column = Column {
    hints: "author player nickname username name user sender student pupil who nombre llama alumno alumna jugador \
        nome naam namn navn nimi imię имя 名前 氏名 姓名 이름",
    ..Column::headed("author player authorname yourname fullname name username user sender from")
};
const OWN: Column = Column { hints: "your you my tu votre ton dein", ..Column::headed("") };
/// The hints of these two may be anywhere in a heading's letters.
const FIRST_NAME: Column = Column {
    hints: "firstname givenname forename vorname prénom prenom voornaam",
    ..Column::headed("first namefirst")
};
const LAST_NAME: Column = Column {
    hints: "lastname surname familyname lastinitial apellido nachname achternaam cognome sobrenome",
    ..Column::headed("last namelast nom")
};
/// People type these, and so may mistype them.
const NUMBER: Column = Column::headed("studentid studentnumber pupilid pupilnumber");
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
    /// An email address or a pupil's number.
    pub(super) account: Option<usize>,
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
        let (email, number) = (emails.first().copied(), table.column(&NUMBER));
        let free = Vec::from_iter(free.into_iter().filter(|&column| Some(column) != number));

        let mut names = headed(table, &free);
        let guessed =
            if names.is_empty() && id.is_none() { by_cells(table, &free, taken[0]) } else { Vec::new() };
        let is_guess = !guessed.is_empty() && (email.is_none() || table.header().is_none());
        if is_guess {
            names = guessed;
        } else if names.is_empty() {
            names.extend(email.or(number));
        }
        let is_cut = |id: &str| id.len() > 17 && id.bytes().skip(15).all(|digit| digit == b'0');
        let has_cut_ids = id.is_some_and(|id| filled(&id) > 0 && fitting(table, id, is_cut) == filled(&id));
        Self { id, has_cut_ids, names, is_guess, account: number.or(email) }
    }

    pub(super) fn are_unknown(&self) -> bool {
        self.id.is_none() && self.names.is_empty()
    }
}

fn is_email(cell: &str) -> bool {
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
    let find = |part: &Column, besides: Option<usize>| {
        let is_part = |heading: &str| {
            let letters = lower_case(heading).replace(|c: char| !c.is_alphabetic(), "");
            part.has_heading(heading) || part.hints.split_whitespace().any(|hint| letters.contains(hint))
        };
        free.iter().copied().find(|&column| Some(column) != besides && is_part(heading(table, column)))
    };
    let last = find(&LAST_NAME, None);
    let first = find(&FIRST_NAME, last);
    let filled = |column: &usize| fitting(table, *column, |cell| !cell.is_empty());
    let grade = |column: usize| {
        let heading = heading(table, column);
        let by_hint = || Some((1 + usize::from(!OWN.has_hint(heading)), NAME.hint_rank(heading)?));
        let rank = NAME.rank(heading).map(|rank| (0, rank)).or_else(by_hint)?;
        Some((Reverse(filled(&column)), rank, column))
    };
    let others = free.iter().copied().filter(|&column| ![first, last].contains(&Some(column)));
    let whole = others.filter_map(grade).min().map(|(.., column)| column);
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
