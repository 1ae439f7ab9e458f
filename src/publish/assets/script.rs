//! Bundles the built-in ES modules, without comments or spare white space.
//!
//! The modules are joined in one scope, each after those it imports. Whatever that could get wrong
//! (a renamed import, a name declared twice) is refused with its file and line.
//!
//! Each `const { a } = await import("./file.js")` starts another chunk. A module belongs to the first
//! chunk that needs it, and later chunks import its names from there, so it still runs once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::folder::{Folder, Source};
use super::interface::{DECLARATIONS, Import, Interface};
use super::lexer::{Gap, Kind, SyntaxError, Token, tokenize};
use super::names::shorten;
use super::spacing::{abbreviations, write_tokens};
use crate::Result;
use crate::text::short_hash;

const IMPORT_FORMS: &str =
    r#"only `import { a, b } from "./file.js";` and `import "./file.js";` can be bundled"#;
const EXPORT_FORMS: &str =
    "only `export function`, `export const`, `export let` and `export class` can be bundled";

/// Chunks name each other, so they share one hash. This stands for it until it is known.
const HASH: &str = "\0";

/// The chunks of the script at `entry`, its own first, each with its file name. There are none if
/// any of its modules is the site's own.
pub(super) fn split(folder: &Folder, entry: &Source) -> Result<Option<Vec<(String, String)>>> {
    let Some(Bundler { chunks, declared, .. }) = Bundler::run(folder, entry, true)? else { return Ok(None) };
    let linked: Vec<_> = chunks.iter().map(|chunk| chunk.linked(&chunks)).collect();
    let scripts: Vec<_> = linked.iter().map(|code| tokenize(code).expect("its parts were read")).collect();
    let short_names = shorten(&scripts, &declared.keys().map(String::as_str).collect());
    let mut codes = vec![String::new(); chunks.len()];
    for ((tokens, mut rewritten), code) in scripts.iter().zip(short_names).zip(&mut codes) {
        rewritten.extend(abbreviations(tokens));
        write_tokens(tokens, &rewritten, code);
    }
    let hash = short_hash(codes.concat(), 8);
    let files = chunks.iter().zip(codes).map(|(chunk, code)| (&chunk.file, code));
    Ok(Some(files.map(|(file, code)| (file.replace(HASH, &hash), code.replace(HASH, &hash))).collect()))
}

/// The script at `entry` in one piece, or `None` if any of its modules is the site's own.
pub(super) fn bundle(folder: &Folder, entry: &Source) -> Result<Option<String>> {
    let bundler = Bundler::run(folder, entry, false)?;
    Ok(bundler.map(|bundler| bundler.chunks.into_iter().map(|chunk| chunk.code).collect()))
}

#[derive(Default)]
struct Chunk {
    file: String,
    code: String,
    /// The names that it takes from each earlier chunk.
    imports: BTreeMap<usize, BTreeSet<String>>,
    exports: BTreeSet<String>,
}

impl Chunk {
    /// The code, between its imports and its exports.
    fn linked(&self, chunks: &[Self]) -> String {
        let list = |names: &BTreeSet<String>| Vec::from_iter(names.iter().map(String::as_str)).join(",");
        let import = |(&from, names): (&usize, _)| {
            format!("import{{{}}}from\"./{}\";", list(names), chunks[from].file)
        };
        let export = (!self.exports.is_empty()).then(|| format!("export{{{}}};", list(&self.exports)));
        self.imports.iter().map(import).chain([self.code.clone()]).chain(export).collect()
    }
}

fn chunk_file(path: &str) -> String {
    let file = path.rsplit('/').next().unwrap_or(path);
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, "js"));
    format!("{stem}.{HASH}.{extension}")
}

struct Bundler<'a> {
    folder: &'a Folder,
    splits: bool,
    /// The last is being written.
    chunks: Vec<Chunk>,
    /// Modules that `import()` names, each with the names that are taken from it.
    waiting: VecDeque<(Source, Vec<String>)>,
    /// The chunk of each module so far.
    homes: BTreeMap<String, usize>,
    /// Each top-level name, and the file that declares it.
    declared: BTreeMap<String, String>,
}

impl<'a> Bundler<'a> {
    fn run(folder: &'a Folder, entry: &Source, splits: bool) -> Result<Option<Self>> {
        let (homes, declared) = (BTreeMap::new(), BTreeMap::new());
        let waiting = VecDeque::from([(entry.clone(), Vec::new())]);
        let mut bundler = Self { folder, splits, chunks: Vec::new(), waiting, homes, declared };
        while let Some((source, names)) = bundler.waiting.pop_front() {
            let file = chunk_file(&source.path);
            if let Some(chunk) = bundler.chunks.iter_mut().find(|chunk| chunk.file == file) {
                chunk.exports.extend(names);
                continue;
            }
            bundler.chunks.push(Chunk { file, exports: names.iter().cloned().collect(), ..Chunk::default() });
            if !bundler.take(&source, names)? {
                return Ok(None);
            }
        }
        Ok(Some(bundler))
    }

