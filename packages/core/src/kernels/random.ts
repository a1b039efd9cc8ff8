import { multiplesOf } from "./splits.ts";
import { allocate } from "./storage.ts";

/** Gives numbers in [0, 1) with at least 32 random bits, as `Math.random` does. */
export type Source = () => number;

const WORD = 2 ** 32;

/** The Small Fast Counting generator, started from four 32-bit words. */
export function sourceFrom(words: readonly number[]): Source {
  let [a, b, c, counter] = words;
  function next(): number {
    const sum = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / WORD;
  }
  // Neighbouring seeds need some rounds to drift apart.
  for (let round = 0; round < 20; round++) next();
  return next;
}

const bits = (source: Source, count: number): number => Math.floor(source() * 2 ** count);
const unitDouble = (source: Source): number => (bits(source, 26) * 2 ** 27 + bits(source, 27)) / 2 ** 53;

/** In [0, 1). A float32 gets only as many bits as it can hold, so that none rounds up to 1. */
export function uniformFloats(source: Source, size: number, single: boolean): Float64Array {
  const draw = single ? () => bits(source, 24) / 2 ** 24 : () => unitDouble(source);
  return (allocate("float64", size) as Float64Array).map(draw);
}

/** With mean 0 and standard deviation 1, by the Box-Muller transform. */
export function normalFloats(source: Source, size: number): Float64Array {
  const draw = (): number => Math.sqrt(-2 * Math.log(1 - unitDouble(source))) * Math.cos(2 * Math.PI * source());
  return (allocate("float64", size) as Float64Array).map(draw);
}

/** Expects `low` below `high`. */
export function uniformInt32s(source: Source, size: number, low: number, high: number): Int32Array {
  return (allocate("int32", size) as Int32Array).map(() => low + Math.floor(unitDouble(source) * (high - low)));
}

/** Expects `low` below `high`. Scaling 96 bits leaves no bias that could be measured. */
export function uniformInt64s(source: Source, size: number, low: bigint, high: bigint): BigInt64Array {
  const word = (): bigint => BigInt(bits(source, 32));
  const draw = (): bigint => low + ((((word() << 64n) | (word() << 32n) | word()) * (high - low)) >> 96n);
  return (allocate("int64", size) as BigInt64Array).map(draw);
}

export function permutation(source: Source, size: number): Int32Array {
  const order = multiplesOf(1, size);
  for (let at = size - 1; at > 0; at--) {
    const other = Math.floor(unitDouble(source) * (at + 1));
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}
