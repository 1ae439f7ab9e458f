//! WhatsApp's text export, from Android and iOS, and messages that were copied from its window.
//!
//! Nothing marks the end of a message, and people write dates and paste other chats in theirs. So a line starts a
//! message only if it has the shape of the file's first header, and what is around it doesn't speak against that.

mod header;
mod senders;

use chrono::TimeDelta;

use super::batch::Fault;
use super::transcript::{Chat, Dialect, Entry};
use crate::Error;
use crate::dates::{DateOrder, Stamp};
use crate::share::starts_result;
use header::{Closer, Header, Shape};
use senders::Senders;

/// How far out of order a real message may be, in minutes: it may arrive late, and clocks go back.
const LATE: i64 = 15;
const CLOCK_CHANGE: i64 = 60;

struct WhatsApp {
    shape: Shape,
    surveyed: Senders,
    all: Senders,
    /// The last message, and the one after it, which may yet turn out to be part of it.
    settled: Option<Draft>,
    open: Option<Draft>,
}

#[derive(Default)]
struct Draft {
    entry: Entry,
    /// What its line has before the entry's text.
    header: String,
    has_result: bool,
    /// Whether a header of the file's own shape was pasted in it.
    has_paste: bool,
}

impl Draft {
    fn append(&mut self, line: &str) -> Result<(), Fault> {
        self.has_result = self.has_result || starts_result(line);
        self.entry.append(line)
    }
}

/// `top` is the lines down to the first result.
pub(super) fn detect(top: &[&str]) -> Option<Box<dyn Dialect>> {
    let senders = Senders::default();
    // A row of a table may start with a time, and have a colon in a later cell.
    let is_signed = |header: &Header| {
        senders
            .split(header.rest)
            .is_some_and(|(name, _)| header.is_distinct() || !name.contains([',', ';', '"']))
    };
    let is_exported = |header: &Header| header.is_distinct() && header.stamp.has_year();
    let mut headers = top.iter().filter_map(|line| Header::parse(line));
    let shape = headers.find(|header| is_exported(header) || is_signed(header))?.shape();
    Some(Box::new(WhatsApp { shape, surveyed: senders, all: Senders::default(), settled: None, open: None }))
}

impl Dialect for WhatsApp {
    fn survey(&mut self, line: &str) -> Option<Stamp> {
        let header = Header::parse(line).filter(|header| header.shape() == self.shape)?;
        if let Some((name, text)) = self.surveyed.split(header.rest) {
            self.surveyed.count(&name, text);
        }
        Some(header.stamp)
    }

    fn read(&mut self, line: &str, chat: &mut Chat) -> Result<(), Fault> {
        let header =
            Header::parse(line).map(|header| Header { stamp: chat.in_context(header.stamp), ..header });
        let Some(header) = header.filter(|header| self.may_start_message(header, chat.order)) else {
            return self.open.as_mut().unwrap_or_else(|| self.settled.get_or_insert_default()).append(line);
        };
        self.settle(Some(header.stamp), chat)?;
        let unsigned =
            || if starts_result(header.rest) { header.rest } else { &line[line.trim_end().len()..] };
        let (sender, text) = self.surveyed.split(header.rest).map_or_else(
            || (None, unsigned()),
            |(name, text)| {
                self.all.count(&name, text);
                let (name, text) = self.surveyed.complete(name, text);
                (Some(name), text)
            },
        );
        let draft = Draft {
            entry: chat.entry(header.stamp, sender),
            header: line[..line.len() - text.len()].to_owned(),
            has_result: false,
            has_paste: Header::parse(text).is_some_and(|pasted| pasted.shape() == self.shape),
        };
        self.open.insert(draft).append(text)
    }

    fn finish(&mut self, chat: &mut Chat) -> Result<(), Fault> {
        self.settle(None, chat)?;
        self.send(None, chat)?;
        self.all.doubts(&self.surveyed).try_for_each(|doubt| chat.out.note(Error::new(doubt)))
    }
}

