//! Deciding what the coming days play, and which editions that needs. Only `store` writes.
//!
//! The sources take effect on one day. `shuffled` or `listed` lays out the days from then on, and `amend` brings
//! pins and holidays to any days before it that have not begun.

mod amend;
mod listed;
mod order;
mod postpone;
mod rounds;
mod shuffled;
mod store;
mod timetable;

use chrono::NaiveDate;

pub(crate) use self::postpone::Late;
use self::timetable::Timetable;
use super::Config;
use super::sources::Wanted;
use crate::error::Remedy;
use crate::lists::Pin;
use crate::words::{Catalog, Days, Edition, Index, IndexEntry, KeySet};
use crate::{Error, Result};

/// How far ahead an edition may start or a word be pinned. Further is a slip in the year.
const HORIZON_YEARS: i64 = 10;
/// The coming days that an update reports on.
pub(crate) const DAYS_COMPARED: usize = 30;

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

    /// The first day that may change.
    fn first_open_day(self) -> NaiveDate {
        let open = if self.unpublished { self.today } else { next_day(self.today) };
        self.from.map_or(open, |from| from.min(open))
    }

    pub(crate) fn first_day(self) -> NaiveDate {
        self.from.unwrap_or(self.first_open_day())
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

/// A day's word. Words of different editions compare as text.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Play {
    pub(crate) length: usize,
    pub(crate) word: String,
}

/// One length's new entry.
#[derive(Debug)]
pub(crate) struct Change {
    /// The edition that it follows, unless it is the length's first.
    pub(crate) previous: Option<Edition>,
    pub(crate) edition: Edition,
    pub(crate) from: NaiveDate,
}

/// A day that has one word at most, and whose word an update changes.
#[derive(Debug)]
pub(crate) struct MovedDay {
    pub(crate) date: NaiveDate,
    pub(crate) was: Option<Play>,
    pub(crate) now: Option<Play>,
}

/// New editions, and the index and record of days that put them in force.
#[derive(Debug)]
pub(crate) struct Update {
    pub(crate) changes: Vec<Change>,
    /// Entries that nobody has seen, and that the changes replace.
    pub(crate) withdrawn: Vec<IndexEntry>,
    /// Pins for days that can no longer change, and the like.
    pub(crate) warnings: Vec<Error>,
    /// The first day whose lengths, pins or keys change.
    pub(crate) new_offer: Option<NaiveDate>,
    /// Of the [`DAYS_COMPARED`] days from the first change.
    pub(crate) moved_days: Vec<MovedDay>,
    /// The last day on which an entry of the list has its first turn, where days follow the list.
    pub(crate) last_new_word: Option<NaiveDate>,
    pub(crate) days: Days,
    index: Index,
    /// What the site held when this was planned.
    stored: (Index, Days),
}

/// What a site's settings and lists ask for.
pub(crate) struct Goal<'a> {
    pub(crate) config: &'a Config,
    pub(crate) wanted: &'a Wanted,
}

impl Update {
    /// Brings the coming days in line with the goal. `days` is the site's record, or what stands in for one.
    pub(crate) fn plan(catalog: &Catalog, days: &Days, goal: &Goal<'_>, timing: Timing) -> Result<Self> {
        timing.check(catalog.index())?;
        let schedule = &goal.config.schedule;
        let starts_over =
            timing.unpublished && timing.from.is_none() && (schedule.is_listed() || schedule.start.is_some());
        let mut table = if starts_over {
            Timetable::new(catalog, Index::default(), Days::default())
        } else {
            Timetable::new(catalog, catalog.index().clone(), days.clone())
        };
        table.follow(goal, timing)?;
        table.into_update(days)
    }

    /// The first day that plays differently than it would have.
    pub(crate) fn first_change(&self) -> Option<NaiveDate> {
        let updates = self.changes.iter().filter(|change| change.previous.is_some());
        updates.map(|change| change.from).chain(self.new_offer).min()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.stored.0 == self.index && self.stored.1 == self.days
    }
}

