//! Deciding which editions a site needs next, and from which day. Only `store` writes.

mod order;
mod store;

use std::collections::{BTreeMap, HashMap};

use chrono::{Days, NaiveDate};
use sha2::{Digest, Sha256};

use self::order::{Waiting, arrange};
use crate::error::Remedy;
use crate::lists::{Pin, Pins};
use crate::rules::{Tries, Word};
use crate::words::{Catalog, Edition, Index, IndexEntry, Lexicon};
use crate::{Error, Result};

/// How far ahead an edition may start or a word be pinned. Further is a slip in the year.
const HORIZON_YEARS: i64 = 10;

/// When an update may take effect.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Timing {
    pub(crate) today: NaiveDate,
    /// The first day, if the publisher chose one.
    pub(crate) from: Option<NaiveDate>,
    /// Nobody has played, so any day may change.
    pub(crate) unpublished: bool,
}

impl Timing {
    /// As soon as a published site can change.
    pub(crate) fn soonest(today: NaiveDate) -> Self {
        Self { today, from: None, unpublished: false }
    }

    fn first_day(self) -> NaiveDate {
        self.from.unwrap_or(if self.unpublished { self.today } else { self.today + Days::new(1) })
    }

    fn is_beyond_horizon(self, day: NaiveDate) -> bool {
        (day - self.today).num_days() > HORIZON_YEARS * 366
    }

    fn check(self, index: &Index) -> Result<()> {
        let (from, today) = (self.first_day(), self.today);
        if self.is_beyond_horizon(from) {
            return Err(Error::new(format!("{from} is over {HORIZON_YEARS} years away")));
        }
        if from <= today && !self.unpublished && !index.entries().is_empty() {
            return Err(Error::new(format!(
                "{from} is not after today ({today}), so its puzzle may have been played; pick a later day"
            ))
            .with_remedy(Remedy::AllowUnpublished));
        }
        Ok(())
    }
}

/// One length's new entry.
#[derive(Debug)]
pub(crate) struct Change {
    /// The edition that it follows, unless it is the length's first.
    pub(crate) previous: Option<Edition>,
    pub(crate) edition: Edition,
    pub(crate) from: NaiveDate,
}

/// New editions, and the index that puts them in force.
#[derive(Debug)]
pub(crate) struct Update {
    pub(crate) changes: Vec<Change>,
    /// Entries that nobody has seen, and that the changes replace.
    pub(crate) withdrawn: Vec<IndexEntry>,
    /// Pins for days that can no longer change.
    pub(crate) missed_pins: Vec<Error>,
    old_index: Index,
    index: Index,
}

impl Update {
    /// Brings each length's editions in line with its lexicon, the tries and the pins.
    pub(crate) fn plan(
        catalog: &Catalog,
        lexicons: &[Lexicon],
        tries: Tries,
        pins: &Pins,
        timing: Timing,
    ) -> Result<Self> {
        let is_replaced = |entry: &IndexEntry| {
            timing.unpublished
                && entry.from > Some(timing.first_day())
                && lexicons.iter().any(|lexicon| lexicon.length() == entry.length)
        };
        let games = Vec::from_iter(lexicons.iter().map(|lexicon| (lexicon, tries)));
        Self::replacing(is_replaced, catalog, &games, pins, timing)
    }

    /// Gives a later first day to the entries that start on or after `since`, by default the newest.
    ///
    /// Their words stay, but the daily order is made afresh, since more days will have been played.
    pub(crate) fn postpone(
        catalog: &Catalog,
        since: Option<NaiveDate>,
        pins: &Pins,
        timing: Timing,
    ) -> Result<Self> {
        let entries = catalog.index().entries();
        let newest = entries.iter().filter_map(|entry| entry.from).max();
        let newest = newest.ok_or_else(|| Error::new("there is no update to postpone"))?;
        let (since, to) = (since.unwrap_or(newest), timing.first_day());
        if since > newest {
            return Err(Error::new(format!(
                "no update starts on or after {since}; the newest is from {newest}"
            )));
        }
        if to <= newest {
            return Err(Error::new(format!("the update starts on {newest}, and {to} is no later")));
        }
        let is_late = |entry: &IndexEntry| entry.from >= Some(since);
        let late = catalog.lengths().into_iter().filter_map(|length| catalog.index().latest(length));
        let games = late
            .filter(|entry| is_late(entry))
            .map(|entry| catalog.get(entry.key()).map(|late| (late.lexicon(), late.tries())));
        let timing = Timing { from: Some(to), ..timing };
        Self::replacing(is_late, catalog, &games.collect::<Result<Vec<_>>>()?, pins, timing)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.withdrawn.is_empty()
    }

