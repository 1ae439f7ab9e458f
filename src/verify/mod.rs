//! Whether any legal play gives a grid. The decision is exact; nothing here parses text or prints.
//!
//! ```
//! use guesswork::rules::Mode;
//! use guesswork::verify::{Decider, Decision, Obstacle};
//! use guesswork::words::Lexicon;
//!
//! let lexicon = Lexicon::new(&["apple"], &["ample", "alley"])?;
//! let apple = lexicon.answers()[0];
//! let rows = ["20222".parse()?, "20222".parse()?];
//!
//! // Only AMPLE gives that row, so it would have to be played twice.
//! let decider = Decider::new(&lexicon);
//! assert!(matches!(decider.decide(apple, Mode::Classic, &rows), Decision::Achievable { .. }));
//! assert_eq!(
//!     decider.decide(apple, Mode::Standard, &rows),
//!     Decision::Impossible { row: 2, obstacle: Obstacle::NeedsRepeat },
//! );
//! # Ok::<(), guesswork::Error>(())
//! ```

mod choices;
mod holders;
mod naive;
mod packing;
mod quick;
mod strain;
pub(crate) mod trace;
mod word_list;

use choices::{Choices, Tables};
use packing::Allowance;
use trace::Tracer;

use crate::rules::{Clue, Mode, Pattern, Word};
use crate::words::Lexicon;

/// Whether a grid can be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Decision {
    /// Some legal sequence of accepted words gives the rows.
    Achievable {
        /// One such sequence, a word per row. It need not be what was played.
        witness: Vec<Word>,
    },
    /// None does.
    Impossible {
        /// The first row, from 1, that no legal play of it and the rows above gives.
        row: usize,
        /// What stands in its way.
        obstacle: Obstacle,
    },
}

/// Why a row can't be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// No accepted word gives the row.
    NoSuchWord,
    /// The rows above have used up every word that gives it.
    NeedsRepeat,
    /// Every word that gives it breaks the mode, however the rows above were played.
    BreaksMode,
}

/// Decides grids over one lexicon. It remembers each answer's words, so keep one for many grids, and
/// share it between threads. All deciders together remember about 56 MiB at most; past that they give the
/// same decisions more slowly, until one is dropped.
#[derive(Debug)]
pub struct Decider {
    lexicon: Lexicon,
    tables: Tables,
}

impl Decider {
    /// A decider over the accepted words of `lexicon`.
    pub fn new(lexicon: &Lexicon) -> Self {
        Self { lexicon: lexicon.clone(), tables: Tables::new(lexicon) }
    }

    /// Decides whether `rows` can be played against `answer`, a word in the lexicon's alphabet.
    ///
    /// The answer itself is always accepted. Where a game should have ended is not looked at.
    pub fn decide(&self, answer: Word, mode: Mode, rows: &[Pattern]) -> Decision {
        if rows.is_empty() {
            return Decision::Achievable { witness: Vec::new() };
        }
        if answer.length() != self.lexicon.length() {
            return Decision::Impossible { row: 1, obstacle: Obstacle::NoSuchWord };
        }
        let choices = self.tables.choices(answer);
        let (mut witness, shortage) = pick_row_by_row(&choices, mode, rows);
        if let Some(tracer) = Tracer::new(answer, mode) {
            match play_by_the_clues(&choices, &tracer, &rows[..witness.len()], &Allowance::unlimited()) {
                Ok(legal) => witness = legal,
                Err(row) => return Decision::Impossible { row, obstacle: Obstacle::BreaksMode },
            }
        }
        match shortage {
            None => Decision::Achievable { witness },
            Some(obstacle) => Decision::Impossible { row: witness.len() + 1, obstacle },
        }
    }

    /// Whether the grid is easily seen to be achievable, as nearly all real ones are. It is several times
    /// quicker than [`Self::decide`], but gives no witness, and false proves nothing.
    pub(crate) fn is_plainly_achievable(&self, answer: Word, mode: Mode, rows: &[Pattern]) -> bool {
        answer.length() == self.lexicon.length()
            && quick::is_achievable(&self.tables.choices(answer), mode, rows)
    }

