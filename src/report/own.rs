//! Judging our own shares, whose seed and version give the answer.

use std::sync::Arc;

use super::Puzzle;
use super::finding::{Defect, Doubt, Finding};
use super::judged::{Claim, Ruling};
use super::shelf::{Ready, Shelf};
use super::{score, verifier::Words};
use crate::Result;
use crate::rules::{Invalid, MAX_LENGTH, Seed, USUAL_LENGTH, Version};
use crate::share::{Found, OwnHeader};
use crate::words::{Catalog, EditionKey};

#[derive(Debug)]
pub(super) struct OwnGame<'a> {
    catalog: &'a Catalog,
    shelf: Shelf<'a>,
}

/// The edition of each length that one thread used last, which saves it a lock for nearly every result.
#[derive(Default)]
pub(super) struct AtHand([Option<Arc<Ready>>; MAX_LENGTH + 1]);

impl AtHand {
    fn get(&mut self, key: EditionKey, shelf: &Shelf) -> Result<&Ready> {
        let slot = &mut self.0[key.length];
        let known = slot.take().filter(|ready| ready.edition.key() == key);
        Ok(slot.insert(known.map_or_else(|| shelf.take(key), Ok)?))
    }
}

impl<'a> OwnGame<'a> {
    pub(super) fn new(catalog: &'a Catalog) -> Self {
        Self { catalog, shelf: Shelf::new(catalog) }
    }

    pub(super) fn judge(
        &self,
        header: &OwnHeader,
        found: &Found,
        at_hand: &mut AtHand,
        words: Words,
    ) -> Result<(Claim, Ruling)> {
        let seed = header.seed.parse::<Seed>();
        let ruling = self.rule(header, &seed, found, at_hand, words)?;
        let width = found.rows.first().map(|row| row.length());
        let length = header.settings.map(|settings| settings.length).or(width).unwrap_or(USUAL_LENGTH);
        let day = seed.as_ref().ok().and_then(Seed::date);
        let claim = Claim {
            puzzle: Puzzle::Own {
                seed: seed.as_ref().map_or(&*header.seed, Seed::as_str).to_owned(),
                version: header.version.clone(),
            },
            day,
            length,
            is_only_word: day.and_then(|day| self.catalog.days().only_length(day)) == Some(length),
            mode: header.settings.map(|settings| settings.mode),
            replay: header.settings.is_some_and(|settings| settings.replay),
        };
        Ok((claim, ruling))
    }

    fn rule(
        &self,
        header: &OwnHeader,
        seed: &Result<Seed, Invalid>,
        found: &Found,
        at_hand: &mut AtHand,
        words: Words,
    ) -> Result<Ruling> {
        let Some(settings) = header.settings else {
            return Ok(Finding::Malformed(Defect::NoSettings).into());
        };
        let seed = match seed {
            Ok(seed) if header.seed_check.is_none() && seed.is_plain_but_for_dashes() => {
                return Ok(Finding::AlteredDashes.into());
            }
            Ok(seed) if header.seed_check.as_ref().is_none_or(|check| *check == seed.checksum()) => seed,
            Ok(_) => return Ok(Finding::AlteredSeed.into()),
            Err(why) => return Ok(Finding::Malformed(Defect::Seed(why.clone())).into()),
        };
        let version = header.version.parse::<Version>();
        let Some(key) = version.as_ref().ok().and_then(|&version| self.catalog.key_of(version)) else {
            return Ok(Finding::UnknownVersion { other_rules: version.is_err() }.into());
        };
        if key.length != settings.length {
            return Ok(
                Finding::Malformed(Defect::Length { stated: settings.length, edition: key.length }).into()
            );
        }

        let Ready { edition, grids } = at_hand.get(key, &self.shelf)?;
        if version != Ok(edition.version()) {
            return Ok(Finding::UnknownVersion { other_rules: true }.into());
        }
        if found.tries != edition.tries() {
            return Ok(
                Finding::Malformed(Defect::Tries { stated: found.tries, edition: edition.tries() }).into()
            );
        }
        let answer = edition.answer(seed);
        let (mut finding, witness) = match score::check(found) {
            Ok(()) => grids.judge(answer, settings.mode, &found.rows, words),
            Err(finding) => (finding, Vec::new()),
        };
        if let Finding::Blocked { doubt, .. } = &mut finding
            && seed.needs_checksum()
            && header.seed_check.is_none()
        {
            *doubt = Some(Doubt::UncheckedSeed);
        }
        Ok(Ruling {
            finding,
            lexicon: words.attach(edition.lexicon()),
            answer: Some(answer),
            witness,
            tests_calendar: false,
        })
    }
}
