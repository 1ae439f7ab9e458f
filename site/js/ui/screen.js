// Decides what is on screen for each phase, and where focus belongs.

import { dayOf } from "../core/calendar.js";
import { drawBoard } from "./board.js";
import { byId, fill, inputById, showIf } from "./dom.js";
import { drawKeyboard, focusBoard } from "./keyboard.js";
import { config, currentDay, gameArea, say, shown } from "./page.js";
import { shieldLastTap } from "./shield.js";

/** @typedef {"setup" | "playing" | "paused" | "over"} Phase */
/** @typedef {import("../core/play.js").Game} Game */

/** The part of the page under which a download is reported, in each phase that can start one. @type {Record<string, string>} */
const DOWNLOAD_PLACES = { setup: "start", paused: "resume", over: "used" };

/** @param {Game} game */
export function isFromAnEarlierDay({ puzzle }) {
  return (dayOf(puzzle.seed) ?? Infinity) < currentDay();
}

/** @param {Game} game a finished one */
function drawEnding({ outcome, answer, rows, edition }) {
  const hasOldTries = outcome === "lost" && edition.tries !== config.tries;
  fill("ending", say(hasOldTries ? "tries.lost" : `ending.${outcome}`, { count: edition.tries }));
  fill("answer", shown(answer));
  fill("used", say("used", { count: rows.length, most: edition.tries }));
}

/** @param {Game} game a finished one */
export function spokenEnding({ answer }) {
  return `${byId("ending").textContent} ${say("answer", { word: shown(answer) })} ${byId("used").textContent}`;
}

/** @param {Phase} phase @param {Game} game */
function drawPlay(phase, game) {
  drawBoard(game);
  drawKeyboard(game);
  showIf("pause-card", phase === "paused");
  showIf("new-day", phase !== "playing" && isFromAnEarlierDay(game));
  showIf("replay-note", game.replay);
  for (const id of ["guess", "keyboard", "pause"]) inputById(id).disabled = phase !== "playing";
  inputById("why-button").disabled = phase === "paused" || !game.rows.length;
  byId("board").inert = phase === "paused";
  if (phase === "over") drawEnding(game);
}

/** @param {Phase} phase */
function enterPhase(phase) {
  gameArea.dataset.phase = phase;
  byId(phase === "over" ? "next-daily" : "paused").after(byId("new-day"));
  if (DOWNLOAD_PLACES[phase]) byId(DOWNLOAD_PLACES[phase]).after(byId("download"));
  shieldLastTap();
}

/** @type {Phase | undefined} */
let drawnPhase;

// It moves into the setup's form, which it must not submit.
inputById("retry").type = "button";

/** Draws all but the setup's form and the extras. @param {Phase} phase @param {Game} [game] */
export function drawPhase(phase, game) {
  if (phase !== drawnPhase) enterPhase((drawnPhase = phase));
  showIf("setup", !game);
  showIf("play", game);
  showIf("result", phase === "over");
  // The help opens beside a board, not in its place.
  for (const link of document.querySelectorAll("#menu a + a")) link.setAttribute("target", game && !game.outcome ? "_blank" : "");
  if (game) drawPlay(phase, game);
}

/** @param {string} [key] what has become of the download; none when there is nothing to say */
export function drawDownload(key) {
  const canRetry = ["failed", "damaged", "extras"].includes(key ?? "");
  fill("download-status", key ? say(key === "extras" ? "trouble.extras" : `download.${key}`) : "");
  showIf("retry", canRetry);
  byId("download").dataset.state = key ?? "";
  if (canRetry) byId("retry").focus();
  if (key && key !== "loading") byId("download").scrollIntoView({ block: "nearest" });
}

/** @param {Phase} phase */
export function focusScreen(phase) {
  if (phase === "playing") focusBoard();
  else byId({ setup: "setup-form", paused: "resume", over: "ending" }[phase]).focus({ preventScroll: true });
  // In a short window the heading and the answer are below the board.
  if (phase === "over") byId("ending").parentElement?.scrollIntoView({ block: "nearest" });
}
