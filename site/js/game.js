// The game page's entry point: holds the current game and turns the player's actions into moves.

import "./optional.js";
import { Boards } from "./core/boards.js";
import { readPuzzleLink } from "./core/link.js";
import { endedEarly, refusalOf, submitted, withTyped } from "./core/play.js";
import { handIn, recordOf, rememberSetup } from "./core/saved.js";
import { scratchShelf } from "./core/shelf.js";
import { watchLeaving } from "./ui/attention.js";
import { drawMessage, drawRefusal, layOutBoard, spokenRow } from "./ui/board.js";
import { byId, fill, inputById, onAction } from "./ui/dom.js";
import { bindKeyboard } from "./ui/keyboard.js";
import { fetchExtras } from "./ui/later.js";
import { announce, calendar, currentDate, gameArea, say } from "./ui/page.js";
import { bindSettings, drawSettings, loadPuzzle, ownBoards, preferences, shelf } from "./ui/player.js";
import { drawDownload, drawPhase, focusScreen, isFromAnEarlierDay, spokenEnding } from "./ui/screen.js";
import { bindSetup, chosenSettings, dailyLength, drawForm, followLink, forgetLink, randomSeed, startedByLink, wantedPuzzle } from "./ui/setup.js";
import { dialogInFront, shieldLastTap } from "./ui/shield.js";
import { refusalText } from "./ui/wording.js";

/** @typedef {import("./core/play.js").Game} Game */
/** @typedef {import("./ui/download.js").Wanted} Wanted */

/** None during setup. @type {Game | undefined} */
let current;
let isPaused = false;
/** The player's own, or else a guest's, which are never stored. */
let boards = ownBoards;
/** Repeats the latest download; none once the player has moved on. @type {(() => void) | undefined} */
let attempt;
/** None until they have arrived. @type {ReturnType<typeof import("./extras.js").startExtras> | undefined} */
let extras;
/** @type {Promise<void> | undefined} */
let extrasOnTheWay;

function currentPhase() {
  if (!current) return "setup";
  if (current.outcome) return "over";
  return isPaused ? "paused" : "playing";
}

const isGuest = () => boards !== ownBoards;
const guestBoards = () => new Boards(scratchShelf());
const refocus = () => focusScreen(currentPhase());
const takesInput = () => currentPhase() === "playing" && !dialogInFront();
const wouldLoseGuesses = () => Boolean(current?.rows.length && !current.outcome && !boards.holds(current));

function redraw() {
  drawPhase(currentPhase(), current);
  if (!current) drawForm((puzzle) => (ownBoards.wasTried(puzzle) || extras?.hasResult(puzzle)) && !ownBoards.find(puzzle));
  calendar.draw(current);
  extras?.draw(current, current?.puzzle ?? chosenSettings(), isGuest());
  const problem = extras?.isHistoryInvalid() ? "invalid" : !shelf.isDurable() && "unsaved";
  fill("storage-problem", problem ? say(`storage.${problem}`) : "");
}

/** Fetches the extras unless they are here. Only an ending is the worse without them, so only there is a failure reported. */
async function awaitExtras() {
  await (extrasOnTheWay ??= fetchExtras().then((start) => {
    extras = start?.({ startPuzzle, redraw: catchUp, wouldLoseGuesses, leaveBoard });
    if (!extras) extrasOnTheWay = undefined;
    redraw();
  }));
  const isStartingAnother = attempt && attempt !== awaitExtras;
  if (currentPhase() !== "over" || isStartingAnother) return;
  attempt = extras ? undefined : awaitExtras;
  drawDownload(attempt && "extras");
}

function cancelAttempt() {
  attempt = undefined;
  drawDownload();
}

/** A board that is already kept stays up to date, whatever the setting. @param {boolean} [aside] */
function keepCurrent(aside) {
  if (current && !current.outcome && (preferences().keep || boards.find(current.puzzle))) boards.keep(current, aside);
}

/** @param {Game} game */
function advance(game) {
  current = game;
  keepCurrent();
  drawMessage();
  redraw();
}

/** Makes a guess or an ending, and says what came of it. @param {Game} before @param {Game} after */
function move(before, after) {
  const game = boards.moved(before, after);
  if (game.outcome && !isGuest()) {
    game.replay ||= Boolean(extras?.hasResult(game.puzzle));
    handIn(shelf, recordOf(game, Date.now()));
  }
  advance(game);
  const row = game.rows[before.rows.length];
  const progress = game.outcome ? spokenEnding(game) : say("remaining", { count: game.edition.tries - game.rows.length });
  announce(row ? `${spokenRow(row)} ${progress}` : progress);
  if (!game.outcome) return;
  forgetLink();
  cancelAttempt();
  refocus();
  awaitExtras();
}

/** Switches to a board, or to the setup. @param {Game} [game] @param {Boards} whose */
function openScreen(game, whose = game ? boards : ownBoards) {
  keepCurrent(true);
  [current, boards, isPaused] = [game, whose, false];
  cancelAttempt();
  extras?.closeExplanation();
  if (game) {
    if (!startedByLink(game.puzzle)) forgetLink();
    if (!isGuest()) rememberSetup(shelf, game.puzzle);
    layOutBoard(game, isGuest());
    advance(game);
  } else {
    redraw();
  }
  scrollTo(0, 0);
  refocus();
  shieldLastTap();
}

