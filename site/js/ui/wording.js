// Puts the rules' findings into words.

import { say, shown } from "./page.js";

/** @typedef {import("../core/rules.js").Fact} Fact */

/** How much is known of a letter's count. @param {Fact} fact */
export function countKey({ count, capped }) {
  if (!count) return "absent";
  return capped ? "exactly" : "at_least";
}

/**
 * @param {import("../core/play.js").Refusal} refusal
 * @param {import("../core/play.js").Game} game
 */
export function refusalText(refusal, { puzzle, typed }) {
  if (!("fact" in refusal)) return say(`refusal.${refusal.kind}`, { word: shown(typed.join("")), count: puzzle.length });
  const { kind, fact, position = 0, row } = refusal;
  const values = { word: shown(row.word), letter: shown(fact.letter), count: fact.count, position };
  return say("refusal.strict", { ...values, clue: say(`broken.${kind === "count" ? countKey(fact) : kind}`, values) });
}
