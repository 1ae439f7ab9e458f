//! Lists that could be misread, from `init` to the next update.

use crate::support::Sandbox;

const TERM: &str = "Term,Week,Spelling\nAutumn,1,crane\nAutumn,2,heron\nSpring,1,robin\n";

#[test]
fn a_list_with_two_readings_stops_only_init_and_an_update() {
    let site = Sandbox::new();
    site.write("term.csv", TERM);
    let init = ["init", ".", "--answers=term.csv", "--language=fi"];
    for part in ["Term: Autumn, Autumn, Spring", "Spelling: crane, heron, robin", "--column NAME"] {
        site.run(&init).fails_with(part);
    }
    site.run(&[&init[..], &["--column=spelling"]].concat()).exits(0);
    assert!(site.run(&["words", "update"]).exits(0).stderr.contains("nothing to update"));

    site.write("guesswork.toml", site.read("guesswork.toml").replace("column = \"spelling\"", ""));
    site.write("words/sources/answers.csv", TERM);
    site.run(&["words", "update"]).fails_with("column = ");
    for command in ["build", "check"] {
        assert!(site.run(&[command]).exits(0).stderr.contains("could be any of these"));
    }
}

#[test]
fn one_script_can_give_both_answers_and_guesses() {
    let site = Sandbox::new();
    site.write("w.js", "var one = ['crane', 'heron'], two = ['robin', 'stork', 'finch'];");
    let init = ["init", ".", "--answers=w.js", "--guesses=w.js", "--language=fi", "--column=one"];
    site.run(&init).fails_with("--guesses-column NAME");
    let report = site.run(&[&init[..], &["--guesses-column=two"]].concat()).exits(0).stderr;
    assert!(report.lines().any(|line| line.split_whitespace().eq(["5", "2", "5"])), "{report}");
}

#[test]
fn a_stray_length_and_missing_letters_get_a_warning() {
    let warnings = |words: &str, language: &str| {
        let site = Sandbox::new();
        site.write("words.txt", words.replace(' ', "\n"));
        site.run(&["init", "game", "--answers=words.txt", "--language", language]).exits(0).stderr
    };
    let stray = "words.txt:3: a daily puzzle of 6 letters would have only 1 answer: \"heronn\"";
    assert!(warnings("crane robin heronn stork", "fi").contains(stray));
    assert!(!warnings("owl crow crane heron osprey", "fi").contains("would have only"));
    let words = "qapla 'epil 'obe' qa'ta ghu'a";
    assert!(warnings(words, "fi").contains("3 answers have letters that the game lacks"));
    assert!(!warnings(words, "tlh").contains("dropped"));
}
