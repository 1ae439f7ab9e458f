//! Whether so many grids fail against a calendar that the fault is likely the calendar's.

use std::fmt;
use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::classic::ClassicGame;
use super::finding::Finding;
use super::{Judged, Puzzle, Verdict, Verifier};
use crate::rules::{Mode, Pattern, Tries};
use crate::text::count;

const MIN_FAILURES: usize = 4;
/// More than one grid in so many must fail.
const TOLERATED: usize = 20;
/// On one puzzle, most of at least so many players must fail.
const MIN_PLAYERS: usize = 3;
/// How many of a puzzle's grids are kept, so that memory doesn't grow with the input. The others are only counted.
const SAMPLE: usize = 32;
/// A third of grids fail under a wrong calendar and a hundredth under the right one, so one that fails says as
/// much as nine that fit.
const FAILURE_WEIGHT: i64 = 9;
/// How far the failures must outweigh the fits from some puzzle on. Starts within this of the best are as likely.
const CLEAR_WEIGHT: i64 = 15;
/// The furthest that a calendar is tried shifted, in puzzles.
const MAX_SHIFT: i64 = 31;
const MAX_SHIFTED_GRIDS: usize = 100;
/// It takes a second or so to prove that no word at all gives a grid.
const MAX_HOPELESS: usize = 16;

/// A grid that was judged against a calendar's answer, and that some answer might give.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Trial {
    puzzle: u32,
    player: Option<u64>,
    grid: Grid,
    failed: bool,
}

/// It takes no allocation, since one is made for nearly every result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Grid {
    mode: Mode,
    length: u8,
    count: u8,
    codes: [u16; Tries::MAX.get()],
}

impl Grid {
    fn of(judged: &Judged) -> Self {
        let mut codes = [0; Tries::MAX.get()];
        codes.iter_mut().zip(&judged.rows).for_each(|(code, row)| *code = row.code());
        Self { mode: judged.mode(), length: judged.length as u8, count: judged.rows.len() as u8, codes }
    }

    fn rows(&self) -> Vec<Pattern> {
        let codes = self.codes.iter().take(self.count.into());
        codes.map(|&code| Pattern::from_code(code, self.length.into())).collect()
    }
}

impl Trial {
    /// A result that was only passed on is no second witness.
    pub(crate) fn of(judged: &Judged) -> Option<Self> {
        Some(Self {
            puzzle: tested_puzzle(judged).filter(|_| !judged.second_hand)?,
            player: judged.author.as_ref().map(|author| FxBuildHasher.hash_one(author.key())),
            grid: Grid::of(judged),
            failed: judged.verdict() == Verdict::Impossible,
        })
    }
}

fn tested_puzzle(judged: &Judged) -> Option<u32> {
    if let (&Puzzle::Classic(puzzle), true) = (&judged.puzzle, judged.tests_calendar) {
        Some(puzzle)
    } else {
        None
    }
}

/// The trials so far, by puzzle.
#[derive(Debug, Default)]
pub(crate) struct Evidence(FxHashMap<u32, Record>);

#[derive(Debug, Default)]
struct Record {
    judged: usize,
    failed: usize,
    /// The first trials, and the first that failed. Each has a player.
    sample: Vec<Trial>,
}

impl Record {
    fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.sample.iter().filter(|trial| trial.failed)
    }

    fn weight(&self) -> i64 {
        FAILURE_WEIGHT * self.failed as i64 - (self.judged - self.failed) as i64
    }

    fn most_players_fail(&self) -> bool {
        if self.judged > self.sample.len() {
            return 2 * self.failed > self.judged && players(self.sample.iter()) >= MIN_PLAYERS;
        }
        let all = players(self.sample.iter());
        all >= MIN_PLAYERS && 2 * players(self.failures()) > all
    }
}

fn players<'a>(trials: impl Iterator<Item = &'a Trial>) -> usize {
    FxHashSet::from_iter(trials.map(|trial| trial.player)).len()
}

