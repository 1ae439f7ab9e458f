//! The commands that analyse play, on a site with long letters, 128 of them, or other tries.

use guesswork::rules::{Mode, Seed, score};
use guesswork::share::Share;
use guesswork::words::Catalog;
use serde_json::{Value, json};

use crate::support::Sandbox;

/// One family, which no word takes apart: it needs seven tries.
const FAMILY: [&str; 7] = ["baakw", "daakw", "gaakw", "kaakw", "k'aakw", "kwaakw", "'aakw"];

fn site(alphabet: &str, tries: usize, answers: &[impl AsRef<str>], guesses: &[impl AsRef<str>]) -> Sandbox {
    let site = Sandbox::new();
    site.write("answers.txt", Vec::from_iter(answers.iter().map(AsRef::as_ref)).join("\n"));
    site.write("guesses.txt", Vec::from_iter(guesses.iter().map(AsRef::as_ref)).join("\n"));
    let (tries, lists) = (format!("--tries={tries}"), ["--answers=answers.txt", "--guesses=guesses.txt"]);
    site.run(&[&["init", ".", "--alphabet", alphabet, &tries][..], &lists].concat()).exits(0);
    site
}

fn family() -> Sandbox {
    site("a aa b d g k k' kw '", 7, &FAMILY, &["aaaaaa"])
}

fn json(site: &Sandbox, line: &str) -> Vec<Value> {
    site.run(&Vec::from_iter(line.split(' ').chain(["--format=json"]))).exits(0).json_lines()
}

#[test]
fn solve_plays_by_the_sites_letters_and_tries_wherever_the_words_come_from() {
    let site = family();
    site.run(&["build"]).exits(0);
    for place in [".", "public"] {
        for lists in ["", " --answers=answers.txt", " --answers=answers.txt --guesses=answers.txt"] {
            let plan = &json(&site, &format!("solve --site={place} --mode=strict --opener=K’AAKW{lists}"))[0];
            assert_eq!([&plan["opener"], &plan["total"]], [&json!("k'aakw"), &json!(28)], "{place}{lists}");
        }
    }
    let lost = site.run(&["solve", "--mode=strict", "--tries=6"]).exits(1).stdout;
    assert!(lost.contains("within 6 guesses"), "{lost}");
    site.run(&["solve", "--tries=13"]).fails_with("2 to 12 tries");
    site.run(&["solve", "--length=3", "--opener=k'aa"]).fails_with("doesn't have 3 letters");
    site.run(&["solve", "--opener=kwkwkw"]).fails_with("is not an accepted word");
}

#[test]
fn saved_openers_and_proofs_belong_to_their_tries() {
    let site = family();
    site.run(&["solve", "--save"]).exits(0);
    assert!(site.read("words/openers.toml").contains("total = 28"));
    site.run(&["build"]).exits(0);
    let page = site.read("public/the-best-first-word/index.html");
    assert_eq!(page.matches("class=\"axis\"").count(), 7, "{page}");
    let prove = |tries| site.run(&["solve", "--prove", "--resume=proof.jsonl", "--tries", tries]);
    prove("7").exits(0);
    prove("7").exits(0);
    prove("8").fails_with("other tries");
}

#[test]
fn review_and_hyper_take_typed_words_and_a_seventh_guess() {
    let (site, game) = (family(), FAMILY.join(" "));
    let moves = json(&site, &format!("review --answer='aakw {game}"));
    assert_eq!((moves.len(), &moves[6]["clues"]), (7, &json!("222")));
    let review = |flags: &str| site.run(&Vec::from_iter(["review"].into_iter().chain(flags.split(' '))));
    review(&format!("--answer='aakw --tries=6 {game}")).fails_with("at most 6 guesses");
    assert!(review("--answer='aakw --tries=2 baakw daakw").exits(0).stdout.contains("Lost;"));
    assert_eq!(json(&site, "hyper --games=2 --opener=kwaakw --choice=optimal")[0]["boards"], 7);
}

#[test]
fn twelve_rows_in_128_long_letters_are_explained_and_inferred() {
    let letter = |index: usize| match index {
        0 => "z".into(),
        _ => String::from_iter([index / 16, index % 16].map(|n| char::from(b'a' + n as u8))),
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let words =
        Vec::from_iter((0..2400).map(|_| String::from_iter((0..6).map(|_| letter(rng.usize(..128))))));
    let site = site(&Vec::from_iter((0..128).map(letter)).join(" "), 12, &words[..2], &words);
    let catalog = Catalog::open(site.path(".")).unwrap();
    let edition = catalog.in_force(6, guesswork::chrono::NaiveDate::MAX).unwrap();
    let (lexicon, seed) = (edition.lexicon(), "abc".parse::<Seed>().unwrap());
    let answer = edition.answer(&seed);
    let blank = "000000".parse().unwrap();
    let opener = lexicon.guesses().iter().rfind(|&&word| score(word, answer) == blank).unwrap();
    let opener = format!("--opener={}", lexicon.spell(*opener));

    let share = Share::for_edition(edition, seed, Mode::Strict, &[blank; 12]).unwrap().to_string();
    // Habits take their confidence from the model, so this runs both.
    let found =
        site.pipe(&["explain", "--format=json", "--method=habits", &opener], &share).exits(0).json_lines();
    let mut played = Vec::new();
    for text in found[0]["guesses"].as_array().unwrap() {
        let row = guesswork::rules::Row::play(lexicon.word(text.as_str().unwrap()).unwrap(), answer);
        assert!(row.pattern == blank && Mode::Strict.allows(&played, row.guess));
        played.push(row);
    }
    assert_eq!((played.len(), &found[0]["opener"]), (12, &json!("given")));
    let product = found[0]["word_counts"][0].as_f64().unwrap().powi(12);
    let stated: f64 = found[0]["combinations"].as_str().unwrap().parse().unwrap();
    assert!(product > u128::MAX as f64 && (stated / product - 1.0).abs() < 1e-12);
    let inferred = site.pipe(&["infer", "--format=json", &opener], &share).exits(0);
    assert_eq!(inferred.json_lines()[0]["candidates"].as_array().unwrap().len(), 2);
}

#[test]
fn check_warns_only_of_a_list_whose_strict_results_are_slow() {
    let mut letters = Vec::from_iter(('\u{4e00}'..).take(128));
    let (alphabet, mut rng) = (String::from_iter(&letters), fastrand::Rng::with_seed(1));
    let words = Vec::from_iter((0..2000).map(|_| {
        rng.shuffle(&mut letters);
        String::from_iter(&letters[..10])
    }));
    for (tries, is_slow) in [(6, false), (12, true)] {
        let warnings = site(&alphabet, tries, &words[..1], &words).run(&["check"]).exits(0).stderr;
        assert_eq!(warnings.contains("slow to verify"), is_slow, "{warnings}");
    }
}
