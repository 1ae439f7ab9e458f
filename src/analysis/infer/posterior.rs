//! The probability of each answer, given some grids.
//!
//! Following a grid through the player model is too slow to do for every answer. So all answers get
//! a rough score, from how readily any word gives each row, and ever shorter lists of the best are
//! scored again by the model, each time with more care.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::sharing::Opening;
use crate::analysis::player::{Grid, Player};
use crate::rules::{Mode, Pattern, Word, score};

/// The chance that a grid is forged or mistyped, and so says nothing about the answer.
const FORGED: f64 = 0.01;
/// The chance that a player didn't use their known opener.
const STRAYED: f64 = 0.03;
/// The rough score takes the popularity of a later row's words to this power.
const ROUGH_POWER: f64 = 0.6;

/// How much of what a grid says is said already by another of its group that has the same rows.
const ECHO: f64 = 0.85;
/// The power that a group's likelihoods are also taken to, since its members think alike even where their rows differ.
const KINSHIP: f64 = 0.8;

/// As [`Round::trust`], for the rough score.
const ROUGH_TRUST: f64 = 0.8;
/// A round may leave out answers that have this much probability between them.
const NEGLECT: f64 = 1e-3;
/// The most grids of one puzzle that the model follows. Any more count by their rough scores.
const MODELLED: usize = 40;

/// How many grids and answers it takes to compare two openers.
const GLANCE_GRIDS: usize = 10;
const GLANCE_ANSWERS: usize = 12;

/// How many of the rough score's favourites get a second chance.
const ROUGH_FAVOURITES: usize = 6;

/// One more look at the best answers.
struct Round {
    /// The most answers that it takes.
    answers: usize,
    /// The sequences that it follows through each grid.
    width: usize,
    /// The power that it takes likelihoods to, which is below one since they are only estimates.
    trust: f64,
    /// Whether it also takes [`Weigher::second_chances`].
    reconsiders: bool,
}

const ROUNDS: [Round; 3] = [
    Round { answers: 200, width: 2, trust: 0.65, reconsiders: false },
    Round { answers: 36, width: 8, trust: 0.8, reconsiders: true },
    Round { answers: 8, width: 36, trust: 0.88, reconsiders: false },
];

/// One posted grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Sighting<'a> {
    pub(crate) mode: Mode,
    /// There is at least one.
    pub(crate) rows: &'a [Pattern],
    pub(crate) opener: Option<Word>,
}

/// A grid, as one account of its puzzle sees it.
struct Witness<'a> {
    mode: Mode,
    rows: &'a [Pattern],
    /// With the chance that it was used.
    opener: Option<(Word, f64)>,
    /// The share of its evidence that counts.
    weight: f64,
}

/// How readily the words that give one row against one answer are played.
#[derive(Debug, Clone, Copy)]
pub(super) struct Supply {
    pub(super) as_opener: f32,
    later: f32,
}

/// Weighs the answers of one lexicon. It remembers the work that puzzles share.
#[derive(Debug)]
pub(crate) struct Weigher<'a> {
    pub(super) player: &'a Player,
    pub(super) answers: &'a [Word],
    prior: Vec<f64>,
    /// By pattern, then answer.
    supplies: Vec<OnceLock<Vec<Supply>>>,
}

impl<'a> Weigher<'a> {
    /// All of `answers` are equally likely, unless they are simply every accepted word.
    pub(crate) fn new(player: &'a Player, answers: &'a [Word]) -> Self {
        let vocabulary = player.vocabulary();
        let is_chosen = answers.len() < vocabulary.profiles().len();
        let odds =
            |&answer: &Word| if is_chosen { 1.0 } else { vocabulary.describe(answer).odds_as_answer() };
        let mut prior: Vec<f64> = answers.iter().map(odds).collect();
        normalise(&mut prior);
        Self {
            player,
            answers,
            prior,
            supplies: vec![OnceLock::new(); Pattern::count(vocabulary.lexicon().length())],
        }
    }

    pub(crate) fn prior(&self) -> &[f64] {
        &self.prior
    }

    /// The probability of each answer, which is never zero, for a puzzle on its own.
    pub(crate) fn posterior(&self, sightings: &[Sighting]) -> Vec<f64> {
        self.posterior_given(sightings, &self.learn_openings(&[sightings])[0])
    }

    /// The same, given how the puzzle's players may have opened.
    pub(crate) fn posterior_given(&self, sightings: &[Sighting], openings: &[(Opening, f64)]) -> Vec<f64> {
        let mut mixture = vec![0.0; self.answers.len()];
        for &(opening, probability) in openings {
            let posterior = self.weigh(&witnesses(sightings, opening));
            mixture.iter_mut().zip(posterior).for_each(|(sum, share)| *sum += probability * share);
        }
        mixture
    }

