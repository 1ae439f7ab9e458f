//! How lucky one sequence of guesses was, as the winnings of fair bets on its clues.
//!
//! Before each row, the answers that fit the rows above are equally likely, whatever the guess and however well it
//! was chosen. A bet that pays more for clues that leave less work, and 1 on average, is therefore fair to any honest
//! player. So is the product of many, and it reaches 1/*p* with a chance of at most *p*.

use crate::rules::{Pattern, Word, score};

/// How steeply each bet favours lucky clues: its payout grows by this power of *e* for each guess saved.
pub(super) const STAKES: [f64; 6] = [0.5, 1.0, 1.5, 2.0, 3.0, 4.5];

/// The log of what each of [`STAKES`] paid.
pub(crate) type Winnings = [f64; STAKES.len()];

/// A game so far.
#[derive(Clone)]
pub(super) struct Play {
    /// The answers that fit its rows.
    left: Vec<Word>,
    pub(super) winnings: Winnings,
}

impl Play {
    pub(super) fn start(answers: &[Word]) -> Self {
        Self { left: answers.to_vec(), winnings: Winnings::default() }
    }

    /// `answer` is one of those left.
    pub(super) fn after(&self, guess: Word, answer: Word) -> Self {
        let (row, mut left) = (score(guess, answer), Vec::new());
        let mut sizes = vec![0; Pattern::count(answer.length())];
        for &word in &self.left {
            let clues = score(guess, word);
            sizes[usize::from(clues.code())] += 1;
            left.extend((clues == row).then_some(word));
        }
        // A win leaves no work, unlike any other row that leaves one answer.
        let wins = std::mem::take(&mut sizes[usize::from(Pattern::solved(answer.length()).code())]);
        sizes.retain(|&size| size > 0);
        sizes.sort_unstable();
        let groups = sizes.chunk_by(usize::eq).map(|alike| (alike.len() * alike[0], work(alike[0])));
        let outcomes = Vec::from_iter(groups.chain([(wins, 0.0)]));

        let actual = if row.is_solved() { 0.0 } else { work(left.len()) };
        let mut winnings = self.winnings;
        for (sum, stake) in winnings.iter_mut().zip(STAKES) {
            let payouts =
                outcomes.iter().map(|&(answers, work)| answers as f64 * (stake * (actual - work)).exp());
            *sum -= (payouts.sum::<f64>() / self.left.len() as f64).ln();
        }
        Self { left, winnings }
    }
}

/// Roughly the guesses that good play needs to find one of so many answers: 1 for one, 1.5 for two, 3.4 for 2,000.
fn work(answers: usize) -> f64 {
    1.0 + 0.5 * (answers as f64).log2().powf(2.0 / 3.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Lexicon;

    #[test]
    fn every_bet_is_fair_to_any_strategy() {
        let words = ["batch", "catch", "hatch", "latch", "crane", "slate", "pilot", "pivot", "eerie"];
        let lexicon = Lexicon::new(&words, &words).unwrap();
        let answers = lexicon.answers();
        for &opener in answers {
            let mut mean = Winnings::default();
            for &answer in answers {
                let (mut play, mut guess) = (Play::start(answers).after(opener, answer), opener);
                while guess != answer {
                    guess = play.left[0];
                    play = play.after(guess, answer);
                }
                mean.iter_mut().zip(play.winnings).for_each(|(mean, log)| *mean += log.exp() / 9.0);
                assert!(answer != opener || play.winnings.iter().all(|&log| log > 0.0));
            }
            assert!(mean.iter().all(|mean| (mean - 1.0).abs() < 1e-9), "{mean:?}");
        }
    }
}
