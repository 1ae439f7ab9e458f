//! A short cut for the usual grid: just as the game wrote it, and just what its score promised.

use super::Score;
use super::grid::Expected;
use super::tiles::Look;
use crate::rules::{Clue, Pattern, check_length};

/// The rows in the `text` after a header, if nothing about them is in doubt.
pub(super) fn rows(text: &str, expected: Expected) -> Option<Vec<Pattern>> {
    let width = check_length(expected.width()).ok()?;
    let count = Some(expected.rows()).filter(|count| (1..=expected.tries.get()).contains(count))?;
    let text = text.strip_prefix('*').unwrap_or(text);
    let mut rest = text.strip_prefix("\n\n").or_else(|| text.strip_prefix('\n'))?.as_bytes();
    let mut rows = Vec::with_capacity(count);
    for number in 1..=count {
        let mut code = 0;
        for _ in 0..width {
            let (clue, len) = tile(rest, expected.own)?;
            (code, rest) = (3 * code + clue as u16, &rest[len..]);
        }
        let row = Pattern::from_code(code, width);
        rest = match rest {
            [b'\n', below @ ..] => below,
            _ if rest.is_empty() || number == count && !expected.own && lacks_tiles(rest) => &[],
            _ => return None,
        };
        if row.is_solved() != (number == count && expected.score != Score::Unsolved) {
            return None;
        }
        rows.push(row);
    }
    // A change of symbols ends the grid of a game that may have ended early.
    if expected.may_end_early() {
        let grid = &text[..text.len() - rest.len()];
        if grid.chars().map(Look::of).fold(Look::default(), Look::with).is_mixed() {
            return None;
        }
    }
    // Only a line that starts with tiles could add a row.
    matches!(rest, [] | [b'\n' | b'A'..=b'Z' | b'a'..=b'z', ..]).then_some(rows)
}

/// Whether it is plain to see that `text` has no tile in any spelling.
fn lacks_tiles(text: &[u8]) -> bool {
    text.is_ascii() && !text.contains(&b'&') && !text.windows(7).any(|end| end == b"square:")
}

/// The clue of the tile that `text` starts with, and its length.
#[inline]
fn tile(text: &[u8], own: bool) -> Option<(Clue, usize)> {
    use Clue::{Absent, Elsewhere, Exact};
    match *text {
        // 🟦 🟧 🟨 🟩
        [0xf0, 0x9f, 0x9f, last @ 0xa6..=0xa9, ..] => {
            Some((if last & 1 == 1 { Exact } else { Elsewhere }, 4))
        }
        // ⬛ ⬜
        [0xe2, 0xac, 0x9b | 0x9c, ..] => Some((Absent, 3)),
        // ■ ◆ ·
        [0xe2, 0x96, 0xa0, ..] if own => Some((Exact, 3)),
        [0xe2, 0x97, 0x86, ..] if own => Some((Elsewhere, 3)),
        [0xc2, 0xb7, ..] if own => Some((Absent, 2)),
        _ => None,
    }
}
