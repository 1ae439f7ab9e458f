//! Zip archives and folders: a Slack export, a WhatsApp chat among its media, or any files of results.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use walkdir::WalkDir;
use zip::ZipArchive;

use super::attachments::{Mentions, Selection, is_user_list, select};
use super::batch::Fault;
use super::{Reader, limits, slack};
use crate::Error;
use crate::text::{count, first_few};

/// How many of the skipped attachments are named.
const NAMED: usize = 3;

/// Hands each chat among `names` to `read`, and says which files were taken for attachments.
fn read_chats(
    reader: &mut Reader,
    Selection { chats, mut attachments }: Selection,
    mut read: impl FnMut(&mut Reader, &str) -> Result<(), Fault>,
) -> Result<(), Fault> {
    reader.out.attached = Mentions::default();
    for name in chats {
        if reader.out.attached.has(&name) {
            attachments.push(name);
        } else {
            read(reader, &name)?;
        }
    }
    if attachments.is_empty() {
        return Ok(());
    }
    let (number, named) = (count(attachments.len(), "attachment"), first_few(attachments.iter(), NAMED));
    reader.out.inform(format_args!("skipped {number}: {named}"))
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
    read_chats(reader, select(names, &reader.out.name(), false)?, |reader, name| {
        let path = folder.join(name);
        reader.file(&path.to_string_lossy(), |reader| read_entry(reader, name, File::open(&path)?))
    })
}

/// Entries are streamed, never written to disk, and an archive inside an archive is left closed.
pub(super) fn read_zip(reader: &mut Reader, file: &File) -> Result<(), Fault> {
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    let selection = select(
        zip.file_names().map(|name| Ok(name.map_err(damaged)?.into_owned())).collect::<Result<_, Fault>>()?,
        &reader.out.name(),
        true,
    )?;
    let mut unpacked = 0u64;
    for name in &selection.chats {
        unpacked = unpacked.saturating_add(zip.by_name(name).map_or(0, |entry| entry.size()));
    }
    if unpacked > limits::UNPACKED {
        return Err(limits::unpacks_too_large());
    }
    let archive = reader.out.name();
    read_chats(reader, selection, |reader, name| {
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
