//! The default site, which the binary holds compressed.

/// Each file's path from the site's root and its deflated bytes, in order of path. `build.rs` writes it.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

pub(super) fn paths() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(path, _)| path)
}

pub(super) fn has(path: &str) -> bool {
    deflated(path).is_some()
}

pub(super) fn read(path: &str) -> Option<Vec<u8>> {
    Some(miniz_oxide::inflate::decompress_to_vec(deflated(path)?).expect("the build deflated it"))
}

fn deflated(path: &str) -> Option<&'static [u8]> {
    FILES.binary_search_by_key(&path, |&(path, _)| path).ok().map(|found| FILES[found].1)
}
