//! A publisher's folder, over the built-in defaults.

mod builtin;
mod config;
mod download;
mod files;
pub(crate) mod init;
mod keyboard;
pub(crate) mod language;
pub(crate) mod published;
mod words;

use std::path::Path;

use chrono::{DateTime, NaiveDate, Utc};

pub(crate) use config::{CONFIG_FILE, Colours, Config};
pub(crate) use files::{Files, is_ignored};

use crate::error::InFile;
use crate::words::{Catalog, EDITIONS_DIR, Edition, EditionFiles, EditionKey, INDEX_FILE, Index};
use crate::{Error, Result};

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
        instant.with_timezone(&self.config.utc_offset).date_naive()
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
        let missing = || Error::new("there is no site here; start one with `guesswork init`");
        let text = own.text(CONFIG_FILE)?.ok_or_else(missing);
        let config = text.and_then(|text| Config::parse(&text)).in_file(own.origin(CONFIG_FILE))?;
        Ok(Self { config, catalog: read_catalog(own)?, files })
    }
}

fn read_catalog(files: Files) -> Result<Catalog> {
    let index = files.text(INDEX_FILE)?.map(|text| Index::parse(&text));
    let index = index.transpose().in_file(files.origin(INDEX_FILE))?.unwrap_or_default();
    let paths = files.list(EDITIONS_DIR)?;
    let stored = paths.iter().filter_map(|path| EditionKey::from_folder(path.rsplit('/').nth(1)?));
    Ok(Catalog::new(index, stored, move |key| read_edition(&files, key)))
}

fn read_edition(files: &Files, key: EditionKey) -> Result<Edition> {
    let folder = format!("{EDITIONS_DIR}/{key}");
    let read = |name| {
        let path = format!("{folder}/{name}");
        let missing = || Error::new("the file is missing; an edition is never removed, so restore it");
        let bytes = files.bytes(&path)?.ok_or_else(missing).in_file(files.origin(&path))?;
        // Bytes that aren't UTF-8 fail the id check, which has the better message.
        Ok::<_, Error>(String::from_utf8_lossy(&bytes).into_owned())
    };
    let texts = EditionFiles {
        answers: read("answers.txt")?,
        daily: read("daily.txt")?,
        guesses: read("guesses.txt")?,
    };
    Edition::parse(key, &texts).in_file(files.origin(&folder))
}
