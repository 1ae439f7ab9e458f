//! A year of a 20-person chat as a gallery, beside the two commands whose work it includes.
//!
//! `cargo bench --bench gallery`. It leaves the gallery in `target/tmp/gallery`, for
//! `tests/browser/gallery.bench.js` to load.

#[path = "support/games.rs"]
mod games;
#[expect(dead_code, reason = "this benchmark makes its own input")]
mod support;

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use chrono::NaiveDate;
use fastrand::Rng;
use games::{pick, play};
use guesswork::rules::{Mode, Row, Seed, Word};
use guesswork::share::Share;
use guesswork::site::Site;
use guesswork::words::Lexicon;
use support::{GUESSWORK, measure};

const RUNS: usize = 3;
const PLAYERS: usize = 20;
const DAYS: usize = 365;
const OPENERS: [&str; 5] = ["crane", "adieu", "stare", "audio", "slate"];

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("chat.txt"), chat()).unwrap();
    let command = |args: &[&str]| {
        let mut command = Command::new(GUESSWORK);
        command.args(args).arg("chat.txt").current_dir(folder);
        command
    };
    let gallery = folder.join("gallery");
    let fresh_gallery = || {
        if gallery.exists() {
            std::fs::remove_dir_all(&gallery).unwrap();
        }
        command(&["gallery", "--out", "gallery"])
    };

    println!("{} results, median of {RUNS} runs", PLAYERS * DAYS);
    for (name, cost) in [
        ("verify --leaderboard", measure(RUNS, || command(&["verify", "--leaderboard"]), 0)),
        ("explain --top 1", measure(RUNS, || command(&["explain", "--top", "1", "--format", "json"]), 0)),
        ("gallery", measure(RUNS, fresh_gallery, 0)),
    ] {
        println!("{name:22}{:6.2} s{:6.0} MB", cost.seconds, cost.peak_megabytes);
    }
    let entries = walkdir::WalkDir::new(&gallery).into_iter().map(|entry| entry.unwrap().metadata().unwrap());
    let sizes: Vec<_> = entries.filter(|entry| entry.is_file()).map(|file| file.len()).collect();
    println!("{} files, {:.1} MB in all", sizes.len(), sizes.iter().sum::<u64>() as f64 / 1e6);
}

/// A WhatsApp export in which everyone plays every day. Every other player has a fixed opener.
fn chat() -> String {
    let site = Site::embedded().unwrap();
    let (mut chat, mut rng) = (String::new(), Rng::with_seed(1));
    for day in NaiveDate::from_ymd_opt(2025, 1, 1).unwrap().iter_days().take(DAYS) {
        let edition = site.catalog().in_force(5, day).unwrap();
        let (lexicon, seed) = (edition.lexicon(), day.to_string().parse::<Seed>().unwrap());
        for player in 0..PLAYERS {
            let opener = lexicon.word(OPENERS[player % OPENERS.len()]).filter(|_| player % 2 == 0);
            let rows = play(lexicon.answers(), edition.answer(&seed), |fitting, rows| {
                guess(lexicon, fitting, rows, opener, &mut rng)
            });
            let share = Share::new(seed.clone(), edition.version(), 5, Mode::Standard, &rows).unwrap();
            writeln!(chat, "{}, 09:{player:02} - Player {}: {share}", day.format("%d/%m/%Y"), player + 1)
                .unwrap();
        }
    }
    chat
}

/// A possible answer, at random. One guess in four ignores the clues, as people's do.
fn guess(lexicon: &Lexicon, fitting: &[Word], rows: &[Row], opener: Option<Word>, rng: &mut Rng) -> Word {
    let ignores_clues = rng.u8(..4) == 0;
    let is_unplayed = |word: &Word| rows.iter().all(|row| row.guess != *word);
    match opener {
        Some(opener) if rows.is_empty() => opener,
        _ if ignores_clues => {
            pick(&Vec::from_iter(lexicon.answers().iter().copied().filter(is_unplayed)), rng)
        }
        _ => pick(fitting, rng),
    }
}
