//! The baseline: the first sequence of familiar words that a tidy player could have played.
//!
//! With the answer known, every habit and every rule of a mode is a condition on two guesses. The
//! depth-first search takes a word only once a quicker search has shown that the rows below can be
//! filled, so it gives the same sequence as plain backtracking without the dead ends.

use std::fmt;

use crate::analysis::player::Grid;
use crate::bits::LetterSet;
use crate::rules::{Clue, Mode, Pattern, Word};
use crate::verify::trace::Tracer;

/// What a tidy player does. They are listed in the order in which they are dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Habit {
    /// Every elsewhere letter is tried again.
    RetryElsewhere,
    /// No letter of the answer goes in a place that is already ruled out for it.
    AvoidRuledOut,
    /// Letters known to be absent aren't reused.
    AvoidAbsent,
    /// No word is repeated.
    NoRepeats,
}

impl Habit {
    const ALL: [Self; 4] = [Self::RetryElsewhere, Self::AvoidRuledOut, Self::AvoidAbsent, Self::NoRepeats];

    fn is_rule_of(self, mode: Mode) -> bool {
        match mode {
            Mode::Strict => true,
            Mode::Hard => self == Self::RetryElsewhere,
            Mode::Standard => self == Self::NoRepeats,
            Mode::Classic => false,
        }
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RetryElsewhere => "elsewhere letters are tried again",
            Self::AvoidRuledOut => "ruled-out places are avoided",
            Self::AvoidAbsent => "absent letters aren't reused",
            Self::NoRepeats => "no word is repeated",
        })
    }
}

/// The first `count` sequences with a word from each of `lists`, and the habits that had to be dropped.
///
/// `None` if the mode allows no sequence. The rows must be those of an achievable result.
pub(super) fn search(grid: Grid, lists: &[Vec<Word>], count: usize) -> Option<(Vec<Vec<Word>>, Vec<Habit>)> {
    let optional: Vec<_> = Habit::ALL.into_iter().filter(|habit| !habit.is_rule_of(grid.mode)).collect();
    (0..=optional.len()).find_map(|dropped| {
        let dropped = &optional[..dropped];
        let sequences = HabitSearch::new(grid, lists, dropped).first(count);
        (!sequences.is_empty()).then(|| (sequences, dropped.to_vec()))
    })
}

/// What a word means for the other rows. Sets of the answer's letters have a bit per place in it.
#[derive(Debug, Clone, Copy)]
struct Claim {
    word: Word,
    row: usize,
    /// The letters that no other row may claim.
    letters: LetterSet,
    /// The wrong places for the answer's letters that no other row may try.
    places: u128,
    /// The answer's letters that it has, and those that every later word must have.
    offers: u16,
    demands: u16,
}

impl Claim {
    fn weight(&self) -> u32 {
        self.letters.len() as u32 + self.places.count_ones()
    }

    /// Whether this word fits wherever `other` does, repeats aside.
    fn dominates(&self, other: &Self) -> bool {
        self.letters.is_subset(other.letters)
            && self.places & !other.places == 0
            && self.demands & !other.demands == 0
            && other.offers & !self.offers == 0
    }
}

struct HabitSearch<'a> {
    rows: &'a [Pattern],
    claims: Vec<Vec<Claim>>,
    may_repeat: bool,
}

impl<'a> HabitSearch<'a> {
    fn new(Grid { answer, mode, rows }: Grid<'a>, lists: &[Vec<Word>], dropped: &[Habit]) -> Self {
        let keeps = |habit| !dropped.contains(&habit);
        let tracer = Tracer::new(answer, Mode::Strict).expect("strict mode has a tracer");
        let first_place = |letter: &u8| answer.letters().iter().position(|other| other == letter);
        let claim = |row: usize, word: Word| {
            let trace = tracer.trace(word);
            let tiles = word.letters().iter().zip(rows[row].clues());
            let elsewhere = tiles.filter(|&(_, clue)| clue == Clue::Elsewhere);
            let elsewhere = elsewhere.filter_map(|(letter, _)| first_place(letter));
            Claim {
                word,
                row,
                letters: match mode {
                    Mode::Strict => trace.surplus,
                    _ if keeps(Habit::AvoidAbsent) => trace.surplus & !answer.letter_set(),
                    _ => LetterSet::default(),
                },
                places: if keeps(Habit::AvoidRuledOut) { trace.misplaced } else { 0 },
                offers: trace.matched,
                demands: match mode {
                    Mode::Strict | Mode::Hard => trace.matched,
                    _ if keeps(Habit::RetryElsewhere) => elsewhere.fold(0, |set, place| set | 1 << place),
                    _ => 0,
                },
            }
        };
        let claims = |(row, words): (usize, &Vec<Word>)| words.iter().map(|&word| claim(row, word)).collect();
        Self {
            rows,
            claims: lists.iter().enumerate().map(claims).collect(),
            may_repeat: !keeps(Habit::NoRepeats),
        }
    }

