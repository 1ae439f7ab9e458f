//! Word lists and their frozen editions. Nothing here opens a file, or changes an edition that exists.

pub(crate) mod bundle;
mod catalog;
mod days;
mod edition;
mod index;
mod keys;
mod lexicon;
mod manifest;
mod stored;

pub use catalog::Catalog;
pub(crate) use days::{DAYS_FILE, Days, Offer, Period};
pub use edition::Edition;
pub(crate) use edition::{EditionFiles, EditionKey};
pub(crate) use index::{Index, IndexEntry};
pub(crate) use keys::{KeySet, MAX_ROW};
pub use lexicon::Lexicon;
pub(crate) use manifest::{MANIFEST_FILE, Manifest, ManifestEdition};
pub(crate) use stored::Store;
