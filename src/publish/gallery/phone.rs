//! Phone numbers, which exports give for senders who aren't saved as contacts.

use std::ops::Range;

/// No number is shorter.
const FEWEST_DIGITS: usize = 7;
/// A date has fewer.
const FEWEST_DIGITS_IN_PROSE: usize = 9;
/// Enough for a member to know their own.
const SHOWN_DIGITS: usize = 3;

pub(super) fn has_number(name: &str) -> bool {
    !numbers(name, FEWEST_DIGITS).is_empty()
}

pub(super) fn mask_name(name: &str) -> String {
    mask(name, FEWEST_DIGITS)
}

pub(super) fn mask_prose(text: &str) -> String {
    mask(text, FEWEST_DIGITS_IN_PROSE)
}

fn mask(text: &str, fewest: usize) -> String {
    let mut masked = text.to_owned();
    for place in numbers(text, fewest).into_iter().rev() {
        let digits = Vec::from_iter(text[place.clone()].chars().filter(|c| c.is_numeric()));
        let ending = String::from_iter(&digits[digits.len() - SHOWN_DIGITS..]);
        masked.replace_range(place, &format!("•••{ending}"));
    }
    masked
}

/// The runs of digits, with their punctuation, that stand apart from any word: `user1234567` is a name.
fn numbers(text: &str, fewest: usize) -> Vec<Range<usize>> {
    let is_joint = |c: char| !c.is_alphanumeric() && !matches!(c, ',' | ';' | ':' | '@');
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = text[at..].find(char::is_numeric).map(|offset| at + offset) {
        let run = text[start..].split(|c: char| !c.is_numeric() && !is_joint(c)).next().unwrap_or_default();
        let run = run.trim_end_matches(is_joint);
        at = start + run.len();
        // The digits that end a word are no part of a number that follows it.
        let is_in_word = text[..start].ends_with(char::is_alphabetic);
        let own = if is_in_word {
            run.trim_start_matches(char::is_numeric).trim_start_matches(is_joint)
        } else {
            run
        };
        if own.chars().filter(|c| c.is_numeric()).count() >= fewest {
            found.push(text[..at - own.len()].trim_end_matches(['+', '(']).len()..at);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_keeps_its_last_digits_however_it_is_written() {
        for (name, masked) in [
            ("+44 7700 900123", "•••123"),
            ("+1 (202) 555\u{2011}0147", "•••147"),
            ("Ana (202) 555-0147 work", "Ana •••147 work"),
            ("447700900123@s.example", "•••123@s.example"),
            ("+٤٤ ٧٧٠٠ ٩٠٠١٢٣", "•••١٢٣"),
            ("user123456789", "user123456789"),
            ("Class 5, 2027", "Class 5, 2027"),
        ] {
            assert_eq!(mask_name(name), masked);
        }
        assert_eq!(mask_prose("2027-01-04, from 07700 900123."), "2027-01-04, from •••123.");
    }
}
