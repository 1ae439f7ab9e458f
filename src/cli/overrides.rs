//! `guesswork override`.

use std::io::Write;

use super::{Globals, Status, output};
use crate::publish::overrides;
use crate::text::printable;
use crate::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  guesswork override                         List the built-in files
  guesswork override content/how-to-play.md  Reword a help page
  guesswork override templates/game          Take a whole folder
  guesswork override site/strings/de.toml    Start a translation, from the English texts";

/// Copy a built-in page, template, style or script into the site, to edit it
///
/// The site's file is then used in place of the built-in one, until you delete it. A file that the
/// site already has is left as it is. A page comes in the site's language, if it is translated.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Files or folders, by their path from the site's root [default: list them all]
    #[arg(value_name = "PATH")]
    names: Vec<String>,
}

pub(super) fn run(args: Args, globals: &Globals) -> Result<Status> {
    if args.names.is_empty() {
        return list();
    }
    let site = globals.site()?;
    let no_site = || Error::new("there is no site here; start one with `guesswork init`");
    let root = site.files().root().ok_or_else(no_site)?;
    let mut files = Vec::new();
    for name in &args.names {
        files.extend(overrides::select(name, &site.config().language)?);
    }
    for (path, bytes) in files {
        match overrides::create(&root.join(&path), &bytes)? {
            true => output::note(format_args!("Created {}", printable(&path))),
            false => output::note(format_args!("Kept your own {}", printable(&path))),
        }
    }
    Ok(Status::Success)
}

fn list() -> Result<Status> {
    let mut out = output::stdout();
    for path in overrides::available()? {
        writeln!(out, "{path}")?;
    }
    out.flush()?;
    Ok(Status::Success)
}
