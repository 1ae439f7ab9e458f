//! The words behind a grid, given its answer.
//!
//! ```
//! use guesswork::analysis::explain::Explainer;
//! use guesswork::report::Verifier;
//! use guesswork::site::Site;
//!
//! let site = Site::embedded()?;
//! let grid = "Wordle 7 5/6\n⬛⬛🟩⬛⬛\n⬛🟩🟩⬛🟨\n🟩🟩🟩⬛⬛\n🟩🟩🟩⬛⬛\n🟩🟩🟩🟩🟩";
//! let results = Verifier::new(site.catalog()).with_answer("plaza")?.verify(grid)?;
//!
//! let explanations = Explainer::new().explain_all(&results, |_| Some("soare"));
//! let explanation = explanations[0].as_ref().expect("the grid is achievable");
//! assert_eq!(explanation.guesses()[1], "clamp");
//! assert!(explanation.confidence()[1] > 0.9);
//! # Ok::<(), guesswork::Error>(())
//! ```

mod explanation;
mod habits;

use std::collections::BTreeMap;

use rayon::prelude::*;

pub use self::explanation::{Alternative, Explanation, OpenerUse};
pub use self::habits::Habit;
use super::player::{Cast, Effort, Grid, HISTORY, Openers, Player, Reading, typed_word};
use crate::report::{Judged, Verdict};
use crate::rules::{Word, score};

/// How the words are found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By a probability model of how people choose guesses, fitted on real games.
    #[default]
    Model,
    /// By taking the first familiar words that keep each [`Habit`], dropping as few as it must.
    Habits,
}

/// Reconstructs the guesses of results. The same input gives the same output, on any number of threads.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    method: Method,
    alternatives: usize,
    effort: Effort,
    progress: &'a (dyn Fn() + Sync),
}

/// A game to explain, with its opener if that is known.
pub(super) type Case<'a> = (Grid<'a>, Option<Word>);

impl Default for Explainer<'_> {
    fn default() -> Self {
        Self { method: Method::Model, alternatives: 0, effort: Effort::FULL, progress: &|| () }
    }
}

impl std::fmt::Debug for Explainer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Explainer").field("method", &self.method).finish_non_exhaustive()
    }
}

impl<'a> Explainer<'a> {
    /// An explainer that uses the model, and lists no alternatives.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds the words by `method`. Confidence always comes from the model.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Lists up to `count` sequences for each result.
    #[must_use]
    pub fn with_alternatives(self, count: usize) -> Self {
        Self { alternatives: count, ..self }
    }

    /// Searches less widely, in less than half the time, at the cost of a little accuracy.
    pub(crate) fn hurried(self) -> Self {
        Self { effort: Effort::HURRIED, ..self }
    }

    /// Calls `progress`, from any thread, as each achievable result is done.
    #[must_use]
    pub fn on_progress(self, progress: &'a (dyn Fn() + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// An item for each result, which is `None` unless the result is achievable.
    ///
    /// `opener` gives a result's first guess if it is known and the result's own record names none.
    /// Where results have authors, other openers are learnt from each author's games, in the order given.
    pub fn explain_all<'r, 'o>(
        &self,
        results: impl IntoIterator<Item = &'r Judged>,
        opener: impl Fn(&Judged) -> Option<&'o str>,
    ) -> Vec<Option<Explanation>> {
        let results: Vec<_> = results.into_iter().collect();
        let named = |index: usize| results[index].opener.as_deref().filter(|word| !word.is_empty());
        let openers: Vec<_> =
            (0..results.len()).map(|index| named(index).or_else(|| opener(results[index]))).collect();

        let mut cast = Cast::default();
        let mut histories: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, judged) in results.iter().enumerate() {
            let (Verdict::Achievable, Some(lexicon), Some(answer)) =
                (judged.verdict(), &judged.lexicon, judged.answer)
            else {
                continue;
            };
            let grid = Grid { answer, mode: judged.mode(), rows: &judged.rows };
            let known = openers[index].and_then(|word| typed_word(lexicon, word));
            let author = judged.author.as_ref().filter(|_| !judged.second_hand && !grid.rows.is_empty());
            let history = author.map(|author| author.key()).ok_or(index);
            histories.entry((cast.enlist(lexicon), history)).or_default().push((index, (grid, known)));
        }

        let spans = histories
            .iter()
            .flat_map(|((role, _), games)| even_chunks(games, HISTORY).map(|span| (*role, span)));
        let explain_span = |(role, span): (usize, &[(usize, Case)])| {
            let (indices, cases): (Vec<_>, Vec<_>) = span.iter().copied().unzip();
            indices.into_iter().zip(self.explain_history(cast.player(role), &cases))
        };
        let done: Vec<_> = spans.collect::<Vec<_>>().into_par_iter().flat_map_iter(explain_span).collect();

        let mut explanations = vec![None; results.len()];
        for (index, mut explanation) in done {
            if openers[index].is_some() && !explanation.guesses.is_empty() && explanation.opener.is_none() {
                explanation.opener = Some(OpenerUse::Ignored);
            }
            explanations[index] = Some(explanation);
        }
        explanations
    }

