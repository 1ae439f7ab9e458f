//! Sorts results by puzzle, and drops those that only repeat another.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Reveal;
use super::day::Day;
use crate::analysis::explain::Explanation;
use crate::report::leaderboard::{Concern, Ranking};
use crate::report::{Judged, Puzzle, Verdict};
use crate::share::Score;

/// One puzzle, and what was posted for it.
pub(super) struct Round<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) day: Option<Day>,
    /// Whether its answer and likely words stay out of the pages.
    pub(super) withheld: bool,
    /// Best first, and never empty.
    pub(super) posts: Vec<Post<'a>>,
}

pub(super) struct Post<'a> {
    pub(super) judged: &'a Judged,
    /// Whether the leaderboard counts it as a game.
    pub(super) counted: bool,
    pub(super) concerns: Vec<&'a Concern>,
    pub(super) explanation: Option<Explanation>,
}

impl<'a> Post<'a> {
    /// The key of the player whose game it is. Results without an author share the empty one.
    pub(super) fn player(&self) -> Option<&'a str> {
        let key = self.judged.author.as_ref().map_or("", |author| author.key());
        (!self.judged.second_hand).then_some(key)
    }

    /// The stated number of guesses, unless it is a loss.
    pub(super) fn guesses(&self) -> Option<u8> {
        match self.judged.score {
            Score::Solved(count) => Some(count),
            Score::Unsolved => None,
        }
    }

    /// Whether it is known to be the same game whenever it is seen again.
    fn is_signed(&self) -> bool {
        self.player().is_some_and(|key| !key.is_empty())
    }
}

/// The rounds, oldest first.
pub(super) fn arrange<'a>(results: &'a [Judged], ranking: &'a Ranking, reveal: Reveal) -> Vec<Round<'a>> {
    let mut concerns = vec![Vec::new(); results.len()];
    for flag in ranking.standings.iter().flat_map(|standing| &standing.flags) {
        concerns[flag.index].push(&flag.concern);
    }
    let mut posts = BTreeMap::<_, Vec<_>>::new();
    for ((judged, &counted), concerns) in results.iter().zip(&ranking.counted).zip(concerns) {
        if !judged.remark {
            posts.entry(&judged.puzzle).or_default().push(Post {
                judged,
                counted,
                concerns,
                explanation: None,
            });
        }
    }
    let mut rounds: Vec<_> = posts.into_iter().map(|(puzzle, posts)| round(puzzle, posts, reveal)).collect();
    rounds.sort_by_key(|round| (round.day.map(|day| day.date), round.posts[0].judged.length));
    rounds
}

fn round<'a>(puzzle: &'a Puzzle, mut posts: Vec<Post<'a>>, reveal: Reveal) -> Round<'a> {
    let first_post = posts.iter().filter_map(|post| post.judged.posted).min_by_key(|posted| posted.nominal());
    let day = Day::of(puzzle, posts[0].judged.day, first_post);
    let withheld = match reveal {
        Reveal::OverBy(now) => day.is_some_and(|day| !day.is_over(now.naive_utc())),
        Reveal::All => false,
    };
    posts.sort_by_key(|post| {
        let is_impossible = post.judged.verdict() == Verdict::Impossible;
        (
            post.judged.second_hand,
            !post.counted && post.is_signed(),
            is_impossible,
            post.guesses().unwrap_or(u8::MAX),
        )
    });
    drop_repeats(&mut posts);
    Round { puzzle, day, withheld, posts }
}

/// Drops a game that its player posted again, or that someone quoted. Originals must come first.
fn drop_repeats(posts: &mut Vec<Post>) {
    let (mut games, mut grids) = (FxHashSet::default(), FxHashSet::default());
    posts.retain(|post| {
        let Judged { rows, replay, second_hand, .. } = post.judged;
        let grid = (post.guesses(), rows);
        let (is_new_game, is_new_grid) = (games.insert((post.player(), *replay, grid)), grids.insert(grid));
        if *second_hand { is_new_grid } else { is_new_game || !post.is_signed() }
    });
}
