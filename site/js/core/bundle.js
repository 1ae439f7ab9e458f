// Unpacks an edition's bundle and checks it against the edition's id.

import { dayOf } from "./calendar.js";
import { splitter } from "./letters.js";
import { USUAL_TRIES } from "./rules.js";
import { sha256 } from "./sha256.js";

/**
 * @typedef {object} Edition
 * @property {string} version
 * @property {number} length
 * @property {number} tries
 * @property {string[]} letters those that its words use
 * @property {(word: string) => string[]} split a word's letters
 * @property {import("./letters.js").Keys} [keys] added by whoever knows the site
 * @property {Set<string>} guesses
 * @property {string[]} answers
 * @property {string[]} daily
 * @property {number} start the day of the first daily word
 */

/** In format 2, this code point stands for the first letter, and those after it for the others. */
const FIRST_STAND_IN = 0x100;

/**
 * @param {string[]} levels for each position, the letters that follow each prefix so far
 * @param {string[]} [letters] if the levels have stand-ins for them
 */
function expandWords(levels, letters) {
  const spell = (/** @type {string} */ symbol) => letters?.[symbol.charCodeAt(0) - FIRST_STAND_IN] ?? symbol;
  let words = [""];
  for (const level of levels) {
    words = level.split(" ").flatMap((group, i) => Array.from(group, (symbol) => words[i] + spell(symbol)));
  }
  return words;
}

/**
 * @param {string} digits indices into `words`, in base 36 and all of one width
 * @param {string[]} words
 */
function pickWords(digits, words) {
  const width = (words.length - 1).toString(36).length;
  return Array.from({ length: digits.length / width }, (_, i) => {
    return words[parseInt(digits.slice(i * width, (i + 1) * width), 36)];
  });
}

/**
 * The edition in a bundle, or nothing if the text is anything but the edition with this id.
 * @param {string} text
 * @param {string} id
 * @returns {Edition | undefined}
 */
export function readBundle(text, id) {
  try {
    const bundle = JSON.parse(text);
    const guesses = expandWords(bundle.guesses, bundle.letters);
    const daily = pickWords(bundle.daily, guesses);
    const scheduled = new Set(daily);
    const answers = guesses.filter((word) => scheduled.has(word));
    const isR2 = bundle.format === 2;
    const [tries, letters] = isR2 ? [bundle.tries, bundle.letters] : [USUAL_TRIES, [...new Set(bundle.guesses.join("").replaceAll(" ", ""))]];
    const rules = isR2 ? [["rules r2", `tries ${tries}`, `letters ${letters.join(" ")}`]] : [];
    const files = [answers, [bundle.start, ...daily], guesses, ...rules].map((lines) => `${lines.join("\n")}\n`);
    const start = dayOf(bundle.start);
    if ((bundle.format !== 1 && !isR2) || start === undefined || sha256(files.join("\n")).slice(0, 8) !== id) return undefined;
    const [version, length] = [`r${bundle.format}-${id}`, bundle.guesses.length];
    return { version, length, tries, letters, split: splitter(letters), guesses: new Set(guesses), answers, daily, start };
  } catch {
    return undefined;
  }
}