/// Consecutive puzzles.
type Stretch<'a> = &'a [(u32, Record)];

impl Evidence {
    pub(crate) fn add(&mut self, mut trial: Trial) {
        let record = self.0.entry(trial.puzzle).or_default();
        if record.sample.len() < SAMPLE || trial.failed && record.failed < SAMPLE {
            // All that is known of results without an author is that those for one puzzle are different people's.
            trial.player = trial.player.or(Some(record.judged as u64));
            if record.sample.contains(&trial) {
                return;
            }
            record.sample.push(trial);
        }
        record.judged += 1;
        record.failed += usize::from(trial.failed);
    }

    /// Where the calendar of `verifier`, which judged the trials, looks wrong.
    pub(crate) fn doubts(self, verifier: &Verifier) -> Doubts {
        let (game, mut records) = (&verifier.classic, Vec::from_iter(self.0));
        records.sort_unstable_by_key(|&(puzzle, _)| puzzle);
        if doubted(&records).is_empty() {
            return Doubts::default();
        }
        let hopeless = drop_hopeless(&mut records, game);
        let doubt = |(scope, stretch): (Scope, Stretch)| Doubt {
            scope,
            puzzles: stretch[0].0..=stretch[stretch.len() - 1].0,
            judged: stretch.iter().map(|(_, record)| record.judged).sum(),
            failed: stretch.iter().map(|(_, record)| record.failed).sum(),
            shift: shift(stretch, game).filter(|_| scope != Scope::Puzzle),
        };
        Doubts { doubts: doubted(&records).into_iter().map(doubt).collect(), hopeless }
    }
}

/// Forgets the failures that no accepted word explains as the answer, and returns their grids.
fn drop_hopeless(records: &mut [(u32, Record)], game: &ClassicGame) -> FxHashSet<Grid> {
    let (mut hopeless, mut tried) = (FxHashSet::default(), FxHashMap::default());
    for (_, record) in records {
        for Trial { grid, .. } in record.failures() {
            if hopeless.len() < MAX_HOPELESS
                && !*tried.entry(*grid).or_insert_with(|| game.some_answer_gives(grid.mode, &grid.rows()))
            {
                hopeless.insert(*grid);
            }
        }
        let before = record.sample.len();
        record.sample.retain(|trial| !hopeless.contains(&trial.grid));
        record.judged -= before - record.sample.len();
        record.failed -= before - record.sample.len();
    }
    hopeless
}

fn doubted(all: Stretch<'_>) -> Vec<(Scope, Stretch<'_>)> {
    let turn =
        turning_point(all).filter(|&turn| fails_too_often(&all[turn..]) && !fails_too_often(&all[..turn]));
    let (sound, onward) = match turn {
        Some(turn @ 1..) => all.split_at(turn),
        _ if fails_too_often(all) => return vec![(Scope::Whole, all)],
        _ => (all, &[][..]),
    };
    let single = sound.chunks(1).filter(|puzzle| puzzle[0].1.most_players_fail());
    let onward = Some(onward).filter(|onward| !onward.is_empty());
    single.map(|puzzle| (Scope::Puzzle, puzzle)).chain(onward.map(|onward| (Scope::Onward, onward))).collect()
}

fn fails_too_often(stretch: Stretch) -> bool {
    let records = || stretch.iter().map(|(_, record)| record);
    let failed: usize = records().map(|record| record.failed).sum();
    failed >= MIN_FAILURES
        && failed * TOLERATED > records().map(|record| record.judged).sum()
        && players(records().flat_map(Record::failures)) >= 2
}

