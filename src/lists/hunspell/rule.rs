//! One line of an affix table.

pub(super) type Flag = u64;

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
    pub(super) condition: Condition,
    /// The flags that the result has.
    pub(super) grants: Vec<Flag>,
    /// Whether an affix of the other end may be added too.
    pub(super) combines: bool,
    /// Whether `strip` may be the whole word.
    pub(super) strips_all: bool,
}

impl Rule {
    pub(super) fn apply(&self, word: &str) -> Option<String> {
        let classes = self.condition.0.iter();
        let (rest, is_met) = match self.end {
            End::Prefix => (word.strip_prefix(&self.strip)?, meets(classes, word.chars())),
            End::Suffix => (word.strip_suffix(&self.strip)?, meets(classes.rev(), word.chars().rev())),
        };
        (is_met && (self.strips_all || !rest.is_empty())).then(|| match self.end {
            End::Prefix => [&self.add, rest].concat(),
            End::Suffix => [rest, &self.add].concat(),
        })
    }

    pub(super) fn grants(&self, flag: Option<Flag>) -> bool {
        flag.is_some_and(|flag| self.grants.contains(&flag))
    }
}

/// A pattern such as `[^aeiou]y`, with a class for each letter.
#[derive(Debug)]
pub(super) struct Condition(Vec<Class>);

#[derive(Debug)]
struct Class {
    letters: String,
    is_negated: bool,
}

impl Condition {
    pub(super) fn parse(pattern: &str) -> Self {
        let mut classes = Vec::new();
        let mut chars = pattern.chars().peekable();
        while let Some(c) = chars.next() {
            classes.push(match c {
                '.' => Class { letters: String::new(), is_negated: true },
                '[' => Class {
                    is_negated: chars.next_if_eq(&'^').is_some(),
                    letters: chars.by_ref().take_while(|&c| c != ']').collect(),
                },
                letter => Class { letters: letter.into(), is_negated: false },
            });
        }
        Self(classes)
    }
}

fn meets<'a>(mut classes: impl Iterator<Item = &'a Class>, mut letters: impl Iterator<Item = char>) -> bool {
    classes
        .all(|class| letters.next().is_some_and(|letter| class.letters.contains(letter) != class.is_negated))
}
