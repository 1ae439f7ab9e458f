//! Answers questions about the rules, one JSON object a line, so that the browser's copy of the
//! rules can be held equal to the library's.
//!
//! The argument, if any, is a site's folder.
//!
//! - `{"seed": "a", "version": "r1-1a2b3c4d"}` gives `{"seed", "answer"}`, or `{"error"}`.
//! - `{"answer": "apple", "guesses": ["alley", "ample"]}` gives each guess's `patterns`, and whether
//!   it is legal in `strict` mode after those before it. `"letters": ["a", "ll"]` declares long letters.
//! - `{"site": "folder", "times": [0]}` gives that site's date at each of those milliseconds since 1970.

use std::error::Error;
use std::io::{self, BufRead, Write};

use chrono::DateTime;
use guesswork::rules::{Alphabet, Mode, Row, Seed};
use guesswork::site::Site;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(serde::Deserialize)]
#[serde(untagged)]
enum Question {
    Answer { seed: String, version: String },
    Days { site: String, times: Vec<i64> },
    Play { answer: String, guesses: Vec<String>, letters: Option<Vec<String>> },
}

fn main() -> Result<()> {
    let site = std::env::args().nth(1).map_or_else(Site::embedded, Site::open)?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let reply = match serde_json::from_str(&line?)? {
            Question::Answer { seed, version } => answer(&site, &seed, &version),
            Question::Days { site, times } => days(&site, &times),
            Question::Play { answer, guesses, letters } => play(&answer, &guesses, letters),
        };
        writeln!(out, "{}", reply.unwrap_or_else(|error| json!({ "error": error.to_string() })))?;
    }
    Ok(out.flush()?)
}

fn answer(site: &Site, seed: &str, version: &str) -> Result<Value> {
    let seed: Seed = seed.parse()?;
    let edition = site.catalog().edition(version.parse()?)?.ok_or("unknown version")?;
    Ok(json!({ "seed": seed.as_str(), "answer": edition.lexicon().spell(edition.answer(&seed)) }))
}

fn days(folder: &str, times: &[i64]) -> Result<Value> {
    let site = Site::open(folder)?;
    let day = |&time: &i64| {
        Ok(site.day_at(DateTime::from_timestamp_millis(time).ok_or("no such time")?).to_string())
    };
    times.iter().map(day).collect()
}

fn play(answer: &str, guesses: &[String], letters: Option<Vec<String>>) -> Result<Value> {
    let alphabet = match letters {
        Some(letters) => Alphabet::from_tiles(letters)?,
        None => Alphabet::new(answer.chars().chain(guesses.concat().chars()))?,
    };
    let answer = alphabet.word(answer)?;
    let (mut rows, mut strict) = (Vec::new(), Vec::new());
    for guess in guesses {
        let guess = alphabet.word(guess)?;
        if guess.length() != answer.length() {
            return Err("a guess is as long as its answer".into());
        }
        strict.push(Mode::Strict.allows(&rows, guess));
        rows.push(Row::play(guess, answer));
    }
    let patterns: Vec<_> = rows.iter().map(|row| row.pattern.to_string()).collect();
    Ok(json!({ "patterns": patterns, "strict": strict }))
}
