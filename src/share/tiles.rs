//! Runs of tiles on one line, in every spelling that chat apps give them.

use super::markup;
use crate::rules::Clue;
use crate::text::is_invisible;

/// Longer runs are wallpaper, not rows that lost their line breaks.
const MAX_RUN: usize = 80;

/// Which characters count as tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Palette {
    /// Coloured squares only: in a classic grid, a `■` could as well be someone's black square.
    Squares,
    /// Coloured squares, and our own `■ ◆ · ×`.
    SquaresAndSymbols,
}

/// Which sets of symbols some tiles are drawn from.
#[derive(Clone, Copy, Default)]
pub(super) struct Look(u8);

impl Look {
    const SYMBOLS: u8 = 1;
    const SQUARES: u8 = 1 << 1;
    const GREEN_YELLOW: u8 = 1 << 2;
    const ORANGE_BLUE: u8 = 1 << 3;
    const BLACK: u8 = 1 << 4;
    const WHITE: u8 = 1 << 5;
    /// A game draws its whole grid with one of each pair.
    const CHOICES: [u8; 3] =
        [Self::SYMBOLS | Self::SQUARES, Self::GREEN_YELLOW | Self::ORANGE_BLUE, Self::BLACK | Self::WHITE];

    pub(super) fn of(symbol: char) -> Self {
        Self(match symbol {
            '■' | '◆' | '·' | '×' => Self::SYMBOLS,
            '🟩' | '🟨' => Self::SQUARES | Self::GREEN_YELLOW,
            '🟧' | '🟦' => Self::SQUARES | Self::ORANGE_BLUE,
            '⬛' | '◼' | '◾' => Self::SQUARES | Self::BLACK,
            '⬜' | '◻' | '◽' => Self::SQUARES | Self::WHITE,
            _ => 0,
        })
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn is_mixed(self) -> bool {
        Self::CHOICES.iter().any(|pair| pair & !self.0 == 0)
    }

    /// Whether these tiles make a choice that `grid` made the other way.
    pub(super) fn departs_from(self, grid: Self) -> bool {
        Self::CHOICES.iter().any(|&pair| grid.0 & pair != 0 && self.0 & pair & !grid.0 != 0)
    }
}

#[derive(Clone, Copy)]
enum Tile {
    Clue(Clue, Look),
    /// A colour that only other games use.
    Foreign,
}

/// Tiles with nothing between them.
pub(super) struct Run {
    clues: [Clue; MAX_RUN],
    len: usize,
    /// Whether a colour that only other games use is among them.
    pub(super) foreign: bool,
    pub(super) look: Look,
    /// Where it starts and ends in its line, in bytes.
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Run {
    pub(super) fn clues(&self) -> &[Clue] {
        &self.clues[..self.len]
    }

    fn push(&mut self, tile: Tile) {
        self.foreign |= matches!(tile, Tile::Foreign);
        if let Some(slot) = self.clues.get_mut(self.len) {
            if let Tile::Clue(clue, look) = tile {
                (*slot, self.look) = (clue, self.look.with(look));
            }
            self.len += 1;
        }
    }
}

/// The first run that starts at or after byte `from`.
pub(super) fn next_run(line: &str, from: usize, palette: Palette) -> Option<Run> {
    // A tile starts with a shortcode's colon, an entity's ampersand, or the first byte of a character beyond ASCII.
    let mut starts = (from..line.len()).filter(|&at| matches!(line.as_bytes()[at], b':' | b'&' | 0xc0..));
    let (start, (first, mut rest)) = starts.find_map(|at| Some((at, tile(&line[at..], palette)?)))?;
    let mut run = Run {
        clues: [Clue::Absent; MAX_RUN],
        len: 0,
        foreign: false,
        look: Look::default(),
        start,
        end: start,
    };
    run.push(first);
    while let Some((next, after)) = tile(rest, palette) {
        run.push(next);
        rest = after;
    }
    if run.len == 1 {
        while let Some((next, after)) = spaced_tile(rest, palette) {
            run.push(next);
            rest = after;
        }
    }
    run.end = line.len() - rest.len();
    Some(run)
}

/// A lone tile after a space or spoiler bars: some people space a row out, or hide each tile.
fn spaced_tile(text: &str, palette: Palette) -> Option<(Tile, &str)> {
    let (found, rest) = tile(text.trim_start_matches([' ', '\u{a0}', '|']), palette)?;
    tile(rest, palette).is_none().then_some((found, rest))
}

/// The tile that `text` starts with, and what follows it.
#[inline]
fn tile(text: &str, palette: Palette) -> Option<(Tile, &str)> {
    let mut chars = text.chars();
    let (symbol, rest) = match chars.next()? {
        ':' => shortcode(text)?,
        '&' => markup::entity(text)?,
        symbol => (symbol, chars.as_str()),
    };
    let look = Look::of(symbol);
    let found = match symbol {
        '🟩' | '🟧' => Tile::Clue(Clue::Exact, look),
        '🟨' | '🟦' => Tile::Clue(Clue::Elsewhere, look),
        '⬛' | '⬜' | '◼' | '◻' | '◾' | '◽' => Tile::Clue(Clue::Absent, look),
        '🟥' | '🟪' | '🟫' => Tile::Foreign,
        _ if palette == Palette::Squares => return None,
        '■' => Tile::Clue(Clue::Exact, look),
        '◆' => Tile::Clue(Clue::Elsewhere, look),
        '·' | '×' => Tile::Clue(Clue::Absent, look),
        _ => return None,
    };
    Some((found, rest.trim_start_matches(is_invisible)))
}

/// The square that Slack's `:large_green_square:` or Discord's `:green_square:` stands for.
fn shortcode(text: &str) -> Option<(char, &str)> {
    let (name, rest) = markup::shortcode(text)?;
    let mut words = name.strip_suffix("square")?.split(['_', '\\']);
    let square = match words.find(|word| !matches!(*word, "" | "large"))? {
        "green" => '🟩',
        "orange" => '🟧',
        "yellow" => '🟨',
        "blue" => '🟦',
        "black" => '⬛',
        "white" => '⬜',
        "red" | "purple" | "brown" => '🟥',
        _ => return None,
    };
    Some((square, rest))
}
