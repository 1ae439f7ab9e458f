// Accessibility and layout, for every page and every state of the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firstFormat, record } from "../client/support.js";
import { CLIPBOARD, Player, seedFor } from "./player.js";
import { LAPTOP, PHONE, assertAccessible, assertFitsWidth, assertPlayInView, hostSite, openPage, pagesOf } from "./support.js";

const site = await hostSite();
const APPLE = seedFor(site, "apple");
const SIDEWAYS = { width: PHONE.height, height: PHONE.width };
const SCREENS = {
  "a phone in the light": { viewport: PHONE, colorScheme: "light" },
  "a laptop in the dark": { viewport: LAPTOP, colorScheme: "dark" },
};

/** Each step leads on from the one before. */
const STATES = {
  setup: (player) => player.sees("Next daily puzzle"),
  "invalid history": (player) => player.store("history", "{"),
  "the question before clearing": (player) => player.click("Clear local history"),
  "bad seed": async (player) => {
    await player.answer("Clear history");
    await player.field("Practice").check();
    await player.click("Start puzzle");
  },
  "failed download": async (player) => {
    await player.page.route("**/words/*.json", (route) => route.abort(), { times: 1 });
    await player.field("Puzzle seed").fill(APPLE);
    await player.click("Start puzzle");
    await player.sees("Try again");
  },
  "empty board": (player) => player.start({ strict: true }),
  refusal: (player) => player.guess("alley", "ample", "hello"),
  explanation: (player) => player.click("Why these clues?"),
  paused: (player) => player.click("Close", "Pause"),
  "the question before leaving": (player) => player.click("Change setup"),
  "a kept board": async (player) => {
    await player.answer("Cancel");
    await player.field("Keep an unfinished board").check();
    await player.click("Change setup");
  },
  won: async (player) => {
    await player.page.getByRole("button", { name: "Continue" }).click();
    await player.click("Pause", "Restart");
    await player.guess("alley", "apple");
    await player.copied();
    await player.page.getByText("1 record").click();
  },
  "a past result": (player) => player.page.locator("#records button").click(),
  challenge: async (player) => {
    await player.click("Close", "Challenge a friend");
    await player.guess("apple");
    await player.sees("The link is ready");
  },
  "the question before importing": async (player) => {
    await player.click("Close");
    const days = [2, 3].map((day) => record(`2027-01-0${day}`, day * 1440, { outcome: day === 2 ? "won" : "ended" }));
    await player.importFile(firstFormat([record(APPLE, 0, { mode: "strict" }), record("2026-12-30", 2000), ...days]));
    await player.sees("would be replaced");
  },
  archive: async (player) => {
    await player.answer("Import anyway");
    await player.click("Archive");
    await player.field("Length and mode").selectOption("5 letters · standard");
    await player.click("January 2, 2027: Won in 3");
  },
  ended: async (player) => {
    await player.click("Close", "Replay same puzzle");
    await player.giveUp();
  },
  lost: async (player) => {
    await player.click("Change setup");
    await player.field("Strict hard mode").uncheck();
    await player.start();
    await player.guess("alley", "puppy", "hello", "crane", "level", "ample");
  },
  "a new day": async (player) => {
    await player.click("Change setup");
    await player.field("Daily-style").check();
    await player.start();
    await player.press("Escape");
    await player.returnsAt("2027-01-05T08:00:00Z");
    await player.sees("A new daily puzzle is out");
  },
  menu: (player) => player.click("Help & more"),
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`every state of the game is accessible on ${screen}`, async (t) => {
    const player = await Player.arrive(t, site.url, { time: "2027-01-04T08:00:00Z", ...CLIPBOARD, ...options });
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(player);
      await assertAccessible(player.page, state);
      await assertFitsWidth(player.page, state);
    }
  });

  test(`every page is accessible on ${screen}`, async (t) => {
    const page = await openPage(t, site.url, options);
    const pages = pagesOf(site).filter((path) => path !== "index.html");
    assert.ok(pages.includes("404.html"));
    for (const path of pages) {
      await page.goto(site.url + path);
      await assertAccessible(page);
      await assertFitsWidth(page);
    }
  });
}

