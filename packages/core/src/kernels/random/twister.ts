// MT19937, from Matsumoto and Nishimura, "Mersenne Twister" (1998), with the authors' seeding of 2002.
import { wordPair } from "./philox.ts";

const SIZE = 624;
const SHIFT = 397;

const spread = (state: Uint32Array, at: number, factor: number): number =>
  Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);

function stateOf(seed: number): Uint32Array {
  const state = new Uint32Array(SIZE);
  state[0] = seed;
  for (let at = 1; at < SIZE; at++) state[at] = spread(state, at, 1812433253) + at;
  return state;
}

/** Gives the 32-bit words that Python's `random.Random(seed)` does. */
export function mersenneTwister(seed: number): () => number {
  const [low, high] = wordPair(Math.abs(seed));
  const key = high === 0 ? [low] : [low, high];
  const state = stateOf(19650218);
  for (let step = 0, at = 1; step < 2 * SIZE - 1; step++) {
    const part = step % key.length;
    if (step < SIZE) state[at] = (state[at] ^ spread(state, at, 1664525)) + key[part] + part;
    else state[at] = (state[at] ^ spread(state, at, 1566083941)) - at;
    if (++at === SIZE) [state[0], at] = [state[SIZE - 1], 1];
  }
  state[0] = 0x80000000;
  return wordsOf(state);
}

/** Gives the words that numpy's `RandomState(seed)` does. */
export function plainTwister(seed: number): () => number {
  return wordsOf(stateOf(seed));
}

function wordsOf(state: Uint32Array): () => number {
  let at = 0;
  return () => {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    let word = state[(at + SHIFT) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = word;
    at = (at + 1) % SIZE;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}
