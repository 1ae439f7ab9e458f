use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::Alphabet;

fn read(bytes: impl AsRef<[u8]>) -> Result<Words> {
    List::parse(Path::new("list.txt"), bytes.as_ref(), None)?.any_words().require_any()
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(read(text).map(|read| read.words.join(" ")).as_deref(), Ok(expected), "{text:?}");
}

#[track_caller]
fn check_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let error = read(bytes).unwrap_err().to_string();
    assert!(error.starts_with("list.txt") && error.contains(cause), "{error}");
}

#[test]
fn every_encoding_gives_the_same_words() {
    let utf16 = "\u{feff}NIÑO\r\ncafé\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 4] =
        [utf16, b"Ni\xf1o\rcaf\xe9".into(), "\u{feff}niño\r\nCAFÉ".into(), "nin\u{303}o\nCAFE\u{301}".into()];
    for bytes in saved {
        assert_eq!(read(bytes).unwrap().words, ["niño", "café"]);
    }
}

#[test]
fn plain_lists_lose_their_decoration() {
    for text in [
        "# birds, mostly\n\n  crane \t\nheron # grey, tall\n// more\nCrane\nrobin",
        "Word\ncrane\nheron\nrobin",
        "Week 1\nwords\ncrane\nheron\nrobin",
        "crane\u{a0}\n\u{feff}heron\nro\u{ad}bin\u{200b}",
        "1. crane\n2) heron\n3 robin",
        "- crane\n* heron\n• robin",
        "crane 1,200\nheron 97\nrobin 5",
        "crane - tall, grey\nheron: wader, fisher\nrobin (bird)",
        "crane heron robin",
        "crane, heron, robin",
        "crane, heron,\nrobin",
        "\"crane\",\n\"heron\",\n\"robin\"",
        "[\"crane\", \"heron\",\n \"robin\"]",
    ] {
        check(text, "crane heron robin");
    }
    check("crane heron robin\nfinch stork", "crane heron robin finch stork");
}

#[test]
fn tables_give_their_word_column() {
    for text in [
        "word,definition\ncrane,\"tall,\ngrey\"\nheron,wader\nrobin,thrush",
        "#,Spanish,Word\n1,grulla,crane\n2,garza,heron\n3,petirrojo,robin",
        "sep=;\nWort;Bedeutung\ncrane;Kranich, Kran\nheron;Reiher\nrobin;Rotkehlchen, Vogel",
        "Birds,\n,\nRank,Word\n1,crane\n2,heron\nRank,Word\n3,robin",
        "crane\ta tall, grey bird\nheron\ta wader; grey\nrobin\ta small thrush",
        "No,Word\n#1,crane\n#N/A,heron\n#3,robin\n# 4,stork\n#five,finch",
        "crane,noun\nheron,noun\nrobin,noun",
        "Birds,Score\ncrane,5\nheron,7\nrobin,1\nTotal,13",
        "| word | meaning |\n| --- | --- |\n| crane | tall |\n| heron | grey |\n| robin | red |",
    ] {
        check(text, "crane heron robin");
    }
}

#[test]
fn words_that_look_like_labels_are_kept() {
    check("answer\nbasket\ncastle", "answer basket castle");
    check("СЛОВО", "слово");
    check("crane\nwords\nguess", "crane words guess");
    check("crane,9\nwords,8\ntotal,7", "crane words total");
}

#[test]
fn a_heading_or_phrase_never_gives_a_word() {
    check("Week 1\ncrane\nice cream\nBirds:\nheron", "crane heron");
}

#[test]
fn what_would_be_misread_is_refused() {
    check_refused("cat,gato\ndog,perro", ":1: columns 1 (\"cat\") and 2 (\"gato\") both hold words");
    check_refused("word,note\ncat,\"a pet\ndog,barks\n", ":2: a quotation mark is never closed");
    check_refused(b"PK\x03\x04workbook", "save it as CSV");
    check_refused("2\ncasa/S\nmesa\n", "NAME.aff");
    check_refused("word,definition,count\n", "no usable words");
    check_refused("", "no usable words");
    check_refused(vec![b'a'; MAX_BYTES + 1], "at most 64 MB");
}

#[test]
fn dropped_entries_are_counted_by_reason() {
    let text = "word,note\ncafé,\ncafe,\n\nniño,\nice cream,\ndon't,\n,alone\na,\nb,\nc,\nd,\nx\x1by,";
    let spelling = Spelling { alphabet: Alphabet::english(), fold: [('é', "e".to_owned())].into() };
    let read = List::parse(Path::new("a.csv"), text.as_bytes(), None).unwrap().words(&spelling, &[4]);
    assert_eq!(read.words, ["cafe"]);
    let expected = r#"a.csv: dropped 11 entries
  1 taken for a header, title or total: "word, note" (line 1)
  1 with nothing in the word column: "alone" (line 8)
  1 of more than one word: "ice cream" (line 6)
  2 with digits or punctuation: "don't" (line 7), "x\u{1b}y" (line 13)
  1 with a letter outside the alphabet: "niño" (line 5)
  4 of under 3 or over 10 letters: "a" (line 9), "b" (line 10), "c" (line 11), "d" (line 12)
  1 already listed: "cafe" (line 3)"#;
    assert_eq!(read.dropped.to_string(), expected);

    let many =
        List::parse(Path::new("a.txt"), "ant\n".repeat(9).as_bytes(), None).unwrap().words(&spelling, &[4]);
    let expected = r#"9 of a length that `lengths` in guesswork.toml lacks: "ant" (line 1), "ant" (line 2), "ant" (line 3), …"#;
    assert_eq!(many.dropped.reasons().trim_start(), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_playable_words_or_an_error(text in "(word|total|año|[0-9a-c\"#,;|\t\n \n:/\\[-]){0,40}") {
        for word in read(text).map_or(vec![], |read| read.words) {
            prop_assert!(is_word(&word) && check_length(word.chars().count()).is_ok());
        }
    }
}
