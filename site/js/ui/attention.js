// Notices when the player turns away from the game.

import { gameArea } from "./page.js";

/**
 * @param {() => void} onLeave focus or a click went outside the game's area, or the tab or window lost it
 * @param {() => void} onLostFocus focus fell to nowhere although the player is still at the game
 */
export function watchLeaving(onLeave, onLostFocus) {
  // Safari doesn't focus a tapped button, so a tap inside the game can look like focus leaving it.
  let pressing = false;
  addEventListener("pointerdown", ({ target }) => {
    pressing = gameArea.contains(/** @type {Node} */ (target));
    if (!pressing) onLeave();
  });
  for (const type of ["click", "pointercancel", "keydown"]) {
    addEventListener(type, () => setTimeout(() => (pressing = false)));
  }
  gameArea.addEventListener("focusout", () => {
    const byPress = pressing;
    // Focus hasn't settled yet.
    setTimeout(() => {
      if (gameArea.contains(document.activeElement)) return;
      if (byPress && document.activeElement === document.body) onLostFocus();
      else onLeave();
    });
  });
  addEventListener("blur", onLeave);
  document.addEventListener("visibilitychange", () => document.hidden && onLeave());
}
