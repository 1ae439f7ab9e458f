//! A whole export in memory.

use std::io::Cursor;
use std::path::Path;

use super::{Options, Severity, Source};
use crate::dates::DateOrder;
use crate::share::Message;
use crate::{Error, Result};

/// Reads a chat export, a table, JSON Lines or plain text. The format is told from the content.
#[derive(Debug, Clone, Default)]
pub struct Inbox {
    options: Options,
}

/// What an [`Inbox`] read.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Export {
    /// In the order of the input.
    pub messages: Vec<Message>,
    /// Damaged records that were skipped, and whatever else the user should know.
    pub warnings: Vec<Error>,
}

impl Inbox {
    /// An inbox that takes the order of day and month from each file's own dates.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says how to read a date such as 01/02/25.
    #[must_use]
    pub fn with_date_order(mut self, order: DateOrder) -> Self {
        self.options.date_order = Some(order);
        self
    }

    /// Reads a file, a zip archive or a folder. It fails if any file can't be read to its end.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Export> {
        self.collect(Source::Path(path.as_ref().to_owned()))
    }

    /// Reads the content of a file or of a zip archive.
    pub fn read(&self, bytes: impl Into<Vec<u8>>) -> Result<Export> {
        self.collect(Source::Stream(Box::new(Cursor::new(bytes.into()))))
    }

    fn collect(&self, source: Source) -> Result<Export> {
        let (mut export, mut outcome) = (Export::default(), Ok(()));
        super::read(vec![source], &self.options, &mut |batch| {
            outcome = batch.try_for_each(|item| {
                match item {
                    Ok(message) => export.messages.push(message),
                    Err(problem) if problem.severity == Severity::Unreadable => return Err(problem.error),
                    Err(problem) if problem.severity == Severity::Info => {}
                    Err(problem) => export.warnings.push(problem.error),
                }
                Ok(())
            });
            outcome.is_ok()
        });
        outcome.map(|()| export)
    }
}