/**
 * Downloads a puzzle's words and opens it, at its kept board if it has one.
 * @param {Wanted | (() => Wanted | undefined)} asked a function is called once the site's latest days are known
 * @param {Boards} whose
 */
async function startPuzzle(asked, whose = ownBoards) {
  const thisAttempt = (attempt = () => startPuzzle(asked, whose));
  drawDownload("loading");
  await loadPuzzle.keepUp();
  const wish = attempt === thisAttempt && (typeof asked === "function" ? asked() : asked);
  if (!wish) return;
  const wanted = await calendar.admit(wish);
  const loaded = typeof wanted === "string" ? wanted : await loadPuzzle(whose.find(wanted)?.puzzle ?? wanted);
  if (attempt !== thisAttempt) return;
  if (typeof loaded === "string") {
    if (loaded === "unknown") forgetLink(true);
    redraw();
    return drawDownload(loaded);
  }
  const game = whose.open(loaded.puzzle, loaded.edition);
  const wasKept = game.rows.length || game.typed.length;
  openScreen(game, whose);
  if (document.hidden || (wasKept && isFromAnEarlierDay(game))) pause();
  else if (wasKept) drawMessage(say("kept"));
  awaitExtras();
}

/** Asks first if guesses would be lost. @param {() => void} leave @param {() => void} [stay] */
async function leaveBoard(leave, stay) {
  if (wouldLoseGuesses()) {
    pause();
    const warning = say("leave.text");
    if (dialogInFront() || !(await (extras?.ask("leave", warning) ?? confirm(warning)))) {
      stay?.();
      return refocus();
    }
    openScreen();
  }
  leave();
}

/** The board in hand isn't lost with the others. */
function mayDropBoards() {
  const count = ownBoards.all().length - (current && !isGuest() && boards.find(current.puzzle) ? 1 : 0);
  return !count || extras?.ask("drop", say("drop.text", { count }));
}

function pause() {
  if (currentPhase() !== "playing") return;
  const hadFocus = gameArea.contains(document.activeElement);
  isPaused = true;
  extras?.closeExplanation();
  drawMessage();
  redraw();
  announce(byId("paused").innerText);
  if (hadFocus) refocus();
}

/** Takes on what another tab has played or changed. */
function catchUp() {
  if (current && !current.outcome) current = boards.caughtUp(current);
  drawSettings();
  redraw();
}

function resume() {
  isPaused = false;
  cancelAttempt();
  catchUp();
  refocus();
}

/** @param {(game: Game) => string[]} change */
function editGuess(change) {
  if (current && takesInput()) advance(withTyped(current, change(current)));
}

function submitGuess() {
  if (!current || !takesInput()) return;
  const refusal = refusalOf(current);
  if (refusal) drawRefusal(refusalText(refusal, current));
  else move(current, submitted(current));
}

/** Opens an empty board for the same puzzle. @param {Game} game */
function startOver(game) {
  if (game.rows.length) boards.close(game);
  else boards.keep(withTyped(game, []));
  current = undefined;
  openScreen(boards.open(game.puzzle, game.edition));
}

/** The buttons that act on the game in hand. @type {Record<string, (game: Game) => void>} */
const GAME_ACTIONS = {
  pause,
  resume,
  restart: startOver,
  end: (game) => move(game, endedEarly(game)),
  replay: startOver,
  "new-seed": ({ puzzle: { length, mode } }) => startPuzzle({ seed: randomSeed(), length, mode }, boards),
  today: ({ puzzle: { length, mode } }) => {
    const whose = boards;
    leaveBoard(() => startPuzzle(() => ({ seed: currentDate(), length: dailyLength(length), mode }), whose));
  },
  setup: () => leaveBoard(openScreen),
  why: () => extras ?? awaitExtras().then(() => current && extras?.explain(current.rows)),
};

for (const [action, act] of Object.entries(GAME_ACTIONS)) onAction(action, () => current && act(current));
onAction("retry", () => attempt?.());
onAction("guest", () => {
  const wanted = current?.puzzle ?? wantedPuzzle();
  if (wanted) startPuzzle(wanted, guestBoards());
});
bindSetup(startPuzzle, () => {
  cancelAttempt();
  redraw();
});
bindSettings(mayDropBoards, () => {
  keepCurrent();
  redraw();
});
bindKeyboard({ isActive: takesInput, edit: editGuess, submit: submitGuess });
watchLeaving(pause, () => takesInput() && refocus());
gameArea.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && takesInput() && pause());
addEventListener("beforeunload", (event) => {
  if (!wouldLoseGuesses()) return;
  event.preventDefault();
  // Chrome before 119 goes by this alone.
  event.returnValue = true;
});
addEventListener("hashchange", ({ oldURL, newURL }) => {
  if (!readPuzzleLink(location.hash)) return;
  const follow = () => {
    followLink(newURL);
    openScreen();
  };
  leaveBoard(follow, () => history.replaceState(null, "", oldURL));
});

const boardToResume = followLink(location.href) ? ownBoards.all().find(({ puzzle }) => startedByLink(puzzle)) : ownBoards.all()[0];
redraw();
inputById("start").disabled = false;
if (boardToResume && !boardToResume.aside) startPuzzle(boardToResume.puzzle);
awaitExtras();
