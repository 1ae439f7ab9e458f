//! One season's standings: every player's outcome in every round, and the points and ranks that follow.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use super::correction::Action;
use super::days::Days;
use super::scoring::hundredths;
use super::{Club, Share, TableKey};
use crate::report::leaderboard::{Flag, Ranking, Setting, Standing};
use crate::report::{Judged, Leaderboard, Puzzle, Verdict};
use crate::rules::{Mode, Tries};
use crate::share::{Author, Score};

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) classic: bool,
    /// `None` if all lengths share it.
    pub(crate) length: Option<usize>,
    /// The puzzles that someone has a counted result for, by day.
    pub(crate) rounds: Vec<Round>,
    /// Best first.
    pub(crate) entries: Vec<Entry>,
}

#[derive(Debug, Clone)]
pub(crate) struct Round {
    pub(crate) puzzle: Puzzle,
    pub(crate) length: usize,
    pub(crate) tries: Tries,
    pub(crate) day: NaiveDate,
    pub(crate) is_over: bool,
}

/// A day's editions are one puzzle, so this leaves the version out.
type RoundKey = (NaiveDate, usize, String);

impl Round {
    pub(super) fn of(judged: &Judged, day: NaiveDate, days: &Days) -> Self {
        let is_over = days.is_over(judged.version().is_none(), day);
        Self { puzzle: judged.puzzle.clone(), length: judged.length, tries: judged.tries(), day, is_over }
    }

    pub(super) fn is_classic(&self) -> bool {
        self.puzzle.version().is_none()
    }

    fn key(&self) -> RoundKey {
        (self.day, self.length, self.puzzle.to_string())
    }
}

/// One player's season.
#[derive(Debug)]
pub(crate) struct Entry {
    /// Its rank is by points. Its mode is the harder one only if every game was played so.
    pub(crate) standing: Standing,
    /// A mean of no games has none.
    pub(crate) points: Option<f64>,
    /// The counted games in hard or strict mode.
    pub(crate) hard: usize,
    pub(crate) missed: usize,
    /// Only `verify` works it out, for the organiser.
    pub(crate) luck: Option<Luck>,
    /// One for each round.
    pub(crate) cells: Vec<Cell>,
}

/// How lucky a player's season was.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Luck {
    /// Honest play is this lucky with at most this chance.
    pub(crate) chance: f64,
    /// How many games it rests on.
    pub(crate) games: usize,
}

impl Luck {
    pub(crate) fn is_beyond_luck(self) -> bool {
        self.chance < 0.001
    }
}

/// One player's round.
#[derive(Debug, Clone)]
pub(crate) struct Cell {
    pub(crate) outcome: Outcome,
    /// The posted result, also where it doesn't count.
    pub(crate) result: Option<usize>,
    pub(crate) points: Option<f64>,
    /// The player's points and rank after this round.
    pub(crate) total: Option<f64>,
    pub(crate) rank: Option<usize>,
    /// The organiser's, on a correction.
    pub(crate) note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Played(Score),
    Added(Score),
    Missed,
    Impossible,
    Late,
    Struck,
    Excused,
    /// Before joining, or after leaving.
    Away,
    /// Not played yet, and the day isn't over.
    Pending,
}

impl Outcome {
    /// The score, if it counts.
    pub(crate) fn score(self) -> Option<Score> {
        if let Self::Played(score) | Self::Added(score) = self { Some(score) } else { None }
    }

    fn is_miss(self) -> bool {
        matches!(self, Self::Missed | Self::Impossible | Self::Late | Self::Struck)
    }
}

impl Cell {
    fn new(outcome: Outcome, result: Option<usize>) -> Self {
        Self { outcome, result, points: None, total: None, rank: None, note: None }
    }
}

/// For each round, the cells that a post or a correction fills, by the player's key.
type Filled<'a> = BTreeMap<RoundKey, (Round, FxHashMap<&'a str, Cell>)>;

