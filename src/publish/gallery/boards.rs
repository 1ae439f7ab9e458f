//! Puzzles and their boards, as the templates see them.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};
use minijinja::{Value, context};

use super::names::{label, puzzle_path};
use super::rounds::{Post, Round};
use crate::publish::functions::clues;
use crate::report::{Puzzle, Verdict};
use crate::site::glossary::Glossary;
use crate::text::lower_case;

/// More boards than this go on further pages, so that a page stays quick on a phone.
pub(super) const BOARDS_PER_PAGE: usize = 60;

/// What a link to the puzzle says about it.
pub(super) fn puzzle(round: &Round) -> Value {
    let first = round.posts[0].judged;
    let kind = match round.puzzle {
        Puzzle::Classic(_) => "classic",
        Puzzle::Own { .. } if first.day.is_some() => "daily",
        Puzzle::Own { .. } => "practice",
    };
    context! {
        kind,
        name => label(&round.puzzle.to_string()),
        length => first.length,
        date => round.day.map(|day| date(day.date)),
        url => puzzle_path(round.puzzle, 0),
        results => round.posts.len(),
        withheld => round.withheld,
    }
}

pub(super) fn date(date: NaiveDate) -> Value {
    context! { year => date.year(), month => date.month(), day => date.day() }
}

/// One, unless the puzzle had several or its answer is unknown or withheld.
pub(super) fn answers(round: &Round) -> Value {
    let posts = round.posts.iter().filter(|_| !round.withheld);
    let mut answers: Vec<_> = posts.filter_map(|post| post.judged.answer()).collect();
    answers.sort_unstable();
    answers.dedup();
    answers.iter().map(|answer| capitals(answer).collect::<String>()).collect()
}

/// The answers that the site writes otherwise than it plays them. They are in capitals unless those would lose
/// something, as they do Greek's ς.
pub(super) fn spellings(round: &Round, glossary: &Glossary) -> Value {
    let spelled = own_answers(round).into_iter().filter_map(|answer| glossary.spelling(&answer));
    let shown = spelled.map(|spelling| {
        let in_capitals: String = capitals(spelling).collect();
        if lower_case(&in_capitals) == lower_case(spelling) { in_capitals } else { spelling.to_owned() }
    });
    shown.collect()
}

/// The answers of one of the site's own puzzles, unless they are withheld.
pub(super) fn own_answers(round: &Round) -> BTreeSet<String> {
    let posts = round.posts.iter().filter(|_| !round.withheld && matches!(round.puzzle, Puzzle::Own { .. }));
    posts.filter_map(|post| post.judged.answer()).collect()
}

/// The address of the board at `place` in the round, from 0.
pub(super) fn url(round: &Round, place: usize) -> String {
    format!("{}#{}", puzzle_path(round.puzzle, place / BOARDS_PER_PAGE), id(place))
}

fn id(place: usize) -> String {
    format!("board-{}", place + 1)
}

pub(super) fn board(post: &Post, place: usize, player: Value) -> Value {
    let judged = post.judged;
    context! {
        id => id(place),
        player,
        score => judged.score.to_string(),
        tries => judged.tries().get(),
        length => judged.length,
        mode => judged.mode().name(),
        verdict => judged.verdict().name(),
        reason => judged.reason(),
        row => judged.row(),
        notes => notes(post),
        reconstructed => post.explanation.is_some(),
        rows => (0..judged.rows.len()).map(|number| row(post, number)).collect::<Value>(),
    }
}

/// What sets the board apart, beside its verdict.
fn notes(post: &Post) -> Vec<&'static str> {
    // Results without an author are most likely by different people.
    if post.player().is_none_or(str::is_empty) {
        return Vec::from_iter(post.judged.replay.then_some("replay"));
    }
    let mut notes: Vec<_> = post.concerns.iter().map(|concern| concern.code()).collect();
    if post.judged.replay {
        notes.push("replay");
    } else if !post.counted && notes.is_empty() && post.judged.verdict() != Verdict::Impossible {
        notes.push("not-counted");
    }
    notes
}

fn row(post: &Post, number: usize) -> Value {
    let pattern = post.judged.rows[number];
    let likely =
        post.explanation.as_ref().map(|found| (&found.guesses()[number], found.confidence()[number]));
    context! {
        clues => pattern.clues().map(clues::name).collect::<Value>(),
        solved => pattern.is_solved(),
        word => likely.map(|(word, _)| capitals(word).collect::<String>()),
        confidence => likely.map(|(_, confidence)| percent(confidence)),
    }
}

/// A letter whose capital is two letters, as that of ß is, stays as it is: it has one tile.
fn capitals(word: &str) -> impl Iterator<Item = char> {
    word.chars().flat_map(|letter| {
        let mut capital = letter.to_uppercase();
        if capital.len() == 1 { capital.next() } else { Some(letter) }
    })
}

/// A reconstruction is never certain, so this doesn't round to 0 or 100.
fn percent(probability: f64) -> u8 {
    (probability * 100.0).round().clamp(1.0, 99.0) as u8
}
