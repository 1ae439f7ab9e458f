//! A site's word sources, and the updates that they call for.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::PathBuf;

use chrono::NaiveDate;

use super::{CONFIG_FILE, Config, DAYS_PATH, Files, INDEX_FILE, Site};
use crate::error::Remedy;
use crate::lists::Pins;
use crate::rules::{MAX_LENGTH, MIN_LENGTH};
use crate::site::sources::{Folder, Reader, SOURCES_DIR, Wanted};
use crate::site::update::{Change, Goal, Late, Timing, Update};
use crate::words::Catalog;
use crate::{Error, Result};

/// How long before a list's last word its publisher is warned.
const NOTICE_DAYS: i64 = 14;
const ALL_LENGTHS: [usize; MAX_LENGTH + 1 - MIN_LENGTH] = [3, 4, 5, 6, 7, 8, 9, 10];

impl Site {
    /// The pinned words alone, which is quick: no list is read.
    pub(crate) fn pins(&self) -> Result<Pins> {
        self.config().source_reader(self.files()).pins()
    }

    pub(crate) fn uses_builtin_guesses(&self) -> bool {
        self.config().source_reader(self.files()).uses_builtin_guesses()
    }

    pub(crate) fn unsuitable_words(&self) -> Option<Vec<String>> {
        self.config().source_reader(self.files()).unsuitable()
    }

    /// Reads every source.
    pub(crate) fn wanted_words(&self) -> Result<Wanted> {
        self.config().source_reader(self.files()).wanted()
    }

    pub(crate) fn plan_update(&self, wanted: &Wanted, timing: Timing) -> Result<Update> {
        let days = self.days_before_update()?;
        Update::plan(self.catalog(), &days, &Goal { config: self.config(), wanted }, timing)
    }

    /// Moves the updates that `live` lacks, or else those from `since` on, to the first day of `timing`.
    pub(crate) fn plan_postponement(
        &self,
        since: Option<NaiveDate>,
        live: Option<&Catalog>,
        timing: Timing,
    ) -> Result<Update> {
        let (catalog, days, to) = (self.catalog(), self.days()?, timing.first_day());
        let late = match live {
            Some(live) => Late::against(catalog, &days, live, to)?,
            None => Late::since(catalog, &days, since, to)?,
        };
        if self.config().schedule.is_listed() || days.has_one_word(to) {
            let goal = Goal { config: self.config(), wanted: &self.wanted_words()? };
            return Update::postpone_list(catalog, &days, late, &goal, timing);
        }
        Update::postpone(catalog, &days, late, &self.pins()?, timing)
    }

    /// Writes the update into the site's folder. Open the site again to see it.
    pub(crate) fn write_update(&self, update: &Update) -> Result<()> {
        match self.files().root() {
            Some(root) => update.write(root, &root.join(CONFIG_FILE)),
            None if update.is_empty() => Ok(()),
            None => {
                Err(Error::new("the built-in site can't be changed; start your own with `guesswork init`"))
            }
        }
    }

    /// A cheap hint that [`Self::stale_editions`] is worth its cost, which can be seconds.
    pub(crate) fn has_sources_newer_than_editions(&self) -> bool {
        let Some(root) = self.files().root() else { return false };
        let modified = |path: &str| root.join(path).metadata().and_then(|file| file.modified()).ok();
        let sources = self.files().own().list(SOURCES_DIR).unwrap_or_default();
        let updated = modified(INDEX_FILE).max(modified(DAYS_PATH));
        sources.iter().filter_map(|path| modified(path)).max() >= updated
            || (modified(CONFIG_FILE) >= updated && self.may_have_new_settings())
    }

    fn may_have_new_settings(&self) -> bool {
        let (config, days) = (self.config(), self.catalog().days());
        let has_other_tries =
            |&length: &usize| self.catalog().latest(length).is_ok_and(|own| own.tries() != config.tries);
        config.schedule.is_listed()
            || days
                .periods
                .last()
                .is_some_and(|period| period.lengths != config.lengths || period.one.is_some())
            || days.keys.last().is_some_and(|keys| !keys.types_like(&config.keys()))
            || config.lengths.iter().any(has_other_tries)
    }

    /// How the coming days differ from what the lists and settings ask for, and a warning if the list is running out.
    pub(crate) fn stale_editions(
        &self,
        wanted: &Wanted,
        today: NaiveDate,
    ) -> Result<(Vec<Error>, Option<Error>)> {
        let goal = Goal { config: self.config(), wanted };
        let update = Update::plan(self.catalog(), &*self.days()?, &goal, Timing::soonest(today))?;
        let words = |change: &Change| {
            let length = change.edition.key().length;
            let what = match &change.previous {
                Some(previous) if *previous == change.edition => "keys",
                Some(previous) if previous.tries() != change.edition.tries() => "tries",
                _ => "words",
            };
            format!("the {what} of {length} letters have changed")
        };
        let first = update.changes.iter().map(|change| change.from).chain(update.new_offer).min();
        let causes = match first {
            Some(day) if update.changes.is_empty() || self.config().schedule.one_a_day => {
                vec![format!("the days from {day} on no longer match the lists and settings")]
            }
            _ => update.changes.iter().map(words).collect(),
        };
        let place = |error: Error| error.in_file(self.files().origin(SOURCES_DIR));
        let stale = causes.into_iter().map(|cause| place(Error::new(cause).with_remedy(Remedy::UpdateWords)));
        Ok((stale.collect(), self.config().running_out(&update, wanted, today).map(place)))
    }
}

impl Config {
    /// Where several lengths go round and round, that is the game, and is news only as it starts.
    pub(crate) fn running_out(&self, update: &Update, wanted: &Wanted, today: NaiveDate) -> Option<Error> {
        let (last, one_a_day) = (update.last_new_word?, self.schedule.one_a_day);
        let then = if one_a_day && wanted.listing.is_all_dated { "there is no word" } else { "words repeat" };
        match (last - today).num_days() {
            0..=NOTICE_DAYS => Some(format!("the list runs out on {last}, and then {then}; add more words")),
            ..0 if one_a_day => Some(format!("the list ran out on {last}, so {then}; add more words")),
            _ => None,
        }
        .map(Error::new)
    }

    pub(super) fn source_reader<'a>(&'a self, folder: &'a dyn Folder) -> Reader<'a> {
        Reader {
            sources: &self.words,
            folder,
            spelling: &self.spelling,
            lengths: if self.takes_any_length { &ALL_LENGTHS } else { &self.lengths },
            schedule: &self.schedule,
            language: &self.language,
        }
    }
}

impl Folder for Files {
    fn bytes(&self, path: &str) -> Result<Option<Cow<'_, [u8]>>> {
        self.bytes(path)
    }

    fn list(&self, folder: &str) -> Result<BTreeSet<String>> {
        self.list(folder)
    }

    fn list_own(&self, folder: &str) -> Result<BTreeSet<String>> {
        self.own().list(folder)
    }

    fn origin(&self, path: &str) -> PathBuf {
        self.origin(path)
    }
}
