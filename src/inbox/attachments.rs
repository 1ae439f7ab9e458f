//! Which files in a folder or an archive are chats, and which only came with them.

use std::collections::HashSet;

use super::batch::Fault;
use super::slack;
use crate::Error;
use crate::text::skip_spaces;

const EXTENSIONS: [&str; 6] = [".txt", ".json", ".jsonl", ".ndjson", ".csv", ".tsv"];
/// Where exports keep what was sent. DiscordChatExporter's folder ends in `_Files` instead.
const ATTACHMENT_FOLDERS: [&str; 5] = ["files", "media", "attachments", "media_attachments", "__uploads"];
/// Where a download from Facebook or Instagram keeps its chats, among much else.
const META_FOLDERS: [&str; 3] = ["your_facebook_activity/", "your_instagram_activity/", "messages/inbox/"];
const MAX_MENTIONS: usize = 10_000;

/// Paths, with `/` between their parts.
pub(super) struct Selection {
    /// In the order to read them: lists of users, WhatsApp's chats, which name their attachments, then the rest.
    pub(super) chats: Vec<String>,
    pub(super) attachments: Vec<String>,
}

/// `names` are the files in `container`, which is a folder unless it `is_zip`.
pub(super) fn select(mut names: Vec<String>, container: &str, is_zip: bool) -> Result<Selection, Fault> {
    let is_hidden = |part: &str| part != "." && part.starts_with('.') || part == "__MACOSX";
    names.retain(|name| !name.split('/').any(is_hidden));
    let has_text = names.iter().any(|name| is_text(name));
    names.retain(|name| if has_text { is_text(name) } else { is_markup_export(name) });
    drop_slack_settings(&mut names);

    let folders: HashSet<String> = names.iter().map(|name| split(name).0.to_owned()).collect();
    let exports: HashSet<String> =
        names.iter().filter_map(|name| export_folder(name)).map(str::to_owned).collect();
    let android = android_chat(&names, container, is_zip).cloned();
    let is_attachment = |name: &String| {
        let mut above = name.rmatch_indices('/').map(|(slash, _)| &name[..slash]).chain([""]);
        let holds_attachments = |folder: &str| {
            let (parent, last) = split(folder);
            let is_named_so = ATTACHMENT_FOLDERS.contains(&last) || last.ends_with("_Files");
            // A whole Telegram account has them in `chats/chat_1/files`.
            let root = if split(parent).1.starts_with("chat_") { split(split(parent).0).0 } else { parent };
            is_named_so && folders.contains(root) && !slack::is_day(name)
        };
        let is_beside_android = android.as_ref().is_some_and(|chat| chat != name && !name.contains('/'));
        is_beside_android
            || export_folder(name).is_none()
                && (is_whatsapp_document(name)
                    || above.any(|folder| exports.contains(folder) || holds_attachments(folder)))
    };
    let (mut attachments, mut chats): (Vec<_>, Vec<_>) = names.into_iter().partition(is_attachment);
    attachments.sort();
    chats.sort_by_cached_key(|name| (!is_user_list(name), !split(name).1.contains("WhatsApp"), name.clone()));
    if chats.is_empty() {
        return Err(Error::new("there is no chat export in it: no .txt, .json, .jsonl or .csv file").into());
    }
    Ok(Selection { chats, attachments })
}

fn is_text(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    EXTENSIONS.iter().any(|extension| name.ends_with(extension))
}

/// These are opened only for want of anything better, so that the user is told what to export instead.
fn is_markup_export(name: &str) -> bool {
    let file = split(name).1;
    file.starts_with("message") && file.ends_with(".html")
        || file.starts_with("sms") && file.ends_with(".xml")
}

/// The folder that is all one export, if the file's name shows it to be that export's chat.
fn export_folder(name: &str) -> Option<&str> {
    let (folder, file) = split(name);
    let page = file.strip_prefix("message_").and_then(|rest| rest.strip_suffix(".json"));
    if page.is_some_and(|page| page.parse::<u32>().is_ok()) {
        let root = META_FOLDERS.iter().filter_map(|marker| name.find(marker)).min();
        return Some(root.map_or(folder, |end| name[..end].trim_end_matches('/')));
    }
    // WhatsApp on iOS, GroupMe and Mastodon.
    ["_chat.txt", "message.json", "outbox.json"].contains(&file).then_some(folder)
}

/// The chat, if `container` is WhatsApp's export from Android. A folder under another name may be anybody's collection.
fn android_chat<'a>(names: &'a [String], container: &str, is_zip: bool) -> Option<&'a String> {
    let title = split(container.trim_end_matches('/')).1.trim_end_matches(".zip");
    let mut chats = names
        .iter()
        .filter(|name| name.contains("WhatsApp") && name.ends_with(".txt") && !name.contains('/'));
    let namesake = chats.clone().find(|chat| chat.strip_suffix(".txt") == Some(title));
    namesake.or_else(|| chats.next().filter(|_| is_zip && chats.next().is_none()))
}

/// `DOC-20250314-WA0001.txt`, as Android renames them.
fn is_whatsapp_document(name: &str) -> bool {
    split(name).1.starts_with("DOC-") && name.contains("-WA")
}

/// Only the days and the users of a Slack export are worth reading. Its other JSON holds settings.
fn drop_slack_settings(names: &mut Vec<String>) {
    let folders = |is_marker: fn(&str) -> bool| -> HashSet<String> {
        names.iter().filter(|name| is_marker(name)).map(|name| split(name).0.to_owned()).collect()
    };
    let (channels, mut roots) = (folders(slack::is_day), folders(|name| slack::is_root_file(split(name).1)));
    roots.retain(|root| channels.iter().any(|channel| split(channel).0 == root));
    names.retain(|name| {
        let folder = split(name).0;
        let is_setting = name.ends_with(".json") && (roots.contains(folder) || channels.contains(folder));
        let mut above = name.match_indices('/').map(|(slash, _)| &name[..slash]);
        let is_upload = above.any(|channel| channels.contains(channel) && roots.contains(split(channel).0));
        !(is_setting || is_upload) || is_user_list(name) || slack::is_day(name)
    });
}

pub(super) fn is_user_list(name: &str) -> bool {
    slack::USER_FILES.contains(&split(name).1)
}

/// The folder, and the name in it.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The text files that WhatsApp's chats name as sent.
#[derive(Default)]
pub(super) struct Mentions(HashSet<String>);

impl Mentions {
    /// Takes note of `notes.txt (file attached)` or `<attached: notes.txt>`, in any language.
    pub(super) fn look_in(&mut self, message: &str) {
        for line in message.lines().take(2).map(str::trim_end) {
            let android = || Some(line.strip_suffix(')')?.rsplit_once(" (")?.0);
            let ios = || Some(line.strip_suffix('>')?.rsplit_once(':')?.1);
            if let Some(name) = android().or_else(ios).map(|name| skip_spaces(name).trim_end())
                && is_text(name)
                && self.0.len() < MAX_MENTIONS
            {
                self.0.insert(name.to_owned());
            }
        }
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.0.contains(split(path).1)
    }
}
