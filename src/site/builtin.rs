//! The default site, which the binary holds compressed.

use crate::packed::unpack;

/// Each file's path from the site's root and its packed bytes, in order of path. `build.rs` writes it.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

pub(super) fn paths() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(path, _)| path)
}

pub(super) fn has(path: &str) -> bool {
    packed(path).is_some()
}

pub(super) fn read(path: &str) -> Option<Vec<u8>> {
    packed(path).map(unpack)
}

fn packed(path: &str) -> Option<&'static [u8]> {
    FILES.binary_search_by_key(&path, |&(path, _)| path).ok().map(|found| FILES[found].1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_unpacks_to_its_own_bytes() {
        assert!(super::has("site/icons/icon-192.png"));
        for path in super::paths() {
            assert!(super::read(path) == std::fs::read(path).ok(), "{path}");
        }
    }
}
