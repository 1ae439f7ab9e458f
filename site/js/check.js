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
const CHECK_LINK = /https?:[^\s#]{1,2000}(#seed=\S+)/g;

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

/** @param {import("./core/share.js").Ending} ending */
const textOf = (ending) => shareText(ending, { title: config.title, root: siteRoot.href, emoji: false });

/** The result that a pasted link carries, as text. Any other link stays. @param {string} link @param {string} fragment */
function carriedResult(link, fragment) {
  const ending = readCheckLink(fragment);
  return ending ? `\n${textOf(ending)}\n` : link;
}

/** @param {string} text @returns {Promise<string>} a summary */
async function listResults(text) {
  const { future_dates, practice, one_a_day, began } = config;
  const site = { future_dates, practice, one_a_day, began, root: siteRoot.href, today: currentDay(), unsuitable: checkConfig.unsuitable };
  const { results, cut, others } = await startedExaminer().call("find", text.replace(CHECK_LINK, carriedResult));
  const counts = { achievable: 0, impossible: 0, uncheckable: 0 };
  const [list, waiting] = [byId("results"), new DocumentFragment()];
  for (const found of results) {
    const report = await startedExaminer().call("judge", found, site);
    const puzzle = /** @type {import("./core/play.js").Puzzle} */ (report.puzzle);
    const reveal = () => startedExaminer().call("reveal", puzzle, report.verdict === "achievable" ? found.rows : [], site);
    waiting.append(resultCard(found, report, { direction: checkConfig.direction, isFinished: puzzle && ownHistory.hasResult(puzzle), reveal }));
    // Each addition lays the whole list out again, so they come in ever larger batches.
    if (waiting.childElementCount > list.childElementCount) list.append(waiting);
    counts[report.verdict]++;
  }
  list.append(waiting);
  const summary = Object.entries(counts).flatMap(([verdict, count]) => (count ? say(`check.count.${verdict}`, { count }) : []));
  if (cut) summary.push(say("check.cut", { count: cut }));
  if (others) summary.push(say("check.others", { count: others }));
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
  pasteField.value = textOf(ending);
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
