//! The complete search for the two hard modes.
//!
//! Strict rows must not share a surplus letter, so this is set packing, and plain backtracking takes
//! seconds to give up on six blank rows. Here, words that another dominates are dropped, equal rows are
//! filled as a set instead of in every order, the matched letters are settled before any word, and the
//! search branches only on the words that [`Packer::unavoidable`] finds.

use std::cell::OnceCell;

use super::choices::Choices;
use super::trace::{Trace, Tracer};
use super::word_list::Letters;
use crate::rules::{MAX_ALPHABET, Pattern, Word};

/// A word that gives the rows of one group. A group is the rows with one pattern, and is known by the
/// index of its first. Rows are orderly, so those of a group are interchangeable.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    trace: Trace,
    word: Word,
    group: usize,
}

impl Candidate {
    fn goes_with(&self, other: &Self) -> bool {
        if self.group <= other.group {
            self.trace.permits(&other.trace)
        } else {
            other.trace.permits(&self.trace)
        }
    }
}

/// A witness for orderly rows among their samples, which are much quicker to list. `None` proves nothing.
pub(super) fn search_samples(choices: &Choices<'_>, tracer: &Tracer, rows: &[Pattern]) -> Option<Vec<Word>> {
    let lists = vec![OnceCell::new(); rows.len()];
    find_witness(&groups(rows), |group| {
        let words = || choices.sample(rows[group], Letters::default()).copied();
        lists[group].get_or_init(|| undominated(words(), tracer, group)).as_slice()
    })
}

fn groups(rows: &[Pattern]) -> Vec<usize> {
    rows.iter().map(|row| rows.iter().take_while(|&other| other != row).count()).collect()
}

/// A witness for orderly rows, or the first row, from 1, that breaks the mode.
pub(super) fn search(choices: &Choices<'_>, tracer: &Tracer, rows: &[Pattern]) -> Result<Vec<Word>, usize> {
    let groups = groups(rows);
    let lists = vec![OnceCell::new(); rows.len()];
    let candidates = |group: usize| {
        lists[group].get_or_init(|| undominated(choices.all(rows[group]), tracer, group)).as_slice()
    };
    find_witness(&groups, candidates).ok_or_else(|| {
        (2..rows.len())
            .find(|&count| find_witness(&groups[..count], candidates).is_none())
            .unwrap_or(rows.len())
    })
}

/// A word for each row, given as its group.
fn find_witness<'a>(groups: &[usize], candidates: impl Fn(usize) -> &'a [Candidate]) -> Option<Vec<Word>> {
    let mut search = Packer { needed: vec![0; groups.len()], chosen: Vec::new() };
    let mut pool = Vec::new();
    // Rows join from the bottom, so a clash among the narrow late ones is found before the wide early
    // ones multiply it.
    for &group in groups.iter().rev() {
        search.chosen.drain(..).for_each(|freed| search.needed[freed.group] += 1);
        if search.needed[group] == 0 {
            pool.extend_from_slice(candidates(group));
        }
        search.needed[group] += 1;
        if !search.complete(pool.clone()) {
            return None;
        }
    }
    let mut chosen = search.chosen;
    let take = |&group| Some(chosen.swap_remove(chosen.iter().position(|pick| pick.group == group)?).word);
    groups.iter().map(take).collect()
}

/// The candidates that no other can stand in for, by the letters that they match and then lightest first.
fn undominated(words: impl Iterator<Item = Word>, tracer: &Tracer, group: usize) -> Vec<Candidate> {
    let mut candidates: Vec<_> =
        words.map(|word| Candidate { trace: tracer.trace(word), word, group }).collect();
    candidates.sort_by_cached_key(|candidate| (candidate.trace.matched, candidate.trace.weight()));
    let mut kept: Vec<Candidate> = Vec::new();
    for alike in candidates.chunk_by(|a, b| a.trace.matched == b.trace.matched) {
        let start = kept.len();
        for candidate in alike {
            if !kept[start..].iter().any(|lighter| lighter.trace.dominates(&candidate.trace)) {
                kept.push(*candidate);
            }
        }
    }
    kept
}

/// The pool if some group matches one set of the answer's letters, and the pool if it matches any other.
/// `None` once every group has only one such set. Each half is a far smaller problem than the whole.
fn split_by_matches(pool: &[Candidate]) -> Option<(Vec<Candidate>, Vec<Candidate>)> {
    let differ = |pair: &&[Candidate]| {
        pair[0].group == pair[1].group && pair[0].trace.matched != pair[1].trace.matched
    };
    let Candidate { trace: Trace { matched, .. }, group, .. } = pool.windows(2).find(differ)?[0];
    let is_nested = |other: &&Candidate| {
        (other.group > group || other.trace.matched & !matched == 0)
            && (other.group < group || matched & !other.trace.matched == 0)
    };
    let is_another = |other: &&Candidate| other.group != group || other.trace.matched != matched;
    Some((
        pool.iter().filter(is_nested).copied().collect(),
        pool.iter().filter(is_another).copied().collect(),
    ))
}

