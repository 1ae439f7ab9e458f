//! One player's record in one setting, and the order of such records.

use std::fmt;

use serde::Serialize;

use super::Flag;
use crate::report::{Judged, Puzzle, Verdict};
use crate::rules::{Mode, Tries};
use crate::share::Score;
use crate::text::to_json;

/// Results that can be compared with each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Setting {
    pub(crate) classic: bool,
    /// `None` where there is one word a day, whatever its length.
    pub(crate) length: Option<usize>,
    pub(crate) mode: Mode,
    pub(crate) tries: Tries,
}

impl Setting {
    pub(crate) fn of(judged: &Judged) -> Self {
        Self {
            classic: matches!(judged.puzzle, Puzzle::Classic(_)),
            length: (!judged.is_only_word).then_some(judged.length),
            mode: judged.mode(),
            tries: judged.tries(),
        }
    }

    pub(crate) fn game(self) -> &'static str {
        if self.classic { "classic" } else { "guesswork" }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = if self.classic { "Classic shares, " } else { "" };
        let length = self.length.map_or("All lengths".to_owned(), |length| format!("{length} letters"));
        write!(f, "{game}{length}, {} mode", self.mode)?;
        self.tries.if_unusual().map_or(Ok(()), |tries| write!(f, ", {tries} tries"))
    }
}

/// One player's record in one setting.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub(crate) setting: Setting,
    /// From 1 within the setting, shared by ties. A player with no game that counts has none.
    pub(crate) rank: Option<usize>,
    /// The player's latest name.
    pub(crate) player: String,
    /// The player's [`Author::key`](crate::share::Author::key).
    pub(crate) key: String,
    /// Results that count, uncheckable ones included.
    pub(crate) games: usize,
    /// Wins in one guess, in two, and so on.
    pub(crate) distribution: Vec<usize>,
    /// The run of latest wins, which skipped days don't stop.
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
    pub(crate) uncheckable: usize,
    pub(crate) impossible: usize,
    pub(crate) replays: usize,
    pub(crate) flags: Vec<Flag>,
}

impl Standing {
    /// A record with no games yet.
    pub(crate) fn new(setting: Setting, player: &str, key: &str) -> Self {
        Self {
            setting,
            rank: None,
            player: player.to_owned(),
            key: key.to_owned(),
            games: 0,
            distribution: vec![0; setting.tries.get()],
            streak: 0,
            best_streak: 0,
            uncheckable: 0,
            impossible: 0,
            replays: 0,
            flags: Vec::new(),
        }
    }

    /// The player's latest name.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// The number of letters in its table's words, or 0 for the table of a site with one word a day.
    pub fn length(&self) -> usize {
        self.setting.length.unwrap_or(0)
    }

    /// Its table's mode.
    pub fn mode(&self) -> Mode {
        self.setting.mode
    }

    /// From 1 within its table, shared by ties. A player with no game that counts has none.
    pub fn rank(&self) -> Option<usize> {
        self.rank
    }

    /// The results that count, uncheckable ones included.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The games that were won.
    pub fn wins(&self) -> usize {
        self.distribution.iter().sum()
    }

    /// Over the games that were won.
    pub fn mean_guesses(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.guesses() as f64 / self.wins() as f64)
    }

    /// To two places, with a half rounded up as it is by hand: 4.125 gives 4.13.
    pub(crate) fn rounded_mean(&self) -> Option<String> {
        let hundredths = (200 * self.guesses() + self.wins()).checked_div(2 * self.wins())?;
        Some(format!("{}.{:02}", hundredths / 100, hundredths % 100))
    }

    /// The object that the leaderboard of `guesswork verify` has for it.
    pub fn to_json(&self) -> String {
        to_json(&StandingJson::new(self))
    }

    /// The fields of that object, for one that has more.
    pub(crate) fn json_fields(&self) -> serde_json::Map<String, serde_json::Value> {
        match serde_json::to_value(StandingJson::new(self)) {
            Ok(serde_json::Value::Object(fields)) => fields,
            _ => unreachable!("a struct is written as an object"),
        }
    }

    /// The platform's id, where that says more than the name.
    pub(crate) fn player_id(&self) -> Option<&str> {
        Some(self.key.as_str()).filter(|&key| !key.is_empty() && key != self.player)
    }

    fn guesses(&self) -> usize {
        self.distribution.iter().zip(1..).map(|(wins, guesses)| wins * guesses).sum()
    }

    /// Less is better: most wins, then fewest guesses, then fewest losses.
    fn merit(&self) -> impl Ord + use<> {
        (self.games == 0, std::cmp::Reverse(self.wins()), self.guesses(), self.games)
    }

    /// Says whether the result counts as a game.
    pub(crate) fn add(&mut self, verdict: Verdict, score: Score) -> bool {
        if verdict == Verdict::Impossible {
            self.impossible += 1;
            return false;
        }
        self.games += 1;
        self.uncheckable += usize::from(verdict == Verdict::Uncheckable);
        match score {
            Score::Solved(count @ 1..) if usize::from(count) <= self.distribution.len() => {
                self.distribution[usize::from(count) - 1] += 1;
                self.streak += 1;
            }
            _ => self.streak = 0,
        }
        self.best_streak = self.best_streak.max(self.streak);
        true
    }
}

pub(super) fn rank(mut standings: Vec<Standing>) -> Vec<Standing> {
    standings
        .sort_by_cached_key(|standing| (standing.setting, standing.merit(), standing.player.to_lowercase()));
    for table in standings.chunk_by_mut(|a, b| a.setting == b.setting) {
        let mut rank = 1;
        for tied in table.chunk_by_mut(|a, b| a.merit() == b.merit()) {
            tied.iter_mut().for_each(|standing| standing.rank = (standing.games > 0).then_some(rank));
            rank += tied.len();
        }
    }
    standings
}

#[derive(Serialize)]
struct StandingJson<'a> {
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    tries: Option<Tries>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    player: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_id: Option<&'a str>,
    games: usize,
    wins: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_guesses: Option<f64>,
    distribution: &'a [usize],
    streak: usize,
    best_streak: usize,
    uncheckable: usize,
    impossible: usize,
    replays: usize,
    flags: Vec<serde_json::Value>,
}

impl<'a> StandingJson<'a> {
    fn new(standing: &'a Standing) -> Self {
        let flag = |flag: &Flag| {
            let Flag { file, line, puzzle, concern, .. } = flag;
            let (puzzle, message) = (puzzle.to_string(), concern.to_string());
            serde_json::json!({ "flag": concern.code(), "file": **file, "line": line, "puzzle": puzzle, "message": message })
        };
        Self {
            game: standing.setting.game(),
            length: standing.setting.length,
            mode: standing.setting.mode,
            tries: standing.setting.tries.if_unusual(),
            rank: standing.rank,
            player: &standing.player,
            player_id: standing.player_id(),
            games: standing.games,
            wins: standing.wins(),
            mean_guesses: standing.mean_guesses(),
            distribution: &standing.distribution,
            streak: standing.streak,
            best_streak: standing.best_streak,
            uncheckable: standing.uncheckable,
            impossible: standing.impossible,
            replays: standing.replays,
            flags: standing.flags.iter().map(flag).collect(),
        }
    }
}
