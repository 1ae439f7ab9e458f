//! Hunspell dictionaries, expanded into the forms that their affixes give. Compounds are not made.

mod affixes;
mod coding;
mod forms;
mod rule;
mod size;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use self::affixes::Affixes;
use self::coding::{Coding, lines, number, unmarked};
use self::forms::Expander;
use self::rule::{Flags, has};
use self::size::Ruler;
use super::entry::{Found, Sink};
use super::{Filter, List, MAX_BYTES, Reason, WordSet, affix_file};
use crate::error::InFile;
use crate::{Error, ErrorKind, Result};

/// German, and the languages that are spelt after it. Elsewhere a capital marks a name.
const CAPITALISED_NOUNS: [&str; 10] = ["de", "lb", "nds", "gsw", "bar", "ksh", "frr", "stq", "pdc", "swg"];
/// Hunspell itself takes no longer word.
const MAX_STEM_BYTES: usize = 255;
const MAX_ENTRY_BYTES: usize = 1 << 16;

/// Whether `text` starts with a count and has entries with flags.
pub(super) fn is_dictionary(text: &str) -> bool {
    let has_flags =
        |line: &str| line.split_once('/').is_some_and(|(stem, _)| stem.ends_with(char::is_alphabetic));
    let mut lines = text.lines();
    lines.next().is_some_and(|count| count.trim().parse::<u64>().is_ok()) && lines.any(has_flags)
}

pub(super) fn too_many_forms() -> Error {
    let cause = "the affixes give too many forms of these lengths; offer shorter words, or use a plain list";
    Error::new(cause).of_kind(ErrorKind::TooLarge)
}

pub(super) fn read(list: &List<'_>, affixes: &[u8], filter: &Filter<'_>, sink: Sink<'_>) -> Result<()> {
    let affix_file = affix_file(&list.file).unwrap_or_default();
    let (file, affixes) = (unmarked(&list.bytes)?, unmarked(affixes).in_file(&affix_file)?);
    let (coding, ruler) = (Coding::of(&file, &affixes).in_file(&affix_file)?, Ruler::new(filter));
    let affixes = Affixes::parse(&affixes, &ruler).in_file(&affix_file)?;
    let expander = Expander::new(&affixes, &ruler);
    let stems = || entries(&file).map(|(line, entry)| (line, entry, Stem::parse(entry, coding, &affixes)));

    // These hold for a form, whichever other stem may also give it.
    let (mut forbidden, mut unsuggested) = (WordSet::default(), WordSet::default());
    for stem in stems().filter_map(|(.., stem)| stem) {
        let is_unsuggested = affixes.never_suggested.iter().any(|&flag| has(&stem.flags, Some(flag)));
        let forms = match has(&stem.flags, affixes.forbidden) {
            true => &mut forbidden,
            false if is_unsuggested && filter.is_for_answers => &mut unsuggested,
            false => continue,
        };
        expander.each_form(&stem, &mut |form| {
            forms.insert(form);
            if forms.bytes() > MAX_BYTES / 8 { Err(too_many_forms()) } else { Ok(()) }
        })?;
    }

    let is_german =
        |tag: &str| tag.split(['-', '_']).next().is_some_and(|tag| CAPITALISED_NOUNS.contains(&tag));
    let nouns_have_capitals = is_german(filter.language) || is_german(&affixes.language);
    for (line, entry, stem) in stems() {
        match stem {
            None => sink(Found::new(line, &String::from_utf8_lossy(entry)).dropped(Reason::Unreadable))?,
            Some(stem)
                if has(&stem.flags, affixes.only_in_compound) || has(&stem.flags, affixes.forbidden) => {}
            Some(stem) if stem.text.chars().skip(nouns_have_capitals.into()).any(char::is_uppercase) => {
                sink(Found::new(line, &stem.text).dropped(Reason::Name))?;
            }
            Some(stem) => expander.each_form(&stem, &mut |form| {
                if forbidden.contains(form) {
                    return Ok(());
                }
                let fault = unsuggested.contains(form).then_some(Reason::NotSuggested);
                sink(Found { fault, ..Found::new(line, &affixes.output(form)) })
            })?,
        }
    }
    Ok(())
}

/// The lines after the count, less the comments.
fn entries(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).zip(lines(file)).filter(|&(line, entry)| {
        !matches!(entry.first(), None | Some(b'\t' | b' ' | b'#' | b'/'))
            && (line > 1 || number(entry).is_none())
    })
}

struct Stem<'a> {
    text: Cow<'a, str>,
    flags: Flags,
}

impl<'a> Stem<'a> {
    fn parse(entry: &'a [u8], coding: Coding, affixes: &Affixes) -> Option<Self> {
        // Grammatical fields follow a tab, or look like ` po:noun`.
        let ends = |&at: &usize| entry[at] == b'\t' || entry[at] == b' ' && entry.get(at + 3) == Some(&b':');
        let entry = &entry[..(0..entry.len()).find(ends).unwrap_or(entry.len())];
        let slash = (1..entry.len()).find(|&at| entry[at] == b'/' && entry[at - 1] != b'\\');
        let (text, flags) = slash.map_or((entry, &b""[..]), |at| (&entry[..at], &entry[at + 1..]));
        if text.len() > MAX_STEM_BYTES || entry.len() > MAX_ENTRY_BYTES {
            return None;
        }
        let flags = affixes.flag_set(flags.split(|&byte| byte == b' ').next()?, coding)?;
        Some(Self { text: affixes.without_ignored(coding.text(text.trim_ascii())?), flags })
    }
}
