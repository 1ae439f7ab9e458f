//! What is known about positions met before, shared between threads and openers.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::Effort;
use super::node::{Basis, Bound, Node};

const SHARDS: usize = 64;
/// Fills a hash table of 32,768 slots, which holds the whole cache to about 55 MB.
const SHARD_CAPACITY: usize = 28_000;

/// A position's identity: the sum of a random 128-bit number for each fact about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

impl std::iter::Sum for Key {
    fn sum<I: Iterator<Item = Self>>(keys: I) -> Self {
        keys.fold(Self::default(), |a, b| Self(a.0.wrapping_add(b.0), a.1.wrapping_add(b.1)))
    }
}

/// What an entry says of its position.
#[derive(Clone, Copy)]
pub(super) enum Question {
    /// A bound on its total. A quick search's may be too high, so efforts are kept apart.
    Total(Effort),
    /// That it can be won in time.
    AnyWin,
}

/// The random numbers that keys are made of. They are the same in every run.
#[derive(Debug)]
pub(super) struct Keys {
    answers: Vec<Key>,
    demands: Vec<Key>,
    guesses_left: Vec<Key>,
    questions: Vec<Key>,
}

impl Keys {
    pub(super) fn new(words: usize, features: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        let mut draw = |count| (0..count).map(|_| Key(random.u64(..), random.u64(..))).collect();
        Self {
            answers: draw(words),
            demands: draw(2 * features),
            guesses_left: draw(words + 1),
            questions: draw(3),
        }
    }

    pub(super) fn of(&self, node: Node, question: Question) -> Key {
        let answers = node.rows.iter().map(|&row| self.answers[node.view.answer_word(row) as usize]);
        let demands = node
            .demands
            .iter()
            .map(|(feature, demanded)| self.demands[2 * usize::from(feature) + usize::from(demanded)]);
        // No game needs more guesses than there are answers.
        let guesses_left = self.guesses_left[node.guesses_left.min(node.rows.len())];
        let question = match question {
            Question::AnyWin => 0,
            Question::Total(effort) => 1 + effort as usize,
        };
        answers.chain(demands).chain([guesses_left, self.questions[question]]).sum()
    }
}

type Shard = FxHashMap<Key, Bound>;

#[derive(Debug)]
pub(super) struct Cache([Mutex<Shard>; SHARDS]);

impl Cache {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        self.0[key.0 as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).copied()
    }

    /// Records `bound`, unless another thread has found a better one meanwhile.
    pub(super) fn raise(&self, key: Key, bound: Bound) {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_CAPACITY {
            forget_cheaper_half(&mut shard);
        }
        let known = shard.entry(key).or_insert(bound);
        if known.basis != Basis::Exact && (bound.basis == Basis::Exact || bound.total > known.total) {
            *known = bound;
        }
    }
}

/// A low total means a small set, which is quick to work out again.
fn forget_cheaper_half(shard: &mut Shard) {
    // Draining and refilling, unlike `retain`, leaves no tombstones to make the table grow.
    let mut entries: Vec<_> = shard.drain().collect();
    let (_, _, dearer) = entries.select_nth_unstable_by_key(SHARD_CAPACITY / 2, |(_, bound)| bound.total);
    shard.extend(dearer.iter().copied());
}
