//! `verify`, mostly on a site so small that every verdict can be worked out by hand.
//!
//! Against APPLE: ALLEY 21010, AMPLE 20222, CRANE 00102, EERIE 00002, HELLO 01020, PUPPY 10200.

mod classic;
mod clones;
mod doubts;
mod input;
mod leaderboard;
mod output;
mod own;
mod real;
mod seasons;
mod streaming;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::games::json_lines;
use crate::support::{Outcome, Sandbox};

const GUESSES: &str = "alley\nample\napple\ncrane\neerie\nhello\npuppy\n";
/// In force until 2027-01-19. Every seed's answer is APPLE.
const VERSION: &str = "r1-900d6eeb";
/// In force from 2027-01-20, with one more accepted word.
const LATER_VERSION: &str = "r1-fdc32542";

/// A folder with that site, its words as `words.txt`, and a calendar of classic puzzles.
fn site() -> Sandbox {
    let sandbox = Sandbox::new();
    let mut index = String::from("format = 1\n");
    for (guesses, from) in [(GUESSES.to_owned(), ""), (format!("{GUESSES}slate\n"), "from = 2027-01-20")] {
        let files = [("answers", "apple\n"), ("daily", "2027-01-01\napple\n"), ("guesses", &guesses)];
        let digest = Sha256::digest(files.map(|(_, text)| text).join("\n"));
        let id: String = digest[..4].iter().map(|byte| format!("{byte:02x}")).collect();
        files
            .iter()
            .for_each(|(name, text)| sandbox.write(&format!("words/editions/5-{id}/{name}.txt"), text));
        index += &format!("[[edition]]\nlength = 5\nid = \"{id}\"\n{from}\n");
    }
    sandbox.write("words/editions/index.toml", index);
    sandbox.write("guesswork.toml", "format = 1\ntitle = \"Test\"\nlengths = [5]\n");
    sandbox.write("words.txt", GUESSES);
    sandbox.write("calendar.csv", "puzzle,date,answer\n7,2027-01-07,apple\n8,,hello\n8,,crane\n");
    sandbox
}

fn draw(rows: &str, tiles: [char; 3]) -> String {
    rows.chars().map(|digit| digit.to_digit(3).map_or('\n', |clue| tiles[clue as usize])).collect()
}

/// One of our shares. `rows` are digits, with a space between rows.
fn own(seed: &str, mode: &str, score: char, rows: &str) -> String {
    let grid = draw(rows, ['·', '◆', '■']);
    format!("Test {score}/6 (5 letters, {mode})\nSeed: {seed}\nVersion: {VERSION}\n{grid}\n")
}

/// A classic share, whose `header` is as in `7 3/6*`.
fn classic(header: &str, rows: &str) -> String {
    format!("Wordle {header}\n\n{}\n", draw(rows, ['⬛', '🟨', '🟩']))
}

fn verify(sandbox: &Sandbox, flags: &str, input: impl AsRef<[u8]>) -> Outcome {
    sandbox.pipe(&["verify"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), input)
}

/// The given fields of each object that has them, as a line of text.
fn fields(outcome: &Outcome, names: &[&str]) -> Vec<String> {
    let line = |object: &Value| {
        let values = names.iter().filter_map(|name| object.get(name));
        values
            .map(|value| value.as_str().map_or(value.to_string(), String::from))
            .collect::<Vec<_>>()
            .join(" ")
    };
    outcome.json_lines().iter().map(line).collect()
}

/// Judges every case in one run, and compares `verdict reason row`.
#[track_caller]
fn check(flags: &str, cases: &[(String, &str)]) -> Outcome {
    let records = json_lines(cases.iter().map(|(text, _)| serde_json::json!({ "text": text })));
    let outcome = verify(&site(), &format!("--format json {flags}"), records);
    let expected: Vec<_> =
        cases.iter().zip(1..).map(|((_, verdict), line)| format!("{line} {verdict}")).collect();
    assert_eq!(fields(&outcome, &["line", "verdict", "reason", "row"]), expected, "{}", outcome.stderr);
    outcome
}