impl WhatsApp {
    /// A header of another shape is a paste or just a date, unless the chat goes on in it, as after a change of phone.
    fn may_start_message(&self, header: &Header, order: Option<DateOrder>) -> bool {
        let is_a_members =
            |(name, text): (String, &str)| self.surveyed.messages_of(&name) > 0 || starts_result(text);
        let goes_on = |open: &Draft| {
            minutes(open.entry.stamp, Some(header.stamp), order).is_some_and(|minutes| minutes >= 0)
                && self.surveyed.split(header.rest).is_some_and(is_a_members)
        };
        header.shape() == self.shape || header.is_distinct() && self.open.as_ref().is_none_or(goes_on)
    }

    /// Decides, at the `next` header, whether the open message is one.
    fn settle(&mut self, next: Option<Stamp>, chat: &mut Chat) -> Result<(), Fault> {
        let Some(open) = self.open.take() else { return Ok(()) };
        let is_part =
            self.settled.as_ref().is_some_and(|last| self.is_part_of(last, &open, next, chat.order));
        let Some(last) = self.settled.as_mut().filter(|_| is_part) else {
            return self.send(Some(open), chat);
        };
        last.has_paste |= open.entry.sender.is_some();
        last.has_result |= open.has_result;
        last.entry.append(&(open.header + &open.entry.text))
    }

    fn is_part_of(&self, last: &Draft, open: &Draft, next: Option<Stamp>, order: Option<DateOrder>) -> bool {
        let since_last = minutes(last.entry.stamp, open.entry.stamp, order).unwrap_or(0);
        let until_next = minutes(open.entry.stamp, next, order).unwrap_or(CLOCK_CHANGE - since_last);
        let Some(sender) = &open.entry.sender else {
            // WhatsApp's own lines hold no result. In its place in time, though, it is a message that lost its name.
            return open.has_result && (since_last < 0 || until_next < 0);
        };
        let is_a_plan = next.is_some()
            && until_next < -CLOCK_CHANGE
            && since_last + until_next >= 0
            && open.has_result
            && !open.entry.text.lines().take(1).any(starts_result);
        // Only an iPhone copies messages in the shape that it exports them in.
        let is_a_paste = self.shape.0 == Closer::Bracket && since_last < -LATE;
        let is_stranger = self.surveyed.messages_of(sender) == 1;
        last.has_paste && since_last < 0
            || (is_a_plan || is_a_paste) && is_stranger && last.entry.sender.is_some() && !last.has_result
    }

    /// Sends the settled message, and puts `next` in its place.
    fn send(&mut self, next: Option<Draft>, chat: &mut Chat) -> Result<(), Fault> {
        let Some(Draft { mut entry, .. }) = std::mem::replace(&mut self.settled, next) else { return Ok(()) };
        chat.out.attached.look_in(&entry.text);
        // `<This message was edited>`, in any language, would make a score a remark.
        if let Some((text, mark)) =
            entry.text.trim_end().strip_suffix('>').and_then(|text| text.rsplit_once('<'))
            && text.ends_with([' ', '\u{200e}', '\u{200f}'])
            && !mark.contains('\n')
        {
            entry.text.truncate(text.len());
        }
        chat.send(entry)
    }
}

/// From one stamp to another. Where the order of day and month is unknown, it is by the shorter reading.
fn minutes(from: Option<Stamp>, to: Option<Stamp>, order: Option<DateOrder>) -> Option<i64> {
    let time = |stamp: Option<Stamp>, order| Some(stamp?.posted(Some(order))?.nominal());
    let readings = [DateOrder::DayFirst, DateOrder::MonthFirst].map(|reading| order.unwrap_or(reading));
    let gaps = readings.into_iter().filter_map(|order| Some(time(to, order)? - time(from, order)?));
    Some(gaps.min_by_key(TimeDelta::abs)?.num_minutes())
}
