// The history panel: the figures, the past week and the records.

import { seriesOf } from "../core/daily.js";
import { dailyFigures, recentFigures } from "../core/statistics.js";
import { isDayOff } from "../core/term.js";
import { barRow } from "./bars.js";
import { byId, fill, make, showIf } from "./dom.js";
import { config, currentDay, dayText, say, settingsText } from "./page.js";
import { markOf, outcomeText, resultPanel, seriesFor, seriesText, showPanel } from "./past.js";

/** @typedef {import("../core/history.js").GameRecord} GameRecord */

/** Listing them again would take the focus from one. @type {GameRecord[] | undefined} */
let listedRecords;

/** @param {GameRecord} record */
function recordItem(record) {
  const parts = [make("bdi", {}, record.seed), make("b", {}, outcomeText(record)), make("small", {}, settingsText(record))];
  const button = make("button", { type: "button", "aria-haspopup": "dialog" }, ...parts);
  button.addEventListener("click", () => showPanel(outcomeText(record), () => resultPanel(record)));
  return make("li", {}, button);
}

/** @param {{ day: number, entry?: GameRecord }} daily */
function dayItem({ day, entry }) {
  const isOff = !entry && isDayOff(config, day);
  const tile = make("span", { class: isOff ? "tile off" : "tile", role: "img", "aria-label": isOff ? say("days.off") : outcomeText(entry) });
  if (entry) {
    const { clue, text } = markOf(entry);
    tile.dataset.clue = clue;
    tile.append(make("b", {}, text));
  }
  return make("li", {}, dayText(day, { weekday: "short" }), tile);
}

/**
 * @param {import("../core/history.js").History} history
 * @param {{ length: number, mode: string }} settings the figures are for these alone
 */
export function drawRecords({ records, days, fork }, settings) {
  const before = (config.one_a_day || settings.length === fork?.length) && settings.mode === "standard" ? fork : undefined;
  const { distribution, ...recent } = recentFigures(records, seriesFor(settings), config.tries, before);
  const { week, ...daily } = dailyFigures(seriesOf(days, seriesFor(settings), currentDay()), currentDay(), before, (day) => isDayOff(config, day));
  fill("history-scope", seriesText(settings), before ? ` · ${say("fork.included", { count: before.played })}` : "");
  for (const [id, figure] of Object.entries({ ...recent, ...daily })) {
    // A template from the first release has no place for some.
    document.getElementById(id)?.replaceChildren(figure.toLocaleString(config.language));
  }
  fill("week", ...week.map(dayItem));
  const most = Math.max(...distribution);
  fill("distribution", ...distribution.map((wins, i) => barRow(`${i + 1}`, `${wins}`, wins / (most || 1))));
  showIf("distribution-chart", most);
  fill("record-count", say("records", { count: records.length }));
  showIf("record-list", records.length);
  if (records !== listedRecords) byId("records").replaceChildren(...(listedRecords = records).map(recordItem).reverse());
}
