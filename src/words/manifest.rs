//! `guesswork.json`, where a built site lists its editions, and the catalog of its bundles.

use chrono::FixedOffset;
use serde::{Deserialize, Serialize};

use super::stored::{Store, Texts};
use super::{Catalog, Days, Edition, EditionKey, Index, IndexEntry, KeySet, Period, bundle};
use crate::dates::Clock;
use crate::error::InFile;
use crate::text::parse_versioned_json;
use crate::{Error, ErrorKind, Result};

pub(crate) const MANIFEST_FILE: &str = "guesswork.json";
const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    title: String,
    utc_offset_minutes: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time_zone: Option<String>,
    editions: Vec<ManifestEdition>,
    index: Vec<IndexEntry>,
    #[serde(default)]
    days: Vec<Period>,
    #[serde(default)]
    keys: Vec<KeySet>,
}

/// An edition, and its bundle's path from the site's root.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ManifestEdition {
    #[serde(flatten)]
    pub(crate) key: EditionKey,
    pub(crate) bundle: String,
}

impl Manifest {
    pub(crate) fn new(title: &str, catalog: &Catalog, days: &Days, editions: Vec<ManifestEdition>) -> Self {
        let Days { periods, keys, .. } = days.for_publishing();
        Self {
            format: FORMAT,
            title: title.to_owned(),
            utc_offset_minutes: catalog.clock().fixed_offset().local_minus_utc() / 60,
            time_zone: catalog.clock().zone_name().map(str::to_owned),
            editions,
            index: catalog.index().entries().to_vec(),
            days: periods,
            keys,
        }
    }

    fn edition(&self, key: EditionKey, store: &impl Store) -> Result<Edition> {
        let damaged = |cause| Error::new(cause).of_kind(ErrorKind::DamagedEdition);
        let listed = self.editions.iter().find(|edition| edition.key == key);
        let unlisted = || damaged(format!("edition {key} has no bundle")).in_file(store.name(MANIFEST_FILE));
        let path = &listed.ok_or_else(unlisted)?.bundle;
        let text = store.read(path)?.ok_or_else(|| damaged("the bundle is missing".to_owned()));
        text.and_then(|text| bundle::decode(key, &text)).in_file(store.name(path))
    }
}

impl Catalog {
    /// The catalog of a built site, from the text of its `guesswork.json`, and the path and text of each bundle
    /// that is listed there. A bundle may be left out until its edition is needed.
    pub fn from_bundles(
        manifest: &str,
        bundles: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Result<Self> {
        Self::from_manifest(manifest, Texts::new(bundles))
    }

    pub(crate) fn from_manifest(text: &str, store: impl Store) -> Result<Self> {
        let parse = || {
            let manifest: Manifest =
                parse_versioned_json(text, FORMAT, "a Guesswork site's list of editions")?;
            let utc_offset = FixedOffset::east_opt(manifest.utc_offset_minutes.saturating_mul(60))
                .ok_or_else(|| Error::new("`utc_offset_minutes` is more than a day"))?;
            let clock = manifest.time_zone.as_deref().map_or(Ok(Clock::Fixed(utc_offset)), Clock::named)?;
            let days =
                Days { periods: manifest.days.clone(), keys: manifest.keys.clone(), ..Days::default() };
            Ok::<_, Error>((Index::new(manifest.index.iter().copied())?, days.checked()?, clock, manifest))
        };
        let (index, days, clock, manifest) = parse().in_file(store.name(MANIFEST_FILE))?;
        let keys = Vec::from_iter(manifest.editions.iter().map(|edition| edition.key));
        Ok(Self::new(index, keys, move |key| manifest.edition(key, &store)).with_days(days).with_clock(clock))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::edition::tests::small;

    #[test]
    fn bundles_in_memory_give_the_editions_and_the_time_zone() {
        let edition = small();
        let (id, (path, text)) = (edition.key().id, bundle::encode(&edition));
        let manifest = format!(
            r#"{{"format": 1, "title": "Club", "utc_offset_minutes": 60, "index": [{{"length": 3, "id": "{id}"}}],
                "editions": [{{"length": 3, "id": "{id}", "bundle": "{path}"}}]}}"#
        );
        let catalog = Catalog::from_bundles(&manifest, [(path, text)]).unwrap();
        let day = catalog.day_at("2027-01-31T23:30:00Z".parse().unwrap());
        assert_eq!((day.to_string(), catalog.in_force(3, day)), ("2027-02-01".into(), Ok(&edition)));

        let bare = Catalog::from_bundles(&manifest, [("", ""); 0]).unwrap();
        assert_eq!(bare.in_force(3, day).unwrap_err().kind(), ErrorKind::DamagedEdition);
        let later = Catalog::from_bundles(r#"{"format": 99}"#, [("", ""); 0]);
        assert_eq!(later.unwrap_err().kind(), ErrorKind::NewerFormat);
    }
}
