//! The `[colours]` of `guesswork.toml` as CSS, with the shades that keep text readable on them.

use crate::site::{Colour, Colours};

/// WCAG's least contrast for text, and for the edge of a control.
const TEXT_CONTRAST: f64 = 4.5;
const EDGE_CONTRAST: f64 = 3.0;

/// The colours that a publisher can set. The defaults repeat `site/css/theme.css`.
#[derive(Debug, Clone, Copy)]
pub(in crate::publish) struct Palette {
    pub(in crate::publish) background: Colour,
    text: Colour,
    accent: Colour,
    exact: Colour,
    elsewhere: Colour,
    absent: Colour,
}

pub(in crate::publish) const LIGHT: Palette =
    Palette::of([0xfaf6ee, 0x231e30, 0x3d2f73, 0xc2410c, 0x1d5fb4, 0xddd6ca]);
const DARK: Palette = Palette::of([0x17151f, 0xf1ece2, 0xcbbcff, 0xff9457, 0x7db7ff, 0x2e2b39]);

/// One of the two tables of colours, and when it applies.
struct Scheme<'a> {
    table: &'static str,
    media: &'static str,
    given: &'a Colours,
    usual: Palette,
}

fn schemes(colours: &Colours) -> impl Iterator<Item = Scheme<'_>> {
    let light = ("colours", "not all and (prefers-color-scheme:dark)", colours, LIGHT);
    let dark =
        colours.dark.as_deref().map(|dark| ("colours.dark", "(prefers-color-scheme:dark)", dark, DARK));
    [light].into_iter().chain(dark).map(|(table, media, given, usual)| Scheme { table, media, given, usual })
}

/// Rules that override the palette. Shades need `knows_page`: that no stylesheet of the site's changes the
/// page's own two colours.
pub(super) fn css(colours: &Colours, knows_page: bool) -> String {
    schemes(colours).map(|scheme| scheme.css(knows_page)).collect()
}

/// The one pair that no shade can mend: a text colour that the publisher chose, on its background.
pub(in crate::publish) fn unreadable(colours: &Colours) -> impl Iterator<Item = String> {
    schemes(colours).filter_map(|scheme| {
        let Palette { background, text, .. } = scheme.palette();
        // Rounded down, so that a pair that just fails isn't said to have 4.5.
        let ratio = (text.contrast(background) * 10.0).floor() / 10.0;
        (ratio < TEXT_CONTRAST).then(|| {
            format!(
                "in `[{}]`, `text` {text} on `background` {background} has a contrast of {ratio:.1}:1, and needs \
                 {TEXT_CONTRAST}:1; change one, or leave `text` out to have it chosen",
                scheme.table
            )
        })
    })
}

impl Scheme<'_> {
    /// What isn't given comes from the default palette that suits the background.
    fn palette(&self) -> Palette {
        let given = self.given;
        let background = given.background.unwrap_or(self.usual.background);
        let usual = if background.is_dark() { DARK } else { LIGHT };
        let chosen =
            || usual.text.towards(background.ink(), |text| text.contrast(background) >= TEXT_CONTRAST);
        Palette {
            background,
            text: given.text.unwrap_or_else(chosen),
            accent: given.accent.unwrap_or(usual.accent),
            exact: given.exact.unwrap_or(usual.exact),
            elsewhere: given.elsewhere.unwrap_or(usual.elsewhere),
            absent: given.absent.unwrap_or(usual.absent),
        }
    }

    fn css(&self, knows_page: bool) -> String {
        let (given, palette) = (self.given, self.palette());
        let named = [given.background, given.text, given.accent, given.exact, given.elsewhere, given.absent];
        let (mut root, mut fills) = (String::new(), String::new());
        for (((name, colour), (_, usual)), given) in
            palette.named().into_iter().zip(self.usual.named()).zip(named)
        {
            if given.is_none() && (colour == usual || !knows_page) {
                continue;
            }
            root += &format!("--{name}:{colour};");
            let filled = match name {
                "background" | "text" => continue,
                "accent" => ".primary".to_owned(),
                clue => format!("[data-clue={clue}]"),
            };
            root += &format!("--on-{name}:{};", colour.ink());
            // This is exact, so it replaces the stylesheet's estimate from lightness.
            fills += &format!("{filled}{{--on-fill:var(--on-{name})}}");
        }
        if root.is_empty() {
            return root;
        }
        if knows_page {
            root.extend(palette.shades().map(|(name, shade)| format!("--{name}:{shade};")));
            root += if palette.background.is_dark() { "color-scheme:dark" } else { "color-scheme:light" };
        }
        format!("@media {}{{:root{{{root}}}{fills}}}", self.media)
    }
}

impl Palette {
    const fn of([background, text, accent, exact, elsewhere, absent]: [u32; 6]) -> Self {
        Self {
            background: Colour::hex(background),
            text: Colour::hex(text),
            accent: Colour::hex(accent),
            exact: Colour::hex(exact),
            elsewhere: Colour::hex(elsewhere),
            absent: Colour::hex(absent),
        }
    }

