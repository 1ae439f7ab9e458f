// Plays the game as a person does, finding controls by their roles and English names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answerFor, entryInForce } from "../../site/js/core/seeds.js";
import { jsonLines, readEdition } from "../client/support.js";
import { guesswork, openPage } from "./support.js";

export const TOUCH = { hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** The edition that a practice seed gets today. */
export function currentEdition(site, length = 5) {
  const { index } = JSON.parse(readFileSync(join(site.out, "guesswork.json"), "utf8"));
  const { id } = entryInForce(index, { seed: "any", length }, new Date().toISOString().slice(0, 10));
  return readEdition(join(site.source, "words/editions", `${length}-${id}`));
}

/** A practice seed whose answer is this word. */
export function seedFor(site, word, length = [...word].length) {
  const edition = currentEdition(site, length);
  assert.ok(edition.answers.includes(word), `${word} is not an answer`);
  for (let number = 0; ; number++) {
    if (answerFor(edition, `s${number}`) === word) return `s${number}`;
  }
}

/** What the real binary says a seed's answer is. */
export function answerOf(site, seed, length = 5) {
  return guesswork(["answer", "--site", site.source, "--seed", seed, "--length", `${length}`]).trim().toLowerCase();
}

/** Pipes a share text into the real binary, which must find it achievable, and gives the answer that it found. */
export function verifiedAnswer(site, text) {
  const reports = jsonLines(guesswork(["verify", "--site", site.source, "--format", "json", "--reveal"], { input: text }));
  assert.deepEqual(reports.map(({ verdict }) => verdict), ["achievable"]);
  return reports[0].answer.toLowerCase();
}

export class Player {
  #session;

  constructor(page) {
    this.page = page;
  }

  /** Opens the game, with `openPage`'s options. */
  static async arrive(t, url, options) {
    return new Player(await openPage(t, url, options)).ready();
  }

  /** Waits for all that the game fetches after its own script. */
  async ready() {
    await this.page.waitForFunction(() => document.querySelector("link[href*='/extras.']")?.sheet);
    await this.page.locator("#played:not(:empty), [data-phase=playing], [data-phase=paused]").first().waitFor({ state: "attached" });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async tap(...names) {
    for (const name of names) await this.button(name).tap();
  }

  /** Taps a control, and the same spot again, whatever is there by then. */
  async doubleTap(control) {
    await control.tap({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    // The page's clock stands still but for the gap, so that a busy machine can't stretch it.
    await this.page.clock.pauseAt(await this.page.evaluate(() => Date.now() + 60_000));
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.page.clock.runFor(150);
    await this.page.touchscreen.tap(x + width / 2 + 5, y + height / 2 - 5);
    await this.page.clock.resume();
  }

  /** Answers the question that is open. */
  answer(name) {
    return this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  async clearHistory() {
    await this.click("Clear local history");
    await this.answer("Clear history");
  }

  async importFile(text) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("Import")]);
    await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  }

  /** The history's figures with these ids. */
  figures(...ids) {
    return Promise.all(ids.map(async (id) => Number((await this.text(id)).replace(",", ""))));
  }

  /** The first line of the share text. */
  async header() {
    return (await this.page.locator("#share-text:not(:empty)").textContent()).split("\n")[0];
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses keys of any layout. Playwright's own `press` knows only the American one. */
  async strike(...keys) {
    for (const key of keys) {
      await this.#devtools("Input.dispatchKeyEvent", { type: "keyDown", key, text: key === "Enter" ? "\r" : key });
      await this.#devtools("Input.dispatchKeyEvent", { type: "keyUp", key });
    }
  }

  /** Types a letter through a dead key, as macOS and Linux deliver it. */
  async compose(accent, letter) {
    await this.#devtools("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
    await this.#devtools("Input.imeSetComposition", { text: accent, selectionStart: 1, selectionEnd: 1 });
    await this.#devtools("Input.insertText", { text: letter });
  }

  /** Types through an input method, which shows each of these texts in turn and then commits the last. */
  async composeInSteps(...texts) {
    for (const text of texts) {
      await this.#devtools("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", windowsVirtualKeyCode: 229 });
      await this.#devtools("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await this.#devtools("Input.insertText", { text: texts.at(-1) });
  }

  async #devtools(command, parameters) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    await this.#session.send(command, parameters);
  }

  /** Comes back to the window at a later time. */
  async returnsAt(time) {
    await this.page.clock.setFixedTime(new Date(time));
    await this.page.evaluate(() => dispatchEvent(new Event("focus")));
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).locator("visible=true");
  }

  /** Fills in the setup and starts. Without a seed, the puzzle is the daily one. */
  async start({ seed, length, strict } = {}) {
    if (seed) {
      await this.field("Practice").check();
      await this.field("Puzzle seed").fill(seed);
    }
    if (length) await this.field(`${length}`).check();
    if (strict) await this.field("Strict hard mode").check();
    await this.click("Start puzzle");
    await this.reaches("playing");
  }

  async guess(...words) {
    for (const word of words) await this.page.keyboard.type(`${word}\n`);
  }

  async giveUp() {
    await this.click("Pause", "End & reveal");
  }

  /** Waits for "setup", "playing", "paused" or "over". */
  async reaches(phase) {
    await this.page.locator(`[data-phase=${phase}]`).waitFor();
  }

  /** The phase, once the timers that are already due have run. */
  phase() {
    return this.page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      return document.getElementById("game").dataset.phase;
    });
  }

  async sees(text) {
    await this.page.getByText(text).locator("visible=true").first().waitFor();
  }

  text(id) {
    return this.page.locator(`#${id}`).textContent();
  }

  /** The letters on the board's current row. */
  async typed() {
    return (await this.page.locator("#board .current b").allTextContents()).join("");
  }

  async counters() {
    return [await this.text("guesses"), await this.text("remaining")].map(Number);
  }

  /** Presses Copy and reads the clipboard, which needs the `CLIPBOARD` options. */
  async copied() {
    await this.page.locator("[data-action=copy]").click();
    await this.page.locator("#share-status:not(:empty)").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The stored entry with this name, as text. */
  stored(name) {
    return this.page.evaluate((name) => localStorage.getItem(`guesswork:${location.pathname}:${name}`), name);
  }

  async store(name, text) {
    await this.page.evaluate(([name, text]) => localStorage.setItem(`guesswork:${location.pathname}:${name}`, text), [name, text]);
    await this.reload();
  }

  async records() {
    return JSON.parse(await this.stored("logbook"))?.records ?? [];
  }

  /** Another tab of the same browser. */
  async newTab(url = this.page.url()) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Player(page).ready();
  }
}
