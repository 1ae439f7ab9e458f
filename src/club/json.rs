//! A season's standing as JSON: the usual leaderboard's object, with more fields.

use serde_json::{Value, json};

use super::table::Cell;
use super::{Entry, Luck, Outcome, Round, Season, Table};
use crate::text::to_json;

impl Entry {
    pub(crate) fn to_json(&self, season: &Season, table: &Table) -> String {
        let mut object = self.standing.json_fields();
        let corrections = Vec::from_iter(self.corrections(table).map(|(round, action, note)| {
            let mut correction = json!({ "action": action, "puzzle": round.puzzle.to_string() });
            note.into_iter().for_each(|note| correction["note"] = note.into());
            correction
        }));
        let whole = |points: f64| if points.fract() == 0.0 { json!(points as i64) } else { json!(points) };
        let more = [
            ("season", json!(season.name)),
            ("points", self.points.map_or(Value::Null, whole)),
            ("missed", json!(self.missed)),
            ("hard", json!(self.hard)),
            ("luck", json!(self.luck.map(|luck| luck.chance))),
            ("luck_games", json!(self.luck.map(|luck| luck.games))),
            ("beyond_luck", json!(self.luck.map(Luck::is_beyond_luck))),
            ("corrections", json!(corrections)),
        ];
        object.extend(more.map(|(name, value)| (name.to_owned(), value)));
        object.retain(|_, value| !value.is_null());
        to_json(&object)
    }

    /// Each corrected round, with the action as the club's file names it, and the note.
    pub(crate) fn corrections<'a>(
        &'a self,
        table: &'a Table,
    ) -> impl Iterator<Item = (&'a Round, &'static str, Option<&'a str>)> {
        let action = |cell: &Cell| match cell.outcome {
            Outcome::Added(_) => Some("add"),
            Outcome::Excused => Some("excuse"),
            Outcome::Struck => Some("strike"),
            _ => None,
        };
        table
            .rounds
            .iter()
            .zip(&self.cells)
            .filter_map(move |(round, cell)| Some((round, action(cell)?, cell.note.as_deref())))
    }
}
