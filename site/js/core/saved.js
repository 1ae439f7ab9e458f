// The small things that a browser remembers: settings, the last setup, and results on their way to the history.

import { CLUES, USUAL_TRIES } from "./rules.js";

/** @typedef {import("./shelf.js").Shelf} Shelf */
/** @typedef {{ emoji: boolean, keep: boolean }} Settings */

/**
 * @param {Shelf} shelf
 * @param {boolean} keepByDefault the publisher's choice, which holds until the player makes one
 * @returns {Settings}
 */
export function readSettings(shelf, keepByDefault) {
  const { emoji, keep = keepByDefault } = shelf.load("settings");
  return { emoji: emoji === true, keep: keep === true };
}

/** @param {Shelf} shelf @param {string} name @param {boolean} value */
export function changeSetting(shelf, name, value) {
  shelf.save("settings", { ...shelf.load("settings"), [name]: value });
}

/**
 * The length and mode of the latest puzzle, unchecked. Before there was an entry for them, the latest record tells.
 * @param {Shelf} shelf
 * @returns {{ length?: number, mode?: string }}
 */
export function lastSetup(shelf) {
  return { ...shelf.load("history").records?.slice?.(-1)[0], ...shelf.load("setup") };
}

/** @param {Shelf} shelf @param {import("./play.js").Puzzle} puzzle */
export function rememberSetup(shelf, { length, mode }) {
  shelf.save("setup", { length, mode });
}

/**
 * @param {import("./play.js").Game} game a finished one
 * @param {number} time
 */
export function recordOf({ puzzle, edition: { tries }, outcome, rows, replay }, time) {
  const grid = rows.map(({ clues }) => clues.map((clue) => CLUES.indexOf(clue)).join(""));
  const finished = new Date(time).toISOString();
  return { ...puzzle, outcome, guesses: rows.length, ...(tries !== USUAL_TRIES && { tries }), finished, rows: grid, replay };
}

/**
 * Leaves a result for the logbook. That arrives after the board, and a result must be safe even if it never does.
 * @param {Shelf} shelf
 * @param {ReturnType<typeof recordOf>} record
 */
export function handIn(shelf, record) {
  shelf.save("results", { results: [...shelf.list("results"), record] });
}
