//! A new site. It is drafted and checked in memory, so that a bad list leaves nothing behind.

mod letters;
mod lists;
mod place;
mod settings;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use chrono::{Datelike, NaiveDate};

use self::letters::Letters;
pub(crate) use self::letters::UNKNOWN_LANGUAGE;
use self::lists::Source;
pub(crate) use super::config::letters::alphabet as parse_alphabet;
use super::language::Language;
use super::{CONFIG_FILE, Config, Files, Schedule};
use crate::dates::Clock;
use crate::error::Remedy;
use crate::rules::{Alphabet, Tries};
use crate::site::glossary::{GLOSSARY_FILE, Glossary};
use crate::site::sources::{Folder, SOURCES_DIR, Wanted};
use crate::site::update::{Goal, Timing, Update};
use crate::words::{Catalog, Days, Index};
use crate::{Error, Result};

const ATTRIBUTES: &str = "\
# An edition's id is a hash of its bytes, so no checkout may convert line endings.
* -text
";
const PINS: &str = "\
# To fix a word to a day, write the date and the word on a line without a `#`:
#
# 2030-12-21 winter
#
# Then run `guesswork words update`. `guesswork words schedule` lists the coming days.
";

/// What the publisher brings.
#[derive(Debug)]
pub(crate) struct Request {
    pub(crate) answers: Vec<PathBuf>,
    pub(crate) guesses: Vec<PathBuf>,
    pub(crate) columns: Vec<String>,
    pub(crate) guesses_columns: Vec<String>,
    /// As [`super::language::parse_choice`] gives it.
    pub(crate) language: Option<String>,
    pub(crate) alphabet: Option<Alphabet>,
    pub(crate) tries: Tries,
    pub(crate) schedule: Schedule,
    pub(crate) clock: Clock,
    pub(crate) numbered_from: Option<NaiveDate>,
    pub(crate) first_number: Option<u32>,
    /// If there are none, the answers decide.
    pub(crate) lengths: Vec<usize>,
}

/// A whole site that is not on disk yet.
#[derive(Debug)]
pub(crate) struct Draft {
    pub(crate) config: Config,
    pub(crate) wanted: Wanted,
    /// The paths of the answer lists, from the site's root.
    pub(crate) answer_paths: Vec<String>,
    files: DraftFiles,
    pub(crate) update: Update,
}

impl Draft {
    /// Reads the lists, and makes the settings and the first editions, which by default start `today`.
    pub(crate) fn new(request: &Request, today: NaiveDate) -> Result<Self> {
        let mut language = request.language.as_deref();
        let answers = match (request.answers.is_empty(), language) {
            (false, _) => Source::answers(request)?,
            (true, Some(tag)) if !Language::is_english(tag) => {
                return Err(Error::new("only English has built-in words").with_remedy(Remedy::GiveAnswerList));
            }
            (true, _) => {
                language = language.or(Some("en"));
                vec![Source::builtin_answers(request)?]
            }
        };
        let guesses = Source::guesses(request, &answers)?;
        let letters = match &request.alphabet {
            Some(alphabet) => Letters::declared(language, alphabet.clone()),
            None => Letters::choose(language, &answers, &guesses)?,
        };
        let lengths = match request.lengths.is_empty() {
            true => lists::lengths(&answers, &letters.spelling)?,
            false => request.lengths.iter().copied().collect(),
        };
        let lists = settings::write(&letters, request, &lengths, &answers, &guesses);
        let mut files = DraftFiles::default();
        files.add(&format!("{SOURCES_DIR}/pins.txt"), PINS);
        let answer_paths = answers.iter().map(Source::path).collect();
        answers.into_iter().chain(guesses).for_each(|source| source.add_to(&mut files));

        let settings = |schedule: &Schedule| lists.replacen(settings::DAYS, &settings::days(schedule), 1);
        let mut schedule = request.schedule.clone();
        let first_date = first_date(&Config::parse(&settings(&schedule))?, &files)?;
        schedule.keep_order |= first_date.is_some();
        if schedule.is_listed() {
            schedule.start = schedule.start.or(first_date).or(Some(today));
        }
        let config = Config::parse(&settings(&schedule))?;
        files.add(CONFIG_FILE, settings(&schedule));

        let wanted = config.source_reader(&files).wanted()?;
        let glossary = Glossary::default().with_answers(&config.source_reader(&files))?;
        if !glossary.is_empty() {
            files.add(GLOSSARY_FILE, glossary.to_text());
        }
        let no_editions = Catalog::new(Index::default(), [], |_| unreachable!("there is nothing to load"));
        let goal = Goal { config: &config, wanted: &wanted };
        let update = Update::plan(&no_editions, &Days::default(), &goal, Timing::soonest(today))?;
        Ok(Self { config, wanted, answer_paths, files, update })
    }

