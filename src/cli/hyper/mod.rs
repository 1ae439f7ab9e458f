//! `guesswork hyper`.

mod flags;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use self::flags::StrategyArgs;
use self::report::Run;
use super::answer::pick_edition;
use super::lists::ListArgs;
use super::output::{self, Format};
use super::{Globals, Status, typed};
use crate::analysis::hyper::{self, Ending, Engine, Openers, Player, Strategy};
use crate::error::InFile;
use crate::publish::histograms;
use crate::rules::Word;
use crate::{Error, Result};

const MAX_GAMES: u64 = 1_000_000;
const LADDER_OPENERS: usize = 10;
const PAIRED_OPENERS: usize = 5;

/// Play every answer at once, each on its own board
///
/// The answers are dealt to the boards in a secret order. Each turn every unsolved board gets its own guess, and
/// then all the clues come back. The score is the total of guesses. A word on one board is on no other, so
/// boards that are asked different questions inform each other.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork hyper                              The strongest strategy on the site's list
  guesswork hyper --games 100 --svg hyper.svg  More games, and a chart
  guesswork hyper --ladder                     What each technique gains
  guesswork hyper --opener salet,reast --choice optimal --deduction naked
  guesswork hyper --stdio --answers answers.txt --guesses guesses.txt")]
pub(super) struct Args {
    #[command(flatten)]
    lists: ListArgs,

    /// Games to play with each strategy
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_GAMES))]
    games: usize,

    /// Picks the deals, which are the same for every strategy
    #[arg(long, value_name = "N", default_value_t = 0, alias = "seed")]
    deal_seed: u64,

    /// Compare strategies that change one thing at a time, using the openers best first
    #[arg(long, conflicts_with_all = ["deduction", "choice", "no_probabilities", "distinct", "pairs"])]
    ladder: bool,

    /// Rank every pair of the openers [default: of the best 5]
    #[arg(long, conflicts_with = "distinct")]
    pairs: bool,

    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Also draw the histogram in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Play against a referee on standard input and output
    ///
    /// The referee writes `new` to start a game. Each turn the player writes a line with a guess for each board
    /// and reads a line with a row for each (2 exact, 1 elsewhere, 0 none). A solved board is `-` in both.
    #[arg(long, conflicts_with_all = ["games", "deal_seed", "ladder", "pairs", "format", "svg"])]
    stdio: bool,

    #[command(flatten)]
    strategy: StrategyArgs,
}

pub(super) fn run(mut args: Args, globals: &Globals) -> Result<Status> {
    typed::infer_length(&mut args.lists, args.strategy.openers.first(), globals)?;
    let (lexicon, tries) = args.lists.game(globals)?;
    let strategy = args.strategy.resolve(&lexicon, globals)?;
    let engine = Engine::new(&lexicon, tries)?;
    if args.stdio {
        let player = Player::new(&engine, strategy);
        if hyper::serve(&player, io::stdin().lock(), output::stdout())? == Ending::MidGame {
            output::warning("the input ended in the middle of a game");
        }
        return Ok(Status::Success);
    }

    // Whatever can fail does so now, and not after a long run.
    let edition = edition(&args.lists, globals)?;
    if let Some(file) = &args.svg {
        args.lists.check_output(file)?;
    }
    let mut runs = simulate(&args, &engine, strategies(&args, &engine, strategy)?)?;
    if args.pairs {
        runs.sort_by(|a, b| a.totals.estimate().mean.total_cmp(&b.totals.estimate().mean));
    }
    if args.ladder {
        for rung in 1..runs.len() {
            runs[rung].saving = Some(runs[rung].totals.saving_over(&runs[rung - 1].totals));
        }
    }
    // Before printing, which ends quietly if the reader has gone.
    if let Some(file) = &args.svg {
        let rows: Vec<_> = runs.iter().map(|run| (run.name.as_str(), &run.totals)).collect();
        std::fs::write(file, histograms::chart(&rows)).in_file(file)?;
    }
    let mut out = output::stdout();
    match args.format {
        Format::Text => report::text(&mut out, &runs, &lexicon)?,
        Format::Json => report::json(&mut out, &runs, &lexicon, edition.as_deref())?,
    }
    out.flush()?;
    Ok(Status::Success)
}

/// The strategies to play, with their names.
fn strategies(args: &Args, engine: &Engine, strategy: Strategy) -> Result<Vec<(String, Strategy)>> {
    let compared = |default_count| -> Result<Vec<Word>> {
        let openers = match &strategy.openers {
            Openers::Named(words) => words.clone(),
            Openers::Mixed => engine.best_openers(default_count, &output::progress(0, "openers"))?,
        };
        if openers.len() < 2 {
            Err(Error::new("--ladder and --pairs need at least two openers"))
        } else {
            Ok(openers)
        }
    };
    Ok(if args.ladder {
        hyper::ladder(&compared(LADDER_OPENERS)?)
    } else if args.pairs {
        hyper::pairs(engine, &compared(PAIRED_OPENERS)?, &strategy)
    } else {
        vec![(flags::describe(&strategy), strategy)]
    })
}

fn simulate(args: &Args, engine: &Engine, strategies: Vec<(String, Strategy)>) -> Result<Vec<Run>> {
    let progress = output::progress((strategies.len() * args.games) as u64, "games");
    let run = |(name, strategy): (String, Strategy)| {
        progress.set_message(name.clone());
        let player = Player::new(engine, strategy.clone());
        Ok(Run {
            totals: hyper::simulate(&player, args.deal_seed, args.games, || progress.inc(1))?,
            openers: player.openers().collect(),
            seed: args.deal_seed,
            saving: None,
            name,
            strategy,
        })
    };
    strategies.into_iter().map(run).collect()
}

/// The id of the edition that is played, unless a file replaces one of its lists.
fn edition(lists: &ListArgs, globals: &Globals) -> Result<Option<String>> {
    if lists.answers.is_some() || lists.guesses.is_some() {
        return Ok(None);
    }
    let catalog = globals.catalog()?;
    Ok(Some(pick_edition(&catalog, None, lists.length, lists.edition)?.version().edition().to_string()))
}
