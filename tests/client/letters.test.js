import assert from "node:assert/strict";
import { test } from "node:test";
import { jamoOf } from "../../site/js/core/hangul.js";
import { lettersIn, splitter } from "../../site/js/core/letters.js";
import { picker } from "./support.js";

/** The tiles after pressing each character's key in turn. */
const pressed = (text, keys, room) => [...text].reduce((typed, key) => lettersIn(typed.join("") + key, keys, room), []);

test("typed text becomes letters of the alphabet", () => {
  for (const [text, alphabet, fold, expected] of [
    ["Ca\u0301N\u0303 a1", "acnñ", { á: "a" }, "caña"],
    ["ŒUF", "efou", { œ: "oe" }, "oeuf"],
    ["ΦΩΣ ς", "σφω", { ς: "σ" }, "φωσσ"],
    ["Iİ", "ıi", { I: "ı", İ: "i" }, "ıi"],
    ["ê\u0303 𐐀", "êễ𐐨", {}, "ễ𐐨"],
  ]) {
    assert.deepEqual([lettersIn(text, { alphabet, fold }), pressed(text, { alphabet, fold })], [[...expected], [...expected]]);
  }
});

test("characters join into the longest letter, on the last tile too", () => {
  const keys = { alphabet: "' a aa ch g g̱ k k' kw' w".split(" "), fold: {} };
  for (const [text, expected] of [
    ["K’aaa", "k' aa a"],
    ["‘g̱ʼ", "' g̱ '"],
    ["aaaaaa", "aa aa aa"],
    ["gkw", "g k w"],
    ["ggkw'", "g g kw'"],
    ["ggkg", "g g k"],
    ["hac", "a c"],
    ["cacha", "a ch a"],
  ]) {
    assert.equal(pressed(text, keys, 3).join(" "), expected, text);
  }
});

test("any word can be typed a character at a time", () => {
  const pick = picker(5);
  const piece = () => Array.from({ length: pick([1, 1, 2, 3, 4]) }, () => pick("abc'")).join("");
  for (let round = 0; round < 2000; round++) {
    const alphabet = Array.from({ length: 6 }, piece);
    const tiles = splitter(alphabet)(Array.from({ length: 5 }, () => pick(alphabet)).join(""));
    if (tiles.every((tile) => alphabet.includes(tile))) assert.deepEqual(pressed(tiles.join(""), { alphabet, fold: {} }, tiles.length), tiles, `${alphabet}`);
  }
});

test("Korean syllables and the keys that make them give the same jamo", () => {
  for (const [syllables, keys, expected] of [["과학", "ㄱㅗㅏㅎㅏㄱ", "ㄱㅘㅎㅏㄱ"], ["닭", "ㄷㅏㄹㄱ", "ㄷㅏㄺ"], ["달기", "ㄷㅏㄹㄱㅣ", "ㄷㅏㄹㄱㅣ"], ["의", "ㅇㅡㅣ", "ㅇㅡㅣ"]]) {
    const letters = ["ㅘ", "ㄺ"];
    const byKey = [...keys].reduce((typed, key) => jamoOf(typed + key, letters), "");
    assert.deepEqual([jamoOf(syllables, letters), jamoOf(syllables.normalize("NFD"), letters), byKey], [expected, expected, expected]);
  }
});
