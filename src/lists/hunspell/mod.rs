//! Hunspell dictionaries, expanded into every form that their affixes give. Compounds are not made.

mod affixes;
mod rule;
#[cfg(test)]
mod tests;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use rustc_hash::FxHashSet;

use self::affixes::Affixes;
use self::rule::{Flag, Rule};
use super::{List, Reason, affix_file};
use crate::error::InFile;
use crate::rules::MAX_LENGTH;
use crate::{Error, Result, text};

/// Rules can combine without end, as Hungarian's nearly do, so the work has a limit.
const MAX_FORMS: usize = 30_000_000;

/// Whether `text` starts with a count and has entries with flags.
pub(super) fn is_dictionary(text: &str) -> bool {
    let mut lines = text.lines();
    lines.next().is_some_and(is_count) && lines.any(|line| line.contains('/'))
}

fn is_count(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|count| count.parse::<u64>().is_ok())
}

pub(super) fn read(dictionary: &[u8], affixes: &[u8], list: &mut List) -> Result<()> {
    let affix_file = affix_file(&list.file).unwrap_or_default();
    let encoding = declared_encoding(affixes).in_file(&affix_file)?;
    // Some affix files have comments or flags in another encoding than the one that they declare.
    let affixes = Affixes::parse(&encoding.decode(affixes).0).in_file(&affix_file)?;
    let dictionary = match encoding {
        encoding if encoding == UTF_8 || encoding == WINDOWS_1252 => super::decode(dictionary)?,
        encoding => text::decode(encoding.decode(dictionary).0.as_bytes())?,
    };
    let stems = stems(&dictionary, &affixes)?;
    let (forbidden, stems): (Vec<_>, Vec<_>) = stems.iter().partition(|stem| stem.has(affixes.forbidden));
    let forbidden = forbidden.into_iter().flat_map(|stem| forms(stem, &affixes)).collect::<FxHashSet<_>>();
    // A capital marks a name, unless so many stems have one that it must mark nouns.
    let capitals = stems.iter().filter(|stem| stem.text.starts_with(char::is_uppercase)).count();
    let nouns_have_capitals = affixes.is_german || 5 * capitals > 2 * stems.len();
    let mut made = 0;
    for stem in stems.into_iter().filter(|stem| !stem.has(affixes.only_in_compound)) {
        if stem.text.chars().skip(usize::from(nouns_have_capitals)).any(char::is_uppercase) {
            list.dropped.add(Reason::Name, stem.line, &stem.text);
            continue;
        }
        let forms = forms(stem, &affixes);
        made += forms.len();
        if made > MAX_FORMS {
            return Err(Error::new(format!(
                "the affixes give over {MAX_FORMS} forms; use a plain list instead"
            )));
        }
        for form in forms.iter().filter(|form| !forbidden.contains(*form)) {
            // Most forms are too long for any game, and keeping them would take gigabytes.
            if form.chars().count() > MAX_LENGTH {
                list.dropped.add(Reason::Unplayable, stem.line, form);
            } else {
                list.push(stem.line, &affixes.output(form));
            }
        }
    }
    Ok(())
}

/// The encoding that the `SET` line gives both files.
fn declared_encoding(affixes: &[u8]) -> Result<&'static Encoding> {
    let detected = text::encoding_of(affixes);
    let text = String::from_utf8_lossy(affixes);
    let Some(name) = text.lines().find_map(|line| line.strip_prefix("SET")?.split_whitespace().next()) else {
        return Ok(detected);
    };
    let label = name.trim_start_matches("microsoft-");
    Encoding::for_label(label.as_bytes()).ok_or_else(|| Error::new(format!("unknown encoding {name:?}")))
}

struct Stem {
    line: usize,
    text: String,
    flags: Vec<Flag>,
}

impl Stem {
    fn has(&self, flag: Option<Flag>) -> bool {
        flag.is_some_and(|flag| self.flags.contains(&flag))
    }
}

