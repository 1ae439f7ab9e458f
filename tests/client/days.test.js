import assert from "node:assert/strict";
import { test } from "node:test";
import { dayOf } from "../../site/js/core/calendar.js";
import { seriesOf } from "../../site/js/core/daily.js";
import { historyOf } from "../../site/js/core/history.js";
import { dailyFigures } from "../../site/js/core/statistics.js";
import { admitted, isDayOff, nextWordDay, puzzleNumber } from "../../site/js/core/term.js";
import { record } from "./support.js";

/** Monday to Friday from 4 January 2027, with Wednesday the 13th off, until the 18th. */
const TERM = {
  began: "2027-01-04",
  practice: false,
  future_dates: false,
  days: [{ lengths: [], one: "0" }, { from: "2027-01-04", lengths: [4, 5, 10], one: "45a45004504500" }, { from: "2027-01-18", lengths: [5], one: "0" }],
};
const january = (date) => `2027-01-${`${date}`.padStart(2, "0")}`;

test("a site that hides its words plays a date only from its day on, at its own length and edition", () => {
  const reply = (seed, term = TERM) => admitted(term, { seed, length: 5, version: "r1-1a2b3c4d" }, dayOf(january(11)));
  assert.deepEqual(reply(january(6)), { seed: january(6), length: 10, version: undefined });
  assert.deepEqual([12, 9, 3].map((date) => reply(january(date))), ["future", "no_word", "no_word"]);
  assert.equal(reply("friday club"), "practice");

  const several = { began: january(4), future_dates: false, days: [{ lengths: [5] }, { from: january(8), lengths: [4] }] };
  assert.deepEqual([3, 8, 12].map((date) => reply(january(date), several)), ["no_word", "no_word", "future"]);
  assert.deepEqual([january(7), "friday club"].map((seed) => reply(seed, several).version), [undefined, "r1-1a2b3c4d"]);
  assert.equal(reply(january(12), { ...several, future_dates: undefined }).version, "r1-1a2b3c4d");
});

test("the next word is after any days off, and there may be none", () => {
  const next = (date) => nextWordDay(TERM, dayOf(date));
  assert.deepEqual(["2020-01-01", january(8), january(12)].map(next), [4, 11, 14].map((date) => dayOf(january(date))));
  assert.equal(next(january(15)), undefined);
});

test("a date has a number from the first on, and a practice seed has none", () => {
  const numbers = [3, 4, 5].map((date) => puzzleNumber({ number_base: dayOf(january(4)) }, january(date)));
  assert.deepEqual([...numbers, puzzleNumber({ number_base: 0 }, "a"), puzzleNumber({}, january(4))], [undefined, "0", "1", undefined, undefined]);
});

test("with one word a day the streak runs over all lengths, and only a missed word breaks it", () => {
  const streakOn = (today, ...dates) => {
    const { days } = historyOf(dates.map((date) => record(january(date), (date - 1) * 1440, { length: 4 + (date % 3) })), 0);
    const series = seriesOf(days, { mode: "standard" }, dayOf(january(today)));
    return dailyFigures(series, dayOf(january(today)), undefined, (day) => isDayOff(TERM, day)).dailyStreak;
  };
  assert.deepEqual([8, 9, 10, 11, 12].map((today) => streakOn(today, 4, 5, 6, 7, 8)), [5, 5, 5, 5, 0]);
  assert.deepEqual([streakOn(14, 7, 8, 11, 12, 14), streakOn(14, 7, 11, 12, 14), streakOn(30, 14, 15), streakOn(1)], [5, 3, 2, 0]);
});
