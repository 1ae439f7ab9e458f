//! Likely guesses, likely answers and optimal play.
//!
//! Reviews and many-board games are commands only, and are no part of the library's interface.

pub(crate) mod accuracy;
pub mod explain;
pub(crate) mod hyper;
pub mod infer;
pub(crate) mod luck;
pub(crate) mod player;
pub(crate) mod review;
pub mod solver;
pub(crate) mod stored_rankings;
pub(crate) mod table;
#[cfg(test)]
mod trials;
