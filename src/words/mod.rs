//! Word lists and their frozen editions. Nothing here opens a file, or changes an edition that exists.

pub(crate) mod bundle;
mod catalog;
mod edition;
mod index;
mod lexicon;
mod manifest;
mod stored;

pub use catalog::Catalog;
pub use edition::Edition;
pub(crate) use edition::{EditionFiles, EditionKey};
pub(crate) use index::{Index, IndexEntry};
pub use lexicon::Lexicon;
pub(crate) use manifest::{MANIFEST_FILE, Manifest, ManifestEdition};
pub(crate) use stored::Store;
