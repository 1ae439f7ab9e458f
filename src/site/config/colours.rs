//! The settings `[colours]` and `[colours.dark]`.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The colours that replace the default palette's.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Colours {
    pub(crate) background: Option<Colour>,
    pub(crate) text: Option<Colour>,
    pub(crate) accent: Option<Colour>,
    pub(crate) exact: Option<Colour>,
    pub(crate) elsewhere: Option<Colour>,
    pub(crate) absent: Option<Colour>,
    pub(crate) dark: Option<Box<Colours>>,
}

/// Red, green and blue. It is written as `#rrggbb` or `#rgb`, so it can't carry other CSS.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Colour([u8; 3]);

impl Colour {
    pub(crate) const WHITE: Self = Self([255; 3]);
    const BLACK: Self = Self([0; 3]);

    pub(crate) const fn hex(digits: u32) -> Self {
        let [_, red, green, blue] = digits.to_be_bytes();
        Self([red, green, blue])
    }

    /// WCAG's ratio, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|byte| match f64::from(byte) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub(crate) fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) >= self.contrast(Self::BLACK)
    }

    /// Black or white, whichever reads better on this. One of them always has 4.5 to 1.
    pub(crate) fn ink(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }

    pub(crate) fn mixed(self, other: Self, percent: u16) -> Self {
        let mix =
            |own: u8, other: u8| (u16::from(own) * (100 - percent) + u16::from(other) * percent + 50) / 100;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    /// The first colour on the way to `end` that `suits`, or else `end`.
    pub(crate) fn towards(self, end: Self, suits: impl Fn(Self) -> bool) -> Self {
        (0..100).map(|percent| self.mixed(end, percent)).find(|&colour| suits(colour)).unwrap_or(end)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits =
            text.strip_prefix('#').and_then(|hex| hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect());
        match Option::<Vec<u8>>::as_deref(&digits) {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|digit| digit * 17))),
            Some(&[r1, r2, g1, g2, b1, b2]) => Ok(Self([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2])),
            _ => Err(format!("{text:?} is not a colour; write it like \"#1d6f8b\"")),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ink_turns_at_the_grey_where_black_and_white_read_alike() {
        let inks = [0x757575, 0x767676, 0xffd54f, 0x0000ff].map(|fill| Colour::hex(fill).ink());
        assert_eq!(inks, [Colour::WHITE, Colour::BLACK, Colour::BLACK, Colour::WHITE]);
    }
}
