//! `guesswork.toml`.

mod colours;
pub(super) mod days;
pub(super) mod letters;

use std::collections::BTreeMap;

use chrono::{FixedOffset, NaiveDate};
use serde::Deserialize;
use toml::Spanned;

pub(crate) use self::colours::{Colour, Colours};
use self::days::Schedule;
use super::keyboard::Keys;
use super::language::{Language, parse_tag};
use crate::dates::Clock;
use crate::rules::{Spelling, Tries, check_length};
use crate::site::sources::Sources;
use crate::text::{line_at, parse_versioned_toml};
use crate::{Error, Result};

pub(crate) const CONFIG_FILE: &str = "guesswork.toml";
const FORMAT: u32 = 1;

/// A site's settings, checked and with their defaults filled in.
#[derive(Debug, Clone)]
pub(crate) struct Config {
    /// One line, since it heads every share text.
    pub(crate) title: String,
    pub(crate) description: Option<String>,
    /// Absolute, and ends in `/`.
    pub(crate) base_url: Option<String>,
    /// A BCP 47 tag, such as `pt-BR`.
    pub(crate) language: String,
    /// Ascending, and never empty.
    pub(crate) lengths: Vec<usize>,
    /// One word a day, with `lengths` unset: the list decides them.
    pub(crate) takes_any_length: bool,
    pub(crate) spelling: Spelling,
    /// Rows of keys that hold each letter of the alphabet once.
    pub(crate) keyboard: Vec<Keys>,
    pub(crate) tries: Tries,
    pub(crate) clock: Clock,
    pub(crate) schedule: Schedule,
    /// Whether players may type a seed.
    pub(crate) practice: bool,
    /// Whether a date can be played before it has begun.
    pub(crate) future_dates: bool,
    /// A day's number is its count of days since 1970, less this.
    pub(crate) number_base: Option<i64>,
    pub(crate) offline: bool,
    /// Whether unfinished boards are kept for a player who hasn't chosen.
    pub(crate) keep_boards: bool,
    /// Whether players bring their totals from a fork of react-wordle at the same address.
    pub(crate) fork_stats: bool,
    /// Whether the site has the page that checks results.
    pub(crate) check_page: bool,
    /// Whether an ending offers a review of the game.
    pub(crate) review: bool,
    /// The address of a word in a dictionary, with `{word}` in its place.
    pub(crate) dictionary: Option<String>,
    pub(crate) colours: Colours,
    pub(crate) words: Sources,
}

/// The file as written. Spans let later checks name their line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: Option<u32>,
    title: Option<Spanned<String>>,
    description: Option<String>,
    base_url: Option<Spanned<String>>,
    language: Option<Spanned<String>>,
    lengths: Option<Spanned<Vec<usize>>>,
    #[serde(default)]
    tries: Tries,
    alphabet: Option<Spanned<String>>,
    keyboard: Option<Spanned<Vec<String>>>,
    fold: Option<Spanned<BTreeMap<String, String>>>,
    utc_offset: Option<Spanned<toml::Value>>,
    time_zone: Option<Spanned<String>>,
    #[serde(default)]
    one_a_day: bool,
    #[serde(default)]
    keep_order: bool,
    start: Option<Spanned<toml::Value>>,
    weekdays: Option<Spanned<toml::Value>>,
    holidays: Option<Spanned<toml::Value>>,
    practice: Option<bool>,
    future_dates: Option<bool>,
    numbered_from: Option<Spanned<toml::Value>>,
    first_number: Option<Spanned<u32>>,
    #[serde(default)]
    offline: bool,
    #[serde(default)]
    keep_boards: bool,
    dictionary: Option<Spanned<String>>,
    #[serde(default)]
    fork_stats: bool,
    check_page: Option<bool>,
    review: Option<bool>,
    #[serde(default)]
    colours: Colours,
    #[serde(default)]
    words: Sources,
}

