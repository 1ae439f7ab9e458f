//! The publisher's lists, on their way into a new site.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::DraftFiles;
use crate::Result;
use crate::lists::{List, Saved, affix_file};
use crate::rules::{MAX_LENGTH, MIN_LENGTH, Spelling};
use crate::site::Files;
use crate::site::sources::SOURCES_DIR;

const KEPT_EXTENSIONS: [&str; 4] = ["csv", "tsv", "dic", "json"];

/// A list, and the name that it will have among the site's sources.
pub(super) struct Source {
    pub(super) name: String,
    origin: PathBuf,
    saved: Saved,
}

impl Source {
    /// Names each file for its `role`: its own name may clash with another's, or be that of a pipe.
    pub(super) fn read_all(role: &str, files: &[PathBuf]) -> Result<Vec<Self>> {
        let read = |(file, number): (&PathBuf, usize)| {
            let own = file.extension().unwrap_or_default();
            let extension = KEPT_EXTENSIONS.into_iter().find(|kept| own.eq_ignore_ascii_case(kept));
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let name = format!("{role}{suffix}.{}", extension.unwrap_or("txt"));
            Ok(Self { name, origin: file.clone(), saved: Saved::read(file)? })
        };
        files.iter().zip(1..).map(read).collect()
    }

    /// A copy of the default site's answers, without the note that refers to its other files.
    pub(super) fn builtin_answers() -> Result<Self> {
        let path = format!("{SOURCES_DIR}/answers.txt");
        let text = Files::embedded().text(&path)?.unwrap_or_default();
        let words: String = text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
        let bytes = format!("# The possible answers. After editing, run `guesswork words update`.\n{words}");
        Ok(Self {
            name: "answers.txt".into(),
            origin: path.into(),
            saved: Saved { bytes: bytes.into(), affixes: None },
        })
    }

    pub(super) fn path(&self) -> String {
        format!("{SOURCES_DIR}/{}", self.name)
    }

    pub(super) fn list(&self) -> Result<List> {
        List::parse(&self.origin, &self.saved.bytes, self.saved.affixes.as_deref())
    }

    pub(super) fn add_to(self, files: &mut DraftFiles) {
        let path = self.path();
        if let Some((file, affixes)) = affix_file(Path::new(&path)).zip(self.saved.affixes) {
            files.add(&file.to_string_lossy(), affixes);
        }
        files.add(&path, self.saved.bytes);
        files.origins.insert(path, self.origin);
    }
}

/// The lengths that the answers have once they are folded.
pub(super) fn lengths(answers: &[Source], spelling: &Spelling) -> Result<BTreeSet<usize>> {
    let playable = Vec::from_iter(MIN_LENGTH..=MAX_LENGTH);
    let mut lengths = BTreeSet::new();
    for source in answers {
        let read = source.list()?.words(spelling, &playable).require_any()?;
        lengths.extend(read.words.iter().map(|word| spelling.alphabet.count_tiles(word)));
    }
    Ok(lengths)
}
