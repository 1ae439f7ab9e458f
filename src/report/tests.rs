//! Verdicts and standings on a tiny game, whose one answer is APPLE.

use chrono::NaiveDate;

use super::*;
use crate::ErrorKind;
use crate::rules::{Alphabet, Mode, Tries, score};
use crate::share::{Author, Message, Share};
use crate::words::{Catalog, Edition, Lexicon};

pub(super) fn catalog_of(editions: &[Edition]) -> Catalog {
    let files = |edition: &Edition| {
        Vec::from_iter(
            edition
                .files()
                .named()
                .map(|(name, text)| (format!("{}/{name}", edition.key()), text.to_owned())),
        )
    };
    Catalog::from_text(editions.iter().flat_map(files)).unwrap()
}

fn edition() -> Edition {
    let lexicon = Lexicon::new(&["apple"], &["ample", "alley", "hello"]).unwrap();
    Edition::new(lexicon.clone(), NaiveDate::default(), lexicon.answers().into(), Tries::default()).unwrap()
}

fn tiles(rows: &str, [exact, elsewhere, absent]: [&str; 3]) -> String {
    rows.replace(' ', "\n").replace('2', exact).replace('1', elsewhere).replace('0', absent)
}

/// `header` is what follows the title.
fn own(header: &str, seed: &str, rows: &str) -> String {
    format!("Club {header}\nSeed: {seed}\nVersion: {}\n{}", edition().version(), tiles(rows, ["■", "◆", "·"]))
}

fn classic(header: &str, rows: &str) -> String {
    format!("Wordle {header}\n\n{}", tiles(rows, ["🟩", "🟨", "⬛"]))
}

#[track_caller]
fn judge(text: &str) -> Judged {
    let catalog = catalog_of(&[edition()]);
    let verifier =
        Verifier::new(&catalog).with_answers([(7, "apple")]).unwrap().with_guesses(edition().lexicon());
    let [judged] = verifier.verify(text).unwrap().try_into().unwrap();
    judged
}

#[test]
fn each_fault_has_its_reason_and_row() {
    let strict = |score, rows| own(&format!("{score}/6 (5 letters, strict)"), "abc", rows);
    for (text, reason, row) in [
        (strict('3', "21010 20222 22222"), "ok", None),
        (strict('X', ""), "ok", None),
        (strict('2', "11111 22222"), "no-such-word", Some(1)),
        (strict('3', "20222 20222 22222"), "needs-repeat", Some(2)),
        (strict('3', "21010 01020 22222"), "breaks-mode", Some(2)),
        (strict('1', "21010 22222"), "wrong-score", Some(2)),
        (strict('3', "21010"), "incomplete-grid", None),
        (own("1/6 (4 letters, strict)", "abc", "2222"), "malformed", None),
        (strict('1', "22222").replace("\n■", " (seed 0000)\n■"), "altered-seed", None),
        (own("2/6 (5 letters, strict)", "2026–12–30", "11111 22222"), "altered-seed", None),
        (
            strict('1', "22222").replace(&edition().version().to_string(), "r1-00000000"),
            "unknown-version",
            None,
        ),
        (classic("7 3/6", "20222 20222 22222"), "ok", None),
        (classic("7 3/6*", "21010 01020 22222"), "breaks-mode", Some(2)),
        (classic("7 X/6", "21010"), "incomplete-grid", None),
        (classic("8 1/6", "22222"), "unknown-puzzle", None),
    ] {
        let judged = judge(&text);
        assert_eq!((judged.reason(), judged.row()), (reason, row), "{text}");
        assert!(!judged.message().to_string().contains("--"), "{}", judged.message());
    }
}

#[test]
fn a_header_that_lost_its_mode_is_given_none() {
    let judged = judge(&own("1/6", "abc", "22222"));
    assert_eq!((judged.reason(), judged.known_mode()), ("malformed", None));
    assert!(!judged.to_json().contains("\"mode\""), "{}", judged.to_json());
    let altered = own("1/6 (5 letters, strict)", "abc", "22222").replace("\n■", " (seed 0000)\n■");
    assert_eq!(judge(&altered).known_mode(), Some(Mode::Strict));
}

#[test]
fn the_words_are_there_for_those_who_ask() {
    let judged = judge(&own("2/6 (5 letters, strict)", "abc", "20222 22222"));
    assert_eq!(
        (judged.answer().unwrap(), judged.witness().unwrap().join(" ")),
        ("apple".into(), "ample apple".into())
    );
    assert!(!judged.to_json().contains("apple"));
}

