//! Holds a site against what is live, so that a deploy changes no day that has begun.

use chrono::{DateTime, NaiveDate, Utc};

use crate::error::Remedy;
use crate::site::update::Late;
use crate::site::{DAYS_PATH, EDITIONS_DIR, INDEX_FILE, Site};
use crate::text::line_at;
use crate::words::{Catalog, Days, Index, IndexEntry};
use crate::{Error, Result};

/// What deploying `site` over `live` at the time `now` would break.
pub(crate) fn against_published(site: &Site, live: &Catalog, now: DateTime<Utc>) -> Result<Vec<Error>> {
    // If the deploy moves the time zone, a day has begun once it has begun in either.
    let today = site.day_at(now).max(live.day_at(now));
    let (index, days) = (site.catalog().index(), site.days()?);
    let changes = changes(index, &days, live, today);
    // Taking back all from that day on is the remedy only if none of it is live.
    let since = changes.iter().map(|&(day, _)| day).min();
    let since = since.filter(|&since| {
        let late = Late::since(site.catalog(), &days, Some(since), NaiveDate::MAX);
        late.is_ok_and(|late| self::changes(&late.index, &late.days, live, today).is_empty())
    });
    let remedy = since.map_or(Remedy::PostponeAgainstLive, |since| Remedy::Postpone { since });
    let problems = changes.into_iter().map(|(day, change)| describe(site, live, day, change, remedy));
    Ok(vanished_editions(site, live).chain(problems).collect())
}

fn vanished_editions(site: &Site, live: &Catalog) -> impl Iterator<Item = Error> {
    live.keys().filter(|&key| !site.catalog().keys().any(|own| own == key)).map(|key| {
        Error::new("this edition is published but missing here, so its results could no longer be verified; restore it")
            .in_file(site.files().origin(&format!("{EDITIONS_DIR}/{key}")))
    })
}

enum Change {
    Edition {
        own: Option<IndexEntry>,
        played: IndexEntry,
    },
    /// Completes "the published site …".
    Offer(String),
}

/// The first begun day on which each length's edition differs, and the first on which the offer does.
fn changes(index: &Index, days: &Days, live: &Catalog, today: NaiveDate) -> Vec<(NaiveDate, Change)> {
    let editions = index.entries().iter().chain(live.index().entries()).filter_map(|entry| entry.from);
    let first = editions.chain(days.dates()).chain(live.days().dates()).fold(today, NaiveDate::min);
    let begun = || first.pred_opt().unwrap_or(first).iter_days().take_while(|&day| day <= today);
    let edition = |length| {
        let is_offered =
            |&day: &NaiveDate| live.days().offer(day).is_none_or(|offer| offer.lengths.contains(&length));
        begun().filter(is_offered).find_map(|day| {
            let (own, played) = (index.in_force(length, day).copied(), *live.index().in_force(length, day)?);
            (own.map(|own| own.key()) != Some(played.key())).then_some((day, Change::Edition { own, played }))
        })
    };
    let offer = begun().find_map(|day| Some((day, Change::Offer(other_offer(days, live.days(), day)?))));
    live.lengths().into_iter().filter_map(edition).chain(offer).collect()
}

fn other_offer(own: &Days, live: &Days, day: NaiveDate) -> Option<String> {
    let (offer, offered) = (own.offer(day)?, live.offer(day)?);
    let letters = |lengths: &[usize]| match Vec::from_iter(lengths.iter().map(usize::to_string)).join(", ") {
        none if none.is_empty() => "no word".to_owned(),
        lengths => format!("{lengths} letters"),
    };
    if offer.lengths != offered.lengths {
        return Some(format!(
            "offered {}, and this one offers {}",
            letters(&offered.lengths),
            letters(&offer.lengths)
        ));
    }
    if offer.lengths.len() > 1 && offer.pinned.first() != offered.pinned.first() {
        let lead = |pinned: &[usize]| pinned.get(..1).map_or("the usual length".to_owned(), letters);
        return Some(format!(
            "led with {}, and this one leads with {}",
            lead(&offered.pinned),
            lead(&offer.pinned)
        ));
    }
    let has_other_keys = !offer.lengths.is_empty() && !own.keys_on(day)?.types_like(live.keys_on(day)?);
    has_other_keys.then(|| "had other keys or folding than this one".to_owned())
}

fn describe(site: &Site, live: &Catalog, day: NaiveDate, change: Change, remedy: Remedy) -> Error {
    const HARM: &str = "so deploying would change puzzles under their players";
    let (own, played) = match change {
        Change::Edition { own, played } => (own, played),
        Change::Offer(offer) => {
            let cause = format!("on {day} the published site {offer}, {HARM}");
            return Error::new(cause).with_remedy(remedy).in_file(site.files().origin(DAYS_PATH));
        }
    };
    let key = played.key();
    let error = match (own, played.from) {
        (Some(own @ IndexEntry { from: Some(since), .. }), _) if !live.index().entries().contains(&own) => {
            let own = own.key();
            Error::new(format!(
                "edition {own} starts on {since}, but the published site played {key} then, {HARM}"
            ))
        }
        (_, Some(from)) => Error::new(format!(
            "the published site has played edition {key} since {from}, but that entry is missing here"
        )),
        (_, None) => {
            Error::new(format!("the published site began with edition {key}, but this index doesn't"))
        }
    };
    let line = own.and_then(|own| line_of(site, &own));
    error.with_remedy(remedy).at_line(line.unwrap_or(1)).in_file(site.files().origin(INDEX_FILE))
}

fn line_of(site: &Site, entry: &IndexEntry) -> Option<usize> {
    let position = site.catalog().index().entries().iter().position(|other| other == entry)?;
    let text = site.files().text(INDEX_FILE).ok()??;
    let (offset, _) = text.match_indices("[[edition]]").nth(position)?;
    Some(line_at(&text, offset))
}

#[cfg(test)]
mod tests;
