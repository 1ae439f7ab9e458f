//! A publisher's folder, over the built-in defaults.

mod builtin;
mod config;
mod days;
mod download;
mod files;
pub(crate) mod glossary;
pub(crate) mod init;
pub(crate) mod keyboard;
pub(crate) mod language;
pub(crate) mod published;
pub(crate) mod sources;
pub(crate) mod update;
mod words;

use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDate, Utc};

pub(crate) use config::days::{Schedule, parse_weekdays};
pub(crate) use config::letters::spelling_of;
pub(crate) use config::{CONFIG_FILE, Colour, Colours, Config};
pub(crate) use files::{Files, is_ignored};

use crate::error::{InFile, Remedy};
use crate::words::{Catalog, Index, MANIFEST_FILE, Store};
use crate::{Error, ErrorKind, Result};
use published::Location;

/// Where a site keeps its editions and their index.
pub(crate) const EDITIONS_DIR: &str = "words/editions";
pub(crate) const INDEX_FILE: &str = "words/editions/index.toml";
pub(crate) const DAYS_PATH: &str = "words/editions/days.json";

/// A folder with a `guesswork.toml`, or the default site that the binary embeds.
#[derive(Debug)]
pub struct Site {
    config: Config,
    files: Files,
    catalog: Catalog,
}

impl Site {
    /// The English site that ships with Guesswork.
    pub fn embedded() -> Result<Self> {
        Self::load(Files::embedded())
    }

    /// Reads the site in `folder`.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        Self::load(Files::over_defaults(folder.as_ref()))
    }

    /// The name that heads its pages and its shared results.
    pub fn title(&self) -> &str {
        &self.config.title
    }

    /// The date whose daily puzzle the site offers at that instant.
    pub fn day_at(&self, instant: DateTime<Utc>) -> NaiveDate {
        self.catalog.day_at(instant)
    }

    /// Every edition that the site has had.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub(crate) fn into_catalog(self) -> Catalog {
        self.catalog
    }

    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    pub(crate) fn files(&self) -> &Files {
        &self.files
    }

    fn load(files: Files) -> Result<Self> {
        // Settings and editions are a site's own: a default that changed would change its puzzles.
        let own = files.own();
        let missing =
            || Error::new("there is no site here").of_kind(ErrorKind::NoSite).with_remedy(Remedy::StartSite);
        let text = own.text(CONFIG_FILE)?.ok_or_else(missing);
        let mut config = text.and_then(|text| Config::parse(&text)).in_file(own.origin(CONFIG_FILE))?;
        let catalog = read_catalog(own)?.with_clock(config.clock.clone());
        if let Some(period) = catalog.days().periods.last().filter(|_| config.takes_any_length) {
            config.lengths.clone_from(&period.lengths);
        }
        Ok(Self { catalog, config, files })
    }
}

fn read_catalog(files: Files) -> Result<Catalog> {
    let index = files.text(INDEX_FILE)?.map(|text| Index::parse(&text));
    let index = index.transpose().in_file(files.origin(INDEX_FILE))?.unwrap_or_default();
    let paths = files.list(EDITIONS_DIR)?;
    Catalog::from_folders(index, &paths, Editions(files))
}

/// The files of a site's [`EDITIONS_DIR`].
struct Editions(Files);

impl Store for Editions {
    fn read(&self, path: &str) -> Result<Option<String>> {
        // Bytes that aren't UTF-8 fail the id check, which has the better message.
        Ok(self
            .0
            .bytes(&format!("{EDITIONS_DIR}/{path}"))?
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn name(&self, path: &str) -> PathBuf {
        self.0.origin(&format!("{EDITIONS_DIR}/{path}"))
    }
}

impl Catalog {
    /// The catalog of the site at `place`: the folder of its sources, its built folder, or its URL.
    ///
    /// A download honours the usual proxy variables and the system's certificates. It contacts no other host,
    /// and keeps nothing on disk.
    pub fn open(place: impl AsRef<Path>) -> Result<Self> {
        Self::open_with_cache(place.as_ref(), None)
    }

    pub(crate) fn open_with_cache(place: &Path, cache: Option<PathBuf>) -> Result<Self> {
        if place.join(CONFIG_FILE).exists() {
            return Site::open(place).map(Site::into_catalog);
        }
        let cause = format!("there is no site here: found no {CONFIG_FILE} or {MANIFEST_FILE}");
        let missing = || Error::new(&cause).of_kind(ErrorKind::NoSite).in_file(place);
        Location::new(place).catalog(cache)?.ok_or_else(missing)
    }
}
