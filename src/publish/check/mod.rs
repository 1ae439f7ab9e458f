//! Finds all that is wrong with a site, without writing anything.

mod html;
mod links;
mod policy;
mod published;
mod slow_lists;
mod translations;

use std::sync::Arc;

use chrono::NaiveDate;

use super::assets::palette;
use super::problems::Problems;
use super::theme::Theme;
use super::{content, render};
use crate::site::{CONFIG_FILE, Site};
use crate::{Error, ErrorKind};
use policy::Policy;
pub(crate) use published::against_published;

/// What a check found, each list in order of file and line.
pub(crate) struct Findings {
    pub(crate) problems: Vec<Error>,
    /// Texts that a translation leaves in English.
    pub(crate) untranslated: Vec<Error>,
    /// Things that the publisher should know, but may well intend.
    pub(crate) warnings: Vec<Error>,
}

/// Builds the site in memory, and also looks at what a build lets pass.
pub(crate) fn check(site: &Arc<Site>, today: NaiveDate) -> Findings {
    let mut problems = Problems::default();
    let content = content::load(site, &mut problems);
    let files = render::render(site, &content, &mut problems);
    let mut warnings = Vec::new();
    if let Some(theme) = problems.ok(Theme::load(site)) {
        warnings = links::check(site, &content, &files, &Policy(&theme.assets.site_policy()), &mut problems);
        // A build compiles only the templates that its pages use.
        for path in problems.ok(site.files().list("templates")).unwrap_or_default() {
            problems.ok(theme.compile(path.trim_start_matches("templates/")));
        }
    }
    let settings = site.files().origin(CONFIG_FILE);
    problems
        .extend(palette::unreadable(&site.config().colours).map(|pair| Error::new(pair).in_file(&settings)));
    let untranslated = translations::check(site, &mut problems, &mut warnings);
    warnings.extend(translations::missing_language(site));
    warnings.extend(slow_lists::check(site));
    // The site plays its editions, so a list with two readings is in the way only of the next update.
    let wanted = site.wanted_words();
    if let Err(error) = &wanted
        && error.kind() == ErrorKind::Ambiguous
    {
        warnings.push(error.clone());
    } else if let Some(wanted) = problems.ok(wanted) {
        let (stale, running_out) = problems.ok(site.stale_editions(&wanted, today)).unwrap_or_default();
        problems.extend(stale);
        warnings.extend(wanted.warnings.into_iter().chain(running_out));
    }
    Findings { problems: problems.into_sorted(), untranslated, warnings }
}
