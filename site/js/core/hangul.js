// Korean as a keyboard gives it, turned into the jamo that the game is played in.

/** The letters that stand alone, for the parts of a syllable from each of these code points on. @type {[number, string][]} */
const STANDALONE = [
  [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
  [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
  [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
];

/** Each letter that has no key on the two-set layout, then the two keys that make it. */
const COMPOUNDS = "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ".split(" ");

/** @param {string} part */
function standalone(part) {
  const code = part.charCodeAt(0);
  return STANDALONE.map(([first, letters]) => letters[code - first]).find(Boolean) ?? part;
}

/**
 * An input method gives whole syllables, and a bare keyboard a key at a time. Both come to the same jamo.
 * @param {string} text
 * @param {string[]} letters a compound that isn't among them stays as its two keys
 */
export function jamoOf(text, letters) {
  const jamo = text.replace(/[가-힣]/g, (syllable) => syllable.normalize("NFD")).replace(/[\u1100-\u11ff]/g, standalone);
  return COMPOUNDS.reduce((typed, [compound, first, second]) => {
    const apart = typed.replaceAll(compound, first + second);
    // A consonant before a vowel starts the next syllable.
    return letters.includes(compound) ? apart.replace(new RegExp(`${first}${second}(?![ㅏ-ㅣ])`, "g"), compound) : apart;
  }, jamo);
}
