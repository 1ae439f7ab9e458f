//! Lists that are one column of a table.

use rustc_hash::FxHashSet;

use super::{List, Reason, clean, is_word, plain, without_trailing_comment};
use crate::table::{Column, Row, TITLE_ROWS, Table};
use crate::{Error, ErrorKind, Result};

pub(super) const WORD: Column = Column {
    headings: "word words wordlist headword answer answers guess guesses solution solutions term terms \
        vocabulary vocab spelling spellings lemma palabra palabras palavra palavras paraula parola parole mot mots \
        wort wörter woord woorden ord sana szó słowo slovo cuvânt kelime слово слова дума λέξη λεξη",
    hints: "",
    fits: |cell| is_word(&clean(cell)),
};
/// Other columns, whose headings show that their row is a header.
const OTHER: Column = Column::headed(
    "definition meaning translation example hint clue notes category frequency count rank length level week date \
     id english spanish french german",
);
/// The labels of a last row that sums up the others.
const TOTAL: Column = Column::headed("total totals sum summe gesamt totale totaal итого");

/// The table in `text`, if a header names its words or a separator divides at least half of its lines.
pub(super) fn find(text: &str) -> Option<Table> {
    let named = Table::with_header(text, |table| table.column(&WORD).filter(|_| is_header(table)));
    named.map(|(table, _)| table).or_else(|| Table::by_shape(text, is_divided))
}

/// A header is no lower than the first row that is as wide as the table: "word" further down is a word.
fn is_header(table: &Table) -> bool {
    let Some(header) = table.header().filter(|header| header.width() > 1) else { return false };
    let filled = |row: &Row| row.filled().count();
    let below = || table.sample().iter().take(TITLE_ROWS - 1 - table.titles().len());
    let width = below().chain([header]).map(filled).max().unwrap_or(0);
    let is_under_titles = table.titles().iter().all(|title| filled(title) < width);
    // "Spelling" alone above "Week,Word" is a title.
    let mut up_to_full =
        below().take(below().position(|row| filled(row) == width).map_or(0, |full| full + 1));
    let is_title = filled(header) < width && up_to_full.any(|row| has_heading(row, &WORD));
    (is_under_titles || has_heading(header, &OTHER)) && !is_title
}

/// Whether the separators in a row make columns, unlike those in a comment or a definition.
fn is_divided(row: &Row) -> bool {
    let first = row.cell(0);
    without_trailing_comment(first) == first && !plain::is_definition(first)
}

pub(super) fn read(mut table: Table, text: &str, list: &mut List) -> Result<()> {
    if is_run_of_words(&table, text) {
        for row in table.rows(text.as_bytes()) {
            let row = row?;
            row.filled().for_each(|cell| list.push(row.line, cell));
        }
        return Ok(());
    }
    let column = match table.column(&WORD) {
        Some(column) => column,
        None => only_word_column(&table, text)?,
    };
    if let Some(place) = unnamed_header(&table, text) {
        table.set_header(place);
    }
    let (mut rows, mut above) = (table.rows(text.as_bytes()).peekable(), Above::default());
    while let Some(row) = rows.next().transpose()? {
        let text = || row.filled().collect::<Vec<_>>().join(", ");
        if table.is_heading(&row) || (rows.peek().is_none() && above.has_total(&row)) {
            list.dropped.add(Reason::Heading, row.line, &text());
        } else if clean(row.cell(column)).is_empty() {
            list.dropped.add(Reason::NoWord, row.line, &text());
        } else {
            list.push(row.line, row.cell(column));
        }
        above.add(&row);
    }
    Ok(())
}

/// What the rows so far come to.
#[derive(Default)]
struct Above {
    /// How many figures each column has, and their sum.
    figures: Vec<(usize, f64)>,
    /// How many cells are filled in each of the last two rows.
    filled: [Option<usize>; 2],
}

