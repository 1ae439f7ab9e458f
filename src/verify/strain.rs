//! Whether a list has strict grids that are slow to decide. It counts work, so every machine says the same.

use super::packing::Allowance;
use super::trace::Tracer;
use super::{Decider, play_by_the_clues};
use crate::rules::{Clue, Mode, Pattern, Tries, Word};

/// A few tenths of a second.
const PATIENCE: u64 = 20_000_000;

impl Decider {
    /// Whether any of some trial grids takes long to decide in strict mode. Others may, even if these don't.
    pub(crate) fn has_slow_grids(&self, tries: Tries) -> bool {
        let answers = self.lexicon.answers();
        // An answer of few letters leaves the most for blank rows, and one of many leaves the tightest fit.
        let letters = |word: &&Word| word.letter_set().len();
        let mut extremes = Vec::from_iter(
            [answers.iter().min_by_key(letters), answers.iter().max_by_key(letters)].into_iter().flatten(),
        );
        extremes.dedup();
        extremes.into_iter().any(|&answer| {
            let (length, tries) = (answer.length(), tries.get());
            let absent = self.lexicon.alphabet().tiles().len() - answer.letter_set().len();
            // With this many matches, the rows use all the absent letters but one.
            let tight = (tries * length + 1).saturating_sub(absent);
            let mut endings = vec![(1, 0), (1, 1), (3, 3), (tries / 2, tight), (tries - 1, tight)];
            endings.dedup();
            endings.into_iter().any(|ending| self.is_slow(answer, &trial(length, tries, ending)))
        })
    }

    fn is_slow(&self, answer: Word, rows: &[Pattern]) -> bool {
        let Some(tracer) = Tracer::new(answer, Mode::Strict) else { return false };
        let allowance = Allowance::new(PATIENCE);
        let _ = play_by_the_clues(&self.tables.choices(answer), &tracer, rows, &allowance);
        allowance.is_spent()
    }
}

/// A grid that is blank but for `matches` elsewhere tiles, which its last `late_rows` share.
fn trial(length: usize, tries: usize, (late_rows, matches): (usize, usize)) -> Vec<Pattern> {
    let row = |number: usize| {
        let matches = (number + late_rows).checked_sub(tries).map_or(0, |late| (matches + late) / late_rows);
        // The tiles move along from row to row, as a letter that is still being placed does.
        let clue = |place| if (place + number) % length < matches { Clue::Elsewhere } else { Clue::Absent };
        Pattern::from_code((0..length).fold(0, |code, place| 3 * code + clue(place) as u16), length)
    };
    (0..tries).map(row).collect()
}
