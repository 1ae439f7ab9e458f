// A button, for the dialogs that a script builds.

import { make } from "./dom.js";

/** @param {string} label @param {() => void} onPress @param {string} [kind] more classes */
export function makeButton(label, onPress, kind = "") {
  const button = make("button", { type: "button", class: `button ${kind}` }, label);
  button.addEventListener("click", onPress);
  return button;
}
