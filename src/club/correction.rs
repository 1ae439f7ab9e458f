//! An organiser's change to one player's result for one puzzle.

use chrono::NaiveDate;

use super::days::Days;
use super::roster::Roster;
use super::table::Round;
use crate::dates::parse_date;
use crate::report::leaderboard::Ranking;
use crate::report::{Judged, Puzzle};
use crate::share::{Score, grouped_number};
use crate::text::{plain_name, suggestion};
use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct Correction {
    pub(super) player: String,
    pub(super) target: Target,
    /// Needed where a day has puzzles of several lengths.
    pub(super) length: Option<usize>,
    pub(super) action: Action,
    pub(super) note: Option<String>,
    pub(super) line: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    /// It replaces any result that was posted.
    Add(Score),
    Excuse,
    Strike,
}

/// A puzzle as the organiser names it: by its day, its number or its seed.
#[derive(Debug)]
pub(super) struct Target {
    text: String,
    day: Option<NaiveDate>,
    number: Option<u32>,
}

impl Target {
    pub(super) fn new(text: &str) -> Self {
        let number = grouped_number(text.trim_start_matches('#')).filter(|(_, rest)| rest.is_empty());
        Self { text: text.to_owned(), day: parse_date(text), number: number.map(|(number, _)| number) }
    }

    fn names(&self, puzzle: &Puzzle, day: NaiveDate) -> bool {
        match puzzle {
            Puzzle::Classic(number) => self.number == Some(*number) || self.day == Some(day),
            Puzzle::Own { seed, .. } => *seed == self.text,
        }
    }
}

/// A correction, with the player and the puzzle that it is for.
#[derive(Clone)]
pub(super) struct Resolved<'a> {
    pub(super) correction: &'a Correction,
    pub(super) key: String,
    pub(super) round: Round,
}

impl Correction {
    pub(super) fn resolve(
        &self,
        results: &[Judged],
        ranking: &Ranking,
        roster: &Roster,
        days: &Days,
    ) -> Result<Resolved<'_>> {
        let resolve = || {
            let key = roster
                .member(&self.player)
                .map_or_else(|| self.sender(ranking), |member| Ok(member.name.clone()))?;
            Ok(Resolved { correction: self, round: self.round(&key, results, days)?, key })
        };
        resolve().map_err(|fault: Error| {
            fault.reworded(|cause| format!("this correction is ignored: {cause}")).at_line(self.line)
        })
    }

    fn sender(&self, ranking: &Ranking) -> Result<String> {
        let (name, standings) = (plain_name(&self.player), &ranking.standings);
        let mut named = standings
            .iter()
            .filter(|standing| plain_name(&standing.player) == name || standing.key == self.player);
        let Some(first) = named.next() else {
            let hint = suggestion(&self.player, standings.iter().map(|standing| standing.player.as_str()));
            return Err(Error::new(format!(
                "{:?} is no member and has no results{}",
                self.player,
                hint.unwrap_or_default()
            )));
        };
        match named.all(|other| other.key == first.key) {
            true => Ok(first.key.clone()),
            false => Err(Error::new(format!("several players are called {:?}; give the id", self.player))),
        }
    }

    fn round(&self, key: &str, results: &[Judged], days: &Days) -> Result<Round> {
        let candidates = || {
            let dated = results.iter().filter_map(|judged| Some((judged, days.of(judged).ok()?)));
            dated.filter(|(judged, _)| {
                judged.is_played() && self.length.is_none_or(|length| length == judged.length)
            })
        };
        let mut posted =
            Vec::from_iter(candidates().filter(|(judged, day)| self.target.names(&judged.puzzle, *day)));
        if self.action == Action::Strike {
            posted.retain(|(judged, _)| judged.player().is_some_and(|player| player.key() == key));
        }
        let round = match (posted.first(), self.action) {
            (Some(&(judged, day)), _) => Round::of(judged, day, days),
            (None, Action::Add(_)) => {
                posted = candidates()
                    .filter(|(judged, _)| self.target.number.is_none() || judged.version().is_none())
                    .collect();
                let unknown = || Error::new(format!("{:?} is no puzzle of this club's", self.target.text));
                posted.last().and_then(|&(like, _)| self.unposted(like, days)).ok_or_else(unknown)?
            }
            (None, Action::Excuse) => {
                return Err(Error::new(format!("nobody has a result for {}", self.target.text)));
            }
            (None, Action::Strike) => {
                return Err(Error::new(format!("{:?} has no result for {}", self.player, self.target.text)));
            }
        };
        if posted.iter().any(|(judged, _)| judged.length != round.length) {
            return Err(Error::new("the club plays several lengths; give this one's `length`"));
        }
        if posted.iter().any(|(judged, _)| judged.version().is_none() != round.is_classic()) {
            return Err(Error::new("the club plays two games; give a classic puzzle's number"));
        }
        match self.action {
            Action::Add(Score::Solved(guesses)) if usize::from(guesses) > round.tries.get() => {
                Err(Error::new(format!("the game has only {} tries", round.tries)))
            }
            _ => Ok(round),
        }
    }

    /// The round of a puzzle that nobody posted, in the game of the result `like`.
    fn unposted(&self, like: &Judged, days: &Days) -> Option<Round> {
        let Target { text, day, number } = &self.target;
        let (puzzle, day) = match &like.puzzle {
            Puzzle::Classic(_) => {
                let number = number.or_else(|| days.numbering?.puzzle_on((*day)?))?;
                (Puzzle::Classic(number), days.numbering?.day_of(number)?)
            }
            Puzzle::Own { version, .. } => (
                Puzzle::Own { seed: text.clone(), version: version.clone() },
                day.or_else(|| *days.practice.get(text)?)?,
            ),
        };
        Some(Round { puzzle, ..Round::of(like, day, days) })
    }
}
