// The headers of the classic game and of other games. Their grids must never be taken for ours.

import { LETTER_OR_DIGIT, skipMarks } from "./marks.js";
import { nextRun } from "./runs.js";
import { fractionsIn } from "./scores.js";

/** @typedef {import("./scores.js").Fraction} Fraction */

/** How far before its score a header may start: room for a Markdown link on the name. */
const REACH = 160;
const GROUPED_NUMBER = "\\d+(?:(?:[,. \\u00a0\\u202f\\u2009'’]|&nbsp;)\\d{3}(?!\\d))*";
const NUMBER_WORD = "(?:[Nn]o\\.|[Nn]r\\.?|[Nn][°º]|[Dd]ay)";
/** Games that share a grid of squares, less the plain words and the classic game's names that end alike. */
const GAME_NAME = /^(?:connections|puzzle|strands|nerdlegame|framed|globle|waffle|sutom|termo|(?!(?:wor|score|mid|han|i)dle$).*dle)$/i;
/** A word, a number and perhaps a date in brackets, at the end of a text. */
const NAME_AND_NUMBER = new RegExp(
  `(?:^| )(?!\\()[^ ]*\\p{Alphabetic}(?:[^ ]*[^ /])?(?: [^ \\p{Alphabetic}]*[^ /\\p{Alphabetic}]| \\([^ ]*){0,3}?[\\s#№:-]*\\d+[^${LETTER_OR_DIGIT}]*$`,
  "u",
);

/** Whether the classic game's name stands alone after this text. @param {string} before @param {string} name */
function isClassicName(before, name) {
  const [prefix = ""] = /[A-Za-z]{0,8}$/.exec(before) ?? [];
  if (!prefix) return !/(Not|Anti|Cross|Reverse)[ -]$/.test(before);
  // People paste straight after a word, which leaves the capital that "Crosswordle" lacks.
  return name === "Wordle" && !(/^[A-Z]/.test(prefix) && /^(s|x|anti|cross|not)$/i.test(prefix));
}

/** The number between the name and the score, if there is only decoration beside it. @param {string} between */
function classicNumber(between) {
  const marked = between.replace(/^\]\([^)]*\)/, "");
  const worded = skipMarks(marked);
  const text = skipMarks(worded.replace(new RegExp(`^${NUMBER_WORD}`), ""));
  const [, number, rest] = new RegExp(`^(${GROUPED_NUMBER})(.*)`, "s").exec(text) ?? [];
  // A plus sign, a country's flag or a digit is part of another game's name.
  const isRenamed = /[+🇦-🇿]/u.test(marked.slice(0, marked.length - worded.length)) || /^\d+ \d/.test(between);
  const spansRow = between.includes("\n") && nextRun(between, 0, false);
  return rest && !skipMarks(rest) && !isRenamed && !spansRow ? number.replace(/\D/g, "") : undefined;
}

/**
 * The classic header that ends with this score, if one does.
 * @param {string} text
 * @param {number} floor how far back it may start
 * @param {Fraction} fraction
 */
export function classicHeader(text, floor, { tries, start: scoreStart }) {
  const reach = Math.max(floor, scoreStart - REACH);
  const names = tries === 6 ? [...text.slice(reach, scoreStart).matchAll(/wordle/gi)] : [];
  for (const { 0: name, index = 0 } of names.reverse()) {
    const start = reach + index;
    const puzzle = isClassicName(text.slice(Math.max(0, start - 8), start), name) && classicNumber(text.slice(start + name.length, scoreStart));
    if (puzzle) return { start, puzzle };
  }
  return undefined;
}

/** Whether a line has a name, a number and a score, which mark a game under any name. @param {string} line */
export function hasGameHeader(line) {
  return fractionsIn(line).some(({ start }) => {
    return NAME_AND_NUMBER.test(line.slice(Math.max(0, start - REACH), start).replace(/(\d.*)\([^(]*\)\s*$/, "$1"));
  });
}

/** Whether a line announces another game, so that any rows after it are that game's. @param {string} line */
export function namesOtherGame(line) {
  let rest = skipMarks(line);
  for (let isFirst = true; rest; isFirst = false) {
    const [word = ""] = new RegExp(`^[${LETTER_OR_DIGIT}]*`, "u").exec(rest) ?? [];
    const name = /^.*\D/.exec(word)?.[0] ?? "";
    if (GAME_NAME.test(name) && (isFirst || /^\p{Uppercase}/u.test(name))) {
      const tail = skipMarks(rest.slice(name.length));
      // A number that goes on as a sentence is no puzzle's.
      const isNumbered = /^[\dX]\/\d/.test(tail) || (/^\d/.test(tail) && !/^\p{Lowercase}/u.test(skipMarks(tail.replace(/^\d+/, ""))));
      if (isNumbered || (isFirst && !tail)) return true;
    }
    rest = skipMarks(rest.slice(word.length));
  }
  return hasGameHeader(line);
}
