// Typing: the on-screen keys, the physical keyboard, and the text field behind the board.
//
// The field is what has focus during play. Screen readers pass letter keys on only to a field, and
// only a field receives accents composed with a dead key.

import { lettersIn } from "../core/language.js";
import { bestClues } from "../core/rules.js";
import { clueLabel } from "./board.js";
import { byId, fill, inputById, make, onAction } from "./dom.js";
import { config, gameArea, shown } from "./page.js";

/**
 * @typedef {object} Typist
 * @property {() => boolean} isActive
 * @property {(change: (typed: string[]) => string[]) => void} edit
 * @property {() => void} submit
 */

const guessField = inputById("guess");
/** @type {Map<string, HTMLElement>} */
const letterKeys = new Map();

/** Touch screens focus the board itself, or some would slide their own keyboard over ours. */
export function focusBoard() {
  (matchMedia("(pointer: coarse)").matches ? byId("board") : guessField).focus({ preventScroll: true });
}

/** @param {import("../core/play.js").Game} game */
export function drawKeyboard({ rows, typed }) {
  const best = bestClues(rows);
  for (const [letter, key] of letterKeys) {
    const clue = best.get(letter);
    key.dataset.clue = clue ?? "";
    key.setAttribute("aria-label", clue ? clueLabel(letter, clue) : shown(letter));
  }
  guessField.value = typed.join("");
}

/**
 * Whether a key press is a shortcut or part of a composed character. Windows reports AltGr as Ctrl+Alt.
 * @param {KeyboardEvent} event
 */
function isNotTyping(event) {
  const chord = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  return chord || event.isComposing || event.keyCode === 229;
}

/** @param {KeyboardEvent} event @param {Typist} typist */
function handleKey(event, { isActive, edit, submit }) {
  if (!isActive() || isNotTyping(event)) return;
  const letters = [...event.key].length === 1 ? lettersIn(event.key, config) : [];
  if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
    if (!event.repeat) submit();
  } else if (event.key === "Backspace" || letters.length) {
    // Typing leaves a button reached by Tab, so that Enter goes on to submit the word.
    if (event.target !== guessField) focusBoard();
    edit((typed) => (letters.length ? [...typed, ...letters] : typed.slice(0, -1)));
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {Typist} typist */
function buildKeys({ edit }) {
  const rows = config.keyboard.map((row) => {
    const keys = lettersIn(row, config).map((letter) => {
      const key = make("button", { type: "button", class: "key" }, shown(letter));
      key.addEventListener("click", () => edit((typed) => [...typed, letter]));
      letterKeys.set(letter, key);
      return key;
    });
    return make("div", {}, ...keys);
  });
  // A wide screen has Enter and Erase on either side of the last row.
  rows[rows.length - 1].append(byId("commands"));
  fill("keyboard", ...rows);
  gameArea.style.setProperty("--keys", `${Math.max(...config.keyboard.map((row) => [...row].length))}`);
}

/** @param {Typist} typist */
export function bindKeyboard(typist) {
  buildKeys(typist);
  onAction("erase", () => typist.edit((typed) => typed.slice(0, -1)));
  onAction("enter", typist.submit);
  gameArea.addEventListener("keydown", (event) => handleKey(event, typist));

  const readField = () => typist.edit(() => lettersIn(guessField.value, config));
  guessField.addEventListener("compositionend", readField);
  guessField.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || readField());

  // A clicked key never takes focus, or Enter would press it again.
  byId("play").addEventListener("mousedown", (event) => {
    if (!typist.isActive()) return;
    event.preventDefault();
    focusBoard();
  });
}
