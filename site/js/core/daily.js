// The daily record: each date's first outcome, per length and mode. It has no cap, so an entry is stored as one short line.

import { dayAt, dayOf } from "./calendar.js";

/** @typedef {import("./history.js").GameRecord} GameRecord */
/** @typedef {GameRecord & { day: number, late: boolean }} DailyEntry `late` unless it was finished on its day */

const LINE = /^(\S+) (\d+) (\w+) (\w+) (\d+)(?:\/(\d+))? (\S+) (\d+)(?: \[([\d ]*)\])?( late)?( replay)?$/;

/**
 * A record as an entry of the daily record, unless it is a practice puzzle or a date played early.
 * @param {GameRecord} record
 * @param {import("./calendar.js").Zone} zone the site's
 * @returns {DailyEntry | undefined}
 */
export function entryOf(record, zone) {
  const day = dayOf(record.seed) ?? Infinity;
  const daysLate = dayAt(Date.parse(record.finished), zone) - day;
  // A puzzle survives midnight, so the next day still counts as its own. A line keeps whole seconds.
  return daysLate < 0 ? undefined : { ...record, finished: record.finished.replace(/\.\d+/, ".000"), day, late: daysLate > 1 };
}

/** As in `2027-01-04 5 standard won 2 r1-1a2b3c4d 1799056800 [21010 22222] late`. @param {DailyEntry} entry */
export function dailyLine({ seed, length, mode, outcome, guesses, tries, version, finished, rows, late, replay }) {
  const fields = [seed, length, mode, outcome, tries ? `${guesses}/${tries}` : guesses, version, Date.parse(finished) / 1000];
  return `${fields.join(" ")}${rows ? ` [${rows.join(" ")}]` : ""}${late ? " late" : ""}${replay ? " replay" : ""}`;
}

/**
 * The fields of a line, unchecked but for the dates. Throws if it isn't such a line.
 * @param {string} line
 */
export function readDailyLine(line) {
  const [, seed, length, mode, outcome, guesses, tries, version, seconds, grid, late, replay] = LINE.exec(line) ?? [];
  const day = dayOf(seed);
  if (day === undefined) throw new RangeError(line);
  const finished = new Date(Number(seconds) * 1000).toISOString();
  const played = grid !== undefined && { rows: grid.split(" ").filter(Boolean), replay: Boolean(replay) };
  const score = { guesses: Number(guesses), ...(tries && { tries: Number(tries) }) };
  return { seed, length: Number(length), mode, outcome, ...score, version, finished, ...played, day, late: Boolean(late) };
}

/**
 * One series of daily puzzles, by day. A day to come can only be from a wrong clock, and waits for its date.
 * @param {DailyEntry[]} days
 * @param {{ length?: number, mode: string }} settings with no length, it is over them all
 * @param {number} today
 */
export function seriesOf(days, { length, mode }, today) {
  const series = days.filter((entry) => entry.length === (length ?? entry.length) && entry.mode === mode && entry.day <= today);
  return new Map(series.reverse().map((entry) => [entry.day, entry]));
}
