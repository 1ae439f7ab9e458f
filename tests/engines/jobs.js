// A player's main jobs, which each engine's test file runs. The finer points are tested in Chromium, in ../browser.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { answerOf, seedFor, verifiedAnswer } from "../browser/player.js";
import { REPOSITORY, hostSite, scratch, serveFolder } from "../browser/support.js";
import { record, startSite } from "../client/support.js";
import { launch, listen } from "./launch.js";
import { Player } from "./player.js";
import { KEYS, until } from "./webdriver.js";

/** Firefox's window gets no narrower. */
const NARROW = { width: 500, height: 860 };
const WIDE = { width: 1280, height: 860 };

async function win(player, seed, answer = "apple") {
  await player.start(seed);
  await player.guess(answer);
  await player.sees("#ending", "Word found!");
}

/** Presses Export, and gives the path of the saved file. */
async function exportHistory(player, downloads) {
  await player.act("export");
  // Firefox makes an empty file first.
  const isSaved = (path) => path.endsWith(".json") && readFileSync(path).length;
  return until("the export is saved", () => readdirSync(downloads).map((name) => join(downloads, name)).find(isSaved));
}

/** Writes an export in the first format, with one win. */
function writeHistory(seed) {
  const path = join(scratch(), "history.json");
  writeFileSync(path, JSON.stringify({ format: 1, records: [record(seed, 0, { finished: "2025-01-01T00:00:00.000Z" })] }));
  return path;
}

/** Gives a site a second address, through a line that `cut()` breaks. WebDriver has no offline mode. */
async function lineTo(site) {
  const url = new URL(site.url);
  const { hostname, port } = url;
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(port, hostname);
    for (const socket of [near, far]) sockets.push(socket.unref().on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  url.port = await listen(relay.unref());
  const cut = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  return { url: url.href, cut };
}

/** In the page: the tiles and keys that are out of the window or under 24 pixels, and letters too small for their tile. */
function misfits() {
  const fits = (element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const letter = element.matches(".tile") && element.querySelector("b");
    if (letter && parseFloat(getComputedStyle(letter).fontSize) < height / 3) return false;
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) > -0.5 && Math.min(width, height) >= 24;
  };
  return [...document.querySelectorAll("#board .tile, #keyboard button, #pause")].filter((element) => !fits(element)).map((element) => element.outerHTML);
}

