//! What the benchmarks share: the shared data, and whole processes timed from outside.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// The binary under test, built in the bench profile.
pub(crate) const GUESSWORK: &str = env!("CARGO_BIN_EXE_guesswork");

/// A file of real games and known results.
pub(crate) fn data(file: &str) -> PathBuf {
    let folder = std::env::var_os("GUESSWORK_DATA").unwrap_or_else(|| "../shared/data".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(file);
    assert!(path.exists(), "{} is missing; set GUESSWORK_DATA", path.display());
    path
}

/// What one process cost.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) peak_megabytes: f64,
}

/// The run of median time out of `runs`. Output goes to a file, and memory is read by GNU `time`.
pub(crate) fn measure(runs: usize, mut command: impl FnMut() -> Command, expected_status: i32) -> Cost {
    median((0..runs).map(|_| measure_once(&command(), expected_status)))
}

pub(crate) fn median(costs: impl Iterator<Item = Cost>) -> Cost {
    let mut costs = Vec::from_iter(costs);
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[costs.len() / 2]
}

fn measure_once(command: &Command, expected_status: i32) -> Cost {
    let report = tempfile::NamedTempFile::new().unwrap();
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%M", "--output"]).arg(report.path());
    timed.arg(command.get_program()).args(command.get_args()).stdout(tempfile::tempfile().unwrap());
    timed.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));

    let start = Instant::now();
    let output = timed.output().expect("the benchmarks need GNU time");
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(
        output.status.code(),
        Some(expected_status),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let kilobytes: f64 = std::fs::read_to_string(report.path()).unwrap().trim().parse().unwrap();
    Cost { seconds, peak_megabytes: kilobytes * 1024.0 / 1e6 }
}
