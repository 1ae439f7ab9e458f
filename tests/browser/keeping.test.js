// The history, its daily record, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dateOf, dayOf } from "../../site/js/core/calendar.js";
import { historyOf, writeHistory } from "../../site/js/core/history.js";
import { firstFormat, record, released } from "../client/support.js";
import { CLIPBOARD, Player, answerOf, seedFor, verifiedAnswer } from "./player.js";
import { REPOSITORY, assertAccessible, hostSite } from "./support.js";

const site = await hostSite();
const APPLE = seedFor(site, "apple");

const figures = (player) => player.figures("played", "won", "streak", "dailyStreak");

test("a game is recorded once, without its words, and counts again after clearing", async (t) => {
  const finished = "2027-01-04T10:00:00.000Z";
  const player = await Player.arrive(t, site.url, { time: finished });
  await player.start();
  await player.guess(answerOf(site, "2027-01-04"));
  const [, version] = (await player.text("share-text")).match(/Version: (.*)/);
  const expected = [{ seed: "2027-01-04", length: 5, mode: "standard", outcome: "won", guesses: 1, version, finished, rows: ["22222"], replay: false }];
  assert.deepEqual([await player.records(), await figures(player)], [expected, [1, 1, 1, 1]]);
  assert.deepEqual(await player.page.locator("#distribution td").allTextContents(), ["1", "0", "0", "0", "0", "0"]);
  await player.page.locator("#week li:last-child", { hasText: "Mon" }).getByRole("img", { name: "Won in 1" }).waitFor();

  await player.click("Change setup");
  await player.sees("You have played this puzzle");
  await player.field("4").check();
  assert.ok(await player.page.locator("#held").isHidden());
  await player.start({ length: 5, seed: "2027-01-04" });
  await player.giveUp();
  await player.click("Clear local history", "Cancel");
  assert.deepEqual(await player.records(), expected);

  await player.clearHistory();
  assert.deepEqual([await player.stored("logbook"), await player.stored("goes"), await figures(player)], [null, null, [0, 0, 0, 0]]);
  await player.click("Undo clearing");
  assert.deepEqual([await player.records(), await figures(player)], [expected, [1, 1, 1, 1]]);
  await player.clearHistory();
  await player.click("Replay same puzzle");
  await player.giveUp();
  assert.doesNotMatch(await player.text("share-text"), /replay/);
  assert.deepEqual(await figures(player), [1, 0, 0, 0]);
});

test("a later visit has the last length and mode, and a result's share text again", async (t) => {
  const player = await Player.arrive(t, site.url, CLIPBOARD);
  await player.start({ seed: "café", length: 6, strict: true });
  await player.guess("stream", answerOf(site, "café", 6));
  const text = await player.copied();
  await player.reload();
  assert.deepEqual([await player.text("history-scope"), await player.figures("played")], ["6 letters · strict", [1]]);
  await player.page.getByText("1 record").click();
  await player.page.locator("#records button").click();
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  await player.answer("Copy result");
  await player.sees("Copied");
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), text);
});

test("games finished in two tabs both survive", async (t) => {
  const first = await Player.arrive(t, site.url);
  await first.start({ seed: "one" });
  const second = await first.newTab();
  await second.start({ seed: "two" });
  for (const player of [first, second]) {
    await player.press("Escape");
    await player.click("End & reveal");
  }
  await first.sees("2 records");
  assert.deepEqual((await second.records()).map(({ seed }) => seed), ["one", "two"]);
});

test("an export imports into another browser, and a bad file changes nothing", async (t) => {
  const [oldPhone, newPhone] = [await Player.arrive(t, site.url), await Player.arrive(t, site.url)];
  await oldPhone.store("history", firstFormat([record("<i>#100%</i>", 1), record("c", 3)]));
  await newPhone.store("history", firstFormat([record("b", 2, { outcome: "ended" })]));
  const [download] = await Promise.all([oldPhone.page.waitForEvent("download"), oldPhone.click("Export")]);
  const exported = readFileSync(await download.path(), "utf8");

  const before = await newPhone.stored("logbook");
  await newPhone.importFile(exported.replace('"won"', '"drawn"'));
  await newPhone.sees("mine.json is not a valid history export");
  assert.equal(await newPhone.stored("logbook"), before);

  await newPhone.importFile(`\ufeff${exported}\r\n`);
  await newPhone.sees("Imported 2 new records.");
  assert.deepEqual(await newPhone.page.locator("#records bdi").allTextContents(), ["c", "b", "<i>#100%</i>"]);
  assert.deepEqual(await figures(newPhone), [3, 2, 1, 0]);

  await newPhone.importFile(Buffer.from(`\ufeff${exported}`, "utf16le"));
  await newPhone.sees("Imported 0 new records.");
});

test("an import says what it would replace or drop, and waits for a yes", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.store("history", firstFormat(Array.from({ length: 128 }, (_, i) => record(`s${i}`, 10 + i))));
  const before = await player.stored("logbook");
  const file = firstFormat([record("s100", 50, { outcome: "lost", guesses: 6 }), record("new", 500)]);
  await player.importFile(file);
  assert.match(await player.page.getByRole("dialog").textContent(), /1 result here would be replaced.*s100Won in 3 → Missed in 6.*1 record here would be dropped.*s0Won/);
  await player.press("Escape");
  await player.sees("Nothing was imported.");
  assert.equal(await player.stored("logbook"), before);
  await player.importFile(file);
  await player.answer("Import anyway");
  await player.sees("Imported 1 new record. Replaced 1 result. Dropped 1 older record.");
  assert.deepEqual(await player.figures("played", "won"), [128, 127]);
});

