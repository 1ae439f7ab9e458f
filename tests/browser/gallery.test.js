// A gallery's pages, from a folder and from a host.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, PHONE, assertAccessible, assertFitsWidth, guesswork, openPage, scratch, serveFolder } from "./support.js";

const MARKUP = `<img src=x onerror="throw 1"> & 'co'`;
const SQUARES = ["⬛", "🟨", "🟩"];
/** Puzzle 680 is long over, and 9999 is still to come. */
const POSTS = [
  ["Ana", "680 3/6", "00200 02201 22222"],
  [MARKUP, "680 4/6", "00000 00200 22200 22222"],
  ["W".repeat(200), "680 X/6", "00000 00000 00200 00200 22200 22200"],
  ["ليلى", "680 2/6", "00200 02201 22222"],
  ["Dee", "680 4/6*", "00200"],
  ["Ana", "681 2/6", "00200 22222"],
  ["Ana", "9999 2/6", "00200 22222"],
];

/** Writes the gallery for a site with these settings, and gives its folder. */
function write(settings, club) {
  const [site, out] = [join(scratch(), "site"), join(scratch(), "año #1")];
  const grid = (rows) => rows.replace(/\d/g, (clue) => SQUARES[clue]).replaceAll(" ", "\n");
  const record = ([author, header, rows]) => JSON.stringify({ author, answer: "plaza", text: `Wordle ${header}\n${grid(rows)}` });
  mkdirSync(site);
  writeFileSync(join(site, "guesswork.toml"), settings);
  writeFileSync(join(site, "words.txt"), "plaza\nsoare\nclamp\nclasp\nmoist\nplank\n");
  const flags = ["--site", site, "--out", out, "--guesses", join(site, "words.txt")];
  if (club) writeFileSync(join(site, "club.toml"), club);
  if (club) flags.push("--club", join(site, "club.toml"));
  guesswork(["gallery", ...flags], { input: POSTS.map(record).join("\n") });
  return out;
}

const folder = write("");
const hosted = await serveFolder(folder);

/** The letters that a board's tiles show. */
function lettersOf(board) {
  return board.locator("[data-clue]").evaluateAll((tiles) => {
    return tiles.map((tile) => getComputedStyle(tile, "::after").content.replace(/none|"/g, "")).join("");
  });
}

for (const [place, url] of [["a folder", pathToFileURL(join(folder, "index.html")).href], ["a host's subpath", hosted]]) {
  test(`every kind of page is reached by links, with its style, from ${place}`, async (t) => {
    const page = await openPage(t, url);
    const follow = async (name, heading) => {
      await page.getByRole("link", { name }).first().click();
      await page.getByRole("heading", { level: 1, name: heading, exact: true }).waitFor();
      await page.waitForLoadState();
      assert.equal(await page.locator(".masthead").evaluate((bar) => getComputedStyle(bar).display), "grid");
    };
    await follow(MARKUP, MARKUP);
    assert.equal(await page.title(), `${MARKUP} · Guesswork`);
    await follow("Puzzle 680: 4/6", "Puzzle 680");
    assert.equal(await page.locator(":target h2 a").textContent(), MARKUP);
    assert.equal(await page.locator("img").count(), 0);
    await follow("Later puzzle", "Puzzle 681");
    await follow("Puzzles", "Puzzles");
    await follow("Guesswork", "Gallery");
  });
}

test("the words show only while the spoiler is open, and need no script", async (t) => {
  const page = await openPage(t, `${hosted}puzzles/680.html`, { javaScriptEnabled: false });
  const [board, spoiler] = [page.locator(".board", { hasText: "Ana" }), page.getByText("Show answer and likely words")];
  const assertConcealed = async () => {
    assert.equal(await lettersOf(board), "");
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), /PLAZA|SOARE|CLA[MS]P|%|reconstruction/i);
  };
  await assertConcealed();

  await spoiler.press("Enter");
  assert.match(await lettersOf(board), /^SOARECLA[MS]PPLAZA$/);
  assert.match(await board.ariaSnapshot(), /SOARE 99%.*CLA[MS]P \d\d%.*PLAZA.*Reconstruction.*Achievable/s);
  assert.ok(await page.getByRole("img", { name: "The word was PLAZA." }).isVisible());
  assert.equal(await lettersOf(page.locator("[data-verdict=impossible]")), "");

  await spoiler.click();
  await assertConcealed();
});

test("boards stand side by side, even on a small phone", async (t) => {
  const page = await openPage(t, `${hosted}puzzles/680.html`, { viewport: PHONE });
  const [first, second] = await Promise.all([0, 1].map((place) => page.locator(".board").nth(place).boundingBox()));
  assert.equal(first.y, second.y);
  assert.ok(second.x >= first.x + first.width && first.y + first.height <= PHONE.height);
});

test("a club's pages fit a phone and are accessible", async (t) => {
  const club = `title = "${"Club ".repeat(12)}"
    seasons = "weeks"
    week_starts = "saturday"
    correction = [{ player = "Dee", puzzle = 681, action = "excuse", note = "${"W".repeat(60)}" }]`;
  const root = await serveFolder(write("language = 'es'", club));
  const page = await openPage(t, root, { viewport: PHONE });
  const season = await page.locator("a.more").getAttribute("href");
  for (const path of ["index.html", "seasons/index.html", season]) {
    await page.goto(root + path);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await assertFitsWidth(page);
    await assertAccessible(page);
  }
  assert.equal(await page.locator("polyline").count(), await page.locator(".chart li").count());
});

for (const [look, address, options] of [
  ["in Spanish on a light phone", () => serveFolder(write("language = 'es'")), { viewport: PHONE }],
  ["on a dark laptop", () => hosted, { viewport: LAPTOP, colorScheme: "dark" }],
]) {
  test(`the pages fit and are accessible ${look}`, async (t) => {
    const root = await address();
    const page = await openPage(t, root, options);
    const player = await page.getByRole("link", { name: "WWW" }).getAttribute("href");
    for (const path of ["index.html", player, "puzzles/index.html", "puzzles/9999.html", "puzzles/680.html"]) {
      await page.goto(root + path);
      if (path.includes("680")) await page.locator("summary").click();
      await assertFitsWidth(page);
      await assertAccessible(page);
    }
  });
}
