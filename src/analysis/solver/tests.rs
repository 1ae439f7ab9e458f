//! The solver against brute force, on lists that are small but full of near-twins.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::node::LOST;
use super::*;
use crate::rules::{Alphabet, Row, Tries, Word, score};

const MODES: [Mode; 3] = [Mode::Standard, Mode::Hard, Mode::Strict];

fn random_lexicon(seed: u64, length: usize, letters: usize, answers: usize, others: usize) -> Lexicon {
    let mut random = Rng::with_seed(seed);
    let mut words = vec![vec!['a'; length]];
    while words.len() < answers + others {
        // Mostly one-letter changes, which make the families that lose games.
        let mut word = words[random.usize(words.len().saturating_sub(3)..words.len())].clone();
        let place = if random.bool() { 0 } else { random.usize(..length) };
        let places = if random.u8(..6) == 0 || words.len() >= answers { 0..length } else { place..place + 1 };
        word[places].fill_with(|| char::from(b'a' + random.u8(..letters as u8)));
        words.push(word);
    }
    let words: Vec<String> = words.into_iter().map(String::from_iter).collect();
    Lexicon::new(&words[..answers], &words).unwrap()
}

/// Plain minimax by the rules alone, with no bounds.
struct BruteForce<'a> {
    lexicon: &'a Lexicon,
    mode: Mode,
    known: FxHashMap<(Vec<Word>, Vec<Word>, usize), Option<usize>>,
}

impl<'a> BruteForce<'a> {
    fn new(lexicon: &'a Lexicon, mode: Mode) -> Self {
        // A repeat never helps, and allowing it lets many more positions share a result.
        let mode = if mode == Mode::Standard { Mode::Classic } else { mode };
        Self { lexicon, mode, known: FxHashMap::default() }
    }

    fn best(&mut self, answers: &[Word], played: &[Row], left: usize) -> Option<usize> {
        let mut legal = self.lexicon.guesses().to_vec();
        legal.retain(|&guess| left > 0 && self.mode.allows(played, guess));
        if answers.len() == 1 {
            return legal.contains(&answers[0]).then_some(1);
        }
        let key = (answers.to_vec(), legal, left);
        if let Some(&total) = self.known.get(&key) {
            return total;
        }
        let total = key.1.iter().filter_map(|&guess| self.after(guess, answers, played, left)).min();
        self.known.insert(key, total);
        total
    }

    fn after(&mut self, guess: Word, answers: &[Word], played: &[Row], left: usize) -> Option<usize> {
        let mut missed: Vec<Word> = answers.iter().copied().filter(|&answer| answer != guess).collect();
        missed.sort_by_key(|&answer| score(guess, answer));
        let parts = missed.chunk_by(|&a, &b| score(guess, a) == score(guess, b));
        let totals =
            parts.map(|part| self.best(part, &[played, &[Row::play(guess, part[0])]].concat(), left - 1));
        Some(answers.len() + totals.sum::<Option<usize>>()?)
    }
}

/// Replays a strategy by the rules.
#[track_caller]
fn assert_legal(strategy: &Strategy, position: &Position) {
    let ends: Vec<Word> = strategy.games().map(|game| game[game.len() - 1]).collect();
    assert_eq!(ends, position.candidates().collect::<Vec<_>>());
    let mut choices = FxHashMap::default();
    for (game, answer) in strategy.games().zip(ends) {
        let mut rows = position.played().to_vec();
        for &guess in game {
            assert!(position.solver.mode.allows(&rows, guess));
            assert_eq!(*choices.entry(rows.clone()).or_insert(guess), guess);
            rows.push(Row::play(guess, answer));
        }
        assert!(rows.len() <= position.solver.tries.get());
    }
}

/// Checks every legal guess and the ranking, and returns how many guesses win and how many lose.
fn check(position: &Position, brute: &mut BruteForce) -> (usize, usize) {
    let (played, left) = (position.played(), position.solver.tries.get() - position.played().len());
    let answers: Vec<Word> = position.candidates().collect();
    let (mut totals, mut losses) = (Vec::new(), 0);
    for &guess in brute.lexicon.guesses() {
        let Ok(plan) = position.plan(guess, Effort::Exact) else { continue };
        assert_eq!(plan.strategy().map(Strategy::total), brute.after(guess, &answers, played, left));
        if let Some(strategy) = plan.strategy() {
            assert_legal(strategy, position);
            let tells_nothing = !answers.contains(&guess)
                && answers.iter().all(|&a| score(guess, a) == score(guess, answers[0]));
            totals.extend((!tells_nothing).then(|| strategy.total()));
        } else {
            assert_eq!(brute.after(guess, plan.unwinnable_group().unwrap(), played, left), None);
            losses += 1;
        }
    }
    totals.sort_unstable();
    let ranked = position.best_plans(3, Effort::Exact);
    let ranked: Vec<_> = ranked.iter().filter_map(Plan::strategy).map(Strategy::total).collect();
    assert_eq!(ranked, totals[..totals.len().min(3)]);
    (totals.len(), losses)
}

/// Checks the positions of a game of poor guesses, which leave many answers and little time.
fn check_game(lexicon: &Lexicon, mode: Mode, tries: usize) -> (usize, usize) {
    let solver = Solver::new(lexicon, mode).unwrap().with_tries(Tries::try_from(tries).unwrap());
    let (mut brute, mut position) = (BruteForce::new(lexicon, mode), Some(solver.start()));
    let (mut wins, mut losses) = (0, 0);
    while let Some(here) = position {
        let (won, lost) = check(&here, &mut brute);
        (wins, losses) = (wins + won, losses + lost);
        let rows = lexicon.guesses().iter().map(|&guess| Row::play(guess, lexicon.answers()[0]));
        position = rows.filter_map(|row| here.after(row).ok()).max_by_key(|next| next.candidates().len());
    }
    (wins, losses)
}

