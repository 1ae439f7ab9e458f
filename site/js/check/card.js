// One result on the check page: its grid, its verdict, and the way to its answer.

import { CLUES } from "../core/rules.js";
import { puzzleLink } from "../core/share.js";
import { makeButton } from "../ui/button.js";
import { make } from "../ui/dom.js";
import { meaningOf } from "../ui/meaning.js";
import { say, shown, siteRoot } from "../ui/page.js";

/** @typedef {import("../core/reading/find.js").Found} Found */
/** @typedef {import("./examiner.js").Report} Report */
/** @typedef {{ answer: string, example?: string[][] }} Revealed */

const GRID_SYMBOLS = { exact: "■", elsewhere: "◆", absent: "×" };
/** A header's text is anyone's, and may be of any length. */
const MAX_LABEL = 96;

/** @param {string} text */
const pastedText = (text) => make("bdi", {}, [...text.slice(0, 2 * MAX_LABEL)].slice(0, MAX_LABEL).join(""));

/** @param {string} digits @param {number} number @param {boolean} isAtFault @param {string[]} [letters] */
function gridRow(digits, number, isAtFault, letters) {
  const clues = Array.from(digits, (digit) => CLUES[Number(digit)]);
  const tiles = clues.map((clue, i) => {
    const parts = letters ? [make("i", {}, GRID_SYMBOLS[clue]), make("b", {}, shown(letters[i]))] : [make("b", {}, GRID_SYMBOLS[clue])];
    const tile = make("span", { class: "tile", "data-clue": clue }, ...parts);
    tile.style.setProperty("--characters", `${letters?.[i].length ?? 1}`);
    return tile;
  });
  const spoken = [letters ? shown(letters.join("")) : [], clues.map((clue) => say(`clue.${clue}`))].flat().join(", ");
  const row = make("span", { class: "tiles", role: "img", "aria-label": spoken }, ...tiles);
  return isAtFault ? make("li", { class: "at-fault" }, row, make("b", {}, say("check.row", { row: number }))) : make("li", {}, row);
}

/** @param {Found} found */
function headingOf({ header, puzzle, score, tries, sender }) {
  const name = header ? pastedText(header.seed) : say("check.classic", { puzzle: puzzle ?? "" });
  const { length = 0, mode, replay } = header?.settings ?? {};
  const facts = mode ? [say("letters", { count: length }), say(`mode.${mode}`), ...(replay ? [say("check.replay")] : [])] : [];
  const title = make("h2", {}, ...(sender ? [pastedText(sender), " · "] : []), name, " ", make("span", { dir: "ltr" }, `${score}/${tries}`));
  return make("div", {}, title, make("p", { class: "hint" }, facts.join(" · ")));
}

/**
 * @param {boolean} isFinished whether this browser has finished the puzzle
 * @param {() => Promise<Revealed>} reveal
 * @param {(revealed: Revealed) => Promise<(Node | string)[]>} draw
 */
function spoiler(isFinished, reveal, draw) {
  const status = make("p", { class: "hint", role: "status" }, isFinished ? "" : say("check.warning"));
  const button = makeButton(say("check.reveal"), async () => {
    const revealed = await reveal().catch(() => undefined);
    if (!revealed) return status.replaceChildren(say("check.failed"));
    box.replaceChildren(...(await draw(revealed)));
    box.focus();
  });
  const box = make("div", { class: "spoiler", tabindex: "-1" }, status, button);
  return box;
}

/**
 * @param {Found} found
 * @param {Report} report
 * @param {{ direction: string, isFinished: boolean, reveal: () => Promise<Revealed> }} options
 */
export function resultCard(found, { verdict, reason, row, puzzle }, { direction, isFinished, reveal }) {
  const grid = make("ol", { class: "grid", dir: direction });
  const drawGrid = (/** @type {string[][]} */ words = []) => {
    grid.replaceChildren(...found.rows.map((digits, i) => gridRow(digits, i + 1, i + 1 === row, words[i])));
  };
  const drawAnswer = async (/** @type {Revealed} */ { answer, example }) => {
    const { spelled } = await meaningOf(answer);
    const hasGame = verdict === "achievable" && found.rows.length;
    if (hasGame) drawGrid(example);
    const note = hasGame ? make("p", { class: "hint" }, say(example ? "check.example" : "check.no_example")) : "";
    return [make("p", { class: "answer" }, say("answer", { word: spelled || shown(answer) })), note];
  };
  drawGrid();
  const ruling = [make("p", { class: "verdict" }, say(`verdict.${verdict}`)), make("p", {}, say(`check.reason.${reason}`, { row: row ?? 0 }))];
  const play = puzzle && make("a", { class: "button primary", href: puzzleLink(siteRoot.href, puzzle) }, say("check.play"));
  const offers = play ? [play, spoiler(isFinished, reveal, drawAnswer)] : [];
  const attributes = { class: "card", "data-verdict": verdict, "data-reason": reason, ...(row && { "data-row": `${row}` }) };
  return make("li", attributes, headingOf(found), found.rows.length ? grid : "", make("div", {}, ...ruling), ...offers);
}
