//! A played game, move by move: what each guess left, what was best, and skill against luck.
//!
//! Everything is measured in expected guesses, with all answers equally likely. The limit on tries
//! is lifted, so that a position which can no longer be won for sure still has a value. For a won
//! game, the guesses used equal the best expectation at the start, less all skill and all luck.

use super::solver::{Effort, Observer, Position, Solver};
use crate::rules::{Row, Word};
use crate::{Error, Result};

/// One guess, judged.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Move {
    pub(crate) row: Row,
    /// How many answers were possible before it.
    pub(crate) before: usize,
    /// The answers still to choose from after it: none, if it won.
    pub(crate) left: Vec<Word>,
    /// The best guess, which is the one played if none was better.
    pub(crate) best: Word,
    /// The expected number of guesses from here on, this one included, with `best`.
    pub(crate) best_expected: f64,
    /// The same with the guess played, before its clues were seen.
    pub(crate) expected: f64,
    /// How many guesses its clues saved, against the average for this guess.
    pub(crate) luck: f64,
    /// Whether `best` and both expectations are exact.
    pub(crate) proven: bool,
}

impl Move {
    /// How many guesses the choice saved against the best one: zero or less.
    pub(crate) fn skill(&self) -> f64 {
        self.best_expected - self.expected
    }
}

/// Judges `guesses`, played in order against `answer`. The game need not be over.
pub(crate) fn review(
    solver: &Solver,
    answer: Word,
    guesses: &[Word],
    effort: Effort,
    observer: &impl Observer,
) -> Result<Vec<Move>> {
    let positions = replay(solver, answer, guesses)?;
    let mut moves = Vec::new();
    // Backwards, since a move's luck depends on the value of the position after it.
    let mut expected_after = match positions.get(guesses.len()) {
        Some(unfinished) => per_answer(unfinished, best(unfinished, effort, observer)?.1),
        None => 0.0,
    };
    for (turn, &guess) in guesses.iter().enumerate().rev() {
        let position = &positions[turn];
        let total = position.total_after(guess, effort)?.expect("a game without a limit is always won");
        let (best, best_total) =
            Some(best(position, effort, observer)?).filter(|best| best.1 < total).unwrap_or((guess, total));
        let (expected, best_expected) = (per_answer(position, total), per_answer(position, best_total));
        moves.push(Move {
            row: Row::play(guess, answer),
            before: position.candidates().len(),
            left: positions.get(turn + 1).into_iter().flat_map(Position::candidates).collect(),
            best,
            best_expected,
            expected,
            luck: expected - 1.0 - expected_after,
            proven: position.is_exact(effort),
        });
        expected_after = best_expected;
    }
    moves.reverse();
    Ok(moves)
}

/// The position before each guess, and the one after the last unless it won.
fn replay<'a>(solver: &'a Solver, answer: Word, guesses: &[Word]) -> Result<Vec<Position<'a>>> {
    let lexicon = solver.lexicon();
    if lexicon.answer_index(answer).is_none() {
        let answer = lexicon.spell(answer);
        return Err(Error::new(format!(
            "{answer:?} is not one of the possible answers; are these the game's word lists?"
        )));
    }
    let tries = solver.tries();
    if guesses.len() > tries.get() {
        return Err(Error::new(format!("a game has at most {tries} guesses, not {}", guesses.len())));
    }
    let misses = guesses.iter().take_while(|&&guess| guess != answer).count();
    if misses + 1 < guesses.len() {
        return Err(Error::new(format!("guess {} found the answer, so no other can follow it", misses + 1)));
    }
    let mut positions = vec![solver.start().without_limit()];
    for (turn, &guess) in guesses[..misses].iter().enumerate() {
        positions.push(positions[turn].after(Row::play(guess, answer))?);
    }
    Ok(positions)
}

fn best(position: &Position, effort: Effort, observer: &impl Observer) -> Result<(Word, u32)> {
    Ok(position.best(effort, observer)?.expect("a game without a limit is always won"))
}

fn per_answer(position: &Position, total: u32) -> f64 {
    f64::from(total) / position.candidates().len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Mode;
    use crate::words::Lexicon;

    fn moves(answer: &str, guesses: &[&str]) -> (Lexicon, Vec<Move>) {
        let lexicon = Lexicon::new(&["bat", "cat", "fat", "hat", "mat"], &["ohm", "bcf", "zoo"]).unwrap();
        let guesses: Vec<_> = guesses.iter().map(|text| lexicon.word(text).unwrap()).collect();
        let solver = Solver::new(&lexicon, Mode::Standard).unwrap();
        let moves = review(&solver, lexicon.word(answer).unwrap(), &guesses, Effort::Quick, &()).unwrap();
        (lexicon, moves)
    }

    #[test]
    fn a_wasted_guess_costs_one_in_skill_and_has_no_luck() {
        let (lexicon, moves) = moves("hat", &["zoo"]);
        assert_eq!((lexicon.spell(moves[0].best).as_str(), moves[0].best_expected), ("bcf", 2.2));
        assert!((moves[0].skill() + 1.0).abs() < 1e-9 && moves[0].luck.abs() < 1e-9);
    }

    #[test]
    fn skill_and_luck_account_for_the_whole_score() {
        let (_, moves) = moves("mat", &["bat", "zoo", "cat", "fat", "hat", "mat"]);
        let saved: f64 = moves.iter().map(|played| played.skill() + played.luck).sum();
        assert!((moves[0].best_expected - saved - 6.0).abs() < 1e-9);
        assert_eq!(moves.iter().map(|played| played.left.len()).collect::<Vec<_>>(), [4, 4, 3, 2, 1, 0]);
    }

    #[test]
    fn luck_averages_zero_over_the_answers() {
        let lucks = ["bat", "cat", "fat", "hat", "mat"].map(|answer| moves(answer, &["cat"]).1[0].luck);
        assert!(lucks[1] > 1.0 && lucks.iter().sum::<f64>().abs() < 1e-9);
    }
}
