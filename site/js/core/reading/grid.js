// Which of the tiles after a header are its grid.
//
// Doubtful rows are taken only when they make the grid agree with its score: the layout of a post may leave a result
// incomplete, but should never make it impossible.

import { GAP, MIN_WIDTH, isSolvedRow } from "./candidates.js";
import { departsFrom } from "./runs.js";

/** @typedef {import("./candidates.js").Candidate} Candidate */
/** @typedef {import("./candidates.js").Expected} Expected */

/** @param {Candidate[]} grid @param {Expected} expected */
function isAsPromised(grid, { score, rows, width }) {
  const solvedAt = grid.findIndex(({ digits }) => isSolvedRow(digits));
  return grid.length === rows && grid.every(({ digits }) => digits.length === width) && score !== 0 && solvedAt === (score === "X" ? -1 : rows - 1);
}

/** Whether the grid needs no more rows, and something sets this one apart. @param {Candidate} row @param {Candidate[]} grid @param {Expected} expected */
function isPastTheEnd(row, grid, expected) {
  const changesSymbols = departsFrom(row.look, grid.reduce((all, { look }) => all | look, 0));
  if (isAsPromised(grid, expected)) return row.isRemarked || row.gap >= GAP.blankLines || changesSymbols;
  const breaksSpacing = row.gap === GAP.blankLines && grid[grid.length - 1].gap < GAP.blankLines;
  return expected.mayEndEarly && (breaksSpacing || changesSymbols);
}

/**
 * The grid that starts at the first candidate. Unless it agrees with the score, it stops before the first doubtful row.
 * @param {Candidate[]} candidates
 * @param {Expected} expected
 */
function gridFrom(candidates, expected) {
  /** @type {Candidate[]} */
  const grid = [];
  let certain;
  for (const row of candidates) {
    const last = grid[grid.length - 1];
    // Our own early end may have no rows, so nothing says that a distant grid is its grid.
    let followsOn = row.gap < GAP.blankLines || (!last && !expected.mayEndEarly);
    if (last) {
      if (isPastTheEnd(row, grid, expected)) break;
      const isDoubleSpaced = (grid.length === 1 || last.gap === GAP.blankLines) && !isSolvedRow(last.digits);
      followsOn ||= row.gap === GAP.blankLines && isDoubleSpaced;
      const isFinished = isSolvedRow(last.digits) || grid.length >= expected.rows;
      if (isFinished && !(followsOn && row.digits.length === last.digits.length)) break;
    }
    if (!followsOn || row.isContested || (row.isRemarked && expected.mayEndEarly)) certain ??= grid.length;
    grid.push(row);
  }
  const agrees = isAsPromised(grid, expected);
  return { agrees, rows: grid.slice(0, agrees ? undefined : certain).map(({ digits }) => digits) };
}

/**
 * The rows of the first reading that agrees with the score, or else of the plainest one.
 * @param {Candidate[]} candidates
 * @param {Expected} expected
 */
export function chosenRows(candidates, expected) {
  const plain = candidates.filter((row) => !row.isAside);
  const pastDecoration = candidates.findIndex((row) => row.digits.length === expected.width && row.gap >= GAP.blankLines);
  const readings = [
    plain,
    plain.filter((row) => row.digits.length >= MIN_WIDTH),
    candidates,
    expected.mayEndEarly || pastDecoration < 0 ? [] : candidates.slice(pastDecoration),
    expected.rows > 1 ? candidates.filter((row) => row.gap !== GAP.sameLine && !row.isContested) : [],
  ];
  const agreeing = readings.map((reading) => gridFrom(reading, expected)).find((grid) => grid.agrees);
  return (agreeing ?? gridFrom(plain.length ? plain : candidates, expected)).rows;
}