#[test]
fn other_tries_and_128_letters_equal_brute_force() {
    let spell = |word: [u32; 3]| word.map(|letter| format!("{letter:03}")).concat();
    let alphabet = Alphabet::from_tiles((0..128).map(|letter| format!("{letter:03}"))).unwrap();
    // One family, whose letters are 64 apart in pairs, and words that test up to two of its members each.
    let family = Vec::from_iter((0..9).map(|n| spell([n / 2 * 3 + n % 2 * 64, 126, 127])));
    let others = Vec::from_iter((0..42).map(|n| spell([3 * n, 3 * n + 1, 3 * n + 2])));
    let large = Lexicon::in_alphabet(&alphabet, &family, &others).unwrap();
    assert_eq!(large.alphabet().tiles().len(), 128);
    let (mut wins, mut losses) = (0, 0);
    for tries in [2, 3, 4, 5, 7, 9, 12] {
        let small = random_lexicon(tries as u64, 4, 14, 2 * tries.min(5), 6);
        // Brute force is slow on the large list once it can look far ahead.
        let lexicons = [Some(&small), (tries <= 3).then_some(&large)].into_iter().flatten();
        for (lexicon, mode) in lexicons.flat_map(|lexicon| MODES.map(|mode| (lexicon, mode))) {
            let (won, lost) = check_game(lexicon, mode, tries);
            (wins, losses) = (wins + won, losses + lost);
        }
    }
    assert!(wins > 500 && losses > 500, "{wins} wins and {losses} losses are too few to judge by");
}

#[test]
fn totals_strategies_and_rankings_equal_brute_force() {
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..24 {
        let lexicon =
            random_lexicon(seed, [3, 4, 5, 6, 3, 8][seed as usize % 6], 5 + seed as usize % 12, 24, 12);
        for mode in MODES {
            let (won, lost) = check_game(&lexicon, mode, 6);
            (wins, losses) = (wins + won, losses + lost);
        }
    }
    assert!(wins > 1000 && losses > 1000, "{wins} wins and {losses} losses are too few to judge by");
}

#[test]
fn sets_large_enough_for_threads_and_shared_budgets_equal_brute_force() {
    let lexicon = random_lexicon(5, 4, 6, 90, 4);
    assert!(lexicon.answers().len() >= search::LARGE);
    for mode in MODES {
        let solver = Solver::new(&lexicon, mode).unwrap();
        let start = solver.start();
        let total = start.search(Effort::Exact).solve(start.node(), LOST) as usize;
        assert_eq!(Some(total), BruteForce::new(&lexicon, mode).best(lexicon.answers(), &[], 6));
    }
}

#[test]
fn dropping_dominated_guesses_keeps_every_total() {
    let (mut before, mut after) = (0, 0);
    for seed in 0..20 {
        let lexicon = random_lexicon(seed, 4, 12, 20, 120);
        let [whole, fresh] = [(); 2].map(|()| Solver::new(&lexicon, Mode::Standard).unwrap());
        let rows: Vec<u32> = (0..lexicon.answers().len() as u32).collect();
        let columns = whole.view.undominated(&rows, &whole.features);
        let (narrow, _) = whole.view.select(&columns, &rows).unwrap();
        for size in 3..=rows.len() {
            let total = |solver, view| {
                let node = Node { view, rows: &rows[..size], guesses_left: 4, demands: &Demands::default() };
                BranchAndBound { solver, effort: Effort::Exact }.solve(node, LOST)
            };
            assert_eq!(total(&fresh, &narrow), total(&whole, &whole.view));
        }
        (before, after) = (before + whole.view.width(), after + narrow.width());
    }
    assert!(after * 10 < before * 9, "only {before} to {after}");
}

#[test]
fn features_allow_the_same_guesses_as_the_rules() {
    let lexicon = random_lexicon(1, 5, 4, 40, 200);
    for mode in [Mode::Hard, Mode::Strict] {
        let solver = Solver::new(&lexicon, mode).unwrap();
        for (&answer, &guess) in lexicon.answers().iter().cycle().zip(lexicon.guesses()) {
            let Ok(position) = solver.start().after(Row::play(guess, answer)) else { continue };
            let legal = solver.view.legal_columns(position.node().demands, &solver.features);
            let allowed =
                (0..).zip(lexicon.guesses()).filter(|&(_, &word)| mode.allows(position.played(), word));
            assert_eq!(legal, allowed.map(|(column, _)| column).collect::<Vec<u32>>());
        }
    }
}

#[test]
fn a_quick_plan_is_legal_and_never_beats_the_exact_one() {
    let lexicon = random_lexicon(7, 4, 9, 400, 300);
    for mode in MODES {
        let solver = Solver::new(&lexicon, mode).unwrap();
        let quick = solver.start().best_plans(1, Effort::Quick).remove(0);
        let exact = solver.start().plan(quick.guess(), Effort::Exact).unwrap();
        assert!(exact.is_proven() && !quick.is_proven());
        assert_legal(quick.strategy().unwrap(), &solver.start());
        assert!(quick.strategy().unwrap().total() >= exact.strategy().unwrap().total());
    }
}

#[test]
fn threads_and_earlier_searches_do_not_change_the_plans() {
    let lexicon = random_lexicon(3, 4, 10, 150, 100);
    let plans = |threads, warm_up| {
        let solver = Solver::new(&lexicon, Mode::Standard).unwrap();
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            solver.start().best_plans(warm_up, Effort::Exact);
            solver.start().best_plans(5, Effort::Exact)
        })
    };
    assert_eq!(plans(1, 0), plans(4, 20));
}
