import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { readBundle } from "../../site/js/core/bundle.js";
import { dateOf, dayAt, dayOf, startOfDay } from "../../site/js/core/calendar.js";
import { seedLeadingTo } from "../../site/js/core/challenge.js";
import { readPuzzleLink } from "../../site/js/core/link.js";
import { daysOf, monthOf, weekdayOf } from "../../site/js/core/months.js";
import { endedEarly, newGame, refusalOf, submitted, withTyped } from "../../site/js/core/play.js";
import { answerFor, normaliseSeed, seedFromBytes, seedProblem, entryInForce } from "../../site/js/core/seeds.js";
import { shareText } from "../../site/js/core/share.js";
import { editionOf } from "./support.js";

const WORDS = ["alley", "ample", "apple", "crane", "hello", "level", "lolly", "puppy"];
const EDITION = editionOf({ guesses: WORDS, answers: ["apple", "level"], daily: ["apple", "level"], start: dayOf("2026-12-25") });
const PUZZLE = { seed: "2026-12-25", length: 5, mode: "standard", version: "r1-1a2b3c4d" };

const typed = (game, word) => withTyped(game, [...word]);
const played = (words, changes) => words.reduce((game, word) => submitted(typed(game, word)), newGame({ ...PUZZLE, ...changes }, EDITION));
const shared = (game, emoji = false) => shareText(game, { title: "Guesswork", root: "https://example.org/game/", emoji });

test("only real dates from 1970 to 9999, in ASCII digits, are dates", () => {
  for (const date of ["1970-01-01", "2028-02-29", "9999-12-31"]) assert.equal(dateOf(dayOf(date)), date);
  for (const text of ["1969-12-31", "2027-02-29", "2027-13-01", "2027-1-01", "２０２７-01-01", "2027-01-01\n"]) {
    assert.equal(dayOf(text), undefined, text);
  }
});

test("the day turns at the site's offset", () => {
  const instant = Date.parse("2027-03-14T04:30Z");
  assert.deepEqual([0, -300, 1200].map((offset) => dateOf(dayAt(instant, offset))), ["2027-03-14", "2027-03-13", "2027-03-15"]);
  assert.equal(startOfDay(dayOf("2027-03-14"), 330), Date.parse("2027-03-13T18:30Z"));
});

test("seeds are trimmed, composed, and limited to 96 scalar values", () => {
  assert.equal(normaliseSeed("\u0085 e\u0301\ufeff\u3000"), "é\ufeff");
  const seeds = ["", "🎲".repeat(96), "a".repeat(97), "a\tb", "a\u2028b", "\ud800"];
  assert.deepEqual(seeds.map(seedProblem), ["empty", undefined, "long", "control", "control", "control"]);
  assert.equal(seedFromBytes(Uint8Array.of(0, 1, 2, 3, 8, 9, 26, 27)), "2345-bcz2");
});

test("the daily words wrap round in both directions", () => {
  assert.deepEqual(["2026-12-24", "2026-12-25", "2026-12-28"].map((seed) => answerFor(EDITION, seed)), ["level", "apple", "level"]);
});

test("a date gets the edition of its own day, any other seed today's", () => {
  const index = [{ length: 5, id: "a" }, { length: 4, id: "x" }, { length: 5, id: "b", from: "2027-01-10" }, { length: 5, id: "a", from: "2027-02-01" }];
  const inForce = (seed) => entryInForce(index, { seed, length: 5 }, "2027-01-15").id;
  assert.deepEqual(["2027-01-09", "2027-01-10", "2027-02-01", "zebra"].map(inForce), ["a", "b", "a", "b"]);
});

test("a bundle is unpacked only if it hashes to the edition's id", () => {
  const text = '{"format":1,"length":3,"start":"2026-01-01","guesses":["acd","nñ a o","t o rt g"],"daily":"4134"}';
  const files = "año\ncat\ndog\n\n2026-01-01\ndog\naño\ncat\ndog\n\nant\naño\ncar\ncat\ndog\n";
  const id = createHash("sha256").update(files).digest("hex").slice(0, 8);
  assert.deepEqual(readBundle(text, id).answers, ["año", "cat", "dog"]);
  for (const [from, to] of [["rt g", "bt g"], ["4134", "1434"], ["4134", "413z"], ["-01-01", "-01-02"], [":1", ":2"], ["}", ""], [text, "null"]]) {
    assert.equal(readBundle(text.replace(from, to), id), undefined, to);
  }
});

