//! `explain` and `infer` on real games, on one thread, beside `verify` on the same input.
//!
//! `cargo bench --bench reading`

mod support;

use std::path::Path;
use std::process::Command;

use guesswork::rules::{Alphabet, score};
use support::{GUESSWORK, data, measure};

const RUNS: usize = 3;
const PUZZLES: usize = 20;

fn main() {
    let table = std::fs::read_to_string(data("games.tsv")).unwrap();
    let games: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let sample: Vec<_> = games.iter().step_by(20).collect();
    for command in [&["verify"][..], &["explain"], &["explain", "--method=habits"]] {
        let (seconds, megabytes) = run(command, &sample);
        let rate = sample.len() as f64 / seconds;
        println!("{:26}{rate:8.0} games a second{megabytes:5.0} MB", command.join(" "));
    }

    let puzzles = games.chunk_by(|a, b| a[0] == b[0]).filter(|games| games.len() >= 20).step_by(10);
    for grids in [5, 20] {
        let groups: Vec<_> = puzzles.clone().take(PUZZLES).flat_map(|games| &games[..grids]).collect();
        let (seconds, megabytes) = run(&["infer"], &groups);
        let each = seconds * grids as f64 / groups.len() as f64;
        println!("infer, {grids:2} grids{each:19.2} s a puzzle{megabytes:9.0} MB");
    }
}

/// The seconds and megabytes that a command takes for games with a puzzle, answer, player and guesses.
fn run(args: &[&str], games: &[&Vec<&str>]) -> (f64, f64) {
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("games.jsonl");
    std::fs::write(&input, games.iter().map(|game| record(game)).collect::<String>()).unwrap();
    let command = || {
        let mut command = Command::new(GUESSWORK);
        command.args(args).arg(&input).args(["--threads=1", "--format=json"]);
        command.arg("--guesses").arg(data("classic/guesses-14855.txt"));
        command.arg("--answers").arg(data("classic/answers-2315.txt"));
        command
    };
    let cost = measure(RUNS, command, 0);
    (cost.seconds, cost.peak_megabytes)
}

fn record(game: &[&str]) -> String {
    let word = |text| Alphabet::english().word(text).unwrap();
    let row = |guess| score(word(guess), word(game[1])).clues().map(|clue| ['⬛', '🟨', '🟩'][clue as usize]);
    let rows: Vec<String> = game[3].split(' ').map(|guess| row(guess).collect()).collect();
    let text = format!("Wordle {} {}/6\n{}", game[0], rows.len(), rows.join("\n"));
    format!("{}\n", serde_json::json!({ "text": text, "answer": game[1] }))
}
