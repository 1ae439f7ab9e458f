//! The fitted model as text.
//!
//! After the comments and the format, each line is a key and some numbers. `network` lines hold the
//! network's values in order. `word W` has how many players opened with W, its share of openings in
//! millionths, and its biases. `sequel A B` has the bias of B after the opener A. The network's values
//! and the biases are in thousandths.

use std::fmt::Write;

use super::features::CONTEXT;
use super::openings::Usage;
use super::parameters::{NETWORK, Parameters};
use super::profile::Dictionary;
use super::{Fitted, SHIPPED};
use crate::words::Lexicon;

const HEADER: &str = "\
# How people choose guesses. Written by `guesswork model fit`; see docs/reading-grids.md.
# Fitted on games that players posted to r/wordle, as collected in adam-kabbara/wordle-research (MIT).
format 1
";
const SCALE: f32 = 1000.0;
/// A word whose biases are all smaller than this, and that nobody opened with, is left out.
const NEGLIGIBLE: f32 = 0.05;

impl Fitted {
    /// Reads what [`Self::to_text`] wrote. A list in another language gets only the network.
    pub(super) fn read(text: &str, lexicon: &Lexicon, dictionary: &Dictionary) -> Self {
        let words = lexicon.guesses().len();
        let (mut parameters, mut usage) = (Parameters::zeroed(words), vec![Usage::default(); words]);
        let index = |text: Option<&str>| {
            let word = lexicon.alphabet().word(text.filter(|_| dictionary.is_english)?).ok()?;
            lexicon.guess_index(word).map(|index| index as u32)
        };
        let number = |text: &str| text.parse::<i32>().expect("the fitted file holds whole numbers");
        let value = |text: &str| number(text) as f32 / SCALE;
        let (mut network, mut unlisted_share) = (Vec::new(), 0.0);
        for mut fields in text.lines().map(|line| line.split(' ')) {
            match fields.next() {
                Some("format") => assert_eq!(fields.next(), Some("1"), "the fitted file has another format"),
                Some("network") => network.extend(fields.map(value)),
                Some("word") => {
                    let listed = index(fields.next());
                    let [players, millionths] = [(); 2].map(|()| fields.next().map_or(0, number));
                    let share = millionths as f32 / 1e6;
                    let Some(index) = listed else {
                        unlisted_share += share;
                        continue;
                    };
                    usage[index as usize] = Usage { players: players as u32, share };
                    let biases = &mut parameters.values[Parameters::bias_range(index)];
                    biases.iter_mut().zip(fields).for_each(|(bias, text)| *bias = value(text));
                }
                Some("sequel") => {
                    if let (Some(opener), Some(second)) = (index(fields.next()), index(fields.next())) {
                        parameters.add_sequel([opener, second], fields.next().map_or(0.0, value));
                    }
                }
                _ => {}
            }
        }
        // A file from before a change of features fails here, in every test.
        parameters.values[NETWORK].copy_from_slice(&network);
        Self { parameters, usage, unlisted_share }
    }

    pub(super) fn to_text(&self, lexicon: &Lexicon) -> String {
        let mut text = HEADER.to_owned();
        let mut line = |key: String, values: &[f32]| {
            text += &key;
            values.iter().for_each(|value| _ = write!(text, " {}", (value * SCALE).round() as i32));
            text.push('\n');
        };
        let values = &self.parameters.values;
        values[NETWORK].chunks(CONTEXT).for_each(|values| line("network".into(), values));

        let spell = |index: u32| lexicon.spell(lexicon.guesses()[index as usize]);
        for (index, &Usage { players, share }) in (0..).zip(&self.usage) {
            let biases = &values[Parameters::bias_range(index)];
            if players > 0 || biases.iter().any(|bias| bias.abs() >= NEGLIGIBLE) {
                line(format!("word {} {players} {:.0}", spell(index), share * 1e6), biases);
            }
        }
        let mut sequels: Vec<_> = self.parameters.sequels.iter().collect();
        sequels.sort();
        for (&[opener, second], &position) in sequels {
            line(format!("sequel {} {}", spell(opener), spell(second)), &[values[position]]);
        }
        text
    }
}

/// The English words that the shipped fit saw as openers, with their shares, at far less cost than a player.
pub(crate) fn counted_openers() -> impl Iterator<Item = (&'static str, f32)> {
    SHIPPED.lines().filter_map(|line| {
        let mut fields = line.strip_prefix("word ")?.split(' ');
        let (word, players) = (fields.next()?, fields.next()?);
        let millionths: f32 = fields.next().filter(|_| players != "0")?.parse().ok()?;
        Some((word, millionths / 1e6))
    })
}
