//! `guesswork init`.

use std::path::{Path, PathBuf};

use chrono::{NaiveDate, Weekday};

use super::lists::ColumnArgs;
use super::{Globals, Status, clock, output, words};
use crate::dates::Clock;
use crate::rules::{Alphabet, Tries, check_length};
use crate::site::init::{Draft, Request, UNKNOWN_LANGUAGE, check_vacant, parse_alphabet};
use crate::site::language::{self, Language};
use crate::site::{Schedule, parse_weekdays};
use crate::text::printable;
use crate::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  guesswork init my-game                      Start from the built-in English words
  guesswork init year-5 --answers term.csv    Start from your own answers
  guesswork init year-5 --answers term.csv --one-a-day --keep-order --start 2027-01-04
  guesswork init juego --language es --answers palabras.txt --guesses es_ES.dic

A list is one word a line, a CSV or TSV, an array in JSON or a script, or a Hunspell dictionary.";

/// Start a site of your own
///
/// The folder may exist and hold other things; nothing in it is replaced. The lists are copied into
/// words/sources/, and the site offers every length that the answers have.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The folder for the site
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// A list of the possible answers; can be repeated [default: the built-in English ones]
    #[arg(long, value_name = "FILE")]
    answers: Vec<PathBuf>,

    /// A list of more words to accept as guesses; can be repeated
    ///
    /// An English site also accepts the built-in dictionary.
    #[arg(long, value_name = "FILE")]
    guesses: Vec<PathBuf>,

    #[command(flatten)]
    columns: ColumnArgs,

    /// The language, like es, pt-BR or german [default: judged from the lists]
    #[arg(long, value_name = "TAG", value_parser = language::parse_choice, long_help = language_help())]
    language: Option<String>,

    /// The letters, separated by spaces; a letter may be several characters, as in "a aa b k k' kw"
    ///
    /// [default: the language's, or else those of the lists]
    #[arg(long, value_name = "LETTERS", value_parser = parse_alphabet)]
    alphabet: Option<Alphabet>,

    /// Offer only this word length, and leave out the other answers; can be repeated [default: all that they have]
    #[arg(long = "length", value_name = "N", value_parser = parse_length)]
    lengths: Vec<usize>,

    /// The guesses that a player gets, from 2 to 12
    #[arg(long, value_name = "N", default_value_t)]
    tries: Tries,

    #[command(flatten)]
    days: DayArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Days")]
struct DayArgs {
    /// Have one puzzle a day, whatever its word's length, and keep coming words out of sight
    #[arg(long)]
    one_a_day: bool,

    /// Play the list in its own order, repeats included; a list with dates plays on those days
    #[arg(long)]
    keep_order: bool,

    /// The day of the first word, which may be past [default: today]
    #[arg(long, value_name = "DATE", value_parser = words::parse_day)]
    start: Option<NaiveDate>,

    /// The days that have a word, like mon-fri or mon,wed,fri [default: all]
    #[arg(long, value_name = "DAYS", value_parser = parse_weekdays, requires = "one_a_day")]
    weekdays: Option<::std::vec::Vec<Weekday>>,

    /// Where the day turns at midnight: a zone like Europe/Madrid, or local for each player's own [default: UTC]
    #[arg(long, value_name = "NAME", value_parser = Clock::named)]
    time_zone: Option<Clock>,

    /// Number the puzzles, counting this day as 1
    #[arg(long, value_name = "DATE", value_parser = words::parse_day)]
    numbered_from: Option<NaiveDate>,

    /// Give the day of --numbered-from this number instead
    #[arg(long, value_name = "N", requires = "numbered_from")]
    first_number: Option<u32>,
}

fn parse_length(text: &str) -> Result<usize> {
    Ok(check_length(text.parse().map_err(Error::from_source)?)?)
}

fn language_help() -> String {
    format!(
        "The language, like es, pt-BR or german\n\n\
         These bring an alphabet, a keyboard and the accents to ignore: {}. With any other language, \
         the letters come from the lists.\n\n\
         [default: English if the words look English; otherwise the letters come from the lists]",
        Language::codes()
    )
}

