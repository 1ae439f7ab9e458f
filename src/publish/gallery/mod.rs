//! A group's results as static pages: a leaderboard, a page per player and a page per puzzle.
//!
//! The templates never see the answer or the likely words of a puzzle that is withheld, and neither
//! does the model, so not even a publisher's own template can give them away.

mod addresses;
mod boards;
mod day;
mod known_openers;
mod lettering;
mod names;
mod order;
mod pages;
mod phone;
mod players;
mod published;
mod rounds;
mod standings;

use std::path::Path;
use std::sync::Arc;

use super::Output;
use super::output::Kind;
use super::theme::Theme;
use crate::analysis::explain::Explainer;
use crate::error::Remedy;
use crate::report::leaderboard::{Ranking, Standing};
use crate::report::{Judged, Verdict};
use crate::site::Site;
use crate::site::glossary::Glossary;
use crate::site::published::Location;
use crate::text::{count, first_few};
use crate::{Error, Result};
use addresses::Moves;
pub(crate) use day::Present;
pub(crate) use known_openers::{KnownOpeners, Opener};
pub(crate) use players::Numbers;
use players::Players;
use published::Published;
use rounds::{Post, Round};

/// With more boards than this, a narrower search keeps the wait to seconds.
const MANY_BOARDS: usize = 2000;

/// Which puzzles get their answer and likely words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reveal {
    /// Those whose day is known to be over.
    Over,
    All,
}

/// When, where and how a gallery is published.
pub(crate) struct Options<'a> {
    pub(crate) present: Present<'a>,
    pub(crate) reveal: Reveal,
    pub(crate) numbers: Numbers,
    /// It may hold an earlier gallery, whose addresses are then kept.
    pub(crate) folder: &'a Path,
}

/// Results, arranged by puzzle and by player.
pub(crate) struct Gallery<'a> {
    /// Oldest first.
    rounds: Vec<Round<'a>>,
    standings: &'a [Standing],
    glossary: Glossary,
    players: Players<'a>,
    moves: Moves,
}

impl<'a> Gallery<'a> {
    /// `ranking` is the leaderboard of exactly these `results`.
    pub(crate) fn new(results: &'a [Judged], ranking: &'a Ranking, options: &Options) -> Result<Self> {
        let &Options { present, reveal, numbers, folder } = options;
        let mut rounds = rounds::arrange(results, ranking, present, reveal);
        let players = players::gather(ranking.standings.iter(), &rounds, numbers);
        let published = Published::read(folder)?;
        let renamed = addresses::settle(&mut rounds, &players, &published);
        let mut gallery = Self {
            rounds,
            standings: &ranking.standings,
            players,
            glossary: Glossary::default(),
            moves: Moves::default(),
        };
        gallery.moves = addresses::moves(&published, &renamed, &pages::paths(&gallery), numbers);
        Ok(gallery)
    }

    /// What the earlier gallery has and this one lacks, as it would after an export that starts later.
    pub(crate) fn losses(&self) -> Option<Error> {
        let lost = |folder: &str, noun| {
            let paths = Vec::from_iter(self.moves.lost.iter().filter(|path| path.starts_with(folder)));
            let examples = first_few(paths.iter(), 3);
            (!paths.is_empty()).then(|| format!("\n  {}: {examples}", count(paths.len(), noun)))
        };
        let lost: String = [lost("puzzles/", "puzzle page"), lost("players/", "player page")]
            .into_iter()
            .flatten()
            .collect();
        let cause = format!(
            "this input lacks results that the gallery has, so it would lose:{lost}\n\
             If the export starts later than the last one did, give both exports"
        );
        (!lost.is_empty()).then(|| Error::new(cause).with_remedy(Remedy::AllowRemoval))
    }

    pub(crate) fn puzzles(&self) -> usize {
        self.rounds.len()
    }

    pub(crate) fn players(&self) -> usize {
        self.players.len()
    }

    /// The number of puzzles whose words are left out.
    pub(crate) fn withheld(&self) -> usize {
        self.rounds.iter().filter(|round| round.withheld).count()
    }

    /// How many of those are left out because nothing tells their day.
    pub(crate) fn undated(&self) -> usize {
        self.rounds.iter().filter(|round| round.withheld && round.day.is_none()).count()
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
