// The "Review my game" dialog, which is fetched when it is first asked for.

import { keepsAnswersSecret } from "./core/naming.js";
import { turnsOf } from "./core/review.js";
import { scoredTiles } from "./ui/board.js";
import { byId, make } from "./ui/dom.js";
import { config, say, shown, siteRoot } from "./ui/page.js";
import { showPanel } from "./ui/past.js";
import { fitTiles } from "./ui/tiles.js";
import { Helper } from "./ui/worker.js";

/** @typedef {import("./core/review.js").Turn} Turn */
/** @typedef {import("./core/play.js").Game} Game */
/**
 * What the build made for the review.
 * @typedef {object} ReviewFile
 * @property {import("./core/language.js").Strings} strings
 * @property {string} worker
 * @property {string[] | null} unsuitable the words not to suggest; without such a list, only answers are
 */

/** The answers that are left are listed when there are no more than this. */
const MOST_LISTED = 10;

/** @param {number} total @param {Turn} turn */
const average = (total, { before }) => (total / before.length).toLocaleString(config.language, { maximumFractionDigits: 2 });

/** @param {Turn} turn */
function luckText(turn) {
  const surprise = Math.sign(turn.total - turn.left.length * turn.before.length);
  return say(`review.${["unlucky", "as_expected", "lucky"][surprise + 1]}`, { average: average(turn.total, turn) });
}

/** @param {Turn} turn @param {boolean} isSecret @param {HTMLElement} advice */
function turnItem(turn, isSecret, advice) {
  const { row, before, left } = turn;
  const counts = say(left.length ? "review.counts" : "review.found", { count: before.length, left: left.length });
  const isListed = left.length && left.length <= (isSecret ? 1 : MOST_LISTED);
  const words = new Intl.ListFormat(config.language).format(isListed ? left.map((letters) => shown(letters.join(""))) : []);
  const tiles = make("p", { class: "tiles", dir: byId("board").dir }, ...scoredTiles(row));
  const lines = [make("p", {}, make("b", {}, counts)), words && make("p", {}, say("review.left", { words })), make("p", {}, luckText(turn))];
  return make("li", { "data-before": `${before.length}`, "data-left": `${left.length}` }, tiles, ...lines, advice);
}

/** @param {import("./review/advice.js").Advice} advice @param {Turn} turn @param {boolean} isHidden */
function adviceText({ word, total, sample }, turn, isHidden) {
  const key = word === turn.row.word ? "was_best" : isHidden ? "best_hidden" : "best";
  const note = sample ? ` ${say("review.sample", { sample, count: turn.before.length })}` : "";
  return say(`review.${key}`, { word: shown(word), average: average(total, turn) }) + note;
}

/** @param {Game} game a finished one @param {ReviewFile} file */
export async function openReview(game, { strings, worker, unsuitable }) {
  Object.assign(config.strings, { review: strings });
  const { edition, puzzle, answer } = game;
  const [turns, isSecret, answers] = [turnsOf(game), keepsAnswersSecret(config, edition), new Set(edition.answers)];
  const places = turns.map(() => make("p", { class: "advice" }, say("review.working")));
  const list = make("ol", { id: "review", "aria-busy": "true" }, ...turns.map((turn, i) => turnItem(turn, isSecret, places[i])));
  const notes = [say("review.method"), unsuitable ? [] : say("review.answers_only"), isSecret ? say("review.secret") : []].flat();
  const closed = showPanel(say("after.review"), () => [make("p", { class: "hint" }, notes.join(" ")), list]);
  fitTiles(list);

  // A tie goes to a word that may be named, and else to an answer, which is the more familiar.
  const others = unsuitable ? [...edition.guesses].filter((word) => !answers.has(word)) : [];
  const words = isSecret ? [answer, ...others, ...answers] : [...answers, ...others];
  /** @type {Helper<{ advise: typeof import("./review/advice.js").advise }>} */
  const adviser = new Helper(new URL(worker, siteRoot));
  closed.then(() => adviser.stop());
  const advice = await adviser.call("advise", { turns, mode: puzzle.mode, letters: edition.letters, words, unsuitable: unsuitable ?? [] }).catch(() => []);
  turns.forEach((turn, i) => {
    const isHidden = isSecret && advice[i]?.word !== answer && answers.has(advice[i]?.word);
    places[i].replaceChildren(advice[i] ? adviceText(advice[i], turn, isHidden) : say("review.no_advice"));
  });
  list.removeAttribute("aria-busy");
}
