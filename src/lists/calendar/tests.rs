use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::share::tests::seeded;

/// Puzzles 1277 and 1278, each with its date if it has one, and then any warnings; or else the error.
fn read(text: &str, hints: CalendarHints) -> String {
    let (calendar, warnings) = match parse_calendar(text, hints) {
        Ok(read) => read,
        Err(error) => return error.to_string(),
    };
    let listings = [1277, 1278].into_iter().filter_map(|puzzle| calendar.get(puzzle));
    let shown = listings.map(|listing| {
        let date = listing.date.map(|date| format!(" {date}")).unwrap_or_default();
        Vec::from_iter(listing.answers()).join("/") + &date
    });
    Vec::from_iter(shown.chain(warnings.iter().map(Error::to_string))).join(", ")
}

#[track_caller]
fn all_give(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text, CalendarHints::default()), expected, "{text}");
    }
}

const DATED: &str = "march 2024-12-17, hefty 2024-12-18";

#[test]
fn tables_have_any_headings_or_none() {
    all_give(
        DATED,
        &[
            "Number,ID,Answer,Date\n1277,40,march,2024-12-17\n1278,9,hefty,2024-12-18",
            "Past words,,\nDate,Word,Remark\nDec 17 2024,MARCH,Easy\nDec 18 2024,HEFTY*,\nDec 19 2024,?????,",
            "date,problem #,answer\nDec. 18,1278,HEFTY\nDec. 17,1277,MARCH",
            ",Tag,Datum,Lösung\n0,Tue,17.12.2024,march\n1,Wed,18.12.2024,hefty",
            "2024-12-17,march\n2024-12-18,hefty",
            "march;55;1277;12/17/24\nhefty;9;1278;12/18/24",
            "| Day | Wordle | Word |\n|---|---|---|\n| December 17, 2024 | Wordle 1,277 | **March** |\n| December 18, 2024 | #1278 | hefty |",
            "date\tword\n45643\tmarch\n45644\thefty",
        ],
    );
    all_give(
        "march, hefty",
        &["1277,march\n1278,hefty", "word,share,day\nmarch,0.5,1277.0\nhefty,0.25,1278"],
    );
}

#[test]
fn lines_have_their_parts_in_any_order() {
    all_give(
        DATED,
        &[
            "2024-12-18 1278 HEFTY\n2024-12-17 1277 MARCH",
            "All the answers\n\nDecember 2024\nDec 17 2024 Day 1277 MARCH\nDec 18 2024 Day 1278 HEFTY",
            "* Wordle #1,277 (Tuesday, December 17): March\n* Wordle #1,278 (Wednesday, December 18): Hefty",
            "December 17, 2024, march\nDecember 18, 2024, hefty",
            "# Newest first\nHEFTY #1278 12/18/24\nMARCH #1277 12/17/24",
        ],
    );
    all_give("march, hefty", &["1277. march\n1278. hefty", "#1277: march\n#1278: hefty"]);
}

