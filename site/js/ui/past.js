// How a past result is shown, in the history and in the archive.

import { endingOf } from "../core/share.js";
import { makeButton } from "./button.js";
import { showCard } from "./dialog.js";
import { make } from "./dom.js";
import { config, say, settingsText } from "./page.js";
import { sendingPanel, shareNodes } from "./sharing.js";

/** @typedef {import("../core/history.js").GameRecord} GameRecord */

/** @param {GameRecord} [record] */
export const outcomeText = (record) => say(`outcome.${record?.outcome ?? "unplayed"}`, { count: record?.guesses ?? 0 });

/** With one word a day, all lengths make one series. @param {{ length: number, mode: string }} settings */
export const seriesFor = ({ length, mode }) => (config.one_a_day ? { mode } : { length, mode });

/** @param {{ length: number, mode: string }} settings */
export const seriesText = (settings) => (config.one_a_day ? say("days.all_lengths", { mode: say(`mode.${settings.mode}`) }) : settingsText(settings));

/** A win is its number of guesses, and anything else a cross. @param {GameRecord} record */
export function markOf({ outcome, guesses }) {
  return outcome === "won" ? { clue: "exact", text: `${guesses}` } : { clue: "absent", text: "×" };
}

/** A result's share text, which holds its grid. @param {GameRecord} record */
export function resultPanel(record) {
  const ending = endingOf(record);
  return ending ? sendingPanel(say("sending.copy"), shareNodes(ending)) : [make("p", { class: "hint" }, say("past.no_grid"))];
}

/**
 * Shows a dialog with a title and a Close button.
 * @param {string} title
 * @param {(close: () => void) => (Node | string)[]} content
 */
export function showPanel(title, content) {
  const heading = (/** @type {() => void} */ close) => make("div", { class: "heading" }, make("h2", {}, title), makeButton(say("past.close"), close));
  return showCard(title, (close) => [heading(close), ...content(close)], "anchored");
}
