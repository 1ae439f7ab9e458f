// The check page's entry point: hands pasted text to the worker, and lists what comes back.

import { resultCard } from "./check/card.js";
import { readCheckLink } from "./check/link.js";
import { Logbook } from "./core/logbook.js";
import { shareText } from "./core/share.js";
import { byId, fill, inputById } from "./ui/dom.js";
import { calendar, config, currentDay, say, siteRoot } from "./ui/page.js";
import { siteShelf } from "./ui/storage.js";
import { Helper } from "./ui/worker.js";
import "./ui/zone.js";

/** In UTF-16 units, which is some hundreds of results. */
const MAX_TEXT = 100_000;

/** @type {{ worker: string, unsuitable: string, direction: string, strings: import("./core/language.js").Strings }} */
const checkConfig = JSON.parse(byId("check-config").textContent ?? "");
const pasteField = inputById("pasted");
const ownHistory = new Logbook(siteShelf(siteRoot), calendar.zone);
/** It keeps the words that it has loaded, so it lasts until it is interrupted or fails. @type {Helper<import("./check/examiner.js").Examiner> | undefined} */
let examiner;
let isChecking = false;

/** @param {string} text */
const drawStatus = (text) => fill("check-status", text);

function stopChecking() {
  examiner?.stop();
  [examiner, isChecking] = [undefined, false];
}

const startedExaminer = () => (examiner ??= new Helper(new URL(checkConfig.worker, location.href)));

/** @param {string} text @returns {Promise<string>} a summary */
async function listResults(text) {
  const { future_dates, practice, one_a_day, began } = config;
  const site = { future_dates, practice, one_a_day, began, root: siteRoot.href, today: currentDay(), unsuitable: checkConfig.unsuitable };
  const { results, cut } = await startedExaminer().call("find", text);
  const counts = { achievable: 0, impossible: 0, uncheckable: 0 };
  for (const found of results) {
    const report = await startedExaminer().call("judge", found, site);
    const puzzle = /** @type {import("./core/play.js").Puzzle} */ (report.puzzle);
    const reveal = () => startedExaminer().call("reveal", puzzle, report.verdict === "achievable" ? found.rows : [], site);
    byId("results").append(resultCard(found, report, { direction: checkConfig.direction, isFinished: puzzle && ownHistory.hasResult(puzzle), reveal }));
    counts[report.verdict]++;
  }
  const summary = Object.entries(counts).flatMap(([verdict, count]) => (count ? say(`check.count.${verdict}`, { count }) : []));
  if (cut) summary.push(say("check.cut", { count: cut }));
  return summary.join(" ") || say("check.none");
}

async function checkText() {
  const text = pasteField.value;
  if (isChecking) stopChecking();
  fill("results");
  if (text.length > MAX_TEXT) return drawStatus(say("check.too_long", { count: text.length, most: MAX_TEXT }));
  drawStatus(say("check.working"));
  isChecking = true;
  try {
    drawStatus(await listResults(text));
    isChecking = false;
  } catch {
    stopChecking();
    drawStatus(say("check.failed"));
  }
}

async function followCheckLink() {
  const ending = readCheckLink(location.hash);
  if (!location.hash.includes("seed=")) return;
  if (!ending) {
    fill("results");
    return drawStatus(say("check.cut_link"));
  }
  pasteField.value = shareText(ending, { title: config.title, root: siteRoot.href, emoji: false });
  await checkText();
  byId("check-status").scrollIntoView();
}

Object.assign(config.strings, checkConfig.strings);
fill("check-limit", say("check.limit", { most: MAX_TEXT }));
byId("check-button").addEventListener("click", checkText);
pasteField.addEventListener("input", (event) => /** @type {InputEvent} */ (event).inputType === "insertFromPaste" && checkText());
addEventListener("hashchange", followCheckLink);
inputById("check-button").disabled = false;
followCheckLink();