impl Config {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let written: Written = parse_versioned_toml(text, FORMAT)?;
        if written.colours.dark.as_ref().is_some_and(|dark| dark.dark.is_some()) {
            return Err(Error::new("unknown key `dark` in `[colours.dark]`"));
        }
        let language =
            read(text, written.language, |tag| parse_tag(&tag))?.unwrap_or_else(|| "en".to_owned());
        let preset = Language::find(&language);
        let alphabet = read(text, written.alphabet, |text| letters::alphabet(&text))?;
        let keyboard = read(text, written.keyboard, |rows| letters::keyboard(&rows, alphabet.as_ref()))?;
        let (alphabet, keyboard) = letters::complete(alphabet, keyboard, preset)?;
        let fold = read(text, written.fold, |pairs| letters::fold(pairs, &alphabet))?;
        let fold = fold.unwrap_or_else(|| letters::default_fold(preset, &alphabet));
        let Written { one_a_day, keep_order, .. } = written;
        let days_off = |key: &str| needs(one_a_day, key, "one_a_day = true");
        let schedule = Schedule {
            one_a_day,
            keep_order,
            start: read(text, written.start, |day| days::date(&day))?,
            weekdays: read(text, written.weekdays, |days| days_off("weekdays").and(days::weekdays(&days)))?,
            holidays: read(text, written.holidays, |days| days_off("holidays").and(days::holidays(&days)))?
                .unwrap_or_default(),
        };
        let numbered_from = read(text, written.numbered_from, |day| days::date(&day))?;
        let first_number = read(text, written.first_number, |number| {
            needs(numbered_from.is_some(), "first_number", "numbered_from").map(|()| i64::from(number))
        })?;
        let offset = read(text, written.utc_offset, utc_offset)?;
        let zone = read(text, written.time_zone, |name| match offset {
            Some(offset) if offset.local_minus_utc() != 0 => {
                Err(Error::new("set `time_zone` or `utc_offset`, not both"))
            }
            _ => Clock::named(&name),
        })?;
        Ok(Self {
            takes_any_length: one_a_day && written.lengths.is_none(),
            title: read(text, written.title, title)?.unwrap_or_else(|| "Guesswork".to_owned()),
            description: written.description,
            base_url: read(text, written.base_url, base_url)?.flatten(),
            language,
            lengths: read(text, written.lengths, lengths)?.unwrap_or_else(|| vec![4, 5, 6]),
            spelling: Spelling { alphabet, fold },
            keyboard,
            tries: written.tries,
            clock: zone.or(offset.map(Clock::Fixed)).unwrap_or_default(),
            schedule,
            practice: written.practice.unwrap_or(!one_a_day),
            future_dates: written.future_dates.unwrap_or(!one_a_day),
            number_base: numbered_from
                .map(|day| (day - NaiveDate::default()).num_days() - first_number.unwrap_or(1)),
            offline: written.offline,
            keep_boards: written.keep_boards,
            fork_stats: written.fork_stats,
            check_page: written.check_page.unwrap_or(true),
            review: written.review.unwrap_or(true),
            dictionary: read(text, written.dictionary, dictionary)?,
            colours: written.colours,
            words: written.words,
        })
    }
}

fn needs(is_set: bool, key: &str, setting: &str) -> Result<()> {
    is_set.then_some(()).ok_or_else(|| Error::new(format!("`{key}` needs `{setting}`")))
}

/// Checks a value if it is there, and names its line if it is wrong.
fn read<T, U>(
    text: &str,
    value: Option<Spanned<T>>,
    check: impl FnOnce(T) -> Result<U>,
) -> Result<Option<U>> {
    let Some(value) = value else { return Ok(None) };
    let line = line_at(text, value.span().start);
    check(value.into_inner()).map(Some).map_err(|error| error.at_line(line))
}

fn title(title: String) -> Result<String> {
    let title = title.trim();
    if title.is_empty() || title.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
        return Err(Error::new("`title` must be one line of text, since it heads every shared result"));
    }
    Ok(title.to_owned())
}

fn base_url(url: String) -> Result<Option<String>> {
    if url.is_empty() {
        return Ok(None);
    }
    let rest = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://")).unwrap_or_default();
    let is_stray = |c: char| c.is_whitespace() || c.is_control() || "?#\"<>\\".contains(c);
    if rest.is_empty() || rest.starts_with('/') || rest.contains(is_stray) {
        return Err(Error::new(
            "`base_url` must be the site's full address, like \"https://example.org/game/\"",
        ));
    }
    Ok(Some(format!("{}/", url.trim_end_matches('/'))))
}

