//! The batches that carry a reader's messages and problems to other threads.

use std::fmt;
use std::mem;
use std::sync::Arc;

use super::attachments::Mentions;
use super::{CHUNK, records};
use crate::Error;
use crate::share::{Message, shown_name};

/// How much a [`Problem`] costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Severity {
    /// No fault: it says how the file was read.
    Info,
    /// Nothing is lost, but the user should know.
    Note,
    /// One record was skipped.
    Damaged,
    /// The rest of the file was not read.
    Unreadable,
}

/// Something wrong with the input, and where.
#[derive(Debug, Clone)]
pub(crate) struct Problem {
    pub(crate) severity: Severity,
    pub(crate) error: Error,
}

impl Problem {
    fn new(severity: Severity, file: &str, error: Error) -> Self {
        Self { severity, error: error.in_file(shown_name(file)) }
    }

    pub(crate) fn cut_header(file: &str, line: u64) -> Self {
        let cause = "skipped a score whose `Seed:` or `Version:` line is missing; ask for the whole share";
        Self::new(Severity::Note, file, Error::new(cause).at_line(line as usize))
    }

    pub(super) fn damaged(file: &str, line: u64, cause: impl fmt::Display) -> Self {
        let error = Error::new(format_args!("skipped a damaged record: {cause}"));
        Self::new(Severity::Damaged, file, error.at_line(line as usize))
    }
}

pub(crate) type Item = Result<Message, Problem>;

/// Consecutive messages of one file.
pub(crate) struct Batch {
    pub(crate) file: Arc<str>,
    content: Content,
}

enum Content {
    Items(Vec<Item>),
    /// Whole lines of JSON. Parsing is much of their cost, so it is left to whichever thread gets them.
    Records {
        first_line: u64,
        bytes: Vec<u8>,
    },
}

impl Batch {
    pub(crate) fn try_for_each<E>(self, mut visit: impl FnMut(Item) -> Result<(), E>) -> Result<(), E> {
        // A copy, so that threads don't count references to one name.
        let file = Arc::<str>::from(&*self.file);
        let visit = |item: Item| visit(item.map(|message| Message { file: Some(file.clone()), ..message }));
        match self.content {
            Content::Items(items) => items.into_iter().try_for_each(visit),
            Content::Records { first_line, bytes } => records::parse(&file, first_line, &bytes, visit),
        }
    }
}

/// Why a reader gave up on a file.
pub(super) enum Fault {
    /// Nobody wants more messages.
    Stopped,
    Unreadable(Error),
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Unreadable(error.into())
    }
}

/// Gathers what a reader yields into batches.
pub(super) struct Output<'a> {
    sink: &'a mut dyn FnMut(Batch) -> bool,
    file: Arc<str>,
    items: Vec<Item>,
    bytes: usize,
    /// The files that the chats so far say were sent in them.
    pub(super) attached: Mentions,
}

impl<'a> Output<'a> {
    pub(super) fn new(sink: &'a mut dyn FnMut(Batch) -> bool) -> Self {
        Self { sink, file: "".into(), items: Vec::new(), bytes: 0, attached: Mentions::default() }
    }

    pub(super) fn name(&self) -> Arc<str> {
        Arc::clone(&self.file)
    }

    /// Starts on another file, and returns the name of the last.
    pub(super) fn rename(&mut self, file: Arc<str>) -> Result<Arc<str>, Fault> {
        self.flush()?;
        Ok(mem::replace(&mut self.file, file))
    }

    pub(super) fn message(&mut self, message: Message) -> Result<(), Fault> {
        self.bytes += message.text.len() + message.author.as_ref().map_or(0, |author| author.name.len());
        self.push(Ok(message))
    }

    pub(super) fn records(&mut self, first_line: u64, bytes: Vec<u8>) -> Result<(), Fault> {
        self.send(Content::Records { first_line, bytes })
    }

    pub(super) fn damaged(&mut self, line: u64, cause: impl fmt::Display) -> Result<(), Fault> {
        self.push(Err(Problem::damaged(&self.file, line, cause)))
    }

    pub(super) fn note(&mut self, doubt: Error) -> Result<(), Fault> {
        self.push(Err(Problem::new(Severity::Note, &self.file, doubt)))
    }

    pub(super) fn inform(&mut self, fact: impl fmt::Display) -> Result<(), Fault> {
        self.push(Err(Problem::new(Severity::Info, &self.file, Error::new(fact))))
    }

    pub(super) fn fail(&mut self, fault: Fault) -> Result<(), Fault> {
        let Fault::Unreadable(error) = fault else { return Err(fault) };
        self.push(Err(Problem::new(Severity::Unreadable, &self.file, error)))
    }

    fn push(&mut self, item: Item) -> Result<(), Fault> {
        self.items.push(item);
        self.bytes += size_of::<Item>();
        if self.bytes >= CHUNK { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), Fault> {
        self.bytes = 0;
        if self.items.is_empty() {
            return Ok(());
        }
        let items = mem::take(&mut self.items);
        self.send(Content::Items(items))
    }

    fn send(&mut self, content: Content) -> Result<(), Fault> {
        let batch = Batch { file: self.name(), content };
        if (self.sink)(batch) { Ok(()) } else { Err(Fault::Stopped) }
    }
}
