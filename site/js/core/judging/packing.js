// The complete search for strict mode. docs/strict-search.md explains its steps.

import { goTogether, keepsMatches } from "./traces.js";

/** @typedef {import("./traces.js").Trace} Trace */

/** A pool is the guesses for the open rows that go with those already chosen, ordered by group. */
class Packer {
  /** @type {Trace[]} */
  chosen = [];

  /** @param {number[]} needed how many more words each group needs */
  constructor(needed) {
    this.needed = needed;
  }

  /** Fills every open row. @param {Trace[]} pool @returns {boolean} */
  complete(pool) {
    if (this.needed.every((count) => !count)) return true;
    if (!this.#hasEveryGroup(pool)) return false;
    // Settling which of the answer's letters a group matches makes two far smaller problems.
    const split = pool.find((trace, at) => trace.group === pool[at + 1]?.group && trace.matched !== pool[at + 1].matched);
    if (split) {
      const isAlike = (/** @type {Trace} */ other) => other.group === split.group && other.matched === split.matched;
      const settled = pool.filter((other) => (other.group === split.group ? isAlike(other) : keepsMatches(other, split)));
      return this.complete(settled) || this.complete(pool.filter((other) => !isAlike(other)));
    }
    let left = this.#supported(pool);
    for (const pick of this.#unavoidable(left)) {
      this.needed[pick.group]--;
      this.chosen.push(pick);
      if (this.complete(left.filter((other) => this.needed[other.group] && goTogether(other, pick)))) return true;
      this.chosen.pop();
      this.needed[pick.group]++;
      left = left.filter((other) => other !== pick);
    }
    return false;
  }

  /** @param {Trace[]} pool */
  #byGroup(pool) {
    const groups = this.needed.map(() => /** @type {Trace[]} */ ([]));
    for (const trace of pool) groups[trace.group].push(trace);
    return groups;
  }

  /** @param {Trace[]} pool */
  #hasEveryGroup(pool) {
    return this.#byGroup(pool).every((members, group) => members.length || !this.needed[group]);
  }

  /** Drops each guess that would leave some open row without a word. @param {Trace[]} pool @returns {Trace[]} */
  #supported(pool) {
    const groups = this.#byGroup(pool);
    const left = pool.filter((trace) => {
      const isFilled = (/** @type {number} */ group) => this.needed[group] === (group === trace.group ? 1 : 0);
      return groups.every((members, group) => isFilled(group) || members.some((other) => goTogether(other, trace)));
    });
    return left.length === pool.length ? pool : this.#supported(left);
  }

  /** Guesses, as few as can be found, of which any solution must use one. @param {Trace[]} pool */
  #unavoidable(pool) {
    const [smallest] = this.#byGroup(pool).filter((_, group) => this.needed[group]).sort((a, b) => a.length - b.length);
    const uncovered = smallest.length > 1 ? this.#beyondCover(pool) : smallest;
    return uncovered.length < smallest.length ? uncovered : smallest;
  }

  /**
   * A surplus letter serves one row at most, and a group only the rows that it needs. So whatever is left, after setting
   * aside letters and groups that serve fewer rows than are open, must be used. That is often nothing.
   * @param {Trace[]} pool
   */
  #beyondCover(pool) {
    let left = pool;
    for (let spare = this.needed.reduce((sum, count) => sum + count) - 1; spare > 0 && left.length; ) {
      const holders = new Array(128).fill(0);
      for (const { surplus } of left) for (const letter of surplus) holders[letter]++;
      const share = (/** @type {Trace[]} */ members, /** @type {number} */ group) => (this.needed[group] <= spare && members.length / this.needed[group]) || 0;
      const shares = this.#byGroup(left).map(share);
      const [letter, group] = [holders, shares].map((counts) => counts.indexOf(Math.max(...counts)));
      const takesGroup = shares[group] > holders[letter];
      left = left.filter((trace) => (takesGroup ? trace.group !== group : !trace.surplus.includes(letter)));
      spare -= takesGroup ? this.needed[group] : 1;
    }
    return left;
  }
}

/**
 * A word for each row, or nothing if there is no such game.
 * @param {number[]} groups each row's
 * @param {(group: number) => Trace[]} guessesOf
 */
export function pack(groups, guessesOf) {
  /** @type {Trace[]} */
  let pool = [];
  /** @type {Trace[]} */
  let chosen = [];
  const needed = groups.map(() => 0);
  // Rows join from the bottom, so that a clash among the narrow late ones is found before the wide early ones multiply it.
  for (const group of [...groups].reverse()) {
    if (!needed[group]++) pool = pool.concat(guessesOf(group));
    const packer = new Packer([...needed]);
    if (!packer.complete(pool)) return undefined;
    chosen = packer.chosen;
  }
  return groups.map((group) => chosen.splice(chosen.findIndex((trace) => trace.group === group), 1)[0].word);
}
