// Fetches the extras, which are all that a first board can do without: their script, their style and their texts.

import { make } from "./dom.js";
import { fetchText } from "./download.js";
import { config, siteRoot } from "./page.js";

let extrasFailures = 0;

function loadExtraStyle() {
  return new Promise((resolve, reject) => {
    const link = make("link", { rel: "stylesheet", href: new URL(config.extras.style, siteRoot).href });
    Object.assign(link, { onload: resolve, onerror: reject });
    // Ahead of the other styles, so that a publisher's own still have the last word.
    document.head.prepend(link);
  });
}

async function loadExtraStrings() {
  Object.assign(config.strings, JSON.parse((await fetchText(new URL(config.extras.strings, siteRoot))) ?? ""));
}

/** @returns {Promise<typeof import("../extras.js").startExtras>} */
async function loadExtraScript() {
  // A browser remembers an import that failed, so each new try needs an address of its own.
  const { startExtras } = await import("../extras.js" + (extrasFailures ? `#${extrasFailures}` : ""));
  return startExtras;
}

/** The function that starts the extras, or nothing if they can't be had just now. */
export async function fetchExtras() {
  try {
    return (await Promise.all([loadExtraScript(), loadExtraStyle(), loadExtraStrings()]))[0];
  } catch {
    extrasFailures++;
    return undefined;
  }
}
