//! The service worker.

use serde_json::json;

use super::FileMap;
use super::assets::{Assets, HASHED_FOLDER, MODULES_PREFIX};
use super::page::{HOME, Page};
use super::paths::url_of;
use crate::Result;
use crate::text::short_hash;
use crate::words::MANIFEST_FILE;

pub(super) const WORKER_FILE: &str = "sw.js";

/// The worker that removes an earlier one. A site that merely dropped the file would leave its
/// players with the old worker for ever.
pub(super) fn retiring_worker(assets: &Assets) -> Result<Vec<u8>> {
    Ok(assets.lone_script("js/sw-off.js", &[])?.into())
}

/// A worker that stores the game and the pages of its menu at once, and the rest as it is used.
pub(super) fn worker(assets: &Assets, pages: &[&Page], files: &FileMap) -> Result<Vec<u8>> {
    let main_pages = pages.iter().filter(|page| page.path == HOME || page.nav.is_some());
    let main_pages: Vec<_> = main_pages.filter_map(|page| files.get_key_value(&page.path)).collect();
    let text: String = main_pages.iter().map(|(_, html)| String::from_utf8_lossy(html)).collect();

    let is_asset = |path: &str| path.split('/').next() == Some(HASHED_FOLDER);
    let is_bundle = |path: &str| path.starts_with("words/") && path.ends_with(".json");
    let hashed: Vec<_> =
        files.keys().filter(|path| is_asset(path) || is_bundle(path)).map(|path| url_of(path)).collect();
    let is_on_a_page = |url: &str| is_asset(url) && !url.ends_with(".png") && text.contains(url);
    // No page names the scripts that other scripts import.
    let is_script = |url: &str| url.ends_with(".js") || url.starts_with(MODULES_PREFIX);
    let needed = hashed.iter().filter(|url| is_on_a_page(url) || is_script(url)).cloned();
    let addresses = main_pages.iter().map(|(path, _)| format!("./{}", url_of(path)));
    let shell: Vec<_> = addresses.chain(needed).chain([MANIFEST_FILE.to_owned()]).collect();

    // Browsers install a worker again only if its bytes change, so a changed page must change them.
    let build = json!({ "pages": short_hash(&text, 16), "shell": shell, "hashed": hashed });
    Ok(format!("self.guessworkBuild={build};{}", assets.lone_script("js/sw.js", &[])?).into())
}
