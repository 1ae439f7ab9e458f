// Streaks, totals, the past week and the guess distribution.

/** @typedef {import("./history.js").GameRecord} GameRecord */
/** @typedef {import("./daily.js").DailyEntry} DailyEntry */

/** @param {GameRecord} [record] */
const isWin = (record) => record?.outcome === "won";

/**
 * The figures of the latest records, for one length and mode.
 * @param {GameRecord[]} held in the order of play
 * @param {{ length: number, mode: string }} settings
 * @param {number} tries the site's; the distribution goes on for wins from a time when it had more
 */
export function recentFigures(held, { length, mode }, tries) {
  const records = held.filter((record) => record.length === length && record.mode === mode);
  const wins = records.filter(isWin);
  return {
    played: records.length,
    won: wins.length,
    streak: records.reduce((run, record) => (isWin(record) ? run + 1 : 0), 0),
    distribution: Array.from({ length: Math.max(tries, ...wins.map((win) => win.guesses)) }, (_, i) => wins.filter((win) => win.guesses === i + 1).length),
  };
}

/**
 * The figures of a series of daily puzzles. The streaks and the week count only those finished on their day.
 * @param {Map<number, DailyEntry>} series
 * @param {number} today
 */
export function dailyFigures(series, today) {
  const onItsDay = (/** @type {number} */ day) => (series.get(day)?.late ? undefined : series.get(day));
  /** The run of wins that ends on each day. @type {Map<number, number>} */
  const runs = new Map();
  let bestStreak = 0;
  for (const day of [...series.keys()].filter((day) => isWin(onItsDay(day))).sort((a, b) => a - b)) {
    const run = (runs.get(day - 1) ?? 0) + 1;
    runs.set(day, run);
    bestStreak = Math.max(bestStreak, run);
  }
  return {
    dailyPlayed: series.size,
    dailyWon: [...series.values()].filter(isWin).length,
    // Today doesn't break the run until it is played.
    dailyStreak: runs.get(series.has(today) ? today : today - 1) ?? 0,
    bestStreak,
    week: Array.from({ length: 7 }, (_, i) => today - 6 + i).map((day) => ({ day, entry: onItsDay(day) })),
  };
}
