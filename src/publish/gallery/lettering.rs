//! Words as tiles show them.

use unicode_width::UnicodeWidthStr;

use super::rounds::Round;
use crate::report::Judged;
use crate::site::language::is_right_to_left;

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    /// Whether i and ı are two letters, each with a capital of its own.
    has_dotted_capital: bool,
    pub(super) is_right_to_left: bool,
    /// The most columns that a letter takes.
    pub(super) width: usize,
}

impl Lettering {
    /// It goes by the puzzle's own letters, which need not be the site's: a group may also play the classic game.
    pub(super) fn of(round: &Round) -> Self {
        let alphabet = round.posts.iter().find_map(|post| Some(post.judged.lexicon.as_ref()?.alphabet()));
        let letters = alphabet.map_or(&[][..], |alphabet| alphabet.tiles());
        Self {
            has_dotted_capital: letters.iter().any(|letter| letter == "ı"),
            is_right_to_left: alphabet.is_some_and(is_right_to_left),
            width: letters.iter().map(|letter| letter.width()).fold(1, usize::max),
        }
    }

    /// The letters of a word of this game, in capitals.
    pub(super) fn tiles(self, judged: &Judged, word: &str) -> Vec<String> {
        let split =
            judged.lexicon.as_ref().and_then(|lexicon| Some((lexicon, lexicon.alphabet().word(word).ok()?)));
        match split {
            Some((lexicon, word)) => {
                lexicon.alphabet().spell_tiles(&word).map(|tile| self.capitals(tile)).collect()
            }
            None => word.chars().map(|letter| self.capitals(&letter.to_string())).collect(),
        }
    }

    /// A letter whose capital is two letters, as that of ß is, stays as it is.
    pub(super) fn capitals(self, text: &str) -> String {
        let capital = |letter: char| match letter.to_uppercase() {
            _ if letter == 'i' && self.has_dotted_capital => 'İ',
            mut capital if capital.len() == 1 => capital.next().unwrap_or(letter),
            _ => letter,
        };
        text.chars().map(capital).collect()
    }
}
