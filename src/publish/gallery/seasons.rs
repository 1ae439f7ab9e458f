//! A club's seasons, as the templates see them.

use chrono::Datelike;
use minijinja::{Value, context};
use rustc_hash::FxHashMap;

use super::boards::{self, date};
use super::chart::chart;
use super::names::{label, prose, puzzle_path, season_path};
use super::players::{Numbers, Players};
use super::rounds::Round;
use super::{phone, standings};
use crate::club::{self, Cell, Contest, Entry, Outcome, Scoring, Season, Table, shown};
use crate::report::Puzzle;

/// With more players than this, a page is too heavy for a cell for each player and puzzle.
const MOST_IN_GRID: usize = 100;

/// A club's contest, and the rules that it was scored by.
#[derive(Clone, Copy)]
pub(crate) struct Club<'a> {
    pub(crate) contest: &'a Contest,
    pub(crate) scoring: &'a Scoring,
    /// The puzzles of the results that its roster leaves out.
    pub(crate) left_out: &'a [Puzzle],
}

impl<'a> Club<'a> {
    pub(super) fn tables(self) -> impl Iterator<Item = (&'a Season, &'a Table)> {
        self.contest.seasons.iter().flat_map(|season| season.tables.iter().map(move |table| (season, table)))
    }

    /// For each posted result that a season doesn't take at its word, the note for its board.
    pub(super) fn rulings(self) -> FxHashMap<usize, &'static str> {
        let cells = self.tables().flat_map(|(_, table)| &table.entries).flat_map(|entry| &entry.cells);
        let ruling = |cell: &Cell| match cell.outcome {
            Outcome::Late | Outcome::Away => Some((cell.result?, outcome(cell))),
            _ if is_correction(cell) => Some((cell.result?, "corrected")),
            _ => None,
        };
        cells.filter_map(ruling).collect()
    }
}

pub(super) struct Seasons<'a> {
    club: Club<'a>,
    rounds: &'a [Round<'a>],
    players: &'a Players<'a>,
    numbers: Numbers,
    /// Each round's place, by its puzzle.
    places: FxHashMap<&'a Puzzle, usize>,
    /// Each board's address, by its result.
    urls: FxHashMap<usize, String>,
    /// Oldest first, each with its puzzle and its player's key.
    corrections: Vec<(&'a Puzzle, &'a str, Value)>,
}

