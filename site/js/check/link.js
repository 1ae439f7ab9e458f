// Reads the link that an ending offers.

import { readPuzzleLink } from "../core/link.js";
import { isSolvedRow } from "../core/reading/candidates.js";
import { CLUES, USUAL_TRIES } from "../core/rules.js";

/**
 * The result in a fragment, unchecked, or nothing if it is some other fragment.
 * @param {string} fragment with its `#`
 * @returns {import("../core/share.js").Ending | undefined}
 */
export function readCheckLink(fragment) {
  const [link, fields] = [readPuzzleLink(fragment), new URLSearchParams(fragment.slice(1))];
  // The tries come last, so a link that was cut short lacks them. Its rows would pass for a game that ended early.
  if (!link || !fields.has("rows") || !fields.has("tries")) return undefined;
  const rows = fields.get("rows")?.match(/[012]+/g) ?? [];
  return {
    puzzle: { seed: link.seed, length: link.length, mode: link.strict ? "strict" : "standard", version: link.version ?? "" },
    edition: { tries: parseInt(fields.get("tries") ?? "") || USUAL_TRIES },
    rows: rows.map((row) => ({ clues: Array.from(row, (digit) => CLUES[Number(digit)]) })),
    outcome: rows.some(isSolvedRow) ? "won" : "lost",
    replay: fields.has("replay"),
  };
}