#[test]
fn json_has_any_shape() {
    let times = r#"{"id":40,"solution":"march","print_date":"2024-12-17"}
        {"id":9,"solution":"hefty","print_date":"2024-12-18","days_since_launch":1278,"editor":"Someone"}"#;
    all_give(
        DATED,
        &[
            times,
            r#"{"2024-12-17": "march", "2024-12-18": "hefty"}"#,
            r#"{"march": "2024-12-17", "hefty": "2024-12-18"}"#,
            r#"{"1277": {"word": "march", "date": "2024-12-17T05:00:00Z"}, "1278": {"word": "hefty", "date": "2024-12-18"}}"#,
            r#"{"updated": "2025-01-01", "data": [["2024-12-17", "march"], ["2024-12-18", "hefty"]]}"#,
            r#"{"start": "2024-12-17", "guesses": ["aaa", "bbb", "ccc"], "answers": ["march", "hefty"]}"#,
            r#"const days = [{"d": "2024-12-17", "w": "march"}, {"d": "2024-12-18", "w": "hefty"}];"#,
        ],
    );
    all_give("march, hefty/stove", &[r#"{"1277": "march", "1278": ["hefty", "stove"]}"#]);
}

#[test]
fn a_bare_list_needs_its_first_day() {
    all_give(DATED, &["2024-12-16\nboast\nmarch\nhefty", "# From 17 December 2024\nmarch, hefty"]);
    let from =
        |day: &str, is_clone| CalendarHints { first_day: day.parse().ok(), is_clone, ..Default::default() };
    for list in ["Answers\nMarch\nHefty", r#"["march", "hefty"]"#, "march,hefty"] {
        assert_eq!(read(list, from("", false)), "this list has no numbers or dates");
        assert_eq!(read(list, from("2024-12-17", false)), DATED);
        assert_eq!(read(list, from("1277=2026-05-01", true)), "march 2026-05-01, hefty 2026-05-02");
        assert!(read(list, from("2026-05-01", true)).contains("nothing says which puzzle"));
    }
    let sorted = String::from_iter(('a'..='z').map(|letter| format!("{letter}lpha\n")));
    assert!(read(&sorted, from("2024-12-17", false)).contains("alphabetical order"));
}

#[test]
fn the_order_of_day_and_month_shows_in_the_next_day() {
    let calendar = |text| parse_calendar(text, CalendarHints::default()).unwrap().0;
    for text in ["01/02/2022,those\n02/02/2022,moist", "02/01/2022,those\n02/02/2022,moist"] {
        assert!(calendar(text).get(227).unwrap().answers().eq(["those"]));
    }
}

#[test]
fn a_slip_in_a_long_calendar_costs_only_its_row() {
    let text =
        String::from_iter((1251..1277).map(|puzzle| format!("{puzzle},boast\n"))) + "1277,m4rch\n1278,hefty";
    let report = "hefty, line 28: the answer \"m4rch\" isn't a word of 3 to 10 letters; the answer is left out in 1 row";
    assert_eq!(read(&format!("puzzle,answer\n{text}"), CalendarHints::default()), report);
}

#[test]
fn what_is_unclear_is_reported() {
    for (text, report) in [
        (
            "puzzle,date,answer\n1277,soon,march\n1278,later,hefty",
            "march, hefty, line 2: the date \"soon\" can't be read",
        ),
        (
            "puzzle,date,answer\n1278,Jan 3,hefty",
            "hefty, line 2: the date \"Jan 3\" has no year; the date is left out in 1 row",
        ),
        ("puzzle,answer\n1278,hefty\n,stray", "hefty, line 3: \"stray\" has no number or date"),
        (
            "date,answer\n01/02/2024,hefty",
            "line 2: the day and month of \"01/02/2024\" could be either way round",
        ),
        ("date,answer\n2020-01-01,hefty", "line 2: 2020-01-01 is before the game's first puzzle"),
        ("1277,march,easy\n1278,hefty,hard", "the answers could be in column 2 or 3"),
        ("1277,5,march\n1278,9,hefty", "the puzzles' numbers could be in column 1 or 2"),
        ("1277 march easy", "line 1: this line has several words"),
        ("[\n{\"word\": \"march\",}]", "line 2: this is not valid JSON"),
        (r#"{"1": "march", "2": "h3fty"}"#, "entry 2: the answer \"h3fty\" isn't a word"),
        ("", "found no answers"),
    ] {
        let read = read(text, CalendarHints::default());
        assert!(read.starts_with(report), "{text}\n{read}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_read_or_refused_within_it(
        pieces in prop::collection::vec(select(Vec::from_iter(
            "\n|\n|,|\t| |;|{|}|[|]|\"|:|#|answer|date|día|1,278|7|2024-12-18|1/2/24|Dec|18th|of|hefty|ñ|٣|99999999999".split('|')
        )), 0..30),
    ) {
        let text = pieces.concat();
        let line = parse_calendar(&text, CalendarHints::default()).err().and_then(|error| error.line());
        prop_assert!(line.is_none_or(|line| line <= text.lines().count()));
    }
}
