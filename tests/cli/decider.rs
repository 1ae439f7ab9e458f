//! The exact decision, through the library.

use std::collections::BTreeSet;

use fastrand::Rng;
use guesswork::rules::{Mode, Pattern, Row, Word, score};
use guesswork::site::Site;
use guesswork::verify::{Decider, Decision, Obstacle};
use guesswork::words::Lexicon;

use crate::{backtracker, games, support};

const MODES: [Mode; 4] = [Mode::Standard, Mode::Strict, Mode::Classic, Mode::Hard];

/// The first impossible row, or 0 once the witness has been replayed.
#[track_caller]
fn judge(decider: &Decider, lexicon: &Lexicon, answer: Word, mode: Mode, rows: &[Pattern]) -> usize {
    let witness = match decider.decide(answer, mode, rows) {
        Decision::Achievable { witness } => witness,
        Decision::Impossible { row, .. } => return row,
    };
    let played: Vec<_> = witness.iter().map(|&guess| Row::play(guess, answer)).collect();
    assert_eq!(played.iter().map(|row| row.pattern).collect::<Vec<_>>(), rows);
    for (index, &guess) in witness.iter().enumerate() {
        assert!(lexicon.guesses().binary_search(&guess).is_ok() && mode.allows(&played[..index], guess));
    }
    0
}

fn pick(rng: &mut Rng, words: &[Word]) -> Word {
    words[rng.usize(..words.len())]
}

/// Up to six guesses, each legal in `mode`.
fn random_game(rng: &mut Rng, lexicon: &Lexicon, answer: Word, mode: Mode) -> Vec<Pattern> {
    let mut legal = lexicon.guesses().to_vec();
    let mut rows = Vec::new();
    while rows.len() < 6 && !rows.last().is_some_and(|row: &Pattern| row.is_solved()) {
        let row = Row::play(pick(rng, &legal), answer);
        legal.retain(|&word| mode.allows(&[row], word));
        rows.push(row.pattern);
    }
    rows
}

fn check_known_verdicts(file: &str) {
    let (Some(table), Some(list)) = (support::data(file), support::data("classic/guesses-12972.txt")) else {
        return;
    };
    let list = std::fs::read_to_string(list).unwrap();
    let words: Vec<_> = list.lines().collect();
    let lexicon = Lexicon::new(&words, &words).unwrap();
    let decider = Decider::new(&lexicon);
    let table = std::fs::read_to_string(table).unwrap();
    assert!(table.lines().count() > 50);
    for line in table.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let (answer, mode) = (lexicon.word(fields[0]).unwrap(), fields[1].parse().unwrap());
        assert_eq!(
            judge(&decider, &lexicon, answer, mode, &games::rows(fields[2])).to_string(),
            fields[3],
            "{line}"
        );
    }
}

#[test]
fn agrees_with_an_independent_verifier() {
    check_known_verdicts("verdicts.tsv");
}

#[test]
fn decides_the_grids_that_defeat_backtracking() {
    check_known_verdicts("slow-grids.tsv");
}

#[test]
fn every_played_game_verifies() {
    let site = Site::embedded().unwrap();
    let mut rng = Rng::with_seed(1);
    for length in 4..=6 {
        let lexicon = site.catalog().in_force(length, chrono::NaiveDate::MAX).unwrap().lexicon();
        let decider = Decider::new(lexicon);
        for mode in MODES.into_iter().cycle().take(200) {
            let answer = pick(&mut rng, lexicon.answers());
            let rows = random_game(&mut rng, lexicon, answer, mode);
            assert_eq!(
                judge(&decider, lexicon, answer, mode, &rows),
                0,
                "{mode} {} {rows:?}",
                lexicon.spell(answer)
            );
        }
    }
}

