// Letters, which may be several characters each: how a word splits into them, and how typing makes them.

/**
 * What an edition is typed with. Letters are in a text where each is one character, and otherwise in an array.
 * @typedef {object} Keys
 * @property {string | string[]} alphabet
 * @property {(string | string[])[]} keyboard its rows, each from left to right
 * @property {Record<string, string>} fold
 */

/**
 * Makes the function that splits a text, each time at the longest letter that fits, or else after one character.
 * @param {string[]} letters
 * @returns {(text: string) => string[]}
 */
export function splitter(letters) {
  const long = letters.filter((letter) => letter.length > 1).sort((a, b) => b.length - a.length);
  const tile = new RegExp([...long, "."].join("|"), "gu");
  return (text) => text.match(tile) ?? [];
}

/**
 * The tiles that typing a text fills, whatever its case and with accents folded. The last may hold just the start of a
 * letter. A character that makes no letter is passed over.
 * @param {string} text
 * @param {Omit<Keys, "keyboard">} keys
 * @param {number} [room] how many tiles there are
 */
export function lettersIn(text, { alphabet, fold }, room = Infinity) {
  const letters = [...alphabet];
  const split = splitter(letters);
  const isLetter = (/** @type {string} */ tile) => letters.includes(tile);
  const folded = [...text.normalize("NFC")].flatMap((typed) => {
    const lower = typed.toLowerCase();
    // A capital may have a rule of its own, as the Turkish I does.
    return [...(fold[typed] ?? fold[lower] ?? (letters.join().includes(lower) ? lower : lower.replace(/[‘’ʼ]/, "'")))];
  });
  return folded.reduce((typed, character) => {
    const tiles = split(typed.join("") + character);
    if (tiles.length <= room && tiles.every(isLetter)) return tiles;
    const rest = (/** @type {number} */ start) => tiles.slice(start).join("");
    const last = tiles.slice(0, room).findIndex((_, start) => letters.some((letter) => letter.startsWith(rest(start))));
    return last < 0 ? typed : [...tiles.slice(0, last).filter(isLetter), rest(last)];
  }, /** @type {string[]} */ ([]));
}
