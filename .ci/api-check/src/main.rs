//! Lists a library's public items from rustdoc's JSON, so that a compatible change only adds lines.

use std::collections::{BTreeSet, HashMap};

use public_api::{Builder, PublicItem};

/// Traits that no program on stable Rust can ask for.
const UNSTABLE: [&str; 3] = ["::Freeze ", "::StructuralPartialEq ", "::UnsafeUnpin "];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let json = std::env::args().nth(1).ok_or("name rustdoc's JSON file")?;
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build().map_err(|cause| {
        format!("{cause}; does the public-api in .ci/api-check/Cargo.toml read this toolchain's JSON?")
    })?;
    let texts: HashMap<_, _> = api.items().map(|item| (item.id(), item.to_string())).collect();
    let mut lines = BTreeSet::new();
    for item in api.items() {
        let text = item.to_string();
        let parent = item.parent_id().and_then(|id| texts.get(&id)).map_or("", String::as_str);
        if is_promised(&text, parent) {
            let is_in_module = parent.is_empty() || parent.starts_with("pub mod ");
            let line = without_modules(&text, is_in_module) + &closed_members(item, api.items());
            // Becoming `const` is no break, and ceasing to be is one.
            lines.extend([line.replace("const fn", "fn"), line]);
        }
    }
    lines.iter().for_each(|line| println!("{line}"));
    Ok(())
}

/// Leaves out what a program can't rely on, and the methods that a trait's `impl` line implies.
fn is_promised(text: &str, parent: &str) -> bool {
    let implements_trait = |text: &str| text.starts_with("impl") && text.contains(" for ");
    if text.starts_with("impl") {
        return implements_trait(text)
            && !text.contains(" !")
            && !UNSTABLE.iter().any(|name| text.contains(name));
    }
    !(implements_trait(parent) && text.starts_with("pub fn "))
}

/// Writes `guesswork::rules::Word` as `guesswork::Word`, since a type may move if a re-export stays behind.
///
/// A module's own item keeps its first path whole, which is the one that programs import.
fn without_modules(text: &str, mut keeps_path: bool) -> String {
    let ends_path = |c: char| !(c.is_alphanumeric() || c == '_' || c == ':');
    let shorten = |piece: &str| {
        let segments: Vec<_> = piece.split("::").collect();
        if segments.len() == 1 || std::mem::take(&mut keeps_path) {
            return piece.to_owned();
        }
        let name = segments.iter().position(|segment| segment.starts_with(char::is_uppercase));
        [&segments[..1], &segments[name.unwrap_or(1).max(1)..]].concat().join("::")
    };
    text.split_inclusive(ends_path).map(shorten).collect()
}

/// The variants or fields of a type that programs may match in full, for which one more is a break.
fn closed_members<'a>(item: &PublicItem, all: impl Iterator<Item = &'a PublicItem>) -> String {
    let name = |member: &PublicItem| {
        let text = member.to_string();
        let path = text.split_once("pub guesswork::")?.1.split([' ', '(']).next()?;
        path.trim_end_matches(':').rsplit("::").next().map(str::to_owned)
    };
    let names: BTreeSet<_> =
        all.filter(|other| other.parent_id() == Some(item.id())).filter_map(name).collect();
    if names.is_empty() || item.to_string().contains("#[non_exhaustive]") {
        return String::new();
    }
    format!(" {{ {} }}", Vec::from_iter(names).join(", "))
}
