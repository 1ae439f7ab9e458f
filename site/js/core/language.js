// The site's language: how letters are shown, and the UI strings.

/** @typedef {{ [key: string]: string | Strings }} Strings */

/**
 * Upper case, one letter for one: ß must not become SS and take two tiles.
 * @param {string} word
 * @param {string} language
 */
export function upperCase(word, language) {
  return Array.from(word, (letter) => {
    const capital = letter.toLocaleUpperCase(language);
    return [...capital].length === 1 ? capital : letter;
  }).join("");
}

/**
 * Makes the function that looks up a dotted key and fills in its `{placeholders}`. Where the key
 * names a table of plural forms, the `count` value picks one.
 * @param {Strings} strings
 * @param {string} language
 */
export function translator(strings, language) {
  const plurals = new Intl.PluralRules(language);
  /** @type {(key: string, values?: Record<string, string | number>) => string} */
  return (key, values = {}) => {
    /** @type {string | Strings} */
    let entry = strings;
    for (const name of key.split(".")) entry = /** @type {Strings} */ (entry)[name];
    if (typeof entry === "object") entry = entry[plurals.select(Number(values.count))] ?? entry.other;
    return String(entry).replace(/\{(\w+)\}/g, (placeholder, name) => {
      return values[name]?.toLocaleString(language) ?? placeholder;
    });
  };
}