fn stems(dictionary: &str, affixes: &Affixes) -> Result<Vec<Stem>> {
    let is_entry = |(line, entry): &(usize, &str)| {
        !(entry.trim().is_empty() || entry.starts_with(['\t', '#', '/']) || *line == 1 && is_count(entry))
    };
    let stem = |(line, entry): (usize, &str)| {
        let (text, flags) = without_fields(entry).split_once('/').unwrap_or((without_fields(entry), ""));
        let flags = flags.split_whitespace().next().unwrap_or_default();
        let flags = affixes.flag_set(flags).map_err(|error| error.at_line(line))?;
        Ok(Stem { line, text: text.trim().to_owned(), flags })
    };
    (1..).zip(dictionary.lines()).filter(is_entry).map(stem).collect()
}

/// An entry without its grammatical fields, which follow a tab or look like ` po:noun`.
fn without_fields(entry: &str) -> &str {
    let ends =
        |&(at, c): &(usize, char)| c == '\t' || c == ' ' && entry.as_bytes().get(at + 3) == Some(&b':');
    &entry[..entry.char_indices().find(ends).map_or(entry.len(), |(at, _)| at)]
}

/// A stem with up to two suffixes.
struct Suffixed<'a> {
    text: String,
    rules: [Option<&'a Rule>; 2],
}

/// The words that a stem gives with up to one prefix and two suffixes.
fn forms(stem: &Stem, affixes: &Affixes) -> Vec<String> {
    let mut forms = Vec::new();
    let mut add = |prefix: Option<&Rule>, base: &Suffixed<'_>| {
        if stands_alone(stem, prefix, base.rules, affixes) {
            forms.extend(prefix.map_or_else(|| Some(base.text.clone()), |rule| rule.apply(&base.text)));
        }
    };
    for base in suffixed(&stem.text, &stem.flags, affixes) {
        add(None, &base);
        let granted = base.rules.iter().flatten().flat_map(|rule| affixes.prefixes(&rule.grants));
        affixes.prefixes(&stem.flags).chain(granted).for_each(|prefix| add(Some(prefix), &base));
    }
    for prefix in affixes.prefixes(&stem.flags).filter(|prefix| !prefix.grants.is_empty()) {
        suffixed(&stem.text, &prefix.grants, affixes).iter().for_each(|base| add(Some(prefix), base));
    }
    forms.sort_unstable();
    forms.dedup();
    forms
}

fn suffixed<'a>(stem: &str, flags: &'a [Flag], affixes: &'a Affixes) -> Vec<Suffixed<'a>> {
    let mut bases = vec![Suffixed { text: stem.to_owned(), rules: [None, None] }];
    for first in affixes.suffixes(flags) {
        let Some(text) = first.apply(stem) else { continue };
        for second in affixes.suffixes(&first.grants) {
            bases.extend(
                second.apply(&text).map(|text| Suffixed { text, rules: [Some(first), Some(second)] }),
            );
        }
        bases.push(Suffixed { text, rules: [Some(first), None] });
    }
    bases
}

/// Whether these affixes may be combined, and make a word that needs no more.
fn stands_alone(stem: &Stem, prefix: Option<&Rule>, suffixes: [Option<&Rule>; 2], affixes: &Affixes) -> bool {
    let suffixes = || suffixes.into_iter().flatten();
    let all = || prefix.into_iter().chain(suffixes());
    if all().next().is_none() {
        return !stem.has(affixes.needs_affix);
    }
    let is_circumfix = |rule: &Rule| rule.grants(affixes.circumfix);
    let has_both_ends = prefix.is_some() && suffixes().next().is_some();
    (!has_both_ends || all().all(|rule| rule.combines))
        && prefix.is_some_and(is_circumfix) == suffixes().any(is_circumfix)
        && !all().all(|rule| rule.grants(affixes.needs_affix))
        && !all().any(|rule| rule.grants(affixes.only_in_compound) || rule.grants(affixes.forbidden))
}