impl Above {
    fn add(&mut self, row: &Row) {
        self.figures.resize(self.figures.len().max(row.width()), (0, 0.0));
        for ((count, sum), cell) in self.figures.iter_mut().zip(row.cells()) {
            if let Ok(figure) = cell.parse::<f64>() {
                (*count, *sum) = (*count + 1, *sum + figure);
            }
        }
        self.filled = [self.filled[1], Some(row.filled().count())];
    }

    /// Whether the `last` row sums up the others. In a list of frequencies, TOTAL may be just a word.
    fn has_total(&self, last: &Row) -> bool {
        let outweighs = |(&(count, sum), cell): (&(usize, f64), &str)| {
            count > 1 && cell.parse::<f64>().is_ok_and(|figure| figure >= 0.999 * sum)
        };
        let is_sparse =
            self.filled.iter().flatten().min().is_some_and(|&filled| filled > last.filled().count());
        last.filled().next().is_some_and(|label| TOTAL.has_heading(label))
            && (is_sparse || self.figures.iter().zip(last.cells()).any(outweighs))
    }
}

/// Words written one after another, on one line or on lines of unequal length.
fn is_run_of_words(table: &Table, text: &str) -> bool {
    let rows = || table.rows(text.as_bytes()).flatten();
    let Some(first) = rows().next() else { return true };
    let has_header = has_heading(&first, &WORD);
    if rows().nth(1).is_none() {
        return !(has_header && (first.filled().count() <= 2 || has_heading(&first, &OTHER)));
    }
    let is_all_words = |row: Row| row.filled().map(clean).all(|cell| cell.is_empty() || is_word(&cell));
    !has_header && rows().all(is_all_words) && rows().any(|row| row.width() != first.width())
}

fn has_heading(row: &Row, column: &Column) -> bool {
    row.filled().any(|cell| column.has_heading(cell))
}

/// The first row, if it labels the columns: it has a usual label, or text above a column of figures.
fn unnamed_header(table: &Table, text: &str) -> Option<usize> {
    let top = table.sample().iter().take(TITLE_ROWS).filter(|_| table.header().is_none());
    let (place, row) = top.enumerate().find(|(_, row)| row.filled().count() > 1)?;
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
    let labels_figures = |column| {
        let body = table.rows(text.as_bytes()).flatten().skip(place + 1);
        let mut below = body.filter(|row| !row.cell(column).is_empty()).peekable();
        has_letters(row.cell(column))
            && below.peek().is_some()
            && !below.any(|row| has_letters(row.cell(column)))
    };
    let all_labels = row.filled().all(has_letters) && has_heading(row, &OTHER);
    (all_labels || (0..row.width()).any(labels_figures)).then_some(place)
}

/// The one column that is mostly different single words. A category such as "noun" repeats too much.
fn only_word_column(table: &Table, text: &str) -> Result<usize> {
    let sample = table.sample();
    let width = sample.iter().map(Row::width).max().unwrap_or(0);
    let words = |column| sample.iter().map(move |row| clean(row.cell(column))).filter(|cell| is_word(cell));
    let counts: Vec<_> = (0..width).map(|column| words(column).collect::<FxHashSet<_>>().len()).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    let columns: Vec<_> = (0..width).filter(|&column| 2 * counts[column] > most).collect();
    let (kind, cause) = match columns[..] {
        [only] => return Ok(only),
        [] => (ErrorKind::Invalid, "no column holds single words".to_owned()),
        [first, second, ..] => {
            let name =
                |column: usize| format!("{} ({:?})", column + 1, words(column).next().unwrap_or_default());
            (ErrorKind::Ambiguous, format!("columns {} and {} both hold words", name(first), name(second)))
        }
    };
    // An unclosed quote may be the real cause.
    table.rows(text.as_bytes()).try_for_each(|row| row.map(drop))?;
    let fix = "put the header \"word\" above the right column, or write one word a line";
    Err(Error::new(format!("{cause}; {fix}")).of_kind(kind).at_line(sample.first().map_or(1, |row| row.line)))
}
