//! The complete search for the two hard modes.
//!
//! Strict rows must not share a surplus letter, so this is set packing, and plain backtracking takes
//! seconds to give up on six blank rows. Here, words that another dominates are dropped, equal rows are
//! filled as a set instead of in every order, the matched letters are settled before any word, and the
//! search branches only on words of which any solution must use one.

use std::cell::{Cell, OnceCell};

use rustc_hash::FxHashSet;

use super::choices::Choices;
use super::holders::{Holders, LetterList};
use super::trace::{Trace, Tracer};
use super::word_list::Letters;
use crate::bits::LetterSet;
use crate::rules::{MAX_ALPHABET, Pattern, Word};

/// With fewer letters than this to spare, the search goes straight to the rarest ones' words.
const TIGHT: usize = 4;
/// It does so if they are at most one in this many.
const FEW: usize = 2;
/// How many comparisons of two candidates take as long as the other work that is done with one.
const GLANCES: usize = 8;

/// A word that gives the rows of one group. A group is the rows with one pattern, and is known by the
/// index of its first. Rows are orderly, so those of a group are interchangeable.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    trace: Trace,
    word: Word,
    surplus: LetterList,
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

/// The work that a search may still do, in candidates looked at. A verdict's is without limit.
pub(super) struct Allowance(Cell<u64>);

impl Allowance {
    pub(super) fn new(work: u64) -> Self {
        Self(Cell::new(work))
    }

    pub(super) fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Once it is, what a search returns means nothing.
    pub(super) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    fn spend(&self, work: usize) {
        self.0.set(self.0.get().saturating_sub(work as u64));
    }
}

/// A witness for orderly rows among their samples, which are much quicker to list. `None` proves nothing.
pub(super) fn search_samples(
    choices: &Choices<'_>,
    tracer: &Tracer,
    rows: &[Pattern],
    allowance: &Allowance,
) -> Option<Vec<Word>> {
    let lists = vec![OnceCell::new(); rows.len()];
    find_witness(&groups(rows), allowance, &|group| {
        let words = || choices.sample(rows[group], Letters::default()).copied();
        lists[group].get_or_init(|| undominated(words(), tracer, group)).as_slice()
    })
}

fn groups(rows: &[Pattern]) -> Vec<usize> {
    rows.iter().map(|row| rows.iter().take_while(|&other| other != row).count()).collect()
}

/// A witness for orderly rows, or the first row, from 1, that breaks the mode.
pub(super) fn search(
    choices: &Choices<'_>,
    tracer: &Tracer,
    rows: &[Pattern],
    allowance: &Allowance,
) -> Result<Vec<Word>, usize> {
    let groups = groups(rows);
    let lists = vec![OnceCell::new(); rows.len()];
    let candidates = |group: usize| {
        lists[group].get_or_init(|| undominated(choices.all(rows[group]), tracer, group)).as_slice()
    };
    find_witness(&groups, allowance, &candidates).ok_or_else(|| {
        (2..rows.len())
            .find(|&count| find_witness(&groups[..count], allowance, &candidates).is_none())
            .unwrap_or(rows.len())
    })
}

/// A word for each row, given as its group.
fn find_witness<'a>(
    groups: &[usize],
    allowance: &'a Allowance,
    candidates: &dyn Fn(usize) -> &'a [Candidate],
) -> Option<Vec<Word>> {
    let mut search = Packer { needed: vec![0; groups.len()], open_rows: 0, chosen: Vec::new(), allowance };
    let mut pool = Vec::new();
    // Rows join from the bottom, so a clash among the narrow late ones is found before the wide early
    // ones multiply it.
    for &group in groups.iter().rev() {
        search.chosen.drain(..).for_each(|freed| search.needed[freed.group] += 1);
        if search.needed[group] == 0 {
            pool.extend(candidates(group));
        }
        search.needed[group] += 1;
        search.open_rows = search.needed.iter().sum();
        if !search.complete(&pool) {
            return None;
        }
    }
    let mut chosen = search.chosen;
    let take = |&group| Some(chosen.swap_remove(chosen.iter().position(|pick| pick.group == group)?).word);
    groups.iter().map(take).collect()
}

