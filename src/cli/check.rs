//! `guesswork check`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::output::{self, Format};
use super::{Globals, Status, clock, hints};
use crate::publish::check::{Findings, against_published, check};
use crate::site::Site;
use crate::site::published::Location;
use crate::text::count;
use crate::words::Catalog;
use crate::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  guesswork check                                        Before committing a change
  guesswork check --published https://example.org/game/  Before deploying it

Exit status is 1 if there are problems.";

/// Find the problems in a site, without writing anything
///
/// It checks the settings, the editions, whether the word sources have changed since those were
/// made, the templates, the translations, and every internal link and anchor.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Also make sure that deploying over this live site changes no puzzle that has begun
    ///
    /// Without a value it is the site at `base_url`.
    #[arg(long, value_name = "URL|DIR")]
    published: Option<Option<PathBuf>>,

    /// Only warn of texts that a translation leaves in English
    #[arg(long)]
    allow_untranslated: bool,

    /// How to print the problems
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct ProblemJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    message: String,
}

pub(super) fn run(args: Args, globals: &Globals) -> Result<Status> {
    let site = match globals.site() {
        Ok(site) => Arc::new(site),
        Err(problem) if globals.published_place().is_none() => return report(&[problem], args.format),
        Err(error) => return Err(error),
    };
    if site.files().root().is_none() {
        output::warning("there is no guesswork.toml here, so this checks the built-in site");
    }
    let Findings { mut problems, untranslated, mut warnings } = check(&site, clock::today(site.catalog())?);
    if args.allow_untranslated {
        warnings.extend(untranslated);
    } else {
        problems.extend(untranslated);
    }
    if let Some(place) = args.published {
        problems.extend(compare(&site, place)?);
    }
    warnings.iter().for_each(output::warn_of);
    report(&problems, args.format)
}

fn compare(site: &Site, place: Option<PathBuf>) -> Result<Vec<Error>> {
    let Some(live) = live_catalog(site, place.as_deref())? else { return Ok(Vec::new()) };
    let problems = against_published(site, &live, clock::now()?)?;
    Ok(problems.into_iter().map(|problem| hints::with_place(problem, place.as_deref())).collect())
}

/// The site that `--published` names, or else the one at `base_url`, if anything is there yet.
pub(super) fn live_catalog(site: &Site, place: Option<&Path>) -> Result<Option<Catalog>> {
    let no_place = || Error::new("give --published the site's address, or set `base_url` in guesswork.toml");
    let place = place.or(site.config().base_url.as_deref().map(Path::new)).ok_or_else(no_place)?;
    let location = Location::new(place);
    if matches!(location, Location::Folder(_)) && !place.is_dir() {
        return Err(Error::new("this is neither a folder nor a URL that starts with https://").in_file(place));
    }
    let live = location.catalog(None)?;
    if live.is_none() {
        output::warning(
            Error::new("no site is published here yet, so there is nothing to compare with").in_file(place),
        );
    }
    Ok(live)
}

fn report(problems: &[Error], format: Format) -> Result<Status> {
    output::allowing_closed_pipe(print(problems, format))?;
    match problems.len() {
        0 => output::note("No problems found"),
        found => output::note(format_args!("Found {}", count(found, "problem"))),
    }
    Ok(if problems.is_empty() { Status::Success } else { Status::Rejected })
}

fn print(problems: &[Error], format: Format) -> Result<()> {
    let mut out = output::stdout();
    for problem in problems.iter().cloned().map(hints::error) {
        match format {
            Format::Text => writeln!(out, "{problem}")?,
            Format::Json => {
                let file = problem.file().map(|file| file.to_string_lossy().into_owned());
                output::json_line(
                    &mut out,
                    &ProblemJson { file, line: problem.line(), message: problem.cause().to_owned() },
                )?;
            }
        }
    }
    Ok(out.flush()?)
}
