//! The options that pick the word lists to analyse.

use std::path::{Path, PathBuf};

use super::answer::{parse_edition, pick_edition};
use super::{Globals, output};
use crate::lists::{List, Words};
use crate::rules::{Version, Word};
use crate::words::Lexicon;
use crate::{Error, Result};

#[derive(clap::Args)]
pub(super) struct ListArgs {
    /// The word length [default: that of --answers, or 5]
    #[arg(long)]
    pub(super) length: Option<usize>,

    /// An edition's id [default: the one in force today]
    #[arg(long, value_name = "ID", value_parser = parse_edition)]
    pub(super) edition: Option<Version>,

    /// Use these possible answers instead of the site's
    #[arg(long, value_name = "FILE")]
    pub(super) answers: Option<PathBuf>,

    /// Use these accepted words instead of the site's; the answers are always accepted
    #[arg(long, value_name = "FILE")]
    pub(super) guesses: Option<PathBuf>,
}

impl ListArgs {
    /// Refuses a file that can't or mustn't be written, which is better done before a long search.
    pub(super) fn check_output(&self, file: &Path) -> Result<()> {
        if file.parent().is_some_and(|folder| folder != Path::new("") && !folder.is_dir()) {
            return Err(Error::new("there is no such folder to write this in").in_file(file));
        }
        let Ok(existing) = file.canonicalize() else { return Ok(()) };
        let mut lists = self.answers.iter().chain(&self.guesses);
        if lists.any(|list| list.canonicalize().is_ok_and(|list| list == existing)) {
            return Err(Error::new("this is one of the word lists; write to another file").in_file(file));
        }
        Ok(())
    }

    pub(super) fn lexicon(&self, globals: &Globals) -> Result<Lexicon> {
        let answers = self.answers.as_deref().map(List::open).transpose()?;
        let guesses = self.guesses.as_deref().map(List::open).transpose()?;
        let length = match (self.length, &answers) {
            (None, Some(answers)) => Some(answers.main_length()?),
            (None, None) if self.edition.is_none() => {
                guesses.as_ref().and_then(|list| list.main_length().ok())
            }
            (given, _) => given,
        };
        let read = |list: &List, length| reported(list.words_of_length(length));
        if let (Some(answers), Some(guesses), Some(length)) = (&answers, &guesses, length) {
            return Lexicon::new(&read(answers, length)?, &read(guesses, length)?);
        }
        let catalog = globals.catalog()?;
        if let (Some(answers), Some(length)) = (&answers, length)
            && !catalog.lengths().contains(&length)
        {
            output::warning(format_args!(
                "the site has no words of {length} letters, so only the answers are accepted; add --guesses"
            ));
            let answers = read(answers, length)?;
            return Lexicon::new(&answers, &answers);
        }
        let own = pick_edition(&catalog, None, length, self.edition)?.lexicon();
        // A list that joins one of the site's must be spelt as that one is.
        let given_or = |list: Option<List>, words: &[Word]| match list {
            Some(list) => match globals.own_spelling()? {
                Some(spelling) => reported(list.words(&spelling, &[own.length()])),
                None => read(&list, own.length()),
            },
            None => Ok(words.iter().map(|&word| own.spell(word)).collect()),
        };
        Lexicon::new(&given_or(answers, own.answers())?, &given_or(guesses, own.guesses())?)
    }
}

/// The words of a list that was named on the command line, in lower-case NFC and in the file's order.
pub(super) fn read_words(file: &Path) -> Result<Vec<String>> {
    reported(List::open(file)?.any_words())
}

fn reported(read: Words) -> Result<Vec<String>> {
    let Words { words, dropped } = read.require_any()?;
    if !dropped.is_empty() {
        output::note(dropped);
    }
    Ok(words)
}
