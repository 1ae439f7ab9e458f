//! The only place that asks what day it is.

use chrono::{DateTime, NaiveDate, Utc};

use crate::words::Catalog;
use crate::{Error, Result};

/// Stands in for the clock, to rehearse another day.
const NOW_VARIABLE: &str = "GUESSWORK_NOW";

pub(super) fn now() -> Result<DateTime<Utc>> {
    let Ok(text) = std::env::var(NOW_VARIABLE) else {
        return Ok(Utc::now());
    };
    let invalid =
        |_| Error::new(format!("{NOW_VARIABLE} must be a time like 2027-01-31T12:00:00Z, not {text:?}"));
    DateTime::parse_from_rfc3339(&text).map(|time| time.to_utc()).map_err(invalid)
}

/// The date on the site that has `catalog`.
pub(super) fn today(catalog: &Catalog) -> Result<NaiveDate> {
    Ok(catalog.day_at(now()?))
}
