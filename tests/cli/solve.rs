//! `guesswork solve`, and the page that shows its stored results.

use std::collections::HashMap;

use guesswork::rules::{Mode, Row};
use guesswork::words::Lexicon;
use serde_json::{Value, json};

use crate::support::{Outcome, Sandbox, data};

/// One family, which only BLIMP and WHELP can take apart quickly.
const FAMILY: &str = "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\n";
const PAGE: &str = "public/the-best-first-word/index.html";

fn lists(answers: &str, guesses: &str) -> Sandbox {
    let folder = Sandbox::new();
    folder.write("answers.txt", answers);
    folder.write("guesses.txt", guesses);
    folder
}

fn family() -> Sandbox {
    lists(FAMILY, "blimp\nwhelp\nfuzzy\n")
}

/// Too many answers to be solved exactly by default.
fn made_up() -> Sandbox {
    let mut random = fastrand::Rng::with_seed(1);
    let mut word = |_| (0..4).map(|_| random.char('a'..='t')).chain(['\n']).collect::<String>();
    lists(&(0..130).map(&mut word).collect::<String>(), &(0..30).map(&mut word).collect::<String>())
}

fn classic() -> Option<Sandbox> {
    let read = |file| Some(std::fs::read_to_string(data(file)?).unwrap());
    Some(lists(&read("classic/answers-2315.txt")?, &read("classic/guesses-12972.txt")?))
}

fn solve(folder: &Sandbox, flags: &str) -> Outcome {
    let line = format!("solve --answers answers.txt --guesses guesses.txt {flags}");
    folder.run(&line.split_whitespace().collect::<Vec<_>>())
}

fn records(folder: &Sandbox, flags: &str) -> Vec<Value> {
    solve(folder, &format!("--format json {flags}")).exits(0).json_lines()
}

/// Replays `tree.txt` by the rules, and returns its total.
fn replay(folder: &Sandbox, mode: Mode) -> usize {
    let [answers, guesses, tree] = ["answers.txt", "guesses.txt", "tree.txt"].map(|file| folder.read(file));
    let lexicon = Lexicon::new(&Vec::from_iter(answers.lines()), &Vec::from_iter(guesses.lines())).unwrap();
    assert_eq!(tree.lines().count(), lexicon.answers().len());
    let mut choices = HashMap::new();
    for (line, &answer) in tree.lines().zip(lexicon.answers()) {
        let mut rows = Vec::new();
        for guess in line.split(' ').map(|text| lexicon.word(text).unwrap()) {
            assert!(mode.allows(&rows, guess), "{line}");
            assert_eq!(*choices.entry(rows.clone()).or_insert(guess), guess, "{line}");
            rows.push(Row::play(guess, answer));
        }
        assert!(rows.len() <= 6 && rows.last().unwrap().guess == answer, "{line}");
    }
    tree.split_whitespace().count()
}

#[test]
fn classic_totals_match_the_published_ones_and_the_trees_achieve_them() {
    let (Some(folder), Some(table)) = (classic(), data("classic/optimal-totals.tsv")) else { return };
    let table = std::fs::read_to_string(table).unwrap();
    for (mode, count) in [(Mode::Standard, 3), (Mode::Hard, 2), (Mode::Strict, 1)] {
        let rows = table.lines().filter_map(|line| line.strip_prefix(&format!("{mode}\t"))?.split_once('\t'));
        let (flags, totals): (String, Vec<usize>) = rows
            .take(count)
            .map(|(opener, total)| (format!(" --opener {opener}"), total.parse::<usize>().unwrap()))
            .unzip();
        let found = records(&folder, &format!("--mode {mode} --tree tree.txt {flags}"));
        assert!(found.len() == count && found.iter().all(|record| record["proven"] == true));
        assert_eq!(Value::from_iter(found.iter().map(|record| record["total"].clone())), json!(totals));
        assert_eq!(replay(&folder, mode), totals[0]);
    }
}

