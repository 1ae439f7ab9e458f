//! `guesswork gallery`. How its pages look and behave is tested in tests/browser/gallery.test.js.

mod addresses;
mod seasons;

use std::collections::BTreeMap;

use guesswork::rules::{Mode, Pattern, Seed};
use guesswork::share::Share;
use guesswork::site::Site;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::{Outcome, Sandbox};

/// SOARE, CLAMP, PLANK, PLAIT, PLAZA, among many others.
const PLAZA_ROWS: &str = "00200 02201 22200 22200 22222";

fn classic(puzzle: u32, rows: &str) -> String {
    let squares = rows.replace('0', "⬛").replace('1', "🟨").replace('2', "🟩").replace(' ', "\n");
    format!("Wordle {puzzle} {}/6\n{squares}", rows.split(' ').count())
}

fn plaza(author: &str, puzzle: u32, rows: &str) -> Value {
    json!({ "author": author, "answer": "plaza", "text": classic(puzzle, rows) })
}

/// A win on the second guess at one of the built-in site's puzzles, and its answer in capitals.
fn own(seed: &str, length: usize) -> (Share, String) {
    let (site, seed) = (Site::embedded().unwrap(), seed.parse::<Seed>().unwrap());
    let edition = site.catalog().in_force(length, "2027-01-15".parse().unwrap()).unwrap();
    let rows: Vec<Pattern> = ["0", "2"].iter().map(|clue| clue.repeat(length).parse().unwrap()).collect();
    let answer = edition.lexicon().spell(edition.answer(&seed)).to_uppercase();
    (Share::new(seed, edition.version(), length, Mode::Standard, &rows).unwrap(), answer)
}

fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

fn run(sandbox: &Sandbox, input: &str, flags: &[&str]) -> Outcome {
    sandbox.pipe(&[&["gallery", "--out", "club"], flags].concat(), input)
}

/// Every file of the gallery, by its path.
struct Pages(BTreeMap<String, String>);

impl Pages {
    fn read(sandbox: &Sandbox) -> Self {
        let root = sandbox.path("club");
        let files = WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        let read = |entry: walkdir::DirEntry| {
            let path = entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (path, std::fs::read_to_string(entry.path()).unwrap())
        };
        Self(files.map(read).collect())
    }

    #[track_caller]
    fn of(input: &str, flags: &[&str]) -> Self {
        let sandbox = Sandbox::new();
        run(&sandbox, input, flags).exits(0);
        Self::read(&sandbox)
    }

    /// The one file whose path starts so.
    #[track_caller]
    fn page(&self, start: &str) -> &str {
        let found: Vec<_> = self.0.iter().filter(|(path, _)| path.starts_with(start)).collect();
        assert_eq!(found.len(), 1, "{start} among {:?}", self.0.keys());
        found[0].1
    }

    fn mention(&self, text: &str) -> bool {
        self.0.values().any(|page| page.contains(text))
    }
}

/// The words in each element that starts with `opening` and ends with `closing`, without their markup.
fn texts(html: &str, opening: &str, closing: &str) -> Vec<String> {
    let text = |element: &str| {
        let between_tags = element.split('<').filter_map(|part| Some(part.split_once('>')?.1));
        between_tags.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    };
    html.split(opening).skip(1).map(|rest| text(rest.split(closing).next().unwrap())).collect()
}

fn boards(html: &str) -> Vec<String> {
    texts(html, "<li class=\"card board\"", "</p>\n</li>")
}

#[test]
fn a_chat_gives_a_leaderboard_distributions_and_boards() {
    let posts = [("Ana", "2027-01-10"), ("Ben", "2027-01-10"), ("Ben", "2027-01-11")];
    let post = |(name, seed): &(&str, &str)| format!("1/13/27, 9:05 AM - {name}: psst {}\n", own(seed, 5).0);
    let pages = Pages::of(&posts.iter().map(post).collect::<String>(), &["--title", "Lunch club"]);

    assert_eq!(texts(pages.page("index.html"), "<h1", "</h1>"), ["Lunch club"]);
    assert_eq!(
        texts(pages.page("index.html"), "<tr", "</tr>")[1..],
        ["1 Ben 2 2.00 2 2 2 –", "2 Ana 1 2.00 1 1 1 –"]
    );
    assert_eq!(
        texts(pages.page("players/ben-"), "<tr", "</tr>"),
        ["1 0", "2 2", "3 0", "4 0", "5 0", "6 0", "X 0"]
    );
    let boards = boards(pages.page("puzzles/2027-01-10-"));
    let ending = format!("% {} Reconstruction Achievable", own("2027-01-10", 5).1);
    assert!(boards[0].starts_with("Ana 2/6") && boards[1].starts_with("Ben 2/6"), "{boards:?}");
    assert!(boards.len() == 2 && boards.iter().all(|board| board.ends_with(&ending)), "{boards:?}");
    assert!(!pages.mention("psst"), "the chat itself is never published");
}

