//! The options that every command takes, and the site that they pick.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Once;

use super::output;
use crate::club::Club;
use crate::rules::Spelling;
use crate::site::published::Location;
use crate::site::{CONFIG_FILE, Site};
use crate::words::Catalog;
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub(super) struct Globals {
    /// The site's folder [default: the current one, or else the built-in site]
    ///
    /// Commands that only read its words also take a built site's folder or URL.
    #[arg(long, global = true, value_name = "DIR|URL")]
    site: Option<PathBuf>,

    /// Use at most this many threads [default: one per core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Globals {
    /// These, with a club's site unless `--site` names one.
    pub(super) fn for_club(&self, club: Option<&Club>) -> Self {
        Self { site: self.site.clone().or_else(|| club?.inputs.site.clone()), threads: self.threads }
    }

    /// The site's sources, for the commands that build or change it.
    pub(super) fn site(&self) -> Result<Site> {
        self.site_folder()?.map_or_else(Site::embedded, Site::open)
    }

    /// Where the site's sources are, or `None` for the built-in site.
    pub(super) fn site_folder(&self) -> Result<Option<&Path>> {
        match self.site.as_deref() {
            Some(place) if matches!(Location::new(place), Location::Url(_)) => {
                Err(Error::new(format!("this command needs the folder with {CONFIG_FILE}, not a URL")))
            }
            Some(folder) => Ok(Some(folder)),
            None if Path::new(CONFIG_FILE).exists() => Ok(Some(Path::new("."))),
            None => {
                static WARNED: Once = Once::new();
                WARNED.call_once(warn_of_a_site_above);
                Ok(None)
            }
        }
    }

    /// The editions of a site's sources, of its built folder, or of its URL.
    pub(super) fn catalog(&self) -> Result<Catalog> {
        match &self.site {
            Some(place) => Catalog::open_with_cache(place, cache_folder()),
            None => self.site().map(Site::into_catalog),
        }
    }

    /// How a publisher's site folds accents. The built-in site and published ones have no say in that.
    pub(super) fn own_spelling(&self) -> Result<Option<Spelling>> {
        if self.published_place().is_some() {
            return Ok(None);
        }
        let site = self.site()?;
        Ok(site.files().root().map(|_| site.config().spelling.clone()))
    }

    pub(super) fn names_site(&self) -> bool {
        self.site.is_some()
    }

    /// Whether `--site` names a URL or a built folder, which have no templates or settings.
    pub(super) fn published_place(&self) -> Option<&Path> {
        self.site.as_deref().filter(|place| !place.join(CONFIG_FILE).exists())
    }

    pub(super) fn limit_threads(&self) -> Result<()> {
        let Some(threads) = self.threads else { return Ok(()) };
        let cores = std::thread::available_parallelism().unwrap_or(threads);
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.min(cores).get())
            .build_global()
            .map_err(Error::from_source)
    }
}

/// A publisher who is in `words/sources/` would not expect the built-in site.
fn warn_of_a_site_above() {
    let Ok(here) = std::env::current_dir() else { return };
    if let Some(steps) = here.ancestors().position(|folder| folder.join(CONFIG_FILE).is_file()) {
        let way_up = vec![".."; steps].join("/");
        output::warning(format_args!(
            "this folder has no {CONFIG_FILE}, so the built-in site is used; did you mean `--site {way_up}`?"
        ));
    }
}

fn cache_folder() -> Option<PathBuf> {
    let folder = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = folder("XDG_CACHE_HOME").or_else(|| folder("LOCALAPPDATA"));
    Some(caches.or_else(|| Some(std::env::home_dir()?.join(".cache")))?.join("guesswork"))
}
