//! Giving a later first day to what was not deployed in time.

use chrono::NaiveDate;

use super::listed::starting;
use super::shuffled::Game;
use super::timetable::Timetable;
use super::{Goal, Timing, Update};
use crate::lists::Pins;
use crate::words::{Catalog, Days, Index, IndexEntry};
use crate::{Error, Result};

/// The days that were really played, which the late updates must follow.
pub(crate) struct Late {
    pub(crate) index: Index,
    pub(crate) days: Days,
}

impl Late {
    /// All that starts on or after `since` is late: by default, the newest update.
    pub(crate) fn since(
        catalog: &Catalog,
        days: &Days,
        since: Option<NaiveDate>,
        to: NaiveDate,
    ) -> Result<Self> {
        let editions = catalog.index().entries().iter().filter_map(|entry| entry.from);
        // The period that ends a dated list belongs to the update before it.
        let periods = days.periods.iter().filter(|period| period.one.is_none() || period.from < Some(to));
        let newest = editions.chain(periods.filter_map(|period| period.from)).max();
        let newest = newest.ok_or_else(|| Error::new("there is no update to postpone"))?;
        let since = since.unwrap_or(newest);
        if since > newest {
            return Err(Error::new(format!(
                "no update starts on or after {since}; the newest is from {newest}"
            )));
        }
        if to <= since {
            return Err(Error::new(format!("the update starts on {since}, and {to} is no later")));
        }
        let (mut index, mut days) = (catalog.index().clone(), days.clone());
        index.cut(since);
        days.cut(since);
        Ok(Self { index, days })
    }

    /// Whatever the live site lacks is late. One from before days were published says nothing of them.
    pub(crate) fn against(catalog: &Catalog, days: &Days, live: &Catalog, to: NaiveDate) -> Result<Self> {
        if let Some(key) = live.keys().find(|&key| !catalog.keys().any(|own| own == key)) {
            return Err(Error::new(format!(
                "edition {key} is published but missing here; restore its folder first"
            )));
        }
        let (mut index, own) = (live.index().clone(), catalog.index().entries());
        let mut played = Days { unlisted: days.unlisted.clone(), start: days.start, ..live.days().clone() };
        if !played.is_recorded() {
            played = days.clone();
            let late =
                own.iter().filter(|entry| !index.entries().contains(entry)).filter_map(|entry| entry.from);
            played.cut(late.min().unwrap_or(to));
        }
        let is_new =
            |entry: &&IndexEntry| entry.from.is_none() && live.index().latest(entry.length).is_none();
        own.iter().filter(is_new).for_each(|&entry| index.insert(entry));
        Ok(Self { index, days: played })
    }
}

impl Update {
    /// The late updates keep their words, but their daily order is made afresh, since more days will have been
    /// played. Those that start later still are left as they are.
    pub(crate) fn postpone(
        catalog: &Catalog,
        days: &Days,
        late: Late,
        pins: &Pins,
        timing: Timing,
    ) -> Result<Self> {
        timing.check(catalog.index())?;
        let to = timing.first_day();
        let mut table = Timetable::new(catalog, late.index, late.days);
        table.withdraw(to);
        let later = Vec::from_iter(catalog.index().entries().iter().filter(|entry| entry.from > Some(to)));
        if let Some((period, keys)) = days.period(to).zip(days.keys_on(to)) {
            for &length in &period.lengths {
                let edition = catalog.in_force(length, to)?;
                let end = later.iter().find(|entry| entry.length == length).and_then(|entry| entry.from);
                let days = to..end.unwrap_or(NaiveDate::MAX);
                let pins =
                    pins.iter().filter(|pin| pin.length() == length && days.contains(&pin.date)).collect();
                let is_late =
                    table.edition(length, to)? != Some(edition) || !table.has_keys(length, to, keys);
                if is_late {
                    table.play(
                        &Game { lexicon: edition.lexicon(), tries: edition.tries(), keys, pins },
                        to,
                        timing.today,
                    )?;
                }
            }
            table.offer_from(starting(period, to), to);
            table.use_keys(keys, to);
        }
        later.into_iter().for_each(|&entry| table.index.insert(entry));
        table.days.periods.extend(days.periods.iter().filter(|period| period.from > Some(to)).cloned());
        table.days.keys.extend(days.keys.iter().filter(|keys| keys.from > Some(to)).cloned());
        for pin in table.missed(pins, to)? {
            table.warnings.push(pin.error(&format!("but no day before {to} can change")));
        }
        table.into_update(days)
    }

    /// The same where days follow the list, which is laid out again from what was played.
    pub(crate) fn postpone_list(
        catalog: &Catalog,
        days: &Days,
        late: Late,
        goal: &Goal<'_>,
        timing: Timing,
    ) -> Result<Self> {
        timing.check(catalog.index())?;
        let to = timing.first_day();
        let from = Timetable::new(catalog, catalog.index().clone(), days.clone()).waits_until(to);
        let mut table = Timetable::new(catalog, late.index, late.days);
        if table.waits_until(to) > to {
            table.withdraw(super::next_day(to));
        }
        let today = to.pred_opt().unwrap_or(to);
        table.follow(goal, Timing { today, from: Some(from), unpublished: false })?;
        table.into_update(days)
    }
}
