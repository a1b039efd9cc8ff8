// The orders that Python's and numpy's `shuffle` give for a seed, which Keras's utilities use.
import { multiplesOf } from "../splits.ts";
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

/** As `random.Random(seed).shuffle`. */
export function pythonPermutation(size: number, seed: number): Int32Array {
  const nextWord = mersenneTwister(seed);
  return shuffled(size, (last) => nextWord() >>> Math.clz32(last + 1));
}

/** As `np.random.RandomState(seed).shuffle`. */
export function numpyPermutation(size: number, seed: number): Int32Array {
  const nextWord = plainTwister(seed);
  return shuffled(size, (last) => nextWord() & (-1 >>> Math.clz32(last)));
}
