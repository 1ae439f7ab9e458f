//! What a new edition changes, for people and for scripts.

use std::collections::BTreeSet;
use std::io::{self, Write};

use chrono::NaiveDate;
use serde::Serialize;

use super::schedule::DAY_OFF;
use crate::rules::{EditionId, Tries, Word};
use crate::site::update::{Change, DAYS_COMPARED, MovedDay, Play, Update, answer_on};
use crate::words::{Edition, Lexicon};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    tries: Option<ChangedTries>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<Difference>,
    /// Its days are shown with those of the other lengths.
    #[serde(skip)]
    is_one_a_day: bool,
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
    /// None on what was a day off.
    #[serde(skip_serializing_if = "Option::is_none")]
    was: Option<String>,
    now: String,
}

#[derive(Serialize)]
struct ChangedTries {
    was: Tries,
    now: Tries,
}

impl Summary {
    pub(super) fn new(Change { previous, edition, from }: &Change, update: &Update) -> Self {
        let previous = previous.as_ref();
        let answers = Difference::new(previous, edition, Lexicon::answers);
        let changed = |date| {
            let (was, now) = (answer_on(previous?, date), answer_on(edition, date));
            (was != now).then_some(ChangedDay { date, was: Some(was), now })
        };
        let moved = |MovedDay { date, was, now }: &MovedDay| {
            let now = now.clone().filter(|play| play.length == edition.key().length)?.word;
            Some(ChangedDay { date: *date, was: was.clone().map(|play| play.word), now })
        };
        let is_one_a_day = update.days.has_one_word(*from);
        let letters = |edition: &Edition| edition.lexicon().alphabet().tiles().iter().cloned().collect();
        let letters = Difference::between(&letters(previous.unwrap_or(edition)), &letters(edition));
        let tries = previous.map(|previous| ChangedTries { was: previous.tries(), now: edition.tries() });
        let is_new = |&day: &NaiveDate| answers.added.binary_search(&answer_on(edition, day)).is_ok();
        Self {
            length: edition.key().length,
            id: edition.key().id,
            previous: previous.map(|previous| previous.key().id),
            from: *from,
            guesses: Difference::new(previous, edition, Lexicon::guesses),
            changed_days: match is_one_a_day {
                true => update.moved_days.iter().filter_map(moved).collect(),
                false => from.iter_days().take(DAYS_COMPARED).filter_map(changed).collect(),
            },
            tries: tries.filter(|tries| tries.was != tries.now),
            letters: Some(letters).filter(|letters| letters.added.len() + letters.removed.len() > 0),
            is_one_a_day,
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
        if previous == *id {
            return writeln!(out, "{length} letters: edition {id} goes on with the new keys from {from}");
        }
        writeln!(out, "{length} letters: edition {id} follows {previous} from {from}")?;
        if let Some(ChangedTries { was, now }) = &self.tries {
            writeln!(out, "  tries: {was} -> {now}")?;
        }
        self.letters.iter().try_for_each(|letters| letters.write(out, "letters", usize::MAX))?;
        if self.is_one_a_day {
            return Ok(());
        }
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
            writeln!(out, "    {date}  {} -> {now}", was.as_deref().unwrap_or_default())?;
        }
        match self.first_new_answer {
            Some(day) => writeln!(out, "    the first added answer comes up on {day}"),
            None => Ok(()),
        }
    }
}

/// What concerns all the lengths: the days that have one word, or else the lengths on offer.
pub(super) fn write_offer(out: &mut impl Write, update: &Update, all_days: bool) -> io::Result<()> {
    let days = &update.moved_days;
    if let Some(first) = days.first() {
        writeln!(out, "The days are unchanged before {}:", first.date)?;
        let word = |play: &Option<Play>| play.clone().map_or(DAY_OFF.to_owned(), |play| play.word);
        let shown = if all_days { days.len() } else { days.len().min(DAYS_SHOWN) };
        for MovedDay { date, was, now } in &days[..shown] {
            writeln!(out, "  {}  {} -> {}", date.format("%Y-%m-%d %a"), word(was), word(now))?;
        }
        if shown < days.len() {
            writeln!(
                out,
                "  and {} more within {DAYS_COMPARED} days (--all lists them)",
                days.len() - shown
            )?;
        }
    }
    for pair in update.days.periods.windows(2).filter(|pair| pair[0].lengths != pair[1].lengths) {
        if let Some(from) = pair[1].from.filter(|&from| update.new_offer.is_some_and(|first| from >= first))
            && pair[1].one.is_none()
        {
            let lengths = Vec::from_iter(pair[1].lengths.iter().map(usize::to_string)).join(", ");
            writeln!(out, "The lengths on offer from {from}: {lengths}")?;
        }
    }
    Ok(())
}

impl Difference {
    /// A first edition has nothing to differ from, so it lists no words.
    fn new(previous: Option<&Edition>, edition: &Edition, list: fn(&Lexicon) -> &[Word]) -> Self {
        let texts = |edition: &Edition| -> BTreeSet<_> {
            list(edition.lexicon()).iter().map(|&word| edition.lexicon().spell(word)).collect()
        };
        Self::between(&texts(previous.unwrap_or(edition)), &texts(edition))
    }

    fn between(old: &BTreeSet<String>, new: &BTreeSet<String>) -> Self {
        Self { total: new.len(), added: Vec::from_iter(new - old), removed: Vec::from_iter(old - new) }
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
