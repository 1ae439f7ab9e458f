// Whether any legal play gives a grid. The decision is exact, and the same as that of src/verify.

import { CLUES, score } from "../rules.js";
import { pack } from "./packing.js";
import { tracerOf, undominated } from "./traces.js";

/**
 * A word for each row if the grid can be played, and otherwise the first row, from 1, that can't.
 * @typedef {{ reason: "ok" | "no-such-word" | "needs-repeat" | "breaks-mode", row?: number, witness?: string[][] }} Decision
 */

/** @param {string[][]} words @param {string[]} answer @param {string} digits */
function wordsGiving(words, answer, digits) {
  const clues = Array.from(digits, (digit) => CLUES[Number(digit)]);
  // Most words fail at their exact tiles, which is far quicker to see than a whole score.
  const exact = clues.map((clue) => clue === "exact");
  return words.filter((word) => {
    for (let place = 0; place < word.length; place++) if ((word[place] === answer[place]) !== exact[place]) return false;
    for (let place = 0; place < word.length; place++) {
      const isHeld = answer.includes(word[place]);
      if (clues[place] === "absent" ? isHeld && word.indexOf(word[place]) === word.lastIndexOf(word[place]) : !isHeld) return false;
    }
    return score(word, answer).every((clue, place) => clue === clues[place]);
  });
}

/** How many rows from the top each keep the exact places and the number of matches of the row above. @param {string[]} rows */
function orderlyRows(rows) {
  const matches = (/** @type {string} */ row) => row.replaceAll("0", "").length;
  const losing = rows.findIndex((row, i) => {
    return i > 0 && (matches(row) < matches(rows[i - 1]) || [...rows[i - 1]].some((digit, place) => digit === "2" && row[place] !== "2"));
  });
  return losing < 0 ? rows.length : losing;
}

/**
 * Where a game should have ended is not looked at.
 * @param {{ words: string[][], letters: string[] }} lexicon the accepted words, and all their letters
 * @param {string[]} answer
 * @param {import("../play.js").Mode} mode
 * @param {string[]} rows as digits
 * @returns {Decision}
 */
export function decide({ words, letters }, answer, mode, rows) {
  const groups = rows.map((row) => rows.indexOf(row));
  const lists = groups.map((group, i) => (group === i ? wordsGiving(words, answer, rows[i]) : []));
  const picks = groups.map((group, i) => lists[group][groups.slice(0, i).filter((above) => above === group).length]);
  const filled = [...picks, undefined].indexOf(undefined);
  /** @type {Decision} */
  const shortage = { reason: lists[groups[filled]]?.length ? "needs-repeat" : "no-such-word", row: filled + 1 };
  if (mode === "standard") return filled < rows.length ? shortage : { reason: "ok", witness: picks };

  const orderly = orderlyRows(rows.slice(0, filled));
  const trace = tracerOf(answer, letters);
  /** @type {import("./traces.js").Trace[][]} */
  const traced = [];
  const witnessOf = (/** @type {number} */ count) => {
    return pack(groups.slice(0, count), (group) => (traced[group] ??= undominated(lists[group].map((word) => trace(word, group)))));
  };
  const witness = witnessOf(orderly);
  if (witness && orderly === filled) return filled < rows.length ? shortage : { reason: "ok", witness };
  let row = witness ? orderly + 1 : 2;
  while (row < orderly && witnessOf(row)) row++;
  return { reason: "breaks-mode", row };
}
