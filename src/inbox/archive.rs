//! Zip archives and folders: a Slack export, a WhatsApp chat among its media, or any files of results.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use walkdir::WalkDir;
use zip::ZipArchive;

use super::batch::Fault;
use super::{Reader, limits, slack};
use crate::Error;

const EXTENSIONS: [&str; 6] = [".txt", ".json", ".jsonl", ".ndjson", ".csv", ".tsv"];
const IOS_CHAT: &str = "_chat.txt";

/// The files worth reading among `names`, which have `/` between their parts: lists of users first.
fn select(mut names: Vec<String>) -> Result<Vec<String>, Fault> {
    names.retain(|name| {
        let hidden = name.split('/').any(|part| part != "." && part.starts_with('.') || part == "__MACOSX");
        !hidden && EXTENSIONS.iter().any(|extension| name.to_ascii_lowercase().ends_with(extension))
    });
    // An export's folder also holds attachments and settings, which may be text or JSON too.
    let folders = |is_marker: fn(&str) -> bool| -> HashSet<String> {
        names.iter().filter(|name| is_marker(name)).map(|name| split(name).0.to_owned()).collect()
    };
    let (whatsapp, channels) = (folders(|name| split(name).1 == IOS_CHAT), folders(slack::is_day));
    let mut slack = folders(|name| slack::is_root_file(split(name).1));
    slack.retain(|root| channels.iter().any(|channel| split(channel).0 == root));
    slack.extend(channels);
    names.retain(|name| match split(name) {
        (folder, file) if whatsapp.contains(folder) => file == IOS_CHAT,
        (folder, file) if slack.contains(folder) && file.ends_with(".json") => {
            is_user_list(name) || slack::is_day(name)
        }
        _ => true,
    });
    names.sort_by_cached_key(|name| (!is_user_list(name), name.clone()));
    if names.is_empty() {
        return Err(Error::new("there is no chat export in it: no .txt, .json, .jsonl or .csv file").into());
    }
    Ok(names)
}

fn is_user_list(name: &str) -> bool {
    slack::USER_FILES.contains(&split(name).1)
}

/// The folder, and the name in it.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

fn read_entry(reader: &mut Reader, name: &str, mut entry: impl Read) -> Result<(), Fault> {
    if is_user_list(name) { reader.slack_users.add(entry) } else { reader.stream(&mut entry) }
}

pub(super) fn read_folder(reader: &mut Reader, folder: &Path) -> Result<(), Fault> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry.map_err(Error::from_source)?;
        if let Some(name) = entry.path().strip_prefix(folder).ok().filter(|_| entry.path().is_file()) {
            names.push(name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
        }
    }
    reader.slack_users = slack::Users::near(folder);
    select(names)?.iter().try_for_each(|name| {
        let path = folder.join(name);
        reader.file(&path.to_string_lossy(), |reader| read_entry(reader, name, File::open(&path)?))
    })
}

/// Entries are streamed, never written to disk, and an archive inside an archive is left closed.
pub(super) fn read_zip(reader: &mut Reader, file: &File) -> Result<(), Fault> {
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    let names = select(
        zip.file_names().map(|name| Ok(name.map_err(damaged)?.into_owned())).collect::<Result<_, Fault>>()?,
    )?;
    let mut unpacked = 0u64;
    for name in &names {
        unpacked = unpacked.saturating_add(zip.by_name(name).map_or(0, |entry| entry.size()));
    }
    if unpacked > limits::UNPACKED {
        return Err(limits::unpacks_too_large());
    }
    let archive = reader.out.name();
    names.iter().try_for_each(|name| {
        reader.file(&format!("{archive}/{name}"), |reader| {
            let entry = zip.by_name(name).map_err(damaged)?;
            let stated = entry.size();
            let mut entry = entry.take(stated + 1);
            read_entry(reader, name, &mut entry)?;
            match entry.limit() {
                0 => Err(Error::new("it unpacks to more than the archive states").into()),
                _ => Ok(()),
            }
        })
    })
}

/// A copy of a piped archive in an unnamed temporary file.
pub(super) fn spool(stream: impl Read) -> Result<File, Fault> {
    let mut file = tempfile::tempfile()?;
    if io::copy(&mut stream.take(limits::UNPACKED + 1), &mut file)? > limits::UNPACKED {
        return Err(limits::unpacks_too_large());
    }
    Ok(file)
}

fn damaged(cause: zip::result::ZipError) -> Error {
    Error::new(format!("the zip archive can't be read: {cause}")).caused_by(cause)
}
