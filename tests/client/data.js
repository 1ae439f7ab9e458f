// Known verdicts on the classic game's list, which isn't ours to ship.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { REPOSITORY } from "./support.js";

const DATA = resolve(REPOSITORY, process.env.GUESSWORK_DATA ?? "../shared/data");

/** Why a test that needs the data is skipped. In CI it fails instead. */
export const noData = !process.env.CI && !existsSync(DATA) && `no data in ${DATA}`;

const linesOf = (name) => readFileSync(join(DATA, name), "utf8").trim().split("\n");

export function classicWords() {
  return { words: linesOf("classic/guesses-12972.txt").map((word) => [...word]), letters: [..."abcdefghijklmnopqrstuvwxyz"] };
}

/** A file's grids in the game's two modes, each with its first impossible row, or 0. */
export function knownGrids(name) {
  const grids = linesOf(name).map((line) => line.split("\t")).filter(([, mode]) => mode === "standard" || mode === "strict");
  return grids.map(([answer, mode, rows, row]) => ({ answer: [...answer], mode, rows: rows.split(" "), row: Number(row) }));
}
