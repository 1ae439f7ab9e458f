//! Builds the same Markdown pages with Guesswork and with Hugo, each into an empty folder.
//!
//! `cargo bench --bench build` needs `hugo` and GNU `time`. It works in the temporary folder, which
//! `TMPDIR` can move.

#[expect(dead_code, reason = "this benchmark makes its own input")]
mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use support::{Cost, GUESSWORK, measure};
use walkdir::WalkDir;

const SIZES: [usize; 2] = [1_000, 10_000];
const RUNS: usize = 5;
const PAGES_PER_FOLDER: usize = 100;
const WORDS: &str = include_str!("../words/sources/answers.txt");

fn main() {
    println!("| Pages | Guesswork | Hugo | Times as fast | Guesswork's memory | Hugo's memory |");
    println!("| ---: | ---: | ---: | ---: | ---: | ---: |");
    // Nothing is removed before the end, since a disk that is busy deleting would slow the next run.
    let scratch = tempfile::tempdir().unwrap();
    let [small, large] = SIZES.map(|pages| compare(&scratch.path().join(pages.to_string()), pages));

    let time = large.seconds / small.seconds;
    let memory = large.peak_megabytes / small.peak_megabytes;
    let growth = (SIZES[1] / SIZES[0]) as f64;
    println!("\n{growth} times the pages take {time:.1} times the time and {memory:.1} times the memory.");
}

/// Prints a row of the table, and gives Guesswork's cost.
fn compare(site: &Path, pages: usize) -> Cost {
    write_site(site, pages);
    let timed = |program: &str, args: [&str; 2], name: &str| {
        let mut run = 0;
        let command = || {
            run += 1;
            // The last run's writes are not this one's cost.
            Command::new("sync").arg("--file-system").arg(site).status().unwrap();
            let mut command = Command::new(program);
            command.current_dir(site).args(args).arg(format!("{name}-{run}"));
            command
        };
        let cost = measure(RUNS, command, 0);
        assert_eq!(finished_pages(&site.join(format!("{name}-1/notes"))), pages, "{name}");
        cost
    };
    let ours = timed(GUESSWORK, ["build", "--out"], "guesswork");
    let hugo = timed("hugo", ["--quiet", "--destination"], "hugo");
    println!(
        "| {pages} | {:.2} s | {:.2} s | {:.1} | {:.0} MB | {:.0} MB |",
        ours.seconds,
        hugo.seconds,
        hugo.seconds / ours.seconds,
        ours.peak_megabytes,
        hugo.peak_megabytes
    );
    ours
}

/// One folder is both tools' site. Guesswork's is the default one, game and help pages included.
fn write_site(site: &Path, pages: usize) {
    let write = |path: &str, text: &[u8]| {
        fs::create_dir_all(site.join(path).parent().unwrap()).unwrap();
        fs::write(site.join(path), text).unwrap();
    };
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (from, to) in [("words/editions", "words/editions"), ("benches/hugo", ".")] {
        let from = repository.join(from);
        for file in files(&from) {
            let path = Path::new(to).join(file.strip_prefix(&from).unwrap());
            write(path.to_str().unwrap(), &fs::read(&file).unwrap());
        }
    }
    write("guesswork.toml", b"base_url = 'https://example.org/'");
    let words: Vec<_> = WORDS.lines().filter(|line| !line.starts_with('#')).collect();
    for number in 0..pages {
        let path = format!("content/notes/{}/{number}.md", number / PAGES_PER_FOLDER);
        write(&path, page(number, &words).as_bytes());
    }
}

/// About 3 KB, with headings, emphasis, links, lists, a quotation and a table.
fn page(number: usize, words: &[&str]) -> String {
    let mut rng = Rng::with_seed(number as u64);
    let mut text = |count| (0..count).map(|_| *rng.choice(words).unwrap()).collect::<Vec<_>>().join(" ");
    let mut page = format!("+++\ntitle = \"{}\"\ndescription = \"{}\"\n+++\n", text(4), text(12));
    for _ in 0..3 {
        page += &format!("\n## {}\n\n{} *{}* {} `{}`.\n\n", text(3), text(50), text(2), text(20), text(1));
        page += &format!("{} [{}](https://example.com/{}).\n\n", text(40), text(2), text(1));
        page += &format!("- {}\n- **{}** {}\n\n> {}\n", text(8), text(1), text(8), text(15));
    }
    page + &format!("\n| Word | Note |\n| --- | --- |\n| {} | {} |\n", text(1), text(5))
}

/// How many pages were rendered down to their closing table.
fn finished_pages(folder: &Path) -> usize {
    files(folder).filter(|file| fs::read_to_string(file).unwrap().contains("</table>")).count()
}

fn files(folder: &Path) -> impl Iterator<Item = std::path::PathBuf> + use<> {
    WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file())
}
