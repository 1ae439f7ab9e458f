//! Puzzles and their boards, as the templates see them.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};
use minijinja::{Value, context};

use super::lettering::Lettering;
use super::names::{label, puzzle_path};
use super::rounds::{Kind, Post, Round};
use crate::publish::functions::clues;
use crate::report::{Puzzle, Verdict};
use crate::site::glossary::Glossary;
use crate::text::lower_case;

/// What a link to the puzzle says about it.
pub(super) fn puzzle(round: &Round) -> Value {
    let kind = match round.kind() {
        Kind::Classic => "classic",
        Kind::Daily => "daily",
        Kind::Practice => "practice",
    };
    context! {
        kind,
        name => label(&round.puzzle.to_string()),
        length => round.length(),
        date => round.date().map(date),
        url => puzzle_path(round.puzzle, 0),
        results => round.posts.len(),
        withheld => round.withheld,
    }
}

pub(super) fn date(date: NaiveDate) -> Value {
    context! { year => date.year(), month => date.month(), day => date.day() }
}

/// One, unless the puzzle had several or its answer is unknown or withheld. Each is its tiles.
pub(super) fn answers(round: &Round, lettering: Lettering) -> Vec<Vec<String>> {
    let posts = round.posts.iter().filter(|_| !round.withheld);
    let mut answers =
        Vec::from_iter(posts.filter_map(|post| Some(lettering.tiles(post.judged, &post.judged.answer()?))));
    answers.sort_unstable();
    answers.dedup();
    answers
}

/// The answers that the site writes otherwise than it plays them. They are in capitals unless those would lose
/// something, as they do Greek's ς.
pub(super) fn spellings(round: &Round, glossary: &Glossary, lettering: Lettering) -> Value {
    let spelled = own_answers(round).into_iter().filter_map(|answer| glossary.spelling(&answer));
    let shown = spelled.map(|spelling| {
        let in_capitals = lettering.capitals(spelling);
        if lower_case(&in_capitals) == lower_case(spelling) { in_capitals } else { spelling.to_owned() }
    });
    shown.collect()
}

/// The answers of one of the site's own puzzles, unless they are withheld.
pub(super) fn own_answers(round: &Round) -> BTreeSet<String> {
    let posts = round.posts.iter().filter(|_| !round.withheld && matches!(round.puzzle, Puzzle::Own { .. }));
    posts.filter_map(|post| post.judged.answer()).collect()
}

pub(super) fn url(round: &Round, post: &Post) -> String {
    format!("{}#{}", puzzle_path(round.puzzle, post.address.page), post.address.ids[0])
}

pub(super) fn board(post: &Post, player: Value, lettering: Lettering) -> Value {
    let judged = post.judged;
    context! {
        id => post.address.ids[0].as_str(),
        former_ids => post.address.ids[1..].iter().map(String::as_str).collect::<Value>(),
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
        rows => (0..judged.rows.len()).map(|number| row(post, number, lettering)).collect::<Value>(),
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
    notes.extend(post.ruling);
    notes
}

fn row(post: &Post, number: usize, lettering: Lettering) -> Value {
    let pattern = post.judged.rows[number];
    let likely =
        post.explanation.as_ref().map(|found| (&found.guesses()[number], found.confidence()[number]));
    let letters = likely.map(|(word, _)| lettering.tiles(post.judged, word));
    context! {
        clues => pattern.clues().map(clues::name).collect::<Value>(),
        solved => pattern.is_solved(),
        word => letters.as_ref().map(|letters| letters.concat()),
        letters => letters.map(Value::from),
        confidence => likely.map(|(_, confidence)| percent(confidence)),
    }
}

/// A reconstruction is never certain, so this doesn't round to 0 or 100.
fn percent(probability: f64) -> u8 {
    (probability * 100.0).round().clamp(1.0, 99.0) as u8
}
