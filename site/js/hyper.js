// The many-board page: steps through a small game. Its words and sentences are in the page's front matter.

import { everyDeal, guessesSoFar, isFinished, playExample } from "./hyper/example.js";
import { byId, fill, inputById, make, onAction, showIf } from "./ui/dom.js";

/** @typedef {import("./hyper/example.js").Step} Step */

/** @type {{ example: import("./hyper/example.js").Example & { deal: string[] }, text: Record<string, string> }} */
const { example, text } = JSON.parse(byId("hyper-config").textContent ?? "");
const deals = everyDeal(example.answers);
const listFormat = new Intl.ListFormat("en-GB");

let deal = example.deal;
let position = 0;

/** @param {string} key @param {Record<string, string | number>} values */
function sentence(key, values = {}) {
  return text[key].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/** @param {string[]} someDeal @param {boolean} deduce */
function totalOf(someDeal, deduce) {
  return Math.max(...playExample(example, someDeal, deduce).map(guessesSoFar));
}

/** @param {Step} step */
function account(step) {
  if (step.kind === "start") return sentence("start");
  if (step.boards.every(isFinished)) return sentence("end", { with: totalOf(deal, true), without: totalOf(deal, false) });
  if (step.kind === "turn") {
    const turn = Math.max(...step.boards.map((board) => board.rows.length));
    return sentence(turn === 1 ? "first_turn" : "later_turn", { turn, solved: step.boards.filter(isFinished).length });
  }
  return sentence(step.setWords.length === 1 ? `${step.kind}_single` : `${step.kind}_set`, {
    words: listFormat.format(step.setWords.map((word) => word.toUpperCase())),
    boards: listFormat.format(step.setBoards.map((board) => `${board + 1}`)),
  });
}

/** Copies the template's tile for each clue, so that the look and the labels are the site's own. @param {import("./core/rules.js").Row} row */
function rowOfTiles({ word, clues }) {
  const samples = /** @type {HTMLTemplateElement} */ (byId("hyper-tiles")).content;
  const tiles = [...word.toUpperCase()].map((letter, i) => {
    const tile = /** @type {HTMLElement} */ (samples.querySelector(`[data-clue="${clues[i]}"]`)?.cloneNode(true));
    tile.setAttribute("aria-label", `${tile.getAttribute("aria-label")}`.replace("?", letter));
    tile.querySelector("b")?.replaceChildren(letter);
    return tile;
  });
  return make("span", { class: "tiles" }, ...tiles);
}

/** @param {Step} step @param {Step} previous @param {number} board @param {string} word */
function stateOf(step, previous, board, word) {
  const state = step.boards[board];
  if (!state.left.includes(word)) return previous.boards[board].left.includes(word) ? "struck" : "gone";
  if (step.setBoards.includes(board)) return "claimed";
  return isFinished(state) ? "found" : "possible";
}

/** @param {Step} step @param {Step} previous @param {number} board */
function boardItem(step, previous, board) {
  const words = example.answers.map((word) => {
    const state = stateOf(step, previous, board, word);
    return make("li", { "data-state": state }, word, make("span", { class: "unseen" }, `, ${sentence(state)}`));
  });
  const latest = step.boards[board].rows.slice(-1)[0];
  const blanks = make("span", { class: "tiles" }, ...[...deal[board]].map(() => make("span", { class: "tile" })));
  const name = make("strong", {}, sentence("board", { number: board + 1 }));
  return make("li", {}, name, latest ? rowOfTiles(latest) : blanks, make("ul", {}, ...words));
}

/** Draws the step at `wanted`, or the nearest that the game has. @param {number} wanted */
function goTo(wanted) {
  const steps = playExample(example, deal, inputById("hyper-deduce").checked);
  position = Math.max(0, Math.min(wanted, steps.length - 1));
  const [step, previous] = [steps[position], steps[Math.max(0, position - 1)]];
  fill("hyper-boards", ...step.boards.map((_, board) => boardItem(step, previous, board)));
  fill("hyper-account", account(step));
  fill("hyper-count", sentence("count", { step: position + 1, steps: steps.length, guesses: guessesSoFar(step) }));
  // Not `disabled`, which would drop the keyboard's focus at either end.
  byId("hyper-back").setAttribute("aria-disabled", `${position === 0}`);
  byId("hyper-next").setAttribute("aria-disabled", `${position === steps.length - 1}`);
}

/** @param {boolean} deduce */
function meanOfAllDeals(deduce) {
  return (deals.reduce((sum, someDeal) => sum + totalOf(someDeal, deduce), 0) / deals.length).toFixed(1);
}

onAction("back", () => goTo(position - 1));
onAction("next", () => goTo(position + 1));
onAction("deal", () => {
  deal = deals[Math.floor(Math.random() * deals.length)];
  goTo(0);
});
onAction("all", () => {
  fill("hyper-means", sentence("means", { deals: deals.length, with: meanOfAllDeals(true), without: meanOfAllDeals(false) }));
});
// Both games are the same as far as the first clues.
byId("hyper-deduce").addEventListener("change", () => goTo(Math.min(position, 1)));
goTo(0);
showIf("hyper-stepper", true);
