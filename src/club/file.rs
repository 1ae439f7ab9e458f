//! The club's file as it is written, and its checks.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use chrono::{NaiveDate, Weekday};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::Club;
use super::correction::{Action, Correction, Target};
use super::days::Practice;
use super::roster::{Member, Roster};
use super::scoring::Scoring;
use super::seasons::{Seasons, Span};
use crate::dates::{Clock, DateOrder, parse_date};
use crate::error::InFile;
use crate::lists::FirstDay;
use crate::rules::{Mode, Seed, Tries};
use crate::share::Score;
use crate::text::{self, line_at, parse_versioned_toml};
use crate::{Error, Result};

const FORMAT: u32 = 1;

/// What to read and how to judge it. Paths are ready to open.
#[derive(Debug, Clone)]
pub(crate) struct Inputs {
    pub(crate) exports: Vec<PathBuf>,
    pub(crate) site: Option<PathBuf>,
    pub(crate) author: Option<String>,
    pub(crate) date_order: Option<DateOrder>,
    /// Those of the results, of the authors and of the times.
    pub(crate) columns: [Vec<String>; 3],
    pub(crate) game: Option<String>,
    pub(crate) calendar: Option<PathBuf>,
    pub(crate) first_day: Option<FirstDay>,
    pub(crate) guesses: Option<PathBuf>,
    pub(crate) answers: Option<PathBuf>,
    pub(crate) alphabet: Option<String>,
    pub(crate) mode: Option<Mode>,
    pub(crate) openers: Option<PathBuf>,
}

