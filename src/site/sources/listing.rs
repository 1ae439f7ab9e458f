//! The answers entry by entry, for a site whose days follow its list.

use std::cell::OnceCell;

use chrono::NaiveDate;

use super::{Reader, Wanted};
use crate::dates::{DateOrder, Stamp};
use crate::lists::{Entry, Reason};
use crate::site::update::Play;
use crate::text::{count, printable};
use crate::{Error, Result};

/// A word a day for longer than this is a slip, such as a dictionary given as the answers.
const MOST_ENTRIES: usize = 200_000;

#[derive(Debug, Default)]
pub(crate) struct Listing {
    /// In the list's order, with its repeats. Those with a date are also pins.
    pub(crate) entries: Vec<Play>,
    pub(crate) is_all_dated: bool,
}

impl Reader<'_> {
    /// The entry's date. One like 04/01/2027 is read the way that another in the lists proves, which `order` keeps.
    pub(crate) fn day_of(
        &self,
        entry: &Entry<'_>,
        order: &OnceCell<Option<DateOrder>>,
    ) -> Result<Option<NaiveDate>> {
        entry.day().or_else(|fault| {
            let order = || *order.get_or_init(|| self.date_order());
            let posted = entry.date.and_then(stamp).and_then(|stamp| stamp.posted(order()));
            posted.map(|posted| Some(posted.nominal().date())).ok_or(fault)
        })
    }

    fn date_order(&self) -> Option<DateOrder> {
        let mut proven = Vec::new();
        let mut note = |entry: &Entry<'_>| {
            let order = entry.date.and_then(stamp).and_then(|stamp| stamp.order());
            proven.extend(order.filter(|order| !proven.contains(order)));
            Ok(())
        };
        self.each_answer(&mut note).ok()?;
        proven.pop().filter(|_| proven.is_empty())
    }

    pub(super) fn read_listing(&self, wanted: &mut Wanted) -> Result<()> {
        let mut entries = Vec::new();
        // The first dropped entry, how many there are, and how many of them an undated word follows.
        let (mut first_dropped, mut dropped, mut shifting) = (None, 0, 0);
        let (mut undated, order) = (0, OnceCell::new());
        self.each_answer(&mut |entry| {
            match (entry.word, entry.date) {
                (Ok(_), _) if entries.len() == MOST_ENTRIES => {
                    return Err(
                        entry.error(format!("days can follow a list of {MOST_ENTRIES} entries at most"))
                    );
                }
                (Ok(word), _) => {
                    entries.push(Play {
                        length: self.spelling.alphabet.count_tiles(word),
                        word: word.to_owned(),
                    });
                    match self.day_of(entry, &order)? {
                        Some(day) => wanted.pins.add_entry(day, word, entry, self.spelling)?,
                        None => (undated, shifting) = (undated + 1, dropped),
                    }
                }
                (Err(Reason::NoWord), Some(_)) => {}
                (Err(_), Some(date)) => wanted.warnings.push(entry.error(format!(
                    "\"{}\" is dropped, so it is not the word of {date}",
                    printable(entry.written)
                ))),
                (Err(_), None) => {
                    dropped += 1;
                    first_dropped
                        .get_or_insert_with(|| (entry.error(""), printable(entry.written).into_owned()));
                }
            }
            Ok(())
        })?;
        if let Some((place, written)) = first_dropped.filter(|_| shifting > 0 && self.schedule.keep_order) {
            let cause = match shifting - 1 {
                0 => format!(
                    "\"{written}\" is dropped, which shifts the days: the words after it come a day sooner"
                ),
                more => format!(
                    "\"{written}\" and {} are dropped, which shifts the days: the words after them come up to {shifting} days sooner",
                    count(more, "later entry")
                ),
            };
            let warning = Error::new(cause).at_line(place.line().unwrap_or(1));
            wanted.warnings.push(warning.in_file(place.file().unwrap_or("".as_ref())));
        }
        wanted.listing = Listing { is_all_dated: undated == 0, entries };
        Ok(())
    }
}

/// A date in figures with its whole year. In 27-01-04, any field could be the year.
fn stamp(text: &str) -> Option<Stamp> {
    let has_year = text.split(|c: char| !c.is_ascii_digit()).any(|field| field.len() >= 4);
    Stamp::from_cell(text).filter(|_| has_year && !text.contains(char::is_alphabetic))
}
