// The rules exist twice. These tests hold the client's copy equal to the library's.

import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { readBundle } from "../../site/js/core/bundle.js";
import { dateOf, dayAt, dayOf } from "../../site/js/core/calendar.js";
import { leadingLength } from "../../site/js/core/days.js";
import { jamoOf } from "../../site/js/core/hangul.js";
import { lettersIn, splitter } from "../../site/js/core/letters.js";
import { endedEarly, newGame, submitted, withTyped } from "../../site/js/core/play.js";
import { CLUES, brokenClue, scoredRow } from "../../site/js/core/rules.js";
import { answerFor, entryInForce, normaliseSeed, seedProblem } from "../../site/js/core/seeds.js";
import { shareText } from "../../site/js/core/share.js";
import { admitted, lengthsOn } from "../../site/js/core/term.js";
import { startInZone, zoneNamed } from "../../site/js/core/zones.js";
import { BINARY, REPOSITORY, at, configure, guesswork, jsonLines, picker, range, readEdition, run, scratch, startSite } from "./support.js";

const ORACLE = join(dirname(BINARY), "examples/oracle");
const JUDGES = resolve(REPOSITORY, process.env.GUESSWORK_DATA ?? "../shared/data", "../tools");
const EDITIONS = readdirSync(join(REPOSITORY, "words/editions"))
  .filter((name) => /^\d+-/.test(name))
  .map((name) => {
    const folder = join(REPOSITORY, "words/editions", name);
    const edition = readEdition(folder);
    return { folder, version: edition.version, edition };
  });

const SEED_PIECES = [
  ...["a", "Z", "-", "7", "seed", "Seed: ", "■", "%20", "<b>", "2027-01-04", "２０２７", "ß", "İ", "я", "語"],
  ...["🎲", "👩‍👩‍👧", "🇪🇸", "❤️", "é", "e\u0301", "\u0323\u0307", "\u0307\u0323", "\u212b", "\u1112\u1161\u11ab", "\u0958"],
  ...[" ", "\u00a0", "\u0085", "\u1680", "\u2000", "\u2003", "\u202f", "\u3000", "\u200b", "\ufeff", "\u180e", "\t", "\u2028", "\u001c"],
];

const ask = (program, args, questions, options) => {
  const replies = jsonLines(run(program, args, { input: questions.map((question) => JSON.stringify(question)).join("\n"), ...options }));
  assert.equal(replies.length, questions.length);
  return replies;
};

function manySeeds() {
  const pick = picker(2);
  const dates = range(1000).flatMap((i) => [dateOf(i * 2932), dateOf(20_500 + i)]);
  const nearDates = ["1969-12-31", "0000-01-01", "2100-02-29", "2027-04-31", "2027-00-10", "2027-1-4", "+2027-01-04", " 2027-01-04\u00a0"];
  const limits = [95, 96, 97].flatMap((count) => ["x", "🎲", "e\u0301"].map((piece) => piece.repeat(count)));
  const mixtures = range(4000).map((i) => range(1 + (i % 6)).map(() => pick(SEED_PIECES)).join(""));
  return ["", "9999-12-31", ...dates, ...nearDates, ...limits, ...mixtures].map((seed) => ({ seed, ...pick(EDITIONS) }));
}

test("Rust and JavaScript accept the same seeds and give them the same answers", () => {
  const cases = manySeeds();
  const replies = ask(ORACLE, [], cases.map(({ seed, version }) => ({ seed, version })));
  cases.forEach(({ seed: typed, edition }, i) => {
    const seed = normaliseSeed(typed);
    const ours = seedProblem(seed) ? "refused" : { seed, answer: answerFor(edition, seed) };
    assert.deepEqual(ours, replies[i].error ? "refused" : replies[i], JSON.stringify(typed));
  });
  assert.ok(replies.filter((reply) => reply.answer).length > 4000);
});

