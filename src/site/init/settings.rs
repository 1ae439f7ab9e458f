//! The commented `guesswork.toml` of a new site.

use std::collections::BTreeSet;

use toml::Value;

use super::letters::Letters;
use super::lists::Source;
use crate::rules::Tries;
use crate::site::keyboard::Keys;
use crate::site::language::Language;

pub(super) fn write(
    letters: &Letters,
    tries: Tries,
    lengths: &BTreeSet<usize>,
    answers: &[Source],
    guesses: &[Source],
) -> String {
    format!(
        include_str!("settings.toml.in"),
        language = Value::from(letters.language.as_str()),
        lengths = Value::from(Vec::from_iter(lengths.iter().map(|&length| length as i64))),
        tries = tries,
        alphabet = Value::from(Keys(letters.spelling.alphabet.tiles().into()).to_string()),
        keyboard = Value::from(Vec::from_iter(letters.keyboard.iter().map(Keys::to_string))),
        fold = fold(letters),
        answers = names(answers),
        guesses = match guesses {
            [] => "# guesses = \"dictionary.txt\"".to_owned(),
            _ => format!("guesses = {}", names(guesses)),
        },
        column = columns("column", answers),
        guesses_column = columns("guesses_column", guesses),
        builtin_guesses = Language::is_english(&letters.language),
    )
}

/// A preset's folding is only shown: left unset, it gives way when a letter joins the alphabet.
fn fold(Letters { language, spelling, .. }: &Letters) -> String {
    let pairs: Vec<_> = spelling.fold.iter().map(|(from, to)| format!("\"{from}\" = \"{to}\"")).collect();
    let setting = format!("fold = {{ {} }}", pairs.join(", "));
    match Language::find(language) {
        _ if pairs.is_empty() => "# fold = { \"á\" = \"a\", \"œ\" = \"oe\" }".to_owned(),
        Some(_) => format!("# The language brings these:\n# {setting}"),
        None => setting,
    }
}

fn columns(key: &str, sources: &[Source]) -> String {
    match sources.first().map_or(&[][..], Source::columns) {
        [] => format!("# {key} = \"Word\""),
        [only] => format!("{key} = {}", Value::from(only.as_str())),
        several => format!("{key} = {}", Value::from(several.to_vec())),
    }
}

fn names(sources: &[Source]) -> Value {
    match sources {
        [only] => only.name.as_str().into(),
        _ => Vec::from_iter(sources.iter().map(|source| source.name.as_str())).into(),
    }
}
