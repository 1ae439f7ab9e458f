//! What a release stored and printed, as recorded in `tests/released`, against today's build.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Outcome, Sandbox};

/// The folder of each release's recordings.
const RELEASES: [&str; 1] = ["tests/released"];
const LEDGER: &str = ".guesswork-output.json";
/// Where files are named by their content, and so may come and go.
const ASSETS: &str = "hashed/";

#[test]
fn commands_give_the_same_fields_values_and_status() {
    for release in releases() {
        for case in format!("\n{}", release.read("commands.txt")).split("\n$ ").skip(1) {
            let (command, printed) = case.split_once('\n').unwrap();
            let (printed, status) = match printed.trim_end().rsplit_once("? ") {
                Some((printed, status @ ("1" | "2"))) => (printed, status.parse().unwrap()),
                _ => (printed, 0),
            };
            if let ["cp", from, to] = command.split(' ').collect::<Vec<_>>()[..] {
                release.write(to, release.read(from));
                continue;
            }
            let today = run(&release, command);
            assert_eq!(today.status, status, "{command}: {today:#?}");
            if let Err(difference) = compare(&records(command, printed), &records(command, &today.stdout)) {
                panic!("{command}: output{difference}");
            }
        }
    }
}

#[test]
fn every_flag_and_listed_value_is_accepted() {
    for release in releases() {
        // Flags are parsed in order, so the help comes only if those before it are good.
        run(&release, "guesswork verify --colour --help").fails_with("--colour");
        run(&release, "guesswork verify --format xml --help").fails_with("xml");
        for flag in release.read("flags.txt").lines() {
            let today = run(&release, &format!("{flag} --help"));
            assert_eq!(today.status, 0, "{flag}: {}", today.stderr);
        }
    }
}

#[test]
fn a_build_over_the_released_one_keeps_its_addresses_words_and_overrides() {
    for release in releases() {
        let manifest = || serde_json::from_str::<Value>(&release.read("public/guesswork.json")).unwrap();
        let released = manifest();
        let editions = released["editions"].as_array().unwrap();
        let bundle =
            |edition: &Value| release.read(&format!("public/{}", edition["bundle"].as_str().unwrap()));
        let bundles: Vec<_> = editions.iter().map(bundle).collect();

        rewrite(&release, "public", "guesswork build --site site --out public");
        assert_eq!(compare(&released, &manifest()), Ok(()));
        assert_eq!(editions.iter().map(bundle).collect::<Vec<_>>(), bundles);
    }
}

#[test]
fn a_gallery_over_the_released_one_keeps_its_addresses_and_overrides() {
    for release in releases() {
        let command = "guesswork gallery --site site chat.txt --openers inputs/openers.toml --out gallery";
        rewrite(&release, "gallery", command);
    }
}

