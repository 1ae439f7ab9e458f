//! JSON exports, a message at a time.

use std::io::BufRead;

use serde_json::Value;

use super::batch::{Fault, Output};
use super::discord::Channel;
use super::json::{self, Shape};
use super::markup::Markup;
use super::platforms::Platform;
use super::{records, slack};
use crate::Error;
use crate::share::Message;

pub(super) fn read(
    input: impl BufRead,
    shape: Shape,
    users: &slack::Users,
    out: &mut Output,
) -> Result<(), Fault> {
    let (mut number, mut channel) = (0, Channel::default());
    let has_messages = json::split(input, shape, |bytes, line| {
        number += 1;
        let value = serde_json::from_slice::<Value>(bytes).map_err(|error| json::describe(&error));
        let mut is_thread = false;
        let messages = value.and_then(|value| match Platform::of(&value) {
            Some(platform) if platform.markup == Markup::Discord => channel.read_json(platform, value),
            Some(platform) => {
                is_thread = true;
                platform.messages(value, users)
            }
            None => records::messages(bytes),
        });
        match messages {
            Ok(messages) => messages.into_iter().enumerate().try_for_each(|(place, message)| {
                // Replies are messages of their own, while the scores of a summary share one.
                number += u64::from(is_thread && place > 0);
                out.message(Message { number, ..message })
            }),
            Err(cause) => out.damaged(line, format_args!("message {number}: {cause}")),
        }
    })?;
    let cause = "this JSON has no `messages`, so it isn't a chat export; in JSON Lines, each line is one object with `text`";
    if has_messages { Ok(()) } else { Err(Error::new(cause).into()) }
}
