//! Verdicts for people.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::cli::hints::Sentence;
use crate::report::{Judged, Puzzle, Verdict};
use crate::rules::{Clue, Mode, Pattern};
use crate::share::shown_name;
use crate::share::symbol;
use crate::text::{printable, shorten};

pub(in crate::cli) const BOLD: Style = Style::new().bold();
pub(in crate::cli) const DIM: Style = Style::new().dimmed();

/// The style, or none if colour is off.
pub(in crate::cli) fn paint(style: Style, colour: bool) -> Style {
    if colour { style } else { Style::new() }
}

pub(in crate::cli) fn write(
    out: &mut impl Write,
    judged: &Judged,
    reveal: bool,
    colour: bool,
) -> io::Result<()> {
    let verdict = judged.verdict();
    let (mark, dim) = (paint(verdict_style(verdict), colour), paint(DIM, colour));
    write!(out, "{mark}{verdict}{mark:#}")?;
    if verdict != Verdict::Achievable {
        write!(out, " ({})", judged.reason())?;
    }
    writeln!(out, ": {}", printable(&title(judged)))?;
    writeln!(out, "  {dim}{}{dim:#}", printable(&origin(judged)))?;

    let witness = reveal.then(|| judged.witness()).flatten().unwrap_or_default();
    for (index, row) in judged.rows.iter().enumerate() {
        write_row(out, index, *row, colour)?;
        if let Some(word) = witness.get(index) {
            write!(out, "  {}", printable(word))?;
        } else if judged.row() == Some(index + 1) {
            write!(out, "  {mark}← here{mark:#}")?;
        }
        writeln!(out)?;
    }
    write!(out, "  {}", Sentence(judged))?;
    if verdict == Verdict::Achievable {
        write!(out, " That doesn't prove that it was played.")?;
    }
    if let Some(answer) = reveal.then(|| judged.answer()).flatten() {
        write!(out, "\n  Answer: {}", printable(&answer))?;
    }
    writeln!(out, "\n")
}

/// The row's number and tiles, with no line break.
pub(in crate::cli) fn write_row(
    out: &mut impl Write,
    index: usize,
    row: Pattern,
    colour: bool,
) -> io::Result<()> {
    let dim = paint(DIM, colour);
    write!(out, "  {dim}{}{dim:#} ", index + 1)?;
    row.clues().try_for_each(|clue| {
        let tile = paint(tile_style(clue), colour);
        write!(out, "{tile} {}{}{tile:#}", symbol(clue), if colour { " " } else { "" })
    })
}

/// What was checked: the puzzle, the score and the rules.
pub(in crate::cli) fn title(judged: &Judged) -> String {
    let (score, length, mode) =
        (format!("{}/{}", judged.score, judged.tries()), judged.length, judged.mode());
    match &judged.puzzle {
        Puzzle::Classic(number) if mode == Mode::Classic => format!("{score} on classic puzzle {number}"),
        Puzzle::Classic(number) => format!("{score} on classic puzzle {number} ({mode} mode)"),
        Puzzle::Own { seed, version } if judged.known_mode().is_none() => {
            format!("{score} on seed \"{}\" ({})", brief(seed), brief(version))
        }
        Puzzle::Own { seed, version } => {
            let replay = if judged.replay { ", replay" } else { "" };
            format!(
                "{score} on seed \"{}\" ({length} letters, {mode}{replay}, {})",
                brief(seed),
                brief(version)
            )
        }
    }
}

pub(in crate::cli) fn origin(judged: &Judged) -> String {
    let mut origin = format!("{}:{}", shown_name(&judged.file), judged.line);
    if let Some(author) = &judged.author {
        origin += if judged.second_hand { ", passed on by " } else { ", by " };
        origin += &brief(&author.name);
    }
    if let Some(posted) = judged.posted {
        origin += &format!(", {}", posted.to_string().replace('T', " ").replace('Z', " UTC"));
    }
    origin
}

/// Posted text, cut where it is longer than any real seed or name.
pub(in crate::cli) fn brief(text: &str) -> String {
    shorten(text, 100).into_owned()
}

fn verdict_style(verdict: Verdict) -> Style {
    let colour = match verdict {
        Verdict::Achievable => AnsiColor::Green,
        Verdict::Impossible => AnsiColor::Red,
        Verdict::Uncheckable => AnsiColor::Yellow,
    };
    colour.on_default().bold()
}

/// White on the game's own orange and blue. The symbols carry the clue without them.
fn tile_style(clue: Clue) -> Style {
    Ansi256Color(231).on(Ansi256Color(match clue {
        Clue::Exact => 166,
        Clue::Elsewhere => 26,
        Clue::Absent => 239,
    }))
}
