//! Standings per player and setting, and the results that a moderator should look at.

mod flag;
mod posting;
mod standing;

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::NaiveDateTime;
use rustc_hash::FxHashMap;

pub(crate) use flag::{Concern, Flag};
use posting::{First, Posting, drop_repeats, firsts, in_puzzle_order};
pub(crate) use standing::Setting;
pub use standing::Standing;
use standing::rank;

use super::{Judged, Verdict};
use crate::dates::{Clock, Posted};
use crate::rules::Version;
use crate::words::Catalog;

/// The name under which results without an author are ranked.
const ANONYMOUS: &str = "(no author)";

/// The outcome of a [`Leaderboard`].
#[derive(Debug, Default)]
pub(crate) struct Ranking {
    /// By setting, and best first.
    pub(crate) standings: Vec<Standing>,
    /// For each result, in the order that they were added, whether it counts as a game.
    pub(crate) counted: Vec<bool>,
    /// Each player's first game at each puzzle, impossible ones too: its place, and when it was first posted.
    pub(crate) firsts: Vec<(usize, Option<Posted>)>,
    /// Results that were quoted or forwarded, and so credited to nobody.
    pub(crate) second_hand: usize,
    /// Scores that a remark only mentions, which don't rank.
    pub(crate) remarks: usize,
    /// Results without an author, which rank as one player's.
    pub(crate) unsigned: usize,
}

#[derive(Debug)]
struct Player {
    key: String,
    name: String,
    /// When they last posted, which was under that name.
    named_at: Option<NaiveDateTime>,
}

/// Ranks the players of results, which may come in any order if they have times.
///
/// Only a player's first result for a puzzle counts. Replays, impossible results, scores in a remark and results
/// that were only passed on don't.
#[derive(Debug)]
pub struct Leaderboard<'a> {
    catalog: &'a Catalog,
    players: Vec<Player>,
    player_by_key: FxHashMap<String, usize>,
    postings: Vec<Posting>,
    added: usize,
    remarks: usize,
}

impl<'a> Leaderboard<'a> {
    /// An empty leaderboard for the site that has `catalog`.
    pub fn new(catalog: &'a Catalog) -> Self {
        Self {
            catalog,
            players: Vec::new(),
            player_by_key: FxHashMap::default(),
            postings: Vec::new(),
            added: 0,
            remarks: 0,
        }
    }

    /// Enters a result.
    pub fn add(&mut self, judged: &Judged) {
        self.added += 1;
        self.remarks += usize::from(judged.remark && !judged.second_hand);
        if judged.second_hand || judged.remark {
            return;
        }
        let (key, name) =
            judged.author.as_ref().map_or(("", ANONYMOUS), |author| (author.key(), &author.name));
        let player = self.player_by_key.get(key).copied().unwrap_or(self.players.len());
        let order = judged.posted.map(Posted::nominal).or_else(|| self.postings.last()?.order);
        match self.players.get_mut(player) {
            Some(known) if known.named_at > order => {}
            Some(known) => {
                name.clone_into(&mut known.name);
                known.named_at = order;
            }
            None => {
                self.player_by_key.insert(key.to_owned(), player);
                self.players.push(Player { key: key.to_owned(), name: name.to_owned(), named_at: order });
            }
        }
        self.postings.push(Posting {
            index: self.added - 1,
            file: Arc::clone(&judged.file),
            line: judged.line,
            player,
            is_signed: judged.author.is_some(),
            posted: judged.posted,
            order,
            puzzle: judged.puzzle.clone(),
            day: judged.day,
            setting: Setting::of(judged),
            replay: judged.replay,
            score: judged.score,
            rows: judged.rows.clone(),
            verdict: judged.verdict(),
        });
    }

    /// The standings so far: a table for each game, length and mode, one after another and each best first.
    pub fn standings(&self) -> Vec<Standing> {
        self.ranking().standings
    }

    pub(crate) fn ranking(&self) -> Ranking {
        let mut postings = Vec::from_iter(&self.postings);
        postings.sort_by_key(|posting| posting.order);
        drop_repeats(&mut postings);
        let (mut standings, mut games) = (BTreeMap::new(), Vec::new());
        let mut ranking = Ranking {
            counted: vec![false; self.added],
            second_hand: self.added - self.postings.len() - self.remarks,
            remarks: self.remarks,
            unsigned: postings.iter().filter(|posting| !posting.is_signed).count(),
            ..Ranking::default()
        };
        let firsts = firsts(&postings);
        for posting in postings {
            let first = firsts.get(&posting.attempt()).filter(|_| !posting.replay);
            if posting.is_bare_score() && first.is_some_and(|first| !first.earliest.is_bare_score()) {
                continue;
            }
            let standing =
                standings.entry((posting.setting, posting.player)).or_insert_with(|| self.standing(posting));
            let concerns = match first {
                None => {
                    standing.replays += 1;
                    standing.impossible += usize::from(posting.verdict == Verdict::Impossible);
                    continue;
                }
                Some(first) if first.fullest.index == posting.index => {
                    games.push(posting);
                    ranking.firsts.push((posting.index, first.earliest.posted));
                    [self.early(first.earliest), self.wrong_edition(posting)]
                }
                Some(first) if first.fullest.is_same_game(posting) => continue,
                Some(First { earliest, .. }) => {
                    standing.impossible += usize::from(posting.verdict == Verdict::Impossible);
                    [
                        Some(Concern::SecondResult { file: Arc::clone(&earliest.file), line: earliest.line }),
                        None,
                    ]
                }
            };
            standing.flags.extend(concerns.into_iter().flatten().map(|concern| Flag {
                index: posting.index,
                file: Arc::clone(&posting.file),
                line: posting.line,
                puzzle: posting.puzzle.clone(),
                concern,
            }));
        }
        for posting in in_puzzle_order(games) {
            if let Some(standing) = standings.get_mut(&(posting.setting, posting.player)) {
                ranking.counted[posting.index] = standing.add(posting.verdict, posting.score);
            }
        }
        ranking.standings = rank(standings.into_values().collect());
        ranking
    }

    fn standing(&self, posting: &Posting) -> Standing {
        let Player { key, name, .. } = &self.players[posting.player];
        Standing::new(posting.setting, name, key)
    }

    /// Only a post that was early in every time zone that it could be from.
    fn early(&self, posting: &Posting) -> Option<Concern> {
        let (day, posted) = (posting.day?, posting.posted?);
        // A classic puzzle comes out at each player's midnight.
        let clock = if posting.setting.classic { &Clock::Local } else { self.catalog.clock() };
        (clock.day_at(posted.latest().and_utc()) < day).then_some(Concern::PostedEarly(day))
    }

    fn wrong_edition(&self, posting: &Posting) -> Option<Concern> {
        let played: Version = posting.puzzle.version()?.parse().ok()?;
        // An unknown version is another site's, whose days we know nothing of.
        let played = self.catalog.key_of(played)?;
        let in_force =
            self.catalog.index().in_force(posting.setting.length.unwrap_or(played.length), posting.day?)?;
        let in_force = Some(in_force.key()).filter(|in_force| in_force.id != played.id)?;
        Some(Concern::WrongEdition(self.catalog.load(in_force).ok()?.version()))
    }
}
