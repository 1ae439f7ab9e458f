//! Copies built-in files into a site, for a publisher who has the binary and no checkout.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;

use super::strings::{self, DEFAULT_LANGUAGE};
use crate::error::InFile;
use crate::site::Files;
use crate::text::closest;
use crate::{Error, Result};

const FOLDERS: [&str; 3] = ["content", "site", "templates"];

/// Every built-in file that a site may replace.
pub(crate) fn available() -> Result<BTreeSet<String>> {
    let mut paths = BTreeSet::new();
    for folder in FOLDERS {
        paths.extend(Files::embedded().list(folder)?);
    }
    Ok(paths)
}

/// The built-in files that `name` stands for, each with its content: one file, or a folder's.
/// A page comes in `language` where it has been translated.
pub(crate) fn select(name: &str, language: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let name = name.replace('\\', "/");
    let name = name.trim_start_matches("./").trim_end_matches('/');
    let read = |path: &str| Ok::<_, Error>(Files::embedded().bytes(path)?.unwrap_or_default().into_owned());
    let available = available()?;
    let inside: Vec<_> = available.iter().filter(|path| Path::new(path).starts_with(name)).collect();
    if !inside.is_empty() && !name.is_empty() {
        let sources = Vec::from_iter(inside.iter().map(|path| translation(path, language, &available)));
        // A second copy in the language's folder would hide the first.
        let is_taken =
            |path: &String| inside.iter().zip(&sources).any(|(&to, &from)| from == path && to != path);
        let copies = inside.iter().zip(&sources).filter(|(path, _)| !is_taken(path));
        return copies.map(|(&path, source)| Ok((path.clone(), read(source)?))).collect();
    }
    if strings::language_of(name).is_some_and(|language| strings::file_of(language) == name) {
        return Ok(vec![(name.to_owned(), read(&strings::file_of(DEFAULT_LANGUAGE))?)]);
    }
    let same_name = available.iter().map(String::as_str).filter(|path| Path::new(path).ends_with(name));
    let shortest = same_name.min_by_key(|path| path.len());
    let hint = match shortest.or_else(|| closest(name, available.iter().map(String::as_str))) {
        Some(meant) => format!("did you mean {meant}?"),
        None => "`guesswork override` lists them".to_owned(),
    };
    Err(Error::new(format!("there is no built-in file {name:?}; {hint}")))
}

/// The built-in file that a site in `language` shows for `path`.
fn translation<'a>(path: &'a str, language: &str, available: &'a BTreeSet<String>) -> &'a str {
    let Some(page) = path.strip_prefix("content/") else { return path };
    let mut closest_first = strings::fallback_order(language).into_iter().rev();
    closest_first
        .find_map(|language| available.get(&format!("content/{language}/{page}")))
        .map_or(path, |found| found)
}

/// Writes `file` unless it exists, and says whether it did.
pub(crate) fn create(file: &Path, bytes: &[u8]) -> Result<bool> {
    file.parent().map_or(Ok(()), fs::create_dir_all).in_file(file)?;
    match fs::File::create_new(file) {
        Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => Ok(false),
        created => created.and_then(|mut new| new.write_all(bytes)).map(|()| true).in_file(file),
    }
}
