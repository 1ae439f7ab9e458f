use super::{Scanner, check, describe, find};

const ROWS: [&str; 3] = ["⬛🟨⬛⬛🟩", "🟩🟩⬛🟨🟩", "🟩🟩🟩🟩🟩"];
const GRID: &str = "⬛🟨⬛⬛🟩\n🟩🟩⬛🟨🟩\n🟩🟩🟩🟩🟩";
const READ: &str = "1234 3/6 01002 22012 22222";

/// Fills in `{header}`, `{grid}` and the rows `{1}` to `{3}`.
fn post(layout: &str) -> String {
    let text = layout.replace("{header}", "Wordle 1,234 3/6").replace("{grid}", GRID);
    ROWS.iter().zip(["{1}", "{2}", "{3}"]).fold(text, |text, (row, place)| text.replace(place, row))
}

#[track_caller]
fn all_read_alike<const N: usize>(layouts: [&str; N]) {
    for layout in layouts {
        check(&post(layout), &[READ]);
    }
}

#[test]
fn numbers_vary_by_locale() {
    for number in
        ["1234", "1,234", "1.234", "1 234", "1\u{a0}234", "1\u{202f}234", "1’234", "#1234", "#1,234"]
    {
        check(&format!("Wordle {number} 3/6\n\n{GRID}"), &[READ]);
    }
}

#[test]
fn headers_are_decorated() {
    for header in [
        "WORDLE 1234 3/6",
        "wordle 1234 3/6",
        "#Wordle 1234 3/6",
        "#Wordle1234 3/6",
        "Wordle 1,234 🎉 3/6",
        "Wordle 1,234 :tada: 3/6",
        "Wordle No. 1234: 3/6!",
        "Wordle 1234 (3/6)",
        "Wordle\u{a0}1234\u{a0}\u{a0}3/6",
        "Wordle 1234\n3/6",
        "*Wordle 1,234 3/6*",
        "**Wordle 1,234 3/6**",
        "[Wordle](https://example.org/a/b) 1234 3/6",
        "so closeWordle 1234 3/6",
        "今日のWordle 1234 3/6でした",
    ] {
        check(&format!("{header}\n\n{GRID}"), &[READ]);
    }
}

#[test]
fn a_star_means_hard_mode() {
    for header in [
        "Wordle 7 1/6*",
        r"Wordle 7 1/6\*",
        "**Wordle 7 1/6***",
        "*sigh* Wordle 7 1/6*",
        "f*ck Wordle 7 1/6*",
        "*sigh Wordle 7 1/6\\*",
        "* Wordle 7 1/6*",
    ] {
        check(&format!("{header}\n🟩🟩🟩🟩🟩"), &["7 1/6* 22222"]);
    }
}

#[test]
fn x_is_a_loss() {
    let read = format!("7 X/6{}", " 01002".repeat(6));
    for score in ["X", "x"] {
        check(&format!("Wordle 7 {score}/6\n{}", "\n⬛🟨⬛⬛🟩".repeat(6)), &[&read]);
    }
}

#[test]
fn every_palette_gives_the_same_rows() {
    for [absent, elsewhere, exact] in [
        ["⬜", "🟨", "🟩"],
        ["⬛\u{fe0f}", "🟨", "🟩"],
        ["⬜\u{fe0f}", "🟦", "🟧"],
        ["◼\u{fe0f}", "🟨", "🟩"],
        [":black_large_square:", ":large_yellow_square:", ":large_green_square:"],
        [":white_large_square:", ":large_blue_square:", ":large_orange_square:"],
        [":black_large_square:", ":yellow_square:", ":green_square:"],
        [":white_large_square: ", ":blue_square: ", ":orange_square: "],
        [r":black\_large\_square:", r":yellow\_square:", r":green\_square:"],
        ["&#11035;", "&#x1F7E8;", "&#129001;"],
    ] {
        let grid = GRID.replace('⬛', absent).replace('🟨', elsewhere).replace('🟩', exact);
        check(&format!("Wordle 1234 3/6\n\n{grid}"), &[READ]);
    }
}

#[test]
fn rows_survive_any_layout() {
    all_read_alike([
        "{header}\r\n\r\n{1}\r\n{2}\r\n{3}\r\n",
        "{header} {1} {2} {3}",
        "{header}{1}{2}{3}",
        "{header}\n{1} {2} {3}",
        "{header}\n\n{1}\n\n{2}\n\n{3}",
        "{header}\n\n{1}\n\n&#x200B;\n\n{2}\n{3}",
        "{header}<br><br>{1}<br>{2}<br>{3}",
        "> {header}\n>\n> {1}\n> {2}\n> {3}",
        "&gt; {header}\n&gt; {1}\n&gt; {2}\n&gt; {3}",
        "{header}\n||{1}||\n||{2}||\n||{3}||",
        "||{header}\n\n{grid}||",
        "{header}\n>!{1}!<  \n>!{2}!<  \n>!{3}!<",
        "```text\n{header}\n\n{grid}\n```",
        "{header}\n\n    {1}\n    {2}\n    {3}",
        "{header}\u{2028}{1}\u{2028}{2}\u{2028}{3}",
    ]);
}