    fn named(self) -> [(&'static str, Colour); 6] {
        let Self { background, text, accent, exact, elsewhere, absent } = self;
        [
            ("background", background),
            ("text", text),
            ("accent", accent),
            ("exact", exact),
            ("elsewhere", elsewhere),
            ("absent", absent),
        ]
    }

    /// The stylesheet's own mixtures, each moved only as far as reading needs.
    fn shades(self) -> [(&'static str, Colour); 9] {
        let Self { background, text, accent, exact, .. } = self;
        let is_dark = background.is_dark();
        let under_text =
            |shade: Colour| shade.towards(background, |shade| text.contrast(shade) >= TEXT_CONTRAST);
        let surface = under_text(background.mixed(Colour::WHITE, if is_dark { 5 } else { 70 }));
        let tint = under_text(surface.mixed(accent, 8));
        let cap = under_text(if is_dark { background.mixed(accent, 27) } else { surface.mixed(accent, 14) });
        // A key that is ruled out has a grey veil.
        let veiled = background.mixed(Colour::hex(0x888888), 7);
        let clear_of_all = |least| {
            move |colour: Colour| {
                [background, surface, tint, veiled].iter().all(|&on| colour.contrast(on) >= least)
            }
        };
        // Black or white, on the side of the text.
        let strongest = text.ink().ink();
        // The gallery warms a good score's cell with up to half of this.
        let heat = exact.towards(surface, |heat| {
            (1..=50).all(|share| text.contrast(surface.mixed(heat, share)) >= TEXT_CONTRAST)
        });
        [
            ("surface", surface),
            ("tint", tint),
            ("cap", cap),
            ("raised", if is_dark { cap } else { surface }),
            ("heat", heat),
            ("rule", background.mixed(text, 14)),
            ("border", background.mixed(text, 52).towards(text, clear_of_all(EDGE_CONTRAST))),
            ("muted", background.mixed(text, 72).towards(strongest, clear_of_all(TEXT_CONTRAST))),
            ("link", accent.towards(strongest, clear_of_all(TEXT_CONTRAST))),
        ]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn colours(settings: &str) -> Colours {
        toml::from_str(settings).unwrap()
    }

    #[test]
    fn the_defaults_are_the_stylesheets() {
        let (light, dark) =
            include_str!("../../../site/css/theme.css").split_once("prefers-color-scheme").unwrap();
        for (palette, sheet) in [(LIGHT, light), (DARK, dark)] {
            for (name, colour) in palette.named() {
                assert!(sheet.contains(&format!("  --{name}: {colour};")), "{name}");
            }
        }
    }

    #[test]
    fn any_colours_are_readable_or_reported() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut readable = 0;
        for _ in 0..1000 {
            let mut colour = || random.bool().then(|| Colour::hex(random.u32(..1 << 24)));
            let (background, text, accent) = (colour(), colour(), colour());
            let given = Colours { background, text, accent, ..Colours::default() };
            if unreadable(&given).count() > 0 {
                assert!(text.is_some(), "{given:?}");
                continue;
            }
            readable += 1;
            let palette = schemes(&given).next().unwrap().palette();
            let all = BTreeMap::from_iter(palette.named().into_iter().chain(palette.shades()));
            let inks = ["text", "muted", "link"].into_iter();
            let pairs = inks.flat_map(|ink| ["background", "surface", "tint"].map(|paper| (ink, paper)));
            for (ink, paper) in pairs.chain([("text", "cap"), ("text", "raised")]) {
                assert!(all[ink].contrast(all[paper]) >= 4.5, "{ink} on {paper} in {given:?}");
            }
        }
        assert!(readable > 600, "{readable}");
    }

    #[test]
    fn an_unreadable_pair_is_named_with_its_ratio() {
        let found = Vec::from_iter(unreadable(&colours("[dark]\nbackground = '#fff'\ntext = '#777'")));
        let expected = "in `[colours.dark]`, `text` #777777 on `background` #ffffff has a contrast of 4.4:1";
        assert!(matches!(&found[..], [only] if only.starts_with(expected)), "{found:?}");
    }

    #[test]
    fn a_pale_accent_stays_on_buttons_and_a_readable_one_on_links_too() {
        let pale = css(&colours("accent = '#ffd54f'"), true);
        assert!(pale.contains("--accent:#ffd54f;--on-accent:#000000;") && !pale.contains("--link:#ffd54f"));
        assert!(css(&colours("accent = '#006847'"), true).contains("--link:#006847"));
    }

    #[test]
    fn nothing_is_derived_for_a_page_whose_colours_a_stylesheet_sets() {
        assert_eq!(
            css(&colours("background = '#000'"), false),
            "@media not all and (prefers-color-scheme:dark){:root{--background:#000000;}}"
        );
    }
}
