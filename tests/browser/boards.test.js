// A board in play is never lost: stray taps, leaving, reloads, links and other tabs.

import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, TOUCH, seedFor, verifiedAnswer } from "./player.js";
import { REPOSITORY, assertAccessible, hostSite, scratch } from "./support.js";

const site = await hostSite();
const APPLE = seedFor(site, "apple");
const PHONES = [{ width: 360, height: 640 }, { width: 390, height: 844 }, { width: 412, height: 780 }];
const KEEP = "Keep an unfinished board";

/** A player two guesses into APPLE. */
async function midGame(t, { keep, strict, ...options } = {}) {
  const player = await Player.arrive(t, site.url, options);
  if (keep) await player.field(KEEP).check();
  await player.start({ seed: APPLE, strict });
  await player.guess("alley", "ample");
  return player;
}

const standing = async (player) => [await player.phase(), (await player.counters())[0], await player.page.getByRole("dialog").count()];

for (const viewport of PHONES) {
  test(`at ${viewport.width}x${viewport.height}, no tap reaches what the player can't see`, async (t) => {
    const player = await midGame(t, { viewport, ...TOUCH, reducedMotion: "no-preference" });
    const { page } = player;
    const logo = await page.locator(".brand").boundingBox();
    await player.tap("Enter guess");
    await page.locator("#message p").tap({ trial: true });
    await page.touchscreen.tap(logo.x + 20, logo.y + logo.height / 2);
    assert.deepEqual([await standing(player), await player.text("message")], [["playing", 2, 0], ""]);

    await player.tap("Enter guess");
    await player.doubleTap(page.locator("#message p"));
    assert.deepEqual(await standing(player), ["playing", 2, 0]);
    await player.guess("puppy", "hello", "crane");
    await player.tap("Pause");
    await player.doubleTap(player.button("Resume"));
    assert.deepEqual(await standing(player), ["playing", 5, 0]);
    await player.tap("Pause");
    await player.doubleTap(player.button("Change setup"));
    assert.deepEqual(await standing(player), ["paused", 5, 1]);
    await player.doubleTap(player.button("Cancel"));
    assert.deepEqual(await standing(player), ["paused", 5, 0]);
    await player.doubleTap(player.button("End & reveal"));
    assert.deepEqual(await standing(player), ["over", 5, 0]);

    await player.doubleTap(player.button("Replay same puzzle"));
    assert.deepEqual([await standing(player), await player.typed()], [["playing", 0, 0], ""]);
    await player.tap("A");
    await player.doubleTap(player.button("P"));
    await player.tap("L", "E");
    await player.doubleTap(player.button("Enter guess"));
    assert.deepEqual([await standing(player), await player.text("answer"), await player.text("share-status")], [["over", 1, 0], "APPLE", ""]);
  });

  test(`at ${viewport.width}x${viewport.height}, every way out asks before guesses are lost`, async (t) => {
    const player = await midGame(t, { viewport, ...TOUCH });
    const { page } = player;
    const ways = {
      logo: () => page.locator(".brand").tap(),
      menu: async () => {
        await player.tap("Help & more");
        await page.getByRole("link", { name: "Play", exact: true }).tap();
      },
      setup: () => player.tap("Change setup"),
      link: () => page.evaluate(() => (location.hash = "seed=other")),
    };
    for (const [way, leave] of Object.entries(ways)) {
      await leave();
      await player.tap("Cancel");
      assert.deepEqual([await standing(player), page.url()], [["paused", 2, 0], site.url], way);
    }
    await ways.link();
    await player.tap("Leave");
    await player.reaches("setup");
    assert.deepEqual([await player.field("Puzzle seed").inputValue(), await player.records()], ["other", []]);
  });
}

test("a reload asks first, and the next board is a replay in either mode", async (t) => {
  const player = await midGame(t);
  const asked = player.page.waitForEvent("dialog").then(async (dialog) => (await dialog.accept(), dialog.type()));
  await player.reload();
  assert.deepEqual([await asked, await player.phase()], ["beforeunload", "setup"]);
  await player.start({ seed: APPLE, strict: true });
  await player.guess("apple");
  assert.equal(await player.header(), "Guesswork 1/6 (5 letters, strict, replay)");
});

test("leaving by the logo asks once, and an empty board not at all", async (t) => {
  const player = await midGame(t);
  player.page.on("dialog", () => assert.fail("the browser asked too"));
  await player.page.locator(".brand").click();
  await Promise.all([player.page.waitForEvent("load"), player.answer("Leave")]);
  await player.start();
  await player.click("Pause", "Restart", "Pause", "Change setup");
  await player.start();
  await player.giveUp();
  assert.doesNotMatch(await player.header(), /replay/);
});

test("a kept board outlasts a reload with its strict limits, and is still a first go", async (t) => {
  const player = await midGame(t, { strict: true });
  await player.press("h", "e", "Escape");
  await player.field(KEEP).check();
  await player.reload();
  await player.reaches("playing");
  await player.guess("llo");
  assert.match(await player.text("message"), /^Strict mode: ALLEY showed/);
  await player.press(...Array(5).fill("Backspace"));
  await player.guess("apple");
  assert.equal(await player.header(), "Guesswork 3/6 (5 letters, strict)");
  assert.deepEqual(JSON.parse(await player.stored("boards")).boards, []);
});

