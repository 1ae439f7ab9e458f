//! The core of Guesswork, a hidden-word game that is published as a static site.
//!
//! Each module uses only those listed before it:
//!
//! | Module | Job | Feature |
//! | --- | --- | --- |
//! | [`rules`] | Words, clues, modes and seeds | |
//! | [`words`] | Word lists and their frozen editions | |
//! | [`share`] | Share text, and the messages that carry it | |
//! | [`verify`] | Whether any legal play gives a grid | |
//! | [`report`] | Verdicts on posted results, and standings | |
//! | `inbox` | Chat exports and tables, as messages | `site` |
//! | `site` | A publisher's folder or URL, and the built-in site | `site` |
//! | `analysis` | Likely guesses, optimal play and many boards at once | `cli` |
//! | `publish` | The static site | `cli` |
//!
//! Both features are on by default. What is left without them opens no file or connection, and reads no clock.
//!
//! Play a day's puzzle on the built-in site:
//!
//! ```
//! # #[cfg(feature = "site")] {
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
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each layer has private parts that only those above it call. The full build still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod bits;
mod dates;
mod error;
mod text;

pub mod report;
pub mod rules;
pub mod share;
pub mod verify;
pub mod words;

#[cfg(feature = "site")]
pub mod inbox;
#[cfg(feature = "site")]
mod lists;
#[cfg(feature = "site")]
mod packed;
#[cfg(feature = "site")]
pub mod site;
#[cfg(feature = "site")]
mod table;

#[cfg(feature = "cli")]
pub mod analysis;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod club;
#[cfg(feature = "cli")]
pub mod publish;

/// Days and instants are chrono's types, so its version 0.4 is part of the API.
pub use chrono;
pub use error::{Error, ErrorKind, Result};
