//! A million results in JSON Lines beside `jq -c .`, and one result from a cold start.
//!
//! `cargo bench --bench verify`; add `-- inputs` to write the files under `target/tmp` and stop.

#[path = "support/games.rs"]
mod games;
mod support;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use chrono::{Days, NaiveDate};
use fastrand::Rng;
use games::{pick, play};
use guesswork::rules::{Alphabet, Mode, Pattern, Row, Word};
use guesswork::share::Share;
use guesswork::site::Site;
use serde_json::json;
use support::{Cost, GUESSWORK, data, measure, median};

const RESULTS: usize = 1_000_000;
/// One simulated or real game in this many has a row replaced at random.
const FORGED_ONE_IN: usize = 100;
const RUNS: usize = 3;

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (site, mut rng) = (Site::embedded().unwrap(), Rng::with_seed(1));
    let own: Vec<_> = (0..RESULTS).map(|_| own_record(&site, true, &mut rng)).collect();
    let daily: Vec<_> = (0..RESULTS).map(|_| own_record(&site, false, &mut rng)).collect();
    let posts = fs::read_to_string(data("posts.jsonl")).unwrap();
    let inputs = [
        ("Our daily shares", write(folder, "daily", &daily, RESULTS), None),
        ("Our shares of every kind", write(folder, "own", &own, RESULTS), None),
        ("Classic games", write(folder, "games", &classic_records(&mut rng), RESULTS), Some(14_855)),
        (
            "Classic posts",
            write(folder, "posts", &Vec::from_iter(posts.lines().map(String::from)), RESULTS),
            Some(12_972),
        ),
    ];
    if std::env::args().any(|arg| arg == "inputs") {
        return;
    }

    println!("| Input | Size | jq | verify | Speed-up | Peak memory | One thread | Speed-up |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (name, file, list) in inputs {
        let ours = |flags| measure(1, || verify(&file, list, flags), 1);
        let in_turn = |_| [measure(1, || jq(&file), 0), ours(&[]), ours(&["--threads", "1"])];
        let runs = Vec::from_iter((0..RUNS).map(in_turn));
        let [jq, both_cores, alone] = [0, 1, 2].map(|program| median(runs.iter().map(|run| run[program])));
        let (jq, Cost { seconds, peak_megabytes }, alone) = (jq.seconds, both_cores, alone.seconds);
        let megabytes = fs::metadata(&file).unwrap().len() / 1_000_000;
        println!(
            "| {name} | {megabytes} MB | {jq:.2} s | {seconds:.2} s | {:.1}× | {peak_megabytes:.0} MB | {alone:.2} s | {:.1}× |",
            jq / seconds,
            jq / alone,
        );
        fs::remove_file(file).unwrap();
    }

    let six_letters = own.into_iter().find(|record| record.contains("6 letters, strict")).unwrap();
    let first_post = posts.lines().next().unwrap().to_owned();
    for (name, record, list) in
        [("six-letter strict", six_letters, None), ("classic", first_post, Some(12_972))]
    {
        let file = write(folder, "one", &[record], 1);
        println!(
            "One {name} result from a cold start: {:.1} ms",
            1e3 * measure(51, || verify(&file, list, &[]), 0).seconds
        );
    }
}

fn jq(file: &Path) -> Command {
    let mut command = Command::new("jq");
    command.args(["-c", "."]).arg(file);
    command
}

/// `list` is the size of the classic list of accepted words to judge by.
fn verify(file: &Path, list: Option<u32>, flags: &[&str]) -> Command {
    let mut command = Command::new(GUESSWORK);
    // Away from the repository's own site, so that the embedded one serves.
    command.current_dir(file.parent().unwrap()).args(["verify", "--format", "json"]).args(flags).arg(file);
    if let Some(size) = list {
        command.arg("--calendar").arg(data("classic/calendar.tsv"));
        command.arg("--guesses").arg(data(&format!("classic/guesses-{size}.txt")));
    }
    command
}

fn write(folder: &Path, name: &str, records: &[String], count: usize) -> PathBuf {
    let path = folder.join(format!("{name}.jsonl"));
    let mut file = BufWriter::new(File::create(&path).unwrap());
    records.iter().cycle().take(count).for_each(|record| writeln!(file, "{record}").unwrap());
    file.flush().unwrap();
    path
}

fn record(text: &str, rng: &mut Rng) -> String {
    json!({ "author": format!("player{}", rng.u32(..10_000)), "text": text }).to_string()
}

/// Either mode, on a day of three years, with five letters. A `varied` game has any length, and one in four
/// has a practice seed, so that every answer comes up.
fn own_record(site: &Site, varied: bool, rng: &mut Rng) -> String {
    let edition = site.catalog().in_force(if varied { rng.usize(4..=6) } else { 5 }, NaiveDate::MAX).unwrap();
    let day = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap() + Days::new(rng.u64(..3 * 365));
    let seed =
        if varied && rng.usize(..4) == 0 { format!("practice-{}", rng.u32(..)) } else { day.to_string() };
    let (seed, mode) = (seed.parse().unwrap(), if rng.bool() { Mode::Strict } else { Mode::Standard });
    // A word that fits the clues is legal in both modes.
    let rows = play(edition.lexicon().answers(), edition.answer(&seed), |fitting, _| pick(fitting, rng));
    let rows = forge(rows, rng);
    let share = Share::new(seed, edition.version(), edition.lexicon().length(), mode, &rows).unwrap();
    record(&share.with_link("https://example.org/game/").to_string(), rng)
}

/// Real games of over a thousand puzzles. Those that keep hard mode's rule carry its star.
fn classic_records(rng: &mut Rng) -> Vec<String> {
    let (games, alphabet) = (fs::read_to_string(data("games.tsv")).unwrap(), Alphabet::english());
    let word = |text: &str| -> Word { alphabet.word(text).unwrap() };
    let game = |line: &str| {
        let [puzzle, answer, _, guesses] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let rows: Vec<_> = guesses.split(' ').map(|guess| Row::play(word(guess), word(answer))).collect();
        let is_hard = (0..rows.len()).all(|turn| Mode::Hard.allows(&rows[..turn], rows[turn].guess));
        let mut text = format!("Wordle {puzzle} {}/6{}\n", rows.len(), if is_hard { "*" } else { "" });
        for row in forge(rows.iter().map(|row| row.pattern).collect(), rng) {
            text.push('\n');
            text.extend(row.clues().map(|clue| ['⬛', '🟨', '🟩'][clue as usize]));
        }
        record(&text, rng)
    };
    let mut records: Vec<_> = games.lines().skip(1).map(game).collect();
    rng.shuffle(&mut records);
    records
}

fn forge(mut rows: Vec<Pattern>, rng: &mut Rng) -> Vec<Pattern> {
    if rows.len() > 1 && rng.usize(..FORGED_ONE_IN) == 0 {
        let digits: String = (0..rows[0].length()).map(|_| rng.digit(3)).collect();
        let row = rng.usize(..rows.len() - 1);
        // A solved row would end the game there, and no share can be written for that.
        rows[row] = digits.parse().ok().filter(|forged: &Pattern| !forged.is_solved()).unwrap_or(rows[row]);
    }
    rows
}
