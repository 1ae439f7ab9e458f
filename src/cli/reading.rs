//! What `explain` and `infer` share: their input, and how they print probabilities.

use super::output::Format;
use super::verify::InputArgs;
use super::{Globals, Status};
use crate::Result;
use crate::analysis::player::check_typed_length;
use crate::report::Judged;

#[derive(clap::Args)]
pub(super) struct ReadArgs {
    /// The first guess of every result whose record names none; ignored where it doesn't fit
    #[arg(long, value_name = "WORD", value_parser = parse_opener)]
    pub(super) opener: Option<String>,

    /// How to print the findings
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: Format,

    #[command(flatten)]
    pub(super) input: InputArgs,
}

impl ReadArgs {
    /// Every result, and the status that the command ends with if nothing else goes wrong.
    pub(super) fn read(&self, globals: &Globals) -> Result<(Vec<Judged>, Status)> {
        let (catalog, mut results) = (globals.catalog()?, Vec::new());
        let tally = self.input.open(&catalog)?.judge(Vec::push, |batch: Vec<Judged>| {
            results.extend(batch);
            Ok(())
        })?;
        let is_done = tally.unreadable_files == 0 && !results.is_empty();
        Ok((results, if is_done { Status::Success } else { Status::Failed }))
    }
}

fn parse_opener(text: &str) -> Result<String> {
    check_typed_length(text)?;
    Ok(text.to_owned())
}

/// To four significant digits, so that a small probability doesn't turn into zero.
pub(super) fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

/// A whole percentage that never claims more certainty than there is.
pub(super) fn percent(probability: f64) -> String {
    match (100.0 * probability).round() {
        ..1.0 => "<1%".into(),
        100.0.. => ">99%".into(),
        percent => format!("{percent}%"),
    }
}
