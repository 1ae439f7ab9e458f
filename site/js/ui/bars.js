// The bar charts of the ending and the history.

import { make } from "./dom.js";

/**
 * One line of a bar chart.
 * @param {string} label
 * @param {string} figure
 * @param {number} share of the full width, from 0 to 1
 */
export function barRow(label, figure, share) {
  const bar = make("td", {}, figure);
  bar.style.setProperty("--share", `${share}`);
  return make("tr", {}, make("th", { scope: "row" }, label), bar);
}
