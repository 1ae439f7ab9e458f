//! Days that follow the list: its own order, its dates, and one word a day.

use super::*;

const SHEET: &str = "words/sources/answers.csv";
const TERM: &str = "Word\nmoon\norbit\ngravity\nsun\nmoon\ncomet\nnebula\n";

fn init(list: &str, flags: &str) -> (Sandbox, String) {
    let site = Sandbox::new();
    site.write("list.csv", list);
    // A declared alphabet spares the tests the built-in dictionary.
    let args = ["init", ".", "--answers=list.csv", "--language=und", "--alphabet=abcdefghijklmnopqrstuvwxyz"];
    let report = site.run(&[&args[..], &Vec::from_iter(flags.split_whitespace())].concat()).exits(0).stderr;
    (site, report)
}

/// Each day's words, or `-`.
fn days(site: &Sandbox, from: &str, count: usize) -> String {
    let listed = site.run(&["words", "schedule", "--from", from, &format!("--days={count}")]).exits(0).stdout;
    let words = listed.lines().map(|line| line.split("  ").nth(1).unwrap().replace("(no word)", "-"));
    Vec::from_iter(words).join(" ")
}

fn set(site: &Sandbox, setting: &str) {
    site.write("guesswork.toml", format!("{setting}\n{}", site.read("guesswork.toml")));
}

fn append(site: &Sandbox, rows: &str) {
    site.write(SHEET, site.read(SHEET) + rows);
}

#[test]
fn a_forks_list_plays_in_its_own_order_from_its_own_first_day() {
    let (site, report) =
        init("Word\ncrane\nheron\ncrane\nstilts\nrobin\n", "--length=5 --keep-order --start=2027-01-09");
    assert_mentions(&report, "list.csv:5: \"stilts\" is dropped, which shifts the days");
    assert!(!report.contains("already listed"));
    assert!(editions(&site).values().any(|text| text == "2027-01-09\ncrane\nheron\ncrane\nrobin\n"));
    append(&site, "swift\n");
    update(&site, &[]).exits(0);
    assert_eq!(days(&site, "2027-01-12", 9), "robin crane heron crane swift robin crane heron crane");
    assert_mentions(&run_on(&site, "2027-03-01", &["words", "update"]).stderr, "nothing to update");

    site.write(
        "guesswork.toml",
        site.read("guesswork.toml").replace("start = 2027-01-09", "start = 2022-01-01"),
    );
    update(&site, &["--unpublished"]).exits(0);
    assert_eq!(days(&site, "2022-01-01", 6), "crane heron crane robin swift crane");
}

#[test]
fn dates_in_the_list_are_the_schedule() {
    let list = "Date,Word\n2026-12-31,heron\n2026-12-30,crane\n2027-01-01,crane\n2027-01-18,robin\n";
    let (site, report) = init(list, "");
    assert_mentions(&report, "The list has dates");
    assert_eq!(days(&site, "2026-12-30", 3) + " " + &days(&site, "2027-01-18", 1), "crane heron crane robin");

    let (site, _) = init(list, "--one-a-day");
    assert_eq!(
        days(&site, "2026-12-29", 5) + " " + &days(&site, "2027-01-17", 4),
        "- crane heron crane - - robin - -"
    );
    let report = site.run(&["check", "--allow-untranslated"]).exits(0).stderr;
    assert_mentions(&report, "the list runs out on 2027-01-18, and then there is no word");
    append(&site, "2027-01-20,wren\n2027-01-15,rook\n");
    assert_mentions(
        &update(&site, &[]).exits(0).stderr,
        "answers.csv:7: rook is pinned to 2027-01-15, but no day",
    );
    assert_eq!(days(&site, "2027-01-15", 7), "- - - robin - wren -");
    append(&site, "2027-01-20,swift\n");
    update(&site, &[]).fails_with("but so is wren, and this site has one word a day");
}

#[test]
fn dates_are_read_as_a_spreadsheet_saves_them_unless_they_read_two_ways() {
    let list = |dates: [&str; 2]| format!("Date,Word\n{},moon\n{},orbit\n", dates[0], dates[1]);
    for dates in [["11/01/2027", "13/01/2027"], ["1/11/2027", "1/13/2027"], ["46398", "46400"]] {
        let (site, _) = init(&list(dates), "--one-a-day");
        assert_eq!(days(&site, "2027-01-11", 4), "moon - orbit -", "{dates:?}");
    }
    for dates in [["11/01/2027", "12/01/2027"], ["27-01-11", "27-01-13"]] {
        let site = Sandbox::new();
        site.write("list.csv", list(dates));
        let init = ["init", ".", "--answers=list.csv", "--language=und", "--one-a-day"];
        site.run(&init)
            .fails_with(&format!("list.csv:2: \"{}\" is not a real date written as YYYY-MM-DD", dates[0]));
    }
}

