//! Which puzzles lead the front page, and which are a puzzle's neighbours. Strays are neither.

use std::cmp::Reverse;

use super::rounds::{Kind, Round};

/// The places of the `most` latest rounds. The main puzzle of each of the last two days leads, since a phone
/// shows only two.
pub(super) fn latest(rounds: &[Round], most: usize) -> Vec<usize> {
    let mut places = Vec::from_iter((0..rounds.len()).rev().filter(|&place| !rounds[place].is_stray));
    places.sort_by_key(|&place| (Reverse(rounds[place].date()), Reverse(rounds[place].posts.len())));
    let mut leaders = places.clone();
    leaders.retain(|&place| rounds[place].kind() != Kind::Practice);
    leaders.dedup_by_key(|place| rounds[*place].date());
    leaders.truncate(2);
    places.retain(|place| !leaders.contains(place));
    leaders.into_iter().chain(places).take(most).collect()
}

/// Of `others`, which come nearest first, the round of the next day that has one of this kind: of the same length
/// if it can be, and else the most played. Practice seeds, and rounds without a day, just follow one another.
pub(super) fn neighbour(
    rounds: &[Round],
    place: usize,
    others: impl Iterator<Item = usize>,
) -> Option<usize> {
    let own = &rounds[place];
    let mut others = others.filter(|&other| rounds[other].kind() == own.kind() && !rounds[other].is_stray);
    if own.kind() == Kind::Practice || own.date().is_none() {
        return others.next();
    }
    let nearest = others.find(|&other| rounds[other].date() != own.date())?;
    let alike = others.take_while(|&other| rounds[other].date() == rounds[nearest].date());
    [nearest]
        .into_iter()
        .chain(alike)
        .min_by_key(|&other| (rounds[other].length() != own.length(), Reverse(rounds[other].posts.len())))
}
