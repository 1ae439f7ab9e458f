//! The flags that say what to read and how to judge it, for every command that takes results.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::lists;
use super::stream::{Digest, Stream, Tally};
use crate::cli::output;
use crate::error::InFile;
use crate::inbox::{DateOrder, Problem, Severity, Source};
use crate::lists::parse_calendar;
use crate::report::{Judged, Verifier};
use crate::rules::Mode;
use crate::share::{Author, STREAM};
use crate::words::Catalog;
use crate::{Result, text};

/// A run that is over sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(300);
/// How many warnings of each severity are printed. The rest are only counted.
const MAX_WARNINGS: u64 = 100;

#[derive(clap::Args)]
pub(in crate::cli) struct InputArgs {
    /// Text, JSON Lines, CSV, or a WhatsApp, Telegram, Discord or Slack export [default: standard input]
    #[arg(value_name = "FILES")]
    files: Vec<PathBuf>,

    /// Who posted the results whose input names no author
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// How to read a date such as 01/02/25 [default: as the file's other dates show]
    #[arg(long, value_enum, value_name = "ORDER")]
    date_order: Option<Order>,

    /// The answer, if all the shares are for one puzzle
    #[arg(long, value_name = "WORD", help_heading = "Classic shares")]
    pub(in crate::cli) answer: Option<String>,

    /// A CSV or TSV table with the columns `puzzle` and `answer`
    #[arg(long, value_name = "FILE", help_heading = "Classic shares")]
    calendar: Option<PathBuf>,

    /// The words that the game accepts [default: the site's, which can't prove a grid impossible]
    #[arg(long, value_name = "FILE", help_heading = "Classic shares")]
    pub(in crate::cli) guesses: Option<PathBuf>,

    /// The game's possible answers, which are accepted too
    #[arg(long, value_name = "FILE", help_heading = "Classic shares")]
    pub(in crate::cli) answers: Option<PathBuf>,

    /// standard, strict, classic or hard [default: hard if the header has a *, else classic]
    #[arg(long, help_heading = "Classic shares")]
    mode: Option<Mode>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    /// The day first
    Dmy,
    /// The month first
    Mdy,
}

/// Input that is ready to be judged.
pub(in crate::cli) struct Input<'a> {
    verifier: Verifier<'a>,
    stream: Stream,
}

impl InputArgs {
    /// Reads the word lists and the calendar. The results are read as they are judged.
    pub(in crate::cli) fn open<'a>(&self, catalog: &'a Catalog) -> Result<Input<'a>> {
        let stream = Stream {
            sources: self.sources(),
            date_order: self.date_order.map(|order| match order {
                Order::Dmy => DateOrder::DayFirst,
                Order::Mdy => DateOrder::MonthFirst,
            }),
            author: Author::from_fields(None, self.author.clone()),
            threads: rayon::current_num_threads(),
        };
        Ok(Input { verifier: self.verifier(catalog)?, stream })
    }

    fn sources(&self) -> Vec<Source> {
        let stdin = || Source::Stream(Box::new(io::stdin()));
        let source =
            |file: &PathBuf| if file == Path::new(STREAM) { stdin() } else { Source::Path(file.clone()) };
        if self.files.is_empty() { vec![stdin()] } else { self.files.iter().map(source).collect() }
    }

    fn verifier<'a>(&self, catalog: &'a Catalog) -> Result<Verifier<'a>> {
        let mut verifier = Verifier::new(catalog);
        if let Some(answer) = &self.answer {
            verifier = verifier.with_answer(answer)?;
        }
        if let Some(file) = &self.calendar {
            verifier = verifier.with_calendar(parse_calendar(&text::read(file)?).in_file(file)?);
        }
        if let Some(mode) = self.mode {
            verifier = verifier.with_mode(mode);
        }
        lists::add(verifier, self.guesses.as_deref(), self.answers.as_deref(), catalog)
    }
}

impl Input<'_> {
    /// For output that needs no answer and no witness.
    pub(super) fn without_words(self) -> Self {
        Self { verifier: self.verifier.without_words(), ..self }
    }

    /// Judges everything as [`Stream::judge`] does, with problems and progress on standard error.
    pub(in crate::cli) fn judge<T: Default + Send>(
        self,
        gather: impl Fn(&mut T, Judged) + Sync,
        mut consume: impl FnMut(T) -> Result<()>,
    ) -> Result<Tally> {
        if io::stdin().is_terminal()
            && self.stream.sources.iter().any(|source| matches!(source, Source::Stream(..)))
        {
            output::note("Paste the results, then press Ctrl-D on an empty line.");
        }
        let (mut total, start, progress) = (Tally::default(), Instant::now(), counter());
        let stdout_is_terminal = io::stdout().is_terminal();
        let mut warnings = Warnings::default();
        self.stream.judge(&self.verifier, gather, |Digest { results, mut problems, tally }| {
            problems.retain(|problem| warnings.admit(problem));
            total += tally;
            let shares_screen = stdout_is_terminal || !problems.is_empty();
            let print = || {
                for problem in problems {
                    match problem.severity {
                        Severity::Unreadable => output::fail_with(problem.error),
                        Severity::Damaged | Severity::Note => output::warn_of(&problem.error),
                    }
                }
                consume(results)
            };
            if start.elapsed() < PATIENCE {
                return print();
            }
            progress.set_position(total.results());
            if shares_screen { progress.suspend(print) } else { print() }
        })?;
        drop(progress);
        warnings.report_the_rest();
        if total.results() == 0 && total.unreadable_files == 0 {
            output::error(
                "no result found: looked for a score with `Seed:` and `Version:` lines below it, \
                 and for a classic header such as `Wordle 680 5/6`",
            );
        }
        Ok(total)
    }
}

/// How many warnings there have been, printed or not.
#[derive(Default)]
struct Warnings {
    damaged: u64,
    notes: u64,
}

impl Warnings {
    /// Counts `problem`, and says whether to print it.
    fn admit(&mut self, problem: &Problem) -> bool {
        let seen = match problem.severity {
            Severity::Unreadable => return true,
            Severity::Damaged => &mut self.damaged,
            Severity::Note => &mut self.notes,
        };
        *seen += 1;
        *seen <= MAX_WARNINGS
    }

    fn report_the_rest(self) {
        for (seen, noun) in [(self.damaged, "more damaged record"), (self.notes, "more warning")] {
            if seen > MAX_WARNINGS {
                output::warning(format_args!("{} not shown", text::count(seen - MAX_WARNINGS, noun)));
            }
        }
    }
}

/// The length of a stream isn't known, so this counts instead of filling a bar.
fn counter() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {human_pos} results judged in {elapsed}");
    ProgressBar::no_length()
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}
