//! From text as people type it to the letters that a game plays with.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::{Alphabet, hangul};

/// What keyboards and word processors put for `'`.
const APOSTROPHES: [char; 3] = ['’', '‘', 'ʼ'];

/// An alphabet, and the other letters that stand for its own, such as `á` for `a`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub(crate) alphabet: Alphabet,
    pub(crate) fold: BTreeMap<char, String>,
}

impl Spelling {
    pub(crate) fn plays_jamo(&self) -> bool {
        self.alphabet.letters().iter().copied().any(hangul::is_jamo)
    }

    /// The text in lower-case NFC, with folding applied. It may still hold foreign letters.
    ///
    /// Where the alphabet has them, any apostrophe becomes the straight one, and Korean syllables become jamo.
    pub(crate) fn normalise(&self, text: &str) -> String {
        let mut normal = String::with_capacity(text.len());
        let mut push = |typed: char| match self.fold.get(&typed) {
            // A capital may have a rule of its own, as the Turkish I does.
            Some(folded) => normal.push_str(folded),
            None => typed.to_lowercase().for_each(|lower| match self.fold.get(&lower) {
                Some(folded) => normal.push_str(folded),
                None => normal.push(lower),
            }),
        };
        if text.is_ascii() {
            text.chars().for_each(push);
            return normal;
        }
        let has = |character: char| self.alphabet.tiles().iter().any(|letter| letter.contains(character));
        let plays_jamo = self.plays_jamo();
        for typed in text.nfc() {
            match typed {
                _ if APOSTROPHES.contains(&typed) && has('\'') && !has(typed) => push('\''),
                _ if plays_jamo => hangul::decompose(typed, &mut push),
                _ => push(typed),
            }
        }
        normal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_composition_and_folding_all_apply() {
        let fold = [('á', "a"), ('œ', "oe"), ('I', "ı")].map(|(from, to)| (from, to.to_owned()));
        let spelling = Spelling { alphabet: Alphabet::english(), fold: fold.into() };
        assert_eq!(spelling.normalise("MA\u{301}N\u{303}Œ"), "mañoe");
        assert_eq!(spelling.normalise("KIRi"), "kıri");
    }

    #[test]
    fn apostrophes_and_jamo_follow_the_alphabet() {
        let normalise = |letters: &str, text| {
            Spelling { alphabet: Alphabet::from_tiles(letters.split(' ')).unwrap(), fold: BTreeMap::new() }
                .normalise(text)
        };
        assert_eq!(normalise("a k'", "‘K’aʼ"), "'k'a'");
        assert_eq!(normalise("a ʼ '", "’aʼ"), "'aʼ");
        assert_eq!(normalise("a", "’a한"), "’a한");
        for saved in ["과학", "\u{1100}\u{116a}\u{1112}\u{1161}\u{11a8}", "ㄱㅘㅎㅏㄱ"] {
            assert_eq!(normalise("ㄱ ㅏ", saved), "ㄱㅘㅎㅏㄱ");
        }
    }
}
