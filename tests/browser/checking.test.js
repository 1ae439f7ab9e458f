// The page that checks results, and the review of a finished game.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { at, configure, startSite } from "../client/support.js";
import { CLIPBOARD, Player, TOUCH, seedFor } from "./player.js";
import { PHONE, assertAccessible, assertFitsWidth, guesswork, hostSite, openPage } from "./support.js";

const site = await hostSite();

const cardsOf = (page) => page.locator("#results > li");
const rulingsOf = (page) => cardsOf(page).evaluateAll((cards) => cards.map(({ dataset }) => [dataset.verdict, dataset.reason, dataset.row].join(" ").trim()));
const idOf = ({ out }) => JSON.parse(readFileSync(join(out, "guesswork.json"), "utf8")).editions.find(({ length }) => length === 5).id;
const shareOn = (host, seed, score, ...rows) => [`Club ${score}/6 (5 letters, strict)`, `Seed: ${seed}`, `Version: r1-${idOf(host)}`, ...rows].join("\n");

/** Checks a text, and gives the summary. */
async function check(page, text) {
  await page.locator("#pasted").fill(text);
  await page.locator("#check-button").click();
  return page.locator("#check-status", { hasNotText: "…" }).textContent();
}

/** Follows a link that opens a tab. */
async function tabFrom({ page }, name) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name }).click()]);
  return new Player(tab);
}

/** Opens the review, and gives each row's text once all are there. */
async function reviewOf(player, name = "Review my game") {
  await player.click(name);
  await player.page.locator("#review:not([aria-busy])").waitFor();
  return player.page.locator("#review li").evaluateAll((items) => items.map((item) => [...item.children].slice(1).map((line) => line.textContent).join(" ")));
}

test("a pasted chat gets a verdict for each result, and spoils nothing until asked", async (t) => {
  const page = await openPage(t, `${site.url}how-to-play/`, { viewport: PHONE, ...TOUCH });
  await page.getByRole("button", { name: "Help & more" }).tap();
  await page.getByRole("link", { name: "Check a result" }).tap();
  const seed = seedFor(site, "apple");
  const posts = [
    shareOn(site, seed, 2, "■◆·◆·", "■■■■■"),
    shareOn(site, seed, 3, "■◆·◆·", "·····", "■■■■■"),
    shareOn(site, "<u>x</u>", 1, "■■■■■").replace(idOf(site), "00000000"),
    "Wordle 680 1/6\n🟩🟩🟩🟩🟩",
  ];
  const summary = await check(page, posts.map((post) => `[14.03.25, 09:05:00] <u>Mira</u>: ${post}`).join("\n"));
  assert.equal(summary, "1 result is achievable. 1 result is impossible. 2 results can’t be checked.");
  assert.deepEqual(await rulingsOf(page), ["achievable ok", "impossible breaks-mode 2", "uncheckable unknown-version", "uncheckable unknown-puzzle"]);
  assert.deepEqual([await page.locator(".at-fault > b").textContent(), await page.locator("u").count()], ["Row 2", 0]);
  assert.doesNotMatch(await page.locator("#results").innerHTML(), /apple/i);

  await cardsOf(page).first().getByText("You haven’t finished this puzzle").waitFor();
  await page.getByRole("button", { name: "Show the answer" }).first().tap();
  await page.getByText("The word was APPLE.").waitFor();
  assert.match((await cardsOf(page).first().locator(".tile b").allTextContents()).join(""), /^A[A-Z]{4}APPLE$/);
  await assertAccessible(page);
  await assertFitsWidth(page);

  const others = ["Termo #123 2/6", "Wordle (ES) #123 2/6\n"].map((header) => `${header}\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩`);
  assert.match(await check(page, [...others, ...Array(20).fill(posts[0])].join("\n")), /^20 results are achievable\. 2 results are from other games/);
  assert.equal(await cardsOf(page).count(), 20);
  assert.match(await check(page, "hello"), /^No result was found/);
  assert.match(await check(page, "x".repeat(100_001)), /the most is 100,000/);
});

