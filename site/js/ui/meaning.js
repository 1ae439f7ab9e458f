// Shows an answer in its own spelling, with its definition. Nothing is fetched until a player has earned the word.

import { glossIn, glossaryPath } from "../core/glossary.js";
import { make } from "./dom.js";
import { fetchText } from "./download.js";
import { config, say, shown, siteRoot } from "./page.js";

/** @typedef {import("../core/glossary.js").Gloss} Gloss */

/** @type {Map<string, Promise<Gloss | undefined>>} */
const lookUps = new Map();

/** @param {string} word @returns {Promise<Gloss>} */
async function lookUp(word) {
  if (config.glossary && !lookUps.has(word)) {
    const address = new URL(glossaryPath(word, config.glossary.parts), siteRoot);
    lookUps.set(word, fetchText(address, "no-cache").then((text) => glossIn(text ?? "", word)));
  }
  const gloss = await lookUps.get(word);
  if (!gloss) lookUps.delete(word);
  return gloss ?? ["", ""];
}

/** In capitals, unless they would lose something, as they do Greek's ς. @param {string} spelling */
function spelledOut(spelling) {
  const small = (/** @type {string} */ text) => Array.from(text, (letter) => letter.toLocaleLowerCase(config.language)).join("");
  return small(shown(spelling)) === small(spelling) ? shown(spelling) : spelling;
}

/** @param {string} address with `{word}` in it @param {string} spelling */
function dictionaryLink(address, spelling) {
  // A list in capitals says nothing of a word's case, and a dictionary may mind it.
  const word = spelling === shown(spelling) ? spelling.toLocaleLowerCase(config.language) : spelling;
  const href = address.replaceAll("{word}", encodeURIComponent(word));
  return make("a", { href, target: "_blank", rel: "noreferrer" }, say("meaning.look_up"));
}

/**
 * An answer's own spelling, if it has one, and a paragraph on its meaning, which may be empty.
 * @param {string} word
 */
export async function meaningOf(word) {
  const [spelling, definition] = await lookUp(word);
  const meaning = make("p", { class: "definition" });
  if (definition) meaning.append(make("bdi", {}, definition), " ");
  if (config.dictionary) meaning.append(dictionaryLink(config.dictionary, spelling || word));
  return { spelled: spelling && spelledOut(spelling), meaning };
}
