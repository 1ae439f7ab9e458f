// From a seed to an edition and an answer.

import { dayOf } from "./calendar.js";
import { sha256 } from "./sha256.js";

/** @typedef {import("./bundle.js").Edition} Edition */
/** @typedef {{ length: number, id: string, from?: string, keys?: import("./letters.js").Keys }} IndexEntry */

export const MAX_SEED_LENGTH = 96;

/**
 * Not `String.trim`, which also takes U+FEFF and leaves U+0085.
 * @param {string} text
 */
export function normaliseSeed(text) {
  return text.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, "").normalize("NFC");
}

/**
 * Why a normalised seed can't be used, if it can't.
 * @param {string} seed
 */
export function seedProblem(seed) {
  if (!seed) return "empty";
  if ([...seed].length > MAX_SEED_LENGTH) return "long";
  return /[\p{Cc}\p{Cs}\u2028\u2029]/u.test(seed) ? "control" : undefined;
}

/**
 * A seed that is easy to read out and that chat apps leave alone. It has no vowels, so it spells nothing.
 * @param {Uint8Array} randomBytes eight of them
 */
export function seedFromBytes(randomBytes) {
  const symbols = "23456789bcdfghjkmnpqrstvwxz";
  const text = Array.from(randomBytes, (byte) => symbols[byte % symbols.length]).join("");
  return `${text.slice(0, 4)}-${text.slice(4)}`;
}

/**
 * The entry in force for a seed: on its own date if it is one, otherwise today.
 * @param {IndexEntry[]} index
 * @param {{ seed: string, length: number }} puzzle
 * @param {string} today as YYYY-MM-DD
 */
export function entryInForce(index, { seed, length }, today) {
  const date = dayOf(seed) === undefined ? today : seed;
  return index.filter((entry) => entry.length === length && (entry.from ?? "") <= date).pop();
}

/**
 * @param {Edition} edition
 * @param {string} seed normalised
 */
export function answerFor({ length, start, daily, answers }, seed) {
  const day = dayOf(seed);
  if (day !== undefined) return daily[(((day - start) % daily.length) + daily.length) % daily.length];
  // Later rules hash the same text, so a change of tries leaves every seed its word.
  const hash = parseInt(sha256(`r1\n${length}\n${seed}`).slice(0, 12), 16);
  return answers[hash % answers.length];
}
