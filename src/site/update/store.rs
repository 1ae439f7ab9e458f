//! Writing an update so that the site is whole at every instant.
//!
//! Each edition appears by one rename, then the index, then the record of days. None of them changes a day
//! that has begun, so the next update finishes one that was killed, and clears its hidden folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::Update;
use crate::error::{InFile, allowing};
use crate::site::{DAYS_PATH, EDITIONS_DIR, INDEX_FILE};
use crate::words::{Days, Edition, Index};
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
        let days_file = root.join(DAYS_PATH);
        let index = read(&index_file, Index::parse).in_file(&index_file)?;
        if (index, read(&days_file, Days::parse).in_file(&days_file)?) != self.stored {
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
        let records = [(index_file, self.index.to_toml()), (days_file, self.days.to_json())];
        let staged = |file: &Path| staging.join(file.file_name().unwrap_or_default());
        for (file, text) in &records {
            write_durably(&staged(file), text).in_file(staged(file))?;
        }
        for (file, _) in &records {
            fs::rename(staged(file), file).in_file(file)?;
        }
        fs::remove_dir(&staging).in_file(&staging)
    }
}

fn read<T: Default>(file: &Path, parse: fn(&str) -> Result<T>) -> Result<T> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
        bytes => parse(&text::decode(&bytes?)?),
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
