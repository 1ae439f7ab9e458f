//! The numbers that the model sees: those of a turn, and those of each word that could be played in it.
//!
//! The network turns a turn's *context* into weights, and a word's log-odds are those weights times its
//! *features*. The constant factors only bring a number's usual range near 1, so that one learning rate
//! suits all. Order and scale are part of the fitted file, so a change here needs a new fit.
//!
//! The examples follow one game: the answer is PLANT, and CLEAT got `02012`. So L and T are exact, A is
//! *loose* (present, but not yet placed), and C and E are absent.

use super::flag;
use super::knowledge::{Faults, Intent, Knowledge};
use super::profile::{Profile, TRAITS};
use super::set::WordSet;
use super::vocabulary::Vocabulary;
use crate::bits::LetterSet;
use crate::rules::{MAX_LENGTH, Word};

pub(super) const CONTEXT: usize = 27;
const BY_LETTER: usize = 8;
const BY_TILE: usize = 8;
const BY_WORD: usize = 20;
pub(super) const FEATURES: usize = TRAITS + BY_LETTER + BY_TILE + BY_WORD;

pub(super) type Features = [f32; FEATURES];

/// The possible answers that a player could think of.
struct Field {
    /// The share of them that have each letter.
    holding: Vec<f32>,
    /// The share with each letter in each place.
    placing: Vec<[f32; MAX_LENGTH]>,
    /// The sum of their weights.
    mass: f32,
    /// How many there are, in effect: (Σw)² / Σw². That is 3 for three equal weights, and 1.4 for the
    /// weights 1, 0.1 and 0.1.
    breadth: f32,
    /// The popularity of the most obvious.
    best: f32,
}

impl Field {
    /// What stands in for the words too obscure to count.
    const FLOOR: f32 = 0.02;
    /// The most that one word weighs, so that a favourite doesn't hide the rest.
    const CEILING: f32 = 1.5;

    fn new(vocabulary: &Vocabulary, fitting: &WordSet) -> Self {
        let alphabet = vocabulary.lexicon().alphabet().tiles().len();
        let (mut holding, mut placing) = (vec![0.0; alphabet], vec![[0.0; MAX_LENGTH]; alphabet]);
        let (mut mass, mut squares, mut best) = (Self::FLOOR, Self::FLOOR.powi(2), Self::FLOOR);
        for rank in fitting.common(&vocabulary.plausible) {
            let (profile, popularity) = (&vocabulary.profiles()[rank], vocabulary.popularity(rank));
            let weight = popularity.min(Self::CEILING);
            mass += weight;
            squares += weight * weight;
            best = best.max(popularity);
            profile.letters.iter().for_each(|letter| holding[letter] += weight);
            for (place, &letter) in profile.word.letters().iter().enumerate() {
                placing[usize::from(letter)][place] += weight;
            }
        }
        holding.iter_mut().chain(placing.as_flattened_mut()).for_each(|share| *share /= mass);
        Self { holding, placing, mass, breadth: mass * mass / squares, best }
    }
}

/// How evenly a question splits the field, if `share` of it says yes: 0 when all agree, and most at a half.
fn evenness(share: f32) -> f32 {
    3.0 * share * (1.0 - share)
}

/// Everything about a turn that the features of its words depend on.
pub(super) struct Outlook<'a> {
    knowledge: &'a Knowledge,
    answer: &'a Profile,
    field: Field,
    vowels: LetterSet,
    exact_tiles: usize,
    /// What having each letter adds to a word's features.
    by_letter: Vec<[f32; BY_LETTER]>,
}

