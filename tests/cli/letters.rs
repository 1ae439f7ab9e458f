//! Games with other letters and tries than English's, from `init` to a verified share.

use guesswork::rules::{Mode, Seed, score};
use guesswork::share::Share;
use guesswork::words::Catalog;

use crate::support::Sandbox;

/// A share of a game on the newest edition that plays `guesses` and then wins.
fn share(catalog: &Catalog, length: usize, guesses: &[&str]) -> String {
    let edition = catalog.in_force(length, guesswork::chrono::NaiveDate::MAX).unwrap();
    let seed: Seed = "abc".parse().unwrap();
    let answer = edition.answer(&seed);
    let words = guesses.iter().map(|guess| edition.lexicon().word(guess).unwrap()).chain([answer]);
    let rows = Vec::from_iter(words.map(|word| score(word, answer)));
    Share::for_edition(edition, seed, Mode::Standard, &rows).unwrap().to_string()
}

#[test]
fn long_letters_and_seven_tries_verify_from_the_sources_and_from_the_built_site() {
    let (site, guesses) = (Sandbox::new(), ["aba", "bab", "kab", "kwab", "k'ab", "'b'"]);
    site.write("answers.txt", "K’aakw\n");
    site.write("guesses.txt", guesses.join("\n"));
    let flags =
        ["--alphabet", "a aa b k k' kw '", "--tries=7", "--answers=answers.txt", "--guesses=guesses.txt"];
    site.run(&[&["init", "."][..], &flags].concat()).exits(0);
    site.run(&["build"]).exits(0);
    assert_eq!(site.run(&["answer", "--seed=abc"]).stdout, "k'aakw\n");

    let text = share(&Catalog::open(site.path("public")).unwrap(), 3, &guesses);
    assert!(text.starts_with("Guesswork 7/7 (3 letters, standard)\nSeed: abc\nVersion: r2-"), "{text}");
    for place in [".", "public"] {
        let verify = |text: &str| site.pipe(&["verify", "--format=json", "--site", place], text);
        assert_eq!(verify(&text).exits(0).json_lines()[0]["tries"], 7);
        assert_eq!(verify(&text.replace("7/7", "7/8")).exits(2).json_lines()[0]["reason"], "malformed");
    }
}

#[test]
fn a_change_of_tries_makes_an_r2_edition_beside_the_old_one() {
    let site = Sandbox::new();
    let settings = "lengths = [3]\n[words]\nbuiltin_guesses = false\n";
    site.write("guesswork.toml", settings);
    site.write("words/sources/answers.txt", "cat");
    site.run(&["words", "update"]).exits(0);
    let before = share(&Catalog::open(site.path(".")).unwrap(), 3, &[]);

    site.write("guesswork.toml", format!("tries = 12\n{settings}"));
    site.run(&["words", "update"]).exits(0);
    let after = share(&Catalog::open(site.path(".")).unwrap(), 3, &[]);
    assert!(
        before.contains("1/6") && before.contains("r1-") && after.contains("1/12") && after.contains("r2-")
    );
    site.pipe(&["verify"], format!("{before}\n\n{after}")).exits(0);
}

#[test]
fn korean_is_played_in_jamo_however_it_was_saved() {
    let answer = |saved: &str| {
        let site = Sandbox::new();
        site.write("words.txt", saved);
        site.run(&["init", "game", "--answers=words.txt", "--language=ko"]).exits(0);
        site.run(&["answer", "--seed=abc", "--site=game", "--length=5"]).exits(0).stdout
    };
    assert_eq!(["과학", "\u{1100}\u{116a}\u{1112}\u{1161}\u{11a8}"].map(answer), ["ㄱㅘㅎㅏㄱ\n"; 2]);
}
