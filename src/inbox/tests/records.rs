//! JSON Lines, tables and plain text.

use super::*;

#[test]
fn json_lines_are_numbered_by_line_and_other_fields_are_ignored() {
    let records =
        "\n{\"text\": \"a\", \"author\": \"Mira\", \"messages\": [1]}\n\n{\"author\": 7, \"text\": \"b\"}";
    check(records, &["2 Mira: a", "4 7: b"]);
}

#[test]
fn records_carry_their_own_flags() {
    for file in [
        r#"{"text": "a", "answer": "crane", "opener": "slate", "mode": null}"#,
        "Text,Answer,Opener,Mode\na,crane,slate,",
    ] {
        let overrides = items(stream(file), None).remove(0).1.unwrap().overrides;
        assert_eq!(
            [overrides.answer, overrides.opener, overrides.mode],
            [Some("crane".into()), Some("slate".into()), None]
        );
    }
}

#[test]
fn records_may_be_pretty_printed_or_in_an_array() {
    check("{\n  \"text\": \"a\"\n}\n{\n  \"text\": \"b\"\n}\n", &["1: a", "2: b"]);
    check("[\n{\"text\": \"a\"},\n{\"text\": \"b\"}\n]", &["1: a", "2: b"]);
}

#[test]
fn half_an_emoji_costs_only_itself() {
    assert!(read(r#"{"text": "cut \ud83d"}"#)[0].starts_with("1: cut \u{fffd}"));
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    for table in [
        "author,date,text\nMira,2025-03-14 09:05:00,\"a\nb\"\n",
        "Results\n\nText;Author;Date\n;;\n\"a\nb\";Mira;14.03.2025 09:05\n",
        "sep=;\nName;Timestamp;Message\nMira;2025-03-14T09:05:00;\"a\nb\";;\n",
        "player\ttime\tbody\nMira\t3/14/2025 9:05 AM\t\"a\nb\"",
    ] {
        assert_eq!(read(table), ["1 Mira 2025-03-14T09:05:00: a\nb"], "{table}");
    }
    check("text\n\"a\nb\"\nc", &["1: a\nb", "2: c"]);
}

#[test]
fn a_later_date_settles_the_order_in_a_table() {
    check(
        "text,date\na,1/2/2025 9:05\nb,13/2/2025",
        &["1 2025-02-01T09:05:00: a", "2 2025-02-13T23:59:59: b"],
    );
}

#[test]
fn a_time_that_cannot_be_read_is_reported_once() {
    let read = read("text,date\na,Monday\nb,soon");
    assert_eq!((&read[..2], read.len()), (&["1: a", "2: b"].map(String::from)[..], 3));
    assert!(read[2].starts_with("Note line:2: messages with a time like this one have none"), "{read:?}");
}

#[test]
fn carriage_returns_alone_end_lines() {
    for file in [WHATSAPP, "{\"text\": \"a\"}\n{\"text\": \"b\"}\n", "a\nb"] {
        assert_eq!(read(file.replace('\n', "\r")), read(file));
    }
}

#[test]
fn an_export_may_be_under_a_fence_or_a_comment() {
    assert_eq!(read(format!("// from Mira\n```json\n{TELEGRAM}\n```\n")), read(TELEGRAM));
}

#[test]
fn chatter_is_not_mistaken_for_a_format() {
    for start in ["text, please", "Result\n", "[Mira] hi", "{shrug}", "name, text", "3/14/25 was fun"] {
        let text = format!("{start}\nWordle 1,234 1/6\n\n🟩🟩🟩🟩🟩");
        check(&text, &[&format!("1: {text}")]);
    }
}

#[test]
fn long_text_is_cut_only_between_results() {
    let pair = "> Year 3/6 1/6 (5 letters, strict)\n> Seed: Wordle 1 1/6\n> Version: r1-1a2b3c4d\n> ■■■■■\nWordle 7 2/6\nhm\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n";
    // Each padding moves the cuts to other places in the pair.
    for padding in (0..pair.len()).step_by(17) {
        let text = " ".repeat(padding) + &pair.repeat(2000);
        let mut scanner = Scanner::default();
        let mut parts = Vec::new();
        let messages = items(stream(&text), None);
        assert!(messages.len() > 1);
        for message in messages.into_iter().map(|(_, item)| item.unwrap()) {
            parts.extend(scanner.find(&message.text).map(|mut found| {
                found.line += message.number - 1;
                found
            }));
        }
        assert!(scanner.find(&text).eq(parts), "padded by {padding}");
    }
}
