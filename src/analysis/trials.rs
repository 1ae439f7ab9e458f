//! Measures luck and a club's answers on real games. They take minutes, so they run only when asked for:
//!
//! `cargo test --release --lib -- --ignored --nocapture trials`

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::infer::{Opening, Sighting, Weigher, ranking};
use super::luck;
use super::player::{Game, Grid, Player};
use crate::club::Luck;
use crate::rules::{Mode, Pattern, Word, score};
use crate::words::Lexicon;

const MONTH: usize = 30;
/// The guesses that perfect play averages on the classic list.
const BEST_MEAN: f64 = 3.42;

/// The classic game's player, and the games whose answers are on its list, by puzzle.
fn classic() -> (Player, Vec<Game>) {
    let folder = std::env::var_os("GUESSWORK_DATA").unwrap_or_else(|| "../shared/data".into());
    let read = |file| std::fs::read_to_string(Path::new(&folder).join(file)).expect("set GUESSWORK_DATA");
    let [answers, guesses] = ["classic/answers-2315.txt", "classic/guesses-14855.txt"].map(read);
    let lexicon = Lexicon::of_texts(None, answers.lines(), guesses.lines()).unwrap();
    let mut games = Game::read_all(&read("games.tsv"), &lexicon).unwrap();
    games.retain(|game| lexicon.answers().contains(&game.answer));
    games.sort_by_key(|game| game.puzzle);
    (Player::new(&lexicon), games)
}

type Month = Vec<(Word, Vec<Pattern>)>;

/// How many of the months are beyond luck, as played or with the first row cut from each win of three or more.
fn noticed(player: &Player, months: &[Month], is_cut: bool) -> usize {
    let is_noticed = |month: &&Month| {
        let grids = month.iter().map(|(answer, rows)| {
            let is_cut = is_cut && rows.len() >= 3 && rows[rows.len() - 1].is_solved();
            Grid { answer: *answer, mode: Mode::Classic, rows: &rows[usize::from(is_cut)..] }
        });
        luck::of_games(&luck::winnings(player, &Vec::from_iter(grids))).is_some_and(Luck::is_beyond_luck)
    };
    months.par_iter().filter(is_noticed).count()
}

#[test]
#[ignore = "a measurement"]
fn luck_of_real_months() {
    let (player, games) = classic();
    let mut by_player = BTreeMap::<u32, Month>::new();
    // The settings were chosen on the other players.
    for game in games.iter().filter(|game| game.player % 2 == 0) {
        by_player.entry(game.player).or_default().push((game.answer, game.rows.clone()));
    }
    let all = Vec::from_iter(by_player.values().flat_map(|games| games.chunks_exact(MONTH)));
    let mean = |month: &Month| month.iter().map(|(_, rows)| rows.len()).sum::<usize>() as f64 / MONTH as f64;
    let mut alarms = 0;
    for means in [1.0..BEST_MEAN, BEST_MEAN..4.2, 4.2..7.0] {
        let months = all.iter().map(|month| month.to_vec()).filter(|month| means.contains(&mean(month)));
        let months = Vec::from_iter(months);
        let [posted, cut] = [false, true].map(|is_cut| noticed(&player, &months, is_cut));
        println!(
            "Of {} real months that average {means:?}, {posted} are beyond luck, and {cut} with first rows cut",
            months.len()
        );
        assert!(10 * cut >= 7 * months.len());
        // A month that beats perfect play may be someone's best games, which really are too lucky.
        assert!(posted == 0 || means.end == BEST_MEAN);
        alarms += posted;
    }
    assert!(50 * alarms <= all.len());
}

#[test]
#[ignore = "a measurement"]
fn luck_of_a_machine() {
    let (player, _) = classic();
    let (answers, mut random) = (player.lexicon().answers(), fastrand::Rng::with_seed(1));
    let mut choices = FxHashMap::from_iter([(Vec::new(), player.lexicon().word("salet").unwrap())]);
    let mut play = |answer| {
        let (mut left, mut rows) = (answers.to_vec(), Vec::<Pattern>::new());
        while rows.last().is_none_or(|row| !row.is_solved()) {
            let groups = |&&guess: &&Word| {
                FxHashSet::from_iter(left.iter().map(|&word| score(guess, word))).len() * 2
                    + usize::from(left.contains(&guess))
            };
            let guess =
                *choices.entry(rows.clone()).or_insert_with(|| *answers.iter().max_by_key(groups).unwrap());
            rows.push(score(guess, answer));
            left.retain(|&word| score(guess, word) == score(guess, answer));
        }
        (answer, rows)
    };
    let mut month = |_| Vec::from_iter((0..MONTH).map(|_| play(answers[random.usize(..answers.len())])));
    let months = Vec::from_iter((0..100).map(&mut month));
    let guesses: usize = months.iter().flatten().map(|(_, rows)| rows.len()).sum();
    let (mean, alarms) = (guesses as f64 / (100 * MONTH) as f64, noticed(&player, &months, false));
    println!("Of 100 months of a machine that averages {mean:.2} guesses, {alarms} are beyond luck");
    assert_eq!(alarms, 0);
}

/// For each puzzle, the games that open with the month's word, if there are `fewest`, and the others.
fn club<'a>(
    lexicon: &Lexicon,
    games: &'a [Game],
    openers: [&str; 3],
    fewest: usize,
) -> Vec<[Vec<&'a Game>; 2]> {
    let mut puzzles = Vec::new();
    // Every other puzzle is enough, and takes half the time.
    for games in games.chunk_by(|a, b| a.puzzle == b.puzzle).filter(|games| games[0].puzzle % 2 == 0) {
        let opener = lexicon.word(openers[puzzles.len() / MONTH % 3]).unwrap();
        let (alike, others): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.guesses[0] == opener);
        if alike.len() >= fewest {
            puzzles.push([alike, others]);
        }
    }
    puzzles
}