impl Timetable<'_> {
    fn follow(&mut self, goal: &Goal<'_>, mut timing: Timing) -> Result<()> {
        let Goal { config, wanted } = goal;
        // A dated list may be long enough to reach that far.
        let is_far = |pin: &&Pin| {
            timing.is_beyond_horizon(pin.date - chrono::Days::new(wanted.pins.iter().len() as u64))
        };
        if let Some(pin) = wanted.pins.iter().find(is_far) {
            return Err(pin.error(&format!("which is over {HORIZON_YEARS} years away")));
        }
        let mut settings =
            config.schedule.holidays.iter().map(|days| *days.end()).chain(config.schedule.start);
        if let Some(day) = settings.find(|&day| timing.is_beyond_horizon(day)) {
            return Err(Error::new(format!("{day}, in guesswork.toml, is over {HORIZON_YEARS} years away")));
        }
        if self.index.entries().is_empty() {
            let dated = wanted.pins.iter().map(|pin| pin.date).min();
            let dated = dated.filter(|_| timing.unpublished || config.schedule.is_listed());
            let start = config.schedule.start.unwrap_or(timing.today);
            let from = timing.from.unwrap_or(dated.map_or(start, |dated| dated.min(start)));
            timing = Timing { from: Some(from), unpublished: true, ..timing };
        } else if timing.unpublished && timing.from.is_none() {
            timing.from = self.missed(&wanted.pins, timing.today)?.iter().map(|pin| pin.date).min();
        }
        let (open, first) = (timing.first_open_day(), timing.first_day());
        self.amend(goal, open..first, &|_| true)?;
        if self.waits_until(first) > first && (timing.unpublished || timing.from.is_some()) {
            // A day is chosen either to pin a word before the waiting update, or to take that update's place.
            if timing.unpublished
                || self.missed(&wanted.pins, self.waits_until(first))?.iter().all(|pin| pin.date < first)
            {
                self.withdraw(next_day(first));
            }
        }
        if config.schedule.is_listed() {
            self.follow_list(goal, timing)?;
        } else {
            self.follow_sets(goal, timing)?;
        }
        self.check_holidays(goal, open);
        self.check_pins(&wanted.pins, open)
    }

    /// Warns of a holiday of the last week that came too late.
    fn check_holidays(&mut self, goal: &Goal<'_>, open: NaiveDate) {
        let has_word =
            |day| self.days.only_length(day).is_some() && goal.wanted.pins.iter().all(|pin| pin.date != day);
        let week = days_in(open - chrono::Days::new(7)..open);
        let late = week.filter(|&day| goal.config.schedule.is_holiday(day) && has_word(day));
        self.warnings.extend(late.map(|day| {
            Error::new(format!(
                "the holiday {day} has begun, so it keeps its word; list that word again to give it another day"
            ))
        }));
    }

    /// Makes these the keys from `from` on.
    fn use_keys(&mut self, keys: &KeySet, from: NaiveDate) {
        if !self.days.keys_on(from).is_some_and(|own| own.types_like(keys)) {
            self.days.keys.retain(|own| own.from < Some(from));
            let from = (!self.days.keys.is_empty()).then_some(from);
            self.days.keys.push(KeySet { from, ..keys.clone() });
        }
    }
}

fn next_day(day: NaiveDate) -> NaiveDate {
    day.succ_opt().unwrap_or(day)
}

fn days_in(days: std::ops::Range<NaiveDate>) -> impl Iterator<Item = NaiveDate> {
    days.start.iter_days().take_while(move |&day| day < days.end)
}

/// The answer as text, which is how words of different editions compare.
pub(crate) fn answer_on(edition: &Edition, day: NaiveDate) -> String {
    edition.lexicon().spell(edition.answer_on(day))
}