test("ten years of every length and mode are stored, counted and shown", async (t) => {
  const today = dayOf("2037-01-01");
  const rows = (length) => [..."001012"].map((digit) => digit.repeat(length));
  const days = [4, 5, 6].flatMap((length) => ["standard", "strict"].flatMap((mode) => Array.from({ length: 3653 }, (_, i) => {
    const seed = dateOf(today - 1 - i);
    return record(seed, 0, { length, mode, guesses: 6, rows: rows(length), finished: `${seed}T10:00:00.000Z` });
  })));
  const player = await Player.arrive(t, site.url, { time: "2037-01-01T10:00:00Z" });
  await player.importFile(writeHistory({ ...historyOf(days, 0), records: [] }));
  await player.sees("Added 21,918 days");
  await player.reload();
  await player.start();
  await player.guess(answerOf(site, "2037-01-01"));
  assert.deepEqual(await player.figures("dailyPlayed", "dailyWon", "dailyStreak", "bestStreak"), Array(4).fill(3654));
  assert.equal(await player.text("storage-problem"), "");
});

test("the archive shows each day since the site began, and plays any", async (t) => {
  const player = await Player.arrive(t, site.url, { time: "2027-01-04T10:00:00Z", ...CLIPBOARD });
  await player.store("history", firstFormat([record("2027-01-01", 0), record("2027-01-03", 2880)]));
  await player.click("Archive");
  assert.ok(await player.button("January 5, 2027: Not played").isDisabled());
  await player.click("January 1, 2027: Won in 3");
  await player.sees("from before grids were recorded");
  await player.press("ArrowUp");
  await player.button("December 25, 2026: Not played").and(player.page.locator(":focus")).waitFor();
  assert.ok(await player.button("December 24, 2026: Not played").isDisabled());
  await player.press("ArrowDown", "ArrowRight", "Tab", "Enter");
  await player.reaches("playing");
  const answer = answerOf(site, "2027-01-02");
  await player.guess("alley", answer);
  assert.deepEqual(await player.figures("dailyPlayed", "dailyStreak", "bestStreak"), [3, 1, 1]);

  await player.click("Archive", "January 2, 2027: Won in 2, after its day");
  assert.equal(verifiedAnswer(site, await player.page.locator("dialog .share").textContent()), answer);
  await player.field("Length and mode").selectOption("4 letters · strict");
  await player.answer("Play");
  await player.reaches("playing");
  assert.deepEqual([await player.text("puzzle"), await player.page.locator("#board .current .tile").count()], ["2027-01-02strict", 4]);
});

test("a date played early is played again for the record, and shared as a replay", async (t) => {
  const player = await Player.arrive(t, site.url, { time: "2027-01-04T10:00:00Z" });
  await player.start({ seed: "2027-01-05" });
  await player.giveUp();
  await player.returnsAt("2027-01-05T10:00:00Z");
  assert.deepEqual(await player.figures("dailyPlayed"), [0]);
  await player.click("Replay same puzzle");
  await player.guess(answerOf(site, "2027-01-05"));
  assert.deepEqual([await player.header(), await player.figures("dailyStreak")], ["Guesswork 1/6 (5 letters, standard, replay)", [1]]);
});

test("the first release's site, with its templates, and its player's storage all carry on", async (t) => {
  const old = await hostSite(join(REPOSITORY, "tests/released/site"));
  const player = await Player.arrive(t, old.url, { time: "2027-01-15T10:00:00Z" });
  await player.page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(released("local-storage.json")));
  await player.reload();
  await player.reaches("playing");
  assert.deepEqual([await player.counters(), await player.typed()], [[1, 5], "RO"]);
  await player.click("Why these clues?", "Close");
  await player.giveUp();
  assert.equal(await player.header(), "Bird Club X/6 (5 letters, strict)");
  await player.click("Change setup");
  await player.field("Strict hard mode").uncheck();
  assert.deepEqual(await figures(player), [5, 3, 1, 1]);
  await assertAccessible(player.page);
  await player.clearHistory();
  await player.importFile(released("export.json"));
  await player.sees("Imported 7 new records.");
});

test("invalid history is reported and left alone, and clearing gives a fresh start", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.store("logbook", "{oops");
  await player.sees("The stored history is invalid");
  await player.start();
  await player.giveUp();
  await player.importFile(firstFormat([record("a", 1)]));
  await player.sees("Clear the invalid history first");
  assert.equal(await player.stored("logbook"), "{oops");
  await player.clearHistory();
  await player.click("Replay same puzzle");
  await player.giveUp();
  assert.deepEqual([await player.text("storage-problem"), (await player.records()).length], ["", 1]);
});

const BROKEN_STORAGE = {
  missing: "Object.defineProperty(window, 'localStorage', { value: undefined })",
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
};

for (const [fault, before] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${fault}, play and replay work and the page says that nothing is saved`, async (t) => {
    const player = await Player.arrive(t, site.url, { before });
    await player.sees("Results aren’t saved");
    await player.field("Keep an unfinished board").check();
    await player.start({ seed: APPLE });
    await player.guess("apple");
    await player.click("Replay same puzzle");
    await player.guess("alley");
    await player.page.locator(".brand").click();
    await player.answer("Cancel");
    await player.click("Resume");
    await player.guess("apple");
    await player.sees("Guesswork 2/6 (5 letters, standard, replay)");
    await player.sees("Results aren’t saved");
  });
}
