//! `guesswork words`.

mod schedule;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use chrono::NaiveDate;

use super::check::live_catalog;
use super::{Globals, Status, clock, output};
use crate::Result;
use crate::rules::Seed;
use crate::site::Site;
use crate::site::sources::Wanted;
use crate::site::update::{Timing, Update};

/// Make new editions of the word lists, and see the coming days
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork words update --dry-run
  guesswork words schedule --days 30")]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Update(UpdateArgs),
    Schedule(schedule::Args),
    Postpone(PostponeArgs),
}

/// Make new editions from words/sources/, for the lengths whose words or pins have changed
///
/// Old editions stay, so every shared result still verifies and no published day changes.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork words update --dry-run          See what would change
  guesswork words update                    Start the new words tomorrow
  guesswork words update --from 2027-09-06  Start them with the term
  guesswork words update --unpublished      Start them now, on a site that nobody has played")]
struct UpdateArgs {
    /// The first day of the new editions, in place of any update that starts later [default: tomorrow]
    #[arg(long, value_name = "DATE", value_parser = parse_day)]
    from: Option<NaiveDate>,

    /// Nobody has played this site: start today, or on any --from, replacing updates that start later
    #[arg(long)]
    unpublished: bool,

    #[command(flatten)]
    report: ReportArgs,
}

/// Give a later first day to an update that was not deployed in time
///
/// Use it only on updates that were never deployed; `guesswork check --published` tells which those are.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork words postpone                     Start the newest update tomorrow
  guesswork words postpone --to 2027-02-01
  guesswork words postpone --since 2027-01-10  Also move the updates from that day on
  guesswork words postpone --published         Move whatever the site at base_url lacks")]
struct PostponeArgs {
    /// The new first day [default: tomorrow]
    #[arg(long, value_name = "DATE", value_parser = parse_day)]
    to: Option<NaiveDate>,

    /// Move every update that starts on or after this day [default: the newest update's day]
    #[arg(long, value_name = "DATE", value_parser = parse_day)]
    since: Option<NaiveDate>,

    /// Keep every day as this live site has played it, and move just what it lacks
    ///
    /// Without a value it is the site at `base_url`.
    #[arg(long, value_name = "URL|DIR", conflicts_with = "since")]
    published: Option<Option<PathBuf>>,

    #[command(flatten)]
    report: ReportArgs,
}

#[derive(clap::Args)]
struct ReportArgs {
    /// Show what would change, and write nothing
    #[arg(long)]
    dry_run: bool,

    /// List every word added or removed, not only the first few
    #[arg(long)]
    all: bool,

    /// How to print the changes
    #[arg(long, value_enum, default_value_t)]
    format: output::Format,
}

pub(super) fn run(args: Args, globals: &Globals) -> Result<Status> {
    match args.command {
        Command::Update(args) => update(&args, &globals.site()?)?,
        Command::Postpone(args) => postpone(&args, &globals.site()?)?,
        Command::Schedule(args) => schedule::run(&args, globals)?,
    }
    Ok(Status::Success)
}

/// Tells what the sources lost on the way in, and what looks wrong with them.
pub(super) fn report_sources(wanted: &Wanted) {
    wanted.dropped.iter().for_each(output::note);
    wanted.warnings.iter().for_each(output::warn_of);
}

fn update(args: &UpdateArgs, site: &Site) -> Result<()> {
    let today = clock::today(site.catalog())?;
    let wanted = site.wanted_words()?;
    report_sources(&wanted);
    let update =
        site.plan_update(&wanted, Timing { today, from: args.from, unpublished: args.unpublished })?;
    if !args.report.dry_run && site.store_glossary()? {
        output::note("Updated the spellings and definitions in words/glossary.json.");
    }
    carry_out(&update, site, &args.report, today)?;
    site.config().running_out(&update, &wanted, today).iter().for_each(output::warn_of);
    // A site without an address is most likely still being tried out.
    let is_waiting = update.first_change() > Some(today) && site.config().schedule.start <= Some(today);
    if is_waiting && !args.unpublished && args.from.is_none() && site.config().base_url.is_none() {
        output::note("If nobody has played yet, `guesswork words update --unpublished` starts it today.");
    }
    Ok(())
}

fn postpone(args: &PostponeArgs, site: &Site) -> Result<()> {
    let mut today = clock::today(site.catalog())?;
    let mut live = None;
    if let Some(place) = &args.published {
        let Some(catalog) = live_catalog(site, place.as_deref())? else { return Ok(()) };
        today = today.max(clock::today(&catalog)?);
        live = Some(catalog);
    }
    let timing = Timing { from: args.to, ..Timing::soonest(today) };
    let update = site.plan_postponement(args.since, live.as_ref(), timing)?;
    carry_out(&update, site, &args.report, today)
}

fn carry_out(update: &Update, site: &Site, args: &ReportArgs, today: NaiveDate) -> Result<()> {
    update.warnings.iter().for_each(output::warn_of);
    // Written before anything is printed, so that a closed pipe can't pass for success.
    if !args.dry_run {
        site.write_update(update)?;
    }
    let mut out = output::stdout();
    for summary in update.changes.iter().map(|change| summary::Summary::new(change, update)) {
        match args.format {
            output::Format::Text => summary.write(&mut out, args.all)?,
            output::Format::Json => output::json_line(&mut out, &summary)?,
        }
    }
    if matches!(args.format, output::Format::Text) {
        summary::write_offer(&mut out, update, args.all)?;
    }
    out.flush()?;
    for (key, from) in update.withdrawn.iter().filter_map(|entry| Some((entry.key(), entry.from?))) {
        output::note(format_args!("This replaces the entry that started edition {key} on {from}."));
    }
    output::note(match update.first_change() {
        None if update.changes.is_empty() && update.withdrawn.is_empty() => {
            "The editions match the sources: nothing to update.".to_owned()
        }
        _ if args.dry_run => "This was a dry run: nothing was written.".to_owned(),
        Some(from) if from > today => {
            format!("Updated words/editions. Build and deploy the site before {from}.")
        }
        _ => "Updated words/editions.".to_owned(),
    });
    Ok(())
}

/// A day that has a daily puzzle.
pub(super) fn parse_day(text: &str) -> Result<NaiveDate, &'static str> {
    let day = text.parse().ok().and_then(|seed: Seed| seed.date());
    day.ok_or("expected a real date as YYYY-MM-DD, from 1970 on")
}
