//! The texts of the interface, merged key by key from English up to the site's own language.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

use crate::error::InFile;
use crate::rules::Tries;
use crate::site::language::is_right_to_left;
use crate::site::{Files, Site};
use crate::text::{line_at, parse_toml, suggestion};
use crate::{Error, Result};

pub(super) const DEFAULT_LANGUAGE: &str = "en";

const FOLDER: &str = "site/strings";
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// One text, or one for each of the language's plural forms.
#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub(super) enum Text {
    Plain(String),
    /// Always has the form `other`.
    Plural(BTreeMap<String, String>),
}

impl Text {
    pub(super) fn general(&self) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Plural(forms) => &forms["other"],
        }
    }

    pub(super) fn forms(&self) -> Vec<&str> {
        match self {
            Self::Plain(text) => vec![text],
            Self::Plural(forms) => forms.values().map(String::as_str).collect(),
        }
    }

    /// A browser takes a text's direction from its first letter, which must not be that of a word played.
    fn keep_direction(&mut self) {
        if let Self::Plain(text) = self {
            let first_letter =
                text.strip_prefix("{word}").and_then(|rest| rest.chars().find(|c| c.is_alphabetic()));
            if first_letter.is_some_and(|letter| letter.is_ascii()) {
                text.insert(0, '\u{200e}');
            }
        }
    }

    pub(super) fn singular(&self) -> &str {
        match self {
            Self::Plural(forms) if forms.contains_key("one") => &forms["one"],
            _ => self.general(),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Phrase {
    pub(super) text: Text,
    pub(super) line: usize,
}

/// The texts of one file, by dotted key.
#[derive(Debug)]
pub(super) struct StringsFile {
    pub(super) origin: PathBuf,
    pub(super) entries: BTreeMap<String, Phrase>,
}

impl StringsFile {
    pub(super) fn read(files: &Files, language: &str) -> Result<Option<Self>> {
        let path = file_of(language);
        let Some(text) = files.text(&path)? else { return Ok(None) };
        let mut file = Self { origin: files.origin(&path), entries: BTreeMap::new() };
        // The spanned parser gives lines, and the plain one the project's wording for syntax errors.
        let table = DeTable::parse(&text)
            .map_err(|error| parse_toml::<toml::Table>(&text).err().unwrap_or_else(|| Error::new(error)));
        table.and_then(|table| file.add(&text, "", table.get_ref())).in_file(files.origin(&path))?;
        Ok(Some(file))
    }

    /// Puts the texts that count the tries in the place of those that say "six".
    fn count_tries(&mut self, tries: Tries) {
        for (six, any) in [("setup.headline", "tries.headline"), ("game.ending.lost", "game.tries.lost")] {
            if let Some(&Phrase { ref text, line }) = self.entries.get(any) {
                let text = Text::Plain(text.general().replace("{count}", &tries.to_string()));
                self.entries.insert(six.to_owned(), Phrase { text, line });
            }
        }
    }

    fn add(&mut self, source: &str, prefix: &str, table: &DeTable) -> Result<()> {
        for (name, value) in table {
            let (key, line) = (format!("{prefix}{name}"), line_at(source, name.span().start));
            let text = match value.get_ref() {
                DeValue::String(text) => Text::Plain(text.to_string()),
                DeValue::Table(inner) => match plural_forms(inner) {
                    Some(forms) if forms.contains_key("other") => Text::Plural(forms),
                    Some(_) => {
                        return Err(
                            Error::new(format!("`{key}` needs the plural form `other`")).at_line(line)
                        );
                    }
                    None => {
                        self.add(source, &format!("{key}."), inner)?;
                        continue;
                    }
                },
                _ => return Err(Error::new(format!("`{key}` must be text in quotes")).at_line(line)),
            };
            self.entries.insert(key, Phrase { text, line });
        }
        Ok(())
    }
}

fn plural_forms(table: &DeTable) -> Option<BTreeMap<String, String>> {
    let forms = table.iter().map(|(name, value)| {
        let form = PLURAL_FORMS.iter().find(|&&form| form == name.get_ref())?;
        Some((form.to_string(), value.get_ref().as_str()?.to_owned()))
    });
    forms.collect::<Option<_>>().filter(|_| !table.is_empty())
}

pub(super) fn file_of(language: &str) -> String {
    format!("{FOLDER}/{language}.toml")
}

/// The languages that have a strings file.
pub(super) fn languages(files: &Files) -> Result<impl Iterator<Item = String> + use<>> {
    Ok(files.list(FOLDER)?.into_iter().filter_map(|path| language_of(&path).map(str::to_owned)))
}

pub(super) fn language_of(path: &str) -> Option<&str> {
    path.rsplit('/').next()?.strip_suffix(".toml")
}

/// The languages that serve `language`, the closest last: `en`, `pt`, `pt-BR`.
pub(super) fn fallback_order(language: &str) -> Vec<&str> {
    let broader = language.match_indices('-').map(|(end, _)| &language[..end]);
    let mut order: Vec<_> = [DEFAULT_LANGUAGE].into_iter().chain(broader).chain([language]).collect();
    order.dedup();
    order
}

/// Splits `text` into runs of plain text, each with the name in the `{placeholder}` after it.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_inclusive('}').map(|piece| {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        match piece.strip_suffix('}').and_then(|open| open.rsplit_once('{')) {
            Some((before, name)) if is_name(name) => (before, Some(name)),
            _ => (piece, None),
        }
    })
}

