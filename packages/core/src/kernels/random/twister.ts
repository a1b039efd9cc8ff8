// MT19937, from Matsumoto and Nishimura, "Mersenne Twister" (1998), with the authors' seeding of 2002.
import { wordPair } from "./philox.ts";

const SIZE = 624;
const SHIFT = 397;

const spread = (state: Int32Array, at: number, factor: number): number =>
  Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);

function twisted(word: number, next: number, far: number): number {
  return far ^ (((word & 0x80000000) | (next & 0x7fffffff)) >>> 1) ^ (-(next & 1) & 0x9908b0df);
}

function refill(state: Int32Array): void {
  for (let at = 0; at < SIZE - SHIFT; at++) state[at] = twisted(state[at], state[at + 1], state[at + SHIFT]);
  for (let at = SIZE - SHIFT; at < SIZE - 1; at++)
    state[at] = twisted(state[at], state[at + 1], state[at + SHIFT - SIZE]);
  state[SIZE - 1] = twisted(state[SIZE - 1], state[0], state[SHIFT - 1]);
}

function tempered(raw: number): number {
  let word = raw ^ (raw >>> 11);
  word ^= (word << 7) & 0x9d2c5680;
  word ^= (word << 15) & 0xefc60000;
  return word ^ (word >>> 18);
}

const unitDouble = (high: number, low: number): number => ((high >>> 5) * 2 ** 26 + (low >>> 6)) * 2 ** -53;

export class Twister {
  /** 624 words, and then how many of them have been used. */
  readonly #state: Int32Array;

  constructor(state: Int32Array = new Int32Array(SIZE + 1)) {
    this.#state = state;
  }

  seed(seed: number): this {
    const state = this.#state;
    state[0] = seed;
    for (let at = 1; at < SIZE; at++) state[at] = spread(state, at, 1812433253) + at;
    state[SIZE] = SIZE;
    return this;
  }

  seedByKey(key: ArrayLike<number>): this {
    const state = this.seed(19650218).#state;
    const mixed = Math.max(SIZE, key.length);
    for (let step = 0, at = 1; step < mixed + SIZE - 1; step++) {
      const part = step % key.length;
      if (step < mixed) state[at] = (state[at] ^ spread(state, at, 1664525)) + key[part] + part;
      else state[at] = (state[at] ^ spread(state, at, 1566083941)) - at;
      if (++at === SIZE) [state[0], at] = [state[SIZE - 1], 1];
    }
    state[0] = 0x80000000;
    return this;
  }

  word(): number {
    const state = this.#state;
    if (state[SIZE] >= SIZE) {
      refill(state);
      state[SIZE] = 0;
    }
    return tempered(state[state[SIZE]++]) >>> 0;
  }

  /** From 0 up to 1, with 53 random bits. */
  double(): number {
    return unitDouble(this.word(), this.word());
  }

  /** As `double` for each item, but twice as fast. */
  fill(doubles: Float64Array): void {
    const state = this.#state;
    for (let at = 0; at < doubles.length; ) {
      doubles[at++] = this.double();
      let used = state[SIZE];
      for (const end = Math.min(doubles.length, at + ((SIZE - used) >> 1)); at < end; used += 2)
        doubles[at++] = unitDouble(tempered(state[used]), tempered(state[used + 1]));
      state[SIZE] = used;
    }
  }
}

const wordsOf = (twister: Twister) => (): number => twister.word();

/** Gives the 32-bit words that Python's `random.Random(seed)` does. */
export function mersenneTwister(seed: number): () => number {
  const [low, high] = wordPair(Math.abs(seed));
  return wordsOf(new Twister().seedByKey(high === 0 ? [low] : [low, high]));
}

/** Gives the words that numpy's `RandomState(seed)` does. */
export function plainTwister(seed: number): () => number {
  return wordsOf(new Twister().seed(seed));
}
