//! Plans as a table or as JSON.

use std::io::Write;

use serde::Serialize;

use crate::Result;
use crate::analysis::solver::{Plan, Position};
use crate::cli::output::{self, Format};
use crate::cli::table::{
    self,
    Column::{Left, Right},
};
use crate::cli::typed::{list, spell_all};
use crate::rules::{Tries, Word};
use crate::text::count;
use crate::words::Lexicon;

/// A longer list of words is cut short in text.
const MOST_LISTED: usize = 60;

pub(super) struct Report<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) tries: Tries,
    pub(super) position: &'a Position<'a>,
    pub(super) plans: &'a [Plan],
    /// Whether the solver chose the guesses, rather than the user.
    pub(super) is_ranking: bool,
}

#[derive(Serialize)]
struct PlanJson {
    opener: String,
    winnable: bool,
    #[serde(flatten)]
    figures: Option<Figures>,
    proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
}

/// All count the guesses from the position on.
#[derive(Serialize)]
struct Figures {
    total: usize,
    average: f64,
    worst: usize,
    games: Vec<usize>,
}

impl Report<'_> {
    pub(super) fn print(&self, format: Format) -> Result<()> {
        let mut out = output::stdout();
        match format {
            Format::Text => self.write_text(&mut out)?,
            Format::Json => self.records().try_for_each(|record| output::json_line(&mut out, &record))?,
        }
        out.flush()?;
        if format == Format::Json {
            self.losses().for_each(output::note);
        }
        if !self.plans.iter().all(Plan::is_proven) {
            let remedy = if self.is_ranking {
                "--prove rules out better play"
            } else {
                "leave out --quick to prove them"
            };
            output::note(format_args!("These totals are upper bounds from a quick search; {remedy}."));
        }
        Ok(())
    }

    fn is_start(&self) -> bool {
        self.position.played().is_empty()
    }

    fn candidates(&self) -> Vec<Word> {
        self.position.candidates().collect()
    }

    fn records(&self) -> impl Iterator<Item = PlanJson> {
        self.plans.iter().map(|plan| PlanJson {
            opener: self.lexicon.spell(plan.guess()),
            winnable: plan.strategy().is_some(),
            figures: plan.strategy().map(|strategy| Figures {
                total: strategy.total(),
                average: strategy.total() as f64 / strategy.games().len() as f64,
                worst: strategy.worst(),
                games: strategy.histogram(),
            }),
            proven: plan.is_proven(),
            group: plan.unwinnable_group().map(|group| spell_all(group, self.lexicon)),
            candidates: (!self.is_start()).then(|| spell_all(&self.candidates(), self.lexicon)),
        })
    }

    fn write_text(&self, out: &mut impl Write) -> Result<()> {
        if !self.is_start() {
            let candidates = self.candidates();
            let count = count(candidates.len(), "answer");
            writeln!(out, "{count} left: {}\n", list(&candidates, MOST_LISTED, self.lexicon))?;
        }
        let rows: Vec<_> =
            (1..).zip(self.records()).filter_map(|(rank, record)| self.row(rank, record)).collect();
        if !rows.is_empty() {
            let [guess, average, worst] = if self.is_start() {
                ["Opener", "Average", "Worst"]
            } else {
                ["Next", "Expected score", "Worst score"]
            };
            let columns =
                [Right("#"), Left(guess), Right("Total"), Right(average), Right(worst), Left("Proven")];
            table::write(out, columns, &rows)?;
        }
        self.losses().try_for_each(|loss| Ok(writeln!(out, "{loss}")?))
    }

    /// Scores are those of the whole game, which is what a player counts.
    fn row(&self, rank: usize, record: PlanJson) -> Option<[String; 6]> {
        let (figures, played) = (record.figures?, self.position.played().len());
        Some([
            rank.to_string(),
            record.opener,
            figures.total.to_string(),
            format!("{:.4}", figures.average + played as f64),
            (figures.worst + played).to_string(),
            if record.proven { "yes" } else { "no" }.to_owned(),
        ])
    }

    fn losses(&self) -> impl Iterator<Item = String> {
        self.plans.iter().filter_map(|plan| {
            let group = list(plan.unwinnable_group()?, MOST_LISTED, self.lexicon);
            let guess = list(&[plan.guess()], 1, self.lexicon);
            let verdict = format!("No strategy wins every game within {} guesses", self.tries);
            Some(if self.is_ranking {
                format!(
                    "{verdict}. After {guess}, for one, these answers can't all be found in time: {group}"
                )
            } else {
                format!("{verdict} after {guess}. These answers can't all be found in time: {group}")
            })
        })
    }
}
