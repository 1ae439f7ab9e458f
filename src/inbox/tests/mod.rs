//! Each case is a file and the messages that are read from it.

mod attachments;
mod chats;
mod damage;
mod forms;
mod fuzz;
mod platforms;
mod records;
mod transcripts;
mod whatsapp;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::batch::Item;
use super::{DateOrder, Options, Severity, Source};
use crate::share::{Message, Scanner};

const WHATSAPP: &str = "\
3/1/25, 9:00 AM - Messages and calls are end-to-end encrypted.
3/2/25, 9:05 AM - Mira Holt: Wordle 7 1/6

🟩🟩🟩🟩🟩
3/14/25, 12:10 PM - +44 7700 900123: note: nice
";

const TELEGRAM: &str = r#"{
 "name": "Games",
 "messages": [
  {
   "id": 6, "type": "service", "date": "2025-03-14T10:00:00", "actor": "Mira Holt", "text": ""
  },
  {
   "id": 7, "type": "message", "date": "2025-03-14T10:05:00", "date_unixtime": "1741943100",
   "from": "Mira Holt", "from_id": "user42",
   "text": ["Wordle 7 1/6\n🟩🟩🟩🟩🟩 ", {"type": "link", "text": "example.org"}],
   "text_entities": [{"type": "plain", "text": "Wordle 7 1/6\n🟩🟩🟩🟩🟩 "}]
  },
  {
   "id": 8, "type": "message", "date": "2025-03-14T10:06:00", "from": null, "from_id": 43, "text": "old"
  },
  {
   "id": 9, "type": "message", "date": "2025-03-14T10:07:00", "from": "Ode", "from_id": "user44",
   "forwarded_from": null, "photo": "photo.jpg"
  }
 ]
}"#;

const DISCORD: &str = r#"{"guild":{"name":"messages"},"channel":{},"messages":[
{"id":"9","type":"Default","timestamp":"2025-03-14T11:05:00.123+02:00","timestampEdited":null,"content":"Wordle 7 1/6\n\ud83d\udfe9","author":{"id":"42","name":"mira","nickname":"Mira","isBot":false}},
{"id":"10","type":"Default","timestamp":"2025-03-14T09:06:00+00:00","content":"Wordle 7 1/6","author":{"id":"1","name":"bot","isBot":true}},
{"id":"11","type":"Reply","timestamp":"2025-03-14T09:07:00+00:00","content":"look","author":{"id":"43","name":"ode"},"forwardedMessage":{"content":"Wordle 7 1/6"}}
],"messageCount":3}"#;

const DISCORD_CSV: &str = r#"AuthorID,Author,Date,Content,Attachments,Reactions
"42","mira","2025-03-14T09:05:00.0000000+00:00","a ""good"" one,
Wordle 7 1/6","",""
"43","ode","2025-03-14T10:06:00.0000000+01:00","hi","",""
"#;

const SLACK_USERS: &str = r#"[
 {"id": "U01", "name": "mira", "real_name": "Mira Holt", "profile": {"display_name": ""}},
 {"id": "U02", "name": "ode", "real_name": "Ode Bell", "profile": {"display_name": "Odie"}},
 {"id": "U03", "name": "kit", "real_name": ""}
]"#;

const SLACK_DAY: &str = r#"[
 {"type": "message", "user": "U01", "ts": "1741943100.000200", "text": "&gt; <https://example.org|a link> &amp;lt;"},
 {"type": "message", "user": "U02", "ts": "1741943160.000200", "text": "b"},
 {"type": "message", "user": "U03", "ts": "1741943220.000200", "text": "c"},
 {"type": "message", "user": "U04", "ts": "1741943280.000200", "text": "d"},
 {"type": "message", "ts": "1741943340.000200", "text": "e"}
]"#;

/// Everything in `source`, each with its file.
fn items(source: Source, date_order: Option<DateOrder>) -> Vec<(String, Item)> {
    let mut items = items_with_info(source, &Options { date_order, ..Options::default() });
    items.retain(|(_, item)| !item.as_ref().is_err_and(|problem| problem.severity == Severity::Info));
    items
}

fn items_with_info(source: Source, options: &Options) -> Vec<(String, Item)> {
    let mut items = Vec::new();
    super::read(vec![source], options, &mut |batch| {
        let file = batch.file.to_string();
        let keep = |item| {
            items.push((file.clone(), item));
            Ok::<_, ()>(())
        };
        batch.try_for_each(keep).is_ok()
    });
    items
}

fn stream(bytes: impl AsRef<[u8]>) -> Source {
    Source::Stream(Box::new(Cursor::new(bytes.as_ref().to_vec())))
}

/// `2 Mira#42 2025-03-14T09:05:00Z: text`, or the problem.
fn describe(item: &Item) -> String {
    let Message { number, text, author, posted, forwarded, .. } = match item {
        Ok(message) => message,
        Err(problem) => {
            return format!("{:?} {}", problem.severity, problem.error).replace("standard input", "line");
        }
    };
    let mut words = vec![number.to_string()];
    words.extend(author.as_ref().map(|author| match &author.id {
        Some(id) => format!("{}#{id}", author.name),
        None => author.name.clone(),
    }));
    words.extend(posted.map(|posted| posted.to_string()));
    words.extend(forwarded.then(|| "forwarded".into()));
    format!("{}: {}", words.join(" "), text.trim_end())
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    items(stream(bytes), None).iter().map(|(_, item)| describe(item)).collect()
}

#[track_caller]
fn check(bytes: impl AsRef<[u8]>, expected: &[&str]) {
    assert_eq!(read(bytes), expected);
}

const GRID: &str = "Wordle 7 1/6\n\n🟩🟩🟩🟩🟩";

/// Who is credited with each result, where `§` stands for one, and then each warning.
fn credits(text: &str) -> Vec<String> {
    credits_of(items(stream(text.replace('§', GRID)), None))
}

fn credits_of(items: Vec<(String, Item)>) -> Vec<String> {
    let (mut players, mut problems) = (Vec::new(), Vec::new());
    for (_, item) in items {
        let Ok(message) = &item else {
            problems.push(describe(&item));
            continue;
        };
        let mut scanner = Scanner::default();
        players.extend(scanner.find_within(&message.text, message.extent).map(
            |found| match &message.author {
                _ if found.quoted || message.forwarded => "passed on".into(),
                _ if found.remark => "remark".into(),
                author => author.as_ref().map_or("nobody".into(), |author| author.name.clone()),
            },
        ));
    }
    [players, problems].concat()
}

/// As [`credits`], but a warning need only contain what is `expected` after a `!`.
#[track_caller]
fn check_credits(text: &str, expected: &[&str]) {
    let credits = credits(text);
    let agrees = |(got, expected): (&String, &&str)| {
        expected.strip_prefix('!').map_or(got == expected, |part| got.contains(part))
    };
    assert!(
        credits.len() == expected.len() && credits.iter().zip(expected).all(agrees),
        "{credits:#?} in:\n{text}"
    );
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
