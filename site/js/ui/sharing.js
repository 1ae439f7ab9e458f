// Shows a text that is meant for a chat, and gets it there.

import { shareText } from "../core/share.js";
import { puzzleNumber } from "../core/term.js";
import { makeButton } from "./button.js";
import { make } from "./dom.js";
import { config, say, siteRoot } from "./page.js";
import { preferences } from "./player.js";

const HEADER_LINES = 3;

/**
 * A share text with its squares lined up and coloured, and every character as it is.
 * @param {import("../core/share.js").Ending} ending
 */
export function shareNodes(ending) {
  const title = `${config.title} ${puzzleNumber(config, ending.puzzle.seed) ?? ""}`.trim();
  const lines = shareText(ending, { title, root: siteRoot.href, emoji: preferences().emoji }).split("\n");
  const link = make("small", {}, lines.pop() ?? "");
  const grid = lines.splice(HEADER_LINES).flatMap((line, row) => {
    return [...Array.from(line, (square, i) => make("span", { "data-clue": ending.rows[row].clues[i] }, square)), "\n"];
  });
  // A title from right to left would draw the score to its other side.
  return [make("bdi", {}, config.title), `${lines.join("\n").slice(config.title.length)}\n`, ...grid, link];
}

/**
 * Plain HTTP has no clipboard API, and another site's frame is refused it. The older command works on selected text.
 * @param {HTMLElement} box
 */
async function copyFrom(box) {
  getSelection()?.selectAllChildren(box);
  try {
    await navigator.clipboard.writeText(box.textContent ?? "");
  } catch {
    if (!document.execCommand("copy")) return false;
  }
  getSelection()?.removeAllRanges();
  return true;
}

/**
 * What the Copy and Share buttons of a box of text do.
 * @param {HTMLElement} box
 * @param {HTMLElement} status
 */
export function sendersOf(box, status) {
  // Copying a selection would turn a seed's no-break spaces into plain ones.
  box.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", box.textContent ?? "");
    event.preventDefault();
  });
  const copy = async () => status.replaceChildren(say((await copyFrom(box)) ? "copied" : "copy_by_hand"));
  const share = () => navigator.share({ text: box.textContent ?? "" }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return { copy, share };
}

/**
 * A box of text with its own buttons.
 * @param {string} copyLabel
 * @param {(Node | string)[]} content
 */
export function sendingPanel(copyLabel, content) {
  const box = make("pre", { class: "share", dir: "ltr", translate: "no" }, ...content);
  const status = make("p", { class: "notice", role: "status" });
  const { copy, share } = sendersOf(box, status);
  const buttons = [makeButton(copyLabel, copy, "primary"), "share" in navigator ? makeButton(say("sending.share"), share) : ""];
  return [make("div", { class: "buttons" }, ...buttons), status, box];
}
