// Publishers' own sites: other languages, list updates, pinned words, and text that looks like markup.

import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { at, configure, startSite } from "../client/support.js";
import { CLIPBOARD, Player, answerOf, seedFor, verifiedAnswer } from "./player.js";
import { PHONE, REPOSITORY, assertAccessible, assertFitsWidth, assertPlayInView, guesswork, hostSite } from "./support.js";

const FOUNDING = at("2027-01-01T12:00:00Z");

/** Opens the link to a seed whose answer is this word, and starts it. */
async function playing(t, site, word, options) {
  const link = `${site.url}#seed=${seedFor(site, word)}&length=${[...word].length}`;
  const player = await Player.arrive(t, link, { viewport: PHONE, ...CLIPBOARD, ...options });
  await player.page.locator("#start").click();
  await player.reaches("playing");
  await assertPlayInView(player.page);
  return player;
}

const rowsOf = (text) => text.split("\n").slice(3, -1);

test("Spanish: ñ is a letter, accents fold, and the interface is translated but the share text isn't", async (t) => {
  const site = await hostSite(startSite("cañón canon árbol señal", "--language", "es"));
  const player = await playing(t, site, "cañon");
  await player.strike(..."ÁRBOL");
  await player.click("Enviar intento");
  await player.strike(..."can");
  await player.compose("´", "ó");
  await player.strike("n", "Enter");
  await player.button("N, exacta").waitFor();
  await player.click("Ñ", "Borrar");
  await player.strike(..."cañón", "Enter");
  await player.sees("¡Palabra encontrada!");
  const text = await player.copied();
  assert.match(text, /^Guesswork 3\/6 \(5 letters, standard\)\nSeed: /);
  assert.deepEqual([rowsOf(text), verifiedAnswer(site, text)], [["◆··■·", "■■·■■", "■■■■■"], "cañon"]);
  await assertAccessible(player.page);
  await assertFitsWidth(player.page);
});

test("German: ä, ö, ü and ß are letters of their own, and ß stays on one tile", async (t) => {
  const site = await hostSite(startSite("Grüße Größe Käfer", "--language", "de"));
  const player = await playing(t, site, "grüße");
  await player.click("K", "Ä", "F", "E", "R", "Enter guess");
  await player.strike(..."GRÖẞE");
  assert.equal(await player.typed(), "GRÖßE");
  await player.strike("Enter", ..."grüße", "Enter");
  const text = await player.copied();
  assert.deepEqual([rowsOf(text), verifiedAnswer(site, text)], [["···◆◆", "■■·■■", "■■■■■"], "grüße"]);
});

test("Russian: ё folds to е, Latin keys type nothing, and twelve keys in a row fit a small phone", async (t) => {
  const site = await hostSite(startSite("полёт пилот съезд", "--language", "ru"));
  const player = await playing(t, site, "полет");
  await player.press("o", "e");
  await player.click("С", "Ъ", "Е", "З", "Д", "Enter guess");
  await player.strike(..."ПОЛЁТ", "Enter");
  const text = await player.copied();
  assert.deepEqual([rowsOf(text), verifiedAnswer(site, text)], [["··◆··", "■■■■■"], "полет"]);
});

test("Greek: accents and the final sigma fold, and words of three and ten letters fit a small phone", async (t) => {
  const site = await hostSite(startSite("φως καλοκαίρια", "--language", "el"));
  for (const [typed, word] of [["φως", "φωσ"], ["καλοκαίρια", "καλοκαιρια"]]) {
    const player = await playing(t, site, word);
    await player.strike(...typed, "Enter");
    assert.equal(verifiedAnswer(site, await player.copied()), word);
    await assertFitsWidth(player.page);
  }
});

