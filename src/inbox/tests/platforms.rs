//! JSON from each platform.

use serde_json::{Value, json};

use super::*;

const TIME: &str = "2025-03-14T09:05:00Z";
const EPOCH: u64 = 1_741_943_100;
const HTML: &str = "<p>Wordle 7 1/6</p><p>🟩🟩🟩🟩🟩</p>";

fn garbled(text: &str) -> String {
    text.bytes().map(char::from).collect()
}

fn comment(author: &str, replies: Value) -> Value {
    json!({ "kind": "t1", "data": { "author": author, "body": GRID, "created_utc": EPOCH, "replies": replies } })
}

fn listing(children: &[Value]) -> Value {
    json!({ "kind": "Listing", "data": { "children": children } })
}

fn skeet() -> Value {
    json!({ "author": { "did": "did:1", "handle": "z.example", "displayName": "Zoë" }, "record": { "text": GRID, "createdAt": TIME } })
}

fn toot() -> Value {
    json!({ "created_at": TIME, "content": HTML, "reblog": null, "account": { "acct": "z@a.example", "display_name": "Zoë" } })
}

/// One post by Zoë from each platform.
fn posts() -> [Value; 9] {
    let rich = |text| json!({ "type": "paragraph", "text": { "type": "concat", "text": [{ "type": "plain", "text": text }] } });
    [
        json!({ "sender_name": garbled("Zoë"), "timestamp_ms": EPOCH * 1000, "content": garbled(GRID) }),
        json!({ "senderName": "Zoë", "timestamp": EPOCH * 1000, "text": GRID, "type": "text" }),
        json!({ "name": "Zoë", "user_id": "1", "sender_type": "user", "created_at": EPOCH, "text": GRID }),
        json!({ "author": "Zoë", "created_utc": EPOCH as f64, "body": GRID }),
        json!({ "author": "Zoë", "created_utc": EPOCH.to_string(), "title": "Wordle 7 1/6", "selftext": "\n🟩🟩🟩🟩🟩" }),
        skeet(),
        toot(),
        json!({ "type": "Create", "actor": "Zoë", "published": TIME, "object": { "summary": null, "content": HTML } }),
        json!({ "type": "message", "from": "Zoë", "from_id": "user1", "date_unixtime": EPOCH.to_string(), "text": "",
            "rich_message": { "blocks": [rich("Wordle 7 1/6\n"), rich("🟩🟩🟩🟩🟩")] } }),
    ]
}

fn discord(author: &str, day: u32, content: &str, mentions: Value) -> Value {
    let author = json!({ "id": author.len().to_string(), "name": "user", "nickname": author, "isBot": author == "Wordle" });
    json!({ "timestamp": format!("2021-06-{day}T23:00:00-05:00"), "content": content, "author": author, "mentions": mentions })
}

fn summary(day: u32, streak: u32, scores: &str, mentions: Value) -> Value {
    let title = format!("**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:");
    discord("Wordle", day, &format!("{title}\n{scores}"), mentions)
}

pub(super) fn samples() -> Vec<String> {
    let thread = listing(&[comment("a", listing(&[comment("b", json!(""))]))]);
    let app = summary(27, 3, "👑 3/6: @Ann <@4>\nX/6: @Cy", json!([{ "id": "3", "nickname": "Ann" }]));
    let exports = [
        json!({ "messages": posts() }),
        json!([thread]),
        json!({ "feed": [{ "post": skeet() }] }),
        json!([app]),
    ];
    let mut samples = Vec::from(exports.map(|export| export.to_string()));
    samples.push(posts().map(|post| format!("{post}\n")).concat());
    samples
}

#[test]
fn each_platform_is_read_in_an_export_in_an_array_and_in_lines() {
    for post in posts() {
        let export = json!({ "participants": [{ "name": "Zoë" }], "messages": [post] });
        for file in [
            export.to_string(),
            format!("{export:#}"),
            format!("[{post}]"),
            format!("{post}\n"),
            format!("{post:#}"),
        ] {
            let [(_, Ok(message))] = &items(stream(&file), None)[..] else {
                panic!("{:?} in {file}", read(&file))
            };
            let (name, time) = (&message.author.as_ref().unwrap().name, message.posted.unwrap().to_string());
            assert_eq!((&**name, &*time, message.text.trim_end()), ("Zoë", TIME, GRID), "{file}");
        }
    }
}

