//! The options that pick the word lists to analyse.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::answer::{parse_edition, pick_edition};
use super::{Globals, output};
use crate::lists::{Filter, List, Words};
use crate::rules::{Alphabet, Spelling, Tries, Version, Word};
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

    #[command(flatten)]
    pub(super) columns: ColumnArgs,
}

#[derive(clap::Args, Default)]
pub(super) struct ColumnArgs {
    /// The column or array of a list that holds its words: a name, a number or "all"; can be repeated
    #[arg(long = "column", value_name = "NAME")]
    pub(super) columns: Vec<String>,

    /// The same for --guesses, where that is another
    #[arg(long = "guesses-column", value_name = "NAME")]
    pub(super) guesses_columns: Vec<String>,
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

    /// The words to play with, and the tries that the site gives for them.
    pub(super) fn game(&self, globals: &Globals) -> Result<(Lexicon, Tries)> {
        if self.answers.is_none() && self.guesses.is_none() {
            let catalog = globals.catalog()?;
            let edition = pick_edition(&catalog, None, self.length, self.edition)?;
            return Ok((edition.lexicon().clone(), edition.tries()));
        }
        let house = HouseRules::of(globals, self.edition)?;
        let any = Filter { spelling: house.spelling.as_ref(), ..Filter::default() };
        let ColumnArgs { columns, guesses_columns } = &self.columns;
        let spare_columns = if self.answers == self.guesses { &[] } else { &columns[..] };
        let open = |file: &Option<PathBuf>, filter| {
            file.as_deref().map(|file| Ok((List::open(file)?, filter))).transpose()
        };
        let answers: Result<_> = open(&self.answers, any.for_answers(columns));
        let (answers, guesses) =
            (answers?, open(&self.guesses, any.for_guesses(guesses_columns, spare_columns))?);
        let length = match (self.length, &answers) {
            (None, Some((answers, filter))) => Some(answers.main_length(filter)?),
            (None, None) if self.edition.is_none() => {
                guesses.as_ref().and_then(|(list, filter)| list.main_length(filter).ok())
            }
            (given, _) => given,
        };
        let read = |(list, filter): &(List, Filter), spelling: Option<&Spelling>, length| {
            reported(list.words(&Filter { spelling, lengths: &[length], ..*filter })?)
        };
        let game = |answers: &str, guesses: &str, tries| {
            let alphabet = any.spelling.map(|spelling| &spelling.alphabet);
            Ok((Lexicon::of_texts(alphabet, answers.lines(), guesses.lines())?, tries))
        };
        if let (Some(answers), Some(guesses), Some(length)) = (&answers, &guesses, length) {
            return game(
                &read(answers, any.spelling, length)?,
                &read(guesses, any.spelling, length)?,
                house.tries,
            );
        }
        let catalog = globals.catalog()?;
        if let (Some(answers), Some(length)) = (&answers, length)
            && !catalog.lengths().contains(&length)
        {
            output::warning(format_args!(
                "the site has no words of {length} letters, so only the answers are accepted; add --guesses"
            ));
            return game(&read(answers, any.spelling, length)?, "", house.tries);
        }
        let edition = pick_edition(&catalog, None, length, self.edition)?;
        let own = edition.lexicon();
        // A list that joins one of the site's must be spelt as that one is.
        let spelling = globals.own_spelling()?;
        let given_or = |list: Option<_>, words: &[Word]| match list {
            Some(list) => read(&list, spelling.as_ref().or(any.spelling), own.length()),
            None => Ok(words.iter().map(|&word| own.spell(word) + "\n").collect()),
        };
        game(&given_or(answers, own.answers())?, &given_or(guesses, own.guesses())?, edition.tries())
    }
}

/// What a site lends to lists that are named on the command line.
struct HouseRules {
    /// Its letters, if a list's own characters wouldn't give the same tiles.
    spelling: Option<Spelling>,
    tries: Tries,
}

impl HouseRules {
    /// By the site's settings, or by its editions if it is published or `version` names one.
    fn of(globals: &Globals, version: Option<Version>) -> Result<Self> {
        let (spelling, tries) = if globals.published_place().is_some() || version.is_some() {
            let catalog = globals.catalog()?;
            let edition = pick_edition(&catalog, None, None, version)?;
            let mut letters = edition.lexicon().alphabet().tiles().to_vec();
            // An edition has only the letters that its own words use.
            for length in catalog.lengths().into_iter().filter(|_| version.is_none()) {
                letters.extend_from_slice(catalog.latest(length)?.lexicon().alphabet().tiles());
            }
            (Spelling { alphabet: Alphabet::from_tiles(letters)?, fold: BTreeMap::new() }, edition.tries())
        } else {
            let site = globals.site()?;
            (site.config().spelling.clone(), site.config().tries)
        };
        let is_ordinary = |letter: &String| letter.parse().is_ok_and(char::is_alphabetic);
        let splits_syllables = spelling.normalise("가") != "가";
        let is_needed = splits_syllables || !spelling.alphabet.tiles().iter().all(is_ordinary);
        Ok(Self { spelling: is_needed.then_some(spelling), tries })
    }
}

/// The words of a list that was named on the command line: one a line, in lower-case NFC and in the file's order.
pub(super) fn read_words(file: &Path, spelling: Option<&Spelling>) -> Result<String> {
    // These commands have no flag that picks a column.
    let mend =
        |cause: &str, _| format!("{cause}\nKeep only the right one, or put the header \"word\" above it.");
    reported(
        List::open(file)?
            .words(&Filter { spelling, ..Filter::default() })
            .map_err(|error| error.with_hint(mend))?,
    )
}

fn reported(read: Words) -> Result<String> {
    let Words { lines, dropped } = read.require_any()?;
    if !dropped.is_empty() {
        output::note(dropped);
    }
    Ok(lines)
}
