//! The daily summary of Discord's own Wordle app, whose lines such as `3/6: @Ann @Bob` become a score each.

use chrono::NaiveDate;
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::dates::parse_date;
use crate::inbox::platforms::Platform;
use crate::inbox::{author, slack};
use crate::report::Numbering;
use crate::share::{Author, Message};
use crate::text::{lower_case, split_digits};

const APP_ID: &str = "1211781489931452447";
/// In bytes, with room for each mention to become a name.
const MAX_SUMMARY: usize = 64 * 1024;

/// What is known of a channel so far. The app mentions people by id on some days, and only by name on others.
#[derive(Default)]
pub(in crate::inbox) struct Channel {
    by_id: FxHashMap<String, Author>,
    /// By name in lower case. `None` is a name that two people have.
    by_name: FxHashMap<String, Option<Author>>,
    /// The group's streak in the last summary, and that summary's puzzle.
    last: Option<(i64, i64)>,
}

impl Channel {
    /// The posts in one message of a JSON export.
    pub(in crate::inbox) fn read_json(
        &mut self,
        discord: &Platform,
        mut object: Value,
    ) -> Result<Vec<Message>, String> {
        let day = object["timestamp"].as_str().and_then(|time| parse_date(time.get(..10)?));
        let is_bot = !(discord.is_post)(&object);
        let text = |value: &Value| value.as_str().filter(|text| !text.is_empty()).map(str::to_owned);
        let mentions = object["mentions"].as_array().into_iter().flatten();
        let mentioned = mentions.filter_map(|user| {
            author(text(&user["id"]), text(&user["nickname"]).or_else(|| text(&user["name"])))
        });
        let mentioned = Vec::from_iter(mentioned.map(|user| self.meet(user)));
        let message = discord.message(&mut object, &slack::Users::default())?;
        match is_bot {
            true if is_from_app(&message) => self.summary(&message, day, mentioned),
            true => Ok(Vec::new()),
            false => Ok(vec![self.signed(message)]),
        }
    }

    /// The posts in a message of an export that doesn't mark bots. `day` is that on the exporter's own clock.
    pub(in crate::inbox) fn read(
        &mut self,
        message: Message,
        day: Option<NaiveDate>,
    ) -> Result<Vec<Message>, String> {
        if is_from_app(&message) {
            self.summary(&message, day, Vec::new())
        } else {
            Ok(vec![self.signed(message)])
        }
    }

    fn signed(&mut self, message: Message) -> Message {
        Message { author: message.author.map(|author| self.meet(author)), ..message }
    }

    /// Someone who was first known by name alone keeps that name as their key.
    fn meet(&mut self, user: Author) -> Author {
        let named = self.by_name.entry(lower_case(&user.name)).or_insert_with(|| Some(user.clone()));
        let Some(id) = user.id.clone() else { return named.clone().unwrap_or(user) };
        let unclaimed = named.as_ref().filter(|named| named.id.is_none()).map(|named| named.name.clone());
        let key = self.by_id.get(&id).map(|known| known.key().to_owned()).or(unclaimed);
        let user = Author { id: key.or(user.id), ..user };
        *named = named.take().filter(|named| named.key() == user.key()).map(|_| user.clone());
        self.by_id.insert(id, user.clone());
        user
    }

    fn summary(
        &mut self,
        message: &Message,
        day: Option<NaiveDate>,
        mut mentioned: Vec<Author>,
    ) -> Result<Vec<Message>, String> {
        let scores = Vec::from_iter(message.text.lines().filter_map(score_line));
        if scores.is_empty() {
            return Ok(Vec::new());
        }
        if message.text.len() > MAX_SUMMARY {
            return Err("this summary is longer than Discord allows".into());
        }
        let day = day.or(message.posted.map(|posted| posted.nominal().date()));
        let puzzle = self.puzzle(day.ok_or("this summary has no date to tell its puzzle by")?, &message.text);
        let mut messages = Vec::new();
        for (score, players) in scores {
            // Names without a mark can't be told from each other, so they make one score of nobody's.
            let (unmarked, marked) = players.split_once('@').unwrap_or((players, ""));
            let nobody = unmarked.contains(char::is_alphanumeric).then_some(None);
            let marked = marked.split_terminator('@').map(|player| self.player(player, &mut mentioned));
            for author in nobody.into_iter().chain(marked) {
                messages.push(Message {
                    number: message.number,
                    text: format!("Wordle {puzzle} {score}/6"),
                    author,
                    posted: message.posted,
                    ..Message::default()
                });
            }
        }
        Ok(messages)
    }

    /// Yesterday's. The export's clock may not be the group's, so a streak that goes on outweighs a day's difference.
    fn puzzle(&mut self, day: NaiveDate, text: &str) -> i64 {
        let by_date = (day - Numbering::CLASSIC.day).num_days() - 1;
        let streak =
            text.split_once(" day streak").and_then(|(before, _)| before.rsplit(' ').next()?.parse().ok());
        let by_streak =
            self.last.filter(|&(last, _)| last.checked_add(1) == streak).map(|(_, puzzle)| puzzle + 1);
        let puzzle = by_streak.filter(|puzzle| (puzzle - by_date).abs() <= 1).unwrap_or(by_date);
        self.last = streak.map(|streak| (streak, puzzle));
        puzzle
    }

    /// Whom the text after an `@` means. It is an id, as in `<@42>`, or a name.
    fn player(&mut self, text: &str, mentioned: &mut Vec<Author>) -> Option<Author> {
        let (id, after) = split_digits(text.trim_start_matches('!'));
        if after.starts_with('>') {
            return self.by_id.get(id).cloned().or_else(|| Author::from_fields(Some(id.to_owned()), None));
        }
        let name = text.trim_end_matches('<').trim().replace('\\', "");
        if let Some(place) = mentioned.iter().position(|user| user.name == name) {
            return Some(mentioned.remove(place));
        }
        let user = author(None, Some(name))?;
        self.by_name.entry(lower_case(&user.name)).or_insert(Some(user)).clone()
    }
}

fn is_from_app(message: &Message) -> bool {
    let is_app =
        |author: &Author| author.id() == Some(APP_ID) || author.name.split('#').next() == Some("Wordle");
    message.author.as_ref().is_some_and(is_app)
}

/// The score in `👑 3/6: @Ann @Bob`, and those who got it.
fn score_line(line: &str) -> Option<(char, &str)> {
    let (before, after) = line.split_once("/6")?;
    let players = after.trim_start_matches('*').strip_prefix(':')?;
    Some((before.chars().next_back().filter(|score| matches!(score, '1'..='6' | 'X'))?, players))
}
