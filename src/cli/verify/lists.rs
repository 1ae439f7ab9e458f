//! The classic game's word lists, as `--guesses` and `--answers` give them.

use std::path::Path;

use crate::Result;
use crate::cli::lists::read_words;
use crate::error::InFile;
use crate::report::Verifier;
use crate::rules::{MAX_LENGTH, check_length};
use crate::words::{Catalog, Lexicon};

/// A longer file is left to the general reader, which has the limit and its message.
const MAX_PLAIN_BYTES: u64 = 4 << 20;

/// Gives `verifier` the words of each length that the lists have.
pub(super) fn add<'a>(
    mut verifier: Verifier<'a>,
    guesses_file: Option<&Path>,
    answers_file: Option<&Path>,
    catalog: &Catalog,
) -> Result<Verifier<'a>> {
    let (guesses, answers) = (read(guesses_file)?, read(answers_file)?);
    for (length, (guesses, answers)) in by_length(&guesses).iter().zip(&by_length(&answers)).enumerate() {
        // Without a list of answers, `infer` must consider every word.
        let answers = if answers.is_empty() { guesses } else { answers };
        verifier = match guesses_file {
            _ if answers.is_empty() => continue,
            Some(file) => verifier.with_guesses(&Lexicon::new(answers, guesses).in_file(file)?),
            None => verifier.with_stand_in(&Lexicon::new(answers, &own_words(catalog, length)?)?),
        };
    }
    Ok(verifier)
}

/// The list's words, one a line. Most files are just that, and the general reader would triple a cold start.
fn read(file: Option<&Path>) -> Result<String> {
    let Some(file) = file else { return Ok(String::new()) };
    let is_small = file.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_PLAIN_BYTES);
    let plain = is_small.then(|| std::fs::read_to_string(file).ok()).flatten().filter(|text| is_plain(text));
    plain.map_or_else(|| read_words(file), Ok)
}

/// Lower-case ASCII words of one length, of which the first sorts before the second and so is no heading.
fn is_plain(text: &str) -> bool {
    let lines = || text.split_terminator('\n');
    let length = lines().next().map_or(0, str::len);
    check_length(length).is_ok()
        && lines().take(2).is_sorted()
        && lines().all(|word| word.len() == length && word.bytes().all(|byte| byte.is_ascii_lowercase()))
}

fn by_length(words: &str) -> [Vec<&str>; MAX_LENGTH + 1] {
    let mut lists: [Vec<_>; MAX_LENGTH + 1] = Default::default();
    words.lines().for_each(|word| lists[word.chars().count()].push(word));
    lists
}

fn own_words(catalog: &Catalog, length: usize) -> Result<Vec<String>> {
    if !catalog.lengths().contains(&length) {
        return Ok(Vec::new());
    }
    let own = catalog.latest(length)?.lexicon();
    Ok(own.guesses().iter().map(|&word| own.spell(word)).collect())
}
