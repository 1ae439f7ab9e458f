// Notices what changes while the page is open: the day, the site, and what other tabs store.

import { periodOn } from "../core/days.js";
import { config, currentDate, gameArea, nextDayTime } from "./page.js";
import { loadPuzzle } from "./player.js";

/**
 * Calls back at the site's midnight, and on each return, since a sleeping device's timers stop.
 * @param {() => void} onMaybeNewDay
 */
function watchDay(onMaybeNewDay) {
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

/** Whether the days that the page holds may not do: it has only the latest, and a restored tab may be weeks old. */
function lacksDays() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return !visit?.transferSize || !periodOn(config.days, config.one_a_day ? "" : currentDate());
}

/** Whether a redeploy has changed what the page's script was built for. @param {typeof config} site */
function hasOutgrownPage({ time_zone, utc_offset_minutes, days = [] }) {
  const isMoved = time_zone ? time_zone !== config.time_zone : config.time_zone || utc_offset_minutes !== config.utc_offset_minutes;
  return isMoved || (!config.one_a_day && days.some(({ one }) => one));
}

/**
 * Calls back when the day may have turned, and again with the site's latest days.
 * @param {() => void} onChange
 */
export function watchSite(onChange) {
  let isAsking = false;
  const ask = async (/** @type {boolean} */ mayReload) => {
    if (isAsking || document.hidden) return;
    isAsking = true;
    const site = await loadPuzzle.refresh();
    isAsking = false;
    if (!site) return;
    config.glossary = site.glossary;
    if (mayReload && hasOutgrownPage(site) && gameArea.dataset.phase === "setup") location.reload();
    else onChange();
  };
  watchDay(() => {
    onChange();
    ask(true);
  });
  // A host may still have the old page, so reloading here could go on for ever.
  if (lacksDays()) ask(false);
}

/** @param {() => void} onChange */
export function watchStorage(onChange) {
  // Drawing probes the storage, so answering a probe would have two tabs echo each other for ever.
  addEventListener("storage", ({ key }) => key?.endsWith(":probe") || onChange());
}
