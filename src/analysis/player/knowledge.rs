//! What a player has learnt from the rows so far, and how well they have heeded it.

use super::english::KNOWN;
use super::profile::Profile;
use super::set::WordSet;
use super::vocabulary::Vocabulary;
use crate::bits::LetterSet;
use crate::rules::{Clue, MAX_ALPHABET, MAX_LENGTH, Mode, Pattern, Word};

/// The number of groups that [`Knowledge::strata`] sorts words into. A word is in the first that it suits:
///
/// 1. it could be the answer;
/// 2. it has the exact and elsewhere letters, and no absent one;
/// 3. it has the exact and elsewhere letters;
/// 4. it has the exact letters;
/// 5. all its letters are new;
/// 6. it has no absent letter;
/// 7. any other.
pub(super) const STRATA: usize = 7;

/// What a guess is for. Each kind is chosen on different grounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    /// It could be the answer.
    Solve,
    /// It builds on the matched letters, but overlooks a clue.
    Slip,
    /// It sets matched letters aside, to test others.
    Probe,
}

/// The clues that a guess ignores, counted by kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Faults {
    pub(super) exact_dropped: u8,
    pub(super) omitted: u8,
    pub(super) misplaced: u8,
    pub(super) absent_reused: u8,
    pub(super) surplus: u8,
}

#[derive(Debug, Clone)]
pub(super) struct Knowledge {
    pub(super) played: Vec<Word>,
    pub(super) opener: Option<Profile>,
    /// The letter of each place, or none.
    pub(super) exact: [Option<u8>; MAX_LENGTH],
    pub(super) ruled_out: [LetterSet; MAX_LENGTH],
    at_least: [u8; MAX_ALPHABET],
    pub(super) tried: LetterSet,
    pub(super) present: LetterSet,
    /// Present, with a copy whose place is unknown.
    pub(super) loose: LetterSet,
    pub(super) doubled: LetterSet,
    /// With no more copies than are known.
    capped: LetterSet,
    pub(super) style: Style,
}

/// How the player has played so far.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) latest: Option<Intent>,
    pub(super) has_slipped: bool,
    pub(super) has_probed: bool,
    /// Whether the latest guess had an exact tile to respect.
    pub(super) faced_exact: bool,
    /// Whether it had any matched tile.
    pub(super) faced_match: bool,
    pub(super) obscure_words: u8,
}

impl Default for Knowledge {
    fn default() -> Self {
        Self {
            played: Vec::new(),
            opener: None,
            exact: [None; MAX_LENGTH],
            ruled_out: [LetterSet::default(); MAX_LENGTH],
            at_least: [0; MAX_ALPHABET],
            tried: LetterSet::default(),
            present: LetterSet::default(),
            loose: LetterSet::default(),
            doubled: LetterSet::default(),
            capped: LetterSet::default(),
            style: Style::default(),
        }
    }
}

impl Knowledge {
    /// What is known once `guess` has got `row`.
    pub(super) fn after(&self, guess: &Profile, row: Pattern) -> Self {
        let mut next = Self { style: self.style_after(guess), ..self.clone() };
        next.played.push(guess.word);
        next.opener.get_or_insert(*guess);
        next.tried |= guess.letters;

        let mut matched = [0; MAX_ALPHABET];
        for (place, (&letter, clue)) in guess.word.letters().iter().zip(row.clues()).enumerate() {
            let (single, index) = (LetterSet::of(letter), usize::from(letter));
            match clue {
                Clue::Exact => next.exact[place] = Some(letter),
                _ => next.ruled_out[place] |= single,
            }
            match clue {
                Clue::Absent => next.capped |= single,
                _ => next.present |= single,
            }
            matched[index] += u8::from(clue != Clue::Absent);
            next.at_least[index] = next.at_least[index].max(matched[index]);
        }
        next.loose = LetterSet::default();
        for letter in next.present.iter() {
            let placed = next.exact.iter().filter(|&&exact| exact == Some(letter as u8)).count();
            next.loose.insert_if(placed < usize::from(next.at_least[letter]), letter as u8);
            next.doubled.insert_if(next.at_least[letter] > 1, letter as u8);
        }
        next
    }

