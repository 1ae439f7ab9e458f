//! What a new edition changes, for people and for scripts.

use std::collections::BTreeSet;
use std::io::{self, Write};

use chrono::NaiveDate;
use serde::Serialize;

use crate::rules::{EditionId, Word};
use crate::site::update::{Change, answer_on};
use crate::words::{Edition, Lexicon};

const DAYS_COMPARED: usize = 30;
const DAYS_SHOWN: usize = 5;
const WORDS_SHOWN: usize = 12;

#[derive(Serialize)]
pub(super) struct Summary {
    length: usize,
    id: EditionId,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<EditionId>,
    from: NaiveDate,
    answers: Difference,
    guesses: Difference,
    /// Those of the first [`DAYS_COMPARED`] days whose answer changes.
    changed_days: Vec<ChangedDay>,
    #[serde(skip)]
    keeps_order: bool,
    #[serde(skip)]
    first_new_answer: Option<NaiveDate>,
}

#[derive(Serialize)]
struct Difference {
    total: usize,
    added: Vec<String>,
    removed: Vec<String>,
}

#[derive(Serialize)]
struct ChangedDay {
    date: NaiveDate,
    was: String,
    now: String,
}

impl Summary {
    pub(super) fn new(Change { previous, edition, from }: &Change) -> Self {
        let previous = previous.as_ref();
        let answers = Difference::new(previous, edition, Lexicon::answers);
        let changed = |date| {
            let day = ChangedDay { date, was: answer_on(previous?, date), now: answer_on(edition, date) };
            (day.was != day.now).then_some(day)
        };
        let is_new = |&day: &NaiveDate| answers.added.binary_search(&answer_on(edition, day)).is_ok();
        Self {
            length: edition.key().length,
            id: edition.key().id,
            previous: previous.map(|previous| previous.key().id),
            from: *from,
            guesses: Difference::new(previous, edition, Lexicon::guesses),
            changed_days: from.iter_days().take(DAYS_COMPARED).filter_map(changed).collect(),
            keeps_order: previous.is_some_and(|previous| previous.files().daily == edition.files().daily),
            first_new_answer: from.iter_days().take(edition.daily().len()).find(is_new),
            answers,
        }
    }

    pub(super) fn write(&self, out: &mut impl Write, all_words: bool) -> io::Result<()> {
        let Self { length, id, from, answers, guesses, .. } = self;
        let Some(previous) = self.previous else {
            writeln!(out, "{length} letters: first edition {id}, from {from}")?;
            return writeln!(out, "  answers: {}\n  guesses: {}", answers.total, guesses.total);
        };
        writeln!(out, "{length} letters: edition {id} follows {previous} from {from}")?;
        let shown = if all_words { usize::MAX } else { WORDS_SHOWN };
        answers.write(out, "answers", shown)?;
        guesses.write(out, "guesses", shown)?;
        self.write_days(out)
    }

    fn write_days(&self, out: &mut impl Write) -> io::Result<()> {
        if self.keeps_order {
            return writeln!(out, "  daily puzzle: unchanged");
        }
        let (from, changed) = (self.from, self.changed_days.len());
        writeln!(
            out,
            "  daily puzzle: unchanged before {from}; a new answer on {changed} of the {DAYS_COMPARED} days from then"
        )?;
        for ChangedDay { date, was, now } in self.changed_days.iter().take(DAYS_SHOWN) {
            writeln!(out, "    {date}  {was} -> {now}")?;
        }
        match self.first_new_answer {
            Some(day) => writeln!(out, "    the first added answer comes up on {day}"),
            None => Ok(()),
        }
    }
}

impl Difference {
    /// A first edition has nothing to differ from, so it lists no words.
    fn new(previous: Option<&Edition>, edition: &Edition, list: fn(&Lexicon) -> &[Word]) -> Self {
        let texts = |edition: &Edition| -> BTreeSet<_> {
            list(edition.lexicon()).iter().map(|&word| edition.lexicon().spell(word)).collect()
        };
        let (old, new) = (texts(previous.unwrap_or(edition)), texts(edition));
        Self { total: new.len(), added: Vec::from_iter(&new - &old), removed: Vec::from_iter(&old - &new) }
    }

    fn write(&self, out: &mut impl Write, name: &str, shown: usize) -> io::Result<()> {
        writeln!(
            out,
            "  {name}: {} ({} added, {} removed)",
            self.total,
            self.added.len(),
            self.removed.len()
        )?;
        for (sign, words) in [('+', &self.added), ('-', &self.removed)] {
            let (first, rest) = words.split_at(words.len().min(shown));
            match (first.join(" "), rest.len()) {
                (first, _) if first.is_empty() => {}
                (first, 0) => writeln!(out, "    {sign} {first}")?,
                (first, more) => writeln!(out, "    {sign} {first} and {more} more (--all lists them)")?,
            }
        }
        Ok(())
    }
}
