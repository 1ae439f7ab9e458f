// Finds the results in pasted text: first the headers, then the grid between each and the next.

import { candidatesIn } from "./candidates.js";
import { chosenRows } from "./grid.js";
import { hasSettings, headerOnLines, headerOnOneLine, headingScore, seedValue, settingsAt } from "./header.js";
import { INVISIBLES, splitLine } from "./marks.js";
import { classicHeader, namesOtherGame } from "./others.js";
import { nextRun } from "./runs.js";
import { fractionsIn } from "./scores.js";

/**
 * A result as it was read, before anyone judges it.
 * @typedef {object} Found
 * @property {import("./header.js").OwnHeader} [header] if it is one of ours
 * @property {string} [puzzle] its number, if it is the classic game's
 * @property {number | "X"} score
 * @property {number} tries
 * @property {string[]} rows as digits, whatever their widths
 * @property {string} [sender]
 */

const CLASSIC_LENGTH = 5;
/** How many lines at the start may show that a text is WhatsApp's. */
const CHAT_LINES = 20;

const SPACING = `[\\s${INVISIBLES}]*`;
const STAMP_DATE = `\\d{1,4}(?:[/.-]${SPACING}\\d{1,4}){2}`;
const STAMP_TIME = `\\d{1,2}(?:[:.]\\d\\d){1,2}(?:${SPACING}[ap]\\.?${SPACING}m\\.?)?`;
const STAMP = `(?:${STAMP_DATE},?${SPACING}${STAMP_TIME}|${STAMP_TIME},?${SPACING}${STAMP_DATE})${SPACING}`;
/** Messages that are copied on a phone have no year. */
const COPIED_STAMP = `\\d\\d?[/.-]\\d\\d?\\.?,?${SPACING}${STAMP_TIME}`;
/** `3/14/25, 9:05 AM - Mira: `, `[14.03.25, 09:05:00] Mira: ` or `[14/03, 09:05] Mira: `. */
const MESSAGE_START = new RegExp(`^${SPACING}(?:\\[${SPACING}(?:${STAMP}|${COPIED_STAMP})\\]|${STAMP}[-–])${SPACING}(?:(.*?):(?: |\\s*$))?`, "iu");

/** The headers in a message, each with its place, and a count of ours that lack their seed or version. @param {string} text */
function headersIn(text) {
  /** @type {(import("./scores.js").Fraction & Pick<Found, "header" | "puzzle">)[]} */
  const headers = [];
  let [floor, lineEnd, cut] = [0, 0, 0];
  /** @param {import("./scores.js").Fraction} fraction @param {import("./header.js").ParsedHeader} parsed */
  const addOwn = (fraction, { header, rest }) => headers.push({ ...fraction, header, end: (floor = text.length - rest) });

  for (const fraction of fractionsIn(text)) {
    if (fraction.start < floor) continue;
    if (fraction.start >= lineEnd && text.includes("eed:")) {
      const lineStart = text.lastIndexOf("\n", fraction.start) + 1;
      const [line, below] = splitLine(text.slice(lineStart));
      lineEnd = text.length - below.length;
      const heading = headingScore(line) ?? fraction;
      const parsed = lineStart + heading.start >= floor && headerOnLines(settingsAt(line.slice(heading.end))?.settings, below);
      if (parsed) addOwn({ ...heading, start: lineStart + heading.start }, parsed);
      else if (seedValue(line) !== undefined) floor = lineEnd;
      if (fraction.start < floor) continue;
    }
    const stated = settingsAt(text.slice(fraction.end));
    const parsed = stated && headerOnOneLine(stated.settings, stated.rest);
    const classic = !stated && classicHeader(text, floor, fraction);
    if (parsed) addOwn(fraction, parsed);
    else if (classic) headers.push({ ...fraction, ...classic, end: (floor = fraction.end) });
    else if (stated) cut++;
  }
  return { headers, cut };
}

/** @param {string} line */
const startsResult = (line) => hasSettings(line) || headersIn(line).headers.length > 0;

/** How many grids in a message stand under the name of another game. @param {string} text */
function otherGamesIn(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.filter((line, i) => nextRun(lines[i + 1] ?? "", 0, false) && namesOtherGame(line) && !startsResult(line)).length;
}

/** WhatsApp's messages one by one, so that no grid takes rows from the next. Any other text is one message. @param {string} text */
function messagesIn(text) {
  const lines = text.split("\n");
  const first = text.trimStart().split("\n", CHAT_LINES).find((line) => MESSAGE_START.test(line) || startsResult(line));
  if (!MESSAGE_START.test(first ?? "")) return [{ text, sender: undefined }];
  const messages = [{ text: "", sender: /** @type {string | undefined} */ (undefined) }];
  for (const line of lines) {
    const [start, sender] = MESSAGE_START.exec(line) ?? [""];
    if (start) messages.push({ text: "", sender: sender?.replace(/^[~\s]+/, "") });
    // A stamp without a sender heads a line of the app's own.
    if (!start || sender !== undefined) messages[messages.length - 1].text += `${line.slice(start.length)}\n`;
  }
  return messages;
}

/**
 * Every result in a text, in order; how many more of ours lack their `Seed:` or `Version:`; and how many are other games'.
 * @param {string} pasted
 * @returns {{ results: Found[], cut: number, others: number }}
 */
export function findResults(pasted) {
  const messages = messagesIn(pasted).map((message) => ({ ...message, ...headersIn(message.text) }));
  const results = messages.flatMap(({ text, sender, headers }) => {
    return headers.map(({ header, puzzle, score, tries, end }, i) => {
      const [isOwn, next] = [Boolean(header), headers[i + 1]];
      const width = header?.settings?.length ?? CLASSIC_LENGTH;
      const expected = { score, rows: score === "X" ? tries : score, width, isOwn, mayEndEarly: isOwn && score === "X" };
      const candidates = candidatesIn(text.slice(end, next?.start), expected, next && (next.header ? "own" : "classic"));
      return { header, puzzle, score, tries, rows: chosenRows(candidates, expected), sender };
    });
  });
  return {
    // A classic score without a grid is only talk.
    results: results.filter(({ header, rows }) => header || rows.length),
    cut: messages.reduce((sum, { cut }) => sum + cut, 0),
    others: messages.reduce((sum, { text }) => sum + otherGamesIn(text), 0),
  };
}
