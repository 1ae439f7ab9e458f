// Finds a practice seed that leads to a chosen word.

import { answerFor } from "./seeds.js";

/**
 * Tries random seeds, so the one found says nothing of the word. It takes as many tries as there are answers, on average.
 * @param {import("./bundle.js").Edition} edition
 * @param {string} word one of its answers
 * @param {() => string} randomSeed
 * @param {number} tries
 */
export function seedLeadingTo(edition, word, randomSeed, tries) {
  for (let tried = 0; tried < tries; tried++) {
    const seed = randomSeed();
    if (answerFor(edition, seed) === word) return seed;
  }
  return undefined;
}
