//! The best openers of each edition, stored because a site's build can't wait for the search.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::solver::Plan;
use crate::error::InFile;
use crate::rules::Mode;
use crate::site::Files;
use crate::words::{Catalog, EditionKey, Lexicon};
use crate::{Error, Result, text};

/// Where a site keeps them.
pub(crate) const RESULTS_FILE: &str = "words/openers.toml";

const FORMAT: u32 = 1;

/// Rankings by edition and mode. Editions never change, so a ranking never goes stale.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Results {
    format: u32,
    #[serde(default)]
    editions: BTreeMap<String, BTreeMap<Mode, Ranking>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Ranking {
    /// Whether every other opener was ruled out.
    pub(crate) proven: bool,
    /// Best first, and empty if the edition can't always be won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) openers: Vec<Opener>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lost: Option<Loss>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Opener {
    pub(crate) word: String,
    pub(crate) total: usize,
    /// How many games take one guess, two guesses, and so on.
    pub(crate) games: Vec<usize>,
}

/// The answers that defeat the most promising opener.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Loss {
    pub(crate) opener: String,
    pub(crate) group: Vec<String>,
}

impl Ranking {
    /// `is_exact` says whether the search that made `plans` considered every opener.
    pub(crate) fn new(plans: &[Plan], is_exact: bool, lexicon: &Lexicon) -> Self {
        let opener = |plan: &Plan| {
            let strategy = plan.strategy()?;
            Some(Opener {
                word: lexicon.spell(plan.guess()),
                total: strategy.total(),
                games: strategy.histogram(),
            })
        };
        let loss = |plan: &Plan| {
            let group = plan.unwinnable_group()?.iter().map(|&word| lexicon.spell(word)).collect();
            Some(Loss { opener: lexicon.spell(plan.guess()), group })
        };
        let lost = plans.iter().find_map(loss);
        Self { proven: is_exact || lost.is_some(), openers: plans.iter().filter_map(opener).collect(), lost }
    }
}

impl Results {
    /// Reads the results in `files`; there may be none.
    pub(crate) fn read(files: &Files) -> Result<Self> {
        let Some(text) = files.text(RESULTS_FILE)? else {
            return Ok(Self { format: FORMAT, editions: BTreeMap::new() });
        };
        text::parse_versioned_toml(&text, FORMAT).in_file(files.origin(RESULTS_FILE))
    }

    pub(crate) fn get(&self, edition: EditionKey, mode: Mode) -> Option<&Ranking> {
        self.editions.get(&edition.to_string())?.get(&mode)
    }

    pub(crate) fn insert(&mut self, edition: EditionKey, mode: Mode, ranking: Ranking) {
        self.editions.entry(edition.to_string()).or_default().insert(mode, ranking);
    }

    /// Drops the results of other sites' editions, such as the built-in ones.
    pub(crate) fn retain(&mut self, catalog: &Catalog) {
        self.editions.retain(|name, _| catalog.keys().any(|key| key.to_string() == *name));
    }

    /// Replaces the file of the site at `root` in one step, so that an interruption loses nothing.
    pub(crate) fn write(&self, root: &Path) -> Result<()> {
        let body = toml::to_string(self).map_err(Error::new)?;
        let file = root.join(RESULTS_FILE);
        let (folder, draft) = (file.with_file_name(""), file.with_extension("tmp"));
        std::fs::create_dir_all(&folder).in_file(folder)?;
        std::fs::write(&draft, format!("# Written by `guesswork solve --save`.\n{body}")).in_file(&draft)?;
        std::fs::rename(draft, &file).in_file(file)
    }
}
