//! Which of the tiles after a header are its grid.
//!
//! Posts put remarks between rows, words beside them, decorations around them and other games below.
//! So doubtful rows are taken only when they make the grid agree with its score: the layout of a post
//! may leave a result incomplete, but should never make it impossible.

use super::Score;
use super::classic::CLASSIC_LENGTH;
use super::found::Flaw;
use super::markup::has_words;
use super::other_games::{self, names_other_game};
use super::own::{seed_field, split_line};
use super::tiles::{Look, Palette, Run, next_run};
use super::untouched;
use crate::rules::{Pattern, Tries, check_length};

/// Fewer tiles than this are a row only when they have a line to themselves.
const MIN_WIDTH: usize = 3;
const MAX_CANDIDATES: usize = 24;
/// How many lines of remarks a grid is looked for beyond.
const MAX_REMARKS: usize = 30;

/// What a header says about the grid to come.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    pub(super) score: Score,
    pub(super) tries: Tries,
    /// Our own headers state it. A classic grid may be a clone's, so if it is missing the first row decides.
    pub(super) width: Option<usize>,
    pub(super) own: bool,
}

impl Expected {
    pub(super) fn width(self) -> usize {
        self.width.unwrap_or(CLASSIC_LENGTH)
    }

    /// Takes the width from the first tiles in `text`, since a clone's words may have any length.
    pub(super) fn as_wide_as_first_row(self, text: &str) -> Self {
        let runs = text.lines().take(MAX_REMARKS).filter_map(|line| next_run(line, 0, self.palette()));
        let tiles = runs.map(|run| run.clues().len()).find(|&tiles| tiles >= MIN_WIDTH);
        let width =
            |tiles: usize| check_length(tiles).or_else(|_| check_length(tiles / self.rows().max(1))).ok();
        Self { width: tiles.and_then(width), ..self }
    }

    fn palette(self) -> Palette {
        if self.own { Palette::SquaresAndSymbols } else { Palette::Squares }
    }

    /// If so, the score says nothing about how many rows there are.
    pub(super) fn may_end_early(self) -> bool {
        self.own && self.score == Score::Unsolved
    }

    pub(super) fn rows(self) -> usize {
        match self.score {
            Score::Solved(count) => usize::from(count),
            Score::Unsolved => self.tries.get(),
        }
    }
}

/// What ends the text that a grid is looked for in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Message,
    ClassicHeader,
    /// The score of one of our own headers, so the text ends with its title.
    OwnScore,
}

/// The rows under a header.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Grid {
    pub(super) rows: Vec<Pattern>,
    pub(super) flaw: Option<Flaw>,
    /// Whether it is just what the score promised.
    pub(super) agrees: bool,
    /// Whether words with a number or a colon, as a header or a speaker's name has, stand above it.
    pub(super) interrupted: bool,
}

/// What lies between a row and the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    SameLine,
    LineBreak,
    BlankLines,
    Words,
}

/// Where a row stands.
#[derive(Clone, Copy, Default)]
struct Place {
    gap: Gap,
    /// Whether words come before it on its line.
    aside: bool,
    /// Whether it may be another result's: another game was named above it, or a header is beside it.
    contested: bool,
    /// Whether words are beside it, so that it may be part of a remark.
    remarked: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Missing when no word is that long or short.
    pattern: Option<Pattern>,
    width: usize,
    look: Look,
    place: Place,
}

impl Candidate {
    fn is_solved(&self) -> bool {
        self.pattern.is_some_and(Pattern::is_solved)
    }
}

/// Reads grids, reusing its buffers.
#[derive(Default)]
pub(super) struct GridReader {
    candidates: Vec<Candidate>,
    taken: Vec<Candidate>,
    /// The place of the next candidate.
    place: Place,
    interrupted: bool,
}

impl GridReader {
    /// The grid in `text`, which runs from the end of a header to its `ending`.
    pub(super) fn read(&mut self, text: &str, expected: Expected, ending: Ending) -> Grid {
        match untouched::rows(text, expected) {
            Some(rows) => Grid { rows, flaw: None, agrees: true, interrupted: false },
            None => self.read_carefully(text, expected, ending),
        }
    }

