//! The limits on input. Each is far above real exports, and is stated in docs/chats.md.

use super::batch::Fault;
use crate::{Error, ErrorKind};

const MIB: usize = 1 << 20;

/// The most bytes in a line, or in a message with all its fields.
pub(super) const MESSAGE: usize = 8 * MIB;
/// The most levels of arrays and objects in JSON.
pub(super) const NESTING: usize = 100;
/// The most bytes that are unpacked from one zip archive.
pub(super) const UNPACKED: u64 = 1 << 30;
/// The most bytes in a Slack export's list of users.
pub(super) const USERS: u64 = 256 * MIB as u64;

/// `what`, a line or a message, passed [`MESSAGE`].
pub(super) fn too_long(what: &str, line: u64) -> Fault {
    let cause = format!("this {what} is longer than the limit of {} MiB", MESSAGE / MIB);
    Error::new(cause).of_kind(ErrorKind::TooLarge).at_line(line as usize).into()
}

pub(super) fn too_deep() -> String {
    format!("the JSON is nested deeper than the limit of {NESTING} levels")
}

pub(super) fn unpacks_too_large() -> Fault {
    let cause = format!(
        "the archive unpacks to more than the limit of {} GiB; unzip it and name the folder",
        UNPACKED >> 30
    );
    Error::new(cause).of_kind(ErrorKind::TooLarge).into()
}
