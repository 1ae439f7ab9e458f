//! Whose a result is, by the text around it.

use super::super::{Extent, Scanner};

/// Each `§` in `text` stands for a whole result, and each `%` for a score without a grid.
fn read(text: &str, extent: Extent) -> String {
    let text = text.replace('§', "Wordle 7 1/6\n\n🟩🟩🟩🟩🟩").replace('%', "Wordle 8 2/6");
    let mut scanner = Scanner::default();
    let words = scanner.find_within(&text, extent).map(|found| match found {
        _ if found.quoted => "passed",
        _ if found.remark => "remark",
        _ if found.archived => "replay",
        _ => "played",
    });
    Vec::from_iter(words).join(" ")
}

#[track_caller]
fn check(expected: &str, messages: &[&str]) {
    for message in messages {
        assert_eq!(read(message, Extent::Message), expected, "in:\n{message}");
    }
}

#[test]
fn a_reaction_in_any_language_only_repeats_a_result() {
    check(
        "passed",
        &[
            "Loved “§”",
            "Laughed at “so close, \"again\"\n\n§”",
            "Reacted 🎉 to \"§\"",
            "Liked \"a \"good\" one §\"",
            "Emphasized “a “good” one §…”",
            "\u{200b}👍\u{200b} to “\u{200a}§\u{200a}”",
            "Liked “§…",
            "Loved ‘§’",
            "Reacted ❤️ to: \"§\"",
            "A adoré « § »",
            "Gefällt mir: „§“",
            "„§“ gefällt mir",
            "「§」に「いいね」と応答",
        ],
    );
    check("passed played", &["Loved “§” and here is mine\n§"]);
}

#[test]
fn other_quotation_marks_leave_a_result_with_its_player() {
    check(
        "played",
        &[
            "\"§\"",
            "“§”",
            "Mine: \"§\"",
            "Amy,\"§\"",
            "Loved “crane” today §",
            "“Phew” § “again”",
            "I said \"no\" § \"yes\"",
            "5\" up §",
        ],
    );
}

#[test]
fn a_mark_gives_the_rest_of_a_message_to_someone_else() {
    for mark in [
        ">>> ",
        ">>>\n",
        "&gt;&gt;&gt; look\n",
        "RT @ines: ",
        "ha RT @ines: phew\n\n",
        "[18/12, 07:30] Wren: ",
        "\u{200e}[7:30\u{202f}AM, 12/18/2024] Wren Bell: phew\n",
        "18/12/2024, 07:30 - Wren: ",
    ] {
        check("played passed passed", &[&format!("§\n{mark}§\n\n§")]);
        assert_eq!(read(&format!("{mark}§\n\n§"), Extent::RunningText), "passed played", "{mark}");
    }
    check("played", &["SMART @ines §", "[1] note: §", "18/12/2024 - mine: §", "wow >>> all\n§"]);
}

#[test]
fn a_score_among_other_words_is_a_remark() {
    check("remark", &["%?! Well done", "%?", "Ode got %", "%\nwell done"]);
    check("played", &["%", "#%* 🎉!", "%\n\nhttps://example.org/?a", "well done to me §"]);
    check("played played", &["%\nWordle 9 3/6", "%\n§"]);
    assert_eq!(read("hello\n%\nWordle 9 3/6, well done", Extent::RunningText), "played remark");
}

#[test]
fn a_share_from_the_archive_is_a_replay() {
    check("replay", &["Archive June 26, 2021\n§", "phew Archive September 30, 2024\r\n\r\n§"]);
    check("played", &["June 26, 2021\n§", "Archive\nJune 26, 2021\n§", "the Archive is fun\n§"]);
}
