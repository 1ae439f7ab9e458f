//! Dates and times: the one strict form that we write, and the many that people and exports do.

#[cfg(feature = "site")]
mod day;
mod midnight;
#[cfg(feature = "site")]
mod stamp;
#[cfg(feature = "site")]
mod time_of_day;
#[cfg(feature = "site")]
mod written;

use std::fmt;

use chrono::{DateTime, NaiveDate, NaiveDateTime, SubsecRound, TimeDelta, Utc};

#[cfg(feature = "site")]
pub(crate) use day::{WrittenDay, is_weekday, month_named, parse_named_date};
pub(crate) use midnight::{Clock, EARLIEST_ZONE};
#[cfg(feature = "site")]
pub(crate) use stamp::{Stamp, Style, parse_cell_date};
#[cfg(feature = "site")]
pub(crate) use time_of_day::is_time_of_day;
#[cfg(feature = "site")]
pub use written::DateOrder;
#[cfg(feature = "site")]
pub(crate) use written::{TimeColumn, ambiguous_dates, unknown_time};

/// Reads exactly `YYYY-MM-DD`; chrono's parser also takes signs, spaces and short fields.
pub(crate) fn parse_date(text: &str) -> Option<NaiveDate> {
    let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else {
        return None;
    };
    let number =
        |digits: &[u8]| digits.iter().try_fold(0, |n, &digit| Some(n * 10 + char::from(digit).to_digit(10)?));
    NaiveDate::from_ymd_opt(number(&[y1, y2, y3, y4])? as i32, number(&[m1, m2])?, number(&[d1, d2])?)
}

/// The time of a message.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Posted {
    At(DateTime<Utc>),
    /// On someone's clock, in a time zone that the export doesn't name.
    Local(NaiveDateTime),
}

impl Posted {
    /// The time as if it were UTC, which is good enough to put messages in order.
    pub(crate) fn nominal(self) -> NaiveDateTime {
        match self {
            Self::At(time) => time.naive_utc(),
            Self::Local(time) => time,
        }
    }

    /// The latest that it can have been in UTC: no clock is more than 12 hours behind.
    pub(crate) fn latest(self) -> NaiveDateTime {
        match self {
            Self::At(time) => time.naive_utc(),
            Self::Local(time) => time.checked_add_signed(TimeDelta::hours(12)).unwrap_or(time),
        }
    }
}

impl fmt::Display for Posted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.nominal().trunc_subsecs(0);
        write!(f, "{}T{}{}", time.date(), time.time(), if matches!(self, Self::At(_)) { "Z" } else { "" })
    }
}
