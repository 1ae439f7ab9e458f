//! Both instruction sets against the plain scorer.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::rules::{Alphabet, MAX_LENGTH, MIN_LENGTH, Word, score};

/// Few letters make many repeats, and 128 reach the end of the largest alphabet.
fn words(random: &mut Rng, count: usize, length: usize, letters: usize) -> Vec<Word> {
    let alphabet = Alphabet::from_tiles(('\u{410}'..).take(letters)).unwrap();
    let mut word = || (0..length).map(|_| alphabet.letters()[random.usize(..letters)]).collect::<String>();
    (0..count).map(|_| alphabet.word(&word()).unwrap()).collect()
}

/// Calls `check` with a table of each length, alphabet size and instruction set.
fn for_each_table(answers: usize, check: impl Fn(&Table, &[Word], &[Word])) {
    let mut random = Rng::with_seed(1);
    for length in MIN_LENGTH..=MAX_LENGTH {
        for letters in [3, 9, 128] {
            let guesses = words(&mut random, 71, length, letters);
            let answers = words(&mut random, answers, length, letters);
            for instructions in [Instructions::Portable, Instructions::detect()] {
                check(&Table::build(&guesses, &answers, instructions).unwrap(), &guesses, &answers);
            }
        }
    }
}

#[test]
fn every_cell_is_what_the_scorer_gives() {
    for_each_table(40, |table, guesses, answers| {
        assert_eq!(table.is_wide(), guesses[0].length() > 5);
        for (row, &answer) in (0..).zip(answers) {
            for (column, &guess) in guesses.iter().enumerate() {
                assert_eq!(table.pattern(column, row), score(guess, answer).code());
            }
        }
    });
}

#[test]
fn scans_and_splits_count_the_distinct_patterns() {
    for_each_table(600, |table, guesses, answers| {
        for size in [1, 3, 4, 9, 130, 600] {
            let rows: Vec<u32> = (0..size as u32).collect();
            let distinct = |&guess| {
                answers[..size].iter().map(|&answer| score(guess, answer)).collect::<BTreeSet<_>>().len()
            };
            let parts: Vec<usize> = guesses.iter().map(distinct).collect();
            assert_eq!(table.split(5, &rows).parts().len(), parts[5]);
            assert_eq!(table.repeats(5, &rows, usize::MAX), size - parts[5]);

            for (floor, allowed) in [(1, u32::MAX), (parts[0], 0xAAAA_AAAA)] {
                let mut found = Vec::new();
                table.scan(&rows, Some(&[allowed; 3]), floor, |guess, parts| {
                    found.push((guess, parts));
                    floor
                });
                let wanted =
                    |&(guess, parts): &(usize, usize)| parts >= floor && allowed >> (guess % 32) & 1 == 1;
                assert_eq!(found, parts.iter().copied().enumerate().filter(wanted).collect::<Vec<_>>());
            }
        }
    });
}

#[test]
fn a_selection_keeps_its_cells() {
    for_each_table(9, |table, _, _| {
        let copy = table.select(&[70, 2], &[8, 0, 3]).unwrap();
        assert_eq!([copy.pattern(0, 0), copy.pattern(1, 2)], [table.pattern(70, 8), table.pattern(2, 3)]);
    });
}

#[test]
fn lists_that_are_too_long_are_refused() {
    let words = vec![crate::rules::word("planet"); 40_000];
    assert!(Table::new(&words, &words).unwrap_err().to_string().contains("more than 2 GB"));
}
