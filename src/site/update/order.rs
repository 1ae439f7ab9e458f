//! The order of an edition's daily words: pins on their days, and the longest-unplayed first.
//!
//! Words are indices into the answers. Days count from the new order's first day, so the days
//! already played are negative.

use std::collections::{BTreeMap, VecDeque};

const YEAR: i64 = 366;

/// A word waiting for its turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waiting {
    pub(super) word: usize,
    pub(super) last_played: Option<i64>,
}

/// Lays out the days. `waiting` holds each answer once; words never played keep their order in it.
///
/// The result repeats for ever. Without pins, or with pins of different words inside the first
/// round, it holds each word once. Otherwise it runs on until it can loop with no early repeat,
/// or for long enough to put that repeat a year or more after the last pin.
pub(super) fn arrange(mut waiting: Vec<Waiting>, pins: &BTreeMap<i64, usize>) -> Vec<usize> {
    if waiting.iter().any(|entry| entry.last_played.is_some()) {
        waiting.sort_by_key(|entry| entry.last_played);
    }
    // The rest would give the same, in several times the memory.
    if pins.is_empty() {
        return waiting.into_iter().map(|entry| entry.word).collect();
    }
    let round = waiting.len() as i64;
    let last_pin = pins.keys().next_back().copied().unwrap_or(0);
    let mut queue = Queue::new(waiting, pins);
    let mut seam = Seam::new(round as usize);
    let mut days = Vec::new();
    let horizon = last_pin + round.max(YEAR);
    // The widest gap at the seam past the horizon, and the number of days that gives it.
    let mut best = (0, 0);
    for day in 0.. {
        let word = queue.play(day, pins.get(&day).copied());
        days.push(word);
        seam.record(word, day);
        let Some(gap) = seam.gap(day + 1).filter(|_| day >= last_pin) else {
            continue;
        };
        if gap >= round {
            return days;
        }
        if day >= horizon && gap > best.0 {
            best = (gap, days.len());
        }
        if day >= horizon + round {
            break;
        }
    }
    days.truncate(best.1);
    days
}

/// The words, longest-unplayed first.
struct Queue {
    waiting: VecDeque<Waiting>,
    /// Each word's coming pins, soonest first.
    pinned_days: Vec<VecDeque<i64>>,
}

impl Queue {
    fn new(waiting: Vec<Waiting>, pins: &BTreeMap<i64, usize>) -> Self {
        let mut pinned_days = vec![VecDeque::new(); waiting.len()];
        for (&day, &word) in pins {
            pinned_days[word].push_back(day);
        }
        Self { waiting: waiting.into(), pinned_days }
    }

    fn play(&mut self, day: i64, pin: Option<usize>) -> usize {
        let place = pin
            .and_then(|word| self.waiting.iter().position(|entry| entry.word == word))
            .unwrap_or_else(|| self.most_rested(day));
        let word = self.waiting[place].word;
        self.waiting.remove(place);
        self.waiting.push_back(Waiting { word, last_played: Some(day) });
        if pin.is_some() {
            self.pinned_days[word].pop_front();
        }
        word
    }

    /// The place of the word that `day` leaves furthest from both its last play and its next pin.
    fn most_rested(&self, day: i64) -> usize {
        let round = self.waiting.len() as i64;
        let mut best = (0, 0);
        for (place, entry) in self.waiting.iter().enumerate() {
            let since = entry.last_played.map_or(round, |last| round.min(day - last));
            if since <= best.0 {
                break;
            }
            let until = self.pinned_days[entry.word].front().map_or(round, |pin| pin - day);
            if since.min(until) > best.0 {
                best = (since.min(until), place);
            }
        }
        best.1
    }
}

/// Tracks how soon a word would return if the order looped back to its start.
struct Seam {
    first_days: Vec<Option<i64>>,
    unseen: usize,
    longest_span: i64,
}

impl Seam {
    fn new(words: usize) -> Self {
        Self { first_days: vec![None; words], unseen: words, longest_span: 0 }
    }

    fn record(&mut self, word: usize, day: i64) {
        match self.first_days[word] {
            Some(first) => self.longest_span = self.longest_span.max(day - first),
            None => {
                self.first_days[word] = Some(day);
                self.unseen -= 1;
            }
        }
    }

    /// The shortest wait across the seam of an order of `days`, once that holds every word.
    fn gap(&self, days: i64) -> Option<i64> {
        (self.unseen == 0).then_some(days - self.longest_span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fresh(words: usize) -> Vec<Waiting> {
        (0..words).map(|word| Waiting { word, last_played: None }).collect()
    }

    /// The fewest days after which a word comes back, as the order loops for `span` days.
    fn shortest_wait(days: &[usize], span: usize) -> usize {
        let mut last_days = BTreeMap::new();
        let played = days.iter().cycle().take(span).enumerate();
        played.filter_map(|(day, word)| Some(day - last_days.insert(word, day)?)).min().unwrap()
    }

    #[test]
    fn unplayed_words_keep_their_order_and_lead() {
        let mut waiting = fresh(5);
        waiting[0].last_played = Some(-1);
        waiting[2].last_played = Some(-9);
        assert_eq!(arrange(waiting, &BTreeMap::new()), [1, 3, 4, 2, 0]);
    }

    #[test]
    fn a_pinned_word_waits_for_its_day() {
        assert_eq!(arrange(fresh(5), &[(3, 0), (0, 4)].into()), [4, 1, 2, 0, 3]);
    }

    #[test]
    fn a_pin_that_reorders_a_short_list_brings_no_early_repeat_for_a_year() {
        let days = arrange(fresh(3), &[(9, 1)].into());
        let after: Vec<_> = days.iter().cycle().skip(9).take(360).collect();
        assert!(after.windows(3).all(|run| run[0] != run[1] && run[0] != run[2]), "{days:?}");
    }

    #[test]
    fn one_word_can_be_pinned_to_any_day() {
        assert_eq!(arrange(fresh(1), &[(2, 0)].into()), [0, 0, 0]);
    }

    #[test]
    fn pins_hold_and_each_costs_the_others_at_most_a_day_of_rest() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let words = random.usize(8..40);
            let pins: BTreeMap<i64, usize> = (0..random.usize(0..4))
                .map(|nth| (random.i64(0..150), nth * 2 + random.usize(0..2)))
                .collect();
            let days = arrange(fresh(words), &pins);
            assert!(pins.iter().all(|(&day, &word)| days[day as usize] == word));
            assert!((0..words).all(|word| days.contains(&word)));
            let span = pins.keys().last().unwrap_or(&0) + YEAR;
            assert!(shortest_wait(&days, span as usize) >= words - pins.len(), "{words} {pins:?} {days:?}");
        }
    }
}
