//! The file that lets an interrupted proof resume.
//!
//! It is JSON Lines: a header, then one finding a line, appended as each is made. Findings are facts
//! about the position, so they stay valid whatever number of guesses a later run asks for.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Finding, Position};
use crate::error::InFile;
use crate::rules::Word;
use crate::words::Lexicon;
use crate::{Error, Result, text};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    problem: String,
}

#[derive(Serialize, Deserialize)]
struct FindingLine {
    guess: String,
    #[serde(flatten)]
    finding: Finding,
}

/// The findings of earlier runs, and the open file that new ones go to.
#[derive(Debug)]
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    lexicon: Lexicon,
    earlier: FxHashMap<Word, Finding>,
}

impl Position<'_> {
    /// Names the lists, the mode, the rows played, the tries and the letters: all that a finding depends on.
    pub(crate) fn fingerprint(&self) -> String {
        let lexicon = &self.solver.lexicon;
        let spell = |words: &[Word]| words.iter().map(|&word| lexicon.spell(word) + " ").collect::<String>();
        let rows: String =
            self.played.iter().map(|row| format!("{}:{} ", lexicon.spell(row.guess), row.pattern)).collect();
        let facts = [self.solver.mode.to_string(), rows, spell(lexicon.answers()), spell(lexicon.guesses())];
        // What rules `r1` fix goes unsaid, so that their journals keep their names.
        let tries = self.solver.tries.if_unusual().map(|tries| format!("{tries} tries"));
        let letters = (!lexicon.alphabet().is_plain()).then(|| lexicon.alphabet().tiles().join(" "));
        text::short_hash(Vec::from_iter(facts.into_iter().chain(tries).chain(letters)).join("\n"), 16)
    }
}

impl Journal {
    /// Opens the journal of `position` at `path`, or starts one. Any other file is left untouched.
    pub(crate) fn open(path: &Path, position: &Position) -> Result<Self> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path).in_file(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).in_file(path)?;
        let lexicon = position.solver.lexicon.clone();
        let mut journal = Self { path: path.to_owned(), file, lexicon, earlier: FxHashMap::default() };
        if bytes.is_empty() {
            journal.append(&Header { format: FORMAT, problem: position.fingerprint() })?;
        } else {
            journal.read(&bytes, &position.fingerprint()).in_file(path)?;
        }
        Ok(journal)
    }

    fn read(&mut self, bytes: &[u8], problem: &str) -> Result<()> {
        // A crash may have cut the last line short.
        let complete = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let text = String::from_utf8_lossy(&bytes[..complete]);
        let mut lines = text.trim_start_matches('\u{feff}').lines().zip(1..);

        let foreign = || Error::new("this is not a proof's progress file; name another");
        let header = lines.next().and_then(|(line, _)| serde_json::from_str::<Value>(line).ok());
        let header = header.ok_or_else(foreign)?;
        // The number comes first, since a later format may have changed all the rest.
        text::check_format(u32::deserialize(&header["format"]).map_err(|_| foreign())?, FORMAT)?;
        if Header::deserialize(header).map_err(|_| foreign())?.problem != problem {
            return Err(Error::new(
                "this proof is for other word lists, another mode or another position, or has other tries",
            ));
        }
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            let entry = serde_json::from_str::<FindingLine>(line).ok();
            let finding = entry.and_then(|entry| Some((self.lexicon.word(&entry.guess)?, entry.finding)));
            let damaged = || Error::new("the line is damaged; delete it to go on").at_line(number);
            self.earlier.extend([finding.ok_or_else(damaged)?]);
        }
        if complete < bytes.len() {
            // Windows can't shorten a file through a handle that appends.
            OpenOptions::new().write(true).open(&self.path)?.set_len(complete as u64)?;
        }
        Ok(())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// How many guesses earlier runs dealt with.
    pub(crate) fn resumed(&self) -> usize {
        self.earlier.len()
    }

    pub(crate) fn recall(&self, guess: Word) -> Option<Finding> {
        self.earlier.get(&guess).copied()
    }

    pub(crate) fn record(&self, guess: Word, finding: Finding) -> Result<()> {
        self.append(&FindingLine { guess: self.lexicon.spell(guess), finding })
    }

    pub(crate) fn remove(self) -> Result<()> {
        drop(self.file);
        std::fs::remove_file(&self.path).in_file(&self.path)
    }

    /// One write a line, so that lines from several threads never mix.
    fn append(&self, record: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(record).map_err(Error::new)? + "\n";
        (&self.file).write_all(line.as_bytes()).in_file(&self.path)
    }
}
