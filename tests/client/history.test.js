import assert from "node:assert/strict";
import { test } from "node:test";
import { dayOf } from "../../site/js/core/calendar.js";
import { seriesOf } from "../../site/js/core/daily.js";
import { historyOf, merger, readHistory, writeHistory } from "../../site/js/core/history.js";
import { Logbook } from "../../site/js/core/logbook.js";
import { changeSetting, handIn, lastSetup, readSettings } from "../../site/js/core/saved.js";
import { scratchShelf } from "../../site/js/core/shelf.js";
import { dailyFigures, recentFigures } from "../../site/js/core/statistics.js";
import { firstFormat, record, released, shelfOn } from "./support.js";

const SETTINGS = { length: 5, mode: "standard" };
const LOSS = { outcome: "lost", guesses: 6 };
const GRID = { guesses: 2, rows: ["21010", "22222"], replay: true };
const OLD_ENTRY = "guesswork:/:history";

const seedsOf = (records) => records.map(({ seed }) => seed);
const practice = (count, from = 0) => Array.from({ length: count }, (_, i) => record(`s${from + i}`, from + i));
/** The puzzle of a day of January 2027, finished on that day or another. */
const daily = (day, playedOn = day, changes = {}) => record(`2027-01-0${day}`, (playedOn - 1) * 1440, changes);

/** One tab's logbook, and a way to finish games in it. */
function tabOn(entries = new Map(), path = "/") {
  const shelf = shelfOn(entries, path);
  const logbook = new Logbook(shelf, 0);
  const finish = (...records) => {
    for (const result of records) handIn(shelf, result);
    return logbook.history();
  };
  return { logbook, finish };
}

function figuresOn(date, ...records) {
  return dailyFigures(seriesOf(tabOn().finish(...records).days, SETTINGS, dayOf(date)), dayOf(date));
}

test("a history reads back whole, without any fields but its own", () => {
  const records = [record("a", 1, GRID), daily(1, 4, GRID), daily(2), daily(3, 3, { outcome: "ended", guesses: 0, rows: [], replay: false })];
  const text = writeHistory(historyOf(records.map((known) => ({ ...known, words: ["apple"] })), 0));
  assert.deepEqual(readHistory(text, 0), historyOf(records, 0));
  assert.equal(JSON.parse(text).days[0], "2027-01-01 5 standard won 2 r1-1a2b3c4d 1799020800 [21010 22222] late replay");
});

test("one bad record or day makes a history invalid", () => {
  const faults = [{ seed: "" }, { seed: " a" }, { length: "5" }, { length: 11 }, { mode: "hard" }, { outcome: "drawn" }, { guesses: 0 }];
  faults.push({ outcome: "lost", guesses: 5 }, { version: "1" }, { version: ["r1-1a2b3c4d"] }, { finished: "today" }, { finished: 5 });
  faults.push({ finished: null }, { finished: undefined }, { rows: ["22222"] }, { ...GRID, rows: ["2101", "22222"] }, { ...GRID, rows: ["21013", "22222"] });
  for (const fault of faults) assert.equal(readHistory(firstFormat([record("a", 1), record("b", 2, fault)]), 0), undefined, JSON.stringify(fault));
  for (const text of ["", "null", "[]", '{"format":1}', '{"format":2,"records":[]}', '{"format":3,"records":[],"days":[]}', firstFormat([null])]) {
    assert.equal(readHistory(text, 0), undefined, text);
  }
  const good = writeHistory({ records: [], days: historyOf([daily(1, 1, GRID)], 0).days });
  for (const [from, to] of [["01-01", "02-30"], ["won", "drawn"], ["21010 ", ""], ["standard", "hard"], ["replay", "twice"]]) {
    assert.equal(readHistory(good.replace(from, to), 0), undefined, to);
  }
});

test("a held puzzle isn't recorded again until 128 others have pushed it out, and no day ever is", () => {
  const { finish } = tabOn();
  finish(daily(1), ...practice(127));
  assert.deepEqual(finish(daily(1, 2, LOSS)).records[0], daily(1));
  const { records, days } = finish(record("new", 201), daily(1, 2, LOSS));
  assert.deepEqual([records.length, records[0].seed, records.at(-1).outcome], [128, "s1", "lost"]);
  assert.deepEqual(days.map(({ outcome }) => outcome), ["won"]);
});

test("a result under a wrong clock is the latest, and alters nothing", () => {
  for (const finished of ["2001-01-01T00:00:00.000Z", "2099-01-01T00:00:00.000Z"]) {
    const played = [daily(1), daily(2), record(finished.slice(0, 10), 0, { finished }), daily(3)];
    assert.deepEqual(tabOn().finish(...played).records, played);
    assert.equal(figuresOn("2027-01-03", ...played).dailyStreak, 3);
  }
});

test("tabs share a history, and sites on one origin don't", () => {
  const entries = new Map();
  const [first, second, otherSite] = [tabOn(entries), tabOn(entries), tabOn(entries, "/other/")];
  first.finish(record("a", 1));
  second.finish(record("b", 2));
  assert.deepEqual([seedsOf(first.finish().records), otherSite.finish().records], [["a", "b"], []]);
});

test("invalid history of either format is reported and kept until it is cleared", () => {
  for (const key of [OLD_ENTRY, "guesswork:/:logbook"]) {
    const entries = new Map([[key, "{oops"]]);
    const { logbook, finish } = tabOn(entries);
    finish(record("a", 1));
    assert.deepEqual([logbook.isValid(), logbook.exported(), [...entries.values()]], [false, "{oops", ["{oops"]]);
    logbook.clear();
    assert.deepEqual([logbook.isValid(), seedsOf(finish(record("b", 2)).records)], [true, ["b"]]);
  }
});

