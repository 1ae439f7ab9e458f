//! Learns whether a group shares an opener, and which, from many puzzles whose answers are unknown.
//!
//! A hidden Markov model over the puzzles: the group has a word that some share of it opens with, or none, and now
//! and then it changes. A word is likely if, for answers that suit the later rows, it gives the first row that so many
//! grids have in common.

use rayon::prelude::*;

use super::posterior::{Sighting, Weigher, from_logs, independence, ranking};
use crate::analysis::explain::even_chunks;
use crate::rules::{Pattern, Word};

/// The shares of a group that may open with its word.
const SHARES: [f64; 2] = [0.55, 0.9];
/// The chance that a group has a word at all.
const SHARING: f64 = 0.1;
/// The chance of a fresh start between two puzzles.
const CHANGE: f64 = 0.03;
/// The odds that the rough score overlooks a puzzle's answer.
const OVERLOOKED: f64 = 0.15;
/// The odds that the group opens a puzzle as strangers would, as on a day off.
const MISLEADING: f64 = 0.02;
/// How many of a puzzle's answers are considered.
const ANSWERS: usize = 600;
/// The power that the later rows' rough scores are taken to.
const TRUST: f64 = 0.8;
/// The least chance of a first row, so that a forged one rules nothing out.
const FLOOR: f64 = 1e-4;
/// A word that is less likely than this isn't followed up.
const WORTH_TRYING: f64 = 0.15;
/// How many of the likeliest words the player model decides between, and how unlikely they may be.
const RIVALS: usize = 8;
const OUTSIDER: f64 = 1e-5;
/// What a word then keeps of its rough evidence, so that one puzzle can't rule it out.
const ROUGH_SHARE: f32 = 0.1;
/// Puzzles are taken this many at a time, which bounds the memory.
const SPAN: usize = 200;

/// How a group may have opened one puzzle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Opening {
    /// Each as they pleased, like strangers.
    Apart,
    /// Many alike, with a word that can't be told.
    Alike,
    /// With this word, by this share of them.
    With(Word, f64),
}

/// A number for having no word, and then one for each word, by rank, and each of [`SHARES`].
#[derive(Clone)]
struct Belief {
    apart: f64,
    words: Vec<[f32; SHARES.len()]>,
}

impl Belief {
    fn fresh(choices: &[f64]) -> Self {
        Self { apart: 1.0, words: vec![[1.0; SHARES.len()]; choices.len()] }
    }

    /// The ranks of the likeliest few words, if one of them is probably the group's.
    fn rivals(&self, choices: &[f64]) -> Vec<usize> {
        let total = self.mean(choices);
        let chance = |(odds, choice): (&[f32; 2], &f64)| choice * f64::from(odds[0] + odds[1]) / total;
        let chances = Vec::from_iter(self.words.iter().zip(choices).map(chance));
        let mut ranks = Vec::from_iter((0..chances.len()).filter(|&rank| chances[rank] > OUTSIDER));
        ranks.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
        ranks.truncate(RIVALS);
        if ranks.iter().map(|&rank| chances[rank]).sum::<f64>() > 0.5 { ranks } else { Vec::new() }
    }

    fn times(&self, other: &Self) -> Self {
        let product = |(a, b): (&[f32; 2], &[f32; 2])| [a[0] * b[0], a[1] * b[1]];
        Self {
            apart: self.apart * other.apart,
            words: self.words.iter().zip(&other.words).map(product).collect(),
        }
    }

    /// The mean over all the states, given each word's chance of being chosen.
    fn mean(&self, choices: &[f64]) -> f64 {
        let words =
            self.words.iter().zip(choices).map(|(odds, choice)| choice * f64::from(odds[0] + odds[1]));
        (1.0 - SHARING) * self.apart + words.sum::<f64>()
    }

