//! What the game's script needs: the dictionaries, their manifest and the page's settings.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::FileMap;
use super::assets::{EXTRAS_STYLE, has_term};
use super::page::Page;
use super::paths::url_of;
use super::problems::Problems;
use super::theme::Theme;
use crate::rules::USUAL_LENGTH;
use crate::site::keyboard::Keys;
use crate::site::{CONFIG_FILE, Site};
use crate::words::{
    Days, Edition, IndexEntry, KeySet, MANIFEST_FILE, Manifest, ManifestEdition, Period, bundle,
};
use crate::{Error, Result};

/// How many of each length's index entries the game's page holds: the one in force, and an update
/// that waits for its day. For any other the script fetches `guesswork.json`, so the page doesn't
/// grow with the site's age.
const ENTRIES_IN_PAGE: usize = 2;
/// Likewise for the periods, with one more for the end of a dated list.
const PERIODS_IN_PAGE: usize = 3;

const CHECK_TEMPLATE: &str = "check.html";

/// The texts under `[game]` that only the extras show, so that they too can come after the board.
const SHOWN_BY_EXTRAS: [&str; 9] =
    ["at_start", "cleared", "copied", "copy_by_hand", "import", "outcome", "records", "restored", "why"];
/// The same, in tables that the page needs too. The extras bring those again, whole.
const PARTLY_SHOWN_BY_EXTRAS: [(&str, &[&str]); 2] =
    [("leave", &["title", "yes"]), ("storage", &["invalid"])];

pub(super) struct Game {
    /// The manifest, with only the entries and editions that the page holds.
    latest: Value,
    days: Days,
    /// `guesswork.json`, and a bundle for every edition that the site has had.
    pub(super) files: FileMap,
}

impl Game {
    pub(super) fn load(site: &Site, problems: &mut Problems) -> Self {
        let catalog = site.catalog();
        let keys: Vec<_> = catalog.keys().collect();
        let encode = |edition: Edition| {
            (
                edition.key(),
                bundle::encode(&edition),
                edition.lexicon().alphabet().clone(),
                spelled_answers(&edition),
            )
        };
        let encoded: Vec<_> = keys.par_iter().map(|&key| catalog.load(key).map(encode)).collect();
        let (mut editions, mut files, mut letters) = (Vec::new(), FileMap::new(), BTreeMap::new());
        let mut answers = BTreeSet::new();
        for (key, (path, text), alphabet, words) in
            encoded.into_iter().filter_map(|bundle| problems.ok(bundle))
        {
            answers.extend(words);
            editions.push(ManifestEdition { key, bundle: path.clone() });
            files.insert(path, text.into());
            letters.insert(key, alphabet);
        }
        for &length in &site.config().lengths {
            problems
                .ok(check_playable(site, length)
                    .map_err(|error| error.in_file(site.files().origin(CONFIG_FILE))));
        }
        let days = problems.ok(site.days()).unwrap_or_default().for_publishing();
        let entries = catalog.index().entries();
        let in_page = Vec::from_iter((0..entries.len()).filter(|&at| is_latest(entries, at)));
        let is_listed =
            |edition: &&ManifestEdition| in_page.iter().any(|&at| entries[at].key() == edition.key);
        let listed = json!(Vec::from_iter(editions.iter().filter(is_listed)));

        let mut manifest = json!(Manifest::new(site.title(), catalog, &days, editions));
        let glossary = problems.ok(site.glossary()).unwrap_or_default();
        if let Some((listing, parts)) = glossary.publish(&answers, !site.config().future_dates) {
            manifest["glossary"] = listing.to_json();
            files.extend(parts.into_iter().map(|(path, text)| (path, text.into())));
        }
        let present = site.config().keys();
        add_keys(&mut manifest, &present);
        for (at, entry) in entries.iter().enumerate() {
            let own = days.keys_of(entry).filter(|own| !own.types_like(&present)).unwrap_or(&present).clone();
            let own = letters.get(&entry.key()).into_iter().fold(own, KeySet::covering);
            if own != present {
                add_keys(&mut manifest["index"][at]["keys"], &own);
            }
        }
        files.insert(MANIFEST_FILE.to_owned(), format!("{manifest:#}\n").into());

        let mut latest = manifest;
        latest["index"] = in_page.iter().map(|&at| latest["index"][at].clone()).collect();
        (latest["editions"], latest["days"]) = (listed, json!(latest_periods(&days)));
        latest.as_object_mut().map(|fields| fields.remove("keys"));
        Self { latest, days, files }
    }

