// What the generator put in the page: the site's settings, its strings and its clock.

import { dateOf, dayAt, startOfDay } from "../core/calendar.js";
import { translator, upperCase } from "../core/language.js";
import { byId, make } from "./dom.js";

/** @typedef {import("./download.js").Wanted} Wanted */
/**
 * @typedef {object} Config
 * @property {string} title
 * @property {number} utc_offset_minutes
 * @property {string} [time_zone]
 * @property {import("../core/days.js").Period[]} days only the latest, until `guesswork.json` has been fetched
 * @property {boolean} [one_a_day]
 * @property {boolean} [practice]
 * @property {boolean} [future_dates]
 * @property {number} [number_base]
 * @property {import("./download.js").Catalog["editions"]} editions only each length's latest
 * @property {import("./download.js").Catalog["index"]} index
 * @property {string} began the date of the site's first daily puzzle
 * @property {boolean} keep_boards
 * @property {string} [check] the path of the page that checks results, unless the site has none
 * @property {number} [fork_stats] the length towards which a fork's totals count, on a site that reads them
 * @property {{ parts: number }} [glossary]
 * @property {string} [dictionary] an address with `{word}` in it
 * @property {{ style: string, strings: string, review?: string }} extras their paths from the site's root
 * @property {string} language
 * @property {number} tries
 * @property {import("../core/letters.js").Keys["alphabet"]} alphabet
 * @property {import("../core/letters.js").Keys["keyboard"]} keyboard
 * @property {Record<string, string>} fold
 * @property {import("../core/language.js").Strings} strings
 */

/** @type {Config} */
export const config = JSON.parse(byId("game-config").innerHTML);
export const gameArea = byId("game");
export const siteRoot = new URL(gameArea.dataset.root ?? "./", location.href);
export const say = translator(config.strings, config.language);

/** @param {string} word */
export function shown(word) {
  return upperCase(word, config.language);
}

/** Has screen readers speak a text. A new element makes them repeat an unchanged one. @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(make("p", {}, text));
}

/** How the site's days go. The optional modules replace parts of this. */
export const calendar = {
  /** @type {import("../core/calendar.js").Zone} */
  zone: config.utc_offset_minutes,
  startOf: (/** @type {number} */ day) => startOfDay(day, config.utc_offset_minutes),
  /** When the next daily puzzle comes, on the player's own clock. */
  nextText: () => say("next_daily", { time: new Date(nextDayTime()).toLocaleTimeString(config.language, { timeStyle: "short" }) }),
  /** The puzzle to play for a wish, or the key of a refusal. @type {(wanted: Wanted) => Wanted | Promise<Wanted | string>} */
  admit: (wanted) => wanted,
  /** Follows each drawing of the page. @type {(game?: import("../core/play.js").Game) => void} */
  draw() {},
};

export function currentDay() {
  return dayAt(Date.now(), calendar.zone);
}

export function currentDate() {
  return dateOf(currentDay());
}

/** A day in the site's language. @param {number} day @param {Intl.DateTimeFormatOptions} parts */
export function dayText(day, parts) {
  return new Date(startOfDay(day, 0)).toLocaleDateString(config.language, { ...parts, timeZone: "UTC" });
}

/** The instant at which the day turns. */
export function nextDayTime() {
  return calendar.startOf(currentDay() + 1);
}

/** @param {{ length: number, mode: string }} settings */
export function settingsText({ length, mode }) {
  return `${say("letters", { count: length })} · ${say(`mode.${mode}`)}`;
}