    fn replacing(
        is_withdrawn: impl Fn(&IndexEntry) -> bool,
        catalog: &Catalog,
        games: &[(&Lexicon, Tries)],
        pins: &Pins,
        timing: Timing,
    ) -> Result<Self> {
        let old_index = catalog.index().clone();
        timing.check(&old_index)?;
        if let Some(pin) = pins.iter().find(|pin| timing.is_beyond_horizon(pin.date)) {
            return Err(pin.error(&format!("which is over {HORIZON_YEARS} years away")));
        }
        let (withdrawn, kept): (Vec<_>, Vec<_>) =
            old_index.entries().iter().partition(|entry| is_withdrawn(entry));
        let kept = Index::new(kept)?;
        let mut update =
            Self { changes: vec![], withdrawn, missed_pins: vec![], old_index, index: kept.clone() };
        for &(lexicon, tries) in games {
            update.add(
                &Calendar { catalog, index: &kept, length: lexicon.length() },
                lexicon,
                tries,
                pins,
                timing,
            )?;
        }
        Ok(update)
    }

    fn add(
        &mut self,
        calendar: &Calendar<'_>,
        lexicon: &Lexicon,
        tries: Tries,
        pins: &Pins,
        timing: Timing,
    ) -> Result<()> {
        let previous = calendar.edition(NaiveDate::MAX)?;
        let pending = calendar.index.latest(calendar.length).and_then(|entry| entry.from);
        let from = match previous {
            Some(_) => timing.first_day().max(pending.unwrap_or(NaiveDate::MIN)),
            None => timing.from.unwrap_or(timing.today),
        };
        let pins = pins.iter().filter(|pin| pin.length() == calendar.length);
        let (coming, past): (Vec<_>, Vec<_>) = pins.partition(|pin| pin.date >= from);
        for pin in past {
            if calendar.answer(pin.date)?.as_ref() != Some(&pin.word) {
                self.missed_pins.push(pin.error(&format!("but no day before {from} can change")));
            }
        }
        let edition = match previous.filter(|previous| has_order_for(previous, lexicon, &coming)) {
            Some(previous) if previous.lexicon() == lexicon && previous.tries() == tries => return Ok(()),
            Some(previous) => with_same_order(previous, lexicon, tries)?,
            None => with_new_order(calendar, lexicon, tries, &coming, from, timing.today)?,
        };
        if timing.from.is_some_and(|chosen| chosen < from) {
            return Err(Error::new(format!(
                "an update of {} letters already starts on {from}; pick that day or a later one",
                calendar.length
            ))
            .with_remedy(Remedy::ReplaceWaitingUpdate));
        }
        self.index.push(IndexEntry {
            length: calendar.length,
            id: edition.key().id,
            from: previous.and(Some(from)),
        })?;
        self.changes.push(Change { previous: previous.cloned(), edition, from });
        Ok(())
    }
}

/// One length's daily answers under an index.
struct Calendar<'a> {
    catalog: &'a Catalog,
    index: &'a Index,
    length: usize,
}

