//! `best_openers()`: the stored rankings of first words, for those editions that are this site's.

use std::sync::Arc;

use minijinja::{Environment, Value, context};

use super::failed;
use crate::Result;
use crate::analysis::stored_rankings::{Opener, Ranking, Results};
use crate::rules::Mode;
use crate::site::Site;
use crate::words::Edition;

pub(super) fn register(env: &mut Environment<'static>, site: &Arc<Site>) {
    let site = Arc::clone(site);
    env.add_function("best_openers", move || best_openers(&site).map_err(failed));
}

/// An item for each length whose newest edition has been solved in some mode.
fn best_openers(site: &Site) -> Result<Value> {
    // The best openers of a short list are its words, coming ones included.
    if site.catalog().days().is_one_a_day() && !site.config().future_dates {
        return Ok(Value::from(Vec::<Value>::new()));
    }
    let results = Results::read(site.files())?;
    // The build reports a missing or damaged edition by itself.
    let editions = site.config().lengths.iter().filter_map(|&length| site.catalog().latest(length).ok());
    let item = |edition: &Edition| {
        let (length, answers) = (edition.lexicon().length(), edition.lexicon().answers().len());
        let [standard, strict] = [Mode::Standard, Mode::Strict]
            .map(|mode| results.get(edition.key(), mode).map(|stored| ranking(stored, answers)));
        let tries = edition.tries().get();
        (standard.is_some() || strict.is_some())
            .then(|| context! { length, answers, tries, standard, strict })
    };
    Ok(editions.filter_map(item).collect())
}

fn ranking(ranking: &Ranking, answers: usize) -> Value {
    let opener = |opener: &Opener| {
        context! {
            word => &opener.word,
            total => opener.total,
            average => format!("{:.3}", opener.total as f64 / answers as f64),
            games => Value::from_iter(opener.games.iter().copied()),
        }
    };
    context! {
        proven => ranking.proven,
        openers => Value::from_iter(ranking.openers.iter().map(opener)),
        lost => ranking.lost.as_ref().map(|loss| context! { opener => &loss.opener, group => loss.group.clone() }),
    }
}
