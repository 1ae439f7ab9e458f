// Sites with other letters and tries: long letters, Korean, big alphabets, right to left, and 2 to 12 tries.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { at, configure, startSite } from "../client/support.js";
import { CLIPBOARD, Player, TOUCH, answerOf, seedFor, verifiedAnswer } from "./player.js";
import { PHONE, assertAccessible, assertFitsWidth, assertPlayInView, guesswork, hostSite } from "./support.js";

/** Starts the five-letter puzzle whose answer is this word, on a small phone. */
async function playing(t, site, word, options) {
  const player = await Player.arrive(t, `${site.url}#seed=${seedFor(site, word, 5)}&length=5`, { viewport: PHONE, ...CLIPBOARD, ...options });
  await player.page.locator("#start").click();
  await player.reaches("playing");
  await assertPlayInView(player.page);
  return player;
}

const tilesOf = async (player) => (await player.page.locator("#board .current b").allTextContents()).join(" ");
const rowsOf = (text) => text.split("\n").slice(3, -1);
const leftOf = async (locator) => (await locator.boundingBox()).x;

test("a long letter has one key and one tile, and is typed as its characters", async (t) => {
  const site = await hostSite(startSite("'abaak' kwag̱ak'", "--alphabet", "a aa b g g̱ k k' kw '"));
  const player = await playing(t, site, "'abaak'");
  await player.click("KW", "A", "G̱", "A", "K'", "Enter guess", "Pause");
  await player.field("Keep an unfinished board").check();
  await player.click("Resume");
  await player.strike(..."’aBaak");
  await player.reload();
  await player.reaches("playing");
  assert.equal(await tilesOf(player), "' A B AA K");
  await player.strike("’");
  assert.equal(await tilesOf(player), "' A B AA K'");
  await player.strike("Enter");
  const text = await player.copied();
  assert.deepEqual([rowsOf(text), verifiedAnswer(site, text)], [["·■··■", "■■■■■"], "'abaak'"]);
  assert.deepEqual(await player.page.locator("#candidates td").allTextContents(), ["2", "1", "1"]);
  await player.click("Challenge a friend");
  await player.field("Word to find").fill("kwag̱ak’");
  await player.click("Make link");
  await player.sees("The link is ready");
});

test("Korean is typed through an input method, or a key at a time", async (t) => {
  const site = await hostSite(startSite("과학 달기", "--language", "ko"));
  const player = await playing(t, site, "ㄱㅘㅎㅏㄱ");
  await player.composeInSteps("ㄷ", "다", "달", "닭", "달");
  await player.composeInSteps("기");
  assert.equal(await tilesOf(player), "ㄷ ㅏ ㄹ ㄱ ㅣ");
  await player.strike("Enter", ..."ㄱㅗㅏㅎㅏㄱ", "Enter");
  assert.equal(verifiedAnswer(site, await player.copied()), "ㄱㅘㅎㅏㄱ");
});

test("Vietnamese fits a phone, and a touch screen takes composed accents from a keyboard", async (t) => {
  const site = await hostSite(startSite("ước trước đường", "--language", "vi"));
  const player = await playing(t, site, "đường", TOUCH);
  await player.tap("T", "R", "Ư");
  await player.compose("´", "ớ");
  await player.tap("C", "Enter guess");
  await assertAccessible(player.page);
  await player.strike(..."đươ\u0300ng", "Enter");
  assert.deepEqual(rowsOf(await player.copied()), ["··◆··", "■■■■■"]);
});

test("128 letters all have keys on a small phone", async (t) => {
  const letters = Array.from({ length: 128 }, (_, i) => String.fromCodePoint(0x4e00 + i)).join("");
  const words = `${letters}${letters}`.match(/.{5}/g);
  const site = await hostSite(startSite(words.join(" "), "--language", "zh", "--alphabet", letters));
  const player = await playing(t, site, words[25], TOUCH);
  await player.tap(...words[25], "Enter guess");
  assert.equal(verifiedAnswer(site, await player.copied()), words[25]);
});

