//! The one reader of tables: lists, pins, calendars and results.
//!
//! It finds the separator, the header and the cells. Each user says which [`Column`]s it wants.

mod rows;

use std::io::BufRead;

pub(crate) use rows::{Row, Rows};

use crate::text::lower_case;

/// In order of preference: commas and semicolons are common inside a table of tabs, but not the reverse.
pub(crate) const DELIMITERS: [u8; 4] = *b"\t|;,";
/// How many rows from the top a header may be, below a title or a line such as `sep=;`.
pub(crate) const TITLE_ROWS: usize = 10;
/// How much of a text shows its layout.
const SAMPLE_BYTES: usize = 64 * 1024;
const SAMPLE_ROWS: usize = 500;

/// A column that a reader wants. Its lists are of lower-case words, the surest first, with spaces between.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    /// Whole headings, with only their letters and digits.
    pub(crate) headings: &'static str,
    /// Words that give a longer heading away, such as a form's "Paste your result".
    pub(crate) hints: &'static str,
    /// Whether a cell looks as this column's should.
    pub(crate) fits: fn(&str) -> bool,
}

impl Column {
    /// A column that is known by its whole heading, and may hold anything.
    pub(crate) const fn headed(headings: &'static str) -> Self {
        Self { headings, hints: "", fits: |cell| !cell.is_empty() }
    }

    pub(crate) fn has_heading(&self, heading: &str) -> bool {
        self.rank(heading).is_some()
    }

    pub(crate) fn has_hint(&self, heading: &str) -> bool {
        self.hint_rank(heading).is_some()
    }

    pub(crate) fn rank(&self, heading: &str) -> Option<usize> {
        let heading = lower_case(heading).replace(|c: char| !c.is_alphanumeric(), "");
        self.headings.split_whitespace().position(|known| known == heading)
    }

    pub(crate) fn hint_rank(&self, heading: &str) -> Option<usize> {
        let heading = lower_case(heading);
        let words = || heading.split(|c: char| !c.is_alphabetic());
        self.hints
            .split_whitespace()
            .position(|hint| words().any(|word| word == hint || word.strip_suffix('s') == Some(hint)))
    }
}

/// The top of a text, as one separator divides it.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    delimiter: u8,
    top: Vec<Row>,
    /// The header's place in `top`.
    header: Option<usize>,
}

impl Table {
    /// The table under the first header that `accept` takes, with what that made of it. Of two separators
    /// that give such a header, the one that divides more rows wins.
    pub(crate) fn with_header<T>(text: &str, accept: impl Fn(&Self) -> Option<T>) -> Option<(Self, T)> {
        let first_header = |delimiter| {
            let mut table = Self::divide(text, delimiter);
            let accepted = (0..table.top.len().min(TITLE_ROWS)).find_map(|place| {
                table.header = Some(place);
                accept(&table)
            })?;
            Some((table, accepted))
        };
        let found = DELIMITERS.into_iter().rev().filter_map(first_header);
        found.max_by_key(|(table, _)| table.count_rows(|row| row.width() > 1))
    }

    /// The table without a header, if a separator divides at least half of its rows in a way that `counts`.
    pub(crate) fn by_shape(text: &str, counts: impl Fn(&Row) -> bool) -> Option<Self> {
        let divided = |table: &Self| table.count_rows(|row| row.width() > 1 && counts(row));
        let tables = DELIMITERS.into_iter().rev().map(|delimiter| Self::divide(text, delimiter));
        tables.filter(|table| 2 * divided(table) >= table.top.len().max(1)).max_by_key(divided)
    }

    fn divide(text: &str, delimiter: u8) -> Self {
        let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
        // Faults are reported when the rows are read for good.
        let top = Rows::new(sample, delimiter).filter_map(Result::ok).take(SAMPLE_ROWS).collect();
        Self { delimiter, top, header: None }
    }

    fn count_rows(&self, counts: impl Fn(&Row) -> bool) -> usize {
        self.top.iter().filter(|row| counts(row)).count()
    }

