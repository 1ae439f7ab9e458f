//! One choice of a guess: the odds of each word, given the rows so far.

use super::features::{Features, Outlook};
use super::flag;
use super::knowledge::{Intent, Knowledge, STRATA};
use super::parameters::{Activations, BIASES, Parameters, Weights, add_scaled, dot};
use super::profile::Profile;
use super::set::WordSet;
use super::vocabulary::{Sampled, Vocabulary};
use crate::rules::Mode;

/// How many words to sample from each of [`Knowledge::strata`].
pub(super) type Quotas = [usize; STRATA];

pub(super) struct Turn<'a> {
    vocabulary: &'a Vocabulary,
    parameters: &'a Parameters,
    knowledge: &'a Knowledge,
    answer: &'a Profile,
    strata: Vec<WordSet>,
    outlook: Outlook<'a>,
    activations: Activations,
    weights: Weights,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        vocabulary: &'a Vocabulary,
        parameters: &'a Parameters,
        knowledge: &'a Knowledge,
        answer: &'a Profile,
        mode: Mode,
    ) -> Self {
        let strata = knowledge.strata(vocabulary, mode);
        let outlook = Outlook::new(vocabulary, knowledge, &strata[0], answer);
        let (activations, weights) = parameters.forward(&outlook.context());
        Self { vocabulary, parameters, knowledge, answer, strata, outlook, activations, weights }
    }

    /// A sample of the legal words that are in `words`.
    pub(super) fn sample(&self, words: &WordSet, quotas: Quotas) -> Vec<Sampled> {
        let mut sample = Vec::with_capacity(quotas.iter().sum());
        for (stratum, quota) in self.strata.iter().zip(quotas) {
            self.vocabulary.sample([stratum, words], quota, &mut sample);
        }
        sample
    }

    /// The word's probability, up to the factor that [`Self::total_odds`] estimates.
    pub(super) fn odds(&self, guess: &Profile) -> f64 {
        let (intent, features) = self.outlook.features(guess);
        f64::from(self.score(guess, intent, &features)).exp()
    }

    /// An estimate of the sum of [`Self::odds`] over all legal words.
    pub(super) fn total_odds(&self, quotas: Quotas) -> f64 {
        let sample = self.sample(&self.vocabulary.all, quotas);
        let words = sample.iter().map(|word| (&self.vocabulary.profiles()[word.rank], word.stands_for));
        let others = words.filter(|(profile, _)| profile.word != self.answer.word);
        self.odds(self.answer)
            + others.map(|(profile, count)| f64::from(count) * self.odds(profile)).sum::<f64>()
    }

    #[inline]
    fn score(&self, guess: &Profile, intent: Intent, features: &Features) -> f32 {
        dot(&self.weights[intent as usize], features)
            + dot(&self.bias_gates(intent), self.parameters.biases(guess))
            + self.sequel(guess).map_or(0.0, |position| self.parameters.values[position])
    }

    fn bias_gates(&self, intent: Intent) -> [f32; BIASES] {
        let turn = self.knowledge.played.len();
        [1.0, flag(turn == 1), flag(intent == Intent::Probe), flag(turn == 0)]
    }

    fn sequel(&self, guess: &Profile) -> Option<usize> {
        let opener = self.knowledge.opener.as_ref().filter(|_| self.knowledge.played.len() == 1)?;
        self.parameters.sequels.get(&[opener.index?, guess.index?]).copied()
    }

    /// Adds to `gradient` the slope of the surprise that `chosen` is played out of `within`, times `weight`.
    pub(super) fn learn(
        &self,
        chosen: &Profile,
        within: &WordSet,
        weight: f32,
        quotas: Quotas,
        gradient: &mut [f32],
    ) {
        let rivals = self.rivals(chosen, within, quotas);
        let described: Vec<_> = rivals.iter().map(|(profile, _)| self.outlook.features(profile)).collect();
        let score = |((profile, count), (intent, features)): (&(&Profile, f32), &(Intent, Features))| {
            f64::from(*count) * f64::from(self.score(profile, *intent, features)).exp()
        };
        let odds: Vec<f64> = rivals.iter().zip(&described).map(score).collect();
        let total: f64 = odds.iter().sum();

        let mut slopes = self.weights.map(|weights| weights.map(|_| 0.0));
        for (position, ((profile, _), (intent, features))) in rivals.iter().zip(&described).enumerate() {
            let slope = weight * ((odds[position] / total) as f32 - flag(position == 0));
            add_scaled(&mut slopes[*intent as usize], features, slope);
            if let Some(index) = profile.index {
                add_scaled(&mut gradient[Parameters::bias_range(index)], &self.bias_gates(*intent), slope);
            }
            if let Some(position) = self.sequel(profile) {
                gradient[position] += slope;
            }
        }
        self.parameters.backward(&self.activations, &slopes, gradient);
    }

    /// The chosen word, then the answer and a sample of the rest, each with the words that it stands for.
    ///
    /// The chosen word is weighted as if it had been sampled too, which keeps a small sample from
    /// biasing the fit (McFadden, 1978).
    fn rivals<'e>(
        &'e self,
        chosen: &'e Profile,
        within: &WordSet,
        quotas: Quotas,
    ) -> Vec<(&'e Profile, f32)> {
        let (profiles, mut sample) = (self.vocabulary.profiles(), Vec::new());
        let rank = |profile: &Profile| {
            self.vocabulary.rank(profile.word).expect("a game's words are in its lexicon")
        };
        let (chosen_rank, answer_rank) = (rank(chosen), rank(self.answer));
        let mut rivals = vec![(chosen, 1.0)];
        for (stratum, quota) in self.strata.iter().zip(quotas) {
            let threshold = self.vocabulary.sample([stratum, within], quota, &mut sample);
            if stratum.contains(chosen_rank) && chosen_rank != answer_rank {
                rivals[0].1 = self.vocabulary.stands_for(chosen_rank, threshold);
            }
        }
        if chosen_rank != answer_rank && within.contains(answer_rank) {
            rivals.push((self.answer, 1.0));
        }
        let others = sample.iter().filter(|word| word.rank != chosen_rank && word.rank != answer_rank);
        rivals.extend(others.map(|word| (&profiles[word.rank], word.stands_for)));
        rivals
    }
}
