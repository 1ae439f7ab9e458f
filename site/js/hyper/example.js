// A small many-board game, played by a fixed script and recorded a step at a time.

import { fits, scoredRow } from "../core/rules.js";

/**
 * @typedef {object} Example
 * @property {string[]} answers in alphabetical order
 * @property {string[]} openers one for each board
 * @property {Record<string, string[]>} replies for each opener, the second guesses to prefer
 */
/**
 * @typedef {object} BoardState
 * @property {import("../core/rules.js").Row[]} rows
 * @property {string[]} left its candidates
 */
/**
 * @typedef {object} Step
 * @property {"start" | "turn" | "naked" | "hidden"} kind
 * @property {BoardState[]} boards as they stand after it
 * @property {number[]} setBoards for a deduction, the boards that must hold `setWords`
 * @property {string[]} setWords
 */

/**
 * Every step of the game in which `deal` has each board's word.
 * @param {Example} example
 * @param {string[]} deal
 * @param {boolean} deduce
 * @returns {Step[]}
 */
export function playExample(example, deal, deduce) {
  /** @type {BoardState[]} */
  let boards = deal.map(() => ({ rows: [], left: example.answers }));
  /** @type {Step[]} */
  const steps = [{ kind: "start", boards, setBoards: [], setWords: [] }];
  while (!boards.every(isFinished)) {
    boards = boards.map((board, i) => (isFinished(board) ? board : withGuess(board, nextGuess(example, board, i), deal[i])));
    steps.push({ kind: "turn", boards, setBoards: [], setWords: [] });
    for (let step; deduce && (step = nextDeduction(boards, example.answers)); boards = step.boards) {
      steps.push(step);
    }
  }
  return steps;
}

/** @param {Step} step */
export function guessesSoFar(step) {
  return step.boards.reduce((sum, board) => sum + board.rows.length, 0);
}

/** @param {BoardState} board */
export function isFinished(board) {
  return board.rows.some((row) => row.clues.every((clue) => clue === "exact"));
}

/**
 * Every order of the words.
 * @param {string[]} words
 * @returns {string[][]}
 */
export function everyDeal(words) {
  if (words.length === 0) return [[]];
  return words.flatMap((first) => everyDeal(words.filter((word) => word !== first)).map((rest) => [first, ...rest]));
}

/**
 * The opener; then one of its replies, if that is a candidate; otherwise the first candidate.
 * @param {Example} example
 * @param {BoardState} board
 * @param {number} index
 */
function nextGuess(example, { rows, left }, index) {
  if (rows.length === 0) return example.openers[index];
  const replies = rows.length === 1 ? example.replies[rows[0].word] : [];
  return replies.find((reply) => left.includes(reply)) ?? left[0];
}

/** @param {BoardState} board @param {string} word @param {string} answer */
function withGuess(board, word, answer) {
  const row = scoredRow(word, answer);
  return { rows: [...board.rows, row], left: board.left.filter((candidate) => fits(candidate, row)) };
}

/**
 * The smallest set that rules something out. Either kind means the same: its words are on its
 * boards, and on no others.
 * @param {BoardState[]} before
 * @param {string[]} answers
 * @returns {Step | undefined}
 */
function nextDeduction(before, answers) {
  const steps = [...nakedSets(before), ...hiddenSets(before, answers)].map((set) => {
    const keeps = (/** @type {number} */ board) => (/** @type {string} */ word) => set.setWords.includes(word) === set.setBoards.includes(board);
    return { ...set, boards: before.map(({ rows, left }, board) => ({ rows, left: left.filter(keeps(board)) })) };
  });
  return steps
    .filter((step) => step.setWords.length === step.setBoards.length)
    .filter((step) => step.boards.some(({ left }, board) => left.length < before[board].left.length))
    .sort((a, b) => a.setWords.length - b.setWords.length)[0];
}

/**
 * Each board's candidates, with the boards that have the very same.
 * @param {BoardState[]} boards
 * @returns {Omit<Step, "boards">[]}
 */
function nakedSets(boards) {
  return boards.map(({ left }) => ({
    kind: "naked",
    setWords: left,
    setBoards: [...boards.keys()].filter((other) => boards[other].left.join() === left.join()),
  }));
}

/**
 * The boards that each word fits, with the words that fit the very same.
 * @param {BoardState[]} boards
 * @param {string[]} answers
 * @returns {Omit<Step, "boards">[]}
 */
function hiddenSets(boards, answers) {
  const places = (/** @type {string} */ word) => [...boards.keys()].filter((board) => boards[board].left.includes(word));
  return answers.map((word) => ({
    kind: "hidden",
    setWords: answers.filter((other) => places(other).join() === places(word).join()),
    setBoards: places(word),
  }));
}
