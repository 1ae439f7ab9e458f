//! Which entry of a list comes next.
//!
//! It depends only on what has been played, so that asking again on a later day gives the same days, and no
//! edit above the day's entry skips or repeats a word.

use std::collections::{BTreeSet, HashMap};

use super::Play;

/// A list that is played through again and again.
pub(super) struct Rounds<'a> {
    list: &'a [Play],
    /// Each word's places in the list.
    places: HashMap<&'a Play, Vec<usize>>,
    /// The entries that have never been played, which go first.
    fresh: BTreeSet<usize>,
    /// Those that this round has not played.
    left: BTreeSet<usize>,
    /// How many coming days each word is pinned to.
    pinned: HashMap<Play, usize>,
}

impl<'a> Rounds<'a> {
    pub(super) fn new(list: &'a [Play]) -> Self {
        let mut places = HashMap::<_, Vec<_>>::new();
        list.iter().enumerate().for_each(|(place, play)| places.entry(play).or_default().push(place));
        let all = BTreeSet::from_iter(0..list.len());
        Self { list, places, fresh: all.clone(), left: all, pinned: HashMap::new() }
    }

    /// Keeps an entry of this word back for a coming day.
    pub(super) fn reserve(&mut self, play: &Play) {
        *self.pinned.entry(play.clone()).or_default() += 1;
    }

    /// Notes a day's word, and says whether it was an entry's first turn. A pin never starts a new round.
    pub(super) fn record(&mut self, play: &Play, is_pinned: bool) -> bool {
        if let Some(coming) = self.pinned.get_mut(play).filter(|_| is_pinned) {
            *coming -= 1;
        }
        let Some(places) = self.places.get(play) else { return false };
        let among = |set: &BTreeSet<usize>| places.iter().copied().find(|place| set.contains(place));
        let place = match among(&self.fresh).or(among(&self.left)) {
            Some(place) => place,
            None if is_pinned => return false,
            None => {
                self.left = (0..self.list.len()).collect();
                places[0]
            }
        };
        self.left.remove(&place);
        self.fresh.remove(&place)
    }

    /// The word for a day without a pin.
    pub(super) fn next(&self) -> Option<&'a Play> {
        let is_free = |place: &usize| !self.is_reserved(*place);
        let mut turns = self.fresh.iter().chain(&self.left).copied().chain(0..self.list.len());
        self.list.get(turns.find(is_free).unwrap_or(0))
    }

    /// The entries that have been played, although one above them is still to come.
    pub(super) fn passed_over(&self) -> impl Iterator<Item = &'a Play> {
        let next = self.fresh.iter().copied().find(|&place| !self.is_reserved(place));
        (next.unwrap_or(self.list.len())..self.list.len())
            .filter(|place| !self.fresh.contains(place))
            .map(|place| &self.list[place])
    }

    fn is_reserved(&self, place: usize) -> bool {
        let play = &self.list[place];
        let fresh = || self.places[play].iter().filter(|place| self.fresh.contains(place)).count();
        self.fresh.contains(&place) && self.pinned.get(play).is_some_and(|&coming| fresh() <= coming)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The next eight days, where each character is a word.
    fn after(played: &str, list: &str) -> String {
        let play = |word: char| Play { length: 1, word: word.into() };
        let list = Vec::from_iter(list.chars().map(play));
        let mut rounds = Rounds::new(&list);
        played.chars().for_each(|word| _ = rounds.record(&play(word), false));
        let day = |_| {
            let next = rounds.next().unwrap();
            rounds.record(next, false);
            next.word.as_str()
        };
        (0..8).map(day).collect()
    }

    #[test]
    fn no_edit_skips_or_repeats_a_word() {
        for (played, list, coming) in [
            ("", "abac", "abacabac"),
            ("ab", "abcde", "cdeabcde"),
            ("ab", "cde", "cdecdecd"),
            ("ab", "axbc", "xcaxbcax"),
            ("ab", "abca", "caabcaab"),
            ("abca", "abcde", "debcabcd"),
            ("abc", "xyz", "xyzxyzxy"),
        ] {
            assert_eq!(after(played, list), coming, "{played} then {list}");
        }
    }
}
