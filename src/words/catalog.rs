//! All the editions of a site.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError};

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};

use super::lexicon::WeakLexicon;
use super::{Days, Edition, EditionKey, Index};
use crate::dates::Clock;
use crate::error::Remedy;
use crate::rules::{MAX_LENGTH, MIN_LENGTH, Seed, Version};
use crate::{Error, ErrorKind, Result};

type Loader = dyn Fn(EditionKey) -> Result<Edition> + Send + Sync;

/// Every edition that a site has had, and the days that each is in force. Each is loaded and checked against
/// its id on first use.
pub struct Catalog {
    index: Index,
    days: Days,
    clock: Clock,
    editions: BTreeMap<EditionKey, Slot>,
    load: Box<Loader>,
}

#[derive(Default)]
struct Slot {
    /// Once it has been lent out.
    kept: OnceLock<Result<Edition>>,
    /// Its words, for as long as anyone holds them from an earlier [`Catalog::load`].
    in_use: Mutex<WeakLexicon>,
}

impl Catalog {
    /// `stored` may add editions to those that `index` names: a verdict never depends on the index.
    pub(crate) fn new(
        index: Index,
        stored: impl IntoIterator<Item = EditionKey>,
        load: impl Fn(EditionKey) -> Result<Edition> + Send + Sync + 'static,
    ) -> Self {
        let keys = index.entries().iter().map(|entry| entry.key()).chain(stored);
        let editions = keys.map(|key| (key, Slot::default())).collect();
        Self { index, days: Days::default(), clock: Clock::default(), editions, load: Box::new(load) }
    }

    /// Makes the site's day turn at midnight in that zone, instead of in UTC.
    #[must_use]
    pub fn with_utc_offset(self, utc_offset: FixedOffset) -> Self {
        self.with_clock(Clock::Fixed(utc_offset))
    }

    pub(crate) fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    pub(crate) fn with_days(self, days: Days) -> Self {
        Self { days, ..self }
    }

    /// The date whose daily puzzle the site offers at that instant. Where the day turns at each player's own
    /// midnight, it is the latest date that has begun anywhere.
    pub fn day_at(&self, instant: DateTime<Utc>) -> NaiveDate {
        self.clock.day_at(instant)
    }

    /// The edition that `version` names, or `None` if the site has never had it.
    pub fn edition(&self, version: Version) -> Result<Option<&Edition>> {
        let edition = self.key_of(version).map(|key| self.get(key)).transpose()?;
        Ok(edition.filter(|edition| edition.version() == version))
    }

    /// The edition that a puzzle of `length` letters uses on `day`.
    pub fn in_force(&self, length: usize, day: NaiveDate) -> Result<&Edition> {
        let entry = self.index.in_force(length, day).ok_or_else(|| self.no_such_length(length))?;
        self.get(entry.key())
    }

    /// The edition that a new game of `seed` uses: that of its date if it is one, or else that of `today`.
    pub fn for_seed(&self, seed: &Seed, length: usize, today: NaiveDate) -> Result<&Edition> {
        self.in_force(length, seed.date().unwrap_or(today))
    }

    /// The lengths that have an edition in force, ascending.
    pub fn lengths(&self) -> Vec<usize> {
        self.index.lengths()
    }

    /// The length's newest edition, whether or not it has started.
    pub(crate) fn latest(&self, length: usize) -> Result<&Edition> {
        self.in_force(length, NaiveDate::MAX)
    }

    /// The edition, which the catalog keeps from then on.
    pub(crate) fn get(&self, key: EditionKey) -> Result<&Edition> {
        self.slot(key)?.kept.get_or_init(|| (self.load)(key)).as_ref().map_err(Error::clone)
    }

    /// The edition, which the catalog doesn't keep. This is for whatever may go through all of an old site's.
    pub(crate) fn load(&self, key: EditionKey) -> Result<Edition> {
        let slot = self.slot(key)?;
        if let Some(kept) = slot.kept.get() {
            return kept.clone();
        }
        let edition = (self.load)(key)?;
        Ok(edition.sharing_words(&mut slot.in_use.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Every edition, by length and then id.
    pub(crate) fn keys(&self) -> impl Iterator<Item = EditionKey> {
        self.editions.keys().copied()
    }

    /// Goes by the id alone. Only the edition itself tells its rules.
    pub(crate) fn key_of(&self, version: Version) -> Option<EditionKey> {
        let mut keys = (MIN_LENGTH..=MAX_LENGTH).map(|length| EditionKey { length, id: version.edition() });
        keys.find(|key| self.editions.contains_key(key))
    }

    pub(crate) fn index(&self) -> &Index {
        &self.index
    }

    pub(crate) fn days(&self) -> &Days {
        &self.days
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    fn slot(&self, key: EditionKey) -> Result<&Slot> {
        let missing = || Error::new(format!("the site has no edition {key}")).of_kind(ErrorKind::NoEdition);
        self.editions.get(&key).ok_or_else(missing)
    }

    fn no_such_length(&self, length: usize) -> Error {
        let lengths: Vec<_> = self.lengths().iter().map(usize::to_string).collect();
        let error = if lengths.is_empty() {
            Error::new("the site has no editions yet").with_remedy(Remedy::UpdateWords)
        } else {
            Error::new(format!("the site has no edition of {length} letters, only of {}", lengths.join(", ")))
        };
        error.of_kind(ErrorKind::NoEdition)
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.keys()).finish()
    }
}
