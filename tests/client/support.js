// Where the tests find the built programs, the editions and a scratch folder.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { dayOf } from "../../site/js/core/calendar.js";
import { Shelf } from "../../site/js/core/shelf.js";

export const REPOSITORY = resolve(dirname(fileURLToPath(import.meta.url)), "../..");
export const BINARY = process.env.GUESSWORK_BIN ?? join(REPOSITORY, "target/debug/guesswork");

const SCRATCH = mkdtempSync(join(tmpdir(), "guesswork-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A folder that is removed when the test process ends. */
export const scratch = () => mkdtempSync(join(SCRATCH, "test-"));

/** Runs a program and gives its output. Any status but the expected one throws. */
export function run(program, args, { input, status = 0, ...options } = {}) {
  const done = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  if (done.error) throw new Error(`cannot run ${program}; tests/run builds what the tests need`, { cause: done.error });
  if (done.status !== status) throw new Error(`${program} ${args.join(" ")} gave status ${done.status}:\n${done.stdout}${done.stderr}`);
  return done.stdout;
}

/** Runs the real binary. */
export const guesswork = (args, options) => run(BINARY, args, options);

export const jsonLines = (text) => text.split("\n").filter(Boolean).map((line) => JSON.parse(line));

/** An edition as its own three files give it, in the client's shape. */
export function readEdition(folder) {
  const lines = (name) => readFileSync(join(folder, `${name}.txt`), "utf8").trimEnd().split("\n");
  const [start, ...daily] = lines("daily");
  return { length: [...daily[0]].length, guesses: new Set(lines("guesses")), answers: lines("answers"), daily, start: dayOf(start) };
}

/** Seeded randomness: gives a function that picks one of a list's items. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** A history record of a win in three, finished some minutes into 2027. */
export function record(seed, minutes, changes) {
  const finished = new Date(Date.UTC(2027, 0, 1, 0, minutes)).toISOString();
  return { seed, length: 5, mode: "standard", outcome: "won", guesses: 3, version: "r1-1a2b3c4d", finished, ...changes };
}

/** An export as the first release wrote it. */
export const firstFormat = (records) => JSON.stringify({ format: 1, records });

/** A file that the first release's client stored or exported. */
export const released = (name) => readFileSync(join(REPOSITORY, "tests/released/browser", name), "utf8");

/** A shelf over a map that stands in for the browser's storage. */
export function shelfOn(entries, path = "/") {
  const storage = {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, text) => entries.set(key, text),
    removeItem: (key) => entries.delete(key),
  };
  return new Shelf(() => storage, path);
}