struct Packer {
    /// How many more words each group needs.
    needed: Vec<usize>,
    chosen: Vec<Candidate>,
}

impl Packer {
    /// Fills every open row from `pool`, whose candidates all go with those already chosen.
    fn complete(&mut self, mut pool: Vec<Candidate>) -> bool {
        if self.needed.iter().all(|&count| count == 0) {
            return true;
        }
        if let Some((settled, others)) = split_by_matches(&pool) {
            return self.has_every_group(&pool) && (self.complete(settled) || self.complete(others));
        }
        self.drop_unsupported(&mut pool);
        for pick in self.unavoidable(&pool) {
            self.needed[pick.group] -= 1;
            self.chosen.push(pick);
            let open = pool.iter().filter(|other| other.goes_with(&pick) && self.needed[other.group] > 0);
            if self.complete(open.copied().collect()) {
                return true;
            }
            self.chosen.pop();
            self.needed[pick.group] += 1;
            pool.retain(|other| other.word != pick.word);
        }
        false
    }

    fn has_every_group(&self, pool: &[Candidate]) -> bool {
        self.group_sizes(pool).iter().zip(&self.needed).all(|(&size, &needed)| size > 0 || needed == 0)
    }

    /// Drops each candidate that would leave some open row without a word. `pool` is ordered by group.
    fn drop_unsupported(&self, pool: &mut Vec<Candidate>) {
        while self.has_every_group(pool) {
            let groups: Vec<_> = pool.chunk_by(|a, b| a.group == b.group).collect();
            let is_supported = |candidate: &&Candidate| {
                groups.iter().all(|members| {
                    let is_own_last_row =
                        members[0].group == candidate.group && self.needed[candidate.group] == 1;
                    is_own_last_row || members.iter().any(|other| other.goes_with(candidate))
                })
            };
            let supported: Vec<_> = pool.iter().filter(is_supported).copied().collect();
            if supported.len() == pool.len() {
                return;
            }
            *pool = supported;
        }
    }

    /// Candidates, as few as can be found, of which any solution must use one.
    fn unavoidable(&self, pool: &[Candidate]) -> Vec<Candidate> {
        let sizes = self.group_sizes(pool);
        let open = (0..sizes.len()).filter(|&group| self.needed[group] > 0);
        let smallest = open.min_by_key(|&group| sizes[group]);
        let members: Vec<_> =
            pool.iter().filter(|candidate| Some(candidate.group) == smallest).copied().collect();
        if members.len() <= 1 {
            return members;
        }
        std::cmp::min_by_key(members, self.beyond_cover(pool), Vec::len)
    }

    /// A surplus letter serves one row at most, and a group only the rows that it needs. So whatever is
    /// left, after setting aside letters and groups that serve fewer rows than are open, must be used.
    /// As nearly every word has a vowel, that is often nothing.
    fn beyond_cover(&self, pool: &[Candidate]) -> Vec<Candidate> {
        let mut left = pool.to_vec();
        let mut spare_rows = self.needed.iter().sum::<usize>() - 1;
        while spare_rows > 0 && !left.is_empty() {
            let mut holders = [0; MAX_ALPHABET];
            left.iter()
                .flat_map(|candidate| candidate.trace.surplus.iter())
                .for_each(|letter| holders[letter] += 1);
            let letter = (0..MAX_ALPHABET).max_by_key(|&letter| holders[letter]).unwrap_or_default();

            let sizes = self.group_sizes(&left);
            let share = |group: usize| sizes[group] / self.needed[group];
            let affordable = (0..sizes.len()).filter(|&group| (1..=spare_rows).contains(&self.needed[group]));
            match affordable.max_by_key(|&group| share(group)).filter(|&group| share(group) > holders[letter])
            {
                Some(group) => {
                    left.retain(|candidate| candidate.group != group);
                    spare_rows -= self.needed[group];
                }
                None => {
                    left.retain(|candidate| !candidate.trace.surplus.contains(letter as u8));
                    spare_rows -= 1;
                }
            }
        }
        left
    }

    fn group_sizes(&self, pool: &[Candidate]) -> Vec<usize> {
        let mut sizes = vec![0; self.needed.len()];
        pool.iter().for_each(|candidate| sizes[candidate.group] += 1);
        sizes
    }
}