#[test]
fn words_are_left_out_until_the_day_is_over() {
    let (sandbox, (share, answer)) = (Sandbox::new(), own("2027-01-14", 6));
    for (now, flags, is_revealed) in [
        ("2027-01-01T00:00:00Z", &[][..], false),
        ("2027-01-14T23:59:59Z", &[], false),
        ("2027-01-15T00:00:00Z", &[], true),
        ("2027-01-14T12:00:00Z", &["--reveal"], true),
        ("2027-01-14T12:00:00Z", &[], false),
    ] {
        let mut command = sandbox.command(&[&["gallery", "--out", "club"], flags].concat());
        command.env("GUESSWORK_NOW", now);
        let outcome = Outcome::of(command, share.to_string()).exits(0);
        let pages = Pages::read(&sandbox);
        assert_eq!([pages.mention(&answer), pages.mention("data-letter=")], [is_revealed; 2], "{now}");
        assert_eq!(
            [pages.mention("No spoilers"), outcome.stderr.contains("--reveal")],
            [!is_revealed; 2],
            "{now}"
        );
    }
}

#[test]
fn no_byte_depends_on_a_withheld_answer() {
    // Puzzle 2036 is that of the tests' clock. Its first row could teach the model Ana's opener.
    let files = |answer: &str, flags: &[&str]| {
        let today = json!({ "author": "Ana", "answer": answer, "text": classic(2036, "00200 22222") });
        Pages::of(&lines(&[plaza("Ana", 680, PLAZA_ROWS), today]), flags).0
    };
    let withheld = files("flame", &[]);
    assert!(withheld == files("moist", &[]));
    assert!(withheld != files("flame", &["--reveal"]));
}

#[test]
fn a_practice_puzzle_is_withheld_on_the_day_of_its_first_post() {
    let (share, answer) = own("club night", 4);
    for (date, is_revealed) in [("1/15/27", false), ("1/14/27", true)] {
        let pages = Pages::of(&format!("{date}, 9:05 AM - Ana: {share}\n"), &[]);
        assert_eq!(pages.page("puzzles/club-night-").contains(&answer), is_revealed, "{date}");
    }
}

#[test]
fn words_wait_for_the_sites_own_midnight_and_for_a_day_that_can_be_told() {
    let site = crate::club::club("utc_offset = -8");
    let catalog = guesswork::words::Catalog::open(site.path(".")).unwrap();
    let share = |seed: &str| {
        let (edition, rows) =
            (catalog.in_force(5, "2027-01-15".parse().unwrap()).unwrap(), ["22222".parse().unwrap()]);
        Share::for_edition(edition, seed.parse().unwrap(), Mode::Standard, &rows).unwrap().to_string()
    };
    let is_revealed = |input: String, now: &str| {
        let mut command = site.command(&["gallery", "--out=club", "--allow-removal", "--answer=plaza"]);
        command.env("GUESSWORK_NOW", now);
        Outcome::of(command, input).exits(0);
        Pages::read(&site).mention("data-letter=")
    };
    let nows = ["2027-01-16T07:59:59Z", "2027-01-16T08:00:00Z"];
    assert_eq!(nows.map(|now| is_revealed(share("2027-01-15"), now)), [false, true]);
    crate::club::configure(&site, "time_zone = 'local'");
    let nows = ["2027-01-16T11:59:59Z", "2027-01-16T12:00:00Z"];
    assert_eq!(nows.map(|now| is_revealed(share("2027-01-15"), now)), [false, true]);
    for result in [share("club"), classic(12, "22222")] {
        let post = |date| is_revealed(format!("{date}, 9:05 AM - Ana: {result}\n"), "2027-03-01T12:00:00Z");
        assert_eq!(["1/13/27", "1/3/27"].map(post), [true, false], "{result}");
    }
}