#[test]
fn words_may_stand_anywhere() {
    all_read_alike([
        "Got 2/6 yesterday, on 3/6/25.\n{header} and proud\n\n{grid} #wordle https://example.org/1/6",
        "{header}\nThat was a hard one.\n\nReally.\n{grid}",
        "{header}\n{1} >!SLATE!< (212)\n{2} oops\n{3}done",
        "{header}\nSLATE {1}\nCRONE {2}\nCRANE {3}",
        "{header}\n1. {1}\n2. {2}\n3. {3}",
        "{header}\n{1}\nwhat now?\n{2}\nah\n{3}",
        "{header}\n\n{1} so many ⬛ and one 🟨🟨\n{2}\n{3}",
        "{header}\n\n{grid}\n\nWordleBot\nSkill 93/99\nLuck 5/60",
        "{header}\n\nScoredle 3/6*\n14,855\n{1} >!SLATE!< (212)\n{2} >!CRONE!< (2)\n{3} >!CRANE!<",
        "Wordle 1234 3/6, my best yet!\n{header}\n\n{grid}",
    ]);
}

#[test]
fn words_that_sound_like_other_games_cost_no_rows() {
    all_read_alike([
        "{header}\nPuzzle 2 for me\n{grid}",
        "{header}\nNext up: Quordle 12!\n{grid}",
        "{header}\nBetter than my Nerdle 4/6\n{grid}",
        "{header} like yesterday's 3/6 #Quordle\n{grid}",
        "{header}\nWaffle\n{grid}",
        "{header}\n{1} Candle\n{2} Doodle 2\n{3}",
        "{header}\nWordle 12\n{1} 4/6\n{2}\n{3}",
        "{header}\n{1} Seed: sown\n{2}\n{3}",
        "{header}\nSeed: my first word\n{grid}",
    ]);
}

#[test]
fn decorations_are_not_rows() {
    all_read_alike([
        "🟩🟨🟩🟨🟩 {header} 🟩🟨🟩🟨🟩\n\n{grid}",
        "{header}\n🟩🟩🟩\n\n{grid}",
        "{header}\n🟩\n{grid}",
        "{header}\n\n{grid}\n\n🟩🟩🟩🟩🟩",
        "{header}\n\n{grid}\n🟩🟩🟩",
        "{header}\n\n{grid} yay 🟩🟩🟩🟩🟩",
        "{header}\n\n{grid}\nYesterday:\n{grid}",
        "{header}\n\n{1} 🟨🟨⬛⬛⬛\n{2} ⬛⬛⬛⬛⬛\n{3} 🟩🟩🟩🟩🟩",
    ]);
}

#[test]
fn a_message_may_hold_several_results() {
    let other = "1235 1/6* 22222";
    check(&post("{header}\n\n{grid}\n\nWordle 1,235 1/6*\n\n{3}"), &[READ, other]);
    check(&post("{header}\n\n{grid}Wordle 1,235 1/6*\n\n{3}"), &[READ, other]);
    check(&post("{header} {1} {2} {3} Wordle 1,235 1/6* {3}"), &[READ, other]);
    check(&post("{header}\nunlike Wordle 1233 6/6\n\n{grid}"), &[READ, "1233 6/6"]);
}

#[test]
fn each_result_has_its_line_and_knows_if_it_is_quoted() {
    let found = find(&post("hi\n> {header}\n> {1} {2} {3}\n\nMine:\n>!Wordle 9\n1/6!<\n{3}"));
    let places: Vec<_> = found.iter().map(|found| (found.line, found.quoted)).collect();
    assert_eq!(places, [(2, true), (6, false)]);
}

const OTHER_GAMES: [&str; 15] = [
    "Connections\nPuzzle #512\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
    "#Tradle #612 1/6\n🟩🟩🟩🟩🟩\nhttps://example.org/tradle",
    "#Worldle #612 2/6 (100%)\n🟩🟩🟨⬛⬛↗️\n🟩🟩🟩🟩🟩🎉",
    "Daily Quordle 612\n4️⃣5️⃣\n6️⃣7️⃣\n⬜🟨⬜⬜🟩 ⬜⬜🟨⬜⬜\n🟩🟩🟩🟩🟩 ⬜🟩🟩⬜⬜",
    "nerdlegame 612 2/6\n\n🟪⬛🟩⬛🟪⬛🟩🟩\n🟩🟩🟩🟩🟩🟩🟩🟩",
    "Wordle (ES) #612 2/6\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    "Daily Wordle+ #612 2/6\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    "Wordle 🇫🇷 612 2/6\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    "Not Wordle 612 2/6\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    "Wordle6 612 1/6\n\n🟩🟩🟩🟩🟩🟩",
    "joguei term.ooo #612 *2/6 🔥 4\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    "Primel 1,612 2/6\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    "Gitksan612 2/7\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩",
    "Swordle 612 1/6\n\n🟩🟩🟩🟩🟩",
    "Crosswordle 612 1/6\n\n🟩🟩🟩🟩🟩",
];

