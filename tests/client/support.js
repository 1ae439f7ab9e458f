// Where the tests find the built programs, the editions and a scratch folder.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { dayOf } from "../../site/js/core/calendar.js";
import { splitter } from "../../site/js/core/letters.js";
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

/** The options that run it at another time. */
export const at = (time) => ({ env: { ...process.env, GUESSWORK_NOW: time } });

export const range = (count) => Array.from({ length: count }, (_, i) => i);

export const jsonLines = (text) => text.split("\n").filter(Boolean).map((line) => JSON.parse(line));

/** An edition in the client's shape, of six tries and single characters unless its fields say otherwise. */
export function editionOf({ guesses, tries = 6, letters = [...new Set(guesses.join(""))], ...fields }) {
  const split = splitter(letters);
  return { length: split(guesses[0]).length, tries, letters, split, guesses: new Set(guesses), ...fields };
}

/** An edition as its own files give it. */
export function readEdition(folder) {
  const lines = (name) => readFileSync(join(folder, `${name}.txt`), "utf8").trimEnd().split("\n");
  const [start, ...daily] = lines("daily");
  const [[rules], tries, letters] = existsSync(join(folder, "rules.txt")) ? lines("rules").map((line) => line.split(" ").slice(1)) : [["r1"]];
  const version = basename(folder).replace(/^\d+/, rules);
  return editionOf({ version, tries: tries && Number(tries), letters, guesses: lines("guesses"), answers: lines("answers"), daily, start: dayOf(start) });
}

/** Every edition in a site's folder. */
export function editionsOf(source) {
  const folder = join(source, "words/editions");
  return readdirSync(folder).filter((name) => /^\d+-/.test(name)).map((name) => readEdition(join(folder, name)));
}

/** Starts a site from answers that are separated by spaces, with more flags of `init`, and gives its folder. */
export function startSite(answers, ...flags) {
  const folder = scratch();
  writeFileSync(join(folder, "answers.txt"), answers.replaceAll(" ", "\n"));
  guesswork(["init", join(folder, "site"), "--answers", join(folder, "answers.txt"), ...flags], at("2027-01-01T12:00:00Z"));
  return join(folder, "site");
}

/** Sets a top-level key of guesswork.toml. */
export function configure(source, key, value) {
  const file = join(source, "guesswork.toml");
  const others = readFileSync(file, "utf8").replace(new RegExp(`^${key} =.*`, "m"), "");
  writeFileSync(file, `${key} = ${JSON.stringify(value)}\n${others}`);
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
