// The history: the latest records and the daily record, their stored form, and how two histories merge.

import { dailyLine, entryOf, readDailyLine } from "./daily.js";
import { checkedTotals } from "./fork.js";
import { isPuzzle, puzzleKey } from "./play.js";
import { USUAL_TRIES } from "./rules.js";

/**
 * @typedef {object} Result
 * @property {import("./play.js").Outcome} outcome
 * @property {number} guesses
 * @property {number} [tries] unless they were six
 * @property {string} finished
 * @property {string[]} [rows] the clues, a digit for each tile; format 1 had none
 * @property {boolean} [replay]
 */
/** @typedef {import("./play.js").Puzzle & Result} GameRecord */
/** @typedef {import("./daily.js").DailyEntry} DailyEntry */
/** @typedef {{ records: GameRecord[], days: DailyEntry[], fork?: import("./fork.js").Totals }} History the records are in the order of play */

const HISTORY_FORMAT = 2;
export const MAX_RECORDS = 128;

/** @type {History} */
export const EMPTY_HISTORY = { records: [], days: [] };

const FEWEST_TRIES = 2;
const MOST_TRIES = 12;

/** @param {Record<string, any>} fields */
function isResult({ outcome, guesses, tries = USUAL_TRIES, rows, length }) {
  if (!Number.isInteger(tries) || tries < FEWEST_TRIES || tries > MOST_TRIES) return false;
  const guessRanges = new Map([["won", [1, tries]], ["lost", [tries, tries]], ["ended", [0, tries - 1]]]);
  const [least, most] = guessRanges.get(outcome) ?? [];
  const isRow = (/** @type {unknown} */ row) => typeof row === "string" && row.length === length && !/[^012]/.test(row);
  const rowsFit = rows === undefined || (Array.isArray(rows) && rows.length === guesses && rows.every(isRow));
  return Number.isInteger(guesses) && guesses >= least && guesses <= most && rowsFit;
}

/** @param {Record<string, any>} fields */
export function isRecord(fields) {
  return isPuzzle(fields) && isResult(fields) && new Date(fields.finished).toJSON() === `${fields.finished}`;
}

/**
 * Copies the known fields alone, so that nothing else in an imported file gets stored.
 * @param {Record<string, any>} fields
 * @returns {GameRecord}
 */
function knownFields({ seed, length, mode, outcome, guesses, tries, version, finished, rows, replay }) {
  return { seed, length, mode, outcome, guesses, ...(tries && { tries }), version, finished, ...(rows && { rows, replay: replay === true }) };
}

/**
 * The history that these records make on their own, with all that they tell of the daily record.
 * @param {GameRecord[]} records
 * @param {import("./calendar.js").Zone} zone the site's
 * @returns {History}
 */
export function historyOf(records, zone) {
  return { records, days: records.flatMap((record) => entryOf(record, zone) ?? []) };
}

/**
 * A stored or exported history of any format, or nothing if any part of it is invalid.
 * @param {string} text
 * @param {import("./calendar.js").Zone} zone the site's
 * @returns {History | undefined}
 */
export function readHistory(text, zone) {
  try {
    const { format, records, days, fork } = JSON.parse(text);
    if (!records.every(isRecord)) return undefined;
    const known = records.map(knownFields);
    if (format === 1) return historyOf(known, zone);
    const entries = days.map(readDailyLine);
    const isEntry = (/** @type {DailyEntry} */ entry) => isPuzzle(entry) && isResult(entry);
    const totals = fork && checkedTotals(fork);
    if (format !== HISTORY_FORMAT || !entries.every(isEntry) || (fork && !totals)) return undefined;
    return { records: known, days: entries, ...(totals && { fork: totals }) };
  } catch {
    return undefined;
  }
}

/** @param {History} history @param {object} [notes] more fields, which readers ignore */
export function writeHistory({ records, days, fork }, notes) {
  return JSON.stringify({ format: HISTORY_FORMAT, ...notes, records, days: days.map(dailyLine), fork });
}

/**
 * Each puzzle's first item.
 * @template {GameRecord} Item
 * @param {Item[]} items
 */
function byPuzzle(items) {
  /** @type {Map<string, Item>} */
  const first = new Map();
  for (const item of items) if (!first.has(puzzleKey(item))) first.set(puzzleKey(item), item);
  return first;
}

/**
 * The history with later results after its own, whatever their clocks said. Nothing that it holds is altered.
 * @param {History} held
 * @param {History} later
 * @returns {History}
 */
export function extended(held, later) {
  return {
    ...held,
    records: [...byPuzzle([...held.records, ...later.records]).values()].slice(-MAX_RECORDS),
    days: [...byPuzzle([...held.days, ...later.days]).values()],
  };
}

/** Two lists as one, by time as far as that leaves each in its own order. @param {GameRecord[]} held @param {GameRecord[]} other */
function interleaved(held, other) {
  let next = 0;
  const merged = held.flatMap((record) => {
    const start = next;
    while (other[next]?.finished < record.finished) next++;
    return [...other.slice(start, next), record];
  });
  return [...merged, ...other.slice(next)];
}

/**
 * Sorts out another history's items against the held ones.
 * @template {GameRecord} Item
 * @param {Item[]} held
 * @param {Item[]} other
 * @param {boolean} earlierWins
 */
function compared(held, other, earlierWins) {
  const [ours, theirs] = [byPuzzle(held), byPuzzle(other)];
  const replaced = [...theirs].flatMap(([key, after]) => {
    const before = ours.get(key);
    return earlierWins && before && after.finished < before.finished ? [{ before, after }] : [];
  });
  const [going, coming] = [new Set(replaced.map(({ before }) => before)), new Set(replaced.map(({ after }) => after))];
  const isFresh = (/** @type {Item} */ item) => !ours.has(puzzleKey(item));
  return {
    staying: held.filter((item) => !going.has(item)),
    joining: [...theirs.values()].filter((item) => isFresh(item) || coming.has(item)),
    fresh: [...theirs.values()].filter(isFresh),
    replaced,
  };
}

/**
 * Merges another browser's history into the held one, and tells what that changes.
 * @param {History} held
 * @param {History} other
 * @param {boolean} earlierWins whether a puzzle's earlier result replaces the held one
 */
export function merger(held, other, earlierWins) {
  const [records, days] = [compared(held.records, other.records, earlierWins), compared(held.days, other.days, earlierWins)];
  const history = {
    ...other,
    ...held,
    records: interleaved(records.staying, records.joining).slice(-MAX_RECORDS),
    days: [...days.staying, ...days.joining],
  };
  const kept = new Set(history.records);
  // A daily puzzle that is both a record and a day is told of once.
  const replaced = new Map([...days.replaced, ...records.replaced].map((change) => [puzzleKey(change.before), change]));
  return {
    history,
    addedRecords: records.fresh.filter((record) => kept.has(record)).length,
    addedDays: days.fresh.length,
    /** Records of the other history that are too old to be among the latest. */
    leftOut: records.fresh.filter((record) => !kept.has(record)).length,
    replaced: [...replaced.values()],
    dropped: records.staying.filter((record) => !kept.has(record)),
  };
}
