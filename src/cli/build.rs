//! `guesswork build`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Globals, Status, clock, output};
use crate::site::Site;
use crate::text::printable;
use crate::{Result, publish};

const DEFAULT_FOLDER: &str = "public";

const EXAMPLES: &str = "\
Examples:
  guesswork build                       Write this folder's site to public/
  guesswork build --site my-game        Write that site to my-game/public/
  guesswork build --out /var/www/game   Write it somewhere else";

/// Write the site as static files
///
/// Only files that an earlier build wrote are ever replaced or removed, and a build that fails
/// changes nothing.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The folder to write to [default: public/ in the site's folder]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: Args, globals: &Globals) -> Result<Status> {
    let site = Arc::new(globals.site()?);
    let root = site.files().root().filter(|&root| root != Path::new("."));
    let folder = args.out.unwrap_or_else(|| root.unwrap_or(Path::new("")).join(DEFAULT_FOLDER));

    let built = publish::build(Arc::clone(&site))?;
    built.write(&folder)?;

    let (files, pages) =
        (built.files().count(), built.files().filter(|(path, _)| path.ends_with(".html")).count());
    output::note(format_args!(
        "Built {pages} pages, {files} files in all, in {}",
        printable(&folder.to_string_lossy())
    ));
    warn_of_stale_words(&site)?;
    if site.config().base_url.is_none() {
        output::note(
            "Once the site has an address, set `base_url` in guesswork.toml: link previews and the sitemap need it.",
        );
    }
    Ok(Status::Success)
}

/// A build publishes editions, so an edit to a list does nothing until `words update` is run.
pub(super) fn warn_of_stale_words(site: &Site) -> Result<()> {
    if site.has_sources_newer_than_editions() {
        let today = clock::today(site.catalog())?;
        let stale = site.wanted_words().and_then(|wanted| site.stale_editions(&wanted, today));
        stale.map_or_else(|fault| vec![fault], |(stale, _)| stale).iter().for_each(output::warn_of);
    }
    Ok(())
}
