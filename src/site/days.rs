//! The record of a site's days, and what stands in for it on a site from before there was one.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::keyboard::Keys;
use super::update::answer_on;
use super::{Config, Site};
use crate::Result;
use crate::words::{Days, KeySet, Period};

impl Config {
    pub(crate) fn keys(&self) -> KeySet {
        let rows = self.keyboard.iter().map(|Keys(row)| row.join(" ")).collect();
        KeySet { from: None, rows, fold: self.spelling.fold.clone() }
    }
}

impl Site {
    /// What each day offers.
    pub(crate) fn days(&self) -> Result<Cow<'_, Days>> {
        self.days_or_assumed(|length| self.config.lengths.contains(length))
    }

    /// The same for an update to build on. A length that has left the settings may have left them just now.
    pub(super) fn days_before_update(&self) -> Result<Cow<'_, Days>> {
        self.days_or_assumed(|_| true)
    }

    fn days_or_assumed(&self, is_offered: impl Fn(&usize) -> bool) -> Result<Cow<'_, Days>> {
        let catalog = self.catalog();
        if catalog.days().is_recorded() || catalog.index().entries().is_empty() {
            return Ok(Cow::Borrowed(catalog.days()));
        }
        let lengths = Vec::from_iter(catalog.lengths().into_iter().filter(is_offered));
        let (mut pins, mut unlisted) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for pin in self.pins()?.iter().filter(|pin| lengths.contains(&pin.length())) {
            unlisted.insert(pin.word.clone());
            if answer_on(catalog.in_force(pin.length(), pin.date)?, pin.date) == pin.word {
                pins.entry(pin.date).or_default().push(pin.length());
            }
        }
        // A period for each update keeps old pins out of the game's page.
        let starts = catalog.index().entries().iter().map(|entry| entry.from.filter(|_| !pins.is_empty()));
        let period = |from| Period { from, lengths: lengths.clone(), pins: pins.clone(), one: None };
        let periods = BTreeSet::from_iter(starts).into_iter().map(period).collect();
        let mut keys = self.config.keys();
        for &length in &lengths {
            keys = keys.covering(catalog.latest(length)?.lexicon().alphabet());
        }
        Ok(Cow::Owned(Days {
            unlisted,
            ..Days { periods, keys: vec![keys], ..Days::default() }.for_publishing()
        }))
    }
}
