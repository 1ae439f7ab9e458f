//! The answer behind many grids. Only the grids are read: never a seed, a calendar or a stated answer.
//!
//! ```
//! use guesswork::analysis::infer::Inferrer;
//! use guesswork::report::Verifier;
//! use guesswork::site::Site;
//!
//! let site = Site::embedded()?;
//! let chat = "Wordle 7 3/6\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟨🟨\n🟩🟩🟩🟩🟩\n\nWordle 7 2/6\n🟨🟩🟩🟩🟨\n🟩🟩🟩🟩🟩";
//! let results = Verifier::new(site.catalog()).verify(chat)?;
//!
//! let inferences = Inferrer::new().infer_all(&results, |_| None);
//! assert_eq!((inferences[0].puzzle(), inferences[0].grids()), ("7", 2));
//! assert!(inferences[0].bits() > 3.0);
//! # Ok::<(), guesswork::Error>(())
//! ```

mod inference;
mod posterior;
mod sharing;

use std::collections::hash_map::Entry;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::inference::{Candidate, Inference};
pub(crate) use self::posterior::{Sighting, Weigher, ranking};
#[cfg(test)]
pub(super) use self::sharing::Opening;
use super::player::{Cast, typed_word};
use crate::report::Judged;
use crate::words::Lexicon;

/// Finds the likely answers of puzzles. The same input gives the same output, on any number of threads.
#[derive(Clone, Copy)]
pub struct Inferrer<'a> {
    candidates: usize,
    progress: &'a (dyn Fn() + Sync),
}

impl Default for Inferrer<'_> {
    fn default() -> Self {
        Self { candidates: 5, progress: &|| () }
    }
}

impl std::fmt::Debug for Inferrer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Inferrer").field("candidates", &self.candidates).finish_non_exhaustive()
    }
}

impl<'a> Inferrer<'a> {
    /// An inferrer that lists five candidates.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lists up to `count` candidates for each puzzle.
    #[must_use]
    pub fn with_candidates(self, count: usize) -> Self {
        Self { candidates: count, ..self }
    }

    /// Calls `progress`, from any thread, as each grid that counts is done.
    #[must_use]
    pub fn on_progress(self, progress: &'a (dyn Fn() + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// An inference for each puzzle, length and version, in order of first appearance.
    ///
    /// A grid counts if its text is whole and agrees with its score, whatever its verdict, and unless
    /// it is a copy of one that counts already. `opener` gives a result's first guess if it is known
    /// and the result's own record names none. An opener that many players share is learnt from all the puzzles.
    pub fn infer_all<'r, 'o>(
        &self,
        results: impl IntoIterator<Item = &'r Judged>,
        opener: impl Fn(&Judged) -> Option<&'o str>,
    ) -> Vec<Inference> {
        let mut cast = Cast::default();
        let prepare = |(results, lexicon): (Vec<&'r Judged>, &Lexicon)| {
            let sighting = |judged: &&'r Judged| {
                let named =
                    judged.opener.as_deref().filter(|word| !word.is_empty()).or_else(|| opener(judged));
                Sighting {
                    mode: judged.mode(),
                    rows: &judged.rows,
                    opener: named.and_then(|word| typed_word(lexicon, word)),
                }
            };
            (
                results[0],
                cast.enlist(lexicon),
                without_copies(&results).iter().map(sighting).collect::<Vec<_>>(),
            )
        };
        let puzzles: Vec<_> = by_puzzle(results).into_iter().map(prepare).collect();

        let weighers: Vec<_> =
            cast.players().map(|player| Weigher::new(player, player.lexicon().answers())).collect();
        let mut openings = vec![Vec::new(); puzzles.len()];
        for (number, weigher) in weighers.iter().enumerate() {
            // Numbers and dates sort in the order of play.
            let mut own = Vec::from_iter((0..puzzles.len()).filter(|&at| puzzles[at].1 == number));
            own.sort_by_key(|&at| &puzzles[at].0.puzzle);
            let learnt = weigher.learn_openings(&Vec::from_iter(own.iter().map(|&at| &puzzles[at].2[..])));
            own.into_iter().zip(learnt).for_each(|(at, learnt)| openings[at] = learnt);
        }
        let infer = |((first, number, sightings), openings): (&(&Judged, usize, Vec<Sighting>), Vec<_>)| {
            let weigher = &weighers[*number];
            let posterior = weigher.posterior_given(sightings, &openings);
            sightings.iter().for_each(|_| (self.progress)());
            Inference::new(
                &first.puzzle,
                sightings.len(),
                cast.player(*number).lexicon(),
                weigher.prior(),
                &posterior,
                self.candidates,
            )
        };
        puzzles.par_iter().zip(openings).map(infer).collect()
    }
}

/// The usable results of each puzzle, and its words.
fn by_puzzle<'r>(results: impl IntoIterator<Item = &'r Judged>) -> Vec<(Vec<&'r Judged>, &'r Lexicon)> {
    let (mut puzzles, mut places) = (Vec::new(), FxHashMap::default());
    for judged in results.into_iter().filter(|judged| judged.is_well_formed() && !judged.rows.is_empty()) {
        let Some(lexicon) = &judged.lexicon else { continue };
        match places.entry((&judged.puzzle, judged.length)) {
            Entry::Vacant(place) => {
                place.insert(puzzles.len());
                puzzles.push((vec![judged], lexicon));
            }
            Entry::Occupied(place) => puzzles[*place.get()].0.push(judged),
        }
    }
    puzzles
}

/// Leaves out a grid that its author has posted already, and a quotation of one that is there.
fn without_copies<'r>(results: &[&'r Judged]) -> Vec<&'r Judged> {
    let mut grids: FxHashSet<_> =
        results.iter().filter(|judged| !judged.second_hand).map(|judged| &judged.rows).collect();
    let mut posts = FxHashSet::default();
    let is_new = |judged: &&'r Judged| match &judged.author {
        _ if judged.second_hand => grids.insert(&judged.rows),
        Some(author) => posts.insert((author.key(), &judged.rows)),
        None => true,
    };
    results.iter().copied().filter(is_new).collect()
}
