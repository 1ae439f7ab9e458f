//! A catalog from the files of `words/editions`, wherever they are kept.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::edition::RULES_FILE;
use super::{Catalog, DAYS_FILE, Days, Edition, EditionFiles, EditionKey, Index};
use crate::error::InFile;
use crate::{Error, ErrorKind, Result};

/// Gives a site's files by their paths, which have `/` between their parts.
pub(crate) trait Store: Send + Sync + 'static {
    /// The file exactly as it was written, or `None` if there is no such file.
    fn read(&self, path: &str) -> Result<Option<String>>;
    /// What to call the file in a message.
    fn name(&self, path: &str) -> PathBuf;
}

/// Files that a program holds in memory.
pub(super) struct Texts(BTreeMap<String, String>);

impl Texts {
    pub(super) fn new(files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Self {
        Self(files.into_iter().map(|(path, text)| (path.into(), text.into())).collect())
    }
}

impl Store for Texts {
    fn read(&self, path: &str) -> Result<Option<String>> {
        Ok(self.0.get(path).cloned())
    }

    fn name(&self, path: &str) -> PathBuf {
        path.into()
    }
}

impl Catalog {
    /// The catalog of a site's `words/editions` folder, from the path in that folder and the text of each file.
    ///
    /// Without `index.toml`, results can still be verified, but no edition is in force on any day.
    ///
    /// ```
    /// use guesswork::words::Catalog;
    ///
    /// let catalog = Catalog::from_text([
    ///     ("index.toml", "format = 1\n[[edition]]\nlength = 3\nid = '98e896ec'"),
    ///     ("3-98e896ec/answers.txt", "cat\n"),
    ///     ("3-98e896ec/daily.txt", "2027-01-01\ncat\n"),
    ///     ("3-98e896ec/guesses.txt", "act\ncat\n"),
    /// ])?;
    /// assert_eq!(catalog.in_force(3, "2027-01-31".parse()?)?.lexicon().guesses().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_text(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Result<Self> {
        let files = Texts::new(files);
        let index = files.0.get(INDEX).map(|text| Index::parse(text)).transpose().in_file(INDEX)?;
        let paths = Vec::from_iter(files.0.keys().cloned());
        Self::from_folders(index.unwrap_or_default(), &paths, files)
    }

    /// `paths` are those of all the editions' files. `store` gives each by its folder and name.
    pub(crate) fn from_folders<'p>(
        index: Index,
        paths: impl IntoIterator<Item = &'p String>,
        store: impl Store,
    ) -> Result<Self> {
        let days = store
            .read(DAYS_FILE)?
            .map(|text| Days::parse(&text))
            .transpose()
            .in_file(store.name(DAYS_FILE))?;
        let stored = paths.into_iter().filter_map(|path| EditionKey::from_folder(path.rsplit('/').nth(1)?));
        Ok(Self::new(index, stored, move |key| read_edition(&store, key)).with_days(days.unwrap_or_default()))
    }
}

const INDEX: &str = "index.toml";

fn read_edition(store: &impl Store, key: EditionKey) -> Result<Edition> {
    let damaged = |error: Error| error.of_kind(ErrorKind::DamagedEdition);
    let read = |name| {
        let path = format!("{key}/{name}");
        let missing =
            || damaged(Error::new("the file is missing; an edition is never removed, so restore it"));
        store.read(&path)?.ok_or_else(missing).in_file(store.name(&path))
    };
    let files = EditionFiles {
        answers: read("answers.txt")?,
        daily: read("daily.txt")?,
        guesses: read("guesses.txt")?,
        rules: store.read(&format!("{key}/{RULES_FILE}"))?,
    };
    Edition::parse(key, &files).map_err(damaged).in_file(store.name(&key.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::edition::tests::small;

    #[test]
    fn an_edition_is_checked_when_it_is_first_used() {
        let edition = small();
        let files = edition.files();
        let catalog = |change: fn(&str) -> String| {
            let files = files.named().map(|(name, text)| (format!("{}/{name}", edition.key()), change(text)));
            Catalog::from_text(files).unwrap()
        };
        assert_eq!(catalog(str::to_owned).edition(edition.version()), Ok(Some(&edition)));
        let error = catalog(|text| text.replace("car", "cap")).edition(edition.version()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::DamagedEdition);
        assert_eq!(error.file().unwrap().to_str().unwrap(), edition.key().to_string());
    }
}