#[test]
fn agrees_with_plain_backtracking_on_any_alphabet_and_length() {
    let mut rng = Rng::with_seed(2);
    let mut seen = BTreeSet::new();
    for _ in 0..300 {
        let (length, letters) = (rng.usize(3..=10), [3, 5, 8, 12, 20, 64][rng.usize(..6)]);
        let mut letter = || char::from_u32(0x400 + rng.u32(..letters)).unwrap();
        let words: Vec<String> = (0..120).map(|_| (0..length).map(|_| letter()).collect()).collect();
        let lexicon = Lexicon::new(&words, &words).unwrap();
        let decider = Decider::new(&lexicon);
        for mode in MODES.into_iter().cycle().take(12) {
            // Rows of few matches first, and often the same again, so that most grids are nearly legal.
            let answer = pick(&mut rng, lexicon.answers());
            let mut rows: Vec<_> =
                (0..rng.usize(1..=3)).map(|_| score(pick(&mut rng, lexicon.guesses()), answer)).collect();
            rows.extend_from_within(..rng.usize(..=rows.len()));
            rows.sort_by_key(|row| row.clues().map(|clue| clue as u8).sum::<u8>());
            let expected = backtracker::first_impossible_row(&lexicon, answer, mode, &rows, None);
            assert_eq!(
                Ok(judge(&decider, &lexicon, answer, mode, &rows)),
                expected,
                "{mode} {words:?} {answer:?} {rows:?}"
            );
            seen.insert(expected.unwrap());
        }
    }
    assert!(seen.is_superset(&(2..=5).chain([0]).collect()), "too easy a sample: {seen:?}");
}

/// Rows that were played in strict mode by words of few matches, with a few more among them.
fn nearly_legal_rows(rng: &mut Rng, words: &[Word], answer: Word) -> Vec<Pattern> {
    let weight = |row: &Pattern| row.clues().map(|clue| clue as u8).sum::<u8>();
    let (mut legal, mut rows) = (words.to_vec(), Vec::new());
    // The last letter to find may be any of 128, which is too many to backtrack over.
    legal.retain(|word| word.letters()[1..] != answer.letters()[1..]);
    while rows.len() < 11 && !legal.is_empty() {
        let row = (0..8).map(|_| Row::play(pick(rng, &legal), answer)).min_by_key(|row| weight(&row.pattern));
        legal.retain(|&word| Mode::Strict.allows(row.as_slice(), word));
        rows.extend(row.map(|row| row.pattern));
    }
    for _ in 0..rng.usize(..=3).min(12 - rows.len()) {
        rows.push(rows[rng.usize(..rows.len())]);
    }
    rows.sort_by_key(weight);
    rows
}

/// An answer and `count` words in `pairs` pairs of letters 64 apart, which are easily confused.
/// Other words, which give none of their rows, make the alphabet up to 128.
fn words_among_128_letters(rng: &mut Rng, pairs: u32, count: usize) -> (Lexicon, Lexicon) {
    let (length, has_repeats) = (rng.usize(3..=5), rng.u8(..4) == 0);
    let letter = |index: u32| char::from_u32(0x400 + index).unwrap();
    let mut letters = Vec::from_iter((0..pairs).flat_map(|index| [index, index + 64]).map(letter));
    let words = Vec::from_iter((0..=count).map(|_| {
        rng.shuffle(&mut letters);
        let last = letters[if has_repeats { rng.usize(..length) } else { length - 1 }];
        String::from_iter(letters[..length - 1].iter().chain([&last]))
    }));
    let stem = String::from_iter(words[0].chars().skip(1));
    let others = Vec::from_iter((0..128).map(|index| format!("{}{stem}", letter(index))));
    (
        Lexicon::new(&words[..1], &[&words[..], &others].concat()).unwrap(),
        Lexicon::new(&words, &others).unwrap(),
    )
}

