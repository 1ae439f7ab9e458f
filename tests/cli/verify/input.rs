//! Input that is nearly what it should be.

use super::*;

fn warnings(outcome: &Outcome) -> Vec<&str> {
    outcome.stderr.lines().filter_map(|line| line.strip_prefix("warning: ")).collect()
}

#[test]
fn chatter_made_of_tiles_is_no_part_of_a_whole_grid() {
    let won = |below| classic("7 2/6", "21010 22222") + below;
    let ended = |rows, below| format!("{}\n{below}", own("abc", "strict", 'X', rows).trim_end());
    let lost = own("abc", "standard", 'X', "21010 20222 00102 00002 01020 10200");
    let five_misses = own("abc", "standard", 'X', "21010 20222 00102 00002 01020");
    let (fine, goes_on) = ("achievable ok", "impossible wrong-score 2");
    let outcome = check(
        "--answer apple --guesses words.txt",
        &[
            (lost.replace('\n', "\n\n") + "·····", fine),
            (ended("21010", "\n🟩🟩🟩🟩🟩 tomorrow!"), fine),
            (won("🟩🟩🟩🟩🟩 yay"), fine),
            (won("🟧🟧🟧🟧🟧"), fine),
            (won("⬜⬜⬜⬜⬜"), fine),
            (won("\n🟩🟩🟩🟩🟩"), fine),
            (ended("21010", "\n■■■■■"), fine),
            (ended("21010", "🟩🟩🟩🟩🟩"), fine),
            (ended("21010", "■■■■■ tomorrow!"), fine),
            (ended("", "\n🟩🟩🟩🟩🟩"), fine),
            (ended("", "🟩🟩🟩🟩🟩 tomorrow!"), fine),
            (format!("{five_misses}🟨🟨🟨🟨🟨"), fine),
            (format!("{five_misses}\n◆◆◆◆◆"), fine),
            (format!("{lost}■■■■■ next time"), fine),
            (won("🟩🟩🟩🟩🟩"), goes_on),
            (ended("21010", "■■■■■"), goes_on),
            (classic("7 1/6", "21010") + "🟩🟩🟩🟩🟩 yay", goes_on),
        ],
    );
    assert_eq!(fields(&outcome, &["rows"])[..2], ["21010 20222 00102 00002 01020 10200", "21010"]);
}

#[test]
fn a_form_export_is_read_by_the_words_in_its_headings() {
    let (sandbox, share) = (site(), own("abc", "standard", '1', "22222"));
    let read = |headings: &str| {
        let table = format!("{headings}\n2027-01-02 10:00;Mira;1;\"{share}\"\n");
        verify(&sandbox, "--format json", table).exits(0)
    };
    let form = read("Timestamp;Your name;Your score;Paste your result");
    assert_eq!(fields(&form, &["author", "verdict"]), ["Mira achievable"]);
    assert!(warnings(&form).is_empty(), "{}", form.stderr);
    let used = r#"read results from "Paste your result", players from "Your name", times from "Timestamp""#;
    assert!(form.stderr.contains(used), "{}", form.stderr);
    for (headings, credit) in [("When;Team;N;Your result", "achievable"), ("Kdy;Kdo;N;Co", "Mira achievable")]
    {
        let (outcome, advice) = (read(headings), "--author-column");
        assert_eq!(fields(&outcome, &["author", "verdict"]), [credit]);
        assert!(matches!(warnings(&outcome)[..], [only] if only.contains(advice)), "{}", outcome.stderr);
    }
}

#[test]
fn flags_choose_a_tables_columns() {
    let [first, second] = ["abc", "xyz"].map(|seed| own(seed, "standard", '1', "22222"));
    let table = format!(
        "Name,Team,Sent,Played,Mon,Tue\nMira,Owls,2027-01-02 10:00,2027-01-01,\"{first}\",\"{second}\"\n"
    );
    let read = |flags| verify(&site(), &format!("--format json {flags}"), &table);
    let unaided = read("");
    assert_eq!(fields(&unaided, &["author", "time"]), ["Mira 2027-01-02T10:00:00"]);
    assert!(
        matches!(warnings(&unaided)[..], [only] if only.contains("--result-column")),
        "{}",
        unaided.stderr
    );

    let chosen =
        read("--result-column mon --result-column F --author-column 2 --author-column Name --time-column D");
    let expected = ["abc", "xyz"].map(|seed| format!("Owls Mira 2027-01-01T23:59:59 {seed}"));
    assert_eq!(fields(&chosen.exits(0), &["author", "time", "puzzle"]), expected);
    read("--author-column Pupil").fails_with("there is no column \"Pupil\"; it has \"Name\", \"Team\"");
}

#[test]
fn chatter_with_a_comma_is_no_form() {
    let text = "my result, folks\nWordle 1,234 1/6 🟩🟩🟩🟩🟩\n";
    let outcome = verify(&site(), "--format json --answer apple", text).exits(0);
    assert_eq!(fields(&outcome, &["line", "verdict"]), ["2 achievable"]);
    assert!(warnings(&outcome).is_empty(), "{}", outcome.stderr);
}

#[test]
fn only_the_first_hundred_damaged_records_are_listed() {
    let good = json_lines([serde_json::json!({ "text": own("abc", "standard", '1', "22222") })]);
    let outcome = verify(&site(), "", format!("{good}{}{good}", "{\"text\":\n".repeat(250))).exits(2);
    assert_eq!(warnings(&outcome)[100..], ["150 more damaged records not shown"]);
    assert!(outcome.stderr.contains("2 achievable") && outcome.stderr.contains("skipped 250"));
}

#[test]
fn a_share_without_its_seed_or_version_is_reported_with_its_line() {
    let share = own("abc", "standard", '1', "22222");
    for line in ["Seed: abc\n".to_owned(), format!("Version: {VERSION}\n")] {
        let outcome = verify(&site(), "", format!("{share}\n{}", share.replace(&line, ""))).exits(0);
        let is_expected = |warning: &str| warning.starts_with("standard input:6: skipped a score");
        assert!(matches!(warnings(&outcome)[..], [only] if is_expected(only)), "{}", outcome.stderr);
    }
}
