//! The leaders' places after each round, as lines that end beside their names.

use minijinja::{Value, context};

use super::boards::date;
use crate::club::Table;

/// More lines than this can't be followed by eye.
const LINES: usize = 10;
/// The drawing is this wide, and each place this high.
const WIDTH: usize = 1000;
const LANE: usize = 10;

/// None until there are two rounds. `player` gives the value for an entry's place in the table.
pub(super) fn chart(table: &Table, player: &dyn Fn(usize) -> Value) -> Option<Value> {
    let steps = table.rounds.len().checked_sub(1).filter(|&steps| steps > 0)?;
    let leaders = table.entries.iter().take(LINES).take_while(|entry| entry.standing.rank.is_some()).count();
    let mut points = vec![Vec::new(); leaders];
    for round in 0..=steps {
        let ranks =
            table.entries.iter().enumerate().filter_map(|(at, entry)| Some((entry.cells[round].rank?, at)));
        // Players who are level keep their final order, so that no line hides another.
        let mut ranks = Vec::from_iter(ranks);
        ranks.sort_unstable();
        for (place, (_, at)) in ranks.into_iter().enumerate().filter(|(_, (_, at))| *at < leaders) {
            points[at].push(format!("{},{}", round * WIDTH / steps, place * LANE + LANE / 2));
        }
    }
    let line = |(at, points): (usize, &Vec<String>)| {
        context! { player => player(at), rank => table.entries[at].standing.rank, points => points.join(" ") }
    };
    (leaders > 1).then(|| {
        context! {
            width => WIDTH,
            height => leaders * LANE,
            first => date(table.rounds[0].day),
            last => date(table.rounds[steps].day),
            lines => points.iter().enumerate().map(line).collect::<Value>(),
        }
    })
}
