//! Shortens a bundle's names.
//!
//! There is no analysis of scopes. A top-level name is replaced wherever it is a variable, so one
//! that shadows it changes with it. A local name is replaced throughout its top-level statement,
//! which therefore must not use a global of the same name. A name that is a variable and a property
//! at once, as in `{ name }`, stays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::interface::DECLARATIONS;
use super::lexer::{Kind, Token};

/// Tokens after which a brace holds statements, or a list of imports or exports.
const BEFORE_BLOCK: [&str; 10] = [")", ">", ";", "catch", "do", "else", "export", "finally", "import", "try"];
const SHORT_KEYWORDS: [&str; 5] = ["as", "do", "if", "in", "of"];
/// The first short names are left to local variables. Gzip gains when every function uses the same ones.
const KEPT_FOR_LOCALS: usize = 8;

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
    let free = (KEPT_FOR_LOCALS..).map(short_name).filter(|name| !taken.contains(name.as_str()));
    let mut uses = BTreeMap::<_, usize>::new();
    all().filter(changes).for_each(|(word, _)| *uses.entry(word.text).or_default() += 1);
    let mut commonest = Vec::from_iter(uses);
    commonest.sort_by_key(|&(_, uses)| Reverse(uses));
    let names: BTreeMap<_, _> = commonest.into_iter().map(|(word, _)| word).zip(free).collect();

    let rename = |(word, _): &(Token, Role)| {
        let mark = if word.text.starts_with('#') { "#" } else { "" };
        (word.offset, format!("{mark}{}", names[word.text]))
    };
    let shorten_script = |(tokens, words): (&Vec<Token>, &Vec<_>)| {
        let mut renamed = BTreeMap::from_iter(words.iter().filter(changes).map(rename));
        let goes_on = |last: &Token, next: &Token| {
            next.depth > 0 || !(last.text == ";" || (last.text == "}" && DECLARATIONS.contains(&next.text)))
        };
        tokens.chunk_by(goes_on).for_each(|statement| shorten_locals(statement, top_level, &mut renamed));
        renamed
    };
    scripts.iter().zip(&words).map(shorten_script).collect()
}

fn shorten_locals(statement: &[Token], top_level: &BTreeSet<&str>, renamed: &mut BTreeMap<usize, String>) {
    let mut variables = words_of(statement);
    variables.retain(|(_, role)| *role != Role::Property);
    let current = |word: &Token| renamed.get(&word.offset).map_or(word.text, String::as_str).to_owned();
    let taken: BTreeSet<_> = variables.iter().map(|(word, _)| current(word)).collect();
    let is_free = |name: &String| !taken.contains(name) && !SHORT_KEYWORDS.contains(&name.as_str());
    let mut free = (0..).map(short_name).filter(is_free);
    for local in (0..statement.len()).flat_map(|at| bound_at(statement, at)) {
        let uses = Vec::from_iter(variables.iter().filter(|(word, _)| word.text == local));
        let changes =
            |(word, role): &&(Token, Role)| *role == Role::Variable && !renamed.contains_key(&word.offset);
        if !top_level.contains(local) && uses.iter().all(changes) {
            let name = free.next().expect("short names never run out");
            renamed.extend(uses.iter().map(|(word, _)| (word.offset, name.clone())));
        }
    }
}

/// The names that a declaration or a list of parameters binds, if one starts at this token.
fn bound_at<'a>(tokens: &[Token<'a>], at: usize) -> Vec<&'a str> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let (token, before) = (tokens[at], text(at.wrapping_sub(1)));
    let end = at + tokens[at + 1..].iter().take_while(|inner| inner.depth > token.depth).count();
    let is_body = text(end + 1) == "{" && !["for", "if", "switch", "while"].contains(&before);
    let is_parameters = [text(end + 1), text(end + 2)] == ["=", ">"] || (token.text == "(" && is_body);
    if !(is_parameters || before == "const" || before == "let") {
        return Vec::new();
    }
    let is_item = |&item: &usize| {
        tokens[item].depth == token.depth + 1
            && (["(", "[", ","].contains(&text(item - 1)) || [text(item - 1), text(item - 2)] == [".", "."])
    };
    let items = (at + 1..end).filter(is_item).chain([at]).map(|item| tokens[item]);
    items.filter(|item| item.kind == Kind::Word).map(|item| item.text).collect()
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
            ("let one=a.one+f(...one,`${one} one`);", "let i=a.one+f(...i,`${i} one`);"),
            ("if(one){one({one:one?one:1,...one})}", "if(i){i({one:i?i:1,...i})}"),
            ("f({one},two);", "f({one},i);"),
            ("let{x,one=two}=f({async two(){}});", "let{x,one=two}=f({async two(){}});"),
            ("class two{#x=1;one(){this.#x=one}}", "class j{#i=1;one(){this.#i=one}}"),
            ("import{one}from'x';export{two,one};", "import{i}from'x';export{j,i};"),
            ("f((row,...rest)=>row.row+rest+a);g(row);", "f((b,...c)=>b.row+c+a);g(row);"),
            (
                "function one(row,at=top){let[cell]=row;if(name){}}",
                "function i(a,b=top){let[c]=a;if(name){}}",
            ),
            ("f(row=>({row}),(cell)=>one(cell));", "f(row=>({row}),(a)=>i(a));"),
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
