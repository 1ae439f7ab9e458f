//! Where a site's words come from.

mod cautions;
mod listing;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Deserializer, de};

use self::cautions::{Strays, excluded_answers, missing_letters, too_few_guesses, too_many_answers};
use self::listing::Listing;
use super::Schedule;
use super::language::Language;
use crate::lists::{Dropped, Entry, Filter, List, Pins, Reason, WordSet, affix_file};
use crate::rules::{MAX_LENGTH, Spelling};
use crate::text::printable;
use crate::words::Lexicon;
use crate::{Error, Result};

/// Where a site keeps the lists that its editions are made from.
pub(crate) const SOURCES_DIR: &str = "words/sources";
/// The English dictionary that the binary embeds.
pub(crate) const BUILTIN_GUESSES_DIR: &str = "words/sources/english";
const ANSWERS_FILE: &str = "answers.txt";
const GUESSES_FILE: &str = "guesses.txt";
const DEFINITIONS_FILE: &str = "definitions.csv";
const OFFENSIVE_FILE: &str = "offensive.txt";
const UNSUITABLE_FILE: &str = "unsuitable.txt";
const PINS_FILE: &str = "pins.txt";

/// The `[words]` table of `guesswork.toml`. Files are named from [`SOURCES_DIR`].
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Sources {
    answers: Option<Names>,
    guesses: Option<Names>,
    builtin_guesses: Option<bool>,
    exclude_answers: Names,
    exclude_guesses: Names,
    pins: Option<Names>,
    definitions: Option<Names>,
    pub(super) builtin_definitions: Option<bool>,
    column: Columns,
    guesses_column: Columns,
}

/// One file's name, or an array of them.
#[derive(Debug, Clone, Default)]
struct Names(Vec<String>);

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = one_or_more(toml::Value::deserialize(deserializer)?);
        let is_inside = |name: &&str| {
            !name.is_empty() && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let name = |value: &toml::Value| match value.as_str().filter(is_inside) {
            Some(name) => Ok(name.to_owned()),
            None => {
                Err(de::Error::custom(format!("name a file inside {SOURCES_DIR}, like \"{ANSWERS_FILE}\"")))
            }
        };
        values.iter().map(name).collect::<Result<_, _>>().map(Self)
    }
}

/// One column's name or number, or an array of them.
#[derive(Debug, Clone, Default)]
struct Columns(Vec<String>);

impl<'de> Deserialize<'de> for Columns {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = |value| match value {
            toml::Value::String(name) => Ok(name),
            toml::Value::Integer(number) => Ok(number.to_string()),
            _ => Err(de::Error::custom("name a column or an array, like \"Word\"")),
        };
        let values = one_or_more(toml::Value::deserialize(deserializer)?);
        values.into_iter().map(name).collect::<Result<_, _>>().map(Self)
    }
}

fn one_or_more(value: toml::Value) -> Vec<toml::Value> {
    match value {
        toml::Value::Array(values) => values,
        value => vec![value],
    }
}

/// A site's files over the built-in ones, by their paths from its root.
pub(crate) trait Folder {
    fn bytes(&self, path: &str) -> Result<Option<Cow<'_, [u8]>>>;
    /// The paths of the files under `folder`.
    fn list(&self, folder: &str) -> Result<BTreeSet<String>>;
    /// The same, without the built-in ones.
    fn list_own(&self, folder: &str) -> Result<BTreeSet<String>>;
    /// What to call the file in a message.
    fn origin(&self, path: &str) -> PathBuf;
}

/// What the sources say that a site's words should be.
#[derive(Debug, Default)]
pub(crate) struct Wanted {
    /// Without the pins, unless a length has no other words.
    pub(crate) lexicons: Vec<Lexicon>,
    pub(crate) pins: Pins,
    /// The pinned words that no list has among its answers.
    pub(crate) unlisted: BTreeSet<String>,
    /// Empty, unless the days follow the list.
    pub(crate) listing: Listing,
    /// For each of the site's own lists that lost any entries.
    pub(crate) dropped: Vec<Dropped>,
    pub(crate) warnings: Vec<Error>,
}

