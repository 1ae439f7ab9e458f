// Fetches editions, each at most once and only when it is played. Any page of the site can use this.

import { readBundle } from "../core/bundle.js";
import { entryInForce } from "../core/seeds.js";

/** @typedef {import("../core/play.js").Puzzle} Puzzle */
/** @typedef {Omit<Puzzle, "version"> & { version?: string }} Wanted the version in force, unless one is named */
/**
 * The lists of `guesswork.json`, or the latest part of each.
 * @typedef {object} Catalog
 * @property {{ length: number, id: string, bundle: string }[]} editions
 * @property {import("../core/seeds.js").IndexEntry[]} index
 * @property {import("../core/days.js").Period[]} days
 */

const PATIENCE_MS = 60_000;
/** For a file that the game can do without. */
const SHORT_PATIENCE_MS = 4_000;

/**
 * A file's text, or nothing if it can't be had.
 * @param {URL} url
 * @param {RequestCache} [cache]
 * @param {number} [patience]
 */
export async function fetchText(url, cache, patience = PATIENCE_MS) {
  const download = new AbortController();
  setTimeout(() => download.abort(), patience);
  try {
    const response = await fetch(url, { cache, signal: download.signal });
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Makes the function that gives a puzzle with its checked edition, or the key of a message that says why not.
 * @param {URL} root the site's
 * @param {() => string} today the site's date
 * @param {Catalog} known what the page was built with; the whole of it is fetched when that isn't enough.
 *   Its `days` are kept up to date
 */
export function puzzleLoader(root, today, known = { editions: [], index: [], days: [] }) {
  /** @type {Map<string, import("../core/bundle.js").Edition>} */
  const loaded = new Map();
  let [catalog, catalogDate] = [known, today()];
  /** After a failure the browser's cache is bypassed, since it may hold the damaged copy. @type {RequestCache} */
  let bundleCache = "default";

  /** @param {Wanted} wanted */
  function listingFor(wanted) {
    const inForce = entryInForce(catalog.index, wanted, today());
    const id = wanted.version?.replace(/^r\d-/, "") ?? inForce?.id;
    const isWanted = (/** @type {{ id: string, length: number } | undefined} */ item) => item?.id === id && item?.length === wanted.length;
    const listing = catalog.editions.find(isWanted);
    // An edition keeps the keys that it had, whatever the site's letters have become.
    const keys = /** @type {import("../core/letters.js").Keys} */ ({ ...known, ...catalog, ...[inForce, ...catalog.index].find(isWanted)?.keys });
    return listing && { ...listing, keys };
  }

  /** Learns of old editions and days, and of all published since the page was loaded. @param {number} [patience] */
  async function refresh(patience) {
    try {
      const fetched = JSON.parse((await fetchText(new URL("guesswork.json", root), "no-cache", patience)) ?? "");
      if (fetched.format === 1) [catalog, catalogDate, known.days] = [fetched, today(), fetched.days ?? known.days];
      return fetched;
    } catch {
      return undefined;
    }
  }

  /** A day that has begun never changes, so what was learned today holds for today. */
  const keepUp = () => catalogDate === today() || refresh(SHORT_PATIENCE_MS);

  const load = async (/** @type {Wanted} */ wanted) => {
    if (!listingFor(wanted) && !(await refresh())) return "failed";
    const listing = listingFor(wanted);
    if (!listing) return "unknown";
    const { id, bundle, keys } = listing;
    let edition = loaded.get(id);
    if (!edition) {
      const text = await fetchText(new URL(bundle, root), bundleCache);
      edition = readBundle(text ?? "", id);
      bundleCache = edition ? "default" : "reload";
      if (!edition) return text === undefined ? "failed" : "damaged";
      loaded.set(id, edition);
    }
    const { version } = edition;
    return version === (wanted.version ?? version) ? { puzzle: { ...wanted, version }, edition: { ...edition, keys } } : "unknown";
  };
  return Object.assign(load, { keepUp, refresh });
}
