//! What the help pages say of the site's own words: `word_lists()`, `letters()`, `licences()` and `example_share(seed)`.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Environment, Value, context};

use super::failed;
use crate::Result;
use crate::rules::{Mode, Row, Seed, Spelling, USUAL_LENGTH};
use crate::share::Share;
use crate::site::Site;
use crate::words::Edition;

const LICENCES: &str = "words/sources/licences";

pub(super) fn register(env: &mut Environment<'static>, site: &Arc<Site>) {
    let [for_lists, for_letters, for_licences, for_share] = [site; 4].map(Arc::clone);
    env.add_function("word_lists", move || word_lists(&for_lists));
    env.add_function("letters", move || letters(&for_letters.config().spelling));
    env.add_function("licences", move || licences(&for_licences).map_err(failed));
    env.add_function("example_share", move |seed: &str| example_share(&for_share, seed).map_err(failed));
}

/// Each length's newest edition. The build reports a missing or damaged one by itself.
fn editions(site: &Site) -> impl Iterator<Item = &Edition> {
    site.config().lengths.iter().filter_map(|&length| site.catalog().latest(length).ok())
}

fn word_lists(site: &Site) -> Value {
    let sizes = editions(site).map(Edition::lexicon).map(|lexicon| {
        context! { length => lexicon.length(), answers => lexicon.answers().len(), guesses => lexicon.guesses().len() }
    });
    context! { builtin => site.uses_builtin_guesses(), sizes => Value::from_iter(sizes) }
}

/// The letters, those of several characters, and what is typed in place of each. Capitals go without saying.
fn letters(Spelling { alphabet, fold }: &Spelling) -> Value {
    let mut folded = BTreeMap::<&str, Vec<String>>::new();
    for (typed, played) in fold.iter().filter(|(typed, _)| !typed.is_uppercase()) {
        folded.entry(played).or_default().push(typed.to_string());
    }
    let ignores_marks = folded.remove("").is_some();
    let folded = folded.into_iter().map(|(played, typed)| context! { played, typed });
    let long = alphabet.tiles().iter().filter(|letter| letter.chars().count() > 1).cloned();
    let all = Value::from_iter(alphabet.tiles().iter().cloned());
    context! { all, long => Value::from_iter(long), folded => Value::from_iter(folded), ignores_marks }
}

/// A built site hands the words to every player, so it carries their sources' notices too.
fn licences(site: &Site) -> Result<Value> {
    let is_builtin = site.uses_builtin_guesses() || site.uses_builtin_definitions();
    let files = if is_builtin { site.files().clone() } else { site.files().own() };
    let licence = |path: &String| {
        let file = path.rsplit('/').next().unwrap_or(path);
        Ok(context! { name => file.trim_end_matches(".txt"), text => files.text(path)? })
    };
    files.list(LICENCES)?.iter().map(licence).collect()
}

/// The lines of a share that really verifies: a strict game that always tries the candidate with the
/// most different letters.
fn example_share(site: &Site, seed: &str) -> Result<Vec<String>> {
    let seed: Seed = seed.parse()?;
    let Some(edition) =
        editions(site).min_by_key(|edition| edition.lexicon().length().abs_diff(USUAL_LENGTH))
    else {
        return Ok(Vec::new());
    };
    let (lexicon, answer) = (edition.lexicon(), edition.answer(&seed));
    let (mut candidates, mut rows) = (lexicon.answers().to_vec(), Vec::new());
    while let Some(&guess) = candidates.iter().max_by_key(|word| word.letter_set().len())
        && rows.len() < edition.tries().get()
    {
        let row = Row::play(guess, answer);
        candidates.retain(|&word| word != guess && row.fits(word));
        rows.push(row.pattern);
    }
    let share = Share::for_edition(edition, seed, Mode::Strict, &rows)?;
    Ok(share.with_title(&site.config().title).to_string().lines().map(str::to_owned).collect())
}