/// The first puzzle from which the calendar may well be wrong to its end. It is 0 if nothing before speaks for it.
fn turning_point(all: Stretch) -> Option<usize> {
    let mut onward = vec![0; all.len() + 1];
    (0..all.len()).rev().for_each(|at| onward[at] = onward[at + 1] + all[at].1.weight());
    let best = onward.iter().copied().max().filter(|&best| best >= CLEAR_WEIGHT)?;
    let earliest = onward.iter().position(|&weight| weight >= best - CLEAR_WEIGHT)?;
    let mut failing = (earliest..all.len()).filter(|&at| all[at].1.failed > 0);
    // Failures on one puzzle say nothing about the next.
    let (first, _second) = (failing.next()?, failing.next()?);
    Some(if earliest == 0 { 0 } else { first })
}

/// How many puzzles later the calendar lists the answers that these grids fit, if it does.
fn shift(stretch: Stretch, game: &ClassicGame) -> Option<i64> {
    let failures = Vec::from_iter(stretch.iter().flat_map(|(_, record)| record.failures()));
    let spread =
        Vec::from_iter(failures.iter().copied().step_by(failures.len().div_ceil(MAX_SHIFTED_GRIDS).max(1)));
    let fits = stretch.iter().flat_map(|(_, record)| &record.sample).filter(|trial| !trial.failed);
    let fits = Vec::from_iter(fits.take(MAX_SHIFTED_GRIDS));
    let suits = |trials: &[&Trial], shift: i64| {
        let fits = |trial: &&Trial| {
            game.fits(
                u32::try_from(i64::from(trial.puzzle) + shift).ok()?,
                trial.grid.mode,
                &trial.grid.rows(),
            )
        };
        let outcomes = Vec::from_iter(trials.iter().filter_map(fits));
        let misfits = outcomes.iter().filter(|&&fits| !fits).count();
        2 * outcomes.len() >= trials.len() && misfits <= (outcomes.len() + 5) / 10
    };
    let mut shifts = (1..=MAX_SHIFT).flat_map(|distance| [distance, -distance]);
    shifts.find(|&shift| suits(&spread, shift) && suits(&fits, shift))
}

/// The places where a calendar looks wrong.
#[derive(Debug, Default)]
pub(crate) struct Doubts {
    pub(crate) doubts: Vec<Doubt>,
    hopeless: FxHashSet<Grid>,
}

impl Doubts {
    /// Makes the result uncheckable if it failed where the calendar is in doubt, and says whether it did.
    pub(crate) fn excuse(&self, judged: &mut Judged) -> bool {
        let is_doubted = |puzzle| self.doubts.iter().any(|doubt| doubt.puzzles.contains(&puzzle));
        let is_excused = judged.verdict() == Verdict::Impossible
            && tested_puzzle(judged).is_some_and(is_doubted)
            && !self.hopeless.contains(&Grid::of(judged));
        if is_excused {
            judged.finding = Finding::DoubtfulCalendar;
        }
        is_excused
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Scope {
    Whole,
    Onward,
    Puzzle,
}

/// It displays as the cause in a warning.
#[derive(Debug)]
pub(crate) struct Doubt {
    scope: Scope,
    puzzles: RangeInclusive<u32>,
    judged: usize,
    failed: usize,
    shift: Option<i64>,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, Self { judged, failed, .. }) = (self.puzzles.start(), self);
        match self.scope {
            Scope::Whole => f.write_str("the calendar looks wrong")?,
            Scope::Onward => write!(f, "the calendar looks wrong from about puzzle {first} on")?,
            Scope::Puzzle => write!(f, "the calendar looks wrong for puzzle {first}")?,
        }
        write!(f, ": {failed} of {judged} grids don't fit")?;
        let Some(shift) = self.shift else { return Ok(()) };
        let (days, way) = (count(shift.abs(), "day"), if shift > 0 { "later" } else { "earlier" });
        let listed = i64::from(*self.puzzles.end()) + shift;
        write!(f, "; they fit its answers shifted by {days}, as if it listed each that much {way} ")?;
        write!(f, "(puzzle {}'s as {listed})", self.puzzles.end())
    }
}
