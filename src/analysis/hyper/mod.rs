//! Playing every answer at once: a board for each, dealt in a secret order.
//!
//! Each turn the [`Player`] narrows every board by its clues, rules out words by `deduction`,
//! weighs the rest by `belief`, and has the `planner` pick guesses that help one another. It is
//! never handed the deal: [`simulate`] and [`serve`] both give it clues and nothing else.
//!
//! Inside, an answer (`u32`) and a guess (`usize`) are positions in the lexicon's two lists.

mod auction;
mod belief;
mod deduction;
mod engine;
mod matching;
mod menu;
mod opener_mix;
mod planner;
mod player;
mod protocol;
mod shortlist;
mod simulation;
mod strategy;
#[cfg(test)]
mod tests;
mod totals;

pub(crate) use engine::Engine;
pub(crate) use player::Player;
pub(crate) use protocol::{Ending, serve};
pub(crate) use simulation::simulate;
pub(crate) use strategy::{Choice, Deduction, Openers, Strategy, ladder, pairs};
pub(crate) use totals::{Bins, Estimate, Totals};

/// The format of `hyper --format json`, whose output a site stores for its page.
pub(crate) const RESULTS_FORMAT: u32 = 1;
