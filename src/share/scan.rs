//! Finds results in running text: first the headers, then the grid between each and the next.

use std::vec::Drain;

use memchr::{memchr, memchr_iter, memrchr};

use super::classic::Game;
use super::context::{Context, Extent, is_from_archive};
use super::found::{Flaw, Found, Header};
use super::grid::{Ending, Expected, Grid, GridReader};
use super::score::{Fraction, has_score};
use super::tiles::{Palette, next_run};
use super::{Score, classic, markup, other_games, own};
use crate::rules::Tries;

/// Finds results, reusing its buffers from one text to the next.
#[derive(Default)]
pub(crate) struct Scanner {
    /// The clone whose shares are read instead of the classic game's.
    game: Option<String>,
    grids: GridReader,
    results: Vec<Found>,
    cut_headers: Vec<u64>,
    skipped_games: Vec<String>,
}

impl Scanner {
    pub(crate) fn for_game(name: Option<&str>) -> Self {
        Self { game: name.map(str::to_owned), ..Self::default() }
    }

    /// Every result in the message `text`, in order.
    pub(crate) fn find(&mut self, text: &str) -> Drain<'_, Found> {
        self.find_within(text, Extent::Message)
    }

    pub(crate) fn find_within(&mut self, text: &str, extent: Extent) -> Drain<'_, Found> {
        let mut context = Context::new(text, extent);
        let mut search = Headers::new(text, self.game.as_deref().map_or(Game::Classic, Game::Named));
        let mut headers = search.by_ref().peekable();
        while let Some(this) = headers.next() {
            let next = headers.peek();
            let below = &text[this.end..next.map_or(text.len(), |next| next.start)];
            let ending = next.map_or(Ending::Message, |next| match next.header {
                Header::Own(_) => Ending::OwnScore,
                Header::Classic { .. } => Ending::ClassicHeader,
            });
            let mut read = |header: &Header, score, tries| {
                let expected = expected(header, score, tries);
                let is_clone = self.game.is_some() && !expected.own;
                self.grids.read(
                    below,
                    if is_clone { expected.as_wide_as_first_row(below) } else { expected },
                    ending,
                )
            };
            let Fraction { score, tries, .. } = this.fraction;
            let mut grid = read(&this.header, score, tries);

            if let Some(last) = self.results.last_mut().filter(|last| is_bare_classic(last)) {
                if (&last.header, last.score) == (&this.header, score) {
                    // People often type their score, then paste the same header with its grid.
                    self.results.pop();
                } else if !grid.agrees && is_mid_sentence(&text[..this.start]) {
                    // A remark between a header and its grid may mention another day's score.
                    let earlier = read(&last.header, last.score, last.tries);
                    if earlier.agrees && matches!(this.header, Header::Classic { .. }) {
                        (last.rows, last.remark, grid) = (earlier.rows, false, Grid::default());
                    }
                }
            }
            let Located { start, end, line, quoted, header, ambiguous, .. } = this;
            let flaw = ambiguous.then_some(Flaw::Ambiguous).or(grid.flaw);
            let quoted = context.is_passed_on(start) || quoted;
            let is_classic = matches!(header, Header::Classic { .. });
            let is_bare = is_classic && grid.rows.is_empty() && flaw.is_none();
            let remark = is_bare && context.has_remarks(end, beside_headers);
            let archived = is_classic && is_from_archive(&text[..start]);
            self.results.push(Found {
                line,
                quoted,
                remark,
                archived,
                header,
                score,
                tries,
                rows: grid.rows,
                flaw,
                interrupted: grid.interrupted,
            });
        }
        (self.cut_headers, self.skipped_games) = (search.cut, search.skipped_games);
        self.results.drain(..)
    }

    /// The lines of the last text with a score of ours that lacks its `Seed:` or its `Version:`.
    pub(crate) fn cut_headers(&self) -> &[u64] {
        &self.cut_headers
    }

    /// The name of the game for each result of another game in the last text.
    pub(crate) fn skipped_games(&mut self) -> Drain<'_, String> {
        self.skipped_games.drain(..)
    }
}

fn expected(header: &Header, score: Score, tries: Tries) -> Expected {
    match header {
        Header::Own(own) => {
            Expected { score, tries, width: own.settings.map(|settings| settings.length), own: true }
        }
        Header::Classic { .. } => Expected { score, tries, width: None, own: false },
    }
}

fn is_bare_classic(found: &Found) -> bool {
    matches!(found.header, Header::Classic { .. }) && found.rows.is_empty() && found.flaw.is_none()
}

fn beside_headers(text: &str) -> Vec<&str> {
    let mut from = 0;
    let before = |header: Located| &text[std::mem::replace(&mut from, header.end)..header.start];
    let mut parts = Vec::from_iter(Headers::new(text, Game::Any).map(before));
    parts.push(&text[from..]);
    parts
}

fn is_mid_sentence(before: &str) -> bool {
    before.chars().rev().take(8).take_while(|&c| c != '\n').any(char::is_alphanumeric)
}

/// Whether `text` has a result with rows, of any game.
pub(crate) fn has_grid(text: &str) -> bool {
    let mut scanner = Scanner::default();
    let has_rows = scanner.find(text).any(|found| !found.rows.is_empty());
    has_rows || !scanner.skipped_games.is_empty()
}

/// Whether a result's header of any game, or the first line of it, is on `line`.
pub(crate) fn starts_result(line: &str) -> bool {
    own::has_settings(line) || Headers::new(line, Game::Any).next().is_some()
}

