//! The platforms that export JSON, a row each. They are told apart by the fields of their messages.

use serde_json::Value;

use super::json::take;
use super::markup::Markup;
use super::{author, slack};
use crate::dates::Posted;
use crate::share::Message;

/// Where one kind of object keeps each thing. The lists are of JSON pointers, with spaces between.
pub(super) struct Platform {
    /// Whether an object is of this kind.
    fits: fn(&Value) -> bool,
    /// Whether a person wrote it, and it is no record of something else.
    pub(super) is_post: fn(&Value) -> bool,
    is_passed_on: fn(&Value) -> bool,
    /// All of these are read. Without any, the object only holds others.
    text: &'static str,
    pub(super) markup: Markup,
    /// Of these three, the first that is there counts.
    id: &'static str,
    name: &'static str,
    time: &'static str,
    /// Objects, or arrays of them, that are read after it.
    nested: &'static str,
}

const BLANK: Platform = Platform {
    fits: |_| false,
    is_post: |_| true,
    is_passed_on: |_| false,
    text: "",
    markup: Markup::None,
    id: "",
    name: "",
    time: "",
    nested: "",
};

const MASTODON: Platform = Platform {
    fits: |status| status["account"].is_object() && has(status, "content"),
    is_post: |status| status["account"]["bot"] != true,
    text: "/spoiler_text /content",
    markup: Markup::Html,
    id: "/account/url /account/acct /account/id",
    name: "/account/display_name /account/acct /account/username",
    time: "/created_at",
    ..BLANK
};

/// The first that fits is taken.
static PLATFORMS: [Platform; 16] = [
    // Reddit: a thread's listings, what they list, and a comment or submission, which is also a line of a dump.
    Platform { fits: |thing| thing["kind"] == "Listing", nested: "/data/children", ..BLANK },
    Platform {
        fits: |thing| thing["kind"].is_string() && thing["data"].is_object(),
        nested: "/data",
        ..BLANK
    },
    Platform {
        fits: |post| post["author"].is_string() && (has(post, "body") || has(post, "selftext")),
        is_post: |post| post["author"] != "AutoModerator",
        text: "/title /selftext /body",
        markup: Markup::Reddit,
        name: "/author",
        time: "/created_utc",
        nested: "/replies",
        ..BLANK
    },
    // Bluesky: a repost in a feed, any other item of a feed or thread, a post, and an event of Jetstream.
    Platform {
        fits: |item| item["post"].is_object() && item["reason"]["by"].is_object(),
        is_passed_on: |_| true,
        text: "/post/record/text",
        id: "/reason/by/did",
        name: "/reason/by/displayName /reason/by/handle",
        time: "/reason/indexedAt",
        ..BLANK
    },
    Platform {
        fits: |item| item["post"].is_object() || item["thread"]["post"].is_object(),
        nested: "/thread /parent /post /replies",
        ..BLANK
    },
    Platform {
        fits: |post| {
            post["record"].is_object()
                || has(&post["author"], "did")
                || post["did"].is_string() && has(post, "kind")
        },
        text: "/record/text /commit/record/text /text",
        id: "/author/did /did",
        name: "/author/displayName /author/handle /author",
        time: "/record/createdAt /commit/record/createdAt /createdAt",
        ..BLANK
    },
    // Mastodon: a boost, a status, and an activity in an account's archive.
    Platform {
        fits: |status| status["reblog"].is_object(),
        is_passed_on: |_| true,
        text: "/reblog/spoiler_text /reblog/content",
        ..MASTODON
    },
    MASTODON,
    Platform {
        fits: |activity| has(activity, "actor") && has(activity, "object"),
        is_post: |activity| activity["type"] == "Create",
        text: "/object/summary /object/content",
        markup: Markup::Html,
        name: "/actor",
        time: "/published /object/published",
        ..BLANK
    },
    // Messenger and Instagram, then Messenger's encrypted chats.
    Platform {
        fits: |message| has(message, "sender_name"),
        text: "/content /text",
        markup: Markup::Latin1,
        name: "/sender_name",
        time: "/timestamp_ms /timestamp",
        ..BLANK
    },
    Platform {
        fits: |message| has(message, "senderName"),
        text: "/text",
        name: "/senderName",
        time: "/timestamp",
        ..BLANK
    },
    // GroupMe.
    Platform {
        fits: |message| {
            has(message, "sender_type")
                || ["user_id", "name", "created_at"].iter().all(|key| has(message, key))
        },
        is_post: |message| message["system"] != true && is_absent_or(&message["sender_type"], "user"),
        text: "/text",
        id: "/user_id /sender_id",
        name: "/name",
        time: "/created_at",
        ..BLANK
    },
    // Discord. A forwarded message's text is under `forwardedMessage`, and is left there.
    Platform {
        fits: |message| {
            has(message, "content") || message["author"]["id"].is_string() && !has(message, "text")
        },
        is_post: |message| message["author"]["isBot"] != true && message["author"]["bot"] != true,
        text: "/content",
        markup: Markup::Discord,
        id: "/author/id",
        name: "/author/nickname /author/name /author/global_name /author/username /author",
        time: "/timestamp",
        ..BLANK
    },
    // Slack.
    Platform {
        fits: |message| has(message, "ts") || has(message, "user") && message["type"] == "message",
        is_post: |message| {
            let is_written =
                is_absent_or(&message["subtype"], "thread_broadcast reply_broadcast file_share me_message");
            is_written && message["bot_id"].is_null() && message["user"] != "USLACKBOT"
        },
        text: "/text",
        markup: Markup::Slack,
        id: "/user",
        name: "/user_profile/display_name /user_profile/real_name /username",
        time: "/ts",
        ..BLANK
    },
    // Telegram.
    Platform {
        fits: |message| {
            has(message, "from_id")
                || has(message, "type") && has(message, "date")
                || message["type"] == "message"
                || message["type"] == "service"
        },
        is_post: |message| is_absent_or(&message["type"], "message"),
        is_passed_on: |message| has(message, "forwarded_from"),
        text: "/text /rich_message",
        markup: Markup::Telegram,
        id: "/from_id",
        name: "/from",
        time: "/date_unixtime /date",
        ..BLANK
    },
    // What Telegram leaves of a message that its exporter doesn't know.
    Platform { fits: |message| message["type"] == "unsupported", ..BLANK },
];

