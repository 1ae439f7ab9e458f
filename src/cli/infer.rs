//! `guesswork infer`.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use serde::Serialize;

use super::output::{self, Format};
use super::reading::{ReadArgs, percent, rounded};
use super::verify::terminal::{BOLD, brief, paint};
use super::{Globals, Status};
use crate::analysis::infer::{Inference, Inferrer};
use crate::analysis::player::typed_word;
use crate::text::printable;
use crate::{Error, Result};

/// Below this, the order of the candidates means nothing.
const TELLING_BITS: f64 = 0.05;

/// Work out each puzzle's answer from its grids alone
///
/// Seeds, calendars and stated answers are never used. One forged or mistyped grid can't rule the true
/// answer out. For classic shares, give that game's possible answers with --answers.
#[derive(clap::Args)]
#[command(
    mut_arg("answer", |arg| arg.hide(true)),
    mut_arg("calendar", |arg| arg.hide(true)),
    after_help = "\
Examples:
  guesswork infer                 Paste some friends' results, then press Ctrl-D
  guesswork infer chat.txt --answers answers.txt --guesses words.txt --top 10"
)]
pub(super) struct Args {
    /// List this many candidates for each puzzle
    #[arg(long, value_name = "N", default_value = "5")]
    top: NonZeroUsize,

    #[command(flatten)]
    reading: ReadArgs,
}

pub(super) fn run(mut args: Args, globals: &Globals) -> Result<Status> {
    args.reading.input.classic.answer = None;
    let (results, status) = args.reading.read(globals)?;
    let inferences = {
        let bar = output::progress(results.len() as u64, "grids");
        let step = || bar.inc(1);
        let inferrer = Inferrer::new().with_candidates(args.top.get()).on_progress(&step);
        inferrer.infer_all(&results, |_| args.reading.opener.as_deref())
    };
    if let ([], [first, ..]) = (&inferences[..], &results[..]) {
        let cause = format!(
            "no result has a grid that can be used; of the first, `verify` says: {}",
            first.message()
        );
        return Err(Error::new(cause).in_file(&*first.file).at_line(first.line as usize));
    }

    let (mut out, colour) = (output::stdout(), output::wants_colour());
    for inference in &inferences {
        match args.reading.format {
            Format::Json => output::json_line(&mut out, &InferenceJson::new(inference))?,
            Format::Text => write_text(&mut out, inference, colour)?,
        }
    }
    out.flush()?;
    let unused = results.len() - inferences.iter().map(Inference::grids).sum::<usize>();
    if unused > 0 {
        output::note(format_args!(
            "Left out {unused} of {} results: copies, or grids that are empty, damaged or of an unknown version.",
            results.len()
        ));
    }
    if let Some(opener) = &args.reading.opener
        && results
            .iter()
            .flat_map(|judged| &judged.lexicon)
            .all(|lexicon| typed_word(lexicon, opener).is_none())
    {
        output::warning(format_args!("ignored the opener {opener:?}: none of these games accepts it"));
    }
    let lists = [&args.reading.input.classic.answers, &args.reading.input.classic.guesses];
    if lists == [&None; 2] && inferences.iter().any(|inference| inference.version().is_none()) {
        output::warning(
            "classic puzzles may have answers that this site's list lacks; give theirs with --answers",
        );
    }
    Ok(status)
}

#[derive(Serialize)]
struct InferenceJson<'a> {
    puzzle: &'a str,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<&'a str>,
    grids: usize,
    bits: f64,
    bits_left: f64,
    candidates: Vec<Candidate<'a>>,
}

#[derive(Serialize)]
struct Candidate<'a> {
    word: &'a str,
    probability: f64,
}

impl<'a> InferenceJson<'a> {
    fn new(inference: &'a Inference) -> Self {
        let candidates = inference.candidates().iter();
        Self {
            puzzle: inference.puzzle(),
            length: inference.length(),
            version: inference.version(),
            grids: inference.grids(),
            bits: rounded(inference.bits()),
            bits_left: rounded(inference.bits_left()),
            candidates: candidates
                .map(|found| Candidate { word: found.word(), probability: found.probability() })
                .collect(),
        }
    }
}

fn write_text(out: &mut impl Write, inference: &Inference, colour: bool) -> io::Result<()> {
    let (bold, puzzle) = (paint(BOLD, colour), brief(inference.puzzle()));
    let title = match inference.version() {
        Some(version) => format!("Seed \"{puzzle}\" ({} letters, {version})", inference.length()),
        None => format!("Classic puzzle {puzzle}"),
    };
    writeln!(out, "{bold}{}{bold:#}", printable(&title))?;
    let (grids, bits) = (inference.grids(), inference.bits());
    let noun = if grids == 1 { "grid" } else { "grids" };
    writeln!(out, "  {grids} {noun} gave away {bits:.1} of {:.1} bits.", bits + inference.bits_left())?;
    if bits < TELLING_BITS {
        return writeln!(out, "  No answer stands out: the rows fit every answer alike, or none.\n");
    }
    for candidate in inference.candidates() {
        writeln!(out, "  {:>4}  {}", percent(candidate.probability()), printable(candidate.word()))?;
    }
    writeln!(out)
}
