//! Calendars that look wrong.

use std::fmt::Write;

use serde_json::json;

use super::*;
use crate::support::data;

const FITS: &str = "21010";
/// APPLE gives it against CRANE, and nothing does against APPLE.
const FAILS: &str = "10002";

/// The impossible results and the calendar's warning, when every answer is APPLE and `first_row` is what each of
/// `players` gets on each of `days`.
fn accused(days: usize, players: usize, first_row: impl Fn(usize, usize) -> &'static str) -> (u64, String) {
    let sandbox = site();
    sandbox.write(
        "calendar.csv",
        (0..days).fold("puzzle,answer\n".to_owned(), |text, day| format!("{text}{day},apple\n")),
    );
    let post = |(day, player)| json!({ "author": format!("P{player}"), "text": classic(&format!("{day} 2/6"), &format!("{} 22222", first_row(day, player))) });
    let posts = json_lines((0..days).flat_map(|day| (0..players).map(move |player| (day, player))).map(post));
    let outcome =
        verify(&sandbox, "--calendar calendar.csv --guesses words.txt --leaderboard --format json", posts);
    let warning = outcome
        .stderr
        .lines()
        .find_map(|line| line.strip_prefix("warning: calendar.csv: the calendar looks "));
    let impossible =
        outcome.json_lines().iter().map(|standing| standing["impossible"].as_u64().unwrap()).sum();
    assert_eq!(outcome.status == 1, impossible > 0);
    (impossible, warning.unwrap_or_default().into())
}

#[test]
fn it_takes_four_grids_by_two_players_and_over_a_twentieth() {
    let scattered = |row| move |day, player| if day % 10 == 1 && player == day / 10 % 2 { row } else { FITS };
    assert_eq!(accused(39, 2, scattered(FAILS)), (0, "wrong: 4 of 78 grids don't fit".into()));
    assert_eq!(accused(40, 2, scattered(FAILS)), (4, String::new()));
    assert_eq!(accused(25, 2, scattered(FAILS)), (3, String::new()));
    assert_eq!(accused(9, 2, |_, player| [FITS, FAILS][player]), (9, String::new()));
    // No list has a word for the first, and this one has none for the second.
    for hopeless in ["22221", "11111"] {
        assert_eq!(accused(39, 2, scattered(hopeless)), (4, String::new()));
    }
}

#[test]
fn one_puzzle_or_the_later_ones_may_be_wrong() {
    let fails = |is_failure: bool| if is_failure { FAILS } else { FITS };
    let one = accused(40, 3, |day, player| fails(day == 7 && player < 2 || day == 20 && player == 0));
    assert_eq!(one, (1, "wrong for puzzle 7: 2 of 3 grids don't fit".into()));
    let later = accused(60, 3, |day, player| fails((day == 3 || day >= 55) && player == day % 3));
    assert_eq!(later, (1, "wrong from about puzzle 55 on: 5 of 15 grids don't fit".into()));
}

#[test]
fn a_quotation_is_no_witness_and_the_gallery_says_what_is_doubted() {
    let (sandbox, share) = (site(), classic("7 2/6", &format!("{FAILS} 22222")));
    let posts = |text: &str| {
        json_lines(
            [("A", &*share), ("B", text), ("C", text)]
                .map(|(author, text)| json!({ "author": author, "text": text })),
        )
    };
    let flags = "--calendar calendar.csv --guesses words.txt";
    assert!(!verify(&sandbox, flags, posts(&format!("> {share}"))).exits(1).stderr.contains("looks wrong"));
    sandbox
        .pipe(&Vec::from_iter("gallery --out pages".split(' ').chain(flags.split(' '))), posts(&share))
        .exits(0);
    assert!(sandbox.read("pages/puzzles/7.html").contains("Our answer for this puzzle may be wrong."));
}

#[test]
fn a_real_calendar_that_is_shifted_is_blamed_and_the_right_one_is_not() {
    let files = ["classic/calendar.tsv", "classic/guesses-12972.txt", "posts.jsonl"].map(data);
    let [Some(calendar), Some(guesses), Some(posts)] = files else { return };
    let sandbox = Sandbox::new();
    let mut shifted = String::new();
    for (answer, number) in std::fs::read_to_string(&calendar).unwrap().lines().skip(1).zip(1..) {
        writeln!(shifted, "{number} {}", answer.rsplit('\t').next().unwrap()).unwrap();
    }
    sandbox.write("shifted.txt", shifted);
    let posts = std::fs::read_to_string(posts).unwrap();
    let run = |calendar, posts: &str| {
        sandbox.pipe(&["verify", "--calendar", calendar, "--guesses", &guesses], posts).exits(1)
    };
    assert!(!run(&calendar, &posts).stderr.contains("warning"));
    let some = String::from_iter(posts.split_inclusive('\n').step_by(100));
    assert!(
        run("shifted.txt", &some).stderr.contains("shifted by 1 day, as if it listed each that much later")
    );
}