impl<'a> Outlook<'a> {
    /// `fitting` is the words that could be the answer.
    pub(super) fn new(
        vocabulary: &Vocabulary,
        knowledge: &'a Knowledge,
        fitting: &WordSet,
        answer: &'a Profile,
    ) -> Self {
        let (field, letters) = (Field::new(vocabulary, fitting), &vocabulary.letters);
        let latest = knowledge.played.last().map(Word::letter_set).unwrap_or_default();
        let terms = |(letter, &share): (usize, &f32)| {
            let is = |set: LetterSet| flag(set.contains(letter as u8));
            let new = is(!knowledge.tried);
            [
                // Reusing an absent letter: one seen just now (C, E), and a vowel (E).
                is(knowledge.absent() & latest),
                is(knowledge.absent() & letters.vowels),
                // Trying a new letter: any, a vowel, a common one, a likely one, a telling one.
                new / 2.0,
                new * is(letters.vowels),
                new * letters.commonness[letter],
                new * share,
                new * evenness(share),
                // Lucky games are posted more often than others.
                new * is(answer.letters) * flag(!latest.is_empty()),
            ]
        };
        let by_letter = field.holding.iter().enumerate().map(terms).collect();
        Self {
            knowledge,
            answer,
            field,
            vowels: letters.vowels,
            exact_tiles: knowledge.exact_tiles(),
            by_letter,
        }
    }

    /// The state of the game, and the player's style so far.
    pub(super) fn context(&self) -> [f32; CONTEXT] {
        let Self { knowledge, field, .. } = self;
        let (turn, style, length) = (knowledge.played.len(), knowledge.style, self.answer.word.length());
        let (exact, matched) = (self.exact_tiles, knowledge.matched_tiles());
        let is_faultless = turn > 1 && !style.has_probed && !style.has_slipped;
        let opener = knowledge.opener.as_ref().map_or([0.0; 3], Profile::as_opener);
        [
            // The network's bias.
            1.0,
            // The turn. The fourth is the one without a flag.
            flag(turn == 0),
            flag(turn == 1),
            flag(turn == 2),
            flag(turn >= 4),
            // How much of the word is known: exact tiles, loose ones, none, nearly all, its first letter.
            2.5 * exact as f32 / length as f32,
            2.5 * matched.saturating_sub(exact) as f32 / length as f32,
            flag(exact == 0),
            flag(matched == 0),
            flag(exact + 2 >= length),
            flag(exact + 1 >= length),
            flag(knowledge.exact[0].is_some()),
            // How readily a possible answer comes to mind.
            field.mass.ln() / 3.0,
            field.breadth.ln() / 3.0,
            field.best.ln() / 3.0,
            // Vowels found and tried, since players hunt for those first.
            (knowledge.present & self.vowels).len() as f32 / 2.0,
            (knowledge.tried & self.vowels).len() as f32 / 4.0,
            // Style: ever, in the latest guess, and whether a clean record was put to any test.
            flag(style.has_probed),
            flag(style.has_slipped),
            flag(style.latest == Some(Intent::Probe)),
            flag(style.latest == Some(Intent::Slip)),
            flag(is_faultless && style.faced_exact),
            flag(is_faultless && style.faced_match),
            f32::from(style.obscure_words.min(2)),
            // What the choice of opener says of the player.
            opener[0],
            opener[1],
            opener[2],
        ]
    }

    /// What `guess` would be for, and its four runs of features: traits, letters, tiles and the whole word.
    #[inline]
    pub(super) fn features(&self, guess: &Profile) -> (Intent, Features) {
        let faults = self.knowledge.faults(guess);
        let mut features = [0.0; FEATURES];
        let (traits, rest) = features.split_at_mut(TRAITS);
        let (by_letter, rest) = rest.split_at_mut(BY_LETTER);
        let (by_tile, by_word) = rest.split_at_mut(BY_TILE);
        traits.copy_from_slice(&guess.traits);
        for letter in guess.letters.iter() {
            by_letter.iter_mut().zip(self.by_letter[letter]).for_each(|(sum, term)| *sum += term);
        }
        by_tile.copy_from_slice(&self.by_tile(guess));
        by_word.copy_from_slice(&self.by_word(guess, faults));
        (self.knowledge.intent(faults), features)
    }

