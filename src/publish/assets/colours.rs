//! The `[colours]` of `guesswork.toml`, as CSS.

use crate::site::Colours;

/// Rules that override the palette's custom properties, each in its own colour scheme.
pub(super) fn css(colours: &Colours) -> String {
    let light = rule("not all and (prefers-color-scheme:dark)", colours);
    let dark = colours.dark.as_deref().map(|dark| rule("(prefers-color-scheme:dark)", dark));
    light + &dark.unwrap_or_default()
}

fn rule(media: &str, colours: &Colours) -> String {
    let named = [
        ("background", colours.background),
        ("text", colours.text),
        ("accent", colours.accent),
        ("exact", colours.exact),
        ("elsewhere", colours.elsewhere),
        ("absent", colours.absent),
    ];
    let mut set = Vec::new();
    for (name, colour) in named {
        let Some(colour) = colour else { continue };
        set.push(format!("--{name}:{}", String::from(colour)));
        if !["background", "text"].contains(&name) {
            set.push(format!("--on-{name}:{}", ink_on(colour.0)));
        }
    }
    if set.is_empty() { String::new() } else { format!("@media {media}{{:root{{{}}}}}", set.join(";")) }
}

/// Black or white, whichever has more contrast with `fill`. One of them always has 4.5 to 1.
fn ink_on(fill: [u8; 3]) -> &'static str {
    // WCAG's relative luminance, and its contrast of (lighter + 0.05) / (darker + 0.05).
    let [red, green, blue] = fill.map(|byte| match f64::from(byte) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    if luminance / 0.05 > 1.05 / luminance { "#000" } else { "#fff" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ink_turns_at_the_grey_where_black_and_white_read_alike() {
        let fills = [[0x75; 3], [0x76; 3], [0xff, 0xd5, 0x4f], [0, 0, 0xff]];
        assert_eq!(fills.map(ink_on), ["#fff", "#000", "#000", "#fff"]);
    }
}
