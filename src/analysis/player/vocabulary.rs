//! The accepted words, ranked so that the first few of any set are a fair sample of it.
//!
//! This is priority sampling (Duffield, Lund and Thorup, 2007). A word's priority is its appeal
//! divided by a random number in (0, 1]. The top words of a set, each weighted by the inverse of its
//! chance of being there, estimate any sum over the set without bias, and exactly if the set is small.

use super::parameters::Parameters;
use super::profile::{Dictionary, Letters, Profile};
use super::set::WordSet;
use crate::bits::LetterSet;
use crate::rules::{Clue, Pattern, Word, score};
use crate::words::Lexicon;

/// A sampled word, and how many words like it it stands for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sampled {
    pub(super) rank: usize,
    pub(super) stands_for: f32,
}

#[derive(Debug)]
pub(crate) struct Vocabulary {
    lexicon: Lexicon,
    pub(super) letters: Letters,
    /// By rank, as are the next three.
    profiles: Vec<Profile>,
    popularity: Vec<f32>,
    /// Popularity, raised for the words that people play to test letters.
    appeal: Vec<f32>,
    priority: Vec<f32>,
    /// By place in the lexicon.
    ranks: Vec<usize>,
    pub(crate) all: WordSet,
    pub(super) plausible: WordSet,
    repeating: WordSet,
    /// By letter, then place.
    placed: Vec<Vec<WordSet>>,
    /// By letter, then the copies beyond the first.
    holding: Vec<Vec<WordSet>>,
}

impl Vocabulary {
    pub(super) fn new(
        lexicon: &Lexicon,
        dictionary: &Dictionary,
        parameters: &Parameters,
        seed: u64,
    ) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let draw = |profile: &Profile| {
            let biases = parameters.biases(profile);
            let popularity = (profile.salience + biases[0]).exp();
            let appeal = popularity * (profile.usefulness() + biases[1].max(0.0) + biases[2].max(0.0)).exp();
            (popularity, appeal / (1.0 - random.f32()), appeal)
        };
        let mut drawn: Vec<_> = dictionary.profiles.iter().map(draw).enumerate().collect();
        drawn.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));

        let (empty, length) = (WordSet::empty(drawn.len()), lexicon.length());
        let alphabet = lexicon.alphabet().tiles().len();
        let mut vocabulary = Self {
            lexicon: lexicon.clone(),
            letters: dictionary.letters.clone(),
            profiles: drawn.iter().map(|&(index, _)| dictionary.profiles[index]).collect(),
            popularity: drawn.iter().map(|(_, draw)| draw.0).collect(),
            appeal: drawn.iter().map(|(_, draw)| draw.2).collect(),
            priority: drawn.iter().map(|(_, draw)| draw.1).collect(),
            ranks: vec![0; drawn.len()],
            all: empty.clone(),
            plausible: empty.clone(),
            repeating: empty.clone(),
            placed: vec![vec![empty.clone(); length]; alphabet],
            holding: vec![vec![empty; length + 1]; alphabet],
        };
        drawn.iter().enumerate().for_each(|(rank, &(index, _))| vocabulary.enrol(rank, index));
        vocabulary
    }

    fn enrol(&mut self, rank: usize, index: usize) {
        let profile = &self.profiles[rank];
        self.ranks[index] = rank;
        self.all.insert(rank);
        if profile.is_plausible() {
            self.plausible.insert(rank);
        }
        if !profile.repeats.is_empty() {
            self.repeating.insert(rank);
        }
        let letters = profile.word.letters();
        for (place, &letter) in letters.iter().enumerate() {
            let earlier = letters[..place].iter().filter(|&&other| other == letter).count();
            self.placed[usize::from(letter)][place].insert(rank);
            self.holding[usize::from(letter)][earlier].insert(rank);
        }
    }

    pub(crate) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub(crate) fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// Roughly how readily the word is played, about 1 for a common one.
    pub(crate) fn popularity(&self, rank: usize) -> f32 {
        self.popularity[rank]
    }

    pub(crate) fn rank(&self, word: Word) -> Option<usize> {
        self.lexicon.guess_index(word).map(|index| self.ranks[index])
    }

    /// The profile of any word in the lexicon's alphabet.
    pub(crate) fn describe(&self, word: Word) -> Profile {
        self.rank(word).map_or_else(|| self.letters.unlisted(word), |rank| self.profiles[rank])
    }

    /// The words with `letter` in `place`.
    pub(crate) fn placing(&self, place: usize, letter: usize) -> &WordSet {
        &self.placed[letter][place]
    }

    /// The words with at least `copies` of `letter`, from one to one more than the length.
    pub(crate) fn holding(&self, letter: usize, copies: u8) -> &WordSet {
        &self.holding[letter][usize::from(copies - 1)]
    }

    /// The words that get `row` against `answer`.
    pub(crate) fn giving(&self, answer: Word, row: Pattern) -> WordSet {
        let tiles = || answer.letters().iter().map(|&letter| usize::from(letter)).zip(row.clues());
        let unmatched: LetterSet =
            tiles().filter(|&(_, clue)| clue != Clue::Exact).map(|(letter, _)| letter as u8).collect();
        let (mut words, mut doubtful) = (self.all.clone(), WordSet::empty(self.profiles.len()));
        let mut may_be_used_up = false;
        for (place, (letter, clue)) in tiles().enumerate() {
            if clue == Clue::Exact {
                words.keep(self.placing(place, letter));
                continue;
            }
            words.exclude(self.placing(place, letter));
            let mut matching = WordSet::empty(self.profiles.len());
            unmatched.iter().for_each(|letter| matching.include(self.placing(place, letter)));
            // After an elsewhere tile, a second copy of its letter may or may not find a match.
            if may_be_used_up {
                doubtful.include(&matching);
            }
            match clue {
                Clue::Elsewhere => words.keep(&matching),
                _ if may_be_used_up => {
                    matching.exclude(&self.repeating);
                    words.exclude(&matching);
                }
                _ => words.exclude(&matching),
            }
            may_be_used_up |= clue == Clue::Elsewhere;
        }
        doubtful.keep(&words);
        for rank in
            doubtful.common(&self.repeating).filter(|&rank| score(self.profiles[rank].word, answer) != row)
        {
            words.remove(rank);
        }
        words
    }

    /// Appends up to `quota` of the words that are in both sets. Returns the priority that fell short.
    pub(super) fn sample(&self, sets: [&WordSet; 2], quota: usize, sample: &mut Vec<Sampled>) -> f32 {
        let (start, mut ranks) = (sample.len(), sets[0].common(sets[1]));
        sample.extend(ranks.by_ref().take(quota).map(|rank| Sampled { rank, stands_for: 1.0 }));
        let threshold = ranks.next().map_or(0.0, |rank| self.priority[rank]);
        sample[start..].iter_mut().for_each(|word| word.stands_for = self.stands_for(word.rank, threshold));
        threshold
    }

    /// The inverse of a word's chance of beating the priority `threshold`.
    pub(super) fn stands_for(&self, rank: usize, threshold: f32) -> f32 {
        (threshold / self.appeal[rank]).max(1.0)
    }
}
