//! iMessage, as imessage-exporter writes it in text: a line with the time, one with the sender, then the message.

use rustc_hash::FxHashSet;

use super::batch::Fault;
use super::transcript::{Chat, Dialect, Entry};
use crate::dates::Stamp;
use crate::share::starts_result;

/// Each starts the notes that the exporter puts below a message.
const FOOTERS: [&str; 3] = ["Tapbacks:", "Reactions:", "This message responded to an earlier message."];

#[derive(Default)]
struct IMessage {
    current: Option<Entry>,
    /// The time of the header on the last line, as written, and whether it is indented as a reply's is.
    header: Option<(String, bool)>,
    follows_text: bool,
    /// Whether the last line was the exporter's own. Its notes run to a blank line.
    in_notes: bool,
    /// The time and sender of replies that were read in their threads. Each comes again in its own place.
    replies: FxHashSet<(String, String)>,
}

pub(super) fn detect(top: &[&str]) -> Option<Box<dyn Dialect>> {
    let starts_message = |pair: &[&str]| header(pair[0]).is_some() && !starts_result(pair[1]);
    top.windows(2).any(starts_message).then(|| Box::new(IMessage::default()) as _)
}

/// Reads `May 17, 2022  5:29:42 PM` at the start of a line, and gives it as written, and what follows.
fn time(line: &str) -> Option<(Stamp, &str, &str)> {
    let line = line.trim();
    let (stamp, rest) = Stamp::parse(Some(line).filter(|line| line.starts_with(char::is_uppercase))?)?;
    let written = &line[..line.len() - rest.len()];
    (written.matches(':').count() == 2).then_some((stamp, written, rest.trim_start()))
}

/// Only a read receipt may follow the time. Other words are an announcement or an edit.
fn header(line: &str) -> Option<(Stamp, &str)> {
    let (stamp, written, rest) = time(line)?;
    (rest.is_empty() || rest.starts_with('(') && rest.ends_with(')')).then_some((stamp, written))
}

impl Dialect for IMessage {
    fn survey(&mut self, _: &str) -> Option<Stamp> {
        None
    }

    fn read(&mut self, line: &str, chat: &mut Chat) -> Result<(), Fault> {
        let follows_text = std::mem::replace(&mut self.follows_text, !line.trim().is_empty());
        if let Some((written, is_reply)) = self.header.take() {
            let key = (written, line.trim().to_owned());
            self.current.iter_mut().for_each(|entry| entry.sender = Some(key.1.clone()));
            if is_reply {
                self.replies.insert(key);
            } else if self.replies.remove(&key) {
                self.current = None;
            }
        } else if let Some((stamp, written)) = header(line) {
            self.finish(chat)?;
            (self.current, self.in_notes) = (Some(chat.entry(stamp, None)), false);
            self.header = Some((written.to_owned(), line.starts_with(' ')));
        } else {
            let is_announcement = !follows_text && time(line).is_some();
            self.in_notes =
                (self.in_notes && follows_text || is_announcement || FOOTERS.contains(&line.trim()))
                    && !starts_result(line);
            if let Some(entry) = self.current.as_mut().filter(|_| !self.in_notes) {
                entry.append(line)?;
            }
        }
        Ok(())
    }

    fn finish(&mut self, chat: &mut Chat) -> Result<(), Fault> {
        self.current.take().map_or(Ok(()), |entry| chat.send(entry))
    }
}
