// Days that turn at midnight in a zone with daylight saving.

import { dayAt, startOfDay } from "./calendar.js";

/** @typedef {(time: number) => number} Offsets a zone's minutes ahead of UTC at each instant */

/**
 * Throws if this browser doesn't know the zone.
 * @param {string} name an IANA name, or `local` for the player's own
 * @returns {Offsets}
 */
export function zoneNamed(name) {
  if (name === "local") return (time) => -new Date(time).getTimezoneOffset();
  const [timeZone, numeric] = [name, /** @type {const} */ ("numeric")];
  const fields = { year: numeric, month: numeric, day: numeric, hour: numeric, minute: numeric };
  const clock = new Intl.DateTimeFormat("en-US", { timeZone, hourCycle: "h23", ...fields });
  return (time) => {
    const { year, month, day, hour, minute } = Object.fromEntries(clock.formatToParts(time).map(({ type, value }) => [type, Number(value)]));
    return Date.UTC(year, month - 1, day, hour, minute) / 60_000 - Math.floor(time / 60_000);
  };
}

/**
 * The first instant of a day. Where clocks change at midnight, that may come twice or not at all.
 * @param {number} day
 * @param {Offsets} zone
 */
export function startInZone(day, zone) {
  const midnights = [day - 1, day + 1].map((near) => startOfDay(day, zone(startOfDay(near, 0))));
  return Math.min(...midnights.filter((time) => dayAt(time, zone) >= day));
}
