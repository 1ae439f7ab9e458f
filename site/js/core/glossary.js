// Reads the published glossary: answers' own spellings and their definitions.

import { sha256 } from "./sha256.js";

/** @typedef {[spelling: string, definition: string]} Gloss either is empty where there is nothing to tell */

/** The path of the part that would hold a word. @param {string} word @param {number} parts */
export function glossaryPath(word, parts) {
  return `glossary/${parseInt(sha256(word).slice(0, 8), 16) % parts}.json`;
}

/** A site that hides its coming words seals each entry with its word. @param {string} hex @param {string} word */
function unsealed(hex, word) {
  let stream = "";
  for (let block = 0; stream.length < hex.length; block++) stream += sha256(`${word}\n${block}`);
  const digits = Array.from(hex, (digit, i) => (parseInt(digit, 16) ^ parseInt(stream[i], 16)).toString(16));
  // Percent signs make the bytes UTF-8.
  return JSON.parse(decodeURIComponent(digits.join("").replace(/../g, "%$&")));
}

/**
 * A word's entry in the text of its part, or nothing if the text is no such part.
 * @param {string} text
 * @param {string} word
 * @returns {Gloss | undefined}
 */
export function glossIn(text, word) {
  try {
    const { words } = JSON.parse(text);
    const sealed = words[sha256(word).slice(0, 16)];
    return sealed ? unsealed(sealed, word) : (words[word] ?? ["", ""]);
  } catch {
    return undefined;
  }
}
