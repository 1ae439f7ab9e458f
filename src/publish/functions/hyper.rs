//! `hyper_ladder()`: the stored many-board results, if they are for this site's words.

use std::sync::Arc;

use minijinja::{Environment, Value, context};
use serde::Deserialize;

use super::failed;
use crate::analysis::hyper::{RESULTS_FORMAT, Totals};
use crate::publish::histograms::chart;
use crate::site::Site;
use crate::{Result, text};

/// The output of `guesswork hyper --ladder --format json`.
const RESULTS_FILE: &str = "words/hyper.jsonl";

#[derive(Deserialize)]
struct Rung {
    name: String,
    edition: Option<String>,
    boards: usize,
    totals: Totals,
}

pub(super) fn register(env: &mut Environment<'static>, site: &Arc<Site>) {
    let site = Arc::clone(site);
    env.add_function("hyper_ladder", move || ladder(&site).map_err(failed));
}

fn ladder(site: &Site) -> Result<Option<Value>> {
    let stored = site.files().text(RESULTS_FILE)?.unwrap_or_default();
    let rungs = parse(&stored).map_err(|error| error.in_file(site.files().origin(RESULTS_FILE)))?;
    for length in site.catalog().lengths() {
        let edition = Some(site.catalog().latest(length)?.version().edition().to_string());
        let own: Vec<_> = rungs.iter().filter(|rung| rung.edition == edition).collect();
        let (Some(first), Some(last)) = (own.first(), own.last()) else { continue };
        let rows: Vec<_> = own.iter().map(|rung| (rung.name.as_str(), &rung.totals)).collect();
        return Ok(Some(context! {
            length,
            boards => first.boards,
            games => first.totals.games(),
            alone => first.totals.estimate().mean.round() as u64,
            together => last.totals.estimate().mean.round() as u64,
            chart => Value::from_safe_string(chart(&rows)),
        }));
    }
    Ok(None)
}

fn parse(stored: &str) -> Result<Vec<Rung>> {
    let rung = |line: &str| {
        text::parse_versioned_json(line, RESULTS_FORMAT, "a result of `guesswork hyper --format json`")
    };
    let lines = (1..).zip(stored.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| rung(line).map_err(|error| error.at_line(number))).collect()
}
