//! The flags that say what to read and how to judge it, for every command that takes results.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::classic::ClassicArgs;
use super::stream::{Digest, Stream, Tally};
use super::survey::Survey;
use crate::cli::output;
use crate::club::Club;
use crate::inbox::{Columns, DateOrder, Options, Problem, Severity, Source};
use crate::report::{Doubts, Judged, Verifier};
use crate::share::{Author, STREAM};
use crate::words::Catalog;
use crate::{Result, text};

/// A run that is over sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(300);
/// How many warnings of each severity are printed. The rest are only counted.
const MAX_WARNINGS: u64 = 100;

#[derive(clap::Args)]
pub(in crate::cli) struct InputArgs {
    /// Text, JSON Lines, CSV, a form's responses, or a chat's export, as a file, a zip or a folder [default: standard input]
    #[arg(value_name = "FILES")]
    files: Vec<PathBuf>,

    /// Who posted the results whose input names no author
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// How to read a date such as 01/02/25 [default: as the file's other dates show]
    #[arg(long, value_enum, value_name = "ORDER")]
    date_order: Option<Order>,

    /// The column of results, by heading, number or letter; repeat it for several [default: as the cells show]
    #[arg(long, value_name = "COLUMN", help_heading = "Tables")]
    result_column: Vec<String>,

    /// The column of players; repeat it for first and last names
    #[arg(long, value_name = "COLUMN", help_heading = "Tables")]
    author_column: Vec<String>,

    /// The column of times; repeat it for a date and then a time
    #[arg(long, value_name = "COLUMN", help_heading = "Tables")]
    time_column: Vec<String>,

    #[command(flatten)]
    pub(in crate::cli) classic: ClassicArgs,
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
    calendar: Option<PathBuf>,
}

impl InputArgs {
    /// Reads a club's file, if there is one, and takes from it whatever no flag gives.
    pub(in crate::cli) fn join_club(&mut self, file: Option<&Path>) -> Result<Option<Club>> {
        let Some(club) = file.map(Club::open).transpose()? else { return Ok(None) };
        let inputs = &club.inputs;
        if self.files.is_empty() {
            self.files.clone_from(&inputs.exports);
        }
        let columns = [&mut self.result_column, &mut self.author_column, &mut self.time_column];
        for (given, listed) in columns.into_iter().zip(&inputs.columns).filter(|(given, _)| given.is_empty())
        {
            given.clone_from(listed);
        }
        self.author = self.author.take().or_else(|| inputs.author.clone());
        let order = |order| if order == DateOrder::DayFirst { Order::Dmy } else { Order::Mdy };
        self.date_order = self.date_order.or(inputs.date_order.map(order));
        self.classic.fill_from(inputs.clone());
        Ok(Some(club))
    }

    /// Reads the word lists and the calendar. The results are read as they are judged.
    pub(in crate::cli) fn open<'a>(&self, catalog: &'a Catalog) -> Result<Input<'a>> {
        let stream = Stream {
            sources: self.sources(),
            options: self.options(),
            author: Author::from_fields(None, self.author.clone()),
            threads: rayon::current_num_threads(),
        };
        let verifier = self.classic.verifier(catalog, stream.options.date_order)?;
        Ok(Input { verifier, stream, calendar: self.classic.calendar.clone() })
    }

    fn options(&self) -> Options {
        let date_order = self.date_order.map(|order| match order {
            Order::Dmy => DateOrder::DayFirst,
            Order::Mdy => DateOrder::MonthFirst,
        });
        let [results, author, time] =
            [&self.result_column, &self.author_column, &self.time_column].map(Vec::clone);
        Options { date_order, columns: Columns { results, author, time } }
    }

    fn sources(&self) -> Vec<Source> {
        let stdin = || Source::Stream(Box::new(io::stdin()));
        let source =
            |file: &PathBuf| if file == Path::new(STREAM) { stdin() } else { Source::Path(file.clone()) };
        if self.files.is_empty() { vec![stdin()] } else { self.files.iter().map(source).collect() }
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
        consume: impl FnMut(T) -> Result<()>,
    ) -> Result<Tally> {
        Ok(self.judge_and_survey(gather, consume)?.0)
    }

    /// Every result. Those that fail against a calendar which looks wrong are uncheckable.
    pub(in crate::cli) fn collect(self) -> Result<(Vec<Judged>, Tally)> {
        let mut results = Vec::new();
        let (mut tally, doubts) = self.judge_and_survey(Vec::push, |batch: Vec<Judged>| {
            results.extend(batch);
            Ok(())
        })?;
        let excused = results.iter_mut().map(|judged| u64::from(doubts.excuse(judged))).sum::<u64>();
        (tally.impossible, tally.uncheckable) = (tally.impossible - excused, tally.uncheckable + excused);
        if excused > 0 {
            output::note(format_args!(
                "Counted {} as uncheckable (doubtful-calendar).",
                text::count(excused, "such grid")
            ));
        }
        Ok((results, tally))
    }

    fn judge_and_survey<T: Default + Send>(
        self,
        gather: impl Fn(&mut T, Judged) + Sync,
        mut consume: impl FnMut(T) -> Result<()>,
    ) -> Result<(Tally, Doubts)> {
        if io::stdin().is_terminal()
            && self.stream.sources.iter().any(|source| matches!(source, Source::Stream(..)))
        {
            output::note("Paste the results, then press Ctrl-D on an empty line.");
        }
        let (mut total, start, progress) = (Tally::default(), Instant::now(), counter());
        let stdout_is_terminal = io::stdout().is_terminal();
        let (mut warnings, mut survey) = (Warnings::default(), Survey::default());
        self.stream.judge(&self.verifier, gather, |Digest { results, mut problems, tally, sightings }| {
            problems.retain(|problem| warnings.admit(problem));
            total += tally;
            survey.add(sightings);
            let shares_screen = stdout_is_terminal || !problems.is_empty();
            let print = || {
                for problem in problems {
                    match problem.severity {
                        Severity::Unreadable => output::fail_with(problem.error),
                        Severity::Damaged | Severity::Note => output::warn_of(&problem.error),
                        Severity::Info => output::note(&problem.error),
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
        let doubts = survey.conclude(&self.verifier, self.calendar.as_deref());
        if total.results() == 0 && total.unreadable_files == 0 {
            let game = text::printable(self.verifier.game().unwrap_or("Wordle"));
            output::error(format_args!(
                "no result found: looked for a score with `Seed:` and `Version:` lines below it, \
                 and for a classic header such as `{game} 680 5/6`",
            ));
        }
        Ok((total, doubts))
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
            Severity::Unreadable | Severity::Info => return true,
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
