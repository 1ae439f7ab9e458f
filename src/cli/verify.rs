//! `guesswork verify`.

mod classic;
mod input;
mod leaderboard;
mod lists;
mod luck;
mod seasons;
mod spreadsheet;
mod stream;
mod survey;
pub(super) mod terminal;

use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

pub(super) use input::InputArgs;
pub(super) use leaderboard::warn_of_credit;

use super::hints::Sentence;
use super::{Globals, Status, club, output};
use crate::club::Club;
use crate::report::{Judged, Leaderboard, Verdict, fields};
use crate::text::count;
use crate::words::Catalog;
use crate::{Error, Result};
use input::Input;
use stream::Tally;

/// How much output is held in memory, rather than in a temporary file, while `--answer` may be refused.
const HELD_IN_MEMORY: usize = 8 << 20;

/// Judge every result in pasted text or a chat export
///
/// A result is achievable if some legal sequence of accepted words gives its grid and score, impossible
/// if none does, and uncheckable if something that the decision needs is missing. Achievable doesn't
/// prove that it was played, and impossible doesn't prove cheating.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork verify                          Paste a result, then press Ctrl-D
  guesswork verify chat.zip --leaderboard   Rank the players of a WhatsApp or Slack export
  guesswork verify chat.zip --leaderboard --club club.toml
  guesswork verify post.txt --answer crane  Check one classic puzzle
  guesswork verify result.json --calendar answers.csv --guesses words.txt --format csv

Exit status is 1 if any result is impossible. Otherwise it is 2 if any is uncheckable, a record is
damaged or no result is found. It is always 2 if a file can't be read.")]
pub(super) struct Args {
    /// How to print the verdicts
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Show each answer, and words that give each achievable grid
    #[arg(long)]
    reveal: bool,

    /// Rank the players instead of listing the results
    #[arg(long, conflicts_with = "reveal")]
    leaderboard: bool,

    /// A club's file: what to read, and with --leaderboard its seasons, points and roster
    #[arg(long, value_name = "FILE")]
    club: Option<PathBuf>,

    /// Rank only this season of the club's, such as 2027-03
    #[arg(long, value_name = "NAME", requires = "club", requires = "leaderboard")]
    season: Option<String>,

    /// Print only the club's summary of the latest day and its season, to paste into the chat
    #[arg(long, requires = "club", requires = "leaderboard", conflicts_with = "format")]
    summary: bool,

    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// One object a line
    Json,
    /// For spreadsheets
    Csv,
}

pub(super) fn run(mut args: Args, globals: &Globals) -> Result<Status> {
    let club = args.input.join_club(args.club.as_deref())?;
    let any_impossible = AtomicBool::new(false);
    let watch = |judged: &Judged| {
        if judged.verdict() == Verdict::Impossible {
            any_impossible.store(true, Ordering::Relaxed);
        }
    };
    match report(&args, club.as_ref(), &globals.for_club(club.as_ref()), &watch) {
        Ok(tally) => {
            summarise(tally);
            Ok(status(tally))
        }
        // A reader that has seen enough, such as `head`, mustn't turn a rejection into a success.
        Err(error) if error.is_broken_pipe() && any_impossible.into_inner() => Ok(Status::Rejected),
        Err(error) => Err(error),
    }
}

/// Sees each result as it is judged, on any thread.
type Watch<'a> = &'a (dyn Fn(&Judged) + Sync);

fn report(args: &Args, club: Option<&Club>, globals: &Globals, watch: Watch) -> Result<Tally> {
    let catalog = globals.catalog()?;
    let input = args.input.open(&catalog)?;
    let input = if args.reveal || club.is_some() && args.leaderboard { input } else { input.without_words() };
    let mut out = io::stdout().lock();
    let tally = if let Some(club) = club.filter(|_| args.leaderboard) {
        let (results, tally) = input.collect()?;
        results.iter().for_each(watch);
        if !results.is_empty() {
            out.write_all(&rank_seasons(club, results, args, &catalog)?)?;
        }
        tally
    } else if args.leaderboard {
        let mut board = Leaderboard::new(&catalog);
        let (results, tally) = input.collect()?;
        for judged in results {
            watch(&judged);
            board.add(&judged);
        }
        out.write_all(&leaderboard::render(&board.ranking(), args.format)?)?;
        tally
    } else if args.input.classic.answer.is_some() {
        // The last result may show that the answer covers several puzzles, and void those before it.
        let mut held = tempfile::spooled_tempfile(HELD_IN_MEMORY);
        let tally = list(input, args, watch, &mut held)?;
        held.rewind()?;
        io::copy(&mut held, &mut out)?;
        tally
    } else {
        list(input, args, watch, &mut out)?
    };
    out.flush()?;
    Ok(tally)
}

fn rank_seasons(club: &Club, mut results: Vec<Judged>, args: &Args, catalog: &Catalog) -> Result<Vec<u8>> {
    let mut contest = club::contest(club, &mut results, &args.input, catalog)?;
    warn_of_credit(&contest.ranking);
    if contest.seasons.is_empty() {
        return Err(Error::new("no season has a result that counts"));
    }
    if let Some(name) = &args.season {
        seasons::pick(&mut contest.seasons, name)?;
    }
    if args.summary {
        return Ok(club::summary(club, &contest.seasons)?.into());
    }
    luck::add(&mut contest.seasons, &results, args.input.classic.answers.is_some());
    seasons::render(club, &contest.seasons, args.format)
}

fn list(input: Input, args: &Args, watch: Watch, out: &mut dyn Write) -> Result<Tally> {
    let (format, reveal, colour) = (args.format, args.reveal, output::wants_colour());
    if format == Format::Csv {
        out.write_all(&spreadsheet::header(reveal))?;
    }
    let render = |buffer: &mut Vec<u8>, judged: Judged| {
        watch(&judged);
        let written = match format {
            Format::Text => terminal::write(buffer, &judged, reveal, colour),
            Format::Json => fields::write_json(buffer, &judged, &Sentence(&judged), reveal)
                .and_then(|()| buffer.write_all(b"\n")),
            Format::Csv => spreadsheet::write(buffer, &judged, reveal),
        };
        written.expect("writing to memory doesn't fail");
    };
    input.judge(render, |buffer| Ok(out.write_all(&buffer)?))
}

fn summarise(tally: Tally) {
    let Tally { achievable, impossible, uncheckable, damaged_records, .. } = tally;
    if tally.results() > 0 {
        let results = count(tally.results(), "result");
        let skipped = format!("; skipped {}", count(damaged_records, "damaged record"));
        let skipped = if damaged_records > 0 { &skipped } else { "" };
        output::note(format_args!(
            "{results}: {achievable} achievable, {impossible} impossible, {uncheckable} uncheckable{skipped}"
        ));
    }
}

fn status(tally: Tally) -> Status {
    match tally {
        Tally { unreadable_files: 1.., .. } => Status::Failed,
        Tally { impossible: 1.., .. } => Status::Rejected,
        Tally { achievable: 1.., uncheckable: 0, damaged_records: 0, .. } => Status::Success,
        _ => Status::Failed,
    }
}
