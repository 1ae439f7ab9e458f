//! `--club`: seasons, points, the roster and corrections. The clock says noon on 15 January 2027.

use super::*;

/// A winning grid, a loss, or with `!` an impossible win in two.
fn rows(score: char) -> String {
    let misses = ["21010", "20222", "00102", "00002", "01020", "10200"];
    match score.to_digit(10) {
        Some(guesses) => [&misses[..guesses as usize - 1], &["22222"]].concat().join(" "),
        None if score == 'X' => misses.join(" "),
        None => "22221 22222".into(),
    }
}

fn post(player: &str, time: &str, text: &str) -> String {
    format!("{player},{time},\"{text}\"\n")
}

fn daily(player: &str, day: &str, score: char) -> String {
    post(
        player,
        &format!("{day} 09:00"),
        &own(day, "standard", if score == '!' { '2' } else { score }, &rows(score)),
    )
}

/// Each player's scores from 11 January on, with `-` for no post.
fn week(players: &[(&str, &str)]) -> String {
    let days =
        players.iter().flat_map(|&(player, scores)| scores.chars().zip(11..).map(move |day| (player, day)));
    let played = days.filter(|(_, (score, _))| *score != '-');
    played.map(|(player, (score, day))| daily(player, &format!("2027-01-{day}"), score)).collect()
}

fn run(club: &str, posts: &str, flags: &str) -> Outcome {
    let sandbox = site();
    sandbox.write("club.toml", club);
    verify(&sandbox, &format!("--leaderboard --club club.toml {flags}"), format!("name,date,text\n{posts}"))
}

#[track_caller]
fn table(club: &str, posts: &str, names: &[&str]) -> String {
    let outcome = run(club, posts, "--format json");
    assert!(!outcome.stdout.is_empty(), "{}", outcome.stderr);
    fields(&outcome, names).join(", ")
}

#[track_caller]
fn points(club: &str, posts: &str) -> String {
    table(club, posts, &["rank", "player", "points"])
}

#[test]
fn an_empty_file_gives_the_lowest_total_with_seven_for_a_loss_or_a_miss() {
    // Nobody's result counts on the 13th, and the 15th isn't over.
    let posts = week(&[("Ann", "34-X2"), ("Ben", "2-!3-"), ("Cy", "!5-4!"), ("Dee", "--!--")]);
    let names = ["season", "rank", "player", "points", "games", "missed", "impossible"];
    assert_eq!(
        table("", &posts, &names),
        "2027-01 1 Ben 12 2 1 1, 2027-01 2 Ann 16 4 0 0, 2027-01 2 Cy 16 2 1 2"
    );
}

