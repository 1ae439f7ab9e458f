//! The parts of a `.aff` file that decide which words exist.

use rustc_hash::FxHashMap;

use super::rule::{Condition, End, Flag, Rule};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, Default)]
enum Notation {
    #[default]
    OneCharacter,
    TwoCharacters,
    Numbers,
}

#[derive(Debug, Default)]
struct Table {
    combines: bool,
    /// The rules that its header announced and that are still to come.
    expected: usize,
    rules: Vec<Rule>,
}

#[derive(Debug, Default)]
pub(super) struct Affixes {
    notation: Notation,
    /// The sets of flags that entries name by number, once the `AF` header has been seen.
    aliases: Option<Vec<Vec<Flag>>>,
    tables: FxHashMap<(End, Flag), Table>,
    conversions: Vec<(String, String)>,
    strips_all: bool,
    pub(super) is_german: bool,
    pub(super) needs_affix: Option<Flag>,
    pub(super) only_in_compound: Option<Flag>,
    pub(super) forbidden: Option<Flag>,
    pub(super) circumfix: Option<Flag>,
}

impl Affixes {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let mut affixes = Self::default();
        // These two apply to the whole file, wherever they stand.
        for fields in text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()) {
            match fields[..] {
                ["FLAG", "long", ..] => affixes.notation = Notation::TwoCharacters,
                ["FLAG", "num", ..] => affixes.notation = Notation::Numbers,
                ["FULLSTRIP", ..] => affixes.strips_all = true,
                _ => {}
            }
        }
        for (line, directive) in (1..).zip(text.lines()) {
            let fields: Vec<_> = directive.split_whitespace().collect();
            affixes.read_directive(&fields).map_err(|error| error.at_line(line))?;
        }
        Ok(affixes)
    }

    pub(super) fn prefixes<'a>(&'a self, flags: &'a [Flag]) -> impl Iterator<Item = &'a Rule> {
        self.rules(End::Prefix, flags)
    }

    pub(super) fn suffixes<'a>(&'a self, flags: &'a [Flag]) -> impl Iterator<Item = &'a Rule> {
        self.rules(End::Suffix, flags)
    }

    /// A form as it is written, where the dictionary stores it another way.
    pub(super) fn output(&self, form: &str) -> String {
        self.conversions.iter().fold(form.to_owned(), |form, (from, to)| form.replace(from, to))
    }

    /// The flags after a slash, which are an alias's number if the file has aliases.
    pub(super) fn flag_set(&self, text: &str) -> Result<Vec<Flag>> {
        let Some(aliases) = self.aliases.as_ref().filter(|_| !text.is_empty()) else {
            return self.flags(text);
        };
        let alias = text.parse().ok().and_then(|number: usize| aliases.get(number.checked_sub(1)?));
        alias.cloned().ok_or_else(|| Error::new(format!("the affix file has no alias {text:?}")))
    }

    fn flags(&self, text: &str) -> Result<Vec<Flag>> {
        let characters: Vec<_> = text.chars().map(Flag::from).collect();
        let number =
            |text: &str| text.parse().map_err(|_| Error::new(format!("the flag {text:?} is no number")));
        match self.notation {
            Notation::OneCharacter => Ok(characters),
            Notation::TwoCharacters => {
                Ok(characters.chunks(2).map(|pair| pair.iter().fold(0, |flag, c| flag << 32 | c)).collect())
            }
            Notation::Numbers => text.split(',').filter(|part| !part.is_empty()).map(number).collect(),
        }
    }

    fn flag(&self, text: &str) -> Result<Option<Flag>> {
        Ok(self.flags(text)?.first().copied())
    }

    fn rules<'a>(&'a self, end: End, flags: &'a [Flag]) -> impl Iterator<Item = &'a Rule> {
        flags.iter().filter_map(move |&flag| self.tables.get(&(end, flag))).flat_map(|table| &table.rules)
    }

    fn read_directive(&mut self, fields: &[&str]) -> Result<()> {
        match *fields {
            ["PFX", ..] => self.read_affix(End::Prefix, &fields[1..])?,
            ["SFX", ..] => self.read_affix(End::Suffix, &fields[1..])?,
            ["AF", _count, ..] if self.aliases.is_none() => self.aliases = Some(Vec::new()),
            ["AF", flags, ..] => {
                let flags = self.flags(flags)?;
                self.aliases.get_or_insert_default().push(flags);
            }
            ["NEEDAFFIX" | "PSEUDOROOT", flag, ..] => self.needs_affix = self.flag(flag)?,
            ["ONLYINCOMPOUND", flag, ..] => self.only_in_compound = self.flag(flag)?,
            ["FORBIDDENWORD", flag, ..] => self.forbidden = self.flag(flag)?,
            ["CIRCUMFIX", flag, ..] => self.circumfix = self.flag(flag)?,
            ["OCONV", from, to, ..] => self.conversions.push((from.to_owned(), to.to_owned())),
            ["CHECKSHARPS", ..] => self.is_german = true,
            ["LANG", language, ..] => self.is_german |= language.starts_with("de"),
            ["COMPLEXPREFIXES", ..] => {
                return Err(Error::new("COMPLEXPREFIXES is not supported; use a plain list instead"));
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads a table's header (`S Y 2`) or one of its rules (`S y ies/X [^aeiou]y`).
    fn read_affix(&mut self, end: End, fields: &[&str]) -> Result<()> {
        let &[flag, second, third, ref rest @ ..] = fields else {
            return Err(Error::new("an affix line needs at least four fields"));
        };
        let key = (end, self.flag(flag)?.unwrap_or_default());
        if self.tables.get(&key).is_none_or(|table| table.expected == 0) {
            let unannounced = |_| Error::new(format!("flag {flag} has more rules than its header says"));
            let table = self.tables.entry(key).or_default();
            (table.combines, table.expected) = (second == "Y", third.parse().map_err(unannounced)?);
            return Ok(());
        }
        let (add, grants) = third.split_once('/').unwrap_or((third, ""));
        let grants = self.flag_set(grants)?;
        let letters = |field: &str| if field == "0" { String::new() } else { field.to_owned() };
        let (strip, add) = (letters(second), letters(add));
        let condition = Condition::parse(rest.first().unwrap_or(&"."));
        let table = self.tables.entry(key).or_default();
        table.expected -= 1;
        // Elisions and hyphens multiply the forms, and none of them can be played.
        if !add.contains(['\'', '’', '-']) {
            let (combines, strips_all) = (table.combines, self.strips_all);
            table.rules.push(Rule { end, strip, add, condition, grants, combines, strips_all });
        }
        Ok(())
    }
}
