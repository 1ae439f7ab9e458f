// A game's state. Each move returns a new game and leaves the old one as it was.

import { brokenClue, scoredRow } from "./rules.js";
import { answerFor, normaliseSeed, seedProblem } from "./seeds.js";

/** @typedef {"standard" | "strict"} Mode */
/** @typedef {"won" | "lost" | "ended"} Outcome */
/** @typedef {{ seed: string, length: number, mode: Mode, version: string }} Puzzle */
/**
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {import("./bundle.js").Edition} edition
 * @property {string} answer
 * @property {import("./rules.js").Row[]} rows the accepted guesses
 * @property {string[]} typed the letters of the next guess
 * @property {boolean} replay
 * @property {number} go which attempt at the puzzle this is, from 0
 * @property {Outcome} [outcome] set once the game is over
 */
/** @typedef {{ kind: "short" | "unknown" | "repeated" } | NonNullable<ReturnType<typeof brokenClue>>} Refusal */

/** @type {Mode[]} */
export const MODES = ["standard", "strict"];

/** Whether stored fields describe a puzzle. @param {Record<string, any>} fields */
export function isPuzzle({ seed, length, mode, version }) {
  const seedIsValid = typeof seed === "string" && seed === normaliseSeed(seed) && !seedProblem(seed);
  const versionIsValid = typeof version === "string" && /^r\d+-[\da-f]{8}$/.test(version);
  return seedIsValid && versionIsValid && Number.isInteger(length) && length >= 3 && length <= 10 && MODES.includes(mode);
}

/**
 * Seed, length and mode identify a puzzle; its version doesn't.
 * @param {Omit<Puzzle, "version">} puzzle
 */
export function puzzleKey({ seed, length, mode }) {
  return `${length} ${mode} ${seed}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {import("./bundle.js").Edition} edition
 * @returns {Game}
 */
export function newGame(puzzle, edition) {
  return { puzzle, edition, answer: answerFor(edition, puzzle.seed), rows: [], typed: [], replay: false, go: 0 };
}

/** @param {Game} game @returns {Game} */
export function endedEarly(game) {
  return { ...game, typed: [], outcome: "ended" };
}

/**
 * @param {Game} game
 * @param {string[]} letters those past the word's length are dropped
 * @returns {Game}
 */
export function withTyped(game, letters) {
  return { ...game, typed: letters.slice(0, game.puzzle.length) };
}

/**
 * Why the typed letters can't be played, if they can't.
 * @param {Game} game
 * @returns {Refusal | undefined}
 */
export function refusalOf({ puzzle, edition, rows, typed }) {
  const word = typed.join("");
  if (typed.length < puzzle.length) return { kind: "short" };
  if (!edition.guesses.has(word)) return { kind: "unknown" };
  if (rows.some((row) => row.word === word)) return { kind: "repeated" };
  return puzzle.mode === "strict" ? brokenClue(typed, rows) : undefined;
}

/**
 * Plays the typed letters. A refused guess changes nothing.
 * @param {Game} game
 * @returns {Game}
 */
export function submitted(game) {
  if (game.outcome || refusalOf(game)) return game;
  const row = scoredRow(game.typed, game.edition.split(game.answer));
  const next = { ...game, rows: [...game.rows, row], typed: [] };
  if (row.word === game.answer) return { ...next, outcome: "won" };
  return next.rows.length === game.edition.tries ? { ...next, outcome: "lost" } : next;
}