test("kept boards outlast friends' links and an early Start, and the setup offers them", async (t) => {
  const player = await midGame(t, { keep: true, viewport: PHONES[0], ...TOUCH });
  const { page } = player;
  await page.goto(`${site.url}#seed=other&length=4`);
  await player.start();
  await player.guess("quiz");
  await page.goto(`${site.url}#seed=${APPLE}&length=5`);
  await player.start();
  assert.deepEqual(await player.counters(), [2, 4]);

  let sendWords;
  const words = new Promise((resolve) => (sendWords = resolve));
  await page.route("**/words/*.json", (route) => words.then(() => route.continue()));
  await page.goto(site.url);
  await player.tap("Start puzzle");
  sendWords();
  await player.reaches("playing");
  await player.tap("Pause", "Change setup");
  assert.deepEqual(await page.locator("#kept-boards bdi").allTextContents(), [APPLE, "other"]);

  await player.field(KEEP).tap();
  await player.sees("2 unfinished boards will be lost.");
  await player.tap("Cancel");
  await page.getByRole("button", { name: "other 4 letters · standard · 1 guess Continue" }).tap();
  await player.reaches("playing");
  await player.tap("Pause", "Change setup");
  await player.field(KEEP).tap();
  await player.tap("Stop keeping");
  await page.locator("#kept-boards").waitFor({ state: "hidden" });
});

test("an older tab follows a kept board, and can't revive it after a win", async (t) => {
  const older = await midGame(t, { keep: true });
  const newer = await older.newTab();
  await newer.reaches("playing");
  await newer.guess("puppy");
  await older.page.locator("#guesses", { hasText: "3" }).waitFor();
  await newer.guess("apple");
  assert.equal(await newer.header(), "Guesswork 4/6 (5 letters, standard)");
  await older.page.waitForFunction(() => JSON.parse(localStorage[`guesswork:${location.pathname}:boards`]).boards.length === 0);
  await older.guess("hello");
  assert.equal(await (await older.newTab()).page.locator("#kept-boards li").count(), 0);
  await older.guess("apple");
  assert.match(await older.header(), /replay/);
});

test("a publisher can make keeping the default", async (t) => {
  const source = scratch();
  writeFileSync(join(source, "guesswork.toml"), "keep_boards = true");
  cpSync(join(REPOSITORY, "words/editions"), join(source, "words/editions"), { recursive: true });
  const player = await Player.arrive(t, (await hostSite(source)).url);
  await player.start({ seed: APPLE });
  await player.guess("alley");
  await player.reload();
  await player.sees("Your board is as you left it.");
});

test("someone else's turn neither reads nor writes what the browser holds", async (t) => {
  const player = await midGame(t, { keep: true });
  await player.guess("apple");
  const stored = () => player.page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const way of [["Someone else's turn"], ["Someone else's turn"], ["Change setup", "Someone else's turn"]]) {
    await player.click(...way);
    await player.reaches("playing");
    await player.sees("guest · standard");
    await player.guess("crane", "apple");
    assert.deepEqual([await player.header(), await player.page.locator("#history").isHidden()], ["Guesswork 2/6 (5 letters, standard)", true]);
  }
  await player.click("Replay same puzzle");
  await player.guess("crane");
  await player.click("Pause", "Change setup", "Cancel", "End & reveal");
  assert.match(await player.header(), /replay/);
  assert.deepEqual(await stored(), before);
});

test("a challenge link hides its word, and the friend's share verifies", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.click("Challenge a friend");
  const field = player.field("Word to find");
  for (const [word, reply] of [["ox", "needs 4, 5, or 6 letters"], ["zzzzz", "not in the word list"], ["pear1", "can’t be an answer"], ["cats", "accepted as a guess, but"], [" Garden ", "The link is ready"]]) {
    await field.fill(word);
    await field.press("Enter");
    await player.sees(reply);
  }
  const link = await player.page.locator("dialog .share").textContent();
  assert.match(link, /#seed=\w{4}-\w{4}&length=6&mode=standard&version=r1-\w{8}$/);
  const friend = await Player.arrive(t, link);
  await friend.start();
  await friend.guess("stream", "garden");
  assert.equal(verifiedAnswer(site, await friend.text("share-text")), "garden");
});

test("without the dialog element, dialogs still cover the page, hold the focus and close", async (t) => {
  const before = () => ["showModal", "close"].forEach((name) => delete HTMLDialogElement.prototype[name]);
  const player = await midGame(t, { before, viewport: PHONES[0], ...TOUCH });
  await player.tap("Why these clues?");
  await assertAccessible(player.page);
  await player.press("x", "Shift+Tab", "Shift+Tab");
  assert.ok(await player.page.evaluate(() => document.activeElement.closest("#why")));
  await player.press("Escape", "c");
  assert.deepEqual([await standing(player), await player.typed()], [["playing", 2, 0], "C"]);
  await player.tap("Pause", "Change setup");
  await player.page.touchscreen.tap(40, 20);
  assert.deepEqual(await standing(player), ["paused", 2, 0]);
});