    /// Brings a module's names into the last chunk. Gives up, without reading it, at the first file
    /// that isn't built in.
    fn take(&mut self, source: &Source, names: Vec<String>) -> Result<bool> {
        let last = self.chunks.len() - 1;
        match self.homes.get(&source.path) {
            None if source.is_built_in => return self.add(source, last),
            Some(&home) if home != last => {
                self.chunks[home].exports.extend(names.clone());
                self.chunks[last].imports.entry(home).or_default().extend(names);
            }
            _ => {}
        }
        Ok(source.is_built_in)
    }

    fn add(&mut self, source: &Source, chunk: usize) -> Result<bool> {
        self.homes.insert(source.path.clone(), chunk);
        let in_source = |error: SyntaxError| source.error_at(error.offset, error.message);
        let tokens = tokenize(&source.text).map_err(in_source)?;
        let module = Module::parse(&tokens).map_err(in_source)?;
        let mut rewritten = BTreeMap::new();
        for import in Interface::read(&tokens).imports {
            let imported = self.folder.import(source, import.offset, import.path())?;
            let names = import.names.iter().map(ToString::to_string).collect();
            if import.is_lazy {
                rewritten.extend([self.lazy_form(&import, &imported, chunk)]);
                self.waiting.push_back((imported, names));
            } else if !self.take(&imported, names)? {
                return Ok(false);
            }
        }
        self.declare(source, &module.names)?;
        let code = &mut self.chunks[chunk].code;
        write_tokens(&module.body, &rewritten, code);
        if !code.ends_with(';') {
            code.push(';');
        }
        Ok(true)
    }

    /// The offset of the token that changes in an `import()`, and what it becomes.
    fn lazy_form(&mut self, import: &Import, imported: &Source, chunk: usize) -> (usize, String) {
        if self.splits {
            return (import.path_offset(), format!("\"./{}\"", chunk_file(&imported.path)));
        }
        // The module follows in the same scope, and has run by the time that this function resumes.
        let code = &mut self.chunks[chunk].code;
        let loader = format!("$import{chunk}_{}", code.len());
        code.push_str(&format!("async function {loader}(){{await 0;return{{{}}}}};", import.names.join(",")));
        (import.offset, loader)
    }

    fn declare(&mut self, source: &Source, names: &[Token]) -> Result<()> {
        for name in names {
            let earlier = self.declared.insert(name.text.to_owned(), source.path.clone());
            if let Some(other) = earlier.filter(|other| *other != source.path) {
                let message = format!(
                    "`{}` is also declared in {other}; bundled scripts share one scope, so rename one",
                    name.text
                );
                return Err(source.error_at(name.offset, message));
            }
        }
        Ok(())
    }
}

/// A module with its `import` statements and `export` keywords taken out.
#[derive(Default)]
struct Module<'a> {
    names: Vec<Token<'a>>,
    body: Vec<Token<'a>>,
}

impl<'a> Module<'a> {
    fn parse(tokens: &[Token<'a>]) -> Result<Self, SyntaxError> {
        let mut module = Self::default();
        let mut rest = tokens;
        while let [token, after @ ..] = rest {
            rest = after;
            let next = after.first().map_or("", |next| next.text);
            let before = module.body.last().map_or(";", |before| before.text);
            match token.text {
                _ if token.depth > 0 || before == "." => module.body.push(*token),
                "import" if next != "(" && next != "." => {
                    rest = after_import(after).ok_or_else(|| SyntaxError::new(token.offset, IMPORT_FORMS))?;
                    module.end_statement(token);
                }
                "export" if next == "async" || DECLARATIONS.contains(&next) => module.end_statement(token),
                "export" => return Err(SyntaxError::new(token.offset, EXPORT_FORMS)),
                keyword => {
                    if DECLARATIONS.contains(&keyword) && before != "=" {
                        module.names.extend(declared_name(after));
                    }
                    module.body.push(*token);
                }
            }
        }
        Ok(module)
    }

    /// Keeps the statements on either side of a removed token apart.
    fn end_statement(&mut self, removed: &Token<'a>) {
        if self.body.last().is_some_and(|last| last.text != ";") {
            self.body.push(Token { kind: Kind::Mark, text: ";", gap: Gap::None, ..*removed });
        }
    }
}

fn declared_name<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let name = tokens.iter().find(|token| token.text != "*")?;
    (name.kind == Kind::Word).then_some(*name)
}

