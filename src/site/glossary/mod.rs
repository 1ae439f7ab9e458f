//! Answers' own spellings and their definitions. No verdict depends on them, so they are in no edition.

mod parts;

use std::collections::BTreeMap;
use std::fs;

use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::sources::Reader;
use super::{Files, Site};
use crate::Result;
use crate::error::InFile;
use crate::text::{lower_case, parse_versioned_json};

/// What the answer lists have said, kept for the old editions of words that have left them.
pub(super) const GLOSSARY_FILE: &str = "words/glossary.json";
const BUILTIN_DEFINITIONS: &str = "words/definitions.tsv";
/// Each costs some hundreds of bytes, and a list may have millions of words.
pub(super) const MAX_GLOSSES: usize = 500_000;
const FORMAT: u32 = 1;

/// A word's spelling and its definition. Either is empty where there is nothing to tell.
type Gloss = (String, String);

/// By each word as it is played.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Glossary(BTreeMap<String, Gloss>);

#[derive(serde::Deserialize)]
struct Stored {
    words: BTreeMap<String, Gloss>,
}

impl Glossary {
    /// How the word is written, if that is not how it is played.
    pub(crate) fn spelling(&self, word: &str) -> Option<&str> {
        self.0.get(word).map(|(spelling, _)| spelling.as_str()).filter(|spelling| !spelling.is_empty())
    }

    fn stored(files: &Files) -> Result<Self> {
        let Some(text) = files.own().text(GLOSSARY_FILE)? else { return Ok(Self::default()) };
        let stored = parse_versioned_json::<Stored>(&text, FORMAT, "a site's glossary");
        Ok(Self(stored.in_file(files.origin(GLOSSARY_FILE))?.words))
    }

    /// The text of [`GLOSSARY_FILE`], with a line for each word so that a change makes a small diff.
    pub(super) fn to_text(&self) -> String {
        let lines =
            Vec::from_iter(self.0.iter().map(|(word, gloss)| format!("\n{}: {}", json!(word), json!(gloss))));
        format!("{{\"format\": {FORMAT}, \"words\": {{{}\n}}}}\n", lines.join(","))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What the answer lists say now, and what this says of any word that they no longer hold.
    pub(super) fn with_answers(&self, reader: &Reader) -> Result<Self> {
        let (mut unlisted, mut listed) = (self.0.clone(), Self::default());
        reader.each_answer(&mut |entry| {
            if let Ok(word) = entry.word {
                unlisted.remove(word);
                listed.add(word, entry.written, entry.definition);
            }
            Ok(())
        })?;
        listed.0.append(&mut unlisted);
        reader.pins()?.iter().for_each(|pin| listed.add(&pin.word, &pin.written, None));
        Ok(listed)
    }

    /// Two words may be played alike, as CANON and CAÑÓN are. One's definition never joins the other's spelling,
    /// unless a list has left the accents off.
    fn add(&mut self, word: &str, written: &str, definition: Option<&str>) {
        let is_plain = lower_case(written) == word;
        let spelling: String = if is_plain { String::new() } else { written.nfc().collect() };
        let definition = definition.unwrap_or_default();
        let is_full = self.0.len() >= MAX_GLOSSES;
        match self.0.get_mut(word) {
            None if is_full || (is_plain && definition.is_empty()) => {}
            None => drop(self.0.insert(word.to_owned(), (spelling, definition.to_owned()))),
            Some(_) if definition.is_empty() => {}
            Some((held, meaning)) => {
                if lower_case(held) == lower_case(&spelling) || (is_plain && meaning.is_empty()) {
                    definition.clone_into(meaning);
                }
            }
        }
    }

    fn add_builtin_definitions(&mut self) -> Result<()> {
        let text = Files::embedded().text(BUILTIN_DEFINITIONS)?.unwrap_or_default();
        for (word, definition) in text.lines().filter_map(|line| line.split_once('\t')) {
            // ROSÉ is no flower.
            self.0.entry(word.to_owned()).or_insert_with(|| (String::new(), definition.to_owned()));
        }
        Ok(())
    }
}

impl Site {
    /// The lists are read afresh, so that a correction needs only a build.
    pub(crate) fn glossary(&self) -> Result<Glossary> {
        let (reader, stored) = (self.config().source_reader(self.files()), Glossary::stored(self.files())?);
        // A site builds from its editions whatever has become of its answer lists. `check` reports those.
        let mut glossary = stored.with_answers(&reader).unwrap_or(stored);
        reader.each_definition(&mut |entry| {
            entry.word.into_iter().for_each(|word| glossary.add(word, entry.written, entry.definition));
        })?;
        if self.uses_builtin_definitions() {
            glossary.add_builtin_definitions()?;
        }
        Ok(glossary)
    }

    pub(crate) fn uses_builtin_definitions(&self) -> bool {
        let config = self.config();
        config.words.builtin_definitions.unwrap_or(self.uses_builtin_guesses() && config.dictionary.is_none())
    }

    /// Brings [`GLOSSARY_FILE`] up to date, and tells whether that changed it.
    pub(crate) fn store_glossary(&self) -> Result<bool> {
        let Some(root) = self.files().root() else { return Ok(false) };
        let stored = Glossary::stored(self.files())?;
        let glossary = stored.with_answers(&self.config().source_reader(self.files()))?;
        if glossary == stored {
            return Ok(false);
        }
        let file = root.join(GLOSSARY_FILE);
        let staged = file.with_extension(format!("{}.tmp", std::process::id()));
        fs::write(&staged, glossary.to_text()).and_then(|()| fs::rename(&staged, &file)).in_file(&file)?;
        Ok(true)
    }
}
