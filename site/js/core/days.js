// Which lengths a date offers.

import { dayOf } from "./calendar.js";

/**
 * The days from one date until the next period's.
 * @typedef {object} Period
 * @property {string} [from] none on a site's first
 * @property {number[]} lengths
 * @property {Record<string, number[]>} [pins] the lengths of each date's pinned words, the leading one first
 * @property {string} [one] with one word a day, each day's length in base 36, or 0 for a day off. It repeats
 */

/** Nothing if the date is before all of these periods. @param {Period[]} days @param {string} date */
export function periodOn(days, date) {
  return days.filter(({ from = "" }) => from <= date).pop();
}

/**
 * The length that a date leads with: its pinned word's, or its only word's. It is 0 on a day off.
 * @param {Period[]} days
 * @param {string} date
 */
export function leadingLength(days, date) {
  const { from = date, one, pins } = periodOn(days, date) ?? {};
  return one ? parseInt(one[(Number(dayOf(date)) - Number(dayOf(from))) % one.length], 36) : pins?.[date]?.[0];
}
