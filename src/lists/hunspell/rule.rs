//! One line of an affix table.

use std::rc::Rc;

pub(super) type Flag = u64;
/// Sorted, and shared by all that name one alias.
pub(super) type Flags = Rc<[Flag]>;

pub(super) fn has(flags: &[Flag], flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flags.binary_search(&flag).is_ok())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum End {
    Prefix,
    Suffix,
}

/// Replaces `strip` with `add` at one end of a word that meets the condition.
#[derive(Debug)]
pub(super) struct Rule {
    pub(super) end: End,
    pub(super) strip: String,
    pub(super) add: String,
    /// What that adds to a word's size.
    pub(super) growth: isize,
    pub(super) condition: Condition,
    /// The flags that the result has.
    pub(super) grants: Flags,
    /// Whether an affix of the other end may be added too.
    pub(super) combines: bool,
}

impl Rule {
    /// With `strips_all`, `strip` may be the whole word.
    pub(super) fn apply(&self, word: &str, strips_all: bool) -> Option<String> {
        let rest = match self.end {
            End::Prefix => word.strip_prefix(&self.strip)?,
            End::Suffix => word.strip_suffix(&self.strip)?,
        };
        ((strips_all || !rest.is_empty()) && self.condition.is_met(word, self.end)).then(|| match self.end {
            End::Prefix => [&self.add, rest].concat(),
            End::Suffix => [rest, &self.add].concat(),
        })
    }

    pub(super) fn grants(&self, flag: Option<Flag>) -> bool {
        has(&self.grants, flag)
    }
}

/// A pattern such as `[^aeiou]y`, as a class for each letter with spaces between: `^aeiou =y`.
#[derive(Debug)]
pub(super) struct Condition(String);

impl Condition {
    pub(super) fn new(pattern: &str) -> Self {
        let (mut classes, mut chars) = (String::new(), pattern.chars().peekable());
        while let Some(c) = chars.next() {
            match c {
                '.' => classes.push('^'),
                '[' => {
                    classes.push(chars.next_if_eq(&'^').unwrap_or('='));
                    classes.extend(chars.by_ref().take_while(|&c| c != ']'));
                }
                letter => classes.extend(['=', letter]),
            }
            classes.push(' ');
        }
        Self(classes)
    }

    fn is_met(&self, word: &str, end: End) -> bool {
        let (mut classes, mut letters) = (self.0.split_ascii_whitespace(), word.chars());
        let fits = |class: &str, letter: Option<char>| {
            letter.is_some_and(|letter| class[1..].contains(letter) != class.starts_with('^'))
        };
        match end {
            End::Prefix => classes.all(|class| fits(class, letters.next())),
            End::Suffix => classes.rev().all(|class| fits(class, letters.next_back())),
        }
    }
}
