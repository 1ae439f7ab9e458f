//! The JSON exports of Telegram, Discord and Slack, told apart by the fields of their messages.

use std::io::BufRead;

use serde_json::Value;

use super::batch::{Fault, Output};
use super::json::{self, Shape, take};
use super::{records, slack};
use crate::Error;
use crate::dates::Posted;
use crate::share::{Author, Message};

/// `None` is a message that no player wrote.
pub(super) type Reading = Result<Option<Message>, String>;

pub(super) fn read(
    input: impl BufRead,
    shape: Shape,
    users: &slack::Users,
    out: &mut Output,
) -> Result<(), Fault> {
    let mut number = 0;
    let has_messages = json::split(input, shape, |bytes, line| {
        number += 1;
        match message(bytes, users) {
            Ok(Some(message)) => out.message(Message { number, ..message }),
            Ok(None) => Ok(()),
            Err(cause) => out.damaged(line, format_args!("message {number}: {cause}")),
        }
    })?;
    let cause = "this JSON has no `messages`, so it isn't a chat export; in JSON Lines, each line is one object with `text`";
    if has_messages { Ok(()) } else { Err(Error::new(cause).into()) }
}

fn message(bytes: &[u8], users: &slack::Users) -> Reading {
    let value: Value = serde_json::from_slice(bytes).map_err(|error| json::describe(&error))?;
    let has = |key| value.get(key).is_some();
    if has("content") || value["author"]["id"].is_string() && !has("text") {
        discord(value)
    } else if has("ts") || has("user") && value["type"] == "message" {
        slack::message(value, users)
    } else if has("from_id")
        || has("type") && has("date")
        || value["type"] == "message"
        || value["type"] == "service"
    {
        telegram(value)
    } else {
        records::message(0, bytes).map(Some)
    }
}

fn telegram(mut value: Value) -> Reading {
    if value.get("type").is_some_and(|kind| kind != "message") {
        return Ok(None);
    }
    let text = match value["text"].take() {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(parts) => {
            parts.iter().filter_map(|part| part.as_str().or(part["text"].as_str())).collect()
        }
        _ => return Err("`text` is neither a string nor an array".into()),
    };
    let exact = take(&mut value, "/date_unixtime").and_then(|time| Posted::parse(&time));
    Ok(Some(Message {
        text,
        author: Author::from_fields(take(&mut value, "/from_id"), take(&mut value, "/from")),
        posted: exact.or_else(|| Posted::parse(value["date"].as_str()?)),
        forwarded: value.get("forwarded_from").is_some(),
        ..Message::default()
    }))
}

/// A forwarded message's text is under `forwardedMessage`, and is left there.
fn discord(mut value: Value) -> Reading {
    if value["author"]["isBot"] == true {
        return Ok(None);
    }
    let text = string(&mut value, "content")?;
    let name = take(&mut value, "/author/nickname").or_else(|| take(&mut value, "/author/name"));
    Ok(Some(Message {
        text,
        author: Author::from_fields(take(&mut value, "/author/id"), name),
        posted: value["timestamp"].as_str().and_then(Posted::parse),
        ..Message::default()
    }))
}

/// Takes a field that is a string, or empty if there is none.
pub(super) fn string(value: &mut Value, key: &str) -> Result<String, String> {
    match value[key].take() {
        Value::String(text) => Ok(text),
        Value::Null => Ok(String::new()),
        _ => Err(format!("`{key}` isn't a string")),
    }
}
