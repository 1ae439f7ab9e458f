// Keeps the second half of a double tap from hitting what the first half brought up.

import { make } from "./dom.js";
import { gameArea } from "./page.js";

/** A tap this soon after another, and this near it, was aimed at the same thing. */
const DOUBLE_TAP_MS = 500;
const REACH_PX = 36;

const shield = make("div", {});
/** @type {MouseEvent | undefined} */
let recentTap;
let tapTimer = 0;

export const dialogInFront = () => document.querySelector("dialog[open]");

/** Covers the spot that has just been tapped, if one has, for as long as a double tap takes. Call it when the screen changes. */
export function shieldLastTap() {
  if (!recentTap) return;
  const { clientX, clientY } = recentTap;
  shield.style.cssText = `position:fixed;z-index:9;left:${clientX - REACH_PX}px;top:${clientY - REACH_PX}px;padding:${REACH_PX}px;touch-action:manipulation`;
  (dialogInFront() ?? gameArea).append(shield);
}

function forgetTap() {
  recentTap = undefined;
  shield.remove();
}

// Focus stays where the new screen put it.
shield.addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("click", (event) => {
  // A key press also makes a click, with a count of 0.
  if (!event.detail) return;
  if (event.target !== shield) forgetTap();
  recentTap = event;
  clearTimeout(tapTimer);
  tapTimer = setTimeout(forgetTap, DOUBLE_TAP_MS);
}, true);
