//! What a game is worth, and how a player's games add up.

use std::cmp::Ordering;

use serde::Deserialize;

use crate::rules::{Clue, Pattern, Tries};
use crate::share::Score;
use crate::{Error, Result};

const MAX_POINTS: f64 = 1e6;
/// What a tile costs when it is absent, elsewhere and exact.
const TILE_POINTS: [f64; 3] = [2.0, 1.0, 0.0];

/// The table `[points]`. By default a win scores its guesses, and anything else the tries plus one.
#[derive(Debug, Default, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scoring {
    /// For a win in one guess, in two, and so on.
    pub(crate) scores: Vec<f64>,
    /// Whether each tile scores, instead of the number of guesses.
    pub(crate) tiles: bool,
    pub(crate) loss: Option<f64>,
    pub(crate) miss: Option<f64>,
    /// For an excused day, or one outside a membership, instead of that day's average.
    pub(crate) excused: Option<f64>,
    /// Whether the mean over the games played is taken, instead of the total.
    pub(crate) mean: bool,
    /// With fewer games, a player has no rank.
    pub(crate) min_games: usize,
    /// How many of a player's best days count.
    pub(crate) best: Option<usize>,
}

impl Scoring {
    pub(super) fn checked(self) -> Result<Self> {
        let others = [self.loss, self.miss, self.excused];
        let fault = if !self
            .scores
            .iter()
            .chain(others.iter().flatten())
            .all(|points| points.abs() <= MAX_POINTS)
        {
            "points can be a million at most"
        } else if self.tiles && !self.scores.is_empty() {
            "give either `scores` or `tiles`, not both"
        } else if !self.scores.is_sorted_by(|a, b| self.order(*a, *b).is_le()) {
            "`scores` goes from a win in one guess to a win in the last, so it must only fall or only rise"
        } else if self.best == Some(0) {
            "`best` is a number of days, from 1"
        } else if self.mean && self.miss.or(self.excused).is_some() {
            "a `mean` is over the games played, so `miss` and `excused` have no part in it"
        } else {
            return Ok(self);
        };
        Err(Error::new(fault))
    }

    pub(crate) fn highest_first(&self) -> bool {
        !self.scores.is_empty() && self.scores.first() >= self.scores.last()
    }

    /// Better points come first. Sums that differ only by the order of adding are equal.
    pub(super) fn order(&self, a: f64, b: f64) -> Ordering {
        let [a, b] = [a, b].map(|points| (points * 1e6).round() as i64);
        if self.highest_first() { b.cmp(&a) } else { a.cmp(&b) }
    }

    /// The points for a game. Under `tiles`, a row that isn't shown has only absent letters.
    pub(super) fn game(&self, score: Score, rows: &[Pattern], length: usize, tries: Tries) -> f64 {
        let guesses = match score {
            Score::Solved(guesses) => {
                Some(usize::from(guesses)).filter(|guesses| (1..=tries.get()).contains(guesses))
            }
            Score::Unsolved => None,
        };
        let by_tiles = || {
            let misses = guesses.map_or(tries.get(), |guesses| guesses - 1);
            let shown = rows.iter().take(misses).flat_map(|row| row.clues());
            let clues = shown.chain(std::iter::repeat(Clue::Absent)).take(misses * length);
            clues.fold(0.0, |points, clue| points + TILE_POINTS[clue as usize])
        };
        let loss = || match self.scores.last() {
            Some(_) if self.highest_first() => 0.0,
            last => last.copied().unwrap_or(tries.get() as f64) + 1.0,
        };
        match (guesses, self.loss) {
            (None, Some(loss)) => loss,
            _ if self.tiles => by_tiles(),
            (Some(guesses), _) if self.scores.is_empty() => guesses as f64,
            _ => guesses
                .and_then(|guesses| self.scores.get(guesses - 1).copied())
                .or(self.loss)
                .unwrap_or_else(loss),
        }
    }

    /// The points for a missed puzzle, which a mean leaves out.
    pub(crate) fn missed(&self, length: usize, tries: Tries) -> Option<f64> {
        (!self.mean).then(|| self.miss.unwrap_or_else(|| self.game(Score::Unsolved, &[], length, tries)))
    }

    /// Adds a day to a player's `days`, which are kept best first, and returns their points.
    pub(super) fn total_with(&self, days: &mut Vec<f64>, day: Option<f64>) -> Option<f64> {
        if let Some(day) = day {
            days.insert(days.partition_point(|&other| self.order(other, day).is_le()), day);
            days.truncate(self.best.unwrap_or(usize::MAX));
        }
        let total = days.iter().fold(0.0, |total, day| total + day);
        if self.mean { (!days.is_empty()).then(|| total / days.len() as f64) } else { Some(total) }
    }
}

/// Points with two decimals at most, and halves rounded up.
pub(crate) fn shown(points: f64) -> String {
    (hundredths(points) + 0.0).to_string()
}

pub(super) fn hundredths(points: f64) -> f64 {
    // The first rounding keeps 1.005, which is stored as a little less, a half.
    ((points * 1e6).round() / 1e4).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_up_and_whole_points_have_no_decimals() {
        assert_eq!(
            [4.125, 1.005, 3.5, 21.0, 10.0 / 3.0, -0.001].map(shown),
            ["4.13", "1.01", "3.5", "21", "3.33", "0"]
        );
    }
}