test("Rust and JavaScript agree on scoring and strict legality, at every length", () => {
  const pick = picker(3);
  const games = range(4000).map((i) => {
    const letters = pick(["a b", "a b c", "a ñ ß", "а б в г д", "α 𐐨 z", "ka kw k'", "g̱ gw ll"]).split(" ");
    const answer = range(3 + (i % 8)).map(() => pick(letters));
    // Near misses, since words drawn at random would hardly ever be legal.
    const nearMiss = () => answer.map((letter) => pick([letter, pick(letters)])).join("");
    return { answer: answer.join(""), guesses: range(4).map(nearMiss), letters };
  });
  const replies = ask(ORACLE, [], games);
  games.forEach(({ answer, guesses, letters }, i) => {
    const split = splitter(letters);
    const rows = guesses.map((word) => scoredRow(split(word), split(answer)));
    const patterns = rows.map(({ clues }) => clues.map((clue) => CLUES.indexOf(clue)).join(""));
    const strict = guesses.map((word, turn) => !brokenClue(split(word), rows.slice(0, turn)));
    assert.deepEqual({ patterns, strict }, replies[i], JSON.stringify(games[i]));
  });
  const legal = replies.filter(({ strict }) => strict[1]).length;
  assert.ok(legal > 400 && legal < 3600, `${legal} second guesses were legal`);
});

/** Alphabets that need rules r2, each with its language, and the pieces that its list is written with. */
const R2_SITES = [
  { tries: 7, alphabet: "' a aa b g g̱ k k' kw kw' w", pieces: "’ a aa B g g̱ k k’ kw kw' w".split(" ") },
  { tries: 12, alphabet: String.fromCodePoint(...range(128).map((i) => 0x4e00 + i)) },
  { tries: 2, language: "ko", pieces: [..."과학닭기의사값을아이"] },
  { tries: 9, language: "he", pieces: [..."שלומםןנך", "שָׁ"] },
];

test("under rules r2, they read the same words, give the same answers, and agree on every game played", () => {
  const pick = picker(6);
  for (const { tries, language = "und", alphabet, pieces = [...alphabet] } of R2_SITES) {
    const written = range(400).map(() => range(pick([2, 4, 5])).map(() => pick(pieces)).join(""));
    const source = startSite(written.join(" "), "--tries", `${tries}`, "--language", language, ...(alphabet ? ["--alphabet", alphabet] : []));
    const out = join(scratch(), "public");
    guesswork(["build", "--site", source, "--out", out]);
    const config = JSON.parse(readFileSync(join(out, "index.html"), "utf8").match(/id="game-config">(.*?)<\/script>/)[1]);
    const typed = written.map((text) => lettersIn(jamoOf(text, [...config.alphabet]), config));

    const games = config.editions.flatMap(({ id, bundle }) => {
      const edition = readBundle(readFileSync(join(out, bundle), "utf8"), id);
      const { length, version, answers, split } = edition;
      assert.deepEqual(new Set(typed.filter((letters) => letters.length === length).map((letters) => letters.join(""))), edition.guesses);
      return range(100).map((i) => {
        let game = newGame({ seed: i % 2 ? `s${i}` : dateOf(20_000 + i), length, mode: pick(["standard", "strict"]), version }, edition);
        for (const word of [...range(i % 14).map(() => pick(answers)), game.answer]) game = submitted(withTyped(game, split(word)));
        return game;
      });
    });
    const answers = ask(ORACLE, [source], games.map(({ puzzle }) => puzzle));
    assert.deepEqual(games.map(({ answer }) => answer), answers.map(({ answer }) => answer));
    const input = games.map((game) => shareText(game, { title: "Game", root: "", emoji: false })).join("\n\n");
    assert.match(input, new RegExp(`X/${tries} .*\n.*\nVersion: r2-`));
    assert.deepEqual(jsonLines(guesswork(["verify", "--site", source, "--format", "json"], { input })).map(({ reason }) => reason), games.map(() => "ok"));
  }
});

test("Rust and JavaScript turn the day at the same instant, in zones whose clocks change at midnight too", () => {
  const source = startSite("apple", "--alphabet=aelp");
  for (const name of ["Europe/Madrid", "America/Santiago", "America/Havana", "Asia/Beirut", "Australia/Lord_Howe", "Asia/Kathmandu", "Pacific/Kiritimati"]) {
    configure(source, "time_zone", name);
    const zone = zoneNamed(name);
    // A year that is over, since the two may have different releases of the zones' rules.
    const days = range(366).map((i) => dayOf("2024-01-01") + i);
    const times = days.flatMap((day) => [startInZone(day, zone) - 1, startInZone(day, zone)]);
    const [dates] = ask(ORACLE, [], [{ site: source, times }]);
    assert.deepEqual(dates, days.flatMap((day) => [dateOf(day - 1), dateOf(day)]), name);
    assert.deepEqual(times.map((time) => dateOf(dayAt(time, zone))), dates, name);
  }
});

