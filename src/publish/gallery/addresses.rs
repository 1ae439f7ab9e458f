//! Keeps every address that a gallery has given out.
//!
//! A board keeps the page and the anchor that it was first published with. A page that has moved, or gone,
//! leaves a redirect.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{first_page, identity, page_number, player_path, puzzle_path};
use super::phone;
use super::players::{Numbers, Players};
use super::published::{Board, Published};
use super::rounds::{Post, Round};
use crate::publish::functions::clues;
use crate::text::short_hash;

/// More boards than this go on further pages, so that a page stays quick on a phone.
const BOARDS_PER_PAGE: usize = 60;
/// Two players never have this many games, and no others, all alike.
const SURE_BOARDS: usize = 3;
const ID_DIGITS: usize = 8;

/// Where a board is.
#[derive(Debug, Default)]
pub(super) struct Address {
    /// From 0.
    pub(super) page: usize,
    /// Its anchor, and then those of the published boards that have become one with it.
    pub(super) ids: Vec<String>,
}

/// What becomes of the published pages that are no longer made.
#[derive(Debug, Default)]
pub(super) struct Moves {
    /// Each one's new path, or none if nothing has taken its place.
    pub(super) redirects: BTreeMap<String, Option<String>>,
    /// Those that had content until now, and that nothing replaces.
    pub(super) lost: Vec<String>,
}

/// Each round's published boards, with their pages.
type Earlier<'a> = Vec<Vec<(usize, &'a Board)>>;

/// Gives each board its address, and finds the new paths of the players who had other ones.
pub(super) fn settle(
    rounds: &mut [Round],
    players: &Players,
    published: &Published,
    former_keys: &[(String, String)],
) -> BTreeMap<String, String> {
    let places =
        FxHashMap::from_iter(rounds.iter().enumerate().map(|(at, round)| (puzzle_path(round.puzzle, 0), at)));
    let mut earlier: Earlier = vec![Vec::new(); rounds.len()];
    for (path, page) in &published.pages {
        if let Some(&place) = places.get(&first_page(path)) {
            earlier[place].extend(page.boards.iter().map(|board| (page_number(path), board)));
        }
    }
    let renamed = renamed(rounds, players, published, former_keys, &earlier);
    for (round, boards) in rounds.iter_mut().zip(&earlier) {
        keep(&mut round.posts, boards, players, &renamed);
        give_out(&mut round.posts, boards, players);
    }
    renamed
}

/// `current` has the path of every page that is made now.
pub(super) fn moves(
    published: &Published,
    renamed: &BTreeMap<String, String>,
    current: &BTreeSet<String>,
    numbers: Numbers,
) -> Moves {
    let successor = |path: &String| {
        let found = [Some(path.clone()), renamed.get(path).cloned(), Some(first_page(path))];
        found.into_iter().flatten().find(|path| current.contains(path))
    };
    let mut moves = Moves::default();
    for (path, page) in published.pages.iter().filter(|(path, _)| !current.contains(*path)) {
        let target = successor(path).or_else(|| successor(page.moved_to.as_ref()?));
        if target.is_none() && page.moved_to.is_none() {
            moves.lost.push(path.clone());
        }
        let slug = path.strip_prefix("players/").and_then(|name| name.rsplit_once('-'));
        if numbers == Numbers::Shown || !slug.is_some_and(|(slug, _)| phone::has_number(slug)) {
            moves.redirects.insert(path.clone(), target);
        }
    }
    moves
}

/// Who now has the grids of a player's page that has gone.
#[derive(Default)]
struct Votes<'a> {
    boards: usize,
    /// For each player's path, how many of them they have newly gained, and how many they have in all.
    owners: BTreeMap<&'a String, (usize, usize)>,
}

