// The dialog that makes a link to a word of the player's choice.

import { dateOf, dayOf } from "../core/calendar.js";
import { seedLeadingTo } from "../core/challenge.js";
import { lettersIn } from "../core/letters.js";
import { answerFor } from "../core/seeds.js";
import { puzzleLink } from "../core/share.js";
import { lengthsOn } from "../core/term.js";
import { makeButton } from "./button.js";
import { make } from "./dom.js";
import { keystrokes } from "./keyboard.js";
import { config, currentDay, say, shown, siteRoot } from "./page.js";
import { showPanel } from "./past.js";
import { loadPuzzle } from "./player.js";
import { randomSeed, todaysOffer } from "./setup.js";
import { sendingPanel } from "./sharing.js";

/** Between these the page gets to draw, which matters only with very long lists. */
const SEEDS_AT_A_TIME = 2000;

/** Whether a text has a character that is no part of any letter, nor one that the site ignores. @param {string} text */
function hasStrays(text) {
  const parts = { alphabet: [...config.alphabet].join(""), fold: config.fold };
  const isStray = (/** @type {string} */ character) => config.fold[character] !== "" && !lettersIn(character, parts).length;
  return [...keystrokes.read(text, []).normalize("NFC")].some(isStray);
}

/**
 * The latest day before today that had this word. A coming word gets the same reply as no word at all.
 * @param {string} word
 * @param {import("../extras.js").Settings} settings
 */
async function pastPuzzleWith(word, { length, mode }) {
  if (config.days[0].from && !(await loadPuzzle.refresh())) return say("download.failed");
  for (let day = currentDay() - 1; day >= (dayOf(config.began) ?? Infinity); day--) {
    if (!lengthsOn(config, day).includes(length)) continue;
    const loaded = await loadPuzzle({ seed: dateOf(day), length, mode });
    if (typeof loaded === "string") return say(`download.${loaded}`);
    if (answerFor(loaded.edition, dateOf(day)) === word) return loaded.puzzle;
  }
  return say("days.not_past", { word: shown(word) });
}

/**
 * The puzzle whose answer is the typed word, or else what to tell the player.
 * @param {string} typed
 * @param {import("../core/play.js").Mode} mode
 */
async function puzzleWithAnswer(typed, mode) {
  const text = typed.trim();
  const letters = lettersIn(keystrokes.read(text, [...config.alphabet]), config);
  const [word, length] = [letters.join(""), letters.length];
  if (hasStrays(text)) return say("challenge.not_answer", { word: text });
  if (word && config.practice === false) return pastPuzzleWith(word, { length, mode });
  const offered = todaysOffer().lengths;
  if (!offered.includes(length)) {
    const lengths = new Intl.ListFormat(config.language, { type: "disjunction" }).format(offered.map(String));
    return say("challenge.length", { lengths });
  }
  const loaded = await loadPuzzle({ seed: randomSeed(), length, mode });
  if (typeof loaded === "string") return say(`download.${loaded}`);
  const { puzzle, edition } = loaded;
  if (!edition.answers.includes(word)) return say(`challenge.${edition.guesses.has(word) ? "only_guess" : "not_answer"}`, { word: shown(word) });
  for (;;) {
    const seed = seedLeadingTo(edition, word, randomSeed, SEEDS_AT_A_TIME);
    if (seed) return { ...puzzle, seed };
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @param {import("../extras.js").Settings} settings */
export function openChallenge({ mode }) {
  const typing = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const field = make("input", { id: "challenge-word", type: "text", "aria-describedby": "challenge-status", ...typing });
  const strict = make("input", { type: "checkbox" });
  const status = make("p", { id: "challenge-status", class: "notice", role: "status" });
  const outcome = make("div", { class: "stack" });
  /** Counts the changes, so that a link is never shown for a word that has since been edited. */
  let edits = 0;

  const reset = () => {
    status.replaceChildren();
    outcome.replaceChildren();
    field.removeAttribute("aria-invalid");
    return ++edits;
  };
  const makeLink = async () => {
    const edit = reset();
    const found = await puzzleWithAnswer(field.value, strict.checked ? "strict" : "standard");
    if (edit !== edits) return;
    const isRefused = typeof found === "string";
    field.setAttribute("aria-invalid", `${isRefused}`);
    status.append(isRefused ? found : say("challenge.ready"));
    if (!isRefused) outcome.append(...sendingPanel(say("challenge.copy"), [puzzleLink(siteRoot.href, found)]));
  };
  strict.checked = mode === "strict";
  for (const input of [field, strict]) input.addEventListener("input", reset);
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && makeLink());

  showPanel(say("challenge.title"), () => [
    make("p", { class: "hint" }, say(config.practice === false ? "days.challenge_hint" : "challenge.hint")),
    make("label", { class: "switch" }, strict, say("challenge.strict")),
    make("label", { for: field.id }, say("challenge.word")),
    make("div", { class: "buttons" }, field, makeButton(say("challenge.make"), makeLink)),
    status,
    outcome,
  ]);
  field.focus();
}
