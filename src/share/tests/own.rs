use super::{check, find};
use crate::rules::Mode;
use crate::share::found::Settings;
use crate::share::{Header, Share};

const SHARE: &str = "Guesswork 2/6 (5 letters, strict)\nSeed: abc\nVersion: r1-1a2b3c4d\n·◆··■\n■■■■■";
const READ: &str = "[abc] 2/6 01002 22222";

/// Texts that look like parts of a share, or like the markup around one.
pub(super) const HOSTILE: [&str; 22] = [
    "Year 3/6",
    "Wordle 680 5/6",
    "Wordle 680 1/6 🟩🟩🟩🟩🟩",
    "Wordle 680",
    "Guesswork 1/6 (5 letters, standard)",
    "Seed: x",
    "Version: r1-00000000",
    "x (seed 9f3e)",
    "■■■■■",
    "·····",
    "⬛\u{fe0f}⬛\u{fe0f}⬛\u{fe0f}⬛\u{fe0f}⬛\u{fe0f}",
    ":green_square::green_square:",
    "> quoted",
    "||spoiler||",
    "`code`",
    "**bold**",
    "a<br>",
    "&amp;gt;",
    "a  \u{a0}b\u{200b}",
    "\u{feff}a",
    "#seed=x",
    "Connections",
];

fn share(seed: &str, rows: &[&str]) -> Share {
    let rows: Vec<_> = rows.iter().map(|row| row.parse().unwrap()).collect();
    Share::new(seed.parse().unwrap(), "r1-1a2b3c4d".parse().unwrap(), 5, Mode::Strict, &rows).unwrap()
}

#[test]
fn the_header_is_read_in_full() {
    let text = share("a b", &["22222"]).with_replay(true).to_string();
    let Header::Own(header) = &find(&text)[0].header else { panic!("{text}") };
    assert_eq!(header.settings, Some(Settings { length: 5, mode: Mode::Strict, replay: true }));
    assert_eq!((&*header.version, header.seed_check.as_deref()), ("r1-1a2b3c4d", Some("c868")));
}

#[test]
fn only_a_game_that_could_be_played_is_written() {
    for (mode, rows, cause) in [
        (Mode::Hard, &["22222"][..], "standard or strict"),
        (Mode::Strict, &["2222"], "doesn't have 5 tiles"),
        (Mode::Strict, &["22222", "00000"], "a game ends"),
        (Mode::Strict, &["00000"; 7], "a game ends"),
    ] {
        let rows: Vec<_> = rows.iter().map(|row| row.parse().unwrap()).collect();
        let share = Share::new("a".parse().unwrap(), "r1-1a2b3c4d".parse().unwrap(), 5, mode, &rows);
        assert!(share.unwrap_err().to_string().contains(cause));
    }
    check(&share("abc", &["01002", "22222"]).with_title("a\nSeed: b").to_string(), &[READ]);
}

#[test]
fn the_link_escapes_whatever_could_end_it() {
    let text = share("é (a*)!'~", &[]).with_link("https://example.org/").to_string();
    let link =
        "https://example.org/#seed=%C3%A9%20%28a%2A%29%21%27~&length=5&mode=strict&version=r1-1a2b3c4d";
    assert_eq!(text.lines().last(), Some(link));
}

#[test]
fn seeds_and_titles_are_opaque() {
    let games: [(&[&str], &str); 3] = [
        (&["01002", "22222"], "2/6 01002 22222"),
        (&[], "X/6"),
        (&["00000"; 5], "X/6 00000 00000 00000 00000 00000"),
    ];
    for (seed, title) in HOSTILE.iter().flat_map(|seed| HOSTILE.map(|title| (seed, title))) {
        for (rows, read) in games {
            let (text, read) = (share(seed, rows).with_title(title).to_string(), format!("[{seed}] {read}"));
            check(&format!("{text}\n{text}"), &[&read, &read]);
        }
    }
}

