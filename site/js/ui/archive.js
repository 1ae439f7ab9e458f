// The archive: a calendar of the days since the site began, each with its outcome, and each playable.

import { dateOf, dayOf } from "../core/calendar.js";
import { seriesOf } from "../core/daily.js";
import { daysOf, firstDayOf, monthOf, weekdayOf } from "../core/months.js";
import { MODES } from "../core/play.js";
import { CLUES } from "../core/rules.js";
import { answerFor } from "../core/seeds.js";
import { isDayOff, lengthsOn, puzzleNumber } from "../core/term.js";
import { makeButton } from "./button.js";
import { make } from "./dom.js";
import { meaningOf } from "./meaning.js";
import { config, currentDay, dayText, say, shown } from "./page.js";
import { markOf, outcomeText, resultPanel, seriesFor, seriesText, showPanel } from "./past.js";
import { loadPuzzle } from "./player.js";
import { todaysOffer } from "./setup.js";

/** @typedef {import("../core/daily.js").DailyEntry} DailyEntry */
/** @typedef {import("../extras.js").Settings} Settings */

/** 5 January 1970. */
const A_MONDAY = 4;
/** How many days each key moves, in a calendar that runs from left to right. @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {number} day @param {DailyEntry} [entry] */
function entryText(day, entry) {
  if (!entry && isDayOff(config, day)) return say("days.off");
  return entry?.late ? say("archive.late", { outcome: outcomeText(entry) }) : outcomeText(entry);
}

/** The clues at a glance. The share text below it has them in symbols. @param {DailyEntry} [entry] */
function thumbnail(entry) {
  const square = (/** @type {string} */ digit) => make("i", { "data-clue": CLUES[Number(digit)] });
  const rows = entry?.rows?.map((row) => make("span", {}, ...Array.from(row, square))) ?? [];
  return rows.length ? make("div", { class: "thumbnail", "aria-hidden": "true" }, ...rows) : "";
}

/** A finished day's word and its meaning, which are filled in as they arrive. @param {DailyEntry} entry */
function wordOfDay({ seed, length, mode, version }) {
  const place = make("div", { class: "word" });
  loadPuzzle({ seed, length, mode, version }).then(async (loaded) => {
    if (typeof loaded === "string") return;
    const answer = answerFor(loaded.edition, seed);
    const { spelled, meaning } = await meaningOf(answer);
    place.append(make("strong", {}, make("bdi", {}, spelled || shown(answer))), meaning);
  });
  return place;
}

class Archive {
  #days;
  #settings;
  #today = currentDay();
  #first;
  #chosen = this.#today;
  #onPlay;
  #months = make("select", { "aria-label": say("archive.month") });
  #steps = [-1, 1].map((step) => this.#monthButton(step));
  #calendar = make("div", { class: "calendar", role: "group", "aria-label": say("archive.days") });
  #details = make("div", { class: "stack" });

