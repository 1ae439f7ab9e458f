// Export, import, a fork's totals, and clearing. Nothing that is held goes without a question.

import { readGameStats } from "../core/fork.js";
import { MAX_RECORDS, readHistory } from "../core/history.js";
import { ask } from "./dialog.js";
import { byId, fill, inputById, make, onAction, showIf } from "./dom.js";
import { config, currentDate, say, settingsText } from "./page.js";
import { outcomeText } from "./past.js";

/** @typedef {import("../core/logbook.js").Logbook} Logbook */
/** @typedef {import("../core/history.js").GameRecord} GameRecord */
/** @typedef {ReturnType<Logbook["preview"]>} Changes */

/** More than a browser would store, even when saved as UTF-16. */
const MAX_IMPORT_BYTES = 10_000_000;
const MAX_EXAMPLES = 5;

/** @param {Logbook} logbook */
function exportHistory(logbook) {
  const href = URL.createObjectURL(new Blob([logbook.exported()], { type: "application/json" }));
  make("a", { href, download: `guesswork-history-${currentDate()}.json` }).click();
}

/** Unlike `file.text()`, this also reads a file that an editor saved as UTF-16. @param {File} file @returns {Promise<string>} */
function textOfFile(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result}`);
    reader.readAsText(file);
  });
}

/**
 * A kind of loss, with the first few that it strikes.
 * @param {string} key
 * @param {{ before: GameRecord, after?: GameRecord }[]} losses
 */
function lossNodes(key, losses) {
  const items = losses.slice(0, MAX_EXAMPLES).map(({ before, after }) => {
    const outcome = after ? say("merge.change", { before: outcomeText(before), after: outcomeText(after) }) : outcomeText(before);
    return make("li", {}, make("bdi", {}, before.seed), make("b", {}, outcome), make("small", {}, settingsText(before)));
  });
  if (losses.length > MAX_EXAMPLES) items.push(make("li", {}, say("merge.more", { count: losses.length - MAX_EXAMPLES })));
  return losses.length ? [say(key, { count: losses.length, most: MAX_RECORDS }), make("ul", { class: "losses" }, ...items)] : [];
}

/** @param {Changes} changes */
function importReport({ addedRecords, addedDays, replaced, dropped, leftOut }) {
  const counts = { days: addedDays, replaced: replaced.length, dropped: dropped.length, left_out: leftOut };
  const others = Object.entries(counts).flatMap(([key, count]) => (count ? say(`merge.${key}`, { count }) : []));
  return [say("import.done", { count: addedRecords }), ...others].join(" ");
}

/** @param {Logbook} logbook @param {File} file @returns {Promise<string>} what to tell the player */
async function importHistory(logbook, file) {
  const other = readHistory(file.size > MAX_IMPORT_BYTES ? "" : await textOfFile(file), config.utc_offset_minutes);
  if (!other) return say("import.invalid", { file: file.name });
  if (!logbook.isValid()) return say("import.blocked");
  const { replaced, dropped } = logbook.preview(other);
  const losses = [...lossNodes("merge.would_replace", replaced), ...lossNodes("merge.would_drop", dropped.map((before) => ({ before })))];
  if (losses.length && !(await ask("merge", ...losses))) return say("merge.cancelled");
  return importReport(logbook.merge(other));
}

/** The fork's own entry stays, in case its site comes back. @param {Logbook} logbook @param {number} length */
function adoptForkStats(logbook, length) {
  try {
    const totals = readGameStats(localStorage.getItem("gameStats"), length);
    if (totals) logbook.adopt(totals);
  } catch {
    // Blocked storage holds nothing to adopt.
  }
}

/** @param {Logbook} logbook @param {() => void} onChange */
export function bindTransfer(logbook, onChange) {
  if (config.fork_stats) adoptForkStats(logbook, config.fork_stats);
  const picker = inputById("import-file");
  /** One for each clearing since the page opened. @type {(() => void)[]} */
  const undoings = [];
  const report = (/** @type {string} */ message) => {
    fill("history-status", message);
    showIf("undo", undoings.length);
    onChange();
  };
  onAction("export", () => exportHistory(logbook));
  onAction("import", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.length) report(await importHistory(logbook, picker.files[0]));
    picker.value = "";
  });
  onAction("clear", async () => {
    if (!(await ask("clear", say("clear.text")))) return;
    undoings.push(logbook.clear());
    report(say("cleared"));
  });
  onAction("undo", () => {
    for (const undo of undoings.splice(0)) undo();
    byId("clear").focus();
    report(say("restored"));
  });
}
