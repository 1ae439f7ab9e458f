// A site's days, on a clock that the tests set: one word a day, numbers, time zones, and a tab left open.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { at, configure, startSite } from "../client/support.js";
import { Player, verifiedAnswer } from "./player.js";
import { PHONE, assertAccessible, assertFitsWidth, assertPlayInView, guesswork, hostSite } from "./support.js";

/** A declared alphabet spares the tests the built-in dictionary. */
const LETTERS = ["--language=und", "--alphabet=abcdefghijklmnopqrstuvwxyz"];
const WORDS = ["moon", "orbit", "gravity", "sun", "comet", "nebula", "star", "planet"];
const SHEET = `Word,Definition ${WORDS.map((word, i) => `${word},meaning${i}`).join(" ")}`;
/** Monday to Friday, from Monday 4 January. */
const TERM = [...LETTERS, "--one-a-day", "--keep-order", "--start=2027-01-04", "--weekdays=mon-fri", "--numbered-from=2027-01-04"];

const noon = (date) => `2027-01-${`${date}`.padStart(2, "0")}T12:00:00Z`;
const term = await hostSite(startSite(SHEET, ...TERM));

function redeploy(site, date) {
  guesswork(["words", "update", "--site", site.source], at(noon(date)));
  site.build();
}

async function win(player, word) {
  await player.start();
  await player.guess(word);
  await player.sees("Word found!");
}

test("a week of one word a day is one streak, which the weekend doesn't break", async (t) => {
  const player = await Player.arrive(t, term.url, { time: noon(3), viewport: PHONE });
  const { page } = player;
  const shownButtons = () => page.locator("#setup-form button:visible").allTextContents();
  await player.sees("There is no puzzle today. Next daily puzzle at");
  assert.deepEqual(await shownButtons(), []);

  for (const [i, word] of WORDS.slice(0, 5).entries()) {
    await player.returnsAt(noon(4 + i));
    await player.sees(`Today’s word has ${word.length} letters.`);
    assert.equal(await page.getByRole("radio").count(), 0);
    await win(player, word);
    await player.sees(`meaning${i}`);
    if (i < 4) await player.click("Change setup");
  }
  assert.equal(await player.header(), "Guesswork 5 1/6 (5 letters, standard)");
  assert.equal(verifiedAnswer(term, await player.text("share-text")), "comet");
  assert.equal(await player.text("next-daily"), "The next word comes on Monday, January 11.");
  assert.equal(await player.button("New seed").count(), 0);

  await player.returnsAt(noon(10));
  assert.ok(await page.locator("#new-day").isHidden());
  await player.click("Change setup");
  assert.deepEqual(await player.figures("dailyStreak", "dailyPlayed", "played"), [5, 5, 5]);
  const week = await page.locator("#week .tile").evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  assert.deepEqual(week, [...Array(5).fill("Won in 1"), "No puzzle", "No puzzle"]);
  assert.deepEqual(await shownButtons(), ["Play a past word"]);
  await assertFitsWidth(page);
  await assertAccessible(page);

  await player.click("Play a past word");
  await player.sees("No. 5 · Won in 1");
  await player.click("January 9, 2027: No puzzle");
  assert.equal(await player.button("Play").count(), 0);
  await assertAccessible(page);
  await player.click("January 6, 2027: Won in 1", "Play again");
  await player.reaches("playing");
  assert.equal(await player.text("puzzle"), "No. 3standard");
  await assertPlayInView(page);
  await player.guess("gravity");

  await player.returnsAt(noon(11));
  await player.click("Play today’s puzzle");
  await player.reaches("playing");
  await player.guess("nebula");
  assert.deepEqual(await player.figures("dailyStreak"), [6]);
});