#[derive(Debug, Default)]
pub(super) struct Strings(BTreeMap<String, Text>);

impl Strings {
    pub(super) fn load(site: &Site) -> Result<Self> {
        let mut strings = Self::default();
        let tries = site.config().tries;
        for language in fallback_order(&site.config().language) {
            for files in [Files::embedded(), site.files().own()] {
                if let Some(mut file) = StringsFile::read(&files, language)? {
                    if tries != Tries::default() {
                        file.count_tries(tries);
                    }
                    strings.merge(file)?;
                }
            }
        }
        if is_right_to_left(&site.config().spelling.alphabet) {
            strings.0.values_mut().for_each(Text::keep_direction);
        }
        Ok(strings)
    }

    fn merge(&mut self, file: StringsFile) -> Result<()> {
        for (key, Phrase { text, line }) in file.entries {
            if let Some(clash) = self.clash(&key) {
                return Err(Error::new(clash).at_line(line).in_file(&file.origin));
            }
            self.0.insert(key, text);
        }
        Ok(())
    }

    /// Why `key` can't stand beside the keys so far: a name is either a text or a table.
    fn clash(&self, key: &str) -> Option<String> {
        let as_table = format!("{key}.");
        let inner = self.0.range(as_table.clone()..).next().filter(|(other, _)| other.starts_with(&as_table));
        if let Some((inner, _)) = inner {
            return Some(format!("`{key}` is a table of texts, such as `{inner}`"));
        }
        let outer =
            key.match_indices('.').map(|(end, _)| &key[..end]).find(|&outer| self.0.contains_key(outer))?;
        Some(format!("`{outer}` is one text, or a table of the plural forms {}", PLURAL_FORMS.join(", ")))
    }

    pub(super) fn get(&self, key: &str) -> Result<&Text> {
        self.0.get(key).ok_or_else(|| unknown_key(key, self.0.keys()))
    }

    /// The texts under `table`, nested as in their file.
    pub(super) fn table(&self, table: &str) -> Value {
        let mut nested = serde_json::json!({});
        for (key, text) in &self.0 {
            if let Some(inner) = key.strip_prefix(table).and_then(|rest| rest.strip_prefix('.')) {
                *inner.split('.').fold(&mut nested, |node, name| &mut node[name]) = serde_json::json!(text);
            }
        }
        nested
    }
}

pub(super) fn unknown_key<'a>(key: &str, known: impl Iterator<Item = &'a String>) -> Error {
    let hint = suggestion(key, known.map(String::as_str));
    Error::new(format!("there is no string `{key}`{}", hint.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regional_languages_fall_back_to_their_base_and_then_to_english() {
        assert_eq!(fallback_order("pt-BR"), ["en", "pt", "pt-BR"]);
        assert_eq!(fallback_order("en-GB"), ["en", "en-GB"]);
    }

    #[test]
    fn only_names_in_braces_are_placeholders() {
        let found: Vec<_> = pieces("a {b} {} {c d} {{e}.").collect();
        assert_eq!(
            found,
            [("a ", Some("b")), (" {}", None), (" {c d}", None), (" {", Some("e")), (".", None)]
        );
    }
}