#[test]
fn stored_results_still_reach_their_pages() {
    for release in releases() {
        run(&release, "guesswork build --site site --out fresh").exits(0);
        let chart = release.read("fresh/hyper/index.html");
        for line in release.read("site/words/hyper.jsonl").lines() {
            let run: Value = serde_json::from_str(line).unwrap();
            let name = run["name"].as_str().unwrap();
            assert!(chart.contains(name), "the chart lacks {name:?}");
        }
        let rankings = release.read("fresh/the-best-first-word/index.html").to_lowercase();
        let stored = release.read("site/words/openers.toml");
        let words: Vec<_> =
            stored.split("word = \"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
        assert!(!words.is_empty() && words.iter().all(|word| rankings.contains(word)), "{words:?}");
    }
}

#[test]
fn a_proof_resumes_from_the_released_journal() {
    for release in releases() {
        let findings = release.read("proof.jsonl").lines().count() - 1;
        let resumed =
            run(&release, "guesswork solve --after slate:00202 --top 1 --prove --resume proof.jsonl")
                .exits(0);
        assert!(resumed.stderr.contains(&format!("covers {findings} guesses")), "{resumed:#?}");
    }
}

#[test]
fn a_later_releases_journal_and_ledger_ask_for_an_upgrade_whatever_they_hold() {
    let folder = Sandbox::new();
    for file in ["proof.jsonl", &format!("public/{LEDGER}")] {
        folder.write(file, "{\"format\": 2, \"kind\": 7, \"problem\": []}\n");
    }
    run(&folder, "guesswork solve --prove --resume proof.jsonl").fails_with("upgrade Guesswork");
    run(&folder, "guesswork build").fails_with("upgrade Guesswork");
}

#[test]
fn only_additions_to_an_object_are_allowed() {
    let check = |released: &str, today: &str| {
        compare(&serde_json::from_str(released).unwrap(), &serde_json::from_str(today).unwrap()).err()
    };
    assert_eq!(check(r#"[{"a": 1}]"#, r#"[{"b": 2, "a": 1}]"#), None);
    assert_eq!(check(r#"[{"a": 1}]"#, r#"[{"a": 2}]"#).unwrap(), "[0].a was 1, and is 2");
    assert_eq!(check(r#"{"a": 1}"#, r#"{"a": 1.0}"#).unwrap(), ".a was 1, and is 1.0");
    assert_eq!(check(r#"{"a": null}"#, "{}").unwrap(), ".a is missing");
    assert_eq!(check("[1]", "[1, 2]").unwrap(), " was [1], and is [1,2]");
}

/// A copy of each release's recordings.
fn releases() -> [Sandbox; RELEASES.len()] {
    RELEASES.map(|folder| {
        let (copy, folder) = (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        for file in files(&folder) {
            copy.write(&file, fs::read(folder.join(&file)).unwrap());
        }
        copy
    })
}

fn files(folder: &Path) -> BTreeSet<String> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let name = |file: &Path| file.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    paths.filter(|path| path.is_file()).map(|file| name(&file)).collect()
}

/// Runs a line such as `guesswork verify --format json < shares.txt`.
fn run(release: &Sandbox, line: &str) -> Outcome {
    let (line, input) =
        line.split_once(" < ").map_or((line, String::new()), |(line, file)| (line, release.read(file)));
    let words: Vec<_> = line.split(' ').collect();
    if words[0] == "guesswork" {
        return release.pipe(&words[1..], input);
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_guesswork-verify"));
    command.args(&words[1..]).current_dir(release.path("."));
    Outcome::of(command, input)
}

/// What a command printed, as an array: of objects for JSON, of cells by column for CSV, and else of lines.
fn records(command: &str, printed: &str) -> Value {
    let lines = printed.trim_end().lines();
    if command.contains("--format json") {
        lines.map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    } else if command.contains("--format csv") {
        // Scripts pick cells by position too, so a new column must come last.
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(printed.as_bytes());
        let cells = |row: csv::StringRecord| {
            row.iter().zip(1..).map(|(cell, n)| (n.to_string(), cell)).collect::<Value>()
        };
        reader.records().map(|row| cells(row.unwrap())).collect()
    } else {
        lines.collect()
    }
}

/// Names the first place where `today` differs from `released`, other than by having more fields.
fn compare(released: &Value, today: &Value) -> Result<(), String> {
    let within = |place: String, difference: Result<(), String>| difference.map_err(|rest| place + &rest);
    match (released, today) {
        (Value::Object(old), Value::Object(new)) => old.iter().try_for_each(|(key, old)| {
            within(format!(".{key}"), new.get(key).map_or(Err(" is missing".into()), |new| compare(old, new)))
        }),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..old.len()).try_for_each(|at| within(format!("[{at}]"), compare(&old[at], &new[at])))
        }
        // The last digits of a logarithm depend on the platform.
        (Value::Number(old), Value::Number(new))
            if old.is_f64() && (old.as_f64().unwrap() - new.as_f64().unwrap()).abs() < 2e-4 =>
        {
            Ok(())
        }
        _ if released == today => Ok(()),
        _ => Err(format!(" was {released}, and is {today}")),
    }
}

/// Runs a command over the released output in `folder`. Only its hashed assets may go, and no mark may.
fn rewrite(release: &Sandbox, folder: &str, command: &str) {
    let listed = || {
        let ledger: Value = serde_json::from_str(&release.read(&format!("{folder}/{LEDGER}"))).unwrap();
        serde_json::from_value::<BTreeSet<String>>(ledger["files"].clone()).unwrap()
    };
    let (released_files, released_marks) = (listed(), marks(&release.path(folder)));
    assert!(!released_marks.is_empty());

    run(release, command).exits(0);
    let mut written = files(&release.path(folder));
    written.remove(LEDGER);
    assert_eq!(written, listed(), "files of the release were left behind");
    let gone: Vec<_> = released_files.difference(&written).filter(|file| !file.starts_with(ASSETS)).collect();
    assert!(gone.is_empty(), "these addresses are gone: {gone:#?}");
    let today = marks(&release.path(folder));
    let is_kept = |page: &str, mark: &String| today.contains(&(page.to_owned(), mark.clone()));
    let lost: Vec<_> =
        released_marks.iter().filter(|(page, mark)| !is_kept(page, mark) && !is_kept(ASSETS, mark)).collect();
    assert!(lost.is_empty(), "these overrides no longer give what they did: {lost:#?}");
}

/// Every text from `kept-` to the next semicolon, quote or line end, with the page that holds it.
///
/// The site's overrides print these. Assets count as one page, since their names change with any byte.
fn marks(folder: &Path) -> BTreeSet<(String, String)> {
    let mut marks = BTreeSet::new();
    for file in files(folder) {
        let text = String::from_utf8_lossy(&fs::read(folder.join(&file)).unwrap()).into_owned();
        let page = if file.starts_with(ASSETS) { ASSETS } else { &file };
        for rest in text.split("kept-").skip(1) {
            marks.insert((page.to_owned(), rest.split([';', '"', '\n']).next().unwrap().to_owned()));
        }
    }
    marks
}