test("Hebrew runs from the right, but its keys and its share rows don't", async (t) => {
  const site = await hostSite(startSite("שולחן שלומי", "--language", "he"));
  const player = await playing(t, site, "שולחנ");
  await player.strike(..."שלומי", "Enter");
  await player.click("Why these clues?");
  for (const row of ["#board li", "#why-tiles"]) {
    const tiles = player.page.locator(row).first().locator(".tile");
    assert.ok((await leftOf(tiles.first())) > (await leftOf(tiles.last())), row);
  }
  await player.click("Close");
  assert.ok((await leftOf(player.button("ק"))) < (await leftOf(player.button("פ"))));
  await player.strike(..."שולחן", "Enter");
  const text = await player.copied();
  assert.deepEqual(rowsOf(text), ["■◆◆··", "■■■■■"]);
  for (const marked of ["\u200f$&", "\u200f$&\u200f", "\u2067$&\u2069", "\u202b$&\u202c"]) {
    assert.equal(verifiedAnswer(site, text.replace(/.+/g, marked)), "שולחנ");
  }
  await assertAccessible(player.page);
  await player.page.goto(`${site.url}how-to-play/`);
  const example = player.page.locator(".tiles").first().locator(".tile");
  assert.ok((await leftOf(example.first())) < (await leftOf(example.last())), "an English example runs from the left");
  await assertFitsWidth(player.page);
});

test("a day keeps the keys that it had when the site's letters change", async (t) => {
  const site = await hostSite(startSite("Grüße Maßes", "--language", "de"));
  const answer = answerOf(site, "2027-01-01");
  const settings = 'language = "de"\nlengths = [6]\nalphabet = "abcdefghijklmnopqrstuvwxyzäöü"\nfold = { "ß" = "ss" }';
  writeFileSync(join(site.source, "guesswork.toml"), settings);
  guesswork(["words", "update", "--site", site.source], at("2027-01-01T12:00:00Z"));
  site.build();
  const player = await Player.arrive(t, `${site.url}#seed=2027-01-01&length=5`, { time: "2027-01-02T12:00:00Z" });
  await player.start();
  await player.click("ß", "Erase");
  await player.strike(...answer, "Enter");
  await player.click("Change setup");
  await player.start({ seed: "2027-01-02", length: 6 });
  await player.strike("ß");
  assert.deepEqual([await tilesOf(player), await player.button("ß").count()], ["S S", 0]);
});

test("twelve tries, then two: each edition's board, ending, record and share keep their own", async (t) => {
  const words = "apple baker cider dance eagle fable giant honey ivory joker kneel lemon".split(" ");
  const site = await hostSite(startSite(words.join(" "), "--tries", "12"));
  const player = await playing(t, site, "lemon", { time: "2027-01-02T12:00:00Z" });
  await player.guess(...words);
  const twelve = await player.copied();
  assert.match(twelve, /^Guesswork 12\/12 .*\n.*\nVersion: r2-/);
  assert.deepEqual([await player.text("used"), verifiedAnswer(site, twelve)], ["12 of 12 guesses used.", "lemon"]);

  configure(site.source, "tries", 2);
  guesswork(["words", "update", "--site", site.source], at("2027-01-01T12:00:00Z"));
  site.build();
  await player.reload();
  await player.sees("One hidden word. 2 guesses.");
  assert.equal(await player.page.locator("#distribution tr").count(), 12);
  await player.start();
  await player.guess("alley", "hello");
  await player.sees("2 guesses, one new word");
  const two = await player.copied();
  assert.match(two, /^Guesswork X\/2 /);
  verifiedAnswer(site, two);
  await player.reload();
  await player.click("Archive");
  assert.equal(await player.page.getByRole("dialog").locator("pre").textContent(), two);

  await player.page.goto(`${site.url}how-to-play/`);
  await player.sees("Find the hidden word in 2 guesses.");
  await player.page.goto(twelve.split("\n").at(-1));
  await player.start();
  assert.deepEqual(await player.counters(), [0, 12]);
});
