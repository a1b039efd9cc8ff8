// The orders that Python's and numpy's `shuffle` give for a seed, which Keras's utilities use.
import { multiplesOf } from "../rows/splits.ts";
import { mersenneTwister, plainTwister } from "./twister.ts";

function shuffled(size: number, upTo: (last: number) => number): Int32Array {
  const order = multiplesOf(1, size);
  for (let last = size - 1; last > 0; last--) {
    let other = upTo(last);
    while (other > last) other = upTo(last);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** As `random.randrange(limit)`, for a limit below 2^32. */
export function pythonBelow(limit: number, nextWord: () => number): number {
  for (;;) {
    const drawn = nextWord() >>> Math.clz32(limit);
    if (drawn < limit) return drawn;
  }
}

/** As `random.shuffle`. */
export const pythonOrder = (size: number, nextWord: () => number): Int32Array =>
  shuffled(size, (last) => pythonBelow(last + 1, nextWord));

/** As `random.Random(seed).shuffle`. */
export const pythonPermutation = (size: number, seed: number): Int32Array => pythonOrder(size, mersenneTwister(seed));

/** As numpy's `shuffle`. */
export const numpyOrder = (size: number, nextWord: () => number): Int32Array =>
  shuffled(size, (last) => nextWord() & (-1 >>> Math.clz32(last)));

/** As `np.random.RandomState(seed).shuffle`. */
export const numpyPermutation = (size: number, seed: number): Int32Array => numpyOrder(size, plainTwister(seed));
