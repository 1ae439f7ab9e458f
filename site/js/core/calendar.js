// Days are whole numbers counted from 1970-01-01.

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

/** Minutes ahead of UTC: always, or at each instant. @typedef {number | ((time: number) => number)} Zone */

/** @param {number} day @returns {string} as YYYY-MM-DD */
export function dateOf(day) {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/**
 * The day that a text names, if it is a real date from 1970 to 9999 written as YYYY-MM-DD.
 * @param {string} text
 */
export function dayOf(text) {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY_MS : NaN;
  // Some engines read 30 February as a day in March, so the day must also give the text back.
  return day >= 0 && dateOf(day) === text ? day : undefined;
}

/**
 * The site's day at an instant.
 * @param {number} time milliseconds since 1970
 * @param {Zone} zone
 */
export function dayAt(time, zone) {
  const offset = typeof zone === "number" ? zone : zone(time);
  return Math.floor((time + offset * MINUTE_MS) / DAY_MS);
}

/**
 * The instant at which the site's day begins.
 * @param {number} day
 * @param {number} offset the site's UTC offset in minutes
 */
export function startOfDay(day, offset) {
  return day * DAY_MS - offset * MINUTE_MS;
}
