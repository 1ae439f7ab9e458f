// Reads the link to a puzzle, which a share text ends with.

/**
 * What a link's fragment asks for, unchecked, or nothing if it is some other fragment.
 * @param {string} fragment with its `#`
 */
export function readPuzzleLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const seed = fields.get("seed");
  if (seed === null) return undefined;
  // Chat apps take the punctuation after a link, as in "(try this: …).", for a part of it.
  const plain = (/** @type {string} */ name) => fields.get(name)?.replace(/[^a-z\d]+$/i, "");
  return { seed, length: Number(plain("length")), strict: plain("mode") === "strict", version: plain("version") };
}
