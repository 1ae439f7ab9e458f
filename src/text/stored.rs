//! TOML and JSON files that carry a format number.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{line_at, suggestion};
use crate::{Error, ErrorKind, Result};

/// Read on its own first, so that a later format is reported as such whatever else has changed.
#[derive(Deserialize)]
struct Versioned {
    format: Option<u32>,
}

/// Parses TOML of format `known`. Whether the number may be left out is for `T` to say.
pub(crate) fn parse_versioned_toml<T: DeserializeOwned>(text: &str, known: u32) -> Result<T> {
    check_format(parse_toml::<Versioned>(text)?.format.unwrap_or(known), known)?;
    parse_toml(text)
}

/// Parses JSON of any format up to `known`. `what` completes "this is not …".
pub(crate) fn parse_versioned_json<T: DeserializeOwned>(text: &str, known: u32, what: &str) -> Result<T> {
    let unreadable =
        |cause: serde_json::Error| Error::new(format!("this is not {what}: {cause}")).caused_by(cause);
    let Versioned { format } = serde_json::from_str(text).map_err(unreadable)?;
    format.filter(|found| !(1..known).contains(found)).map_or(Ok(()), |found| check_format(found, known))?;
    serde_json::from_str(text).map_err(unreadable)
}

/// Refuses a stored format that this release doesn't know.
pub(crate) fn check_format(found: u32, known: u32) -> Result<()> {
    if found == known {
        return Ok(());
    }
    let (kind, advice) = if found > known {
        (ErrorKind::NewerFormat, "; upgrade Guesswork")
    } else {
        (ErrorKind::Invalid, "")
    };
    Err(Error::new(format!("this is format {found}, and this release reads format {known}{advice}"))
        .of_kind(kind))
}

/// Parses TOML. An error has its line, and a suggestion if it is about an unknown key.
pub(crate) fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let cause = error.message().trim_end();
        let repeated = error.span().filter(|_| cause == "duplicate key").and_then(|span| text.get(span));
        let repeated = repeated.map(|key| format!("`{key}` is set twice; keep one of the two lines"));
        let reported =
            Error::new(repeated.or_else(|| explain_unknown_key(cause)).as_deref().unwrap_or(cause));
        match error.span() {
            Some(span) => reported.at_line(line_at(text, span.start)),
            None => reported,
        }
        .caused_by(error)
    })
}

/// Serde offers the known keys only inside its message: "unknown field `a`, expected `b` or `c`".
fn explain_unknown_key(message: &str) -> Option<String> {
    let mut quoted = message.strip_prefix("unknown field ")?.split('`').skip(1).step_by(2);
    let key = quoted.next()?;
    let known: Vec<_> = quoted.collect();
    let hint = suggestion(key, known.iter().copied());
    let hint = hint.unwrap_or_else(|| format!("; the keys here are {}", known.join(", ")));
    Some(format!("unknown key `{key}`{hint}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_format_asks_for_an_upgrade_whatever_it_holds() {
        let toml = parse_versioned_toml::<Vec<u8>>("format = 2\nnew = true", 1);
        let json = parse_versioned_json::<Vec<u8>>(r#"{"format": 2, "new": true}"#, 1, "a list");
        for error in [toml.unwrap_err(), json.unwrap_err()] {
            assert_eq!(error.cause(), "this is format 2, and this release reads format 1; upgrade Guesswork");
        }
    }

    #[test]
    fn an_unknown_or_repeated_key_is_named() {
        #[derive(Debug, serde::Deserialize, PartialEq)]
        #[serde(deny_unknown_fields)]
        struct Keys {
            title: Option<String>,
            lengths: Option<u8>,
        }
        let error = |text| parse_toml::<Keys>(text).unwrap_err().to_string();
        assert_eq!(error("\ntitel = 'x'"), "line 2: unknown key `titel`; did you mean `title`?");
        assert_eq!(error("zoo = 1"), "line 1: unknown key `zoo`; the keys here are title, lengths");
        assert_eq!(
            error("title = 'x'\ntitle = 'y'"),
            "line 2: `title` is set twice; keep one of the two lines"
        );
    }
}
