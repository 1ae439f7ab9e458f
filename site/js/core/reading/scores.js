// The score in a header, such as 3/6, X/6 or 10/12.

/** @typedef {{ score: number | "X", tries: number, start: number, end: number }} Fraction */

/**
 * Every score in a text that is no part of a date, a path or a longer number.
 * @param {string} text
 * @returns {Fraction[]}
 */
export function fractionsIn(text) {
  return [...text.matchAll(/\/(1[0-2]|[2-9])(?!\d|\/\d)/g)].flatMap(({ 1: digits, index: slash = 0 }) => {
    const tries = Number(digits);
    const [before, long] = [text.slice(Math.max(0, slash - 4), slash), text.slice(Math.max(0, slash - 2), slash)];
    const count = /^1\d$/.test(long) && Number(long) <= tries ? long : /[\dX]$/i.exec(before)?.[0];
    if (!count || /\d\/?$/.test(before.slice(0, -count.length))) return [];
    return { score: /\d/.test(count) ? Number(count) : "X", tries, start: slash - count.length, end: slash + 1 + digits.length };
  });
}
