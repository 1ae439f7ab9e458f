//! `guesswork serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::build::warn_of_stale_words;
use super::{Globals, Status, output};
use crate::Result;
use crate::publish::serve::Preview;
use crate::publish::{self, Output};
use crate::site::Site;

const EXAMPLES: &str = "\
Examples:
  guesswork serve                   Preview this folder's site, or else the built-in one
  guesswork serve --port 0          Take any free port
  guesswork serve --host 0.0.0.0    Let a phone on your network try it";

/// Preview the site, rebuilding and reloading it as you edit
///
/// It is served from memory, so nothing is written. Stop it with Ctrl+C.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The port to listen on
    #[arg(long, short, value_name = "N", default_value_t = 8000)]
    port: u16,

    /// The address to listen on
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
}

pub(super) fn run(args: Args, globals: &Globals) -> Result<Status> {
    // A faulty site is served all the same, since an edit may mend it. A missing one is not.
    if globals.published_place().is_some() {
        globals.site()?;
    }
    let folder = globals.site_folder()?.map(Path::to_owned);
    let preview = Preview::bind(SocketAddr::new(args.host, args.port), folder.as_deref())?;
    let which = if folder.is_some() { "the site" } else { "the built-in site" };
    output::note(format_args!("Serving {which} at http://{}/ (Ctrl+C stops it)", preview.address()?));
    preview.run(move || build(folder.as_deref()))?;
    Ok(Status::Success)
}

fn build(folder: Option<&Path>) -> Result<Output> {
    let start = Instant::now();
    let site = folder.map_or_else(Site::embedded, Site::open).map(Arc::new);
    let built = site.clone().and_then(publish::build);
    match &built {
        Ok(_) => output::note(format_args!("Built in {} ms", start.elapsed().as_millis())),
        Err(error) => output::fail_with(error.clone()),
    }
    if let Some(site) = site.ok().filter(|_| built.is_ok()) {
        // Reading the lists can take seconds, which the page need not wait for.
        std::thread::spawn(move || warn_of_stale_words(&site).unwrap_or_else(output::fail_with));
    }
    built
}