    /// The rows above the header.
    pub(crate) fn titles(&self) -> &[Row] {
        &self.top[..self.header.unwrap_or(0)]
    }

    pub(crate) fn header(&self) -> Option<&Row> {
        self.top.get(self.header?)
    }

    /// The first rows below the header.
    pub(crate) fn sample(&self) -> &[Row] {
        &self.top[self.header.map_or(0, |header| header + 1)..]
    }

    /// Where the `wanted` column is. A column with fitting cells beats one with a better heading, and a
    /// heading that only hints at it needs such cells.
    pub(crate) fn column(&self, wanted: &Column) -> Option<usize> {
        self.column_besides(wanted, &[])
    }

    /// The same among the columns that aren't `taken`.
    pub(crate) fn column_besides(&self, wanted: &Column, taken: &[Option<usize>]) -> Option<usize> {
        // Undivided, any line may have such a word.
        let takes_hints = self.header()?.width() > 1;
        let grade = |(column, heading): (usize, &str)| {
            let fits = || self.sample().iter().any(|row| (wanted.fits)(row.cell(column)));
            let named = wanted.rank(heading).map(|rank| (!fits(), false, rank, column));
            named.or_else(|| {
                wanted
                    .hint_rank(heading)
                    .filter(|_| takes_hints && fits())
                    .map(|rank| (false, true, rank, column))
            })
        };
        let free = self.header()?.cells().enumerate().filter(|&(column, _)| !taken.contains(&Some(column)));
        free.filter_map(grade).min().map(|(.., column)| column)
    }

    /// Every row of `input`, which is the text from its start.
    pub(crate) fn rows<R: BufRead>(&self, input: R) -> Rows<R> {
        Rows::new(input, self.delimiter)
    }

    /// Whether the row is a title or the header, which a long sheet may repeat.
    pub(crate) fn is_heading(&self, row: &Row) -> bool {
        self.header().is_some_and(|header| row.line <= header.line || row.has_same_cells(header))
    }

    /// Takes the row at `place` in the sample for the header.
    pub(crate) fn set_header(&mut self, place: usize) {
        self.header = Some(self.header.map_or(0, |header| header + 1) + place);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAME: Column = Column { hints: "name", ..Column::headed("player name") };

    fn names(text: &str) -> Option<Vec<String>> {
        let (table, column) = Table::with_header(text, |table| table.column(&NAME))?;
        let rows = table.rows(text.as_bytes()).map(Result::unwrap).filter(|row| !table.is_heading(row));
        Some(rows.map(|row| row.cell(column).to_owned()).collect())
    }

    #[test]
    fn the_separator_and_the_header_are_found() {
        for text in [
            "name,score\nAmy,3\nJo,4",
            "sep=;\nScore;NAME:\n3,5;Amy\n\nScore;NAME:\n4,5;Jo",
            "Class 3, spring\t\n\t\nscore\tYour name\n3\t Amy \n4\t\"Jo\"",
            "name\nAmy\nJo",
        ] {
            assert_eq!(names(text).unwrap(), ["Amy", "Jo"], "{text}");
        }
        assert_eq!(names("who,score\nAmy,3"), None);
    }

    #[test]
    fn a_column_is_judged_by_its_cells_as_well_as_its_heading() {
        assert_eq!(names("Name,Player\nAmy,Jo").unwrap(), ["Jo"]);
        assert_eq!(names("Name,Player\nAmy,").unwrap(), ["Amy"]);
        assert_eq!(names("Name,Your name\n,Amy").unwrap(), ["Amy"]);
        assert_eq!(names("Score,Your name\n3,"), None);
    }

    #[test]
    fn a_table_without_a_header_shows_in_its_shape() {
        let delimiter = |text| Table::by_shape(text, |_| true).map(|table| char::from(table.delimiter));
        assert_eq!(delimiter("a\tb, c\nd\te, f"), Some('\t'));
        assert_eq!(delimiter("a,b; c\nd,e\nf,g"), Some(','));
        assert_eq!(delimiter("a,b\nc\nd"), None);
    }
}
