// Scoring, and what a scored row says about the answer.

/** @typedef {"absent" | "elsewhere" | "exact"} Clue */
/** @typedef {string | string[]} Letters a word's; its text will do where each is one character */
/** @typedef {{ word: string, letters: string[], clues: Clue[] }} Row */
/**
 * What one row tells about one of its letters. Positions count from 1.
 * @typedef {object} Fact
 * @property {string} letter
 * @property {number[]} at where the answer has it
 * @property {number[]} notAt where the answer doesn't
 * @property {number} count the answer has at least this many
 * @property {boolean} capped and no more
 */
/** @typedef {{ kind: "misplaced" | "count" | "ruled_out", fact: Fact, position?: number }} Breach */

/** The tries under rules r1, and of any record that names none. */
export const USUAL_TRIES = 6;

/** Weakest first. @type {Clue[]} */
export const CLUES = ["absent", "elsewhere", "exact"];

/**
 * Exact tiles are settled first; the others then use up the unmatched letters from left to right.
 * @param {Letters} guess
 * @param {Letters} answer
 * @returns {Clue[]}
 */
export function score(guess, answer) {
  const [letters, hidden] = [[...guess], [...answer]];
  const unmatched = hidden.filter((letter, i) => letter !== letters[i]);
  return letters.map((letter, i) => {
    if (letter === hidden[i]) return "exact";
    if (!unmatched.includes(letter)) return "absent";
    unmatched.splice(unmatched.indexOf(letter), 1);
    return "elsewhere";
  });
}

/** @param {Letters} guess @param {Letters} answer @returns {Row} */
export function scoredRow(guess, answer) {
  return { word: [...guess].join(""), letters: [...guess], clues: score(guess, answer) };
}

/**
 * Whether the row would have got its clues, were `word` the answer.
 * @param {Letters} word
 * @param {Row} row
 */
export function fits(word, row) {
  return score(row.letters, word).every((clue, i) => clue === row.clues[i]);
}

/**
 * One fact for each distinct letter, in order of appearance.
 * @param {Row} row
 */
export function factsOf(row) {
  /** @type {Map<string, Fact>} */
  const facts = new Map();
  row.letters.forEach((letter, i) => {
    const fact = facts.get(letter) ?? { letter, at: [], notAt: [], count: 0, capped: false };
    facts.set(letter, fact);
    (row.clues[i] === "exact" ? fact.at : fact.notAt).push(i + 1);
    if (row.clues[i] === "absent") fact.capped = true;
    else fact.count++;
  });
  return [...facts.values()];
}

/**
 * @param {string[]} letters
 * @param {Fact} fact
 * @returns {Breach | undefined}
 */
function breachOf(letters, fact) {
  const copies = letters.filter((letter) => letter === fact.letter).length;
  if (copies < fact.count || (fact.capped && copies > fact.count)) return { kind: "count", fact };
  const missed = fact.at.find((position) => letters[position - 1] !== fact.letter);
  if (missed) return { kind: "misplaced", fact, position: missed };
  const repeated = fact.notAt.find((position) => letters[position - 1] === fact.letter);
  return repeated ? { kind: "ruled_out", fact, position: repeated } : undefined;
}

/**
 * A clue that makes `word` illegal in strict mode, and the row that gave it. There is none
 * exactly when the word fits every row.
 * @param {Letters} word
 * @param {Row[]} rows
 */
export function brokenClue(word, rows) {
  for (const row of rows) {
    for (const fact of factsOf(row)) {
      const breach = breachOf([...word], fact);
      if (breach) return { ...breach, row };
    }
  }
  return undefined;
}

/**
 * The strongest clue that each played letter has had.
 * @param {Row[]} rows
 */
export function bestClues(rows) {
  /** @type {Map<string, Clue>} */
  const best = new Map();
  for (const { letters, clues } of rows) {
    letters.forEach((letter, i) => {
      if (CLUES.indexOf(clues[i]) >= CLUES.indexOf(best.get(letter) ?? "absent")) best.set(letter, clues[i]);
    });
  }
  return best;
}

/**
 * How many of the answers still fit after each row.
 * @param {Letters[]} answers
 * @param {Row[]} rows
 */
export function candidatesLeft(answers, rows) {
  let candidates = answers;
  return rows.map((row) => {
    candidates = candidates.filter((word) => fits(word, row));
    return candidates.length;
  });
}
