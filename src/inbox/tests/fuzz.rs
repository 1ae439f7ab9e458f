//! Files of every format, mutated with pieces that mean something to the parsers.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::lists::parse_calendar;
use crate::report::{Judged, Verdict, Verifier};
use crate::rules::{Mode, score};
use crate::share::tests::seeded;
use crate::share::{Scanner, Share};
use crate::site::Site;

const PIECES: &[&str] = &[
    "\n",
    "\r",
    " ",
    "\u{a0}",
    "\u{fe0f}",
    "\u{200e}",
    "\u{feff}",
    "\0",
    "é",
    "\"",
    "\\",
    ",",
    ";",
    ":",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "*",
    "<",
    ">",
    "|",
    "||",
    "`",
    "&",
    "&#",
    "&amp;",
    "<br>",
    "#",
    "/",
    "/6",
    " / ",
    "X/6",
    "0/6",
    "9/6",
    "1",
    "13",
    "99999999999999999999",
    "1,234",
    "Wordle",
    "Wordle 7 2/6",
    "Tradle #7 1/6",
    "Seed:",
    "Seed: ",
    "Version:",
    "(seed ",
    " (5 letters, strict)",
    " (0 letters, standard)",
    "🟩",
    "🟪",
    "■",
    "·",
    "⬛🟨⬛⬛🟩",
    "🟩🟩🟩🟩🟩",
    "■■■■■",
    ":green_square:",
    "\\ud83d",
    "null",
    "\"messages\":[",
    "\"text\":",
    "3/14/25, 9:05 PM - ",
    "[9999-99-99 99:99] ",
    "+262142-12-31T23:59:59",
    "-262143-01-01",
    "#seed=",
    "“",
    "”",
    ">>> ",
    "RT @a: ",
    "Archive June 26, 2021\n",
    "[14/3, 9:05] Jo: ",
    "Work: Al: ",
    "٣",
    "晚上",
    "May 17, 2022  5:29:42 PM\n",
    "\n3/6: @",
    "<@",
    "<blockquote>",
    "&#55357;",
    "\"replies\":[",
    "4.5E+17",
];

const CALENDAR: &str = "puzzle,date,answer\n7,2021-06-26,crane\n\"1,234\",,año\n";

static SITE: LazyLock<Site> = LazyLock::new(|| Site::embedded().unwrap());
static VERIFIER: LazyLock<Verifier> = LazyLock::new(|| {
    Verifier::new(SITE.catalog()).with_calendar(parse_calendar(CALENDAR, Default::default()).unwrap().0)
});

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let version = SITE.catalog().latest(5).unwrap().version();
    let rows = ["00000", "01002", "22222"].map(|row| row.parse().unwrap());
    let own = Share::new("a b".parse().unwrap(), version, 5, Mode::Strict, &rows)
        .unwrap()
        .with_link("https://a.b/")
        .to_string();
    let classic = "> *Wordle 7 3/6** hm\n\n⬛🟨⬛⬛🟩 a\n🟩🟩⬛🟨🟩\n🟩🟩🟩🟩🟩\nPuzzle #5\n🟨🟨🟨🟨";
    let record =
        serde_json::json!({ "text": classic, "author": "Mira", "answer": "crane", "mode": "strict" });
    let (both, one_line, records) =
        (format!("{own}\n{classic}"), own.replace('\n', " "), format!("{record}\n{record}"));
    let texts = [
        WHATSAPP,
        TELEGRAM,
        DISCORD,
        DISCORD_CSV,
        SLACK_DAY,
        CALENDAR,
        &own,
        classic,
        &both,
        &one_line,
        &records,
    ];
    let mut samples = Vec::from(texts.map(Vec::from));
    samples.extend(
        platforms::samples().into_iter().chain(transcripts::samples()).chain(forms::samples()).map(Vec::from),
    );
    samples.push(both.encode_utf16().flat_map(u16::to_le_bytes).collect());
    samples.push(zip(&[("users.json", SLACK_USERS), ("a/2025-03-14.json", SLACK_DAY)]));
    samples
});