#[test]
fn a_reddit_thread_is_read_to_its_depth() {
    let more = json!({ "kind": "more", "data": { "children": ["abc"] } });
    let replies = [
        comment("ode", listing(&[comment("[deleted]", json!("")), more])),
        comment("AutoModerator", json!("")),
    ];
    let submission =
        json!({ "kind": "t3", "data": { "author": "mira", "title": "Daily thread", "selftext": GRID } });
    let thread = json!([listing(&[submission]), listing(&replies)]).to_string();
    check_credits(&thread, &["mira", "ode", "nobody"]);
    assert!(read(&thread)[2].starts_with("3 2025"));
    check_credits(&format!("{:#}", listing(&replies)), &["ode", "nobody"]);
}

#[test]
fn reposts_and_quotations_are_passed_on() {
    let repost = json!({ "post": skeet(), "reason": { "by": { "did": "did:2", "handle": "ode" } } });
    let boost = json!({ "content": "", "reblog": toot(), "account": { "acct": "ode" } });
    let mut quote = toot();
    quote["content"] = format!("<blockquote>{HTML}</blockquote>{HTML}").into();
    let telegram =
        |field: &str, text: Value| json!({ "messages": [{ "type": "message", "from": "Zoë", field: text }] });
    let paragraph = json!({ "type": "paragraph", "text": { "type": "plain", "text": GRID } });
    for export in [
        json!({ "cursor": "a", "feed": [repost, { "post": skeet(), "reply": { "parent": skeet() } }] }),
        json!({ "ancestors": [boost], "descendants": [toot()] }),
        json!([quote]),
        telegram("text", json!(["so ", { "type": "blockquote", "text": GRID }, GRID])),
        telegram(
            "rich_message",
            json!({ "blocks": [{ "type": "quote", "blocks": [paragraph] }, paragraph] }),
        ),
    ] {
        check_credits(&export.to_string(), &["passed on", "Zoë"]);
        check_credits(&format!("{export:#}"), &["passed on", "Zoë"]);
    }
    let thread =
        json!({ "thread": { "post": skeet(), "replies": [{ "post": skeet() }, { "notFound": true }] } });
    check_credits(&thread.to_string(), &["Zoë", "Zoë"]);
}

#[test]
fn bots_and_records_of_edits_are_no_posts() {
    let slack = |field: &str, value: &str| json!({ "type": "message", "ts": "1.0", "user": "U1", "text": GRID, field: value });
    let messages = json!([
        slack("bot_id", "B1"),
        slack("subtype", "bot_message"),
        slack("subtype", "message_changed"),
        slack("subtype", "thread_broadcast"),
        { "sender_type": "bot", "name": "Scores", "text": GRID },
        { "sender_type": "user", "system": true, "name": "GroupMe", "text": GRID },
        { "content": HTML, "account": { "acct": "scores", "bot": true } },
        { "type": "Announce", "actor": "ode", "object": "https://a.example/1" },
    ]);
    check_credits(&messages.to_string(), &["U1"]);
}

#[test]
fn a_record_of_ours_keeps_its_meaning_beside_a_platforms_fields() {
    check(
        r#"{"text": "a &amp; b", "author": "Mira", "ts": 1, "sender_type": "bot"}"#,
        &["1 Mira: a &amp; b"],
    );
}

#[test]
fn the_apps_summary_gives_each_player_yesterdays_score() {
    let ann = json!([{ "id": "3", "name": "ann", "nickname": "Ann" }]);
    let messages = json!([
        summary(27, 3, "👑 3/6: @Ann @Bo Lee\nX/6: <@77>", ann),
        discord("Wordle", 27, "Ann was playing", json!([])),
        discord("Bo Lee", 27, "hi", json!([])),
        // The group's next day has begun, though the exporter's hasn't.
        summary(27, 4, "👑 2/6: <@6> @Ann", json!([])),
    ]);
    check(
        messages.to_string(),
        &[
            "1 Ann#3 2021-06-28T04:00:00Z: Wordle 7 3/6",
            "1 Bo Lee 2021-06-28T04:00:00Z: Wordle 7 3/6",
            "1 77#77 2021-06-28T04:00:00Z: Wordle 7 X/6",
            "3 Bo Lee#Bo Lee 2021-06-28T04:00:00Z: hi",
            "4 Bo Lee#Bo Lee 2021-06-28T04:00:00Z: Wordle 8 2/6",
            "4 Ann#3 2021-06-28T04:00:00Z: Wordle 8 2/6",
        ],
    );
    let scores = "Here are yesterday's results:\n**3/6**: @Ann\n4/6: Cy Di";
    check_credits(
        &format!("AuthorID,Author,Date,Content\n9,Wordle#2092,2021-06-27T09:00:00Z,\"{scores}\""),
        &["Ann", "nobody"],
    );
    check_credits(&format!("[6/27/2021 9:00 AM] Wordle#2092\n{scores}"), &["Ann", "nobody"]);
    check_credits(&json!([discord("Ode", 27, scores, json!([]))]).to_string(), &[]);
}
