//! Each standing's luck, which is for the organiser alone.

use std::io::Write;

use super::terminal::brief;
use crate::Result;
use crate::analysis::luck;
use crate::club::{Entry, Luck, Outcome, Season, Table};
use crate::report::Judged;
use crate::text::{count, printable};

const CAUTION: &str = "\
Honest play, however skilled, is this lucky less than once in 1,000 seasons. That is a reason to look,
not proof: hints, seeing others' grids or posting only good days do it too. It changes no rank.";

/// Classic results count only if `knows_classic_answers`, since any other list isn't what players choose from.
pub(super) fn add(seasons: &mut [Season], results: &[Judged], knows_classic_answers: bool) {
    let tables = seasons.iter_mut().flat_map(|season| &mut season.tables);
    let tables = tables.filter(|table| knows_classic_answers || !table.classic);
    let entries = Vec::from_iter(tables.flat_map(|table| &mut table.entries));
    let counted = |entry: &&mut Entry| {
        let played = entry.cells.iter().filter(|cell| matches!(cell.outcome, Outcome::Played(_)));
        played.filter_map(|cell| Some(&results[cell.result?])).collect()
    };
    let lucks = luck::of_players(&Vec::from_iter(entries.iter().map(counted)));
    for (entry, luck) in entries.into_iter().zip(lucks) {
        // More digits would claim a precision that it hasn't.
        let rounded = |chance: f64| format!("{chance:.1e}").parse().unwrap_or(chance);
        entry.luck = luck.map(|luck| Luck { chance: rounded(luck.chance), ..luck });
    }
}

/// As a table shows it.
pub(super) fn shown(luck: Luck) -> String {
    if luck.is_beyond_luck() { "<0.001".into() } else { format!("{:.3}", luck.chance) }
}

/// A paragraph on those who are beyond luck, if any are.
pub(super) fn write_doubts(out: &mut Vec<u8>, table: &Table) -> Result<()> {
    let doubt = |entry: &Entry| {
        let luck = entry.luck.filter(|luck| luck.is_beyond_luck())?;
        Some(format!("{} ({})", brief(&entry.standing.player), count(luck.games, "game")))
    };
    let doubts = Vec::from_iter(table.entries.iter().filter_map(doubt));
    if !doubts.is_empty() {
        writeln!(out, "Beyond luck: {}.", printable(&doubts.join(", ")))?;
        writeln!(out, "{CAUTION}")?;
    }
    Ok(())
}
