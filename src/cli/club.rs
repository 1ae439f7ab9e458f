//! What `verify` and `gallery` share of `--club`: running the contest, and the summary for the chat.

use std::fmt::Write;

use chrono::NaiveDate;

use super::verify::InputArgs;
use super::{clock, output};
use crate::Result;
use crate::club::{Club, Contest, Occasion, Outcome, Season, Table, shown};
use crate::dates::EARLIEST_ZONE;
use crate::report::{Judged, Puzzle};
use crate::share::Score;
use crate::text::{count, printable, shorten};
use crate::words::Catalog;

/// A summary lists so many players, and any who tie with the last of them.
const SUMMARY_RANKS: usize = 10;
const NAME_LENGTH: usize = 30;

/// Applies the club's roster to `results`, scores them, and prints the warnings.
pub(super) fn contest(
    club: &Club,
    results: &mut Vec<Judged>,
    input: &InputArgs,
    catalog: &Catalog,
) -> Result<Contest> {
    let occasion = Occasion { catalog, now: clock::now()?, is_clone: input.classic.clone_name().is_some() };
    let contest = club.run(results, occasion);
    contest.warnings.iter().for_each(output::warning);
    Ok(contest)
}

/// The latest day that has begun, and its seasons so far. It spoils nothing, and has no `3/6`, so that the next export
/// doesn't take it for a result.
pub(super) fn summary(club: &Club, seasons: &[Season]) -> Result<String> {
    let today = (clock::now()? + EARLIEST_ZONE).date_naive();
    let tables = || seasons.iter().flat_map(|season| season.tables.iter().map(move |table| (season, table)));
    let days = tables().flat_map(|(_, table)| &table.rounds).map(|round| round.day);
    let Some(day) = days.max_by_key(|&day| (day <= today, day)) else { return Ok(String::new()) };
    let mut parts = Vec::from_iter(club.title.as_deref().map(|title| format!("{}\n", printable(title))));
    for (season, table) in tables().filter(|(_, table)| table.rounds.iter().any(|round| round.day == day)) {
        for part in scores(table, day).chain([standings(season, table, day)]) {
            // Seasons may overlap, and then share their day.
            parts.extend(Some(part).filter(|part| !parts.contains(part)));
        }
    }
    Ok(parts.join("\n"))
}

fn name(player: &str) -> String {
    printable(&shorten(player, NAME_LENGTH)).into_owned()
}

/// For each of the day's puzzles, who got each score.
fn scores(table: &Table, day: NaiveDate) -> impl Iterator<Item = String> {
    table.rounds.iter().enumerate().filter(move |(_, round)| round.day == day).map(move |(at, round)| {
        let mut text = match &round.puzzle {
            Puzzle::Classic(number) => format!("Puzzle {number}, {day}\n"),
            Puzzle::Own { seed, .. } => format!("Puzzle {}, {} letters\n", name(seed), round.length),
        };
        let wins = (1..=round.tries.get() as u8).map(Score::Solved);
        for score in wins.chain([Score::Unsolved]) {
            let players = table.entries.iter().filter(|entry| entry.cells[at].outcome.score() == Some(score));
            let players = Vec::from_iter(players.map(|entry| name(&entry.standing.player))).join(", ");
            let _infallible = match score {
                _ if players.is_empty() => continue,
                Score::Solved(guesses) => writeln!(text, "{}: {players}", count(guesses, "guess")),
                Score::Unsolved => writeln!(text, "Lost: {players}"),
            };
        }
        text
    })
}

fn standings(season: &Season, table: &Table, day: NaiveDate) -> String {
    let length = table.length.filter(|_| season.tables.len() > 1).map(|length| format!(", {length} letters"));
    let stage = if season.is_over {
        "final".into()
    } else {
        format!("after {}", count(table.rounds.len(), "puzzle"))
    };
    let mut text = format!("{}{}, {stage}\n", name(&season.name), length.unwrap_or_default());
    let is_listed = |at: usize| {
        at < SUMMARY_RANKS || table.entries[at].standing.rank.is_some_and(|rank| rank <= SUMMARY_RANKS)
    };
    let listed = (0..table.entries.len()).take_while(|&at| is_listed(at)).count();
    for entry in &table.entries[..listed] {
        let rank = entry.standing.rank.map_or("–".into(), |rank| format!("{rank}."));
        let points = entry.points.map(shown).unwrap_or_default();
        let mut cells = table.rounds.iter().zip(&entry.cells);
        let is_waiting = cells.any(|(round, cell)| round.day <= day && cell.outcome == Outcome::Pending);
        let mark = if is_waiting { " (yet to play)" } else { "" };
        text += &format!("{rank} {}: {points}{mark}\n", name(&entry.standing.player));
    }
    if listed < table.entries.len() {
        text += &format!("and {} more\n", table.entries.len() - listed);
    }
    text
}