test("the board and the keys are in view together on a small phone, upright or not, and on a laptop", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.start({ length: 6 });
  for (const viewport of [PHONE, SIDEWAYS, LAPTOP]) {
    await player.page.setViewportSize(viewport);
    await assertPlayInView(player.page);
  }
});

test("tile labels can be read and stay inside their tiles, with large text too", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.start({ seed: APPLE });
  await player.guess("alley", "ample");
  for (const [viewport, fontSize] of [[PHONE, "100%"], [{ width: 360, height: 640 }, "100%"], [{ width: 360, height: 640 }, "200%"]]) {
    await player.page.setViewportSize(viewport);
    const labels = await player.page.evaluate(async (fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return Array.from(document.querySelectorAll("#board small"), (label) => {
        const [own, letter, tile] = [label, label.previousSibling, label.parentNode].map((part) => part.getBoundingClientRect());
        const fits = own.width && own.left >= tile.left && own.right <= tile.right && own.bottom <= tile.bottom && own.top > letter.bottom - 0.5;
        return fits && parseFloat(getComputedStyle(label).fontSize) >= 9;
      });
    }, fontSize);
    assert.deepEqual(labels, Array(10).fill(true), `${viewport.width} pixels, ${fontSize}`);
    await assertFitsWidth(player.page);
  }
});

test("a failed download is reported beside Start, and covers nothing", async (t) => {
  const player = await Player.arrive(t, site.url, { viewport: PHONE });
  await player.page.route("**/words/*.json", (route) => route.abort());
  await player.click("Start puzzle");
  await player.sees("Try again");
  const [start, report] = await Promise.all(["#start", "#download"].map((id) => player.page.locator(id).boundingBox()));
  assert.ok(report.y >= start.y + start.height && report.y + report.height <= PHONE.height + 1, JSON.stringify(report));
});

test("an ending brings its answer into view in a short window", async (t) => {
  const player = await Player.arrive(t, `${site.url}#seed=${APPLE}`, { viewport: SIDEWAYS });
  await player.start();
  await player.guess("alley", "puppy", "hello", "crane", "level", "ample");
  const { y, height } = await player.page.locator("#answer").boundingBox();
  assert.ok(y >= 0 && y + height <= SIDEWAYS.height, `the answer is at ${y}`);
});

/** Runs in the page: the contrast between one of an element's colours and the nearest background. */
function contrastOf(element, property) {
  const paper = new OffscreenCanvas(1, 1).getContext("2d");
  const luminance = (colour) => {
    paper.fillStyle = colour;
    paper.fillRect(0, 0, 1, 1);
    const [r, g, b] = Array.from(paper.getImageData(0, 0, 1, 1).data, (byte) => {
      return byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  let behind = property === "color" ? element : element.parentElement;
  while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement;
  const pair = [getComputedStyle(behind).backgroundColor, getComputedStyle(element)[property]].map(luminance);
  return Math.max(...pair) / Math.min(...pair);
}

test("what axe can't judge has contrast too: single letters 4.5 to 1, borders and focus 3 to 1", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.start({ seed: APPLE });
  await player.guess("alley");
  const letters = ["exact", "elsewhere", "absent"].flatMap((clue) => [`#board [data-clue=${clue}]`, `.key[data-clue=${clue}]`]);
  const borders = ["#board li:last-child .tile", "#board .current .tile", "#pause", "#seed", "#strict", "#lengths :checked"];
  for (const colorScheme of ["light", "dark"]) {
    await player.page.emulateMedia({ colorScheme });
    for (const [selectors, property, least] of [
      [[...letters, '.key[data-clue=""]'], "color", 4.5],
      [borders, "borderBottomColor", 3],
      [["#board .next"], "outlineColor", 3],
    ]) {
      for (const selector of selectors) {
        const contrast = await player.page.locator(selector).first().evaluate(contrastOf, property);
        assert.ok(contrast >= least, `${colorScheme}: ${property} of ${selector} has ${contrast}`);
      }
    }
  }
});

test("tiles move when played, unless the player asks for less motion", async (t) => {
  const player = await Player.arrive(t, site.url);
  await player.start({ seed: APPLE });
  await player.guess("alley");
  const animation = () => player.page.locator("#board [data-clue]").first().evaluate((tile) => getComputedStyle(tile).animationName);
  assert.equal(await animation(), "none");
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.notEqual(await animation(), "none");
});
