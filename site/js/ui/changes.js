// Notices what changes while the page is open: the day, and what other tabs store.

import { nextDayTime } from "./page.js";

/**
 * Calls back at the site's midnight, and on each return, since a sleeping device's timers stop.
 * @param {() => void} onMaybeNewDay
 */
export function watchDay(onMaybeNewDay) {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(check, nextDayTime() - Date.now());
  };
  const check = () => {
    onMaybeNewDay();
    wait();
  };
  addEventListener("focus", check);
  document.addEventListener("visibilitychange", check);
  wait();
}

/** @param {() => void} onChange */
export function watchStorage(onChange) {
  // Drawing probes the storage, so answering a probe would have two tabs echo each other for ever.
  addEventListener("storage", ({ key }) => key?.endsWith(":probe") || onChange());
}
