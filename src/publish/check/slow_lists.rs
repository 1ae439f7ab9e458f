//! Word lists on which a strict result can keep `verify` busy.

use crate::Error;
use crate::site::Site;
use crate::verify::Decider;

/// A warning for each length whose newest edition is such a list.
pub(super) fn check(site: &Site) -> Vec<Error> {
    // A benchmark hunts through the built-in words.
    if site.uses_builtin_guesses() {
        return Vec::new();
    }
    let warning = |&length: &usize| {
        // The build reports a missing or damaged edition by itself.
        let edition = site.catalog().latest(length).ok()?;
        let lexicon = edition.lexicon();
        Decider::new(lexicon).has_slow_grids(edition.tries()).then(|| {
            Error::new(format!(
                "strict results of {length} letters can be slow to verify: {} words in an alphabet of {} leave very \
                 many ways to fill {} rows that have few matches\nVerdicts stay exact, but one such grid can take \
                 seconds or far longer. Fewer tries would help.",
                lexicon.guesses().len(),
                lexicon.alphabet().tiles().len(),
                edition.tries(),
            ))
        })
    };
    site.config().lengths.iter().filter_map(warning).collect()
}
