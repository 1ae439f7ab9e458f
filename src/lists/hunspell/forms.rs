//! The words that a stem gives with up to one prefix and two suffixes.

use std::cell::Cell;

use super::affixes::Affixes;
use super::rule::{End, Flag, Rule, has};
use super::size::Ruler;
use super::{Stem, too_many_forms};
use crate::Result;

/// Rules can combine almost without end, as Hungarian's do, so the work has a limit.
const MAX_STEPS: usize = 300_000_000;
/// Making a form costs about as much as trying this many rules.
const STEPS_A_FORM: usize = 8;

type Visit<'a> = &'a mut dyn FnMut(&str) -> Result<()>;

/// Makes only the forms that may be short enough to play.
pub(super) struct Expander<'a> {
    affixes: &'a Affixes,
    ruler: &'a Ruler,
    /// The most that a prefix, and a suffix, can shorten a word.
    losses: [isize; 2],
    steps: Cell<usize>,
}

/// A stem with up to two suffixes.
struct Base<'a> {
    text: &'a str,
    size: isize,
    suffixes: [Option<&'a Rule>; 2],
}

impl<'a> Expander<'a> {
    pub(super) fn new(affixes: &'a Affixes, ruler: &'a Ruler) -> Self {
        let losses = [End::Prefix, End::Suffix].map(|end| affixes.most_loss(end));
        Self { affixes, ruler, losses, steps: Cell::new(0) }
    }

    /// A form that can be made in two ways is visited twice.
    pub(super) fn each_form(&self, stem: &Stem<'_>, visit: Visit<'_>) -> Result<()> {
        let bare = Base { text: &stem.text, size: self.ruler.size(&stem.text), suffixes: [None; 2] };
        let prefix_loss = self.losses[0];
        self.each_base(&bare, &stem.flags, prefix_loss, &mut |base| {
            self.finish(stem, None, base, visit)?;
            let granted = base.suffixes.iter().flatten().map(|rule| &rule.grants);
            granted.chain([&stem.flags]).try_for_each(|flags| {
                let room = self.ruler.longest - base.size;
                self.each_rule(End::Prefix, flags, room, &mut |prefix| {
                    self.finish(stem, Some(prefix), base, visit)
                })
            })
        })?;
        // A prefix may also grant suffixes.
        self.each_rule(End::Prefix, &stem.flags, isize::MAX, &mut |prefix| {
            self.each_base(&bare, &prefix.grants, -prefix.growth, &mut |base| match base.suffixes {
                [None, _] => Ok(()),
                _ => self.finish(stem, Some(prefix), base, visit),
            })
        })
    }

    /// Visits `base` with each run of suffixes that leaves it at most `spare` too long.
    fn each_base(
        &self,
        base: &Base<'_>,
        flags: &[Flag],
        spare: isize,
        visit: &mut dyn FnMut(&Base<'_>) -> Result<()>,
    ) -> Result<()> {
        let room = self.ruler.longest + spare - base.size;
        if room >= 0 {
            visit(base)?;
        }
        let later_loss = match base.suffixes {
            [None, _] => self.losses[1],
            [_, None] => 0,
            _ => return Ok(()),
        };
        self.each_rule(End::Suffix, flags, room + later_loss, &mut |rule| {
            if rule.growth > room && rule.grants.is_empty() {
                return Ok(());
            }
            let Some(text) = rule.apply(base.text, self.affixes.strips_all) else { return Ok(()) };
            let suffixes = [base.suffixes[0].or(Some(rule)), base.suffixes[0].and(Some(rule))];
            self.each_base(
                &Base { text: &text, size: base.size + rule.growth, suffixes },
                &rule.grants,
                spare,
                visit,
            )
        })
    }

    /// Visits the rules of these flags that add no more than `room`.
    fn each_rule(
        &self,
        end: End,
        flags: &[Flag],
        room: isize,
        visit: &mut dyn FnMut(&Rule) -> Result<()>,
    ) -> Result<()> {
        self.spend(flags.len())?;
        for table in self.affixes.tables(end, flags) {
            let rules = &table.rules[..table.rules.partition_point(|rule| rule.growth <= room)];
            self.spend(rules.len())?;
            rules.iter().try_for_each(&mut *visit)?;
        }
        Ok(())
    }

    fn finish(
        &self,
        stem: &Stem<'_>,
        prefix: Option<&Rule>,
        base: &Base<'_>,
        visit: Visit<'_>,
    ) -> Result<()> {
        let size = base.size + prefix.map_or(0, |rule| rule.growth);
        if size > self.ruler.longest || !self.stands_alone(stem, prefix, base.suffixes) {
            return Ok(());
        }
        self.spend(STEPS_A_FORM)?;
        match prefix {
            Some(rule) => rule.apply(base.text, self.affixes.strips_all).map_or(Ok(()), |form| visit(&form)),
            None => visit(base.text),
        }
    }

    fn spend(&self, steps: usize) -> Result<()> {
        self.steps.set(self.steps.get() + steps);
        if self.steps.get() > MAX_STEPS { Err(too_many_forms()) } else { Ok(()) }
    }

    /// Whether these affixes may be combined, and make a word that needs no more.
    fn stands_alone(&self, stem: &Stem<'_>, prefix: Option<&Rule>, suffixes: [Option<&Rule>; 2]) -> bool {
        let &Affixes { needs_affix, circumfix, only_in_compound, forbidden, .. } = self.affixes;
        let suffixes = || suffixes.into_iter().flatten();
        let all = || prefix.into_iter().chain(suffixes());
        if all().next().is_none() {
            return !has(&stem.flags, needs_affix);
        }
        let is_circumfix = |rule: &Rule| rule.grants(circumfix);
        let has_both_ends = prefix.is_some() && suffixes().next().is_some();
        (!has_both_ends || all().all(|rule| rule.combines))
            && prefix.is_some_and(is_circumfix) == suffixes().any(is_circumfix)
            && !all().all(|rule| rule.grants(needs_affix))
            && !all().any(|rule| rule.grants(only_in_compound) || rule.grants(forbidden))
    }
}