#[test]
fn modes_share_a_table_and_a_result_goes_by_its_puzzles_day() {
    let strict = own("2026-12-31", "strict", '2', "20222 22222");
    let posts = [
        post("Ann", "2027-01-02 09:00", &strict),
        daily("Ben", "2026-12-31", '3'),
        daily("Ben", "2027-01-04", '4'),
    ]
    .concat();
    let by = |club| table(club, &posts, &["season", "player", "mode", "hard"]);
    assert_eq!(by(""), "2026-12 Ann strict 1, 2026-12 Ben standard 0, 2027-01 Ben standard 0");
    assert_eq!(
        by("seasons = 'weeks'"),
        "2026-W53 Ann strict 1, 2026-W53 Ben standard 0, 2027-W01 Ben standard 0"
    );
    assert!(by("seasons = 'weeks'\nweek_starts = 'Friday'").ends_with("2027-01-01 Ben standard 0"));
    assert_eq!(by("late_days = 1"), "2026-12 Ben standard 0, 2027-01 Ben standard 0");
    assert_eq!(by("late_days = 2"), by(""));

    let named = "[[season]]\nname = 'Spring term'\nfrom = 2027-01-04\nto = '2027-03-26'";
    assert_eq!(by(named), "Spring term Ben standard 0");
    assert!(run(named, &posts, "").stderr.contains("no season has 2 results for days outside"));
    assert_eq!(fields(&run("", &posts, "--season 2027-01 --format json"), &["season"]), ["2027-01"]);
    run("", &posts, "--season May").fails_with(r#"those that do are "2027-01" "2026-12""#);
}

#[test]
fn a_day_ends_on_the_clubs_clock_if_it_has_one() {
    let posts = week(&[("Ann", "3---3"), ("Ben", "4")]);
    assert_eq!(points("", &posts), "1 Ben 4, 2 Ann 6");
    assert_eq!(points("time_zone = 'Pacific/Auckland'", &posts), "1 Ann 6, 2 Ben 11");
}

#[test]
fn a_club_may_score_in_other_ways() {
    let posts = week(&[("Ann", "234X"), ("Ben", "3-3-"), ("Cy", "!--1")]);
    for (rules, expected) in [
        ("", "1 Ann 16, 2 Ben 20, 3 Cy 22"),
        ("count_impossible = true", "1 Ann 16, 2 Cy 17, 3 Ben 20"),
        ("[points]\nloss = 8\nmiss = 6.5", "1 Ann 17, 2 Ben 19, 3 Cy 20.5"),
        ("[points]\nscores = [10, 8, 6, 4, 2, 1]", "1 Ann 18, 2 Ben 12, 3 Cy 10"),
        ("[points]\nscores = [10, 8, 6, 4, 2, 1]\nmiss = -1\nbest = 2", "1 Ann 14, 2 Ben 12, 3 Cy 9"),
        ("[points]\nbest = 2", "1 Ann 5, 2 Ben 6, 3 Cy 8"),
        ("[points]\nmean = true\nmin_games = 2", "1 Ben 3, 2 Ann 4, Cy 1"),
        // The rows cost 6, 2, 7, 8, 7 and 7, and a miss is six rows of five absent letters.
        ("[points]\ntiles = true", "1 Ann 66, 2 Ben 136, 3 Cy 180"),
    ] {
        assert_eq!(points(rules, &posts), expected, "{rules}");
    }
}

#[test]
fn practice_seeds_count_if_listed_and_lengths_may_share_a_table() {
    let short = own("2027-01-12", "standard", '1', "2222").replace("5 letters", "4 letters");
    let practice = post("Ann", "2027-01-13 09:00", &own("quiz", "standard", '2', &rows('2')));
    let posts = [week(&[("Ann", "3")]), post("Ann", "2027-01-12 09:00", &short), practice].concat();
    let by = |club| table(club, &posts, &["season", "length", "points"]);
    assert_eq!(by(""), "2027-01 4 1, 2027-01 5 3");
    assert_eq!(by("one_table = true\npractice = ['quiz']"), "2027-01 6");
    assert_eq!(by("one_table = true\n[practice]\nquiz = 2026-12-01"), "2026-12 2, 2027-01 4");
}

#[test]
fn a_roster_joins_names_and_reports_strangers() {
    let posts = week(&[("Ann Lee", "345"), ("+44 7700 900123", "3452"), ("Benn", "2-22"), ("Bot", "1111")]);
    let warnings = run("", &posts, "").stderr;
    assert!(warnings.contains(r#""+44 7700 900123" and "Ann Lee" posted the same 3 games"#), "{warnings}");
    assert!(!warnings.contains("roster"));

    let roster = "leave_out = ['bot']\n[[member]]\nname = 'Ann'\nalso = ['ann  lee', '+447700900123']\n[[member]]\nname = 'Ben'";
    assert_eq!(points(roster, &posts), "1 Benn 13, 2 Ann 14");
    let warnings = run(roster, &posts, "").stderr;
    assert!(warnings.contains(r#""Benn" (3 results) isn't on the roster; if this is "Ben","#), "{warnings}");
    assert_eq!(points(&format!("members_only = true\n{roster}"), &posts), "1 Ann 14");
}

#[test]
fn a_name_that_two_accounts_share_merges_nobody() {
    let sandbox = site();
    let posts = format!(
        "author_id,name,date,text\n7,{}8,{}",
        daily("Sam", "2027-01-11", '2'),
        daily("Sam", "2027-01-11", '3')
    );
    sandbox.write("club.toml", "[[member]]\nname = 'Sam Hill'\nalso = ['Sam', 8]");
    let outcome = verify(&sandbox, "--leaderboard --club club.toml --format json", posts);
    assert_eq!(fields(&outcome, &["player", "points"]), ["Sam 2", "Sam Hill 3"]);
    assert!(outcome.stderr.contains(r#""Sam" (id 7, 1 result) shares a name with another account"#));
}

#[test]
fn a_day_outside_a_membership_scores_that_days_average() {
    let posts = week(&[("Ann", "3333"), ("Ben", "4444"), ("Cy", "1-2-")]);
    let roster = "[[member]]\nname = 'Cy'\njoined = 2027-01-12\nleft = 2027-01-13";
    assert_eq!(points(roster, &posts), "1 Ann 12, 2 Ben 16, 2 Cy 16");
    assert_eq!(points(&format!("{roster}\n[points]\nexcused = 5"), &posts), "1 Ann 12, 2 Ben 16, 3 Cy 19");
}

fn correction(player: &str, puzzle: &str, action: &str) -> String {
    format!("[[correction]]\nplayer = '{player}'\npuzzle = {puzzle}\naction = {action}\nnote = 'Agreed'\n")
}

#[test]
fn a_result_may_be_added_excused_or_struck() {
    let posts = week(&[("Ann", "13"), ("Ben", "4-")]);
    for (player, puzzle, action, expected) in [
        ("ben", "2027-01-12", "'add'\nscore = 2", "1 Ann 4, 2 Ben 6"),
        ("Ben", "2027-01-13", "'add'\nscore = 2", "1 Ann 11, 2 Ben 13"),
        ("Ann", "2027-01-11", "'add'\nscore = 'X'", "1 Ann 10, 2 Ben 11"),
        ("Ben", "2027-01-12", "'excuse'", "1 Ann 4, 2 Ben 7"),
        ("Ann", "2027-01-11", "'strike'", "1 Ann 10, 2 Ben 11"),
    ] {
        let club = correction(player, puzzle, action);
        assert_eq!(points(&club, &posts), expected, "{club}");
        assert!(table(&club, &posts, &["corrections"]).contains(r#""note":"Agreed""#));
    }
    for (player, action, cause) in
        [("Benn", "'excuse'", "\"Benn\" is no member"), ("Ben", "'strike'", "\"Ben\" has no result")]
    {
        let warnings = run(&correction(player, "2027-01-12", action), &posts, "").stderr;
        assert!(
            warnings.contains(&format!("club.toml:2: this correction is ignored: {cause}")),
            "{warnings}"
        );
    }
}

#[test]
fn the_file_holds_the_flags_with_paths_from_its_own_folder() {
    let sandbox = site();
    let share = |header, score| classic(header, &rows(score)).replace("Wordle", "Woordle");
    let posts = [
        post("Ann", "2027-01-07 09:00", &share("7 2/6*", '2')),
        post("Ben", "2027-01-09 09:00", &share("9 3/6", '3')),
    ];
    sandbox.write("club/chat.csv", format!("name,date,text\n{}", posts.concat()));
    let club = "format = 1\ntitle = 'Lunch'\nexports = 'chat.csv'\ngame = 'Woordle'\ncalendar = '../calendar.csv'\n\
        guesses = '../words.txt'\n[[member]]\nname = 'Annie'\nalso = 'Ann'\nopener = 'alley'\n";
    sandbox.write("club/club.toml", club.to_owned() + &correction("Ben", "7", "'add'\nscore = 4"));
    let outcome = verify(&sandbox, "--leaderboard --club club/club.toml --format json", "");
    assert_eq!(
        fields(&outcome, &["season", "player", "points", "uncheckable"]),
        ["2027-01 Ben 7 1", "2027-01 Annie 9 0"]
    );
    let outcome = verify(&sandbox, "--club club/club.toml --mode strict --format json", "");
    assert_eq!(fields(&outcome, &["mode", "reason"]), ["strict ok", "strict unknown-puzzle"]);

    sandbox.run(&["gallery", "--club", "club/club.toml", "--out", "pages"]).exits(0);
    let page = sandbox.read("pages/index.html");
    assert!(page.contains("Lunch") && page.contains("Annie"));
}

#[test]
fn the_file_may_choose_a_forms_columns() {
    let sandbox = site();
    sandbox.write("club.toml", "author_column = 'House'");
    let form = format!("House,Name,Date,Result\nRed,{}", daily("Ann", "2027-01-11", '3'));
    assert_eq!(
        fields(&verify(&sandbox, "--leaderboard --club club.toml --format json", form), &["player"]),
        ["Red"]
    );
}

#[test]
fn the_summary_is_of_the_latest_day_and_is_no_result_itself() {
    let posts =
        week(&[("Ann", "3---3"), ("Ben", "4---X"), ("Cy", "2----")]) + &daily("Ann", "2027-06-01", '1');
    let summary = run("title = 'Lunch club'", &posts, "--summary").stdout;
    let expected = "Lunch club\n\nPuzzle 2027-01-15, 5 letters\n3 guesses: Ann\nLost: Ben\n\n\
        2027-01, after 2 puzzles\n1. Cy: 2 (yet to play)\n2. Ann: 6\n3. Ben: 11\n";
    assert_eq!(summary, expected);
    verify(&site(), "", summary).fails_with("no result found");
}

#[test]
fn text_and_csv_show_the_season_and_its_points() {
    let (club, posts) =
        (correction("=Ben", "2027-01-12", "'excuse'"), week(&[("Ann", "23"), ("=Ben", "4-")]));
    insta::assert_snapshot!(run(&club, &posts, "").stdout + &run(&club, &posts, "--format csv").stdout);
}

#[test]
fn a_mistake_in_the_file_names_its_line() {
    for (club, cause) in [
        ("format = 2", "upgrade Guesswork"),
        ("\nseasns = 'weeks'", "club.toml:2: unknown key `seasns`; did you mean `seasons`?"),
        ("seasons = 'years'", "club.toml:1: `seasons` is"),
        (
            "[[season]]\nname = 'A'\nfrom = 2027-02-01\nto = 2027-01-01",
            "club.toml:4: the season ends before it starts",
        ),
        ("[[member]]\nname = 'A'\njoined = '1/2/27'", "club.toml:3: \"1/2/27\" isn't a date"),
        (
            "[[member]]\nname = 'A'\n[[member]]\nname = 'B'\nalso = ['a']",
            "club.toml:4: \"a\" also stands for the member on line 2",
        ),
        ("\n[points]\nscores = [1, 3, 2]", "club.toml:2: `scores` goes from"),
        ("[points]\nloss = nan", "a million at most"),
        (&correction("A", "7", "'add'"), "club.toml:4: to add a result, give its `score`"),
    ] {
        run(club, "", "").fails_with(cause);
    }
}
