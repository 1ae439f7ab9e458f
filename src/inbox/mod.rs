//! Chat exports, tables and pasted text, as [`Message`]s with an author and a time. Nothing here judges a result.
//!
//! ```
//! use guesswork::inbox::Inbox;
//!
//! let export = Inbox::new().read("14/03/2027, 09:05 - Mira Holt: Wordle 680 1/6\n🟩🟩🟩🟩🟩")?;
//! assert_eq!(export.messages[0].author().map(|author| author.name()), Some("Mira Holt"));
//! # Ok::<(), guesswork::Error>(())
//! ```
//!
//! [`Message`]: crate::share::Message

mod archive;
mod attachments;
mod batch;
mod chats;
mod detect;
mod discord;
mod export;
mod imessage;
mod json;
mod limits;
mod lines;
mod markup;
mod platforms;
mod records;
mod slack;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod transcript;
mod unread;
mod whatsapp;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;

use encoding_rs::UTF_8;

use crate::Error;
pub use crate::dates::DateOrder;
use crate::share::{Author, STREAM};
use crate::text::Decoded;
pub(crate) use batch::{Batch, Problem, Severity};
use batch::{Fault, Output};
use detect::Format;
pub use export::{Export, Inbox};
pub(crate) use table::Columns;

/// How much is read at a time, and so about the size of a [`Batch`].
const CHUNK: usize = 128 * 1024;
const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];

/// Somewhere to read messages from.
pub(crate) enum Source {
    /// A file, a zip archive or a folder.
    Path(PathBuf),
    /// Standard input, or any other stream. Its name is [`STREAM`].
    Stream(Box<dyn Read + Send>),
}

/// What the user says about files that can't say it themselves.
#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) columns: Columns,
}

/// Reads `sources` in order, handing batches to `sink` until it returns false.
///
/// Whatever can't be read becomes a [`Problem`] in its place, and the rest is still read.
pub(crate) fn read(sources: Vec<Source>, options: &Options, sink: &mut dyn FnMut(Batch) -> bool) {
    let mut reader = Reader {
        options,
        slack_users: slack::Users::default(),
        roster: table::Roster::default(),
        out: Output::new(sink),
    };
    for source in sources {
        let outcome = match source {
            Source::Path(path) if slack::is_at_root(&path) => Ok(()),
            Source::Path(path) => reader.file(&path.to_string_lossy(), |reader| {
                if path.is_dir() {
                    return archive::read_folder(reader, &path);
                }
                reader.slack_users = slack::Users::near(&path);
                let file = File::open(&path)?;
                let is_regular = file.metadata()?.is_file();
                reader.stream_or_zip(&file, is_regular.then_some(&file))
            }),
            Source::Stream(stream) => reader.file(STREAM, |reader| reader.stream_or_zip(stream, None)),
        };
        if outcome.is_err() {
            return;
        }
    }
}

struct Reader<'a> {
    options: &'a Options,
    slack_users: slack::Users,
    roster: table::Roster,
    out: Output<'a>,
}

impl Reader<'_> {
    /// Runs `read` with its messages and its failure, if any, filed under `name`.
    /// The only error that comes out is [`Fault::Stopped`].
    fn file(&mut self, name: &str, read: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        let outer = self.out.rename(name.into())?;
        if let Err(fault) = read(self) {
            self.out.fail(fault)?;
        }
        self.out.rename(outer).map(drop)
    }

    /// A zip archive is read from its end, so it needs `seekable`, or else a temporary copy.
    fn stream_or_zip(&mut self, stream: impl Read, seekable: Option<&File>) -> Result<(), Fault> {
        let mut stream = BufReader::new(Fused(Some(stream)));
        let start = stream.fill_buf()?;
        let is_zip = ZIP_SIGNATURES.iter().any(|signature| start.starts_with(signature));
        match seekable {
            _ if !is_zip => self.stream(&mut stream),
            Some(file) => archive::read_zip(self, file),
            None => archive::read_zip(self, &archive::spool(stream)?),
        }
    }

    fn stream(&mut self, stream: &mut dyn Read) -> Result<(), Fault> {
        let mut decoded = Decoded::new(stream);
        let (format, head) = detect::format(&mut decoded, &self.options.columns)?;
        let order = self.options.date_order;
        let input = BufReader::with_capacity(CHUNK, Cursor::new(head).chain(decoded));
        match format {
            Format::Empty => self.out.note(Error::new("it is empty")),
            Format::Text => text::read(input, &mut self.out),
            Format::Unread(advice) => {
                self.out.note(Error::new(advice))?;
                text::read(input, &mut self.out)
            }
            Format::JsonLines => records::read(input, &mut self.out),
            Format::Json(shape) => chats::read(input, shape, &self.slack_users, &mut self.out),
            Format::Table(layout) => table::read(input, &layout, order, &mut self.roster, &mut self.out),
            Format::Transcript(mut dialect) => transcript::read(input, &mut *dialect, order, &mut self.out),
        }
    }
}

/// Stays at its end once it gets there. A terminal would wait for another Ctrl-D.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |stream| stream.read(buffer))?;
        if count == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        Ok(count)
    }
}

/// An author, unless the name is one that a platform gives to everybody whom it doesn't know.
fn author(id: Option<String>, name: Option<String>) -> Option<Author> {
    const NOBODY: [&str; 6] =
        ["[deleted]", "Deleted User", "Facebook user", "Instagram user", "Unknown", "anonymous"];
    let is_nobody = |name: &String| NOBODY.iter().any(|nobody| nobody.eq_ignore_ascii_case(name));
    // Discord gives all deleted accounts one id, too.
    let id = id.filter(|_| name.as_deref() != Some("Deleted User"));
    Author::from_fields(id, name.filter(|name| !is_nobody(name)))
}

/// Text from bytes that should be UTF-8. A damaged character mustn't cost the results around it.
fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode_without_bom_handling(bytes).0
}
