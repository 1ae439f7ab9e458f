// Which words a page may bring up by itself, in an example game or a suggestion.

/** A list of fewer answers than this comes round in about a year, as a teacher's does. */
const SHORT_LIST = 400;

/**
 * Whether naming an answer would give away a coming puzzle.
 * @param {{ future_dates?: boolean, practice?: boolean, one_a_day?: boolean }} site
 * @param {{ answers: string[] }} edition
 */
export function keepsAnswersSecret(site, { answers }) {
  return site.future_dates === false || site.practice === false || Boolean(site.one_a_day) || answers.length < SHORT_LIST;
}

/** Makes the test for a word that is neither listed nor a listed one's plural. @param {string[]} unsuitable */
export function suitableBy(unsuitable) {
  const listed = new Set(unsuitable.flatMap((word) => [word, `${word}s`, `${word}es`]));
  return (/** @type {string} */ word) => !listed.has(word);
}