/** Ways to start a site, each with the edits that follow on later days. */
const SCHEDULES = [
  [[], ["pins", "2027-01-12 orange\n2027-01-12 kiwi"], ["lengths", [4, 6]], ["pins", "2027-02-03 lime"], ["lengths", [4, 5, 6]]],
  [["--keep-order", "--start=2026-12-20"], ["answers", "grape\nlime"], ["pins", "2027-01-20 orange"]],
  [["--one-a-day", "--keep-order", "--start=2027-01-04", "--weekdays=mon-fri"], ["holidays", ["2027-01-11..2027-01-13"]], ["answers", "fig\nlime"]],
  [["--one-a-day"], ["answers", "grape"], ["weekdays", ["tue", "sat"]], ["pins", "2027-02-02 orange"]],
];

test("Rust and JavaScript give each day the same lengths and words, through edits and updates", () => {
  for (const [flags, ...edits] of SCHEDULES) {
    const source = startSite("pear apple banana plum lemon cherry pear", "--alphabet=abcdefghijklmnopqrstuvwxyz", "--language=und", ...flags);
    edits.forEach(([what, value], i) => {
      if (typeof value === "string") appendFileSync(join(source, `words/sources/${what}.txt`), `\n${value}\n`);
      else configure(source, what, value);
      guesswork(["words", "update", "--site", source], at(`${dateOf(dayOf("2027-01-06") + 5 * i)}T12:00:00Z`));
    });
    guesswork(["build", "--site", source]);
    const read = (path) => readFileSync(join(source, "public", path), "utf8");
    const site = { ...JSON.parse(read("index.html").match(/id="game-config">(.*?)<\/script>/s)[1]), ...JSON.parse(read("guesswork.json")) };
    const puzzlesOn = (day) => {
      const seed = dateOf(day);
      return lengthsOn(site, day).sort().map((length) => {
        const { id } = entryInForce(site.index, admitted(site, { seed, length }, day), seed);
        const answer = answerFor(readBundle(read(site.editions.find((edition) => edition.id === id).bundle), id), seed);
        return { date: seed, length, answer };
      });
    };
    const listed = jsonLines(guesswork(["words", "schedule", "--site", source, "--from=2027-01-01", "--days=90", "--format=json"]));
    assert.ok(listed.length > 20);
    assert.deepEqual(range(90).flatMap((i) => puzzlesOn(dayOf("2027-01-01") + i)), listed.map(({ date, length, answer }) => ({ date, length, answer })), `${flags}`);
    for (const { date } of listed.filter(({ pinned }) => pinned)) {
      assert.ok(listed.some((puzzle) => puzzle.date === date && puzzle.pinned && puzzle.length === leadingLength(site.days, date)), date);
    }
  }
});

const ASK_JUDGE = `
import functools, json, pathlib, sys
from share_text import Edition, score
edition = functools.cache(lambda folder: Edition(pathlib.Path(folder)))
for line in sys.stdin.buffer:
    folder, seed, words = json.loads(line)
    answer = edition(folder).answer(seed)
    print(json.dumps([answer, edition(folder).share(seed, "standard", [score(word, answer) for word in words])]))
`;
const noJudge = !process.env.CI && !existsSync(join(JUDGES, "share_text.py")) && `no share_text.py in ${JUDGES}`;

test("an independent implementation gives the same answers and share text", { skip: noJudge }, () => {
  const pick = picker(4);
  const cases = manySeeds().filter(({ seed }) => !seedProblem(normaliseSeed(seed)));
  const games = cases.map(({ seed, version, edition }, i) => {
    let game = newGame({ seed: normaliseSeed(seed), length: edition.length, mode: "standard", version }, edition);
    const words = [...range(i % 7).map(() => pick(edition.answers)), ...(i % 2 ? [game.answer] : [])];
    for (const word of words) game = submitted(withTyped(game, [...word]));
    return game.outcome ? game : endedEarly(game);
  });
  const questions = cases.map(({ folder, seed }, i) => [folder, seed, games[i].rows.map(({ word }) => word)]);
  const replies = ask("python3", ["-B", "-c", ASK_JUDGE], questions, { cwd: JUDGES });
  games.forEach((game, i) => {
    const withoutLink = shareText(game, { title: "Guesswork", root: "", emoji: false }).replace(/\n.*$/, "");
    assert.deepEqual([game.answer, withoutLink], replies[i]);
  });
});
