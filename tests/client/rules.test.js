import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { translator, upperCase } from "../../site/js/core/language.js";
import { CLUES, bestClues, brokenClue, candidatesLeft, factsOf, fits, score, scoredRow } from "../../site/js/core/rules.js";
import { sha256 } from "../../site/js/core/sha256.js";
import { picker } from "./support.js";

const row = scoredRow;

test("exact tiles are settled first, then the others from left to right", () => {
  for (const [guess, answer, expected] of [
    ["alley", "apple", "21010"],
    ["puppy", "apple", "10200"],
    ["ample", "apple", "20222"],
    ["hello", "apple", "01020"],
    ["eerie", "crane", "00102"],
    ["𐐨𐐩𐐩", "𐐩𐐩𐐪", "021"],
  ]) {
    assert.equal(score(guess, answer).map((clue) => CLUES.indexOf(clue)).join(""), expected, guess);
  }
});

test("matched tiles give a least count, and an unmatched copy makes it exact", () => {
  assert.deepEqual(factsOf(row("puppy", "apple")), [
    { letter: "p", at: [3], notAt: [1, 4], count: 2, capped: true },
    { letter: "u", at: [], notAt: [2], count: 0, capped: true },
    { letter: "y", at: [], notAt: [5], count: 0, capped: true },
  ]);
  assert.deepEqual(factsOf(row("ample", "apple"))[2], { letter: "p", at: [3], notAt: [], count: 1, capped: false });
});

test("strict mode names the clue that a guess breaks", () => {
  const check = (word, earlier, expected) => {
    const breach = brokenClue(word, [earlier]);
    assert.equal(breach && [breach.kind, breach.fact.letter, breach.position ?? breach.fact.count].join(" "), expected);
  };
  check("ample", row("alley", "apple"), undefined);
  check("plane", row("alley", "apple"), "misplaced a 1");
  check("alone", row("alley", "apple"), "ruled_out l 2");
  check("light", row("lolly", "level"), "count l 2");
  check("loyal", row("lolly", "level"), "count o 0");
});

test("a clue is broken exactly when the word doesn't reproduce the row", () => {
  const pick = picker(1);
  const word = () => Array.from({ length: 4 }, () => pick("abc")).join("");
  const outcomes = new Set();
  for (let i = 0; i < 5000; i++) {
    const [guess, earlier] = [word(), row(word(), word())];
    assert.equal(!brokenClue(guess, [earlier]), fits(guess, earlier), `${guess} after ${earlier.word}`);
    outcomes.add(fits(guess, earlier));
  }
  assert.equal(outcomes.size, 2);
});

test("a key's clue only ever upgrades, within a guess and between guesses", () => {
  assert.equal(bestClues([row("puppy", "apple")]).get("p"), "exact");
  assert.equal(bestClues([row("alley", "apple")]).get("l"), "elsewhere");
  assert.equal(bestClues([row("ample", "apple"), row("alley", "apple")]).get("l"), "exact");
});

test("candidates must fit every row so far", () => {
  const answers = ["ample", "angle", "apple", "crane"];
  assert.deepEqual(candidatesLeft(answers, [row("alley", "apple"), row("angle", "apple"), row("apple", "apple")]), [3, 2, 1]);
});

test("SHA-256 agrees with Node's at every padding boundary, and on long and non-ASCII text", () => {
  const texts = [...Array.from({ length: 130 }, (_, length) => "x".repeat(length)), "añ🎲".repeat(20_000)];
  for (const text of texts) assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
});

test("a capital is always one letter", () => {
  assert.equal(upperCase("grüße", "de"), "GRÜßE");
  assert.equal(upperCase("ıi", "tr"), "Iİ");
});

test("strings take the language's plural forms, and values are never read as placeholders", () => {
  const say = translator({ a: { left: { one: "{count} ход", few: "{count} хода", other: "{count} ходов" } }, b: "{x} {y}" }, "ru");
  assert.deepEqual([21, 3, 5].map((count) => say("a.left", { count })), ["21 ход", "3 хода", "5 ходов"]);
  assert.equal(say("b", { x: "{y} $&" }), "{y} $& {y}");
});
