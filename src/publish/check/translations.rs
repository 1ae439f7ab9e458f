//! Compares a site's strings files with the English texts that they replace.

use std::collections::{BTreeMap, BTreeSet};

use crate::publish::page::stem_of;
use crate::publish::problems::Problems;
use crate::publish::strings::{self, DEFAULT_LANGUAGE, Phrase, StringsFile, Text};
use crate::site::language::Language;
use crate::site::{CONFIG_FILE, Files, Site};
use crate::{Error, Result};

type Entries = BTreeMap<String, Phrase>;

/// The texts and tables, with all those under them, that came after the first release. A translation
/// that was whole then is still no problem: what it lacks of these is only a warning.
const LATER_TABLES: &[&str] = &[
    "boards",
    "check",
    "daily",
    "extras",
    "gallery.column.hard",
    "gallery.column.missed",
    "gallery.column.points",
    "gallery.correction",
    "gallery.moved",
    "gallery.note.away",
    "gallery.note.corrected",
    "gallery.note.late",
    "gallery.outcome",
    "gallery.reason.doubtful-calendar",
    "gallery.reason.doubtful-puzzle",
    "gallery.rules",
    "gallery.season",
    "gallery.seasons",
    "gallery.withheld_undated",
    "game.boards",
    "game.guest",
    "game.leave",
    "game.term",
    "game.tries",
    "game.trouble",
    "guest",
    "review",
    "tries",
];

/// Records unknown keys and wrong placeholders, and gives the texts that are left untranslated.
pub(super) fn check(site: &Site, problems: &mut Problems, warnings: &mut Vec<Error>) -> Vec<Error> {
    let own = site.files().own();
    let Some(reference) = problems.ok(Reference::load(&own)) else { return Vec::new() };
    let mut untranslated = Vec::new();
    for language in problems.ok(strings::languages(&own)).into_iter().flatten() {
        let Some(Some(file)) = problems.ok(StringsFile::read(&own, &language)) else { continue };
        for (key, Phrase { text, line }) in &file.entries {
            let faults = reference.faults(key, text, Language::is_english(&language));
            problems.extend(faults.into_iter().map(|fault| fault.at_line(*line).in_file(&file.origin)));
        }
        if !Language::is_english(&language) {
            let translated = problems.ok(translated_keys(&own, &language)).unwrap_or_default();
            let missing = reference.english.keys().filter(|&key| !translated.contains(key));
            let is_later = |key: &&String| {
                LATER_TABLES.iter().any(|later| format!("{key}.").starts_with(&format!("{later}.")))
            };
            let (later, first): (Vec<_>, Vec<_>) = missing.partition(is_later);
            for (keys, findings) in [(later, &mut *warnings), (first, &mut untranslated)] {
                findings.extend(
                    by_table(keys.into_iter())
                        .into_iter()
                        .map(|(table, names)| untranslated_in(&file, table, &names)),
                );
            }
        }
    }
    untranslated
}

/// Says so if the site's language has no texts at all.
pub(super) fn missing_language(site: &Site) -> Option<Error> {
    let language = &site.config().language;
    let is_missing =
        !Language::is_english(language) && translated_keys(&site.files().own(), language).ok()?.is_empty();
    let cause =
        format!("the interface is in English until it is translated in {}", strings::file_of(language));
    is_missing.then(|| Error::new(cause).in_file(site.files().origin(CONFIG_FILE)))
}

fn entries(files: &Files, language: &str) -> Result<Entries> {
    Ok(StringsFile::read(files, language)?.map(|file| file.entries).unwrap_or_default())
}

fn translated_keys(own: &Files, language: &str) -> Result<BTreeSet<String>> {
    let mut keys = BTreeSet::new();
    for language in
        strings::fallback_order(language).into_iter().filter(|language| !Language::is_english(language))
    {
        keys.extend(entries(&Files::embedded(), language)?.into_keys());
        keys.extend(entries(own, language)?.into_keys());
    }
    Ok(keys)
}

fn by_table<'a>(keys: impl Iterator<Item = &'a String>) -> BTreeMap<&'a str, Vec<&'a str>> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for key in keys {
        let (table, name) = key.rsplit_once('.').unwrap_or(("", key));
        tables.entry(table).or_default().push(name);
    }
    tables
}

/// Points at the table's first text, or at the file's last if the whole table is missing.
fn untranslated_in(file: &StringsFile, table: &str, names: &[&str]) -> Error {
    let in_table =
        file.entries.iter().filter(|(key, _)| key.rsplit_once('.').is_some_and(|(other, _)| other == table));
    let line = in_table
        .map(|(_, entry)| entry.line)
        .min()
        .or_else(|| file.entries.values().map(|entry| entry.line).max());
    let cause = format!("[{table}] has no translation of {}", names.join(", "));
    Error::new(cause).at_line(line.unwrap_or(1)).in_file(&file.origin)
}

/// What a site's strings are held against.
struct Reference {
    /// The built-in texts, and those that the site adds and uses.
    english: Entries,
    /// The site's own pages and templates, and its own scripts, which may use keys of their own.
    markup: String,
    scripts: String,
}

impl Reference {
    fn load(own: &Files) -> Result<Self> {
        let english = entries(&Files::embedded(), DEFAULT_LANGUAGE)?;
        let markup = all_text(own, "content", |path| stem_of(path).is_some())?
            + &all_text(own, "templates", |_| true)?;
        let mut reference =
            Self { english, markup, scripts: all_text(own, "site", |path| path.ends_with("js"))? };
        for (key, entry) in entries(own, DEFAULT_LANGUAGE)? {
            if reference.is_used(&key) {
                reference.english.entry(key).or_insert(entry);
            }
        }
        Ok(reference)
    }

    fn is_used(&self, key: &str) -> bool {
        let is_quoted = |text: &str, key: &str| {
            ['"', '\''].iter().any(|quote| text.contains(&format!("{quote}{key}{quote}")))
        };
        is_quoted(&self.markup, key)
            || key.strip_prefix("game.").is_some_and(|key| is_quoted(&self.scripts, key))
    }

    /// A rewording in English may drop a placeholder; a translation that does has lost something.
    fn faults(&self, key: &str, text: &Text, is_rewording: bool) -> Vec<Error> {
        let Some(english) = self.english.get(key) else {
            return Vec::from_iter(
                (!self.is_used(key)).then(|| strings::unknown_key(key, self.english.keys())),
            );
        };
        let known = placeholders(english.text.forms());
        let used = placeholders(text.forms());
        let unknown = used.difference(&known).map(|name| {
            let offered: Vec<_> = known.iter().map(|name| format!("{{{name}}}")).collect();
            let offered = if offered.is_empty() { "none".to_owned() } else { offered.join(", ") };
            Error::new(format!("`{key}` has the unknown placeholder {{{name}}}; it can have {offered}"))
        });
        let lost = known.difference(&used).filter(|_| !is_rewording);
        unknown
            .chain(lost.map(|name| Error::new(format!("`{key}` lacks the placeholder {{{name}}}"))))
            .collect()
    }
}

fn placeholders(forms: Vec<&str>) -> BTreeSet<&str> {
    forms.into_iter().flat_map(strings::pieces).filter_map(|(_, name)| name).collect()
}

fn all_text(files: &Files, folder: &str, is_wanted: fn(&str) -> bool) -> Result<String> {
    let paths = files.list(folder)?;
    // A file that can't be read is reported where it is used.
    Ok(paths.iter().filter(|path| is_wanted(path)).filter_map(|path| files.text(path).ok()?).collect())
}
