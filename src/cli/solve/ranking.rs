//! Ranking the guesses, with a progress bar and a file to resume from.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use indicatif::ProgressBar;

use crate::Result;
use crate::analysis::solver::{Effort, Finding, Journal, Observer, Plan, Position};
use crate::cli::output;
use crate::rules::Word;
use crate::text::{count, printable};

#[derive(clap::Args)]
pub(super) struct RankArgs {
    /// How many of the best guesses to list
    #[arg(long, value_name = "N", default_value = "10")]
    top: NonZeroUsize,

    /// Rule out every other guess; if it is interrupted, run it again to resume
    #[arg(long)]
    prove: bool,

    /// Keep the proof's progress in this file [default: one in the current folder, removed at the end]
    #[arg(long, value_name = "FILE", requires = "prove")]
    resume: Option<PathBuf>,
}

impl RankArgs {
    pub(super) fn effort(&self) -> Effort {
        if self.prove { Effort::Exact } else { Effort::Quick }
    }

    pub(super) fn rank(&self, position: &Position) -> Result<Vec<Plan>> {
        let journal = self.journal(position)?;
        let progress = Progress { journal, bar: output::progress(0, "guesses") };
        let plans = position.rank(self.top.get(), self.effort(), &progress)?;
        if let (Some(journal), None) = (progress.journal, &self.resume) {
            journal.remove().unwrap_or_else(output::warning);
        }
        Ok(plans)
    }

    fn journal(&self, position: &Position) -> Result<Option<Journal>> {
        let journal = match &self.resume {
            Some(file) => Journal::open(file, position)?,
            None if !self.prove || position.is_exact(Effort::Quick) => return Ok(None),
            None => {
                let file = PathBuf::from(format!("guesswork-proof-{}.jsonl", position.fingerprint()));
                match Journal::open(&file, position) {
                    // A read-only folder is no reason to refuse a proof.
                    Err(error) if !file.exists() => {
                        output::warning(format_args!("this proof can't be resumed: {error}"));
                        return Ok(None);
                    }
                    opened => opened?,
                }
            }
        };
        let file = journal.path().to_string_lossy();
        output::note(match journal.resumed() {
            0 => format!("Keeping progress in {}. If this stops, run it again to resume.", printable(&file)),
            done => format!("Resuming from {}, which covers {}.", printable(&file), count(done, "guess")),
        });
        Ok(Some(journal))
    }
}

impl Observer for ProgressBar {
    fn begin(&self, guesses: usize) {
        self.set_length(self.length().unwrap_or(0) + guesses as u64);
    }

    fn advance(&self) {
        self.inc(1);
    }
}

struct Progress {
    bar: ProgressBar,
    journal: Option<Journal>,
}

impl Observer for Progress {
    fn begin(&self, guesses: usize) {
        self.bar.begin(guesses);
    }

    fn recall(&self, guess: Word) -> Option<Finding> {
        self.journal.as_ref()?.recall(guess)
    }

    fn record(&self, guess: Word, finding: Finding) -> Result<()> {
        self.journal.as_ref().map_or(Ok(()), |journal| journal.record(guess, finding))
    }

    fn advance(&self) {
        self.bar.advance();
    }
}