/** Each gets a player at the setup, in a narrow window, on an origin that has stored nothing. */
const JOBS = {
  async "the setup stays still under the pointer, and takes each first click"({ player, url }) {
    const { session } = player;
    const layout = () => session.evaluate(() => [...document.querySelectorAll("#setup-form :is(input, button)")].map((control) => {
      const { top, left } = control.getBoundingClientRect();
      return control.offsetParent && `${control.id || control.value} at ${Math.round(left + scrollX)}, ${Math.round(top + scrollY)}`;
    }));
    for (const size of [NARROW, WIDE]) {
      await session.resize(size);
      await session.hoverAt({ x: 1, y: 1 });
      await player.visit(url);
      await player.aim("#start");
      for (const control of ["#lengths input[value='6']", "#strict", "input[value=practice]", "#lengths input[value='4']"]) {
        const [point, atRest] = [await player.aim(control), await layout()];
        for (const hovered of [await player.aim("#start"), await player.aim(control)]) {
          await session.hoverAt(hovered);
          assert.deepEqual(await layout(), atRest, "the setup moved when the pointer came");
        }
        await session.clickAt(point);
        await player.sees(`${control}:checked`);
      }
    }
  },

  async "a game is won with the pointer alone"({ player, seed }) {
    await player.start(seed);
    await player.tapLetters("alleq");
    await player.act("enter");
    await player.sees("#message p");
    await player.act("erase");
    await player.tapLetters("y");
    await player.act("enter");
    await player.sees("#guesses", "1");
    assert.deepEqual(await player.clues(), ["exact", "elsewhere", "absent", "elsewhere", "absent"]);
    await player.tapLetters("apple");
    await player.act("enter");
    await player.sees("#ending", "Word found!");
  },

  async "a game is paused, resumed and won with the keyboard alone"({ player, seed }) {
    const { session } = player;
    await player.tabTo("input[value=daily]");
    await session.type(KEYS.right);
    await player.tabTo("#seed");
    await player.guess(seed);
    await player.reaches("playing");
    await player.guess("alley");
    await session.type(`apq${KEYS.backspace}${KEYS.escape}`);
    await player.reaches("paused");
    await session.type("z");
    await player.tabTo("#resume");
    await session.type(KEYS.enter);
    await player.reaches("playing");
    await player.hasTyped("AP");
    await player.guess("ple");
    await player.sees("#ending", "Word found!");
    await player.sees("#guesses", "2");
  },

  async "a paused game resumes whole, and can be ended"({ player, seed }) {
    await player.start(seed);
    await player.guess("alley");
    await player.tapLetters("am");
    await player.act("pause");
    await player.reaches("paused");
    await player.act("resume");
    await player.reaches("playing");
    await player.hasTyped("AM");
    await player.act("pause");
    await player.act("end");
    await player.sees("#ending", "Puzzle ended");
    await player.sees("#answer", "APPLE");
  },

  async "a copied result pastes whole and verifies, and its link opens the puzzle"({ player, site, seed }) {
    await win(player, seed);
    await player.act("copy");
    await player.sees("#share-status:not(:empty)");
    const text = await player.pasted();
    assert.deepEqual([text], await player.texts("#share-text"));
    assert.equal(verifiedAnswer(site, text), "apple");

    await player.visit((await serveFolder(site.out)) + text.match(/http\S+?(#\S+)$/)[1]);
    await player.start();
    await player.guess("apple");
    await player.sees("#ending", "Word found!");
  },

  async "the history outlasts the page, and goes to another browser in a file"({ player, site, url, seed, downloads }) {
    await win(player, seed);
    await player.visit(url);
    await player.sees("#won", "1");

    const file = downloads ? await exportHistory(player, downloads) : writeHistory(seed);
    await player.visit(await serveFolder(site.out));
    await player.start("another");
    await player.act("pause");
    await player.act("end");
    await player.sees("#won", "0");
    await player.session.chooseFile(await player.session.evaluate(() => document.getElementById("import-file")), file);
    await player.sees("#won", "1");
    await player.sees("#played", "2");
  },

  async "leaving asks first, and a kept board waits in the setup"({ player, seed }) {
    await player.start(seed);
    await player.guess("alley");
    await player.click(".brand");
    await player.sees("dialog h2", "Leave this board?");
    await player.assertReadable("leaving");
    await player.click("dialog button", "Cancel");
    await player.click("#pause-card [data-setting=keep]");
    await player.act("setup");
    await player.click("#kept-boards button");
    await player.reaches("playing");
    await player.sees("#guesses", "1");
  },

  async "a challenge gives a link, and the archive plays a day"({ player }) {
    await player.act("challenge");
    await player.guess("apple");
    await player.sees("dialog .share");
    await player.click("dialog button", "Close");
    await player.act("archive");
    await player.click("dialog button", "Play");
    await player.reaches("playing");
    await player.act("pause");
    await player.act("end");
    await player.act("archive");
    await player.sees(".calendar [data-clue=absent]");
    await player.assertReadable("archive");
  },

  async "the menu opens, and leads to the help"({ player }) {
    assert.ok(!(await player.shows("#menu a")), "the menu is open from the start");
    await player.click(".masthead :is(button, summary)");
    await player.click("#menu a[href*=how-to-play]");
    await player.sees("h1", "How to play");
  },

  async "every screen fits and can be read, in light and dark"({ player, seed }) {
    await player.assertReadable("setup");
    await player.start(seed);
    await player.guess("alley");
    await player.sees("#guesses", "1");
    await player.assertReadable("playing");
    assert.deepEqual(await player.session.evaluate(misfits), []);
    await player.act("why");
    await player.sees("#why-facts dd");
    await player.assertReadable("why");
    await player.act("close");
    await player.act("pause");
    await player.assertReadable("paused");
    await player.act("resume");
    await player.guess("apple");
    await player.reaches("over");
    await player.assertReadable("over");
  },

  async "one word a day follows a named zone, and ends with its sealed definition"({ player }) {
    const source = startSite("Word,Definition moon,Luna orbit,Órbita", "--language=en", "--one-a-day", "--keep-order", "--start=2027-03-27", "--time-zone=Europe/Madrid");
    // WebDriver can't set a clock, so the page does: to half past midnight in Madrid, on the night that its clocks change.
    for (const folder of ["static", "content"]) mkdirSync(join(source, folder));
    writeFileSync(join(source, "static/clock.js"), `Date.now = () => ${Date.parse("2027-03-27T23:30:00Z")};`);
    writeFileSync(join(source, "content/index.md"), '<script src="clock.js"></script>');
    await player.visit((await hostSite(source)).url);
    await player.sees("#today", "Sunday, March 28, 2027");
    await win(player, undefined, "orbit");
    await player.sees(".definition", "Órbita");
  },

  async "a finished game is reviewed, and checked through its link"({ player, seed }) {
    await player.start(seed);
    await player.guess("alley");
    await player.guess("apple");
    await player.click("#narrowing button", "Review my game");
    await player.sees("#review:not([aria-busy])");
    assert.match(await player.session.evaluate(() => document.querySelector(".advice").textContent), /^Best guess/);
    await player.session.type(KEYS.escape);
    // The link opens a tab, and the session stays in this one.
    await player.aim("#result a", "Check this result");
    await player.visit(await player.session.evaluate((link) => link.href, await player.sees("#result a", "Check this result")));
    await player.click("[data-verdict=achievable] button");
    await player.sees(".answer", "The word was APPLE.");
  },

  async "offline play works after one visit"({ player }) {
    const source = scratch();
    writeFileSync(join(source, "guesswork.toml"), "offline = true");
    for (const part of ["site", "templates", "words/editions"]) cpSync(join(REPOSITORY, part), join(source, part), { recursive: true });
    const site = await hostSite(source);
    const { url, cut } = await lineTo(site);
    await player.visit(url);
    await until("the worker is in charge", () => player.session.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    cut();
    await assert.rejects(fetch(url));
    await player.visit(`${url}how-to-play`);
    await player.sees("h1", "How to play");
    await player.visit(url);
    await win(player, "tunnel", answerOf(site, "tunnel"));
    await player.sees("#won", "1");
  },
};

/** Runs every job in one browser. An engine that isn't installed is skipped, except in CI. */
export function testIn(engine) {
  const missing = Object.keys(engine.needs).filter((program) => !engine.needs[program]);
  if (missing.length) {
    const reason = `${missing.join(" and ")} can't be found; see tests/install`;
    test(engine.name, { skip: !process.env.CI && reason }, () => assert.fail(reason));
    return;
  }
  describe(engine.name, () => {
    let browser, site;
    before(async () => {
      site = await hostSite();
      browser = await launch(engine);
    });
    after(() => browser?.stop());

    for (const [name, job] of Object.entries(JOBS)) {
      test(name, async () => {
        const player = new Player(browser.session, engine.name);
        const url = await serveFolder(site.out);
        await browser.session.resize(NARROW);
        await player.visit(url);
        await player.aim("#start");
        await job({ player, site, url, seed: seedFor(site, "apple"), downloads: engine.savesDownloads && browser.downloads });
        await player.assertNoErrors();
      });
    }
  });
}
