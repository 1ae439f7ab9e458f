// The verdict on a result that was found, with the reason and the row that `guesswork verify` gives.

import { isSolvedRow } from "../reading/candidates.js";
import { answerFor, normaliseSeed, seedProblem } from "../seeds.js";
import { isPlainSeed, seedChecksum } from "../share.js";
import { decide } from "./decide.js";

/** @typedef {import("../reading/find.js").Found} Found */
/** @typedef {import("../bundle.js").Edition} Edition */
/** @typedef {{ verdict: "achievable" | "impossible" | "uncheckable", reason: string, row?: number }} Ruling */

/** @param {string} reason @returns {Ruling} */
export const uncheckable = (reason) => ({ verdict: "uncheckable", reason });

/** @type {WeakMap<Edition, string[][]>} */
const splitGuesses = new WeakMap();

/** An edition's accepted words as letters. @param {Edition} edition */
export function wordsOf(edition) {
  const words = splitGuesses.get(edition) ?? Array.from(edition.guesses, edition.split);
  splitGuesses.set(edition, words);
  return words;
}

/**
 * The puzzle that a result claims to be of, or else why it can't be checked.
 * @param {Found} found
 * @param {{ id: string, length: number }[]} editions all that the site has had
 * @returns {import("../play.js").Puzzle | Ruling}
 */
export function claimOf({ header }, editions) {
  if (!header) return uncheckable("unknown-puzzle");
  const { settings, check, version } = header;
  const seed = normaliseSeed(header.seed);
  if (!settings || seedProblem(seed)) return uncheckable("malformed");
  const hasAlteredDashes = !isPlainSeed(seed) && isPlainSeed(seed.replace(/[\u2010-\u2015\u2212]/g, "-"));
  if (check === undefined ? hasAlteredDashes : check !== seedChecksum(seed)) return uncheckable("altered-seed");
  const listed = editions.find(({ id }) => version === `r1-${id}` || version === `r2-${id}`);
  if (!listed) return uncheckable("unknown-version");
  return listed.length === settings.length ? { seed, length: settings.length, mode: settings.mode, version } : uncheckable("malformed");
}

/** How a grid disagrees with its own score, if it does. @param {Found} found @returns {Ruling | undefined} */
function scoreFault({ score, tries, rows }) {
  /** @type {(row: number) => Ruling} */
  const wrongAt = (row) => ({ verdict: "impossible", reason: "wrong-score", row });
  const solved = rows.findIndex(isSolvedRow) + 1;
  if (solved && (solved < rows.length || solved !== score)) return wrongAt(solved);
  if (!solved && score === 0) return uncheckable("malformed");
  if (!solved && score !== "X") return rows.length < score ? uncheckable("incomplete-grid") : wrongAt(score);
  return rows.length > tries ? wrongAt(tries + 1) : undefined;
}

/**
 * @param {Found} found
 * @param {import("../play.js").Puzzle} puzzle its claim
 * @param {Edition} edition the one with the claim's id
 * @returns {Ruling}
 */
export function rulingOn(found, { seed, mode, version }, edition) {
  if (version !== edition.version) return uncheckable("unknown-version");
  const isGarbled = found.header?.isAmbiguous || found.rows.some((row) => row.length !== edition.length);
  if (isGarbled || found.tries !== edition.tries) return uncheckable("malformed");
  const fault = scoreFault(found);
  if (fault) return fault;
  const { reason, row } = decide({ words: wordsOf(edition), letters: edition.letters }, edition.split(answerFor(edition, seed)), mode, found.rows);
  return row ? { verdict: "impossible", reason, row } : { verdict: "achievable", reason };
}