/// From the tokens after `import`, those after its statement, if it has a form that can be bundled.
fn after_import<'a, 't>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let (clause, rest) = tokens.split_at(tokens.iter().position(|token| token.kind == Kind::Text)?);
    let clause: Vec<&str> = clause.iter().map(|token| token.text).collect();
    let supported = match clause.as_slice() {
        ["{", names @ .., "}", "from"] => !names.contains(&"as"),
        other => other.is_empty(),
    };
    let after = match rest {
        [_, end, after @ ..] if end.text == ";" => after,
        [_, after @ ..] if after.first().is_none_or(|next| next.gap == Gap::Newline) => after,
        _ => return None,
    };
    supported.then_some(after)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundled(files: &[(&str, &str)]) -> Result<String, String> {
        let folder = Folder::from_texts(files, true);
        bundle(&folder, &folder.source(files[0].0).unwrap().unwrap())
            .map(Option::unwrap)
            .map_err(|error| error.to_string())
    }

    #[track_caller]
    fn check(source: &str, expected: &str) {
        assert_eq!(bundled(&[("site/a.js", source)]).unwrap(), expected);
    }

    #[test]
    fn comments_and_spaces_go() {
        check("/** Doc. */\nconst a = f( 1, /* b */ 2 ); // c\nlet  b;", "const a=f(1,2);let b;");
    }

    #[test]
    fn strings_and_templates_are_untouched() {
        check(r#"a = "é \" // " + '\\' ;"#, r#"a="é \" // "+'\\';"#);
        check(
            "a = `x  ${ b ? `y  ${ { c } } // z` : '`' }  \n \\${ w }`;",
            "a=`x  ${b?`y  ${{c}} // z`:'`'}  \n \\${ w }`;",
        );
    }

    #[test]
    fn regular_expressions_are_told_from_division() {
        check(
            r#"a = /[/"']\/  +/gu.test(x) ? b / 2 / 3 : (c) / 4;"#,
            r#"a=/[/"']\/  +/gu.test(x)?b/2/3:(c)/4;"#,
        );
        check("if (a) / ' /.test(b); return / x /;", "if(a)/ ' /.test(b);return/ x /;");
        check("a = b++ / 2 + c.in / 3 + d[0] / 4;", "a=b++/2+c.in/3+d[0]/4;");
    }

    #[test]
    fn neighbours_never_fuse() {
        check(
            "a = b++ + ++c - -d; 1 .toFixed(); /x/ in y; e / /f/;",
            "a=b++ + ++c- -d;1 .toFixed();/x/ in y;e/ /f/;",
        );
        check("class A { static #b = 1.5e-3; }", "class A{static #b=1.5e-3;};");
    }

    #[test]
    fn line_breaks_that_may_end_a_statement_stay() {
        check(
            "let a = 1\nlet b = a\n++b\nreturn\n[a,\nb]\n  .join()",
            "let a=1\nlet b=a\n++b\nreturn\n[a,b].join();",
        );
    }

    #[test]
    fn each_module_comes_once_and_before_its_importer() {
        let files = [
            ("site/js/a.js", "import {\n b,\n} from './lib/b.js';\nimport './c.js'\nb(import.meta.url);"),
            ("site/js/lib/b.js", "import { c } from \"../c.js\";\nexport async function b() { c; }"),
            ("site/js/c.js", "export const c = 'export import';"),
        ];
        assert_eq!(
            bundled(&files).unwrap(),
            "const c='export import';async function b(){c;};b(import.meta.url);"
        );
    }

    #[test]
    fn a_lazy_import_starts_a_chunk_that_shares_the_first_ones_modules() {
        let chunks_of = |files: &[_]| {
            let folder = Folder::from_texts(files, true);
            split(&folder, &folder.source("site/a.js").unwrap().unwrap()).unwrap().unwrap()
        };
        let files = [
            (
                "site/a.js",
                "import { c } from './c.js';\nf(async () => { const { b } = await import('./b.js' + c); });",
            ),
            ("site/b.js", "import { d } from './c.js';\nexport const b = d;"),
            ("site/c.js", "export const c = 1; export const d = 2;"),
        ];
        let chunks = chunks_of(&files);
        let [(a, first), (b, second)] = chunks.as_slice() else { panic!("{chunks:?}") };
        assert_eq!(
            *first,
            format!("const j=1;let i=2;f(async()=>{{let{{b}}=await import(\"./{b}\"+j)}});export{{i}};")
        );
        assert_eq!(*second, format!("import{{i}}from\"./{a}\";let b=i;export{{b}};"));

        let changed = chunks_of(&[files[0], ("site/b.js", "export const b = 3;"), files[2]]);
        assert!(changed[0].0 != *a && changed[1].0 != *b, "a change in one chunk renames both");
        assert_eq!(
            bundled(&files).unwrap(),
            "const c=1;const d=2;async function $import0_20(){await 0;return{b}};\
             f(async()=>{const{b}=await $import0_20('./b.js'+c);});const b=d;"
        );
    }

    #[test]
    fn what_cannot_be_bundled_is_refused_with_its_place() {
        for (source, expected) in [
            ("\nimport { b as c } from './b.js';", "site/a.js:2: only `import"),
            ("import b from './b.js';", "site/a.js:1: only `import"),
            ("export default 1;", "site/a.js:1: only `export"),
            ("import './gone.js';", "site/a.js:1: cannot import `./gone.js`"),
            ("import './b.js';\n\nfunction b() {}", "site/a.js:3: `b` is also declared in site/b.js"),
            ("a = 'b\n';", "site/a.js:1: this string is never closed"),
            ("\nf(() => {\n", "site/a.js:2: this bracket is never closed"),
        ] {
            let error = bundled(&[("site/a.js", source), ("site/b.js", "const b = 1;")]).unwrap_err();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