    pub(super) fn read_carefully(&mut self, text: &str, expected: Expected, ending: Ending) -> Grid {
        self.gather(text, expected, ending);
        let agrees = self.choose(expected);
        let is_uniform =
            |&width: &usize| self.taken.iter().all(|row| row.width == width && row.pattern.is_some());
        let uniform = self.taken.first().map(|row| row.width).filter(is_uniform);
        let width = expected.width.or(uniform).unwrap_or(CLASSIC_LENGTH);
        let mut rows = Vec::with_capacity(self.taken.len());
        rows.extend(self.taken.iter().map_while(|row| row.pattern.filter(|_| row.width == width)));
        let misfit = self.taken.get(rows.len());
        let flaw = misfit.map(|row| Flaw::Width { row: rows.len() + 1, tiles: row.width, expected: width });
        Grid { rows, flaw, agrees, interrupted: self.interrupted }
    }

    /// Lists everything that could be a row.
    fn gather(&mut self, text: &str, expected: Expected, ending: Ending) {
        self.candidates.clear();
        self.place = Place { aside: true, ..Place::default() };
        let (line, mut text) = split_line(text);
        self.interrupted = false;
        let mut goes_on = self.gather_line(line, expected)
            && (!self.candidates.is_empty()
                || !other_games::has_header(line)
                || self.pass_words(line, expected));
        let mut remarks = 0;
        while goes_on && !text.is_empty() && remarks < MAX_REMARKS {
            let (line, below) = split_line(text);
            // Tiles before the next header decorate it, unless a last row ran into it.
            let leads_to_header = ending != Ending::Message && line.len() == text.len();
            if leads_to_header
                && ending == Ending::OwnScore
                && expected.may_end_early()
                && !runs_into_words(line)
            {
                return;
            }
            self.place.contested |= leads_to_header;
            self.place.gap = self.place.gap.max(Gap::LineBreak);
            self.place.aside = leads_to_header;
            let before = self.candidates.len();
            goes_on = self.gather_line(line, expected)
                && (self.candidates.len() > before || self.pass_line(line, expected));
            remarks += usize::from(self.place.gap == Gap::Words && !line.is_empty());
            text = below;
        }
    }

    /// Whether the rows so far reach a solved one where the score says, or later.
    fn is_finished(&self, expected: Expected) -> bool {
        self.candidates.last().is_some_and(|row| row.is_solved() && !row.place.aside)
            && self.candidates.len() >= expected.rows()
    }

    /// Takes note of a line without rows. Returns false if the grid can't go on after it.
    fn pass_line(&mut self, line: &str, expected: Expected) -> bool {
        if self.is_finished(expected) {
            return false;
        }
        if !has_words(line) {
            self.place.gap = self.place.gap.max(Gap::BlankLines);
            return true;
        }
        self.place.gap = Gap::Words;
        self.interrupted |=
            self.candidates.is_empty() && line.contains(|c: char| c == ':' || c.is_ascii_digit());
        !is_own_link(line) && self.pass_words(line, expected)
    }

    /// Returns false if the rows after these words must be another game's.
    fn pass_words(&mut self, words: &str, expected: Expected) -> bool {
        if !names_other_game(words) {
            return true;
        }
        self.place.contested = true;
        // A name may be a passing mention, but with the same score its claim is as good and is nearer.
        self.candidates.is_empty() && !words.contains(&format!("{}/", expected.score))
    }

    /// Adds the rows on one line. Returns false where something that isn't this result begins.
    fn gather_line(&mut self, line: &str, expected: Expected) -> bool {
        let (mut from, mut after_row) = (0, 0);
        while let Some(run) = next_run(line, from, expected.palette()) {
            let (before, after) = (&line[after_row..run.start], &line[run.end..]);
            let is_alone = || {
                !has_words(before) && !has_words(after) && next_run(after, 0, expected.palette()).is_none()
            };
            if run.clues().len() >= MIN_WIDTH || from == 0 && !self.place.aside && is_alone() {
                if has_words(before) {
                    if self.is_finished(expected)
                        || seed_field(before).is_some()
                        || !self.pass_words(before, expected)
                    {
                        return false;
                    }
                    self.place.aside = true;
                }
                if run.foreign {
                    self.place.contested = true;
                } else {
                    self.place.remarked = has_words(before) || self.remark_follows(after, expected);
                    self.push(&run, expected.width());
                }
                after_row = run.end;
            }
            if self.candidates.len() >= MAX_CANDIDATES {
                return false;
            }
            from = run.end;
        }
        true
    }

    /// Whether the text `after` a run remarks on it. Where rows share a line, words go with the last.
    fn remark_follows(&self, after: &str, expected: Expected) -> bool {
        let next = next_run(after, 0, expected.palette()).filter(|_| self.place.gap == Gap::SameLine);
        let beside = next.map_or(after, |next| &after[..next.start]);
        has_words(beside) && !is_own_link(beside)
    }