    /// How the word fills the places.
    #[inline]
    fn by_tile(&self, guess: &Profile) -> [f32; BY_TILE] {
        let knowledge = self.knowledge;
        let Some(latest) = knowledge.played.last() else { return [0.0; BY_TILE] };
        // Sums over the open places: how likely the letter is there, how telling, and how likely if loose.
        let (mut share, mut split, mut loose_share) = (0.0, 0.0, 0.0);
        let (mut moved_right, mut moved_left, mut absent_unmoved, mut exact_moved, mut hits) =
            (0, 0, 0, 0, 0);
        for (place, &letter) in guess.word.letters().iter().enumerate() {
            let is = |set: &LetterSet| u8::from(set.contains(letter));
            let (present, loose) = (is(&knowledge.present), is(&knowledge.loose));
            let was_in = |place: usize| u8::from(latest.letters().get(place) == Some(&letter));
            // An absent letter where it was tried before, as the C of CHANT.
            absent_unmoved += is(&knowledge.ruled_out[place]) & !present;
            // A placed letter in another place, as the T of TRAIL.
            exact_moved += present & !loose & u8::from(knowledge.exact[place] != Some(letter));
            if knowledge.exact[place].is_none() {
                let here = self.field.placing[usize::from(letter)][place];
                share += here;
                split += evenness(here);
                loose_share += here * f32::from(loose);
                // A loose letter slid by one place, as the A of BLAST is to the left.
                moved_right += loose & was_in(place.wrapping_sub(1));
                moved_left += loose & was_in(place + 1);
                // Luck again: a new exact tile.
                hits += u8::from(self.answer.word.letters()[place] == letter);
            }
        }
        let counts = [moved_right, moved_left, absent_unmoved, exact_moved, hits].map(f32::from);
        [share, split, loose_share, counts[0], counts[1], counts[2], counts[3], counts[4]]
    }

    /// The clues that the word ignores, and what else holds only of it as a whole.
    #[inline]
    fn by_word(&self, guess: &Profile, faults: Faults) -> [f32; BY_WORD] {
        let Faults { exact_dropped, omitted, misplaced, absent_reused, surplus } = faults;
        let (knowledge, letters) = (self.knowledge, guess.word.letters());
        let is_later = !knowledge.played.is_empty();
        let misses = letters.iter().zip(self.answer.word.letters()).filter(|(ours, its)| ours != its).count();
        let drops_every_exact = exact_dropped > 0 && usize::from(exact_dropped) == self.exact_tiles;
        let has_one_fault = exact_dropped + omitted + misplaced + absent_reused + surplus == 1;
        let is_all_new = guess.letters.is_disjoint(knowledge.tried);
        let avoids_present = guess.letters.is_disjoint(knowledge.present);
        let has_nothing_new = guess.letters.is_subset(knowledge.tried);
        // As ALLOT does with L, of which only one copy is known.
        let doubles_on_a_hunch = !(guess.repeats & knowledge.present).is_subset(knowledge.doubled);
        let is_loose = |letter: u8| knowledge.loose.contains(letter);
        // The first test is implied by the second, and spares most words the search.
        let was_played = has_nothing_new && knowledge.played.contains(&guess.word);
        [
            // Faults are both counted and flagged, so that a first can cost more than a second.
            f32::from(exact_dropped),
            f32::from(omitted),
            f32::from(misplaced),
            f32::from(absent_reused),
            f32::from(surplus),
            flag(exact_dropped > 0),
            flag(omitted > 0),
            flag(misplaced > 0),
            flag(absent_reused > 0),
            flag(drops_every_exact),
            flag(has_one_fault),
            flag(is_all_new),
            flag(avoids_present),
            flag(has_nothing_new),
            flag(doubles_on_a_hunch),
            flag(is_loose(letters[0])),
            flag(is_loose(letters[letters.len() - 1])),
            flag(was_played),
            // Luck: the answer itself, or one letter off.
            flag(is_later && misses == 0),
            flag(is_later && misses == 1),
        ]
    }
}