/// How many answers are right, how many are stated at 95% or more, and how many of those are wrong.
///
/// It prints them, and the same for grids that are all taken for strangers'.
fn measure(name: &str, player: &Player, puzzles: &[Vec<&Game>]) -> [[usize; 3]; 2] {
    let answers = player.lexicon().answers();
    let weigher = Weigher::new(player, answers);
    let mut sightings = Vec::new();
    for games in puzzles {
        let grids = games.iter().map(|game| Sighting { mode: Mode::Classic, rows: &game.rows, opener: None });
        sightings.push(Vec::from_iter(grids));
    }
    let learnt = weigher.learn_openings(&Vec::from_iter(sightings.iter().map(Vec::as_slice)));
    let outcome = |at: usize, openings: &[(Opening, f64)]| {
        let posterior = weigher.posterior_given(&sightings[at], openings);
        let best = ranking(&posterior)[0];
        let (is_right, is_sure) = (answers[best] == puzzles[at][0].answer, posterior[best] >= 0.95);
        [is_right, is_sure, is_sure && !is_right]
    };
    let apart = [(Opening::Apart, 1.0)];
    let both = |at: usize| {
        let plain = outcome(at, &apart);
        [if learnt[at] == apart { plain } else { outcome(at, &learnt[at]) }, plain]
    };
    let outcomes: Vec<_> = (0..puzzles.len()).into_par_iter().map(both).collect();
    let counts = [0, 1].map(|way| [0, 1, 2].map(|at| outcomes.iter().filter(|both| both[way][at]).count()));
    let shared = learnt.iter().filter(|openings| **openings != apart).count();
    println!("{name}: {} puzzles, of which {shared} seem to share an opener", puzzles.len());
    for (way, [right, sure, wrong]) in ["learnt", "as strangers"].iter().zip(counts) {
        println!("  {way}: {right} right; {wrong} wrong of {sure} stated at 95% or more");
    }
    counts
}

fn assert_is_good_for_a_club(name: &str, player: &Player, puzzles: &[Vec<&Game>]) {
    let [[right, sure, wrong], _] = measure(name, player, puzzles);
    assert!(10 * right >= 8 * puzzles.len() && 100 * wrong <= 3 * sure);
}

#[test]
#[ignore = "a measurement"]
fn answers_of_a_club_with_popular_openers() {
    let (player, games) = classic();
    let puzzles = club(player.lexicon(), &games, ["crane", "stare", "raise"], 5).into_iter();
    let puzzles = puzzles.map(|[alike, others]| alike.into_iter().take(8).chain(others).take(9).collect());
    assert_is_good_for_a_club("Popular openers", &player, &Vec::from_iter(puzzles));
}

#[test]
#[ignore = "a measurement"]
fn answers_of_a_club_that_plays_alike() {
    let (player, games) = classic();
    let puzzles = club(player.lexicon(), &games, ["audio", "salet", "adieu"], 3).into_iter();
    let puzzles = puzzles.map(|[alike, others]| {
        Vec::from_iter([0, 0, 0, 0, 1, 1, 2].map(|at| alike[at]).into_iter().chain(others).take(9))
    });
    assert_is_good_for_a_club("Playing alike", &player, &Vec::from_iter(puzzles));
}

/// Real games have too few of any odd opener, so these members guess familiar words that fit.
#[test]
#[ignore = "a measurement"]
fn answers_of_a_simulated_club_with_odd_openers() {
    let ((player, _), mut random) = (classic(), fastrand::Rng::with_seed(1));
    let (answers, vocabulary) = (player.lexicon().answers(), player.vocabulary());
    let mut familiar = answers.to_vec();
    let popularity = |&word: &Word| vocabulary.rank(word).map_or(0.0, |rank| vocabulary.popularity(rank));
    familiar.sort_by(|a, b| popularity(b).total_cmp(&popularity(a)));
    let mut games = Vec::new();
    for puzzle in 0..3 * MONTH {
        let opener = player.lexicon().word(["mound", "vigil", "brick"][puzzle / MONTH]).unwrap();
        let answer = answers[random.usize(..answers.len())];
        for member in 0..9 {
            let (mut left, mut guesses) = (familiar.clone(), vec![opener]);
            while let Some(&guess) = guesses.last().filter(|&&guess| guess != answer && guesses.len() < 6) {
                left.retain(|&word| score(guess, word) == score(guess, answer));
                guesses.push(left[(random.f64().powi(3) * left.len() as f64) as usize]);
            }
            let rows = guesses.iter().map(|&guess| score(guess, answer)).collect();
            games.push(Game { puzzle: puzzle as u32, player: member, answer, guesses, rows });
        }
    }
    assert_is_good_for_a_club("Odd openers", &player, &Vec::from_iter(games.chunks(9).map(Vec::from_iter)));
}

#[test]
#[ignore = "a measurement"]
fn answers_of_strangers() {
    let (player, games) = classic();
    let puzzles = games.chunk_by(|a, b| a.puzzle == b.puzzle).filter(|games| games.len() >= 5).step_by(3);
    let puzzles = Vec::from_iter(puzzles.map(|games| Vec::from_iter(&games[..5])));
    let [learnt, plain] = measure("Five strangers", &player, &puzzles);
    assert!(learnt[0] >= plain[0]);
}