    /// Adds a run as one row, or as several if it is rows that lost their line breaks.
    fn push(&mut self, run: &Run, width: usize) {
        let clues = run.clues();
        let width = if clues.len().is_multiple_of(width) { width } else { clues.len() };
        for row in clues.chunks(width) {
            self.candidates.push(Candidate {
                pattern: Pattern::new(row).ok(),
                width,
                look: run.look,
                place: self.place,
            });
            self.place.gap = Gap::SameLine;
        }
    }

    /// Takes the first reading that agrees with the score, or else the plainest one, and says which.
    fn choose(&mut self, expected: Expected) -> bool {
        let Self { candidates, taken, .. } = self;
        let plain = || candidates.iter().filter(|row| !row.place.aside);
        let past_decoration = || {
            candidates
                .iter()
                .skip_while(|row| row.width != expected.width() || row.place.gap < Gap::BlankLines)
        };
        let left_column =
            || candidates.iter().filter(|row| row.place.gap != Gap::SameLine && !row.place.contested);
        let agrees = take(plain(), expected, taken)
            || take(plain().filter(|row| row.width >= MIN_WIDTH), expected, taken)
            || take(candidates.iter(), expected, taken)
            || !expected.may_end_early() && take(past_decoration(), expected, taken)
            || expected.rows() > 1 && take(left_column(), expected, taken);
        if !agrees {
            let any_plain = plain().next().is_some();
            take(candidates.iter().filter(|row| !row.place.aside || !any_plain), expected, taken);
        }
        agrees
    }
}

fn is_own_link(text: &str) -> bool {
    text.contains("#seed=")
}

/// Whether `line` is tiles and then words, as when a share is pasted straight after another.
fn runs_into_words(line: &str) -> bool {
    let run = next_run(line, 0, Palette::SquaresAndSymbols);
    run.is_some_and(|run| !has_words(&line[..run.start]) && has_words(&line[run.end..]))
}

/// Fills `taken` with the grid that starts at the first of `rows`, and says whether it agrees with the
/// score. If it doesn't, only the rows before the first doubtful one are kept.
fn take<'a>(
    rows: impl Iterator<Item = &'a Candidate>,
    expected: Expected,
    taken: &mut Vec<Candidate>,
) -> bool {
    let mut certain = None;
    taken.clear();
    for row in rows {
        if is_past_the_end(row, taken, expected) {
            break;
        }
        let Place { gap, contested, remarked, .. } = row.place;
        let follows_on = match taken.last() {
            // Our own early end may have no rows, so nothing says that a distant grid is its grid.
            None => gap < Gap::BlankLines || !expected.may_end_early(),
            Some(last) => {
                let double_spaced =
                    (taken.len() == 1 || last.place.gap == Gap::BlankLines) && !last.is_solved();
                let follows_on = gap < Gap::BlankLines || gap == Gap::BlankLines && double_spaced;
                let finished = last.is_solved() || taken.len() >= expected.rows();
                if finished && !(follows_on && row.width == last.width) {
                    break;
                }
                follows_on
            }
        };
        if !follows_on || contested || remarked && expected.may_end_early() {
            certain.get_or_insert(taken.len());
        }
        taken.push(*row);
    }
    let agrees = is_as_promised(taken, expected);
    if let Some(len) = certain.filter(|_| !agrees) {
        taken.truncate(len);
    }
    agrees
}

fn is_as_promised(grid: &[Candidate], expected: Expected) -> bool {
    let solved_at = || grid.iter().position(Candidate::is_solved).map(|at| at + 1);
    grid.len() == expected.rows()
        && grid.iter().all(|row| row.width == expected.width())
        && solved_at() == (expected.score != Score::Unsolved).then_some(grid.len())
}

/// Whether `grid` needs no more rows, and something sets `row` apart from it.
fn is_past_the_end(row: &Candidate, grid: &[Candidate], expected: Expected) -> bool {
    let Some(last) = grid.last() else { return false };
    let changes_symbols =
        || row.look.departs_from(grid.iter().map(|row| row.look).fold(Look::default(), Look::with));
    if is_as_promised(grid, expected) {
        return row.place.remarked || row.place.gap >= Gap::BlankLines || changes_symbols();
    }
    let breaks_spacing = row.place.gap == Gap::BlankLines && last.place.gap < Gap::BlankLines;
    expected.may_end_early() && (breaks_spacing || changes_symbols())
}
