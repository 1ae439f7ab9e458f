//! The flags and commands that put things right. The library says what is wrong, and knows none of them.

use std::fmt;
use std::path::Path;

use crate::Error;
use crate::error::Remedy;
use crate::report::{Judged, Lack};

/// The error, ending with what to do about it.
pub(super) fn error(error: Error) -> Error {
    error.with_hint(|cause, remedy| {
        let hint = match remedy {
            Remedy::Postpone { since } => {
                return format!("{cause}; run `guesswork words postpone --since {since}`");
            }
            Remedy::PostponeAgainstLive => "; run `guesswork words postpone --published`",
            Remedy::StartSite => "; start one with `guesswork init`",
            Remedy::UpdateWords => "; run `guesswork words update`",
            Remedy::AllowUnpublished => ", or pass --unpublished if the site has never been published",
            Remedy::GiveAnswerList => "; give yours with --answers FILE",
            Remedy::GiveListBesideFolder => ", and give a list with --answers",
            Remedy::GiveGuessList => ", or --guesses for `init`.",
            Remedy::GiveAlphabet => ", or with --alphabet for `init`",
            Remedy::PickLength => "; pick one with --length",
            Remedy::PickColumn => {
                "\nName the right one with --column NAME, or with `column = \"NAME\"` under [words] in \
                 guesswork.toml. The name `all` takes every one."
            }
            Remedy::PickGuessesColumn => {
                "\nName the right one with --guesses-column NAME, or with `guesses_column = \"NAME\"` under \
                 [words] in guesswork.toml; --column is for the answers. The name `all` takes every one."
            }
            Remedy::PickLanguage => "; pass --language to keep only one language's",
            Remedy::PickDateOrder => "; pass --date-order dmy or mdy",
            Remedy::AllowRemoval => ". To go ahead without those pages, pass --allow-removal.",
            Remedy::PickResultColumn => "; choose the columns to read with --result-column",
            Remedy::PickAuthorColumn => "; choose the players' column with --author-column",
            Remedy::PickPort => "; try another --port",
            Remedy::PickEmptyFolder => "; choose an empty one with --out",
            Remedy::GiveFirstDay => "; give the date of its first word with --first-day",
            Remedy::GiveFirstPuzzle => {
                "; give the first puzzle's number and date, as in --first-day 1=2022-01-07"
            }
            Remedy::GiveCalendar => {
                return cause.replacen("one answer", "--answer", 1)
                    + "; list their answers in a --calendar instead";
            }
        };
        format!("{cause}{hint}")
    })
}

/// The same for a difference from the published site, which is at `place` if that was given.
pub(super) fn with_place(problem: Error, place: Option<&Path>) -> Error {
    match place.map(Path::to_string_lossy) {
        Some(place) if problem.remedy() == Some(Remedy::PostponeAgainstLive) => {
            problem.with_hint(|cause, _| {
                let quote = if place.contains(|c: char| c.is_whitespace() || "&;#?()'".contains(c)) {
                    "\""
                } else {
                    ""
                };
                format!("{cause}; run `guesswork words postpone --published {quote}{place}{quote}`")
            })
        }
        _ => problem,
    }
}

/// A verdict's sentence, ending with the flag that would give what it lacks.
pub(super) struct Sentence<'a>(pub(super) &'a Judged);

impl fmt::Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hint = match self.0.lack() {
            None => return self.0.message().fmt(f),
            Some(Lack::Site) => "name the site that it was played on with --site",
            Some(Lack::Answer) => "give --answer or --calendar",
            Some(Lack::OwnGuessList) => "give its list with --guesses",
            Some(Lack::AnyGuessList) => "give one with --guesses",
            Some(Lack::Alphabet) => "if a letter may be several characters, list the letters with --alphabet",
        };
        write!(f, "{}; {hint}.", self.0.message().to_string().trim_end_matches('.'))
    }
}
