//! The player: guesses out, clues in.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::engine::Opening;
use super::menu::Menu;
use super::{Choice, Engine, Openers, Strategy, auction, belief, opener_mix, planner, shortlist};
use crate::rules::{Pattern, Word};
use crate::{Error, Result};

/// Weighing a menu is quadratic in its candidates. A larger board takes a good guess unweighed.
const MAX_WEIGHED: usize = 320;
/// With so few candidates, no other word does better than one of them.
const FEW: usize = 3;

/// Guesses that a board could play, each with its cost.
type Offers = Vec<(usize, f32)>;

/// A strategy, ready to play any number of games.
pub(crate) struct Player<'a> {
    pub(super) engine: &'a Engine,
    strategy: Strategy,
    /// Each board's first guess.
    first: Vec<usize>,
}

impl<'a> Player<'a> {
    /// Named openers must be accepted words.
    pub(crate) fn new(engine: &'a Engine, strategy: Strategy) -> Self {
        let boards = engine.answers.len();
        let index = |&word| engine.lexicon.guess_index(word).expect("openers are accepted words");
        let named = match &strategy.openers {
            Openers::Named(words) => words.iter().map(index).collect(),
            Openers::Mixed => Vec::new(),
        };
        let openers = if strategy.distinct {
            opener_mix::distinct(engine, named)
        } else if named.is_empty() {
            opener_mix::mixed(engine)
        } else {
            named
        };
        let first = (0..boards).map(|board| openers[board * openers.len() / boards]).collect();
        Self { engine, strategy, first }
    }

    /// The first guess of each run of boards.
    pub(crate) fn openers(&self) -> impl Iterator<Item = Word> {
        self.first.chunk_by(PartialEq::eq).map(|run| self.engine.lexicon.guesses()[run[0]])
    }

    pub(super) fn start(&self) -> Game<'_> {
        let guesses = self.first.iter().copied().map(Some).collect();
        Game { player: self, guesses, openings: Vec::new(), candidates: Vec::new(), turns: 0 }
    }
}

/// What a player knows in one game.
pub(super) struct Game<'a> {
    player: &'a Player<'a>,
    /// This turn's guesses, with none for a solved board.
    guesses: Vec<Option<usize>>,
    openings: Vec<Opening>,
    /// Sorted. A solved board keeps its word.
    candidates: Vec<Vec<u32>>,
    turns: usize,
}

impl Game<'_> {
    /// This turn's guess for each board that is not yet solved.
    pub(super) fn guesses(&self) -> impl ExactSizeIterator<Item = Option<Word>> {
        self.guesses.iter().map(|guess| guess.map(|guess| self.player.engine.lexicon.guesses()[guess]))
    }

    pub(super) fn is_over(&self) -> bool {
        self.guesses.iter().all(Option::is_none)
    }

    /// Takes a row for each of [`Self::guesses`], and works out the next ones.
    pub(super) fn observe(&mut self, rows: &[Option<Pattern>]) -> Result<()> {
        if self.turns == 0 {
            self.open(rows);
        } else {
            self.narrow(rows);
        }
        self.turns += 1;
        let contradiction =
            |board: usize, why| Error::new(format!("the clues contradict: board {} {why}", board + 1));
        if let Some(board) = self.candidates.iter().position(Vec::is_empty) {
            return Err(contradiction(board, "fits no answer"));
        }
        let deduced = self.player.strategy.deduction.apply(&mut self.candidates);
        deduced.map_err(|board| contradiction(board, "fits only answers that other boards must hold"))?;

        let is_open = |&board: &usize| rows[board].is_some_and(|row| !row.is_solved());
        let open: Vec<_> = (0..rows.len()).filter(is_open).collect();
        self.guesses.fill(None);
        for (&board, guess) in open.iter().zip(self.choose(&open)) {
            self.guesses[board] = Some(guess);
        }
        Ok(())
    }

    fn open(&mut self, rows: &[Option<Pattern>]) {
        let codes = rows.iter().flatten().map(|row| row.code());
        self.openings = self.player.first.iter().copied().zip(codes).collect();
        let mut known = FxHashMap::default();
        let fitting =
            |&opening| known.entry(opening).or_insert_with(|| self.player.engine.fitting(opening)).clone();
        self.candidates = self.openings.iter().map(fitting).collect();
    }

    fn narrow(&mut self, rows: &[Option<Pattern>]) {
        let table = self.player.engine.table();
        for ((candidates, guess), row) in self.candidates.iter_mut().zip(&self.guesses).zip(rows) {
            if let Some((guess, row)) = guess.zip(*row) {
                candidates.retain(|&answer| table.pattern(guess, answer) == row.code());
            }
        }
    }

    /// A guess for each of the `open` boards.
    fn choose(&self, open: &[usize]) -> Vec<usize> {
        let Player { engine, strategy, .. } = self.player;
        if strategy.choice == Choice::Optimal {
            return open
                .iter()
                .map(|&board| engine.optimal_guess(&self.candidates[board], self.turns))
                .collect();
        }
        let offers = self.offers(open);
        if strategy.distinct {
            return auction::assign(&offers, engine.lexicon.guesses().len());
        }
        let best = |offers: &Offers| offers.iter().copied().min_by(|a, b| a.1.total_cmp(&b.1));
        offers.iter().filter_map(best).map(|(guess, _)| guess).collect()
    }

    fn offers(&self, open: &[usize]) -> Vec<Offers> {
        let Player { engine, strategy, .. } = self.player;
        let weigh = if strategy.probabilities { belief::propagate } else { belief::equal };
        let chances = weigh(&self.candidates);
        let is_weighed = |board: usize| self.candidates[board].len() <= MAX_WEIGHED;
        let menu =
            |board: usize| Menu::new(engine, &self.candidates[board], &chances[board], self.shortlist(board));
        let menus: Vec<_> = open.par_iter().copied().filter(|&board| is_weighed(board)).map(menu).collect();
        let costs = planner::costs(engine, &menus, strategy.choice);
        let mut weighed =
            menus.into_iter().zip(costs).map(|(menu, costs)| menu.guesses.into_iter().zip(costs).collect());
        let offers =
            |&board: &usize| if is_weighed(board) { weighed.next() } else { Some(self.unweighed(board)) };
        open.iter().filter_map(offers).collect()
    }

    /// The shortlist in its own order. In joint play, boards take turns at the best few.
    fn unweighed(&self, board: usize) -> Offers {
        const VARIETY: usize = 8;
        const COST_OF_A_RANK: f32 = 0.01;
        let mut guesses = self.shortlist(board);
        if self.player.strategy.choice == Choice::Joint {
            let favourite = board % VARIETY.min(guesses.len());
            guesses.swap(0, favourite);
        }
        guesses.into_iter().enumerate().map(|(rank, guess)| (guess, rank as f32 * COST_OF_A_RANK)).collect()
    }

    fn shortlist(&self, board: usize) -> Vec<usize> {
        let Player { engine, strategy, .. } = self.player;
        let candidates = &self.candidates[board];
        // When boards compete for guesses, even a small one needs others to fall back on.
        let few = if strategy.distinct { 1 } else { FEW };
        if candidates.len() <= few {
            candidates.iter().map(|&answer| engine.as_guess(answer)).collect()
        } else if self.turns == 1 && !strategy.distinct {
            engine.second_guesses(self.openings[board])
        } else {
            shortlist::best(engine, candidates)
        }
    }
}
