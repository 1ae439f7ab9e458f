//! The letters of a game, and the way between text and words.

use std::collections::BTreeSet;

use super::{Invalid, MAX_ALPHABET, MAX_LENGTH, MAX_LETTERS, Word, check_length};

/// Up to 128 letters, each of which fills one tile. A letter may be several characters, such as `ll` or `k'`.
///
/// Letters are numbered in the order of their UTF-8 bytes, and words sort letter by letter.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alphabet {
    tiles: Vec<String>,
    /// The first character of each, which narrows a search to a few neighbours.
    initials: Vec<char>,
}

impl Alphabet {
    /// The alphabet of up to 64 single characters, which may repeat and come in any order.
    pub fn new(letters: impl IntoIterator<Item = char>) -> Result<Self, Invalid> {
        match distinct(letters) {
            letters if (1..=MAX_LETTERS).contains(&letters.len()) => Self::sorted(letters),
            letters => Err(Invalid::AlphabetSize(letters.len())),
        }
    }

    /// The alphabet of up to 128 letters of one or more characters, which may repeat and come in any order.
    ///
    /// ```
    /// use guesswork::rules::Alphabet;
    ///
    /// let alphabet = Alphabet::from_tiles("a aa k k' kw '".split(' '))?;
    /// assert_eq!(alphabet.word("k'aakwa'")?.length(), 5);
    /// # Ok::<(), guesswork::rules::Invalid>(())
    /// ```
    pub fn from_tiles(letters: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, Invalid> {
        let letters: BTreeSet<String> = letters.into_iter().map(Into::into).collect();
        let is_blank = |letter: &String| letter.contains(|c: char| c.is_whitespace() || c.is_control());
        if letters.iter().any(is_blank) { Err(Invalid::BlankLetter) } else { Self::sorted(letters) }
    }

    /// The alphabet of up to 128 single characters.
    pub(crate) fn of_characters(text: impl IntoIterator<Item = char>) -> Result<Self, Invalid> {
        Self::sorted(distinct(text))
    }

    fn sorted(letters: BTreeSet<String>) -> Result<Self, Invalid> {
        let initials = letters.iter().map(|letter| letter.chars().next().ok_or(Invalid::BlankLetter));
        match letters.len() {
            0 => Err(Invalid::AlphabetSize(0)),
            1..=MAX_ALPHABET => {
                Ok(Self { initials: initials.collect::<Result<_, _>>()?, tiles: Vec::from_iter(letters) })
            }
            size => Err(Invalid::TooManyLetters(size)),
        }
    }

    /// The letters `a` to `z`.
    pub fn english() -> Self {
        Self { tiles: ('a'..='z').map(String::from).collect(), initials: ('a'..='z').collect() }
    }

    /// The letters, in the order of their indices.
    pub fn tiles(&self) -> &[String] {
        &self.tiles
    }

    /// The same where each is one character. Of a longer letter, this has only the first.
    pub fn letters(&self) -> &[char] {
        &self.initials
    }

    /// Reads a word that is written in exactly these letters: case and accents are not folded. From left to
    /// right, it takes the longest letter that fits.
    pub fn word(&self, text: &str) -> Result<Word, Invalid> {
        let (mut indices, mut length, mut stranger) = ([0; MAX_LENGTH], 0, None);
        for letter in self.split(text) {
            match (letter, indices.get_mut(length)) {
                (Ok(index), Some(slot)) => *slot = index,
                (letter, _) => stranger = stranger.or(letter.err()),
            }
            length += 1;
        }
        check_length(length)?;
        stranger.map_or(Ok(Word::new(indices, length)), |stranger| Err(Invalid::Letter(stranger)))
    }

    /// Writes a word out. A letter that is beyond this alphabet becomes U+FFFD.
    pub fn spell(&self, word: Word) -> String {
        self.spell_tiles(&word).collect()
    }

    /// The text of each of the word's tiles.
    pub(crate) fn spell_tiles(&self, word: &Word) -> impl Iterator<Item = &str> {
        word.letters()
            .iter()
            .map(|&index| self.tiles.get(usize::from(index)).map_or("\u{fffd}", String::as_str))
    }

    /// The index of each letter in `text`, by longest match, or the character that starts no letter.
    pub(crate) fn split(&self, mut text: &str) -> impl Iterator<Item = Result<u8, char>> {
        std::iter::from_fn(move || {
            let next = text.chars().next()?;
            // A letter sorts after the letters that it starts with, so the last to fit is the longest.
            let end = self.initials.partition_point(|&initial| initial <= next);
            let mut alike = (0..end).rev().take_while(|&index| self.initials[index] == next);
            let fits = |&index: &usize| {
                self.tiles[index].len() == next.len_utf8() || text.starts_with(&self.tiles[index])
            };
            let found = alike.find(fits);
            text = &text[found.map_or(next.len_utf8(), |index| self.tiles[index].len())..];
            Some(found.map(|index| index as u8).ok_or(next))
        })
    }

    /// How many tiles `text` fills. A character that is no letter fills one.
    pub(crate) fn count_tiles(&self, text: &str) -> usize {
        self.split(text).count()
    }

    /// The index of the letter that is just this character.
    pub(crate) fn index(&self, letter: char) -> Option<u8> {
        self.split(letter.encode_utf8(&mut [0; 4])).next()?.ok()
    }

    /// Whether rules `r1` allow it: up to 64 letters of one character each.
    pub(crate) fn is_plain(&self) -> bool {
        self.tiles.len() <= MAX_LETTERS && self.tiles.iter().all(|letter| letter.chars().count() == 1)
    }
}

fn distinct(letters: impl IntoIterator<Item = char>) -> BTreeSet<String> {
    // Callers pass whole word lists, so the common letters skip the set.
    let mut ascii = [false; 128];
    let mut distinct = BTreeSet::new();
    for letter in letters {
        if !ascii.get_mut(letter as usize).is_some_and(|seen| std::mem::replace(seen, true)) {
            distinct.insert(letter);
        }
    }
    distinct.into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_round_trip_and_sort_as_their_bytes() {
        let texts = ["ano", "azo", "año", "ñoa"];
        let alphabet = Alphabet::new("ñzonaño".chars()).unwrap();
        let words = texts.map(|text| alphabet.word(text).unwrap());
        assert!(texts.is_sorted() && words.is_sorted());
        assert_eq!(words.map(|word| alphabet.spell(word)), texts);
    }

    #[test]
    fn limits_are_checked() {
        let alphabet = Alphabet::english();
        assert_eq!(alphabet.word("ab"), Err(Invalid::Length(2)));
        assert_eq!(alphabet.word("abcdefghijk"), Err(Invalid::Length(11)));
        assert_eq!(alphabet.word("Abc"), Err(Invalid::Letter('A')));
        assert_eq!(Alphabet::new([]), Err(Invalid::AlphabetSize(0)));
        assert!(Alphabet::new(('а'..).take(64)).is_ok());
        assert_eq!(Alphabet::new(('а'..).take(65)), Err(Invalid::AlphabetSize(65)));
    }

    #[test]
    fn a_word_is_split_by_the_longest_letters() {
        let alphabet = Alphabet::from_tiles("a aa g g̱ k k' kw kw' w '".split(' ')).unwrap();
        let split =
            |text| alphabet.word(text).map(|word| Vec::from_iter(alphabet.spell_tiles(&word)).join(" "));
        assert_eq!(split("kw'aaag̱g").as_deref(), Ok("kw' aa a g̱ g"));
        assert_eq!(split("'k''wk").as_deref(), Ok("' k' ' w k"));
        assert_eq!(split("kwaa"), Err(Invalid::Length(2)));
        assert_eq!(split("aḵa"), Err(Invalid::Letter('ḵ')));
        assert_eq!((alphabet.index('k'), alphabet.is_plain()), (Some(5), false));
    }

    #[test]
    fn tiles_have_limits_of_their_own() {
        let of = |size| Alphabet::from_tiles(('а'..).take(size)).map(|alphabet| alphabet.is_plain());
        assert_eq!(
            [64, 65, 128, 129].map(of),
            [Ok(true), Ok(false), Ok(false), Err(Invalid::TooManyLetters(129))]
        );
        assert_eq!(Alphabet::from_tiles(["a", "b c"]), Err(Invalid::BlankLetter));
        assert_eq!(Alphabet::from_tiles([""]), Err(Invalid::BlankLetter));
    }
}
