// What the generator put in the page: the site's settings, its strings and its clock.

import { dateOf, dayAt, startOfDay } from "../core/calendar.js";
import { translator, upperCase } from "../core/language.js";
import { byId, make } from "./dom.js";

/**
 * @typedef {object} Config
 * @property {string} title
 * @property {number} utc_offset_minutes
 * @property {import("./download.js").Catalog["editions"]} editions only each length's latest
 * @property {import("./download.js").Catalog["index"]} index
 * @property {string} began the date of the site's first daily puzzle
 * @property {boolean} keep_boards
 * @property {boolean} [one_a_day]
 * @property {number} [fork_stats] the length towards which a fork's totals count, on a site that reads them
 * @property {{ parts: number }} [glossary]
 * @property {string} [dictionary] an address with `{word}` in it
 * @property {{ style: string, strings: string }} extras their paths from the site's root
 * @property {string} language
 * @property {number[]} lengths
 * @property {number} tries
 * @property {import("../core/letters.js").Keys["alphabet"]} alphabet
 * @property {import("../core/letters.js").Keys["keyboard"]} keyboard
 * @property {Record<string, string>} fold
 * @property {Record<string, number>} pins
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

export function currentDay() {
  return dayAt(Date.now(), config.utc_offset_minutes);
}

export function currentDate() {
  return dateOf(currentDay());
}

/** A day in the site's language. @param {number} day @param {Intl.DateTimeFormatOptions} parts */
export function dayText(day, parts) {
  return new Date(startOfDay(day, 0)).toLocaleDateString(config.language, { ...parts, timeZone: "UTC" });
}

/** The instant of the next daily puzzle. */
export function nextDayTime() {
  return startOfDay(currentDay() + 1, config.utc_offset_minutes);
}

/** When the next daily puzzle comes, on the player's own clock. */
export function nextDayText() {
  const time = new Date(nextDayTime()).toLocaleTimeString(config.language, { timeStyle: "short" });
  return say("next_daily", { time });
}

/** @param {{ length: number, mode: string }} settings */
export function settingsText({ length, mode }) {
  return `${say("letters", { count: length })} · ${say(`mode.${mode}`)}`;
}
