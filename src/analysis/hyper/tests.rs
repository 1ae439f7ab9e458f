//! The parts against brute force, and the six-word game whose means are known exactly.

use super::simulation::play;
use super::*;
use crate::rules::{Tries, Word, score};
use crate::words::Lexicon;

const SIX: [&str; 6] = ["first", "deuce", "third", "forth", "fifth", "sixth"];
const DEDUCTIONS: [Deduction; 4] =
    [Deduction::None, Deduction::Naked, Deduction::Hidden, Deduction::Matching];

/// Every way to pick one item from each list, no item twice.
fn deals(lists: &[Vec<u32>]) -> Vec<Vec<u32>> {
    lists.iter().fold(vec![Vec::new()], |deals, list| {
        let extend = |deal: &Vec<u32>| {
            let unused = list.iter().filter(|item| !deal.contains(item));
            unused.map(|&item| [&deal[..], &[item]].concat()).collect::<Vec<_>>()
        };
        deals.iter().flat_map(extend).collect()
    })
}

fn orders(size: u32) -> Vec<Vec<u32>> {
    deals(&vec![(0..size).collect(); size as usize])
}

fn random_lists(rng: &mut fastrand::Rng, lists: usize, items: u32) -> Vec<Vec<u32>> {
    (0..lists).map(|_| (0..items).filter(|_| rng.u8(..5) < 2).collect()).collect()
}

fn deduced(deduction: Deduction, candidates: &[Vec<u32>]) -> Result<Vec<Vec<u32>>, usize> {
    let mut candidates = candidates.to_vec();
    deduction.apply(&mut candidates).map(|()| candidates)
}

/// Plays MAJOR and LEAKS, then a set reply if it is still possible, and otherwise the first candidate.
fn scripted_total(lexicon: &Lexicon, deal: &[u32], deduction: Deduction) -> usize {
    let replies: [(&str, &[&str], &str); 4] = [
        ("major", &["first", "third"], "first"),
        ("major", &["deuce", "fifth", "sixth"], "fifth"),
        ("leaks", &["first", "sixth"], "first"),
        ("leaks", &["fifth", "forth", "third"], "third"),
    ];
    let word = |text: &str| lexicon.word(text).unwrap();
    let answer = |index: u32| lexicon.answers()[index as usize];
    let openers = ["major", "major", "major", "leaks", "leaks", "leaks"];
    let mut guesses: Vec<Option<Word>> = openers.map(|opener| Some(word(opener))).into();
    let mut candidates: Vec<Vec<u32>> = vec![(0..6).collect(); 6];
    let mut total = 0;
    while guesses.iter().any(Option::is_some) {
        for ((guess, left), &secret) in guesses.iter().zip(&mut candidates).zip(deal) {
            let Some(guess) = *guess else { continue };
            left.retain(|&other| score(guess, answer(other)) == score(guess, answer(secret)));
            total += 1;
        }
        let narrowed = deduced(deduction, &candidates).unwrap();
        for (board, guess) in guesses.iter_mut().enumerate() {
            let Some(played) = guess.take().filter(|&played| played != answer(deal[board])) else { continue };
            let fitting: Vec<_> =
                candidates[board].iter().map(|&index| lexicon.spell(answer(index))).collect();
            let reply = replies.iter().find(|(opener, set, _)| word(opener) == played && fitting == *set);
            let is_left = |&reply: &Word| narrowed[board].iter().any(|&index| answer(index) == reply);
            *guess = reply.map(|reply| word(reply.2)).filter(is_left).or(Some(answer(narrowed[board][0])));
        }
        candidates = narrowed;
    }
    total
}

#[test]
fn six_words_take_15_guesses_without_deduction_and_13_point_9_with_it() {
    let lexicon = Lexicon::new(&SIX, &["major", "leaks"]).unwrap();
    let orders = orders(6);
    assert_eq!(orders.len(), 720);
    let sum = |deduction| orders.iter().map(|deal| scripted_total(&lexicon, deal, deduction)).sum::<usize>();
    assert_eq!(DEDUCTIONS.map(|deduction| sum(deduction) as f64 / 720.0), [15.0, 13.9, 13.9, 13.9]);
}