/// The candidates that no other can stand in for, by the letters that they match and then lightest first.
fn undominated(words: impl Iterator<Item = Word>, tracer: &Tracer, group: usize) -> Vec<Candidate> {
    let traced = Vec::from_iter(words.map(|word| (tracer.trace(word), word)));
    let key = |(at, (trace, _)): (usize, &(Trace, Word))| (trace.matched, trace.weight(), at);
    let mut order = Vec::from_iter(traced.iter().enumerate().map(key));
    order.sort_unstable();
    let (mut kept, mut seen) = (Vec::<Candidate>::new(), FxHashSet::default());
    for alike in order.chunk_by(|a, b| a.0 == b.0) {
        let start = kept.len();
        // Only a lighter trace can dominate one that isn't its equal.
        for equally_heavy in alike.chunk_by(|a, b| a.1 == b.1) {
            let lighter = start..kept.len();
            for (trace, word) in equally_heavy.iter().map(|&(.., at)| traced[at]) {
                if !kept[lighter.clone()].iter().any(|other| other.trace.dominates(&trace))
                    && seen.insert(trace)
                {
                    kept.push(Candidate { trace, word, surplus: LetterList::new(trace.surplus), group });
                }
            }
        }
    }
    kept
}

/// The pool if some group matches one set of the answer's letters, and the pool if it matches any other.
/// `None` once every group has only one such set. Each half is a far smaller problem than the whole.
fn split_by_matches<'a>(pool: &[&'a Candidate]) -> Option<[Vec<&'a Candidate>; 2]> {
    let differ = |pair: &&[&Candidate]| {
        pair[0].group == pair[1].group && pair[0].trace.matched != pair[1].trace.matched
    };
    let Candidate { trace: Trace { matched, .. }, group, .. } = *pool.windows(2).find(differ)?[0];
    let is_nested = |other: &&Candidate| {
        (other.group > group || other.trace.matched & !matched == 0)
            && (other.group < group || matched & !other.trace.matched == 0)
    };
    let is_another = |other: &&Candidate| other.group != group || other.trace.matched != matched;
    Some([
        pool.iter().copied().filter(is_nested).collect(),
        pool.iter().copied().filter(is_another).collect(),
    ])
}

fn by_group<'a, 'b>(pool: &'b [&'a Candidate]) -> impl Iterator<Item = &'b [&'a Candidate]> {
    pool.chunk_by(|a, b| a.group == b.group)
}

/// The surplus letters of a pool.
struct Room {
    letters: LetterSet,
    /// The most of them that a solution leaves unused.
    spare: usize,
}

impl Room {
    fn holders(&self, pool: &[&Candidate]) -> Holders {
        Holders::new(pool.iter().map(|candidate| &candidate.surplus), self.letters)
    }
}

/// A pool is the candidates of the open rows that go with those already chosen, ordered by group.
struct Packer<'a> {
    /// How many more words each group needs.
    needed: Vec<usize>,
    /// Their sum.
    open_rows: usize,
    chosen: Vec<&'a Candidate>,
    allowance: &'a Allowance,
}

