//! The exact solver beside Alex Selby's, whole process against whole process.
//!
//! `cargo bench --bench solver -- PATH/TO/wordle [--prove]`

mod support;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use guesswork::analysis::solver::Solver;
use guesswork::rules::Mode;
use guesswork::words::Lexicon;
use serde_json::Value;
use support::{Cost, GUESSWORK, data, measure};

const ANSWERS: &str = "classic/answers-2315.txt";
const GUESSES: &str = "classic/guesses-12972.txt";

/// Openers with their proven totals.
type Totals = Vec<(String, u64)>;

struct Case {
    name: &'static str,
    mode: &'static str,
    /// How many of the best openers to solve.
    openers: usize,
    peer_runs: usize,
}

const CASES: [Case; 3] = [
    Case { name: "SALET", mode: "standard", openers: 1, peer_runs: 3 },
    Case { name: "Top ten", mode: "standard", openers: 10, peer_runs: 1 },
    Case { name: "SALET, hard", mode: "hard", openers: 1, peer_runs: 3 },
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let peer = arguments.iter().find(|argument| !argument.starts_with("--"));
    // The peer reads a start-up cache from its folder if it finds one, so both run in an empty one.
    let folder = tempfile::tempdir().unwrap();

    println!("Pattern table and the rest of `Solver::new`");
    for threads in [0, 1] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        println!("  {:.1} ms on {} thread(s)", pool.install(setup_milliseconds), pool.current_num_threads());
    }
    match peer {
        Some(peer) => compare(&std::fs::canonicalize(peer).expect("the peer's path"), folder.path()),
        None => println!("\nTo compare with alex1770/wordle, pass the path of its binary."),
    }
    if arguments.iter().any(|argument| argument == "--prove") {
        let (cost, output) = measure_with_output(1, &ours(&["--prove"], folder.path()), folder.path());
        assert_eq!(sorted(our_totals(&output)), sorted(published("standard", 10)));
        println!("\n--prove, the ten best of all openers: {}", show(cost));
    }
}

fn setup_milliseconds() -> f64 {
    let [answers, guesses] = [ANSWERS, GUESSES].map(|file| std::fs::read_to_string(data(file)).unwrap());
    let lexicon = Lexicon::new(&Vec::from_iter(answers.lines()), &Vec::from_iter(guesses.lines())).unwrap();
    let mut times = [(); 21].map(|()| {
        let start = Instant::now();
        let _solver = Solver::new(&lexicon, Mode::Standard).unwrap();
        start.elapsed()
    });
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1e3
}

fn compare(peer: &Path, folder: &Path) {
    println!("\n| Proof | Peer | Guesswork | Guesswork, `--threads 1` |\n| --- | --- | --- | --- |");
    for case in CASES {
        let expected = published(case.mode, case.openers);
        let theirs = measure_peer(peer, &case, &expected, folder);
        let mut flags = vec!["--mode", case.mode];
        flags.extend(expected.iter().flat_map(|(opener, _)| ["--opener", opener]));
        assert_eq!(our_totals(&measure_with_output(1, &ours(&flags, folder), folder).1), expected);

        print!("| {} | {} |", case.name, show(theirs));
        for threads in [&[][..], &["--threads", "1"]] {
            let cost = measure(9, || ours(&[&flags, threads].concat(), folder), 0);
            let ratio = theirs.seconds / cost.seconds;
            print!(" {}, {ratio:.0}× as fast |", show(cost));
        }
        println!();
    }
}

/// One process solves all the openers, so that they share its cache as ours do.
fn measure_peer(peer: &Path, case: &Case, expected: &Totals, folder: &Path) -> Cost {
    let mut command = Command::new(peer);
    command.arg("-a").arg(data(GUESSES)).arg("-h").arg(data(ANSWERS));
    command.args((case.mode == "hard").then_some("-H"));
    if let [(opener, _)] = &expected[..] {
        command.args(["-w", opener]);
    } else {
        let list = folder.join("openers.txt");
        let lines: String = expected.iter().map(|(opener, _)| format!("{opener}\n")).collect();
        std::fs::write(&list, lines).unwrap();
        command.args(["-s", "-t"]).arg(list);
    }
    let (cost, output) = measure_with_output(case.peer_runs, &command, folder);
    for (opener, total) in expected {
        let total = total.to_string();
        let reports = |line: &str| line.contains(&total) && (case.openers == 1 || line.contains(opener));
        assert!(output.lines().any(reports), "the peer didn't find {total} for {opener}:\n{output}");
    }
    cost
}

/// The run of median time, and what the last one printed.
fn measure_with_output(runs: usize, command: &Command, folder: &Path) -> (Cost, String) {
    let redirected = || {
        let mut shell = Command::new("sh");
        shell.current_dir(folder).args(["-c", r#"exec "$0" "$@" > output.txt"#]);
        shell.arg(command.get_program()).args(command.get_args());
        shell
    };
    (measure(runs, redirected, 0), std::fs::read_to_string(folder.join("output.txt")).unwrap())
}

fn ours(flags: &[&str], folder: &Path) -> Command {
    let mut command = Command::new(GUESSWORK);
    command.current_dir(folder).args(["solve", "--format", "json"]).args(flags);
    command.arg("--answers").arg(data(ANSWERS)).arg("--guesses").arg(data(GUESSES));
    command
}

fn our_totals(output: &str) -> Totals {
    let total = |line| {
        let record: Value = serde_json::from_str(line).unwrap();
        assert_eq!(record["proven"], true);
        (record["opener"].as_str().unwrap().to_owned(), record["total"].as_u64().unwrap())
    };
    output.lines().map(total).collect()
}

/// The `count` best openers in `mode`.
fn published(mode: &str, count: usize) -> Totals {
    let table = std::fs::read_to_string(data("classic/optimal-totals.tsv")).unwrap();
    let rows = table.lines().filter_map(|line| line.strip_prefix(mode)?.trim().split_once('\t'));
    rows.take(count).map(|(opener, total)| (opener.to_owned(), total.parse().unwrap())).collect()
}

fn sorted(mut totals: Totals) -> Totals {
    totals.sort();
    totals
}

fn show(cost: Cost) -> String {
    let decimals = if cost.seconds < 1.0 { 3 } else { 1 };
    format!("{:.decimals$} s, {:.0} MB", cost.seconds, cost.peak_megabytes)
}