#[test]
fn the_player_does_no_worse_than_that_script() {
    let lexicon = Lexicon::new(&SIX, &["major", "leaks"]).unwrap();
    let engine = Engine::new(&lexicon, Tries::default()).unwrap();
    let openers = Openers::Named(["major", "leaks"].map(|text| lexicon.word(text).unwrap()).into());
    let player = Player::new(&engine, Strategy { openers, ..Strategy::default() });
    let total = |deal: &Vec<u32>| {
        play(&player, &Vec::from_iter(deal.iter().map(|&index| lexicon.answers()[index as usize]))).unwrap()
    };
    let mean = orders(6).iter().map(total).sum::<usize>() as f64 / 720.0;
    assert!(mean <= 13.9, "{mean}");
}

#[test]
fn matching_keeps_just_what_some_deal_uses_and_weaker_deductions_keep_more() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut contradictions, mut gains) = (0, [0; 3]);
    for _ in 0..2000 {
        let candidates = random_lists(&mut rng, 7, 7);
        let deals = deals(&candidates);
        let results = DEDUCTIONS.map(|deduction| deduced(deduction, &candidates));
        if deals.is_empty() {
            assert!(results.iter().all(Result::is_err), "{candidates:?}");
            contradictions += 1;
            continue;
        }
        let results = results.map(Result::unwrap);
        let used =
            |board: usize| (0..7).filter(|&word| deals.iter().any(|deal| deal[board] == word)).collect();
        assert_eq!(results[3], (0..7).map(used).collect::<Vec<Vec<_>>>(), "{candidates:?}");
        for (pair, gain) in results.windows(2).zip(&mut gains) {
            let keeps =
                |(weak, strong): (&Vec<u32>, &Vec<u32>)| strong.iter().all(|word| weak.contains(word));
            assert!(pair[0].iter().zip(&pair[1]).all(keeps), "{candidates:?}");
            *gain += usize::from(pair[0] != pair[1]);
        }
    }
    assert!(contradictions > 0 && !gains.contains(&0), "{contradictions} {gains:?}");
}

#[test]
fn naked_sets_are_taken_until_none_is_left() {
    let candidates = [vec![0, 1], vec![0, 1], vec![1, 2], vec![0, 2, 3]];
    assert_eq!(deduced(Deduction::Naked, &candidates).unwrap(), [vec![0, 1], vec![0, 1], vec![2], vec![3]]);
}

#[test]
fn a_hidden_set_clears_its_boards() {
    let candidates = [vec![0, 1, 2], vec![0, 1, 3], vec![2, 3], vec![3, 4], vec![2, 4]];
    assert_eq!(deduced(Deduction::Naked, &candidates).unwrap(), candidates);
    assert_eq!(deduced(Deduction::Hidden, &candidates).unwrap()[..2], [[0, 1], [0, 1]]);
}

#[test]
fn belief_is_far_nearer_the_true_chances_than_equal_shares_are() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut errors = [0.0; 2];
    for _ in 0..200 {
        let Ok(candidates) = deduced(Deduction::Matching, &random_lists(&mut rng, 9, 9)) else { continue };
        let deals = deals(&candidates);
        for (error, chances) in
            errors.iter_mut().zip([belief::propagate(&candidates), belief::equal(&candidates)])
        {
            for (board, (words, chances)) in candidates.iter().zip(chances).enumerate() {
                let exact = |word| {
                    deals.iter().filter(|deal| deal[board] == word).count() as f32 / deals.len() as f32
                };
                *error += words
                    .iter()
                    .zip(chances)
                    .map(|(&word, chance)| (chance - exact(word)).powi(2))
                    .sum::<f32>();
            }
        }
    }
    assert!(errors[0] < errors[1] / 3.0, "{errors:?}");
}

#[test]
fn the_auction_finds_the_cheapest_distinct_guesses() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..100 {
        let mut offers = |_| (0..5).map(|guess| (guess, f32::from(rng.u8(..10)) / 10.0)).collect();
        let offers: Vec<Vec<_>> = (0..5).map(&mut offers).collect();
        let cost =
            |deal: &Vec<u32>| offers.iter().zip(deal).map(|(own, &guess)| own[guess as usize].1).sum::<f32>();
        let assigned = auction::assign(&offers, 5).into_iter().map(|guess| guess as u32).collect();
        assert!(orders(5).contains(&assigned));
        assert!(orders(5).iter().all(|other| cost(&assigned) < cost(other) + 0.05), "{offers:?}");
    }
}

#[test]
fn a_board_that_is_outbid_gets_a_free_word() {
    let mut guesses = auction::assign(&vec![vec![(1, 0.0)]; 3], 3);
    guesses.sort_unstable();
    assert_eq!(guesses, [0, 1, 2]);
}
