//! Holds a site against what is live, so that a deploy changes no puzzle that has been played.

use std::collections::BTreeSet;

use chrono::{DateTime, NaiveDate, Utc};

use crate::Error;
use crate::error::Remedy;
use crate::site::{EDITIONS_DIR, INDEX_FILE, Site};
use crate::text::line_at;
use crate::words::{Catalog, IndexEntry};

/// What deploying `site` over `live` at the time `now` would break.
pub(crate) fn against_published(site: &Site, live: &Catalog, now: DateTime<Utc>) -> Vec<Error> {
    // If the deploy moves the time zone, a day has begun once it has begun in either.
    let today = site.day_at(now).max(live.day_at(now));
    let lengths: BTreeSet<_> = live.index().entries().iter().map(|entry| entry.length).collect();
    let changed = lengths.into_iter().filter_map(|length| first_change(site, live, length, today));
    vanished_editions(site, live).chain(changed).collect()
}

fn vanished_editions(site: &Site, live: &Catalog) -> impl Iterator<Item = Error> {
    live.keys().filter(|&key| !site.catalog().keys().any(|own| own == key)).map(|key| {
        Error::new("this edition is published but missing here, so its results could no longer be verified; restore it")
            .in_file(site.files().origin(&format!("{EDITIONS_DIR}/{key}")))
    })
}

/// The earliest day up to `today` on which the two sites play different editions.
fn first_change(site: &Site, live: &Catalog, length: usize, today: NaiveDate) -> Option<Error> {
    let index = site.catalog().index();
    let entries = index.entries().iter().chain(live.index().entries());
    let days: BTreeSet<_> = entries.map(|entry| entry.from.unwrap_or(NaiveDate::MIN)).collect();
    let (own, played) = days.range(..=today).find_map(|&day| {
        let (own, played) = (index.in_force(length, day), live.index().in_force(length, day)?);
        (own.map(IndexEntry::key) != Some(played.key())).then_some((own, played))
    })?;
    let error = match (own, played.from) {
        (Some(own @ &IndexEntry { from: Some(since), .. }), _) if !live.index().entries().contains(own) => {
            let cause = format!(
                "edition {} starts on {since}, but the published site played {} then, so deploying would change \
                 puzzles under their players",
                own.key(),
                played.key(),
            );
            Error::new(cause).with_remedy(Remedy::Postpone { since })
        }
        (_, Some(from)) => Error::new(format!(
            "the published site has played edition {} since {from}, but that entry is missing here; restore it",
            played.key()
        )),
        (_, None) => Error::new(format!(
            "the published site began with edition {}, but this index doesn't; restore that entry",
            played.key()
        )),
    };
    let line = own.and_then(|own| line_of(site, own));
    Some(error.at_line(line.unwrap_or(1)).in_file(site.files().origin(INDEX_FILE)))
}

fn line_of(site: &Site, entry: &IndexEntry) -> Option<usize> {
    let position = site.catalog().index().entries().iter().position(|other| other == entry)?;
    let text = site.files().text(INDEX_FILE).ok()??;
    let (offset, _) = text.match_indices("[[edition]]").nth(position)?;
    Some(line_at(&text, offset))
}
