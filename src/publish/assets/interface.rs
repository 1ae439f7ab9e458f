//! What a module imports and exports, in any of the forms that JavaScript has, and whether modules fit each other.
//!
//! The client's inner modules change from release to release. A site's edited copy of an old one would otherwise
//! fail only when a player's browser links it.

use std::collections::BTreeSet;

use super::folder::{Folder, Source};
use super::lexer::{Kind, Token, tokenize};
use crate::Result;
use crate::publish::paths::resolve;

pub(super) const DECLARATIONS: [&str; 5] = ["function", "class", "const", "let", "var"];

pub(super) struct Import<'a> {
    /// The string that holds the path.
    literal: Token<'a>,
    /// The offset of the keyword.
    pub(super) offset: usize,
    /// As the imported module calls them.
    pub(super) names: Vec<&'a str>,
    /// Whether it is a call of `import()`.
    pub(super) is_lazy: bool,
}

impl<'a> Import<'a> {
    pub(super) fn path(&self) -> &'a str {
        self.literal.text.trim_matches(['"', '\''])
    }

    pub(super) fn path_offset(&self) -> usize {
        self.literal.offset
    }
}

#[derive(Default)]
pub(super) struct Interface<'a> {
    pub(super) imports: Vec<Import<'a>>,
    pub(super) exports: Vec<&'a str>,
    /// Whether it exports more than `exports` names, by `export *` or by destructuring.
    is_open: bool,
}

impl<'a> Interface<'a> {
    pub(super) fn read(tokens: &[Token<'a>]) -> Self {
        let mut interface = Self::default();
        for (at, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            match (token.text, after) {
                _ if before.last().is_some_and(|last| last.text == ".") => {}
                ("import", [next, literal, ..]) if next.text == "(" && is_string(literal) => {
                    let (offset, names) = (token.offset, awaited_names(before));
                    interface.imports.push(Import { literal: *literal, offset, names, is_lazy: true });
                }
                ("import", [next, ..]) if token.depth == 0 && !["(", "."].contains(&next.text) => {
                    interface.add_import(token, after);
                }
                ("export", [_, ..]) if token.depth == 0 => interface.add_export(token, after),
                _ => {}
            }
        }
        interface
    }

    /// From the tokens after `import`, or after an `export` that has a `from`.
    fn add_import(&mut self, keyword: &Token, after: &[Token<'a>]) {
        let Some(end) = after.iter().position(|token| token.depth == 0 && is_string(token)) else { return };
        let default = (after[0].kind == Kind::Word).then_some("default");
        let names = default.into_iter().chain(specifiers(&after[..end]).map(|words| words[0].text)).collect();
        self.imports.push(Import { literal: after[end], offset: keyword.offset, names, is_lazy: false });
    }

    fn add_export(&mut self, keyword: &Token, after: &[Token<'a>]) {
        match after[0].text {
            "default" => self.exports.push("default"),
            "*" => {
                self.is_open = true;
                self.add_import(keyword, after);
            }
            "{" => {
                let end = after.iter().position(|token| token.text == "}").unwrap_or(0);
                self.exports.extend(specifiers(&after[..end]).map(|words| words[words.len() - 1].text));
                if after.get(end + 1).is_some_and(|next| next.text == "from") {
                    self.add_import(keyword, after);
                }
            }
            first => {
                // `export const a = 1, b = 2` declares a name after each comma.
                let statement = after.iter().filter(|token| token.depth == 0);
                let statement: Vec<_> = statement.take_while(|token| token.text != ";").collect();
                let is_list = ["const", "let", "var"].contains(&first);
                let others = statement.windows(2).filter(|pair| is_list && pair[0].text == ",");
                let is_keyword = |text| text == "async" || text == "*" || DECLARATIONS.contains(&text);
                let name = statement.iter().find(|token| !is_keyword(token.text));
                for name in name.into_iter().chain(others.map(|pair| &pair[1])) {
                    self.is_open |= name.kind != Kind::Word;
                    self.exports.push(name.text);
                }
            }
        }
    }
}

fn is_string(token: &Token) -> bool {
    token.kind == Kind::Text && token.text.starts_with(['"', '\''])
}

/// The entries between a clause's braces, such as `a` and `b as c`.
fn specifiers<'a, 't>(clause: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let inside = clause.split(|token| token.text == "{").nth(1).unwrap_or_default();
    let inside = inside.split(|token| token.text == "}").next().unwrap_or_default();
    inside.split(|token| token.text == ",").filter(|words| !words.is_empty())
}

/// The names in `{ a, b } = await`, if that is how these tokens end.
fn awaited_names<'a>(before: &[Token<'a>]) -> Vec<&'a str> {
    let [pattern @ .., close, equals, awaits] = before else { return Vec::new() };
    let start = pattern.iter().rposition(|token| token.depth < close.depth);
    let start = start.filter(|_| [close.text, equals.text, awaits.text] == ["}", "=", "await"]);
    let entries = start.into_iter().flat_map(|start| specifiers(&pattern[start..]));
    entries.filter(|words| words[0].kind == Kind::Word).map(|words| words[0].text).collect()
}

