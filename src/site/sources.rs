//! Where a site's words come from.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Deserializer, de};

use crate::error::Remedy;
use crate::lists::{Dropped, List, Pins, affix_file};
use crate::rules::Spelling;
use crate::text::printable;
use crate::words::Lexicon;
use crate::{Error, Result};

/// Where a site keeps the lists that its editions are made from.
pub(crate) const SOURCES_DIR: &str = "words/sources";
/// The English dictionary that the binary embeds.
pub(crate) const BUILTIN_GUESSES_DIR: &str = "words/sources/english";
const ANSWERS_FILE: &str = "answers.txt";
const GUESSES_FILE: &str = "guesses.txt";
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
}

/// One file's name, or an array of them.
#[derive(Debug, Clone, Default)]
struct Names(Vec<String>);

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = match toml::Value::deserialize(deserializer)? {
            toml::Value::Array(values) => values,
            value => vec![value],
        };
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
#[derive(Debug)]
pub(crate) struct Wanted {
    pub(crate) lexicons: Vec<Lexicon>,
    pub(crate) pins: Pins,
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
    pub(crate) is_english: bool,
}

impl Reader<'_> {
    pub(crate) fn pins(&self) -> Result<Pins> {
        let mut pins = Pins::default();
        for path in self.pin_paths()? {
            pins.read(&self.folder.origin(&path), &self.bytes(&path)?, self.spelling, self.lengths)?;
        }
        Ok(pins)
    }

    pub(crate) fn wanted(&self) -> Result<Wanted> {
        let mut wanted = Wanted { lexicons: vec![], pins: self.pins()?, dropped: vec![], warnings: vec![] };
        let (answer_paths, guess_paths) = (self.answer_paths()?, self.guess_paths()?);
        let (not_answer_paths, not_guess_paths) =
            (self.sources.exclude_answers.paths(), self.sources.exclude_guesses.paths());
        let mut answers = self.words(&answer_paths, &mut wanted.dropped)?;
        let mut guesses = self.words(&guess_paths, &mut wanted.dropped)?;
        // An exclusion that could never be played is no loss, so it isn't reported.
        let not_guesses = self.words(&not_guess_paths, &mut Vec::new())?;
        let not_answers = &self.words(&not_answer_paths, &mut Vec::new())? | &not_guesses;

        let excluded: Vec<_> = answers.intersection(&not_answers).map(String::as_str).collect();
        if !excluded.is_empty() {
            wanted
                .warnings
                .push(Error::new(format!("`[words]` excludes {}", count_with_examples(&excluded, "answer"))));
        }
        guesses.extend(answers.iter().cloned());
        guesses.retain(|word| !not_guesses.contains(word));
        answers.retain(|word| !not_answers.contains(word));
        answers.extend(wanted.pins.iter().map(|pin| pin.word.clone()));

        for &length in self.lengths {
            let lexicon = self.lexicon(length, &answers, &guesses, &answer_paths, &wanted.dropped)?;
            wanted.lexicons.push(lexicon);
        }
        wanted.warnings.extend(too_few_guesses(&wanted.lexicons));
        let used = [answer_paths, guess_paths, not_answer_paths, not_guess_paths, self.pin_paths()?];
        wanted.warnings.extend(self.unused_lists(&used.concat())?);
        Ok(wanted)
    }

    fn lexicon(
        &self,
        length: usize,
        answers: &BTreeSet<String>,
        guesses: &BTreeSet<String>,
        answer_paths: &[String],
        dropped: &[Dropped],
    ) -> Result<Lexicon> {
        let fits = |word: &&String| self.spelling.alphabet.count_tiles(word) == length;
        let answers: Vec<_> = answers.iter().filter(fits).collect();
        if answers.is_empty() {
            let account: String = dropped.iter().map(|dropped| format!("\n{dropped}")).collect();
            let cause = format!("no answer has {length} letters; add one, or take {length} out of `lengths`");
            let path = answer_paths.first().map_or(SOURCES_DIR, String::as_str);
            return Err(Error::new(cause + &account).in_file(self.folder.origin(path)));
        }
        Lexicon::in_alphabet(
            &self.spelling.alphabet,
            &answers,
            &guesses.iter().filter(fits).collect::<Vec<_>>(),
        )
    }

    fn answer_paths(&self) -> Result<Vec<String>> {
        let paths =
            self.sources.answers.as_ref().map_or_else(|| vec![source_path(ANSWERS_FILE)], Names::paths);
        let own = self.folder.list_own(SOURCES_DIR)?;
        match paths.iter().find(|path| !self.is_english && !own.contains(*path)) {
            // Falling back would quietly give a Spanish site English answers.
            Some(path) => Err(missing_list(path)),
            None => Ok(paths),
        }
    }

    pub(crate) fn uses_builtin_guesses(&self) -> bool {
        self.sources.builtin_guesses.unwrap_or(self.is_english)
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

    fn named_or_present(&self, names: Option<&Names>, default: &str) -> Result<Vec<String>> {
        match names {
            Some(names) => Ok(names.paths()),
            None => Ok(self.folder.list_own(SOURCES_DIR)?.take(&source_path(default)).into_iter().collect()),
        }
    }

    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>> {
        self.folder.bytes(path)?.ok_or_else(|| missing_list(path))
    }

    fn words(&self, paths: &[String], dropped: &mut Vec<Dropped>) -> Result<BTreeSet<String>> {
        let own = self.folder.list_own(SOURCES_DIR)?;
        let mut words = Vec::new();
        for path in paths {
            let affixes = affix_file(Path::new(path)).map(|file| self.folder.bytes(&file.to_string_lossy()));
            let affixes = affixes.transpose()?.flatten();
            let list = List::parse(&self.folder.origin(path), &self.bytes(path)?, affixes.as_deref())?;
            let read = list.words(self.spelling, self.lengths);
            // The built-in lists serve every length, so most of their words are always left over.
            if own.contains(path) && !path.starts_with(BUILTIN_GUESSES_DIR) && !read.dropped.is_empty() {
                dropped.push(read.dropped);
            }
            words.extend(read.words);
        }
        Ok(words.into_iter().collect())
    }

    /// Warns of each list that sits among the sources and that nothing reads.
    fn unused_lists(&self, used: &[String]) -> Result<Vec<Error>> {
        let is_list = |path: &String| {
            let name = path.to_lowercase();
            [".txt", ".csv", ".tsv", ".dic", ".xlsx"].iter().any(|ending| name.ends_with(ending))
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

fn count_with_examples(words: &[&str], noun: &str) -> String {
    match words {
        [only] => format!("1 {noun}: {only}"),
        _ if words.len() <= 5 => format!("{} {noun}s: {}", words.len(), words.join(", ")),
        _ => format!("{} {noun}s: {}, …", words.len(), words[..5].join(", ")),
    }
}

/// Warns if fewer words are accepted than the everyday vocabulary of a language has at that length.
fn too_few_guesses(lexicons: &[Lexicon]) -> Option<Error> {
    let enough = |length| match length {
        3 => 200,
        4 => 1000,
        _ => 2000,
    };
    let counts = lexicons.iter().map(|lexicon| (lexicon.guesses().len(), lexicon.length()));
    let thin = counts.filter(|&(accepted, length)| accepted < enough(length));
    let thin: Vec<_> = thin.map(|(accepted, length)| format!("{accepted} of {length} letters")).collect();
    (!thin.is_empty()).then(|| {
        let cause = format!(
            "so few words are accepted that ordinary guesses will be refused: {}\n  \
             Add a full word list or a Hunspell dictionary: `guesses` under [words] in guesswork.toml",
            thin.join(", ")
        );
        Error::new(cause).with_remedy(Remedy::GiveGuessList)
    })
}
