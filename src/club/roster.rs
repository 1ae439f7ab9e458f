//! Who is who: one name for each member, whatever the exports call them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use crate::report::Judged;
use crate::share::Author;
use crate::text::{count, plain_name, shorten};
use crate::{Error, Result};

const MAX_REPORTED: usize = 20;
/// How alike two names are, by Jaro and Winkler's measure, when one may be a slip for the other.
const ALIKE: f64 = 0.85;

#[derive(Debug)]
pub(super) struct Member {
    /// It is shown, and is the member's key.
    pub(super) name: String,
    /// Other names, phone numbers and ids.
    pub(super) also: Vec<String>,
    /// From joining to leaving.
    pub(super) days: RangeInclusive<NaiveDate>,
    pub(super) line: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Listed {
    Member(usize),
    LeftOut,
}

#[derive(Debug)]
pub(super) struct Roster {
    members: Vec<Member>,
    /// By [`plain_name`] or id.
    listed: FxHashMap<String, Listed>,
    members_only: bool,
}

/// Someone who posted, as the export knows them.
#[derive(Default)]
struct Sender {
    id: Option<String>,
    /// The last that they posted under.
    name: String,
    plain_names: BTreeSet<String>,
    results: usize,
}

impl Roster {
    pub(super) fn new(members: Vec<Member>, left_out: Vec<String>, members_only: bool) -> Result<Self> {
        if members_only && members.is_empty() {
            return Err(Error::new("`members_only` needs a `[[member]]` table for each member"));
        }
        let mut listed =
            FxHashMap::from_iter(left_out.iter().map(|name| (plain_name(name), Listed::LeftOut)));
        for (index, member) in members.iter().enumerate() {
            for name in [&member.name].into_iter().chain(&member.also) {
                let fault = match listed.insert(plain_name(name), Listed::Member(index)) {
                    Some(Listed::Member(other)) if other != index => {
                        format!("{name:?} also stands for the member on line {}", members[other].line)
                    }
                    Some(Listed::LeftOut) => format!("{name:?} is both a member and in `leave_out`"),
                    _ => continue,
                };
                return Err(Error::new(fault).at_line(member.line));
            }
        }
        Ok(Self { members, listed, members_only })
    }

    /// The member who goes by this name or id.
    pub(super) fn member(&self, name: &str) -> Option<&Member> {
        match self.listed.get(&plain_name(name))? {
            Listed::Member(index) => Some(&self.members[*index]),
            Listed::LeftOut => None,
        }
    }

    /// Whether the player with this key is in the club on `day`.
    pub(super) fn includes(&self, key: &str, day: NaiveDate) -> bool {
        self.member(key).is_none_or(|member| member.name != key || member.days.contains(&day))
    }

    /// Credits the members' results to them, and removes those of people who are left out. Returns the keys that
    /// changed, each with its new one.
    pub(super) fn apply(
        &self,
        results: &mut Vec<Judged>,
        warnings: &mut Vec<Error>,
    ) -> Vec<(String, String)> {
        let senders = senders(results);
        let mut ids_by_name = FxHashMap::<&str, usize>::default();
        for name in
            senders.values().filter(|sender| sender.id.is_some()).flat_map(|sender| &sender.plain_names)
        {
            *ids_by_name.entry(name).or_default() += 1;
        }
        // A name that several accounts use doesn't say which of them is meant.
        let find = |sender: &Sender| {
            let is_telling = |name: &&String| sender.id.is_none() || ids_by_name[name.as_str()] == 1;
            let by_name =
                || sender.plain_names.iter().filter(is_telling).find_map(|name| self.listed.get(name));
            sender.id.as_ref().and_then(|id| self.listed.get(&plain_name(id))).or_else(by_name).copied()
        };
        let found = BTreeMap::from_iter(
            senders.iter().filter_map(|(key, sender)| Some((key.as_str(), find(sender)?))),
        );
        let strangers =
            senders.iter().filter(|(key, sender)| !found.contains_key(key.as_str()) && sender.results > 0);
        let mut reports = strangers.filter_map(|(_, sender)| self.report(sender));
        warnings.extend(reports.by_ref().take(MAX_REPORTED));
        if let more @ 1.. = reports.count() {
            warnings.push(Error::new(format!("the roster also lacks {}", count(more, "more sender"))));
        }

        results.retain_mut(|judged| {
            match judged.author.as_ref().and_then(|author| found.get(author.key())) {
                Some(&Listed::Member(index)) => {
                    judged.author = Some(Author::new(&self.members[index].name));
                    true
                }
                Some(Listed::LeftOut) => false,
                None => !self.members_only,
            }
        });
        let renamed = |(&key, listed): (&&str, &Listed)| match *listed {
            Listed::Member(index) if self.members[index].name != key => {
                Some((key.to_owned(), self.members[index].name.clone()))
            }
            _ => None,
        };
        found.iter().filter_map(renamed).collect()
    }

    /// What to say about a sender who isn't listed. A club without members has no strangers.
    fn report(&self, sender: &Sender) -> Option<Error> {
        let id =
            sender.id.as_ref().filter(|id| **id != sender.name).map(|id| format!("id {}, ", shorten(id, 40)));
        let who = format!(
            "{:?} ({}{})",
            shorten(&sender.name, 100),
            id.unwrap_or_default(),
            count(sender.results, "result")
        );
        if sender.plain_names.iter().any(|name| self.listed.contains_key(name)) {
            return Some(Error::new(format!(
                "{who} shares a name with another account; list the right one by its id"
            )));
        }
        let name = plain_name(&sender.name);
        let likeness = |member: &Member| {
            let first_word = |name: &str| name.split(' ').next().map(str::to_owned);
            let own = plain_name(&member.name);
            strsim::jaro_winkler(&name, &own).max(if first_word(&name) == first_word(&own) {
                ALIKE
            } else {
                0.0
            })
        };
        let (likeness, nearest) = self
            .members
            .iter()
            .map(|member| (likeness(member), member))
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        let fate = if self.members_only { ", and is left out" } else { "" };
        let hint = (likeness >= ALIKE)
            .then(|| format!("; if this is {:?}, add the name to that member's `also`", nearest.name));
        Some(Error::new(format!("{who} isn't on the roster{fate}{}", hint.unwrap_or_default())))
    }
}

/// By [`Author::key`].
fn senders(results: &[Judged]) -> BTreeMap<String, Sender> {
    let mut senders = BTreeMap::<String, Sender>::new();
    for (judged, author) in results.iter().filter_map(|judged| Some((judged, judged.author.as_ref()?))) {
        let sender = senders.entry(author.key().to_owned()).or_default();
        sender.results += usize::from(judged.is_played());
        if sender.name != author.name {
            sender.plain_names.insert(plain_name(&author.name));
            (sender.id, sender.name) = (author.id.clone(), author.name.clone());
        }
    }
    senders
}
