//! The files of a Slack export, and its list of users.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::batch::Fault;
use super::json::{self, Shape, take};
use super::limits;
use crate::dates::parse_date;
use crate::text::Decoded;

/// The files at an export's root that list its users.
pub(super) const USER_FILES: [&str; 2] = ["org_users.json", "users.json"];
const OTHER_ROOT_FILES: [&str; 9] = [
    "channels.json",
    "groups.json",
    "dms.json",
    "mpims.json",
    "canvases.json",
    "lists.json",
    "file_conversations.json",
    "huddle_transcripts.json",
    "integration_logs.json",
];

/// Names by id.
#[derive(Default)]
pub(super) struct Users(FxHashMap<String, String>);

impl Users {
    /// The users of the export that `path`, a channel's folder or one of its days, is part of.
    /// Names are a nicety here, so without a readable list the ids serve.
    pub(super) fn near(path: &Path) -> Self {
        let mut users = Self::default();
        let channel = if path.is_dir() {
            Some(path)
        } else {
            path.parent().filter(|_| is_day(&path.to_string_lossy()))
        };
        for name in USER_FILES {
            if let Some(file) = channel.and_then(|channel| File::open(channel.join("..").join(name)).ok()) {
                users.add(file).ok();
            }
        }
        users
    }

    pub(super) fn name_of(&self, id: &str) -> Option<String> {
        self.0.get(id).cloned()
    }

    pub(super) fn add(&mut self, list: impl Read) -> Result<(), Fault> {
        json::split(BufReader::new(Decoded::new(list.take(limits::USERS))), Shape::Export, |bytes, _| {
            let mut user: Value = serde_json::from_slice(bytes).unwrap_or_default();
            let places = ["/profile/display_name", "/real_name", "/profile/real_name", "/name"];
            let name = places.iter().find_map(|place| take(&mut user, place));
            self.0.extend(take(&mut user, "/id").zip(name));
            Ok(())
        })
        .map(drop)
    }
}

/// Whether a file has one of the names that an export's root holds.
pub(super) fn is_root_file(name: &str) -> bool {
    USER_FILES.contains(&name) || OTHER_ROOT_FILES.contains(&name)
}

/// Whether `path` is at the root of an export, where no file holds messages. A shell's `export/*` names them.
pub(super) fn is_at_root(path: &Path) -> bool {
    path.file_name().is_some_and(|name| is_root_file(&name.to_string_lossy()))
        && USER_FILES.iter().any(|users| path.with_file_name(users).is_file())
        && path.with_file_name(OTHER_ROOT_FILES[0]).is_file()
}

/// Whether a file is named as a channel's day is: `2025-03-14.json`.
pub(super) fn is_day(path: &str) -> bool {
    let stem = path.rsplit(['/', '\\']).next().and_then(|name| name.strip_suffix(".json"));
    stem.and_then(parse_date).is_some()
}
