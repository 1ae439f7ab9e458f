use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::{Alphabet, Spelling, check_length};

fn list(bytes: &[u8]) -> List<'_> {
    List { file: "list.txt".into(), bytes: bytes.into(), affixes: None }
}

fn read_with(filter: Filter<'_>, bytes: impl AsRef<[u8]>) -> Result<String> {
    Ok(list(bytes.as_ref()).words(&filter)?.require_any()?.lines.trim_end().replace('\n', " "))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<String> {
    read_with(Filter::default(), bytes)
}

fn spelling(letters: &str) -> Spelling {
    Spelling {
        alphabet: Alphabet::from_tiles(letters.split(' ')).unwrap(),
        fold: [('é', "e".to_owned())].into(),
    }
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(read(text).as_deref(), Ok(expected), "{text:?}");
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
        assert_eq!(read(bytes).unwrap(), "niño café");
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
        "2027-01-01 0 CRANE\n2027-01-02 1 HERON\n2027-01-03 2 ROBIN",
        "Week 1\n1. crane\n2. heron\nWeek 2\n1.robin",
        "Wildlife\ncrane\nheron\nrobin",
        "Jan 1: crane\nJan 2: heron\nMonday 4 January - robin",
        "#1 crane\n#2 heron\n2027-01-04 - #3 - robin",
        "Week 1: crane, heron\nWeek 2: robin",
        "Words: crane, heron, robin",
        "[crane, heron, robin]",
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
        "Animal,Description\ncrane,It flew\nheron,It waded\nrobin,It sang",
        "Bird,Looks\nCrane,very tall\nHeron,all grey\nRobin,red breast",
        "Term,Word\nAutumn,crane\nSpring,heron\nSummer,robin",
        "Term,Definition\ncrane,tall\nheron,wader\nrobin,thrush",
        "bird,habitat\ncrane,in fields\nheron,by lakes\nrobin,in gardens",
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
    check("words,notes,level,crane,heron", "words notes level crane heron");
    check("crane 9\nmarch 8\nweek 7", "crane march week");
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
    check_refused(
        "cat,gato\ndog,perro",
        ":1: the words could be any of these:\n  1: cat, dog\n  2: gato, perro",
    );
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
    let filter = Filter { spelling: Some(&spelling), lengths: &[4], ..Filter::default() };
    let read = list(text.as_bytes()).words(&filter).unwrap();
    assert_eq!(read.lines, "cafe\n");
    let expected = r#"list.txt: dropped 11 entries
  1 taken for a header, title or total: "word, note" (line 1)
  1 with nothing in the word column: "alone" (line 8)
  1 of more than one word: "ice cream" (line 6)
  1 with digits, punctuation or symbols: "x\u{1b}y" (line 13)
  1 with an apostrophe, which is not in the alphabet: "don't" (line 7)
  1 with a letter outside the alphabet: "niño" (line 5)
  4 of under 3 or over 10 letters: "a" (line 9), "b" (line 10), "c" (line 11), "d" (line 12)
  1 already listed: "cafe" (line 3)"#;
    assert_eq!(read.dropped.to_string(), expected);

    let many = list("ant\n".repeat(9).as_bytes()).words(&filter).unwrap();
    let expected = r#"9 of a length that `lengths` in guesswork.toml lacks: "ant" (line 1), "ant" (line 2), "ant" (line 3), …"#;
    assert_eq!(many.dropped.reasons().trim_start(), expected);
}

#[test]
fn scripts_give_their_array() {
    for text in [
        r#""crane","heron","robin""#,
        "export const WORDS: readonly string[] = [\n  'crane', // tall\n  /* 'stork', */ 'heron',\n  `robin`,\n]\n",
        "import { CONFIG } from './config'\nconst KEYS = ['a', 'b']\nexport const W = ['crane', 'heron', 'robin']\n\
         if (CONFIG['normal']) { W.forEach((word, i) => (W[i] = word.replace(/['\"]/g, ''))) }",
        "module.exports = new Set(['crane', 'heron', 'robin']);",
        "const words = `crane\nheron\nrobin`;",
        "WORDS = ('crane', 'heron', 'robin')",
        r#"[1, "crane", null, "heron", "robin"]"#,
        "export default ['crane', 'heron', 'robin'] as const",
        "var words = 'crane heron robin'.split(' ');",
        "WORDS = [ # birds\n 'crane', 'heron', 'robin']",
        r#"{"name": "birds", "about": {"by": "Amy"}, "words": ["cr\u0061ne", "heron", "robin"]}"#,
        r#"[{"kind": "bird", "word": "crane", "tags": ["tall"]}, {"word": "heron"}, {"word": "robin"}]"#,
        r#"[["crane", 9], ["heron", 4], ["robin", 1]]"#,
        r#"[{"week": 1, "words": ["crane", "heron"]}, {"week": 2, "words": ["robin"]}]"#,
        r#"{"crane": 1, "heron": 1, "robin": 1}"#,
        r#"{"crane": "a tall bird", "heron": "a wader", "robin": "a thrush"}"#,
        r#"{"days": {"2027-01-01": "crane", "2027-01-02": "heron", "2027-01-03": "robin"}}"#,
        "{\"word\": \"crane\"}\n{\"word\": \"heron\"}\n{\"word\": \"robin\"}",
        "[Week 1]\ncrane\nheron\nrobin",
    ] {
        check(text, "crane heron robin");
    }
    check_refused("const W = [\n'crane',\n'heron'", ":1: a bracket is never closed");
    check_refused("[\n\"crane\",\n\"heron]", ":3: a quotation mark is never closed");
    check_refused("[".repeat(1000), "too many values or brackets");
}

#[test]
fn of_two_readings_the_named_one_is_taken() {
    for (text, name) in [
        ("Term,Week,Spelling\nAutumn,1,crane\nAutumn,2,heron\nSpring,1,robin", "spelling"),
        ("Term,Bird\nAutumn,crane\nSpring,heron\nSummer,robin", "Bird"),
        ("English,Spanish\ncrane,grulla\nheron\nrobin,petirrojo", "English"),
        ("grulla,crane\ngarza,heron\npetirrojo,robin", "2"),
        ("crane,heron\nrobin,crane", "all"),
        ("var one = ['stork'], two = ['crane', 'heron', 'robin'];", "two"),
        (r#"{"answers": ["crane", "heron", "robin"], "other": ["stork", "finch"]}"#, "answers"),
        (r#"{"answers": {"1": "crane", "2": "heron", "3": "robin"}, "other": ["stork"]}"#, "answers"),
        (r#"{"crane": "grulla", "heron": "garza", "robin": "petirrojo"}"#, "keys"),
        (r#"[{"en": "crane", "es": "grulla"}, {"en": "heron", "es": "garza"}, {"en": "robin"}]"#, "en"),
    ] {
        assert_eq!(read(text).map_err(|error| error.kind()), Err(ErrorKind::Ambiguous), "{text}");
        let named = |name: &str| read_with(Filter::default().for_answers(&[name.to_owned()]), text);
        assert_eq!(named(name).as_deref(), Ok("crane heron robin"), "{text}");
        assert!(named("typo").unwrap_err().cause().starts_with("no column or array is called \"typo\""));
    }
}

#[test]
fn entries_keep_their_order_spelling_date_and_definition() {
    let spelling = spelling("a c f e o r");
    for text in [
        "Date,Word,Meaning\n2027-01-04,CAFÉ,a drink\n2027/01/05,cafe,\n2027-01-06,zero,",
        "\nCAFÉ\t2027-01-04\ta drink\ncafe\t2027-01-05\ta b\nzero\t2027-01-06\tc d",
        "\n2027-01-04 0 CAFÉ - a drink\n2027-01-05: cafe\nzero 2027-01-06",
        "\nMon Jan 4, 2027 Day 0 CAFÉ (a drink)\nJan 5, 2027 Day 1 cafe\n6 January 2027 Day 2 zero",
        "[\n{word: 'CAFÉ', date: '2027-01-04', definition: 'a drink'},\n{date: '2027-01-05', word: 'cafe'},\n\
         {word: 'zero', date: '2027-01-06'}]",
    ] {
        let (mut entries, mut definitions) = (Vec::new(), Vec::new());
        let mut note = |entry: &Entry<'_>| {
            let Entry { line, written, word, .. } = entry;
            entries.extend(entry.day()?.map(|day| format!("{line} {written} {word:?} {day}")));
            definitions.extend(entry.definition.map(str::to_owned));
            Ok(())
        };
        let filter = Filter { spelling: Some(&spelling), ..Filter::default() };
        list(text.as_bytes()).each_entry(&filter, &mut note).unwrap();
        let expected = [
            r#"2 CAFÉ Ok("cafe") 2027-01-04"#,
            r#"3 cafe Ok("cafe") 2027-01-05"#,
            "4 zero Err(ForeignLetter) 2027-01-06",
        ];
        assert_eq!((entries, &*definitions[0]), (expected.map(String::from).into(), "a drink"), "{text}");
    }
}

#[test]
fn declared_letters_are_counted_and_never_stripped() {
    let spelling = spelling("' 7 b e k k' o");
    let filter = Filter { spelling: Some(&spelling), lengths: &[5], ..Filter::default() };
    for text in ["'obe'\nk’o7ek'", "‘obe’,1\nk'o7ek',2", r"['\'obe\'', 'k\'o7ek\'']"] {
        assert_eq!(read_with(filter, text).as_deref(), Ok("'obe' k'o7ek'"), "{text}");
    }
    check("'obe'\n'abe'", "obe abe");
}

#[test]
fn a_scripts_own_marks_are_letters() {
    check("नमस्ते\nज़मीन\nक्\u{200d}या", "नमस्ते ज\u{93c}मीन क्या");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_script_gives_words_or_an_error(text in r#"\[("cat"|'dog'|"\\u[0-9{}é]{0,4}"|word|const |\.split\(|/\*|[\[\]{}(),,::=/`"\n ]){0,30}\]"#) {
        match read(format!("[{text}]")) {
            Ok(words) => prop_assert!(words.chars().all(|c| c == ' ' || c.is_alphabetic())),
            Err(error) => prop_assert!(error.file().is_some()),
        }
    }

    #[test]
    fn any_text_gives_playable_words_or_an_error(text in "(word|total|año|[0-9a-c\"#,;|\t\n \n:/\\[-]){0,40}") {
        for word in read(text).unwrap_or_default().split_whitespace() {
            prop_assert!(word.chars().all(char::is_alphabetic) && check_length(word.chars().count()).is_ok());
        }
    }
}
