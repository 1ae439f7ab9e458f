//! Reads the links, anchors and loaded files of a built page.

use std::collections::HashSet;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outline {
    pub(super) links: Vec<String>,
    pub(super) anchors: HashSet<String>,
    /// The links that the browser fetches by itself, such as images.
    pub(super) loads: Vec<String>,
    pub(super) has_style_attribute: bool,
}

impl Outline {
    pub(super) fn of(html: &str) -> Self {
        let (mut outline, mut emitter) = (Self::default(), DefaultEmitter::default());
        // The content of a script or a style is not markup.
        emitter.naively_switch_states(true);
        for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
            if let Token::StartTag(tag) = token {
                outline.add(&tag);
            }
        }
        outline
    }

    fn add(&mut self, tag: &StartTag<()>) {
        let value =
            |name: &str| Some(String::from_utf8_lossy(tag.attributes.get(name.as_bytes())?).into_owned());
        let links = ["href", "src", "poster"].map(value).into_iter().flatten();
        let is_load = match &tag.name[..] {
            b"a" | b"area" => false,
            b"link" => value("rel").is_some_and(|rel| rel.contains("stylesheet") || rel.contains("icon")),
            _ => true,
        };
        self.loads.extend(links.clone().filter(|_| is_load));
        self.links.extend(links);
        self.anchors.extend(value("id"));
        self.anchors.extend(value("name").filter(|_| tag.name == b"a"));
        self.has_style_attribute |= value("style").is_some();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_are_read_however_they_are_quoted() {
        let outline =
            Outline::of(r#"<A hidden HREF = 'a>b' name=c><img src=d/e alt="id=f"/><p id="g&amp;h">"#);
        assert_eq!(outline.links, ["a>b", "d/e"]);
        assert_eq!(outline.anchors, HashSet::from(["c".to_owned(), "g&h".to_owned()]));
    }

    #[test]
    fn text_that_only_looks_like_markup_is_passed_over() {
        let html = r#"1 < 2 href="a" <!-- <a href="b"> --><script>"<a id='c'>"</script><p title="d"#;
        assert_eq!(Outline::of(html), Outline::default());
    }
}
