//! Writes JavaScript's tokens with as little white space as their meaning allows.

use std::collections::BTreeMap;

use super::lexer::{Gap, Kind, Token, is_word_char};

/// Writes each token, or what `rewritten` has for its offset.
pub(super) fn write_tokens(tokens: &[Token], rewritten: &BTreeMap<usize, String>, code: &mut String) {
    for (at, token) in tokens.iter().enumerate() {
        code.extend(tokens[..at].last().and_then(|before| separator(before, token)));
        code.push_str(rewritten.get(&token.offset).map_or(token.text, String::as_str));
    }
}

/// Shorter texts for tokens, by offset: `let` for `const`, and nothing for marks that change nothing.
pub(super) fn abbreviations(tokens: &[Token]) -> BTreeMap<usize, String> {
    let mut shorter = BTreeMap::new();
    for (at, token) in tokens.iter().enumerate().skip(1) {
        let before = tokens[at - 1];
        let ahead = [0, 1, 2, 3, 4].map(|step| tokens.get(at + step).map_or("", |next| next.text));
        match ahead {
            ["const", ..] if before.text != "." => shorter.extend([(token.offset, "let")]),
            [";", "}", ..] | [",", "}" | "]" | ")", ..] if before.text != "," => {
                shorter.extend([(token.offset, "")])
            }
            ["(", _, ")", "=", ">"] if before.kind == Kind::Mark => {
                shorter.extend([(token.offset, ""), (tokens[at + 2].offset, "")]);
            }
            _ => {}
        }
    }
    shorter.into_iter().map(|(offset, text)| (offset, text.to_owned())).collect()
}

/// The least white space that keeps two neighbouring tokens meaning what they did.
fn separator(left: &Token, right: &Token) -> Option<char> {
    match right.gap {
        Gap::None => None,
        Gap::Newline if may_end_statement(left) && may_start_statement(right) => Some('\n'),
        _ => would_fuse(left, right).then_some(' '),
    }
}

fn may_end_statement(token: &Token) -> bool {
    token.kind != Kind::Mark || [")", "]", "}", "+", "-"].contains(&token.text)
}

fn may_start_statement(token: &Token) -> bool {
    token.kind != Kind::Mark || ["(", "[", "{", "+", "-", "!", "~", "*"].contains(&token.text)
}

fn would_fuse(left: &Token, right: &Token) -> bool {
    let starts_word = right.text.starts_with(is_word_char);
    match (left.kind, left.text) {
        (Kind::Word, word) => {
            starts_word || (right.text == "." && word.starts_with(|c: char| c.is_ascii_digit()))
        }
        (Kind::Regex, _) => starts_word || right.text.starts_with(['/', '*']),
        (Kind::Mark, "+" | "-" | "/") => right.text.starts_with(left.text),
        // `</script` would end a script that is written into a page, and `<!--` starts a comment.
        (Kind::Mark, "<") => right.text.starts_with(['/', '!']),
        _ => false,
    }
}
