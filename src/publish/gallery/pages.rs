//! Which pages a gallery has, and what each template is given.

use std::collections::{BTreeMap, BTreeSet};

use chrono::Datelike;
use minijinja::value::merge_maps;
use minijinja::{Value, context};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::lettering::Lettering;
use super::names::{label, puzzle_path, season_path};
use super::players::{Player, Players};
use super::rounds::Round;
use super::seasons::Seasons;
use super::{Gallery, boards, order, standings};
use crate::Result;
use crate::club::Season;
use crate::publish::FileMap;
use crate::publish::theme::Theme;
use crate::report::Puzzle;
use crate::report::leaderboard::{Setting, Standing};
use crate::site::glossary::Glossary;

/// How many of the latest puzzles the front page links to.
const LATEST: usize = 4;
/// How many past seasons it names the winners of.
const PAST_SEASONS: usize = 3;
/// The stylesheet has a size for letters of up to this many characters.
const WIDEST_LETTER: usize = 4;

/// Links name their file, since under `file://` a folder has no index.
const FRONT: &str = "index.html";
const ARCHIVE: &str = "puzzles/index.html";
const SEASONS: &str = "seasons/index.html";

/// A board, by the number of its round and its place there.
type Place = (usize, usize);

/// The path of each page, apart from the redirects.
pub(super) fn paths(gallery: &Gallery) -> BTreeSet<String> {
    let puzzles = gallery
        .rounds
        .iter()
        .flat_map(|round| pages_of(round).into_iter().map(|page| puzzle_path(round.puzzle, page)));
    let players = gallery.players.values().map(|player| player.path.clone());
    let seasons = gallery.club.iter().flat_map(|club| &club.contest.seasons);
    let seasons = seasons.flat_map(|season| [season_path(&season.name), SEASONS.into()]);
    puzzles.chain(players).chain(seasons).chain([FRONT, ARCHIVE].map(String::from)).collect()
}

pub(super) fn render(gallery: &Gallery, theme: &Theme, title: Option<&str>) -> Result<FileMap> {
    let Gallery { rounds, players, .. } = gallery;
    let mut dates = rounds.iter().filter(|round| !round.is_stray).filter_map(Round::date).map(boards::date);
    let seasons = gallery.club.map(|club| Seasons::new(club, rounds, players, gallery.numbers));
    let seasons = seasons.filter(|seasons| !seasons.all().is_empty());
    let pages = Pages {
        theme,
        rounds,
        glossary: &gallery.glossary,
        about: context! {
            title => title.filter(|title| !title.trim().is_empty()).map(label),
            players => players.len(),
            puzzles => rounds.len(),
            results => rounds.iter().map(|round| round.posts.len()).sum::<usize>(),
            seasons => seasons.as_ref().map_or(0, |seasons| seasons.all().len()),
            first => dates.clone().next(),
            last => dates.next_back(),
        },
        puzzles: rounds.iter().map(boards::puzzle).collect(),
        players,
        games: games(rounds),
        seasons,
    };
    let puzzle_pages = rounds.par_iter().enumerate().flat_map_iter(|(number, round)| {
        let pages = &pages;
        pages_of(round).into_iter().map(move |page| pages.puzzle(number, page))
    });
    let records = standings::by_player(gallery.standings);
    let player_pages = players
        .par_iter()
        .map(|(key, player)| pages.player(key, player, records.get(key).map_or(&[], Vec::as_slice)));
    // Collected in order, so that a faulty template always gives the same error.
    let rendered: Vec<_> = puzzle_pages.chain(player_pages).collect();
    let redirects =
        gallery.moves.redirects.iter().map(|(path, target)| pages.redirect(path, target.as_deref()));
    let indexes = [pages.front(gallery.standings), pages.archive()];
    indexes.into_iter().chain(rendered).chain(pages.seasons()).chain(redirects).collect()
}

