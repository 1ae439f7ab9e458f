//! A club's seasons in its gallery.

use super::*;

const CLUB: &str = r#"
title = "Lunch club"
[[member]]
name = "Ana"
[[member]]
name = "Ben"
[[member]]
name = "Cy"
[[correction]]
player = "Ben"
puzzle = 2021
action = "strike"
note = "<b>Sent</b> from 07700 900123"
[[correction]]
player = "Cy"
puzzle = 2022
action = "add"
score = 3
"#;

/// Puzzle 2021 is the last of December 2026, and 2306 is a slip.
fn records() -> Vec<Value> {
    let (short, long) = ("00200 22222", PLAZA_ROWS);
    let games = [("Ana", 2020, long), ("Ben", 2020, short), ("Ana", 2021, short), ("Ben", 2021, short)];
    let january = [("Ben", 2022, short), ("Ana", 2022, long), ("Ana", 2306, short)];
    games.into_iter().chain(january).map(|(name, puzzle, rows)| plaza(name, puzzle, rows)).collect()
}

fn write(sandbox: &Sandbox, club: &str, records: &[Value]) -> Pages {
    sandbox.write("club.toml", club);
    run(sandbox, &lines(records), &["--club=club.toml"]).exits(0);
    Pages::read(sandbox)
}

#[test]
fn each_season_has_its_table_chart_and_corrections() {
    let pages = write(&Sandbox::new(), CLUB, &records());
    let december = pages.page("seasons/2026-12.html");
    assert_eq!(texts(december, "<tr", "</tr>")[1..3], ["1 Ana 7 2 – 2 3.50 –", "2 Ben 9 1 1 1 2.00 –"]);
    for part in [
        "points=\"0,15 1000,5\"><title>Ana",
        "points=\"0,5 1000,15\"><title>Ben",
        "A missed puzzle scores 7.",
    ] {
        assert!(december.contains(part), "{part}");
    }
    let note = "Ben , 31 December: struck, and counted as missed. &lt;b&gt;Sent&lt;/b&gt; from •••123";
    for page in ["seasons/2026-12", "puzzles/2021", "players/ben-"] {
        assert_eq!(
            texts(pages.page(page), "<section class=\"corrections\"", "</ul>"),
            [format!("Corrections {note}")]
        );
    }
    assert!(pages.page("puzzles/2021").contains("Corrected by the organiser"));
    assert!(pages.page("players/cy-").contains("counted as 3/6") && !pages.mention("luck"));

    let front = pages.page("index.html");
    assert_eq!(texts(front, "<h2", "</h2>")[1..], ["January 2027", "Past winners", "All time"]);
    assert_eq!(texts(front, "<ul class=\"card seasons\"", "</ul>"), ["December 2026 Ana Points: 7"]);
}

#[test]
fn a_change_of_rules_or_roster_keeps_the_addresses_and_a_forgotten_file_is_refused() {
    let (sandbox, mut records) = (Sandbox::new(), records());
    records.extend([plaza("Bot", 2019, PLAZA_ROWS), plaza("Benny", 2020, "00200 22222")]);
    let before = write(&sandbox, "", &records);
    run(&sandbox, &lines(&records), &[]).fails_with("Give the club's file again");

    let club =
        "leave_out = ['Bot']\nseasons = 'weeks'\n[[member]]\nname = 'Benjamin'\nalso = ['Ben', 'Benny']";
    let pages = write(&sandbox, club, &records);
    assert!(before.0.keys().all(|path| pages.0.contains_key(path)) && !pages.mention("Bot"));
    assert_eq!(
        ["players/ben-", "players/benny-"].map(|old| pages.heading(&before.path(old))),
        ["Benjamin"; 2]
    );
    assert_eq!(pages.heading("seasons/2026-w53.html"), "2026-W53");
}
