//! Runs the binary in a fresh folder, and finds the shared data.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// What the clock says in every test, unless it sets `GUESSWORK_NOW` itself.
pub(crate) const NOW: &str = "2027-01-15T12:00:00Z";

/// An empty folder to run commands in, so the embedded site serves until a test makes its own.
pub(crate) struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub(crate) fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        let file = self.path(relative);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, content).unwrap();
    }

    #[track_caller]
    pub(crate) fn read(&self, relative: &str) -> String {
        std::fs::read_to_string(self.path(relative)).unwrap()
    }

    pub(crate) fn command(&self, args: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_guesswork"));
        command.args(args).current_dir(self.0.path());
        command
            .env("GUESSWORK_NOW", NOW)
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .env_remove("CLICOLOR_FORCE");
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Outcome {
        self.pipe(args, "")
    }

    pub(crate) fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        Outcome::of(self.command(args), input)
    }
}

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    pub(crate) fn of(command: std::process::Command, input: impl AsRef<[u8]>) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    /// Asserts that the command couldn't do its job, and said so in these words.
    #[track_caller]
    pub(crate) fn fails_with(self, cause: &str) {
        assert!(self.status == 2 && self.stderr.contains(cause), "expected {cause:?}: {self:#?}");
    }

    #[track_caller]
    pub(crate) fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The path of a file of real games and known results, or `None` if the test must be skipped.
pub(crate) fn data(file: &str) -> Option<String> {
    let folder = std::env::var_os("GUESSWORK_DATA").unwrap_or_else(|| "../shared/data".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(file);
    if path.exists() {
        return Some(path.to_str().unwrap().to_owned());
    }
    assert!(std::env::var_os("CI").is_none(), "{} is missing, and CI never skips", path.display());
    // Written directly, because the test harness hides what a passing test prints.
    let thread = std::thread::current();
    let notice = format!("SKIPPED {}: set GUESSWORK_DATA\n", thread.name().unwrap_or(file));
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    None
}
