// Copying, replay links, the turn of the day, and downloads.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Linter } from "eslint";
import globals from "globals";
import { CLIPBOARD, Player, answerOf, seedFor, verifiedAnswer } from "./player.js";
import { hostSite, openPage } from "./support.js";

const site = await hostSite();
const BOARD_BYTES = 38_000;
const PAGE_BYTES = 55_000;

test("on plain HTTP, with no crypto.subtle and no clipboard API, Copy still copies the exact text", async (t) => {
  const before = () => {
    window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.subtle;
    delete Crypto.prototype.randomUUID;
  };
  const player = await Player.arrive(t, site.url, { before, ...CLIPBOARD });
  await player.start({ seed: "a\u00a0b" });
  await player.guess("alley");
  await player.giveUp();
  await player.click("Copy result");
  await player.sees("Copied");
  assert.equal(verifiedAnswer(site, await player.page.evaluate(() => window.readClipboard())), answerOf(site, "a\u00a0b"));
  await player.click("New seed");
  await player.reaches("playing");
});

test("when copying fails the text is selected, and the page doesn't claim success", async (t) => {
  const before = () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.execCommand = () => false;
  };
  const player = await Player.arrive(t, site.url, { before });
  await player.start();
  await player.giveUp();
  await player.click("Copy result");
  await player.sees("copy it by hand");
  assert.doesNotMatch(await player.text("share-status"), /copied/i);
  assert.equal(await player.page.evaluate(() => `${getSelection()}`), await player.text("share-text"));
});

test("the share sheet is offered beside Copy, and the emoji setting lasts", async (t) => {
  const before = () => {
    navigator.share = async ({ text }) => void (window.shared = text);
  };
  const player = await Player.arrive(t, site.url, { before, ...CLIPBOARD });
  await player.start();
  await player.giveUp();
  await player.field("Use emoji squares").check();
  await player.reload();
  await player.start({ seed: seedFor(site, "apple") });
  await player.guess("alley", "apple");
  await player.click("Share");
  const text = await player.copied();
  assert.equal(await player.page.evaluate(() => window.shared), text);
  assert.match(text, /\n🟧🟦⬛🟦⬛\n🟧🟧🟧🟧🟧\n/u);
  assert.equal(verifiedAnswer(site, text), "apple");
});

test("a replay link opens the setup for that very puzzle, in a new tab or in an open one", async (t) => {
  const seed = "a+b&length=4 #100% 🎲";
  const sender = await Player.arrive(t, site.url);
  await sender.start({ seed, length: 6, strict: true });
  await sender.giveUp();
  const text = await sender.text("share-text");
  const link = text.split("\n").at(-1);
  assert.ok(link.startsWith(`${site.url}#seed=`));

  const friend = await Player.arrive(t, `${link}).`);
  assert.equal(await friend.field("Puzzle seed").inputValue(), seed);
  await friend.start();
  await friend.reload();
  assert.equal(await friend.field("Puzzle seed").inputValue(), seed, "a reload remembers the link");
  await friend.start();
  await friend.giveUp();
  assert.equal(await friend.text("share-text"), text);

  await friend.page.goto(`${site.url}#seed=other&length=4`);
  await friend.reaches("setup");
  await friend.start();
  await friend.guess(answerOf(site, "other", 4));
  await friend.sees("Guesswork 1/6 (4 letters, standard)");
});

test("a link to a version that the site lacks never plays another word in silence", async (t) => {
  const player = await Player.arrive(t, `${site.url}#seed=a&length=5&mode=standard&version=r1-00000000`);
  await player.click("Start puzzle");
  await player.sees("word list isn’t on this site");
  assert.equal(await player.phase(), "setup");
  await player.start();
});

test("one instant gives one puzzle in every time zone, and the next is given in local time", async (t) => {
  // The night on which Los Angeles puts its clocks forward.
  const time = "2027-03-14T06:30:00Z";
  for (const [timezoneId, next] of [["America/Los_Angeles", /5:00\sPM/], ["Pacific/Kiritimati", /2:00\sPM/]]) {
    const player = await Player.arrive(t, site.url, { time, timezoneId });
    assert.match(await player.text("daily"), next);
    await player.start();
    assert.match(await player.text("puzzle"), /^2027-03-14/);
  }
});

