import assert from "node:assert/strict";
import { test } from "node:test";
import { Boards } from "../../site/js/core/boards.js";
import { endedEarly, submitted, withTyped } from "../../site/js/core/play.js";
import { editionOf, picker, shelfOn } from "./support.js";

const MISSES = ["alley", "ample", "crane", "hello", "level"];
const EDITION = editionOf({ guesses: [...MISSES, "apple"], answers: ["apple"], daily: ["apple"], start: 0 });
const PUZZLE = { seed: "a", length: 5, mode: "standard", version: "r1-1a2b3c4d" };

/** A tab that keeps its boards. */
class Tab {
  constructor(entries, changes) {
    this.boards = new Boards(shelfOn(entries));
    this.game = this.boards.open({ ...PUZZLE, ...changes }, EDITION);
  }

  type(letters) {
    this.game = withTyped(this.game, [...letters]);
    if (!this.game.outcome) this.boards.keep(this.game);
    return this;
  }

  guess(...words) {
    for (const word of words) this.game = this.boards.moved(this.game, submitted(withTyped(this.game, [...word])));
    return this.type("");
  }

  words() {
    return this.game.rows.map((row) => row.word);
  }
}

test("a kept board comes back with its letters and its mark, beside the boards of other puzzles", () => {
  const entries = new Map();
  const { game } = new Tab(entries).guess("alley").type("hel");
  for (const other of [{ seed: "b" }, { mode: "strict" }, { version: "r1-00000000" }]) new Tab(entries, other).guess("crane");
  assert.deepEqual([new Tab(entries).game, game.replay], [game, false]);
  assert.equal(new Tab(entries, { mode: "strict" }).game.replay, true);
});

test("any board after a guess or an ending is a replay, even one that was open before it", () => {
  const entries = new Map();
  const [first, second, other] = [new Tab(entries), new Tab(entries, { mode: "strict" }), new Tab(entries, { seed: "b" })];
  assert.deepEqual([first, second, other].map((tab) => tab.guess("alley").game.replay), [false, true, false]);
  const revealed = new Tab(entries, { seed: "c" });
  assert.equal(revealed.boards.moved(revealed.game, endedEarly(revealed.game)).replay, false);
  assert.equal(new Tab(entries, { seed: "c" }).guess("apple").game.replay, true);
});

test("an older tab neither rolls a board back nor revives it, and can catch up", () => {
  const entries = new Map();
  const older = new Tab(entries).guess("alley");
  const newer = new Tab(entries).guess("ample");
  assert.deepEqual(older.type("x").boards.caughtUp(older.game), newer.game);
  older.guess("crane", "hello");
  assert.deepEqual([new Tab(entries).words(), older.boards.holds(older.game)], [["alley", "ample"], false]);
  newer.guess("apple");
  assert.deepEqual([older.guess("level").boards.all(), older.game.replay], [[], true]);
});

test("however tabs interleave, a kept board only grows until its go ends", () => {
  const pick = picker(11);
  for (let round = 0; round < 200; round++) {
    const entries = new Map();
    const tabs = [0, 1, 2].map(() => new Tab(entries));
    let [before, ended] = [undefined, -1];
    for (let step = 0; step < 20; step++) {
      const at = pick([0, 1, 2]);
      if (tabs[at].game.outcome || !pick([0, 1, 2, 3])) tabs[at] = new Tab(entries);
      const { game, boards } = tabs[at].guess(pick([...EDITION.guesses].filter((word) => !tabs[at].words().includes(word))));
      if (game.outcome) ended = Math.max(ended, game.go);
      const board = boards.find(PUZZLE);
      assert.ok(!board || board.go > ended);
      if (before?.go > ended) assert.deepEqual(board.words.slice(0, before.words.length), before.words);
      before = board;
    }
  }
});

test("the first release's board is taken over once, and damaged entries are ignored", () => {
  const old = JSON.stringify({ format: 1, puzzle: PUZZLE, words: ["alley"], typed: "he", replay: false });
  const entries = new Map([["guesswork:/:board", old]]);
  const tab = new Tab(entries);
  assert.deepEqual([tab.words(), tab.game.typed, tab.guess("apple").game.replay], [["alley"], ["h", "e"], false]);
  entries.set("guesswork:/:board", old);
  assert.deepEqual(new Tab(entries).words(), []);
  for (const text of ["{", "null", '{"format":1,"boards":[null,7,{}],"goes":null}', '{"format":1,"boards":3,"goes":3}']) {
    assert.deepEqual(new Tab(new Map(["boards", "goes", "board"].map((name) => [`guesswork:/:${name}`, text]))).guess("alley").words(), ["alley"]);
  }
});
