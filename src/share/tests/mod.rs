//! Each case is a text and what is read in it.

mod classic;
mod context;
mod own;
mod properties;

pub(crate) use properties::seeded;

use super::{Flaw, Found, Header, Scanner};

/// `680 3/6* 01002 22012 22222`, with the seed in brackets for one of ours, and then any flaw.
pub(super) fn describe(found: &Found) -> String {
    let mut words = vec![match &found.header {
        Header::Classic { puzzle, hard } => {
            format!("{puzzle} {}/6{}", found.score, if *hard { "*" } else { "" })
        }
        Header::Own(own) => format!("[{}] {}/6", own.seed, found.score),
    }];
    words.extend(found.rows.iter().map(ToString::to_string));
    words.extend(found.flaw.map(|flaw| match flaw {
        Flaw::Width { row, tiles, .. } => format!("(row {row} has {tiles})"),
        Flaw::Ambiguous => "(ambiguous)".into(),
    }));
    words.join(" ")
}

fn find(text: &str) -> Vec<Found> {
    Scanner::default().find(text).collect()
}

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    assert_eq!(find(text).iter().map(describe).collect::<Vec<_>>(), expected, "in:\n{text}");
}