impl<'a> Seasons<'a> {
    pub(super) fn new(
        club: Club<'a>,
        rounds: &'a [Round<'a>],
        players: &'a Players<'a>,
        numbers: Numbers,
    ) -> Self {
        let places = rounds.iter().enumerate().map(|(place, round)| (round.puzzle, place)).collect();
        let urls = rounds
            .iter()
            .flat_map(|round| round.posts.iter().map(move |post| (post.index, boards::url(round, post))));
        let mut seasons =
            Self { club, rounds, players, numbers, places, urls: urls.collect(), corrections: Vec::new() };
        for (_, table) in club.tables() {
            for (round, entry, cell) in corrected(table) {
                let (puzzle, key) = (&round.puzzle, entry.standing.key.as_str());
                // Seasons may overlap.
                if !seasons.corrections.iter().any(|other| (other.0, other.1) == (puzzle, key)) {
                    seasons.corrections.push((puzzle, key, seasons.correction(round, entry, cell)));
                }
            }
        }
        seasons
    }

    pub(super) fn all(&self) -> &'a [Season] {
        &self.club.contest.seasons
    }

    /// The latest that has begun: a mistyped number may have opened a later one.
    pub(super) fn current(&self) -> Option<&'a Season> {
        let is_played = |round: &club::Round| self.round(round).is_none_or(|round| !round.is_stray);
        self.club
            .tables()
            .filter(|(_, table)| table.rounds.iter().any(is_played))
            .last()
            .map(|(season, _)| season)
    }

    /// What a link to the season says about it, with its winners once it is over.
    pub(super) fn summary(&self, season: &Season) -> Value {
        let winners = |table: &Table| {
            let first =
                table.entries.iter().take_while(|entry| season.is_over && entry.standing.rank == Some(1));
            context! {
                setting => setting(table),
                points => table.entries.first().and_then(|entry| entry.points).map(shown),
                players => first.map(|entry| self.player(entry)).collect::<Value>(),
            }
        };
        let Season { first, last, .. } = *season;
        let is_month = season.name == format!("{}-{:02}", first.year(), first.month());
        context! {
            name => label(&season.name),
            month => is_month.then(|| date(first)),
            first => date(first),
            last => date(last),
            over => season.is_over,
            url => season_path(&season.name),
            winners => season.tables.iter().map(winners).collect::<Value>(),
        }
    }

    pub(super) fn tables(&self, season: &Season) -> Value {
        season.tables.iter().map(|table| self.table(table)).collect()
    }

    /// A player's place in each season, the latest first.
    pub(super) fn of_player(&self, key: &str) -> Value {
        let place = |(season, table): (&Season, &Table)| {
            let entry = table.entries.iter().find(|entry| entry.standing.key == key)?;
            let (rank, points) = (entry.standing.rank, entry.points.map(shown));
            let setting = (season.tables.len() > 1).then(|| setting(table));
            Some(context! { season => self.summary(season), setting, rank, points })
        };
        Vec::from_iter(self.club.tables().filter_map(place)).into_iter().rev().collect()
    }

    pub(super) fn corrections(&self, keep: impl Fn(&Puzzle, &str) -> bool) -> Value {
        self.corrections
            .iter()
            .filter(|(puzzle, key, _)| keep(puzzle, key))
            .map(|(.., value)| value.clone())
            .collect()
    }

    fn table(&self, table: &Table) -> Value {
        let has_grid = table.entries.len() <= MOST_IN_GRID;
        let entry = |entry: &Entry| {
            let cell = |cell: &Cell| {
                let url = cell.result.and_then(|result| self.urls.get(&result)).map(String::as_str);
                context! { outcome => outcome(cell), points => cell.points.map(shown), url }
            };
            context! {
                standing => standings::standing(&entry.standing, self.players),
                points => entry.points.map(shown),
                hard => entry.hard,
                missed => entry.missed,
                cells => entry.cells.iter().filter(|_| has_grid).map(cell).collect::<Value>(),
            }
        };
        let round = |round: &club::Round| self.puzzle(round);
        context! {
            setting => setting(table),
            pending => table.entries.iter().flat_map(|entry| &entry.cells).any(|cell| cell.outcome == Outcome::Pending),
            rules => rules(self.club.scoring, table),
            entries => table.entries.iter().map(entry).collect::<Value>(),
            puzzles => table.rounds.iter().filter(|_| has_grid).map(round).collect::<Value>(),
            chart => chart(table, &|place| self.player(&table.entries[place])),
            corrections => corrected(table).map(|(round, entry, cell)| self.correction(round, entry, cell)).collect::<Value>(),
        }
    }

    fn correction(&self, round: &club::Round, entry: &Entry, cell: &Cell) -> Value {
        let mask = |note: &String| match self.numbers {
            Numbers::Masked => prose(&phone::mask_prose(note)),
            Numbers::Shown => prose(note),
        };
        context! {
            player => self.player(entry),
            puzzle => self.puzzle(round),
            action => outcome(cell),
            score => cell.outcome.score().map(|score| score.to_string()),
            tries => round.tries.get(),
            note => cell.note.as_ref().map(mask),
        }
    }

    fn player(&self, entry: &Entry) -> Value {
        self.players[entry.standing.key.as_str()].value()
    }

    fn round(&self, round: &club::Round) -> Option<&Round<'a>> {
        self.places.get(&round.puzzle).map(|&place| &self.rounds[place])
    }

    /// A puzzle that has only a correction has no page.
    fn puzzle(&self, round: &club::Round) -> Value {
        let url = self.round(round).map(|round| puzzle_path(round.puzzle, 0));
        context! { date => date(round.day), length => round.length, url }
    }
}

fn corrected(table: &Table) -> impl Iterator<Item = (&club::Round, &Entry, &Cell)> {
    let rounds = table.rounds.iter().enumerate();
    let cells = rounds
        .flat_map(|(at, round)| table.entries.iter().map(move |entry| (round, entry, &entry.cells[at])));
    cells.filter(|(.., cell)| is_correction(cell))
}

fn is_correction(cell: &Cell) -> bool {
    matches!(cell.outcome, Outcome::Added(_) | Outcome::Excused | Outcome::Struck)
}

fn outcome(cell: &Cell) -> &'static str {
    match cell.outcome {
        Outcome::Played(_) => "played",
        Outcome::Added(_) => "added",
        Outcome::Missed => "missed",
        Outcome::Impossible => "impossible",
        Outcome::Late => "late",
        Outcome::Struck => "struck",
        Outcome::Excused => "excused",
        Outcome::Away => "away",
        Outcome::Pending => "pending",
    }
}

fn setting(table: &Table) -> Value {
    context! { classic => table.classic, length => table.length }
}

/// The points for a loss and a miss are given only where all of the table's puzzles have the same.
fn rules(scoring: &Scoring, table: &Table) -> Value {
    let for_a_miss = |scoring: &Scoring| {
        let mut points = table.rounds.iter().map(|round| scoring.missed(round.length, round.tries));
        let first = points.next()??;
        points.all(|other| other == Some(first)).then(|| shown(first))
    };
    let as_loss = Scoring { miss: None, mean: false, ..scoring.clone() };
    context! {
        scores => scoring.scores.iter().copied().map(shown).collect::<Value>(),
        tiles => scoring.tiles,
        loss => for_a_miss(&as_loss).filter(|_| !scoring.tiles || scoring.loss.is_some()),
        miss => for_a_miss(scoring),
        excused => scoring.excused.map(shown),
        mean => scoring.mean,
        best => scoring.best,
        min_games => scoring.min_games,
        highest_first => scoring.highest_first(),
    }
}
