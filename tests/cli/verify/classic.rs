//! Verdicts on classic shares.

use serde_json::json;

use super::*;

const WITH_LIST: &str = "--calendar calendar.csv --guesses words.txt";

#[test]
fn a_calendar_and_a_list_decide_a_grid() {
    check(
        WITH_LIST,
        &[
            (classic("7 3/6", "20222 20222 22222"), "achievable ok"),
            (classic("7 3/6*", "20222 20222 22222"), "achievable ok"),
            (classic("7 3/6*", "21010 01020 22222"), "impossible breaks-mode 2"),
            (classic("7 2/6", "11111 22222"), "impossible no-such-word 1"),
            (classic("7 X/6", "21010 20222"), "uncheckable incomplete-grid"),
            (classic("7 1/6", "2222"), "uncheckable malformed"),
            (classic("7 0/6", ""), "uncheckable malformed"),
            (classic("9 1/6", "22222"), "uncheckable unknown-puzzle"),
            (classic("9 2/6", "22222"), "impossible wrong-score 1"),
        ],
    );
}

#[test]
fn any_of_a_puzzles_answers_will_do() {
    // ALLEY gives 01210 against HELLO, and APPLE 10002 against CRANE.
    let case = |rows, verdict| (classic("8 3/6", rows), verdict);
    check(
        WITH_LIST,
        &[
            case("01210 01210 22222", "achievable ok"),
            case("10002 10002 22222", "achievable ok"),
            case("10002 01210 22222", "impossible no-such-word 2"),
        ],
    );
}

#[test]
fn our_own_list_stands_in_but_proves_nothing_impossible() {
    let [fits, misfits] = ["21010 22222", "11111 22222"].map(|rows| classic("7 2/6", rows));
    check("", &[(fits.clone(), "uncheckable unknown-puzzle")]);
    check("--answer APPLE", &[(fits, "achievable ok"), (misfits, "uncheckable needs-guess-list")]);
}

#[test]
fn the_answer_is_accepted_even_if_no_list_has_it() {
    // CRANE gives 00010 against both.
    for answer in ["unfit", "ñnfit"] {
        check(
            &format!("--answer {answer} --guesses words.txt"),
            &[(classic("7 2/6", "00010 22222"), "achievable ok")],
        );
    }
}

#[test]
fn a_list_may_mix_lengths() {
    let sandbox = site();
    sandbox.write("mixed.txt", format!("ant\n{GUESSES}planet\n"));
    verify(&sandbox, "--answer apple --guesses mixed.txt", classic("7 2/6", "21010 22222")).exits(0);
    verify(&sandbox, "--answer plants --guesses mixed.txt", classic("7 2/6", "222201 222222")).exits(0);
}

#[test]
fn the_mode_flag_overrides_the_star() {
    check(
        &format!("{WITH_LIST} --mode classic"),
        &[(classic("7 3/6*", "21010 01020 22222"), "achievable ok")],
    );
    let repeated = classic("7 3/6", "20222 20222 22222");
    check(&format!("{WITH_LIST} --mode standard"), &[(repeated, "impossible needs-repeat 2")]);
}

#[test]
fn one_answer_is_refused_for_several_puzzles_before_any_verdict() {
    let first = classic("7 1/6", "22222");
    let outcome = verify(&site(), "--answer apple", first.repeat(10_000) + &classic("8 1/6", "22222"));
    assert_eq!(outcome.stdout, "");
    outcome.fails_with("--answer would cover several puzzles, 7 and 8");

    let mention = ("My Wordle 6 4/6 was worse".into(), "uncheckable incomplete-grid");
    check("--answer apple", &[mention, (first, "achievable ok")]);
}

#[test]
fn a_record_overrides_the_flags() {
    let text = classic("7 3/6", "20222 20222 22222");
    let records = json_lines([
        json!({ "text": text.replace("7 3", "99 3"), "answer": "APPLE", "author": "Ode" }),
        json!({ "text": text, "answer": "apple", "mode": "standard" }),
        json!({ "text": text }),
        json!({ "text": text, "answer": "a1" }),
        json!({ "text": text, "mode": "easy" }),
    ]);
    let outcome = verify(
        &site(),
        "--answer crane --mode hard --author Mira --guesses words.txt --format json",
        records,
    );
    let expected = ["Ode ok", "Mira needs-repeat", "Mira no-such-word", "Mira malformed", "Mira malformed"];
    assert_eq!(fields(&outcome, &["author", "reason"]), expected);
}

#[test]
fn a_faulty_clone_is_suggested_only_where_naive_scoring_explains_the_grid() {
    // Scored naively, PUPPY gives 10210 and EERIE 11002.
    let cases = [
        (classic("7 2/6", "10210 22222"), "impossible no-such-word 1"),
        (classic("7 3/6*", "11002 00102 22222"), "impossible no-such-word 1"),
        (classic("7 3/6", "10210 11111 22222"), "impossible no-such-word 1"),
        (classic("7 3/6*", "10210 21010 22222"), "impossible no-such-word 1"),
        (classic("7 3/6*", "21010 01020 22222"), "impossible breaks-mode 2"),
    ];
    let messages = fields(&check(WITH_LIST, &cases), &["message"]);
    let hints: Vec<_> = messages.iter().map(|message| message.contains("faulty clone")).collect();
    assert_eq!(hints, [true, true, false, false, false]);
}

#[test]
fn a_calendar_is_read_as_spreadsheets_save_it() {
    let (sandbox, share) = (site(), classic("1,234 2/6", "21010 22222"));
    for calendar in
        ["\u{feff}Answer;Puzzle\r\nAPPLE;1.234\r\n;1235\r\n", "Answers\n\npuzzle\tanswer\n#1234\t apple \n"]
    {
        sandbox.write("calendar.csv", calendar);
        verify(&sandbox, WITH_LIST, &share).exits(0);
    }
    for (calendar, cause) in [
        ("apple\ncrane\n", "calendar.csv: this list has no numbers or dates; give the date of its first"),
        ("puzzle,answer\n1,crane\nmonday,apple\n", "calendar.csv:3: the puzzle \"monday\" isn't a number"),
        (
            "puzzle,answer,note\n1,crane,\"hard\n1234,apple,\n",
            "calendar.csv:2: a quotation mark is never closed",
        ),
        ("puzzle,answer\n1,cr4ne\n", "calendar.csv:2: the answer \"cr4ne\" isn't a word"),
    ] {
        sandbox.write("calendar.csv", calendar);
        verify(&sandbox, WITH_LIST, &share).fails_with(cause);
    }
}
