// The player's history in storage. Every use reads it afresh, so that tabs don't overwrite each other.
//
// The first release stored format 1 as `history`, and a tab that still runs it may rewrite or remove that entry at any
// time. So format 2 lives in `logbook`, and takes in whatever is new in `history`, which it leaves alone.

import { EMPTY_HISTORY, extended, historyOf, isRecord, merger, readHistory, writeHistory } from "./history.js";
import { sha256 } from "./sha256.js";

/** @typedef {import("./history.js").History} History */

/** The entries that tell of play, beside the history itself. */
const TRACES = ["goes", "boards"];

export class Logbook {
  #shelf;
  #zone;
  /**
   * The texts of the two entries as last seen, and what they held. Years of days aren't parsed for each drawing.
   * @type {{ own: string | null, old: string | null, history: History, isValid: boolean }}
   */
  #seen = { own: null, old: null, history: EMPTY_HISTORY, isValid: true };

  /**
   * @param {import("./shelf.js").Shelf} shelf
   * @param {import("./calendar.js").Zone} zone the site's
   */
  constructor(shelf, zone) {
    this.#shelf = shelf;
    this.#zone = zone;
  }

  /** @param {string | null} text */
  #parse(text) {
    return text === null ? EMPTY_HISTORY : readHistory(text, this.#zone);
  }

  #look() {
    const [own, old] = [this.#shelf.read("logbook"), this.#shelf.read("history")];
    if (own !== this.#seen.own || old !== this.#seen.old) {
      const [history, oldHistory] = [this.#parse(own), this.#parse(old)];
      this.#seen = { own, old, history: history ?? EMPTY_HISTORY, isValid: Boolean(history && oldHistory) };
      const hasNews = history && oldHistory && old && JSON.parse(own ?? "{}").absorbed !== sha256(old);
      if (hasNews) this.#hold(merger(history, oldHistory, false).history);
    }
    return this.#seen;
  }

  /** Invalid history is never overwritten. @param {History} history */
  #hold(history) {
    const { old, isValid } = this.#seen;
    if (!isValid) return;
    const own = writeHistory(history, { absorbed: old ? sha256(old) : undefined });
    this.#shelf.write("logbook", own);
    this.#seen = { own, old, history, isValid };
  }

  /** The history, with every result that has been handed in. */
  history() {
    const { history } = this.#look();
    const results = this.#shelf.list("results");
    if (results.length) {
      this.#hold(results.filter(isRecord).reduce((held, record) => extended(held, historyOf([record], this.#zone)), history));
      this.#shelf.write("results", null);
    }
    return this.#seen.history;
  }

  isValid() {
    return this.#look().isValid;
  }

  /** Whether a result is held for this seed and length, in either mode. @param {{ seed: string, length: number }} puzzle */
  hasResult({ seed, length }) {
    const { records, days } = this.history();
    return [records, days].some((held) => held.some((result) => result.seed === seed && result.length === length));
  }

  /** What importing would change. @param {History} other */
  preview(other) {
    return merger(this.history(), other, true);
  }

  /** @param {History} other @returns {ReturnType<typeof merger>} what changed */
  merge(other) {
    const changes = this.preview(other);
    this.#hold(changes.history);
    return changes;
  }

  /** Takes a fork's totals, but never again, so that clearing the history is rid of them. @param {import("./fork.js").Totals} fork */
  adopt(fork) {
    if (this.#shelf.read("fork") || !this.isValid()) return;
    this.merge({ ...EMPTY_HISTORY, fork });
    if (this.#shelf.isDurable()) this.#shelf.save("fork", {});
  }

  /** @returns {() => void} what brings it all back, beside whatever has been played since */
  clear() {
    const history = this.history();
    const traces = TRACES.map((name) => this.#shelf.load(name));
    for (const name of ["history", "logbook", ...TRACES]) this.#shelf.write(name, null);
    return () => {
      const [{ goes }, { boards = [] }] = traces;
      this.merge(history);
      this.#shelf.save("goes", { goes: { ...goes, ...this.#shelf.load("goes").goes } });
      this.#shelf.save("boards", { boards: this.#shelf.list("boards").concat(boards) });
    };
  }

  /** The text of an export. Invalid history goes out as it is, so that it can be repaired. */
  exported() {
    const history = this.history();
    const { own, old, isValid } = this.#seen;
    return isValid || history !== EMPTY_HISTORY ? writeHistory(history) : `${own ?? old}`;
  }
}
