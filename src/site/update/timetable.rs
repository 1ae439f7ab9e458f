//! A site's days as an update is leaving them: the index, the record, and editions that are not stored yet.

use std::collections::BTreeMap;
use std::ops::Range;

use chrono::NaiveDate;

use super::{Change, DAYS_COMPARED, MovedDay, Play, Update, answer_on, days_in};
use crate::lists::{Pin, Pins};
use crate::rules::{Alphabet, Tries};
use crate::words::{Catalog, Days, Edition, EditionKey, Index, IndexEntry, KeySet, Lexicon};
use crate::{Error, Result};

pub(super) struct Timetable<'a> {
    catalog: &'a Catalog,
    pub(super) index: Index,
    pub(super) days: Days,
    changes: Vec<Change>,
    pub(super) warnings: Vec<Error>,
    pub(super) last_new_word: Option<NaiveDate>,
}

impl<'a> Timetable<'a> {
    pub(super) fn new(catalog: &'a Catalog, index: Index, days: Days) -> Self {
        Self { catalog, index, days, changes: vec![], warnings: vec![], last_new_word: None }
    }

    pub(super) fn edition(&self, length: usize, day: NaiveDate) -> Result<Option<&Edition>> {
        let edition = |key| self.made(key).map_or_else(|| self.catalog.get(key), Ok);
        self.index.in_force(length, day).map(|entry| edition(entry.key())).transpose()
    }

    fn made(&self, key: EditionKey) -> Option<&Edition> {
        self.changes.iter().map(|change| &change.edition).find(|edition| edition.key() == key)
    }

    /// Each day's answer at one length, on offer or not. It holds one edition at a time, however old the site.
    pub(super) fn answers(&self, length: usize, days: &[NaiveDate]) -> Result<Vec<(NaiveDate, String)>> {
        let in_force = |day: NaiveDate| self.index.in_force(length, day).map(IndexEntry::key);
        let mut answers = Vec::new();
        for days in days.chunk_by(|&a, &b| in_force(a) == in_force(b)) {
            if let Some(key) = in_force(days[0]) {
                let edition = self.made(key).cloned().map_or_else(|| self.catalog.load(key), Ok)?;
                answers.extend(days.iter().map(|&day| (day, answer_on(&edition, day))));
            }
        }
        Ok(answers)
    }

    /// What these days play at one length or, without one, as their only word.
    pub(super) fn plays(
        &self,
        series: Option<usize>,
        days: Range<NaiveDate>,
    ) -> Result<BTreeMap<NaiveDate, Play>> {
        let mut by_length = BTreeMap::<_, Vec<_>>::new();
        for day in days_in(days).filter(|&day| self.days.has_one_word(day) == series.is_none()) {
            let lengths = self.days.offer(day).unwrap_or_default().lengths;
            for length in lengths.into_iter().filter(|&length| series.is_none_or(|own| own == length)) {
                by_length.entry(length).or_default().push(day);
            }
        }
        let mut plays = BTreeMap::new();
        for (length, days) in by_length {
            plays.extend(
                self.answers(length, &days)?.into_iter().map(|(day, word)| (day, Play { length, word })),
            );
        }
        Ok(plays)
    }

    pub(super) fn honours(&self, pin: &Pin) -> Result<bool> {
        let is_offered = self.days.offer(pin.date).is_some_and(|offer| offer.lengths.contains(&pin.length()));
        let edition = if is_offered { self.edition(pin.length(), pin.date)? } else { None };
        Ok(edition.is_some_and(|edition| answer_on(edition, pin.date) == pin.word))
    }

