//! Whether a player's games are luckier than honest play can be. `docs/reading-grids.md` has the method.

mod odds;

use rayon::prelude::*;

use self::odds::{Play, STAKES, Winnings};
use super::explain::even_chunks;
use super::player::{Cast, Grid, HISTORY, Openers, Player};
use crate::club::Luck;
use crate::report::{Judged, Verdict};
use crate::rules::Word;
use crate::words::Lexicon;

/// Players of a shorter list can remember which answers have been used.
const FEWEST_ANSWERS: usize = 300;
/// How many readings of a grid are weighed.
const READINGS: usize = 16;
/// The power that winnings are taken to, since the words are only likely ones and a player's may be better.
const TRUST: f64 = 0.7;

/// A usable result's player in the cast, and its answer.
type Role = Option<(usize, Word)>;

/// What some games say together, by the stake that paid best.
pub(super) fn of_games(games: &[Winnings]) -> Option<Luck> {
    let total = |stake: usize| games.iter().map(|game| game[stake]).sum::<f64>();
    let best = (0..STAKES.len()).map(total).fold(0.0, f64::max);
    (!games.is_empty())
        .then(|| Luck { chance: (-TRUST * best).exp().max(f64::MIN_POSITIVE), games: games.len() })
}

/// The luck of each run of one player's results, which are in order of play.
///
/// A result is used if it is achievable, its answer is one of its lexicon's, and the model is fitted for those words.
pub(crate) fn of_players(runs: &[Vec<&Judged>]) -> Vec<Option<Luck>> {
    let mut cast = Cast::default();
    let mut usable = |judged: &&'_ Judged| {
        let (lexicon, answer) = (judged.lexicon.as_ref()?, judged.answer?);
        let is_usable = judged.verdict() == Verdict::Achievable && !judged.rows.is_empty();
        (is_usable && could_be_any(lexicon, answer)).then(|| (cast.enlist(lexicon), answer))
    };
    let roles = Vec::from_iter(runs.iter().map(|run| Vec::from_iter(run.iter().map(&mut usable))));
    let players = Vec::from_iter(cast.players().enumerate().filter(|(_, player)| player.is_fitted()));
    let luck = |(run, roles): (&Vec<&Judged>, &Vec<Role>)| {
        let mut games = Vec::new();
        for &(number, player) in &players {
            let grids = run.iter().zip(roles).filter_map(|(judged, role)| {
                let (_, answer) = role.filter(|role| role.0 == number)?;
                Some(Grid { answer, mode: judged.mode(), rows: &judged.rows })
            });
            games.extend(winnings(player, &Vec::from_iter(grids)));
        }
        of_games(&games)
    };
    runs.par_iter().zip(&roles).map(luck).collect()
}

/// Whether players can take `answer` for one drawn from the list.
fn could_be_any(lexicon: &Lexicon, answer: Word) -> bool {
    lexicon.answers().len() >= FEWEST_ANSWERS && lexicon.answers().contains(&answer)
}

/// For each of one player's games that the model can read.
pub(super) fn winnings(player: &Player, grids: &[Grid]) -> Vec<Winnings> {
    let mut games = Vec::new();
    for span in even_chunks(grids, HISTORY) {
        let learnt = player.learn_openers(&Vec::from_iter(span.iter().map(|&grid| (grid, None))));
        for (&grid, openers) in span.iter().zip(learnt) {
            games.extend(of_grid(
                player,
                grid,
                &openers.unwrap_or_else(|| player.openers(grid.answer, grid.rows[0])),
            ));
        }
    }
    games
}

/// A mean over the likely words behind the grid.
fn of_grid(player: &Player, grid: Grid, openers: &Openers) -> Option<Winnings> {
    let mut readings = player.sequences(grid, openers, READINGS);
    // In order, so that those with one opener share its work, which is nearly all.
    readings.sort_by(|a, b| a.0.cmp(&b.0));
    let total: f64 = readings.iter().map(|(_, weight)| weight).sum();
    let (start, mut mean) = (Play::start(player.lexicon().answers()), Winnings::default());
    for alike in readings.chunk_by(|a, b| a.0[0] == b.0[0]) {
        let opened = start.after(alike[0].0[0], grid.answer);
        for (words, weight) in alike {
            let play = words[1..].iter().fold(opened.clone(), |play, &guess| play.after(guess, grid.answer));
            for (mean, log) in mean.iter_mut().zip(play.winnings) {
                *mean += weight / total * log;
            }
        }
    }
    (total > 0.0).then_some(mean)
}
