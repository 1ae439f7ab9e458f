// The ending's share text, and how each guess narrowed the field.

import { dayOf } from "../core/calendar.js";
import { candidatesLeft } from "../core/rules.js";
import { bindAfterwards, drawAfterwards } from "./afterwards.js";
import { barRow } from "./bars.js";
import { byId, fill, make, onAction, showIf } from "./dom.js";
import { meaningOf } from "./meaning.js";
import { calendar, config, say, shown } from "./page.js";
import { sendersOf, shareNodes } from "./sharing.js";

/** @typedef {import("../core/play.js").Game} Game */

/** The bars are logarithmic: each halving of the field takes off the same width. @param {Game} game */
function drawCandidates({ edition: { answers, split }, rows }) {
  const bar = (/** @type {string} */ label, /** @type {number} */ count) => {
    return barRow(label, count.toLocaleString(config.language), Math.log(count + 1) / Math.log(answers.length + 1));
  };
  const bars = candidatesLeft(answers.map(split), rows).map((count, i) => bar(shown(rows[i].word), count));
  fill("candidates", bar(say("at_start"), answers.length), ...bars);
}

/** An unchanged text is left alone, since the player may have selected it. @param {Game} game */
function drawShare(game) {
  const fresh = make("pre", {}, ...shareNodes(game));
  if (fresh.textContent === byId("share-text").textContent) return;
  fill("share-text", ...fresh.childNodes);
  fill("share-status");
}

/** The word of the latest ending, and the paragraph on its meaning. */
let endingWord = "";
let endingMeaning = make("p", {});

/** An unchanged meaning is left alone, since its link may have the focus. @param {Game} game */
async function drawMeaning({ answer }) {
  if (answer !== endingWord) endingMeaning.remove();
  endingWord = answer;
  const { spelled, meaning } = await meaningOf(answer);
  if (answer !== endingWord) return;
  if (spelled) fill("answer", make("bdi", {}, spelled));
  if (endingMeaning.isConnected && meaning.isEqualNode(endingMeaning)) return;
  endingMeaning.remove();
  byId("used").before((endingMeaning = meaning));
}

/** @param {Game} game a finished one */
export function drawResult(game) {
  drawMeaning(game);
  fill("next-daily", calendar.nextText());
  showIf("seed-warning", dayOf(game.puzzle.seed) === undefined);
  drawCandidates(game);
  drawShare(game);
  drawAfterwards(game);
}

export function bindResult() {
  const { copy, share } = sendersOf(byId("share-text"), byId("share-status"));
  onAction("copy", copy);
  onAction("share", share);
  showIf("share", navigator.share);
  bindAfterwards();
}
