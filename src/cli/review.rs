//! `guesswork review`.

use std::io::Write;

use serde::Serialize;

use super::answer::pick_edition;
use super::lists::ListArgs;
use super::output::{self, Format};
use super::table::{
    self,
    Column::{Left, Right},
};
use super::typed::{self, list, spell_all};
use super::{Globals, Status};
use crate::Result;
use crate::analysis::review::{Move, review};
use crate::analysis::solver::{Effort, Solver};
use crate::rules::{Mode, Seed, Tries, Word};
use crate::words::Lexicon;

/// The table names the answers left when there are no more than this.
const MOST_NAMED: usize = 5;

/// Judge a game move by move: what was best, and how much was skill or luck
///
/// Skill and luck are in guesses saved. Skill compares a guess with the best one, so it is zero at best.
/// Luck compares the clues that it got with those that it gets on average.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork review --seed 2027-01-31 crane moist pilot
  guesswork review --answer apple --mode strict alley ample apple")]
#[command(group = clap::ArgGroup::new("puzzle").required(true).args(["seed", "answer"]))]
pub(super) struct Args {
    /// The words played, in order
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,

    /// The puzzle's date as YYYY-MM-DD, or its practice seed
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["answers", "guesses"])]
    seed: Option<Seed>,

    /// The puzzle's answer
    #[arg(long, value_name = "WORD")]
    answer: Option<String>,

    /// Which guesses were legal
    #[arg(long, default_value = "standard", value_parser = typed::mode(), ignore_case = true)]
    mode: Mode,

    /// How many guesses a game allows, from 2 to 12 [default: the edition's]
    #[arg(long, value_name = "N")]
    tries: Option<Tries>,

    /// Search exactly even where many answers are left, which may take minutes for the first guess
    #[arg(long)]
    prove: bool,

    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    lists: ListArgs,
}

#[derive(Serialize)]
struct MoveJson {
    turn: usize,
    guess: String,
    clues: String,
    before: usize,
    left: usize,
    candidates: Vec<String>,
    expected: f64,
    best: String,
    best_expected: f64,
    skill: f64,
    luck: f64,
    proven: bool,
}

pub(super) fn run(mut args: Args, globals: &Globals) -> Result<Status> {
    typed::infer_length(&mut args.lists, args.words.first(), globals)?;
    let (lexicon, tries, answer) = puzzle(&args, globals)?;
    let tries = args.tries.unwrap_or(tries);
    let guesses = typed::words(&args.words, &lexicon, globals)?;
    let effort = if args.prove { Effort::Exact } else { Effort::Quick };
    let solver = Solver::new(&lexicon, args.mode)?.with_tries(tries);
    let moves = review(&solver, answer, &guesses, effort, &output::progress(0, "guesses"))?;

    let mut out = output::stdout();
    match args.format {
        Format::Text => write_text(&mut out, &moves, &lexicon, tries)?,
        Format::Json => {
            for (turn, played) in (1..).zip(&moves) {
                output::json_line(&mut out, &record(turn, played, &lexicon))?;
            }
        }
    }
    out.flush()?;
    Ok(Status::Success)
}

fn puzzle(args: &Args, globals: &Globals) -> Result<(Lexicon, Tries, Word)> {
    if let Some(seed) = &args.seed {
        let catalog = globals.catalog()?;
        let edition = pick_edition(&catalog, Some(seed), args.lists.length, args.lists.edition)?;
        return Ok((edition.lexicon().clone(), edition.tries(), edition.answer(seed)));
    }
    let (lexicon, tries) = args.lists.game(globals)?;
    let answer = typed::word(args.answer.as_deref().unwrap_or_default(), &lexicon, globals)?;
    Ok((lexicon, tries, answer))
}

fn record(turn: usize, played: &Move, lexicon: &Lexicon) -> MoveJson {
    MoveJson {
        turn,
        guess: lexicon.spell(played.row.guess),
        clues: played.row.pattern.to_string(),
        before: played.before,
        left: played.left.len(),
        candidates: spell_all(&played.left, lexicon),
        expected: played.expected,
        best: lexicon.spell(played.best),
        best_expected: played.best_expected,
        skill: played.skill(),
        luck: played.luck,
        proven: played.proven,
    }
}

fn write_text(out: &mut impl Write, moves: &[Move], lexicon: &Lexicon, tries: Tries) -> Result<()> {
    let rows: Vec<_> = (1..).zip(moves).map(|(turn, played)| row(turn, played, lexicon)).collect();
    let columns = [
        Right("#"),
        Left("Guess"),
        Left("Clues"),
        Left("Best"),
        Right("Skill"),
        Right("Luck"),
        Left("Answers left"),
    ];
    table::write(out, columns, &rows)?;

    let [first, ..] = moves else { return Ok(()) };
    let skill: f64 = moves.iter().map(Move::skill).sum();
    let luck: f64 = moves.iter().map(|played| played.luck).sum();
    let outcome = if moves.iter().any(|played| played.left.is_empty()) {
        format!("Found in {}", moves.len())
    } else {
        let state = if moves.len() == tries.get() {
            "Lost; playing past the limit"
        } else {
            "Not found yet; playing on"
        };
        format!("{state} at best would average {:.2}", first.best_expected - skill - luck)
    };
    writeln!(
        out,
        "\n{outcome}. Over all {} answers, the best play averages {:.2}.",
        first.before, first.best_expected
    )?;
    writeln!(out, "Guesses saved by skill: {}. By luck: {}.", signed(skill), signed(luck))?;
    if moves.iter().any(|played| !played.proven) {
        writeln!(out, "* From a quick search; --prove rules out better play.")?;
    }
    Ok(())
}

fn row(turn: usize, played: &Move, lexicon: &Lexicon) -> [String; 7] {
    let left = match played.left.len() {
        0 => "found".to_owned(),
        count @ 1..=MOST_NAMED => format!("{count}: {}", list(&played.left, MOST_NAMED, lexicon)),
        count => count.to_string(),
    };
    [
        turn.to_string(),
        lexicon.spell(played.row.guess),
        played.row.pattern.to_string(),
        lexicon.spell(played.best) + if played.proven { "" } else { "*" },
        signed(played.skill()),
        signed(played.luck),
        left,
    ]
}

/// Two decimals, and no sign on what rounds to zero.
fn signed(guesses: f64) -> String {
    if guesses.abs() < 0.005 { "0.00".to_owned() } else { format!("{guesses:+.2}") }
}
