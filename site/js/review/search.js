// Finds the guess that leaves the fewest answers on average. Scoring each pair of words in turn would take many seconds.
//
// A row's clues are a number in base 3, which is a sum over the guess's distinct letters. What one letter adds depends only
// on its places in the guess and in the answer. So each letter with its places has a column of what it adds against every
// answer, and a guess is scored against them all by adding a few columns.
//
// It runs once, mostly before the engine has optimised it, and then destructuring and callbacks are slow. Hence the plain loops.

/** A letter's index, above a bit for each of its places in a word. */
const PLACE_BITS = 10;
/** How many columns are added in one pass, and how many pairs of answers between two looks at the total. */
const WIDTH = 6;
const STRIDE = 32;

/** @param {number} bits */
function countBits(bits) {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Makes the function that gives a word's distinct letters, each with its places.
 * @param {string[]} alphabet
 * @returns {(word: string[]) => number[]}
 */
export function placerOf(alphabet) {
  const indices = new Map(alphabet.map((letter, index) => [letter, index << PLACE_BITS]));
  return (word) => {
    /** @type {number[]} */
    const parts = [];
    for (let place = 0; place < word.length; place++) {
      let part = indices.get(word[place]) ?? 0;
      let first = true;
      for (let other = 0; other < word.length; other++) {
        if (word[other] !== word[place]) continue;
        part |= 1 << other;
        first &&= other >= place;
      }
      if (first) parts.push(part);
    }
    return parts;
  };
}

/** What a letter adds to a row. @param {number} guessed its places in the guess @param {number} hidden those in the answer */
function partOfRow(guessed, hidden) {
  let sum = 0;
  let unmatched = countBits(hidden & ~guessed);
  for (let place = 1, weight = 1; place <= guessed; place <<= 1, weight *= 3) {
    if (guessed & place) sum += hidden & place ? 2 * weight : unmatched-- > 0 ? weight : 0;
  }
  return sum;
}

/** The answers that are left, arranged for scoring many guesses. */
class Field {
  #count;
  /** For each letter, its places in each answer. @type {Uint16Array[]} */
  #places = [];
  /** For each letter, a bit for each answer that has it. @type {Int32Array[]} */
  #holders = [];
  /** Two answers' sums to a number. @type {Map<number, Int32Array>} */
  #columns = new Map();
  #sums;
  #rest;
  #zeros;
  /** How many answers give each row. */
  #sizes;

  /** @param {number[][]} answers @param {number} length */
  constructor(answers, length) {
    this.#count = answers.length;
    this.#sums = new Int32Array(Math.ceil(answers.length / 2));
    this.#rest = this.#sums.slice();
    this.#zeros = this.#sums.slice();
    this.#sizes = new Int32Array(3 ** length);
    answers.forEach((parts, at) => {
      for (const part of parts) {
        const letter = part >> PLACE_BITS;
        (this.#places[letter] ??= new Uint16Array(2 * this.#sums.length))[at] = part % (1 << PLACE_BITS);
        (this.#holders[letter] ??= new Int32Array(Math.ceil(answers.length / 32)))[at >> 5] |= 1 << at % 32;
      }
    });
  }

  /** @param {number} part of a letter that some answer has */
  #column(part) {
    let column = this.#columns.get(part);
    if (!column) {
      const [places, guessed] = [this.#places[part >> PLACE_BITS], part % (1 << PLACE_BITS)];
      const sums = new Uint16Array(places.length);
      for (let at = 0; at < sums.length; at++) if (places[at]) sums[at] = partOfRow(guessed, places[at]);
      this.#columns.set(part, (column = new Int32Array(sums.buffer)));
    }
    return column;
  }

  /** How many answers have none of these letters. @param {number[]} parts */
  #untouched(parts) {
    const holders = this.#holders;
    let touched = 0;
    for (let at = 0; 32 * at < this.#count; at++) {
      let bits = 0;
      for (let i = 0; i < parts.length; i++) bits |= holders[parts[i] >> PLACE_BITS][at];
      touched += countBits(bits);
    }
    return this.#count - touched;
  }

  /** Just `WIDTH` columns that add up as a guess's do. @param {number[]} parts */
  #columnsOf(parts) {
    const columns = parts.map((part) => this.#column(part));
    if (columns.length > WIDTH) {
      const rest = this.#rest.fill(0);
      for (const column of columns.splice(WIDTH - 1)) for (let at = 0; at < rest.length; at++) rest[at] += column[at];
      columns.push(rest);
    }
    while (columns.length < WIDTH) columns.push(this.#zeros);
    return columns;
  }

  /** As `totalLeft`, but it gives up with any total from the limit on. @param {number[]} guess @param {number} limit */
  total(guess, limit) {
    const parts = guess.filter((part) => this.#places[part >> PLACE_BITS]);
    // The blank row's share is known at once, and many guesses fail on that alone.
    const blank = this.#untouched(parts) ** 2;
    if (blank >= limit) return limit;
    const [a, b, c, d, e, f] = this.#columnsOf(parts);
    const sums = this.#sums;
    const sizes = this.#sizes;
    let pairs = 0;
    let at = 0;
    let total = blank;
    while (at < sums.length && total <= limit) {
      for (const end = Math.min(at + STRIDE, sums.length); at < end; at++) {
        const sum = (sums[at] = (a[at] + b[at] + c[at] + d[at] + e[at] + f[at]) | 0);
        pairs += sizes[sum & 0xffff]++ + sizes[sum >>> 16]++;
      }
      // The squares of the rows' sizes add up to twice the pairs and once the answers. The solved row leaves nothing.
      total = 2 * pairs + 2 * at - sizes[0] ** 2 + blank - sizes[sizes.length - 1];
    }
    if (sizes.length < STRIDE * at) sizes.fill(0);
    else while (at--) sizes[sums[at] & 0xffff] = sizes[sums[at] >>> 16] = 0;
    return total;
  }
}

/**
 * The position of the first guess that leaves the fewest.
 * @param {number[][]} guesses
 * @param {number[][]} answers
 * @param {number} length
 */
export function bestGuess(guesses, answers, length) {
  const field = new Field(answers, length);
  let [best, least] = [0, Infinity];
  // Nothing beats a possible answer that tells all the others apart.
  for (let at = 0; at < guesses.length && least >= answers.length; at++) {
    const total = field.total(guesses[at], least);
    if (total < least) [best, least] = [at, total];
  }
  return best;
}