fn dictionary(url: String) -> Result<String> {
    let rest = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://")).unwrap_or_default();
    if !rest.contains("{word}") || rest.contains(char::is_whitespace) {
        return Err(Error::new(
            "`dictionary` must be a full address with {word} in it, like \"https://example.org/define/{word}\"",
        ));
    }
    Ok(url)
}

fn lengths(mut lengths: Vec<usize>) -> Result<Vec<usize>> {
    lengths.sort_unstable();
    lengths.dedup();
    if lengths.is_empty() {
        return Err(Error::new("`lengths` needs at least one word length"));
    }
    lengths.into_iter().map(|length| Ok(check_length(length)?)).collect()
}

/// Takes hours (`-5`, `5.5`) or an offset as clocks write it (`"+05:30"`).
fn utc_offset(value: toml::Value) -> Result<FixedOffset> {
    let seconds = match value {
        toml::Value::Integer(hours) => Some(hours as f64 * 3600.0),
        toml::Value::Float(hours) => Some(hours * 3600.0),
        toml::Value::String(text) => match text.parse::<FixedOffset>() {
            Ok(zone) => Some(zone.local_minus_utc().into()),
            Err(_) => text.parse().ok().map(|hours: f64| hours * 3600.0),
        },
        _ => None,
    };
    let is_real = |seconds: &f64| seconds.abs() <= 14.0 * 3600.0 && seconds % 60.0 == 0.0;
    let offset = seconds.filter(is_real).and_then(|seconds| FixedOffset::east_opt(seconds as i32));
    offset.ok_or_else(|| {
        Error::new("`utc_offset` must be hours from -14 to 14, like -5, or text like \"+05:30\"")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Alphabet;

    #[test]
    fn an_empty_file_is_the_english_game() {
        let config = Config::parse("").unwrap();
        assert_eq!(config.spelling.alphabet, Alphabet::english());
        assert_eq!((config.title.as_str(), config.lengths), ("Guesswork", vec![4, 5, 6]));
    }

    #[test]
    fn offsets_are_hours_or_clock_text() {
        let minutes = |value| {
            Config::parse(&format!("utc_offset = {value}")).unwrap().clock.fixed_offset().local_minus_utc()
                / 60
        };
        assert_eq!(["-5", "'-5'", "5.75", "'+05:30'", "'-03:30'"].map(minutes), [-300, -300, 345, 330, -210]);
    }

    #[test]
    fn mistakes_name_their_line_and_cause() {
        for (text, cause) in [
            ("title = \"a\\nb\"", "one line"),
            ("base_url = 'example.org'", "full address"),
            ("language = 'en\"><b'", "language tag"),
            ("dictionary = 'javascript:{word}'", "full address"),
            ("dictionary = 'https://example.org/'", "with {word} in it"),
            ("lengths = [5, 11]", "not 11"),
            ("lengths = []", "at least one"),
            ("tries = 13", "2 to 12 tries"),
            ("alphabet = 'a, b, c'", "only spaces"),
            ("utc_offset = 60", "-14 to 14"),
            ("time_zone = 'Madrid'", "did you mean `Europe/Madrid`?"),
            ("time_zone = 'local'\nutc_offset = 1", "not both"),
            ("start = '04/01/2027'", "YYYY-MM-DD"),
            ("weekdays = 'mon-fri'", "needs `one_a_day = true`"),
            ("weekdays = ['lunes']\none_a_day = true", "not a weekday"),
            ("holidays = ['2027-02-02..2027-02-01']\none_a_day = true", "ends before it starts"),
            ("first_number = 0", "needs `numbered_from`"),
            ("alphabet = 'ab<'", "not a letter"),
            ("keyboard = ['ab']\nalphabet = 'abñ'", "no key for the letter 'ñ'"),
            ("keyboard = ['ab', 'a']", "twice"),
            ("fold = { 'á' = 'α' }", "not in the alphabet"),
            ("colours.exact = 'red; }'", "not a colour"),
            ("colors.exact = '#fff'", "did you mean `colours`?"),
        ] {
            let error = Config::parse(&format!("format = 1\n{text}")).unwrap_err();
            assert!(error.line() == Some(2) && error.to_string().contains(cause), "{text}: {error}");
        }
    }
}
