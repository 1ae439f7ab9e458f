// The "Why these clues?" dialog.

import { factsOf } from "../core/rules.js";
import { scoredTiles } from "./board.js";
import { closeDialog, openDialog } from "./dialog.js";
import { byId, fill, make, showIf } from "./dom.js";
import { config, say, shown } from "./page.js";
import { dialogInFront } from "./shield.js";
import { fitTiles } from "./tiles.js";
import { countKey } from "./wording.js";

/** @typedef {import("../core/rules.js").Row} Row */

const whyDialog = /** @type {HTMLDialogElement} */ (byId("why"));

/** @param {string} key @param {number[]} positions */
function positionsText(key, positions) {
  const list = new Intl.ListFormat(config.language, { type: key === "at" ? "conjunction" : "disjunction" });
  return positions.length ? say(`why.${key}`, { count: positions.length, positions: list.format(positions.map(String)) }) : "";
}

/** Where a letter is, where it is not, and its count. @param {import("../core/rules.js").Fact} fact */
function factText(fact) {
  const count = say(`why.${countKey(fact)}`, { count: fact.count, letter: shown(fact.letter) });
  return fact.count ? [positionsText("at", fact.at), positionsText("not_at", fact.notAt), count].join(" ").trim() : count;
}

/** @param {Row} row */
function drawAccount(row) {
  fill("why-tiles", ...scoredTiles(row));
  fill("why-facts", ...factsOf(row).flatMap((fact) => [make("dt", {}, shown(fact.letter)), make("dd", {}, factText(fact))]));
  fitTiles(byId("why-tiles"));
}

/** @param {Row[]} rows @param {number} chosen */
export function explainRow(rows, chosen) {
  if (!rows[chosen] || dialogInFront()) return;
  const options = rows.map((row, i) => {
    const radio = make("input", { type: "radio", name: "row" });
    radio.checked = i === chosen;
    radio.addEventListener("change", () => drawAccount(row));
    return make("label", {}, radio, shown(row.word));
  });
  fill("why-rows", ...options);
  showIf("why-choice", rows.length > 1);
  openDialog(whyDialog);
  drawAccount(rows[chosen]);
}

export function closeExplanation() {
  closeDialog(whyDialog);
}
