//! A site as others see it: its `guesswork.json` and bundles, in a folder or at a URL.

use std::path::{Path, PathBuf};

use chrono::FixedOffset;
use serde::{Deserialize, Serialize};

use super::download::download;
use crate::error::InFile;
use crate::text::parse_versioned_json;
use crate::words::{Catalog, Edition, EditionKey, Index, IndexEntry, bundle};
use crate::{Error, Result};

pub(crate) const MANIFEST_FILE: &str = "guesswork.json";
const FORMAT: u32 = 1;

/// The content of `guesswork.json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    pub(crate) title: String,
    utc_offset_minutes: i32,
    pub(crate) editions: Vec<ManifestEdition>,
    index: Vec<IndexEntry>,
}

/// An edition, and its bundle's path from the site's root.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ManifestEdition {
    #[serde(flatten)]
    pub(crate) key: EditionKey,
    pub(crate) bundle: String,
}

impl Manifest {
    pub(crate) fn new(site: &super::Site, editions: Vec<ManifestEdition>) -> Self {
        Self {
            format: FORMAT,
            title: site.config().title.clone(),
            utc_offset_minutes: site.config().utc_offset.local_minus_utc() / 60,
            editions,
            index: site.catalog().index().entries().to_vec(),
        }
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        parse_versioned_json(bytes, FORMAT, "a Guesswork site's list of editions")
    }
}

/// Where a built site is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Folder(PathBuf),
    /// The site's root, ending in `/`.
    Url(String),
}

impl Location {
    /// Takes a folder, or the address of the site's root, its `guesswork.json` or a replay link.
    pub(crate) fn new(place: &Path) -> Self {
        let is_url = |text: &&str| text.starts_with("http://") || text.starts_with("https://");
        let Some(url) = place.to_str().filter(is_url) else {
            return Self::Folder(place.to_owned());
        };
        let url = url.split(['#', '?']).next().unwrap_or(url);
        let root =
            [MANIFEST_FILE, "index.html"].iter().find_map(|file| url.strip_suffix(file)).unwrap_or(url);
        Self::Url(format!("{}/", root.trim_end_matches('/')))
    }

    fn name(&self, path: &str) -> PathBuf {
        match self {
            Self::Folder(folder) => folder.join(path),
            Self::Url(root) => format!("{root}{path}").into(),
        }
    }

    /// The file's bytes, or `None` if the site has no such file.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let is_plain = |part: &str| {
            !part.is_empty()
                && !part.starts_with('.')
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        if !path.split('/').all(is_plain) {
            return Err(Error::new(format!("{path:?} is not a path inside the site"))
                .in_file(self.name(MANIFEST_FILE)));
        }
        match self {
            Self::Folder(folder) => match std::fs::read(folder.join(path)) {
                Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
                read => read.map(Some).map_err(Error::from),
            },
            Self::Url(root) => download(&format!("{root}{path}")),
        }
        .in_file(self.name(path))
    }
}

/// A built site, with its manifest read and checked.
#[derive(Debug)]
pub(crate) struct Published {
    location: Location,
    pub(crate) manifest: Manifest,
    pub(crate) index: Index,
    pub(crate) utc_offset: FixedOffset,
}

impl Published {
    /// Reads the manifest, or gives `None` if nothing is published there yet.
    pub(crate) fn load(location: &Location) -> Result<Option<Self>> {
        let parse = |bytes: Vec<u8>| {
            let manifest = Manifest::parse(&bytes)?;
            let index = Index::new(manifest.index.iter().copied())?;
            let utc_offset = FixedOffset::east_opt(manifest.utc_offset_minutes.saturating_mul(60))
                .ok_or_else(|| Error::new("`utc_offset_minutes` is more than a day"))?;
            Ok::<_, Error>(Self { location: location.clone(), manifest, index, utc_offset })
        };
        location.read(MANIFEST_FILE)?.map(parse).transpose().in_file(location.name(MANIFEST_FILE))
    }

    /// The site's editions. Downloaded bundles are kept in `cache`, by their id.
    pub(crate) fn into_catalog(self, cache: Option<PathBuf>) -> Catalog {
        let cache = cache.filter(|_| matches!(self.location, Location::Url(_)));
        let keys: Vec<_> = self.manifest.editions.iter().map(|edition| edition.key).collect();
        Catalog::new(self.index.clone(), keys, move |key| self.edition(key, cache.as_deref()))
    }

    fn edition(&self, key: EditionKey, cache: Option<&Path>) -> Result<Edition> {
        let listed = self.manifest.editions.iter().find(|edition| edition.key == key);
        let unlisted =
            || Error::new(format!("edition {key} has no bundle")).in_file(self.location.name(MANIFEST_FILE));
        let path = &listed.ok_or_else(unlisted)?.bundle;
        let name = self.location.name(path);

        // An id is too short to trust across sites, so the cache goes by the bundle's address.
        let address = crate::text::short_hash(name.as_os_str().as_encoded_bytes(), 32);
        let cached = cache.map(|folder| folder.join(format!("{key}.{address}.json")));
        if let Some(edition) =
            cached.as_ref().and_then(|file| bundle::decode(key, &std::fs::read(file).ok()?).ok())
        {
            return Ok(edition);
        }
        let bytes =
            self.location.read(path)?.ok_or_else(|| Error::new("the bundle is missing")).in_file(&name)?;
        let edition = bundle::decode(key, &bytes).in_file(&name)?;
        if let (Some(folder), Some(file)) = (cache, cached) {
            // A cache that is read-only or half written only costs another download.
            let _ = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(file, bytes));
        }
        Ok(edition)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_link_to_the_site_gives_its_root() {
        for tail in ["", "/", "/index.html", "/guesswork.json", "/#seed=a/b&length=5", "/?utm=1"] {
            let location = Location::new(format!("https://example.org/game{tail}").as_ref());
            assert_eq!(location, Location::Url("https://example.org/game/".into()));
        }
    }

    #[test]
    fn a_bundle_path_cannot_leave_the_site() {
        for path in ["../x.json", "/x.json", "//example.org/x", "https://example.org/x", "a\\b", "a/%2e%2e/b"]
        {
            let error = Location::Folder("site".into()).read(path).unwrap_err();
            assert!(error.to_string().contains("not a path inside the site"), "{path}");
        }
    }
}
