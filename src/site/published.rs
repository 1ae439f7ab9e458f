//! A site as others see it: its `guesswork.json` and bundles, in a folder or at a URL.

use std::path::{Path, PathBuf};

use super::download::download;
use crate::error::InFile;
use crate::words::{Catalog, MANIFEST_FILE, Store, bundle};
use crate::{Error, ErrorKind, Result, text};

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

    /// The site's editions, or `None` if nothing is published there yet. Downloaded bundles are kept in `cache`.
    pub(crate) fn catalog(self, cache: Option<PathBuf>) -> Result<Option<Catalog>> {
        let Some(manifest) = self.read(MANIFEST_FILE)? else { return Ok(None) };
        match cache.filter(|_| matches!(self, Self::Url(_))) {
            Some(folder) => Catalog::from_manifest(&manifest, Cached { origin: self, folder }),
            None => Catalog::from_manifest(&manifest, self),
        }
        .map(Some)
    }

    fn bytes(&self, path: &str) -> Result<Option<Vec<u8>>> {
        match self {
            Self::Folder(folder) => match std::fs::read(folder.join(path)) {
                Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
                read => Ok(Some(read?)),
            },
            Self::Url(root) => download(&format!("{root}{path}")),
        }
    }
}

impl Store for Location {
    fn read(&self, path: &str) -> Result<Option<String>> {
        let is_plain = |part: &str| {
            !part.is_empty()
                && !part.starts_with('.')
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        if !path.split('/').all(is_plain) {
            return Err(Error::new(format!("{path:?} is not a path inside the site"))
                .in_file(self.name(MANIFEST_FILE)));
        }
        let read = || self.bytes(path)?.map(|bytes| text::decode(&bytes).and_then(refuse_page)).transpose();
        read().in_file(self.name(path))
    }

    fn name(&self, path: &str) -> PathBuf {
        match self {
            Self::Folder(folder) => folder.join(path),
            Self::Url(root) => format!("{root}{path}").into(),
        }
    }
}

/// Some hosts answer every unknown address with the home page, and a school's filter with a page of its own.
fn refuse_page(text: String) -> Result<String> {
    if !text.trim_start().starts_with('<') {
        return Ok(text);
    }
    let cause = "a web page came back instead of this file; check that the address is the game's own, \
        and that no filter or sign-in page is in the way";
    Err(Error::new(cause).of_kind(ErrorKind::NoSite))
}

/// Bundles that are downloaded once.
struct Cached {
    origin: Location,
    folder: PathBuf,
}

impl Store for Cached {
    fn read(&self, path: &str) -> Result<Option<String>> {
        // An id is too short to trust across sites, so the cache goes by the bundle's address.
        let address = text::short_hash(self.name(path).as_os_str().as_encoded_bytes(), 32);
        let file = self.folder.join(format!("{address}.json"));
        let is_whole = |text: &String| bundle::is_named_for(path, text);
        if let Some(text) = std::fs::read_to_string(&file).ok().filter(is_whole) {
            return Ok(Some(text));
        }
        let text = self.origin.read(path)?;
        if let Some(text) = text.as_ref().filter(|text| is_whole(text)) {
            // A cache that is read-only or half written only costs another download.
            let _ = std::fs::create_dir_all(&self.folder).and_then(|()| std::fs::write(file, text));
        }
        Ok(text)
    }

    fn name(&self, path: &str) -> PathBuf {
        self.origin.name(path)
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