#[test]
fn agrees_with_plain_backtracking_on_up_to_128_letters_and_12_rows() {
    let mut rng = Rng::with_seed(3);
    let mut seen = BTreeSet::new();
    for (pairs, count) in [(5, 60), (7, 30), (9, 16), (12, 8), (64, 5)].repeat(16) {
        let (lexicon, drawn) = words_among_128_letters(&mut rng, pairs, count);
        assert_eq!(lexicon.alphabet().tiles().len(), 128);
        let (decider, answer) = (Decider::new(&lexicon), lexicon.answers()[0]);
        let rows = nearly_legal_rows(&mut rng, drawn.answers(), answer);
        let expected =
            backtracker::first_impossible_row(&lexicon, answer, Mode::Strict, &rows, None).unwrap();
        assert_eq!(judge(&decider, &lexicon, answer, Mode::Strict, &rows), expected, "{lexicon:?} {rows:?}");
        seen.insert(expected);

        // With one letter left to find, the other words make a long game.
        let nearly = games::rows(&format!("0{}", "2".repeat(answer.length() - 1)));
        let legal = &rows[..expected.checked_sub(1).unwrap_or(rows.len())];
        let blank = legal.iter().take_while(|row| !row.to_string().contains(['1', '2']));
        let long = Vec::from_iter(blank.chain(nearly.iter().cycle()).copied().take(12));
        assert_eq!(MODES.map(|mode| judge(&decider, &lexicon, answer, mode, &long)), [0; 4]);
    }
    assert!(seen.is_superset(&(2..=6).chain([0]).collect()), "too easy a sample: {seen:?}");
}

#[test]
fn agrees_with_plain_backtracking_where_the_letters_only_just_go_round() {
    let mut rng = Rng::with_seed(4);
    let mut seen = BTreeSet::new();
    for round in 0..240 {
        // Four rows, of which up to two have a match, and up to two letters more than they use.
        let (length, late) = (3 + round % 2, round / 2 % 3);
        let mut letters = Vec::from_iter(('\u{400}'..).take(5 * length - late + round / 6 % 3));
        let answer = String::from_iter(letters.drain(..length));
        let count = rng.usize(12..40);
        let words = Vec::from_iter((0..count).map(|number| {
            rng.shuffle(&mut letters);
            let mut word = letters[..length].to_vec();
            match number % 4 {
                place @ (1 | 2) if place <= late => word[place] = answer.chars().next().unwrap(),
                3 if rng.u8(..20) == 0 => word[0] = word[1],
                _ => {}
            }
            String::from_iter(word)
        }));
        let lexicon = Lexicon::new(&[answer], &words).unwrap();
        let rows = ["0000", "0000", "0000", "0000", "0100", "0010"][late..][..4].iter();
        let rows = Vec::from_iter(rows.map(|row| row[..length].parse().unwrap()));
        let (decider, answer) = (Decider::new(&lexicon), lexicon.answers()[0]);
        let expected =
            backtracker::first_impossible_row(&lexicon, answer, Mode::Strict, &rows, None).unwrap();
        assert_eq!(judge(&decider, &lexicon, answer, Mode::Strict, &rows), expected, "{words:?} {rows:?}");
        seen.insert((late, expected));
    }
    assert!((0..3).all(|late| seen.contains(&(late, 0)) && seen.contains(&(late, 4))), "{seen:?}");
}

#[test]
fn each_obstacle_is_told_apart() {
    let lexicon = Lexicon::new(&["cat"], &["dog", "fog", "bat", "cot"]).unwrap();
    let decider = Decider::new(&lexicon);
    for (mode, rows, row, obstacle) in [
        (Mode::Classic, "000 111", 2, Obstacle::NoSuchWord),
        (Mode::Classic, "0000", 1, Obstacle::NoSuchWord),
        (Mode::Standard, "000 022 000 000", 4, Obstacle::NeedsRepeat),
        (Mode::Strict, "022 022", 2, Obstacle::NeedsRepeat),
        (Mode::Strict, "000 000 111", 2, Obstacle::BreaksMode),
        (Mode::Hard, "022 202", 2, Obstacle::BreaksMode),
    ] {
        let decision = decider.decide(lexicon.answers()[0], mode, &games::rows(rows));
        assert_eq!(decision, Decision::Impossible { row, obstacle }, "{mode} {rows}");
    }
}

#[test]
fn an_answer_that_the_list_lacks_still_solves_the_puzzle() {
    let lexicon = Lexicon::new(&["cat"], &["dog"]).unwrap();
    let [cat, cot] = ["cat", "cot"].map(|text| lexicon.alphabet().word(text).unwrap());
    let decision = Decider::new(&lexicon).decide(cot, Mode::Strict, &games::rows("202 222"));
    assert_eq!(decision, Decision::Achievable { witness: vec![cat, cot] });
}
