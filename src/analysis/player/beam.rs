//! Follows the sequences of words that give a grid, a row at a time.

use super::knowledge::Knowledge;
use super::profile::Profile;
use super::turn::{Quotas, Turn};
use super::{Grid, Player};
use crate::rules::{Pattern, Word};

/// The words that may have given a first row, each with its probability.
pub(crate) type Openers = Vec<(Word, f64)>;

/// How many sequences are followed, and how many words are sampled at each turn of each.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    pub(super) width: usize,
    /// Of all legal words, for their total odds.
    pub(super) rivals: Quotas,
    /// Of those that give the next row.
    pub(super) followers: Quotas,
    /// A sequence that held all the probability would get this many more samples as large.
    pub(super) favour: f64,
}

/// A sequence so far, and its probability.
pub(super) struct Node {
    pub(super) knowledge: Knowledge,
    pub(super) weight: f64,
}

/// A node's next guess.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) parent: usize,
    pub(super) word: Word,
    pub(super) weight: f64,
    /// The steps that it stands for in a sample, itself included.
    pub(super) stands_for: f64,
}

impl Player {
    /// Estimates the probability that a game goes as `grid` did, from `width` sequences at a time.
    pub(crate) fn likelihood(&self, grid: Grid, openers: &Openers, width: usize) -> f64 {
        self.sample(grid, openers, width, 1).iter().map(|node| node.weight).sum()
    }

    /// A fair sample of the sequences that give `grid`, each with its weight.
    pub(crate) fn sequences(&self, grid: Grid, openers: &Openers, count: usize) -> Vec<(Vec<Word>, f64)> {
        let nodes = self.sample(grid, openers, count, count);
        nodes.into_iter().map(|node| (node.knowledge.played, node.weight)).collect()
    }

    /// Follows `width` sequences at a time, and keeps `ends` of them, which carry all the weight.
    fn sample(&self, grid: Grid, openers: &Openers, width: usize, ends: usize) -> Vec<Node> {
        let effort = Effort {
            width,
            rivals: [24, 2, 3, 3, 4, 4, 2],
            followers: [12, 2, 3, 2, 4, 4, 2],
            favour: (width / 3) as f64,
        };
        let mut rows_left = grid.rows.len();
        self.follow(grid, openers, effort, &mut |steps, _| {
            rows_left -= 1;
            steps.iter_mut().for_each(|step| step.weight *= step.stands_for);
            resample(steps, if rows_left == 0 { ends } else { width });
        })
    }

    /// The sequences that reach the end. `thin` cuts down each row's steps, and sees their parents.
    pub(super) fn follow(
        &self,
        grid: Grid,
        openers: &Openers,
        effort: Effort,
        thin: &mut dyn FnMut(&mut Vec<Step>, &[Node]),
    ) -> Vec<Node> {
        let answer = self.vocabulary.describe(grid.answer);
        let mut nodes = vec![Node { knowledge: Knowledge::default(), weight: 1.0 }];
        for (turn, &row) in grid.rows.iter().enumerate() {
            let mut steps = if turn == 0 {
                openers
                    .iter()
                    .map(|&(word, weight)| Step { parent: 0, word, weight, stands_for: 1.0 })
                    .collect()
            } else {
                self.steps(grid, &answer, row, &nodes, effort)
            };
            steps.retain(|step| step.weight > 0.0);
            thin(&mut steps, &nodes);
            let take = |step: &Step| Node {
                knowledge: nodes[step.parent].knowledge.after(&self.vocabulary.describe(step.word), row),
                weight: step.weight,
            };
            nodes = steps.iter().map(take).collect();
        }
        nodes
    }

    fn steps(&self, grid: Grid, answer: &Profile, row: Pattern, nodes: &[Node], effort: Effort) -> Vec<Step> {
        let giving = (!row.is_solved()).then(|| self.vocabulary.giving(grid.answer, row));
        let total: f64 = nodes.iter().map(|node| node.weight).sum();
        let mut steps = Vec::new();
        for (parent, node) in nodes.iter().enumerate() {
            let turn = Turn::new(&self.vocabulary, &self.parameters, &node.knowledge, answer, grid.mode);
            let samples = 1 + (effort.favour * node.weight / total) as usize;
            let total_odds = turn.total_odds(effort.rivals.map(|quota| quota * samples));
            let step = |profile: &Profile, stands_for: f32| {
                let weight = node.weight * (turn.odds(profile) / total_odds).min(1.0);
                Step { parent, word: profile.word, weight, stands_for: stands_for.into() }
            };
            let Some(giving) = &giving else {
                steps.push(step(answer, 1.0));
                continue;
            };
            let sample = turn.sample(giving, effort.followers.map(|quota| quota * samples));
            steps.extend(
                sample.iter().map(|word| step(&self.vocabulary.profiles()[word.rank], word.stands_for)),
            );
        }
        steps
    }
}

/// Moves the `count` heaviest steps to the front, in order.
pub(super) fn sort_front(steps: &mut [Step], count: usize) {
    let heavier =
        |a: &Step, b: &Step| b.weight.total_cmp(&a.weight).then((a.parent, a.word).cmp(&(b.parent, b.word)));
    let count = count.min(steps.len());
    if count < steps.len() {
        steps.select_nth_unstable_by(count, heavier);
    }
    steps[..count].sort_unstable_by(heavier);
}

/// Cuts the steps down to `count` and keeps their total weight: the heavy ones stay as they are, and
/// evenly spaced light ones share the rest (Fearnhead and Clifford, 2003).
fn resample(steps: &mut Vec<Step>, count: usize) {
    if steps.len() <= count {
        return;
    }
    sort_front(steps, count);
    let (mut heavy, mut rest) = (0, steps.iter().map(|step| step.weight).sum::<f64>());
    while heavy + 1 < count && steps[heavy].weight * (count - heavy) as f64 >= rest {
        rest -= steps[heavy].weight;
        heavy += 1;
    }
    let light = steps.split_off(heavy);
    let share = light.iter().map(|step| step.weight).sum::<f64>() / (count - heavy) as f64;
    let mut owed = share / 2.0;
    for step in light {
        owed += step.weight;
        let shares = (owed / share).floor();
        if shares >= 1.0 {
            owed -= shares * share;
            steps.push(Step { weight: shares * share, ..step });
        }
    }
}
