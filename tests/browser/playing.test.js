// Setup, typing, clues, pausing and the endings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, Player, answerOf, currentEdition, seedFor, verifiedAnswer } from "./player.js";
import { PHONE, hostSite } from "./support.js";

const site = await hostSite();
const APPLE = seedFor(site, "apple");
const MISSES = ["alley", "puppy", "hello", "crane", "level", "ample"];

async function playingApple(t, { strict, ...options } = {}) {
  const player = await Player.arrive(t, site.url, options);
  await player.start({ seed: APPLE, strict });
  return player;
}

test("the defaults are daily, five letters and standard, and a bad seed is explained", async (t) => {
  const player = await Player.arrive(t, site.url);
  const checked = await Promise.all(["Daily-style", "5", "Strict hard mode"].map((label) => player.field(label).isChecked()));
  assert.deepEqual(checked, [true, true, false]);
  await player.field("Practice").check();
  for (const [seed, message] of [["   ", "1 to 96 characters"], ["🎲".repeat(97), "has 97 characters"], ["a\tb", "control characters"]]) {
    await player.field("Puzzle seed").fill(seed);
    await player.press("Enter");
    assert.match(await player.text("seed-problem"), new RegExp(message));
  }
  await player.start({ seed: "🎲".repeat(96) });
});

test("every length and mode plays to a copied result that the verifier accepts", async (t) => {
  const player = await Player.arrive(t, site.url, CLIPBOARD);
  for (const length of [4, 5, 6]) {
    for (const strict of [false, true]) {
      const seed = ` café\u00a0<b>${length}</b> 🎲 `;
      const answer = answerOf(site, seed, length);
      await player.field("Strict hard mode").setChecked(strict);
      await player.start({ seed, length });
      await player.guess(currentEdition(site, length).answers.find((word) => word !== answer), answer.toUpperCase());
      const text = await player.copied();
      assert.ok(text.startsWith(`Guesswork 2/6 (${length} letters, ${strict ? "strict, replay" : "standard"})\nSeed: ${seed.trim()}\n`), text);
      assert.equal(verifiedAnswer(site, text), answer);
      await player.click("Change setup");
    }
  }
});

test("each ending shows its heading, the answer and the guesses used, and verifies", async (t) => {
  const player = await playingApple(t, CLIPBOARD);
  const check = async (heading, used, header) => {
    await player.page.getByRole("heading", { name: heading }).waitFor();
    assert.deepEqual([await player.text("answer"), await player.text("used")], ["APPLE", `${used} of 6 guesses used.`]);
    assert.ok((await player.text("announcer")).includes(heading));
    await player.sees("A practice seed is part of what you share.");
    const text = await player.copied();
    assert.equal(text.split("\n")[0], header);
    assert.equal(verifiedAnswer(site, text), "apple");
    await player.click("Replay same puzzle");
  };
  await player.guess(...MISSES.slice(0, 5), "apple");
  assert.equal(await player.page.locator("#candidates td").last().textContent(), "1");
  await check("Word found!", 6, "Guesswork 6/6 (5 letters, standard)");
  await player.guess(...MISSES);
  await check("Six guesses, one new word", 6, "Guesswork X/6 (5 letters, standard, replay)");
  await player.giveUp();
  await check("Puzzle ended", 0, "Guesswork X/6 (5 letters, standard, replay)");
});

test("New seed keeps the length and the mode", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.start({ length: 6, strict: true });
  await player.giveUp();
  await player.click("New seed");
  await player.reaches("playing");
  assert.match(await player.text("puzzle"), /^\w{4}-\w{4}strict$/);
  assert.equal(await player.page.locator("#board .current .tile").count(), 6);
});

