// Players who come from a fork of react-wordle at the same address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readGameStats } from "../../site/js/core/fork.js";
import { configure, startSite } from "../client/support.js";
import { Player, answerOf } from "./player.js";
import { hostSite } from "./support.js";

const STATS = { winDistribution: [0, 2, 10, 20, 5, 3], gamesFailed: 2, currentStreak: 7, bestStreak: 7, totalGames: 42, successRate: 95 };
const FIGURES = ["dailyPlayed", "dailyWon", "dailyStreak", "bestStreak", "played", "won", "streak"];

test("a site that asks for it reads the fork's totals once, and leaves them in place", async (t) => {
  const site = await hostSite(startSite("apple crane"));
  const player = await Player.arrive(t, site.url, { time: "2027-01-04T12:00:00Z" });
  const leave = (stats) => player.page.evaluate((text) => localStorage.setItem("gameStats", text), JSON.stringify(stats));
  await leave(STATS);
  await player.reload();
  assert.deepEqual(await player.figures(...FIGURES), [0, 0, 0, 0, 0, 0, 0]);

  configure(site.source, "fork_stats", true);
  site.build();
  await player.reload();
  assert.deepEqual(await player.figures(...FIGURES), [42, 40, 7, 7, 42, 40, 7]);
  assert.equal(await player.page.evaluate(() => localStorage.gameStats), JSON.stringify(STATS));

  await leave({ ...STATS, totalGames: 99 });
  await player.returnsAt("2027-01-07T12:00:00Z");
  await player.start();
  await player.guess(answerOf(site, "2027-01-07"));
  await player.reload();
  assert.deepEqual(await player.figures(...FIGURES), [43, 41, 8, 8, 43, 41, 8]);
  assert.deepEqual(await player.page.locator("#distribution td").allTextContents(), ["1", "2", "10", "20", "5", "3"]);

  const exported = await player.stored("logbook");
  await player.clearHistory();
  await player.reload();
  assert.deepEqual(await player.figures(...FIGURES), [0, 0, 0, 0, 0, 0, 0]);
  await player.importFile(exported);
  await player.sees("with 42 games from before the move");
});

test("anything else under that name is ignored", () => {
  const others = [{ totalGames: 0 }, { gamesFailed: 43 }, { gamesFailed: -1 }, { bestStreak: "7" }, { winDistribution: {} }, { currentStreak: 0.5 }];
  for (const text of [null, "{", "null", "[]", ...others.map((changes) => JSON.stringify({ ...STATS, ...changes }))]) {
    assert.equal(readGameStats(text, 5), undefined, text);
  }
  assert.deepEqual(readGameStats(JSON.stringify({ ...STATS, winDistribution: [1, null] }), 5).distribution, [1, 0]);
});
