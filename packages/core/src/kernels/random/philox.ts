// Philox 4x32-10, from Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3" (2011).

const WORD = 2 ** 32;
const [MULTIPLIER_A, MULTIPLIER_B] = [0xd2511f53, 0xcd9e8d57];
const [KEY_STEP_A, KEY_STEP_B] = [0x9e3779b9, 0xbb67ae85];

/** The product is off by far less than a word, so taking away its exact low word and rounding gives the high one. */
const highWord = (a: number, b: number, low: number): number => ((a * b - (low >>> 0)) / WORD + 0.5) | 0;

/** The low and the high word of a 64-bit integer. */
export function wordPair(value: number | bigint): [number, number] {
  if (typeof value === "number") return [value >>> 0, Math.floor(value / WORD) >>> 0];
  return [Number(BigInt.asUintN(32, value)), Number(BigInt.asUintN(32, value >> 32n))];
}

/** A sequence of random 32-bit words, made in blocks of four from a key of two words and a counter of four. */
export class Philox {
  readonly #key: readonly number[];
  readonly #counter: number[];
  readonly #block = new Uint32Array(4);
  #used = 4;

  constructor(key: readonly number[], counter: readonly number[]) {
    this.#key = key;
    this.#counter = [...counter];
  }

  /** The sequence of a stateful op's two seeds. */
  static seeded(first: number | bigint, second: number | bigint): Philox {
    return new Philox(wordPair(first), [0, 0, ...wordPair(second)]);
  }

  /** The sequence of a stateless op's two seeds, which are scrambled first so that neither half needs to be good. */
  static scrambled(first: number | bigint, second: number | bigint): Philox {
    const mixer = new Philox([0x3ec8f720, 0x02461e29], [...wordPair(first), ...wordPair(second)]);
    return new Philox([mixer.next(), mixer.next()], [0, 0, mixer.next(), mixer.next()]);
  }

  /** Another generator, which starts this many blocks further on. */
  skipping(blocks: number): Philox {
    const other = new Philox(this.#key, this.#counter);
    other.#advance(blocks);
    return other;
  }

  next(): number {
    if (this.#used === 4) this.#refill();
    return this.#block[this.#used++];
  }

  #advance(blocks: number): void {
    const counter = this.#counter;
    for (let at = 0, carry = blocks; at < 4 && carry > 0; at++) {
      const sum = counter[at] + carry;
      counter[at] = sum >>> 0;
      carry = Math.floor(sum / WORD);
    }
  }

  #refill(): void {
    const counter = this.#counter;
    let a = counter[0] | 0;
    let b = counter[1] | 0;
    let c = counter[2] | 0;
    let d = counter[3] | 0;
    let keyA = this.#key[0] | 0;
    let keyB = this.#key[1] | 0;
    for (let round = 0; round < 10; round++) {
      const lowA = Math.imul(a, MULTIPLIER_A);
      const lowC = Math.imul(c, MULTIPLIER_B);
      const highA = highWord(a >>> 0, MULTIPLIER_A, lowA);
      a = highWord(c >>> 0, MULTIPLIER_B, lowC) ^ b ^ keyA;
      b = lowC;
      c = highA ^ d ^ keyB;
      d = lowA;
      keyA = (keyA + KEY_STEP_A) | 0;
      keyB = (keyB + KEY_STEP_B) | 0;
    }
    const block = this.#block;
    block[0] = a;
    block[1] = b;
    block[2] = c;
    block[3] = d;
    this.#used = 0;
    this.#advance(1);
  }
}