test("without storage, results last as long as the page", () => {
  const shelf = scratchShelf();
  handIn(shelf, record("a", 1));
  assert.deepEqual([new Logbook(shelf, 0).history().records, new Logbook(shelf, 0).history().records], [[record("a", 1)], [record("a", 1)]]);
  assert.equal(shelf.isDurable(), false);
});

test("the first release's storage and export open whole, and give their days", () => {
  const stored = new Map(Object.entries(JSON.parse(released("local-storage.json"))));
  const history = new Logbook(shelfOn(stored, "/club/game/"), 330).history();
  assert.deepEqual(history.records, JSON.parse(released("export.json")).records);
  assert.deepEqual(history, readHistory(released("export.json"), 330));
  assert.deepEqual(seedsOf(history.days), seedsOf(history.records).filter((seed) => seed.startsWith("2027")));
  assert.deepEqual(readHistory(stored.get("guesswork:/club/game/:logbook"), 330), history);
  assert.deepEqual(readSettings(shelfOn(stored, "/club/game/"), false), { emoji: true, keep: true });
});

test("a tab that runs the first release adds its results, and can replace or remove none", () => {
  const entries = new Map([[OLD_ENTRY, firstFormat([daily(1)])]]);
  const { finish } = tabOn(entries);
  finish(daily(3));
  entries.set(OLD_ENTRY, firstFormat([daily(1), daily(2), daily(3, 3, { ...LOSS, finished: daily(3, 2).finished })]));
  assert.deepEqual(finish().records, [daily(1), daily(2), daily(3)]);
  const { records } = finish(record("wrong clock", -1e7), ...practice(127, 9000));
  assert.deepEqual(tabOn(entries).finish().records, records, "what was dropped doesn't come back");
  entries.delete(OLD_ENTRY);
  assert.deepEqual([finish().records.length, finish().days.length], [128, 3]);
});

test("a merger tells what it replaces, drops and leaves out", () => {
  const held = historyOf([record("old", 1), daily(1, 2), ...practice(126, 2000)], 0);
  const other = historyOf([record("oldest", 0), daily(1, 1, { ...LOSS, finished: record("", 5).finished }), record("s2000", 9000, LOSS), daily(9)], 0);
  const { history, replaced, dropped, ...counts } = merger(held, other, true);
  assert.deepEqual(replaced.map(({ before, after }) => [before.outcome, after.outcome]), [["won", "lost"]]);
  assert.deepEqual([seedsOf(dropped), counts], [["old"], { addedRecords: 1, addedDays: 1, leftOut: 1 }]);
  assert.deepEqual([history.records[0].outcome, history.records[1], history.records.at(-1)], ["lost", held.records[2], daily(9)]);
  assert.deepEqual(merger(history, readHistory(writeHistory(history), 0), true).history, history, "its own export changes nothing");
});

test("the win streak ignores other settings, and stops at a loss or an early end", () => {
  const others = [record("x", 3, { ...LOSS, length: 4 }), record("y", 4, { ...LOSS, mode: "strict" })];
  const records = [record("a", 0), record("b", 1, LOSS), record("c", 2), ...others, record("d", 9000, { guesses: 6 })];
  assert.deepEqual(recentFigures(records, SETTINGS, 6), { played: 4, won: 3, streak: 2, distribution: [0, 0, 2, 0, 0, 1] });
  assert.equal(recentFigures([record("a", 0), record("b", 1, { outcome: "ended" })], SETTINGS, 6).streak, 0);
});

test("the daily streak counts days in a row, each won on its day", () => {
  const streak = (...records) => figuresOn("2027-01-05", ...records).dailyStreak;
  assert.equal(streak(daily(1), daily(3), record("practice", 3000, LOSS), daily(4), daily(5)), 3);
  assert.equal(streak(daily(3, 4), daily(4)), 2, "today is still to play");
  assert.equal(streak(daily(3)), 0, "yesterday was skipped");
  assert.equal(streak(daily(4), daily(5, 5, LOSS)), 0);
  assert.equal(streak(daily(2), daily(4), daily(5), daily(3, 5)), 2, "the archive mends nothing");
  assert.equal(streak(daily(5, 4, LOSS), daily(4), daily(5)), 2, "a date played early counts on its day");
});

test("the totals count every day, and the best streak and the week those on their day", () => {
  const { week, ...figures } = figuresOn("2027-01-07", daily(1), daily(2), daily(3, 7), daily(4, 4, LOSS), daily(6), daily(7, 7, { length: 4 }));
  assert.deepEqual(figures, { dailyPlayed: 5, dailyWon: 4, dailyStreak: 1, bestStreak: 2 });
  assert.equal(week.map(({ entry }) => entry?.outcome ?? "-").join(" "), "won won - lost - won -");
});

test("the publisher's default holds until the player chooses", () => {
  const shelf = scratchShelf();
  changeSetting(shelf, "emoji", true);
  assert.deepEqual([readSettings(shelf, true), readSettings(shelf, false).keep], [{ emoji: true, keep: true }, false]);
  changeSetting(shelf, "keep", false);
  assert.equal(readSettings(shelf, true).keep, false);
  for (const text of ["{", "null", '{"format":2,"keep":true}', '{"format":1,"keep":"yes"}']) {
    shelf.write("settings", text);
    assert.deepEqual(readSettings(shelf, false), { emoji: false, keep: false });
  }
});

test("a player from the first release returns to the settings of their latest game", () => {
  const { length, mode } = lastSetup(shelfOn(new Map([[OLD_ENTRY, firstFormat([record("a", 1), record("b", 2, { length: 6, mode: "strict" })])]])));
  assert.deepEqual([length, mode], [6, "strict"]);
});