test("no link, challenge or published file gives a coming word away", async (t) => {
  const player = await Player.arrive(t, term.url, { time: noon(10) });
  const { page } = player;
  const follow = async (fragment) => {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await page.waitForFunction((fragment) => fragment.includes(`seed=${document.getElementById("seed").value}&`), fragment);
    await player.click("Start puzzle");
  };
  for (const [seed, refusal] of [["2027-01-11", "hasn’t come yet"], ["2027-01-09", "no such puzzle"], ["club", "only its daily puzzles"], ["2026-12-31", "no such puzzle"]]) {
    await follow(`seed=${seed}&length=6`);
    await player.sees(refusal);
    assert.deepEqual([await player.phase(), await player.button("Try again").count()], ["setup", 0]);
  }
  await assertAccessible(page);
  await follow("seed=2027-01-05&length=6");
  await player.reaches("playing");
  await player.giveUp();
  assert.equal(await player.text("answer"), "ORBIT");

  await player.returnsAt(noon(11));
  await player.click("Challenge a friend");
  for (const word of ["nebula", "star", "zzzz", "sun"]) {
    await player.field("Word to find").fill(word);
    await player.click("Make link");
    await player.sees(word === "sun" ? "#seed=2027-01-07&length=3" : `${word.toUpperCase()} hasn’t been the word of a past day.`);
  }

  const files = readdirSync(term.out, { recursive: true }).filter((path) => /\.(html|json|js)$/.test(path));
  assert.deepEqual(files.filter((path) => new RegExp(`\\b(${WORDS.join("|")})\\b|meaning\\d`, "i").test(readFileSync(join(term.out, path), "utf8"))), []);
});

test("a snow day reaches a tab that was left open, and keeps the streak", async (t) => {
  const site = await hostSite(startSite(SHEET, ...TERM));
  const player = await Player.arrive(t, site.url, { time: noon(4) });
  await win(player, "moon");
  await player.click("Change setup");
  configure(site.source, "holidays", ["2027-01-05..2027-01-06"]);
  redeploy(site, 4);
  await player.returnsAt(noon(5));
  await player.sees("There is no puzzle today. The next word comes on Thursday, January 7.");
  await player.returnsAt(noon(7));
  await win(player, "orbit");
  assert.deepEqual(await player.figures("dailyStreak"), [2]);
});

test("a tab left open takes on new pins and lengths, but not on a day that has begun", async (t) => {
  const site = await hostSite(startSite("pear plum apple lemon banana cherry", ...LETTERS));
  const pin = (text) => writeFileSync(join(site.source, "words/sources/pins.txt"), text);
  pin("2027-01-05 orange\n2027-01-06 kiwi\n");
  redeploy(site, 2);
  const player = await Player.arrive(t, site.url, { time: noon(5) });
  const offer = async () => [await player.text("lengths"), await player.page.locator("#lengths :checked").inputValue()];

  pin("2027-01-07 orange\n");
  configure(site.source, "lengths", [5, 6]);
  redeploy(site, 5);
  await player.reload();
  assert.deepEqual(await offer(), ["645", "6"]);

  pin("2027-01-06 grape\n2027-01-08 tomato\n");
  redeploy(site, 5);
  await player.returnsAt(noon(7));
  await player.page.locator("#lengths :checked[value='5']").waitFor();
  assert.deepEqual(await offer(), ["56", "5"]);

  // A phone that wakes may get a tap before the page has heard of the new day.
  pin("2027-01-06 grape\n2027-01-09 quince\n");
  redeploy(site, 7);
  await player.page.clock.setFixedTime(new Date(noon(9)));
  await win(player, "quince");
});

test("a tab at its setup reloads when a redeploy moves the site's midnight", async (t) => {
  const site = await hostSite(startSite("apple", ...LETTERS));
  const player = await Player.arrive(t, site.url, { time: noon(4) });
  configure(site.source, "time_zone", "Pacific/Auckland");
  site.build();
  await player.returnsAt(noon(4));
  await player.sees("Tuesday, January 5, 2027");
});

for (const [zone, timezoneId, midnight, shown] of [
  ["America/New_York", "Europe/London", "2027-03-15T04:00:00Z", "4:00"],
  ["local", "Pacific/Auckland", "2027-03-14T11:00:00Z", "12:00"],
]) {
  test(`the day turns at midnight in the zone ${zone}, and the result counts for its day`, async (t) => {
    const site = await hostSite(startSite("apple", ...LETTERS, `--time-zone=${zone}`));
    const player = await Player.arrive(t, site.url, { timezoneId });
    await player.page.clock.install({ time: Date.parse(midnight) - 600_000 });
    await player.reload();
    assert.equal(await player.text("today"), "Sunday, March 14, 2027");
    assert.match(await player.text("daily"), new RegExp(`at ${shown}\\sAM, your time`));
    await player.page.clock.fastForward(600_000);
    await player.sees("Monday, March 15, 2027");
    await win(player, "apple");
    assert.match(await player.text("share-text"), /Seed: 2027-03-15/);
    assert.deepEqual(await player.figures("dailyStreak"), [1]);
  });
}
