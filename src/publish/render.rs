//! Turns loaded content into the site's files, in memory.

use std::collections::btree_map::Entry;
use std::sync::Arc;

use minijinja::value::Serde;
use minijinja::{Value, context};
use rayon::prelude::*;

use super::assets::HASHED_FOLDER;
use super::content::{Content, CopiedFile};
use super::game::Game;
use super::links::Links;
use super::page::{HOME, NOT_FOUND, Page};
use super::paths::{root_from, url_of};
use super::problems::Problems;
use super::theme::Theme;
use super::{FileMap, host, markdown, offline};
use crate::site::Site;
use crate::{Error, Result};

/// Renders all that it can, and records why it can't render the rest.
pub(super) fn render(site: &Arc<Site>, content: &Content, problems: &mut Problems) -> FileMap {
    let (game, theme) = rayon::join(|| Game::load(site, problems), || Theme::load(site));
    let Some(theme) = problems.ok(theme) else { return FileMap::new() };
    let place = |error: Error, source: &str| error.in_file(site.files().origin(source));

    let is_published = |page: &Page| is_published(&theme, page).map_err(|error| place(error, &page.source));
    let pages: Vec<_> =
        content.pages.iter().filter(|page| problems.ok(is_published(page)) == Some(true)).collect();
    let renderer = Renderer {
        site,
        theme: &theme,
        links: Links::new(content, &pages),
        menu: menu(&pages),
        game: Serde(problems.ok(game.settings(site, &theme, &pages)).unwrap_or_default()).into(),
    };
    let rendered: Vec<_> = pages.par_iter().map(|page| renderer.page(page)).collect();

    let mut files = game.files;
    for (page, html) in pages.iter().zip(rendered) {
        let added = html.and_then(|html| add(&mut files, &page.path, html));
        problems.ok(added.map_err(|error| place(error, &page.source)));
    }
    let hosting = problems.ok(host::files(site, &pages, &theme.assets)).unwrap_or_default();
    files.extend(theme.asset_files());
    let worker = match site.config().offline {
        true => offline::worker(&theme.assets, &pages, &files),
        false => offline::retiring_worker(&theme.assets),
    };
    files.extend(problems.ok(worker).map(|script| (offline::WORKER_FILE.to_owned(), script)));
    for copy in &content.copies {
        problems.ok(add_copy(&mut files, copy).map_err(|error| place(error, &copy.source)));
    }
    for (path, bytes) in hosting {
        files.entry(path).or_insert(bytes);
    }
    problems.extend(files_in_the_way(&files));
    files
}

fn is_published(theme: &Theme, page: &Page) -> Result<bool> {
    let wanted = !page.draft && page.when.as_ref().map_or(Ok(true), |condition| theme.holds(condition))?;
    if !wanted && [HOME, NOT_FOUND].contains(&page.path.as_str()) {
        return Err(Error::new(format!(
            "every site needs its {}, so this page can't be left out",
            page.path
        )));
    }
    Ok(wanted)
}

fn menu<'a>(pages: &[&'a Page]) -> Vec<(&'a Page, String)> {
    let mut menu: Vec<_> =
        pages.iter().filter(|page| page.nav.is_some()).map(|&page| (page, url_of(&page.path))).collect();
    menu.sort_by_key(|(page, _)| page.nav);
    menu
}

fn add(files: &mut FileMap, path: &str, bytes: Vec<u8>) -> Result<()> {
    let Entry::Vacant(entry) = files.entry(path.to_owned()) else {
        return Err(Error::new(format!("this would be published as {path}, but another file already is")));
    };
    entry.insert(bytes);
    Ok(())
}

fn add_copy(files: &mut FileMap, copy: &CopiedFile) -> Result<()> {
    if copy.path.split('/').next() == Some(HASHED_FOLDER) {
        return Err(Error::new(format!(
            "browsers keep whatever is in {HASHED_FOLDER}/ for ever, so use another folder"
        )));
    }
    add(files, &copy.path, copy.bytes.clone())
}

/// Files whose path another file needs for a folder.
fn files_in_the_way(files: &FileMap) -> impl Iterator<Item = Error> {
    files.keys().filter_map(|path| {
        let folder = path
            .match_indices('/')
            .map(|(end, _)| &path[..end])
            .find(|&folder| files.contains_key(folder))?;
        Some(Error::new(format!("{folder} would be published as a file, but {path} needs it for a folder")))
    })
}

struct Renderer<'a> {
    site: &'a Site,
    theme: &'a Theme,
    links: Links<'a>,
    /// The pages of the menu in order, with their addresses.
    menu: Vec<(&'a Page, String)>,
    game: Value,
}

impl Renderer<'_> {
    fn page(&self, page: &Page) -> Result<Vec<u8>> {
        let root = match &self.site.config().base_url {
            // Hosts show this page at any depth, where no relative address is right.
            Some(base_url) if page.path == NOT_FOUND => base_url.clone(),
            _ => root_from(&page.path),
        };
        let nav = self.nav(page, &root);
        let values = |content: String| context! { root => &root, nav => &nav, game => &self.game, page => page_value(page, content) };
        let markdown = self.theme.expand(page, &values(String::new()))?;
        let content = markdown::to_html(&markdown, |url| self.links.redirect(page, &root, url));
        self.theme.render(self.template(page)?, &page.path, values(content))
    }

    fn template<'p>(&self, page: &'p Page) -> Result<&'p str> {
        let Some(template) = &page.template else {
            return Ok(match page.path.as_str() {
                HOME => "game.html",
                NOT_FOUND => "404.html",
                _ => "page.html",
            });
        };
        self.theme.compile(&template.text).map_err(|error| error.at_line(template.line))?;
        Ok(&template.text)
    }

    fn nav(&self, current: &Page, root: &str) -> Value {
        let item = |(page, url): &(&Page, String)| {
            context! {
                title => &page.title,
                url => format!("{root}{url}"),
                language => &page.language,
                current => page.path == current.path,
            }
        };
        self.menu.iter().map(item).collect()
    }
}

fn page_value(page: &Page, content: String) -> Value {
    context! {
        title => &page.title,
        description => &page.description,
        language => &page.language,
        url => url_of(&page.path),
        extra => Value::from_pairs(page.extra.iter().map(|(key, value)| (key, toml_value(value)))),
        content => Value::from_safe_string(content),
    }
}

/// Serde would turn a date into a table with a private key.
fn toml_value(value: &toml::Value) -> Value {
    match value {
        toml::Value::Datetime(date) => date.to_string().into(),
        other => Serde(other).into(),
    }
}