    /// The file that would translate the interface, if the language needs one.
    pub(crate) fn missing_strings(&self) -> Option<String> {
        let language = self.config.language.split('-').next().filter(|&tag| tag != UNKNOWN_LANGUAGE)?;
        let path = format!("site/strings/{language}.toml");
        matches!(Files::embedded().bytes(&path), Ok(None)).then_some(path)
    }

    /// Puts the site in `folder`, which may hold other things. Nothing there is replaced.
    pub(crate) fn write(&self, folder: &Path) -> Result<()> {
        // Git lets a nested file overrule the publisher's own.
        let attributes = if place::is_taken(&folder.join(".gitattributes")) { "words/" } else { "" };
        let attributes = format!("{attributes}.gitattributes");
        let mut files = vec![(attributes.as_str(), ATTRIBUTES.as_bytes())];
        if !place::is_taken(&folder.join(".gitignore")) {
            files.push((".gitignore", b"/public\n"));
        }
        files.extend(self.files.bytes.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())));
        place::fill(folder, &files, |staging| self.update.write(staging, &staging.join(CONFIG_FILE)))
    }
}

/// The earliest date of a list that is a schedule: one in which every word has a real date of its own.
fn first_date(config: &Config, files: &DraftFiles) -> Result<Option<NaiveDate>> {
    let (mut days, mut is_schedule) = (BTreeSet::new(), true);
    let (reader, order) = (config.source_reader(files), OnceCell::new());
    reader.each_answer(&mut |entry| {
        if let Some(word) = entry.word.ok().filter(|_| is_schedule) {
            let length = config.spelling.alphabet.count_tiles(word);
            is_schedule = reader
                .day_of(entry, &order)
                .ok()
                .flatten()
                .is_some_and(|day| day.year() >= 1970 && days.insert((day, length)));
        }
        Ok(())
    })?;
    Ok(days.first().filter(|_| is_schedule).map(|&(day, _)| day))
}

/// Refuses a folder that a site can't be started in, before any list is read.
pub(crate) fn check_vacant(folder: &Path) -> Result<()> {
    let error = if folder.exists() && !folder.is_dir() {
        Error::new("this is a file; name a folder for the site").with_remedy(Remedy::GiveListBesideFolder)
    } else if place::is_taken(&folder.join(CONFIG_FILE)) {
        Error::new(
            "there is a site here already; to change its words, edit words/sources and run `guesswork words update`",
        )
    } else if place::is_taken(&folder.join("words")) {
        Error::new("a site keeps its lists in `words`, and that name is taken here; pick another folder")
    } else {
        return Ok(());
    };
    Err(error.in_file(folder))
}

/// The new site's files over the built-in ones.
#[derive(Debug, Default)]
struct DraftFiles {
    bytes: BTreeMap<String, Vec<u8>>,
    /// Where the copied files came from, which is how messages should name them.
    origins: BTreeMap<String, PathBuf>,
}

impl DraftFiles {
    fn add(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.bytes.insert(path.to_owned(), bytes.into());
    }
}

impl Folder for DraftFiles {
    fn bytes(&self, path: &str) -> Result<Option<Cow<'_, [u8]>>> {
        self.bytes.get(path).map_or_else(|| Files::embedded().bytes(path), |bytes| Ok(Some(bytes.into())))
    }

    fn list(&self, folder: &str) -> Result<BTreeSet<String>> {
        Ok(&Files::embedded().list(folder)? | &self.list_own(folder)?)
    }

    fn list_own(&self, folder: &str) -> Result<BTreeSet<String>> {
        Ok(self.bytes.keys().filter(|path| Path::new(path).starts_with(folder)).cloned().collect())
    }

    fn origin(&self, path: &str) -> PathBuf {
        self.origins.get(path).cloned().unwrap_or_else(|| path.into())
    }
}
