// A school's own look and page: its colours, its title and notes, and the game in a frame of its portal.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { picker } from "../client/support.js";
import { Player, seedFor, verifiedAnswer } from "./player.js";
import { PHONE, assertAccessible, assertFitsWidth, browser, guesswork, hostSite, scratch, serveFolder } from "./support.js";

const TITLE = "St Wilhelmina’s Weekly Wordgame";

const folder = scratch();
const source = join(folder, "site");
writeFileSync(join(folder, "answers.txt"), "apple\nalley\nample\n");
guesswork(["init", source, "--answers", join(folder, "answers.txt")]);
const configure = (settings) => writeFileSync(join(source, "guesswork.toml"), settings.replace(/^/, `format = 1\ntitle = "${TITLE}"\nlengths = [5]\n`) + '\n[words]\nanswers = "answers.txt"\n');
mkdirSync(join(source, "content"));
writeFileSync(join(source, "content/index.md"), '+++\ntemplate = "game.html"\n+++\n1. Play *once* a day\n2. Tell **nobody**\n   - not even Jo\n');
const site = await hostSite(source);
const APPLE = seedFor(site, "apple");

test("any colours that pass the check can be read", async (t) => {
  const pick = picker(7);
  const random = () => `#${Array.from("rrggbb", () => pick("0123456789abcdef")).join("")}`;
  const mixed = () => Object.fromEntries(["background", "accent", "exact", "elsewhere", "absent"].map((name) => [name, random()]));
  const player = await Player.arrive(t, site.url, { viewport: PHONE });
  for (const colours of [{ accent: "#ffd54f" }, { background: "#0b2545", text: "#fff" }, mixed(), mixed(), mixed()]) {
    configure(`[colours]\n${Object.entries(colours).map(([name, colour]) => `${name} = "${colour}"\n`).join("")}`);
    guesswork(["check", "--site", source]);
    site.build();
    const state = JSON.stringify(colours);
    await player.reload();
    await assertAccessible(player.page, state);
    await player.start({ seed: APPLE });
    await player.guess("alley", "apple");
    await player.page.mouse.move(0, 0);
    await assertAccessible(player.page, state);
  }
});

test("a long title is whole on a phone, and a list in the front page keeps its numbers", async (t) => {
  const { page } = await Player.arrive(t, site.url, { viewport: PHONE });
  const hidden = await page.getByRole("link", { name: TITLE }).evaluate((brand) => {
    return [brand.scrollWidth - brand.clientWidth, brand.scrollHeight - brand.clientHeight];
  });
  assert.ok(Math.max(...hidden) <= 1, `${hidden} pixels are cut`);
  const items = await page.locator(".primer ol li").evaluateAll((all) => all.map(getComputedStyle).map((style) => `${style.display} ${style.listStyleType}`));
  assert.deepEqual(items, ["list-item decimal", "list-item decimal", "list-item circle"]);
  await assertFitsWidth(page);
});

test("in another site's sandboxed frame, the game starts and copies its result", async (t) => {
  const portal = scratch();
  const frame = `<iframe src="${site.url}" title="Game" width="400" height="720" sandbox="allow-scripts allow-same-origin"></iframe>`;
  writeFileSync(join(portal, "index.html"), `<!doctype html><textarea></textarea>${frame}`);
  const page = await (await browser()).newPage({ reducedMotion: "reduce" });
  t.after(() => page.close());
  await page.goto(await serveFolder(portal));
  const game = page.frameLocator("iframe");
  await game.getByLabel("Practice").check();
  await game.getByLabel("Puzzle seed").fill(APPLE);
  await page.keyboard.press("Enter");
  await game.locator("[data-phase=playing]").waitFor();
  await page.keyboard.type("apple\n");
  await game.getByRole("button", { name: "Copy result" }).click();
  await game.getByText("Copied").waitFor();
  await page.locator("textarea").press("ControlOrMeta+v");
  assert.equal(verifiedAnswer(site, await page.locator("textarea").inputValue()), "apple");
});