test("a bundle of rules r2 has its tries and its letters under the hash", () => {
  const text = `{"format":2,"length":3,"start":"1970-01-01","tries":12,"letters":["'","a","k","kw","z"],"guesses":["āĂă","Ă Ą ā","ā ā Ā"],"daily":"12"}`;
  const files = "kza\nkwa'\n\n1970-01-01\nkza\nkwa'\n\naka\nkza\nkwa'\n\nrules r2\ntries 12\nletters ' a k kw z\n";
  const id = createHash("sha256").update(files).digest("hex").slice(0, 8);
  const { version, tries, answers, split } = readBundle(text, id);
  assert.deepEqual([version, tries, answers.map(split)], [`r2-${id}`, 12, [["k", "z", "a"], ["kw", "a", "'"]]]);
  for (const [from, to] of [[":12", ":11"], ['"z"]', '"z","zz"]'], [":2", ":1"], [":2", ":3"]]) assert.equal(readBundle(text.replace(from, to), id), undefined, to);
});

test("a refusal has its reason and changes nothing", () => {
  for (const [word, kind] of [["app", "short"], ["zzzzz", "unknown"], ["alley", "repeated"], ["hello", "count"]]) {
    const game = typed(played(["alley"], { mode: "strict" }), word);
    assert.equal(refusalOf(game).kind, kind);
    assert.equal(submitted(game), game);
  }
  assert.equal(refusalOf(typed(played(["alley"]), "hello")), undefined);
});

test("the sixth guess can win, and nothing follows an ending", () => {
  const misses = ["alley", "ample", "crane", "hello", "level"];
  assert.equal(played(misses).outcome, undefined);
  assert.equal(played([...misses, "apple"]).outcome, "won");
  const lost = played([...misses, "lolly", "apple"]);
  assert.deepEqual([lost.outcome, lost.rows.length], ["lost", 6]);
});

test("the share text has the agreed form", () => {
  assert.equal(
    shared(played(["alley", "ample", "apple"], { mode: "strict" })),
    `Guesswork 3/6 (5 letters, strict)
Seed: 2026-12-25
Version: r1-1a2b3c4d
■◆·◆·
■·■■■
■■■■■
https://example.org/game/#seed=2026-12-25&length=5&mode=strict&version=r1-1a2b3c4d`,
  );
  assert.equal(shared(endedEarly(played(["alley"])), true).split("\n")[3], "🟧🟦⬛🟦⬛");
  assert.match(shared(endedEarly({ ...played([]), replay: true })), /^Guesswork X\/6 \(5 letters, standard, replay\)\n.*\n.*\nhttps/);
});

test("an unusual seed gets a check, and survives its link", () => {
  const seed = "a+b & (c)*=%#é🎲";
  const lines = shared(endedEarly(played([], { seed }))).split("\n");
  assert.equal(lines[2], `Version: r1-1a2b3c4d (seed ${createHash("sha256").update(seed).digest("hex").slice(0, 4)})`);
  assert.match(lines[3], /#seed=[\w%]+&length/);
  assert.deepEqual(readPuzzleLink(new URL(lines[3]).hash), { seed, length: 5, strict: false, version: "r1-1a2b3c4d" });
  assert.equal(readPuzzleLink("#main"), undefined);
});

test("punctuation after a link is not part of it, but a seed keeps its own", () => {
  for (const ending of [".", ")", ").", "!", "%22", ",", "…"]) {
    const link = readPuzzleLink(`#seed=etc.&length=4&mode=strict&version=r1-1a2b3c4d${ending}`);
    assert.deepEqual(link, { seed: "etc.", length: 4, strict: true, version: "r1-1a2b3c4d" }, ending);
  }
  assert.deepEqual([readPuzzleLink("#seed=a&mode=strict).").strict, readPuzzleLink("#seed=a&length=6.").length], [true, 6]);
});

test("a challenge's seed leads to its word, and the search stops when told", () => {
  let count = 0;
  const nextSeed = () => `s${count++}`;
  for (const word of EDITION.answers) assert.equal(answerFor(EDITION, seedLeadingTo(EDITION, word, nextSeed, 100)), word);
  assert.equal(seedLeadingTo(EDITION, "alley", nextSeed, 100), undefined);
});

test("a month has its own days, and weeks start on Monday", () => {
  const days = daysOf(monthOf(dayOf("2028-02-10")));
  assert.deepEqual([dateOf(days[0]), dateOf(days.at(-1)), weekdayOf(days[0])], ["2028-02-01", "2028-02-29", 1]);
});
