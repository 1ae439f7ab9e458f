// The guess to suggest for each row of a finished game.

import { splitter } from "../core/letters.js";
import { suitableBy } from "../core/naming.js";
import { totalLeft } from "../core/review.js";
import { fits } from "../core/rules.js";
import { bestGuess, placerOf } from "./search.js";

/**
 * @typedef {object} Question
 * @property {import("../core/review.js").Turn[]} turns
 * @property {import("../core/play.js").Mode} mode
 * @property {string[]} letters
 * @property {string[]} words those that may be suggested; the earlier wins a tie
 * @property {string[]} unsuitable those that may not after all
 */
/** @typedef {{ word: string, total: number, sample?: number }} Advice with the size of the sample of answers, if it took one */

/** Past this many pairs of a guess and an answer, only a sample of the answers is looked at. The built-in lists have fewer. */
const MAX_PAIRS = 60_000_000;
const MIN_SAMPLE = 500;

/** Evenly spread, so that a review comes out the same each time. @template Item @param {Item[]} items @param {number} size */
function sampleOf(items, size) {
  return items.length <= size ? items : Array.from({ length: size }, (_, i) => items[Math.floor((i * items.length) / size)]);
}

/** The word played is its own advice unless another does better. @param {Question} question @returns {Advice[]} */
export function advise({ turns, mode, letters, words, unsuitable }) {
  const [split, placesOf] = [splitter(letters), placerOf(letters)];
  let spelled = words.filter(suitableBy(unsuitable));
  let legal = spelled.map((word) => placesOf(split(word)));
  return turns.map(({ row, before, total: playedTotal }) => {
    const sample = sampleOf(before, Math.max(MIN_SAMPLE, Math.floor(MAX_PAIRS / legal.length)));
    const word = spelled[bestGuess(legal, sample.map(placesOf), row.letters.length)];
    const total = word ? totalLeft(split(word), before) : Infinity;
    // A word that has been played tells nothing more, so it is never better, and standard mode's one rule keeps itself.
    if (mode === "strict") {
      const stays = spelled.map((other) => fits(split(other), row));
      [legal, spelled] = [legal.filter((_, at) => stays[at]), spelled.filter((_, at) => stays[at])];
    }
    const best = total < playedTotal ? { word, total } : { word: row.word, total: playedTotal };
    return sample === before ? best : { ...best, sample: sample.length };
  });
}
