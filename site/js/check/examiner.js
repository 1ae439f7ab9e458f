// The check page's worker: finds results, fetches their words, and judges them.

import { readBundle } from "../core/bundle.js";
import { dayOf } from "../core/calendar.js";
import { decide } from "../core/judging/decide.js";
import { claimOf, rulingOn, uncheckable, wordsOf } from "../core/judging/verdict.js";
import { keepsAnswersSecret, suitableBy } from "../core/naming.js";
import { findResults } from "../core/reading/find.js";
import { answerFor, entryInForce } from "../core/seeds.js";
import { admitted } from "../core/term.js";
import { fetchText } from "../ui/download.js";
import { serve } from "../ui/worker.js";

/** @typedef {import("../core/reading/find.js").Found} Found */
/** @typedef {import("../core/play.js").Puzzle} Puzzle */
/**
 * What the page knows of its site.
 * @typedef {Parameters<typeof keepsAnswersSecret>[0] & { began: string, today: number, root: string, unsuitable: string }} Site
 */
/** @typedef {import("../core/judging/verdict.js").Ruling & { puzzle?: Puzzle }} Report with the puzzle if it can be played and revealed */

/** The site's `guesswork.json` as it was at the latest paste. @type {Promise<any> | undefined} */
let siteCatalog;
/** @type {Map<string, import("../core/bundle.js").Edition>} */
const editionsAtHand = new Map();

/** @param {Site} site @param {string} path */
async function fetchJson(site, path) {
  return JSON.parse((await fetchText(new URL(path, site.root), "no-cache")) ?? "");
}

/** @param {Site} site */
const catalogOf = (site) => (siteCatalog ??= fetchJson(site, "guesswork.json"));

/** @param {Site} site @param {Puzzle} puzzle */
async function editionOf(site, { version }) {
  const { id, bundle } = (await catalogOf(site)).editions.find((/** @type {{ id: string }} */ { id }) => version.endsWith(id));
  const download = async (/** @type {RequestCache} */ cache) => readBundle((await fetchText(new URL(bundle, site.root), cache)) ?? "", id);
  // The browser's cache may hold a damaged copy.
  const edition = editionsAtHand.get(id) ?? (await download("default")) ?? (await download("reload"));
  if (!edition) throw new Error(bundle);
  editionsAtHand.set(id, edition);
  return edition;
}

/** Whether the game would play just this puzzle. Any other may lead to a coming day's word. @param {Site} site @param {Puzzle} puzzle */
async function isPlayable(site, puzzle) {
  const { index, days } = await catalogOf(site);
  const wish = admitted({ ...site, days }, puzzle, site.today);
  if (typeof wish === "string" || wish.length !== puzzle.length) return false;
  return Boolean(wish.version) || entryInForce(index, puzzle, puzzle.seed)?.id === puzzle.version.slice(3);
}

const JOBS = {
  /** @param {string} text */
  find(text) {
    siteCatalog = undefined;
    return findResults(text);
  },

  /** @param {Found} found @param {Site} site @returns {Promise<Report>} */
  async judge(found, site) {
    const catalog = found.header && (await catalogOf(site));
    const claim = claimOf(found, catalog?.editions ?? []);
    if ("verdict" in claim) return claim;
    if (site.future_dates === false && (dayOf(claim.seed) ?? 0) > site.today) return uncheckable("not-yet");
    const edition = await editionOf(site, claim);
    const isOpen = claim.version === edition.version && (await isPlayable(site, claim));
    return { ...rulingOn(found, claim, edition), puzzle: isOpen ? claim : undefined };
  },

  /**
   * The answer, and words that give these rows if suitable ones do. Answers are the most familiar, so they go first.
   * @param {Puzzle} puzzle
   * @param {string[]} rows
   * @param {Site} site
   */
  async reveal(puzzle, rows, site) {
    const edition = await editionOf(site, puzzle);
    const answer = answerFor(edition, puzzle.seed);
    const [answers, isSuitable] = [new Set(edition.answers), suitableBy(await fetchJson(site, site.unsuitable))];
    const isSecret = keepsAnswersSecret(site, edition);
    const gameOf = (/** @type {(word: string) => boolean} */ isAllowed) => {
      const words = wordsOf(edition).filter((word) => word.join("") === answer || (isSuitable(word.join("")) && isAllowed(word.join(""))));
      return decide({ words, letters: edition.letters }, edition.split(answer), puzzle.mode, rows).witness;
    };
    const familiar = isSecret ? undefined : gameOf((word) => answers.has(word));
    return { answer, example: familiar ?? gameOf((word) => !isSecret || !answers.has(word)) };
  },
};

/** @typedef {typeof JOBS} Examiner */
serve(JOBS);
