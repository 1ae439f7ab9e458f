// What a guess means for the others in strict mode, as in src/verify/trace.rs.
//
// With the answer known, one guess may follow another exactly when it keeps the exact places, matches every letter that
// the other matched, and uses up nothing that the other did: a surplus letter, or a wrong place for one of the answer's.

/**
 * @typedef {object} Trace
 * @property {string[]} word
 * @property {number} matched a bit for each letter of the answer that it matches, a repeated letter's from the left
 * @property {number[]} surplus the indices of the letters that it has more of than the answer
 * @property {number[]} used a set of bits for all that it uses up
 * @property {number} weight how many bits that is
 * @property {number} group the first of the rows that it can fill, which all have the same clues
 */

/** So that each part of a set is a small integer, which engines don't allocate. */
const SET_BITS = 30;

/**
 * Makes the function that traces a guess against this answer.
 * @param {string[]} answer
 * @param {string[]} alphabet
 * @returns {(word: string[], group: number) => Trace}
 */
export function tracerOf(answer, alphabet) {
  const places = new Map(alphabet.map((letter, index) => {
    return [letter, { index, bits: answer.reduce((bits, hidden, place) => (hidden === letter ? bits | (1 << place) : bits), 0) }];
  }));
  const nothingUsed = Array.from({ length: Math.ceil((alphabet.length + answer.length ** 2) / SET_BITS) }, () => 0);
  return (word, group) => {
    const trace = { word, group, matched: 0, weight: 0, surplus: /** @type {number[]} */ ([]), used: nothingUsed.slice() };
    const use = (/** @type {number} */ bit) => {
      trace.used[Math.floor(bit / SET_BITS)] |= 1 << bit % SET_BITS;
      trace.weight++;
    };
    word.forEach((letter, place) => {
      const { index = 0, bits = 0 } = places.get(letter) ?? {};
      const unmatched = bits & ~trace.matched;
      trace.matched |= unmatched & -unmatched;
      if (!unmatched && !trace.surplus.includes(index)) {
        trace.surplus.push(index);
        use(index);
      }
      if (bits && letter !== answer[place]) use(alphabet.length + place * answer.length + answer.indexOf(letter));
    });
    return trace;
  };
}

/** Whether the earlier guess's matches are all kept by the later. @param {Trace} a @param {Trace} b */
export const keepsMatches = (a, b) => (a.group <= b.group ? a.matched & ~b.matched : b.matched & ~a.matched) === 0;

/** Whether two guesses can be in one game, given that its rows keep their exact places. @param {Trace} a @param {Trace} b */
export function goTogether(a, b) {
  for (let part = 0; part < a.used.length; part++) if (a.used[part] & b.used[part]) return false;
  return keepsMatches(a, b);
}

/** Whether the first guess fits wherever the second does. @param {Trace} a @param {Trace} b */
function dominates(a, b) {
  for (let part = 0; part < a.used.length; part++) if (a.used[part] & ~b.used[part]) return false;
  return true;
}

/** The guesses that no other can stand in for, by the letters that they match and then lightest first. @param {Trace[]} traces */
export function undominated(traces) {
  /** @type {Trace[]} */
  const kept = [];
  const seen = new Set();
  // Only the kept guesses between these two have the same matches and are lighter.
  let [alike, equal] = [0, 0];
  for (const trace of traces.sort((a, b) => a.matched - b.matched || a.weight - b.weight)) {
    if (kept[alike]?.matched !== trace.matched) alike = equal = kept.length;
    else if (kept[equal]?.weight !== trace.weight) equal = kept.length;
    let at = alike;
    while (at < equal && !dominates(kept[at], trace)) at++;
    if (at === equal && seen.size < seen.add(`${trace.matched} ${trace.used}`).size) kept.push(trace);
  }
  return kept;
}
