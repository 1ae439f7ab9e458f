//! Simulated games as text and as JSON.

use std::io::Write;

use serde::Serialize;

use super::flags;
use crate::Result;
use crate::analysis::hyper::{Bins, Estimate, RESULTS_FORMAT, Strategy, Totals};
use crate::cli::table::{
    self,
    Column::{Left, Right},
};
use crate::cli::{output, typed};
use crate::rules::Word;
use crate::text::printable;
use crate::words::Lexicon;

const HISTOGRAM_LINES: usize = 16;
const BAR_WIDTH: usize = 40;
const SKETCH_WIDTH: usize = 32;
const LISTED_OPENERS: usize = 10;

/// The games of one strategy.
pub(super) struct Run {
    pub(super) name: String,
    pub(super) strategy: Strategy,
    pub(super) openers: Vec<Word>,
    pub(super) seed: u64,
    pub(super) totals: Totals,
    /// On a ladder, the guesses saved against the rung before.
    pub(super) saving: Option<Estimate>,
}

pub(super) fn text(out: &mut impl Write, runs: &[Run], lexicon: &Lexicon) -> Result<()> {
    let Some(Run { seed, totals, .. }) = runs.first() else { return Ok(()) };
    writeln!(out, "Boards    {}\nGames     {}, from seed {seed}", lexicon.answers().len(), totals.games())?;
    if let [run] = runs { in_full(out, run, lexicon) } else { side_by_side(out, runs) }
}

fn in_full(out: &mut impl Write, Run { name, openers, totals, .. }: &Run, lexicon: &Lexicon) -> Result<()> {
    let estimate = totals.estimate();
    writeln!(out, "Strategy  {}", printable(name))?;
    writeln!(out, "Openers   {}", typed::list(openers, LISTED_OPENERS, lexicon))?;
    writeln!(
        out,
        "Mean      {estimate} guesses, or {:.3} a board",
        estimate.mean / lexicon.answers().len() as f64
    )?;
    writeln!(out, "Range     {} to {}\n", totals.best(), totals.worst())?;

    let bins = Bins::covering([totals].into_iter(), HISTOGRAM_LINES);
    let counts = totals.histogram(bins);
    let tallest = counts.iter().copied().fold(1, usize::max);
    let digits = bins.ranges().last().map_or(0, |range| range.end().to_string().len());
    for (range, games) in bins.ranges().zip(counts) {
        let (from, to) = range.into_inner();
        let label =
            if from == to { format!("{from:>digits$}") } else { format!("{from:>digits$}-{to:<digits$}") };
        let bar = "█".repeat((games * BAR_WIDTH).div_ceil(tallest));
        writeln!(out, "{label} │{bar} {games}")?;
    }
    Ok(())
}

/// A line for each run, with its histogram in miniature on a common scale.
fn side_by_side(out: &mut impl Write, runs: &[Run]) -> Result<()> {
    const HEIGHTS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bins = Bins::covering(runs.iter().map(|run| &run.totals), SKETCH_WIDTH);
    let line = |run: &Run| {
        let counts = run.totals.histogram(bins);
        let tallest = counts.iter().copied().fold(1, usize::max);
        let sketch = counts.iter().map(|games| HEIGHTS[(games * (HEIGHTS.len() - 1)).div_ceil(tallest)]);
        let saving = run.saving.map(|saving| saving.to_string()).unwrap_or_default();
        [
            run.name.clone(),
            run.totals.estimate().to_string(),
            saving,
            format!("│{}│", String::from_iter(sketch)),
        ]
    };
    let edges: Vec<_> = bins.ranges().flat_map(|range| [*range.start(), *range.end()]).collect();
    let scale = format!("From {} to {}", edges[0], edges[edges.len() - 1]);
    let saves = if runs.iter().any(|run| run.saving.is_some()) { "Saves" } else { "" };
    writeln!(out)?;
    let columns = [Left("Strategy"), Right("Mean"), Right(saves), Left(&scale)];
    table::write(out, columns, &Vec::from_iter(runs.iter().map(line)))
}

#[derive(Serialize)]
struct RunJson<'a> {
    format: u32,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<&'a str>,
    boards: usize,
    games: usize,
    deal_seed: u64,
    openers: Vec<String>,
    deduction: String,
    choice: String,
    probabilities: bool,
    distinct: bool,
    #[serde(flatten)]
    estimate: Estimate,
    #[serde(skip_serializing_if = "Option::is_none")]
    saving: Option<Estimate>,
    best: usize,
    worst: usize,
    histogram: Vec<Bin>,
    totals: &'a Totals,
}

#[derive(Serialize)]
struct Bin {
    from: usize,
    to: usize,
    games: usize,
}

pub(super) fn json(
    out: &mut impl Write,
    runs: &[Run],
    lexicon: &Lexicon,
    edition: Option<&str>,
) -> Result<()> {
    for Run { name, strategy, openers, seed, totals, saving } in runs {
        let bins = Bins::covering([totals].into_iter(), HISTOGRAM_LINES);
        let counted = bins.ranges().zip(totals.histogram(bins));
        let record = RunJson {
            format: RESULTS_FORMAT,
            name,
            edition,
            boards: lexicon.answers().len(),
            games: totals.games(),
            deal_seed: *seed,
            openers: openers.iter().map(|&word| lexicon.spell(word)).collect(),
            deduction: flags::name(strategy.deduction),
            choice: flags::name(strategy.choice),
            probabilities: strategy.probabilities,
            distinct: strategy.distinct,
            estimate: totals.estimate(),
            saving: *saving,
            best: totals.best(),
            worst: totals.worst(),
            histogram: counted
                .map(|(range, games)| Bin { from: *range.start(), to: *range.end(), games })
                .collect(),
            totals,
        };
        output::json_line(out, &record)?;
    }
    Ok(())
}