    /// Roughly the log of the grids' probability, up to a term that is the same for every `opener` and its share.
    pub(super) fn log_likelihood(&self, sightings: &[Sighting], opener: (Word, f64)) -> f64 {
        let sightings = &sightings[..sightings.len().min(GLANCE_GRIDS)];
        let witnesses = witnesses(sightings, Opening::With(opener.0, opener.1));
        let mut rough = Vec::from_iter(self.prior.iter().map(|prior| prior.ln()));
        for grid in &witnesses {
            let evidence = self.rough_evidence(grid);
            rough.iter_mut().zip(evidence).for_each(|(log, odds)| *log += grid.weight * support(odds));
        }
        let log = |index: usize| {
            // An impossible grid costs every answer alike.
            let of_grid =
                |grid: &Witness| grid.weight * self.likelihood(grid, self.answers[index], 2).max(1e-15).ln();
            self.prior[index].ln() + ROUNDS[0].trust * witnesses.iter().map(of_grid).sum::<f64>()
        };
        ranking(&rough).into_iter().take(GLANCE_ANSWERS).map(|index| log(index).exp()).sum::<f64>().ln()
    }

    fn weigh(&self, sightings: &[Witness]) -> Vec<f64> {
        let (modelled, others) = sightings.split_at(sightings.len().min(MODELLED));
        let mut settled: Vec<f64> = self.prior.iter().map(|prior| prior.ln()).collect();
        for sighting in others {
            let evidence = self.rough_evidence(sighting);
            settled.iter_mut().zip(evidence).for_each(|(log, odds)| *log += sighting.weight * support(odds));
        }
        let mut evidence: Vec<_> =
            modelled.par_iter().map(|sighting| self.rough_evidence(sighting)).collect();
        let combine = |indices: &[usize], evidence: &[Vec<f64>], trust: f64| {
            let log_odds = |&index: &usize| {
                let grids = modelled.iter().zip(evidence);
                settled[index]
                    + trust * grids.map(|(grid, odds)| grid.weight * support(odds[index])).sum::<f64>()
            };
            from_logs(indices.iter().map(log_odds).collect())
        };

        let everyone: Vec<_> = (0..self.answers.len()).collect();
        let mut posterior = combine(&everyone, &evidence, ROUGH_TRUST);
        let rough_ranking = ranking(&posterior);
        for round in &ROUNDS {
            let mut shortlist = shortlist(&posterior, round);
            if round.reconsiders {
                shortlist.extend(self.second_chances(shortlist[0], &rough_ranking));
                shortlist.sort_unstable();
                shortlist.dedup();
            }
            if shortlist.len() < 2 {
                break;
            }
            let refine = |(sighting, evidence): (_, &mut Vec<f64>)| {
                self.refine(sighting, &shortlist, round.width, evidence)
            };
            modelled.par_iter().zip(&mut evidence).for_each(refine);
            // The round shares out what its answers had between them.
            let stake: f64 = shortlist.iter().map(|&index| posterior[index]).sum();
            for (&index, share) in shortlist.iter().zip(combine(&shortlist, &evidence, round.trust)) {
                posterior[index] = stake * share;
            }
        }
        posterior
    }

    /// The answers that one narrow look must not be enough to drop, since it can miss the words that were
    /// played: the rough score's favourites, and those that differ from the leader in one place.
    fn second_chances(&self, leader: usize, rough_ranking: &[usize]) -> Vec<usize> {
        let is_twin = |&index: &usize| {
            let pairs = self.answers[index].letters().iter().zip(self.answers[leader].letters());
            pairs.filter(|(one, other)| one != other).count() == 1
        };
        let favourites = rough_ranking.iter().copied().take(ROUGH_FAVOURITES);
        favourites.chain((0..self.answers.len()).filter(is_twin)).collect()
    }

    /// For each answer, the grid's likelihood as a multiple of its mean over all answers.
    fn rough_evidence(&self, sighting: &Witness) -> Vec<f64> {
        let first = sighting.rows[0];
        let opening = |(&answer, supply): (&Word, &Supply)| match sighting.opener {
            Some((opener, chance)) => {
                chance * f64::from(score(opener, answer) == first)
                    + (1.0 - chance) * f64::from(supply.as_opener)
            }
            None => f64::from(supply.as_opener),
        };
        self.times_rows(
            self.answers.iter().zip(self.supplies(first)).map(opening).collect(),
            &sighting.rows[1..],
        )
    }

    /// For each answer, the log of the factor by which a grid's later rows alone move its odds.
    pub(super) fn rough_support(&self, rows: &[Pattern]) -> Vec<f64> {
        self.times_rows(vec![1.0; self.answers.len()], rows).into_iter().map(support).collect()
    }

    fn times_rows(&self, mut evidence: Vec<f64>, rows: &[Pattern]) -> Vec<f64> {
        for &row in rows.iter().filter(|row| !row.is_solved()) {
            evidence
                .iter_mut()
                .zip(self.supplies(row))
                .for_each(|(odds, supply)| *odds *= f64::from(supply.later));
        }
        let mean: f64 = evidence.iter().zip(&self.prior).map(|(odds, prior)| odds * prior).sum();
        evidence.iter_mut().for_each(|odds| *odds /= mean.max(f64::MIN_POSITIVE));
        evidence
    }

