//! A group's contest: its rules and roster from one file, and its seasons from judged results.

mod correction;
mod days;
mod file;
mod json;
mod pairs;
mod roster;
mod scoring;
mod seasons;
mod table;

use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::{DateTime, NaiveDate, Utc};

use self::correction::Correction;
use self::days::{Days, Practice};
pub(crate) use self::file::Inputs;
use self::roster::Roster;
pub(crate) use self::scoring::{Scoring, shown};
use self::seasons::{Seasons, Span};
use self::table::Tabulator;
pub(crate) use self::table::{Cell, Entry, Luck, Outcome, Round, Table};
use crate::Error;
use crate::dates::Clock;
use crate::report::leaderboard::Ranking;
use crate::report::{Judged, Leaderboard};
use crate::text::count;
use crate::words::Catalog;

/// What a club's file says.
#[derive(Debug)]
pub(crate) struct Club {
    file: PathBuf,
    pub(crate) title: Option<String>,
    pub(crate) show_numbers: bool,
    pub(crate) inputs: Inputs,
    /// First words, each with its player unless it is everyone's.
    pub(crate) openers: Vec<(Option<String>, String)>,
    pub(crate) scoring: Scoring,
    seasons: Seasons,
    roster: Roster,
    corrections: Vec<Correction>,
    practice: Practice,
    /// The clock that ends a day, in place of the game's.
    time_zone: Option<Clock>,
    /// For how many days after its own a puzzle's results may be posted.
    late_days: Option<u16>,
    counts_impossible: bool,
    /// Whether all lengths share a table.
    one_table: bool,
}

/// Where and when a contest is scored.
#[derive(Clone, Copy)]
pub(crate) struct Occasion<'a> {
    pub(crate) catalog: &'a Catalog,
    pub(crate) now: DateTime<Utc>,
    /// Whether the classic shares are a clone's, whose numbers don't say their days.
    pub(crate) is_clone: bool,
}

/// A club's results, scored. Its indices are into the results that [`Club::run`] left.
#[derive(Debug)]
pub(crate) struct Contest {
    /// Those with a counted result, oldest first.
    pub(crate) seasons: Vec<Season>,
    /// The usual leaderboard of all time.
    pub(crate) ranking: Ranking,
    /// Each sender's own key, with that of the member whom the roster takes them for.
    pub(crate) former_keys: Vec<(String, String)>,
    pub(crate) warnings: Vec<Error>,
}

#[derive(Debug)]
pub(crate) struct Season {
    /// `2027-03`, `2027-W05` or the name of a range.
    pub(crate) name: String,
    pub(crate) first: NaiveDate,
    pub(crate) last: NaiveDate,
    pub(crate) is_over: bool,
    /// One for each game and length.
    pub(crate) tables: Vec<Table>,
}

/// The game, and the length unless all share a table.
type TableKey = (bool, Option<usize>);

/// What goes into one table.
#[derive(Default)]
struct Share<'a> {
    results: Vec<(usize, NaiveDate)>,
    corrections: Vec<correction::Resolved<'a>>,
}

impl Club {
    /// Gives `results` their members' names, removes those of people who are left out, and scores the rest.
    pub(crate) fn run(&self, results: &mut Vec<Judged>, occasion: Occasion) -> Contest {
        let mut warnings = Vec::new();
        let former_keys = self.roster.apply(results, &mut warnings);
        warnings.extend(pairs::likely_pairs(results));
        let mut board = Leaderboard::new(occasion.catalog);
        results.iter().for_each(|judged| board.add(judged));
        let ranking = board.ranking();

        let days = Days::new(results, self, occasion);
        let mut shares = self.share_out(results, &days, &mut warnings);
        for correction in &self.corrections {
            match correction.resolve(results, &ranking, &self.roster, &days) {
                Ok(resolved) => {
                    let (key, spans) = (
                        self.table_of(resolved.round.is_classic(), resolved.round.length, &days),
                        self.seasons.on(resolved.round.day),
                    );
                    for span in spans {
                        shares
                            .entry(span)
                            .or_default()
                            .entry(key)
                            .or_default()
                            .corrections
                            .push(resolved.clone());
                    }
                }
                Err(fault) => warnings.push(fault),
            }
        }
        let tabulator = Tabulator::new(self, results, &ranking, &days);
        let season = |(Span { first, last, name }, shares): (Span, BTreeMap<TableKey, Share>)| {
            let tables =
                Vec::from_iter(shares.iter().filter_map(|(&key, share)| tabulator.table(key, share)));
            let is_over = tables.iter().all(|table| days.is_over(table.classic, last));
            (!tables.is_empty()).then_some(Season { name, first, last, is_over, tables })
        };
        let seasons = shares.into_iter().filter_map(season).collect();
        let warnings = warnings.into_iter().map(|warning| warning.in_file(&self.file)).collect();
        Contest { seasons, ranking, former_keys, warnings }
    }

    fn table_of(&self, classic: bool, length: usize, days: &Days) -> TableKey {
        let is_one_a_day = !classic && days.occasion.catalog.days().is_one_a_day();
        (classic, (!self.one_table && !is_one_a_day).then_some(length))
    }

    /// Sorts the results into their seasons and tables, and says how many are in none.
    fn share_out(
        &self,
        results: &[Judged],
        days: &Days,
        warnings: &mut Vec<Error>,
    ) -> BTreeMap<Span, BTreeMap<TableKey, Share<'_>>> {
        let mut shares = BTreeMap::<_, BTreeMap<_, Share>>::new();
        let mut unplaced = BTreeMap::<&str, usize>::new();
        for (index, judged) in results.iter().enumerate().filter(|(_, judged)| judged.is_played()) {
            let placed = days.of(judged).map(|day| (day, self.seasons.on(day)));
            match placed {
                Ok((day, spans)) if !spans.is_empty() => {
                    let key = self.table_of(judged.version().is_none(), judged.length, days);
                    for span in spans {
                        shares.entry(span).or_default().entry(key).or_default().results.push((index, day));
                    }
                }
                Ok(_) => *unplaced.entry("for days outside every `[[season]]`").or_default() += 1,
                Err(why) => *unplaced.entry(why).or_default() += 1,
            }
        }
        let warning =
            |(why, results)| Error::new(format!("no season has {} {why}", count(results, "result")));
        warnings.extend(unplaced.into_iter().map(warning));
        shares
    }
}