/// A value that may be written in several ways, such as a date with or without quotes.
type Loose = Spanned<Value>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    /// It is checked before the rest is read.
    format: u32,
    title: Option<String>,
    exports: Option<Loose>,
    site: Option<String>,
    author: Option<String>,
    date_order: Option<Loose>,
    result_column: Option<Loose>,
    author_column: Option<Loose>,
    time_column: Option<Loose>,
    game: Option<String>,
    calendar: Option<String>,
    first_day: Option<Loose>,
    guesses: Option<String>,
    answers: Option<String>,
    alphabet: Option<String>,
    mode: Option<Loose>,
    opener: Option<Loose>,
    openers: Option<Loose>,
    show_numbers: bool,

    seasons: Option<Loose>,
    week_starts: Option<Loose>,
    season: Vec<WrittenSeason>,
    one_table: bool,
    practice: Option<Loose>,
    time_zone: Option<Loose>,
    late_days: Option<u16>,
    count_impossible: bool,
    points: Option<Spanned<Scoring>>,

    members_only: bool,
    leave_out: Option<Loose>,
    member: Vec<WrittenMember>,
    correction: Vec<WrittenCorrection>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSeason {
    name: Loose,
    from: Loose,
    to: Loose,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMember {
    name: Loose,
    also: Option<Loose>,
    joined: Option<Loose>,
    left: Option<Loose>,
    opener: Option<Loose>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCorrection {
    player: Loose,
    puzzle: Loose,
    length: Option<usize>,
    action: Loose,
    score: Option<Loose>,
    note: Option<String>,
}

impl Club {
    pub(crate) fn open(file: &Path) -> Result<Self> {
        let text = text::read(file)?;
        let written = parse_versioned_toml(&text, FORMAT).in_file(file)?;
        Source { text: &text, file }.club(written).in_file(file)
    }
}

/// The file that values come from, for their lines and their paths.
struct Source<'a> {
    text: &'a str,
    file: &'a Path,
}

impl Source<'_> {
    fn club(&self, written: Written) -> Result<Club> {
        let scoring = written.points.as_ref().map(|points| {
            points
                .get_ref()
                .clone()
                .checked()
                .map_err(|fault| fault.at_line(line_at(self.text, points.span().start)))
        });
        let members = written.member.iter().map(|member| self.member(member)).collect::<Result<_>>()?;
        Ok(Club {
            file: self.file.to_owned(),
            inputs: self.inputs(&written)?,
            openers: self.openers(&written)?,
            scoring: scoring.transpose()?.unwrap_or_default(),
            seasons: self.seasons(&written)?,
            roster: Roster::new(members, self.list(&written.leave_out)?, written.members_only)?,
            corrections: written.correction.iter().map(|one| self.correction(one)).collect::<Result<_>>()?,
            practice: self.practice(&written.practice)?,
            time_zone: self.optional(&written.time_zone, &Clock::named)?,
            show_numbers: written.show_numbers,
            late_days: written.late_days,
            counts_impossible: written.count_impossible,
            one_table: written.one_table,
            title: written.title,
        })
    }

    fn inputs(&self, written: &Written) -> Result<Inputs> {
        let beside = |name: &str| self.file.parent().unwrap_or(Path::new("")).join(name);
        let path = |name: &Option<String>| name.as_deref().map(beside);
        let order = |text: &str| match text {
            "dmy" => Ok(DateOrder::DayFirst),
            "mdy" => Ok(DateOrder::MonthFirst),
            _ => Err(Error::new("`date_order` is \"dmy\" or \"mdy\"")),
        };
        Ok(Inputs {
            exports: self.list(&written.exports)?.iter().map(|name| beside(name)).collect(),
            site: written
                .site
                .as_deref()
                .map(|site| if site.contains("://") { site.into() } else { beside(site) }),
            author: written.author.clone(),
            date_order: self.optional(&written.date_order, &order)?,
            columns: [
                self.list(&written.result_column)?,
                self.list(&written.author_column)?,
                self.list(&written.time_column)?,
            ],
            game: written.game.clone(),
            calendar: path(&written.calendar),
            first_day: self.optional(&written.first_day, &FirstDay::from_str)?,
            guesses: path(&written.guesses),
            answers: path(&written.answers),
            alphabet: written.alphabet.clone(),
            mode: self.optional(&written.mode, &|name| Ok(name.parse()?))?,
            openers: written.openers.as_ref().and_then(|name| name.get_ref().as_str()).map(beside),
        })
    }

    /// `openers` is a file's name, which [`Self::inputs`] takes, or a table of players.
    fn openers(&self, written: &Written) -> Result<Vec<(Option<String>, String)>> {
        let mut openers = Vec::from_iter(self.list(&written.opener)?.into_iter().map(|word| (None, word)));
        let mut add = |player: &str, words: Vec<String>| {
            openers.extend(words.into_iter().map(|word| (Some(player.to_owned()), word)));
        };
        if let Some(table) = written.openers.as_ref().filter(|table| !table.get_ref().is_str()) {
            let shape =
                || self.fault(table, "`openers` is a file's name, or a table of players and their words");
            for (player, words) in table.get_ref().as_table().ok_or_else(shape)? {
                add(player, texts(words).ok_or_else(shape)?);
            }
        }
        for member in &written.member {
            add(&self.one(&member.name)?, self.list(&member.opener)?);
        }
        Ok(openers)
    }

    fn seasons(&self, written: &Written) -> Result<Seasons> {
        let weekday =
            |day: &str| day.parse().map_err(|_| Error::new(format!("{day:?} is no day of the week")));
        let start = self.optional(&written.week_starts, &weekday)?;
        let regular = self.optional(&written.seasons, &|kind| match kind {
            _ if !written.season.is_empty() => {
                Err(Error::new("give either `seasons` or `[[season]]` tables, not both"))
            }
            "months" | "month" | "monthly" => Ok(Seasons::Months),
            "weeks" | "week" | "weekly" => Ok(Seasons::Weeks(start.unwrap_or(Weekday::Mon))),
            _ => Err(Error::new(
                "`seasons` is \"months\" or \"weeks\"; for other ranges, add `[[season]]` tables",
            )),
        })?;
        if let Some(start) =
            written.week_starts.as_ref().filter(|_| !matches!(regular, Some(Seasons::Weeks(_))))
        {
            return Err(self.fault(start, "`week_starts` needs `seasons = \"weeks\"`"));
        }
        let mut spans = Vec::<Span>::new();
        for WrittenSeason { name, from, to } in &written.season {
            let span = Span {
                name: self.one(name)?,
                first: self.parsed(from, &date)?,
                last: self.parsed(to, &date)?,
            };
            if span.last < span.first {
                return Err(self.fault(to, "the season ends before it starts"));
            }
            if spans.iter().any(|other| other.name == span.name) {
                return Err(self.fault(name, "two seasons have this name"));
            }
            spans.push(span);
        }
        Ok(regular.unwrap_or(if spans.is_empty() { Seasons::Months } else { Seasons::Named(spans) }))
    }

    /// A list of seeds, or a table that gives each its day.
    fn practice(&self, written: &Option<Loose>) -> Result<Practice> {
        let Some(loose) = written else { return Ok(BTreeMap::new()) };
        let listed: Vec<(String, Option<&Value>)> = match loose.get_ref().as_table() {
            Some(table) => table.iter().map(|(seed, day)| (seed.clone(), Some(day))).collect(),
            None => self.list(written)?.into_iter().map(|seed| (seed, None)).collect(),
        };
        let read = |(seed, day): (String, Option<&Value>)| {
            let day = day.map(|day| date(&scalar(day).unwrap_or_default())).transpose()?;
            Ok((seed.parse::<Seed>()?.as_str().to_owned(), day))
        };
        listed.into_iter().map(read).collect::<Result<_>>().map_err(|fault| fault.at_line(self.line(loose)))
    }

    fn member(&self, written: &WrittenMember) -> Result<Member> {
        let (joined, left) = (self.optional(&written.joined, &date)?, self.optional(&written.left, &date)?);
        let days = joined.unwrap_or(NaiveDate::MIN)..=left.unwrap_or(NaiveDate::MAX);
        if days.is_empty() {
            return Err(self.fault(&written.name, "this member leaves before joining"));
        }
        Ok(Member {
            name: self.one(&written.name)?,
            also: self.list(&written.also)?,
            days,
            line: self.line(&written.name),
        })
    }

    fn correction(&self, written: &WrittenCorrection) -> Result<Correction> {
        let score = self.optional(&written.score, &|score| match score.parse() {
            Ok(guesses @ 1..) if usize::from(guesses) <= Tries::MAX.get() => Ok(Score::Solved(guesses)),
            _ if score.eq_ignore_ascii_case("x") => Ok(Score::Unsolved),
            _ => Err(Error::new("`score` is the number of guesses, or \"X\" for a loss")),
        })?;
        let action = self.parsed(&written.action, &|action| match (action, score) {
            ("add", Some(score)) => Ok(Action::Add(score)),
            ("excuse", None) => Ok(Action::Excuse),
            ("strike", None) => Ok(Action::Strike),
            ("add", None) => Err(Error::new("to add a result, give its `score`")),
            ("excuse" | "strike", _) => Err(Error::new("only a result to add has a `score`")),
            _ => Err(Error::new("`action` is \"add\", \"excuse\" or \"strike\"")),
        })?;
        Ok(Correction {
            player: self.one(&written.player)?,
            target: Target::new(&self.one(&written.puzzle)?),
            length: written.length,
            action,
            note: written.note.clone(),
            line: self.line(&written.player),
        })
    }

    fn line(&self, value: &Loose) -> usize {
        line_at(self.text, value.span().start)
    }

    fn fault(&self, value: &Loose, cause: &str) -> Error {
        Error::new(cause).at_line(self.line(value))
    }

    fn one(&self, value: &Loose) -> Result<String> {
        scalar(value.get_ref())
            .ok_or_else(|| self.fault(value, "expected a text, a whole number or a date here"))
    }

    /// One value, or several.
    fn list(&self, value: &Option<Loose>) -> Result<Vec<String>> {
        let Some(value) = value else { return Ok(Vec::new()) };
        texts(value.get_ref())
            .ok_or_else(|| self.fault(value, "expected a list here, such as [\"one\", \"two\"]"))
    }

    fn parsed<T>(&self, value: &Loose, parse: &dyn Fn(&str) -> Result<T>) -> Result<T> {
        parse(&self.one(value)?).map_err(|fault| fault.at_line(self.line(value)))
    }

    fn optional<T>(&self, value: &Option<Loose>, parse: &dyn Fn(&str) -> Result<T>) -> Result<Option<T>> {
        value.as_ref().map(|value| self.parsed(value, parse)).transpose()
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Integer(number) => Some(number.to_string()),
        Value::Datetime(date) => Some(date.to_string()),
        _ => None,
    }
}

fn texts(value: &Value) -> Option<Vec<String>> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(scalar).collect()
}

fn date(text: &str) -> Result<NaiveDate> {
    parse_date(text).ok_or_else(|| Error::new(format!("{text:?} isn't a date such as 2027-03-01")))
}