    pub(super) fn supplies(&self, row: Pattern) -> &[Supply] {
        let (vocabulary, openers) = (self.player.vocabulary(), self.player.opening_chances());
        let supply = |&answer: &Word| {
            let (mut as_opener, mut popularity) = (0.0, 0.0);
            for rank in vocabulary.giving(answer, row).iter() {
                as_opener += openers[rank];
                popularity += vocabulary.popularity(rank);
            }
            // A first guess that wins is mostly a tall story, and is told of any answer alike.
            let as_opener = if row.is_solved() { 1.0 } else { as_opener };
            Supply { as_opener, later: popularity.powf(ROUGH_POWER as f32) }
        };
        self.supplies[usize::from(row.code())].get_or_init(|| self.answers.iter().map(supply).collect())
    }

    /// Shares the shortlist's evidence out again, by the model's likelihoods.
    fn refine(&self, sighting: &Witness, shortlist: &[usize], width: usize, evidence: &mut [f64]) {
        let likelihood = |&index: &usize| {
            if evidence[index] > 0.0 { self.likelihood(sighting, self.answers[index], width) } else { 0.0 }
        };
        let likelihoods: Vec<f64> = shortlist.iter().map(likelihood).collect();
        let before: f64 = shortlist.iter().map(|&index| evidence[index]).sum();
        let scale = before / likelihoods.iter().sum::<f64>().max(1e-200);
        shortlist
            .iter()
            .zip(likelihoods)
            .for_each(|(&index, likelihood)| evidence[index] = scale * likelihood);
    }

    fn likelihood(&self, &Witness { mode, rows, opener, .. }: &Witness, answer: Word, width: usize) -> f64 {
        let (mut openers, grid) = (Vec::new(), Grid { answer, mode, rows });
        let fitting = opener.filter(|&(word, _)| score(word, answer) == rows[0]);
        // Beside a word that is nearly always used, the others aren't worth following.
        if fitting.is_none_or(|(_, chance)| chance < 1.0 - STRAYED) {
            let strayed = opener.map_or(1.0, |(_, chance)| 1.0 - chance);
            openers = self.player.openers(answer, rows[0]);
            openers.iter_mut().for_each(|(_, chance)| *chance *= strayed);
        }
        openers.extend(fitting);
        self.player.likelihood(grid, &openers, width)
    }
}

fn witnesses<'a>(sightings: &[Sighting<'a>], opening: Opening) -> Vec<Witness<'a>> {
    let (weights, shared) = match opening {
        Opening::Apart => (vec![1.0; sightings.len()], None),
        Opening::Alike => (independence(sightings), None),
        Opening::With(word, share) => (independence(sightings), Some((word, share))),
    };
    let witness = |(&Sighting { mode, rows, opener }, weight)| Witness {
        mode,
        rows,
        opener: opener.map(|word| (word, 1.0 - STRAYED)).or(shared),
        weight,
    };
    sightings.iter().zip(weights).map(witness).collect()
}

/// How much each of a group's grids adds to the others. Those that start alike were mostly played alike.
pub(super) fn independence(sightings: &[Sighting]) -> Vec<f64> {
    let weight = |sighting: &Sighting| {
        let said = sighting.rows.iter().take_while(|row| !row.is_solved());
        let shared = |other: &Sighting| said.clone().zip(other.rows).take_while(|(a, b)| a == b).count();
        // The first row is the opener's, which is allowed for.
        let later = |rows: usize| rows.saturating_sub(1) as f64;
        let own = later(shared(sighting));
        let echoes = sightings.iter().take(MODELLED).map(|other| later(shared(other))).sum::<f64>() - own;
        KINSHIP / (1.0 + ECHO * echoes.max(0.0) / own.max(1.0))
    };
    sightings.iter().map(weight).collect()
}

/// The log of the factor by which a grid moves an answer's odds, allowing for a forgery.
fn support(evidence: f64) -> f64 {
    (FORGED + (1.0 - FORGED) * evidence).ln()
}

/// Probabilities from log odds. None underflows to zero.
pub(super) fn from_logs(logs: Vec<f64>) -> Vec<f64> {
    let best = logs.iter().copied().fold(f64::MIN, f64::max);
    let mut odds: Vec<f64> = logs.iter().map(|log| (log - best).max(-200.0).exp()).collect();
    normalise(&mut odds);
    odds
}

/// The answers' positions, likeliest first.
pub(crate) fn ranking(posterior: &[f64]) -> Vec<usize> {
    let mut order: Vec<_> = (0..posterior.len()).collect();
    order.sort_by(|&a, &b| posterior[b].total_cmp(&posterior[a]));
    order
}

/// The best answers. There are always a few, in case the last scores were sure and wrong.
fn shortlist(posterior: &[f64], round: &Round) -> Vec<usize> {
    let (mut best, mut left) = (ranking(posterior), 1.0);
    let enough = best.iter().position(|&index| {
        left -= posterior[index];
        left < NEGLECT
    });
    best.truncate(enough.map_or(usize::MAX, |last| last + 1).clamp(round.answers / 3, round.answers));
    best
}

fn normalise(odds: &mut [f64]) {
    let total: f64 = odds.iter().sum();
    odds.iter_mut().for_each(|odds| *odds /= total);
}
