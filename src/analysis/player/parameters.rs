//! The fitted numbers, in one flat list so that one optimiser moves them all.
//!
//! A small network turns a turn's context into a weight for each feature, for each intent. A word's
//! score is its features times those weights, plus biases of its own.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::features::{CONTEXT, FEATURES, Features};
use super::profile::Profile;

const HIDDEN: usize = 24;
/// The context itself, and then the hidden units.
const ACTIVATIONS: usize = CONTEXT + HIDDEN;
const INTENTS: usize = 3;
/// A word's biases: at any time, as a second guess, as a probe, and as an opener.
pub(super) const BIASES: usize = 4;

pub(super) const HIDDEN_LAYER: Range<usize> = 0..HIDDEN * CONTEXT;
pub(super) const NETWORK: Range<usize> = 0..HIDDEN_LAYER.end + ACTIVATIONS * INTENTS * FEATURES;

pub(super) type Activations = [f32; ACTIVATIONS];
/// By [`Intent`](super::knowledge::Intent).
pub(super) type Weights = [Features; INTENTS];

#[derive(Debug, Clone)]
pub(super) struct Parameters {
    /// The network, then each word's biases in the lexicon's order, then the sequels.
    pub(super) values: Vec<f32>,
    /// Where `values` has the bias of a second guess after a given opener, by their places in the lexicon.
    pub(super) sequels: FxHashMap<[u32; 2], usize>,
}

impl Parameters {
    pub(super) fn zeroed(words: usize) -> Self {
        Self { values: vec![0.0; NETWORK.end + words * BIASES], sequels: FxHashMap::default() }
    }

    pub(super) fn add_sequel(&mut self, words: [u32; 2], bias: f32) {
        self.sequels.insert(words, self.values.len());
        self.values.push(bias);
    }

    /// Where the biases are of the word at `index` in the lexicon.
    pub(super) fn bias_range(index: u32) -> Range<usize> {
        let start = NETWORK.end + index as usize * BIASES;
        start..start + BIASES
    }

    #[inline]
    pub(super) fn biases(&self, profile: &Profile) -> &[f32] {
        profile.index.map_or(&[0.0; BIASES], |index| &self.values[Self::bias_range(index)])
    }

    pub(super) fn forward(&self, context: &[f32; CONTEXT]) -> (Activations, Weights) {
        let mut activations = [0.0; ACTIVATIONS];
        activations[..CONTEXT].copy_from_slice(context);
        for (unit, inputs) in activations[CONTEXT..].iter_mut().zip(self.values[HIDDEN_LAYER].chunks(CONTEXT))
        {
            *unit = dot(inputs, context).max(0.0);
        }
        let mut weights = [[0.0; FEATURES]; INTENTS];
        for (unit, &activation) in
            activations.iter().enumerate().filter(|&(_, &activation)| activation != 0.0)
        {
            add_scaled(weights.as_flattened_mut(), &self.values[Self::outputs(unit)], activation);
        }
        (activations, weights)
    }

    /// Adds to `gradient` the network's share of a loss whose slope in the weights is `slope`.
    pub(super) fn backward(&self, activations: &Activations, slope: &Weights, gradient: &mut [f32]) {
        for (unit, &activation) in
            activations.iter().enumerate().filter(|&(_, &activation)| activation != 0.0)
        {
            add_scaled(&mut gradient[Self::outputs(unit)], slope.as_flattened(), activation);
            if let Some(hidden) = unit.checked_sub(CONTEXT) {
                let inner_slope = dot(&self.values[Self::outputs(unit)], slope.as_flattened());
                add_scaled(
                    &mut gradient[hidden * CONTEXT..][..CONTEXT],
                    &activations[..CONTEXT],
                    inner_slope,
                );
            }
        }
    }

    fn outputs(unit: usize) -> Range<usize> {
        let start = HIDDEN_LAYER.end + unit * INTENTS * FEATURES;
        start..start + INTENTS * FEATURES
    }
}

/// Eight running sums let it use vector instructions.
#[inline]
pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<8>(), right.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (left, right) in left.iter().zip(right) {
        sums = std::array::from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    let halves: [f32; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4]);
    let rest = left_rest.iter().zip(right_rest).map(|(left, right)| left * right);
    (halves[0] + halves[2]) + (halves[1] + halves[3]) + rest.sum::<f32>()
}

#[inline]
pub(super) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}
