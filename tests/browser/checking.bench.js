// How quick checking and reviewing are with the processor slowed four times.
//
//   cargo build && node tests/browser/checking.bench.js
//
// Chromium slows only a page's own thread, so the workers' modules run there, as they are written.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { classicWords, knownGrids, noData } from "../client/data.js";
import { REPOSITORY, hostSite, openPage } from "./support.js";

const SLOWDOWN = 4;
const site = await hostSite();
cpSync(join(REPOSITORY, "site/js"), join(site.out, "js"), { recursive: true });

/** Each slowed page keeps a core busy, so only one is open at a time. */
async function inSlowPage(t, work, input) {
  const page = await openPage(t, `${site.url}how-to-play/`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page.evaluate(work, input).finally(() => page.close());
}

function report(what, times) {
  const sorted = [...times].sort((a, b) => a - b);
  console.log(`${what}: median ${sorted[sorted.length >> 1].toFixed(0)} ms, slowest ${sorted.at(-1).toFixed(0)} ms, of ${times.length}`);
}

/** Runs in the page. The first grid meets code that hasn't been compiled yet, as a player's does. */
async function timeGrids([lexicon, grids]) {
  const { decide } = await import("../js/core/judging/decide.js");
  return grids.map(({ answer, mode, rows }) => {
    const start = performance.now();
    decide(lexicon, answer, mode, rows);
    return performance.now() - start;
  });
}

/** Runs in the page: all of a review's work, for a lost game of six arbitrary answers. */
async function timeReview([length, seed]) {
  const modules = ["core/bundle", "core/play", "core/review", "review/advice"].map((name) => import(`../js/${name}.js`));
  const { readBundle, newGame, submitted, withTyped, turnsOf, advise } = Object.assign({}, ...(await Promise.all(modules)));
  const { id, bundle } = (await (await fetch("../guesswork.json")).json()).editions.find((edition) => edition.length === length);
  const edition = readBundle(await (await fetch(`../${bundle}`)).text(), id);
  let game = newGame({ seed: `${seed}`, length, mode: "standard" }, edition);
  for (let row = 1; row <= 6; row++) game = submitted(withTyped(game, [...edition.answers[200 * row + seed]]));
  const start = performance.now();
  const words = [...new Set([...edition.answers, ...edition.guesses])];
  advise(structuredClone({ turns: turnsOf(game), mode: "standard", letters: edition.letters, words, unsuitable: [] }));
  return performance.now() - start;
}

test("checking", { skip: noData }, async (t) => {
  const ordinary = knownGrids("verdicts.tsv").filter((_, i) => i % 10 === 0);
  for (const [what, grids] of [["Ordinary grids", ordinary], ["Slow grids", knownGrids("slow-grids.tsv")]]) {
    report(what, await inSlowPage(t, timeGrids, [classicWords(), grids]));
  }
});

test("reviewing", async (t) => {
  for (const length of [4, 5, 6]) {
    const times = [];
    for (let seed = 0; seed < 7; seed++) times.push(await inSlowPage(t, timeReview, [length, seed]));
    report(`A review of ${length} letters`, times);
  }
});