test("a list update changes nothing before midnight, and old shares and links outlive it", async (t) => {
  const [evening, morning] = ["2027-01-04T23:58:00Z", "2027-01-05T00:01:00Z"];
  const site = await hostSite(startSite("apple crane level", "--language", "en"));
  const versionIn = (text) => text.match(/^Version: (.*)/m)[1];
  const reveal = async (player, setup) => {
    await player.start(setup);
    await player.giveUp();
    const result = { answer: (await player.text("answer")).toLowerCase(), text: await player.copied() };
    await player.click("Change setup");
    return result;
  };
  const leftOpen = await Player.arrive(t, site.url, { time: evening, ...CLIPBOARD });
  const practice = await reveal(leftOpen, { seed: "club" });
  await leftOpen.field("Daily-style").check();
  const daily = await reveal(leftOpen);
  await leftOpen.start();

  // No old answer stays, so the wrong edition could never give the right word.
  writeFileSync(join(site.source, "words/sources/answers.txt"), "mango\nlemon\n");
  guesswork(["words", "update", "--site", site.source], at(evening));
  site.build();

  const newcomer = await Player.arrive(t, site.url, { time: evening, ...CLIPBOARD });
  assert.deepEqual(await reveal(newcomer), daily);
  assert.deepEqual(await reveal(newcomer, { seed: "club" }), practice);

  // This tab has never seen the new build. Its board survives, and it finds the new words by itself.
  await leftOpen.returnsAt(morning);
  await leftOpen.guess(daily.answer);
  assert.equal(verifiedAnswer(site, await leftOpen.copied()), daily.answer);
  await leftOpen.click("Play today’s puzzle");
  await leftOpen.reaches("playing");
  const newAnswer = answerOf(site, "2027-01-05");
  await leftOpen.guess(newAnswer);
  const newText = await leftOpen.copied();
  assert.match(verifiedAnswer(site, newText), /^(mango|lemon)$/);
  assert.notEqual(versionIn(newText), versionIn(daily.text));

  await newcomer.returnsAt(morning);
  for (const old of [practice, daily]) {
    assert.equal(verifiedAnswer(site, old.text), old.answer);
    await newcomer.page.goto("about:blank");
    await newcomer.page.goto(old.text.split("\n").at(-1));
    const replayed = await reveal(newcomer);
    assert.deepEqual([replayed.answer, versionIn(replayed.text)], [old.answer, versionIn(old.text)]);
  }
  assert.equal(versionIn((await reveal(newcomer, { seed: "club" })).text), versionIn(newText));
});

test("on a pinned word's day, by the site's own clock, its length is offered first", async (t) => {
  const source = startSite("pear plum apple lemon banana cherry", "--language", "en");
  configure(source, "utc_offset", "-05:00");
  appendFileSync(join(source, "words/sources/pins.txt"), "2027-01-05 orange\n");
  guesswork(["words", "update", "--site", source], FOUNDING);
  const site = await hostSite(source);
  const player = await Player.arrive(t, site.url, { time: "2027-01-05T04:59:00Z" });
  const offer = async () => [await player.text("lengths"), await player.page.locator("#lengths :checked").inputValue()];
  assert.deepEqual(await offer(), ["456", "5"]);
  await player.returnsAt("2027-01-05T05:00:00Z");
  assert.deepEqual(await offer(), ["645", "6"]);
  await player.start();
  await player.guess("orange");
  await player.sees("Word found!");
});

test("a title, a seed and every translated string stay text", async (t) => {
  const markup = `</script><u title='"'>&amp;{{ 7 }}<!--`;
  const source = startSite("apple crane", "--language", "en");
  configure(source, "title", `Year 3/6 ${markup}`);
  const strings = readFileSync(join(REPOSITORY, "site/strings/en.toml"), "utf8");
  mkdirSync(join(source, "site/strings"), { recursive: true });
  writeFileSync(join(source, "site/strings/en.toml"), strings.replaceAll(' = "', ` = "${JSON.stringify(markup).slice(1, -1)}`));
  const site = await hostSite(source);

  const player = await Player.arrive(t, `${site.url}#seed=${encodeURIComponent(markup)}`, CLIPBOARD);
  const answer = answerOf(site, markup);
  await player.click(`${markup}Start puzzle`);
  await player.reaches("playing");
  await player.guess("alley", "alley");
  assert.equal(await player.text("message"), `${markup}You have already played ALLEY.`);
  await player.click(`${markup}Why these clues?`, `${markup}Close`);
  await player.press(...Array(5).fill("Backspace"));
  await player.guess(answer);
  const text = await player.copied();
  assert.ok(text.startsWith(`Year 3/6 ${markup} 2/6 (5 letters, standard)\nSeed: ${markup}\n`), text);
  assert.equal(verifiedAnswer(site, text), answer);
  for (const path of [undefined, "how-to-play/", "seeds/", "404.html"]) {
    if (path) await player.page.goto(site.url + path);
    assert.equal(await player.page.locator(".brand").textContent(), `Year 3/6 ${markup}`);
    assert.equal(await player.page.locator("u").count(), 0, path);
  }
});