test("an ending's link is checked in one tap and leads to its puzzle, and neither feature loads before it is used", async (t) => {
  const player = await Player.arrive(t, site.url, { viewport: PHONE, ...CLIPBOARD });
  const requests = [];
  player.page.context().on("request", (request) => requests.push(request.url()));
  await player.start({ seed: seedFor(site, "apple"), strict: true });
  await player.guess("alley", "ample", "apple");
  await player.click("Send a check link", "Copy link");
  await player.sees("Copied");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  await player.answer("Close");
  assert.deepEqual(requests.filter((url) => /review|check|advis|examin/.test(url)), []);

  const rows = await reviewOf(player);
  assert.match(rows[0], /^Answers left: 1,548 before, \d after\. Left: .*APPLE.* Luckier than expected.* Best guess: [A-Z]{5}, which leaves \d/);
  assert.match(rows[2], /^Found, with 1 answer left\. Just as expected\. No guess/);
  await assertAccessible(player.page);
  await player.answer("Close");
  const { page: tab } = await tabFrom(player, "Check this result");
  await tab.getByText("1 result is achievable.").waitFor();
  assert.equal(await tab.getByText("You haven’t finished").count(), 0);
  await player.sees("Review my game");
  assert.equal(await check(tab, `Mine: ${link}.\nAnd again (${link})`), "2 results are achievable.");

  const friend = new Player(await openPage(t, `${link}).`));
  await friend.sees("1 result is achievable.");
  await friend.page.goto(link.slice(0, -14));
  await friend.sees("This link was cut short");
  await friend.page.goto(link);
  await friend.page.getByRole("link", { name: "Play this puzzle" }).click();
  await friend.start();
  await friend.guess("apple");
  assert.equal(await friend.header(), "Guesswork 1/6 (5 letters, strict)");
});

test("on a short Spanish list both work offline, and the review names no other answer", async (t) => {
  const source = startSite("gasta hasta pasta vasta casta cañón", "--language", "es");
  configure(source, "offline", true);
  const school = await hostSite(source);
  const player = await Player.arrive(t, `${school.url}#seed=${seedFor(school, "pasta")}&length=5`);
  await player.page.locator("#start").click();
  await player.reaches("playing");
  await player.page.evaluate(async () => {
    const stored = async () => (await (await caches.open((await caches.keys())[0])).keys()).some(({ url }) => url.includes("words/5-"));
    for (await navigator.serviceWorker.ready; !(await stored()); ) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  renameSync(school.out, `${school.out}-away`);
  await player.page.context().setOffline(true);

  await player.guess("gasta", "pasta");
  const rows = await reviewOf(player, "Repasar mi partida");
  assert.match(rows[0], /^Respuestas posibles: 6 antes, 4 después\. Menos suerte/);
  assert.doesNotMatch(rows.join(), /HASTA|VASTA|CASTA|CAÑ|No se pudo/);
  await player.answer("Cerrar");
  const checker = await tabFrom(player, "Comprobar este resultado");
  await checker.click("Ver la respuesta");
  await checker.sees("La palabra era PASTA.");
  await checker.sees("Cualquier ejemplo");
});

test("a download that fails is reported, and can be tried again", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.start({ seed: seedFor(site, "apple") });
  await player.guess("apple");
  await player.page.route("**/review.*", (route) => route.abort());
  await player.click("Review my game");
  await player.sees("The review couldn’t be downloaded");
  await player.page.unrouteAll();
  assert.match((await reviewOf(player))[0], /^Found, among 1,548/);

  await player.page.goto(`${site.url}check/`);
  await player.page.route("**/words/*", (route) => route.abort());
  assert.match(await check(player.page, shareOn(site, "a", 1, "■■■■■")), /^The words couldn’t be downloaded/);
  await player.page.unrouteAll();
  assert.equal(await check(player.page, shareOn(site, "a", 1, "■■■■■")), "1 result is achievable.");
});

test("an old edition is still judged, and a site that refuses future dates neither judges nor reveals them", async (t) => {
  const source = startSite("apple crane level");
  configure(source, "future_dates", false);
  const school = await hostSite(source);
  const posts = ["2027-01-01", "2027-01-05", "2026-12-31"].map((seed) => shareOn(school, seed, 1, "■■■■■"));
  for (const [day, word] of [[1, "mango"], [2, "lemon"], [3, "melon"]]) {
    writeFileSync(join(source, "words/sources/answers.txt"), word);
    guesswork(["words", "update", "--site", source], at(`2027-01-0${day}T12:00:00Z`));
  }
  school.build();
  const page = await openPage(t, `${school.url}check/`, { time: "2027-01-04T12:00:00Z" });
  await check(page, posts.join("\n\n"));
  assert.deepEqual(await rulingsOf(page), ["achievable ok", "uncheckable not-yet", "achievable ok"]);
  assert.deepEqual(await cardsOf(page).evaluateAll((cards) => cards.map((card) => card.querySelectorAll("button").length)), [1, 0, 0]);
});

test("a publisher can turn off either, and a page of their own keeps its address", async (t) => {
  const source = startSite("apple");
  configure(source, "review", false);
  mkdirSync(join(source, "static/check"), { recursive: true });
  writeFileSync(join(source, "static/check/index.html"), "<p>Ours");
  const club = await hostSite(source);
  const player = await Player.arrive(t, club.url);
  await player.start();
  await player.guess("apple");
  await player.header();
  assert.doesNotMatch(await player.text("result"), /Review|Check/);
  assert.equal(readFileSync(join(club.out, "check/index.html"), "utf8"), "<p>Ours");

  renameSync(join(source, "static"), join(source, "unused"));
  configure(source, "check_page", false);
  club.build();
  assert.ok(!existsSync(join(club.out, "check")));
});