pub(super) struct Tabulator<'a> {
    club: &'a Club,
    results: &'a [Judged],
    days: &'a Days<'a>,
    /// By key. A player has one name in all seasons.
    names: FxHashMap<&'a str, &'a str>,
}

impl<'a> Tabulator<'a> {
    pub(super) fn new(club: &'a Club, results: &'a [Judged], all_time: &'a Ranking, days: &'a Days) -> Self {
        let names =
            all_time.standings.iter().map(|standing| (standing.key.as_str(), standing.player.as_str()));
        Self { club, results, days, names: names.collect() }
    }

    /// `None` if no result counts.
    pub(super) fn table(&self, (classic, length): TableKey, share: &Share) -> Option<Table> {
        let mut board = Leaderboard::new(self.days.occasion.catalog);
        share.results.iter().for_each(|&(index, _)| board.add(&self.results[index]));
        let ranking = board.ranking();

        let mut filled = self.fill(share, &ranking);
        let counts = |cell: &Cell| cell.outcome.score().is_some();
        filled.retain(|_, (_, cells)| cells.values().any(counts));
        let cells = filled.values().flat_map(|(_, cells)| cells);
        let players = BTreeSet::from_iter(cells.filter(|(_, cell)| counts(cell)).map(|(key, _)| *key));
        let rounds = Vec::from_iter(filled.values().map(|(round, _)| round.clone()));
        let tries = rounds.iter().map(|round| round.tries).max()?;
        let mode = if classic { Mode::Classic } else { Mode::Standard };
        let setting = Setting { classic, length, mode, tries };

        let mut entries = Vec::from_iter(players.into_iter().map(|key| self.entry(key, setting, &filled)));
        for posted in ranking.standings {
            if let Ok(at) = entries.binary_search_by(|entry| entry.standing.key.cmp(&posted.key)) {
                let standing = &mut entries[at].standing;
                standing.impossible += posted.impossible;
                standing.replays += posted.replays;
                standing.flags.extend(
                    posted.flags.into_iter().map(|flag| Flag { index: share.results[flag.index].0, ..flag }),
                );
            }
        }
        self.score(&rounds, &mut entries);
        Some(Table { classic, length, rounds, entries })
    }

    /// `ranking` is that of the share's results alone.
    fn fill<'s>(&'s self, share: &'s Share, ranking: &Ranking) -> Filled<'s> {
        let mut filled = Filled::new();
        for &(place, first_posted) in &ranking.firsts {
            let (index, day) = share.results[place];
            let judged = &self.results[index];
            let (key, round) =
                (judged.author.as_ref().map_or("", Author::key), Round::of(judged, day, self.days));
            let days_late = first_posted.map(|posted| self.days.days_late(round.is_classic(), day, posted));
            let outcome = if !self.club.roster.includes(key, day) {
                Outcome::Away
            } else if judged.verdict() == Verdict::Impossible && !self.club.counts_impossible {
                Outcome::Impossible
            } else if days_late.zip(self.club.late_days).is_some_and(|(days, limit)| days > limit.into()) {
                Outcome::Late
            } else {
                Outcome::Played(judged.score)
            };
            let (known, cells) = filled.entry(round.key()).or_insert((round, FxHashMap::default()));
            if judged.verdict() == Verdict::Achievable {
                (known.puzzle, known.tries) = (judged.puzzle.clone(), judged.tries());
            }
            cells.entry(key).or_insert(Cell::new(outcome, Some(index)));
        }
        for resolved in &share.corrections {
            let (_, cells) =
                filled.entry(resolved.round.key()).or_insert((resolved.round.clone(), FxHashMap::default()));
            let cell = cells.entry(&resolved.key).or_insert(Cell::new(Outcome::Missed, None));
            cell.note.clone_from(&resolved.correction.note);
            cell.outcome = match resolved.correction.action {
                Action::Add(score) => Outcome::Added(score),
                Action::Excuse => Outcome::Excused,
                Action::Strike => Outcome::Struck,
            };
        }
        filled
    }

