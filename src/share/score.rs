//! The score in a header, such as `3/6`, `X/6` or `10/12`.

use std::fmt;

use crate::rules::Tries;
use crate::text::split_digits;

/// The guess count in a header.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Score {
    /// Any digit, since people write `0/6` and `7/6` too, or a longer number within the tries.
    Solved(u8),
    /// `X`: a loss or an early end.
    Unsolved,
}

impl Score {
    pub(crate) fn name(self) -> &'static str {
        const NAMES: [&str; 13] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
        match self {
            Self::Solved(count) => NAMES.get(usize::from(count)).unwrap_or(&"?"),
            Self::Unsolved => "X",
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A score over its tries, and where it stands in a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Fraction {
    pub(super) score: Score,
    pub(super) tries: Tries,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Fraction {
    /// The one whose slash is at `text[slash]`, unless it is part of a date, a path or a longer number.
    pub(super) fn at(text: &str, slash: usize) -> Option<Self> {
        let (digits, after) = split_digits(&text[slash + 1..]);
        if digits.starts_with('0') || matches!(after.as_bytes(), [b'/', b'0'..=b'9', ..]) {
            return None;
        }
        let tries: Tries = digits.parse().ok()?;
        let (score, before) = match &text.as_bytes()[..slash] {
            [before @ .., b'1', last @ b'0'..=b'2'] if usize::from(10 + last - b'0') <= tries.get() => {
                (Score::Solved(10 + last - b'0'), before)
            }
            [before @ .., digit @ b'0'..=b'9'] => (Score::Solved(digit - b'0'), before),
            [before @ .., b'X' | b'x'] => (Score::Unsolved, before),
            // 💀
            [before @ .., 0xf0, 0x9f, 0x92, 0x80] => (Score::Unsolved, before),
            _ => return None,
        };
        let continues_number = matches!(before, [.., b'0'..=b'9'] | [.., b'0'..=b'9', b'/']);
        (!continues_number).then_some(Self {
            score,
            tries,
            start: before.len(),
            end: text.len() - after.len(),
        })
    }

    /// Every one in `text`.
    pub(super) fn all(text: &str) -> impl DoubleEndedIterator<Item = Self> {
        memchr::memchr_iter(b'/', text.as_bytes()).filter_map(|slash| Self::at(text, slash))
    }
}

/// Whether `text` has a score in it.
pub(super) fn has_score(text: &str) -> bool {
    Fraction::all(text).next().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_no_part_of_a_date_or_a_longer_number() {
        let text = "x/6 7/6 2/2, 10/12* 12/12 X/10 | 12/6 3/1 3/13 3/06 3/66 1/3/6 3/6/25 110/12";
        let found = Fraction::all(text).map(|found| {
            assert!(
                text[found.start..found.end]
                    .eq_ignore_ascii_case(&format!("{}/{}", found.score, found.tries))
            );
            &text[found.start..found.end]
        });
        assert_eq!(Vec::from_iter(found), ["x/6", "7/6", "2/2", "10/12", "12/12", "X/10"]);
    }
}
