//! `guesswork model`, which makes and measures the player model that the binary embeds.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::lists::read_words;
use super::{Globals, Status, output};
use crate::analysis::accuracy::{self, BANDS, Grids, Help, Outcomes, Split};
use crate::analysis::explain::{Explainer, Method};
use crate::analysis::player::{self, Game, Player};
use crate::error::InFile;
use crate::rules::Word;
use crate::site::Site;
use crate::words::Lexicon;
use crate::{Error, Result, text};

/// Fit the player model to real games, or measure it
///
/// This command is for work on Guesswork itself, and may change in any release.
#[derive(clap::Args)]
#[command(hide = true)]
pub(super) struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Fit all the games, and print the model
    Fit(Games),
    /// Fit some of the games, and measure `explain` and `infer` on others
    Evaluate {
        #[command(flatten)]
        games: Games,

        /// The possible answers; without them `infer` isn't measured
        #[arg(long, value_name = "FILE")]
        answers: Option<PathBuf>,

        /// Hold out the games that are meant for tuning, and leave the test games alone
        #[arg(long)]
        validation: bool,

        /// Give `infer` at most this many groups of grids from each puzzle
        #[arg(long, value_name = "N", default_value_t = 8)]
        groups: usize,
    },
}

#[derive(clap::Args)]
struct Games {
    /// A TSV table with the columns `puzzle`, `answer`, `player` and `guesses`
    #[arg(value_name = "GAMES")]
    table: PathBuf,

    /// The words that those games accepted
    #[arg(long, value_name = "FILE")]
    guesses: PathBuf,
}

impl Games {
    fn read(&self) -> Result<(Vec<Game>, Lexicon)> {
        let words = read_words(&self.guesses, None)?;
        let lexicon = Lexicon::of_texts(None, words.lines(), "".lines()).in_file(&self.guesses)?;
        Ok((Game::read_all(&text::read(&self.table)?, &lexicon).in_file(&self.table)?, lexicon))
    }
}

pub(super) fn run(args: Args, _globals: &Globals) -> Result<Status> {
    let mut out = std::io::stdout().lock();
    match args.job {
        Job::Fit(source) => {
            let (games, lexicon) = source.read()?;
            out.write_all(fit(&games.iter().collect::<Vec<_>>(), &lexicon)?.as_bytes())?;
        }
        Job::Evaluate { games: source, answers, validation, groups } => {
            let (games, lexicon) = source.read()?;
            let answers = answers.map(|file| read_answers(&file, &lexicon)).transpose()?;
            let [fitted, held_out] = if validation { Split::Validation } else { Split::Test }.divide(&games);
            if held_out.is_empty() {
                return Err(Error::new("the split holds out none of these games").in_file(&source.table));
            }
            let player = Player::from_fit(&fit(&fitted, &lexicon)?, &lexicon);
            writeln!(out, "Fitted on {} games, measured on {}.\n", fitted.len(), held_out.len())?;
            measure_explain(&mut out, &player, &held_out)?;
            if let Some(answers) = answers {
                measure_infer(&mut out, &player, &answers, &held_out, groups)?;
            }
        }
    }
    Ok(Status::Success)
}

/// Only the words of the built-in site get values of their own, so that no other list is shipped.
fn fit(games: &[&Game], lexicon: &Lexicon) -> Result<String> {
    if games.is_empty() {
        return Err(Error::new("there are no games to fit"));
    }
    let site = Site::embedded()?;
    let own = site.catalog().latest(lexicon.length())?.lexicon();
    output::note(format_args!("Fitting {}.", text::count(games.len(), "game")));
    Ok(player::fit(games, lexicon, |word| own.word(&lexicon.spell(word)).is_some()))
}

fn read_answers(file: &Path, lexicon: &Lexicon) -> Result<Vec<Word>> {
    let accepted = |text: &str| {
        lexicon.word(text).ok_or_else(|| Error::new(format!("{text:?} is not an accepted word")))
    };
    read_words(file, None)?.lines().map(accepted).collect::<Result<_>>().in_file(file)
}

fn measure_explain(out: &mut impl Write, player: &Player, games: &[&Game]) -> Result<()> {
    write_heading(out, "explain")?;
    let (model, habits) = (Explainer::new(), Explainer::new().with_method(Method::Habits));
    for (name, explainer, help) in [
        ("Habits, nothing known", habits, Help::Nothing),
        ("Habits, opener given", habits, Help::Opener),
        ("Model, nothing known", model, Help::Nothing),
        ("Model, opener given", model, Help::Opener),
        ("Model, opener learnt", model, Help::History),
        ("Model, nothing known, hurried", model.hurried(), Help::Nothing),
    ] {
        write_outcomes(out, name, &accuracy::of_explain(player, games, explainer, help))?;
    }
    Ok(writeln!(out)?)
}

fn measure_infer(
    out: &mut impl Write,
    player: &Player,
    answers: &[Word],
    games: &[&Game],
    groups: usize,
) -> Result<()> {
    write_heading(out, "infer")?;
    for (name, size, given) in [
        ("5 grids", 5, Grids::Plain),
        ("10 grids", 10, Grids::Plain),
        ("20 grids", 20, Grids::Plain),
        ("5 grids, openers given", 5, Grids::WithOpeners),
        ("10 grids, one forged", 10, Grids::OneForged),
    ] {
        write_outcomes(out, name, &accuracy::of_infer(player, answers, games, size, groups, given))?;
    }
    Ok(())
}

fn write_heading(out: &mut impl Write, command: &str) -> Result<()> {
    let bands = BANDS.map(|end| format!(" Stated up to {:.0}% |", 100.0 * end)).concat();
    writeln!(out, "| `{command}` | Count | Right | Stated | Calibration error |{bands}")?;
    Ok(writeln!(out, "|{}", " --- |".repeat(5 + BANDS.len()))?)
}

/// A row of a Markdown table. Each band shows what was stated, what was right, and its count.
fn write_outcomes(out: &mut impl Write, name: &str, outcomes: &Outcomes) -> Result<()> {
    let shares = [outcomes.accuracy(), outcomes.confidence(), outcomes.calibration_error()];
    write!(
        out,
        "| {name} | {} |{}",
        outcomes.count(),
        shares.map(|share| format!(" {:.1}% |", 100.0 * share)).concat()
    )?;
    for band in outcomes.by_confidence() {
        write!(
            out,
            " {:.0}% → {:.0}% ({}) |",
            100.0 * band.confidence(),
            100.0 * band.accuracy(),
            band.count()
        )?;
    }
    Ok(writeln!(out)?)
}
