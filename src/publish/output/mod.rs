//! Writes rendered files to a folder without harming anything else in it.
//!
//! A ledger in the folder lists what was written there, and only those files are ever replaced or
//! removed. All that can be refused is refused before the first write. Changed files are staged,
//! and renamed into place only when every write has succeeded.

mod ledger;
mod plan;

use std::collections::BTreeSet;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{FileMap, SOURCE_FOLDERS};
use crate::error::{InFile, allowing};
use crate::site::Site;
use crate::{Error, Result};
pub(crate) use ledger::Kind;
use ledger::Ledger;
use plan::Plan;

const STAGING_FOLDER: &str = ".guesswork-staging";

/// Rendered files, held in memory.
#[derive(Debug)]
pub struct Output {
    kind: Kind,
    files: FileMap,
    /// The folder of the sources, which the output must keep clear of.
    source_root: Option<PathBuf>,
}

impl Output {
    pub(crate) fn new(kind: Kind, files: FileMap, site: &Site) -> Self {
        Self { kind, files, source_root: site.files().root().map(Path::to_owned) }
    }

    /// Each file's path, with `/` between its parts, and its content, in order of path.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    pub(super) fn into_files(self) -> FileMap {
        self.files
    }

    /// Makes `folder` hold these files, and no others from earlier builds.
    ///
    /// It never replaces or removes a file that an earlier build didn't write there, and refuses
    /// a folder that holds only such files, `.git` and `CNAME` apart.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        let folder = folder.as_ref();
        self.check_apart_from_sources(folder).in_file(folder)?;
        fs::create_dir_all(folder).in_file(folder)?;
        // Two builds at once take turns. Windows and some network drives can't lock a folder.
        let _turn = fs::File::open(folder).and_then(|handle| handle.lock().map(|()| handle));
        let earlier = Ledger::read(folder, self.kind)?;
        let plan = Plan::new(folder, &self.files, &earlier.files)?;
        let current = Ledger::new(self.kind, self.files.keys().cloned().collect());

        let staging = folder.join(STAGING_FOLDER);
        clear(&staging)?;
        fs::create_dir_all(&staging).in_file(folder)?;
        // Listed before they are written, so that even a killed build leaves nothing unclaimed.
        let claimed = Ledger::new(self.kind, &earlier.files | &current.files);
        let written = claimed.write(folder, &staging).and_then(|()| self.stage(&plan, folder, &staging));
        if let Err(error) = written {
            // The first error is the one to report, and the ledger covers whatever is left.
            let _ = remove(folder, &plan.created).and_then(|()| earlier.write(folder, &staging));
            let _ = clear(&staging);
            return Err(error);
        }
        commit(&plan, folder, &staging)?;
        current.write(folder, &staging)?;
        clear(&staging)
    }

    /// Does all the writing. No published page refers to a new file yet, so those go in place.
    fn stage(&self, plan: &Plan, folder: &Path, staging: &Path) -> Result<()> {
        let created = plan.created.par_iter().map(|&path| (path, folder.join(path)));
        let replaced =
            plan.replaced.par_iter().enumerate().map(|(number, &path)| (path, staged(staging, number)));
        created.chain(replaced).try_for_each(|(path, file)| {
            let write = || fs::File::create_new(&file)?.write_all(&self.files[path]);
            create_parent(&file).and_then(|()| write()).in_file(folder.join(path))
        })
    }

    fn check_apart_from_sources(&self, folder: &Path) -> Result<()> {
        let Some(root) = &self.source_root else { return Ok(()) };
        let (root, folder) = (root.canonicalize()?, real_path(folder)?);
        if root.starts_with(&folder) {
            return Err(Error::new("this folder holds the site's sources; choose another for the output"));
        }
        match SOURCE_FOLDERS.iter().find(|name| folder.starts_with(root.join(name))) {
            Some(name) => Err(Error::new(format!(
                "{name}/ is for the site's sources; choose another folder for the output"
            ))),
            None => Ok(()),
        }
    }
}

/// The paths of the files that earlier runs wrote to `folder`.
pub(crate) fn written_earlier(folder: &Path, kind: Kind) -> Result<BTreeSet<String>> {
    Ok(if Ledger::is_in(folder) { Ledger::read(folder, kind)?.files } else { BTreeSet::new() })
}

/// The path without links or `..`, whether or not it exists yet.
fn real_path(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == std::path::Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}

fn staged(staging: &Path, number: usize) -> PathBuf {
    staging.join(number.to_string())
}

fn commit(plan: &Plan, folder: &Path, staging: &Path) -> Result<()> {
    remove(folder, &plan.in_the_way)?;
    for (number, path) in plan.replaced.iter().enumerate() {
        let file = folder.join(path);
        create_parent(&file).and_then(|()| fs::rename(staged(staging, number), &file)).in_file(&file)?;
    }
    // Last, since the pages that were just replaced referred to them.
    remove(folder, &plan.stale)
}

fn create_parent(file: &Path) -> std::io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Removes files, and the folders that this leaves empty.
fn remove(folder: &Path, paths: &[&str]) -> Result<()> {
    let mut emptied = BTreeSet::new();
    for path in paths {
        allowing(ErrorKind::NotFound, fs::remove_file(folder.join(path))).in_file(folder.join(path))?;
        emptied.extend(path.match_indices('/').map(|(end, _)| &path[..end]));
    }
    for inner in emptied.iter().rev() {
        // It fails on a folder that still holds something, which is what is wanted.
        let _ = fs::remove_dir(folder.join(inner));
    }
    Ok(())
}

fn clear(staging: &Path) -> Result<()> {
    allowing(ErrorKind::NotFound, fs::remove_dir_all(staging)).in_file(staging)
}
