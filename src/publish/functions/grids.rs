//! `read_grid(answer, guesses)` and `eliminate(answer, games)`: what example grids give away.
//!
//! Both use the built-in English words, so that the examples hold on a site with any list. Neither
//! sets up the whole player model, which would take longer than the rest of a build.

use std::sync::{Arc, OnceLock};

use minijinja::{Environment, Value, context};

use super::failed;
use crate::analysis::player::counted_openers;
use crate::rules::{Clue, Pattern, Row, Word, score};
use crate::share::symbol;
use crate::site::Site;
use crate::words::Lexicon;
use crate::{Error, Result};

const LENGTH: usize = 5;

pub(super) fn register(env: &mut Environment<'static>, site: &Arc<Site>) {
    let examples = Arc::new(Examples { site: Arc::clone(site), lexicon: OnceLock::new() });
    let shared = Arc::clone(&examples);
    env.add_function("read_grid", move |answer: &str, guesses: &str| {
        shared.lexicon().and_then(|lexicon| read_grid(lexicon, answer, guesses)).map_err(failed)
    });
    env.add_function("eliminate", move |answer: &str, games: Vec<String>| {
        examples.lexicon().and_then(|lexicon| eliminate(lexicon, answer, &games)).map_err(failed)
    });
}

struct Examples {
    site: Arc<Site>,
    lexicon: OnceLock<Result<Lexicon>>,
}

impl Examples {
    fn lexicon(&self) -> Result<&Lexicon> {
        let load = || {
            let built_in = Site::embedded()?;
            let key = built_in.catalog().keys().find(|key| key.length == LENGTH);
            let key = key.expect("the built-in site has five-letter words");
            // A site that has this edition loads it anyway.
            Ok(self.site.catalog().get(key).or_else(|_| built_in.catalog().get(key))?.lexicon().clone())
        };
        self.lexicon.get_or_init(load).as_ref().map_err(Error::clone)
    }
}

/// For each row of a game, the words that give it and those of them that heed the first row; and the
/// openers that give the first, most played first.
fn read_grid(lexicon: &Lexicon, answer: &str, guesses: &str) -> Result<Value> {
    let answer = word(lexicon, answer)?;
    let game = play(lexicon, answer, guesses)?;
    let lists: Vec<Vec<_>> = game.iter().map(|row| giving(lexicon, answer, row.pattern).collect()).collect();
    let row = |(index, words): (usize, &Vec<Word>)| {
        let heeding = words.iter().filter(|&&word| game[..index.min(1)].iter().all(|row| row.fits(word)));
        context! {
            symbols => symbols(game[index].pattern),
            words => spell(lexicon, words.iter()),
            heeding => spell(lexicon, heeding),
        }
    };

    let fits =
        |text: &str| lexicon.alphabet().word(text).is_ok_and(|word| lists[0].binary_search(&word).is_ok());
    let mut openers: Vec<_> = counted_openers().filter(|(text, _)| fits(text)).collect();
    openers.sort_by(|a, b| b.1.total_cmp(&a.1));
    let total: f32 = openers.iter().map(|(_, share)| share).sum();
    let opener =
        |&(word, share): &(&str, f32)| context! { word, percent => (100.0 * share / total).round() as u8 };
    Ok(context! {
        rows => lists.iter().enumerate().map(row).collect::<Value>(),
        combinations => legal_ways(&game, &lists),
        openers => openers.iter().map(opener).collect::<Value>(),
    })
}

/// The ways to fill each row from its list with no word twice. Only equal rows have words in common.
fn legal_ways(game: &[Row], lists: &[Vec<Word>]) -> u64 {
    let choices = |(index, words): (usize, &Vec<Word>)| {
        let used = game[..index].iter().filter(|above| above.pattern == game[index].pattern).count();
        words.len().saturating_sub(used) as u64
    };
    lists.iter().enumerate().map(choices).fold(1, u64::saturating_mul)
}

/// The answers that can still give every row, after each of `games` in turn.
fn eliminate(lexicon: &Lexicon, answer: &str, games: &[String]) -> Result<Value> {
    let (answer, answers) = (word(lexicon, answer)?, lexicon.answers());
    let (mut left, mut steps) = (answers.to_vec(), Vec::new());
    for guesses in games {
        let game = play(lexicon, answer, guesses)?;
        // Late rows rule out the most, so they go first.
        for row in game.iter().rev() {
            left.retain(|&word| giving(lexicon, word, row.pattern).next().is_some());
        }
        steps.push(context! {
            rows => game.iter().map(|row| symbols(row.pattern)).collect::<Value>(),
            left => spell(lexicon, left.iter()),
            bits => (answers.len() as f64 / left.len().max(1) as f64).log2(),
        });
    }
    Ok(context! { answers => answers.len(), steps })
}

/// The words that get `row` against `answer`. Only those that start with its leading exact tiles are tried.
fn giving(lexicon: &Lexicon, answer: Word, row: Pattern) -> impl Iterator<Item = Word> {
    let known = row.clues().take_while(|&clue| clue == Clue::Exact).count();
    let order = move |word: &Word| word.letters()[..known].cmp(&answer.letters()[..known]);
    let first = lexicon.guesses().partition_point(|word| order(word).is_lt());
    let alike =
        lexicon.guesses()[first..].iter().copied().take_while(move |word| known == 0 || order(word).is_eq());
    alike.filter(move |&guess| score(guess, answer) == row)
}

fn word(lexicon: &Lexicon, text: &str) -> Result<Word> {
    lexicon
        .word(text)
        .ok_or_else(|| Error::new(format!("{text:?} is not a built-in word of {LENGTH} letters")))
}

/// Plays guesses that are separated by spaces.
fn play(lexicon: &Lexicon, answer: Word, guesses: &str) -> Result<Vec<Row>> {
    guesses.split(' ').map(|guess| Ok(Row::play(word(lexicon, guess)?, answer))).collect()
}

fn spell<'a>(lexicon: &Lexicon, words: impl Iterator<Item = &'a Word>) -> Value {
    words.map(|&word| lexicon.spell(word)).collect()
}

fn symbols(row: Pattern) -> String {
    row.clues().map(symbol).collect()
}
