//! The parts of a `.aff` file that decide which words exist.

use std::borrow::Cow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::coding::{Coding, fields, lines, number};
use super::rule::{Condition, End, Flag, Flags, Rule};
use super::size::Ruler;
use crate::{Error, ErrorKind, Result};

/// Several times what the largest dictionaries have, and within 200 MB once they are parsed.
const MAX_RULES: usize = 400_000;
const MAX_MEGABYTES: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Table {
    combines: bool,
    /// The rules that its header announced and that are still to come.
    expected: u64,
    /// Those that add least come first.
    pub(super) rules: Vec<Rule>,
}

#[derive(Debug, Default)]
pub(super) struct Affixes {
    /// The sets of flags that entries name by number, once the `AF` header has been seen.
    aliases: Option<Vec<Flags>>,
    tables: FxHashMap<(End, Flag), Table>,
    rule_count: usize,
    conversions: FxHashMap<String, String>,
    /// The most bytes that a conversion replaces.
    widest_conversion: usize,
    ignored: String,
    pub(super) strips_all: bool,
    pub(super) language: String,
    pub(super) needs_affix: Option<Flag>,
    pub(super) only_in_compound: Option<Flag>,
    pub(super) forbidden: Option<Flag>,
    pub(super) circumfix: Option<Flag>,
    pub(super) never_suggested: Vec<Flag>,
}

impl Affixes {
    pub(super) fn parse(file: &[u8], ruler: &Ruler) -> Result<Self> {
        if file.len() > MAX_MEGABYTES << 20 {
            return Err(too_large());
        }
        let (mut affixes, coding) = (Self::default(), Coding::of(file, file)?);
        // This applies to the whole file, wherever it stands.
        for line in lines(file).filter(|line| line.starts_with(b"IGNORE")) {
            affixes.ignored.extend(fields(line).get(1).and_then(|characters| coding.text(characters)));
        }
        for (line, directive) in (1..).zip(lines(file)) {
            affixes.read_directive(&fields(directive), coding, ruler).map_err(|error| error.at_line(line))?;
        }
        affixes.tables.values_mut().for_each(|table| table.rules.sort_by_key(|rule| rule.growth));
        Ok(affixes)
    }

    pub(super) fn tables<'a>(&'a self, end: End, flags: &'a [Flag]) -> impl Iterator<Item = &'a Table> {
        flags.iter().filter_map(move |&flag| self.tables.get(&(end, flag)))
    }

    /// The most that one affix of this end can shorten a word.
    pub(super) fn most_loss(&self, end: End) -> isize {
        let tables = self.tables.iter().filter(|((own, _), _)| *own == end);
        tables.filter_map(|(_, table)| table.rules.first()).map(|rule| -rule.growth).fold(0, isize::max)
    }

