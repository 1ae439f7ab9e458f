//! Shortens a bundle's top-level and private names, which takes a tenth off its gzipped size.
//!
//! There is no analysis of scopes. A name is replaced wherever it is a variable, so one that
//! shadows it changes with it. A name that is ever a variable and a property at once, as in
//! `{ name }`, stays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lexer::{Kind, Token};

/// Tokens after which a brace holds statements, or a list of imports or exports.
const BEFORE_BLOCK: [&str; 10] = [")", ">", ";", "catch", "do", "else", "export", "finally", "import", "try"];
const SHORT_KEYWORDS: [&str; 5] = ["as", "do", "if", "in", "of"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Code,
    Object,
    Class,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Variable,
    Property,
    /// Both, or too hard to tell.
    Unsure,
}

/// For each script, the new text of the token at each offset that changes.
pub(super) fn shorten(scripts: &[Vec<Token>], top_level: &BTreeSet<&str>) -> Vec<BTreeMap<usize, String>> {
    let words: Vec<_> = scripts.iter().map(|tokens| words_of(tokens)).collect();
    let all = || words.iter().flatten();
    let unsure: BTreeSet<_> =
        all().filter(|(_, role)| *role == Role::Unsure).map(|(word, _)| word.text).collect();
    let changes = |(word, role): &&(Token, Role)| {
        word.text.starts_with('#')
            || (*role == Role::Variable && top_level.contains(word.text) && !unsure.contains(word.text))
    };

    let taken: BTreeSet<_> = all().map(|(word, _)| word.text).chain(SHORT_KEYWORDS).collect();
    let free = (0..).map(short_name).filter(|name| !taken.contains(name.as_str()));
    let mut uses = BTreeMap::<_, usize>::new();
    all().filter(changes).for_each(|(word, _)| *uses.entry(word.text).or_default() += 1);
    let mut commonest = Vec::from_iter(uses);
    commonest.sort_by_key(|&(_, uses)| Reverse(uses));
    let names: BTreeMap<_, _> = commonest.into_iter().map(|(word, _)| word).zip(free).collect();

    let rename = |(word, _): &(Token, Role)| {
        let mark = if word.text.starts_with('#') { "#" } else { "" };
        (word.offset, format!("{mark}{}", names[word.text]))
    };
    words.iter().map(|words| words.iter().filter(changes).map(rename).collect()).collect()
}

/// `a` to `Z`, then `aa` and so on.
fn short_name(number: usize) -> String {
    const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let start = (number / LETTERS.len()).checked_sub(1).map(short_name).unwrap_or_default();
    format!("{start}{}", char::from(LETTERS[number % LETTERS.len()]))
}

fn words_of<'a>(tokens: &[Token<'a>]) -> Vec<(Token<'a>, Role)> {
    let text = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or(";", |token| token.text);
    let (mut open, mut words) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let (earlier, before, next) = (text(at.checked_sub(2)), text(at.checked_sub(1)), text(Some(at + 1)));
        if token.kind == Kind::Word {
            let role = match open.last() {
                // Three dots spread a variable.
                _ if before == "." && earlier != "." => Role::Property,
                Some(Within::Object) if ["{", ","].contains(&before) && next == ":" => Role::Property,
                Some(Within::Object) if ["{", ",", "async", "get", "set", "*"].contains(&before) => {
                    Role::Unsure
                }
                Some(Within::Class) => Role::Unsure,
                _ => Role::Variable,
            };
            words.push((*token, role));
        }
        // The lexer has counted the brackets, those of template literals too.
        let depth = tokens.get(at + 1).map_or(0, |next| next.depth);
        let within = match token.text {
            "{" if before == "class" || ["class", "extends"].contains(&earlier) => Within::Class,
            "{" if !BEFORE_BLOCK.contains(&before) => Within::Object,
            _ => Within::Code,
        };
        open.resize(depth, within);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::super::lexer::tokenize;
    use super::super::spacing::write_tokens;
    use super::*;

    #[test]
    fn variables_change_and_properties_do_not() {
        for (source, expected) in [
            ("let one=a.one+f(...one,`${one} one`);", "let b=a.one+f(...b,`${b} one`);"),
            ("if(one){one({one:one?one:1,...one})}", "if(a){a({one:a?a:1,...a})}"),
            ("f({one},two);", "f({one},a);"),
            ("let{x,one=two}=f({async two(){}});", "let{x,one=two}=f({async two(){}});"),
            ("class two{#x=1;one(){this.#x=one}}", "class b{#a=1;one(){this.#a=one}}"),
            ("import{one}from'x';export{two,one};", "import{a}from'x';export{b,a};"),
        ] {
            let scripts = [tokenize(source).unwrap()];
            let mut code = String::new();
            write_tokens(&scripts[0], &shorten(&scripts, &BTreeSet::from(["one", "two"]))[0], &mut code);
            assert_eq!(code, expected);
        }
    }

    #[test]
    fn short_names_never_repeat() {
        assert_eq!((0..3000).map(short_name).collect::<BTreeSet<_>>().len(), 3000);
    }
}
