// What chat apps wrap text in: entities, shortcodes and invisible marks.
//
// This folder finds results in pasted text. It follows src/share rule for rule, and a differential test holds it to that.

export const DIRECTION_MARKS = "\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069";
/** A character class's content: direction marks, variation selectors and zero-width characters. */
export const INVISIBLES = `\\u200b-\\u200d\\u2060-\\u2065\\ufe0e\\ufe0f\\ufeff${DIRECTION_MARKS}`;
export const LETTER_OR_DIGIT = "\\p{Alphabetic}\\p{N}";

/** Reddit escapes an entity's ampersand once more. */
export const ENTITY = "&(?:amp;)?(?:amp|gt|lt|quot|nbsp|middot|times|#\\d{1,7}|#[xX][\\da-fA-F]{1,6});";
export const SHORTCODE = ":[a-z_\\\\]{1,31}:";
const MARKS = new RegExp(`(?:${ENTITY}|${SHORTCODE}|<(?:br|br/|br /|p|/p)>|[^${LETTER_OR_DIGIT}])*`, "uy");

/** A text from its first letter or digit, not counting those that spell markup. @param {string} text */
export function skipMarks(text) {
  MARKS.lastIndex = 0;
  MARKS.test(text);
  return text.slice(MARKS.lastIndex);
}

/** @param {string} text */
export const hasWords = (text) => skipMarks(text) !== "";

/** A text's first line, and what is below it. @param {string} text */
export function splitLine(text) {
  const end = text.indexOf("\n");
  return end < 0 ? [text, ""] : [text.slice(0, end), text.slice(end + 1)];
}