#[test]
fn one_answer_is_refused_for_two_puzzles() {
    let catalog = catalog_of(&[edition()]);
    let verifier = Verifier::new(&catalog).with_answer("apple").unwrap();
    verifier.verify(&classic("7 1/6", "22222")).unwrap();
    let error = verifier.verify(&classic("8 1/6", "22222")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
    assert!(!error.to_string().contains("--"), "{error}");
}

#[test]
fn authors_and_times_decide_the_standings() {
    let catalog = catalog_of(&[edition()]);
    let (verifier, mut leaderboard) = (Verifier::new(&catalog), Leaderboard::new(&catalog));
    for (name, id, time, score, rows) in [
        ("Mira", "1", "2027-01-05T10:00:00Z", '1', "22222"),
        ("Mira", "1", "2027-01-05T09:00:00Z", '3', "21010 20222 22222"),
        ("Mira", "2", "2027-01-04T23:00:00Z", '2', "20222 22222"),
    ] {
        let message = Message::new(own(&format!("{score}/6 (5 letters, strict)"), "2027-01-05", rows))
            .with_author(Author::new(name).with_id(id))
            .with_time(time.parse().unwrap());
        verifier.verify_message(&message).unwrap().iter().for_each(|judged| leaderboard.add(judged));
    }
    let summary = |standing: Standing| {
        let json: serde_json::Value = serde_json::from_str(&standing.to_json()).unwrap();
        format!(
            "{:?} {:?} {} {}",
            standing.rank(),
            standing.mean_guesses(),
            json["player_id"],
            json["flags"][0]["flag"]
        )
    };
    let standings = Vec::from_iter(leaderboard.standings().into_iter().map(summary));
    assert_eq!(
        standings,
        [r#"Some(1) Some(2.0) "2" "posted-early""#, r#"Some(2) Some(3.0) "1" "second-result""#]
    );
}

#[test]
fn any_game_on_any_number_of_tries_verifies_and_no_other_denominator_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    let letters = Alphabet::from_tiles("a aa k k' kw '".split(' ')).unwrap();
    let texts = (0..200).map(|_| String::from_iter((0..4).map(|_| &*letters.tiles()[rng.usize(..6)])));
    let texts = Vec::from_iter(texts.filter(|text| letters.count_tiles(text) == 4));
    let lexicon = Lexicon::in_alphabet(&letters, &texts[..1], &texts).unwrap();
    let answer = lexicon.answers()[0];
    let mut misses = Vec::from_iter(lexicon.guesses().iter().filter(|&&word| word != answer));

    for tries in 2..=12 {
        let edition =
            Edition::new(lexicon.clone(), NaiveDate::default(), vec![answer], tries.try_into().unwrap());
        let (edition, catalog) = edition.map(|edition| (edition.clone(), catalog_of(&[edition]))).unwrap();
        let (verifier, mut leaderboard) = (Verifier::new(&catalog), Leaderboard::new(&catalog));
        for missed in 0..=tries {
            rng.shuffle(&mut misses);
            let guesses = misses[..missed].iter().copied().chain([&answer]).take(tries);
            let rows = Vec::from_iter(guesses.map(|&guess| score(guess, answer)));
            let share =
                Share::for_edition(&edition, format!("s{missed}").parse().unwrap(), Mode::Standard, &rows);
            let text = share.unwrap().with_title("Year 3/4").with_number(12).to_string();
            let [judged] = verifier.verify(&text).unwrap().try_into().unwrap();
            assert_eq!(
                (judged.reason(), judged.rows(), judged.tries().get()),
                ("ok", &rows[..], tries),
                "{text}"
            );
            leaderboard.add(&judged);

            let other = if tries == 12 { 11 } else { 12 };
            for forged in
                [text.replace(&format!("/{tries} ("), &format!("/{other} (")), text.replace("r2-", "r1-")]
            {
                assert!(
                    verifier
                        .verify(&forged)
                        .unwrap()
                        .iter()
                        .all(|judged| judged.verdict() == Verdict::Uncheckable)
                );
            }
        }
        let [standing] = leaderboard.standings().try_into().unwrap();
        assert_eq!((standing.games(), standing.distribution), (tries + 1, vec![1; tries]));
    }
}