    /// Explains achievable games of one player, which are in order of play.
    pub(super) fn explain_history(&self, player: &Player, cases: &[Case]) -> Vec<Explanation> {
        let explain = |(&(grid, known), learnt): (&Case, Option<Openers>)| {
            let explanation = self.explain(player, grid, known, learnt);
            (self.progress)();
            explanation
        };
        cases.iter().zip(player.learn_openers(cases)).map(explain).collect()
    }

    fn explain(
        &self,
        player: &Player,
        grid: Grid,
        known: Option<Word>,
        learnt: Option<Openers>,
    ) -> Explanation {
        let Some(&first_row) = grid.rows.first() else { return Explanation::of_no_rows() };
        let lists =
            || -> Vec<_> { grid.rows.iter().map(|&row| player.by_familiarity(grid.answer, row)).collect() };
        let search = |openers| Reading::search(player, grid, &openers, self.effort, self.alternatives);
        // The model's search isn't exhaustive, and can miss the few sequences that a hard mode leaves.
        let complete = |lists: Vec<_>| {
            Some(Reading::unsupported(player, grid, habits::search(grid, &lists, 1)?.0.pop()?))
        };
        let known = known.filter(|&word| score(word, grid.answer) == first_row);
        let with_known = known.and_then(|word| {
            let only = |mut lists: Vec<_>| {
                lists[0] = vec![word];
                lists
            };
            let reading = search(vec![(word, 1.0)]).or_else(|| complete(only(lists())));
            reading.map(Reading::with_known_opener)
        });
        let known = known.filter(|_| with_known.is_some());
        let reading = with_known
            .or_else(|| search(learnt.unwrap_or_else(|| player.openers(grid.answer, first_row))))
            .or_else(|| complete(lists()))
            .expect("an achievable grid has a legal sequence");

        let (guesses, sequences, dropped) = match self.method {
            Method::Model => {
                let likeliest =
                    reading.likeliest(self.alternatives).map(|(words, chance)| (words, Some(chance)));
                (reading.best_guesses(), likeliest.collect(), None)
            }
            Method::Habits => {
                let mut lists = lists();
                lists[0].sort_by_key(|&word| Some(word) != known);
                let (mut sequences, dropped) = habits::search(grid, &lists, self.alternatives.max(1))
                    .expect("an achievable grid has a legal sequence");
                let guesses = sequences[0].clone();
                sequences.truncate(self.alternatives);
                (guesses, sequences.into_iter().map(|words| (words, None)).collect(), Some(dropped))
            }
        };
        let opener = (known == Some(guesses[0])).then_some(OpenerUse::Given);
        Explanation { opener, dropped, ..Explanation::new(player, grid, &reading, &guesses, sequences) }
    }
}

/// Runs of at most `limit` items, of nearly equal length.
pub(super) fn even_chunks<T>(items: &[T], limit: usize) -> std::slice::Chunks<'_, T> {
    let runs = items.len().div_ceil(limit).max(1);
    items.chunks(items.len().div_ceil(runs).max(1))
}
