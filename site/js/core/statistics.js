// Streaks, totals, the past week and the guess distribution.

import { MAX_RECORDS } from "./history.js";

/** @typedef {import("./history.js").GameRecord} GameRecord */
/** @typedef {import("./daily.js").DailyEntry} DailyEntry */

/** What a player who comes from no fork starts with. @type {Omit<import("./fork.js").Totals, "length">} */
const NO_TOTALS = { played: 0, won: 0, streak: 0, best: 0, distribution: [] };

/** @param {GameRecord} [record] */
const isWin = (record) => record?.outcome === "won";

/**
 * The figures of the latest records, for one length and mode.
 * @param {GameRecord[]} held in the order of play
 * @param {{ length?: number, mode: string }} settings with no length, they are over them all
 * @param {number} tries the site's; the distribution goes on for wins from a time when it had more
 */
export function recentFigures(held, { length, mode }, tries, before = NO_TOTALS) {
  const records = held.filter((record) => record.length === (length ?? record.length) && record.mode === mode);
  const wins = records.filter(isWin);
  const most = Math.max(tries, ...wins.map((win) => win.guesses), ...before.distribution.map((count, i) => count && i + 1));
  // A record that has been dropped may have been a loss.
  const firstRun = held.length < MAX_RECORDS ? before.streak : 0;
  return {
    played: before.played + records.length,
    won: before.won + wins.length,
    streak: records.reduce((run, record) => (isWin(record) ? run + 1 : 0), firstRun),
    distribution: Array.from({ length: most }, (_, i) => (before.distribution[i] ?? 0) + wins.filter((win) => win.guesses === i + 1).length),
  };
}

/**
 * The figures of a series of daily puzzles. The streaks and the week count only those finished on their day.
 * @param {Map<number, DailyEntry>} series
 * @param {number} today
 * @param {typeof NO_TOTALS} before
 * @param {(day: number) => boolean} isOff whether a day has no puzzle, and so breaks no streak
 */
export function dailyFigures(series, today, before = NO_TOTALS, isOff = () => false) {
  const first = Math.min(today, ...series.keys());
  const previous = (/** @type {number} */ day) => {
    let earlier = day - 1;
    while (earlier >= first && isOff(earlier)) earlier--;
    return earlier;
  };
  const onItsDay = (/** @type {number} */ day) => (series.get(day)?.late ? undefined : series.get(day));
  /** The run of wins that ends on each day. @type {Map<number, number>} */
  const runs = new Map();
  // A fork's streak has no dates, so it waits for the first daily puzzle here.
  runs.set(previous(Math.min(today, ...[...series.keys()].filter(onItsDay))), before.streak);
  let bestStreak = Math.max(before.best, before.streak);
  for (const day of [...series.keys()].filter((day) => isWin(onItsDay(day))).sort((a, b) => a - b)) {
    const run = (runs.get(previous(day)) ?? 0) + 1;
    runs.set(day, run);
    bestStreak = Math.max(bestStreak, run);
  }
  return {
    dailyPlayed: before.played + series.size,
    dailyWon: before.won + [...series.values()].filter(isWin).length,
    // Today doesn't break the run until it is played.
    dailyStreak: runs.get(series.has(today) ? today : previous(today)) ?? 0,
    bestStreak,
    week: Array.from({ length: 7 }, (_, i) => today - 6 + i).map((day) => ({ day, entry: onItsDay(day) })),
  };
}
