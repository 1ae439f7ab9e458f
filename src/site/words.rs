//! A site's word sources, and the updates that they call for.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::PathBuf;

use chrono::NaiveDate;

use super::{CONFIG_FILE, Config, Files, INDEX_FILE, Site};
use crate::error::Remedy;
use crate::lists::Pins;
use crate::site::sources::{Folder, Reader, SOURCES_DIR, Wanted};
use crate::site::update::{Change, Timing, Update};
use crate::{Error, Result};

impl Site {
    /// The pinned words alone, which is quick: no list is read.
    pub(crate) fn pins(&self) -> Result<Pins> {
        self.config().source_reader(self.files()).pins()
    }

    pub(crate) fn uses_builtin_guesses(&self) -> bool {
        self.config().source_reader(self.files()).uses_builtin_guesses()
    }

    /// Reads every source.
    pub(crate) fn wanted_words(&self) -> Result<Wanted> {
        self.config().source_reader(self.files()).wanted()
    }

    pub(crate) fn plan_update(&self, wanted: &Wanted, timing: Timing) -> Result<Update> {
        Update::plan(self.catalog(), &wanted.lexicons, self.config().tries, &wanted.pins, timing)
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
        sources.iter().filter_map(|path| modified(path)).max() >= modified(INDEX_FILE)
    }

    /// A problem for each length whose newest edition is not what the sources give.
    pub(crate) fn stale_editions(&self, wanted: &Wanted, today: NaiveDate) -> Result<Vec<Error>> {
        let stale = |change: &Change| {
            let length = change.edition.key().length;
            let cause = format!("the words of {length} letters have changed");
            Error::new(cause).with_remedy(Remedy::UpdateWords).in_file(self.files().origin(SOURCES_DIR))
        };
        Ok(self.plan_update(wanted, Timing::soonest(today))?.changes.iter().map(stale).collect())
    }
}

impl Config {
    pub(super) fn source_reader<'a>(&'a self, folder: &'a dyn Folder) -> Reader<'a> {
        Reader {
            sources: &self.words,
            folder,
            spelling: &self.spelling,
            lengths: &self.lengths,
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
