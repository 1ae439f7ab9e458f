//! The classic game's word lists, as `--guesses` and `--answers` give them.

use std::path::Path;

use crate::Result;
use crate::cli::lists::read_words;
use crate::error::InFile;
use crate::report::Verifier;
use crate::rules::{MAX_LENGTH, Spelling, check_length};
use crate::words::{Catalog, Lexicon};

/// A longer file is left to the general reader, which has the limit and its message.
const MAX_PLAIN_BYTES: u64 = 4 << 20;

/// Gives `verifier` the words of each length that the lists have.
pub(super) fn add<'a>(
    mut verifier: Verifier<'a>,
    guesses_file: Option<&Path>,
    answers_file: Option<&Path>,
    spelling: Option<&Spelling>,
    catalog: &Catalog,
) -> Result<Verifier<'a>> {
    let (guesses, answers) = (read(guesses_file, spelling)?, read(answers_file, spelling)?);
    let lexicon = |answers: &[&str], guesses: &[&str]| match spelling {
        Some(spelling) => Lexicon::in_alphabet(&spelling.alphabet, answers, guesses),
        None => Lexicon::new(answers, guesses),
    };
    let by_length = |words| by_length(words, spelling);
    for (length, (guesses, answers)) in by_length(&guesses).iter().zip(&by_length(&answers)).enumerate() {
        // Without a list of answers, `infer` must consider every word.
        let answers = if answers.is_empty() { guesses } else { answers };
        verifier = match guesses_file {
            _ if answers.is_empty() => continue,
            Some(file) => verifier.with_guesses(&lexicon(answers, guesses).in_file(file)?),
            None => {
                let own = own_words(catalog, length)?;
                let is_playable = |word: &&str| {
                    spelling.is_none_or(|s| s.alphabet.word(word).is_ok_and(|w| w.length() == length))
                };
                verifier.with_stand_in(&lexicon(
                    answers,
                    &Vec::from_iter(own.iter().map(String::as_str).filter(is_playable)),
                )?)
            }
        };
    }
    Ok(verifier)
}

/// The list's words, one a line. Most files are just that, and the general reader would triple a cold start.
fn read(file: Option<&Path>, spelling: Option<&Spelling>) -> Result<String> {
    let Some(file) = file else { return Ok(String::new()) };
    let is_small = spelling.is_none()
        && file.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_PLAIN_BYTES);
    let plain = is_small.then(|| std::fs::read_to_string(file).ok()).flatten().filter(|text| is_plain(text));
    plain.map_or_else(|| read_words(file, spelling), Ok)
}

/// Lower-case ASCII words of one length, of which the first sorts before the second and so is no heading.
fn is_plain(text: &str) -> bool {
    let lines = || text.split_terminator('\n');
    let length = lines().next().map_or(0, str::len);
    check_length(length).is_ok()
        && lines().take(2).is_sorted()
        && lines().all(|word| word.len() == length && word.bytes().all(|byte| byte.is_ascii_lowercase()))
}

fn by_length<'w>(words: &'w str, spelling: Option<&Spelling>) -> [Vec<&'w str>; MAX_LENGTH + 1] {
    let mut lists: [Vec<_>; MAX_LENGTH + 1] = Default::default();
    let length = |word: &str| {
        spelling.map_or_else(|| word.chars().count(), |spelling| spelling.alphabet.count_tiles(word))
    };
    words.lines().for_each(|word| lists[length(word)].push(word));
    lists
}

fn own_words(catalog: &Catalog, length: usize) -> Result<Vec<String>> {
    if !catalog.lengths().contains(&length) {
        return Ok(Vec::new());
    }
    let own = catalog.latest(length)?.lexicon();
    Ok(own.guesses().iter().map(|&word| own.spell(word)).collect())
}
