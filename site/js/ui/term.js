// Only a site with one word a day, puzzle numbers, no practice or hidden coming words has this.
//
// It alters the page that the game has drawn, so it works with a publisher's own templates too.

import { dayOf } from "../core/calendar.js";
import { leadingLength, periodOn } from "../core/days.js";
import { admitted, isDayOff, nextWordDay, puzzleNumber } from "../core/term.js";
import { makeButton } from "./button.js";
import { byId, inputById, make, showIf } from "./dom.js";
import { calendar, config, currentDate, currentDay, dayText, say } from "./page.js";
import { loadPuzzle, ownBoards } from "./player.js";

/** @param {string} selector @returns {HTMLInputElement | null} */
const control = (selector) => document.querySelector(selector);

/** @param {HTMLElement | null | undefined} element @param {unknown} visible */
const showPart = (element, visible) => element?.toggleAttribute("hidden", !visible);

const seedChoice = control("[name=challenge][value=practice]");
const dayOffNotice = make("p", { id: "day-off", class: "notice" });
/** A template from the first release has none. */
const archiveButton = control("[data-action=archive]");
const pastWords = makeButton(say("term.past"), () => archiveButton?.click(), "primary");
const tomorrowText = calendar.nextText;

/** @param {string} seed */
function numberText(seed) {
  const number = puzzleNumber(config, seed);
  return number ? say("term.number", { number }) : "";
}

function nextWordText() {
  const next = nextWordDay(config, currentDay());
  if (next === undefined) return say("term.ended");
  if (next === currentDay() + 1) return tomorrowText();
  return say("term.next", { date: dayText(next, { weekday: "long", month: "long", day: "numeric" }) });
}

/** Without practice, the seed's field holds only a link's date. */
function drawSeedChoice() {
  const isLinked = seedChoice?.checked || inputById("seed").value;
  showPart(seedChoice?.closest("div"), isLinked);
  showPart(seedChoice?.closest("fieldset")?.querySelector("legend"), isLinked);
}

function drawTermSetup() {
  const [today, isDaily] = [currentDate(), !seedChoice?.checked];
  const seed = isDaily ? today : inputById("seed").value.trim();
  const isOff = isDaily && isDayOff(config, currentDay());
  const hasOneLength = dayOf(seed) !== undefined && periodOn(config.days, seed)?.one;
  const length = hasOneLength && leadingLength(config.days, seed);
  // The choice is hidden, but the rest of the form goes by it.
  const radio = control(`[name=length][value="${length}"]`);
  if (radio) radio.checked = true;
  showPart(byId("lengths").closest("fieldset"), !hasOneLength);
  if (isDaily && length) byId("daily").prepend(`${say("term.length", { count: length })} `);
  if (!isDayOff(config, currentDay()) && numberText(today)) byId("today").append(` · ${numberText(today)}`);
  if (config.practice === false) drawSeedChoice();

  dayOffNotice.textContent = `${say("term.day_off")} ${nextWordText()}`;
  showPart(dayOffNotice, isOff);
  showPart(pastWords, isOff && archiveButton && config.began < today);
  showIf("start", !isOff);
  if (isOff) for (const id of ["daily", "held"]) showIf(id, false);
}

/** @param {import("../core/play.js").Game} game */
function drawTermGame({ puzzle }) {
  const number = numberText(puzzle.seed);
  if (number) byId("puzzle").firstElementChild?.replaceChildren(number);
  if (isDayOff(config, currentDay())) showIf("new-day", false);
}

/** @type {typeof calendar.admit} */
async function admit(wanted) {
  // A board that was begun may be finished.
  if (ownBoards.find(wanted)) return wanted;
  const isKnown = dayOf(wanted.seed) === undefined || periodOn(config.days, wanted.seed);
  if (!isKnown && !(await loadPuzzle.refresh())) return "failed";
  return admitted(config, wanted, currentDay());
}

// The page reports these as it does a failed download.
Object.assign(config.strings.download, /** @type {any} */ (config.strings.term).refused);
byId("daily").after(dayOffNotice);
byId("start").before(pastWords);
if (config.practice === false) {
  seedChoice?.nextSibling?.replaceWith(say("term.linked"));
  inputById("seed").readOnly = true;
  for (const part of ["[data-action=random-seed]", "[data-action=new-seed]", "#seed-hint"]) showPart(control(part), false);
}
Object.assign(calendar, {
  admit,
  nextText: nextWordText,
  draw: (/** @type {import("../core/play.js").Game | undefined} */ game) => (game ? drawTermGame(game) : drawTermSetup()),
});
