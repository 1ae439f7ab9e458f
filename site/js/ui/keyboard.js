// Typing: the on-screen keys, the physical keyboard, and the text field behind the board.
//
// The field is what has focus during play. Screen readers pass letter keys on only to a field, and
// only a field receives accents composed with a dead key.

import { lettersIn } from "../core/letters.js";
import { bestClues } from "../core/rules.js";
import { clueLabel, lettered } from "./board.js";
import { byId, fill, inputById, make, onAction } from "./dom.js";
import { config, gameArea, shown } from "./page.js";

/** @typedef {import("../core/play.js").Game} Game */
/**
 * @typedef {object} Typist
 * @property {() => boolean} isActive
 * @property {(change: (game: Game) => string[]) => void} edit
 * @property {() => void} submit
 */

const guessField = inputById("guess");
/** @type {Map<string, HTMLElement>} */
const letterKeys = new Map();
/** @type {Typist} */
let typist;
/** @type {import("../core/letters.js").Keys} */
let drawnKeys;
/** Until a key is pressed, touch screens focus the board itself, or some would slide their own keyboard over ours. */
let focusesField = !matchMedia("(pointer: coarse)").matches;

/** An optional module replaces this for Korean. */
export const keystrokes = {
  /** What a real keyboard gave, in the characters of these letters. @type {(text: string, letters: string[]) => string} */
  read: (text) => text,
};

/** @param {string} text @param {Game} game */
const tilesTyped = (text, { edition }) => lettersIn(keystrokes.read(text, edition.letters), drawnKeys, edition.length);
const eraseLetter = () => typist.edit(({ typed }) => typed.slice(0, -1));

export function focusBoard() {
  (focusesField ? guessField : byId("board")).focus({ preventScroll: true });
}

/** @param {import("../core/letters.js").Keys} keys */
function buildKeys(keys) {
  drawnKeys = keys;
  letterKeys.clear();
  const rows = keys.keyboard.map((row) => {
    const buttons = Array.from(row, (letter) => {
      const key = lettered("button", { type: "button", class: "key" }, letter);
      key.addEventListener("click", () => typist.edit(({ typed, edition }) => lettersIn(typed.join("") + letter, keys, edition.length)));
      letterKeys.set(letter, key);
      return key;
    });
    return make("div", {}, ...buttons);
  });
  gameArea.style.setProperty("--keys", `${Math.max(...rows.map((row) => row.children.length))}`);
  gameArea.style.setProperty("--rows", `${rows.length + 1}`);
  // A wide screen has Enter and Erase on either side of the last row.
  rows[rows.length - 1].append(byId("commands"));
  fill("keyboard", ...rows);
}

/** @param {Game} game */
export function drawKeyboard(game) {
  const keys = game.edition.keys ?? config;
  if (keys !== drawnKeys) buildKeys(keys);
  const best = bestClues(game.rows);
  for (const [letter, key] of letterKeys) {
    const clue = best.get(letter);
    key.dataset.clue = clue ?? "";
    key.setAttribute("aria-label", clue ? clueLabel(letter, clue) : shown(letter));
  }
  // Writing to the field would break off a character that is being composed there.
  if (`${tilesTyped(guessField.value, game)}` !== `${game.typed}`) guessField.value = game.typed.join("");
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
  const { key, target } = event;
  const composes = event.isComposing || event.keyCode === 229 || key === "Dead";
  // Windows reports AltGr as Ctrl+Alt.
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  // Keys that type nothing have names, such as Tab and F5.
  const edits = composes || key === "Backspace" || !/^ |^[A-Z]\w/.test(key);
  if (!typist.isActive() || (isShortcut && !composes)) return;
  if (edits) {
    // This also leaves a button reached by Tab, so that Enter goes on to submit the word.
    focusesField = true;
    focusBoard();
    if (composes) return;
    if (key === "Backspace") eraseLetter();
    else typist.edit((game) => tilesTyped(game.typed.join("") + key, game));
  } else if (key !== "Enter" || target instanceof HTMLButtonElement) {
    return;
  } else if (!event.repeat) {
    typist.submit();
  }
  event.preventDefault();
}

/** @param {Typist} actions */
export function bindKeyboard(actions) {
  typist = actions;
  onAction("erase", eraseLetter);
  onAction("enter", typist.submit);
  gameArea.addEventListener("keydown", handleKey);
  guessField.addEventListener("input", () => typist.edit((game) => tilesTyped(guessField.value, game)));

  // A clicked key never takes focus, or Enter would press it again.
  byId("play").addEventListener("mousedown", (event) => {
    if (!typist.isActive()) return;
    event.preventDefault();
    focusBoard();
  });
}
