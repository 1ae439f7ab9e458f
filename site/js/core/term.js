// What a site with a calendar of its own allows: days off, one word a day, and words that wait for their day.

import { dateOf, dayOf } from "./calendar.js";
import { leadingLength, periodOn } from "./days.js";

/**
 * @typedef {object} Term
 * @property {import("./days.js").Period[]} days
 * @property {string} began the date of the first daily puzzle
 * @property {boolean} [practice] false where practice is off
 * @property {boolean} [future_dates] false where coming words are hidden
 * @property {number} [number_base] the day whose puzzle would be number 0
 */

/** Longer than any holiday. */
const LONGEST_BREAK = 800;

/** @param {Term} term @param {number} day */
export function isDayOff({ days }, day) {
  return leadingLength(days, dateOf(day)) === 0;
}

/** A day's lengths, the leading one first. @param {Term} term @param {number} day */
export function lengthsOn({ days }, day) {
  const [period, leading] = [periodOn(days, dateOf(day)), leadingLength(days, dateOf(day))];
  return [...new Set([leading || [], period?.one ? [] : (period?.lengths ?? [])].flat())];
}

/** The first day after this one that has a word, if any does. @param {Term} term @param {number} day */
export function nextWordDay(term, day) {
  const first = Math.max(day + 1, dayOf(term.began) ?? 0);
  for (let next = first; next < first + LONGEST_BREAK; next++) if (!isDayOff(term, next)) return next;
  return undefined;
}

/** A daily puzzle's number, on a site that counts them. @param {Term} term @param {string} seed */
export function puzzleNumber({ number_base: base = Infinity }, seed) {
  const number = (dayOf(seed) ?? -Infinity) - base;
  return number >= 0 ? `${number}` : undefined;
}

/**
 * The puzzle that the site plays for a wish, or why it plays none.
 * @template {{ seed: string, length: number, version?: string }} Wish
 * @param {Term} term
 * @param {Wish} wish
 * @param {number} today
 * @returns {Wish | "practice" | "future" | "no_word"}
 */
export function admitted(term, wish, today) {
  const day = dayOf(wish.seed);
  if (day === undefined) return term.practice === false ? "practice" : wish;
  const hides = term.future_dates === false;
  if (hides && day > today) return "future";
  // An edition has a word for every date. Out of its own days, that word may be one that is still to come.
  if (isDayOff(term, day) || (hides && wish.seed < term.began)) return "no_word";
  const only = periodOn(term.days, wish.seed)?.one && leadingLength(term.days, wish.seed);
  if (only) return { ...wish, length: only, version: undefined };
  if (!hides) return wish;
  return lengthsOn(term, day).includes(wish.length) ? { ...wish, version: undefined } : "no_word";
}
