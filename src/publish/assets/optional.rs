//! The game's modules that only some sites need.

use crate::site::Site;

/// The module that imports them. It is empty until a build fills it in.
pub(super) const IMPORTER: &str = "site/js/optional.js";

pub(super) fn imports(site: &Site) -> String {
    let modules = [
        ("zone", site.catalog().clock().zone_name().is_some()),
        ("term", has_term(site)),
        ("korean", site.config().spelling.plays_jamo()),
    ];
    let needed = modules.into_iter().filter(|&(_, is_needed)| is_needed);
    needed.map(|(name, _)| format!("\nimport \"./ui/{name}.js\";\n")).collect()
}

/// Whether the site numbers its puzzles, or doesn't play every seed at every length.
pub(in crate::publish) fn has_term(site: &Site) -> bool {
    let config = site.config();
    site.catalog().days().is_one_a_day()
        || !config.practice
        || !config.future_dates
        || config.number_base.is_some()
}
