//! What forums and chat apps wrap text in: entities, shortcodes, quote marks and emphasis.

/// The character that the HTML entity at the start of `text` stands for, and what follows it.
pub(crate) fn entity(text: &str) -> Option<(char, &str)> {
    // Reddit's API escapes the ampersand of an entity once more.
    let twice_escaped = text.strip_prefix("&amp;").and_then(entity_name);
    twice_escaped.or_else(|| entity_name(text.strip_prefix('&')?))
}

fn entity_name(text: &str) -> Option<(char, &str)> {
    let end = text.bytes().take(9).position(|byte| byte == b';')?;
    let symbol = match &text[..end] {
        "amp" => '&',
        "gt" => '>',
        "lt" => '<',
        "quot" => '"',
        "nbsp" => '\u{a0}',
        "middot" => '·',
        "times" => '×',
        name => {
            let code = code_point(name)?;
            let Some(symbol) = char::from_u32(code) else { return second_half(code, &text[end + 1..]) };
            symbol
        }
    };
    Some((symbol, &text[end + 1..]))
}

fn code_point(name: &str) -> Option<u32> {
    let number = name.strip_prefix('#')?;
    match number.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16).ok(),
        None => number.parse().ok(),
    }
}

/// SMS backups write an emoji as the two halves that UTF-16 has for it.
fn second_half(first: u32, text: &str) -> Option<(char, &str)> {
    let end = text.bytes().take(9).position(|byte| byte == b';')?;
    let second = code_point(text[..end].strip_prefix('&')?)?;
    let symbol = char::decode_utf16([first.try_into().ok()?, second.try_into().ok()?]).next()?.ok()?;
    Some((symbol, &text[end + 1..]))
}

/// The name in the `:shortcode:` at the start of `text`, and what follows it.
pub(super) fn shortcode(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(':')?;
    let in_name = |byte: u8| byte.is_ascii_lowercase() || matches!(byte, b'_' | b'\\');
    let end = text.bytes().take(32).position(|byte| !in_name(byte))?;
    Some((&text[..end], text[end..].strip_prefix(':').filter(|_| end > 0)?))
}

/// `text` from its first letter or digit, not counting those that spell markup.
pub(super) fn skip_marks(mut text: &str) -> &str {
    loop {
        let mut chars = text.chars();
        let markup = match chars.next() {
            Some('&') => entity(text).map(|(_, rest)| rest),
            Some(':') => shortcode(text).map(|(_, rest)| rest),
            Some('<') => {
                ["<br>", "<br/>", "<br />", "<p>", "</p>"].iter().find_map(|tag| text.strip_prefix(tag))
            }
            // Tiles are named because the general test is slow on them.
            Some('·' | '■' | '◆' | '⬛' | '⬜' | '🟥'..='🟫') => None,
            Some(c) if !c.is_alphanumeric() => None,
            _ => return text,
        };
        text = markup.unwrap_or(chars.as_str());
    }
}

pub(super) fn has_words(text: &str) -> bool {
    !skip_marks(text).is_empty()
}

/// Whether a line starts with a quote mark. Reddit's `>!` opens a spoiler instead.
pub(super) fn is_quoted(line: &str) -> bool {
    let line = line.trim_start();
    let rest = line.strip_prefix('>').or_else(|| line.strip_prefix("&gt;"));
    rest.is_some_and(|rest| !rest.starts_with('!'))
}

/// How many asterisks of emphasis are open at the end of `text`.
pub(super) fn open_asterisks(text: &str) -> usize {
    let mut open = 0;
    let mut rest = text;
    while let Some(at) = rest.find('*') {
        let (before, after) = (&rest[..at], rest[at..].trim_start_matches('*'));
        let count = rest.len() - at - after.len();
        let starts_word = !before.ends_with(|c: char| c.is_alphanumeric() || c == '\\')
            && !after.starts_with(char::is_whitespace);
        open = if open == 0 && starts_word { count } else { open.saturating_sub(count) };
        rest = after;
    }
    open
}
