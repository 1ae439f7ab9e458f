//! What the game's script needs: the dictionaries, their manifest and the page's settings.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::FileMap;
use super::assets::EXTRAS_STYLE;
use super::problems::Problems;
use super::theme::Theme;
use crate::rules::USUAL_LENGTH;
use crate::site::keyboard::Keys;
use crate::site::{CONFIG_FILE, Site};
use crate::words::{Edition, IndexEntry, MANIFEST_FILE, Manifest, ManifestEdition, bundle};
use crate::{Error, Result};

/// How many of each length's index entries the game's page holds: the one in force, and an update
/// that waits for its day. For any other the script fetches `guesswork.json`, so the page doesn't
/// grow with the site's age.
const ENTRIES_IN_PAGE: usize = 2;

/// The texts under `[game]` that only the extras show, so that they too can come after the board.
const SHOWN_BY_EXTRAS: [&str; 8] =
    ["at_start", "cleared", "copy_by_hand", "import", "outcome", "records", "restored", "why"];

pub(super) struct Game {
    /// The manifest, with only the entries and editions that the page holds.
    latest: Value,
    /// The length of the word that is pinned to each day.
    pins: BTreeMap<NaiveDate, usize>,
    /// `guesswork.json`, and a bundle for every edition that the site has had.
    pub(super) files: FileMap,
}

impl Game {
    pub(super) fn load(site: &Site, problems: &mut Problems) -> Self {
        let catalog = site.catalog();
        let keys: Vec<_> = catalog.keys().collect();
        let encode = |edition: Edition| (edition.key(), bundle::encode(&edition), spelled_answers(&edition));
        let encoded: Vec<_> = keys.par_iter().map(|&key| catalog.load(key).map(encode)).collect();
        let (mut editions, mut files, mut answers) = (Vec::new(), FileMap::new(), BTreeSet::new());
        for (key, (path, text), words) in encoded.into_iter().filter_map(|bundle| problems.ok(bundle)) {
            answers.extend(words);
            editions.push(ManifestEdition { key, bundle: path.clone() });
            files.insert(path, text.into());
        }
        for &length in &site.config().lengths {
            problems
                .ok(check_playable(site, length)
                    .map_err(|error| error.in_file(site.files().origin(CONFIG_FILE))));
        }
        let index = latest_entries(catalog.index().entries());
        let is_listed = |edition: &&ManifestEdition| index.iter().any(|entry| entry.key() == edition.key);
        let listed = json!(Vec::from_iter(editions.iter().filter(is_listed)));
        let mut manifest = json!(Manifest::new(site.title(), catalog, editions));
        let glossary = problems.ok(site.glossary()).unwrap_or_default();
        if let Some((listing, parts)) = glossary.publish(&answers, false) {
            manifest["glossary"] = listing.to_json();
            files.extend(parts.into_iter().map(|(path, text)| (path, text.into())));
        }
        files.insert(MANIFEST_FILE.to_owned(), format!("{manifest:#}\n").into());
        let mut latest = manifest;
        (latest["index"], latest["editions"]) = (json!(index), listed);
        let pins = problems.ok(site.pins()).map(|pins| pins.lengths()).unwrap_or_default();
        Self { latest, pins, files }
    }

    /// The value that the game's page hands to its script.
    pub(super) fn settings(&self, site: &Site, theme: &Theme) -> Result<Value> {
        let config = site.config();
        let (strings, extra_strings) = split_strings(theme);
        let mut settings = self.latest.clone();
        settings["began"] = json!(first_day(site));
        settings["extras"] = json!({
            "style": theme.assets.publish(EXTRAS_STYLE)?,
            "strings": theme.assets.publish_bytes("extras.json", extra_strings.to_string().into()),
        });
        settings["language"] = json!(config.language);
        settings["lengths"] = json!(config.lengths);
        settings["alphabet"] = json!(Keys(config.spelling.alphabet.tiles().into()));
        settings["tries"] = json!(config.tries);
        settings["keyboard"] = json!(config.keyboard);
        settings["fold"] = json!(config.spelling.fold);
        if let Some(address) = &config.dictionary {
            settings["dictionary"] = json!(address);
        }
        settings["keep_boards"] = json!(config.keep_boards);
        if config.fork_stats {
            let offered_first = config.lengths.iter().min_by_key(|&&length| length != USUAL_LENGTH);
            settings["fork_stats"] = json!(offered_first);
        }
        settings["pins"] = json!(self.pins);
        settings["strings"] = strings;
        Ok(settings)
    }
}

fn spelled_answers(edition: &Edition) -> Vec<String> {
    edition.lexicon().answers().iter().map(|&word| edition.lexicon().spell(word)).collect()
}

/// The script's texts: those for the page, and those that are fetched with the extras.
fn split_strings(theme: &Theme) -> (Value, Value) {
    let (mut early, mut late) = (theme.strings.table("game"), theme.strings.table("extras"));
    // A site's own script may look for any of them in the page.
    if let Some(early) = early.as_object_mut().filter(|_| !theme.assets.has_own_scripts()) {
        for (key, text) in SHOWN_BY_EXTRAS.iter().filter_map(|&key| early.remove_entry(key)) {
            late[key] = text;
        }
    }
    (early, late)
}

fn latest_entries(entries: &[IndexEntry]) -> Vec<&IndexEntry> {
    let is_latest = |(at, entry): &(usize, &IndexEntry)| {
        entries[at + 1..].iter().filter(|later| later.length == entry.length).count() < ENTRIES_IN_PAGE
    };
    entries.iter().enumerate().filter(is_latest).map(|(_, entry)| entry).collect()
}

/// The day on which the earliest of the lengths' first editions starts. The archive goes back to it.
fn first_day(site: &Site) -> Option<NaiveDate> {
    let firsts = site.catalog().index().entries().iter().filter(|entry| entry.from.is_none());
    firsts.filter_map(|entry| Some(site.catalog().get(entry.key()).ok()?.start())).min()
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
