//! The files that hosts, search engines and home screens read.

use serde_json::json;

use super::FileMap;
use super::assets::{Assets, HASHED_FOLDER, palette};
use super::markdown::escape;
use super::page::{NOT_FOUND, Page};
use super::paths::url_of;
use crate::Result;
use crate::site::Site;

/// A file of the same name in `static/` replaces any of these.
pub(super) fn files(site: &Site, pages: &[&Page], assets: &Assets) -> Result<FileMap> {
    let mut files = vec![
        (".nojekyll", String::new()),
        ("_headers", headers(site, &assets.site_policy())),
        ("manifest.webmanifest", web_manifest(site, assets)?),
    ];
    // Both hold addresses, which must be absolute.
    if let Some(base_url) = &site.config().base_url {
        files.push(("sitemap.xml", sitemap(base_url, pages)));
        files.push(("robots.txt", format!("User-agent: *\nAllow: /\nSitemap: {base_url}sitemap.xml\n")));
    }
    Ok(files.into_iter().map(|(path, text)| (path.to_owned(), text.into())).collect())
}

/// Cloudflare joins the values of a header that two rules set, so no two rules set the same one.
fn headers(site: &Site, policy: &str) -> String {
    let mut lengths: Vec<_> = site.catalog().keys().map(|key| key.length).collect();
    lengths.dedup();
    // Not all of `words/`, since a page may be published there too.
    let bundles = lengths.iter().map(|length| format!("/words/{length}-*"));
    let immutable = [format!("/{HASHED_FOLDER}/*")].into_iter().chain(bundles);

    let mut text = format!(
        "/*\n  Content-Security-Policy: {policy}\n  Referrer-Policy: no-referrer\n  X-Content-Type-Options: nosniff\n"
    );
    text.extend(
        immutable.map(|pattern| pattern + "\n  Cache-Control: public, max-age=31536000, immutable\n"),
    );
    text
}

fn sitemap(base_url: &str, pages: &[&Page]) -> String {
    let mut urls: Vec<_> =
        pages.iter().filter(|page| page.path != NOT_FOUND).map(|page| url_of(&page.path)).collect();
    urls.sort_unstable();
    let base_url = escape(base_url);
    let entries: String = urls.iter().map(|url| format!("<url><loc>{base_url}{url}</loc></url>\n")).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}

fn web_manifest(site: &Site, assets: &Assets) -> Result<String> {
    let config = site.config();
    let colour = config.colours.background.unwrap_or(palette::LIGHT.background);
    let icon = |size: u32| -> Result<_> {
        let path = assets.publish(&format!("icons/icon-{size}.png"))?;
        Ok(json!({ "src": path, "sizes": format!("{size}x{size}"), "type": "image/png" }))
    };
    let manifest = json!({
        "name": config.title,
        "lang": config.language,
        "start_url": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [icon(192)?, icon(512)?],
    });
    Ok(manifest.to_string())
}
