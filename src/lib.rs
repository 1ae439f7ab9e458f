//! The core of Guesswork, a hidden-word game that is published as a static site.
//!
//! Each module uses only those listed before it:
//!
//! | Module | Job |
//! | --- | --- |
//! | [`rules`] | Words, clues, modes and seeds |
//! | [`words`] | Word lists and their frozen editions |
//! | [`site`] | A publisher's folder, over the built-in defaults |
//! | [`share`] | Share text, written and read |
//! | [`verify`] | Whether any legal play gives a grid |
//! | [`report`] | Verdicts on posted results |
//! | [`analysis`] | Likely guesses, optimal play and many boards at once |
//! | [`publish`] | The static site |
//!
//! Play a day's puzzle on the built-in site:
//!
//! ```
//! use guesswork::rules::{Seed, score};
//! use guesswork::site::Site;
//!
//! let site = Site::embedded()?;
//! let today = site.day_at("2026-12-25T12:00:00Z".parse()?);
//! let seed: Seed = today.to_string().parse()?;
//!
//! let edition = site.catalog().for_seed(&seed, 5, today)?;
//! let guess = edition.lexicon().word("crane").ok_or("not an accepted word")?;
//! assert_eq!(score(guess, edition.answer(&seed)).to_string(), "10200");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod bits;
#[doc(hidden)]
pub mod cli;
mod error;
pub mod publish;
pub mod report;
pub mod rules;
pub mod share;
pub mod site;
mod text;
pub mod verify;
pub mod words;

/// Days and instants are chrono's types, so its version 0.4 is part of the API.
pub use chrono;
pub use error::{Error, ErrorKind, Result};
