//! `clues(guess, answer)`: an example row, scored by the real rule.

use std::sync::Arc;

use minijinja::{Environment, Value, context};

use super::failed;
use crate::rules::{Alphabet, Clue, Invalid, Spelling, score};
use crate::site::Site;
use crate::{Error, Result};

pub(super) fn register(env: &mut Environment<'static>, site: &Arc<Site>) {
    let site = Arc::clone(site);
    env.add_function("clues", move |guess: &str, answer: &str| {
        clues(guess, answer, &site.config().spelling).map_err(failed)
    });
}

fn clues(guess: &str, answer: &str, spelling: &Spelling) -> Result<Value> {
    let texts = [guess, answer].map(|text| spelling.normalise(text));
    let read = |alphabet: &Alphabet| Ok::<_, Invalid>((alphabet.word(&texts[0])?, alphabet.word(&texts[1])?));
    // An untranslated page has English examples on any site, so the words may bring their own alphabet.
    let alphabet = match read(&spelling.alphabet) {
        Ok((guess, answer)) if guess.length() == answer.length() => spelling.alphabet.clone(),
        _ => Alphabet::new(texts.concat().chars())?,
    };
    if alphabet.count_tiles(&texts[0]) != alphabet.count_tiles(&texts[1]) {
        return Err(Error::new(format!("{:?} and {:?} differ in length", texts[0], texts[1])));
    }
    let (guess, answer) = read(&alphabet)?;
    let tiles = alphabet.spell_tiles(&guess).zip(score(guess, answer).clues());
    Ok(tiles.map(|(letter, clue)| context! { letter, clue => name(clue) }).collect())
}

pub(in crate::publish) fn name(clue: Clue) -> &'static str {
    match clue {
        Clue::Exact => "exact",
        Clue::Elsewhere => "elsewhere",
        Clue::Absent => "absent",
    }
}