/// Reads a site's sources in its own letters and lengths.
pub(crate) struct Reader<'a> {
    pub(crate) sources: &'a Sources,
    pub(crate) folder: &'a dyn Folder,
    pub(crate) spelling: &'a Spelling,
    pub(crate) lengths: &'a [usize],
    pub(crate) language: &'a str,
    pub(crate) schedule: &'a Schedule,
}

/// Words one a line, for each length.
type ByLength = [String; MAX_LENGTH + 1];

impl Reader<'_> {
    pub(crate) fn pins(&self) -> Result<Pins> {
        let mut pins = Pins::default();
        for path in self.pin_paths()? {
            pins.read(&self.folder.origin(&path), &self.bytes(&path)?, self.spelling)?;
        }
        Ok(pins)
    }

    /// Visits the entries of the answers' lists in order, with the repeats and those that are dropped.
    pub(crate) fn each_answer(&self, visit: &mut dyn FnMut(&Entry<'_>) -> Result<()>) -> Result<()> {
        let excluded = self.excluded(&[&self.sources.exclude_answers, &self.sources.exclude_guesses])?;
        let allowed = |word: &str| if excluded.contains(word) { Err(Reason::Excluded) } else { Ok(()) };
        for path in self.answer_paths()? {
            self.list(&path)?.each_entry(&self.answers_filter(), &mut |entry| match entry.word {
                Err(Reason::Heading) => Ok(()),
                word => visit(&Entry { word: word.and_then(allowed).and(word), ..*entry }),
            })?;
        }
        Ok(())
    }

    /// Visits the entries of the files of definitions. One that defines nothing has been misread.
    pub(super) fn each_definition(&self, visit: &mut dyn FnMut(&Entry<'_>)) -> Result<()> {
        // Any length will do, since an old edition may have it.
        let filter = Filter { spare_columns: &self.sources.column.0, lengths: &[], ..self.filter() };
        for path in self.definition_paths()? {
            let (list, mut defines) = (self.list(&path)?, false);
            list.each_entry(&filter, &mut |entry| {
                defines |= entry.definition.is_some();
                visit(entry);
                Ok(())
            })?;
            if !defines {
                let cause = "found no definitions; head two columns \"Word\" and \"Definition\"";
                return Err(Error::new(cause).in_file(list.file));
            }
        }
        Ok(())
    }

    /// The words, of any length, that a page mustn't bring up by itself. `None` if no readable list tells.
    pub(super) fn unsuitable(&self) -> Option<Vec<String>> {
        let names: &[_] = if Language::is_english(self.language) {
            &[OFFENSIVE_FILE, UNSUITABLE_FILE]
        } else {
            self.folder.list_own(SOURCES_DIR).ok()?.get(&source_path(OFFENSIVE_FILE))?;
            &[OFFENSIVE_FILE]
        };
        let (filter, mut words) = (Filter { lengths: &[], ..self.filter() }, Vec::new());
        for name in names {
            let read = self.list(&source_path(name)).ok()?.words(&filter).ok()?;
            words.extend(read.lines.lines().map(str::to_owned));
        }
        Some(words)
    }

    pub(crate) fn wanted(&self) -> Result<Wanted> {
        let mut wanted = Wanted { pins: self.pins()?, ..Wanted::default() };
        let Sources { exclude_answers, exclude_guesses, .. } = self.sources;
        let not_guesses = self.excluded(&[exclude_guesses])?;
        let not_answers = self.excluded(&[exclude_answers, exclude_guesses])?;
        let (mut answers, mut guesses) = <(ByLength, ByLength)>::default();
        let length = |word: &str| self.spelling.alphabet.count_tiles(word);
        let add = |words: &mut ByLength, word: &str| words[length(word)].extend([word, "\n"]);

        let (answer_paths, guess_paths) = (self.answer_paths()?, self.guess_paths()?);
        let (mut strays, mut excluded) = (Strays::default(), BTreeSet::new());
        for path in &answer_paths {
            let list = self.list(path)?;
            let read = list.words_with(&self.answers_filter(), &mut |entry| match entry.word {
                Ok(word) if !not_answers.contains(word) => strays.add(length(word), entry),
                _ => {}
            })?;
            for word in read.lines.lines() {
                if not_answers.contains(word) {
                    excluded.insert(word.to_owned());
                } else {
                    add(&mut answers, word);
                }
            }
            wanted.warnings.extend(missing_letters(&read.dropped, read.lines.lines().count()));
            let dropped =
                if self.schedule.is_listed() { read.dropped.without(Reason::Repeat) } else { read.dropped };
            self.report(path, dropped, &mut wanted)?;
            // A dictionary has words that can be guessed, but are no answers.
            if list.affixes.is_some() {
                let accepted = list.words(&self.filter())?.lines;
                accepted
                    .lines()
                    .filter(|word| !not_guesses.contains(word))
                    .for_each(|word| add(&mut guesses, word));
            }
        }
        for path in &guess_paths {
            let list = self.list(path)?;
            let read = list.words(&self.guesses_filter(&list, &answer_paths)?)?;
            read.lines
                .lines()
                .filter(|word| !not_guesses.contains(word))
                .for_each(|word| add(&mut guesses, word));
            self.report(path, read.dropped, &mut wanted)?;
        }
        excluded.iter().filter(|word| !not_guesses.contains(word)).for_each(|word| add(&mut guesses, word));
        wanted.unlisted = wanted.pins.iter().map(|pin| pin.word.clone()).collect();
        answers.iter().flat_map(|words| words.lines()).for_each(|word| _ = wanted.unlisted.remove(word));
        let only_pinned = Vec::from_iter(wanted.pins.iter().filter(|pin| answers[pin.length()].is_empty()));
        only_pinned.iter().for_each(|pin| add(&mut answers, &pin.word));

        for &length in self.lengths {
            let [answers, guesses] =
                [&mut answers, &mut guesses].map(|words| std::mem::take(&mut words[length]));
            if answers.is_empty() && self.schedule.one_a_day {
                continue;
            } else if answers.is_empty() {
                return Err(self.no_answers(Some(length), &answer_paths, &wanted.dropped));
            }
            let alphabet = Some(&self.spelling.alphabet);
            wanted.lexicons.push(Lexicon::of_texts(alphabet, answers.lines(), guesses.lines())?);
        }
        wanted.warnings.extend(excluded_answers(&excluded));
        if wanted.lexicons.is_empty() {
            return Err(self.no_answers(None, &answer_paths, &wanted.dropped));
        }
        if !self.schedule.one_a_day {
            wanted.warnings.extend(strays.warnings(&wanted.lexicons));
        }
        if self.schedule.is_listed() {
            self.read_listing(&mut wanted)?;
        }
        wanted.warnings.extend(too_few_guesses(&wanted.lexicons));
        wanted.warnings.extend(too_many_answers(&wanted.lexicons));
        let used =
            [answer_paths, guess_paths, exclude_answers.paths(), exclude_guesses.paths(), self.pin_paths()?];
        wanted.warnings.extend(self.unused_lists(&[used.concat(), self.definition_paths()?].concat())?);
        Ok(wanted)
    }

    fn no_answers(&self, length: Option<usize>, answer_paths: &[String], dropped: &[Dropped]) -> Error {
        let account: String = dropped.iter().map(|dropped| format!("\n{dropped}")).collect();
        let cause = match length {
            Some(length) => {
                format!("no answer has {length} letters; add one, or take {length} out of `lengths`")
            }
            None => "the list has no usable words".to_owned(),
        };
        let path = answer_paths.first().map_or(SOURCES_DIR, String::as_str);
        Error::new(cause + &account).in_file(self.folder.origin(path))
    }

    fn filter(&self) -> Filter<'_> {
        let Self { spelling, lengths, language, .. } = *self;
        Filter { spelling: Some(spelling), lengths, language, ..Filter::default() }
    }

    fn answers_filter(&self) -> Filter<'_> {
        self.filter().for_answers(&self.sources.column.0)
    }

    fn guesses_filter(&self, list: &List<'_>, answer_paths: &[String]) -> Result<Filter<'_>> {
        let mut is_answers_too = false;
        for path in answer_paths.iter().filter(|_| !self.sources.column.0.is_empty()) {
            is_answers_too |= self.bytes(path)? == list.bytes;
        }
        let shared = if is_answers_too { &[] } else { &self.sources.column.0[..] };
        Ok(self.filter().for_guesses(&self.sources.guesses_column.0, shared))
    }

    /// The words of these lists. One that could never be played is no loss, so it isn't reported.
    fn excluded(&self, names: &[&Names]) -> Result<WordSet> {
        let mut words = WordSet::default();
        let named = [&self.sources.column.0[..], &self.sources.guesses_column.0].concat();
        let filter = self.filter().for_guesses(&[], &named);
        for path in names.iter().flat_map(|names| names.paths()) {
            self.list(&path)?.words(&filter)?.lines.lines().for_each(|word| _ = words.insert(word));
        }
        Ok(words)
    }

    fn answer_paths(&self) -> Result<Vec<String>> {
        let paths =
            self.sources.answers.as_ref().map_or_else(|| vec![source_path(ANSWERS_FILE)], Names::paths);
        let own = self.folder.list_own(SOURCES_DIR)?;
        match paths.iter().find(|path| !Language::is_english(self.language) && !own.contains(*path)) {
            // Falling back would quietly give a Spanish site English answers.
            Some(path) => Err(missing_list(path)),
            None => Ok(paths),
        }
    }

    pub(crate) fn uses_builtin_guesses(&self) -> bool {
        self.sources.builtin_guesses.unwrap_or_else(|| Language::is_english(self.language))
    }

    fn guess_paths(&self) -> Result<Vec<String>> {
        let mut paths = self.named_or_present(self.sources.guesses.as_ref(), GUESSES_FILE)?;
        if self.uses_builtin_guesses() {
            paths.extend(self.folder.list(BUILTIN_GUESSES_DIR)?);
        }
        Ok(paths)
    }

    fn pin_paths(&self) -> Result<Vec<String>> {
        self.named_or_present(self.sources.pins.as_ref(), PINS_FILE)
    }

    fn definition_paths(&self) -> Result<Vec<String>> {
        self.named_or_present(self.sources.definitions.as_ref(), DEFINITIONS_FILE)
    }

    fn named_or_present(&self, names: Option<&Names>, default: &str) -> Result<Vec<String>> {
        match names {
            Some(names) => Ok(names.paths()),
            None => Ok(self.folder.list_own(SOURCES_DIR)?.take(&source_path(default)).into_iter().collect()),
        }
    }

    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>> {
        self.folder.bytes(path)?.ok_or_else(|| missing_list(path))
    }

    fn list(&self, path: &str) -> Result<List<'_>> {
        let affixes = affix_file(Path::new(path)).map(|file| self.folder.bytes(&file.to_string_lossy()));
        Ok(List {
            file: self.folder.origin(path),
            bytes: self.bytes(path)?,
            affixes: affixes.transpose()?.flatten(),
        })
    }

    fn report(&self, path: &str, dropped: Dropped, wanted: &mut Wanted) -> Result<()> {
        // The built-in lists serve every length, so most of their words are always left over.
        let is_own =
            self.folder.list_own(SOURCES_DIR)?.contains(path) && !path.starts_with(BUILTIN_GUESSES_DIR);
        wanted.dropped.extend(Some(dropped).filter(|dropped| is_own && !dropped.is_empty()));
        Ok(())
    }

    /// Warns of each list that sits among the sources and that nothing reads.
    fn unused_lists(&self, used: &[String]) -> Result<Vec<Error>> {
        let is_list = |path: &String| {
            let name = path.to_lowercase();
            [".txt", ".csv", ".tsv", ".dic", ".xlsx", ".json", ".js", ".ts"]
                .iter()
                .any(|ending| name.ends_with(ending))
                && !["licen", "readme", "copying"].iter().any(|part| name.contains(part))
                && !path.starts_with(BUILTIN_GUESSES_DIR)
        };
        let unused = self.folder.list_own(SOURCES_DIR)?.into_iter().filter(|path| !used.contains(path));
        let warn =
            |path: String| Error::new(format!("{} is not used; name it under `[words]`", printable(&path)));
        Ok(unused.filter(is_list).map(warn).collect())
    }
}

impl Names {
    fn paths(&self) -> Vec<String> {
        self.0.iter().map(|name| source_path(name)).collect()
    }
}

fn source_path(name: &str) -> String {
    format!("{SOURCES_DIR}/{name}")
}

fn missing_list(path: &str) -> Error {
    Error::new("this list is missing; add it, or correct `[words]` in guesswork.toml").in_file(path)
}