    fn style_after(&self, guess: &Profile) -> Style {
        let intent = self.intent(self.faults(guess));
        Style {
            latest: Some(intent),
            has_slipped: self.style.has_slipped || intent == Intent::Slip,
            has_probed: self.style.has_probed || intent == Intent::Probe,
            faced_exact: self.exact_tiles() > 0,
            faced_match: !self.present.is_empty(),
            obscure_words: self.style.obscure_words + u8::from(guess.size > KNOWN),
        }
    }

    pub(super) fn absent(&self) -> LetterSet {
        self.tried & !self.present
    }

    pub(super) fn exact_tiles(&self) -> usize {
        self.exact.iter().flatten().count()
    }

    pub(super) fn matched_tiles(&self) -> usize {
        self.present.iter().map(|letter| usize::from(self.at_least[letter])).sum()
    }

    #[inline]
    pub(super) fn faults(&self, guess: &Profile) -> Faults {
        let count = |letters: LetterSet| letters.len() as u8;
        let mut faults = Faults {
            omitted: count(self.loose & !guess.letters | self.doubled & guess.letters & !guess.repeats),
            absent_reused: count(guess.letters & self.absent()),
            surplus: u8::from(!(guess.repeats & self.capped & self.present).is_subset(self.doubled)),
            ..Faults::default()
        };
        for (place, &letter) in guess.word.letters().iter().enumerate() {
            faults.exact_dropped += u8::from(self.exact[place].unwrap_or(letter) != letter);
            faults.misplaced +=
                u8::from(self.ruled_out[place].contains(letter) & self.present.contains(letter));
        }
        faults
    }

    #[inline]
    pub(super) fn intent(&self, faults: Faults) -> Intent {
        if faults == Faults::default() {
            Intent::Solve
        } else if faults.exact_dropped == 0 && (faults.omitted == 0 || self.exact_tiles() > 0) {
            Intent::Slip
        } else {
            Intent::Probe
        }
    }

    /// The words that `mode` allows next, split into groups of similar odds so that each can be sampled.
    ///
    /// The first group is the words that could be the answer.
    pub(super) fn strata(&self, vocabulary: &Vocabulary, mode: Mode) -> Vec<WordSet> {
        let without = |mut words: WordSet, letters: LetterSet| {
            letters.iter().for_each(|letter| words.exclude(vocabulary.holding(letter, 1)));
            words
        };
        let mut keeping_exact = vocabulary.all.clone();
        for (place, &exact) in self.exact.iter().enumerate() {
            if let Some(letter) = exact {
                keeping_exact.keep(vocabulary.placing(place, letter.into()));
            }
        }
        let mut reusing = keeping_exact.clone();
        self.loose.iter().for_each(|letter| reusing.keep(vocabulary.holding(letter, self.at_least[letter])));
        let avoiding_absent = without(vocabulary.all.clone(), self.absent());
        let mut careful = reusing.clone();
        careful.keep(&avoiding_absent);

        let mut strata = vec![self.narrow(careful.clone(), vocabulary)];
        if mode != Mode::Strict {
            strata.extend([careful, reusing]);
        }
        if !matches!(mode, Mode::Strict | Mode::Hard) {
            let all_new = without(avoiding_absent.clone(), self.present);
            strata.extend([keeping_exact, all_new, avoiding_absent, vocabulary.all.clone()]);
        }
        let mut left = vocabulary.all.clone();
        if mode == Mode::Standard {
            self.played.iter().filter_map(|&word| vocabulary.rank(word)).for_each(|rank| left.remove(rank));
        }
        for stratum in &mut strata {
            stratum.keep(&left);
            left.exclude(stratum);
        }
        strata
    }

    /// Drops the words with a present letter in a ruled-out place, or with too many copies of one.
    fn narrow(&self, mut words: WordSet, vocabulary: &Vocabulary) -> WordSet {
        for (place, &ruled_out) in self.ruled_out.iter().enumerate() {
            (ruled_out & self.present)
                .iter()
                .for_each(|letter| words.exclude(vocabulary.placing(place, letter)));
        }
        for letter in (self.capped & self.present).iter() {
            words.exclude(vocabulary.holding(letter, self.at_least[letter] + 1));
        }
        words
    }
}