/// An id outlasts a name. Where there is none, as in WhatsApp, the player is whoever now has most of the boards.
fn renamed(
    rounds: &[Round],
    players: &Players,
    published: &Published,
    former_keys: &[(String, String)],
    earlier: &Earlier,
) -> BTreeMap<String, String> {
    let former = former_keys
        .iter()
        .filter_map(|(old, key)| Some((player_path("", old), &players.get(key.as_str())?.path)));
    let paths = former.chain(players.values().map(|player| (player.path.clone(), &player.path)));
    let by_identity = FxHashMap::from_iter(paths.map(|(path, now)| (identity(&path).to_owned(), now)));
    let now = |path: &str| by_identity.get(identity(path)).copied();
    let mut votes = BTreeMap::<&String, Votes>::new();
    for (round, boards) in rounds.iter().zip(earlier) {
        let owned = boards.iter().filter_map(|(_, board)| Some((board.player.as_ref()?, *board)));
        let (known, unknown): (Vec<_>, Vec<_>) = owned.partition(|(path, _)| now(path).is_some());
        if unknown.is_empty() {
            continue;
        }
        let known = FxHashSet::from_iter(known.iter().map(|(path, board)| (now(path), board.clues.as_str())));
        let mut owners = FxHashMap::<String, Vec<&String>>::default();
        round
            .posts
            .iter()
            .for_each(|post| owners.entry(grid(post)).or_default().extend(path_of(post, players)));
        for (path, board) in unknown {
            let votes = votes.entry(path).or_default();
            votes.boards += 1;
            for &owner in owners.get(&board.clues).into_iter().flatten() {
                let (gained, held) = votes.owners.entry(owner).or_default();
                *gained += usize::from(!known.contains(&(Some(owner), &board.clues)));
                *held += 1;
            }
        }
    }
    let by_boards = votes.into_iter().filter_map(|(path, Votes { boards, owners })| {
        let is_new = |owner: &String| !published.pages.contains_key(owner);
        let is_heir = |&(_, (gained, held)): &(_, (usize, usize))| {
            2 * gained >= boards || (held >= boards && boards >= SURE_BOARDS)
        };
        let (heir, _) =
            owners.into_iter().filter(is_heir).max_by_key(|&(owner, votes)| (votes, is_new(owner)))?;
        Some((path.clone(), heir.clone()))
    });
    let paths = published.pages.keys().filter(|path| path.starts_with("players/"));
    paths.filter_map(|path| Some((path.clone(), now(path)?.clone()))).chain(by_boards).collect()
}

/// Gives each published board's address to the post that shows its game.
fn keep(
    posts: &mut [Post],
    boards: &[(usize, &Board)],
    players: &Players,
    renamed: &BTreeMap<String, String>,
) {
    let grids = Vec::from_iter(posts.iter().map(grid));
    let mut own = FxHashMap::<_, Vec<_>>::default();
    posts
        .iter()
        .enumerate()
        .for_each(|(place, post)| own.entry(path_of(post, players)).or_default().push(place));
    let anyones = Vec::from_iter(0..posts.len());
    for &(page, board) in boards {
        // A quoted board gives way to its original.
        let places = match &board.player {
            Some(path) => renamed.get(path).and_then(|path| own.get(&Some(path))),
            None => Some(&anyones),
        };
        let shows_it = |&&place: &&usize| grids[place].starts_with(&board.clues);
        let is_taken = |place: usize| !posts[place].address.ids.is_empty();
        let fit = |&&place: &&usize| {
            (
                posts[place].player().is_some() != board.player.is_some(),
                grids[place] != board.clues,
                is_taken(place),
            )
        };
        if let Some(&place) = places.into_iter().flatten().filter(shows_it).min_by_key(fit) {
            let address = &mut posts[place].address;
            address.page = if address.ids.is_empty() { page } else { address.page };
            address.ids.extend(board.ids.iter().cloned());
        }
    }
}

/// Gives the other posts an address, in the order of posting. None depends on a rank, so a gallery that is made
/// afresh has the same ones.
fn give_out(posts: &mut [Post], boards: &[(usize, &Board)], players: &Players) {
    let mut taken = FxHashSet::from_iter(boards.iter().flat_map(|(_, board)| board.ids.iter().cloned()));
    let (kept, mut new): (Vec<_>, Vec<_>) = posts.iter_mut().partition(|post| !post.address.ids.is_empty());
    let mut counts = BTreeMap::<usize, usize>::new();
    kept.iter().for_each(|post| *counts.entry(post.address.page).or_default() += 1);
    let mut repeats = FxHashMap::<String, usize>::default();
    new.sort_by_key(|post| post.order());
    for post in new {
        let owner = path_of(post, players).filter(|_| post.is_signed());
        let stem = short_hash(owner.map_or_else(|| grid(post), |path| identity(path).to_owned()), ID_DIGITS);
        let count = repeats.entry(stem.clone()).or_default();
        let id = loop {
            *count += 1;
            let id = if *count == 1 { format!("board-{stem}") } else { format!("board-{stem}-{count}") };
            if taken.insert(id.clone()) {
                break id;
            }
        };
        let page = (0..).find(|page| counts.get(page) < Some(&BOARDS_PER_PAGE)).unwrap_or_default();
        *counts.entry(page).or_default() += 1;
        post.address = Address { page, ids: vec![id] };
    }
}

fn path_of<'a>(post: &Post, players: &'a Players) -> Option<&'a String> {
    Some(&players.get(post.player()?)?.path)
}

/// As [`Board::clues`].
fn grid(post: &Post) -> String {
    post.judged.rows.iter().flat_map(|row| row.clues()).map(clues::name).collect()
}