#[test]
fn other_games_are_skipped() {
    for game in OTHER_GAMES {
        check(game, &[]);
        for gap in ["\n", "\n\n"] {
            check(&post(&format!("{game}{gap}{{header}}\n\n{{grid}}{gap}{game}")), &[READ]);
        }
    }
}

#[test]
fn other_games_never_complete_a_cut_grid() {
    for game in OTHER_GAMES {
        check(&post(&format!("{{header}}\n\n{{1}}\n{{2}}\n\n{game}")), &["1234 3/6 01002 22012"]);
        for score in [1, 2] {
            check(&format!("Wordle 7 {score}/6\n\n{game}"), &[&format!("7 {score}/6")]);
        }
    }
}

#[test]
fn a_fraction_or_a_date_is_no_score() {
    for text in [
        "Wordle 7 3/60",
        "Wordle 7 13/6",
        "Wordle 7 3/6/25",
        "Wordle 7 Skill 3/6",
        "Wordle 3/6",
        "Wordle 12/3/6",
    ] {
        check(&format!("{text}\n{GRID}"), &[]);
    }
}

#[test]
fn a_grid_that_disagrees_with_its_score_is_read_as_it_stands() {
    check(&post("Wordle 7 2/6\n\n{grid}"), &["7 2/6 01002 22012 22222"]);
    check(&post("Wordle 7 4/6\n\n{grid}"), &["7 4/6 01002 22012 22222"]);
    check(&post("Wordle 7 4/6\n\nphew\n\n{grid}"), &["7 4/6 01002 22012 22222"]);
    check(&post("Wordle 7 X/6\n\n{grid}"), &["7 X/6 01002 22012 22222"]);
    check(&post("Wordle 7 1/6\n\n{3}\n{1}"), &["7 1/6 22222 01002"]);
    check(&post("Wordle 7 3/6\n\n{1}\n{2}"), &["7 3/6 01002 22012"]);
    check(&post("Wordle 7 3/6\n\n{1}\n🟩🟩⬛🟨\n{3}"), &["7 3/6 01002 (row 2 has 4)"]);
    check(&post("Wordle 7 3/6\n\n{1}\n{2}\n🟩🟩"), &["7 3/6 01002 22012 (row 3 has 2)"]);
}

#[test]
fn a_skipped_game_is_named_as_it_can_be_asked_for() {
    for (header, name) in [
        ("08:00 - Ines: Woordle 1,234 3/6", "Woordle"),
        ("Wordle (ES) #1234 3/6", "Wordle (ES)"),
        ("phew! Le Mot (@WordleFR) #1234 3/6", "Le Mot (@WordleFR)"),
        ("joguei term.ooo #1234 *3/6 🔥 4", "term.ooo"),
        ("Daily Wordle+ #1234 3/6", "Daily Wordle+"),
        ("Gitksan1234 3/7", "Gitksan"),
        ("Woordle6 1234 3/6", "Woordle6"),
        ("#Ordlig nr 1234 (30.10.2026) 3/6", "Ordlig"),
        ("Слово №1234 3/6", "Слово"),
    ] {
        let text = format!("{header}\n\n{GRID}\n\nWordle 7 1/6\n🟩🟩🟩🟩🟩");
        let read = |game: Option<&str>| {
            let mut scanner = Scanner::for_game(game);
            let found = Vec::from_iter(scanner.find(&text).map(|found| describe(&found)));
            (found.join(", "), Vec::from_iter(scanner.skipped_games()).join(", "))
        };
        assert_eq!(read(None), ("7 1/6 22222".into(), name.into()));
        assert_eq!(read(Some(&name.to_uppercase())), (READ.into(), "Wordle".into()), "{header}");
    }
}

#[test]
fn a_clone_has_its_own_length_and_is_told_from_its_namesakes() {
    let read =
        |game, text| Vec::from_iter(Scanner::for_game(Some(game)).find(text).map(|found| describe(&found)));
    assert_eq!(read("Le Mot", "Le Mot (@WordleFR) #9 💀/6"), ["9 X/6"]);
    assert_eq!(
        read("Woordle6", "Woordle6 145 2/6\nphew\n⬛🟨⬛⬛🟩⬛\n🟩🟩🟩🟩🟩🟩"),
        ["145 2/6 010020 222222"]
    );
    assert!(read("Woordle", "Woordle6 145 1/6\n🟩🟩🟩🟩🟩🟩 Swoordle 145 1/6").is_empty());
}
