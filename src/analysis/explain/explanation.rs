//! What is said about one grid.

use super::Habit;
use crate::analysis::player::{Grid, Player, Reading};
use crate::rules::{Pattern, Word};

/// The likely words behind one achievable result. They are a reconstruction, and often wrong.
#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    pub(super) guesses: Vec<String>,
    pub(super) confidence: Vec<f64>,
    pub(super) word_counts: Vec<usize>,
    pub(super) alternatives: Vec<Alternative>,
    pub(super) dropped: Option<Vec<Habit>>,
    pub(super) opener: Option<OpenerUse>,
}

/// One legal way to play a grid.
#[derive(Debug, Clone, PartialEq)]
pub struct Alternative {
    guesses: Vec<String>,
    probability: Option<f64>,
}

/// What became of an opener that was named.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OpenerUse {
    /// It is the first guess.
    Given,
    /// It isn't: it is no accepted word, doesn't give the first row, or leaves no way to play the rest.
    Ignored,
}

impl Explanation {
    pub(super) fn new(
        player: &Player,
        grid: Grid,
        reading: &Reading,
        guesses: &[Word],
        sequences: Vec<(Vec<Word>, Option<f64>)>,
    ) -> Self {
        let vocabulary = player.vocabulary();
        let spell = |words: &[Word]| words.iter().map(|&word| vocabulary.lexicon().spell(word)).collect();
        let count =
            |&row: &Pattern| if row.is_solved() { 1 } else { vocabulary.giving(grid.answer, row).len() };
        let alternative =
            |(words, probability): (Vec<_>, _)| Alternative { guesses: spell(&words), probability };
        Self {
            guesses: spell(guesses),
            confidence: guesses
                .iter()
                .enumerate()
                .map(|(row, &word)| reading.confidence(row, word))
                .collect(),
            word_counts: grid.rows.iter().map(count).collect(),
            alternatives: sequences.into_iter().map(alternative).collect(),
            ..Self::of_no_rows()
        }
    }

    /// For a game that was ended before its first guess.
    pub(super) fn of_no_rows() -> Self {
        Self {
            guesses: Vec::new(),
            confidence: Vec::new(),
            word_counts: Vec::new(),
            alternatives: Vec::new(),
            dropped: None,
            opener: None,
        }
    }

    /// A word for each row. Together they are legal in the result's mode.
    ///
    /// The model picks the sequence with the most rows expected to be right, which isn't always the
    /// likeliest to be right in every row.
    pub fn guesses(&self) -> &[String] {
        &self.guesses
    }

    /// For each row, the probability that its word is the one that was played.
    pub fn confidence(&self) -> &[f64] {
        &self.confidence
    }

    /// For each row, how many accepted words give it.
    pub fn word_counts(&self) -> &[usize] {
        &self.word_counts
    }

    /// The product of [`Self::word_counts`], or `u128::MAX` if it is more, as it can be past six rows.
    pub fn combinations(&self) -> u128 {
        self.word_counts.iter().fold(1, |product, &count| product.saturating_mul(count as u128))
    }

    /// The same product in decimal digits, which is exact however large.
    pub fn exact_combinations(&self) -> String {
        let mut digits = vec![1];
        for &count in &self.word_counts {
            let mut carry = 0;
            for digit in &mut digits {
                carry += *digit * count as u64;
                (*digit, carry) = (carry % 10, carry / 10);
            }
            while carry > 0 {
                digits.push(carry % 10);
                carry /= 10;
            }
        }
        digits.iter().rev().map(u64::to_string).collect()
    }

    /// The likeliest sequences, or with the habits the first ones found. [`Self::guesses`] may be one.
    pub fn alternatives(&self) -> &[Alternative] {
        &self.alternatives
    }

    /// With the habits, those that had to be dropped.
    pub fn dropped(&self) -> Option<&[Habit]> {
        self.dropped.as_deref()
    }

    /// What became of the opener, if one was named.
    pub fn opener(&self) -> Option<OpenerUse> {
        self.opener
    }
}

impl Alternative {
    /// A word for each row.
    pub fn guesses(&self) -> &[String] {
        &self.guesses
    }

    /// With the model, the probability that every word is right.
    pub fn probability(&self) -> Option<f64> {
        self.probability
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn combinations_are_exact_past_128_bits() {
        let of = |word_counts| Explanation { word_counts, ..Explanation::of_no_rows() };
        for small in [vec![], vec![1], vec![9, 99, 1, 14_855, 1000]].map(of) {
            assert_eq!(small.exact_combinations(), small.combinations().to_string());
        }
        let large = of(vec![4096; 12]);
        assert_eq!(large.exact_combinations(), "22300745198530623141535718272648361505980416");
        assert_eq!(large.combinations(), u128::MAX);
    }
}
