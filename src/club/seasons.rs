//! Which seasons a day is in.

use chrono::{Datelike, NaiveDate, Weekday};

#[derive(Debug)]
pub(super) enum Seasons {
    Months,
    /// With the day that they start on.
    Weeks(Weekday),
    /// They may overlap, and leave gaps.
    Named(Vec<Span>),
}

/// A season's days and name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Span {
    pub(super) first: NaiveDate,
    pub(super) last: NaiveDate,
    pub(super) name: String,
}

impl Seasons {
    pub(super) fn on(&self, day: NaiveDate) -> Vec<Span> {
        let month = || {
            let (first, last) = (day.with_day(1)?, day.with_day(day.num_days_in_month().into())?);
            Some(Span { first, last, name: format!("{:04}-{:02}", day.year(), day.month()) })
        };
        let week = |start| {
            let (first, last) = day.week(start).checked_days()?.into_inner();
            // Only weeks from Monday have a standard number.
            let name = if start == Weekday::Mon {
                format!("{}-W{:02}", day.iso_week().year(), day.iso_week().week())
            } else {
                first.to_string()
            };
            Some(Span { first, last, name })
        };
        match self {
            Self::Months => Vec::from_iter(month()),
            Self::Weeks(start) => Vec::from_iter(week(*start)),
            Self::Named(spans) => {
                spans.iter().filter(|span| (span.first..=span.last).contains(&day)).cloned().collect()
            }
        }
    }
}