#[test]
fn today_and_yesterday_lead_and_a_step_goes_to_the_day_before() {
    let daily = |(name, seed, length): (&str, &str, usize)| {
        format!("1/15/27, 9:05 AM - {name}: {}\n", own(seed, length).0)
    };
    let posts = [
        ("Ana", "2027-01-14", 4),
        ("Ana", "2027-01-14", 5),
        ("Ben", "2027-01-14", 5),
        ("Ana", "2027-01-15", 4),
    ];
    let more =
        [("Ana", "2027-01-15", 6), ("Ben", "2027-01-15", 6), ("Cy", "2027-02-15", 5), ("Cy", "practice", 5)];
    let pages =
        Pages::of(&posts.into_iter().chain(more).map(daily).collect::<String>(), &["--title=Lunch club"]);
    let latest = texts(pages.page("index.html"), "<li><a", "</li>");
    assert_eq!(latest[..2], ["15 January 6 letters 2 results In play", "14 January 5 letters 2 results"]);
    assert!(!pages.page("index.html").contains("February"));
    let today =
        pages.0.values().find(|page| page.contains("<h1>15 January 2027") && page.contains("length=\"4\""));
    assert!(today.unwrap().contains("title=\"14 January 2027 · 4 letters\""));
    assert!(today.unwrap().contains("<title>15 January 2027 · Lunch club · Guesswork"));

    let post = |(day, number)| format!("1/{day}/27, 9:05 AM - Ana: {}\n", classic(number, "22222"));
    let pages = Pages::of(&[(13, 2034), (14, 2035), (15, 236), (15, 2306)].map(post).concat(), &[]);
    let latest = texts(pages.page("index.html"), "<li><a", "</b>");
    assert_eq!(latest, ["Puzzle 2035", "Puzzle 2034", "Puzzle 236"]);
}

#[test]
fn one_game_is_one_board_and_a_mean_is_rounded_half_up() {
    let text = |text: String| json!({ "author": "Ana", "answer": "plaza", "text": text });
    let parts = [text("Wordle 2036 5/6".into()), text(classic(2036, "00200 02201").replace("2/6", "5/6"))];
    let others = (2029..2036).map(|puzzle| plaza("Ana", puzzle, "00200 02201 22200 22222"));
    let records = Vec::from_iter(parts.into_iter().chain([plaza("Ana", 2036, PLAZA_ROWS)]).chain(others));
    let pages = Pages::of(&lines(&records), &[]);
    assert_eq!(boards(pages.page("puzzles/2036.html")), ["Ana 5/6 Achievable"]);
    assert_eq!(texts(pages.page("index.html"), "<tr", "</tr>")[1], "1 Ana 8 4.13 8 8 8 –");
}

