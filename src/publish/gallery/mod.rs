//! A group's results as static pages: a leaderboard, a page per player and a page per puzzle.
//!
//! The templates never see the answer or the likely words of a puzzle that is withheld, and neither
//! does the model, so not even a publisher's own template can give them away.

mod addresses;
mod boards;
mod chart;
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
mod seasons;
mod standings;

use std::collections::BTreeSet;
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
use names::{first_page, puzzle_path};
pub(crate) use players::Numbers;
use players::Players;
use published::Published;
use rounds::{Post, Round};
pub(crate) use seasons::Club;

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
    pub(crate) club: Option<Club<'a>>,
}

/// Results, arranged by puzzle and by player.
pub(crate) struct Gallery<'a> {
    /// Oldest first.
    rounds: Vec<Round<'a>>,
    standings: &'a [Standing],
    glossary: Glossary,
    players: Players<'a>,
    moves: Moves,
    numbers: Numbers,
    club: Option<Club<'a>>,
}

impl<'a> Gallery<'a> {
    /// `ranking` is the leaderboard of exactly these `results`.
    pub(crate) fn new(results: &'a [Judged], ranking: &'a Ranking, options: &Options<'a>) -> Result<Self> {
        let &Options { present, reveal, numbers, folder, club } = options;
        let mut rounds = rounds::arrange(results, ranking, present, reveal);
        let rulings = club.map(Club::rulings).unwrap_or_default();
        for post in rounds.iter_mut().flat_map(|round| &mut round.posts) {
            post.ruling = rulings.get(&post.index).copied();
        }
        // A correction can put someone in a season who has never posted.
        let entries = club.into_iter().flat_map(Club::tables).flat_map(|(_, table)| &table.entries);
        let standings = entries.map(|entry| &entry.standing).chain(&ranking.standings);
        let players = players::gather(standings, &rounds, numbers);
        let published = Published::read(folder)?;
        let renamed = addresses::settle(
            &mut rounds,
            &players,
            &published,
            club.map_or(&[], |club| &club.contest.former_keys),
        );
        let mut gallery = Self {
            rounds,
            standings: &ranking.standings,
            players,
            glossary: Glossary::default(),
            moves: Moves::default(),
            numbers,
            club,
        };
        gallery.moves = addresses::moves(&published, &renamed, &pages::paths(&gallery), numbers);
        Ok(gallery)
    }

    /// What the earlier gallery has and this one lacks, as it would after an export that starts later.
    pub(crate) fn losses(&self) -> Option<Error> {
        let left_out = self.club.map_or(&[][..], |club| club.left_out);
        let on_purpose = BTreeSet::from_iter(left_out.iter().map(|puzzle| puzzle_path(puzzle, 0)));
        let lost = |folder: &str, noun| {
            let paths = self.moves.lost.iter().filter(|path| path.starts_with(folder));
            let paths = Vec::from_iter(paths.filter(|path| !on_purpose.contains(&first_page(path))));
            (!paths.is_empty())
                .then(|| format!("\n  {}: {}", count(paths.len(), noun), first_few(paths.iter(), 3)))
        };
        let (puzzles, players) = (lost("puzzles/", "puzzle page"), lost("players/", "player page"));
        let error = if puzzles.is_some() || (players.is_some() && left_out.is_empty()) {
            Error::new(format!(
                "this input lacks results that the gallery has, so it would lose:{}{}\n\
                 If the export starts later than the last one did, give both exports",
                puzzles.unwrap_or_default(),
                players.unwrap_or_default(),
            ))
        } else {
            let seasons = lost("seasons/", "season page").filter(|_| self.club.is_none())?;
            Error::new(format!(
                "this gallery is a club's, and would lose:{seasons}\nGive the club's file again"
            ))
        };
        Some(error.with_remedy(Remedy::AllowRemoval))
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
