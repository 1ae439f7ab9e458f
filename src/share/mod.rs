//! Share text, written and read, and the messages that carry it. Nothing here judges a result: [`report`](crate::report) does.
//!
//! ```
//! use guesswork::rules::Mode;
//! use guesswork::share::Share;
//!
//! let rows = ["01002".parse()?, "22222".parse()?];
//! let share = Share::new("2027-01-31".parse()?, "r1-1a2b3c4d".parse()?, 5, Mode::Strict, &rows)?;
//! assert_eq!(
//!     share.to_string(),
//!     "Guesswork 2/6 (5 letters, strict)\nSeed: 2027-01-31\nVersion: r1-1a2b3c4d\n·◆··■\n■■■■■",
//! );
//! # Ok::<(), guesswork::Error>(())
//! ```

mod classic;
mod context;
mod found;
mod grid;
mod markup;
mod message;
mod other_games;
mod own;
mod scan;
mod score;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;
mod untouched;
mod write;

pub(crate) use classic::{CLASSIC_LENGTH, grouped_number};
pub(crate) use context::Extent;
pub(crate) use found::{Flaw, Found, Header, OwnHeader};
#[cfg(feature = "site")]
pub(crate) use markup::entity;
pub use message::{Author, Message};
pub(crate) use message::{Overrides, STREAM, shown_name};
pub(crate) use scan::{Scanner, has_grid, last_start, starts_result, starts_with_tiles};
pub(crate) use score::Score;
pub use write::Share;
pub(crate) use write::symbol;
