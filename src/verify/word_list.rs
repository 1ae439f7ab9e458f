//! The accepted words, arranged so that all can be scored against an answer at once.
//!
//! The clues on one letter's tiles depend only on where the guess and the answer have that letter.
//! So the scorer sees one word of each such group, and only the groups of the answer's letters.
//!
//! A pattern's code is a number in base 3 with a digit for each tile, and an absent letter's digit is 0.
//! A word's code is therefore the sum of what each letter gives on its own tiles. Against APPLE, ALLEY is in
//! three groups that count:
//!
//! | Group | Digits | Matches in APPLE |
//! | --- | --- | --- |
//! | `A····` | `20000` | `A····` |
//! | `·LL··` | `01000` | `···L·` |
//! | `···E·` | `00010` | `····E` |
//! | Sum | `21010` | `A··LE` |

use crate::rules::{MAX_ALPHABET, Word, score};
use crate::words::Lexicon;

#[derive(Debug)]
pub(super) struct WordList {
    /// Those that use up the fewest common letters come first, as they fit most strict grids.
    words: Vec<Word>,
    /// The letters of the word at the same position, folded.
    letter_sets: Vec<u64>,
    by_letter: Vec<Vec<Group>>,
}

/// The words that have one letter in the same places.
#[derive(Debug)]
struct Group {
    /// A bit for each place that holds the letter.
    places: u32,
    /// Where the words are in the list. Never empty.
    positions: Vec<u32>,
}

/// What a word gives against an answer: its pattern's code, and the answer's letters that it matches.
///
/// They are the low and the high half of one number, so that one addition sums both. Nothing carries:
/// two letters never share a tile or a place in the answer, and a code is below 3¹⁰, which is below 2¹⁶.
#[derive(Clone, Copy, Default)]
pub(super) struct Class(u32);

impl Class {
    /// What `letter`, at these `places` of `guess`, adds to the guess's class.
    fn of_letter(letter: usize, places: u32, guess: Word, answer: Word) -> Self {
        let mut code = 0;
        for (place, clue) in score(guess, answer).clues().enumerate() {
            let is_ours = places >> place & 1 == 1;
            code = 3 * code + if is_ours { clue as u32 } else { 0 };
        }
        // Each copy in the guess matches one in the answer, while they last.
        let copies = (0..answer.length()).filter(|&place| usize::from(answer.letters()[place]) == letter);
        let matched = copies.take(places.count_ones() as usize).fold(0, |set, place| set | 1 << place);
        Self(matched << 16 | code)
    }

    #[inline]
    pub(super) fn code(self) -> u16 {
        self.0 as u16
    }

    /// As in a [`Trace`](super::trace::Trace).
    #[inline]
    pub(super) fn matched(self) -> usize {
        (self.0 >> 16) as usize
    }
}

/// The letters that a word must have, and those that it can't.
///
/// Letters 64 apart share a bit. So on a larger alphabet this is only a hint, which may pass a wrong word or miss a
/// right one: the quick search checks each word that it takes, and is allowed to fail.
#[derive(Clone, Copy, Default)]
pub(super) struct Letters {
    pub(super) required: u64,
    pub(super) banned: u64,
}

impl WordList {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        let mut frequency = [0_u64; MAX_ALPHABET];
        let mut words = lexicon.guesses().to_vec();
        for &letter in words.iter().flat_map(Word::letters) {
            frequency[usize::from(letter)] += 1;
        }
        // FUZZY uses up four rare letters, and leaves other rows far more words than AROSE does.
        let letters_used_up =
            |word: &Word| word.letter_set().iter().map(|letter| frequency[letter]).sum::<u64>();
        words.sort_by_cached_key(letters_used_up);
        let by_letter = group(&words, lexicon.length(), lexicon.alphabet().tiles().len());
        Self { letter_sets: words.iter().map(|word| word.letter_set().folded()).collect(), words, by_letter }
    }

    /// The word at `position`, if it has the right letters.
    #[inline]
    pub(super) fn word_with(&self, Letters { required, banned }: Letters, position: usize) -> Option<&Word> {
        // Of the letters that matter either way, it must have exactly the required ones.
        (self.letter_sets[position] & (required | banned) == required).then(|| &self.words[position])
    }

    /// The class of each word.
    pub(super) fn classes(&self, answer: Word) -> Vec<Class> {
        let mut classes = vec![Class::default(); self.words.len()];
        for letter in answer.letter_set().iter() {
            for Group { places, positions } in self.by_letter.get(letter).into_iter().flatten() {
                let any_member = self.words[positions[0] as usize];
                let Class(term) = Class::of_letter(letter, *places, any_member, answer);
                for &position in positions {
                    classes[position as usize].0 += term;
                }
            }
        }
        classes
    }
}

/// Each letter's groups.
fn group(words: &[Word], length: usize, letters: usize) -> Vec<Vec<Group>> {
    // By letter, then by set of places.
    let mut positions = vec![vec![Vec::new(); 1 << length]; letters];
    // The current word's places, by letter. Taking each leaves it clear for the next word.
    let mut places = [0; MAX_ALPHABET];
    for (position, word) in (0..).zip(words) {
        for (place, &letter) in word.letters().iter().enumerate() {
            places[usize::from(letter)] |= 1 << place;
        }
        for letter in word.letter_set().iter() {
            positions[letter][std::mem::take(&mut places[letter])].push(position);
        }
    }
    let groups = |by_places: Vec<Vec<u32>>| {
        let used = (0..).zip(by_places).filter(|(_, positions)| !positions.is_empty());
        used.map(|(places, positions)| Group { places, positions }).collect()
    };
    positions.into_iter().map(groups).collect()
}
