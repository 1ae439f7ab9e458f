//! Simulated games, for the benchmarks that need more results than the real ones.

use fastrand::Rng;
use guesswork::rules::{MAX_GUESSES, Pattern, Row, Word};

/// The rows of one game. `choose` gets the words of `pool` that fit the clues so far, and the rows played.
pub(crate) fn play(
    pool: &[Word],
    answer: Word,
    mut choose: impl FnMut(&[Word], &[Row]) -> Word,
) -> Vec<Pattern> {
    let (mut fitting, mut rows) = (pool.to_vec(), Vec::<Row>::new());
    while rows.len() < MAX_GUESSES && rows.last().is_none_or(|row| !row.pattern.is_solved()) {
        let row = Row::play(choose(&fitting, &rows), answer);
        fitting.retain(|&word| row.fits(word));
        rows.push(row);
    }
    rows.iter().map(|row| row.pattern).collect()
}

pub(crate) fn pick(words: &[Word], rng: &mut Rng) -> Word {
    words[rng.usize(..words.len())]
}
