// Lists everything after a header that could be a row of its grid, and notes where each stands.

import { seedValue } from "./header.js";
import { hasWords, splitLine } from "./marks.js";
import { hasGameHeader, namesOtherGame } from "./others.js";
import { nextRun } from "./runs.js";

/**
 * What a header says of the grid to come.
 * @typedef {object} Expected
 * @property {number | "X"} score
 * @property {number} rows
 * @property {number} width
 * @property {boolean} isOwn
 * @property {boolean} mayEndEarly if so, the score says nothing of how many rows there are
 */
/**
 * @typedef {object} Place
 * @property {number} gap what lies between the row and the one before, as in `GAP`
 * @property {boolean} isAside words come before it on its line
 * @property {boolean} isContested another game was named above it, or a header is beside it
 * @property {boolean} isRemarked words are beside it, so it may be part of a remark
 */
/** @typedef {Place & { digits: string, look: number }} Candidate */

export const GAP = { sameLine: 0, lineBreak: 1, blankLines: 2, words: 3 };
/** Fewer tiles than this are a row only when they have a line to themselves. */
export const MIN_WIDTH = 3;
const MAX_CANDIDATES = 24;
/** How many lines of remarks a grid is looked for beyond. */
const MAX_REMARKS = 30;

/** @param {string} digits */
export const isSolvedRow = (digits) => /^2{3,10}$/.test(digits);

/** @param {string} text */
const isOwnLink = (text) => text.includes("#seed=");

/** Whether a line is tiles and then words, as when a share is pasted straight after another. @param {string} line */
function runsIntoWords(line) {
  const run = nextRun(line, 0, true);
  return run && !hasWords(line.slice(0, run.start)) && hasWords(line.slice(run.end));
}

class Gatherer {
  /** @type {Candidate[]} */
  found = [];
  /** That of the next candidate. @type {Place} */
  #place = { gap: GAP.sameLine, isAside: true, isContested: false, isRemarked: false };
  #expected;

  /** @param {Expected} expected */
  constructor(expected) {
    this.#expected = expected;
  }

  /** @param {string} text @param {"own" | "classic"} [next] the kind of header that the text ends at */
  gather(text, next) {
    const place = this.#place;
    let [line, below] = splitLine(text);
    let goesOn = this.#gatherLine(line) && (this.found.length > 0 || !hasGameHeader(line) || this.#passWords(line));
    for (let remarks = 0; goesOn && below && remarks < MAX_REMARKS; ) {
      // Tiles before the next header decorate it, unless a last row ran into it.
      const leadsToHeader = Boolean(next) && !below.includes("\n");
      [line, below] = splitLine(below);
      if (leadsToHeader && next === "own" && this.#expected.mayEndEarly && !runsIntoWords(line)) return;
      place.isContested ||= leadsToHeader;
      place.gap = Math.max(place.gap, GAP.lineBreak);
      place.isAside = leadsToHeader;
      const before = this.found.length;
      goesOn = this.#gatherLine(line) && (this.found.length > before || this.#passLine(line));
      if (place.gap === GAP.words && line) remarks++;
    }
  }

  /** Whether the rows so far reach a solved one where the score says, or later. */
  #isFinished() {
    const last = this.found[this.found.length - 1];
    return last && isSolvedRow(last.digits) && !last.isAside && this.found.length >= this.#expected.rows;
  }

  /** Notes a line without rows. @param {string} line @returns {boolean} whether the grid can go on after it */
  #passLine(line) {
    if (this.#isFinished()) return false;
    const isBlank = !hasWords(line);
    this.#place.gap = Math.max(this.#place.gap, isBlank ? GAP.blankLines : GAP.words);
    return isBlank || (!isOwnLink(line) && this.#passWords(line));
  }

  /** @param {string} words @returns {boolean} false if the rows after them must be another game's */
  #passWords(words) {
    if (!namesOtherGame(words)) return true;
    this.#place.isContested = true;
    // A name may be a passing mention, but with the same score its claim is as good and is nearer.
    return !this.found.length && !words.includes(`${this.#expected.score}/`);
  }

  /** @param {string} line @returns {boolean} false where something that isn't this result begins */
  #gatherLine(line) {
    const [place, { isOwn }] = [this.#place, this.#expected];
    let [afterRow, isFirst] = [0, true];
    for (let run = nextRun(line, 0, isOwn); run; run = nextRun(line, run.end, isOwn), isFirst = false) {
      const [before, after] = [line.slice(afterRow, run.start), line.slice(run.end)];
      const isAlone = isFirst && !place.isAside && !hasWords(before) && !hasWords(after) && !nextRun(after, 0, isOwn);
      if (run.digits.length < MIN_WIDTH && !isAlone) continue;
      if (hasWords(before)) {
        if (this.#isFinished() || seedValue(before) !== undefined || !this.#passWords(before)) return false;
        place.isAside = true;
      }
      if (run.isForeign) place.isContested = true;
      else this.#add(run, hasWords(before) || this.#remarkFollows(after));
      afterRow = run.end;
      if (this.found.length >= MAX_CANDIDATES) return false;
    }
    return true;
  }

  /** Where rows share a line, words go with the last. @param {string} after */
  #remarkFollows(after) {
    const next = this.#place.gap === GAP.sameLine ? nextRun(after, 0, this.#expected.isOwn) : undefined;
    const beside = after.slice(0, next?.start);
    return hasWords(beside) && !isOwnLink(beside);
  }

  /** Adds a run as one row, or as several that lost their line breaks. @param {import("./runs.js").Run} run @param {boolean} isRemarked */
  #add({ digits, look }, isRemarked) {
    const width = digits.length % this.#expected.width === 0 ? this.#expected.width : digits.length;
    for (let start = 0; start < digits.length; start += width) {
      this.found.push({ ...this.#place, isRemarked, digits: digits.slice(start, start + width), look });
      this.#place.gap = GAP.sameLine;
    }
  }
}

/** @param {string} text @param {Expected} expected @param {"own" | "classic"} [next] the kind of header that the text ends at */
export function candidatesIn(text, expected, next) {
  const gatherer = new Gatherer(expected);
  gatherer.gather(text, next);
  return gatherer.found;
}
