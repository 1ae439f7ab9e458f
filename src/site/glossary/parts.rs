//! The glossary as it is published: in parts, so that an ending fetches a kilobyte or so.
//!
//! On a site that hides its coming words each entry is sealed with its own word, so the parts list none.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Gloss, Glossary};
use crate::Result;
use crate::site::published::Location;
use crate::text::short_hash;
use crate::words::{MANIFEST_FILE, Store};

const WORDS_PER_PART: usize = 50;

/// What `guesswork.json` says of the glossary.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Listing {
    parts: usize,
    has_spellings: bool,
}

impl Listing {
    pub(crate) fn to_json(self) -> Value {
        json!({ "parts": self.parts, "spellings": self.has_spellings })
    }

    fn from_json(listing: &Value) -> Option<Self> {
        let parts = listing["parts"].as_u64().filter(|&parts| parts > 0)?.try_into().ok()?;
        Some(Self { parts, has_spellings: listing["spellings"] == true })
    }

    fn part_of(self, word: &str) -> usize {
        let hash = Sha256::digest(word);
        u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]) as usize % self.parts
    }
}

impl Glossary {
    /// The path and text of each part, with the entries of `answers` alone. There may be none to publish.
    pub(crate) fn publish(
        &self,
        answers: &BTreeSet<String>,
        seals: bool,
    ) -> Option<(Listing, Vec<(String, String)>)> {
        let entries = Vec::from_iter(self.0.iter().filter(|(word, _)| answers.contains(*word)));
        let listing = Listing {
            parts: entries.len().div_ceil(WORDS_PER_PART),
            has_spellings: entries.iter().any(|(_, (spelling, _))| !spelling.is_empty()),
        };
        let mut parts = vec![BTreeMap::new(); listing.parts];
        for (word, gloss) in entries {
            let (key, value) = if seals {
                (sealed_key(word), json!(seal(word, gloss)))
            } else {
                (word.clone(), json!(gloss))
            };
            parts[listing.part_of(word)].insert(key, value);
        }
        let file = |(number, words)| (path_of(number), json!({ "format": 1, "words": words }).to_string());
        (!parts.is_empty()).then(|| (listing, parts.into_iter().enumerate().map(file).collect()))
    }

    /// Enough of a built site's glossary to spell `words`.
    pub(crate) fn of_published(site: &Location, words: &[String]) -> Result<Self> {
        let read = |path: &str| -> Result<Value> {
            Ok(site.read(path)?.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default())
        };
        let (mut glossary, mut parts) = (Self::default(), BTreeMap::new());
        let listing = Listing::from_json(&read(MANIFEST_FILE)?["glossary"]);
        let Some(listing) = listing.filter(|listing| listing.has_spellings) else { return Ok(glossary) };
        for number in BTreeSet::from_iter(words.iter().map(|word| listing.part_of(word))) {
            parts.insert(number, read(&path_of(number))?);
        }
        for word in words {
            let entries = &parts[&listing.part_of(word)]["words"];
            let sealed = entries[sealed_key(word)].as_str().and_then(|hex| unseal(word, hex));
            let gloss = sealed.or_else(|| serde_json::from_value(entries[word].clone()).ok());
            glossary.0.extend(gloss.map(|gloss| (word.clone(), gloss)));
        }
        Ok(glossary)
    }
}

fn path_of(part: usize) -> String {
    format!("glossary/{part}.json")
}

fn sealed_key(word: &str) -> String {
    short_hash(word, 16)
}

/// Mixes the bytes with a stream that only the word gives. Doing it again restores them.
fn masked(word: &str, bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
    let stream = (0u32..).flat_map(move |block| Sha256::digest(format!("{word}\n{block}")));
    bytes.zip(stream).map(|(byte, mask)| byte ^ mask)
}

fn seal(word: &str, gloss: &Gloss) -> String {
    masked(word, json!(gloss).to_string().bytes()).map(|byte| format!("{byte:02x}")).collect()
}

fn unseal(word: &str, hex: &str) -> Option<Gloss> {
    let bytes = (0..hex.len() / 2).map_while(|at| u8::from_str_radix(hex.get(2 * at..2 * at + 2)?, 16).ok());
    serde_json::from_slice(&Vec::from_iter(masked(word, bytes))).ok()
}
