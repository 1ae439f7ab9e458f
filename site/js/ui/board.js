// Draws the tiles.

import { byId, fill, make } from "./dom.js";
import { gameArea, say, shown } from "./page.js";
import { shieldLastTap } from "./shield.js";
import { fitTiles } from "./tiles.js";

/** @typedef {import("../core/rules.js").Clue} Clue */
/** @typedef {import("../core/rules.js").Row} Row */
/** @typedef {import("../core/play.js").Game} Game */

const CLUE_SYMBOLS = { exact: "■", elsewhere: "◆", absent: "×" };

const board = byId("board");

// Safari before 15.4 has no unit for the height that its toolbars leave.
const measureWindow = () => byId("play").style.setProperty("--window", `${innerHeight}px`);
measureWindow();
addEventListener("resize", measureWindow);
new ResizeObserver(() => fitTiles(board)).observe(board);

// A message lies over the masthead. A tap puts it away, and reaches nothing beneath.
byId("message").addEventListener("click", () => {
  drawMessage();
  shieldLastTap();
});

/** A letter as screen readers get it. @param {string} letter @param {Clue} clue */
export function clueLabel(letter, clue) {
  return `${shown(letter)}, ${say(`clue.${clue}`)}`;
}

/**
 * An element that shows a letter, and tells the style how many characters it must find room for.
 * @param {"b" | "button"} tag
 * @param {Record<string, string>} attributes
 * @param {string} letter
 */
export function lettered(tag, attributes, letter) {
  const element = make(tag, attributes, shown(letter));
  element.style.setProperty("--characters", `${letter.match(/\P{M}/gu)?.length ?? 1}`);
  return element;
}

/** @param {Row} row */
export function spokenRow({ letters, clues }) {
  return letters.map((letter, i) => `${clueLabel(letter, clues[i])}.`).join(" ");
}

/** The same markup as the `tile` macro of the help pages. @param {Row} row */
export function scoredTiles({ letters, clues }) {
  return letters.map((letter, i) => {
    const clue = clues[i];
    const attributes = { class: "tile", "data-clue": clue, role: "img", "aria-label": clueLabel(letter, clue) };
    const parts = [make("i", {}, CLUE_SYMBOLS[clue]), lettered("b", {}, letter), make("small", {}, say(`tile.${clue}`))];
    const tile = make("span", attributes, ...parts);
    tile.style.setProperty("--place", `${i}`);
    return tile;
  });
}

/** Lays out empty rows for a game. @param {Game} game @param {boolean} isGuest */
export function layOutBoard({ puzzle, edition }, isGuest) {
  const emptyRow = () => {
    const tiles = Array.from({ length: puzzle.length }, () => make("span", { class: "tile" }));
    return make("li", { class: "tiles", "aria-hidden": "true" }, ...tiles);
  };
  board.style.setProperty("--letters", `${puzzle.length}`);
  gameArea.style.setProperty("--tries", `${edition.tries}`);
  board.replaceChildren(...Array.from({ length: edition.tries }, emptyRow));
  const mode = say(`mode.${puzzle.mode}`);
  fill("puzzle", make("bdi", {}, puzzle.seed), make("span", {}, isGuest ? say("guest.playing", { mode }) : mode));
}

/** @param {Element} line @param {string[]} letters */
function drawTyped(line, letters) {
  [...line.children].forEach((tile, i) => {
    const letter = letters[i] ?? "";
    if (tile.textContent !== shown(letter)) tile.replaceChildren(letter && lettered("b", {}, letter));
    tile.classList.toggle("next", i === letters.length);
  });
}

/** Touches only what changed, so that each tile's animation runs once. @param {Game} game */
export function drawBoard({ rows, typed, outcome, edition }) {
  [...board.children].forEach((line, i) => {
    line.classList.toggle("current", i === rows.length && !outcome);
    line.classList.toggle("solved", i === rows.length - 1 && outcome === "won");
    if (i === rows.length) drawTyped(line, typed);
    if (i < rows.length && line.hasAttribute("aria-hidden")) {
      line.removeAttribute("aria-hidden");
      line.replaceChildren(...scoredTiles(rows[i]));
      fitTiles(board);
    }
  });
  fill("guesses", `${rows.length}`);
  fill("remaining", `${edition.tries - rows.length}`);
}

/** Shows a message over the board, which is also a live region. @param {string} [text] */
export function drawMessage(text) {
  fill("message", text ? make("p", {}, text) : "");
}

/** Shakes the row being typed, and says why. @param {string} reason */
export function drawRefusal(reason) {
  const line = board.querySelector(".current");
  line?.classList.add("refused");
  line?.addEventListener("animationend", () => line.classList.remove("refused"), { once: true });
  drawMessage(reason);
}
