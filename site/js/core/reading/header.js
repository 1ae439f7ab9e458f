// The header of one of our own shares: the score with its settings, `Seed:` and `Version:`.

import { normaliseSeed, seedProblem } from "../seeds.js";
import { isPlainSeed, seedChecksum } from "../share.js";
import { DIRECTION_MARKS, INVISIBLES, hasWords, skipMarks, splitLine } from "./marks.js";
import { fractionsIn } from "./scores.js";

/** @typedef {{ length: number, mode: import("../play.js").Mode, replay: boolean }} StatedSettings */
/**
 * @typedef {object} OwnHeader
 * @property {StatedSettings} [settings] missing if the brackets were lost or garbled
 * @property {string} seed as posted
 * @property {string} [check] the digits of `(seed 9f3e)`
 * @property {string} version
 * @property {boolean} isAmbiguous whether it is unclear which text is the seed or the version
 */
/** @typedef {{ header: OwnHeader, rest: number }} ParsedHeader with the length of the text after it */

/** How many lines, blank ones included, may come between two lines of the header. */
const MAX_GAP = 6;
/** Room for the longest seed and a version. */
const MAX_ONE_LINE = 512;
/** Marks that a poster may put around each line. */
const WRAPPERS = [["||", "||"], [">!", "!<"], ["&gt;!", "!&lt;"], ["`", "`"], ["**", "**"]];

const BLANK = new RegExp(`[\\p{White_Space}${DIRECTION_MARKS}]`, "u");
const COMMA = "[,\\p{White_Space}]*";
const SETTINGS = new RegExp(`^[\\p{White_Space}${DIRECTION_MARKS}*\\\\]*\\((\\d+)${COMMA}letters${COMMA}(standard|strict)(${COMMA}replay)?\\\\*\\)`, "iu");
const SPACES = `[\\p{White_Space}${INVISIBLES}]*`;
const TOKEN = "([A-Za-z\\d\\\\-]*)";
const VERSION = new RegExp(`^${SPACES}${TOKEN}(?:${SPACES}\\\\*\\([Ss][Ee][Ee][Dd]\\p{White_Space}*${TOKEN}\\)?)?`, "u");

/** Reads `(5 letters, strict, replay)`. @param {string} text */
export function settingsAt(text) {
  const [whole, length, mode, replay] = SETTINGS.exec(text) ?? [];
  const settings = /** @type {StatedSettings} */ ({ length: Number(length), mode: mode?.toLowerCase(), replay: Boolean(replay) });
  return whole ? { settings, rest: text.slice(whole.length) } : undefined;
}

/** The score that would head a share: the last with settings, else the last. Any other is part of the title. @param {string} line */
export function headingScore(line) {
  const scores = fractionsIn(line).reverse();
  return /** @type {typeof scores[0] | undefined} */ (scores.find(({ end }) => settingsAt(line.slice(end))) ?? scores[0]);
}

/** @param {string} line */
export const hasSettings = (line) => fractionsIn(line).some(({ end }) => settingsAt(line.slice(end)));

/** What follows `Seed:` at the start of a line. @param {string} line @returns {string | undefined} */
export const seedValue = (line) => /^Seed:(.*)/is.exec(skipMarks(line))?.[1];

/** @param {string} line @returns {string | undefined} */
const versionValue = (line) => /^Version:(.*)/is.exec(skipMarks(line))?.[1];

/** The first line that holds a field, unless another share starts before it. @param {string} text @param {typeof seedValue} valueIn */
function findField(text, valueIn) {
  let isInterrupted = false;
  for (let gap = 0; gap < MAX_GAP; gap++) {
    const [line, below] = splitLine(text);
    const value = valueIn(line);
    if (value !== undefined) return { line, value, below, isInterrupted, afterLine: text.length - line.length };
    if (!below || (seedValue(line) === undefined && hasSettings(line))) break;
    isInterrupted ||= hasWords(line);
    text = below;
  }
  return undefined;
}

/** Reads ` r1-1a2b3c4d (seed 9f3e)`, in lower case and without Markdown's backslashes. @param {string} value */
function versionAndCheck(value) {
  const [whole = "", ...tokens] = VERSION.exec(value) ?? [];
  const [version, check] = tokens.map((token) => token?.toLowerCase().replaceAll("\\", ""));
  return { version, check: /** @type {string | undefined} */ (check), after: value.slice(whole.length) };
}

/** The seed without direction marks around it, if its check, or the lack of one, shows that they were added. @param {string} posted @param {string} [check] */
function asShared(posted, check) {
  const isKept = Array.from({ length: posted.length }, (_, at) => !BLANK.test(posted[at]));
  const bare = normaliseSeed(posted.slice(isKept.indexOf(true), isKept.lastIndexOf(true) + 1));
  return !seedProblem(bare) && (check === undefined ? isPlainSeed(bare) : check === seedChecksum(bare)) ? bare : posted;
}

/**
 * The seed without a closing mark that belongs to the line: one opened before `Seed:`, or a line break tag, and that
 * ends the version's line too.
 * @param {{ line: string, value: string }} field
 * @param {string} afterVersion
 */
function unwrapped({ line, value }, afterVersion) {
  const [before, seed, ending] = [line.slice(0, line.length - value.length), normaliseSeed(value), normaliseSeed(afterVersion)];
  const isWrapped = ending.startsWith("<br") || WRAPPERS.some(([open, close]) => ending === close && before.includes(open));
  return isWrapped && seed.endsWith(ending) ? normaliseSeed(seed.slice(0, -ending.length)) : seed;
}

/**
 * The usual layout: a field to a line.
 * @param {StatedSettings | undefined} settings
 * @param {string} below the text under the score's line
 * @returns {ParsedHeader | undefined}
 */
export function headerOnLines(settings, below) {
  const seedField = findField(below, seedValue);
  if (!seedField || (!settings && (seedField.isInterrupted || hasSettings(seedField.line)))) return undefined;
  const versionField = findField(seedField.below, versionValue);
  if (!versionField) return undefined;
  const { version, check, after } = versionAndCheck(versionField.value);
  const [nextLine] = splitLine(versionField.below);
  const isAmbiguous = versionField.isInterrupted || (versionValue(nextLine) !== undefined && !hasSettings(nextLine));
  const seed = asShared(unwrapped(seedField, after), check);
  return { header: { settings, seed, check, version, isAmbiguous }, rest: after.length + versionField.afterLine };
}

/**
 * A share whose line breaks became spaces.
 * @param {StatedSettings} settings
 * @param {string} text what follows them
 * @returns {ParsedHeader | undefined}
 */
export function headerOnOneLine(settings, text) {
  const [line] = splitLine(text.slice(0, MAX_ONE_LINE));
  const [, posted, value] = /^(.*?)Version:(.*)/s.exec(seedValue(line) ?? "") ?? [];
  if (value === undefined) return undefined;
  const { version, check, after } = versionAndCheck(value);
  const seed = asShared(normaliseSeed(posted.replace(/<br( ?\/)?>$/, "")), check);
  // Nothing marks the end of the seed here, unless its check or its plain spelling does.
  const isAmbiguous = check === undefined && !seedProblem(seed) && !isPlainSeed(seed);
  return { header: { settings, seed, check, version, isAmbiguous }, rest: text.length - line.length + after.length };
}
