// Plays through WebDriver as a person does: with the mouse and keys, on what is in sight.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { KEYS, until } from "./webdriver.js";

/** In the page: the first element on show that matches, and has this text if one is given. */
function findShown(selector, text) {
  return [...document.querySelectorAll(selector)].find((element) => {
    const closed = element.closest("details:not([open])") && !element.closest("summary");
    const shown = !closed && element.getClientRects().length && getComputedStyle(element).visibility === "visible";
    return shown && (!text || element.textContent.trim() === text);
  });
}

/** In the page: an element's middle, if it is at rest and a click there would reach it. */
function aimAt(element) {
  const middle = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  const reaches = ({ x, y }) => element.contains(document.elementFromPoint(x, y));
  if (!reaches(middle())) element.scrollIntoView({ block: "center" });
  const moving = document.getAnimations().some(({ effect, playState }) => playState === "running" && effect.target.contains(element));
  return !moving && !element.disabled && reaches(middle()) && middle();
}

export class Player {
  constructor(session, engineName) {
    this.session = session;
    this.engineName = engineName;
  }

  /** Opens a page of the game, and notes script errors and breaches of its policy from then on. */
  async visit(url) {
    await this.assertNoErrors();
    await this.session.goTo(url);
    await this.session.evaluate(() => {
      window.problems = [];
      addEventListener("error", ({ message }) => window.problems.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.problems.push(`${reason}`));
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => window.problems.push(violatedDirective));
    });
  }

  async assertNoErrors() {
    assert.deepEqual(await this.session.evaluate(() => window.problems?.splice(0) ?? []), []);
  }

  async shows(selector, text) {
    return Boolean(await this.session.evaluate(findShown, selector, text));
  }

  /** Waits for an element to be on show. */
  sees(selector, text) {
    return until(`${selector} shows ${text ?? ""}`, () => this.session.evaluate(findShown, selector, text));
  }

  /** Waits for "setup", "playing", "paused" or "over". */
  reaches(phase) {
    return this.sees(`#game[data-phase=${phase}]`);
  }

  aim(selector, text) {
    return until(`${selector} ${text ?? ""} can be clicked`, async () => this.session.evaluate(aimAt, await this.sees(selector, text)));
  }

  /** Clicks once, with no second try. */
  async click(selector, text) {
    await this.session.clickAt(await this.aim(selector, text));
  }

  /** Clicks the button with this `data-action`. */
  act(action) {
    return this.click(`[data-action=${action}]`);
  }

  /** Starts the daily puzzle, or a practice one. */
  async start(seed) {
    await this.aim("#start");
    if (seed) {
      await this.click("input[value=practice]");
      await this.click("#seed");
      await this.session.type("a", KEYS.control);
      await this.session.type(seed);
    }
    await this.click("#start");
    await this.reaches("playing");
  }

  guess(...words) {
    return this.session.type(words.map((word) => word + KEYS.enter).join(""));
  }

  async tapLetters(word) {
    for (const letter of word) await this.click("#keyboard button", letter.toUpperCase());
  }

  async tabTo(selector) {
    for (let presses = 0; presses < 40; presses++) {
      if (await this.session.evaluate((selector) => document.activeElement.matches(selector), selector)) return;
      await this.session.type(KEYS.tab);
    }
    assert.fail(`Tab never reaches ${selector}`);
  }

  texts(selector) {
    return this.session.evaluate((selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent), selector);
  }

  /** Waits for these letters to be on the board's current row. */
  hasTyped(letters) {
    return until(`the row reads ${letters}`, async () => (await this.texts("#board .current b")).join("") === letters);
  }

  clues() {
    return this.session.evaluate(() => [...document.querySelectorAll("#board .tile")].map((tile) => tile.dataset.clue).filter(Boolean));
  }

  /** Pastes the clipboard into a box, as into a chat, and gives what arrived. */
  async pasted() {
    const box = await this.session.evaluate(() => document.body.appendChild(document.createElement("textarea")));
    await this.click("body > textarea");
    await this.session.type("v", KEYS.control);
    return until("the paste arrives", () => this.session.evaluate((box) => box.value, box));
  }

  /**
   * Fails if axe-core finds poor contrast in light or in dark, or can't work out that of a main button.
   * With SCREENSHOTS set to a folder, it saves a picture of each there.
   */
  async assertReadable(state) {
    if (await this.session.evaluate(() => !window.axe)) await this.session.evaluate(axe.source);
    for (const scheme of ["dark", "light"]) {
      await this.#useScheme(scheme);
      await this.#saveScreenshot(`${state} ${scheme}`);
      const found = await this.session.evaluate(async () => {
        const { violations, incomplete } = await window.axe.run({ runOnly: ["color-contrast"], preload: false, elementRef: true });
        const unsure = incomplete.flatMap(({ nodes }) => nodes).filter(({ element }) => element.matches(".primary"));
        return [...violations.flatMap(({ nodes }) => nodes), ...unsure].map((node) => `${node.target}: ${node.failureSummary}`);
      });
      assert.deepEqual(found, [], `${state}, ${scheme}:\n${found.join("\n")}`);
    }
  }

  /** WebDriver can't change the system's preference, so this switches the style rules that ask for it. */
  async #useScheme(scheme) {
    const switched = await this.session.evaluate((scheme) => {
      const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
      const within = (rules) => rules.flatMap((rule) => [rule, ...within([...(rule.cssRules ?? [])])]);
      window.darkRules ??= within(rules).filter((rule) => /prefers-color-scheme: dark/.test(rule.media?.mediaText));
      for (const rule of window.darkRules) rule.media.mediaText = scheme === "dark" ? "all" : "not all";
      for (const animation of document.getAnimations()) animation.finish();
      return window.darkRules.length;
    }, scheme);
    assert.ok(switched, "the page has no dark styles");
  }

  async #saveScreenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${this.engineName} ${name}.png`.replaceAll(" ", "-")), await this.session.screenshot());
  }
}