pub(super) fn run(
    Args { folder, answers, guesses, columns, language, alphabet, lengths, tries, days }: Args,
    globals: &Globals,
) -> Result<Status> {
    if globals.names_site() {
        return Err(Error::new("`init` takes its folder as an argument, not with --site"));
    }
    check_vacant(&folder)?;
    let ColumnArgs { columns, guesses_columns } = columns;
    let DayArgs { one_a_day, keep_order, start, weekdays, time_zone, numbered_from, first_number } = days;
    let (schedule, clock) = (
        Schedule { one_a_day, keep_order, start, weekdays, holidays: vec![] },
        time_zone.unwrap_or_default(),
    );
    // Where each player has their own day, UTC's is as good a first one as any.
    let today =
        if matches!(clock, Clock::Local) { clock::now()?.date_naive() } else { clock.day_at(clock::now()?) };
    let request = Request {
        answers,
        guesses,
        columns,
        guesses_columns,
        language,
        alphabet,
        tries,
        schedule,
        clock,
        numbered_from,
        first_number,
        lengths,
    };
    let draft = Draft::new(&request, today)?;
    draft.write(&folder)?;

    words::report_sources(&draft.wanted);
    draft.update.warnings.iter().for_each(output::warn_of);
    report_language(&draft, &request);
    output::note(format_args!("Started a site in {}", shown(&folder)));
    report_lengths(&draft);
    report_days(&draft, &request);
    report_next_steps(&draft, &folder);
    Ok(Status::Success)
}

fn report_language(draft: &Draft, request: &Request) {
    let rows = Vec::from_iter(draft.config.keyboard.iter().map(ToString::to_string));
    let (language, keys) =
        (&draft.config.language, rows.join(if request.alphabet.is_some() { " / " } else { " " }));
    if request.alphabet.is_some() {
        output::note(format_args!("The keys, which `keyboard` in guesswork.toml can rearrange: {keys}"));
    } else if language == UNKNOWN_LANGUAGE && request.language.is_none() {
        output::warning(format_args!(
            "the words don't look English, so the keys come from the lists, and accents count: {keys}\n  \
             For a language's usual keyboard and accents, start again with --language: {}",
            Language::codes()
        ));
    } else if Language::find(language).is_none() {
        output::warning(format_args!(
            "the language {language:?} has no built-in letters, so the keys come from the lists: {keys}"
        ));
    } else if request.language.is_none() && !request.answers.is_empty() {
        output::note("The words look English, so the built-in dictionary is accepted as guesses.");
    }
}

fn report_lengths(draft: &Draft) {
    output::note("\n  Letters  Answers  Accepted guesses");
    for lexicon in &draft.wanted.lexicons {
        let (length, answers, guesses) = (lexicon.length(), lexicon.answers().len(), lexicon.guesses().len());
        output::note(format_args!("  {length:>7}  {answers:>7}  {guesses:>16}"));
    }
    let lexicons = &draft.wanted.lexicons;
    if !draft.config.schedule.one_a_day
        && lexicons.len() > 1
        && lexicons.iter().any(|lexicon| lexicon.answers().len() < 7)
    {
        output::note(
            "\nEach length has its own daily puzzle, which repeats once its answers run out.\n\
             For one word a day whatever its length, start again with --one-a-day.",
        );
    }
}

fn report_days(draft: &Draft, request: &Request) {
    let schedule = &draft.config.schedule;
    if schedule.keep_order && !request.schedule.keep_order {
        output::note("\nThe list has dates, so each word is played on its own day.");
    }
    if let Some((first, last)) = schedule.start.zip(draft.update.last_new_word) {
        let first = draft.update.days.first_word().unwrap_or(first);
        output::note(format_args!(
            "\nThe list runs from {first} to {last}; `guesswork words schedule` shows the days."
        ));
    }
}

fn report_next_steps(draft: &Draft, folder: &Path) {
    let place = if folder == Path::new(".") { String::new() } else { format!(", in {}", shown(folder)) };
    output::note(format_args!(
        "\nNext{place}:\n  \
         Play it:           guesswork serve\n  \
         Name it:           edit guesswork.toml\n  \
         Change its words:  edit {}, then guesswork words update",
        draft.answer_paths.join(" or ")
    ));
    if let Some(strings) = draft.missing_strings() {
        output::note(format_args!("  Translate it:      guesswork override {strings}, then edit that file"));
    }
    output::note("  Publish it:        guesswork build, then put public/ on any web host");
}

fn shown(folder: &Path) -> String {
    printable(&folder.to_string_lossy()).into_owned()
}
