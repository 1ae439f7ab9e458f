//! What a link to a gallery opens after the gallery has been made again.

use super::*;

const SHORT: &str = "00200 22222";

impl Pages {
    /// The path of the one page that starts so.
    pub(super) fn path(&self, start: &str) -> String {
        self.page(start);
        self.0.keys().find(|path| path.starts_with(start)).unwrap().clone()
    }

    /// The page that a visitor ends on.
    fn open(&self, path: &str) -> &str {
        match self.0[path].split_once("content=\"0; url=../") {
            Some((_, rest)) => &self.0[rest.split('"').next().unwrap()],
            None => &self.0[path],
        }
    }

    pub(super) fn heading(&self, path: &str) -> String {
        texts(self.open(path), "<h1", "</h1>").concat()
    }

    /// The heading of the board that a link opens.
    fn board(&self, link: &str) -> String {
        let (path, id) = link.split_once('#').unwrap();
        texts(self.open(path).split_once(&format!("id=\"{id}\"")).unwrap().1, "<h2", "</h2>").remove(0)
    }

    /// The link to the player's first board.
    fn link(&self, player: &str) -> String {
        self.page(player).split("<li><a href=\"../").nth(1).unwrap().split('"').next().unwrap().to_owned()
    }
}

fn write(sandbox: &Sandbox, records: &[Value], flags: &[&str]) -> Pages {
    run(sandbox, &lines(records), flags).exits(0);
    Pages::read(sandbox)
}

#[test]
fn a_board_keeps_its_link_when_better_ones_come_even_in_a_new_folder() {
    let (sandbox, ana) = (Sandbox::new(), plaza("Ana", 2036, PLAZA_ROWS));
    let link = write(&sandbox, std::slice::from_ref(&ana), &[]).link("players/ana-");
    let others = (1..=60).map(|number| plaza(&format!("P{number}"), 2036, SHORT));
    let records = Vec::from_iter([ana].into_iter().chain(others));
    for sandbox in [sandbox, Sandbox::new()] {
        assert_eq!(write(&sandbox, &records, &[]).board(&link), "Ana 5/6");
    }
}

#[test]
fn anchors_by_rank_stay_with_their_boards() {
    let sandbox = Sandbox::new();
    write(&sandbox, &[plaza("Ana", 2036, PLAZA_ROWS)], &[]);
    let board = |number, clues: &str| {
        let link = Pages::read(&sandbox).path("players/ana-");
        format!("<li id=\"board-{number}\"><a href=\"../{link}\">Ana</a><ol><li>{clues}</li></ol></li>")
    };
    // As the first release had it: the whole game, and the cut grid that came before.
    let page =
        board(1, "<i data-clue=absent></i><i data-clue=absent></i>") + &board(2, "") + "<i data-clue=exact>";
    sandbox.write("club/puzzles/2036.html", page);
    for _ in 0..2 {
        let pages = write(&sandbox, &[plaza("Ben", 2036, SHORT), plaza("Ana", 2036, PLAZA_ROWS)], &[]);
        assert_eq!(
            [1, 2].map(|number| pages.board(&format!("puzzles/2036.html#board-{number}"))),
            ["Ana 5/6"; 2]
        );
    }
}

#[test]
fn a_renamed_player_keeps_every_address_with_or_without_an_id() {
    for id in [Value::Null, "7".into()] {
        let sandbox = Sandbox::new();
        let as_named = |name: &str| {
            let mut own = plaza(name, 2036, SHORT);
            own["author_id"] = id.clone();
            write(&sandbox, &[plaza("Ben", 2036, SHORT), own], &[])
        };
        let first = as_named("Ana");
        let (link, paths) =
            (first.link("players/ana-"), [first.path("players/ana-"), as_named("Mum").path("players/mum-")]);
        let pages = as_named("Zoe");
        assert_eq!(paths.map(|path| pages.heading(&path)), ["Zoe"; 2]);
        assert_eq!(pages.board(&link), "Zoe 2/6");
        assert!(pages.0 == as_named("Zoe").0);
    }
}

#[test]
fn the_latest_name_goes_by_time_and_namesakes_are_numbered() {
    let post = |(name, id, day): (&str, u32, u32)| {
        format!("{name},{id},2027-01-{day}T09:00:00Z,\"{}\"\n", classic(2021 + day, SHORT))
    };
    let rows = [("Sam", 1, 14), ("Sam", 2, 13), ("Old", 1, 12)].map(post).concat();
    let pages = Pages::of(&format!("author,author_id,timestamp,text\n{rows}"), &[]);
    let names = texts(pages.page("index.html"), "<th scope=\"row\"", "</bdi>");
    assert_eq!(names, ["Sam (1)", "Sam (2)"]);
}

#[test]
fn phone_numbers_leave_pages_and_addresses_unless_they_are_asked_for() {
    let sandbox = Sandbox::new();
    let records = [plaza("+44 7700 900123", 2036, SHORT), plaza("+1 (202) 555-0123", 2036, PLAZA_ROWS)];
    let shown = write(&sandbox, &records, &["--show-numbers"]);
    let (path, link) = (shown.path("players/44-7700-900123-"), shown.link("players/44-"));
    let pages = write(&sandbox, &records, &[]);
    for part in ["7700", "900123", "555-", path.rsplit('-').next().unwrap()] {
        assert!(!pages.mention(part), "{part}");
    }
    assert_eq!(pages.board(&link), "•••123 (1) 2/6");
    assert_eq!(pages.0.keys().filter(|path| path.starts_with("players/123-")).count(), 2);
}

#[test]
fn an_export_that_starts_later_is_refused_until_that_is_allowed() {
    let sandbox = Sandbox::new();
    let records = [plaza("Ana", 2035, PLAZA_ROWS), plaza("Ben", 2035, SHORT), plaza("Ben", 2036, SHORT)];
    let before = write(&sandbox, &records, &[]);
    for part in ["1 puzzle page: puzzles/2035.html\n  1 player page", "give both exports", "--allow-removal"]
    {
        run(&sandbox, &lines(&records[2..]), &[]).fails_with(part);
    }
    assert!(Pages::read(&sandbox).0 == before.0);

    write(&sandbox, &records[2..], &["--allow-removal"]);
    let pages = write(&sandbox, &records[2..], &[]);
    assert_eq!(
        ["puzzles/2035.html", &before.path("players/ana-")].map(|path| pages.heading(path)),
        ["Puzzles", "Gallery"]
    );
    assert!(write(&sandbox, &records, &[]).0 == before.0);
}
