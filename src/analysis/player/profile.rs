//! What can be said of a word before any game begins.

use unicode_normalization::UnicodeNormalization;

use super::english::{English, FAMILIAR, Lookup, OBSCURE, RARE};
use super::flag;
use crate::bits::LetterSet;
use crate::rules::{MAX_ALPHABET, MAX_LENGTH, Word};
use crate::words::Lexicon;

/// The number of features that depend on the word alone.
pub(super) const TRAITS: usize = 20;
const VOWELS: &str = "aeiouæøαεηιουωаеиоуыэюя";
/// A list is English if SCOWL has this share of it. French shares about a sixth.
const ENGLISH_SHARE: f32 = 0.3;

/// One word and its traits.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Profile {
    pub(crate) word: Word,
    /// Its place in the lexicon. An answer may have none.
    pub(super) index: Option<u32>,
    /// The letters that it has.
    pub(super) letters: LetterSet,
    /// The letters that it has more than once.
    pub(super) repeats: LetterSet,
    /// Its SCOWL class: the smaller, the better known.
    pub(super) size: u8,
    /// A rough log of the odds that it is known as a word in its own right.
    pub(super) renown: f32,
    /// A rough log of the odds that it comes to mind, which only steers sampling.
    pub(super) salience: f32,
    pub(super) traits: [f32; TRAITS],
}

impl Profile {
    const FOLLOWING: usize = 0;
    const REPEATED: usize = 1;
    const COVERAGE: usize = 2;

    /// Records how many players were seen to open with the word.
    pub(super) fn set_following(&mut self, players: u32) {
        self.traits[Self::FOLLOWING] = (players as f32).ln_1p() / 3.0;
    }

    /// What opening with it says about a player: how popular and how efficient it is.
    pub(super) fn as_opener(&self) -> [f32; 3] {
        [Self::FOLLOWING, Self::REPEATED, Self::COVERAGE].map(|index| self.traits[index])
    }

    /// A rough log of the factor by which its letters make it more often played. It only steers sampling.
    pub(super) fn usefulness(&self) -> f32 {
        self.traits[Self::FOLLOWING] + self.traits[Self::COVERAGE] / 2.0 - self.traits[Self::REPEATED] / 2.0
    }

    /// Its odds of being a puzzle's answer, where nobody has said which words can be.
    pub(crate) fn odds_as_answer(&self) -> f64 {
        f64::from(self.salience.min(-0.6) * 1.5).exp()
    }

    /// Whether a player would count it among the possible answers.
    pub(super) fn is_plausible(&self) -> bool {
        self.salience > -2.4
    }
}

/// The habits of one list's letters.
#[derive(Debug, Clone)]
pub(super) struct Letters {
    pub(super) vowels: LetterSet,
    /// How common each is, about 1 for the commonest.
    pub(super) commonness: [f32; MAX_ALPHABET],
    /// The log of each letter's share of each place.
    by_place: [[f32; MAX_ALPHABET]; MAX_LENGTH],
}

impl Letters {
    fn new(lexicon: &Lexicon, familiar: &[Word]) -> Self {
        let is_vowel = |letter: &char| letter.nfd().take(1).any(|base| VOWELS.contains(base));
        // A letter of several characters goes by its first.
        let letters = (0..).zip(lexicon.alphabet().letters());
        let vowels = letters.filter(|(_, letter)| is_vowel(letter)).map(|(index, _)| index).collect();

        let (mut commonness, mut by_place) = ([0.0; MAX_ALPHABET], [[1.0; MAX_ALPHABET]; MAX_LENGTH]);
        let words = familiar.len() as f32 + 1.0;
        for word in familiar {
            word.letter_set()
                .iter()
                .for_each(|letter| commonness[letter] += 10.0 / word.length() as f32 / words);
            by_place
                .iter_mut()
                .zip(word.letters())
                .for_each(|(place, &letter)| place[usize::from(letter)] += 1.0);
        }
        Self {
            vowels,
            commonness,
            by_place: by_place.map(|place| place.map(|count: f32| (count / words).ln())),
        }
    }

    /// An answer that the list lacks. It was chosen as an answer, so people know it.
    pub(super) fn unlisted(&self, word: Word) -> Profile {
        self.describe(word, None, Lookup::bare(FAMILIAR))
    }

    fn describe(&self, word: Word, index: Option<u32>, lookup: Lookup) -> Profile {
        let Lookup { size, looks_plural, looks_past, suffixed, family } = lookup;
        let (letters, length) = (word.letter_set(), word.length() as f32);
        let repeats = word.letters().iter().copied().filter(|&letter| word.count(letter) > 1).collect();
        let repeated = length - letters.len() as f32;
        let placed =
            self.by_place.iter().zip(word.letters()).map(|(place, &letter)| place[usize::from(letter)]);
        // The constants centre each trait on a typical word, so that lengths are alike.
        let traits = [
            0.0,
            repeated,
            letters.iter().map(|letter| self.commonness[letter]).sum::<f32>() - 0.46 * length,
            (placed.sum::<f32>() + 2.8 * length) / 3.0,
            (letters & self.vowels).len() as f32 - 0.4 * length,
            flag(self.vowels.contains(word.letters()[0])),
            flag(word.letters().windows(2).any(|pair| pair[0] == pair[1])),
            flag(size <= 10),
            flag(size <= 20),
            flag(size <= 35),
            flag(size <= 40),
            flag(size <= 50),
            flag(size <= 70),
            flag(looks_plural),
            flag(looks_past),
            flag(suffixed[0]),
            flag(suffixed[1]),
            flag(suffixed[2]),
            family.ln_1p() / 2.0,
            1.0,
        ];
        let known = match size {
            ..=20 => 0.0,
            21..=35 => -0.6,
            36..=50 => -1.8,
            51..=70 => -3.0,
            _ => -4.0,
        };
        let renown = known - 2.0 * flag(looks_plural) - flag(looks_past);
        Profile { word, index, letters, repeats, size, renown, salience: renown - repeated / 2.0, traits }
    }
}

/// Every accepted word of a lexicon, in its order.
#[derive(Debug, Clone)]
pub(super) struct Dictionary {
    pub(super) profiles: Vec<Profile>,
    pub(super) letters: Letters,
    pub(super) is_english: bool,
}

impl Dictionary {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        let (words, english) = (lexicon.guesses(), English::around(lexicon.length()));
        let mut lookups: Vec<_> = words.iter().map(|&word| english.look_up(&lexicon.spell(word))).collect();
        let listed = lookups.iter().filter(|lookup| lookup.size < OBSCURE).count();
        let is_english = listed as f32 >= ENGLISH_SHARE * words.len() as f32;
        let answers_are_chosen = 2 * lexicon.answers().len() <= words.len();
        for (lookup, &word) in lookups.iter_mut().zip(words) {
            let is_answer = || lexicon.answer_index(word).is_some();
            if !is_english {
                *lookup = Lookup::bare(if is_answer() { FAMILIAR } else { RARE });
            } else if answers_are_chosen && lookup.size == OBSCURE && is_answer() {
                lookup.size = FAMILIAR;
            }
        }

        let described = || words.iter().copied().zip(lookups.iter().copied());
        let familiar = described().filter(|(_, lookup)| lookup.size <= FAMILIAR && !lookup.looks_plural);
        let letters = Letters::new(lexicon, &familiar.map(|(word, _)| word).collect::<Vec<_>>());
        let describe = |((word, lookup), index)| letters.describe(word, Some(index), lookup);
        Self { profiles: described().zip(0..).map(describe).collect(), letters, is_english }
    }
}
