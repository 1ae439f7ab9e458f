//! The list, kept in an output folder, of the files that Guesswork wrote there.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::STAGING_FOLDER;
use crate::error::InFile;
use crate::error::Remedy;
use crate::text::{check_format, decode};
use crate::{Error, Result};

const FILE: &str = ".guesswork-output.json";
const FORMAT: u32 = 1;

/// What may be in a folder before its first build: a checkout to deploy from has these.
const HARMLESS: [&str; 6] = [".git", ".gitignore", ".gitkeep", ".DS_Store", "CNAME", STAGING_FOLDER];

/// What a folder holds, so that one command never clears away another's output.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Site,
    Gallery,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ledger {
    format: u32,
    kind: Kind,
    pub(super) files: BTreeSet<String>,
}

impl Ledger {
    pub(super) fn new(kind: Kind, files: BTreeSet<String>) -> Self {
        Self { format: FORMAT, kind, files }
    }

    pub(super) fn is_in(folder: &Path) -> bool {
        folder.join(FILE).is_file()
    }

    /// The folder's ledger, or an empty one if the folder is free for a first build.
    pub(super) fn read(folder: &Path, kind: Kind) -> Result<Self> {
        let file = folder.join(FILE);
        let ledger = match fs::read(&file) {
            Ok(bytes) => Self::parse(&bytes).in_file(&file)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                check_vacant(folder).in_file(folder)?;
                Self::new(kind, BTreeSet::new())
            }
            Err(error) => return Err(error).in_file(folder),
        };
        if ledger.kind != kind {
            let other = if ledger.kind == Kind::Site { "a built site" } else { "a gallery" };
            return Err(Error::new(format!("this folder holds {other}; choose another")).in_file(folder));
        }
        Ok(ledger)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let damaged = |cause: &dyn std::fmt::Display| {
            Error::new(format!("the list of built files is damaged ({cause}); build into an empty folder"))
        };
        let fields: Value = serde_json::from_str(&decode(bytes)?).map_err(|cause| damaged(&cause))?;
        // The number comes first, since a later format may have changed all the rest.
        let format = u32::deserialize(&fields["format"]).map_err(|_| damaged(&"it has no format number"))?;
        check_format(format, FORMAT)?;
        let ledger = Self::deserialize(fields).map_err(|cause| damaged(&cause))?;
        let is_inside = |path: &str| {
            Path::new(path).components().all(|part| matches!(part, Component::Normal(name) if name != ".git"))
        };
        match ledger.files.iter().find(|path| !is_inside(path)) {
            Some(path) => Err(damaged(&format_args!("no build writes {path}"))),
            None => Ok(ledger),
        }
    }

    pub(super) fn write(&self, folder: &Path, staging: &Path) -> Result<()> {
        let (draft, file) = (staging.join(FILE), folder.join(FILE));
        let text = serde_json::to_string_pretty(self).expect("strings and numbers serialise") + "\n";
        fs::write(&draft, text).and_then(|()| fs::rename(&draft, &file)).in_file(&file)
    }
}

fn check_vacant(folder: &Path) -> Result<()> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect::<Result<BTreeSet<_>>>()?;
    match names.iter().find(|&name| !HARMLESS.iter().any(|harmless| name == harmless)) {
        Some(name) => Err(Error::new(format!(
            "this folder holds files that Guesswork didn't write, such as {}",
            name.display()
        ))
        .with_remedy(Remedy::PickEmptyFolder)),
        None => Ok(()),
    }
}