  /** @param {DailyEntry[]} days @param {Settings} settings @param {(wanted: Settings & { seed: string }) => void} onPlay */
  constructor(days, { length, mode }, onPlay) {
    this.#days = days;
    this.#settings = { length, mode };
    this.#onPlay = onPlay;
    // A date from before the site began can be played as a seed, and its outcome belongs here too.
    this.#first = days.reduce((first, { day }) => Math.min(first, day), Math.min(dayOf(config.began) ?? Infinity, this.#today));
    for (let month = monthOf(this.#today); month >= monthOf(this.#first); month--) {
      this.#months.append(new Option(dayText(firstDayOf(month), { month: "long", year: "numeric" }), `${month}`));
    }
    this.#months.addEventListener("change", () => this.#choose(firstDayOf(Number(this.#months.value))));
    this.#calendar.addEventListener("keydown", (event) => this.#followArrow(event));
    let latest = this.#today;
    while (latest > this.#first && isDayOff(config, latest)) latest--;
    this.#choose(latest);
  }

  nodes() {
    const [earlier, later] = this.#steps;
    return [this.#seriesChoice(), make("div", { class: "months" }, earlier, this.#months, later), this.#calendar, this.#details];
  }

  /** @param {number} step */
  #monthButton(step) {
    const button = makeButton(step < 0 ? "‹" : "›", () => this.#choose(firstDayOf(monthOf(this.#chosen) + step)));
    button.setAttribute("aria-label", say(step < 0 ? "archive.earlier" : "archive.later"));
    return button;
  }

  #seriesChoice() {
    const others = config.one_a_day ? [] : [...todaysOffer().lengths, ...this.#days.map(({ length }) => length)];
    const lengths = new Set([this.#settings.length, ...others]);
    const series = [...lengths].sort((a, b) => a - b).flatMap((length) => MODES.map((mode) => ({ length, mode })));
    const choice = make("select", { "aria-label": say("archive.series") }, ...series.map((settings) => new Option(seriesText(settings))));
    choice.selectedIndex = series.findIndex(({ length, mode }) => length === this.#settings.length && mode === this.#settings.mode);
    choice.addEventListener("change", () => {
      this.#settings = series[choice.selectedIndex];
      this.#choose(this.#chosen);
    });
    return choice;
  }

  /** @param {KeyboardEvent} event */
  #followArrow(event) {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const isMirrored = Math.abs(step) === 1 && getComputedStyle(this.#calendar).direction === "rtl";
    this.#choose(this.#chosen + (isMirrored ? -step : step), true);
  }

  /** @param {number} day the nearest one that has begun is taken @param {boolean} [takesFocus] */
  #choose(day, takesFocus) {
    this.#chosen = Math.max(this.#first, Math.min(day, this.#today));
    const month = monthOf(this.#chosen);
    const series = seriesOf(this.#days, seriesFor(this.#settings), this.#today);
    const days = daysOf(month);
    const buttons = days.map((day) => this.#dayButton(day, series.get(day)));
    buttons[0].style.gridColumnStart = `${weekdayOf(days[0]) + 1}`;
    const weekdays = Array.from({ length: 7 }, (_, i) => make("span", { "aria-hidden": "true" }, dayText(A_MONDAY + i, { weekday: "narrow" })));
    this.#calendar.replaceChildren(...weekdays, ...buttons);
    this.#months.value = `${month}`;
    // A disabled button would lose the focus.
    [this.#first, this.#today].forEach((end, i) => this.#steps[i].setAttribute("aria-disabled", `${month === monthOf(end)}`));
    this.#drawDetails(series.get(this.#chosen));
    if (takesFocus) buttons[this.#chosen - days[0]].focus();
  }

  /** @param {number} day @param {DailyEntry} [entry] */
  #dayButton(day, entry) {
    const isChosen = day === this.#chosen;
    const label = `${dayText(day, { dateStyle: "long" })}: ${entryText(day, entry)}`;
    const attributes = { type: "button", tabindex: isChosen ? "0" : "-1", "aria-pressed": `${isChosen}`, "aria-label": label };
    const button = make("button", attributes, make("span", {}, dayText(day, { day: "numeric" }).replace(/\P{N}/gu, "")));
    button.disabled = day < this.#first || day > this.#today;
    button.classList.toggle("off", !entry && isDayOff(config, day));
    if (day === this.#today) button.setAttribute("aria-current", "date");
    if (entry) {
      const { clue, text } = markOf(entry);
      Object.assign(button.dataset, { clue, mark: text });
      button.classList.toggle("late", entry.late);
    }
    button.addEventListener("click", () => this.#choose(day, true));
    return button;
  }

  /** @param {DailyEntry} [entry] */
  #drawDetails(entry) {
    const [day, seed] = [this.#chosen, dateOf(this.#chosen)];
    const length = config.one_a_day ? (entry?.length ?? lengthsOn(config, day)[0]) : this.#settings.length;
    const play = () => this.#onPlay({ ...this.#settings, seed, length });
    const isOff = !entry && isDayOff(config, day);
    const number = !isOff && puzzleNumber(config, seed);
    const facts = (number ? `${say("term.number", { number })} · ` : "") + entryText(day, entry);
    const caption = make("p", {}, make("b", {}, dayText(day, { dateStyle: "medium" })), make("br", {}), facts);
    const button = entry ? makeButton(say("archive.replay"), play) : makeButton(say("archive.play"), play, "primary");
    const isTooLate = !entry && !isOff && day < this.#today - 1;
    this.#details.replaceChildren(
      make("div", { class: "day" }, thumbnail(entry), caption, isOff ? "" : button),
      ...(entry ? [wordOfDay(entry), ...resultPanel(entry)] : []),
      isTooLate ? make("p", { class: "hint" }, say("archive.no_streak")) : "",
    );
  }
}

/**
 * @param {import("../core/logbook.js").Logbook} logbook
 * @param {Settings} settings the series to show first
 * @param {(wanted: import("./download.js").Wanted) => void} onPlay
 */
export async function openArchive(logbook, settings, onPlay) {
  /** @type {import("./download.js").Wanted | undefined} */
  let picked;
  await showPanel(say("archive.title"), (close) => {
    const pick = (/** @type {typeof picked} */ wanted) => {
      picked = wanted;
      close();
    };
    return new Archive(logbook.history().days, settings, pick).nodes();
  });
  if (picked) onPlay(picked);
}
