//! `guesswork gallery`.

use std::path::PathBuf;
use std::sync::Arc;

use super::hints::Sentence;
use super::verify::{InputArgs, warn_of_credit};
use super::{Globals, Status, clock, club, output};
use crate::club::Club;
use crate::error::InFile;
use crate::publish::gallery::{self, Gallery, KnownOpeners, Numbers, Opener, Options, Present, Reveal};
use crate::report::leaderboard::Leaderboard;
use crate::report::{Judged, Puzzle, Verdict};
use crate::site::Site;
use crate::site::published::Location;
use crate::text::{self, count};
use crate::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  guesswork gallery chat.zip --out club --title 'Lunch club'
  guesswork gallery chat.txt --out club --opener slate --opener 'Mira Holt=crane'
  guesswork gallery result.json --out club --calendar answers.csv --guesses words.txt

Exit status is 2, and nothing is written, if a file can't be read, no result is found, or pages would be lost.";

/// Write a group's leaderboard and boards as static pages
///
/// Each puzzle's answer and the likely words of its boards are behind a spoiler control. They are left
/// out altogether until the puzzle's day is over: on the site's clock, or for a classic puzzle at noon UTC
/// on the next day. Write to the same folder each time, and every link to the gallery keeps working.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The folder to write to: a new one, or that of an earlier gallery
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,

    /// A club's file: what to read, and its seasons, points and roster
    #[arg(long, value_name = "FILE")]
    club: Option<PathBuf>,

    /// The group's name, for the front page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The word that everyone, or one player, opens with; may be repeated
    #[arg(long, value_name = "[PLAYER=]WORD")]
    opener: Vec<Opener>,

    /// Players' openers, in lines like "Mira Holt" = "crane"
    #[arg(long, value_name = "FILE")]
    openers: Option<PathBuf>,

    /// Include the words of puzzles whose day isn't over, or isn't known
    #[arg(long)]
    reveal: bool,

    /// Publish phone numbers, where the export has them for names
    #[arg(long)]
    show_numbers: bool,

    /// Go ahead even if the input lacks puzzles or players that the gallery has
    #[arg(long)]
    allow_removal: bool,

    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(mut args: Args, globals: &Globals) -> Result<Status> {
    let club = args.input.join_club(args.club.as_deref())?;
    let globals = &globals.for_club(club.as_ref());
    args.title = args.title.or_else(|| club.as_ref()?.title.clone());
    args.show_numbers |= club.as_ref().is_some_and(|club| club.show_numbers);
    let now = clock::now()?;
    let openers = args.all_openers(club.as_ref())?;
    let catalog = globals.catalog()?;
    // A built site has its words, but not its templates.
    let site = Arc::new(if globals.published_place().is_some() { Site::embedded() } else { globals.site() }?);

    let (mut results, tally) = args.input.open(&catalog)?.collect()?;
    let posted =
        Vec::from_iter(results.iter().filter(|_| club.is_some()).map(|judged| judged.puzzle.clone()));
    let contest =
        club.as_ref().map(|club| club::contest(club, &mut results, &args.input, &catalog)).transpose()?;
    // Half a chat must not replace a whole gallery.
    if tally.unreadable_files > 0 || results.iter().all(|judged| judged.remark) {
        return Err(Error::new("the gallery wasn't written"));
    }
    let mut leaderboard = Leaderboard::new(&catalog);
    results.iter().for_each(|judged| leaderboard.add(judged));
    let ranking = leaderboard.ranking();
    warn_of_credit(&ranking);
    let openers = KnownOpeners::new(&openers, &results, &site);
    openers.warnings.iter().for_each(output::warning);

    let left_out = &left_out(posted, &results);
    let options = Options {
        present: Present { now, catalog: &catalog, has_unread_dates: tally.ambiguous_files > 0 },
        reveal: if args.reveal { Reveal::All } else { Reveal::Over },
        numbers: if args.show_numbers { Numbers::Shown } else { Numbers::Masked },
        folder: &args.out,
        club: club.as_ref().zip(contest.as_ref()).map(|(club, contest)| gallery::Club {
            contest,
            scoring: &club.scoring,
            left_out,
        }),
    };
    let mut gallery = Gallery::new(&results, &ranking, &options)?;
    if let Some(losses) = gallery.losses().filter(|_| !args.allow_removal) {
        return Err(losses.in_file(&args.out));
    }
    gallery.spell(&site, globals.published_place().map(Location::new))?;
    let progress = output::progress(gallery.reconstructions() as u64, "boards");
    gallery.reconstruct(&openers, &|| progress.inc(1));
    drop(progress);
    gallery.render(&site, args.title.as_deref())?.write(&args.out)?;
    summarise(&gallery, &results, &args);
    if let Some((club, contest)) = club.zip(contest) {
        output::note(format_args!("\n{}", club::summary(&club, &contest.seasons)?.trim_end()));
    }
    Ok(Status::Success)
}

/// The puzzles of the `posted` results that aren't `kept`. Both are in the order of the input.
fn left_out(mut posted: Vec<Puzzle>, kept: &[Judged]) -> Vec<Puzzle> {
    let mut kept = kept.iter().peekable();
    posted.retain(|puzzle| kept.next_if(|judged| judged.puzzle == *puzzle).is_none());
    posted
}

impl Args {
    /// Those of the club, of the file and of the flags. The later override the earlier.
    fn all_openers(&self, club: Option<&Club>) -> Result<Vec<Opener>> {
        let own = club
            .iter()
            .flat_map(|club| &club.openers)
            .map(|(player, word)| Opener::new(player.as_deref(), word));
        let mut openers = own.collect::<Result<Vec<_>>>().in_file(self.club.clone().unwrap_or_default())?;
        if let Some(file) = self.openers.as_ref().or_else(|| club?.inputs.openers.as_ref()) {
            openers.extend(Opener::parse_table(&text::read(file)?).in_file(file)?);
        }
        Ok([&openers[..], &self.opener].concat())
    }
}

fn summarise(gallery: &Gallery, results: &[Judged], args: &Args) {
    output::note(format_args!(
        "Wrote a gallery of {} and {}; open {}",
        count(gallery.players(), "player"),
        count(gallery.puzzles(), "puzzle"),
        text::printable(&args.out.join("index.html").to_string_lossy()),
    ));
    let undated = gallery.undated();
    for (puzzles, why) in
        [(gallery.withheld() - undated, "isn't over"), (undated, "can't be told from the posts")]
    {
        if puzzles > 0 {
            let puzzles = count(puzzles, "puzzle");
            output::note(format_args!(
                "Left out the words of {puzzles} whose day {why}; --reveal includes them."
            ));
        }
    }
    let mut unchecked = results.iter().filter(|judged| judged.verdict() == Verdict::Uncheckable);
    if let Some(first) = unchecked.next() {
        let results = count(1 + unchecked.count(), "uncheckable result");
        output::note(format_args!("Found no words for {results}. The first: {}", Sentence(first)));
    }
}
