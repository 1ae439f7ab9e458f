//! Discord, as DiscordChatExporter writes it in text. Its JSON is a [platform](super::platforms), and its CSV a table.

mod app;

pub(super) use app::Channel;

use super::batch::Fault;
use super::transcript::{Chat, Dialect, Entry};
use crate::dates::Stamp;
use crate::share::starts_result;

/// Each starts something below a message that its author didn't write.
const SECTIONS: [&str; 5] = ["{Forwarded Message}", "{Attachments}", "{Embed}", "{Stickers}", "{Reactions}"];
const RULE: &str = "====================";

#[derive(Default)]
struct Discord {
    current: Option<Entry>,
    follows_text: bool,
    channel: Channel,
}

/// `top` is the start of `lines`. Where the title is cut off, the headers still differ from WhatsApp's.
pub(super) fn detect(top: &[&str], lines: &[&str]) -> Option<Box<dyn Dialect>> {
    let has_title = matches!(top, [rule, guild, ..] if rule.starts_with(RULE) && guild.starts_with("Guild:"));
    let has_headers = || {
        let stamped =
            lines.iter().filter(|line| bracketed(line).is_some()).map(|line| header(line).is_some());
        let (first, all) = (stamped.clone().next() == Some(true), stamped.clone().count());
        first && top.iter().any(|line| header(line).is_some()) && 2 * stamped.filter(|&is| is).count() > all
    };
    (has_title || has_headers()).then(|| Box::new(Discord::default()) as _)
}

fn bracketed(line: &str) -> Option<(Stamp, &str)> {
    let (inside, rest) = line.strip_prefix('[')?.split_once(']')?;
    Some((Stamp::parse(inside)?.0, rest.trim()))
}

/// Reads `[3/14/2025 9:05 AM] mira`. No user's name has a colon, or over 32 characters and a tag.
fn header(line: &str) -> Option<(Stamp, &str)> {
    let (stamp, name) = bracketed(line)?;
    let name = name.strip_suffix(" (pinned)").unwrap_or(name);
    let is_name = (1..=37).contains(&name.chars().count()) && !name.contains(':') && !starts_result(name);
    is_name.then_some((stamp, name))
}

impl Dialect for Discord {
    fn survey(&mut self, line: &str) -> Option<Stamp> {
        Some(header(line)?.0)
    }

    fn read(&mut self, line: &str, chat: &mut Chat) -> Result<(), Fault> {
        let follows_text = std::mem::replace(&mut self.follows_text, !line.trim().is_empty());
        if let Some((stamp, name)) = header(line).filter(|_| !follows_text || self.current.is_none()) {
            self.finish(chat)?;
            self.current = Some(chat.entry(stamp, Some(name.to_owned())));
        } else if !follows_text && (SECTIONS.contains(&line.trim()) || is_last_rule(line)) {
            self.finish(chat)?;
        } else if let Some(entry) = &mut self.current {
            entry.append(line)?;
        }
        Ok(())
    }

    fn finish(&mut self, chat: &mut Chat) -> Result<(), Fault> {
        let Some(entry) = self.current.take() else { return Ok(()) };
        let line = entry.line;
        match self.channel.read(chat.message(entry)?, None) {
            Ok(messages) => messages.into_iter().try_for_each(|message| chat.out.message(message)),
            Err(cause) => chat.out.damaged(line, cause),
        }
    }
}

/// The rule above the count of messages, which is wider than people draw them.
fn is_last_rule(line: &str) -> bool {
    line.starts_with(RULE) && line.trim_end().len() == 62
}
