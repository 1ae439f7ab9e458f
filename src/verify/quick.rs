//! A short depth-first search, which finds a witness for nearly every game that was really played.

use super::choices::{Choices, UNSHARED_LENGTH};
use super::trace::{Trace, Tracer, orderly_rows};
use super::word_list::Letters;
use crate::rules::{Mode, Pattern, Tries, Word};

/// About what the complete search spends before it can start.
const MAX_STEPS: u32 = 1000;
/// How many words that match the same letters a row tries, in each round. Usually those letters are the
/// fault, or else the order of the rows.
const ATTEMPTS: [u8; 2] = [1, 3];

/// Whether the samples show that the grid can be played, without a search where the mode allows.
/// False proves nothing.
pub(super) fn is_achievable(choices: &Choices<'_>, mode: Mode, rows: &[Pattern]) -> bool {
    let has_words =
        |needed: usize, row| choices.sample_size(row) + usize::from(choices.is_solution(row)) >= needed;
    let is_unshared = choices.answer().length() <= UNSHARED_LENGTH;
    match mode {
        Mode::Classic => is_unshared && rows.iter().all(|&row| has_words(1, row)),
        Mode::Standard => {
            is_unshared
                && rows.iter().all(|&row| has_words(rows.iter().filter(|&&other| other == row).count(), row))
        }
        _ if orderly_rows(rows) < rows.len() => false,
        Mode::Hard if is_unshared => matches_can_grow(choices, rows),
        Mode::Hard | Mode::Strict => Tracer::new(choices.answer(), mode)
            .is_some_and(|tracer| find_witness(choices, &tracer, rows).is_some()),
    }
}

/// Whether each row has a word that matches all the letters that the row above did, as hard mode asks.
///
/// A set of the answer's six letters is a number below 64, so a family of such sets is a `u64`, with bit
/// `s` for set `s`. `reached` is the family that some play of the rows so far can end on.
fn matches_can_grow(choices: &Choices<'_>, rows: &[Pattern]) -> bool {
    let only_the_empty_set = 1;
    let step = |reached, &row| with_supersets(reached) & choices.match_sets(row);
    rows.iter().fold(only_the_empty_set, step) != 0
}

/// Adds to a family every set that contains one of its sets, a letter at a time.
///
/// Adding letter `i` to a set that lacks it adds `w` = 2ⁱ to its number, and so moves its bit up by `w`.
fn with_supersets(family: u64) -> u64 {
    (0..UNSHARED_LENGTH).fold(family, |family, letter| family | (family & lacking(letter)) << (1 << letter))
}

/// The family of all the sets without `letter`.
///
/// Counting up, bit `i` of a number is clear `w` = 2ⁱ times and then set `w` times, so this mask `m` is `w`
/// ones and `w` zeros in turn: `…01010101`, `…00110011`, `…00001111`. Moved up by `w`, it fills its own
/// gaps. Hence `m` + `m`·2ʷ is all ones, and `m` is all ones divided by 2ʷ + 1.
fn lacking(letter: usize) -> u64 {
    let run = 1 << letter;
    u64::MAX / ((1 << run) + 1)
}

/// A witness for orderly rows. `None` proves nothing.
pub(super) fn find_witness(choices: &Choices<'_>, tracer: &Tracer, rows: &[Pattern]) -> Option<Vec<Word>> {
    let mut slots = [Slot::default(); Tries::MAX.get()];
    // The answer, which every row of the witness starts as, may follow any guesses.
    let is_won = rows.last().is_some_and(|&row| choices.is_solution(row));
    let slots = slots.get_mut(..rows.len() - usize::from(is_won))?;
    for (index, slot) in slots.iter_mut().enumerate() {
        choices.prefetch(rows[index]);
        *slot = Slot { index, words: choices.sample_size(rows[index]), ..Slot::default() };
    }
    slots.sort_unstable_by_key(|slot| (slot.words, rows.len() - slot.index));
    let witness = vec![choices.answer(); rows.len()];
    let mut filler = Filler { choices, tracer, rows, steps_left: MAX_STEPS, attempts: 0, stuck: 0, witness };
    for attempts in ATTEMPTS {
        filler.attempts = attempts;
        if filler.fill(slots, 0) {
            return Some(filler.witness);
        }
        filler.promote_stuck(slots);
    }
    None
}

/// A row, in the order of filling.
#[derive(Clone, Copy, Default)]
struct Slot {
    index: usize,
    words: usize,
    /// Of the word that fills it.
    trace: Trace,
    /// What that word asks of the rows above and below.
    above: Letters,
    below: Letters,
}

/// Fills the rows with sampled words, the row with the fewest first.
struct Filler<'a> {
    choices: &'a Choices<'a>,
    tracer: &'a Tracer,
    rows: &'a [Pattern],
    steps_left: u32,
    attempts: u8,
    /// The last row for which no word fitted.
    stuck: usize,
    witness: Vec<Word>,
}

impl Filler<'_> {
    /// Fills the slots after the first `filled`.
    fn fill(&mut self, slots: &mut [Slot], filled: usize) -> bool {
        let Some(&Slot { index, .. }) = slots.get(filled) else { return true };
        let (mut failures, mut any_fits) = ([0; 64], false);
        for &word in self.choices.sample(self.rows[index], letters_at(index, &slots[..filled])) {
            let Some(steps_left) = self.steps_left.checked_sub(1) else { return false };
            self.steps_left = steps_left;
            let trace = self.tracer.trace(word);
            let fits = |other: &Slot| {
                if index < other.index { trace.permits(&other.trace) } else { other.trace.permits(&trace) }
            };
            let failures = &mut failures[usize::from(trace.matched) % 64];
            if *failures < self.attempts && slots[..filled].iter().all(fits) {
                let (above, below) = self.tracer.letters_around(&trace);
                slots[filled] = Slot { trace, above, below, ..slots[filled] };
                self.witness[index] = word;
                if self.fill(slots, filled + 1) {
                    return true;
                }
                (*failures, any_fits) = (*failures + 1, true);
                self.promote_stuck(&mut slots[filled + 1..]);
            }
        }
        if !any_fits {
            self.stuck = index;
        }
        false
    }

    /// Makes the row that was stuck the next of the `open` ones to be filled.
    fn promote_stuck(&self, open: &mut [Slot]) {
        if let Some(at) = open.iter().position(|slot| slot.index == self.stuck) {
            open[..=at].rotate_right(1);
        }
    }
}

fn letters_at(index: usize, filled: &[Slot]) -> Letters {
    filled.iter().fold(Letters::default(), |all, slot| {
        let Letters { required, banned } = if index < slot.index { slot.above } else { slot.below };
        Letters { required: all.required | required, banned: all.banned | banned }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_masks_add_exactly_the_supersets() {
        for set in 0..64 {
            let supersets: u64 = (0..64).filter(|other| other & set == set).map(|other| 1 << other).sum();
            assert_eq!(with_supersets(1 << set), supersets, "{set:06b}");
        }
    }
}
