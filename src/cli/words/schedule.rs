//! `guesswork words schedule`.

use std::io::Write;

use chrono::NaiveDate;
use serde::Serialize;

use super::parse_day;
use crate::Result;
use crate::cli::clock;
use crate::cli::{Globals, output};
use crate::lists::Pins;
use crate::rules::{EditionId, USUAL_LENGTH};
use crate::site::update::answer_on;
use crate::words::{Catalog, Offer};

/// List the daily answers of the coming days
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork words schedule
  guesswork words schedule --from 2027-09-06 --days 90 --length 5")]
pub(super) struct Args {
    /// The first day to list [default: today, or the first word's day if that is later]
    #[arg(long, value_name = "DATE", value_parser = parse_day)]
    from: Option<NaiveDate>,

    /// How many days to list
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = clap::value_parser!(u16).range(1..))]
    days: u16,

    /// List only this word length [default: all]
    #[arg(long)]
    length: Option<usize>,

    /// How to print the days
    #[arg(long, value_enum, default_value_t)]
    format: output::Format,
}

#[derive(Serialize)]
struct Puzzle {
    date: NaiveDate,
    length: usize,
    answer: String,
    id: EditionId,
    pinned: bool,
    version: String,
}

pub(super) const DAY_OFF: &str = "(no word)";

pub(super) fn run(args: &Args, globals: &Globals) -> Result<()> {
    let catalog = globals.catalog()?;
    let (days, pins) = if globals.published_place().is_some() {
        (catalog.days().clone(), Pins::default())
    } else {
        let site = globals.site()?;
        (site.days()?.into_owned(), site.pins()?)
    };
    let today = clock::today(&catalog)?;
    // This names the lengths that there are, if the one asked for is not among them.
    if args.length.is_some() || catalog.lengths().is_empty() {
        catalog.in_force(args.length.unwrap_or(USUAL_LENGTH), today)?;
    }
    let from = args.from.unwrap_or(days.first_word().map_or(today, |first| first.max(today)));
    let mut out = output::stdout();
    for date in from.iter_days().take(args.days.into()) {
        let offer = days.offer(date).unwrap_or_else(|| Offer { lengths: catalog.lengths(), pinned: vec![] });
        let day = offer
            .lengths
            .iter()
            .map(|&length| puzzle(&catalog, date, length, offer.pinned.contains(&length)));
        let mut day: Vec<_> = day.collect::<Result<_>>()?;
        for pin in pins.iter().filter(|pin| pin.date == date && !day.iter().any(|own| own.answer == pin.word))
        {
            output::warning(pin.error(if date > today {
                "but no edition has it there yet; run `guesswork words update`"
            } else {
                "but that day has begun, and keeps its word"
            }));
        }
        day.retain(|puzzle| args.length.is_none_or(|length| length == puzzle.length));
        match args.format {
            output::Format::Text if day.is_empty() && args.length.is_some() => {}
            output::Format::Text => writeln!(out, "{}", describe(date, &day))?,
            output::Format::Json => day.iter().try_for_each(|puzzle| output::json_line(&mut out, puzzle))?,
        }
    }
    Ok(out.flush()?)
}

fn puzzle(catalog: &Catalog, date: NaiveDate, length: usize, pinned: bool) -> Result<Puzzle> {
    let edition = catalog.in_force(length, date)?;
    let version = edition.version();
    Ok(Puzzle {
        date,
        length,
        answer: answer_on(edition, date),
        id: version.edition(),
        pinned,
        version: version.to_string(),
    })
}

fn describe(date: NaiveDate, puzzles: &[Puzzle]) -> String {
    let answers = puzzles.iter().map(|puzzle| format!("  {}", puzzle.answer));
    let pinned =
        puzzles.iter().filter(|puzzle| puzzle.pinned).map(|puzzle| format!("  (pinned: {})", puzzle.answer));
    let words = if puzzles.is_empty() { format!("  {DAY_OFF}") } else { answers.chain(pinned).collect() };
    date.format("%Y-%m-%d %a").to_string() + &words
}
