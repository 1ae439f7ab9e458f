//! `guesswork solve --save`: the figures for a site's "best first word" page.

use super::ranking::RankArgs;
use crate::analysis::solver::Solver;
use crate::analysis::stored_rankings::{RESULTS_FILE, Ranking, Results};
use crate::cli::{Globals, Status, output};
use crate::rules::Mode;
use crate::{Error, Result};

/// The modes that the game offers.
const MODES: [Mode; 2] = [Mode::Standard, Mode::Strict];

/// Replaces the stored rankings of `length` and `mode`, or of all of them, and keeps the rest.
pub(super) fn run(
    ranking: &RankArgs,
    length: Option<usize>,
    mode: Option<Mode>,
    globals: &Globals,
) -> Result<Status> {
    if let Some(mode) = mode.filter(|mode| !MODES.contains(mode)) {
        return Err(Error::new(format!("the game has no {mode} mode; --save takes standard or strict")));
    }
    let site = globals.site()?;
    let no_site = || Error::new("--save needs a site's folder; go to one, or name it with --site");
    let root = site.files().root().ok_or_else(no_site)?;
    let mut results = Results::read(site.files())?;
    results.retain(site.catalog());
    for length in length.map_or_else(|| site.catalog().lengths(), |length| vec![length]) {
        let edition = site.catalog().latest(length)?;
        for mode in mode.map_or(MODES.to_vec(), |mode| vec![mode]) {
            output::note(format_args!("Solving edition {} in {mode} mode.", edition.key()));
            let solver = Solver::new(edition.lexicon(), mode)?.with_tries(edition.tries());
            let plans = ranking.rank(&solver.start())?;
            let is_exact = solver.start().is_exact(ranking.effort());
            results.insert(edition.key(), mode, Ranking::new(&plans, is_exact, edition.lexicon()));
            // After each ranking, so that an interrupted run keeps those that it finished.
            results.write(root)?;
        }
    }
    output::note(format_args!("Wrote {RESULTS_FILE}."));
    Ok(Status::Success)
}