/// Where the last result in `text` starts, which is a place where the text may be cut.
pub(crate) fn last_start(text: &str) -> Option<usize> {
    let start = Headers::new(text, Game::Any).last()?.start;
    let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let before = &text[line_start..start];
    let ends_another = has_score(before) || next_run(before, 0, Palette::SquaresAndSymbols).is_some();
    Some(if ends_another { start } else { line_start })
}

pub(crate) fn starts_with_tiles(line: &str) -> bool {
    next_run(line, 0, Palette::SquaresAndSymbols).is_some_and(|run| run.start == 0)
}

/// A header and its place in the text.
struct Located {
    start: usize,
    end: usize,
    line: u64,
    quoted: bool,
    header: Header,
    fraction: Fraction,
    ambiguous: bool,
}

/// The headers in a text. It takes time in proportion to the text, however long a line is.
struct Headers<'a> {
    text: &'a str,
    game: Game<'a>,
    /// Whether `Seed:` is anywhere in it, which spares classic shares the search for ours.
    has_seeds: bool,
    /// Where the search for a score goes on.
    position: usize,
    /// The end of the last header.
    floor: usize,
    line: Line,
    /// The lines where a score had our settings, but no seed and version.
    cut: Vec<u64>,
    skipped_games: Vec<String>,
}

/// The line that the search has reached.
#[derive(Default)]
struct Line {
    number: u64,
    start: usize,
    /// The start of the next line.
    below: usize,
    quoted: bool,
}

impl<'a> Headers<'a> {
    fn new(text: &'a str, game: Game<'a>) -> Self {
        let has_seeds = memchr_iter(b':', text.as_bytes()).any(|at| text[..at].ends_with("eed"));
        Self {
            text,
            game,
            has_seeds,
            position: 0,
            floor: 0,
            line: Line { number: 1, ..Line::default() },
            cut: Vec::new(),
            skipped_games: Vec::new(),
        }
    }

    /// Moves to the line that holds `at`, and returns its text.
    fn enter_line(&mut self, at: usize) -> &'a str {
        let passed = &self.text.as_bytes()[self.line.start..at];
        let start = self.line.start + memrchr(b'\n', passed).map_or(0, |newline| newline + 1);
        let (line, below) = own::split_line(&self.text[start..]);
        self.line = Line {
            number: self.line.number + memchr_iter(b'\n', passed).count() as u64,
            start,
            below: self.text.len() - below.len(),
            quoted: markup::is_quoted(line),
        };
        line
    }

    /// One of our own headers, if it starts on the current `line` and goes on below.
    fn own_on_lines(&self, line: &str) -> Option<Located> {
        let in_line = own::heading_score(line)?;
        let (start, end) = (self.line.start + in_line.start, self.line.start + in_line.end);
        let settings = own::settings(&line[in_line.end..]).map(|(settings, _)| settings);
        let parsed =
            own::on_lines(settings, &self.text[self.line.below..]).filter(|_| start >= self.floor)?;
        Some(self.locate_own(Fraction { start, end, ..in_line }, parsed))
    }

    fn locate_own(&self, fraction: Fraction, parsed: own::Parsed) -> Located {
        Located {
            start: fraction.start,
            end: self.text.len() - parsed.rest.len(),
            line: self.line.number,
            quoted: self.line.quoted,
            header: Header::Own(parsed.header),
            fraction,
            ambiguous: parsed.ambiguous,
        }
    }

    /// A header that ends on the line of its score.
    fn header_at(&mut self, fraction: Fraction) -> Option<Located> {
        let end = fraction.end;
        if let Some((settings, rest)) = own::settings(&self.text[end..]) {
            // Without its seed this is a look-alike of ours, and no classic share whatever its title.
            let parsed = own::on_one_line(settings, rest);
            if parsed.is_none() && self.cut.last() != Some(&self.line.number) {
                self.cut.push(self.line.number);
            }
            return Some(self.locate_own(fraction, parsed?));
        }
        let Some((start, header)) = classic::header(self.text, self.floor, fraction, self.game) else {
            let name = other_games::name(self.text, self.floor, fraction)?;
            if other_games::heads_a_grid(&self.text[end..]) {
                self.skipped_games.push(self.text[name].to_owned());
            }
            return None;
        };
        let line =
            self.line.number - self.text[start..end].bytes().filter(|&byte| byte == b'\n').count() as u64;
        Some(Located { start, end, line, quoted: self.line.quoted, header, fraction, ambiguous: false })
    }

    /// The header, if any, of the first score from this one on in its line.
    fn try_score(&mut self, fraction: Fraction) -> Option<Located> {
        if fraction.start >= self.line.below {
            let line = self.enter_line(fraction.start);
            if self.has_seeds {
                if let Some(located) = self.own_on_lines(line) {
                    return Some(located);
                }
                if own::seed_field(line).is_some() {
                    (self.position, self.floor) = (self.line.below, self.line.below);
                    return None;
                }
            }
        }
        self.header_at(fraction)
    }
}

impl Iterator for Headers<'_> {
    type Item = Located;

    fn next(&mut self) -> Option<Located> {
        loop {
            let slash = self.position + memchr(b'/', &self.text.as_bytes()[self.position..])?;
            self.position = slash + 1;
            let fraction = Fraction::at(self.text, slash).filter(|fraction| fraction.start >= self.floor);
            if let Some(located) = fraction.and_then(|fraction| self.try_score(fraction)) {
                (self.position, self.floor) = (located.end, located.end);
                return Some(located);
            }
        }
    }
}
