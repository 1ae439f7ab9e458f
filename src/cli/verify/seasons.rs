//! A club's seasons in each format.

use std::io::Write;

use super::leaderboard::{CSV_COLUMNS, csv_cells, describe, write_flags};
use super::spreadsheet::{cell, csv_line};
use super::terminal::{BOLD, brief, paint};
use super::{Format, luck};
use crate::cli::table::{
    self,
    Column::{self, Left, Right},
};
use crate::cli::{club, output};
use crate::club::{Club, Entry, Scoring, Season, Table, shown};
use crate::text::{count, first_few, printable};
use crate::{Error, Result};

const COLUMNS: [Column; 11] = [
    Right("#"),
    Left("Player"),
    Right("Points"),
    Right("Games"),
    Right("Missed"),
    Right("Wins"),
    Right("Mean"),
    Right("Hard"),
    Right("Impossible"),
    Right("Flagged"),
    Right("Luck"),
];
/// They follow the usual leaderboard's.
const MORE_CSV_COLUMNS: [&str; 5] = ["season", "points", "missed", "hard", "luck"];

/// Keeps the season called `name`.
pub(super) fn pick(seasons: &mut Vec<Season>, name: &str) -> Result<()> {
    let known = first_few(seasons.iter().rev().map(|season| format!("{:?}", season.name)), 12);
    seasons.retain(|season| season.name.eq_ignore_ascii_case(name.trim()));
    match seasons.is_empty() {
        true => Err(Error::new(format!("no season {name:?} has a result; those that do are {known}"))),
        false => Ok(()),
    }
}

/// The summary ends the text. Beside data, it goes to standard error.
pub(super) fn render(club: &Club, seasons: &[Season], format: Format) -> Result<Vec<u8>> {
    let (mut out, summary) = (Vec::new(), club::summary(club, seasons)?);
    if format == Format::Csv {
        csv_line(&mut out, &[&CSV_COLUMNS[..], &MORE_CSV_COLUMNS].concat())?;
    }
    for (season, table) in
        seasons.iter().flat_map(|season| season.tables.iter().map(move |table| (season, table)))
    {
        let mut entries = table.entries.iter();
        match format {
            Format::Text => write_table(&mut out, season, table)?,
            Format::Json => {
                entries.try_for_each(|entry| writeln!(out, "{}", entry.to_json(season, table)))?
            }
            Format::Csv => entries.try_for_each(|entry| write_csv(&mut out, season, entry))?,
        }
    }
    if format == Format::Text {
        let entries = || seasons.iter().flat_map(|season| &season.tables).flat_map(|table| &table.entries);
        writeln!(out, "{}\n", rules(&club.scoring))?;
        write_flags(&mut out, &Vec::from_iter(entries().map(|entry| &entry.standing)))?;
        let bold = paint(BOLD, output::wants_colour());
        write!(out, "{bold}To paste into the chat{bold:#}\n\n{summary}")?;
    } else {
        output::note(summary);
    }
    Ok(out)
}

fn write_csv(out: &mut Vec<u8>, season: &Season, entry: &Entry) -> Result<()> {
    let mut cells = csv_cells(&entry.standing);
    cells.extend([
        season.name.clone(),
        cell(entry.points.map(shown)),
        entry.missed.to_string(),
        entry.hard.to_string(),
        cell(entry.luck.map(|luck| serde_json::Value::from(luck.chance))),
    ]);
    entry.standing.flags.iter().for_each(|flag| output::warning(describe(&entry.standing, flag)));
    Ok(csv_line(out, &cells)?)
}

fn write_table(out: &mut Vec<u8>, season: &Season, table: &Table) -> Result<()> {
    let bold = paint(BOLD, output::wants_colour());
    let game = if table.classic { "classic shares, " } else { "" };
    let length = table.length.map_or("all lengths".into(), |length| format!("{length} letters"));
    let (puzzles, stage) = (count(table.rounds.len(), "puzzle"), if season.is_over { "" } else { " so far" });
    let Season { first, last, .. } = season;
    writeln!(
        out,
        "{bold}{}{bold:#} ({first} to {last}): {game}{length}, {puzzles}{stage}",
        printable(&season.name)
    )?;
    let row = |entry: &Entry| {
        let standing = &entry.standing;
        [
            cell(standing.rank),
            brief(&standing.player) + if standing.uncheckable > 0 { " *" } else { "" },
            cell(entry.points.map(shown)),
            standing.games.to_string(),
            entry.missed.to_string(),
            standing.wins().to_string(),
            cell(standing.mean_guesses().map(|mean| format!("{:.2}", (mean * 100.0).round() / 100.0))),
            entry.hard.to_string(),
            standing.impossible.to_string(),
            standing.flags.len().to_string(),
            cell(entry.luck.map(luck::shown)),
        ]
    };
    let rows = Vec::from_iter(table.entries.iter().map(row));
    if table.entries.iter().any(|entry| entry.luck.is_some()) {
        table::write(out, COLUMNS, &rows)?;
        luck::write_doubts(out, table)?;
    } else {
        let [columns @ .., _] = COLUMNS;
        table::write(out, columns, &Vec::from_iter(rows.into_iter().map(|[cells @ .., _]| cells)))?;
    }
    for entry in &table.entries {
        for (round, action, note) in entry.corrections(table) {
            let note = note.map(|note| format!(": {note}")).unwrap_or_default();
            let line = format!(
                "Corrected ({action}) {}, puzzle {}{note}",
                brief(&entry.standing.player),
                round.puzzle
            );
            writeln!(out, "{}", printable(&line))?;
        }
    }
    Ok(writeln!(out)?)
}

fn rules(scoring: &Scoring) -> String {
    let way = if scoring.highest_first() { "highest" } else { "lowest" };
    let sum = if scoring.mean { "mean" } else { "total" };
    let points = match scoring.scores[..] {
        [] if scoring.tiles => "points per tile",
        [] => "guesses",
        _ => "points",
    };
    let best = scoring.best.map(|days| format!(" over the best {}", count(days, "day"))).unwrap_or_default();
    let minimum = (scoring.min_games > 1).then(|| format!(", with at least {} games", scoring.min_games));
    format!("Ranked by the {way} {sum} of {points}{best}{}. Ties share a rank.", minimum.unwrap_or_default())
}
