//! `guesswork solve`.

mod ranking;
mod save;
mod show;

use std::path::PathBuf;

use rayon::prelude::*;

use self::ranking::RankArgs;
use super::lists::ListArgs;
use super::output::{self, Format};
use super::typed::{self, spell_all};
use super::{Globals, Status};
use crate::Result;
use crate::analysis::solver::{Effort, Plan, Position, Solver, Strategy};
use crate::error::InFile;
use crate::rules::{Mode, Pattern, Row, Tries, Word};
use crate::words::Lexicon;

/// Find the play that needs the fewest guesses, and prove it
///
/// A strategy's total is its guesses summed over all the answers, none of which may take more than the tries.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork solve                                  The ten best openers, by a quick search
  guesswork solve --prove                          The same, with every other opener ruled out
  guesswork solve --opener slate --tree slate.txt  One opener's exact total and its strategy
  guesswork solve --after slate:00100              The answers left, and what to play next
  guesswork solve --answers words.txt --mode hard  Whether your own list can always be won

Exit status is 1 if no strategy wins every game.")]
pub(super) struct Args {
    /// Solve for this first guess, or with --after this next one; may be repeated
    #[arg(long = "opener", value_name = "WORD", conflicts_with_all = ["top", "resume"])]
    openers: Vec<String>,

    /// Settle for an upper bound on each --opener's total, which is far faster for poor ones
    #[arg(long, requires = "openers", conflicts_with = "prove")]
    quick: bool,

    /// Start after these rows, with a digit per tile: 2 exact, 1 elsewhere, 0 none
    #[arg(long, value_name = "WORD:CLUES", num_args = 1.., value_parser = parse_row)]
    after: Vec<(String, Pattern)>,

    /// Which guesses are legal [default: standard]
    #[arg(long, value_parser = typed::mode(), ignore_case = true)]
    mode: Option<Mode>,

    /// How many guesses a game allows, from 2 to 12 [default: the edition's]
    #[arg(long, value_name = "N")]
    tries: Option<Tries>,

    #[command(flatten)]
    ranking: RankArgs,

    /// Write the best strategy here: a line for each answer, with its guesses
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,

    /// Rank the openers of each of the site's lengths and modes, and store them for its "best first word" page
    #[arg(long, conflicts_with_all = ["openers", "after", "tree", "resume", "format", "answers", "guesses", "edition", "tries"])]
    save: bool,

    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    lists: ListArgs,
}

pub(super) fn run(mut args: Args, globals: &Globals) -> Result<Status> {
    if args.save {
        return save::run(&args.ranking, args.lists.length, args.mode, globals);
    }
    if let Some(file) = &args.tree {
        args.lists.check_output(file)?;
    }
    let first_word = args.after.first().map(|(word, _)| word).or(args.openers.first());
    typed::infer_length(&mut args.lists, first_word, globals)?;
    let (lexicon, tries) = args.lists.game(globals)?;
    let tries = args.tries.unwrap_or(tries);
    let openers = typed::words(&args.openers, &lexicon, globals)?;

    let solver = Solver::new(&lexicon, args.mode.unwrap_or(Mode::Standard))?.with_tries(tries);
    let position = args.after.iter().try_fold(solver.start(), |position, (text, pattern)| {
        position.after(Row { guess: typed::word(text, &lexicon, globals)?, pattern: *pattern })
    })?;
    let plans = if openers.is_empty() {
        args.ranking.rank(&position)?
    } else {
        plan_each(&position, &openers, if args.quick { Effort::Quick } else { Effort::Exact })?
    };

    let best = plans.iter().filter_map(Plan::strategy).min_by_key(|strategy| strategy.total());
    if let (Some(file), Some(strategy)) = (&args.tree, best) {
        std::fs::write(file, tree(strategy, &position, &lexicon)).in_file(file)?;
    }
    let report = show::Report {
        lexicon: &lexicon,
        tries,
        position: &position,
        plans: &plans,
        is_ranking: openers.is_empty(),
    };
    output::allowing_closed_pipe(report.print(args.format))?;
    Ok(if best.is_some() { Status::Success } else { Status::Rejected })
}

fn plan_each(position: &Position, guesses: &[Word], effort: Effort) -> Result<Vec<Plan>> {
    let progress = output::progress(guesses.len() as u64, "solved");
    guesses.par_iter().map(|&guess| position.plan(guess, effort)).inspect(|_| progress.inc(1)).collect()
}

/// Whole games, so the rows already played come first on each line.
fn tree(strategy: &Strategy, position: &Position, lexicon: &Lexicon) -> String {
    let played: Vec<Word> = position.played().iter().map(|row| row.guess).collect();
    strategy.games().map(|game| spell_all(&[&played, game].concat(), lexicon).join(" ") + "\n").collect()
}

fn parse_row(text: &str) -> Result<(String, Pattern), String> {
    let (word, clues) =
        text.rsplit_once(':').ok_or("write the word, a colon and its clues, as in slate:00100")?;
    Ok((word.to_owned(), clues.parse::<Pattern>().map_err(|invalid| invalid.to_string())?))
}
