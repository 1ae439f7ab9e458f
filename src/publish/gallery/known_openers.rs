//! The first words that players are known to use.

use std::collections::BTreeMap;
use std::str::FromStr;

use rustc_hash::{FxHashMap, FxHashSet};
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::names::label;
use crate::analysis::player::check_typed_length;
use crate::report::Judged;
use crate::share::Author;
use crate::site::Site;
use crate::text::{line_at, lower_case, parse_toml, plain_name, suggestion};
use crate::{Error, Result};

/// A word that one player opens with, or everyone. It is written `WORD` or `PLAYER=WORD`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Opener {
    /// A name or an id.
    player: Option<String>,
    word: String,
}

impl Opener {
    /// Reads TOML in which each player's name has a word, or a list with one for each length.
    pub(crate) fn parse_table(text: &str) -> Result<Vec<Self>> {
        let mut openers = Vec::new();
        for (player, value) in parse_toml::<BTreeMap<String, Spanned<toml::Value>>>(text)? {
            let line = line_at(text, value.span().start);
            let words =
                value.get_ref().as_array().map_or(std::slice::from_ref(value.get_ref()), Vec::as_slice);
            for word in words {
                let shape =
                    || Error::new("write each line like \"Mira Holt\" = \"crane\", with both in quotes");
                let opener = word.as_str().ok_or_else(shape).and_then(|word| Self::new(Some(&player), word));
                openers.push(opener.map_err(|error| error.at_line(line))?);
            }
        }
        Ok(openers)
    }

    pub(crate) fn new(player: Option<&str>, word: &str) -> Result<Self> {
        let word: String = word.trim().nfc().collect();
        check_typed_length(&word).map_err(|why| Error::new(format!("the opener {word:?}: {why}")))?;
        Ok(Self { player: player.map(|player| player.trim().to_owned()), word })
    }
}

impl FromStr for Opener {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.rsplit_once('=') {
            Some((player, word)) => Self::new(Some(player), word),
            None => Self::new(None, text),
        }
    }
}

/// Openers, matched with the players and the word lists of some results.
#[derive(Debug, Default)]
pub(crate) struct KnownOpeners {
    /// By [`Author::key`].
    own: FxHashMap<String, Vec<String>>,
    everyones: Vec<String>,
    /// Why an opener applies to no result.
    pub(crate) warnings: Vec<Error>,
}

impl KnownOpeners {
    /// Of two `openers` that suit one game, a player's own wins, and then the later.
    pub(crate) fn new(openers: &[Opener], results: &[Judged], site: &Site) -> Self {
        let authors = results.iter().filter_map(|judged| judged.author.as_ref());
        let names: FxHashSet<_> = authors.map(|author| (author.key(), author.name.as_str())).collect();
        let names = Vec::from_iter(names.into_iter().map(|(key, name)| (key, name, plain_name(name))));
        let mut known = Self::default();
        for Opener { player, word } in openers {
            let spellings = [lower_case(word), site.config().spelling.normalise(word)];
            let is_accepted = |word: &String| results.iter().any(|judged| accepts(judged, word));
            let Some(word) = spellings.into_iter().find(is_accepted) else {
                known.warnings.push(Error::new(format!("none of these games accepts the opener {word:?}")));
                continue;
            };
            match player {
                Some(player) => known.add(player, &word, &names),
                None => known.everyones.push(word),
            }
        }
        known
    }

    /// `names` has each player's key with every name that they have gone by, and its [`plain_name`].
    fn add(&mut self, player: &str, word: &str, names: &[(&str, &str, String)]) {
        let wanted = plain_name(player);
        let mut named = names.iter().filter(|(key, _, plain)| *key == player || *plain == wanted).peekable();
        if named.peek().is_none() {
            let labels = Vec::from_iter(names.iter().map(|(_, name, _)| lower_case(&label(name))));
            let hint = suggestion(player, labels.iter().map(String::as_str)).unwrap_or_default();
            self.warnings.push(Error::new(format!("`{player}` has an opener but no results{hint}")));
        }
        named.for_each(|&(key, ..)| self.own.entry(key.to_owned()).or_default().push(word.to_owned()));
    }

    pub(super) fn of(&self, judged: &Judged) -> Option<&str> {
        let author = judged.player();
        let own = author.map(Author::key).and_then(|key| self.own.get(key)).into_iter().flatten();
        self.everyones.iter().chain(own).rfind(|word| accepts(judged, word)).map(String::as_str)
    }
}

fn accepts(judged: &Judged, word: &str) -> bool {
    judged.lexicon.as_ref().is_some_and(|lexicon| lexicon.word(word).is_some())
}
