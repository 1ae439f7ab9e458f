//! Whether a grid agrees with its own header, which takes no answer to tell.

use super::finding::{Defect, Finding, ScoreFault};
use crate::share::{Found, Header, Score};

pub(super) fn check(found: &Found) -> Result<(), Finding> {
    if let Some(flaw) = found.flaw {
        return Err(Finding::Malformed(Defect::Text(flaw)));
    }
    let (rows, score, tries) = (found.rows.len(), found.score, found.tries);
    let wrong = |row, fault| Err(Finding::WrongScore { row, fault, score, tries });
    let stated = match score {
        Score::Solved(count) => Some(usize::from(count)),
        Score::Unsolved => None,
    };
    let solved = found.rows.iter().position(|row| row.is_solved()).map(|index| index + 1);
    match (solved, stated) {
        (Some(row), _) if row < rows => wrong(row, ScoreFault::GoesOn),
        (Some(row), _) if Some(row) != stated => wrong(row, ScoreFault::SolvedElsewhere),
        (None, Some(0)) => Err(Finding::Malformed(Defect::Score(tries))),
        (None, Some(stated)) if rows < stated => Err(Finding::Incomplete { rows, stated }),
        (None, Some(stated)) => wrong(stated, ScoreFault::Unsolved),
        _ if rows > tries.get() => wrong(tries.get() + 1, ScoreFault::TooManyRows),
        // Only our own game can be ended early.
        (None, None) if rows < tries.get() && matches!(found.header, Header::Classic { .. }) => {
            Err(Finding::Incomplete { rows, stated: tries.get() })
        }
        _ => Ok(()),
    }
}
