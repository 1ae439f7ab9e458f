//! A measure of length that lets long forms go unmade.

use unicode_normalization::char::is_combining_mark;

use crate::lists::Filter;

/// Measures text by the characters that surely start a tile. So sizes add up, and never exceed a word's length.
pub(super) struct Ruler {
    /// Those that may continue a long letter, or are folded away.
    uncounted: Vec<char>,
    /// Those that join words, unless the alphabet has them.
    unplayable: Vec<char>,
    pub(super) longest: isize,
}

impl Ruler {
    pub(super) fn new(filter: &Filter<'_>) -> Self {
        let mut uncounted = Vec::from_iter(filter.tiles().iter().flat_map(|letter| letter.chars().skip(1)));
        let folds = filter.spelling.iter().flat_map(|spelling| &spelling.fold);
        let lost = folds.filter(|(_, to)| to.chars().all(|c| uncounted.contains(&c))).map(|(&from, _)| from);
        uncounted.extend(Vec::from_iter(lost));
        let is_declared = |marks: &[char]| filter.tiles().iter().any(|letter| letter.contains(marks));
        let joints: [&[char]; 2] = [&['\'', '’', 'ʼ'], &['-']];
        let unplayable = joints.into_iter().filter(|marks| !is_declared(marks)).flatten().copied().collect();
        Self { uncounted, unplayable, longest: filter.longest() as isize }
    }

    pub(super) fn size(&self, text: &str) -> isize {
        let counts = |&c: &char| {
            c.is_alphabetic()
                && !is_combining_mark(c)
                && !c.to_lowercase().any(|c| self.uncounted.contains(&c))
        };
        text.chars().filter(counts).count() as isize
    }

    pub(super) fn may_play(&self, affix: &str) -> bool {
        !affix.contains(&self.unplayable[..])
    }
}
