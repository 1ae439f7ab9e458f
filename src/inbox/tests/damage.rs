//! Damaged files, and files past the limits.

use std::io::{self, Read};

use super::*;

/// Each item must start as `expected` says.
#[track_caller]
fn check_starts(bytes: impl AsRef<[u8]>, expected: &[&str]) {
    let read = read(bytes);
    let agrees = read.len() == expected.len()
        && read.iter().zip(expected).all(|(item, start)| item.starts_with(start));
    assert!(agrees, "{read:#?}");
}

#[test]
fn a_damaged_line_of_json_costs_only_itself() {
    check(
        "{\"text\": \"cut\n{\"text\": \"a\"}\nnonsense\n{\"text\": 5}\n{\"author\": \"Mira\"}\n{\"text\": \"b\"}",
        &[
            "Damaged line:1: skipped a damaged record: invalid JSON (EOF while parsing a string)",
            "2: a",
            "Damaged line:3: skipped a damaged record: it isn't a JSON object",
            "Damaged line:4: skipped a damaged record: invalid type: integer `5`, expected a string in `text`",
            "Damaged line:5: skipped a damaged record: missing field `text`",
            "6: b",
        ],
    );
}

#[test]
fn a_damaged_message_of_an_export_costs_only_itself() {
    for (whole, damaged) in [
        ("\"old\"", "7"),
        ("\"old\"", "\"old"),
        ("\"old\"", "[\"old\""),
        ("\"old\"", "\"old\"]"),
        ("\"old\"\n  }", "\"old\""),
        ("\"from\": null,", "\"from\" null"),
    ] {
        let expected = ["2 Mira", "Damaged line:13: skipped a damaged record: message 3: ", "4 Ode"];
        check_starts(TELEGRAM.replace(whole, damaged), &expected);
    }
    check_starts(DISCORD.replace("false}},\n", "false},"), &["Damaged line:2: ", "3 ode"]);
    check_starts(
        "[null, 7, {\"ts\": \"1\", \"text\": \"a\"}]",
        &["Damaged line:1: ", "Damaged line:1: ", "3: a"],
    );
}

#[test]
fn an_export_that_is_cut_short_is_read_up_to_there() {
    let cut = &TELEGRAM[..TELEGRAM.find("old").unwrap()];
    check_starts(cut, &["2 Mira", "Unreadable line:14: the JSON stops before its end"]);
}

#[test]
fn a_damaged_row_of_a_table_costs_only_itself() {
    check(
        "author,text\nMira,\"a\nb\"\nOde\nKit,c,d\nMira,e\nMira,f\nMira,g",
        &[
            "1 Mira: a\nb",
            "Damaged line:4: skipped a damaged record: record 2 should have 2 fields, not 1",
            "Damaged line:5: skipped a damaged record: record 3 should have 2 fields, not 3",
            "4 Mira: e",
            "5 Mira: f",
            "6 Mira: g",
        ],
    );
}

#[test]
fn a_damaged_byte_costs_only_itself() {
    check(b"3/14/25, 9:05 - Zo\xc3\xab: a\xffb", &["1 Zoë 2025-03-14T09:05:00: a\u{fffd}b"]);
    check(b"{\"text\": \"a\xff\xc3\xab\"}", &["1: a\u{fffd}ë"]);
}

#[test]
fn names_in_an_old_windows_encoding_are_kept() {
    check(b"name;text\r\nJos\xe9;a\r\nZo\xeb;b", &["1 José: a", "2 Zoë: b"]);
}

#[test]
fn an_unclosed_quote_gives_nobody_the_rows_below() {
    let expected = ["1 Ode: a", "Damaged line:3: skipped a damaged record: a quotation mark is never closed"];
    check("author,text\nOde,a\nMira,\"b\nKit,c\n", &expected);
}

#[test]
fn what_is_no_export_says_so() {
    check_starts("", &["Note line: it is empty"]);
    check_starts(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &["Unreadable line: it is a binary file"]);
    check_starts("{\"chats\": 1, \"b\":\n2}", &["Unreadable line: this JSON has no `messages`"]);
    check_starts(&zip(&[("a.txt", "a")])[..40], &["Unreadable line: the zip archive can't be read"]);
    check_starts(zip(&[("a.jpg", "a")]), &["Unreadable line: there is no chat export in it"]);
}

/// Starts with `start`, and then repeats `unit` for ever: only a limit can end the reading.
#[track_caller]
fn check_endless(start: &'static str, unit: &str, refusal: &str) {
    struct Endless(Cursor<String>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
            self.0.read(buffer)
        }
    }
    let source = start.as_bytes().chain(Endless(Cursor::new(unit.repeat(1000))));
    let (_, last) = items(Source::Stream(Box::new(source)), None).pop().unwrap();
    let last = describe(&last);
    assert!(last.starts_with("Unreadable") && last.ends_with(refusal), "{last}");
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    let long_line = format!("{}\n", "a".repeat(99));
    check_endless("a\n", "a", "line:2: this line is longer than the limit of 8 MiB");
    check_endless(
        "{\"text\": \"a\"}\n{\"text\": \"",
        "a",
        "line:2: this line is longer than the limit of 8 MiB",
    );
    check_endless("3/14/25, 9:05 - Mira: ", &long_line, "this message is longer than the limit of 8 MiB");
    check_endless("{\"messages\": [{\"text\": \"", "a", "this message is longer than the limit of 8 MiB");
    check_endless(
        "author,text\nMira,\"",
        &long_line,
        "line:2: this record is longer than the limit of 8 MiB",
    );
    check_endless("{\"messages\": ", "[", "the JSON is nested deeper than the limit of 100 levels");
}

#[test]
fn a_record_that_is_too_deep_is_skipped() {
    let deep = format!("{{\"text\": \"a\", \"b\": {}{}}}", "[".repeat(100), "]".repeat(100));
    let brackets = format!("{{\"text\": \"{}\"}}", "[".repeat(200));
    check_starts(
        format!("{deep}\n{brackets}"),
        &["Damaged line:1: skipped a damaged record: the JSON is nested", "2: [[["],
    );
}

/// An archive of one file, whose directory states `size` for it.
fn zip_stating(size: u32) -> Vec<u8> {
    let mut archive = zip(&[("a.txt", &"a\n".repeat(100))]);
    let directory = memchr::memmem::rfind(&archive, b"PK\x01\x02").unwrap();
    archive[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
    archive
}

#[test]
fn an_archive_is_held_to_its_stated_size_and_that_to_the_limit() {
    check_starts(
        zip_stating(2 << 30),
        &["Unreadable line: the archive unpacks to more than the limit of 1 GiB"],
    );
    let understated = read(zip_stating(10));
    assert!(understated.last().unwrap().starts_with("Unreadable -/a.txt"), "{understated:?}");
    assert!(understated.concat().matches("a\n").count() < 10, "{understated:?}");
}
