//! What each player is called, and where their page is.

use std::collections::BTreeMap;

use minijinja::{Value, context};
use rustc_hash::FxHashMap;

use super::names::{label, player_path};
use super::phone;
use super::rounds::Round;
use crate::report::leaderboard::Standing;

/// Whether phone numbers are published.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbers {
    Masked,
    Shown,
}

pub(super) struct Player {
    /// The stand-in for results without an author has none, so that the templates can translate one.
    name: Option<String>,
    pub(super) path: String,
}

/// By [`Author::key`](crate::share::Author::key).
pub(super) type Players<'a> = BTreeMap<&'a str, Player>;

impl Player {
    pub(super) fn value(&self) -> Value {
        context! { name => self.name.as_deref(), url => self.path.as_str() }
    }
}

pub(super) fn gather<'a>(
    standings: impl Iterator<Item = &'a Standing>,
    rounds: &[Round<'a>],
    numbers: Numbers,
) -> Players<'a> {
    let mut posts = Vec::from_iter(rounds.iter().flat_map(|round| &round.posts));
    posts.sort_by_key(|post| std::cmp::Reverse(post.order()));
    let first_posts = FxHashMap::from_iter(posts.into_iter().map(|post| (post.player(), post)));
    let first_post = |key| first_posts.get(&Some(key));
    let names =
        BTreeMap::from_iter(standings.map(|standing| (standing.key.as_str(), standing.player.as_str())));
    let mut names = Vec::from_iter(names);
    // In the order of arrival, so that a newcomer changes nobody's number or address.
    names.sort_by_key(|&(key, _)| (first_post(key).is_none(), first_post(key).map(|post| post.order())));

    let (mut players, mut twins) = (Vec::new(), FxHashMap::<String, usize>::default());
    for (key, name) in names {
        let has_number = phone::has_number(name) || (key.starts_with('+') && phone::has_number(key));
        let (name, path) = if has_number && numbers == Numbers::Masked {
            // Trying every number would undo a hash of one, so the first post stands in for it.
            let start = first_post(key).map_or(String::new(), |post| {
                let time = post.judged.posted.map(|posted| posted.to_string()).unwrap_or_default();
                format!("{} {time}", post.judged.puzzle)
            });
            let name = phone::mask_name(name);
            let earlier =
                twins.entry(format!("{name}\n{start}")).and_modify(|count| *count += 1).or_default();
            let path = player_path(&name, &format!("{name}\n{start}\n{earlier}"));
            (name, path)
        } else {
            (name.to_owned(), player_path(name, key))
        };
        players.push((key, Player { name: (!key.is_empty()).then(|| label(&name)), path }));
    }
    number_namesakes(players.iter_mut().filter_map(|(_, player)| player.name.as_mut()));
    Players::from_iter(players)
}

fn number_namesakes<'a>(names: impl Iterator<Item = &'a mut String>) {
    let mut namesakes = FxHashMap::<String, Vec<&mut String>>::default();
    names.for_each(|name| namesakes.entry(name.clone()).or_default().push(name));
    for names in namesakes.into_values().filter(|names| names.len() > 1) {
        names.into_iter().zip(1..).for_each(|(name, number)| *name += &format!(" ({number})"));
    }
}