test("a board keeps its puzzle across midnight, and the new one is offered on return", async (t) => {
  const player = await Player.arrive(t, site.url, { time: "2027-01-04T23:59:00Z" });
  await player.start();
  await player.press("Escape");
  assert.equal(await player.button("Play today’s puzzle").count(), 0);
  await player.returnsAt("2027-01-05T07:00:00Z");
  await player.button("Play today’s puzzle").waitFor();
  await player.click("Resume");
  await player.guess(answerOf(site, "2027-01-04"));
  await player.sees("Seed: 2027-01-04");
  assert.ok(await player.page.locator("#seed-warning").isHidden(), "a date is no practice seed");
  await player.click("Play today’s puzzle");
  await player.reaches("playing");
  await player.guess(answerOf(site, "2027-01-05"));
  assert.equal(await player.text("dailyStreak"), "2");
});

test("a failed or damaged download gives a message and a retry", async (t) => {
  const player = await Player.arrive(t, site.url);
  const damage = async (route) => route.fulfill({ body: (await (await route.fetch()).text()).replace(" ", " q ") });
  const faults = [
    [(route) => route.abort(), "couldn’t be downloaded"],
    [damage, "arrived damaged"],
    [(route) => route.fulfill({ status: 503 }), "couldn’t be downloaded"],
    [(route) => route.fulfill({ body: "<h1>Sign in to the Wi-Fi</h1>" }), "arrived damaged"],
  ];
  for (const [i, [fault, message]] of faults.entries()) {
    await player.page.route("**/words/*.json", fault, { times: 1 });
    await player.click(i ? "Try again" : "Start puzzle");
    await player.sees(message);
    assert.equal(await player.phase(), "setup");
  }
  await player.press("Enter");
  await player.reaches("playing");
});

/** The gzipped size of all that a page has fetched. A headless browser skips the icon and the manifest, so they are added. */
async function bytesOf(t, page) {
  const urls = await page.evaluate(() => {
    const linked = Array.from(document.querySelectorAll("link[rel=icon], link[rel=manifest]"), (link) => link.href);
    const fetched = performance.getEntriesByType("resource").filter((entry) => entry.decodedBodySize);
    return [...new Set([location.href, ...fetched.map(({ name }) => name.replace(/#.*/, "")), ...linked])];
  });
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes: ${urls.map((url, i) => `${url.replace(site.url, "./")} ${sizes[i]}`).join(", ")}`);
  assert.deepEqual(urls.flatMap((url) => url.match(/words\/\d+/) ?? []), ["words/5"]);
  return total;
}

/** A player at the setup, to whom the extras can't be sent. */
async function withoutExtras(t) {
  const page = await openPage(t, `${site.url}404.html`);
  await page.route("**/extras.*", (route) => route.abort());
  await page.goto(site.url);
  return new Player(page);
}

test(`a five-letter board plays on ${BOARD_BYTES} bytes gzipped, and the whole page on ${PAGE_BYTES}`, async (t) => {
  const player = await withoutExtras(t);
  await player.start({ seed: seedFor(site, "apple") });
  await player.guess("alley");
  assert.deepEqual(await player.counters(), [1, 5]);
  assert.ok((await bytesOf(t, player.page)) <= BOARD_BYTES);

  await player.guess("apple");
  await player.sees("Sharing couldn’t be downloaded");
  await player.page.unrouteAll();
  await player.click("Try again");
  assert.equal(await player.header(), "Guesswork 2/6 (5 letters, standard)");
  assert.ok((await bytesOf(t, player.page)) <= PAGE_BYTES);
});

test("the minifier renames no variable of the browser's", () => {
  const scripts = readdirSync(join(site.out, "hashed")).filter((name) => name.endsWith(".js"));
  const config = { languageOptions: { globals: { ...globals.browser, ...globals.worker } }, rules: { "no-undef": "error" } };
  const faults = scripts.flatMap((name) => new Linter().verify(readFileSync(join(site.out, "hashed", name), "utf8"), config));
  assert.ok(scripts.length > 2);
  assert.deepEqual(faults, []);
});

test("a result reaches the history even if the extras never came", async (t) => {
  const player = await withoutExtras(t);
  await player.start({ seed: seedFor(site, "apple") });
  await player.guess("apple");
  await player.sees("Word found!");
  await player.page.unrouteAll();
  await player.reload();
  assert.deepEqual(await player.figures("played", "won"), [1, 1]);
});
