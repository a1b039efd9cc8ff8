import { allocate } from "../buffers/storage.ts";
import type { Philox } from "./philox.ts";
import { BLOCKS_PER_VALUE, unitDouble, unitFloat } from "./uniform.ts";

/** Keeps the logarithm finite. */
const LEAST = 1e-7;
const { fround } = Math;

/** Writes two normal values from two uniform ones, by the Box-Muller transform. */
export function normalPair(bits: Philox, isDouble: boolean, pair: Float64Array): void {
  if (isDouble) {
    const radius = Math.sqrt(-2 * Math.log(Math.max(unitDouble(bits), LEAST)));
    const angle = 2 * Math.PI * unitDouble(bits);
    pair[0] = Math.sin(angle) * radius;
    pair[1] = Math.cos(angle) * radius;
  } else {
    const radius = fround(Math.sqrt(-2 * fround(Math.log(Math.max(unitFloat(bits), LEAST)))));
    const angle = fround(2 * Math.PI * unitFloat(bits));
    pair[0] = fround(fround(Math.sin(angle)) * radius);
    pair[1] = fround(fround(Math.cos(angle)) * radius);
  }
}

/** With mean 0 and standard deviation 1. */
export function normalFloats(bits: Philox, size: number, isDouble: boolean): Float64Array {
  const [values, pair] = [allocate("float64", size) as Float64Array, new Float64Array(2)];
  for (let at = 0; at < size; at++) {
    if (at % 2 === 0) normalPair(bits, isDouble, pair);
    values[at] = pair[at % 2];
  }
  return values;
}

/** Normal values, of which those beyond 2 are drawn again. Each block's worth has its own stretch of the sequence. */
export function truncatedNormalFloats(start: Philox, size: number, isDouble: boolean): Float64Array {
  const [values, pair] = [allocate("float64", size) as Float64Array, new Float64Array(2)];
  for (let at = 0; at < size; ) {
    const bits = start.skipping((at * BLOCKS_PER_VALUE) / 4);
    for (const end = Math.min(size, at + (isDouble ? 2 : 4)); at < end; ) {
      normalPair(bits, isDouble, pair);
      if (Math.abs(pair[0]) < 2) values[at++] = pair[0];
      if (at < end && Math.abs(pair[1]) < 2) values[at++] = pair[1];
    }
  }
  return values;
}
