//! The one error type for everything that reads users' files.

use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use chrono::NaiveDate;

use crate::text::printable;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong and, where known, in which file and on which line.
///
/// It displays as `file:line: cause`, with control characters escaped, since causes quote users' text.
/// Two errors are equal if they have the same kind, cause and place.
#[derive(Debug, Clone)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    file: Option<PathBuf>,
    line: Option<usize>,
    remedy: Option<Remedy>,
    source: Option<Arc<AssertUnwindSafe<Source>>>,
}

/// It is only ever read, so no panic can leave it half changed.
type Source = Box<dyn std::error::Error + Send + Sync>;

/// The sort of an [`Error`], for a program to act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or a value isn't what it should be.
    Invalid,
    /// The input has two readings, and nothing says which is meant.
    Ambiguous,
    /// The input is past a stated limit.
    TooLarge,
    /// A file was written by a later release.
    NewerFormat,
    /// There is no site at that place.
    NoSite,
    /// The site has no such edition.
    NoEdition,
    /// An edition's files are missing, or don't match its id.
    DamagedEdition,
    /// A file couldn't be read or written.
    Io(io::ErrorKind),
    /// A download failed.
    Network,
}

/// What would put a fault right. The library knows no flags or commands, so `cli::hints` words these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remedy {
    StartSite,
    UpdateWords,
    AllowUnpublished,
    Postpone { since: NaiveDate },
    PostponeAgainstLive,
    GiveAnswerList,
    GiveListBesideFolder,
    GiveGuessList,
    GiveAlphabet,
    PickLength,
    PickColumn,
    PickGuessesColumn,
    PickLanguage,
    PickDateOrder,
    PickResultColumn,
    PickAuthorColumn,
    PickPort,
    PickEmptyFolder,
    AllowRemoval,
    GiveCalendar,
    GiveFirstDay,
    GiveFirstPuzzle,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        let (kind, cause) = (ErrorKind::Invalid, cause.to_string());
        Self { kind, cause, file: None, line: None, remedy: None, source: None }
    }

    /// Another crate's error, in its own words.
    pub(crate) fn from_source(source: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::new(&source).caused_by(source)
    }

    pub(crate) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn caused_by(self, source: impl Into<Source>) -> Self {
        Self { source: Some(Arc::new(AssertUnwindSafe(source.into()))), ..self }
    }

    pub(crate) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub(crate) fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        Self { cause: reword(&self.cause), ..self }
    }

    pub(crate) fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// Lets `hint` add the remedy, if there is one, to the cause.
    pub(crate) fn with_hint(mut self, hint: impl FnOnce(&str, Remedy) -> String) -> Self {
        if let Some(remedy) = self.remedy.take() {
            self.cause = hint(&self.cause, remedy);
        }
        self
    }

    /// Names the file, unless a more precise caller already has.
    pub(crate) fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        self.file.get_or_insert_with(|| file.as_ref().to_owned());
        self
    }

    /// Names the line, from 1, unless a more precise caller already has.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }

    pub(crate) fn is_broken_pipe(&self) -> bool {
        self.kind == ErrorKind::Io(io::ErrorKind::BrokenPipe)
    }

    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What went wrong, without the place. It may quote users' text, unescaped.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The file or URL at fault.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, &self.cause, &self.file, self.line) == (other.kind, &other.cause, &other.file, other.line)
    }
}

impl Eq for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.as_deref().map(Path::to_string_lossy);
        match (file.as_deref().map(printable), self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        let lines: Vec<_> = self.cause.lines().map(printable).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.source.as_ref()?.0)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let kind = ErrorKind::Io(error.kind());
        Self::from_source(error).of_kind(kind)
    }
}

/// Adds the file's name to a failure.
pub(crate) trait InFile<T> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T>;
}

impl<T, E: Into<Error>> InFile<T> for Result<T, E> {
    fn in_file(self, file: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| error.into().in_file(file))
    }
}

/// Takes an I/O failure of that kind for success, as a missing file is for a removal.
pub(crate) fn allowing(kind: io::ErrorKind, result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == kind { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use std::error::Error as _;

    use super::*;
    use crate::rules::Invalid;

    #[test]
    fn the_innermost_place_wins() {
        let error = Error::new("bad").at_line(3).in_file("a.txt").at_line(9).in_file("b.txt");
        assert_eq!(error.to_string(), "a.txt:3: bad");
    }

    #[test]
    fn quoted_text_cannot_drive_a_terminal() {
        let error = Error::new("no \x1b[2J here").in_file("\x07.txt");
        assert_eq!(error.to_string(), r"\u{7}.txt: no \u{1b}[2J here");
    }

    #[test]
    fn a_clone_is_equal_and_keeps_the_kind_and_the_source() {
        let error = Error::from(io::Error::from(io::ErrorKind::NotFound)).in_file("a.txt");
        let clone = error.clone();
        assert_eq!((&clone, clone.kind()), (&error, ErrorKind::Io(io::ErrorKind::NotFound)));
        assert!(clone.source().unwrap().is::<io::Error>());
        assert_ne!(error.clone().of_kind(ErrorKind::Invalid), error);
        assert_eq!(Error::from(Invalid::Mode).source().unwrap().downcast_ref(), Some(&Invalid::Mode));
    }
}
