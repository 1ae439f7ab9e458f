//! Writing an update so that the site is whole at every instant.
//!
//! Each edition appears by one rename, and the index is replaced last, by another. An update that
//! is killed leaves at most an edition that nothing names yet, and a hidden folder for the next to clear.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::Update;
use crate::error::{InFile, allowing};
use crate::site::{EDITIONS_DIR, INDEX_FILE};
use crate::words::{Edition, Index};
use crate::{Error, Result, text};

const STAGING_DIR: &str = ".staging";

impl Update {
    /// Writes into the site at `root`. Other updates wait on `lock`, a file that never goes away.
    pub(crate) fn write(&self, root: &Path, lock: &Path) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let held = File::open(lock).in_file(lock)?;
        allowing(ErrorKind::Unsupported, held.lock()).in_file(lock)?;
        let index_file = root.join(INDEX_FILE);
        if read_index(&index_file).in_file(&index_file)? != self.old_index {
            return Err(
                Error::new("another update has just changed it; run this one again").in_file(index_file)
            );
        }
        let editions = root.join(EDITIONS_DIR);
        let staging = editions.join(STAGING_DIR);
        allowing(ErrorKind::NotFound, fs::remove_dir_all(&staging)).in_file(&staging)?;
        fs::create_dir_all(&staging).in_file(&staging)?;
        for change in &self.changes {
            let folder = editions.join(change.edition.key().to_string());
            write_edition(&change.edition, &staging, &folder).in_file(&folder)?;
        }
        let staged = staging.join("index.toml");
        write_durably(&staged, &self.index.to_toml()).in_file(&staged)?;
        fs::rename(&staged, &index_file).in_file(&index_file)?;
        fs::remove_dir(&staging).in_file(&staging)
    }
}

fn read_index(file: &Path) -> Result<Index> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Index::default()),
        bytes => Index::parse(&text::decode(&bytes?)?),
    }
}

fn write_edition(edition: &Edition, staging: &Path, folder: &Path) -> Result<()> {
    let files = edition.files();
    if folder.exists() {
        // An id may come back, and its folder is then never touched.
        let is_intact = |(name, text): (&str, &str)| {
            fs::read(folder.join(name)).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        let damaged = || Error::new("this edition exists, but its files have changed; restore them");
        return files.named().all(is_intact).then_some(()).ok_or_else(damaged);
    }
    let staged = staging.join("edition");
    fs::create_dir(&staged)?;
    for (name, text) in files.named() {
        write_durably(&staged.join(name), text)?;
    }
    Ok(fs::rename(staged, folder)?)
}

/// Flushes to disk, or a power cut could keep the rename and lose the content.
fn write_durably(file: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(file)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
