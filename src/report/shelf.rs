//! The editions that were used last, ready to judge by. The others are let go, so that memory doesn't grow
//! with a site's age.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::grids::Grids;
use crate::Result;
use crate::rules::{MAX_LENGTH, Word};
use crate::words::{Catalog, Edition, EditionKey};

const BUDGET_BYTES: usize = 24 << 20;
/// So many stay whatever their size, or a day's lengths would push each other out.
const ALWAYS_KEPT: usize = MAX_LENGTH;
/// What a decider takes for each accepted word, apart from the tables that have a budget of their own.
const DECIDER_BYTES_PER_WORD: usize = 56;

/// An edition, and the judge of its grids.
#[derive(Debug)]
pub(super) struct Ready {
    pub(super) edition: Edition,
    /// Shared by editions that accept the same words, as most of a site's do.
    pub(super) grids: Arc<Grids>,
}

impl Ready {
    fn bytes(&self) -> usize {
        let lexicon = self.edition.lexicon();
        let words = lexicon.guesses().len() + lexicon.answers().len() + self.edition.daily().len();
        let decider = lexicon.guesses().len() * DECIDER_BYTES_PER_WORD;
        words * size_of::<Word>() + decider / Arc::strong_count(&self.grids)
    }
}

#[derive(Debug)]
pub(super) struct Shelf<'a> {
    catalog: &'a Catalog,
    budget: usize,
    /// The latest first.
    used: Mutex<VecDeque<Arc<Ready>>>,
}

impl<'a> Shelf<'a> {
    pub(super) fn new(catalog: &'a Catalog) -> Self {
        Self { catalog, budget: BUDGET_BYTES, used: Mutex::default() }
    }

    pub(super) fn take(&self, key: EditionKey) -> Result<Arc<Ready>> {
        // The lock is held while loading, since other threads most likely wait for the same edition.
        let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(ready) =
            used.iter().position(|ready| ready.edition.key() == key).and_then(|at| used.remove(at))
        {
            used.push_front(Arc::clone(&ready));
            return Ok(ready);
        }
        let edition = self.catalog.load(key)?;
        let alike = used.iter().find(|other| other.edition.lexicon().accepts_the_same(edition.lexicon()));
        let grids =
            alike.map_or_else(|| Grids::new(edition.lexicon()).into(), |other| Arc::clone(&other.grids));
        let ready = Arc::new(Ready { edition, grids });
        used.push_front(Arc::clone(&ready));
        while used.len() > ALWAYS_KEPT && used.iter().map(|ready| ready.bytes()).sum::<usize>() > self.budget
        {
            used.pop_back();
        }
        Ok(ready)
    }
}

#[cfg(test)]
mod tests {
    use chrono::{Days, NaiveDate};

    use super::*;
    use crate::report::tests::catalog_of;
    use crate::words::Lexicon;

    #[test]
    fn old_editions_are_let_go_and_come_back_whole() {
        let lexicon = Lexicon::new(&["cat"], &["act"]).unwrap();
        let edition = |day| {
            Edition::new(
                lexicon.clone(),
                NaiveDate::default() + Days::new(day),
                lexicon.answers().into(),
                Default::default(),
            )
        };
        let editions = Vec::from_iter((0..30).map(|day| edition(day).unwrap()));
        let catalog = catalog_of(&editions);
        let shelf = Shelf { budget: 0, ..Shelf::new(&catalog) };

        let first = Arc::downgrade(&shelf.take(editions[0].key()).unwrap());
        let held = first.upgrade().unwrap().edition.lexicon().clone();
        let others = Vec::from_iter(editions[1..].iter().map(|edition| shelf.take(edition.key()).unwrap()));
        assert!(first.upgrade().is_none() && shelf.used.lock().unwrap().len() == ALWAYS_KEPT);
        assert!(others.iter().all(|other| Arc::ptr_eq(&other.grids, &others[0].grids)));

        let again = shelf.take(editions[0].key()).unwrap();
        assert_eq!(again.edition, editions[0]);
        assert!(std::ptr::eq(again.edition.lexicon().guesses(), held.guesses()), "the words are held twice");
    }
}
