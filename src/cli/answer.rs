//! `guesswork answer`.

use std::io::Write;

use chrono::NaiveDate;

use super::{Globals, Status, clock};
use crate::rules::{Invalid, Seed, USUAL_LENGTH, Version};
use crate::words::{Catalog, Edition};
use crate::{Error, Result};

/// Print the answer that a seed gives
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork answer --seed 2027-01-31
  guesswork answer --seed 'friday club' --length 6")]
pub(super) struct Args {
    /// A date as YYYY-MM-DD, or a practice seed
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,

    /// The word length [default: that of the day's only word, or else 5, or the nearest that the site has]
    #[arg(long)]
    length: Option<usize>,

    /// An edition's id or a share's version [default: the one in force on the seed's date, or today]
    #[arg(long, value_name = "ID", value_parser = parse_edition)]
    edition: Option<Version>,
}

pub(super) fn run(args: Args, globals: &Globals) -> Result<Status> {
    let catalog = globals.catalog()?;
    let edition = pick_edition(&catalog, Some(&args.seed), args.length, args.edition)?;
    writeln!(std::io::stdout(), "{}", edition.lexicon().spell(edition.answer(&args.seed)))?;
    Ok(Status::Success)
}

/// Takes `1a2b3c4d` as well as `r1-1a2b3c4d`.
pub(super) fn parse_edition(text: &str) -> Result<Version, Invalid> {
    if text.contains('-') { text.parse() } else { text.parse().map(Version::new) }
}

/// The named edition, or else the one in force on the seed's date, or else today's.
pub(super) fn pick_edition<'a>(
    catalog: &'a Catalog,
    seed: Option<&Seed>,
    length: Option<usize>,
    version: Option<Version>,
) -> Result<&'a Edition> {
    let Some(version) = version else {
        let today = clock::today(catalog)?;
        let only = seed.and_then(Seed::date).map(|day| only_length(catalog, day, length)).transpose()?;
        let length = only.flatten().or(length).unwrap_or_else(|| default_length(catalog));
        return match seed {
            Some(seed) => catalog.for_seed(seed, length, today),
            None => catalog.in_force(length, today),
        };
    };
    let id = version.edition();
    let unknown =
        || Error::new(format!("this site has no edition {id}; name the site that has it with --site"));
    let edition = catalog.get(catalog.key_of(version).ok_or_else(unknown)?)?;
    match (edition.lexicon().length(), length) {
        (real, Some(asked)) if real != asked => {
            Err(Error::new(format!("edition {id} has {real} letters, not {asked}")))
        }
        _ => Ok(edition),
    }
}

/// The length of the day's word, where it has one at most.
fn only_length(catalog: &Catalog, day: NaiveDate, asked: Option<usize>) -> Result<Option<usize>> {
    match (catalog.days().only_length(day), asked) {
        (None, _) if catalog.days().has_one_word(day) => {
            Err(Error::new(format!("there is no word on {day}")))
        }
        (Some(real), Some(asked)) if real != asked => {
            Err(Error::new(format!("the word of {day} has {real} letters, not {asked}")))
        }
        (real, _) => Ok(real),
    }
}

/// Five, or the nearest that the site has.
fn default_length(catalog: &Catalog) -> usize {
    catalog.lengths().into_iter().min_by_key(|length| length.abs_diff(USUAL_LENGTH)).unwrap_or(USUAL_LENGTH)
}