/// A sample in which some stretches are replaced by a piece, a stray byte or another stretch.
fn mutant() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        8 => select(PIECES).prop_map(Vec::from),
        1 => prop::collection::vec(any::<u8>(), 0..2),
        1 => (any::<Index>(), any::<Index>()).prop_map(|(sample, from)| {
            let sample = sample.get(&SAMPLES);
            sample[from.index(sample.len())..].iter().copied().take(80).collect()
        }),
    ];
    let removed = prop_oneof![4 => 0..3_usize, 1 => 0..200_usize];
    (any::<Index>(), prop::collection::vec((any::<Index>(), removed, piece), 0..8)).prop_map(
        |(sample, edits)| {
            let mut bytes = sample.get(&SAMPLES).clone();
            for (at, removed, piece) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + removed), piece);
            }
            bytes
        },
    )
}

fn assert_witness_replays(judged: &Judged) {
    let answer = judged.answer.unwrap();
    let replayed: Vec<_> = judged.witness.iter().map(|&guess| score(guess, answer)).collect();
    assert_eq!(replayed, judged.rows);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_file_gets_sound_verdicts_or_a_message(bytes in mutant()) {
        for (_, item) in items(stream(&bytes), None) {
            let (results, mut said) = match item {
                Ok(message) => (VERIFIER.verify_message(&message).unwrap(), Vec::new()),
                Err(problem) => (Vec::new(), vec![problem.error.to_string()]),
            };
            said.extend(results.iter().map(|judged| judged.message().to_string()));
            prop_assert!(!said.concat().contains(char::is_control), "{said:?}");
            results.iter().filter(|judged| judged.verdict() == Verdict::Achievable).for_each(assert_witness_replays);
        }
    }

    #[test]
    fn a_whatsapp_header_of_any_parts_gives_its_sender_and_its_time(
        date in select(&["14/03/2025", "3/14/25", "14.3.25", "2025-03-14", "2025. 3. 14.", "14/3/2568"][..]),
        gap in select(&[" ", ", ", "، ", " à ", " klo ", " г., ", " - "][..]),
        time in select(&["21:05", "21.05.00", "9:05 PM", "9:05:00 p. m.", "晚上9:05", "9:05 م"][..]),
        frame in select(&[("[", "] "), ("", " - "), ("", ": "), ("", " ")][..]),
        zero in select(&['0', '٠', '۰', '०', '๐'][..]),
        space in select(&[" ", "\u{a0}", "\u{202f}"][..]),
        colon in select(&[": ", ":"][..]),
    ) {
        let local = |c: char| c.to_digit(10).and_then(|digit| char::from_u32(zero as u32 + digit)).unwrap_or(c);
        let header = format!("{}{date}{gap}{time}{}Mira Holt{colon}", frame.0, frame.1).replace(' ', space);
        let line = format!("{}{GRID}\n", String::from_iter(header.chars().map(local)));
        let expected = [1, 2].map(|number| format!("{number} Mira Holt 2025-03-14T21:05:00: {GRID}"));
        prop_assert_eq!(read(line.repeat(2)), expected);
    }

    #[test]
    fn any_text_gives_results_in_order_and_within_it(pieces in prop::collection::vec(select(PIECES), 0..40)) {
        let text = pieces.concat();
        let lines: Vec<_> = Scanner::default().find(&text).map(|found| found.line as usize).collect();
        prop_assert!(lines.is_sorted() && lines.iter().all(|line| (1..=text.lines().count()).contains(line)));
    }

    #[test]
    fn any_calendar_is_read_or_refused_within_it(bytes in mutant()) {
        let text = format!("{CALENDAR}{}", String::from_utf8_lossy(&bytes));
        let line = parse_calendar(&text, Default::default()).err().and_then(|error| error.line());
        prop_assert!(line.is_none_or(|line| line <= text.split(['\n', '\r']).count()));
    }
}