fn has(object: &Value, key: &str) -> bool {
    object.get(key).is_some()
}

fn is_absent_or(value: &Value, words: &str) -> bool {
    value.is_null() || words.split(' ').any(|word| value == word)
}

impl Platform {
    pub(super) fn of(object: &Value) -> Option<&'static Self> {
        PLATFORMS.iter().find(|platform| (platform.fits)(object))
    }

    /// The posts in `object`: itself, and then those that are nested in it.
    pub(super) fn messages(&self, mut object: Value, users: &slack::Users) -> Result<Vec<Message>, String> {
        let mut messages = Vec::new();
        if !self.text.is_empty() && (self.is_post)(&object) {
            messages.push(self.message(&mut object, users)?);
        }
        for pointer in self.nested.split_whitespace() {
            let nested = match object.pointer_mut(pointer).map(Value::take) {
                Some(Value::Array(objects)) => objects,
                other => Vec::from_iter(other),
            };
            // What fits no row here stands for a post that is hidden, deleted or not loaded.
            for object in nested {
                if let Some(platform) = Self::of(&object) {
                    messages.extend(platform.messages(object, users)?);
                }
            }
        }
        Ok(messages)
    }

    pub(super) fn message(&self, object: &mut Value, users: &slack::Users) -> Result<Message, String> {
        let mut text = String::new();
        for pointer in self.text.split_whitespace() {
            let part = self.markup.text(object.pointer_mut(pointer).map(Value::take).unwrap_or_default());
            let part = part.ok_or_else(|| format!("`{}` isn't text", &pointer[1..]))?;
            // A dump may have the text in two places.
            if text.is_empty() {
                text = part;
            } else if !part.is_empty() && part != text {
                text.extend(["\n", &part]);
            }
        }
        let forwarded = (self.is_passed_on)(object);
        let posted = self.time.split_whitespace().find_map(|pointer| Posted::parse(&take(object, pointer)?));
        let mut first =
            |pointers: &str| pointers.split_whitespace().find_map(|pointer| take(object, pointer));
        let id = first(self.id);
        let listed = id.as_ref().and_then(|id| users.name_of(id));
        let name = listed.or_else(|| first(self.name).map(|name| self.markup.name(name)));
        Ok(Message { text, author: author(id, name), posted, forwarded, ..Message::default() })
    }
}