    fn first(&self, count: usize) -> Vec<Vec<Word>> {
        let cores: Vec<_> = self.claims.iter().map(|claims| self.core(claims)).collect();
        let mut sequences = Vec::new();
        if self.can_fill(cores.clone()) {
            self.extend(&mut Vec::new(), &cores, count, &mut sequences);
        }
        sequences
    }

    /// Adds the completions of `chosen` in order. `cores` has what is left for each row below it.
    fn extend(
        &self,
        chosen: &mut Vec<Claim>,
        cores: &[Vec<Claim>],
        count: usize,
        found: &mut Vec<Vec<Word>>,
    ) {
        let Some((_, below)) = cores.split_first() else {
            return found.push(chosen.iter().map(|claim| claim.word).collect());
        };
        let mut dead_ends: Vec<&Claim> = Vec::new();
        for claim in &self.claims[chosen.len()] {
            if found.len() == count {
                return;
            }
            let is_open = chosen.iter().all(|above| self.agree(above, claim));
            if !is_open || dead_ends.iter().any(|dead| dead.weight() > 0 && dead.dominates(claim)) {
                continue;
            }
            let below = self.narrowed(below, claim);
            if self.can_fill(below.clone()) {
                chosen.push(*claim);
                self.extend(chosen, &below, count, found);
                chosen.pop();
            } else {
                dead_ends.push(claim);
            }
        }
    }

    /// Whether a word can be taken from each list. It starts with the shortest.
    fn can_fill(&self, mut lists: Vec<Vec<Claim>>) -> bool {
        let Some(shortest) = (0..lists.len()).min_by_key(|&index| lists[index].len()) else { return true };
        for claim in lists.swap_remove(shortest) {
            if self.can_fill(self.narrowed(&lists, &claim)) {
                return true;
            }
            // Equal rows without an elsewhere tile can swap words, so this one fails in all of them.
            let row = self.rows[claim.row];
            if row.clues().all(|clue| clue != Clue::Elsewhere) {
                let twins = lists
                    .iter_mut()
                    .filter(|list| list.first().is_some_and(|twin| self.rows[twin.row] == row));
                twins.for_each(|list| list.retain(|twin| twin.word != claim.word));
            }
        }
        false
    }

    fn narrowed(&self, lists: &[Vec<Claim>], by: &Claim) -> Vec<Vec<Claim>> {
        lists
            .iter()
            .map(|list| list.iter().filter(|claim| self.agree(by, claim)).copied().collect())
            .collect()
    }

    fn agree(&self, one: &Claim, other: &Claim) -> bool {
        let (above, below) = if one.row < other.row { (one, other) } else { (other, one) };
        above.letters.is_disjoint(below.letters)
            && above.places & below.places == 0
            && above.demands & !below.offers == 0
            && (self.may_repeat || above.word != below.word)
    }

    /// As few of a row's words as can fill it whenever any can.
    fn core(&self, claims: &[Claim]) -> Vec<Claim> {
        let mut lightest_first = claims.to_vec();
        lightest_first.sort_by_key(Claim::weight);
        let mut kept: Vec<Claim> = Vec::new();
        for claim in lightest_first {
            // A word that claims nothing might be wanted by another row, so it takes several to replace one.
            let mut substitutes = kept.iter().filter(|other| other.dominates(&claim)).enumerate();
            if !substitutes.any(|(earlier, other)| other.weight() > 0 || earlier + 1 >= self.rows.len()) {
                kept.push(claim);
            }
        }
        kept
    }
}
