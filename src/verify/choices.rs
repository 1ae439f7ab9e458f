//! The words that give each row against one answer.
//!
//! Nearly every decision needs only a few words of a row, as long as some have each set of the answer's
//! letters. An answer's table remembers such a sample, and a decision that needs more scores the list again.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxBuildHasher;

use super::word_list::{Class, Letters, WordList};
use crate::rules::{Clue, Pattern, Word, score};
use crate::words::Lexicon;

/// For all deciders together, so that memory doesn't grow with the number of editions.
const BUDGET_BYTES: usize = 56 << 20;
static KEPT_BYTES: AtomicUsize = AtomicUsize::new(0);

/// How many words with one row and one set of matched letters are kept, by how many tiles are matched.
/// The fewer are, the more letters a strict guess uses up, and the harder it is to find one that fits.
const SAMPLE_SIZES: [u8; 5] = [250, 64, 24, 12, 6];
/// How many words from the start of the list a sample is taken from.
const REACH: u16 = u16::MAX;
/// Up to this length, each pattern has a bucket of its own, and so has each set of matched letters in it.
pub(super) const UNSHARED_LENGTH: usize = 6;
const BUCKETS: usize = Pattern::count(UNSHARED_LENGTH);
const MATCH_SETS: usize = 1 << UNSHARED_LENGTH;
/// The size of the hash table of answers, and how far an answer may be from its slot.
const SLOTS: usize = 1 << 12;
const PROBES: usize = 64;

/// Each answer's [`Table`], made on first use.
#[derive(Debug)]
pub(super) struct Tables {
    list: WordList,
    /// The size of the sample, for each bucket and set of matched letters.
    room: Vec<[u8; MATCH_SETS]>,
    by_answer: Vec<OnceLock<Box<Table>>>,
}

#[derive(Debug, Clone)]
struct Table {
    answer: Word,
    /// Where each bucket's sample starts in `positions`, and where the last one ends.
    starts: Box<[u16]>,
    /// The samples, each as ascending positions in the list.
    positions: Box<[u16]>,
    /// For each bucket, whether its sample is known to be all its words.
    is_whole: Box<[bool]>,
    /// For each bucket, a bit for each set of letters that its words match. Only hard mode asks.
    match_sets: OnceLock<Box<[u64]>>,
}

fn bucket(code: u16) -> usize {
    let code = usize::from(code);
    if code < BUCKETS { code } else { code % BUCKETS }
}

impl Tables {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        let sample_size = |code| {
            let clues = Pattern::from_code(code, lexicon.length()).clues();
            let matched = clues.filter(|&clue| clue != Clue::Absent).count();
            [SAMPLE_SIZES[matched.min(SAMPLE_SIZES.len() - 1)]; MATCH_SETS]
        };
        let room = (0..Pattern::count(lexicon.length()).min(BUCKETS) as u16).map(sample_size).collect();
        Self { list: WordList::new(lexicon), room, by_answer: vec![OnceLock::new(); SLOTS] }
    }

    /// `answer` has the lexicon's length.
    pub(super) fn choices(&self, answer: Word) -> Choices<'_> {
        let table = self.kept(answer).map_or_else(|| Cow::Owned(Table::new(self, answer)), Cow::Borrowed);
        Choices { list: &self.list, table, classes: OnceCell::new() }
    }

    /// The answer's table, unless there is no room left to keep one.
    fn kept(&self, answer: Word) -> Option<&Table> {
        let keep = || {
            let table = Table::new(self, answer);
            KEPT_BYTES.fetch_add(table.bytes(), Ordering::Relaxed);
            Box::new(table)
        };
        let home = FxBuildHasher.hash_one(answer) as usize % SLOTS;
        (home..home + PROBES)
            .map(|slot| &self.by_answer[slot % SLOTS])
            .take_while(|slot| slot.get().is_some() || KEPT_BYTES.load(Ordering::Relaxed) < BUDGET_BYTES)
            .map(|slot| &**slot.get_or_init(keep))
            .find(|table| table.answer == answer)
    }
}

impl Drop for Tables {
    fn drop(&mut self) {
        let bytes = self.by_answer.iter().filter_map(OnceLock::get).map(|table| table.bytes()).sum();
        KEPT_BYTES.fetch_sub(bytes, Ordering::Relaxed);
    }
}

impl Table {
    fn new(Tables { list, room, .. }: &Tables, answer: Word) -> Self {
        let (classes, mut room) = (list.classes(answer), room.clone());
        // Sums instead of branches: whether a word is taken is unpredictable.
        let (mut taken, mut len) = (vec![0_u16; classes.len()], 0);
        for (position, class) in (0..REACH).zip(&classes) {
            let room = &mut room[bucket(class.code())][class.matched() % MATCH_SETS];
            taken[len] = position;
            len += usize::from(*room > 0);
            *room = room.saturating_sub(1);
        }

        let bucket_of = |position: u16| bucket(classes[usize::from(position)].code());
        let (mut starts, mut positions) = (vec![0_u16; room.len() + 1], vec![0; len]);
        taken[..len].iter().for_each(|&position| starts[bucket_of(position)] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        for &position in taken[..len].iter().rev() {
            let start = &mut starts[bucket_of(position)];
            *start -= 1;
            positions[usize::from(*start)] = position;
        }
        let is_whole = |room: &[u8; MATCH_SETS]| {
            classes.len() <= REACH.into() && room.iter().fold(true, |all, &left| all & (left > 0))
        };
        let is_whole = room.iter().map(is_whole).collect();
        Self {
            answer,
            starts: starts.into(),
            positions: positions.into(),
            is_whole,
            match_sets: OnceLock::new(),
        }
    }

    /// Without the match sets, which only one list of a run, the classic game's, ever has.
    fn bytes(&self) -> usize {
        size_of_val(&*self.starts) + size_of_val(&*self.positions) + size_of_val(&*self.is_whole)
    }

    #[inline]
    fn sample(&self, bucket: usize) -> &[u16] {
        &self.positions[self.starts[bucket].into()..self.starts[bucket + 1].into()]
    }
}

/// The words that can be played against one answer, by the row that they give.
pub(super) struct Choices<'a> {
    list: &'a WordList,
    table: Cow<'a, Table>,
    classes: OnceCell<Vec<Class>>,
}