    /// The value that the game's page hands to its script.
    pub(super) fn settings(&self, site: &Site, theme: &Theme, pages: &[&Page]) -> Result<Value> {
        let config = site.config();
        let (strings, extra_strings) = split_strings(site, theme);
        let mut settings = self.latest.clone();
        settings["began"] = json!(first_day(site, &self.days));
        settings["extras"] = json!({
            "style": theme.assets.publish(EXTRAS_STYLE)?,
            "strings": theme.assets.publish_bytes("extras.json", extra_strings.to_string().into()),
        });
        if config.review {
            settings["extras"]["review"] = json!(publish_review(site, theme)?);
        }
        let is_checker =
            |page: &&&Page| page.template.as_ref().is_some_and(|name| name.text == CHECK_TEMPLATE);
        if let Some(page) = pages.iter().find(is_checker) {
            settings["check"] = json!(url_of(&page.path));
        }
        settings["language"] = json!(config.language);
        settings["lengths"] = json!(config.lengths);
        settings["tries"] = json!(config.tries);
        if let Some(address) = &config.dictionary {
            settings["dictionary"] = json!(address);
        }
        settings["keep_boards"] = json!(config.keep_boards);
        if config.fork_stats {
            let offered_first = config.lengths.iter().min_by_key(|&&length| length != USUAL_LENGTH);
            settings["fork_stats"] = json!(offered_first);
        }
        let pins = latest_periods(&self.days).into_iter().flat_map(|period| period.pins);
        settings["pins"] = pins.map(|(day, lengths)| (day.to_string(), lengths.first().copied())).collect();
        // Each is left out where it is as usual, since every byte counts before the first board.
        let optional = [
            ("one_a_day", self.days.is_one_a_day().then_some(json!(true))),
            ("practice", (!config.practice).then_some(json!(false))),
            ("future_dates", (!config.future_dates).then_some(json!(false))),
            ("number_base", config.number_base.map(Value::from)),
        ];
        for (key, value) in optional.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            settings[key] = value;
        }
        settings["strings"] = strings;
        Ok(settings)
    }
}

/// Publishes what the review fetches beside its script, and gives its path.
fn publish_review(site: &Site, theme: &Theme) -> Result<String> {
    let review = json!({
        "strings": theme.strings.table("review"),
        "worker": theme.assets.publish("js/review/adviser.js")?,
        "unsuitable": site.unsuitable_words(),
    });
    Ok(theme.assets.publish_bytes("review.json", review.to_string().into()))
}

fn spelled_answers(edition: &Edition) -> Vec<String> {
    edition.lexicon().answers().iter().map(|&word| edition.lexicon().spell(word)).collect()
}

/// The script's texts: those for the page, and those that are fetched with the extras.
fn split_strings(site: &Site, theme: &Theme) -> (Value, Value) {
    let (mut early, mut late) = (theme.strings.table("game"), theme.strings.table("extras"));
    if let Some(early) = early.as_object_mut().filter(|_| !has_term(site)) {
        early.remove("term");
    }
    // A site's own script may look for any of them in the page.
    if let Some(early) = early.as_object_mut().filter(|_| !theme.assets.has_own_scripts()) {
        for (key, text) in SHOWN_BY_EXTRAS.iter().filter_map(|&key| early.remove_entry(key)) {
            late[key] = text;
        }
        for (table, keys) in PARTLY_SHOWN_BY_EXTRAS {
            let Some(Value::Object(texts)) = early.get_mut(table) else { continue };
            late[table] = texts.clone().into();
            texts.retain(|key, _| !keys.contains(&key.as_str()));
        }
    }
    (early, late)
}

/// Sets `alphabet`, `keyboard` and `fold`.
fn add_keys(fields: &mut Value, keys: &KeySet) {
    let rows = keys.rows.iter().map(|row| Keys(row.split_whitespace().map(str::to_owned).collect()));
    fields["alphabet"] = json!(Keys(keys.letters().into_iter().map(str::to_owned).collect()));
    fields["keyboard"] = json!(Vec::from_iter(rows));
    fields["fold"] = json!(keys.fold);
}

fn is_latest(entries: &[IndexEntry], at: usize) -> bool {
    entries[at + 1..].iter().filter(|later| later.length == entries[at].length).count() < ENTRIES_IN_PAGE
}

/// Pins matter to the page only where a day has several lengths.
fn latest_periods(days: &Days) -> Vec<Period> {
    let mut periods = days.periods[days.periods.len().saturating_sub(PERIODS_IN_PAGE)..].to_vec();
    periods
        .iter_mut()
        .filter(|period| period.one.is_some() || period.lengths.len() < 2)
        .for_each(|period| period.pins.clear());
    periods
}

/// The first day with a puzzle. The archive goes back to it.
fn first_day(site: &Site, days: &Days) -> Option<NaiveDate> {
    let start =
        |entry: &IndexEntry| entry.from.or_else(|| Some(site.catalog().get(entry.key()).ok()?.start()));
    days.first_word().or_else(|| site.catalog().index().entries().iter().filter_map(start).min())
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
