//! `guesswork words`, on small sites and on the built-in one. Today is 2027-01-15.

mod days;
mod english;
mod listed;
mod lists;
mod pins;
mod safety;
mod update;

use std::collections::{BTreeMap, HashMap};

use crate::support::{Outcome, Sandbox};

const ANSWERS: &str = "words/sources/answers.txt";
const INDEX: &str = "words/editions/index.toml";
const BIRDS: &str = "crane\neagle\negret\nfinch\ngoose\nheron\nquail\nraven\nrobin\nstork\n";

/// A site of ten five-letter birds, whose first edition started on 2027-01-10.
fn bird_site() -> Sandbox {
    let site = Sandbox::new();
    site.write("guesswork.toml", "lengths = [5]\n[words]\nbuiltin_guesses = false\n");
    site.write(ANSWERS, BIRDS);
    run_on(&site, "2027-01-10", &["words", "update"]).exits(0);
    site
}

fn run_on(site: &Sandbox, day: &str, args: &[&str]) -> Outcome {
    let mut command = site.command(args);
    command.env("GUESSWORK_NOW", format!("{day}T12:00:00Z"));
    Outcome::of(command, "")
}

fn update(site: &Sandbox, flags: &[&str]) -> Outcome {
    site.run(&[&["words", "update"], flags].concat())
}

/// The five-letter answers of `days` days, from the birds' first.
fn schedule(site: &Sandbox, days: usize) -> Vec<String> {
    let days = format!("--days={days}");
    let listed = site.run(&["words", "schedule", "--from=2027-01-10", "--length=5", "--format=json", &days]);
    listed.exits(0).json_lines().iter().map(|day| day["answer"].as_str().unwrap().to_owned()).collect()
}

/// The fewest days after which any word comes back.
fn shortest_wait(answers: &[String]) -> usize {
    let mut last_days = HashMap::new();
    answers
        .iter()
        .enumerate()
        .filter_map(|(day, word)| Some(day - last_days.insert(word, day)?))
        .min()
        .unwrap()
}

/// Every file of the editions and their index, with its text.
fn editions(site: &Sandbox) -> BTreeMap<String, String> {
    let root = site.path("words/editions");
    let files = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: std::path::PathBuf| {
        let name = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, std::fs::read_to_string(file).unwrap())
    };
    files.filter(|path| path.is_file()).map(read).collect()
}

#[track_caller]
fn assert_mentions(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