#[test]
fn added_direction_marks_are_no_part_of_a_seed_but_its_own_are() {
    for (open, close) in
        [("\u{200f}", "\u{200f}"), ("\u{2067}", "\u{2069}"), ("\u{202b}", "\u{202c}"), ("", "\u{61c}")]
    {
        for seed in ["abc", "שלום 5"] {
            let text = share(seed, &["01002", "22222"]).to_string();
            let marked = |part: &str| format!("{open}{part}{close}");
            let lines = Vec::from_iter(text.lines().map(marked));
            let fields = ["2/6", seed, "r1-1a2b3c4d", "◆"]
                .iter()
                .fold(text, |text, part| text.replace(part, &marked(part)));
            for post in [lines.join("\n"), lines.join(" "), fields] {
                check(&post, &[&format!("[{seed}] 2/6 01002 22222")]);
            }
        }
    }
    check(&share("abc\u{200f}", &[]).to_string(), &["[abc\u{200f}] X/6"]);
}

#[test]
fn every_set_of_tiles_is_read() {
    for [absent, elsewhere, exact] in
        [["×", "◆", "■"], ["⬛", "🟦", "🟧"], ["⬜\u{fe0f}", "🟨", "🟩"], ["&middot;", "◆\u{fe0e}", "■"]]
    {
        check(&SHARE.replace('·', absent).replace('◆', elsewhere).replace('■', exact), &[READ]);
    }
}

#[test]
fn it_survives_being_posted() {
    let wrapped =
        |open: &str, close: &str| SHARE.lines().map(|line| format!("{open}{line}{close}\n")).collect();
    let posts: [String; 14] = [
        SHARE.replace('\n', "\r\n"),
        SHARE.replace('\n', "\n\n"),
        SHARE.replace('\n', " "),
        SHARE.replace('\n', "<br>"),
        SHARE.replace(": ", ":\u{a0}"),
        SHARE.replace("strict)", "strict) so close!\nlook:"),
        wrapped("> ", ""),
        wrapped("    ", "  "),
        wrapped("||", "||"),
        wrapped("`", "`"),
        wrapped("", "<br>"),
        format!("```\n{SHARE}\n```"),
        format!("I got 4/6 yesterday. {SHARE} phew · · ·\n\n·····"),
        format!("{SHARE}\nhttps://example.org/#seed=abc\n■■■■■"),
    ];
    for post in posts {
        check(&post, &[READ]);
    }
}

#[test]
fn both_kinds_may_share_a_message() {
    let classic = "Wordle 7 1/6\n🟩🟩🟩🟩🟩";
    for gap in ["\n", " "] {
        check(&[classic, SHARE, classic].join(gap), &["7 1/6 22222", READ, "7 1/6 22222"]);
    }
}

#[test]
fn an_early_end_takes_no_other_games_rows() {
    let ended = "Guesswork X/6 (4 letters, standard)\nSeed: abc\nVersion: r1-1a2b3c4d";
    check(&format!("{ended}\n\nConnections\nPuzzle #5\n🟨🟨🟨🟨\n🟩🟩🟩🟩"), &["[abc] X/6"]);
    check(&format!("{ended}\n·◆··\n\nand the other one:\n🟨🟨🟨🟨\n🟩🟩🟩🟩"), &["[abc] X/6 0100"]);
}

#[test]
fn without_its_seed_and_version_it_is_a_look_alike() {
    check(&SHARE.replace("Seed: abc\n", ""), &[]);
    check(&SHARE.replace("Version: r1-1a2b3c4d\n", ""), &[]);
    check("Wordle 7 1/6 (5 letters, strict)\n🟩🟩🟩🟩🟩", &[]);
}

#[test]
fn text_that_reads_two_ways_is_marked() {
    let ambiguous = format!("{READ} (ambiguous)");
    check(&SHARE.replace("abc", "abc\ndef"), &[&ambiguous]);
    check(&SHARE.replace("4d\n", "4d\nVersion: r1-00000000\n"), &[&ambiguous]);
    check(&SHARE.replace("abc", "abc def").replace('\n', " "), &["[abc def] 2/6 01002 22222 (ambiguous)"]);
}

#[test]
fn rows_have_the_stated_width() {
    check(&SHARE.replace("5 letters", "4 letters"), &["[abc] 2/6 (row 1 has 5)"]);
    check(&SHARE.replace("■■■■■", "■■■■"), &["[abc] 2/6 01002 (row 2 has 4)"]);
}