#[test]
fn a_term_has_one_word_each_school_day_and_a_snow_day_moves_them_along() {
    let (site, _) = init(TERM, "--one-a-day --keep-order --start=2027-01-14 --weekdays=mon-fri");
    assert_eq!(days(&site, "2027-01-13", 11), "- moon orbit - - gravity sun moon comet nebula -");
    assert_eq!(site.run(&["answer", "--seed=2027-01-18"]).stdout, "gravity\n");
    site.run(&["answer", "--seed=2027-01-17"]).fails_with("there is no word on 2027-01-17");

    set(&site, "holidays = [2027-01-15, 2027-01-19]");
    assert_mentions(&site.run(&["build"]).exits(0).stderr, "run `guesswork words update`");
    let snow = update(&site, &[]).exits(0);
    assert_mentions(&snow.stdout, "  2027-01-19 Tue  sun -> (no word)\n");
    assert_mentions(&snow.stderr, "the holiday 2027-01-15 has begun, so it keeps its word");
    site.write(SHEET, TERM.replace("orbit\n", "") + "telescope\n");
    update(&site, &[]).exits(0);
    assert_eq!(
        days(&site, "2027-01-14", 14),
        "moon orbit - - gravity - sun moon comet - - nebula telescope moon"
    );
    let later = run_on(&site, "2027-02-10", &["words", "update"]).stderr;
    assert!(later.contains("nothing to update") && later.contains("ran out on 2027-01-26"), "{later}");
}

#[test]
fn next_terms_sheet_waits_for_its_start_while_this_term_can_still_change() {
    let (site, _) = init(TERM, "--one-a-day --keep-order --start=2027-01-14");
    site.write(SHEET, "Word\nleaf\nmoon\nroot\n");
    site.write(
        "guesswork.toml",
        site.read("guesswork.toml").replace("start = 2027-01-14", "start = 2027-01-21"),
    );
    update(&site, &[]).exits(0);
    assert_eq!(days(&site, "2027-01-15", 9), "orbit gravity sun moon comet nebula leaf moon root");
    set(&site, "holidays = [2027-01-17]");
    site.write("words/sources/pins.txt", "2027-01-19 snowball\n");
    update(&site, &[]).exits(0);
    assert_eq!(days(&site, "2027-01-15", 9), "orbit gravity - sun snowball moon leaf moon root");
}

#[test]
fn a_start_that_has_not_come_can_move_either_way() {
    let (site, _) = init(TERM, "--one-a-day --keep-order --start=2027-01-18");
    for (from, to, expected) in
        [("18", "20", "- - - - moon orbit"), ("20", "17", "- moon orbit gravity sun moon")]
    {
        let [from, to] = [from, to].map(|day| format!("start = 2027-01-{day}"));
        site.write("guesswork.toml", site.read("guesswork.toml").replace(&from, &to));
        update(&site, &[]).exits(0);
        assert_eq!(days(&site, "2027-01-16", 6), expected);
    }
}

#[test]
fn without_its_order_a_list_is_shuffled_and_each_entry_has_one_turn() {
    let (site, _) = init(TERM, "--one-a-day");
    let week = days(&site, "2027-01-15", 7);
    let mut words = Vec::from_iter(week.split(' '));
    assert_ne!(words, Vec::from_iter(TERM.lines().skip(1)));
    words.sort_unstable();
    assert_eq!(words, ["comet", "gravity", "moon", "moon", "nebula", "orbit", "sun"]);
}

#[test]
fn no_built_page_names_a_coming_word() {
    let (site, _) = init("Word\nquokka\nwombat\nnumbat\n", "--one-a-day --numbered-from=2027-01-15");
    site.run(&["solve", "--save"]).exits(0);
    site.run(&["build"]).exits(0);
    for file in walkdir::WalkDir::new(site.path("public")).into_iter().map(Result::unwrap) {
        let text = std::fs::read_to_string(file.path()).unwrap_or_default().to_lowercase();
        assert!(!["quokka", "wombat", "numbat"].iter().any(|word| text.contains(word)), "{file:?}");
    }
    let page = site.read("public/index.html").replace("\": ", "=");
    for setting in ["practice=false", "future_dates=false", "one_a_day=true", "number_base=20832"] {
        assert!(page.contains(setting), "{setting}");
    }
}

#[test]
fn standings_are_one_series_over_all_lengths() {
    let (site, _) = init(TERM, "--one-a-day --keep-order --start=2027-01-11");
    let week =
        site.run(&["words", "schedule", "--from=2027-01-11", "--days=5", "--format=json"]).json_lines();
    let post = |day: &serde_json::Value| {
        let (length, [date, version]) =
            (day["length"].as_u64().unwrap(), ["date", "version"].map(|key| day[key].as_str().unwrap()));
        let row = "■".repeat(length as usize);
        format!("Ana,\"G 1/6 ({length} letters, standard)\nSeed: {date}\nVersion: {version}\n{row}\"\n")
    };
    site.write("form.csv", format!("Name,Result\n{}", String::from_iter(week.iter().map(post))));
    site.write("club.toml", "");
    for flags in [&[][..], &["--club=club.toml"]] {
        let standings = site
            .run(&[&["verify", "form.csv", "--leaderboard", "--format=json"], flags].concat())
            .exits(0)
            .json_lines();
        assert_eq!(
            (standings.len(), &standings[0]["streak"], standings[0].get("length")),
            (1, &5.into(), None)
        );
    }
    site.run(&["gallery", "form.csv", "--out=gallery"]).exits(0);
    assert_eq!(site.read("gallery/index.html").matches("standard mode").count(), 1);
}
