//! The publisher's lists, on their way into a new site.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{DraftFiles, Request};
use crate::Result;
use crate::lists::{Filter, List, Reason, affix_file};
use crate::rules::Spelling;
use crate::site::Files;
use crate::site::sources::SOURCES_DIR;

const KEPT_EXTENSIONS: [&str; 7] = ["csv", "tsv", "dic", "json", "jsonl", "js", "ts"];

/// A list, and the name that it will have among the site's sources.
pub(super) struct Source<'a> {
    pub(super) name: String,
    list: List<'static>,
    /// It has no letters yet.
    filter: Filter<'a>,
}

impl<'a> Source<'a> {
    pub(super) fn answers(request: &'a Request) -> Result<Vec<Self>> {
        Self::read_all("answers", &request.answers, filter(request).for_answers(&request.columns))
    }

    pub(super) fn guesses(request: &'a Request, answers: &[Self]) -> Result<Vec<Self>> {
        let filter = filter(request).for_guesses(&request.guesses_columns, &request.columns);
        let mut sources = Self::read_all("guesses", &request.guesses, filter)?;
        for source in &mut sources {
            if answers.iter().any(|answers| answers.list.bytes == source.list.bytes) {
                source.filter.spare_columns = &[];
            }
        }
        Ok(sources)
    }

    /// Names each file for its `role`: its own name may clash with another's, or be that of a pipe.
    fn read_all(role: &str, files: &[PathBuf], filter: Filter<'a>) -> Result<Vec<Self>> {
        let read = |(file, number): (&PathBuf, usize)| {
            let own = file.extension().unwrap_or_default();
            let extension = KEPT_EXTENSIONS.into_iter().find(|kept| own.eq_ignore_ascii_case(kept));
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let name = format!("{role}{suffix}.{}", extension.unwrap_or("txt"));
            Ok(Self { name, list: List::open(file)?, filter })
        };
        files.iter().zip(1..).map(read).collect()
    }

    /// A copy of the default site's answers, without the note that refers to its other files.
    pub(super) fn builtin_answers(request: &'a Request) -> Result<Self> {
        let path = format!("{SOURCES_DIR}/answers.txt");
        let text = Files::embedded().text(&path)?.unwrap_or_default();
        let words: String = text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
        let text = format!("# The possible answers. After editing, run `guesswork words update`.\n{words}");
        let list = List { file: path.into(), bytes: text.into_bytes().into(), affixes: None };
        Ok(Self { name: "answers.txt".into(), list, filter: filter(request).for_answers(&request.columns) })
    }

    /// The columns or arrays that were named for it.
    pub(super) fn columns(&self) -> &[String] {
        self.filter.columns
    }

    pub(super) fn path(&self) -> String {
        format!("{SOURCES_DIR}/{}", self.name)
    }

    /// Its words of these lengths, or of any, one a line.
    pub(super) fn words(&self, spelling: Option<&Spelling>, lengths: &[usize]) -> Result<String> {
        let read = self.list.words(&Filter { spelling, lengths, ..self.filter })?;
        Ok(if lengths.is_empty() { read.require_any()? } else { read }.lines)
    }

    /// Whether so many of its entries have an apostrophe that it must be one of the language's letters.
    pub(super) fn spells_with_apostrophe(&self) -> Result<bool> {
        let read = self.list.words(&self.filter)?;
        let apostrophes = read.dropped.count(Reason::Apostrophe);
        Ok(self.list.affixes.is_none() && apostrophes > 2 && 10 * apostrophes >= read.lines.lines().count())
    }

    pub(super) fn add_to(self, files: &mut DraftFiles) {
        let path = self.path();
        if let Some((file, affixes)) = affix_file(Path::new(&path)).zip(self.list.affixes) {
            files.add(&file.to_string_lossy(), affixes);
        }
        files.add(&path, self.list.bytes);
        files.origins.insert(path, self.list.file);
    }
}

fn filter(request: &Request) -> Filter<'_> {
    Filter { language: request.language.as_deref().unwrap_or_default(), ..Filter::default() }
}

/// The lengths that the answers have once they are folded.
pub(super) fn lengths(answers: &[Source<'_>], spelling: &Spelling) -> Result<BTreeSet<usize>> {
    let mut lengths = BTreeSet::new();
    for source in answers {
        lengths.extend(
            source.words(Some(spelling), &[])?.lines().map(|word| spelling.alphabet.count_tiles(word)),
        );
    }
    Ok(lengths)
}
