//! Which pages a gallery has, and what each template is given.

use std::collections::BTreeMap;

use chrono::Datelike;
use minijinja::value::merge_maps;
use minijinja::{Value, context};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::boards::{self, BOARDS_PER_PAGE};
use super::names::{label, puzzle_path};
use super::rounds::Round;
use super::{Gallery, standings};
use crate::Result;
use crate::publish::FileMap;
use crate::publish::theme::Theme;
use crate::report::leaderboard::{Setting, Standing};
use crate::site::glossary::Glossary;

/// How many of the latest puzzles the front page links to.
const LATEST: usize = 4;

/// Links name their file, since under `file://` a folder has no index.
const FRONT: &str = "index.html";
const ARCHIVE: &str = "puzzles/index.html";

/// A board, by the number of its round and its place there.
type Place = (usize, usize);

pub(super) fn render(gallery: &Gallery, theme: &Theme, title: Option<&str>) -> Result<FileMap> {
    let (rounds, players) = (&gallery.rounds, standings::by_player(gallery.standings));
    let mut dates = rounds.iter().filter_map(|round| round.day).map(|day| boards::date(day.date));
    let pages = Pages {
        theme,
        rounds,
        glossary: &gallery.glossary,
        about: context! {
            title => title.filter(|title| !title.trim().is_empty()).map(label),
            players => players.len(),
            puzzles => rounds.len(),
            results => rounds.iter().map(|round| round.posts.len()).sum::<usize>(),
            first => dates.clone().next(),
            last => dates.next_back(),
        },
        puzzles: rounds.iter().map(boards::puzzle).collect(),
        players: players.iter().map(|(&key, own)| (key, standings::player(own[0]))).collect(),
        games: games(rounds),
    };
    let puzzle_pages = rounds.par_iter().enumerate().flat_map_iter(|(number, round)| {
        let pages = &pages;
        (0..page_count(round)).map(move |page| pages.puzzle(number, page))
    });
    let player_pages = players.par_iter().map(|(_, own)| pages.player(own));
    // Collected in order, so that a faulty template always gives the same error.
    let rendered: Vec<_> = puzzle_pages.chain(player_pages).collect();
    [pages.front(gallery.standings), pages.archive()].into_iter().chain(rendered).collect()
}

fn page_count(round: &Round) -> usize {
    round.posts.len().div_ceil(BOARDS_PER_PAGE)
}

/// Each player's boards in each setting, oldest first.
fn games<'a>(rounds: &[Round<'a>]) -> FxHashMap<(&'a str, Setting), Vec<Place>> {
    let mut games = FxHashMap::<_, Vec<_>>::default();
    for (number, round) in rounds.iter().enumerate() {
        for (place, post) in round.posts.iter().enumerate() {
            let Some(player) = post.player() else { continue };
            games.entry((player, Setting::of(post.judged))).or_default().push((number, place));
        }
    }
    games
}

struct Pages<'a> {
    theme: &'a Theme,
    rounds: &'a [Round<'a>],
    glossary: &'a Glossary,
    /// What every page knows about the gallery.
    about: Value,
    /// In the order of `rounds`.
    puzzles: Vec<Value>,
    players: BTreeMap<&'a str, Value>,
    games: FxHashMap<(&'a str, Setting), Vec<Place>>,
}

type Rendered = Result<(String, Vec<u8>)>;

impl Pages<'_> {
    fn front(&self, standings: &[Standing]) -> Rendered {
        let latest: Value = self.puzzles.iter().rev().take(LATEST).cloned().collect();
        self.page(
            "index",
            FRONT.into(),
            context! { latest, leaderboards => standings::leaderboards(standings) },
        )
    }

    fn archive(&self) -> Rendered {
        let months = self.by_month(self.puzzles.iter().cloned().enumerate());
        self.page("puzzles", ARCHIVE.into(), context! { months })
    }

    fn puzzle(&self, number: usize, page: usize) -> Rendered {
        let round = &self.rounds[number];
        let posts = round.posts.iter().enumerate().skip(page * BOARDS_PER_PAGE).take(BOARDS_PER_PAGE);
        let boards = posts.map(|(place, post)| {
            let player = post.player().and_then(|key| self.players.get(key)).cloned();
            boards::board(post, place, player.into())
        });
        let link = |other| context! { url => puzzle_path(round.puzzle, other), current => other == page };
        let values = context! {
            puzzle => self.puzzles[number].clone(),
            earlier => self.puzzles[..number].last().cloned(),
            later => self.puzzles.get(number + 1).cloned(),
            answers => boards::answers(round),
            spellings => boards::spellings(round, self.glossary),
            boards => boards.collect::<Value>(),
            pages => (0..page_count(round)).map(link).collect::<Value>(),
        };
        self.page("puzzle", puzzle_path(round.puzzle, page), values)
    }

    fn player(&self, own: &[&Standing]) -> Rendered {
        let record = |standing: &&Standing| {
            let places = self.games.get(&(standing.key.as_str(), standing.setting)).into_iter().flatten();
            let months = self.by_month(places.map(|&place| (place.0, self.game(place))));
            context! { standing => standings::standing(standing), months }
        };
        let values = context! { player => standings::player(own[0]), records => own.iter().map(record).collect::<Value>() };
        self.page("player", standings::path(own[0]), values)
    }

    fn game(&self, (number, place): Place) -> Value {
        let round = &self.rounds[number];
        let post = &round.posts[place];
        context! {
            puzzle => self.puzzles[number].clone(),
            url => boards::url(round, place),
            score => post.judged.score.to_string(),
            tries => post.judged.tries().get(),
            verdict => post.judged.verdict().name(),
            counted => post.counted,
        }
    }

    /// Groups items, which come oldest first with the numbers of their rounds. The latest month is first.
    fn by_month(&self, items: impl Iterator<Item = (usize, Value)>) -> Value {
        let mut months = BTreeMap::<_, Vec<_>>::new();
        for (number, item) in items {
            let month = self.rounds[number].day.and_then(|day| day.date.with_day(1));
            months.entry(month).or_default().push(item);
        }
        months
            .into_iter()
            .rev()
            .map(|(month, entries)| context! { date => month.map(boards::date), entries })
            .collect()
    }

    fn page(&self, template: &str, path: String, values: Value) -> Rendered {
        let values = merge_maps([context! { gallery => self.about.clone() }, values]);
        let html = self.theme.render(&format!("gallery/{template}.html"), &path, values)?;
        Ok((path, html))
    }
}
