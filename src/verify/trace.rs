//! What a guess means for later ones in the two hard modes, as bit sets.
//!
//! With the answer known, one guess may follow another in hard mode exactly when it keeps the exact
//! places and matches every letter that the other matched. Strict mode adds two symmetric conditions:
//! the guesses have no letter that both hold too often, and none that both put in the same wrong place.

use super::word_list::Letters;
use crate::bits::{LetterSet, bits};
use crate::rules::{Clue, MAX_ALPHABET, MAX_LENGTH, Mode, Pattern, Word};

/// All that the mode cares about in a guess. Guesses with one trace and one row are interchangeable.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Trace {
    /// The answer's letters that the guess matches, by their places, a repeated letter's from the left.
    pub(crate) matched: u16,
    /// The letters that the guess has more of than the answer, absent ones included.
    pub(crate) surplus: LetterSet,
    /// Each wrong place that the guess tries for one of the answer's letters.
    pub(crate) misplaced: u128,
}

impl Trace {
    /// Whether `later` may be played after this guess, given that it keeps the exact places.
    #[inline]
    pub(super) fn permits(&self, later: &Self) -> bool {
        self.surplus.is_disjoint(later.surplus)
            & (self.matched & !later.matched == 0)
            & (self.misplaced & later.misplaced == 0)
    }

    /// Whether this guess fits wherever `other` does.
    #[inline]
    pub(super) fn dominates(&self, other: &Self) -> bool {
        self.surplus.is_subset(other.surplus)
            && self.matched == other.matched
            && self.misplaced & !other.misplaced == 0
    }

    /// How much the guess uses up. A trace weighs more than any other that dominates it.
    pub(super) fn weight(&self) -> u32 {
        self.surplus.len() as u32 + self.misplaced.count_ones()
    }
}

/// Finds the traces of guesses against one answer.
pub(crate) struct Tracer {
    answer: Word,
    /// The set of its letters, folded.
    letters: u64,
    /// For each letter, its places in the answer.
    places: [u16; MAX_ALPHABET],
    is_strict: bool,
}

impl Tracer {
    /// `None` in the modes where clues don't bind later guesses.
    pub(crate) fn new(answer: Word, mode: Mode) -> Option<Self> {
        let is_strict = match mode {
            Mode::Standard | Mode::Classic => return None,
            Mode::Strict => true,
            Mode::Hard => false,
        };
        let mut places = [0; MAX_ALPHABET];
        for (place, &letter) in answer.letters().iter().enumerate() {
            places[usize::from(letter)] |= 1 << place;
        }
        Some(Self { answer, letters: answer.letter_set().folded(), places, is_strict })
    }

    /// What a guess with this trace asks of the letters of the guesses above it, and of those below.
    #[inline]
    pub(super) fn letters_around(&self, trace: &Trace) -> (Letters, Letters) {
        let matched =
            bits(trace.matched.into()).fold(0, |set, place| set | 1 << (self.answer.letters()[place] % 64));
        let surplus = trace.surplus.folded();
        let above = Letters { required: 0, banned: (surplus | self.letters) & !matched };
        (above, Letters { required: matched, banned: surplus & !self.letters })
    }

    #[inline]
    pub(crate) fn trace(&self, guess: Word) -> Trace {
        let mut trace = Trace::default();
        for (place, (&letter, &hidden)) in guess.letters().iter().zip(self.answer.letters()).enumerate() {
            let places = self.places[usize::from(letter)];
            let unmatched = places & !trace.matched;
            trace.matched |= lowest_bit(unmatched);
            trace.surplus.insert_if(unmatched == 0, letter);
            trace.misplaced |=
                u128::from(if letter == hidden { 0 } else { lowest_bit(places) }) << (place * MAX_LENGTH);
        }
        if self.is_strict { trace } else { Trace { matched: trace.matched, ..Trace::default() } }
    }
}

/// How many rows from the top each keep the exact places and the number of matches of the row above.
/// No words can make up for losing either.
pub(super) fn orderly_rows(rows: &[Pattern]) -> usize {
    let mut above = (0, 0);
    let keeps = |row: &&Pattern| {
        let (mut code, mut exact, mut matches) = (row.code(), 0, 0);
        for place in 0..row.length() {
            exact |= u16::from(code % 3 == Clue::Exact as u16) << place;
            matches += u8::from(code % 3 != Clue::Absent as u16);
            code /= 3;
        }
        let (exact_above, matches_above) = std::mem::replace(&mut above, (exact, matches));
        exact_above & !exact == 0 && matches_above <= matches
    };
    rows.iter().take_while(keeps).count()
}

fn lowest_bit(set: u16) -> u16 {
    set & set.wrapping_neg()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Row, word};

    #[test]
    fn traces_say_what_the_rules_say() {
        // Every four-letter word over three letters: repeats are where the two could differ.
        let spell = |n: usize| [1, 3, 9, 27].map(|unit| ['a', 'b', 'c'][n / unit % 3]);
        let words: Vec<_> = (0..81).map(|n| word(&String::from_iter(spell(n)))).collect();
        for (mode, &answer) in
            [Mode::Strict, Mode::Hard].into_iter().flat_map(|mode| words.iter().map(move |a| (mode, a)))
        {
            let tracer = Tracer::new(answer, mode).unwrap();
            let rows: Vec<_> = words.iter().map(|&guess| Row::play(guess, answer)).collect();
            for (first, second) in
                rows.iter().flat_map(|first| rows.iter().map(move |second| (first, second)))
            {
                let by_trace = orderly_rows(&[first.pattern, second.pattern]) == 2
                    && tracer.trace(first.guess).permits(&tracer.trace(second.guess));
                assert_eq!(
                    by_trace,
                    mode.allows(&[*first], second.guess),
                    "{mode} {answer:?} {first:?} {second:?}"
                );
            }
        }
    }
}