    /// For the next puzzle, as multiples of a fresh start's probabilities.
    fn carried(mut self, choices: &[f64]) -> Self {
        let scale = (1.0 - CHANGE) / self.mean(choices);
        self.apart = self.apart * scale + CHANGE;
        let words = self.words.as_flattened_mut();
        words.iter_mut().for_each(|odds| *odds = (f64::from(*odds) * scale + CHANGE) as f32);
        self
    }
}

/// Visits each puzzle's belief, given the evidence of all.
fn smooth(evidence: &[Belief], choices: &[f64], visit: &mut dyn FnMut(&Belief)) {
    let mut from_later = vec![Belief::fresh(choices)];
    for puzzle in evidence[1..].iter().rev() {
        from_later.push(from_later[from_later.len() - 1].times(puzzle).carried(choices));
    }
    let mut from_earlier = Belief::fresh(choices);
    for (puzzle, from_later) in evidence.iter().zip(from_later.iter().rev()) {
        let so_far = from_earlier.times(puzzle);
        visit(&so_far.times(from_later));
        from_earlier = so_far.carried(choices);
    }
}

impl Weigher<'_> {
    /// For each of one group's puzzles, in order of play, its likely openings with their probabilities.
    pub(crate) fn learn_openings(&self, puzzles: &[&[Sighting]]) -> Vec<Vec<(Opening, f64)>> {
        let (vocabulary, openers) = (self.player.vocabulary(), self.player.opening_chances());
        // A group may pick a word that no stranger would open with.
        let popularity = |rank| f64::from(vocabulary.popularity(rank));
        let total: f64 = (0..openers.len()).map(popularity).sum();
        let choice = |rank| {
            (f64::from(openers[rank]) + popularity(rank) / total) / 2.0 * SHARING / SHARES.len() as f64
        };
        let choices = Vec::from_iter((0..openers.len()).map(choice));

        let mut openings = Vec::new();
        for span in even_chunks(puzzles, SPAN) {
            let evidence =
                |puzzle: &&[Sighting]| self.evidence(puzzle).unwrap_or_else(|| Belief::fresh(&choices));
            let mut evidence: Vec<_> = span.par_iter().map(evidence).collect();
            let mut rivals = Vec::new();
            smooth(&evidence, &choices, &mut |belief| rivals.push(belief.rivals(&choices)));
            evidence
                .par_iter_mut()
                .enumerate()
                .for_each(|(at, evidence)| self.look_closer(span[at], &rivals[at], evidence));
            smooth(&evidence, &choices, &mut |belief| openings.push(self.likely_openings(belief, &choices)));
        }
        openings
    }

    /// Shares out the evidence for some words again, by the player model. First rows alone can hardly tell PLUCK from
    /// PLANK, but the later ones follow from the word that was played.
    fn look_closer(&self, sightings: &[Sighting], ranks: &[usize], evidence: &mut Belief) {
        if ranks.len() < 2 {
            return;
        }
        let profiles = self.player.vocabulary().profiles();
        let likelihood = |&rank: &usize| self.log_likelihood(sightings, (profiles[rank].word, SHARES[1]));
        let shares = from_logs(ranks.iter().map(likelihood).collect());
        let stake: f32 = ranks.iter().flat_map(|&rank| evidence.words[rank]).sum();
        for (&rank, share) in ranks.iter().zip(shares) {
            let before: f32 = evidence.words[rank].iter().sum();
            let after = stake * share as f32 + ROUGH_SHARE * before;
            evidence.words[rank] = evidence.words[rank].map(|odds| odds * after / before);
        }
    }

    /// The likelihood of a puzzle's first rows in each state, up to a factor. One grid alone says nothing.
    fn evidence(&self, sightings: &[Sighting]) -> Option<Belief> {
        let is_open = |sighting: &&Sighting| sighting.opener.is_none() && !sighting.rows[0].is_solved();
        let sightings = Vec::from_iter(sightings.iter().filter(is_open).take(40).copied());
        let mut firsts = Vec::from_iter(sightings.iter().map(|sighting| sighting.rows[0]));
        firsts.sort_unstable();
        let counts = Vec::from_iter(firsts.chunk_by(Pattern::eq).map(|same| (same[0], same.len())));
        let common =
            Vec::from_iter(counts.iter().filter(|(_, count)| *count >= 2 && 4 * count >= firsts.len()));
        if firsts.len() < 2 {
            return None;
        }
        let chance = |row: Pattern, answer: usize| f64::from(self.supplies(row)[answer].as_opener) + FLOOR;

        // The log of each answer's probability among strangers, and a score for the shortlist that counts each
        // first row only once.
        let mut logs = Vec::from_iter(self.prior().iter().map(|prior| prior.ln()));
        for (sighting, weight) in sightings.iter().zip(independence(&sightings)) {
            let later = self.rough_support(&sighting.rows[1..]);
            logs.iter_mut().zip(later).for_each(|(log, later)| *log += TRUST * weight * later);
        }
        let mut promise = logs.clone();
        for &(row, count) in &counts {
            for (answer, (log, promise)) in logs.iter_mut().zip(&mut promise).enumerate() {
                let first = chance(row, answer).ln();
                (*log, *promise) = (*log + count as f64 * first, *promise + first);
            }
        }
        let best = logs.iter().copied().fold(f64::MIN, f64::max);
        let total = best + logs.iter().map(|log| (log - best).exp()).sum::<f64>().ln();

        let all_stray = SHARES.map(|share| (1.0 - share).powi(firsts.len() as i32));
        let mut words =
            vec![all_stray.map(|chance| chance + MISLEADING); self.player.opening_chances().len()];
        for answer in ranking(&promise).into_iter().take(if common.is_empty() { 0 } else { ANSWERS }) {
            for &&(row, count) in &common {
                let gain =
                    |share: f64| (1.0 + share / (1.0 - share) / chance(row, answer)).powi(count as i32) - 1.0;
                let gains = [0, 1].map(|at| (logs[answer] - total).exp() * all_stray[at] * gain(SHARES[at]));
                for rank in self.player.vocabulary().giving(self.answers[answer], row).iter() {
                    words[rank] = [words[rank][0] + gains[0], words[rank][1] + gains[1]];
                }
            }
        }
        // Where the true answer is overlooked, the true word should do as well as any.
        for at in 0..SHARES.len() {
            let mean = words.iter().map(|odds| odds[at]).sum::<f64>() / words.len() as f64;
            words.iter_mut().for_each(|odds| odds[at] += OVERLOOKED * mean);
        }
        let top = words.as_flattened().iter().copied().fold(1.0, f64::max);
        // No one puzzle may overrule all its neighbours.
        let scaled = |odds: f64| (odds / top).max(1e-6);
        let words = words.iter().map(|odds| odds.map(|odds| scaled(odds) as f32)).collect();
        Some(Belief { apart: scaled(1.0), words })
    }

    fn likely_openings(&self, belief: &Belief, choices: &[f64]) -> Vec<(Opening, f64)> {
        let total = belief.mean(choices);
        if (1.0 - SHARING) * belief.apart > total / 2.0 {
            return vec![(Opening::Apart, 1.0)];
        }
        let mut openings = Vec::new();
        for ((odds, choice), profile) in
            belief.words.iter().zip(choices).zip(self.player.vocabulary().profiles())
        {
            let [loose, loyal] = odds.map(|odds| choice * f64::from(odds) / total);
            if loose + loyal >= WORTH_TRYING {
                let share = (loose * SHARES[0] + loyal * SHARES[1]) / (loose + loyal);
                openings.push((Opening::With(profile.word, share), loose + loyal));
            }
        }
        let named: f64 = openings.iter().map(|(_, probability)| probability).sum();
        match 1.0 - named {
            rest @ WORTH_TRYING.. => openings.push((Opening::Alike, rest)),
            _ => openings.iter_mut().for_each(|(_, probability)| *probability /= named),
        }
        openings
    }
}
