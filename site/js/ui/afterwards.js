// What an ending offers beside its share text: a link that lets a friend check it, and the review.

import { checkLink } from "../core/share.js";
import { makeButton } from "./button.js";
import { byId, make } from "./dom.js";
import { fetchText } from "./download.js";
import { config, say, siteRoot } from "./page.js";
import { showPanel } from "./past.js";
import { sendingPanel } from "./sharing.js";
import { dialogInFront } from "./shield.js";

/** @typedef {import("../core/play.js").Game} Game */

/** @type {Game} */
let endedGame;
/** @type {HTMLAnchorElement | undefined} */
let checkAnchor;
let reviewFailures = 0;

function sendCheckLink() {
  const panel = sendingPanel(say("challenge.copy"), [checkAnchor?.href ?? ""]);
  showPanel(say("after.send"), () => [make("p", { class: "hint" }, say("after.send_hint")), ...panel]);
}

/** @returns {Promise<typeof import("../review.js").openReview>} */
async function loadReview() {
  // A browser remembers an import that failed, so each new try needs an address of its own.
  const { openReview } = await import("../review.js" + (reviewFailures ? `#${reviewFailures}` : ""));
  return openReview;
}

/** @param {string} path of the review's texts and settings @param {HTMLElement} status */
async function askForReview(path, status) {
  const game = endedGame;
  status.replaceChildren();
  try {
    const [open, file] = await Promise.all([loadReview(), fetchText(new URL(path, siteRoot))]);
    // The player may have tapped twice, or gone on to another board.
    if (game === endedGame && !byId("result").hidden && !dialogInFront()) await open(game, JSON.parse(file ?? ""));
  } catch {
    reviewFailures++;
    status.replaceChildren(say("after.failed"));
  }
}

/** @param {string} path */
function offerReview(path) {
  const status = make("p", { class: "notice", role: "status" });
  byId("narrowing").append(makeButton(say("after.review"), () => askForReview(path, status)), status);
}

function offerCheck() {
  // In this tab it would take the place of the ending and its review.
  checkAnchor = make("a", { class: "button quiet", target: "_blank" }, say("after.check"));
  byId("seed-warning").after(make("div", { class: "buttons" }, checkAnchor, makeButton(say("after.send"), sendCheckLink, "quiet")));
}

/** The script adds these, so that they also appear in a template from before they existed. */
export function bindAfterwards() {
  if (config.extras.review) offerReview(config.extras.review);
  if (config.check) offerCheck();
}

/** @param {Game} game a finished one */
export function drawAfterwards(game) {
  endedGame = game;
  if (checkAnchor) checkAnchor.href = checkLink(new URL(config.check ?? "", siteRoot).href, game);
}
