//! Which results count, and which are flagged.

use serde_json::json;

use super::*;

const FLAGS: &str = "--leaderboard --calendar calendar.csv --guesses words.txt";

/// A standard game of the given day in January 2027, won in `guesses`, or else lost.
fn daily(day: u32, guesses: usize) -> String {
    let misses = ["21010", "20222", "00102", "00002", "01020", "10200"];
    let seed = format!("2027-01-{day:02}");
    match char::from_digit(guesses as u32, 7) {
        Some(score) => {
            own(&seed, "standard", score, &[&misses[..guesses - 1], &["22222"]].concat().join(" "))
        }
        None => own(&seed, "standard", 'X', &misses.join(" ")),
    }
}
const LOST: usize = 7;

/// A Telegram message, at a time in January 2027 such as `14T09:00:00Z`.
fn post(player: &str, time: &str, text: impl Into<String>) -> Value {
    json!({ "type": "message", "date": format!("2027-01-{time}"), "from": player, "from_id": player, "text": text.into() })
}

fn export(messages: impl IntoIterator<Item = Value>) -> String {
    json!({ "messages": Vec::from_iter(messages) }).to_string()
}

/// `player games wins uncheckable impossible replays`, and then the flags, for each standing.
#[track_caller]
fn check(messages: impl IntoIterator<Item = Value>, expected: &[&str]) {
    let outcome = verify(&site(), &format!("{FLAGS} --format json"), export(messages));
    let mut lines = fields(&outcome, &["player", "games", "wins", "uncheckable", "impossible", "replays"]);
    for (line, standing) in lines.iter_mut().zip(outcome.json_lines()) {
        for flag in standing["flags"].as_array().unwrap() {
            *line += &format!(" {}@{}", flag["flag"].as_str().unwrap(), flag["line"]);
        }
    }
    assert_eq!(lines, expected, "{}", outcome.stderr);
}

/// One player's posts, in this order, all on 31 January.
fn posts<const N: usize>(texts: [String; N]) -> [Value; N] {
    texts.map(|text| post("Mira", "31T09:00:00Z", text))
}

#[test]
fn uncheckable_scores_rank_but_replays_and_impossible_ones_do_not() {
    let replay = daily(2, 1).replace("standard", "standard, replay");
    let [impossible, cut] = ["11111 22222", "21010"].map(|rows| own(rows, "standard", '2', rows));
    check(posts([daily(1, 3), replay, impossible, cut]), &["Mira 2 2 1 1 1"]);
}

#[test]
fn only_the_first_result_for_a_puzzle_counts() {
    check(posts([daily(1, LOST), daily(1, 2)]), &["Mira 1 0 0 0 0 second-result@2"]);
    check(posts([daily(1, 2), daily(1, 2)]), &["Mira 1 1 0 0 0"]);
    check(
        posts([own("2027-01-01", "standard", '2', "11111 22222"), daily(1, 2)]),
        &["Mira 0 0 0 1 0 second-result@2"],
    );
    check(posts([classic("7 2/6", ""), classic("7 2/6", "21010 22222")]), &["Mira 1 1 0 0 0"]);
}

#[test]
fn a_score_without_rows_gives_way_to_a_grid() {
    let (mention, lost) = ("wow, Ode got Wordle 7 1/6!", "Wordle 7 X/6 for Kit");
    let played = || classic("7 2/6", "21010 22222");
    check(posts([mention.into(), played()]), &["Mira 1 1 0 0 0"]);
    check(posts([lost.into(), played(), mention.into()]), &["Mira 1 1 0 0 0"]);
    check(posts([mention.into(), classic("7 2/6*", "21010 22222")]), &["Mira 1 1 0 0 0"]);
    // Giving up before the first guess is a whole game, not a mention.
    check(posts([own("2027-01-01", "standard", 'X', ""), daily(1, 1)]), &["Mira 1 0 0 0 0 second-result@2"]);
}

#[test]
fn a_score_ranks_alone_but_not_in_a_remark() {
    let said = |player, text: &str| post(player, "31T09:00:00Z", text);
    check([said("Gran", "Wordle 7 2/6?! Well done"), said("Ode", "Wordle 7 3/6")], &["Ode 1 1 1 0 0"]);
}

#[test]
fn a_play_from_the_archive_is_a_replay() {
    check(posts([format!("Archive June 26, 2021\n{}", classic("7 1/6", "22222"))]), &["Mira 0 0 0 0 1"]);
}

#[test]
fn streaks_follow_the_puzzles_and_not_the_posts() {
    let streaks = |messages: &[Value]| {
        let outcome = verify(&site(), &format!("{FLAGS} --format json"), export(messages.to_vec()));
        fields(&outcome, &["streak", "best_streak"])
    };
    assert_eq!(streaks(&posts([daily(2, 1), daily(3, 1), daily(1, LOST)])), ["2 2"]);
    assert_eq!(streaks(&posts([daily(2, LOST), daily(1, 1), daily(3, 1)])), ["1 1"]);
    assert_eq!(streaks(&posts(["9 2/6", "10 2/6", "8 X/6"].map(|header| classic(header, "")))), ["2 2"]);
    let practice = post("Mira", "02T09:00:00Z", own("abc", "standard", 'X', "21010"));
    assert_eq!(streaks(&[&posts([daily(3, 1), daily(1, 1)])[..], &[practice]].concat()), ["1 1"]);
}

