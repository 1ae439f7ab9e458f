//! Pins and holidays for the days before a waiting update. The lists now hold that update's words, so these
//! days are changed from what the editions say: their words move along, and the update keeps its day.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use chrono::{Days, NaiveDate};

use super::listed::starting;
use super::timetable::{Timetable, freeze, pinned_lengths};
use super::{Goal, Play, answer_on, days_in};
use crate::Result;
use crate::lists::Pin;
use crate::words::{Edition, IndexEntry, Period};

impl Timetable<'_> {
    /// `is_settled` says whether the lists no longer decide a length on a day.
    pub(super) fn amend(
        &mut self,
        goal: &Goal<'_>,
        days: Range<NaiveDate>,
        is_settled: &dyn Fn((usize, NaiveDate)) -> bool,
    ) -> Result<()> {
        let editions = self.index.entries().iter().filter_map(|entry| entry.from);
        let starts = editions.chain(self.days.periods.iter().filter_map(|period| period.from));
        let mut starts = BTreeSet::from_iter(starts.filter(|day| days.contains(day)));
        starts.extend([days.start, days.end]);
        for (&first, &end) in starts.iter().zip(starts.iter().skip(1)) {
            let Some(period) = self.days.period(first).cloned() else { continue };
            if period.one.is_some() {
                self.amend_series(goal, &period, None, first..end)?;
            } else {
                for &length in period.lengths.iter().filter(|&&length| is_settled((length, first))) {
                    self.amend_series(goal, &period, Some(length), first..end)?;
                }
            }
        }
        starts.extend(
            self.days.periods.iter().filter_map(|period| period.from).filter(|day| days.contains(day)),
        );
        for (&first, &end) in starts.iter().zip(starts.iter().skip(1)) {
            self.mark_pins(goal, first..end);
        }
        Ok(())
    }

    /// `days` lie within one period, and within one edition of each length.
    fn amend_series(
        &mut self,
        goal: &Goal<'_>,
        period: &Period,
        series: Option<usize>,
        days: Range<NaiveDate>,
    ) -> Result<()> {
        let pins = goal.wanted.pins.iter().filter(|pin| days.contains(&pin.date));
        let pins = pins.filter(|pin| series.is_none_or(|length| length == pin.length()));
        let pins = BTreeMap::from_iter(
            pins.map(|pin| (pin.date, Play { length: pin.length(), word: pin.word.clone() })),
        );
        let is_off = |day| series.is_none() && goal.config.schedule.is_holiday(day);
        let stored = self.plays(series, days.clone())?;
        let differs = |day: &NaiveDate| match pins.get(day) {
            Some(pin) => stored.get(day) != Some(pin),
            None => is_off(*day) && stored.contains_key(day),
        };
        let Some(from) = days_in(days.clone()).find(differs) else { return Ok(()) };
        self.check_spelling(goal, from..days.end, series)?;

        // A length's own edition must go on past these days, and hold all its answers.
        let edition = series.map(|length| self.edition(length, from)).transpose()?.flatten();
        let beyond = edition.map_or(0, |edition| edition.daily().len());
        let word_on = |day: NaiveDate| match edition {
            Some(edition) => Some(Play { length: edition.key().length, word: answer_on(edition, day) }),
            None => stored.get(&day).cloned(),
        };
        let span = from..days.end + Days::new(beyond as u64);
        let is_kept = |day: &NaiveDate| pins.get(day).is_some_and(|pin| stored.get(day) == Some(pin));
        let mut queue =
            VecDeque::from_iter(days_in(span.clone()).filter(|day| !is_kept(day)).filter_map(word_on));
        for (_, pin) in pins.range(from..).filter(|(day, _)| !is_kept(day)) {
            if let Some(turn) = queue.iter().position(|play| play == pin).filter(|_| queue.len() > 1) {
                queue.remove(turn);
            }
        }
        let mut next = |day: NaiveDate| {
            let own = word_on(day).filter(|_| !is_off(day));
            pins.get(&day).cloned().or_else(|| own.map(|own| queue.pop_front().unwrap_or(own)))
        };
        let mut plays = Vec::from_iter(days_in(span).map(&mut next));
        if series.is_some() {
            plays.extend(queue.into_iter().map(Some));
        } else {
            self.end_at(period, days.end)?;
            let lengths = plays.iter().map(|play| Some(play.as_ref()?.length));
            self.days.insert(Period { one: Some(Period::digits(lengths)), ..starting(period, from) });
        }
        self.freeze_all(goal, &plays, from)
    }

    /// Pins are read in the site's present letters, and these days may still have the earlier ones.
    fn check_spelling(&self, goal: &Goal<'_>, days: Range<NaiveDate>, series: Option<usize>) -> Result<()> {
        let Some(keys) = self.days.keys_on(days.start) else { return Ok(()) };
        let alphabet = keys.alphabet()?;
        let is_own =
            |pin: &&Pin| days.contains(&pin.date) && series.is_none_or(|length| length == pin.length());
        let is_spelt = |pin: &Pin| alphabet.word(&pin.word).is_ok_and(|word| word.length() == pin.length());
        match goal.wanted.pins.iter().filter(is_own).find(|pin| !is_spelt(pin)) {
            Some(pin) => {
                Err(pin.error("but that day still has the earlier `alphabet`, which can't spell it"))
            }
            None => Ok(()),
        }
    }

    /// Makes sure that the days from `end` on keep their words, whatever is put in force before it.
    fn end_at(&mut self, period: &Period, end: NaiveDate) -> Result<()> {
        if self.days.period(end).is_some_and(|own| own.from != Some(end)) {
            self.days.insert(starting(period, end));
        }
        for length in self.index.lengths() {
            if let Some(&entry) = self.index.in_force(length, end).filter(|entry| entry.from != Some(end)) {
                self.index.insert(IndexEntry { from: Some(end), ..entry });
            }
        }
        Ok(())
    }

    /// Gives each length among `plays` an edition of them, with the guesses, tries and keys of that day.
    fn freeze_all(&mut self, goal: &Goal<'_>, plays: &[Option<Play>], from: NaiveDate) -> Result<()> {
        let Some(alphabet) = self.days.keys_on(from).map(|keys| keys.alphabet()).transpose()? else {
            return Ok(());
        };
        for length in BTreeSet::from_iter(plays.iter().flatten().map(|play| play.length)) {
            let edition = self.edition(length, from)?;
            let listed = goal.wanted.lexicons.iter().find(|lexicon| lexicon.length() == length);
            let Some(accepted) = edition.map(Edition::lexicon).or(listed) else { continue };
            let tries = edition.map_or(goal.config.tries, Edition::tries);
            if let Some(edition) = freeze(plays, from, accepted, &alphabet, tries)? {
                self.put_in_force(edition, from)?;
            }
        }
        Ok(())
    }

    /// Records the pins of days that lie within one period.
    fn mark_pins(&mut self, goal: &Goal<'_>, days: Range<NaiveDate>) {
        let Some(period) = self.days.period(days.start) else { return };
        let pins = pinned_lengths(&goal.wanted.pins, days.clone());
        let differs = |day: &NaiveDate| pins.get(day) != period.pins.get(day);
        if let Some(from) = days_in(days.clone()).find(differs) {
            let mut period = starting(period, from);
            period.pins.retain(|day, _| !days.contains(day));
            period.pins.extend(pins.into_iter().filter(|(day, _)| *day >= from));
            self.days.insert(period);
        }
    }
}
