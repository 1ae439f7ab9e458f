//! Other games: read by name, or else skipped and counted.

use super::*;

#[test]
fn a_clone_is_skipped_and_counted_unless_it_is_named() {
    let share = classic("7 2/6", "21010 22222");
    let text = [share.replace("Wordle", "Woordle").repeat(2), share.replace("Wordle", "Wordle (ES)"), share]
        .concat();
    let outcome = verify(&site(), "--answer apple --format json", &text).exits(0);
    assert_eq!(fields(&outcome, &["line"]), ["13"]);
    assert!(
        outcome.stderr.contains("Skipped 3 results of other games: Woordle (2), Wordle (ES) (1); --game")
    );

    let outcome = verify(&site(), "--game woordle --answer apple --format json", &text).exits(0);
    assert_eq!(fields(&outcome, &["line", "verdict"]), ["1 achievable", "5 achievable"]);
}

#[test]
fn a_clone_has_its_own_letters_tries_and_days() {
    let sandbox = site();
    sandbox.write("own.txt", "k'aam\nmaak\nkam\n");
    sandbox.write("days.txt", "KAM\nK’AAM\n");
    let share =
        |score, rows| format!("Name,Text\nAmy,\"Tongue41 {score}/7\n{}\"\n", draw(rows, ['⬛', '🟨', '🟩']));
    let run = |more: &[&str], text: String| {
        let flags = "verify --game Tongue --calendar days.txt --first-day 40=2027-01-01 --guesses own.txt --format json";
        sandbox.pipe(&[&Vec::from_iter(flags.split(' ')), more].concat(), text)
    };
    let letters = ["--alphabet", "a aa k k' m"];
    let outcome = run(&letters, share(7, "120 120 002 002 002 002 222")).exits(0);
    assert_eq!(fields(&outcome, &["author", "puzzle", "length", "tries"]), ["Amy 41 3 7"]);
    run(&letters, share(2, "200 222")).exits(1);
    assert!(run(&[], share(1, "222")).exits(2).stdout.contains("list the letters with --alphabet"));
}

#[test]
fn a_grid_beyond_another_speaker_accuses_nobody() {
    let beyond = |words: &str, rows| classic(&format!("7 2/6\n{words}"), rows);
    check(
        "--answer apple --guesses words.txt",
        &[
            (beyond("Tovi: my other game", "11111 22222"), "uncheckable malformed"),
            (beyond("Tovi: Palabra 12 2/6", "21010 22222"), "uncheckable incomplete-grid"),
            (beyond("Look: a lucky one", "21010 22222"), "achievable ok"),
            (beyond("so lucky", "11111 22222"), "impossible no-such-word 1"),
        ],
    );
}

#[test]
fn a_grid_posted_far_from_its_day_may_be_a_namesakes() {
    let reasons = |flags: &str| {
        let posts = [
            ("2027-02-06", "11111"),
            ("2027-02-07", "11111"),
            ("2026-12-07", "11111"),
            ("2027-06-01", "21010"),
            ("2027-06-01", "22221"),
        ];
        let rows =
            posts.map(|(day, row)| format!("{day},\"{}\"\n", classic("7 2/6", &format!("{row} 22222"))));
        let outcome = verify(
            &site(),
            &format!("--guesses words.txt --format json {flags}"),
            format!("date,text\n{}", rows.concat()),
        );
        fields(&outcome, &["reason"]).join(" ")
    };
    assert_eq!(
        reasons("--calendar calendar.csv"),
        "no-such-word doubtful-puzzle doubtful-puzzle ok no-such-word"
    );
    assert!(!reasons("--answer apple").contains("doubtful"));
}