test("tiles, keys and the live region all name each clue, and keys never drop", async (t) => {
  const player = await playingApple(t);
  await player.guess("alley");
  assert.deepEqual(await player.page.locator("#board li:first-child .tile").allTextContents(), [
    "■Aexact",
    "◆Lelsewhere",
    "×Lno match",
    "◆Eelsewhere",
    "×Yno match",
  ]);
  const spoken = "A, exact. L, elsewhere. L, no remaining match. E, elsewhere. Y, no remaining match. 5 guesses remaining.";
  assert.equal(await player.text("announcer"), spoken);
  await player.page.getByRole("img", { name: "L, no remaining match" }).waitFor();
  await player.button("L, elsewhere").waitFor();
  await player.guess("hello", "level");
  for (const name of ["L, exact", "A, exact", "E, elsewhere", "H, no remaining match", "Q"]) await player.button(name).waitFor();
});

test("Why these clues? accounts for any accepted row, and Escape only closes it", async (t) => {
  const player = await playingApple(t);
  await player.guess("puppy", "ample");
  await player.click("Why these clues?");
  await player.sees("In position 3. Count: at least 1.");
  await player.field("PUPPY").check();
  await player.sees("In position 3. Not in position 1 or 4. Count: exactly 2,");
  await player.sees("Absent: the word has no U.");
  await player.press("x", "Escape", "c");
  assert.deepEqual([await player.phase(), await player.typed()], ["playing", "C"]);
  await player.page.locator("#board li").first().click();
  assert.ok(await player.field("PUPPY").isChecked());
});

test("a refusal says why, costs nothing and leaves the letters", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.start({ seed: seedFor(site, "level"), strict: true });
  await player.guess("lolly");
  for (const [word, message] of [
    ["lev", "Too short: a guess needs 5 letters."],
    ["zzzzz", "ZZZZZ is not in the word list."],
    ["lolly", "You have already played LOLLY."],
    ["light", "Strict mode: LOLLY showed that the word has exactly 2 copies of L."],
    ["lilts", "Strict mode: LOLLY showed that position 3 is not L."],
    ["local", "Strict mode: LOLLY showed that the word has no letter O."],
    ["skill", "Strict mode: LOLLY showed that position 1 is L."],
  ]) {
    await player.guess(word);
    assert.deepEqual([await player.text("message"), await player.typed(), await player.counters()], [message, word.toUpperCase(), [1, 5]]);
    await player.press(...Array(5).fill("Backspace"));
  }
  await player.guess("label");
  assert.deepEqual([await player.text("message"), await player.counters()], ["", [2, 4]]);
});

test("after ALLEY against APPLE, strict mode takes AMPLE but not HELLO, which standard mode takes", async (t) => {
  const player = await playingApple(t, { strict: true });
  await player.guess("alley", "ample", "hello");
  assert.deepEqual([await player.counters(), await player.typed()], [[2, 4], "HELLO"]);
  await player.giveUp();
  await player.click("Change setup");
  await player.field("Strict hard mode").uncheck();
  await player.start();
  await player.guess("alley", "hello");
  assert.deepEqual([await player.counters(), await player.typed()], [[2, 4], ""]);
});

test("Enter after a clicked key submits, and on a button reached by Tab presses it", async (t) => {
  const player = await playingApple(t);
  await player.click("A", "L", "L", "E", "Q", "Erase", "Y");
  await player.press("Enter");
  assert.deepEqual([await player.counters(), await player.typed()], [[1, 5], ""]);
  await player.press("Tab", "Tab", "Enter");
  assert.deepEqual([await player.typed(), await player.text("message")], ["Q", ""]);
  await player.guess("uiet");
  assert.deepEqual(await player.counters(), [2, 4]);
});

