// The setup: its form, the links that fill it in, and the kept boards.

import { leadingLength, periodOn } from "../core/days.js";
import { readPuzzleLink } from "../core/link.js";
import { lastSetup } from "../core/saved.js";
import { MAX_SEED_LENGTH, normaliseSeed, seedFromBytes, seedProblem } from "../core/seeds.js";
import { byId, fill, inputById, make, onAction, showIf } from "./dom.js";
import { calendar, config, currentDate, currentDay, dayText, say, settingsText } from "./page.js";
import { ownBoards, shelf } from "./player.js";

/** @typedef {import("../core/play.js").Puzzle} Puzzle */
/** @typedef {import("./download.js").Wanted} Wanted */

const USUAL_LENGTH = 5;

const form = /** @type {HTMLFormElement} */ (byId("setup-form"));
const seedField = inputById("seed");
/** The link that filled the form in. @type {ReturnType<typeof readPuzzleLink>} */
let followedLink;
/** The day's pin and lengths as the form has them. @type {ReturnType<typeof todaysOffer>} */
let offer;
/** The boards on offer, so that the buttons are made again only when those change. */
let offeredBoards = "";
/** @type {(asked: Wanted | (() => Wanted | undefined)) => void} */
let onStartWanted;

/** A group of radio buttons. @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

const isPractice = () => choice("challenge").value === "practice";
const chosenSeed = () => (isPractice() ? normaliseSeed(seedField.value) : currentDate());

export function randomSeed() {
  return seedFromBytes(crypto.getRandomValues(new Uint8Array(8)));
}

/** @returns {{ length: number, mode: import("../core/play.js").Mode }} */
export function chosenSettings() {
  return { length: Number(choice("length").value), mode: inputById("strict").checked ? "strict" : "standard" };
}

export function todaysOffer() {
  const [date, { days }] = [currentDate(), config];
  return { date, pinned: leadingLength(days, date), lengths: (periodOn(days, date) ?? days[0]).lengths };
}

/** The length of today's puzzle: a pinned word's, or else the one liked, if it is on offer. @param {number} [liked] */
export function dailyLength(liked) {
  const { pinned, lengths } = todaysOffer();
  return pinned || ([liked, USUAL_LENGTH].find((length) => length && lengths.includes(length)) ?? lengths[0]);
}

/**
 * Lists the lengths, a pinned word's first.
 * @param {number} [wanted] selected if the site has ever had it
 */
function offerLengths(wanted) {
  offer = todaysOffer();
  const isKnown = wanted && [...offer.lengths, ...config.editions.map(({ length }) => length)].includes(wanted);
  const selected = isKnown ? wanted : dailyLength();
  const lengths = new Set([offer.pinned || [], offer.lengths, selected].flat());
  const options = Array.from(lengths, (length) => {
    const radio = make("input", { type: "radio", name: "length", value: `${length}` });
    radio.checked = length === selected;
    return make("label", {}, radio, `${length}`);
  });
  fill("lengths", ...options);
}

/** Follows the day as it turns, and a redeploy. A length that only a pin had chosen goes with the pin. */
function updateOffer() {
  if (JSON.stringify(offer) === JSON.stringify(todaysOffer())) return;
  const { length } = chosenSettings();
  offerLengths(isPractice() ? length : dailyLength(offer.pinned ? lastSetup(shelf).length : length));
}

/** A link's version holds only while the form still shows the link's puzzle. */
function linkedVersion() {
  const sameSeed = isPractice() && seedField.value === followedLink?.seed;
  return sameSeed && chosenSettings().length === followedLink?.length ? followedLink.version : undefined;
}

/** A template from the first release has no place for the kept boards; starting their puzzles still opens them. */
function offerBoards() {
  const kept = ownBoards.all();
  if (JSON.stringify(kept) === offeredBoards) return;
  offeredBoards = JSON.stringify(kept);
  const items = kept.map(({ puzzle, words }) => {
    const facts = `${settingsText(puzzle)} · ${say("boards.guesses", { count: words.length })}`;
    const name = make("span", {}, make("bdi", {}, puzzle.seed), make("small", {}, facts));
    const button = make("button", { class: "button" }, name, say("boards.continue"));
    button.addEventListener("click", () => onStartWanted(puzzle));
    return make("li", {}, button);
  });
  document.getElementById("kept-boards")?.replaceChildren(...items);
}

/** @param {(puzzle: Omit<Puzzle, "version">) => unknown} isReplay */
export function drawForm(isReplay) {
  const practice = isPractice();
  updateOffer();
  showIf("practice", practice);
  showIf("daily", !practice);
  showIf("linked", linkedVersion());
  showIf("held", isReplay({ seed: chosenSeed(), ...chosenSettings() }));
  fill("today", dayText(currentDay(), { dateStyle: "full" }));
  fill("daily", calendar.nextText());
  offerBoards();
}

/** @param {string} message empty for none */
function drawSeedProblem(message) {
  fill("seed-problem", message);
  seedField.setAttribute("aria-invalid", `${Boolean(message)}`);
}

/** Fills the form in from an address. @param {string} address @returns {boolean} whether it is a link to a puzzle */
export function followLink(address) {
  const link = readPuzzleLink(new URL(address).hash);
  if (!link) return false;
  choice("challenge").value = "practice";
  seedField.value = link.seed;
  inputById("strict").checked = link.strict;
  offerLengths(link.length);
  followedLink = { ...link, length: chosenSettings().length };
  drawSeedProblem("");
  return true;
}

/** Whether this is the puzzle of the link that was followed. @param {Puzzle} puzzle */
export function startedByLink({ seed, length, version }) {
  return seed === normaliseSeed(followedLink?.seed ?? "") && length === followedLink?.length && version === (followedLink.version ?? version);
}

/**
 * Takes a link out of the address. Until then, a reload leads back to its puzzle.
 * @param {boolean} [isDead] the form no longer asks for its version either
 */
export function forgetLink(isDead) {
  if (isDead) followedLink = undefined;
  if (readPuzzleLink(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}

/** The puzzle that the form asks for, or nothing after pointing out a bad seed. */
export function wantedPuzzle() {
  updateOffer();
  const seed = chosenSeed();
  const problem = seedProblem(seed);
  if (!problem) return { seed, ...chosenSettings(), version: linkedVersion() };
  drawSeedProblem(say(`seed.${problem}`, { most: MAX_SEED_LENGTH, count: [...seed].length }));
  seedField.focus();
  return undefined;
}

/**
 * @param {typeof onStartWanted} onStart
 * @param {() => void} onChange
 */
export function bindSetup(onStart, onChange) {
  onStartWanted = onStart;
  const last = lastSetup(shelf);
  inputById("strict").checked = last.mode === "strict";
  offerLengths(dailyLength(last.length));
  const changed = () => {
    drawSeedProblem("");
    onChange();
  };
  form.addEventListener("input", changed);
  // A sandboxed frame never submits a form. Enter in a field clicks this button too.
  byId("start").addEventListener("click", (event) => {
    event.preventDefault();
    if (wantedPuzzle()) onStart(wantedPuzzle);
  });
  onAction("random-seed", () => {
    seedField.value = randomSeed();
    changed();
  });
}