impl Calendar<'_> {
    fn edition(&self, day: NaiveDate) -> Result<Option<&Edition>> {
        self.index.in_force(self.length, day).map(|entry| self.catalog.get(entry.key())).transpose()
    }

    fn answer(&self, day: NaiveDate) -> Result<Option<String>> {
        Ok(self.edition(day)?.map(|edition| answer_on(edition, day)))
    }

    /// The last day before `from` on which each word was the answer.
    fn last_played(&self, from: NaiveDate, today: NaiveDate) -> Result<HashMap<String, NaiveDate>> {
        let launch = self.edition(NaiveDate::MIN)?.map_or(from, |first| first.start().min(today));
        let mut played = HashMap::new();
        let days = Vec::from_iter(launch.iter_days().take_while(|&day| day < from));
        let in_force = |day: NaiveDate| self.index.in_force(self.length, day).map(IndexEntry::key);
        for days in days.chunk_by(|&a, &b| in_force(a) == in_force(b)) {
            if let Some(edition) = in_force(days[0]).map(|key| self.catalog.load(key)).transpose()? {
                played.extend(days.iter().map(|&day| (answer_on(&edition, day), day)));
            }
        }
        Ok(played)
    }

    /// The first day from `from` on which each word would be the answer if nothing changed.
    fn next_due(&self, from: NaiveDate) -> Result<HashMap<String, NaiveDate>> {
        let mut due = HashMap::new();
        if let Some(edition) = self.edition(from)? {
            for day in from.iter_days().take(edition.daily().len()) {
                due.entry(answer_on(edition, day)).or_insert(day);
            }
        }
        Ok(due)
    }
}

/// The answer as text, which is how words of different editions compare.
pub(crate) fn answer_on(edition: &Edition, day: NaiveDate) -> String {
    edition.lexicon().spell(edition.answer_on(day))
}

/// Whether the edition's daily order already suits these answers and pins.
fn has_order_for(edition: &Edition, lexicon: &Lexicon, pins: &[&Pin]) -> bool {
    let answers =
        |lexicon: &Lexicon| lexicon.answers().iter().map(|&word| lexicon.spell(word)).collect::<Vec<_>>();
    answers(edition.lexicon()) == answers(lexicon)
        && pins.iter().all(|pin| answer_on(edition, pin.date) == pin.word)
}

fn with_same_order(previous: &Edition, lexicon: &Lexicon, tries: Tries) -> Result<Edition> {
    let daily = previous.daily().iter().filter_map(|&word| lexicon.word(&previous.lexicon().spell(word)));
    Edition::new(lexicon.clone(), previous.start(), daily.collect(), tries)
}

fn with_new_order(
    calendar: &Calendar<'_>,
    lexicon: &Lexicon,
    tries: Tries,
    pins: &[&Pin],
    from: NaiveDate,
    today: NaiveDate,
) -> Result<Edition> {
    let (played, due) = (calendar.last_played(from, today)?, calendar.next_due(from)?);
    let offset = |day: NaiveDate| (day - from).num_days();
    let mut answers: Vec<_> = lexicon.answers().iter().map(|&word| lexicon.spell(word)).zip(0..).collect();
    // Among words never played, the old ones keep their turns and the new ones follow, shuffled.
    // A hash shuffles alike in every release, which a library's generator doesn't promise.
    answers.sort_by_cached_key(|(text, _)| {
        let lot: [u8; 32] = Sha256::digest(format!("{from}\n{text}")).into();
        (due.get(text).copied().unwrap_or(NaiveDate::MAX), lot)
    });
    let waiting = answers
        .iter()
        .map(|(text, word)| Waiting { word: *word, last_played: played.get(text).copied().map(offset) });
    let place = |pin: &&Pin| {
        let word = lexicon.word(&pin.word).and_then(|word| lexicon.answer_index(word));
        let word =
            word.ok_or_else(|| pin.error("but it is not an answer yet").with_remedy(Remedy::UpdateWords))?;
        Ok((offset(pin.date), word))
    };
    let pins: BTreeMap<_, _> = pins.iter().map(place).collect::<Result<_>>()?;
    let daily: Vec<Word> =
        arrange(waiting.collect(), &pins).into_iter().map(|word| lexicon.answers()[word]).collect();
    Edition::new(lexicon.clone(), from, daily, tries)
}
