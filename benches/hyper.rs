//! The time and memory of many-board games on the classic lists, on one thread.
//!
//! `cargo bench --bench hyper`

mod support;

use std::process::Command;

use support::{GUESSWORK, data, measure};

const RUNS: usize = 3;
/// The strongest strategy that was published, as a baseline.
const PUBLISHED: &str = "--opener salet,reast,crate,trace,slate,crane,carle,slane,carte,torse --choice optimal --deduction hidden";

fn main() {
    println!("The published program takes over 10 s a game.\n");
    println!("| Strategy | Games | Seconds a game, with start-up | Peak memory |\n| --- | --- | --- | --- |");
    for (name, flags, games) in [
        ("Default", "", 1),
        ("Default", "", 20),
        ("Ten openers, hidden sets", PUBLISHED, 5),
        ("`--distinct`", "--distinct", 2),
    ] {
        let cost = measure(RUNS, || hyper(flags, games), 0);
        println!(
            "| {name} | {games} | {:.2} | {:.0} MB |",
            cost.seconds / f64::from(games),
            cost.peak_megabytes
        );
    }
}

fn hyper(flags: &str, games: u32) -> Command {
    let mut command = Command::new(GUESSWORK);
    command.args(["hyper", "--threads", "1", "--games", &games.to_string()]).args(flags.split_whitespace());
    command.arg("--answers").arg(data("classic/answers-2315.txt"));
    command.arg("--guesses").arg(data("classic/guesses-12972.txt"));
    command
}
