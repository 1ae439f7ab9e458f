//! Flags, output and exit status. It is public only for the two binaries, and is no API.

mod answer;
mod build;
mod check;
mod clock;
mod club;
mod explain;
mod gallery;
mod globals;
mod hints;
mod hyper;
mod infer;
mod init;
mod lists;
mod model;
mod output;
mod overrides;
mod reading;
mod review;
mod serve;
mod solve;
mod table;
mod typed;
mod verify;
mod words;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::Result;
use globals::Globals;

const EXAMPLES: &str = "\
Examples:
  guesswork serve                             Play the built-in game
  guesswork init my-game --answers words.txt  Start a site from your own list
  guesswork build --site my-game              Write it to my-game/public
  guesswork verify chat.txt                   Judge every result in a chat export

Exit status is 2 whenever a command couldn't do its job.";

/// Publish a hidden-word game as a static site, verify shared results, and analyse play.
#[derive(Parser)]
#[command(name = "guesswork", version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

/// Each command's help is the doc comment on its `Args`.
#[derive(Subcommand)]
enum Command {
    Init(init::Args),
    Serve(serve::Args),
    Build(build::Args),
    Check(check::Args),
    Override(overrides::Args),
    Words(words::Args),
    Answer(answer::Args),
    Verify(verify::Args),
    Explain(explain::Args),
    Infer(infer::Args),
    Gallery(gallery::Args),
    Solve(solve::Args),
    Review(review::Args),
    Hyper(hyper::Args),
    Model(model::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  guesswork completions bash > ~/.local/share/bash-completion/completions/guesswork"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Parser)]
#[command(name = "guesswork-verify", version, max_term_width = 110)]
struct VerifyCli {
    #[command(flatten)]
    args: verify::Args,
    #[command(flatten)]
    globals: Globals,
}

/// How a command ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Status {
    Success = 0,
    /// The job was done and the answer is no: an impossible result, a faulty site, an unwinnable list.
    Rejected = 1,
    /// The job couldn't be done, or not all of it.
    Failed = 2,
}

/// Runs `guesswork`.
pub fn main() -> ExitCode {
    let Cli { command, globals } = Cli::parse();
    run(&globals, || dispatch(command, &globals))
}

/// Runs `guesswork-verify`.
pub fn verify_main() -> ExitCode {
    let VerifyCli { args, globals } = VerifyCli::parse();
    // Not through `dispatch`, which would link every command.
    run(&globals, || verify::run(args, &globals))
}

fn run(globals: &Globals, command: impl FnOnce() -> Result<Status>) -> ExitCode {
    let status = match globals.limit_threads().and_then(|()| command()) {
        Ok(status) => status,
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.is_broken_pipe() => Status::Success,
        Err(error) => {
            output::fail_with(error);
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}

fn dispatch(command: Command, globals: &Globals) -> Result<Status> {
    match command {
        Command::Init(args) => init::run(args, globals),
        Command::Serve(args) => serve::run(args, globals),
        Command::Build(args) => build::run(args, globals),
        Command::Check(args) => check::run(args, globals),
        Command::Override(args) => overrides::run(args, globals),
        Command::Words(args) => words::run(args, globals),
        Command::Answer(args) => answer::run(args, globals),
        Command::Verify(args) => verify::run(args, globals),
        Command::Explain(args) => explain::run(args, globals),
        Command::Infer(args) => infer::run(args, globals),
        Command::Gallery(args) => gallery::run(args, globals),
        Command::Solve(args) => solve::run(args, globals),
        Command::Review(args) => review::run(args, globals),
        Command::Hyper(args) => hyper::run(args, globals),
        Command::Model(args) => model::run(args, globals),
        Command::Completions { shell } => print_completions(shell),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<Status> {
    // Buffered, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "guesswork", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_do_not_clash() {
        Cli::command().debug_assert();
        VerifyCli::command().debug_assert();
    }
}