/// Follows the imports from `entry`, and refuses the first that a browser would refuse.
pub(super) fn check_fit(folder: &Folder, entry: &Source) -> Result<()> {
    follow(folder, entry, &mut BTreeSet::new())
}

fn follow(folder: &Folder, source: &Source, seen: &mut BTreeSet<String>) -> Result<()> {
    // The lexer doesn't know all of JavaScript. What it can't read is left to the browser.
    let (true, Ok(tokens)) = (seen.insert(source.path.clone()), tokenize(&source.text)) else {
        return Ok(());
    };
    for import in Interface::read(&tokens).imports {
        // Other hosts, import maps and files from `static/` can't be seen from here.
        let path = resolve(&source.path, import.path()).filter(|_| import.path().starts_with('.'));
        if !path.is_some_and(|path| path.starts_with("site/js/") && path.ends_with(".js")) {
            continue;
        }
        let imported = folder.import(source, import.offset, import.path())?;
        if let Ok(tokens) = tokenize(&imported.text) {
            let Interface { exports, is_open, .. } = Interface::read(&tokens);
            if let Some(name) = import.names.iter().find(|name| !is_open && !exports.contains(name)) {
                return Err(misfit(source, import.offset, &imported, name));
            }
        }
        follow(folder, &imported, seen)?;
    }
    Ok(())
}

/// Blames the site's own file, and the importer if both are.
fn misfit(importer: &Source, offset: usize, imported: &Source, name: &str) -> crate::Error {
    const REMEDY: &str = "the client's modules change between releases, so an edited copy of one may need \
        to be deleted, copied again with `guesswork override` and edited anew";
    if importer.is_built_in {
        let cause = format!("this doesn't export `{name}`, which {} imports; {REMEDY}", importer.path);
        imported.error_at(0, cause)
    } else {
        importer.error_at(offset, format!("{} doesn't export `{name}`; {REMEDY}", imported.path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(importer: &str, imported: &str) -> Result<(), String> {
        let folder = Folder::from_texts(&[("site/js/a.js", importer), ("site/js/b.js", imported)], false);
        check_fit(&folder, &folder.source("site/js/a.js").unwrap().unwrap())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn every_form_of_export_satisfies_an_import() {
        for exporter in [
            "export const b = 1;",
            "export let a = f(1, 2), b;",
            "export async function* b() {}",
            "export class b extends c {}",
            "const a = 1; export { a as b };",
            "export const { b } = c;",
            "export * from 'https://example.org/c.js';",
            "export default {} / 2; const unreadable = '/';",
        ] {
            assert_eq!(fit("import { b as c } from './b.js';", exporter), Ok(()), "{exporter}");
        }
        assert_eq!(fit("import b, * as all from './b.js';", "export default 1;"), Ok(()));
    }

    #[test]
    fn every_form_of_import_is_checked() {
        for (importer, cause) in [
            ("import { b, gone as c } from './b.js';", "site/js/b.js doesn't export `gone`"),
            ("import b from './b.js';", "site/js/b.js doesn't export `default`"),
            ("export { gone } from './b.js';", "site/js/b.js doesn't export `gone`"),
            ("f(async () => { const { gone } = await import('./b.js'); });", "doesn't export `gone`"),
            ("import './gone.js';", "cannot import `./gone.js`"),
        ] {
            let error = fit(&format!("\n{importer}"), "const gone = 1; export const b = gone;").unwrap_err();
            assert!(error.starts_with("site/js/a.js:2: ") && error.contains(cause), "{error}");
        }
    }
}