    pub(super) fn without_ignored<'a>(&self, text: Cow<'a, str>) -> Cow<'a, str> {
        let is_ignored = |c| self.ignored.contains(c);
        if !self.ignored.is_empty() && text.contains(is_ignored) {
            text.replace(is_ignored, "").into()
        } else {
            text
        }
    }

    /// A form as it is written, where the dictionary stores it another way. The longest conversion wins.
    pub(super) fn output<'a>(&self, form: &'a str) -> Cow<'a, str> {
        if self.conversions.is_empty() {
            return form.into();
        }
        let (mut written, mut rest) = (String::new(), form);
        while let Some(first) = rest.chars().next() {
            let mut starts =
                (1..=self.widest_conversion.min(rest.len())).rev().filter_map(|end| rest.get(..end));
            let converted = starts.find_map(|from| Some((from.len(), self.conversions.get(from)?.as_str())));
            let (taken, to) = converted.unwrap_or((first.len_utf8(), &rest[..first.len_utf8()]));
            written.push_str(to);
            rest = &rest[taken..];
        }
        written.into()
    }

    /// The flags after a slash, which are an alias's number if the file has aliases.
    pub(super) fn flag_set(&self, field: &[u8], coding: Coding) -> Option<Flags> {
        match self.aliases.as_ref().filter(|_| !field.is_empty()) {
            Some(aliases) => {
                aliases.get(usize::try_from(number(field)?).ok()?.checked_sub(1)?).map(Rc::clone)
            }
            None => coding.flags(field).map(distinct),
        }
    }

    fn read_directive(&mut self, fields: &[&[u8]], coding: Coding, ruler: &Ruler) -> Result<()> {
        let flag = |field: &[u8]| coding.flags(field).and_then(|flags| flags.first().copied());
        let text = |field| coding.text(field).unwrap_or_default().into_owned();
        match *fields {
            [b"PFX", ..] => self.read_affix(End::Prefix, &fields[1..], coding, ruler)?,
            [b"SFX", ..] => self.read_affix(End::Suffix, &fields[1..], coding, ruler)?,
            [b"AF", ..] if self.aliases.is_none() => self.aliases = Some(Vec::new()),
            [b"AF", ref rest @ ..] => {
                let flags = rest.first().and_then(|field| coding.flags(field)).unwrap_or_default();
                self.aliases.get_or_insert_default().push(distinct(flags));
            }
            [b"NEEDAFFIX" | b"PSEUDOROOT", field, ..] => self.needs_affix = flag(field),
            [b"ONLYINCOMPOUND", field, ..] => self.only_in_compound = flag(field),
            [b"FORBIDDENWORD", field, ..] => self.forbidden = flag(field),
            [b"CIRCUMFIX", field, ..] => self.circumfix = flag(field),
            [b"NOSUGGEST" | b"SUBSTANDARD", field, ..] => self.never_suggested.extend(flag(field)),
            [b"OCONV", from, to, ..] => {
                self.widest_conversion = self.widest_conversion.max(from.len().min(100));
                self.conversions.insert(text(from), text(to));
            }
            [b"FULLSTRIP", ..] => self.strips_all = true,
            // Only German has this rule for ß.
            [b"CHECKSHARPS", ..] => self.language = "de".to_owned(),
            [b"LANG", language, ..] => self.language = text(language),
            [b"COMPLEXPREFIXES", ..] => {
                return Err(Error::new("COMPLEXPREFIXES is not supported; use a plain list instead"));
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads a table's header (`S Y 2`) or one of its rules (`S y ies/X [^aeiou]y`).
    fn read_affix(&mut self, end: End, fields: &[&[u8]], coding: Coding, ruler: &Ruler) -> Result<()> {
        let &[flag, second, third, ref rest @ ..] = fields else {
            return Err(Error::new("an affix line needs at least four fields"));
        };
        let name = String::from_utf8_lossy(flag);
        let key = coding.flags(flag).and_then(|flags| Some((end, *flags.first()?)));
        let key =
            key.ok_or_else(|| Error::new(format!("the flag {name:?} is not written as `FLAG` says")))?;
        self.rule_count += 1;
        if self.rule_count > MAX_RULES {
            return Err(too_large());
        }
        if self.tables.get(&key).is_none_or(|table| table.expected == 0) {
            let unannounced = || Error::new(format!("flag {name} has more rules than its header says"));
            let table = self.tables.entry(key).or_default();
            (table.combines, table.expected) = (second == b"Y", number(third).ok_or_else(unannounced)?);
            return Ok(());
        }
        let mut parts = third.splitn(2, |&byte| byte == b'/');
        let letters =
            |field: &[u8]| coding.text(if field == b"0" { b"" } else { field }).map(Cow::into_owned);
        let add = parts.next().and_then(letters).map(|add| self.without_ignored(add.into()).into_owned());
        let grants = self.flag_set(parts.next().unwrap_or_default(), coding).unwrap_or_default();
        let condition = coding.text(rest.first().copied().unwrap_or(b".")).map(|text| Condition::new(&text));
        let table = self.tables.entry(key).or_default();
        table.expected -= 1;
        // Elisions and hyphens multiply the forms, and few alphabets can play them.
        if let (Some(strip), Some(add), Some(condition)) = (letters(second), add, condition)
            && ruler.may_play(&add)
        {
            let growth = ruler.size(&add) - ruler.size(&strip);
            table.rules.push(Rule { end, strip, add, growth, condition, grants, combines: table.combines });
        }
        Ok(())
    }
}

fn distinct(mut flags: Vec<Flag>) -> Flags {
    flags.sort_unstable();
    flags.dedup();
    flags.into()
}

fn too_large() -> Error {
    let cause = format!("an affix file can have at most {MAX_RULES} rules and {MAX_MEGABYTES} MB");
    Error::new(cause).of_kind(ErrorKind::TooLarge)
}
