//! What the game's script needs: the dictionaries, their manifest and the page's settings.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::FileMap;
use super::problems::Problems;
use super::strings::Strings;
use crate::site::{CONFIG_FILE, Site};
use crate::words::{Edition, MANIFEST_FILE, Manifest, ManifestEdition, bundle};
use crate::{Error, Result};

pub(super) struct Game {
    manifest: Manifest,
    /// The length of the word that is pinned to each day.
    pins: BTreeMap<NaiveDate, usize>,
    /// `guesswork.json`, and a bundle for every edition that the site has had.
    pub(super) files: FileMap,
}

impl Game {
    pub(super) fn load(site: &Site, problems: &mut Problems) -> Self {
        let catalog = site.catalog();
        let keys: Vec<_> = catalog.keys().collect();
        let encoded: Vec<_> =
            keys.par_iter().map(|&key| Ok((key, bundle::encode(&catalog.load(key)?)))).collect();
        let (mut editions, mut files) = (Vec::new(), FileMap::new());
        for (key, (path, text)) in encoded.into_iter().filter_map(|bundle| problems.ok(bundle)) {
            editions.push(ManifestEdition { key, bundle: path.clone() });
            files.insert(path, text.into());
        }
        for &length in &site.config().lengths {
            problems
                .ok(check_playable(site, length)
                    .map_err(|error| error.in_file(site.files().origin(CONFIG_FILE))));
        }
        let manifest = Manifest::new(site.title(), catalog, editions);
        files.insert(MANIFEST_FILE.to_owned(), format!("{:#}\n", json!(manifest)).into());
        let pins = problems.ok(site.pins()).map(|pins| pins.lengths()).unwrap_or_default();
        Self { manifest, pins, files }
    }

    /// The value that the game's page hands to its script.
    pub(super) fn settings(&self, site: &Site, strings: &Strings) -> Value {
        let config = site.config();
        let mut settings = json!(self.manifest);
        settings["language"] = json!(config.language);
        settings["lengths"] = json!(config.lengths);
        settings["alphabet"] = json!(String::from_iter(config.spelling.alphabet.letters()));
        settings["keyboard"] = json!(config.keyboard);
        settings["fold"] = json!(config.spelling.fold);
        settings["keep_boards"] = json!(config.keep_boards);
        settings["pins"] = json!(self.pins);
        settings["strings"] = strings.table("game");
        settings
    }
}

/// A length needs an edition, and a key for every letter in it.
fn check_playable(site: &Site, length: usize) -> Result<()> {
    if site.catalog().index().latest(length).is_none() {
        let cause = format!(
            "`lengths` has {length}, but there is no edition of {length} letters; run `guesswork words update`"
        );
        return Err(at_setting(site, "lengths", cause));
    }
    check_keys(site, site.catalog().latest(length)?)
}

fn check_keys(site: &Site, edition: &Edition) -> Result<()> {
    let keys = &site.config().spelling.alphabet;
    match edition.lexicon().alphabet().tiles().iter().find(|letter| !keys.tiles().contains(letter)) {
        Some(letter) => Err(at_setting(
            site,
            "alphabet",
            format!(
                "edition {} uses the letter '{letter}', which has no key; add it to `alphabet` and `keyboard`, or run `guesswork words update`",
                edition.key()
            ),
        )),
        None => Ok(()),
    }
}

/// An error on the line of `guesswork.toml` that sets `key`, if one does.
fn at_setting(site: &Site, key: &str, cause: String) -> Error {
    let text = site.files().text(CONFIG_FILE).ok().flatten().unwrap_or_default();
    let error = Error::new(cause).in_file(site.files().origin(CONFIG_FILE));
    match text.lines().position(|line| line.split('=').next().map(str::trim) == Some(key)) {
        Some(index) => error.at_line(index + 1),
        None => error,
    }
}