#[test]
fn tiles_follow_the_games_letters_direction_and_tries() {
    for (flag, word, tiles, direction) in [
        ("--alphabet=a aa k k' kw", "k'aakw", &["K&#39;", "AA", "KW"], "ltr"),
        ("--language=he", "שלם", &["ש", "ל", "מ"], "rtl"),
        ("--language=tr", "ışi", &["I", "Ş", "İ"], "ltr"),
    ] {
        let site = Sandbox::new();
        site.write("words.txt", word);
        site.run(&["init", ".", "--answers=words.txt", "--tries=12", flag]).exits(0);
        let catalog = guesswork::words::Catalog::open(site.path(".")).unwrap();
        let (edition, rows) =
            (catalog.in_force(3, "2027-01-15".parse().unwrap()).unwrap(), ["222".parse().unwrap()]);
        let share = Share::for_edition(edition, "abc".parse().unwrap(), Mode::Standard, &rows).unwrap();
        run(&site, &share.to_string(), &["--reveal"]).exits(0);
        let pages = Pages::read(&site);
        let page = pages.page("puzzles/abc-");
        assert_eq!(texts(page, "<b data-clue", "</b>"), tiles);
        let letters = page.split("data-letter=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        assert_eq!(Vec::from_iter(letters), tiles);
        assert!(page.contains(&format!("data-direction=\"{direction}\"")) && page.contains("1/12"), "{page}");
    }
}

#[test]
fn a_records_opener_beats_a_players_which_beats_everyones() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "openers.toml",
        "\u{feff}'@ben  ortiz' = ['planet', 'SOARE']\r\nCy = 'heath'\r\nDee = 'heath'\r\n",
    );
    let mut records = ["Ana", "Ben Ortiz", "Cy", "Dee"].map(|name| plaza(name, 680, PLAZA_ROWS));
    records[3]["opener"] = "crane".into();
    let flags = [
        "--opener",
        "Cy=share",
        "--opener",
        "stare",
        "--openers",
        "openers.toml",
        "--opener",
        "Ben Ortis=crane",
    ];
    let outcome = run(&sandbox, &lines(&records), &flags).exits(0);

    let boards = boards(Pages::read(&sandbox).page("puzzles/680.html"));
    for (board, start) in
        boards.iter().zip(["Ana 5/6 STARE", "Ben Ortiz 5/6 SOARE", "Cy 5/6 SHARE", "Dee 5/6 CRANE"])
    {
        assert!(board.starts_with(start), "{board}");
    }
    assert!(boards.len() == 4 && boards[1].contains("% CLAMP"), "{boards:?}");
    for warning in [
        "`Ben Ortis` has an opener but no results; did you mean `ben ortiz`?",
        r#"accepts the opener "planet""#,
    ] {
        assert!(outcome.stderr.contains(warning), "{outcome:#?}");
    }
}

#[test]
fn faulty_openers_are_refused_with_their_place() {
    let sandbox = Sandbox::new();
    run(&sandbox, "", &["--opener", "Ana="]).fails_with("a word has 3 to 10 letters, not 0");
    for (file, cause) in [
        ("Ana = 'crane'\nBen = 5", "openers.toml:2: write each line like"),
        ("\n\nAna = 'no'", "openers.toml:3: the opener \"no\": a word has"),
        ("Ana,crane", "openers.toml:1: "),
    ] {
        sandbox.write("openers.toml", file);
        run(&sandbox, "", &["--openers", "openers.toml"]).fails_with(cause);
    }
}

#[test]
fn each_board_says_what_sets_it_apart() {
    let text = |author: &str, text: String| json!({ "author": author, "answer": "plaza", "text": text });
    let quoted = |rows| format!("> {}", classic(2036, rows).replace('\n', "\n> "));
    let records = [
        plaza("Ana", 2036, "00200 22222"),
        plaza("Ana", 2036, "00200 22222"),
        plaza("Ana", 2036, "22222"),
        text("Ben", quoted("00200 22222")),
        text("Ben", quoted("00000 22222")),
        text("Cy", classic(2036, "00200 22222").replace("2/6", "3/6")),
        text("Dee", classic(2036, "00200").replace("1/6", "4/6*")),
    ];
    let pages = Pages::of(&lines(&records), &[]);
    let expected = [
        "Ana 2/6 Achievable",
        "Dee 4/6 Uncheckable The grid is cut short. hard mode",
        "Ana 1/6 Achievable Second result, not counted",
        "Cy 3/6 Impossible Row 2 contradicts the score.",
        "Quoted 2/6 Achievable",
    ];
    assert_eq!(boards(pages.page("puzzles/2036.html")), expected);
    assert!(pages.page("players/cy-").contains("1 impossible result doesn’t count."));
}

#[test]
fn results_without_an_author_or_an_answer_still_get_their_boards() {
    let sandbox = Sandbox::new();
    let outcome =
        run(&sandbox, &[classic(680, PLAZA_ROWS), classic(680, PLAZA_ROWS)].join("\n"), &[]).exits(0);
    let expected = ["Unnamed 5/6 Uncheckable Its answer isn’t known here."; 2];
    assert_eq!(boards(Pages::read(&sandbox).page("puzzles/680.html")), expected);
    assert!(outcome.stderr.contains("--calendar"), "{outcome:#?}");
}

