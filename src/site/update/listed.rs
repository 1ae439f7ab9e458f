//! Days that follow the list entry by entry: `keep_order`, `one_a_day`, and dates in the list.

use std::collections::{BTreeMap, HashMap};

use chrono::{Days, NaiveDate};

use super::rounds::Rounds;
use super::shuffled::lot;
use super::timetable::{Timetable, freeze, pinned_lengths, spell};
use super::{Goal, Play, Timing, days_in, next_day};
use crate::lists::Pin;
use crate::text::first_few;
use crate::words::{Edition, Lexicon, Period};
use crate::{Error, Result};

/// The fewest coming days that must be as the list has them.
const YEAR: usize = 366;
/// An edition's days loop, and a holiday must not loop with them. So days that don't repeat exactly are written
/// for this long past the list's end, and go out of date well before they loop.
const SPARE_DAYS: usize = 2 * YEAR;

/// The days of one series, from the first that the list decides.
struct Layout {
    /// They loop.
    days: Vec<Option<Play>>,
    /// How many days a stored series must agree on to be kept.
    decided: usize,
    /// Nothing follows them.
    ends: bool,
}

impl Timetable<'_> {
    pub(super) fn follow_list(&mut self, goal: &Goal<'_>, timing: Timing) -> Result<()> {
        let Goal { config, wanted } = goal;
        let (first, keys) = (timing.first_day(), config.keys());
        let from = self.make_room(goal, first);
        self.amend(goal, first..from, &|_| true)?;

        let series: Vec<_> = match config.schedule.one_a_day {
            true => vec![None],
            false => wanted.lexicons.iter().map(|lexicon| Some(lexicon.length())).collect(),
        };
        let mut only_words = None;
        for series in series {
            let layout = self.lay_out(goal, series, from)?;
            let is_kept = self.agrees_with(&layout, series, from)?;
            let is_played =
                |own: &&Lexicon| layout.days.iter().flatten().any(|play| play.length == own.length());
            for listed in wanted.lexicons.iter().filter(is_played) {
                let edition = self.edition_for(goal, listed, (!is_kept).then_some(&layout), from)?;
                let Some(edition) = edition else { continue };
                if self.edition(listed.length(), from)? != Some(&edition)
                    || !self.has_keys(listed.length(), from, &keys)
                {
                    self.put_in_force(edition, from)?;
                }
            }
            only_words = series.is_none().then_some((layout, is_kept));
        }

        let lengths = wanted.lexicons.iter().map(Lexicon::length);
        let period = Period {
            from: Some(from),
            lengths: lengths.filter(|&length| self.index.latest(length).is_some()).collect(),
            pins: pinned_lengths(&wanted.pins, from..NaiveDate::MAX),
            one: None,
        };
        match only_words {
            Some((layout, is_kept)) => self.offer_one(period, &layout, is_kept, from),
            None => self.offer_from(Period { from: self.days.is_recorded().then_some(from), ..period }, from),
        }
        self.use_keys(&keys, from);
        Ok(())
    }

    /// The day from which the list decides. A new `start` that is still to come takes a waiting update's place.
    fn make_room(&mut self, goal: &Goal<'_>, first: NaiveDate) -> NaiveDate {
        let start = goal.config.schedule.start;
        let is_new = std::mem::replace(&mut self.days.start, start) != start;
        let Some(start) = start.filter(|&start| is_new && start >= first && self.days.is_recorded()) else {
            return self.waits_until(
                start.filter(|_| self.days.is_recorded()).map_or(first, |start| start.max(first)),
            );
        };
        let waiting = self.waits_until(first);
        if waiting > first {
            self.withdraw(waiting.min(next_day(start)));
        }
        if self.days.first_word().is_some_and(|day| (first..start).contains(&day)) {
            let lengths = self.days.period(first).map(|period| period.lengths.clone()).unwrap_or_default();
            self.withdraw(first);
            self.days.insert(Period::without_words(Some(first), lengths));
        }
        self.waits_until(start)
    }

    fn lay_out(&mut self, goal: &Goal<'_>, series: Option<usize>, from: NaiveDate) -> Result<Layout> {
        let (schedule, wanted) = (&goal.config.schedule, goal.wanted);
        let (list, pins) = (entries(goal, series), self.coming_pins(goal, series, from)?);
        let mut rounds = Rounds::new(&list);
        let mut last_new = None;
        let launch = self.launch(series)?.unwrap_or(from);
        for (day, play) in
            self.plays(series, schedule.start.map_or(launch, |start| start.max(launch))..from)?
        {
            let is_pinned = self.days.offer(day).is_some_and(|offer| offer.pinned.contains(&play.length));
            last_new = if rounds.record(&play, is_pinned) { Some(day) } else { last_new };
        }
        pins.values().for_each(|play| rounds.reserve(play));
        let passed_over = Vec::from_iter(rounds.passed_over().map(|play| &play.word));

        let ends = series.is_none() && wanted.listing.is_all_dated;
        let offset = |day: NaiveDate| (day - from).num_days().max(-1).wrapping_add(1) as usize;
        let fixed = schedule.holidays.iter().map(|days| days.end()).filter(|_| !ends).chain(pins.keys());
        let fixed = fixed.map(|&day| offset(day)).max().unwrap_or(0);
        let per_week = schedule.weekdays.as_ref().map_or(7, Vec::len);
        let (round, cycle) = ((7 * list.len()).div_ceil(per_week) + 7, cycle(list.len(), per_week));
        let total = if ends { fixed } else { (fixed + round + SPARE_DAYS).next_multiple_of(7) };
        let play = |day: NaiveDate| {
            let is_open = !ends && schedule.has_word_on(day);
            let play = pins.get(&day).or_else(|| rounds.next().filter(|_| is_open))?.clone();
            last_new = if rounds.record(&play, pins.contains_key(&day)) { Some(day) } else { last_new };
            Some(play)
        };
        let mut days = Vec::from_iter(from.iter_days().take(total + cycle.min(total)).map(play));
        let repeats =
            !ends && cycle <= total && days.iter().zip(&days[cycle..]).all(|(day, later)| day == later);
        days.truncate(if repeats { cycle } else { total });
        let layout = Layout { days, decided: (fixed + round).max(YEAR), ends };

        self.last_new_word = self.last_new_word.into_iter().chain(last_new).min();
        if !passed_over.is_empty() && schedule.keep_order && !self.agrees_with(&layout, series, from)? {
            self.warnings.push(Error::new(format!(
                "these have been played, so they wait for the next round: {}\n  \
                 To play the whole list from its top, set `start` in guesswork.toml to a day that is still to come",
                first_few(passed_over.iter(), 8)
            )));
        }
        Ok(layout)
    }

    fn coming_pins(
        &mut self,
        goal: &Goal<'_>,
        series: Option<usize>,
        from: NaiveDate,
    ) -> Result<BTreeMap<NaiveDate, Play>> {
        let is_own = |pin: &&Pin| pin.date >= from && series.is_none_or(|length| length == pin.length());
        let mut pins = BTreeMap::new();
        for pin in goal.wanted.pins.iter().filter(is_own) {
            if let Some(other) = pins.insert(pin.date, Play { length: pin.length(), word: pin.word.clone() })
            {
                return Err(pin.error(&format!("but so is {}, and this site has one word a day", other.word)));
            }
            if goal.config.schedule.is_holiday(pin.date) {
                self.warnings
                    .push(pin.error("so that holiday has a word; change the word's date to free the day"));
            }
        }
        Ok(pins)
    }

    /// The series' first day. An edition also has answers for the days before, but nobody was offered them.
    fn launch(&self, series: Option<usize>) -> Result<Option<NaiveDate>> {
        let Some(length) = series else { return Ok(self.days.periods.iter().find_map(|period| period.from)) };
        let later =
            self.index.entries().iter().filter(|entry| entry.length == length).filter_map(|entry| entry.from);
        Ok(later.chain(self.edition(length, NaiveDate::MIN)?.map(Edition::start)).min())
    }

    fn agrees_with(&self, layout: &Layout, series: Option<usize>, from: NaiveDate) -> Result<bool> {
        let days = from..from + Days::new(layout.decided as u64);
        let stored = self.plays(series, days.clone())?;
        let planned =
            |at: usize| layout.days.get(if layout.ends { at } else { at % layout.days.len() })?.as_ref();
        let is_same_kind = self.days.is_recorded() && self.days.has_one_word(from) == series.is_none();
        Ok(is_same_kind && days_in(days).enumerate().all(|(at, day)| stored.get(&day) == planned(at)))
    }

    /// One length's edition with the days of `layout`, or else with those that it has.
    fn edition_for(
        &self,
        goal: &Goal<'_>,
        listed: &Lexicon,
        layout: Option<&Layout>,
        from: NaiveDate,
    ) -> Result<Option<Edition>> {
        let (alphabet, tries, length) = (&goal.config.spelling.alphabet, goal.config.tries, listed.length());
        // Past pins stay accepted, so that the passing of their days calls for no update.
        let mut words = spell(listed, listed.guesses());
        words
            .extend(goal.wanted.pins.iter().filter(|pin| pin.length() == length).map(|pin| pin.word.clone()));
        let accepted = Lexicon::in_alphabet(alphabet, &words[..1], &words)?;
        if let Some(layout) = layout {
            return freeze(&layout.days, from, &accepted, alphabet, tries);
        }
        let Some(stored) = self.edition(length, from)? else { return Ok(None) };
        let days = spell(stored.lexicon(), stored.daily());
        // A word that has left the list, and that the letters no longer spell, is only ever a filler.
        let is_spelt = |word: &String| alphabet.word(word).is_ok_and(|word| word.length() == length);
        let days =
            Vec::from_iter(days.into_iter().map(|word| is_spelt(&word).then_some(Play { length, word })));
        freeze(&days, stored.start(), &accepted, alphabet, tries)
    }

    fn offer_one(&mut self, mut period: Period, layout: &Layout, is_kept: bool, from: NaiveDate) {
        if let Some(own) = self.days.period(from).filter(|_| is_kept) {
            if own.lengths != period.lengths || own.pins.range(from..).ne(&period.pins) {
                let moved = starting(own, from);
                self.days.insert(Period { one: moved.one, ..period });
            }
            return;
        }
        if !self.days.is_recorded() {
            self.days.insert(Period::without_words(None, period.lengths.clone()));
        }
        self.days.periods.retain(|own| own.from < Some(from));
        let end = from + Days::new(layout.days.len() as u64);
        let after = Period::without_words(Some(end), period.lengths.clone());
        period.one = Some(Period::digits(layout.days.iter().map(|day| Some(day.as_ref()?.length))));
        self.days.insert(period);
        if layout.ends {
            self.days.insert(after);
        }
    }
}

