//! Data to standard output; messages and progress to standard error.
//!
//! Nothing here panics on a closed pipe, as `println!` would.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use super::hints;
use crate::text::to_json;
use crate::{Error, Result};

/// The formats of a command that prints records.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// For people
    #[default]
    Text,
    /// One object a line
    Json,
}

/// Buffered standard output. Flush it, so that a failed write is seen.
pub(super) fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::new(io::stdout().lock())
}

/// Whether standard output is a terminal that wants colour.
pub(super) fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub(super) fn json_line(out: &mut impl Write, record: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(out, "{}", to_json(record))?)
}

/// Forgives a closed pipe, for a command whose exit status must hold even when the reader, such as
/// `head`, has had enough.
pub(super) fn allowing_closed_pipe(printed: Result<()>) -> Result<()> {
    printed.or_else(|error| if error.is_broken_pipe() { Ok(()) } else { Err(error) })
}

/// A summary or a step of progress.
pub(super) fn note(message: impl Display) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub(super) fn warning(message: impl Display) {
    labelled(AnsiColor::Yellow.on_default().bold(), "warning", message);
}

pub(super) fn error(message: impl Display) {
    labelled(AnsiColor::Red.on_default().bold(), "error", message);
}

/// A fault that the command goes on in spite of.
pub(super) fn warn_of(fault: &Error) {
    warning(hints::error(fault.clone()));
}

pub(super) fn fail_with(fault: Error) {
    error(hints::error(fault));
}

fn labelled(style: Style, label: &str, message: impl Display) {
    note(format_args!("{style}{label}:{style:#} {message}"));
}

/// A bar that is drawn only at a terminal, and goes away when dropped.
///
/// One step may take minutes, so its spinner and its clock run by themselves. With no `steps` yet, it is
/// only those two until it is given a length.
pub(super) fn progress(steps: u64, unit: &'static str) -> ProgressBar {
    let draw = move |state: &ProgressState, line: &mut dyn std::fmt::Write| {
        let _ =
            line.write_str(&tally(state.pos(), state.len().unwrap_or(0), unit, state.elapsed(), state.eta()));
    };
    let style = ProgressStyle::with_template("{spinner} {bar:20} {tally} {wide_msg}");
    let style = style.expect("the template is valid").with_key("tally", draw);
    // A bar of no length would be drawn full.
    let bar = if steps == 0 { ProgressBar::no_length() } else { ProgressBar::new(steps) };
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(125));
    }
    bar
}

/// The words beside a bar. The time `left` means nothing before the first step, or after the last.
fn tally(done: u64, steps: u64, unit: &str, elapsed: Duration, left: Duration) -> String {
    let has_estimate = (1..steps).contains(&done) && elapsed.min(left) >= Duration::from_secs(1);
    let count = (steps > 0).then(|| format!("{}/{} {unit}", HumanCount(done), HumanCount(steps)));
    let clock = format!("{}:{:02}", elapsed.as_secs() / 60, elapsed.as_secs() % 60);
    let estimate = has_estimate.then(|| format!("about {:#} left", HumanDuration(left)));
    [count, Some(clock), estimate].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_shows_no_estimate_until_there_is_one() {
        let after_75_seconds = |done, steps, left| {
            tally(done, steps, "games", Duration::from_secs(75), Duration::from_secs(left))
        };
        assert_eq!(after_75_seconds(0, 0, 0), "1:15");
        assert_eq!(after_75_seconds(0, 20, 9), "0/20 games, 1:15");
        assert_eq!(after_75_seconds(5, 2000, 40), "5/2,000 games, 1:15, about 40s left");
        assert_eq!(after_75_seconds(19, 20, 0), "19/20 games, 1:15");
        assert_eq!(after_75_seconds(20, 20, 9), "20/20 games, 1:15");
    }
}