fn pages_of(round: &Round) -> BTreeSet<usize> {
    round.posts.iter().map(|post| post.address.page).chain([0]).collect()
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
    players: &'a Players<'a>,
    games: FxHashMap<(&'a str, Setting), Vec<Place>>,
    seasons: Option<Seasons<'a>>,
}

type Rendered = Result<(String, Vec<u8>)>;

impl Pages<'_> {
    fn front(&self, standings: &[Standing]) -> Rendered {
        let latest: Value =
            order::latest(self.rounds, LATEST).into_iter().map(|place| self.puzzles[place].clone()).collect();
        let current = self.seasons.as_ref().and_then(|seasons| Some((seasons, seasons.current()?)));
        let past = current.iter().flat_map(|&(seasons, current)| {
            let over =
                seasons.all().iter().rev().filter(|season| season.is_over && season.name != current.name);
            over.take(PAST_SEASONS).map(|season| seasons.summary(season))
        });
        let values = context! {
            latest,
            leaderboards => standings::leaderboards(standings, self.players),
            season => current.map(|(seasons, current)| seasons.summary(current)),
            tables => current.map(|(seasons, current)| seasons.tables(current)),
            past => past.collect::<Value>(),
        };
        self.page("index", FRONT.into(), values)
    }

    /// A page for each season, and their list.
    fn seasons(&self) -> Vec<Rendered> {
        let Some(seasons) = &self.seasons else { return Vec::new() };
        let summaries = Vec::from_iter(seasons.all().iter().map(|season| seasons.summary(season)));
        let page = |(place, season): (usize, &Season)| {
            let values = context! {
                season => seasons.summary(season),
                tables => seasons.tables(season),
                earlier => summaries[..place].last().cloned(),
                later => summaries.get(place + 1).cloned(),
            };
            self.page("season", season_path(&season.name), values)
        };
        let list = context! { seasons => summaries.iter().rev().cloned().collect::<Value>() };
        seasons
            .all()
            .iter()
            .enumerate()
            .map(page)
            .chain([self.page("seasons", SEASONS.into(), list)])
            .collect()
    }

    fn corrections(&self, keep: impl Fn(&Puzzle, &str) -> bool) -> Option<Value> {
        self.seasons.as_ref().map(|seasons| seasons.corrections(keep))
    }

    fn archive(&self) -> Rendered {
        let months = self.by_month(self.puzzles.iter().cloned().enumerate());
        self.page("puzzles", ARCHIVE.into(), context! { months })
    }

    fn puzzle(&self, number: usize, page: usize) -> Rendered {
        let round = &self.rounds[number];
        let lettering = Lettering::of(round);
        let boards = round.posts.iter().filter(|post| post.address.page == page).map(|post| {
            let player = post.player().and_then(|key| self.players.get(key)).map(Player::value);
            boards::board(post, player.into(), lettering)
        });
        let answers = boards::answers(round, lettering);
        let puzzle = |place: Option<usize>| place.map(|place| self.puzzles[place].clone());
        let link = |other| context! { url => puzzle_path(round.puzzle, other), current => other == page };
        let values = context! {
            puzzle => self.puzzles[number].clone(),
            earlier => puzzle(order::neighbour(self.rounds, number, (0..number).rev())),
            later => puzzle(order::neighbour(self.rounds, number, number + 1..self.rounds.len())),
            answers => answers.iter().map(|letters| letters.concat()).collect::<Value>(),
            answer_letters => answers.into_iter().map(Value::from).collect::<Value>(),
            direction => if lettering.is_right_to_left { "rtl" } else { "ltr" },
            letter_width => lettering.width.min(WIDEST_LETTER),
            spellings => boards::spellings(round, self.glossary, lettering),
            corrections => self.corrections(|puzzle, _| puzzle == round.puzzle),
            boards => boards.collect::<Value>(),
            pages => pages_of(round).into_iter().map(link).collect::<Value>(),
        };
        self.page("puzzle", puzzle_path(round.puzzle, page), values)
    }

    fn player(&self, key: &str, player: &Player, own: &[&Standing]) -> Rendered {
        let record = |standing: &&Standing| {
            let places = self.games.get(&(standing.key.as_str(), standing.setting)).into_iter().flatten();
            let months = self.by_month(places.map(|&place| (place.0, self.game(place))));
            context! { standing => standings::standing(standing, self.players), months }
        };
        let values = context! {
            player => player.value(),
            records => own.iter().map(record).collect::<Value>(),
            seasons => self.seasons.as_ref().map(|seasons| seasons.of_player(key)),
            corrections => self.corrections(|_, player| player == key),
        };
        self.page("player", player.path.clone(), values)
    }

    fn redirect(&self, path: &str, target: Option<&str>) -> Rendered {
        let nearest = if path.starts_with("puzzles/") { ARCHIVE } else { FRONT };
        self.page("moved", path.to_owned(), context! { target => target.unwrap_or(nearest) })
    }

    fn game(&self, (number, place): Place) -> Value {
        let round = &self.rounds[number];
        let post = &round.posts[place];
        context! {
            puzzle => self.puzzles[number].clone(),
            url => boards::url(round, post),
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
            let month = self.rounds[number].date().and_then(|date| date.with_day(1));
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
