// The check page judges as `guesswork verify` does. These tests hold its reader and its search equal to the command's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decide } from "../../site/js/core/judging/decide.js";
import { claimOf, rulingOn, wordsOf } from "../../site/js/core/judging/verdict.js";
import { findResults } from "../../site/js/core/reading/find.js";
import { CLUES, brokenClue, scoredRow } from "../../site/js/core/rules.js";
import { answerFor } from "../../site/js/core/seeds.js";
import { endingOf, shareText } from "../../site/js/core/share.js";
import { classicWords, knownGrids, noData } from "./data.js";
import { REPOSITORY, editionsOf, guesswork, jsonLines, picker, range, startSite } from "./support.js";

const digitsOf = (row) => row.clues.map((clue) => CLUES.indexOf(clue)).join("");

function shareOf(edition, seed, mode, rows, emoji) {
  const record = { seed, length: edition.length, mode, version: edition.version, tries: edition.tries, rows };
  return shareText(endingOf({ ...record, outcome: /^2+$/.test(rows.at(-1)) ? "won" : "lost" }), { title: "Club", root: "https://example.org/", emoji });
}

/** Compares the rulings on each text's results of our own, and gives how often each reason came. */
function assertSameRulings(source, texts) {
  const editions = editionsOf(source);
  const listed = editions.map(({ version, length }) => ({ id: version.slice(3), length }));
  const input = texts.map((text) => JSON.stringify({ text })).join("\n");
  const theirs = texts.map(() => []);
  for (const { line, verdict, reason, row, version } of jsonLines(guesswork(["verify", "--site", source, "--format", "json"], { input, status: 1 }))) {
    if (version !== undefined) theirs[line - 1].push({ verdict, reason, ...(row && { row }) });
  }
  const reasons = {};
  texts.forEach((text, i) => {
    const ours = findResults(text).results.filter(({ header }) => header).map((found) => {
      const claim = claimOf(found, listed);
      return claim.verdict ? claim : rulingOn(found, claim, editions.find(({ version }) => version.endsWith(claim.version.slice(3))));
    });
    assert.deepEqual(ours, theirs[i], `${JSON.stringify([ours, theirs[i]])} for ${JSON.stringify(text)}`);
    for (const { reason } of ours) reasons[reason] = (reasons[reason] ?? 0) + 1;
  });
  return reasons;
}

/** Real games, of which most then have a tile changed, a row repeated or two rows swapped. */
function gridsNearTheEdge(edition, count, pick) {
  const words = wordsOf(edition);
  return range(count).map((i) => {
    const [seed, mode] = [`s${i}`, pick(["standard", "strict"])];
    const answer = edition.split(answerFor(edition, seed));
    const played = [];
    for (let tried = 0, wanted = pick(range(edition.tries)); played.length <= wanted && tried < 60; tried++) {
      const word = pick(words);
      if (`${word}` !== `${answer}` && (mode === "standard" || !brokenClue(word, played))) played.push(scoredRow(word, answer));
    }
    const rows = played.map(digitsOf);
    const [at, other, tile] = [pick(range(rows.length)), pick(range(rows.length)), pick(range(edition.length))];
    pick([
      () => {},
      () => (rows[at] = rows[at].slice(0, tile) + pick("012") + rows[at].slice(tile + 1)),
      () => (rows[at] = rows[at].slice(0, tile) + pick("12") + rows[at].slice(tile + 1)),
      () => rows.splice(at, 0, ...range(pick([1, 2, 4])).map(() => rows[at])),
      () => rows.push(rows.at(-1), rows.at(-1)),
      () => ([rows[at], rows[other]] = [rows[other], rows[at]]),
    ])();
    return shareOf(edition, seed, mode, [...rows, ...pick([[], ["2".repeat(edition.length)]])].slice(0, edition.tries));
  });
}

test("20,000 grids near the edge of the possible get the command's verdict, reason and row", (t) => {
  const pick = picker(7);
  const madeUp = (letters, length, count, tries) => {
    const words = range(count).map(() => range(length).map(() => pick(letters)).join(""));
    return startSite(words.join(" "), "--language", "und", "--alphabet", letters.join(" "), "--tries", `${tries}`);
  };
  const sites = [
    [REPOSITORY, 600],
    [madeUp([..."abcdefghijkl"], 4, 400, 6), 8000],
    [madeUp("a e i k' kw ll ng o u".split(" "), 6, 400, 12), 5000],
    [madeUp([..."abcdef"], 10, 300, 4), 2000],
    [madeUp(range(128).map((i) => String.fromCodePoint(0x4e00 + i)), 3, 300, 9), 3200],
  ];
  const counts = sites.map(([source, count]) => assertSameRulings(source, editionsOf(source).flatMap((edition) => gridsNearTheEdge(edition, count, pick))));
  t.diagnostic(JSON.stringify(counts));
  for (const reason of ["ok", "no-such-word", "needs-repeat", "breaks-mode"]) {
    assert.ok(counts.reduce((sum, reasons) => sum + (reasons[reason] ?? 0), 0) > 1000, reason);
  }
});

const CHATTER = [
  ...["", " ", "so close!", "I got 4/6 yesterday", "■■■■", "·◆·■", "🟩🟩", "🟥🟥🟥🟥", "· · ·", "Seed: x", "Version: r1-00000000", "3/14/25"],
  ...["Wordle 680 2/6\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩", "Wordle 1,204 X/6*", "Quordle 12", "Woordle #145 3/6", "Connections", "Mira: well done ◆◆◆◆", "```"],
];
const SPELLINGS = [":large_green_square:", ":white\\_large\\_square:", "&middot;", "&#x25a0;", "&amp;times;", "🟨", "⬜\ufe0f", "◆\u200f", "×", "■ "];

