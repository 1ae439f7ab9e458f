//! The model's shortcuts, each against the plain way.

use fastrand::Rng;

use super::knowledge::Knowledge;
use super::turn::Turn;
use super::*;
use crate::rules::{Row, score};

/// A player of random five-letter words. Few letters make many repeats, which are where shortcuts go wrong.
fn player(letters: &[char], size: usize) -> Player {
    let mut random = Rng::with_seed(1);
    let word = |_| (0..5).map(|_| random.choice(letters).unwrap()).collect::<String>();
    let words: Vec<_> = (0..size).map(word).collect();
    Player::new(&Lexicon::new(&words[..size / 4], &words).unwrap())
}

fn words_of(player: &Player, ranks: impl Iterator<Item = usize>) -> Vec<Word> {
    let mut words: Vec<_> = ranks.map(|rank| player.vocabulary.profiles()[rank].word).collect();
    words.sort();
    words
}

fn knowledge_of(player: &Player, game: &[Row]) -> Knowledge {
    let learn = |knowledge: Knowledge, row: &Row| {
        knowledge.after(&player.vocabulary.describe(row.guess), row.pattern)
    };
    game.iter().fold(Knowledge::default(), learn)
}

#[test]
fn the_words_that_give_a_row_are_those_that_score_it() {
    let player = player(&['a', 'b', 'c', 'd'], 400);
    for &answer in &player.lexicon().answers()[..40] {
        for row in (0..243).map(|code| Pattern::from_code(code, 5)) {
            let scored =
                player.lexicon().guesses().iter().copied().filter(|&guess| score(guess, answer) == row);
            assert_eq!(
                words_of(&player, player.vocabulary.giving(answer, row).iter()),
                scored.collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn the_strata_hold_each_legal_word_once() {
    let (player, mut random) = (player(&['a', 'b', 'c', 'd', 'e', 'f'], 1500), Rng::with_seed(2));
    let words = player.lexicon().guesses();
    for mode in Mode::ALL.into_iter().cycle().take(120) {
        let (answer, mut game) = (*random.choice(words).unwrap(), Vec::new());
        for _ in 0..4 {
            let legal: Vec<_> = words.iter().copied().filter(|&word| mode.allows(&game, word)).collect();
            let strata = knowledge_of(&player, &game).strata(&player.vocabulary, mode);
            assert_eq!(
                words_of(&player, strata.iter().flat_map(|stratum| stratum.iter())),
                legal,
                "{mode} {game:?}"
            );
            let Some(&guess) = random.choice(&legal) else { break };
            game.push(Row::play(guess, answer));
        }
    }
}

#[test]
fn sampled_totals_are_close_to_full_sums() {
    let player = player(&('a'..='p').collect::<Vec<_>>(), 3000);
    let (profiles, mut log_errors) = (player.vocabulary.profiles(), Vec::new());
    for pair in profiles.chunks(2).take(60) {
        let knowledge = knowledge_of(&player, &[Row::play(pair[0].word, pair[1].word)]);
        let turn = Turn::new(&player.vocabulary, &player.parameters, &knowledge, &pair[1], Mode::Classic);
        let full: f64 = profiles.iter().map(|profile| turn.odds(profile)).sum();
        assert!((turn.total_odds([profiles.len(); 7]) / full - 1.0).abs() < 1e-6);
        log_errors.push((turn.total_odds(Effort::FULL.rivals) / full).ln().abs());
    }
    assert!(log_errors.iter().sum::<f64>() / 60.0 < 0.2, "{log_errors:?}");
}

#[test]
fn the_gradient_is_the_slope_of_the_surprise() {
    let player = player(&('a'..='h').collect::<Vec<_>>(), 200);
    let (vocabulary, everything) = (&player.vocabulary, [200; 7]);
    let [opener, chosen, answer] = [0, 1, 2].map(|rank| &vocabulary.profiles()[rank]);
    let knowledge = knowledge_of(&player, &[Row::play(opener.word, answer.word)]);
    let mut gradient = vec![0.0; player.parameters.values.len()];
    let turn = Turn::new(vocabulary, &player.parameters, &knowledge, answer, Mode::Classic);
    turn.learn(chosen, &vocabulary.all, 1.0, everything, &mut gradient);

    let surprise = |position: usize, nudge: f32| {
        let mut parameters = player.parameters.clone();
        parameters.values[position] += nudge;
        let turn = Turn::new(vocabulary, &parameters, &knowledge, answer, Mode::Classic);
        (turn.total_odds(everything) / turn.odds(chosen)).ln()
    };
    let steep: Vec<_> = (0..gradient.len()).filter(|&position| gradient[position].abs() > 0.05).collect();
    assert!(steep[0] < parameters::HIDDEN_LAYER.end && steep[steep.len() - 1] >= parameters::NETWORK.end);
    for &position in steep.iter().step_by(23).chain(steep.last()) {
        // A hidden unit may switch on or off on one side.
        let slopes = [0.002, -0.002]
            .map(|nudge| (surprise(position, nudge) - surprise(position, 0.0)) / f64::from(nudge));
        let expected = f64::from(gradient[position]);
        assert!(
            slopes.iter().any(|slope| (slope - expected).abs() < 0.02),
            "{position}: {slopes:?}, {expected}"
        );
    }
}

#[test]
fn a_strangers_openers_are_a_distribution() {
    let player = player(&('a'..='z').collect::<Vec<_>>(), 500);
    assert!((player.openers.iter().sum::<f32>() - 1.0).abs() < 1e-3);
}

#[test]
fn openers_are_read_as_people_type_them() {
    let lexicon = Lexicon::new(&["añejo", "arbol"], &[""; 0]).unwrap();
    let read = |text| typed_word(&lexicon, text).map(|word| lexicon.spell(word));
    assert_eq!(
        [" ÁRBOL ", "An\u{303}ejo", "anejo"].map(read),
        [Some("arbol".into()), Some("añejo".into()), None]
    );
}
