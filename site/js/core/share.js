// The share text and the link to its puzzle. The verifier reads this text, so its words are never translated.

import { CLUES, USUAL_TRIES } from "./rules.js";
import { sha256 } from "./sha256.js";

/** @typedef {import("./play.js").Puzzle} Puzzle */
/**
 * What is shared of a finished game.
 * @typedef {object} Ending
 * @property {Puzzle} puzzle
 * @property {{ tries: number }} edition
 * @property {{ clues: import("./rules.js").Clue[] }[]} rows
 * @property {string} [outcome]
 * @property {boolean} [replay]
 */

const PLAIN_SQUARES = { exact: "■", elsewhere: "◆", absent: "·" };
const EMOJI_SQUARES = { exact: "🟧", elsewhere: "🟦", absent: "⬛" };

/** Whether chat apps leave a seed alone. Any other is shared with its checksum. @param {string} seed */
export const isPlainSeed = (seed) => /^[A-Za-z\d-]+$/.test(seed);

/** @param {string} seed */
export const seedChecksum = (seed) => sha256(seed).slice(0, 4);

/**
 * @param {string} root the site's address
 * @param {Puzzle} puzzle
 */
export function puzzleLink(root, { seed, length, mode, version }) {
  // Chat apps read these five as markup or as the link's end.
  const encoded = encodeURIComponent(seed).replace(/[!'()*]/g, (mark) => {
    return `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  });
  return `${root}#seed=${encoded}&length=${length}&mode=${mode}&version=${version}`;
}

/**
 * The link that carries a result to the page that checks it.
 * @param {string} page that page's address
 * @param {Ending} ending
 */
export function checkLink(page, { puzzle, edition, rows, replay }) {
  const grid = rows.map(({ clues }) => clues.map((clue) => CLUES.indexOf(clue)).join("")).join("-");
  return `${puzzleLink(page, puzzle)}&rows=${grid}${replay ? "&replay=1" : ""}&tries=${edition.tries}`;
}

/**
 * A record's ending, unless it is from before records held their rows.
 * @param {import("./history.js").GameRecord} record
 * @returns {Ending | undefined}
 */
export function endingOf(record) {
  const rows = record.rows?.map((row) => ({ clues: Array.from(row, (digit) => CLUES[Number(digit)]) }));
  return rows && { ...record, puzzle: record, edition: { tries: record.tries ?? USUAL_TRIES }, rows };
}

/**
 * @param {Ending} ending
 * @param {{ title: string, root: string, emoji: boolean }} options
 */
export function shareText({ puzzle, edition, rows, outcome, replay }, { title, root, emoji }) {
  const { seed, length, mode, version } = puzzle;
  const count = outcome === "won" ? rows.length : "X";
  const seedCheck = isPlainSeed(seed) ? "" : ` (seed ${seedChecksum(seed)})`;
  const squares = emoji ? EMOJI_SQUARES : PLAIN_SQUARES;
  return [
    `${title} ${count}/${edition.tries} (${length} letters, ${mode}${replay ? ", replay" : ""})`,
    `Seed: ${seed}`,
    `Version: ${version}${seedCheck}`,
    ...rows.map((row) => row.clues.map((clue) => squares[clue]).join("")),
    puzzleLink(root, puzzle),
  ].join("\n");
}
