//! The words of one game.

use std::sync::{Arc, Weak};

use crate::rules::{Alphabet, MAX_ALPHABET, Word};
use crate::{Error, Result};

/// The accepted words of one length, and those of them that can be answers. Clones share the lists.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lexicon(Arc<Lists>);

/// Finds a lexicon again, without keeping it.
#[derive(Default)]
pub(super) struct WeakLexicon(Weak<Lists>);

impl WeakLexicon {
    /// The lexicon that was given here before, if it still exists, or else this equal one.
    pub(super) fn reuse(&mut self, lexicon: Lexicon) -> Lexicon {
        let lists = self.0.upgrade().unwrap_or(lexicon.0);
        self.0 = Arc::downgrade(&lists);
        Lexicon(lists)
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Lists {
    alphabet: Alphabet,
    answers: Vec<Word>,
    guesses: Vec<Word>,
}

impl Lexicon {
    /// Makes a lexicon over the characters that the words use, taking them exactly as written.
    ///
    /// Order and repeats don't matter, and the answers are accepted whether or not `guesses` has them.
    /// There must be an answer, and all words must have the same length.
    pub fn new(answers: &[impl AsRef<str>], guesses: &[impl AsRef<str>]) -> Result<Self> {
        Self::of_texts(None, answers.iter().map(AsRef::as_ref), guesses.iter().map(AsRef::as_ref))
    }

    /// The same for words in the letters of `alphabet`, which may be several characters each. Of those, the
    /// lexicon keeps the ones that its words use.
    pub fn in_alphabet(
        alphabet: &Alphabet,
        answers: &[impl AsRef<str>],
        guesses: &[impl AsRef<str>],
    ) -> Result<Self> {
        Self::of_texts(Some(alphabet), answers.iter().map(AsRef::as_ref), guesses.iter().map(AsRef::as_ref))
    }

    /// Either of those, for words that needn't be gathered first.
    pub(crate) fn of_texts<'a>(
        alphabet: Option<&Alphabet>,
        answers: impl Iterator<Item = &'a str> + Clone,
        guesses: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self> {
        let first = answers.clone().next().ok_or_else(|| Error::new("there are no answers"))?;
        let texts = answers.clone().chain(guesses.clone());
        let alphabet = match alphabet {
            Some(alphabet) => {
                let mut is_used = [false; MAX_ALPHABET];
                let letters = texts.flat_map(|text| alphabet.split(text)).flatten();
                letters.for_each(|index| is_used[usize::from(index)] = true);
                let letters = alphabet.tiles().iter().zip(is_used);
                Alphabet::from_tiles(letters.filter_map(|(letter, is_used)| is_used.then_some(letter)))?
            }
            None => Alphabet::of_characters(texts.flat_map(str::chars))?,
        };
        let length = alphabet.count_tiles(first);
        let read = |text: &str| match alphabet.word(text) {
            Ok(word) if word.length() == length => Ok(word),
            Ok(_) => Err(Error::new(format!("{text:?} and {first:?} differ in length"))),
            Err(invalid) => Err(Error::new(format!("{text:?}: {invalid}"))),
        };
        let answers = sorted(answers.map(read).collect::<Result<_>>()?);
        let mut guesses: Vec<_> = guesses.map(read).collect::<Result<_>>()?;
        guesses.extend(&answers);
        Ok(Self(Arc::new(Lists { alphabet, answers, guesses: sorted(guesses) })))
    }

    /// The letters that the words use.
    pub fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// The number of letters in each word.
    pub fn length(&self) -> usize {
        self.0.answers[0].length()
    }

    /// The possible answers, sorted.
    pub fn answers(&self) -> &[Word] {
        &self.0.answers
    }

    /// The accepted words, answers included, sorted.
    pub fn guesses(&self) -> &[Word] {
        &self.0.guesses
    }

    /// The accepted word that is written exactly so.
    pub fn word(&self, text: &str) -> Option<Word> {
        self.alphabet().word(text).ok().filter(|&word| self.guess_index(word).is_some())
    }

    /// Writes a word out.
    pub fn spell(&self, word: Word) -> String {
        self.alphabet().spell(word)
    }

    pub(crate) fn accepts_the_same(&self, other: &Self) -> bool {
        self.alphabet() == other.alphabet() && self.guesses() == other.guesses()
    }

    /// The word's position in [`Self::guesses`].
    pub(crate) fn guess_index(&self, word: Word) -> Option<usize> {
        self.guesses().binary_search(&word).ok()
    }

    /// The word's position in [`Self::answers`].
    pub(crate) fn answer_index(&self, word: Word) -> Option<usize> {
        self.answers().binary_search(&word).ok()
    }
}

fn sorted(mut words: Vec<Word>) -> Vec<Word> {
    // The stable sort merges lists that are already in order in linear time.
    words.sort();
    words.dedup();
    words.shrink_to_fit();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_always_accepted() {
        let lexicon = Lexicon::new(&["dog", "cat", "dog"], &["zoo", "ant", "cat"]).unwrap();
        let spell = |words: &[Word]| words.iter().map(|&word| lexicon.spell(word)).collect::<Vec<_>>();
        assert_eq!(spell(lexicon.answers()), ["cat", "dog"]);
        assert_eq!(spell(lexicon.guesses()), ["ant", "cat", "dog", "zoo"]);
        assert!(lexicon.word("zoo").is_some() && lexicon.word("god").is_none());
    }

    #[test]
    fn lists_that_make_no_game_are_refused() {
        let error = |answers: &[&str]| Lexicon::new(answers, &["cat"]).unwrap_err().to_string();
        assert_eq!(error(&[]), "there are no answers");
        assert_eq!(error(&["bird"]), r#""cat" and "bird" differ in length"#);
        assert_eq!(error(&["ox"]), r#""ox": a word has 3 to 10 letters, not 2"#);
    }
}