#[test]
fn a_result_in_two_exports_counts_once() {
    let replay = daily(2, 1).replace("standard", "standard, replay");
    let impossible = own("2027-01-01", "standard", '2', "11111 22222");
    let chat = posts([daily(1, 2), impossible, replay]);
    check([chat.clone(), chat].concat(), &["Mira 1 1 0 1 1 second-result@2"]);
}

#[test]
fn results_without_an_author_are_nobodys_second() {
    let sandbox = site();
    let text = [daily(1, 1), daily(1, 2), daily(1, 2)].concat();
    ["a.txt", "b.txt"].iter().for_each(|file| sandbox.write(file, &text));
    let outcome = verify(&sandbox, "a.txt b.txt --leaderboard --format json", "").exits(0);
    assert_eq!(fields(&outcome, &["player", "games", "flags"]), ["(no author) 3 []"]);
    assert!(outcome.stderr.contains("warning: 3 results with no author"), "{}", outcome.stderr);
}

#[test]
fn the_other_mode_is_no_second_chance() {
    let strict = daily(1, 2).replace("standard", "strict");
    check(posts([daily(1, 2), strict]), &["Mira 1 1 0 0 0", "Mira 0 0 0 0 0 second-result@2"]);
}

#[test]
fn first_means_earliest_whatever_the_order_of_the_input() {
    let undated = json!({ "type": "message", "from": "Ode", "text": daily(1, LOST) });
    let messages =
        [post("Mira", "01T10:00:00Z", daily(1, 1)), undated, post("Mira", "01T09:00:00Z", daily(1, 4))];
    check(messages, &["Mira 1 1 0 0 0 second-result@1", "Ode 1 0 0 0 0"]);
}

#[test]
fn a_post_is_early_only_if_it_was_in_every_time_zone() {
    let messages = [
        post("A", "06T23:59:59Z", daily(7, 1)),
        post("B", "07T00:00:00Z", daily(7, 1)),
        post("C", "06T11:59:00", daily(7, 1)),
        post("D", "06T12:00:00", daily(7, 1)),
        // The classic game's day starts at each player's own midnight.
        post("E", "06T09:59:00Z", classic("7 1/6", "22222")),
        post("F", "06T10:00:00Z", classic("7 1/6", "22222")),
    ];
    let (early, fine) = ("1 1 0 0 0 posted-early", "1 1 0 0 0");
    let lines = [
        format!("A {early}@1"),
        format!("B {fine}"),
        format!("C {early}@3"),
        format!("D {fine}"),
        format!("E {early}@5"),
        format!("F {fine}"),
    ];
    check(messages, &lines.each_ref().map(String::as_str));
}

#[test]
fn a_daily_result_on_an_edition_not_in_force_is_flagged() {
    let later = |text: String| text.replace(VERSION, LATER_VERSION);
    let practice = own("abc", "standard", '1', "22222");
    let results = [daily(18, 1), later(daily(19, 1)), daily(20, 1), later(daily(21, 1)), practice];
    check(posts(results), &["Mira 5 5 0 0 0 wrong-edition@2 wrong-edition@3"]);
}

#[test]
fn forwarded_and_quoted_results_are_credited_to_nobody() {
    let [mut forwarded, quoted, played] = posts([daily(1, 1), format!("> {}", daily(2, 1)), daily(1, 3)]);
    forwarded["forwarded_from"] = "Ode".into();
    check([forwarded, quoted, played], &["Mira 1 1 0 0 0"]);
}

#[test]
fn players_are_told_apart_by_id_and_shown_by_their_latest_name() {
    let [first, mut renamed, mut namesake] = posts([daily(1, 1), daily(2, 1), daily(1, 2)]);
    (renamed["from"], namesake["from_id"]) = ("Mira H".into(), "another".into());
    check([first, renamed, namesake], &["Mira H 2 2 0 0 0", "Mira 1 1 0 0 0"]);
}

#[test]
fn every_format() {
    let games = [("Mira Holt", [3, 4, LOST, 2]), ("Ode", [2, 2, 3, LOST]), ("小明", [3, LOST, 2, 2])];
    let mut messages = Vec::new();
    for (player, scores) in games {
        let days = scores.into_iter().zip(1..);
        messages.extend(
            days.map(|(guesses, day)| post(player, &format!("0{day}T09:00:00Z"), daily(day, guesses))),
        );
    }
    messages.push(post("Ode", "04T10:00:00Z", daily(4, 1)));
    messages.push(post("Ode", "09T10:00:00Z", classic("9 2/6", "21010 22222")));
    messages.push(post("Kit", "09T10:00:00Z", classic("7 2/6", "11111 22222")));
    let (sandbox, chat) = (site(), export(messages));
    let report = |format| verify(&sandbox, &format!("{FLAGS} --format {format}"), &chat).exits(1).stdout;
    insta::assert_snapshot!(["text", "json", "csv"].map(report).concat());
}
