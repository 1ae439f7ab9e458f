//! The leaderboard in each format.

use std::io::Write;

use super::Format;
use super::spreadsheet::{cell, csv_line};
use super::terminal::{BOLD, brief, paint};
use crate::Result;
use crate::cli::output;
use crate::cli::table::{
    self,
    Column::{self, Left, Right},
};
use crate::report::leaderboard::{Flag, Ranking, Setting, Standing};
use crate::share::shown_name;
use crate::text::{count, printable};

const COLUMNS: [Column; 11] = [
    Right("#"),
    Left("Player"),
    Right("Games"),
    Right("Wins"),
    Right("Mean"),
    Right("Streak"),
    Right("Best"),
    Right("Uncheckable"),
    Right("Impossible"),
    Right("Replays"),
    Right("Flagged"),
];
const PLAYER_COLUMN: usize = 1;
pub(super) const CSV_COLUMNS: [&str; 16] = [
    "game",
    "length",
    "mode",
    "player_id",
    "rank",
    "player",
    "games",
    "wins",
    "mean_guesses",
    "streak",
    "best_streak",
    "uncheckable",
    "impossible",
    "replays",
    "flagged",
    "tries",
];

pub(super) fn render(ranking: &Ranking, format: Format) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    match format {
        Format::Text => write_text(&mut out, ranking, output::wants_colour())?,
        Format::Json => {
            ranking.standings.iter().try_for_each(|standing| writeln!(out, "{}", standing.to_json()))?
        }
        Format::Csv => {
            csv_line(&mut out, &CSV_COLUMNS)?;
            for standing in &ranking.standings {
                csv_line(&mut out, &csv_cells(standing))?;
                standing.flags.iter().for_each(|flag| output::warning(describe(standing, flag)));
            }
        }
    }
    warn_of_credit(ranking);
    Ok(out)
}

/// Says which results went to no player, and why.
pub(in crate::cli) fn warn_of_credit(ranking: &Ranking) {
    for (number, noun, fate) in [
        (ranking.second_hand, "result", "credited to nobody: quoted, forwarded or repeated by a reaction"),
        (ranking.remarks, "score", "not ranked: only mentioned in a remark, with no grid"),
        (
            ranking.unsigned,
            "result",
            "with no author, ranked together as \"(no author)\"; read the chat's own export, or pass --author",
        ),
    ] {
        if number > 0 {
            output::warning(format_args!("{} {fate}", count(number, noun)));
        }
    }
}

/// A cell for each of [`CSV_COLUMNS`].
pub(super) fn csv_cells(standing: &Standing) -> Vec<String> {
    let Setting { length, mode, tries, .. } = standing.setting;
    let setting =
        [standing.setting.game().into(), cell(length), mode.to_string(), cell(standing.player_id())];
    [&setting[..], &cells(standing), &[cell(tries.if_unusual())]].concat()
}

/// A cell for each of [`COLUMNS`].
fn cells(standing: &Standing) -> [String; COLUMNS.len()] {
    [
        cell(standing.rank),
        standing.player.clone(),
        standing.games.to_string(),
        standing.wins().to_string(),
        cell(standing.rounded_mean()),
        standing.streak.to_string(),
        standing.best_streak.to_string(),
        standing.uncheckable.to_string(),
        standing.impossible.to_string(),
        standing.replays.to_string(),
        standing.flags.len().to_string(),
    ]
}

fn write_text(out: &mut Vec<u8>, ranking: &Ranking, colour: bool) -> Result<()> {
    let bold = paint(BOLD, colour);
    for table in ranking.standings.chunk_by(|a, b| a.setting == b.setting) {
        let row = |standing: &Standing| {
            let mut cells = cells(standing);
            let mark = if standing.uncheckable > 0 { " *" } else { "" };
            cells[PLAYER_COLUMN] = format!("{}{mark}", brief(&standing.player));
            cells
        };
        writeln!(out, "{bold}{}{bold:#}", table[0].setting)?;
        table::write(out, COLUMNS, &Vec::from_iter(table.iter().map(row)))?;
        writeln!(out)?;
    }
    if !ranking.standings.is_empty() {
        writeln!(out, "Ranked by most wins, then fewest guesses, then fewest losses.\n")?;
    }
    write_flags(out, &Vec::from_iter(&ranking.standings))
}

/// What the mark beside a name means, and the results to look at.
pub(super) fn write_flags(out: &mut Vec<u8>, standings: &[&Standing]) -> Result<()> {
    let bold = paint(BOLD, output::wants_colour());
    if standings.iter().any(|standing| standing.uncheckable > 0) {
        writeln!(out, "* Includes uncheckable results, ranked on their stated scores.\n")?;
    }
    let mut flags = standings
        .iter()
        .flat_map(|standing| standing.flags.iter().map(move |flag| (standing, flag)))
        .peekable();
    if flags.peek().is_some() {
        writeln!(out, "{bold}Flagged{bold:#}")?;
        flags.try_for_each(|(standing, flag)| writeln!(out, "  {}", describe(standing, flag)))?;
        writeln!(out)?;
    }
    Ok(())
}

pub(super) fn describe(standing: &Standing, flag: &Flag) -> String {
    let Flag { file, line, puzzle, concern, .. } = flag;
    let (player, puzzle) = (brief(&standing.player), brief(&puzzle.to_string()));
    printable(&format!("{}:{line}: {player}, puzzle {puzzle}: {concern}", shown_name(file))).into_owned()
}