impl Choices<'_> {
    pub(super) fn answer(&self) -> Word {
        self.table.answer
    }

    /// Every word that gives `row`.
    pub(super) fn all(&self, row: Pattern) -> impl Iterator<Item = Word> {
        let others = std::iter::once(row).flat_map(|row| self.beyond_sample(row));
        self.sample(row, Letters::default()).copied().chain(others)
    }

    /// Some of the words that give `row` and have the right `letters`.
    #[inline]
    pub(super) fn sample(&self, row: Pattern, letters: Letters) -> impl Iterator<Item = &Word> {
        let answer = &self.table.answer;
        // The answer is accepted even where the list lacks it, so a solved row needs no table.
        let (mut positions, mut solution) =
            (self.positions(row).iter(), self.is_solution(row).then_some(answer));
        let gives_row =
            move |word: &&Word| answer.length() <= UNSHARED_LENGTH || score(**word, *answer) == row;
        std::iter::from_fn(move || {
            let listed = positions.find_map(|&at| self.list.word_with(letters, at.into()).filter(gives_row));
            listed.or_else(|| solution.take())
        })
    }

    #[cold]
    fn beyond_sample(&self, row: Pattern) -> Vec<Word> {
        if self.bucket(row).is_none_or(|bucket| self.table.is_whole[bucket]) {
            return Vec::new();
        }
        let (classes, sample) =
            (self.classes.get_or_init(|| self.list.classes(self.table.answer)), self.positions(row));
        let is_other = |&at: &usize| {
            classes[at].code() == row.code() && sample.binary_search_by_key(&at, |&kept| kept.into()).is_err()
        };
        (0..classes.len())
            .filter(is_other)
            .filter_map(|at| self.list.word_with(Letters::default(), at).copied())
            .collect()
    }

    /// The size of the row's sample. It is 0 for a solved row, which leaves no choice.
    #[inline]
    pub(super) fn sample_size(&self, row: Pattern) -> usize {
        self.positions(row).len()
    }

    /// Starts to load the row's sample, so that the waits for several rows overlap.
    #[inline]
    pub(super) fn prefetch(&self, row: Pattern) {
        std::hint::black_box(self.positions(row).first().copied());
    }

    /// A bit for each set of the answer's letters that a sampled word of `row` matches.
    /// The answer has at most [`UNSHARED_LENGTH`] letters.
    #[inline]
    pub(super) fn match_sets(&self, row: Pattern) -> u64 {
        let by_bucket = self.table.match_sets.get_or_init(|| {
            let classes = self.list.classes(self.table.answer);
            let add = |sets, &at: &u16| sets | 1 << classes[usize::from(at)].matched();
            (0..self.table.is_whole.len())
                .map(|bucket| self.table.sample(bucket).iter().fold(0, add))
                .collect()
        });
        let solved = u64::from(self.is_solution(row)) << ((1 << self.table.answer.length()) - 1);
        self.bucket(row).map_or(solved, |bucket| by_bucket[bucket])
    }

    #[inline]
    pub(super) fn is_solution(&self, row: Pattern) -> bool {
        row == Pattern::solved(self.table.answer.length())
    }

    #[inline]
    fn bucket(&self, row: Pattern) -> Option<usize> {
        (row.length() == self.table.answer.length() && !self.is_solution(row)).then(|| bucket(row.code()))
    }

    #[inline]
    fn positions(&self, row: Pattern) -> &[u16] {
        self.bucket(row).map_or(&[], |bucket| self.table.sample(bucket))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_found_under_its_row() {
        // The first list overflows its buckets. The second also shares them, and is longer than the reach.
        for (length, letters) in [(4, 7_usize), (7, 5)] {
            let letter =
                |number: usize, place| char::from(b'a' + (number / letters.pow(place) % letters) as u8);
            let spell = |number| (0..length).map(|place| letter(number, place)).collect::<String>();
            let words: Vec<_> = (0..letters.pow(length)).map(spell).collect();
            let lexicon = Lexicon::new(&[spell(38), spell(1234)], &words).unwrap();
            let tables = Tables::new(&lexicon);
            for &answer in lexicon.answers() {
                let mut expected: Vec<_> =
                    lexicon.guesses().iter().map(|&word| (score(word, answer), word)).collect();
                expected.sort_unstable();
                let choices = tables.choices(answer);
                for class in expected.chunk_by(|a, b| a.0 == b.0).step_by(length as usize - 3) {
                    let mut found: Vec<_> = choices.all(class[0].0).map(|word| (class[0].0, word)).collect();
                    found.sort_unstable();
                    assert!(found == class, "row {}", class[0].0);
                }
            }
        }
    }
}