#[test]
fn names_and_seeds_stay_text_in_pages_and_paths() {
    let names = [
        "<script>a</script>",
        "\"><script>",
        "../../up",
        "{{ 7 * 191 }}",
        "\u{202e}\u{1b}[2J",
        "ana",
        "Ana",
        "NUL",
    ];
    let share = own("../<script>'\"{{ 7 * 191 }}", 5).0.to_string();
    let sandbox = Sandbox::new();
    let records = names.map(|name| json!({ "author": name, "text": share }));
    run(&sandbox, &lines(&records), &["--title", "</title><script>"]).exits(0);

    let pages = Pages::read(&sandbox);
    assert_eq!(pages.0.keys().filter(|path| path.starts_with("players/")).count(), names.len());
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "/.-".contains(c);
    assert!(pages.0.keys().all(|path| path.chars().all(is_plain)), "{:?}", pages.0.keys());
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
    for leak in ["<script", "&amp;lt;", " 1337", ">1337", "\u{202e}", "\u{1b}"] {
        assert!(!pages.mention(leak), "{leak:?}");
    }
    assert!(pages.page("index.html").contains("<bdi>&lt;script&gt;a&lt;/script&gt;</bdi>"));
}

#[test]
fn a_crowded_puzzle_is_split_over_pages() {
    let records: Vec<_> = (1..=61).map(|number| plaza(&format!("P{number}"), 2036, "00200 22222")).collect();
    let pages = Pages::of(&lines(&records), &[]);
    assert_eq!(boards(pages.page("puzzles/2036.html")).len(), 60);
    assert_eq!(boards(pages.page("puzzles/2036.2.html")), ["P61 2/6 Achievable"]);
    assert!(pages.page("players/p61-").contains("\"../puzzles/2036.2.html#board-"));
}

#[test]
fn only_a_gallerys_own_files_are_replaced_or_removed() {
    let (sandbox, input) = (Sandbox::new(), |name| lines(&[plaza(name, 2036, PLAZA_ROWS)]));
    sandbox.write("club/index.html", "mine");
    run(&sandbox, &input("Ana"), &[]).fails_with("files that Guesswork didn't write");
    assert_eq!(sandbox.read("club/index.html"), "mine");

    std::fs::remove_file(sandbox.path("club/index.html")).unwrap();
    run(&sandbox, &input("Ana"), &[]).exits(0);
    sandbox.write("club/players/notes.txt", "mine");
    run(&sandbox, &input("Ben"), &[]).exits(0);
    let pages = Pages::read(&sandbox);
    assert!(pages.mention("Ben") && !pages.mention("Ana<"));
    assert_eq!(pages.page("players/notes.txt"), "mine");
}

#[test]
fn missing_input_leaves_the_last_gallery_alone() {
    let sandbox = Sandbox::new();
    run(&sandbox, &lines(&[plaza("Ana", 2036, PLAZA_ROWS)]), &[]).exits(0);
    let before = Pages::read(&sandbox).0;
    run(&sandbox, "no grids here", &[]).fails_with("no result found");
    run(&sandbox, &classic(680, PLAZA_ROWS), &["-", "lost.txt"]).fails_with("lost.txt");
    assert!(Pages::read(&sandbox).0 == before);
}

#[test]
fn a_site_lends_its_language_strings_and_templates() {
    let sandbox = Sandbox::new();
    sandbox
        .write("guesswork.toml", "title = 'Cinco'\nlanguage = 'es'\nbase_url = 'https://example.org/cinco'");
    sandbox.write("site/strings/es.toml", "gallery.leaderboard = 'La liga'");
    sandbox.write(
        "templates/gallery/board.html",
        "<li>{{ board.player.name }} abre con {{ board.rows[0].word }}",
    );
    sandbox.write("words.txt", "plaza\nsuave\n");
    let input = lines(&[plaza("Ana", 680, "00200 22222")]);
    run(&sandbox, &input, &["--guesses", "words.txt"]).exits(0);

    let pages = Pages::read(&sandbox);
    for text in ["lang=\"es\"", "Galería · Cinco", "La liga", "30 de abril", "2,00", "example.org/cinco/"] {
        assert!(pages.page("index.html").contains(text), "{text}");
    }
    assert!(pages.page("puzzles/680.html").contains("<li>Ana abre con SUAVE"));

    sandbox.write("templates/gallery/board.html", "\n{{ bord.score }}");
    run(&sandbox, &input, &[]).fails_with("board.html:2: ");
}
