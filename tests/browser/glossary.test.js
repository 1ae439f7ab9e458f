// An answer's own spelling and its definition, at the ending and in the archive.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, seedFor } from "./player.js";
import { PHONE, assertAccessible, assertFitsWidth, guesswork, hostSite, scratch } from "./support.js";

function siteOf(list, settings) {
  const source = scratch();
  mkdirSync(join(source, "words/sources"), { recursive: true });
  writeFileSync(join(source, "words/sources/answers.txt"), list);
  writeFileSync(join(source, "guesswork.toml"), `lengths = [5]\n${settings}\n[words]\nbuiltin_guesses = false`);
  guesswork(["words", "update", "--site", source]);
  return hostSite(source);
}

const glossaryRequests = (page) => page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/glossary/")).length);

test("a built-in answer is defined once its game is over, and play goes on if the glossary can't be had", async (t) => {
  const site = await hostSite();
  const player = await Player.arrive(t, site.url);
  await player.start({ seed: seedFor(site, "lemon") });
  await player.guess("alley");
  assert.equal(await glossaryRequests(player.page), 0);
  await player.guess("lemon");
  await player.sees("yellow oval fruit with juicy acidic flesh");
  assert.equal(await glossaryRequests(player.page), 1);

  await player.page.route("**/glossary/*", (route) => route.abort());
  await player.click("Change setup");
  await player.start({ seed: seedFor(site, "apple") });
  await player.guess("apple");
  assert.equal(await player.header(), "Guesswork 1/6 (5 letters, standard)");
  assert.deepEqual([await player.text("answer"), await player.page.locator(".definition:visible").count()], ["APPLE", 0]);
  await player.page.unrouteAll();
  await player.returnsAt(Date.now());
  await player.sees("fruit with red or yellow or green skin");
});

test("a list's spelling and definition are shown as text, with a link to the dictionary, in the archive too", async (t) => {
  const definition = `<img src=x onerror=alert(1)> ${"x".repeat(80)}`;
  const settings = `fold = { "ï" = "i" }\ndictionary = "https://example.org/?q={word}"`;
  const site = await siteOf(`Word,Definition\nNAÏVE,${definition}\n`, settings);
  const player = await Player.arrive(t, site.url, { viewport: PHONE });
  const { page } = player;
  await player.start();
  await player.guess("naive");
  await player.sees(definition);
  assert.equal(await player.text("answer"), "NAÏVE");
  assert.equal(await page.getByRole("link", { name: "Look it up" }).getAttribute("href"), "https://example.org/?q=na%C3%AFve");
  await assertFitsWidth(page);
  await assertAccessible(page);

  await player.reload();
  assert.equal(await glossaryRequests(page), 0);
  await player.click("Archive");
  await page.getByRole("dialog").getByText(definition).waitFor();
  assert.equal(await page.locator(".word strong").textContent(), "NAÏVE");
  await assertAccessible(page);
});

test("a spelling that capitals would change is shown as it is written", async (t) => {
  const player = await Player.arrive(t, (await siteOf("λόγος\n", `language = "el"`)).url);
  await player.start();
  await player.giveUp();
  await player.page.locator("#answer").getByText("λόγος", { exact: true }).waitFor();
});
