// The totals that a player brings from a fork of react-wordle, which kept no single games.

/**
 * @typedef {object} Totals
 * @property {number} length they count towards the standard games of this length
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} best the longest streak
 * @property {number[]} distribution the wins in 1, in 2 and so on
 */

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** The known fields, if they are valid totals. @param {Record<string, any>} fields @returns {Totals | undefined} */
export function checkedTotals({ length, played, won, streak, best, distribution }) {
  const areCounts = Array.isArray(distribution) && [length, played, won, streak, best, ...distribution].every(isCount);
  return areCounts && won <= played && distribution.length <= 100 ? { length, played, won, streak, best, distribution } : undefined;
}

/**
 * The totals in the text of react-wordle's `gameStats`, unless it is anything else or has no game.
 * @param {string | null} text
 * @param {number} length
 */
export function readGameStats(text, length) {
  try {
    const { totalGames, gamesFailed, currentStreak, bestStreak, winDistribution } = JSON.parse(text ?? "");
    // A fork that added tries but no counters for them has stored nulls.
    const distribution = winDistribution.map((/** @type {unknown} */ wins) => wins ?? 0);
    const totals = { length, played: totalGames, won: totalGames - gamesFailed, streak: currentStreak, best: bestStreak, distribution };
    return totalGames ? checkedTotals(totals) : undefined;
  } catch {
    return undefined;
  }
}
