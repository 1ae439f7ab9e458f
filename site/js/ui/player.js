// What the game's page holds for its player: the storage, the settings, the boards and the words.

import { Boards } from "../core/boards.js";
import { changeSetting, readSettings } from "../core/saved.js";
import { puzzleLoader } from "./download.js";
import { config, currentDate, siteRoot } from "./page.js";
import { siteShelf } from "./storage.js";

export const shelf = siteShelf(siteRoot);
export const ownBoards = new Boards(shelf);
export const loadPuzzle = puzzleLoader(siteRoot, currentDate, config);
export const preferences = () => readSettings(shelf, config.keep_boards);

/** @type {NodeListOf<HTMLInputElement>} */
const settingBoxes = document.querySelectorAll("[data-setting]");
const settingOf = (/** @type {HTMLElement} */ box) => /** @type {"emoji" | "keep"} */ (box.dataset.setting);

export function drawSettings() {
  const settings = preferences();
  for (const box of settingBoxes) box.checked = settings[settingOf(box)];
}

/**
 * Ties each checkbox with a `data-setting` to its setting.
 * @param {() => Promise<boolean> | boolean | undefined} mayDropBoards asked before keeping is turned off
 * @param {() => void} onChange
 */
export function bindSettings(mayDropBoards, onChange) {
  for (const box of settingBoxes) {
    box.addEventListener("change", async () => {
      const [name, isOn] = [settingOf(box), box.checked];
      if (name === "keep" && !isOn) {
        if (!(await mayDropBoards())) return drawSettings();
        ownBoards.dropAll();
      }
      changeSetting(shelf, name, isOn);
      drawSettings();
      onChange();
    });
  }
  drawSettings();
}
