import assert from "node:assert/strict";
import { test } from "node:test";
import { suitableBy } from "../../site/js/core/naming.js";
import { newGame, submitted, withTyped } from "../../site/js/core/play.js";
import { totalLeft, turnsOf } from "../../site/js/core/review.js";
import { brokenClue } from "../../site/js/core/rules.js";
import { advise } from "../../site/js/review/advice.js";
import { REPOSITORY, editionOf, editionsOf, guesswork, jsonLines, picker, range, startSite } from "./support.js";

/** A game of random answers, in which each after the first fits the clues. Every other one ends with a win. */
function randomGame(edition, number, pick) {
  let game = newGame({ seed: `s${number}`, length: edition.length, mode: pick(["standard", "strict"]), version: edition.version }, edition);
  const play = (word) => (game = submitted(withTyped(game, edition.split(word))));
  play(pick(edition.answers));
  play(pick(game.puzzle.mode === "strict" ? [...turnsOf(game).at(-1).left.map((word) => word.join("")), game.answer] : edition.answers));
  if (number % 2) play(game.answer);
  return game;
}

const madeUp = (letters, length, count, pick) => [...new Set(range(count).map(() => range(length).map(() => pick(letters)).join("")))];

test("the counts and the words left are those of `guesswork review`", () => {
  const pick = picker(9);
  const letters = "a e k' kw ll o".split(" ");
  const other = startSite(madeUp(letters, 7, 40, pick).join(" "), "--language", "und", "--alphabet", letters.join(" "), "--tries", "3");
  const games = [...range(8).map((i) => [other, randomGame(editionsOf(other)[0], i, pick)]), [REPOSITORY, randomGame(editionsOf(REPOSITORY)[1], 1, pick)]];
  for (const [source, game] of games) {
    const { seed, mode, length } = game.puzzle;
    const flags = ["--site", source, "--seed", seed, "--length", `${length}`, "--mode", mode, "--format", "json"];
    const theirs = jsonLines(guesswork(["review", ...flags, ...game.rows.map(({ word }) => word)]));
    const ours = turnsOf(game).map(({ before, left }) => [before.length, left.length, left.map((word) => word.join("")).sort()]);
    assert.deepEqual(ours, theirs.map(({ before, left, candidates }) => [before, left, candidates.sort()]));
  }
});

test("a suggestion is legal and suitable, and no such guess leaves fewer", () => {
  const pick = picker(10);
  let suggestions = 0;
  for (let number = 0; number < 64; number++) {
    const letters = pick(["a b c", "a b c d e f g", "ka kw k' ll o u"]).split(" ");
    const guesses = madeUp(letters, 3 + (number % 8), 70, pick);
    const edition = editionOf({ guesses, letters, answers: guesses.filter((_, i) => i % 2), version: "r2-00000000" });
    const game = randomGame(edition, number, pick);
    const [turns, unsuitable, { mode }] = [turnsOf(game), guesses.filter((_, i) => i % 3 === 0), game.puzzle];
    advise({ turns, mode, letters, words: guesses, unsuitable }).forEach(({ word, total }, i) => {
      const above = game.rows.slice(0, i);
      const isLegal = (guess) => above.every((row) => row.word !== guess) && (mode === "standard" || !brokenClue(edition.split(guess), above));
      const allowed = [game.rows[i].word, ...guesses.filter((guess) => isLegal(guess) && !unsuitable.includes(guess))];
      const totalOf = (guess) => totalLeft(edition.split(guess), turns[i].before);
      assert.deepEqual([allowed.includes(word), total, total], [true, totalOf(word), Math.min(...allowed.map(totalOf))]);
      if (word !== game.rows[i].word) suggestions++;
    });
  }
  assert.ok(suggestions > 50, `${suggestions} suggestions`);
});

test("a guess leaves each answer's lookalikes, and nothing if it wins", () => {
  const answers = ["bat", "cat", "hat", "cot"].map((word) => [...word]);
  assert.deepEqual([totalLeft([..."cat"], answers), totalLeft([..."zzz"], answers)], [2 * 2 + 1, 4 * 4]);
  assert.deepEqual(["rat", "rats", "rate"].map(suitableBy(["rat"])), [false, false, true]);
});

test("on a big list the advice comes from a sample, and says so", () => {
  const pick = picker(11);
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const guesses = madeUp(letters, 5, 8000, pick);
  const game = randomGame(editionOf({ guesses, letters, answers: guesses }), 1, pick);
  const [first, second] = advise({ turns: turnsOf(game), mode: game.puzzle.mode, letters, words: guesses, unsuitable: [] });
  assert.deepEqual([first.sample, second.sample], [Math.floor(60_000_000 / guesses.length), undefined]);
});
