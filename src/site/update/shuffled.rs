//! The usual schedule: each length is a set of answers, and the longest-unplayed comes next.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;
use sha2::{Digest, Sha256};

use super::order::{Waiting, arrange};
use super::timetable::{Timetable, pinned_lengths, spell};
use super::{Goal, Timing, answer_on, days_in};
use crate::Result;
use crate::error::Remedy;
use crate::lists::Pin;
use crate::rules::{Alphabet, Tries, Word};
use crate::words::{Edition, KeySet, Lexicon, Period};

/// What one length should be played with from a day on.
pub(super) struct Game<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) tries: Tries,
    pub(super) keys: &'a KeySet,
    /// Of that length, from that day on.
    pub(super) pins: Vec<&'a Pin>,
}

impl Timetable<'_> {
    pub(super) fn follow_sets(&mut self, goal: &Goal<'_>, timing: Timing) -> Result<()> {
        let Goal { config, wanted } = goal;
        let (first, keys) = (timing.first_day(), config.keys());
        let last = self.waits_until(first);
        // Other keys, or the end of one word a day, concern every length at once.
        let together = self.days.has_one_word(first)
            || self.days.keys_on(first).is_some_and(|own| !own.types_like(&keys));
        let index = self.index.clone();
        let start_of = |length| match index.latest(length) {
            _ if together => last,
            Some(latest) if config.lengths.contains(&length) => {
                latest.from.map_or(first, |from| from.max(first))
            }
            _ => last,
        };
        self.amend(goal, first..last, &|(length, day)| day < start_of(length))?;

        let is_coming = |word: &String| wanted.pins.iter().any(|pin| pin.word == *word && pin.date >= first);
        let unlisted =
            wanted.unlisted.iter().filter(|word| self.days.unlisted.contains(*word) || is_coming(word));
        self.days.unlisted = unlisted.cloned().collect();
        for listed in &wanted.lexicons {
            let length = listed.length();
            let from = match index.latest(length) {
                Some(_) => start_of(length),
                None => timing.from.unwrap_or(timing.today),
            };
            let pins =
                Vec::from_iter(wanted.pins.iter().filter(|pin| pin.length() == length && pin.date >= from));
            let lexicon = self.with_pinned(listed, &pins, from, &config.spelling.alphabet)?;
            self.play(
                &Game { lexicon: &lexicon, tries: config.tries, keys: &keys, pins },
                from,
                timing.today,
            )?;
        }

        let period = Period {
            from: self.days.is_recorded().then_some(last),
            lengths: config.lengths.clone(),
            pins: pinned_lengths(&wanted.pins, last..NaiveDate::MAX),
            one: None,
        };
        self.offer_from(period, last);
        self.use_keys(&keys, last);
        Ok(())
    }

    /// Makes `period` the last, from `from` on, unless the last one already says the same.
    pub(super) fn offer_from(&mut self, period: Period, from: NaiveDate) {
        self.days.periods.retain(|own| own.from <= Some(from));
        let is_same = |own: &Period| {
            own.lengths == period.lengths
                && own.one.is_none()
                && own.pins.range(from..).eq(period.pins.range(from..))
        };
        if !self.days.periods.last().is_some_and(is_same) {
            self.days.insert(period);
        }
    }

    /// The list's words and the coming pins. One that was only ever pinned stays while the others do, so that
    /// the passing of its day calls for no update.
    fn with_pinned(
        &self,
        listed: &Lexicon,
        pins: &[&Pin],
        from: NaiveDate,
        alphabet: &Alphabet,
    ) -> Result<Lexicon> {
        // A list may be far too long to spell out for nothing.
        if pins.is_empty() && self.days.unlisted.is_empty() {
            return Ok(listed.clone());
        }
        let mut answers = BTreeSet::from_iter(spell(listed, listed.answers()));
        answers.extend(pins.iter().map(|pin| pin.word.clone()));
        if let Some(previous) = self.edition(listed.length(), from)?.map(Edition::lexicon) {
            let before = BTreeSet::from_iter(spell(previous, previous.answers()));
            if answers.is_subset(&before)
                && before.difference(&answers).all(|word| self.days.unlisted.contains(word))
            {
                answers = before;
            }
        }
        if answers.len() == listed.answers().len() {
            return Ok(listed.clone());
        }
        Lexicon::in_alphabet(alphabet, &Vec::from_iter(answers), &spell(listed, listed.guesses()))
    }

    /// Puts an edition for the game in force on `from`, unless the one in force will do.
    pub(super) fn play(&mut self, game: &Game<'_>, from: NaiveDate, today: NaiveDate) -> Result<()> {
        let Game { lexicon, tries, keys, .. } = *game;
        let previous = self.edition(lexicon.length(), from)?;
        let is_shuffled = !self.days.has_one_word(from);
        match previous.filter(|previous| is_shuffled && has_order_for(previous, game)) {
            Some(previous) if previous.lexicon() != lexicon || previous.tries() != tries => {
                self.put_in_force(with_same_order(previous, lexicon, tries)?, from)
            }
            Some(_) if self.has_keys(lexicon.length(), from, keys) => Ok(()),
            Some(previous) => self.put_in_force(previous.clone(), from),
            None => self.put_in_force(self.with_new_order(game, from, today)?, from),
        }
    }

    fn with_new_order(&self, game: &Game<'_>, from: NaiveDate, today: NaiveDate) -> Result<Edition> {
        let lexicon = game.lexicon;
        let (played, due) =
            (self.last_played(lexicon.length(), from, today)?, self.next_due(lexicon.length(), from)?);
        let offset = |day: NaiveDate| (day - from).num_days();
        let text = |word: u32| lexicon.spell(lexicon.answers()[word as usize]);
        // Among words never played, the old ones keep their turns and the new ones follow, shuffled.
        // There may be millions, so each keeps only the start of its lot.
        let turn = |word: u32| {
            let text = text(word);
            let [a, b, c, d, ..] = lot(from, &text);
            (due.get(&text).copied().unwrap_or(NaiveDate::MAX), [a, b, c, d], word)
        };
        let mut turns = Vec::from_iter((0..lexicon.answers().len() as u32).map(turn));
        turns.sort_unstable_by(|a, b| {
            (a.0, a.1).cmp(&(b.0, b.1)).then_with(|| lot(from, &text(a.2)).cmp(&lot(from, &text(b.2))))
        });
        let waiting = turns.into_iter().map(|(.., word)| Waiting {
            word: word as usize,
            last_played: played.get(&text(word)).copied().map(offset),
        });
        let place = |pin: &&Pin| {
            let word = lexicon.word(&pin.word).and_then(|word| lexicon.answer_index(word));
            let word = word
                .ok_or_else(|| pin.error("but it is not an answer yet").with_remedy(Remedy::UpdateWords))?;
            Ok((offset(pin.date), word))
        };
        let pins: BTreeMap<_, _> = game.pins.iter().map(place).collect::<Result<_>>()?;
        let daily: Vec<Word> =
            arrange(waiting.collect(), &pins).into_iter().map(|word| lexicon.answers()[word]).collect();
        Edition::new(lexicon.clone(), from, daily, game.tries)
    }

    /// The last day before `from` on which each word was the answer.
    fn last_played(
        &self,
        length: usize,
        from: NaiveDate,
        today: NaiveDate,
    ) -> Result<HashMap<String, NaiveDate>> {
        let launch = self.edition(length, NaiveDate::MIN)?.map_or(from, |first| first.start().min(today));
        let answers = self.answers(length, &Vec::from_iter(days_in(launch..from)))?;
        Ok(answers.into_iter().map(|(day, word)| (word, day)).collect())
    }

    /// The first day from `from` on which each word would be the answer if nothing changed.
    fn next_due(&self, length: usize, from: NaiveDate) -> Result<HashMap<String, NaiveDate>> {
        let mut due = HashMap::new();
        if let Some(edition) = self.edition(length, from)? {
            for day in from.iter_days().take(edition.daily().len()) {
                due.entry(answer_on(edition, day)).or_insert(day);
            }
        }
        Ok(due)
    }
}

/// A word's place in a shuffle. A hash shuffles alike in every release, which a library's generator doesn't promise.
pub(super) fn lot(salt: NaiveDate, word: &str) -> [u8; 32] {
    Sha256::digest(format!("{salt}\n{word}")).into()
}

/// Whether the edition's daily order already suits the game's answers and pins.
fn has_order_for(edition: &Edition, game: &Game<'_>) -> bool {
    let answers = |lexicon: &Lexicon| spell(lexicon, lexicon.answers());
    answers(edition.lexicon()) == answers(game.lexicon)
        && game.pins.iter().all(|pin| answer_on(edition, pin.date) == pin.word)
}

fn with_same_order(previous: &Edition, lexicon: &Lexicon, tries: Tries) -> Result<Edition> {
    let daily = previous.daily().iter().filter_map(|&word| lexicon.word(&previous.lexicon().spell(word)));
    Edition::new(lexicon.clone(), previous.start(), daily.collect(), tries)
}
