// A finished game, row by row: the answers that each guess left, and what it leaves on average.

import { fits, score } from "./rules.js";

/**
 * @typedef {object} Turn
 * @property {import("./rules.js").Row} row
 * @property {string[][]} before the answers that were possible, as letters
 * @property {string[][]} left those still to choose from after it: none, if it won
 * @property {number} total what the guess leaves, summed over all that were possible
 */

/**
 * How many answers a guess leaves, summed over every answer that it may be played against.
 * @param {string[]} guess
 * @param {string[][]} answers
 */
export function totalLeft(guess, answers) {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  for (const answer of answers) {
    const clues = score(guess, answer).join();
    sizes.set(clues, (sizes.get(clues) ?? 0) + 1);
  }
  sizes.delete(score(guess, guess).join());
  return [...sizes.values()].reduce((sum, size) => sum + size * size, 0);
}

/** @param {Pick<import("./play.js").Game, "edition" | "rows" | "answer">} game @returns {Turn[]} */
export function turnsOf({ edition, rows, answer }) {
  let left = edition.answers.map(edition.split);
  return rows.map((row) => {
    const before = left;
    left = row.word === answer ? [] : before.filter((word) => fits(word, row));
    return { row, before, left, total: totalLeft(row.letters, before) };
  });
}
