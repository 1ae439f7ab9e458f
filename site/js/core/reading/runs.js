// Runs of tiles on one line, in every spelling that chat apps give them.

import { ENTITY, INVISIBLES, SHORTCODE } from "./marks.js";

/**
 * Tiles with nothing between them.
 * @typedef {object} Run
 * @property {string} digits
 * @property {number} look a bit for each set of symbols that they are drawn from
 * @property {boolean} isForeign whether a colour that only other games use is among them
 * @property {number} start
 * @property {number} end
 */

/** Longer runs are wallpaper, not rows that lost their line breaks. */
const MAX_RUN = 80;

const OUR_SYMBOLS = 0b01;
/** A game draws its whole grid with one of each pair: symbols or squares, green or orange, black or white. */
const LOOK_PAIRS = [0b11, 0b1100, 0b110000];
/** Symbols, with their digit and their look. @type {[string, string, number][]} */
const TILE_KINDS = [
  ["■", "2", OUR_SYMBOLS],
  ["◆", "1", OUR_SYMBOLS],
  ["·×", "0", OUR_SYMBOLS],
  ["🟩", "2", 0b110],
  ["🟨", "1", 0b110],
  ["🟧", "2", 0b1010],
  ["🟦", "1", 0b1010],
  ["⬛◼◾", "0", 0b10010],
  ["⬜◻◽", "0", 0b100010],
  ["🟥🟪🟫", "0", 0],
];
const TILES = new Map(TILE_KINDS.flatMap(([symbols, digit, look]) => Array.from(symbols, (symbol) => [symbol, { digit, look }])));
const SQUARE_NAMES = new Map(Object.entries({ green: "🟩", orange: "🟧", yellow: "🟨", blue: "🟦", black: "⬛", white: "⬜", red: "🟥", purple: "🟥", brown: "🟥" }));
const TILE_TEXT = new RegExp(`(${ENTITY}|${SHORTCODE}|[${[...TILES.keys()].join("")}])[${INVISIBLES}]*`, "uy");

/** The symbol that Slack's `:large_green_square:`, Discord's `:green_square:` or an entity stands for. @param {string} text */
function symbolOf(text) {
  if (text.endsWith("square:")) {
    return SQUARE_NAMES.get(text.slice(1, -"square:".length).split(/[_\\]/).find((word) => word && word !== "large") ?? "");
  }
  const code = Number(/#(.+);/.exec(text)?.[1].replace(/^x/i, "0x"));
  if (code <= 0x10ffff) return String.fromCodePoint(code);
  return text.replace(/^&.*middot;/, "·").replace(/^&.*times;/, "×");
}

/** @param {string} line @param {number} at @param {boolean} isOwn in a classic grid, a ■ could be anything */
function tileAt(line, at, isOwn) {
  TILE_TEXT.lastIndex = at;
  const text = TILE_TEXT.exec(line)?.[1];
  const tile = text && TILES.get(symbolOf(text) ?? "");
  return tile && (isOwn || tile.look !== OUR_SYMBOLS) ? { ...tile, end: TILE_TEXT.lastIndex } : undefined;
}

/** A lone tile after a space or spoiler bars: some people space a row out, or hide each tile. @type {typeof tileAt} */
function spacedTileAt(line, at, isOwn) {
  while (/[ \u00a0|]/.test(line.charAt(at))) at++;
  const tile = tileAt(line, at, isOwn);
  return tile && !tileAt(line, tile.end, isOwn) ? tile : undefined;
}

/**
 * The first run that starts at or after an offset.
 * @param {string} line
 * @param {number} start
 * @param {boolean} isOwn whether our own symbols count
 * @returns {Run | undefined}
 */
export function nextRun(line, start, isOwn) {
  let first;
  while (start < line.length && !(first = tileAt(line, start, isOwn))) start += (line.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
  if (!first) return undefined;
  const following = tileAt(line, first.end, isOwn) ? tileAt : spacedTileAt;
  const run = { digits: "", look: 0, isForeign: false, start, end: start };
  for (let tile = tileAt(line, start, isOwn); tile; tile = following(line, tile.end, isOwn)) {
    run.isForeign ||= !tile.look;
    run.end = tile.end;
    if (run.digits.length === MAX_RUN) continue;
    run.digits += tile.digit;
    run.look |= tile.look;
  }
  return run;
}

/** Whether tiles make a choice that their grid made the other way. @param {number} look @param {number} gridLook */
export function departsFrom(look, gridLook) {
  return LOOK_PAIRS.some((pair) => gridLook & pair && look & pair & ~gridLook);
}
