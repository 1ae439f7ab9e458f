//! A post that may hold results, from whatever platform.

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::Extent;
use crate::dates::Posted;

/// One post, record or stretch of plain text.
///
/// ```
/// use guesswork::share::{Author, Message};
///
/// let message = Message::new("Wordle 680 1/6\n🟩🟩🟩🟩🟩")
///     .with_author(Author::new("Mira").with_id("42"))
///     .with_time("2023-04-30T09:05:00Z".parse()?);
/// assert_eq!(message.author().map(Author::name), Some("Mira"));
/// # Ok::<(), guesswork::chrono::ParseError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Message {
    pub(crate) file: Option<Arc<str>>,
    /// From 1: the line that it starts on, or in a chat export its number.
    pub(crate) number: u64,
    /// Whether its results are located by their own lines, as in plain text, instead of by `number`.
    pub(crate) by_line: bool,
    pub(crate) text: String,
    pub(crate) extent: Extent,
    pub(crate) author: Option<Author>,
    pub(crate) posted: Option<Posted>,
    /// Whether the author passed on someone else's message.
    pub(crate) forwarded: bool,
    pub(crate) overrides: Overrides,
}

impl Message {
    /// A message with no author and no time.
    pub fn new(text: impl Into<String>) -> Self {
        Self { number: 1, by_line: true, text: text.into(), ..Self::default() }
    }

    /// Says who posted it.
    #[must_use]
    pub fn with_author(self, author: Author) -> Self {
        Self { author: Some(author), ..self }
    }

    /// Says when it was posted.
    #[must_use]
    pub fn with_time(self, time: DateTime<Utc>) -> Self {
        Self { posted: Some(Posted::At(time)), ..self }
    }

    /// What it says.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Who posted it.
    pub fn author(&self) -> Option<&Author> {
        self.author.as_ref()
    }

    /// Where a user finds the text's `line`, which counts from 1.
    pub(crate) fn place_of(&self, line: u64) -> u64 {
        self.number + if self.by_line { line - 1 } else { 0 }
    }
}

/// Who posted a message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Author {
    pub(crate) id: Option<String>,
    pub(crate) name: String,
}

impl Author {
    /// Someone who is known by their name alone.
    pub fn new(name: impl Into<String>) -> Self {
        Self { id: None, name: name.into() }
    }

    /// Gives the platform's id, which tells namesakes apart and outlasts a change of name.
    #[must_use]
    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// An author with at least one of the two. The id stands in for a missing name.
    pub(crate) fn from_fields(id: Option<String>, name: Option<String>) -> Option<Self> {
        let id = id.filter(|id| !id.is_empty());
        let name = name.filter(|name| !name.is_empty()).or_else(|| id.clone())?;
        Some(Self { id, name })
    }

    /// The name to show.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The platform's id.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// What all of one person's messages have in common.
    pub(crate) fn key(&self) -> &str {
        self.id().unwrap_or(&self.name)
    }
}

/// What a record says about its own game, which beats what was said for all of them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Overrides {
    pub(crate) answer: Option<String>,
    pub(crate) opener: Option<String>,
    pub(crate) mode: Option<String>,
}

/// The file name that stands for a stream.
pub(crate) const STREAM: &str = "-";

/// A file's name as a person should read it.
pub(crate) fn shown_name(file: &str) -> &str {
    if file == STREAM { "standard input" } else { file }
}
