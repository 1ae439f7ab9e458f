//! Sorts results by puzzle, and drops those that only repeat another.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Reveal;
use super::addresses::Address;
use super::day::{Day, Present, usual_lag};
use crate::analysis::explain::Explanation;
use crate::report::leaderboard::{Concern, Ranking};
use crate::report::{Judged, Puzzle, Verdict};
use crate::share::Score;

/// Without times, a lone result this many days after all others is taken for a slip.
const LONGEST_PAUSE: i64 = 7;

/// One puzzle, and what was posted for it.
pub(super) struct Round<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) day: Option<Day>,
    /// Whether its answer and likely words stay out of the pages.
    pub(super) withheld: bool,
    /// Whether it was posted before its time, as a mistyped number or a future seed is.
    pub(super) is_stray: bool,
    /// Best first, and never empty.
    pub(super) posts: Vec<Post<'a>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Classic,
    Daily,
    Practice,
}

impl Round<'_> {
    pub(super) fn kind(&self) -> Kind {
        match self.puzzle {
            Puzzle::Classic(_) => Kind::Classic,
            Puzzle::Own { .. } if self.posts[0].judged.day.is_some() => Kind::Daily,
            Puzzle::Own { .. } => Kind::Practice,
        }
    }

    pub(super) fn date(&self) -> Option<NaiveDate> {
        self.day.map(|day| day.date)
    }

    pub(super) fn length(&self) -> usize {
        self.posts[0].judged.length
    }
}

pub(super) struct Post<'a> {
    pub(super) judged: &'a Judged,
    /// Its place among the results.
    pub(super) index: usize,
    /// Whether the leaderboard counts it as a game.
    pub(super) counted: bool,
    pub(super) concerns: Vec<&'a Concern>,
    /// The note for a result that its club's season doesn't take at its word.
    pub(super) ruling: Option<&'static str>,
    pub(super) explanation: Option<Explanation>,
    pub(super) address: Address,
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

    /// Sorts by the time of posting.
    pub(super) fn order(&self) -> impl Ord + Copy + use<> {
        (self.judged.posted.map(|posted| posted.nominal()), self.index)
    }

    /// Whether it is known to be the same game whenever it is seen again.
    pub(super) fn is_signed(&self) -> bool {
        self.player().is_some_and(|key| !key.is_empty())
    }

    /// Whether it is only the score, or the first rows, of the game that `whole` shows.
    fn is_part_of(&self, whole: &Self) -> bool {
        let (part, whole) = (self.judged, whole.judged);
        part.verdict() == Verdict::Uncheckable
            && part.rows.len() < whole.rows.len()
            && part.replay == whole.replay
            && (part.rows.is_empty() || (part.score == whole.score && whole.rows.starts_with(&part.rows)))
    }
}

/// The rounds, oldest first.
pub(super) fn arrange<'a>(
    results: &'a [Judged],
    ranking: &'a Ranking,
    present: Present,
    reveal: Reveal,
) -> Vec<Round<'a>> {
    let mut concerns = vec![Vec::new(); results.len()];
    for flag in ranking.standings.iter().flat_map(|standing| &standing.flags) {
        concerns[flag.index].push(&flag.concern);
    }
    let mut posts = BTreeMap::<_, Vec<_>>::new();
    for (index, (judged, concerns)) in results.iter().zip(concerns).enumerate() {
        let (counted, address) = (ranking.counted[index], Address::default());
        if !judged.remark {
            let post = Post { judged, index, counted, concerns, ruling: None, explanation: None, address };
            posts.entry(&judged.puzzle).or_default().push(post);
        }
    }
    let lag = usual_lag(results.iter().filter_map(|judged| match judged.puzzle {
        Puzzle::Classic(number) => Some((number, judged.posted?)),
        Puzzle::Own { .. } => None,
    }));
    let round = |(puzzle, mut posts): (&'a Puzzle, Vec<Post<'a>>)| {
        let times = || posts.iter().filter_map(|post| post.judged.posted);
        let day =
            present.day(puzzle, posts[0].judged.day, times().min_by_key(|posted| posted.nominal()), lag);
        let last_post = times().map(|posted| posted.nominal().date()).max();
        let is_early = |day: Day| last_post.is_some_and(|posted| (day.date - posted).num_days() > 1);
        let is_stray = day.is_some_and(|day| is_early(day) || !present.has_begun(puzzle, day));
        let withheld = reveal == Reveal::Over && !day.is_some_and(|day| present.is_over(puzzle, day));
        sort(&mut posts);
        drop_parts(&mut posts);
        drop_repeats(&mut posts);
        Round { puzzle, day, withheld, is_stray, posts }
    };
    let mut rounds = Vec::from_iter(posts.into_iter().map(round));
    rounds.sort_by_key(|round| (round.date(), round.length()));
    mark_outlier(&mut rounds);
    rounds
}

fn mark_outlier(rounds: &mut [Round]) {
    let mut numbered =
        rounds.iter_mut().rev().filter(|round| round.kind() == Kind::Classic && !round.is_stray);
    if let [Some(last), Some(before), Some(_)] = [numbered.next(), numbered.next(), numbered.next()] {
        let pause = last.date().zip(before.date()).map_or(0, |(last, before)| (last - before).num_days());
        last.is_stray =
            pause > LONGEST_PAUSE && matches!(&last.posts[..], [only] if only.judged.posted.is_none());
    }
}

fn sort(posts: &mut [Post]) {
    posts.sort_by_key(|post| {
        let is_impossible = post.judged.verdict() == Verdict::Impossible;
        let is_uncounted = !post.counted && post.is_signed();
        (post.judged.second_hand, is_uncounted, is_impossible, post.guesses().unwrap_or(u8::MAX))
    });
}

/// Drops a cut grid or a bare score where its player also posted the whole game. A quoted one may be anyone's.
fn drop_parts(posts: &mut Vec<Post>) {
    let mut own = FxHashMap::<_, Vec<&Post>>::default();
    posts
        .iter()
        .filter(|post| post.is_signed())
        .for_each(|post| own.entry(post.player()).or_default().push(post));
    let is_part = |post: &&Post| match own.get(&post.player()) {
        _ if post.counted || post.judged.verdict() != Verdict::Uncheckable => false,
        Some(own) => own.iter().any(|whole| post.is_part_of(whole)),
        None => post.judged.second_hand && posts.iter().any(|whole| post.is_part_of(whole)),
    };
    let parts = FxHashSet::from_iter(posts.iter().filter(is_part).map(|post| post.index));
    posts.retain(|post| !parts.contains(&post.index));
}

/// Drops a game that its player posted again, or that someone quoted. Originals must come first.
fn drop_repeats(posts: &mut Vec<Post>) {
    let (mut games, mut grids) = (FxHashSet::default(), FxHashSet::default());
    posts.retain(|post| {
        let Judged { rows, replay, second_hand, .. } = post.judged;
        let grid = (post.guesses(), rows);
        // Two exports that overlap both have a result, with or without its author.
        let is_copy =
            !post.is_signed() && !post.counted && post.judged.verdict() != Verdict::Impossible && !replay;
        let (is_new_game, is_new_grid) = (games.insert((post.player(), *replay, grid)), grids.insert(grid));
        if *second_hand { is_new_grid } else { is_new_game || !(post.is_signed() || is_copy) }
    });
}