/// The same days as a period that starts on `from`.
pub(super) fn starting(period: &Period, from: NaiveDate) -> Period {
    let length = |day| period.only_length(day);
    let one = period.one.as_ref().map(|one| Period::digits(from.iter_days().take(one.len()).map(length)));
    let pins = period.pins.range(from..).map(|(&day, lengths)| (day, lengths.clone())).collect();
    Period { from: Some(from), lengths: period.lengths.clone(), pins, one }
}

/// The series' entries in their order of play. A shuffle keeps a word's second entry for after all first ones.
fn entries(goal: &Goal<'_>, series: Option<usize>) -> Vec<Play> {
    let is_own = |play: &&Play| series.is_none_or(|length| length == play.length);
    let mut list = Vec::from_iter(goal.wanted.listing.entries.iter().filter(is_own).cloned());
    if list.is_empty() {
        let pins = goal.wanted.pins.iter().map(|pin| Play { length: pin.length(), word: pin.word.clone() });
        list.extend(pins.filter(|play| is_own(&play)));
    }
    if !goal.config.schedule.keep_order {
        let (salt, mut seen) = (goal.config.schedule.start.unwrap_or_default(), HashMap::<_, usize>::new());
        let place = |play: Play| {
            let turn = *seen.entry(play.clone()).and_modify(|turn| *turn += 1).or_default();
            ((turn, lot(salt, &play.word)), play)
        };
        list = BTreeMap::from_iter(list.into_iter().map(place)).into_values().collect();
    }
    list
}

/// The days after which `words` come back on the same weekdays, at `per_week` a week.
fn cycle(words: usize, per_week: usize) -> usize {
    let weeks = (1..=per_week).find(|rounds| (rounds * words).is_multiple_of(per_week)).unwrap_or(1) * words
        / per_week;
    if per_week == 7 { words } else { 7 * weeks }
}
