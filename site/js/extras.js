// All that arrives just after the game's own script: sharing, the history, the archive, challenges and dialogs.

import { Logbook } from "./core/logbook.js";
import "./menu.js";
import { openArchive } from "./ui/archive.js";
import { openChallenge } from "./ui/challenge.js";
import { watchSite, watchStorage } from "./ui/changes.js";
import { ask } from "./ui/dialog.js";
import { byId, onAction, showIf } from "./ui/dom.js";
import { guardLinks } from "./ui/leaving.js";
import { calendar } from "./ui/page.js";
import { shelf } from "./ui/player.js";
import { drawRecords } from "./ui/records.js";
import { bindResult, drawResult } from "./ui/result.js";
import { bindTransfer } from "./ui/transfer.js";
import { closeExplanation, explainRow } from "./ui/why.js";

/** @typedef {import("./core/play.js").Game} Game */
/** @typedef {{ length: number, mode: import("./core/play.js").Mode }} Settings */

/**
 * What the game's own script lends to the extras.
 * @typedef {object} Host
 * @property {(wanted: import("./ui/download.js").Wanted) => void} startPuzzle
 * @property {() => void} redraw
 * @property {() => boolean} wouldLoseGuesses
 * @property {(leave: () => void) => void} leaveBoard asks first if need be
 */

/** @param {Host} host */
export function startExtras({ startPuzzle, redraw, wouldLoseGuesses, leaveBoard }) {
  const logbook = new Logbook(shelf, calendar.zone);
  /** What was last drawn. @type {{ game?: Game, settings: Settings }} */
  let scene;
  const explain = (/** @type {number} */ row) => scene.game && explainRow(scene.game.rows, row);

  watchSite(redraw);
  watchStorage(redraw);
  guardLinks(wouldLoseGuesses, leaveBoard);
  bindResult();
  bindTransfer(logbook, redraw);
  onAction("archive", () => openArchive(logbook, scene.settings, startPuzzle));
  onAction("challenge", () => openChallenge(scene.settings));
  onAction("close", closeExplanation);
  onAction("why", () => explain((scene.game?.rows.length ?? 0) - 1));
  byId("board").addEventListener("click", (event) => {
    const path = event.composedPath();
    if (byId("pause-card").hidden) explain([...byId("board").children].findIndex((line) => path.includes(line)));
  });

  return {
    /** @param {Game | undefined} game @param {Settings} settings @param {boolean} isGuest who sees none of the history */
    draw(game, settings, isGuest) {
      scene = { game, settings };
      const showsHistory = (!game || game.outcome) && !isGuest;
      showIf("history", showsHistory);
      showIf("narrowing", game?.outcome && game.rows.length);
      if (game?.outcome) drawResult(game);
      if (showsHistory) drawRecords(logbook.history(), settings);
    },
    explain: (/** @type {Game["rows"]} */ rows) => explainRow(rows, rows.length - 1),
    closeExplanation,
    ask,
    hasResult: (/** @type {{ seed: string, length: number }} */ puzzle) => logbook.hasResult(puzzle),
    isHistoryInvalid: () => !logbook.isValid(),
  };
}
