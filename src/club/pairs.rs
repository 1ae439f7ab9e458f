//! Players who are likely one person, as a saved contact and a phone number in two phones' exports are.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::Error;
use crate::report::Judged;
use crate::text::shorten;

/// Two people with one opener do sometimes play the same game, so it takes several, and most of those that both played.
const MIN_SHARED: usize = 3;
/// A grid that more players posted is a common one.
const MAX_OWNERS: usize = 4;
const MAX_REPORTED: usize = 20;

pub(super) fn likely_pairs(results: &[Judged]) -> Vec<Error> {
    let (mut owners, mut players) =
        (FxHashMap::<_, BTreeSet<_>>::default(), BTreeMap::<_, (_, BTreeSet<_>)>::new());
    for judged in results.iter().filter(|judged| judged.rows.len() > 1) {
        let Some(player) = judged.player() else { continue };
        owners.entry((&judged.puzzle, &judged.rows)).or_default().insert(player.key());
        players.entry(player.key()).or_insert((player.name(), BTreeSet::new())).1.insert(&judged.puzzle);
    }
    let mut shared = BTreeMap::<_, usize>::new();
    for owners in owners.values().filter(|owners| owners.len() <= MAX_OWNERS) {
        let pairs = owners.iter().flat_map(|one| owners.iter().map(move |other| (*one, *other)));
        pairs.filter(|(one, other)| one < other).for_each(|pair| *shared.entry(pair).or_default() += 1);
    }
    let report = |((one, other), games): ((&str, &str), usize)| {
        let ((one, puzzles), (other, other_puzzles)) = (&players[one], &players[other]);
        let is_likely = games >= MIN_SHARED && 2 * games > puzzles.intersection(other_puzzles).count();
        let (one, other) = (shorten(one, 100), shorten(other, 100));
        is_likely.then(|| {
            Error::new(format!(
                "{one:?} and {other:?} posted the same {games} games; if they are one person, list both under one \
                 `[[member]]`, as its `name` and in its `also`"
            ))
        })
    };
    shared.into_iter().filter_map(report).take(MAX_REPORTED).collect()
}
