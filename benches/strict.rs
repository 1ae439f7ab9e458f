//! Strict grids: the known slow ones beside plain backtracking, large alphabets, then a hunt for slower ones.
//!
//! `cargo bench --bench strict`

#[path = "../tests/cli/backtracker.rs"]
mod backtracker;
#[path = "support/games.rs"]
mod games;
#[expect(dead_code, reason = "this benchmark runs no processes")]
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use games::{pick, play};
use guesswork::rules::{Mode, Pattern, Word, score};
use guesswork::site::Site;
use guesswork::verify::{Decider, Decision};
use guesswork::words::Lexicon;

const BACKTRACKING_CAP: Duration = Duration::from_secs(2);
const HUNT: Duration = Duration::from_secs(10);

#[derive(Clone)]
struct Grid {
    answer: Word,
    rows: Vec<Pattern>,
}

fn main() {
    // `cargo bench --bench strict -- hunt` leaves out the minute of backtracking.
    if !std::env::args().any(|arg| arg == "hunt") {
        slow_grids();
    }
    blank_rows_in_64_letters(15_000, 9);
    blank_rows_in_64_letters(150_000, 10);
    let site = Site::embedded().unwrap();
    for length in 4..=6 {
        let lexicon = site.catalog().in_force(length, chrono::NaiveDate::MAX).unwrap().lexicon();
        played_games(lexicon);
        hunt(lexicon);
    }
}

fn slow_grids() {
    let read = |file| std::fs::read_to_string(support::data(file)).unwrap();
    let (list, table) = (read("classic/guesses-12972.txt"), read("slow-grids.tsv"));
    let words: Vec<_> = list.lines().collect();
    let lexicon = Lexicon::new(&words, &words).unwrap();
    let (mut ours, mut slowest, mut plain, mut gave_up) = (Duration::ZERO, Duration::ZERO, Duration::ZERO, 0);
    for line in table.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let answer = lexicon.word(fields[0]).unwrap();
        let rows: Vec<_> = fields[2].split(' ').map(|row| row.parse().unwrap()).collect();

        let start = Instant::now();
        let row = match Decider::new(&lexicon).decide(answer, Mode::Strict, &rows) {
            Decision::Achievable { .. } => 0,
            Decision::Impossible { row, .. } => row,
        };
        slowest = slowest.max(start.elapsed());
        ours += start.elapsed();
        assert_eq!(row.to_string(), fields[3], "{line}");

        let start = Instant::now();
        let reference = backtracker::first_impossible_row(
            &lexicon,
            answer,
            Mode::Strict,
            &rows,
            Some(start + BACKTRACKING_CAP),
        );
        plain += start.elapsed();
        gave_up += usize::from(reference.is_err());
    }
    println!(
        "slow grids: backtracking {plain:.1?} (gave up on {gave_up}), ours {ours:.1?} (slowest {slowest:.1?})"
    );
    println!("            {:.0} times as fast", plain.div_duration_f64(ours));
}

/// Six blank rows on random words of distinct letters, where no letter is common enough to run out.
fn blank_rows_in_64_letters(words: usize, length: usize) {
    let on_a_new_list = |seed| {
        let (mut rng, mut letters) = (Rng::with_seed(seed), Vec::from_iter(('\u{4e00}'..).take(64)));
        let list = Vec::from_iter((0..words).map(|_| {
            rng.shuffle(&mut letters);
            String::from_iter(&letters[..length])
        }));
        let lexicon = Lexicon::new(&list[..1], &list).unwrap();
        let grid = Grid { answer: lexicon.answers()[0], rows: vec!["0".repeat(length).parse().unwrap(); 6] };
        time(&Decider::new(&lexicon), &grid)
    };
    let slowest = (0..5).map(on_a_new_list).max().unwrap();
    println!(
        "{words} words of {length} letters out of 64: six blank rows take {slowest:.1?} at most, on 5 lists"
    );
}

/// The mean cost of simulated games, before and after the answers' tables are made.
fn played_games(lexicon: &Lexicon) {
    let mut rng = Rng::with_seed(1);
    let game = |&answer: &Word| Grid {
        answer,
        rows: play(lexicon.guesses(), answer, |fitting, _| pick(fitting, &mut rng)),
    };
    let games: Vec<_> = lexicon.answers().iter().map(game).collect();
    let decider = Decider::new(lexicon);
    let mean = || games.iter().map(|grid| time(&decider, grid)).sum::<Duration>() / games.len() as u32;
    println!(
        "{} letters: played games take {:.1?} with a new answer, then {:.1?}",
        lexicon.length(),
        mean(),
        mean()
    );
}

/// Hill-climbs from grids of few matches towards the slowest, changing a row or the answer at a time.
fn hunt(lexicon: &Lexicon) {
    let decider = Decider::new(lexicon);
    let mut rng = Rng::with_seed(2);
    // The least of two runs, so that a hiccup of the machine doesn't pass for a slow grid.
    let cost = |grid: &Grid, to_beat| {
        Some(time(&decider, grid)).filter(|&t| t > to_beat).map(|t| t.min(time(&decider, grid)))
    };
    let blank =
        Grid { answer: lexicon.answers()[0], rows: vec!["0".repeat(lexicon.length()).parse().unwrap(); 6] };
    let (mut worst, mut tried, start) = ((Duration::ZERO, blank.clone()), 0, Instant::now());
    while start.elapsed() < HUNT {
        let mut best = (Duration::ZERO, blank.clone());
        for _ in 0..200 {
            let grid = mutate(&mut rng, lexicon, &best.1);
            if let Some(slower) = cost(&grid, best.0).filter(|&cost| cost > best.0) {
                best = (slower, grid);
            }
            tried += 1;
        }
        worst = std::cmp::max_by_key(worst, best, |(cost, _)| *cost);
    }
    let rows: Vec<_> = worst.1.rows.iter().map(Pattern::to_string).collect();
    println!(
        "           slowest of {tried} hunted: {:.1?}, {} {}",
        worst.0,
        lexicon.spell(worst.1.answer),
        rows.join(" ")
    );
}

fn mutate(rng: &mut Rng, lexicon: &Lexicon, grid: &Grid) -> Grid {
    let mut grid = grid.clone();
    let (answer, guess) = (pick(lexicon.answers(), rng), pick(lexicon.guesses(), rng));
    match (rng.usize(..4), rng.usize(..6)) {
        (0 | 1, _) => grid.answer = answer,
        (2, row) => grid.rows[row] = score(guess, grid.answer),
        (_, row) => grid.rows[row] = grid.rows[rng.usize(..6)],
    }
    grid.rows.sort_by_key(|row| row.clues().map(|clue| clue as u8).sum::<u8>());
    grid
}

fn time(decider: &Decider, grid: &Grid) -> Duration {
    let start = Instant::now();
    black_box(decider.decide(grid.answer, Mode::Strict, &grid.rows));
    start.elapsed()
}
