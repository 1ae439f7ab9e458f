//! Loads the pages and the files that are published as they are.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::page::{Page, output_path, stem_of};
use super::problems::Problems;
use super::strings::{self, DEFAULT_LANGUAGE};
use crate::error::InFile;
use crate::site::{Files, Site};
use crate::{Error, Result};

const CHECK_PAGE: &str = "check.md";

#[derive(Debug, Default)]
pub(super) struct Content {
    pub(super) pages: Vec<Page>,
    /// Everything in `static/`, and whatever in `content/` is not Markdown.
    pub(super) copies: Vec<CopiedFile>,
}

#[derive(Debug)]
pub(super) struct CopiedFile {
    pub(super) source: String,
    pub(super) path: String,
    pub(super) bytes: Vec<u8>,
}

/// The file that stands for a name in `content/`.
struct Choice {
    source: String,
    /// The site's own file beats a default, and then the closer language wins.
    rank: (bool, Option<usize>),
}

pub(super) fn load(site: &Site, problems: &mut Problems) -> Content {
    let files = site.files();
    let mut chosen = problems.ok(choose(site)).unwrap_or_default();
    let statics = problems.ok(files.list("static")).unwrap_or_default();
    yield_address(&mut chosen, &statics);
    let (pages, attachments): (Vec<_>, Vec<_>) = chosen.iter().partition(|(name, _)| stem_of(name).is_some());
    let pages: Vec<_> = pages
        .into_par_iter()
        .map(|(name, choice)| (name, &choice.source, read_page(site, name, choice)))
        .collect();

    let copies = attachments
        .iter()
        .map(|(name, choice)| read_copy(files, &choice.source, name))
        .chain(statics.iter().map(|source| read_copy(files, source, below_top(source))));
    Content {
        copies: copies.filter_map(|copy| problems.ok(copy)).collect(),
        pages: pages
            .into_iter()
            .map(|(name, source, page)| problems.ok(page).unwrap_or_else(|| Page::blank(source, name)))
            .collect(),
    }
}

/// Drops the built-in check page if a site from before it has taken its address under another name.
fn yield_address(chosen: &mut BTreeMap<String, Choice>, statics: &BTreeSet<String>) {
    let address = |name: &str| stem_of(name).map_or_else(|| name.to_owned(), |_| output_path(name));
    let own = chosen.iter().filter(|(_, choice)| choice.rank.0).map(|(name, _)| address(name));
    let taken = BTreeSet::from_iter(own.chain(statics.iter().map(|source| below_top(source).to_owned())));
    chosen.retain(|name, choice| choice.rank.0 || name != CHECK_PAGE || !taken.contains(&address(name)));
}

/// A folder named for a language that has a strings file holds translations, not a section.
fn choose(site: &Site) -> Result<BTreeMap<String, Choice>> {
    let wanted = strings::fallback_order(&site.config().language);
    let mut languages: BTreeSet<String> = strings::languages(site.files())?.collect();
    languages.extend(wanted.iter().map(|&language| language.to_owned()));

    let mut chosen = BTreeMap::<String, Choice>::new();
    let own = site.files().root().map(|_| site.files().own());
    for (files, is_own) in [(Some(Files::embedded()), false), (own, true)] {
        for source in files.map(|files| files.list("content")).transpose()?.unwrap_or_default() {
            let name = below_top(&source);
            let (name, closeness) = match name.split_once('/').filter(|(top, _)| languages.contains(*top)) {
                None => (name, None),
                Some((language, name)) => match wanted.iter().position(|&other| other == language) {
                    None => continue,
                    closeness => (name, closeness),
                },
            };
            let rank = (is_own, closeness);
            if chosen.get(name).is_none_or(|other| other.rank < rank) {
                chosen.insert(name.to_owned(), Choice { source: source.clone(), rank });
            }
        }
    }
    Ok(chosen)
}

fn below_top(path: &str) -> &str {
    path.split_once('/').map_or(path, |(_, rest)| rest)
}

fn read_page(site: &Site, name: &str, Choice { source, rank }: &Choice) -> Result<Page> {
    let is_untranslated = *rank == (false, None);
    let language = if is_untranslated { DEFAULT_LANGUAGE } else { &site.config().language };
    let text = site.files().text(source)?.ok_or_else(vanished);
    text.and_then(|text| Page::parse(source, name, language, &text))
        .map_err(|error| error.in_file(site.files().origin(source)))
}

fn read_copy(files: &Files, source: &str, path: &str) -> Result<CopiedFile> {
    let bytes = files.bytes(source)?.ok_or_else(vanished).in_file(files.origin(source))?;
    Ok(CopiedFile { source: source.to_owned(), path: path.to_owned(), bytes: bytes.into_owned() })
}

fn vanished() -> Error {
    Error::new("the file was removed during the build")
}
