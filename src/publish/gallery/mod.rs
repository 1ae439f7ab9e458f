//! A group's results as static pages: a leaderboard, a page per player and a page per puzzle.
//!
//! The templates never see the answer or the likely words of a puzzle that is withheld, and neither
//! does the model, so not even a publisher's own template can give them away.

mod boards;
mod day;
mod known_openers;
mod names;
mod pages;
mod rounds;
mod standings;

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::Output;
use super::output::Kind;
use super::theme::Theme;
use crate::Result;
use crate::analysis::explain::Explainer;
use crate::report::leaderboard::{Ranking, Standing};
use crate::report::{Judged, Verdict};
use crate::site::Site;
use crate::site::glossary::Glossary;
use crate::site::published::Location;
pub(crate) use known_openers::{KnownOpeners, Opener};
use rounds::{Post, Round};

/// With more boards than this, a narrower search keeps the wait to seconds.
const MANY_BOARDS: usize = 2000;

/// Which puzzles get their answer and likely words.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Reveal {
    /// Those whose day is over everywhere at this time.
    OverBy(DateTime<Utc>),
    All,
}

/// Results, arranged by puzzle and by player.
pub(crate) struct Gallery<'a> {
    /// Oldest first.
    rounds: Vec<Round<'a>>,
    standings: &'a [Standing],
    glossary: Glossary,
}

impl<'a> Gallery<'a> {
    /// `ranking` is the leaderboard of exactly these `results`.
    pub(crate) fn new(results: &'a [Judged], ranking: &'a Ranking, reveal: Reveal) -> Self {
        Self {
            rounds: rounds::arrange(results, ranking, reveal),
            standings: &ranking.standings,
            glossary: Glossary::default(),
        }
    }

    pub(crate) fn puzzles(&self) -> usize {
        self.rounds.len()
    }

    pub(crate) fn players(&self) -> usize {
        standings::by_player(self.standings).len()
    }

    /// The number of puzzles whose words are left out.
    pub(crate) fn withheld(&self) -> usize {
        self.rounds.iter().filter(|round| round.withheld).count()
    }

    /// The number of boards whose words [`Self::reconstruct`] will look for.
    pub(crate) fn reconstructions(&self) -> usize {
        let open = self.rounds.iter().filter(|round| !round.withheld);
        open.flat_map(|round| &round.posts).filter(|post| is_achievable(post)).count()
    }

    /// Fills in the likely words, and calls `progress` after each board.
    pub(crate) fn reconstruct(&mut self, openers: &KnownOpeners, progress: &(dyn Fn() + Sync)) {
        let open = self.rounds.iter_mut().filter(|round| !round.withheld);
        let posts: Vec<_> =
            open.flat_map(|round| &mut round.posts).filter(|post| is_achievable(post)).collect();
        let explainer = if posts.len() > MANY_BOARDS { Explainer::new().hurried() } else { Explainer::new() };
        let found = explainer
            .on_progress(progress)
            .explain_all(posts.iter().map(|post| post.judged), |judged: &Judged| openers.of(judged));
        posts.into_iter().zip(found).for_each(|(post, explanation)| post.explanation = explanation);
    }

    /// Finds the answers' own spellings: in the built site, if the words came from one.
    pub(crate) fn spell(&mut self, site: &Site, built: Option<Location>) -> Result<()> {
        let answers = Vec::from_iter(self.rounds.iter().flat_map(boards::own_answers));
        self.glossary = match built {
            _ if answers.is_empty() => return Ok(()),
            Some(built) => Glossary::of_published(&built, &answers)?,
            None => site.glossary()?,
        };
        Ok(())
    }

    /// Renders the pages in the look and the language of `site`.
    pub(crate) fn render(&self, site: &Arc<Site>, title: Option<&str>) -> Result<Output> {
        let theme = Theme::load(site)?;
        let mut files = pages::render(self, &theme, title)?;
        files.extend(theme.asset_files());
        Ok(Output::new(Kind::Gallery, files, site))
    }
}

fn is_achievable(post: &Post) -> bool {
    post.judged.verdict() == Verdict::Achievable
}
