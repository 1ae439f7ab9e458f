//! The settings `[colours]` and `[colours.dark]`.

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
pub(crate) struct Colour(pub(crate) [u8; 3]);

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

impl From<Colour> for String {
    fn from(Colour([r, g, b]): Colour) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}
