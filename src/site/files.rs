//! A site's files: its own first, then the embedded defaults.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::builtin;
use crate::error::InFile;
use crate::{Error, Result, text};

/// Reads by paths that are relative to the site's root, with `/` between their parts.
#[derive(Debug, Clone)]
pub(crate) struct Files {
    root: Option<PathBuf>,
    has_defaults: bool,
}

impl Files {
    /// The defaults alone.
    pub(crate) fn embedded() -> Self {
        Self { root: None, has_defaults: true }
    }

    pub(super) fn over_defaults(root: &Path) -> Self {
        Self { root: Some(root.to_owned()), has_defaults: true }
    }

    /// The same site without the fallback. The embedded site's own files are the defaults.
    pub(crate) fn own(&self) -> Self {
        Self { root: self.root.clone(), has_defaults: self.root.is_none() }
    }

    /// The site's folder, unless it is the embedded one.
    pub(crate) fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub(crate) fn bytes(&self, path: &str) -> Result<Option<Cow<'static, [u8]>>> {
        if let Some(file) = self.on_disk(path) {
            match std::fs::read(&file) {
                Ok(bytes) => return Ok(Some(bytes.into())),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(error).in_file(file),
            }
        }
        Ok(self.has_defaults.then(|| builtin::read(path)).flatten().map(Cow::Owned))
    }

    /// The file as text, however it was saved.
    pub(crate) fn text(&self, path: &str) -> Result<Option<String>> {
        let decoded = self.bytes(path)?.map(|bytes| text::decode(&bytes)).transpose();
        decoded.map_err(|error| error.in_file(self.origin(path)))
    }

    /// The path of every file under `folder`, without hidden files and editors' leftovers.
    pub(crate) fn list(&self, folder: &str) -> Result<BTreeSet<String>> {
        let mut paths = BTreeSet::new();
        if self.has_defaults {
            let is_listed = |path: &&str| {
                let rest = path.strip_prefix(folder).and_then(|rest| rest.strip_prefix('/'));
                rest.is_some_and(|rest| !rest.split('/').any(is_ignored))
            };
            paths.extend(builtin::paths().filter(is_listed).map(str::to_owned));
        }
        if let Some(start) = self.on_disk(folder).filter(|start| start.is_dir()) {
            list_disk(folder, &start, self.root().unwrap_or(&start), &mut paths)?;
        }
        Ok(paths)
    }

    /// What to call the file in a message.
    pub(crate) fn origin(&self, path: &str) -> PathBuf {
        match self.on_disk(path) {
            Some(file) if file.exists() || !(self.has_defaults && builtin::has(path)) => file,
            _ => format!("(built in) {path}").into(),
        }
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let root = self.root.as_deref()?;
        // "./guesswork.toml" would only clutter messages.
        Some(if root.components().eq([Component::CurDir]) { path.into() } else { root.join(path) })
    }
}

/// Whether a file of this name is hidden, or something that an editor or file manager left behind.
pub(crate) fn is_ignored(name: &str) -> bool {
    (name.starts_with('.') && name != ".well-known")
        || name.starts_with("~$")
        || (name.starts_with('#') && name.ends_with('#'))
        || ["~", ".swp", ".swx", ".tmp"].iter().any(|ending| name.ends_with(ending))
        || ["Thumbs.db", "desktop.ini"].contains(&name)
}

fn join(folder: &str, relative: &Path) -> Option<String> {
    relative.iter().try_fold(folder.to_owned(), |path, part| Some(path + "/" + part.to_str()?))
}

/// What is listed gets published, so a link must not bring in a file from outside the site.
fn check_link(link: &Path, root: &Path) -> Result<()> {
    let place = match link.canonicalize() {
        Err(_) => "to nothing",
        Ok(target) if !target.starts_with(root.canonicalize()?) => "outside the site",
        Ok(target) if !target.is_file() => "to a folder",
        Ok(_) => return Ok(()),
    };
    Err(Error::new(format!("this link leads {place}; put a copy here instead")))
}

fn list_disk(folder: &str, start: &Path, root: &Path, paths: &mut BTreeSet<String>) -> Result<()> {
    let walk = WalkDir::new(start).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !is_ignored(&entry.file_name().to_string_lossy())) {
        let entry = entry.map_err(Error::from_source).in_file(start)?;
        let file = entry.path();
        if entry.path_is_symlink() {
            check_link(file, root).in_file(file)?;
        }
        if entry.file_type().is_file() || entry.path_is_symlink() {
            let path = join(folder, file.strip_prefix(start).unwrap_or(file));
            paths.insert(path.ok_or_else(|| Error::new("the name is not valid Unicode")).in_file(file)?);
        }
    }
    Ok(())
}
