// The boards that a player has begun. Every use reads storage afresh, so that no tab undoes another's play.
//
// Each attempt at a puzzle is a go, numbered from 0. A puzzle is listed under `goes` from its first guess on, which is
// how a later board is known to be a replay. An ending or a restart moves its number on, which is how a board that an
// older tab still shows is known to be out of date.

import { MODES, isPuzzle, newGame, puzzleKey, submitted, withTyped } from "./play.js";

/** @typedef {import("./play.js").Game} Game */
/** @typedef {import("./play.js").Puzzle} Puzzle */
/**
 * @typedef {object} KeptBoard
 * @property {Puzzle} puzzle
 * @property {string[]} words
 * @property {string} typed
 * @property {boolean} replay
 * @property {number} [go]
 * @property {boolean} [aside] the player left it on purpose, so it doesn't open by itself
 */

/** Far more than the history's records. Daily puzzles are remembered for ever by the daily record. */
const MAX_GOES = 1000;

/** @param {Record<string, any>} fields */
const isBoard = ({ puzzle, words, typed }) => puzzle && isPuzzle(puzzle) && Array.isArray(words) && typeof typed === "string";

/** @param {KeptBoard} board @param {Omit<Puzzle, "version"> & { version?: string }} wanted */
function isBoardOf({ puzzle }, wanted) {
  return puzzleKey(puzzle) === puzzleKey(wanted) && puzzle.version === (wanted.version ?? puzzle.version);
}

/**
 * Plays a kept board's words again, so that clues and strict limits come from the rules, not from storage.
 * @param {KeptBoard} board
 * @param {import("./bundle.js").Edition} edition
 * @returns {Game}
 */
function restoredGame({ puzzle, words, typed, replay, go = 0 }, edition) {
  let game = newGame(puzzle, edition);
  for (const word of words) game = submitted(withTyped(game, edition.split(`${word}`)));
  return { ...withTyped(game, edition.split(typed)), replay: replay === true, go };
}

/** Whether the game is the kept board, or has gone on from it. @param {Game} game @param {KeptBoard} board */
function continues({ rows, go }, board) {
  return go === (board.go ?? 0) && board.words.every((word, i) => word === rows[i]?.word);
}

export class Boards {
  #shelf;

  /** @param {import("./shelf.js").Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
    this.#adoptSingleBoard();
  }

  /** The first release kept one board, in an entry of its own. */
  #adoptSingleBoard() {
    const board = /** @type {KeptBoard} */ (this.#shelf.load("board"));
    if (!isBoard(board)) return;
    const { puzzle, words } = board;
    if (!this.#goOf(puzzle) && words.length >= (this.find(puzzle)?.words.length ?? 0)) this.#put(puzzle, board);
    if (words.length) this.#reach(puzzle, 0);
    this.#shelf.write("board", null);
  }

  /** @param {Omit<Puzzle, "version">} puzzle @returns {number | undefined} */
  #goOf(puzzle) {
    return this.#shelf.load("goes").goes?.[puzzleKey(puzzle)];
  }

  /** @param {Puzzle} puzzle @param {number} go */
  #reach(puzzle, go) {
    const goes = { ...this.#shelf.load("goes").goes, [puzzleKey(puzzle)]: Math.max(go, this.#goOf(puzzle) ?? 0) };
    this.#shelf.save("goes", { goes: Object.fromEntries(Object.entries(goes).slice(-MAX_GOES)) });
  }

  /** @param {Puzzle} puzzle @param {KeptBoard} [board] none removes the puzzle's */
  #put(puzzle, board) {
    const others = this.all().filter((other) => !isBoardOf(other, puzzle));
    this.#shelf.save("boards", { boards: board ? [board, ...others] : others });
  }

  /** The kept boards, the latest first. @returns {KeptBoard[]} */
  all() {
    return this.#shelf.list("boards").filter(isBoard);
  }

  /** @param {Parameters<typeof isBoardOf>[1]} wanted with no version, any will do */
  find(wanted) {
    return this.all().find((board) => isBoardOf(board, wanted));
  }

  /** Whether the puzzle has had a guess or an ending, in either mode. @param {{ seed: string, length: number }} puzzle */
  wasTried({ seed, length }) {
    return MODES.some((mode) => this.#goOf({ seed, length, mode }) !== undefined);
  }

  /**
   * The puzzle's kept board, or else an empty one.
   * @param {Puzzle} puzzle
   * @param {import("./bundle.js").Edition} edition
   */
  open(puzzle, edition) {
    const board = this.find(puzzle);
    return board ? restoredGame(board, edition) : { ...newGame(puzzle, edition), go: this.#goOf(puzzle) ?? 0 };
  }

  /** The game with the guesses that another tab has added to it, if one has. @param {Game} game */
  caughtUp(game) {
    const board = this.find(game.puzzle);
    const kept = board && restoredGame(board, game.edition);
    const isAhead = kept?.go === game.go && kept.rows.length > game.rows.length;
    return isAhead && game.rows.every((row, i) => row.word === kept.rows[i].word) ? kept : game;
  }

  /**
   * Notes a guess or an ending.
   * @param {Game} before
   * @param {Game} after
   * @returns {Game} marked as a replay if another board came first
   */
  moved(before, after) {
    const { puzzle, go } = after;
    const isLater = (!before.rows.length && this.wasTried(puzzle)) || (this.#goOf(puzzle) ?? 0) > go;
    if (after.outcome) this.close(after);
    else this.#reach(puzzle, go);
    return { ...after, replay: after.replay || isLater };
  }

  /** Ends the game's go, in every tab. @param {Game} game */
  close({ puzzle, go }) {
    this.#reach(puzzle, go + 1);
    const board = this.find(puzzle);
    if (board && (board.go ?? 0) <= go) this.#put(puzzle);
  }

  /**
   * Stores an unfinished game, unless that would replace a later state or revive a go that has ended.
   * @param {Game} game
   * @param {boolean} [aside]
   */
  keep(game, aside) {
    const { puzzle, rows, typed, replay, go } = game;
    const board = this.find(puzzle);
    if (board ? !continues(game, board) : (this.#goOf(puzzle) ?? 0) > go) return;
    const words = rows.map((row) => row.word);
    this.#put(puzzle, words.length || typed.length ? { puzzle, words, typed: typed.join(""), replay, go, aside } : undefined);
  }

  /** Whether the game's guesses would outlast the page. @param {Game} game */
  holds({ puzzle, rows }) {
    const words = this.find(puzzle)?.words;
    return rows.every((row, i) => row.word === words?.[i]) && this.#shelf.isDurable();
  }

  dropAll() {
    this.#shelf.write("boards", null);
  }
}
