// Records what a release writes and prints. README.md says how to run it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { CLIPBOARD, Player } from "../browser/player.js";
import { guesswork, scratch, serveFolder } from "../browser/support.js";
import { BINARY } from "../client/support.js";

/** The clock of the Rust tests. */
const NOW = "2027-01-15T12:00:00Z";
const FILLERS = { 4: ["nest", "claw", "wing", "beak", "seed", "eggs"], 5: ["slate", "chirp", "brood", "wings", "plume", "flock"] };
/** Each game is a win after `misses` guesses, unless it has six of them or `ends` early. */
const GAMES = [
  { day: "2027-01-05", misses: 2 },
  { day: "2027-01-06", misses: 3 },
  { day: "2027-01-06", misses: 1, length: 4 },
  { day: "2027-01-11", misses: 6 },
  { day: "2027-01-12", misses: 1, length: 4, strict: true },
  { day: "2027-01-13", misses: 1, seed: "friday café", ends: true },
  { day: "2027-01-14", misses: 0 },
  { day: "2027-01-14", misses: 2, emoji: true },
];
/** What to give a flag whose help lists no values, by its placeholder. Any other gets a 5. */
const SAMPLE_VALUES = {
  ADDRESS: ["127.0.0.1"],
  DATE: ["2027-02-01"],
  ID: ["3e0db58e"],
  MODE: ["classic", "standard", "hard", "strict"],
  TAG: ["es"],
  WORD: ["crane"],
  "[PLAYER=]WORD": ["crane", "Ana=crane"],
  "WORD:CLUES": ["crane:00100"],
};

const clock = (now) => ({ env: { ...process.env, GUESSWORK_NOW: now } });
const run = (line, { now = NOW } = {}) => guesswork(line.split(" "), clock(now));

function makeSite() {
  run("words update --site site", { now: "2027-01-04T12:00:00Z" });
  appendFileSync("site/words/sources/answers.txt", "macaw\nvireo\nteal\n");
  run("words update --site site", { now: "2027-01-09T12:00:00Z" });
  run("solve --site site --save --prove --top 3");
  run("solve --after slate:00202 --top 1 --prove --resume proof.jsonl --threads 1");
  writeFileSync("site/words/hyper.jsonl", run("hyper --site site --ladder --games 4 --opener crane,stork,slate --format json"));
  run("build --site site --out public");
}

async function playGames(t) {
  const url = await serveFolder("public");
  const player = await Player.arrive(t, url, { time: `${GAMES[0].day}T09:00:00Z`, ...CLIPBOARD });
  const shares = [];
  for (const [index, { day, misses, length = 5, seed, strict, ends, emoji }] of GAMES.entries()) {
    await player.returnsAt(`${day}T09:0${index}:00Z`);
    await player.page.reload();
    await player.start({ seed, length, strict });
    await player.guess(...FILLERS[length].slice(0, misses));
    if (ends) await player.giveUp();
    else if (misses < 6) await player.guess(run(`answer --site site --seed ${day} --length ${length}`).trim().toLowerCase());
    await player.reaches("over");
    if (emoji) await player.field("Use emoji squares").check();
    shares.push(await player.copied());
  }

  mkdirSync("browser");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.click("Export")]);
  await download.saveAs("browser/export.json");
  await player.returnsAt(NOW);
  await player.page.reload();
  await player.field("Keep an unfinished board").check();
  await player.start({ seed: "unfinished", strict: true });
  await player.guess("slate");
  await player.page.keyboard.type("ro");
  const storage = await player.page.evaluate(() => ({ ...localStorage }));
  writeFileSync("browser/local-storage.json", `${JSON.stringify(storage, Object.keys(storage).sort(), 2)}\n`);
  return shares;
}

/** A WhatsApp export. Ben also posts one of Ana's games as his own, and so has a second result. */
function chatOf(shares) {
  const post = (index, name) => `${GAMES[index].day.split("-").reverse().join("/")}, 18:0${index} - ${name}: ${shares[index]}\n`;
  return shares.map((_, index) => post(index, index % 3 === 2 ? "Ben" : "Ana") + (index === 6 ? post(index, "Ben") : "")).join("");
}

/** JSON Lines of a share that is whole, and of others that are wrong in one way each. */
function faultsOf(shares) {
  const texts = [
    shares[0],
    shares[0].replace("3/6", "2/6"),
    shares[0].replace(/^[■◆·]+$/m, "■■■■◆"),
    shares[0].replace(/^[■◆·]+$/m, "■■■"),
    shares[0].replace("■■■■■\n", ""),
    shares[0].replace(/r1-\w+/, "r1-00000000"),
    shares[3].replace("standard", "strict"),
    shares[5].replace("café", "cafe"),
    "Wordle 680 1/6\n🟩🟩🟩🟩🟩",
  ];
  return texts.map((text) => `${JSON.stringify({ text, author: "Ode" })}\n`).join("");
}

/** Runs the commands of the transcript in a copy of this folder, and writes down what each gives. */
function transcript() {
  const cwd = scratch();
  cpSync(".", cwd, { recursive: true });
  const replay = (line) => {
    const [command, input] = line.slice(2).split(" < ");
    const [program, ...args] = command.split(" ");
    const options = { cwd, encoding: "utf8", input: input && readFileSync(input), ...clock(NOW) };
    const { stdout, status } = spawnSync(program === "cp" ? program : join(dirname(BINARY), program), args, options);
    return `${line}\n${stdout}${status ? `? ${status}\n` : ""}`;
  };
  return readFileSync("commands.txt", "utf8").match(/^\$ .*/gm).map(replay).join("\n");
}

/** A line for each flag in the help of a command and of its subcommands, and for each of a flag's listed values. */
function flagsOf(command) {
  const [program, ...path] = command.split(" ");
  const help = spawnSync(join(dirname(BINARY), program), [...path, "-h"], { encoding: "utf8" }).stdout;
  const flags = [...help.matchAll(/^ {2}(?:(-\w), | {4})(--[\w-]+)(?: \[?<(.+?)>)?(.*(?:\n {8,}.*)*)/gm)].flatMap(([, short, long, value, text]) => {
    const values = text.replace(/\s+/g, " ").match(/possible values: (.*?)]/)?.[1].split(", ") ?? SAMPLE_VALUES[value] ?? [value && "5"];
    return [short, long].filter(Boolean).flatMap((flag) => values.map((value) => [command, flag, value].filter(Boolean).join(" ")));
  });
  const subcommands = help.match(/^Commands:\n((?: .*\n)+)/m)?.[1].match(/(?<=^ {2})(?!help)[\w-]+/gm) ?? [];
  return [...flags, ...subcommands.flatMap((name) => flagsOf(`${command} ${name}`))];
}

test("record a release", async (t) => {
  assert.ok(existsSync("commands.txt") && !existsSync("site/words/editions"), "run this in a new folder of inputs");
  makeSite();
  const shares = await playGames(t);
  writeFileSync("shares.txt", `${shares.join("\n\n")}\n`);
  writeFileSync("chat.txt", chatOf(shares));
  writeFileSync("faults.jsonl", faultsOf(shares));
  run("gallery --site site chat.txt --openers inputs/openers.toml --out gallery");
  // The client's scripts and the icons are most of the bytes, and nothing reads them back.
  for (const file of readdirSync(".", { recursive: true })) if (/^(public|gallery)\/.*\.(js|png)$/.test(file)) rmSync(file);
  writeFileSync("commands.txt", transcript());
  writeFileSync("flags.txt", `${["guesswork", "guesswork-verify"].flatMap(flagsOf).join("\n")}\n`);
});
