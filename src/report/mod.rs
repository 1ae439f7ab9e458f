//! Verdicts on posted results, and standings. Nothing here prints, reads the clock or names a flag.
//!
//! ```
//! # #[cfg(feature = "site")] {
//! use guesswork::report::{Verdict, Verifier};
//! use guesswork::site::Site;
//!
//! let site = Site::embedded()?;
//! let verifier = Verifier::new(site.catalog()).with_answers([(680, "crane"), (681, "slate")])?;
//!
//! let results = verifier.verify("Phew! Wordle 680 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")?;
//! assert_eq!(results[0].verdict(), Verdict::Achievable);
//! assert_eq!((results[0].puzzle(), results[0].guesses()), ("680".into(), Some(2)));
//!
//! let results = verifier.verify("Wordle 680 1/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")?;
//! assert_eq!((results[0].verdict(), results[0].row()), (Verdict::Impossible, Some(2)));
//! assert_eq!(results[0].reason(), "wrong-score");
//! # }
//! # Ok::<(), guesswork::Error>(())
//! ```

mod calendar;
mod classic;
mod doubt;
pub(crate) mod fields;
mod finding;
mod grids;
mod judged;
pub(crate) mod leaderboard;
mod own;
mod score;
mod shelf;
#[cfg(test)]
mod tests;
mod verifier;

pub(crate) use calendar::{Calendar, Numbering};
pub(crate) use doubt::{Doubts, Evidence, Trial};
pub(crate) use finding::Lack;
pub use finding::Verdict;
pub use judged::Judged;
pub(crate) use judged::Puzzle;
pub use leaderboard::{Leaderboard, Standing};
pub use verifier::Verifier;
