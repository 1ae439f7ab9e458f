//! A player for each word list that an input uses.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

use super::Player;
use crate::rules::{Invalid, MIN_LENGTH, Spelling, Word};
use crate::text::lower_case;
use crate::words::Lexicon;

/// Players by number. Each is made when it is first needed.
#[derive(Debug, Default)]
pub(crate) struct Cast(Vec<(Lexicon, OnceLock<Player>)>);

impl Cast {
    /// The number of the player of `lexicon`.
    pub(crate) fn enlist(&mut self, lexicon: &Lexicon) -> usize {
        self.0.iter().position(|(other, _)| other == lexicon).unwrap_or_else(|| {
            self.0.push((lexicon.clone(), OnceLock::new()));
            self.0.len() - 1
        })
    }

    pub(crate) fn player(&self, number: usize) -> &Player {
        let (lexicon, player) = &self.0[number];
        player.get_or_init(|| Player::new(lexicon))
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = &Player> {
        (0..self.0.len()).map(|number| self.player(number))
    }
}

/// The accepted word that someone typed, in any case, and with accents that the list may have folded.
pub(crate) fn typed_word(lexicon: &Lexicon, text: &str) -> Option<Word> {
    let alphabet = lexicon.alphabet();
    let listed = |typed: char| {
        let is_listed = alphabet.tiles().iter().any(|letter| letter.contains(typed));
        if is_listed { typed } else { typed.nfd().next().unwrap_or(typed) }
    };
    let plain = lower_case(text.trim());
    lexicon.word(&plain).or_else(|| {
        let spelling = Spelling { alphabet: alphabet.clone(), fold: BTreeMap::new() };
        lexicon.word(&spelling.normalise(&plain).chars().map(listed).collect::<String>())
    })
}

/// Refuses a word that is too short in any alphabet. Only a lexicon can say how many tiles a longer one fills.
pub(crate) fn check_typed_length(text: &str) -> Result<(), Invalid> {
    // Decomposed, since a Korean syllable fills several.
    let most_tiles = text.trim().nfd().count();
    if most_tiles < MIN_LENGTH { Err(Invalid::Length(most_tiles)) } else { Ok(()) }
}