    /// A player's games and misses, without the points that depend on other players.
    fn entry(&self, key: &str, setting: Setting, filled: &Filled) -> Entry {
        let standing = Standing::new(setting, self.names.get(key).unwrap_or(&key), key);
        let mut entry = Entry { standing, points: None, hard: 0, missed: 0, luck: None, cells: Vec::new() };
        let mut hard_mode = None;
        for (round, cells) in filled.values() {
            let absence = match round.is_over {
                _ if !self.club.roster.includes(key, round.day) => Outcome::Away,
                true => Outcome::Missed,
                false => Outcome::Pending,
            };
            let mut cell = cells.get(key).cloned().unwrap_or(Cell::new(absence, None));
            if let Some(score) = cell.outcome.score() {
                let played = cell
                    .result
                    .filter(|_| cell.outcome == Outcome::Played(score))
                    .map(|index| &self.results[index]);
                let is_unchecked = played.is_some_and(|judged| judged.verdict() == Verdict::Uncheckable);
                entry
                    .standing
                    .add(if is_unchecked { Verdict::Uncheckable } else { Verdict::Achievable }, score);
                let mode = played.map(Judged::mode).filter(|mode| matches!(mode, Mode::Hard | Mode::Strict));
                (entry.hard, hard_mode) = (entry.hard + usize::from(mode.is_some()), mode);
                let rows = played.map_or(&[][..], Judged::rows);
                cell.points = Some(self.club.scoring.game(score, rows, round.length, round.tries));
            } else if cell.outcome.is_miss() && round.is_over {
                entry.missed += 1;
                cell.points = self.club.scoring.missed(round.length, round.tries);
            }
            entry.cells.push(cell);
        }
        if let Some(mode) = hard_mode.filter(|_| entry.hard == entry.standing.games) {
            entry.standing.setting.mode = mode;
        }
        entry
    }

    /// Adds up and ranks round by round, and sorts the entries by their last rank.
    fn score(&self, rounds: &[Round], entries: &mut [Entry]) {
        let scoring = &self.club.scoring;
        let mut records = vec![(Vec::new(), 0); entries.len()];
        for (at, round) in rounds.iter().enumerate() {
            let games =
                entries.iter().map(|entry| &entry.cells[at]).filter(|cell| cell.outcome.score().is_some());
            let games = Vec::from_iter(games.filter_map(|cell| cell.points));
            // Any fixed value would make an absence either a penalty or the way to win.
            let par = scoring.excused.unwrap_or(hundredths(games.iter().sum::<f64>() / games.len() as f64));
            let mut ranked = Vec::new();
            for (entry, (days, games)) in entries.iter_mut().zip(&mut records) {
                let cell = &mut entry.cells[at];
                if matches!(cell.outcome, Outcome::Excused | Outcome::Away) && !scoring.mean && round.is_over
                {
                    cell.points = Some(par);
                }
                *games += usize::from(cell.outcome.score().is_some());
                cell.total = scoring.total_with(days, cell.points);
                ranked.extend(cell.total.filter(|_| *games >= scoring.min_games).map(|total| (total, cell)));
            }
            ranked.sort_by(|a, b| scoring.order(a.0, b.0));
            let mut rank = 1;
            for tied in ranked.chunk_by_mut(|a, b| scoring.order(a.0, b.0).is_eq()) {
                tied.iter_mut().for_each(|(_, cell)| cell.rank = Some(rank));
                rank += tied.len();
            }
        }
        for entry in entries.iter_mut() {
            (entry.points, entry.standing.rank) =
                entry.cells.last().map_or((None, None), |cell| (cell.total, cell.rank));
        }
        entries.sort_by_cached_key(|entry| entry.standing.player.to_lowercase());
        entries.sort_by(|a, b| {
            let by_points = scoring.order(a.points.unwrap_or_default(), b.points.unwrap_or_default());
            a.standing.rank.is_none().cmp(&b.standing.rank.is_none()).then(by_points)
        });
    }
}
