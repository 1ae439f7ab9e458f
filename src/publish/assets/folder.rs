//! The files under `site/`, held in memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::error::InFile;
use crate::publish::{FileMap, paths};
use crate::site::Files;
use crate::text::{closest, decode, line_at};
use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct Folder(BTreeMap<String, File>);

#[derive(Debug)]
struct File {
    origin: PathBuf,
    bytes: Cow<'static, [u8]>,
    is_built_in: bool,
}

/// A script or stylesheet.
#[derive(Clone)]
pub(super) struct Source {
    pub(super) path: String,
    pub(super) text: String,
    /// Whether it is the binary's own file, or an unchanged copy of that.
    pub(super) is_built_in: bool,
    origin: PathBuf,
}

impl Source {
    pub(super) fn error_at(&self, offset: usize, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).at_line(line_at(&self.text, offset)).in_file(&self.origin)
    }
}

impl Folder {
    pub(super) fn load(files: &Files) -> Result<Self> {
        let mut folder = BTreeMap::new();
        for path in files.list("site")? {
            if let Some(bytes) = files.bytes(&path)? {
                let is_built_in = Files::embedded().bytes(&path)?.as_ref() == Some(&bytes);
                folder.insert(path.clone(), File { origin: files.origin(&path), bytes, is_built_in });
            }
        }
        Ok(Self(folder))
    }

    #[cfg(test)]
    pub(super) fn from_texts(texts: &[(&str, &str)], is_built_in: bool) -> Self {
        let file = |&(path, text): &(&str, &str)| {
            (
                path.to_owned(),
                File { origin: path.into(), bytes: text.as_bytes().to_vec().into(), is_built_in },
            )
        };
        Self(texts.iter().map(file).collect())
    }

    pub(super) fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(|file| &*file.bytes)
    }

    pub(super) fn append(&mut self, path: &str, text: &str) {
        self.0.get_mut(path).into_iter().for_each(|file| file.bytes.to_mut().extend(text.bytes()));
    }

    /// Whether the site has added or changed a file whose name ends like this.
    pub(super) fn has_own(&self, ending: &str) -> bool {
        self.0.iter().any(|(path, file)| !file.is_built_in && path.ends_with(ending))
    }

    /// Whether a stylesheet that the site has added or changed holds this text.
    pub(super) fn own_style_has(&self, text: &str) -> bool {
        let mut styles = self.0.iter().filter(|(path, file)| !file.is_built_in && path.ends_with(".css"));
        styles.any(|(_, file)| decode(&file.bytes).is_ok_and(|style| style.contains(text)))
    }

    pub(super) fn source(&self, path: &str) -> Result<Option<Source>> {
        let Some(File { origin, bytes, is_built_in }) = self.0.get(path) else { return Ok(None) };
        let text = decode(bytes).in_file(origin)?;
        Ok(Some(Source { path: path.to_owned(), text, is_built_in: *is_built_in, origin: origin.clone() }))
    }

    /// Every file that a script could import, by its path from `site/`.
    pub(super) fn importable(&self) -> Result<FileMap> {
        let mut files = FileMap::new();
        for (path, File { origin, bytes, .. }) in &self.0 {
            let bytes = match path.rsplit('.').next() {
                Some("js" | "mjs" | "json") => decode(bytes).in_file(origin)?.into(),
                Some("wasm") => bytes.to_vec(),
                _ => continue,
            };
            files.insert(path["site/".len()..].to_owned(), bytes);
        }
        Ok(files)
    }

    /// The file that `from` imports as `relative`, at `offset`.
    pub(super) fn import(&self, from: &Source, offset: usize, relative: &str) -> Result<Source> {
        let found = paths::resolve(&from.path, relative).map(|path| self.source(&path)).transpose()?;
        let cause =
            || format!("cannot import `{relative}`: only other files under site/ can be, by a relative path");
        found.flatten().ok_or_else(|| from.error_at(offset, cause()))
    }

    pub(super) fn missing(&self, path: &str) -> Error {
        let hint =
            closest(path, self.0.keys().map(String::as_str)).map(|meant| format!("; did you mean {meant}?"));
        Error::new(format!("there is no file {path}{}", hint.unwrap_or_default()))
    }
}