    /// Whether a clone that scores repeated letters naively could have shown these rows.
    pub(crate) fn naive_scoring_explains(&self, answer: Word, mode: Mode, rows: &[Pattern]) -> bool {
        answer.length() == self.lexicon.length()
            && naive::explains(&self.tables.choices(answer), answer, mode, rows)
    }

    pub(crate) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }
}

/// Whether the rows could be played in some list of words against some answer.
pub(crate) fn some_words_could_give(mode: Mode, rows: &[Pattern]) -> bool {
    // With all the other tiles exact, a letter has nowhere else to be.
    let strands_a_letter =
        |row: &Pattern| row.clues().filter(|&clue| clue != Clue::Exact).eq([Clue::Elsewhere]);
    let keeps_clues = matches!(mode, Mode::Hard | Mode::Strict);
    !rows.iter().any(strands_a_letter) && (!keeps_clues || trace::orderly_rows(rows) == rows.len())
}

/// A word for each row, up to the first that has none left. Only the ban on repeats is applied.
fn pick_row_by_row(choices: &Choices<'_>, mode: Mode, rows: &[Pattern]) -> (Vec<Word>, Option<Obstacle>) {
    let mut words = Vec::with_capacity(rows.len());
    for (index, &row) in rows.iter().enumerate() {
        // In strict mode a missed guess is known not to be the answer, so it can't come again.
        let bans_repeats = mode == Mode::Standard || (mode == Mode::Strict && !row.is_solved());
        let used = if bans_repeats { rows[..index].iter().filter(|&&above| above == row).count() } else { 0 };
        match choices.all(row).nth(used) {
            Some(word) => words.push(word),
            None if used == 0 => return (words, Some(Obstacle::NoSuchWord)),
            None => return (words, Some(Obstacle::NeedsRepeat)),
        }
    }
    (words, None)
}

/// A witness in strict or hard mode, or the first row, from 1, that breaks the mode.
fn play_by_the_clues(
    choices: &Choices<'_>,
    tracer: &Tracer,
    rows: &[Pattern],
    allowance: &Allowance,
) -> Result<Vec<Word>, usize> {
    let orderly = &rows[..trace::orderly_rows(rows)];
    let witness = match quick::find_witness(choices, tracer, orderly)
        .or_else(|| packing::search_samples(choices, tracer, orderly, allowance))
    {
        Some(witness) => witness,
        None => packing::search(choices, tracer, orderly, allowance)?,
    };
    if orderly.len() == rows.len() { Ok(witness) } else { Err(orderly.len() + 1) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::score;

    #[test]
    fn the_short_cut_accepts_only_achievable_grids_and_nearly_all_of_them() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in [3, 6, 7] {
            let mut spell = |_| (0..length).map(|_| rng.char('a'..='h')).collect::<String>();
            let words = Vec::from_iter((0..150).map(&mut spell));
            let lexicon = Lexicon::new(&words, &words).unwrap();
            let (decider, words) = (Decider::new(&lexicon), lexicon.guesses());
            let (mut achievable, mut plain) = (0, 0);
            for mode in [Mode::Classic, Mode::Standard, Mode::Hard, Mode::Strict].repeat(1000) {
                let [answer, other] = [(); 2].map(|()| words[rng.usize(..words.len())]);
                let row =
                    |_| score(words[rng.usize(..words.len())], if rng.u8(..8) == 0 { other } else { answer });
                let rows = Vec::from_iter((0..3).map(row));
                let is_achievable =
                    matches!(decider.decide(answer, mode, &rows), Decision::Achievable { .. });
                let is_plain = decider.is_plainly_achievable(answer, mode, &rows);
                assert!(is_achievable || !is_plain, "{answer:?} {mode} {rows:?}");
                // Longer words have no short cut in the modes that need no search.
                achievable += usize::from(is_achievable && (length < 7 || mode == Mode::Hard));
                plain += usize::from(is_plain);
            }
            assert!(achievable > 0 && plain * 100 >= achievable * 99, "{plain} of {achievable}");
        }
    }
}
