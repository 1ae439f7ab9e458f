//! One Markdown page and its front matter.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::text::{line_at, parse_toml};
use crate::{Error, Result};

pub(super) const HOME: &str = "index.html";
pub(super) const NOT_FOUND: &str = "404.html";

const FENCE: &str = "+++";
const KEYS: [&str; 7] = ["title", "description", "nav", "template", "draft", "when", "extra"];

#[derive(Debug, Default)]
pub(super) struct Page {
    /// The file that it was read from, such as `content/es/rules.md`.
    pub(super) source: String,
    /// What other pages call it, such as `rules.md`.
    pub(super) name: String,
    /// Where it is published, such as `rules/index.html`.
    pub(super) path: String,
    pub(super) language: String,
    pub(super) title: String,
    pub(super) description: String,
    pub(super) nav: Option<i64>,
    pub(super) template: Option<Setting>,
    pub(super) draft: bool,
    /// A template expression: the page is left out unless it is true.
    pub(super) when: Option<Setting>,
    pub(super) extra: toml::Table,
    /// The Markdown, after one blank line for each line of front matter, so that line numbers hold.
    pub(super) body: String,
}

/// A value whose faults show only later, and its line.
#[derive(Debug)]
pub(super) struct Setting {
    pub(super) text: String,
    pub(super) line: usize,
}

#[derive(Deserialize)]
struct FrontMatter {
    title: Option<String>,
    #[serde(default)]
    description: String,
    nav: Option<i64>,
    template: Option<Spanned<String>>,
    #[serde(default)]
    draft: bool,
    when: Option<Spanned<String>>,
    #[serde(default)]
    extra: toml::Table,
}

impl Page {
    /// Stands in for a page that can't be read, so that links to it are not reported as well.
    pub(super) fn blank(source: &str, name: &str) -> Self {
        Self { source: source.to_owned(), name: name.to_owned(), path: output_path(name), ..Self::default() }
    }

    pub(super) fn parse(source: &str, name: &str, language: &str, text: &str) -> Result<Self> {
        let (header, body) = split(text)?;
        let mut front: FrontMatter = parse_toml(&header)?;
        front.extra.extend(other_keys(&header)?);
        let setting = |value: Spanned<String>| Setting {
            line: line_at(&header, value.span().start),
            text: value.into_inner(),
        };
        Ok(Self {
            language: language.to_owned(),
            title: front.title.unwrap_or_else(|| implied_title(name, &body)),
            description: front.description,
            nav: front.nav,
            template: front.template.map(setting),
            draft: front.draft,
            when: front.when.map(setting),
            extra: front.extra,
            body,
            ..Self::blank(source, name)
        })
    }
}

/// The front matter and the Markdown, each padded so that its lines are numbered as in `text`.
fn split(text: &str) -> Result<(String, String)> {
    let mut lines = text.split_inclusive('\n').enumerate().skip_while(|(_, line)| line.trim().is_empty());
    let opening = match lines.next() {
        Some((number, line)) if line.trim() == FENCE => number,
        Some((number, line))
            if line.trim() == "---" && lines.next().is_some_and(|(_, next)| next.contains(": ")) =>
        {
            let cause = "front matter is TOML between two lines of `+++`, with values like title = \"Rules\"";
            return Err(Error::new(cause).at_line(number + 1));
        }
        _ => return Ok((String::new(), text.to_owned())),
    };
    let mut header = "\n".repeat(opening + 1);
    while let Some((number, line)) = lines.next() {
        if line.trim() == FENCE {
            let mut body = "\n".repeat(number + 1);
            body.extend(lines.map(|(_, line)| line));
            return Ok((header, body));
        }
        header.push_str(line);
    }
    Err(Error::new("the front matter has no closing `+++`").at_line(opening + 1))
}

/// Keys of the publisher's own, such as `date`. One that is nearly a known key is taken for a slip.
fn other_keys(header: &str) -> Result<toml::Table> {
    let entries: BTreeMap<Spanned<String>, toml::Value> = parse_toml(header)?;
    let others = entries.into_iter().filter(|(key, _)| !KEYS.contains(&key.get_ref().as_str()));
    others
        .map(|(key, value)| {
            let typed = key.get_ref().to_lowercase();
            match KEYS.iter().find(|known| strsim::damerau_levenshtein(&typed, known) <= 1 + known.len() / 8)
            {
                Some(meant) => Err(Error::new(format!("unknown key `{key}`; did you mean `{meant}`?"))
                    .at_line(line_at(header, key.span().start))),
                None => Ok((key.into_inner(), value)),
            }
        })
        .collect()
}

/// The name without its extension, if that marks it as Markdown.
pub(super) fn stem_of(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    ["md", "markdown"].iter().any(|known| extension.eq_ignore_ascii_case(known)).then_some(stem)
}

pub(super) fn output_path(name: &str) -> String {
    let stem = stem_of(name).unwrap_or(name);
    if stem == "404" || stem.rsplit('/').next() == Some("index") {
        format!("{stem}.html")
    } else {
        format!("{stem}/index.html")
    }
}

/// The opening heading, or else the file's name. The home page goes by the site's title.
fn implied_title(name: &str, body: &str) -> String {
    let heading = body.trim_start().strip_prefix("# ").and_then(|rest| rest.lines().next());
    let stem = stem_of(name).unwrap_or(name).rsplit('/').find(|&part| part != "index");
    heading.filter(|text| !text.contains('{')).or(stem).unwrap_or_default().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(name: &str, text: &str) -> Result<Page> {
        Page::parse(name, name, "en", text)
    }

    #[test]
    fn names_become_folders() {
        for (name, path) in [
            ("index.md", "index.html"),
            ("404.md", "404.html"),
            ("a/index.md", "a/index.html"),
            ("NOTES.MD", "NOTES/index.html"),
            ("a.b.markdown", "a.b/index.html"),
            ("a/reindex.md", "a/reindex/index.html"),
        ] {
            assert_eq!(parse(name, "").unwrap().path, path);
        }
    }

    #[test]
    fn the_body_keeps_its_line_numbers() {
        let page = parse("a.md", "\n+++\ntitle = 'A'\nauthor = 'B'\n+++ \ntext\n+++\n").unwrap();
        assert_eq!((page.title.as_str(), page.body.as_str()), ("A", "\n\n\n\n\ntext\n+++\n"));
        assert_eq!(page.extra["author"].as_str(), Some("B"));
    }

    #[test]
    fn a_missing_title_is_implied() {
        assert_eq!(parse("a.md", "\n# Club rules\n").unwrap().title, "Club rules");
        assert_eq!(parse("news/index.md", "text").unwrap().title, "news");
        assert_eq!(parse("index.md", "text").unwrap().title, "");
    }

    #[test]
    fn mistakes_name_their_line() {
        for (text, expected) in [
            ("+++\n\ntitel = 'A'\n+++", "line 3: unknown key `titel`; did you mean `title`?"),
            ("+++\nnav = 'first'\n+++", "line 2: invalid type"),
            ("\n+++\ntitle = 'A'", "line 2: the front matter has no closing"),
            ("---\ntitle: A\n---", "line 1: front matter is TOML"),
        ] {
            let error = parse("a.md", text).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