test("shortcuts, dead keys and IME keys type nothing, while AltGr letters do", async (t) => {
  const player = await playingApple(t);
  const cancelled = (fields) => {
    return player.page.evaluate((fields) => {
      return !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...fields }));
    }, fields);
  };
  const ignored = [{ key: "R", ctrlKey: true, shiftKey: true }, { key: "r", metaKey: true }, { key: "r", altKey: true }];
  ignored.push({ key: "Dead" }, { key: "a", isComposing: true }, { key: "a", keyCode: 229 }, { key: "Process" });
  for (const fields of ignored) assert.equal(await cancelled(fields), false, JSON.stringify(fields));
  await player.press("1", "Space");
  assert.equal(await player.typed(), "");
  assert.ok(await cancelled({ key: "Backspace" }), "Backspace must not navigate");
  await cancelled({ key: "e", ctrlKey: true, altKey: true, modifierAltGraph: true });
  assert.equal(await player.typed(), "E");
});

test("a whole game needs no pointer, and is typed into a field that screen readers pass keys to", async (t) => {
  const player = await Player.arrive(t, site.url, CLIPBOARD);
  await player.press("Tab", "Enter", "Tab", "ArrowRight", "Tab");
  await player.guess(APPLE);
  await player.reaches("playing");
  await player.page.getByRole("textbox", { name: "Your guess" }).and(player.page.locator(":focus")).waitFor();
  await player.page.keyboard.insertText("Al");
  await player.press("Escape", "Enter");
  await player.guess("ley", "apple");
  await player.press("Tab", "Enter");
  await player.sees("Copied");
  assert.match(await player.text("share-text"), /^Guesswork 2\/6/);
});

test("each way of pausing suspends input, and Resume finds the board intact", async (t) => {
  const player = await playingApple(t);
  const { page } = player;
  await player.guess("alley");
  await player.press("a", "m");
  const hideTab = () => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  };
  const ways = {
    button: () => player.click("Pause"),
    escape: () => player.press("Escape"),
    "tabbing out": () => player.press("Shift+Tab", "Shift+Tab"),
    "opening the menu": async () => {
      await player.click("Help & more");
      // In this tab, a help page would drop the board.
      assert.equal(await page.getByRole("link", { name: "How to play" }).getAttribute("target"), "_blank");
    },
    "a click outside": () => page.mouse.click(5, 300),
    "focus going nowhere": () => page.evaluate(() => document.activeElement.blur()),
    "a hidden tab": () => page.evaluate(hideTab),
    "a blurred window": () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  };
  for (const [way, leave] of Object.entries(ways)) {
    await leave();
    assert.equal(await player.phase(), "paused", way);
    await player.press("x", "Backspace", "Backspace");
    await player.click("Resume");
    assert.deepEqual([await player.phase(), await player.typed(), await player.counters()], ["playing", "AM", [1, 5]], way);
  }
});

test("Restart empties the board, keeps the puzzle and marks the result a replay", async (t) => {
  const player = await playingApple(t, { strict: true });
  await player.guess("alley");
  await player.click("Pause", "Restart");
  assert.deepEqual(await player.counters(), [0, 6]);
  await player.button("A").waitFor();
  await player.guess("apple");
  assert.match(await player.text("share-text"), /^Guesswork 1\/6 \(5 letters, strict, replay\)/);
});

test("taps never pause, even where a tapped button gets no focus, and don't zoom", async (t) => {
  const likeSafari = () => {
    addEventListener("mousedown", (event) => {
      event.preventDefault();
      document.activeElement.blur();
    });
  };
  const player = await playingApple(t, { viewport: PHONE, hasTouch: true, isMobile: true, before: likeSafari });
  for (const name of ["A", "L", "L", "E", "Y", "Enter guess", "Why these clues?", "Close", "Q"]) {
    await player.button(name).tap();
    assert.equal(await player.phase(), "playing", name);
  }
  assert.deepEqual([await player.counters(), await player.typed()], [[1, 5], "Q"]);
  assert.equal(await player.button("Q").evaluate((key) => getComputedStyle(key).touchAction), "manipulation");
  assert.doesNotMatch(await player.page.locator("meta[name=viewport]").getAttribute("content"), /user-scalable|maximum-scale/);
});