impl<'a> Packer<'a> {
    /// Fills every open row from `pool`.
    fn complete(&mut self, pool: &[&'a Candidate]) -> bool {
        match split_by_matches(pool) {
            Some([settled, others]) => {
                self.room(pool).is_some() && (self.complete(&settled) || self.complete(&others))
            }
            None => self.pack(pool),
        }
    }

    /// The same, once each group matches only one set of the answer's letters.
    fn pack(&mut self, pool: &[&'a Candidate]) -> bool {
        if self.open_rows == 0 {
            return true;
        }
        let Some(room) = self.room(pool) else { return false };
        // Where letters are short, the rare ones leave so little choice that a closer look costs more than it saves.
        if room.spare < TIGHT {
            let holders = room.holders(pool);
            if let Some(picks) =
                holders.of_rarest(room.spare + 1).filter(|picks| FEW * picks.len() <= pool.len())
            {
                return self.try_each(&picks, pool, holders);
            }
        }
        let pool = self.supported(pool);
        let Some(room) = self.room(&pool) else { return false };
        let holders = room.holders(&pool);
        self.try_each(&self.unavoidable(&pool, &holders, room.spare), &pool, holders)
    }

    /// Completes the rows with one of `picks`, which are positions in `pool`.
    fn try_each(&mut self, picks: &[usize], pool: &[&'a Candidate], mut holders: Holders) -> bool {
        let mut open = Vec::with_capacity(pool.len());
        for &position in picks {
            let pick = pool[position];
            self.needed[pick.group] -= 1;
            self.open_rows -= 1;
            self.chosen.push(pick);
            open.clear();
            holders.each_without(&pick.surplus, |at| {
                let other = pool[at];
                if self.needed[other.group] > 0 && other.goes_with(pick) {
                    open.push(other);
                }
            });
            if self.pack(&open) {
                return true;
            }
            self.chosen.pop();
            self.needed[pick.group] += 1;
            self.open_rows += 1;
            holders.strike(position);
        }
        false
    }

    /// `None` if the pool has too few letters for the open rows or no word for one, or the allowance is spent.
    #[inline]
    fn room(&self, pool: &[&Candidate]) -> Option<Room> {
        self.allowance.spend(pool.len() + 1);
        let (mut letters, mut used, mut rows, mut rest) = (LetterSet::default(), 0, 0, pool);
        while let Some(&&Candidate { group, .. }) = rest.first() {
            let mut fewest = usize::MAX;
            while let Some((member, later)) = rest.split_first().filter(|(member, _)| member.group == group) {
                letters |= member.trace.surplus;
                (fewest, rest) = (fewest.min(member.surplus.len()), later);
            }
            used += self.needed[group] * fewest;
            rows += self.needed[group];
        }
        let spare = letters.len().checked_sub(used)?;
        (rows == self.open_rows && !self.allowance.is_spent()).then_some(Room { letters, spare })
    }

    /// Drops each candidate that would leave some open row without a word.
    fn supported(&self, pool: &[&'a Candidate]) -> Vec<&'a Candidate> {
        let mut pool = pool.to_vec();
        while self.room(&pool).is_some() {
            let groups = Vec::from_iter(by_group(&pool));
            let has_partner = |candidate: &Candidate, members: &[&Candidate]| {
                let partner = members.iter().position(|other| other.goes_with(candidate));
                self.allowance.spend(1 + partner.unwrap_or(members.len()) / GLANCES);
                partner.is_some()
            };
            let is_supported = |candidate: &&Candidate| {
                groups.iter().all(|members| {
                    let is_own_last_row =
                        members[0].group == candidate.group && self.needed[candidate.group] == 1;
                    is_own_last_row || has_partner(candidate, members)
                })
            };
            let supported = Vec::from_iter(pool.iter().copied().filter(is_supported));
            if supported.len() == pool.len() {
                break;
            }
            pool = supported;
        }
        pool
    }

    /// The positions of candidates, as few as can be found, of which any solution must use one.
    fn unavoidable(&self, pool: &[&Candidate], holders: &Holders, spare: usize) -> Vec<usize> {
        let smallest = by_group(pool).min_by_key(|members| members.len()).map(|members| members[0].group);
        let members = Vec::from_iter((0..pool.len()).filter(|&at| Some(pool[at].group) == smallest));
        if members.len() <= 1 {
            return members;
        }
        let fewest = std::cmp::min_by_key(members, self.beyond_cover(pool), Vec::len);
        // Of any letters that are more than can be spared, a solution uses one.
        holders.of_rarest(spare + 1).filter(|rare| rare.len() < fewest.len()).unwrap_or(fewest)
    }

    /// A surplus letter serves one row at most, and a group only the rows that it needs. So whatever is
    /// left, after setting aside letters and groups that serve fewer rows than are open, must be used.
    /// As nearly every word has a vowel, that is often nothing.
    fn beyond_cover(&self, pool: &[&Candidate]) -> Vec<usize> {
        let mut left = Vec::from_iter(0..pool.len());
        let mut spare_rows = self.open_rows - 1;
        while spare_rows > 0 && !left.is_empty() {
            self.allowance.spend(left.len());
            let (mut holders, mut sizes) = ([0; MAX_ALPHABET], vec![0; self.needed.len()]);
            for &at in &left {
                pool[at].surplus.iter().for_each(|letter| holders[letter] += 1);
                sizes[pool[at].group] += 1;
            }
            let letter = (0..MAX_ALPHABET).max_by_key(|&letter| holders[letter]).unwrap_or_default();

            let share = |group: usize| sizes[group] / self.needed[group];
            let affordable = (0..sizes.len()).filter(|&group| (1..=spare_rows).contains(&self.needed[group]));
            match affordable.max_by_key(|&group| share(group)).filter(|&group| share(group) > holders[letter])
            {
                Some(group) => {
                    left.retain(|&at| pool[at].group != group);
                    spare_rows -= self.needed[group];
                }
                None => {
                    left.retain(|&at| !pool[at].trace.surplus.contains(letter as u8));
                    spare_rows -= 1;
                }
            }
        }
        left
    }
}
