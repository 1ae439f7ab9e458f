//! One posted result, and how it stands to the same player's others.

use std::sync::Arc;

use chrono::{NaiveDate, NaiveDateTime};
use rustc_hash::FxHashMap;

use super::Setting;
use crate::dates::Posted;
use crate::report::{Puzzle, Verdict};
use crate::rules::Pattern;
use crate::share::Score;

/// What is kept of a result until all are in.
#[derive(Debug)]
pub(super) struct Posting {
    pub(super) index: usize,
    pub(super) file: Arc<str>,
    pub(super) line: u64,
    pub(super) player: usize,
    /// Whether it has an author. Those that have none may all be by different people.
    pub(super) is_signed: bool,
    pub(super) posted: Option<Posted>,
    /// When it was posted, or else the result before it.
    pub(super) order: Option<NaiveDateTime>,
    pub(super) puzzle: Puzzle,
    pub(super) day: Option<NaiveDate>,
    pub(super) setting: Setting,
    pub(super) replay: bool,
    pub(super) score: Score,
    pub(super) rows: Vec<Pattern>,
    pub(super) verdict: Verdict,
}

impl Posting {
    /// Both modes share an answer, so a player has one go at the two. So do a day's editions.
    pub(super) fn attempt(&self) -> Attempt<'_> {
        let daily = self.day.filter(|_| !self.setting.classic);
        let puzzle = daily.is_none().then_some(&self.puzzle);
        let unsigned = (!self.is_signed).then_some(self.index);
        Attempt { player: self.player, unsigned, length: self.setting.length, daily, puzzle }
    }

    /// A score without rows may be a remark on someone else's game. Our own early end is a whole game.
    pub(super) fn is_bare_score(&self) -> bool {
        self.rows.is_empty() && self.verdict == Verdict::Uncheckable
    }

    /// Whether one is the other posted again, or cut short.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        let is_cut = |posting: &Self, whole: &Self| {
            posting.verdict == Verdict::Uncheckable && whole.rows.starts_with(&posting.rows)
        };
        // A classic header's star is easily lost to Markdown.
        (self.setting.classic || self.setting == other.setting)
            && self.score == other.score
            && (self.rows == other.rows || is_cut(self, other) || is_cut(other, self))
    }
}

/// What a player has one go at: a day of ours, or else a puzzle.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Attempt<'a> {
    player: usize,
    unsigned: Option<usize>,
    length: Option<usize>,
    daily: Option<NaiveDate>,
    puzzle: Option<&'a Puzzle>,
}

/// A game may be posted more than once, and cut short the first time.
pub(super) struct First<'a> {
    pub(super) earliest: &'a Posting,
    pub(super) fullest: &'a Posting,
}

/// Each player's first game at each puzzle. A bare score gives way to any grid.
pub(super) fn firsts<'a>(postings: &[&'a Posting]) -> FxHashMap<Attempt<'a>, First<'a>> {
    let mut firsts = FxHashMap::default();
    for &posting in postings.iter().filter(|posting| !posting.replay) {
        let first = firsts.entry(posting.attempt()).or_insert(First { earliest: posting, fullest: posting });
        if first.earliest.is_bare_score() && !posting.is_bare_score() {
            *first = First { earliest: posting, fullest: posting };
        } else if posting.rows.len() > first.fullest.rows.len() && posting.is_same_game(first.fullest) {
            first.fullest = posting;
        }
    }
    firsts
}

/// Leaves one of each game that was posted twice, or is in two exports. Without authors, only another file or the
/// very same line shows that it is one game.
pub(super) fn drop_repeats(postings: &mut Vec<&Posting>) {
    let mut seen = FxHashMap::default();
    postings.retain(|&posting| {
        let Posting { player, puzzle, setting, replay, score, rows, verdict, .. } = posting;
        let game = (player, puzzle, setting, replay, score.name(), rows, verdict.name());
        let first: &Posting = seen.entry(game).or_insert(posting);
        let is_anothers = !posting.is_signed && first.file == posting.file && first.line != posting.line;
        first.index == posting.index || is_anothers
    });
}

/// Sorts `games` from the order of posting to that of their puzzles, which streaks follow. A practice seed goes by
/// the day of its post, or else stays after the games that were posted before it.
pub(super) fn in_puzzle_order(games: Vec<&Posting>) -> impl Iterator<Item = &Posting> {
    let mut latest = None;
    let mut placed = Vec::from_iter(games.into_iter().map(|game| {
        latest = latest.max(game.day);
        let place = match game.puzzle {
            Puzzle::Own { .. } => (game.day.or(game.order.map(|time| time.date())).or(latest), None),
            _ => (None, Some(&game.puzzle)),
        };
        (place, game)
    }));
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, game)| game)
}
