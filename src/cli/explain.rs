//! `guesswork explain`.

use std::io::{self, Write};

use serde::Serialize;

use super::hints::Sentence;
use super::output::{self, Format};
use super::reading::{ReadArgs, percent, rounded};
use super::verify::terminal::{self, BOLD, DIM, paint};
use super::{Globals, Status};
use crate::Result;
use crate::analysis::explain::{self, Explainer, Explanation, Habit, OpenerUse};
use crate::report::{Judged, Verdict};
use crate::text::printable;

/// Reconstruct the words behind each result's grid
///
/// The words are a guess at what was played, and each comes with the probability that it is right. A
/// player's usual opener is learnt from their other results in the same input. The output shows the answer.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  guesswork explain                                Paste a result, then press Ctrl-D
  guesswork explain post.txt --answer plaza --opener soare
  guesswork explain chat.txt --calendar answers.csv --guesses words.txt --format json")]
pub(super) struct Args {
    /// How to find the words
    #[arg(long, value_enum, default_value_t)]
    method: Method,

    /// List up to this many whole sequences for each result
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(..=1000))]
    top: u16,

    #[command(flatten)]
    reading: ReadArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Method {
    /// A probability model, fitted on real games
    #[default]
    Model,
    /// The first familiar words that a tidy player could have played
    Habits,
}

pub(super) fn run(args: Args, globals: &Globals) -> Result<Status> {
    let (results, status) = args.reading.read(globals)?;
    let achievable = results.iter().filter(|judged| judged.verdict() == Verdict::Achievable).count();
    let method = match args.method {
        Method::Model => explain::Method::Model,
        Method::Habits => explain::Method::Habits,
    };
    let explanations = {
        let bar = output::progress(achievable as u64, "results");
        let step = || bar.inc(1);
        let explainer = Explainer::new().with_method(method).with_alternatives(args.top.into());
        explainer.on_progress(&step).explain_all(&results, |_| args.reading.opener.as_deref())
    };

    let (mut out, colour) = (output::stdout(), output::wants_colour());
    for (judged, explanation) in results.iter().zip(&explanations) {
        match (args.reading.format, explanation) {
            (Format::Json, _) => {
                output::json_line(&mut out, &ExplanationJson::new(judged, explanation.as_ref()))?
            }
            (Format::Text, Some(explanation)) => write_text(&mut out, judged, explanation, colour)?,
            (Format::Text, None) => terminal::write(&mut out, judged, false, colour)?,
        }
    }
    out.flush()?;
    if !results.is_empty() {
        output::note(format_args!("Explained {achievable} of {}.", results.len()));
    }
    let ignored =
        explanations.iter().flatten().filter(|found| found.opener() == Some(OpenerUse::Ignored)).count();
    if ignored > 0 {
        output::warning(format_args!(
            "ignored the opener in {ignored} of them: it isn't accepted, or doesn't fit the grid"
        ));
    }
    Ok(status)
}

#[derive(Serialize)]
struct ExplanationJson<'a> {
    file: &'a str,
    line: u64,
    verdict: Verdict,
    reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(flatten)]
    words: Option<Words<'a>>,
}

#[derive(Serialize)]
struct Words<'a> {
    guesses: &'a [String],
    confidence: Vec<f64>,
    alternatives: Vec<Sequence<'a>>,
    combinations: String,
    word_counts: &'a [usize],
    #[serde(skip_serializing_if = "Option::is_none")]
    opener: Option<OpenerUse>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dropped: Option<&'a [Habit]>,
}

#[derive(Serialize)]
struct Sequence<'a> {
    guesses: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<f64>,
}

impl<'a> ExplanationJson<'a> {
    fn new(judged: &'a Judged, explanation: Option<&'a Explanation>) -> Self {
        let sequence = |found: &'a explain::Alternative| Sequence {
            guesses: found.guesses(),
            probability: found.probability().map(rounded),
        };
        let words = |found: &'a Explanation| Words {
            guesses: found.guesses(),
            confidence: found.confidence().iter().copied().map(rounded).collect(),
            alternatives: found.alternatives().iter().map(sequence).collect(),
            combinations: found.exact_combinations(),
            word_counts: found.word_counts(),
            opener: found.opener(),
            dropped: found.dropped(),
        };
        Self {
            file: &judged.file,
            line: judged.line,
            verdict: judged.verdict(),
            reason: judged.reason(),
            row: judged.row(),
            message: explanation.is_none().then(|| Sentence(judged).to_string()),
            words: explanation.map(words),
        }
    }
}

fn write_text(out: &mut impl Write, judged: &Judged, found: &Explanation, colour: bool) -> io::Result<()> {
    let (bold, dim) = (paint(BOLD, colour), paint(DIM, colour));
    writeln!(out, "{bold}{}{bold:#}", printable(&terminal::title(judged)))?;
    writeln!(out, "  {dim}{}{dim:#}", printable(&terminal::origin(judged)))?;
    for (index, &row) in judged.rows.iter().enumerate() {
        terminal::write_row(out, index, row, colour)?;
        write!(out, "  {bold}{}{bold:#}", printable(&found.guesses()[index]))?;
        match found.word_counts()[index] {
            _ if row.is_solved() => writeln!(out)?,
            _ if index == 0 && found.opener() == Some(OpenerUse::Given) => {
                writeln!(out, "  {dim}given{dim:#}")?
            }
            1 => writeln!(out, "  {dim}the only word that fits{dim:#}")?,
            count => {
                writeln!(out, "  {:>4}  {dim}of {count} words{dim:#}", percent(found.confidence()[index]))?
            }
        }
    }
    if found.combinations() > 1 {
        writeln!(out, "  A reconstruction, out of {} combinations.", found.exact_combinations())?;
    }
    if found.opener() == Some(OpenerUse::Ignored) {
        writeln!(out, "  The opener that was named is ignored.")?;
    }
    match found.dropped() {
        Some([]) => writeln!(out, "  All four habits are kept.")?,
        Some(dropped) => {
            let names: Vec<_> = dropped.iter().map(Habit::to_string).collect();
            writeln!(out, "  Habits dropped: {}.", names.join("; "))?;
        }
        None => {}
    }
    let sequences = if found.combinations() > 1 { found.alternatives() } else { &[] };
    if !sequences.is_empty() && found.dropped().is_none() {
        writeln!(out, "  Above is the best bet for each row. The likeliest whole games:")?;
    }
    for sequence in sequences {
        let chance = sequence.probability().map(percent).unwrap_or_default();
        writeln!(out, "  {dim}{chance:>4}  {}{dim:#}", printable(&sequence.guesses().join(" ")))?;
    }
    writeln!(out)
}
