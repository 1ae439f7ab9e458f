//! The commented `guesswork.toml` of a new site.

use std::collections::BTreeSet;
use std::fmt::Display;

use toml::Value;

use super::Request;
use super::letters::Letters;
use super::lists::Source;
use crate::site::Schedule;
use crate::site::keyboard::Keys;
use crate::site::language::Language;

/// Holds the place of [`days`], which depend on what the other settings make of the lists.
pub(super) const DAYS: &str = "# DAYS";

pub(super) fn write(
    letters: &Letters,
    request: &Request,
    lengths: &BTreeSet<usize>,
    answers: &[Source],
    guesses: &[Source],
) -> String {
    format!(
        include_str!("settings.toml.in"),
        language = Value::from(letters.language.as_str()),
        lengths = Value::from(Vec::from_iter(lengths.iter().map(|&length| length as i64))),
        tries = request.tries,
        days = DAYS,
        any_length = if request.schedule.one_a_day && request.lengths.is_empty() {
            "# With one word a day and this left unset, any length is played.\n# "
        } else {
            ""
        },
        clock = match request.clock.zone_name() {
            Some(name) => format!("# utc_offset = 0\ntime_zone = \"{name}\""),
            None => "utc_offset = 0\n# time_zone = \"Europe/Madrid\"".to_owned(),
        },
        first_number = setting("first_number", request.first_number, "1"),
        numbered_from = setting("numbered_from", request.numbered_from, "2027-01-04"),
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

pub(super) fn days(schedule: &Schedule) -> String {
    let weekdays = schedule
        .weekdays
        .as_ref()
        .map(|days| Value::from(Vec::from_iter(days.iter().map(|day| day.to_string().to_lowercase()))));
    let days_off = format!(
        "# The days that have a word. A new holiday moves the later words along.\n{}\n\
         # holidays = [2027-01-18, \"2027-02-15..2027-02-19\"]\n",
        setting("weekdays", weekdays, r#"["mon", "tue", "wed", "thu", "fri"]"#)
    );
    format!(
        include_str!("days.toml.in"),
        one_a_day = schedule.one_a_day,
        keep_order = schedule.keep_order,
        start = setting("start", schedule.start, "2027-01-04"),
        days_off = if schedule.one_a_day { &days_off } else { "" },
    )
}

/// The setting's line, or else a comment with an example.
fn setting(key: &str, value: Option<impl Display>, example: &str) -> String {
    value.map_or_else(|| format!("# {key} = {example}"), |value| format!("{key} = {value}"))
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
