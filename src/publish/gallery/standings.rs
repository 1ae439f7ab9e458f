//! Players and their standings, as the templates see them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::players::Players;
use crate::report::leaderboard::{Setting, Standing};

/// Each player's standings by their key, the most played setting first.
pub(super) fn by_player(standings: &[Standing]) -> BTreeMap<&str, Vec<&Standing>> {
    let mut players = BTreeMap::<_, Vec<_>>::new();
    standings.iter().for_each(|standing| players.entry(standing.key.as_str()).or_default().push(standing));
    players.values_mut().for_each(|own| own.sort_by_key(|standing| Reverse(standing.games)));
    players
}

/// A table for each setting, the most played first.
pub(super) fn leaderboards(standings: &[Standing], players: &Players) -> Value {
    let mut tables: Vec<_> = standings.chunk_by(|a, b| a.setting == b.setting).collect();
    tables.sort_by_key(|table| Reverse(table.iter().map(|standing| standing.games).sum::<usize>()));
    let table = |table: &[Standing]| {
        context! { setting => setting(table[0].setting), standings => table.iter().map(|own| standing(own, players)).collect::<Value>() }
    };
    tables.into_iter().map(table).collect()
}

pub(super) fn standing(standing: &Standing, players: &Players) -> Value {
    context! {
        player => players[standing.key.as_str()].value(),
        setting => setting(standing.setting),
        rank => standing.rank,
        games => standing.games,
        wins => standing.wins(),
        mean => standing.rounded_mean(),
        streak => standing.streak,
        best_streak => standing.best_streak,
        uncheckable => standing.uncheckable,
        impossible => standing.impossible,
        distribution => distribution(standing),
    }
}

fn setting(Setting { classic, length, mode, tries }: Setting) -> Value {
    context! { classic, length => length.unwrap_or(0), mode => mode.name(), tries => tries.get() }
}

/// A bar for each score, with its length as a percentage of the longest.
fn distribution(standing: &Standing) -> Value {
    let wins =
        standing.distribution.iter().zip(1..).map(|(&games, guesses): (_, u8)| (guesses.to_string(), games));
    let bars: Vec<_> = wins.chain([("X".to_owned(), standing.games - standing.wins())]).collect();
    let longest = bars.iter().map(|&(_, games)| games).fold(1, usize::max);
    let bar =
        |(score, games): (String, usize)| context! { score, games, size => (100 * games).div_ceil(longest) };
    bars.into_iter().map(bar).collect()
}
