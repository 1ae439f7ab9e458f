//! `guesswork words schedule`.

use std::io::Write;

use chrono::NaiveDate;
use serde::Serialize;

use super::parse_day;
use crate::Result;
use crate::cli::clock;
use crate::cli::{Globals, output};
use crate::lists::Pins;
use crate::rules::EditionId;
use crate::site::update::answer_on;
use crate::words::Catalog;

/// List the daily answers of the coming days
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork words schedule
  guesswork words schedule --from 2027-09-06 --days 90 --length 5")]
pub(super) struct Args {
    /// The first day to list [default: today]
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
}

pub(super) fn run(args: &Args, globals: &Globals) -> Result<()> {
    let catalog = globals.catalog()?;
    let (lengths, pins) = if globals.published_place().is_some() {
        (catalog.lengths(), Pins::default())
    } else {
        let site = globals.site()?;
        (site.config().lengths.clone(), site.pins()?)
    };
    let lengths = args.length.map_or(lengths, |length| vec![length]);
    let today = clock::today(&catalog)?;
    let from = args.from.unwrap_or(today);
    let mut out = output::stdout();
    for date in from.iter_days().take(args.days.into()) {
        let day = lengths.iter().map(|&length| puzzle(&catalog, &pins, date, length, today));
        let day: Vec<_> = day.collect::<Result<_>>()?;
        match args.format {
            output::Format::Text => writeln!(out, "{}", describe(date, &day))?,
            output::Format::Json => day.iter().try_for_each(|puzzle| output::json_line(&mut out, puzzle))?,
        }
    }
    Ok(out.flush()?)
}

fn puzzle(
    catalog: &Catalog,
    pins: &Pins,
    date: NaiveDate,
    length: usize,
    today: NaiveDate,
) -> Result<Puzzle> {
    let edition = catalog.in_force(length, date)?;
    let answer = answer_on(edition, date);
    let pin = pins.iter().find(|pin| pin.date == date && pin.length() == length);
    if let Some(pin) = pin.filter(|pin| pin.word != answer) {
        output::warning(pin.error(if date > today {
            "but no edition has it there yet; run `guesswork words update`"
        } else {
            "but that day has begun, and keeps its word"
        }));
    }
    let pinned = pin.is_some_and(|pin| pin.word == answer);
    Ok(Puzzle { date, length, answer, id: edition.key().id, pinned })
}

fn describe(date: NaiveDate, puzzles: &[Puzzle]) -> String {
    let answers = puzzles.iter().map(|puzzle| format!("  {}", puzzle.answer));
    let pinned =
        puzzles.iter().filter(|puzzle| puzzle.pinned).map(|puzzle| format!("  (pinned: {})", puzzle.answer));
    date.format("%Y-%m-%d %a").to_string() + &answers.chain(pinned).collect::<String>()
}