#[test]
fn each_opener_gets_a_record_and_the_tree_is_the_best_ones() {
    let folder = family();
    let found = records(&folder, "--opener fuzzy --opener BLIMP --tree tree.txt");
    assert_eq!((&found[0]["opener"], &found[0]["total"]), (&json!("fuzzy"), &json!(24)));
    let blimp = json!({"opener": "blimp", "winnable": true, "total": 17, "average": 17.0 / 7.0,
        "worst": 4, "games": [0, 5, 1, 1], "proven": true});
    assert_eq!(found[1], blimp);
    assert_eq!(replay(&folder, Mode::Standard), 17);
}

#[test]
fn an_unwinnable_list_names_the_group_to_blame() {
    let folder = lists(&format!("{FAMILY}zebra\n"), "zebra\n");
    let lost = solve(&folder, "--format json --tree tree.txt").exits(1);
    let record = &lost.json_lines()[0];
    assert_eq!((&record["winnable"], &record["proven"]), (&json!(false), &json!(true)));
    assert!(record.get("total").is_none() && !folder.path("tree.txt").exists());
    assert!(record["group"].as_array().unwrap().iter().all(|word| word.as_str().unwrap().ends_with("atch")));
    assert!(solve(&folder, "").exits(1).stdout.contains("No strategy wins every game within 6 guesses"));
}

#[test]
fn one_losing_opener_does_not_make_a_list_unwinnable() {
    let folder = family();
    let found = records(&folder, "--mode hard --opener batch --opener blimp");
    assert_eq!(found[0]["group"], json!(["catch", "hatch", "latch", "match", "patch", "watch"]));
    assert_eq!(found[1]["winnable"], true);
    solve(&folder, "--mode hard --opener batch").exits(1);
}

#[test]
fn a_position_shows_its_candidates_and_the_best_next_guesses() {
    let text = solve(&family(), "--after blimp:00000 --top 2").exits(0).stdout;
    let expected = "\
3 answers left: catch hatch watch

#  Next   Total  Expected score  Worst score  Proven
1  catch      6          3.0000            4  yes
2  hatch      6          3.0000            4  yes
";
    assert_eq!(text, expected);
}

#[test]
fn mistakes_are_named() {
    for (flags, cause) in [
        ("--opener zzzzz", "\"zzzzz\" is not an accepted word"),
        ("--opener cat", "doesn't have 5 letters"),
        ("--after blimp", "a colon and its clues"),
        ("--after blimp:000", "one digit for each letter"),
        ("--after blimp:22220", "leaves no possible answer"),
        ("--after batch:22222", "ends the game"),
        ("--after blimp:00000 --opener blimp", "has already been played"),
        ("--mode hard --after batch:02222 --opener blimp", "breaks an earlier clue"),
        ("--mode classic", "standard, hard, strict"),
        ("--tree missing/tree.txt", "missing/tree.txt: there is no such folder"),
        ("--tree ./answers.txt", "this is one of the word lists"),
    ] {
        solve(&family(), flags).fails_with(cause);
    }
}