/** What chat apps and people do to a text. */
function damages(pick) {
  const inLines = (change) => (text) => {
    const lines = text.split("\n");
    change(lines, pick(range(lines.length)));
    return lines.join("\n");
  };
  const inCharacters = (replacement) => (text) => {
    const characters = [...text];
    characters[pick(range(characters.length))] = replacement();
    return characters.join("");
  };
  return [
    inLines((lines, at) => lines.splice(at, 1)),
    inLines((lines, at) => (lines[at] = lines[at].replaceAll("-", "–"))),
    inLines((lines, at) => lines.splice(at, 0, lines[at])),
    inLines((lines, at) => lines.splice(at, 0, pick(CHATTER))),
    inLines((lines, at) => lines.splice(at + 1, 0, "", pick(CHATTER))),
    inLines((lines, at) => (lines[at] += ` ${pick(CHATTER)}`)),
    inLines((lines, at) => (lines[at] = `${pick(CHATTER)} ${lines[at]}`)),
    inLines((lines, at) => lines.splice(at, 2, lines.slice(at, at + 2).join(pick(["", " "])))),
    inLines((lines, at) => (lines.length = at + 1)),
    inCharacters(() => ""),
    inCharacters(() => pick([..."0137X/*\\ é\t■·", "\u200e", "\u00a0"])),
    (text) => text.replace(/[\dX](?=\/\d)/, pick("0123479x")),
    (text) => text.replace(/\/\d/, pick(["/5", "/12", "/66"])),
    (text) => text.replace(/r\d-/, pick(["r1-", "r2-", "R1\\-", "r3-"])),
    (text) => text.replaceAll("\n", pick(["\r\n", "\n\n", " ", "<br>", "<br />\n", "  \n"])),
    (text) => text.replace(/.+/g, pick(["> $&", "||$&||", "`$&`", "**$&**", ">!$&!<", "\u200f$&\u200f", "\u2067$&\u2069"])),
    (text) => text.replaceAll(pick("■◆·"), pick(SPELLINGS)),
    (text) => text.replace(/[■◆·]/g, pick(["$& ", "||$&||"])),
    (text) => pick([text.toUpperCase(), text.toLowerCase(), text.normalize("NFD")]),
  ];
}

test("damaged texts are read as the command reads them", (t) => {
  const pick = picker(8);
  const source = startSite(range(300).map(() => range(4).map(() => pick("abcdefg")).join("")).join(" "), "--language", "und", "--alphabet", "abcdefg");
  const [edition] = editionsOf(source);
  const share = () => {
    const seed = pick(["2027-01-04", "club", "café 3/6", "■■■■ Seed: *x*", "שלום"]);
    const answer = edition.split(answerFor(edition, seed));
    const rows = range(pick(range(7))).map(() => digitsOf(scoredRow(pick(wordsOf(edition)), answer)));
    return shareOf(edition, seed, pick(["standard", "strict"]), [...rows, ...pick([[], ["2222"]])].slice(0, 6), pick([false, false, true]));
  };
  const harms = damages(pick);
  const texts = range(Number(process.env.DAMAGED ?? 8000)).map(() => {
    const post = range(pick([1, 1, 2])).map(share).join(pick(["\n", "\n\n", " "]));
    return range(pick([1, 2, 3])).reduce((text) => pick(harms)(text), post);
  });
  const reasons = assertSameRulings(source, texts);
  t.diagnostic(JSON.stringify(reasons));
  for (const reason of ["ok", "wrong-score", "incomplete-grid", "malformed", "altered-seed", "unknown-version"]) assert.ok(reasons[reason] > 50, reason);
});

test("a chat is read a message at a time, and a classic share is found but has no header of ours", () => {
  const [edition] = editionsOf(REPOSITORY);
  const cutShort = shareOf(edition, "club", "standard", ["0000", "2222"]).split("\n").slice(0, 4).join("\n");
  for (const stamp of ["3/14/25, 9:05\u202fAM - ", "\u200e[14.03.25, 09:05:00] ", "[09:05, 14/03/2025] ", "[14/03, 09:05] "]) {
    const chat = `${stamp}Mira: ${cutShort}\n${stamp}Ben: look\n■■■■\n${stamp}~ Ana: Wordle 1,204 1/6\n🟩🟩🟩🟩🟩\n${stamp}Ben: Club 1/6 (4 letters, strict)`;
    const { results, cut } = findResults(chat);
    assert.deepEqual([results.map(({ sender, puzzle, rows }) => [sender, puzzle, rows]), cut], [[["Mira", undefined, ["0000"]], ["Ana", "1204", ["22222"]]], 1]);
    assert.equal(jsonLines(guesswork(["verify", "--site", REPOSITORY, "--format", "json"], { input: chat, status: 2 }))[0].reason, "incomplete-grid");
  }
});

test("every known verdict in our two modes is reached, and every witness is a legal game", { skip: noData }, () => {
  const lexicon = classicWords();
  const grids = [...knownGrids("verdicts.tsv"), ...knownGrids("slow-grids.tsv")];
  assert.ok(grids.length > 2000);
  for (const { answer, mode, rows, row } of grids) {
    const decision = decide(lexicon, answer, mode, rows);
    assert.equal(decision.row ?? 0, row, `${answer} ${mode} ${rows}`);
    if (row) continue;
    const game = decision.witness.map((word) => scoredRow(word, answer));
    assert.deepEqual([game.map(digitsOf), new Set(game.map(({ word }) => word)).size], [rows, rows.length]);
    assert.ok(mode === "standard" || game.every(({ letters }, i) => !brokenClue(letters, game.slice(0, i))));
  }
});
