//! The part of the pattern table that a search still needs.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::feature::{Demands, Feature, Features, Holders};
use crate::analysis::table::Table;

/// A table, and the words that its rows and columns stand for.
///
/// Before a long search the solver copies out the answers left and the guesses worth trying. The
/// copy is several times narrower than the whole table, and fits in the CPU's cache.
#[derive(Debug)]
pub(super) struct View {
    pub(super) table: Table,
    /// Each column's position in the list of guesses.
    words: Vec<u32>,
    /// For each row, the column that guesses it.
    columns: Vec<u32>,
    holders: OnceLock<Holders>,
}

impl View {
    pub(super) fn new(table: Table, words: Vec<u32>, columns: Vec<u32>) -> Self {
        Self { table, words, columns, holders: OnceLock::new() }
    }

    pub(super) fn width(&self) -> usize {
        self.words.len()
    }

    pub(super) fn column_of(&self, row: u32) -> usize {
        self.columns[row as usize] as usize
    }

    pub(super) fn guess_word(&self, column: usize) -> u32 {
        self.words[column]
    }

    pub(super) fn answer_word(&self, row: u32) -> u32 {
        self.words[self.column_of(row)]
    }

    /// For each column, whether it guesses one of `rows`.
    pub(super) fn answer_columns(&self, rows: &[u32]) -> Vec<bool> {
        let mut is_answer = vec![false; self.width()];
        rows.iter().for_each(|&row| is_answer[self.column_of(row)] = true);
        is_answer
    }

    /// A bit for each column that meets `demands`, or `None` if there are no demands.
    pub(super) fn legal(&self, demands: &Demands, features: &Features) -> Option<Vec<u32>> {
        if demands.is_empty() {
            return None;
        }
        let holders = self.holders.get_or_init(|| {
            let mut holders = Holders::new(features, self.width());
            self.words.iter().for_each(|&word| holders.push(features.of(word)));
            holders
        });
        let mut legal = Vec::new();
        holders.meeting(demands.iter(), &mut legal);
        Some(legal)
    }

    /// The columns that meet `demands`.
    pub(super) fn legal_columns(&self, demands: &Demands, features: &Features) -> Vec<u32> {
        let mut columns: Vec<u32> = (0..self.width() as u32).collect();
        if let Some(bits) = self.legal(demands, features) {
            columns.retain(|column| bits[*column as usize / 32] >> (column % 32) & 1 == 1);
        }
        columns
    }

    /// The columns needed to play `rows` and its subsets optimally when every guess is legal.
    ///
    /// A guess tells answers apart only by its *live* features: those that some have and others
    /// lack. If another guess has them all, that one splits every subset at least as finely, so the
    /// first is needed only if it may be the answer. The most informative columns come first.
    pub(super) fn undominated(&self, rows: &[u32], features: &Features) -> Vec<u32> {
        let is_answer = self.answer_columns(rows);
        let mut holding = vec![0; features.count];
        for &row in rows {
            for &feature in features.of(self.answer_word(row)) {
                holding[usize::from(feature)] += 1;
            }
        }
        // How many pairs of answers a feature tells apart: a subset of features weighs less.
        let weight = |feature: &Feature| {
            let holders = holding[usize::from(*feature)];
            holders * (rows.len() - holders)
        };
        let features_of = |column: u32| features.of(self.words[column as usize]);
        let mut columns: Vec<u32> = (0..self.width() as u32).collect();
        columns.sort_by_cached_key(|&column| {
            Reverse(
                features_of(column).iter().map(weight).sum::<usize>() * 2
                    + usize::from(is_answer[column as usize]),
            )
        });

        let mut kept = Holders::new(features, self.width());
        let mut rivals = Vec::new();
        columns.retain(|&column| {
            let live = features_of(column).iter().filter(|feature| weight(feature) > 0);
            kept.meeting(live.map(|&feature| (feature, true)), &mut rivals);
            let needed = is_answer[column as usize] || rivals.iter().fold(0, |any, bits| any | bits) == 0;
            if needed {
                kept.push(features_of(column));
            }
            needed
        });
        columns
    }

    /// A copy with only `columns` and `rows`, and each old column's place in it, if memory allows.
    pub(super) fn select(&self, columns: &[u32], rows: &[u32]) -> Option<(Self, Vec<Option<u32>>)> {
        let mut moved = vec![None; self.width()];
        for (new, &old) in (0..).zip(columns) {
            moved[old as usize] = Some(new);
        }
        let view = Self::new(
            self.table.select(columns, rows).ok()?,
            columns.iter().map(|&column| self.words[column as usize]).collect(),
            rows.iter().map(|&row| moved[self.column_of(row)]).collect::<Option<_>>()?,
        );
        Some((view, moved))
    }
}