#[test]
fn only_a_proof_claims_to_be_one_and_it_leaves_no_file() {
    let folder = made_up();
    let (quick, proof) = (records(&folder, "--top 3"), records(&folder, "--top 3 --prove"));
    assert_eq!((quick.len(), proof.len()), (3, 3));
    for (quick, proof) in quick.iter().zip(&proof) {
        assert_eq!((&quick["proven"], &proof["proven"]), (&json!(false), &json!(true)));
        assert!(proof["total"].as_u64() <= quick["total"].as_u64());
    }
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn a_proof_resumes_from_wherever_it_was_cut_off() {
    let (folder, flags) = (made_up(), "--top 3 --prove --resume proof.jsonl");
    let whole = records(&folder, flags);
    let journal = folder.read("proof.jsonl");
    folder.write("proof.jsonl", &journal[..journal.len() / 2]);
    let resumed = solve(&folder, &format!("--format json {flags}")).exits(0);
    assert!(resumed.stderr.contains("Resuming from proof.jsonl"));
    assert_eq!(resumed.json_lines(), whole);

    // What the file says is not worked out again.
    let header = journal.lines().next().unwrap();
    let ruled_out = json!({"guess": whole[0]["opener"], "at_least": 9999});
    folder.write("proof.jsonl", format!("{header}\n{ruled_out}\n"));
    assert_eq!(records(&folder, flags)[0], whole[1]);
}

#[test]
fn a_file_that_is_not_this_proofs_is_left_alone() {
    let folder = made_up();
    records(&folder, "--top 1 --prove --resume proof.jsonl");
    let before = ["proof.jsonl", "answers.txt"].map(|file| folder.read(file));
    solve(&folder, "--mode hard --prove --resume proof.jsonl").fails_with("another mode");
    solve(&folder, "--prove --resume answers.txt").fails_with("not a proof's progress file");
    assert_eq!(["proof.jsonl", "answers.txt"].map(|file| folder.read(file)), before);
}

#[test]
fn a_list_beside_the_sites_own_is_folded_as_that_one_is() {
    let site = lists("árbol\nlimón\n", "cañón\n");
    site.run(&["init", ".", "--answers=answers.txt", "--guesses=guesses.txt", "--language=es"]).exits(0);
    let found = site.run(&["solve", "--format=json", "--answers=answers.txt", "--opener=ÁRBOL"]).exits(0);
    let record = &found.json_lines()[0];
    assert_eq!((&record["opener"], &record["total"]), (&json!("arbol"), &json!(3)));
}

#[test]
fn the_stored_results_are_for_the_editions_in_force() {
    let stored: toml::Table = include_str!("../../words/openers.toml").parse().unwrap();
    let folder = Sandbox::new();
    folder.run(&["build"]).exits(0);
    let page = folder.read(PAGE);
    assert_eq!(page.matches(r#"<table class="ranking">"#).count(), 3);

    let (_, modes) =
        stored["editions"].as_table().unwrap().iter().find(|(key, _)| key.starts_with('5')).unwrap();
    let best = &modes["standard"]["openers"][0];
    let word = best["word"].as_str().unwrap();
    let solved = folder.run(&["solve", "--format=json", "--opener", word]).exits(0).json_lines();
    assert_eq!(solved[0]["total"].as_i64(), best["total"].as_integer());
    assert!(page.contains(&format!("<strong>{}</strong>", word.to_uppercase())));
}

#[test]
fn a_site_with_other_lists_shows_only_its_own_figures() {
    let site = lists(FAMILY, "blimp\nwhelp\n");
    site.run(&["init", ".", "--answers=answers.txt", "--guesses=guesses.txt", "--language=en"]).exits(0);
    site.run(&["build"]).exits(0);
    assert!(!site.read(PAGE).contains("<table") && !site.read(PAGE).contains("solve --save"));

    site.run(&["solve", "--save", "--mode=hard"]).fails_with("no hard mode");
    site.run(&["solve", "--save"]).exits(0);
    assert!(!site.read("words/openers.toml").contains("editions.4-"));
    site.run(&["build"]).exits(0);
    let page = site.read(PAGE);
    assert!(page.contains("There are 7 possible answers") && page.contains("These results are proven"));
    assert_eq!(page.matches(r#"<table class="ranking">"#).count(), 1);
}

#[test]
fn the_page_says_when_a_sites_list_cannot_always_be_won() {
    let site = lists(FAMILY, FAMILY);
    site.run(&["init", ".", "--answers=answers.txt", "--guesses=guesses.txt", "--language=eo"]).exits(0);
    site.run(&["solve", "--save"]).exits(0);
    site.run(&["build"]).exits(0);
    let page = site.read(PAGE);
    assert!(
        page.contains("None always wins") && page.contains("LATCH, MATCH, PATCH, WATCH in time"),
        "{page}"
    );
    assert!(!page.contains("<svg"));
}