    /// The pins before `end` whose days play something else.
    pub(super) fn missed<'p>(&self, pins: &'p Pins, end: NaiveDate) -> Result<Vec<&'p Pin>> {
        let mut missed = Vec::new();
        for pin in pins.iter().filter(|pin| pin.date < end) {
            if !self.honours(pin)? {
                missed.push(pin);
            }
        }
        Ok(missed)
    }

    /// A pin that is not kept is a warning if its day has begun, and otherwise an error.
    pub(super) fn check_pins(&mut self, pins: &Pins, open: NaiveDate) -> Result<()> {
        for pin in self.missed(pins, NaiveDate::MAX)? {
            if pin.date >= open {
                return Err(pin.of_no_length());
            }
            self.warnings.push(pin.error(&format!("but no day before {open} can change")));
        }
        Ok(())
    }

    /// The first day of the last update that starts after `day`, or else that day. A pin alone is no such update.
    pub(super) fn waits_until(&self, day: NaiveDate) -> NaiveDate {
        let lengths = self.days.periods.windows(2).filter(|pair| pair[0].lengths != pair[1].lengths);
        let editions = self.index.entries().iter().filter_map(|entry| entry.from);
        editions.chain(lengths.filter_map(|pair| pair[1].from)).fold(day, NaiveDate::max)
    }

    /// Takes back all that starts on or after `day`.
    pub(super) fn withdraw(&mut self, day: NaiveDate) {
        self.index.cut(day);
        self.days.cut(day);
    }

    /// Whether the length's edition on `day` is played with these keys.
    pub(super) fn has_keys(&self, length: usize, day: NaiveDate, keys: &KeySet) -> bool {
        let own = self.index.in_force(length, day).and_then(|entry| self.days.keys_of(entry));
        own.is_some_and(|own| own.types_like(keys))
    }

    pub(super) fn put_in_force(&mut self, edition: Edition, from: NaiveDate) -> Result<()> {
        let EditionKey { length, id } = edition.key();
        let previous = self.edition(length, from)?.cloned();
        self.index.insert(IndexEntry { length, id, from: previous.is_some().then_some(from) });
        self.changes.push(Change { previous, edition, from });
        Ok(())
    }

    /// `before` is the site's record, or what stands in for one.
    pub(super) fn into_update(mut self, before: &Days) -> Result<Update> {
        let old = Self::new(self.catalog, self.catalog.index().clone(), before.clone());
        let new_offer = first_difference(before, &self.days);
        if new_offer.is_none() && old.index == self.index {
            // Nothing that is played has changed, so a site without a record doesn't get one.
            let stored = self.catalog.days().clone();
            self.days = if stored.is_recorded() {
                Days { unlisted: self.days.unlisted, start: self.days.start, ..stored }
            } else {
                stored
            };
            self.changes.clear();
        }
        let first = self.changes.iter().map(|change| change.from).chain(new_offer).min();
        let mut moved_days = Vec::new();
        if let Some(first) = first.filter(|_| before.is_recorded()) {
            let first = first.max(self.days.first_word().min(before.first_word()).unwrap_or(first));
            let days = first..first + chrono::Days::new(DAYS_COMPARED as u64);
            let (mut was, mut now) = (old.plays(None, days.clone())?, self.plays(None, days.clone())?);
            let moved = days_in(days).filter(|&date| self.days.has_one_word(date));
            let moved = moved.map(|date| MovedDay { date, was: was.remove(&date), now: now.remove(&date) });
            moved_days.extend(moved.filter(|day| day.was != day.now));
        }
        let is_gone = |entry: &&IndexEntry| !self.index.entries().contains(entry);
        Ok(Update {
            withdrawn: old.index.entries().iter().filter(is_gone).copied().collect(),
            changes: self.changes,
            warnings: self.warnings,
            new_offer,
            moved_days,
            last_new_word: self.last_new_word,
            days: self.days,
            index: self.index,
            stored: (old.index, self.catalog.days().clone()),
        })
    }
}

/// The first day on which two records give other lengths, pins or keys.
fn first_difference(old: &Days, new: &Days) -> Option<NaiveDate> {
    let has_other_offer = |&day: &NaiveDate| {
        let [was, now] = [old, new].map(|days| days.period(day).map(|own| (&own.lengths, own.one.is_some())));
        was != now || old.offer(day) != new.offer(day)
    };
    let has_other_keys = |&day: &NaiveDate| {
        old.keys_on(day).zip(new.keys_on(day)).is_some_and(|(old, new)| !old.types_like(new))
    };
    let dates = || old.dates().chain(new.dates());
    let cycles = old.periods.iter().chain(&new.periods).filter_map(|period| Some(period.one.as_ref()?.len()));
    let (first, last) = (dates().min().unwrap_or_default(), dates().max().unwrap_or_default());
    // The day before stands for all that the first periods cover.
    let first = first.pred_opt().unwrap_or(first);
    let days = days_in(first..last + chrono::Days::new(cycles.max().unwrap_or(0) as u64 + 1));
    let keys = old.keys.iter().chain(&new.keys).map(|keys| keys.from.unwrap_or(first));
    days.filter(has_other_offer).take(1).chain(keys.filter(has_other_keys)).min()
}

/// The lengths that each of these days has pinned, in the order written.
pub(super) fn pinned_lengths(pins: &Pins, days: Range<NaiveDate>) -> BTreeMap<NaiveDate, Vec<usize>> {
    let mut lengths = BTreeMap::<_, Vec<_>>::new();
    for pin in pins.iter().filter(|pin| days.contains(&pin.date)) {
        lengths.entry(pin.date).or_default().push(pin.length());
    }
    lengths
}

pub(super) fn spell(lexicon: &Lexicon, words: &[crate::rules::Word]) -> Vec<String> {
    words.iter().map(|&word| lexicon.spell(word)).collect()
}

/// The edition that gives the words of one length their days, if `days` has any. It accepts all of `accepted`.
///
/// A day that plays another length, or nothing, repeats the word before, which gives nothing away.
pub(super) fn freeze(
    days: &[Option<Play>],
    from: NaiveDate,
    accepted: &Lexicon,
    alphabet: &Alphabet,
    tries: Tries,
) -> Result<Option<Edition>> {
    let own = |day: &'_ Option<Play>| {
        Some(day.as_ref().filter(|play| play.length == accepted.length())?.word.clone())
    };
    let Some(mut last) = days.iter().find_map(own) else { return Ok(None) };
    let filled = |day| {
        last = own(day).unwrap_or_else(|| last.clone());
        last.clone()
    };
    let words = Vec::from_iter(days.iter().map(filled));
    let lexicon = Lexicon::in_alphabet(alphabet, &words, &spell(accepted, accepted.guesses()))?;
    let daily = words.iter().filter_map(|word| lexicon.word(word)).collect();
    Edition::new(lexicon, from, daily, tries).map(Some)
}
