// The months of the archive's calendar, counted from January 1970.

import { dayAt, startOfDay } from "./calendar.js";

/** @param {number} day */
export function monthOf(day) {
  const date = new Date(startOfDay(day, 0));
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

/** @param {number} month */
export function firstDayOf(month) {
  return dayAt(Date.UTC(1970, month), 0);
}

/** @param {number} month */
export function daysOf(month) {
  const first = firstDayOf(month);
  return Array.from({ length: firstDayOf(month + 1) - first }, (_, i) => first + i);
}

/** From 0 for Monday to 6 for Sunday. Day 0 was a Thursday. @param {number} day */
export function weekdayOf(day) {
  return (day + 3) % 7;
}
