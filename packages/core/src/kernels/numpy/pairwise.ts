// A sum of floats in numpy's order, so that it has numpy's last digit: halves are added up apart, down to stretches of
// 128 values, each of which is shared among eight running sums.
import type { DType } from "../../dtypes/dtype.ts";
import { BLOCK, DOUBLES, load } from "../math/blocks.ts";
import type { Cursor } from "./cursor.ts";

const [x] = DOUBLES;
const LANES = 8;
const STRETCH = 128;

const plus = (one: number, other: number, isSingle: boolean): number =>
  isSingle ? Math.fround(one + other) : one + other;

const firstHalf = (size: number): number => (size >> 1) - ((size >> 1) % LANES);

/** It overwrites the values that it adds up. Expects at least eight. */
function sumInBlock(from: number, size: number, isSingle: boolean): number {
  if (size > STRETCH) {
    const half = firstHalf(size);
    return plus(sumInBlock(from, half, isSingle), sumInBlock(from + half, size - half, isSingle), isSingle);
  }
  const whole = from + size - (size % LANES);
  for (let at = from + LANES; at < whole; at++) x[at] = plus(x[at - LANES], x[at], isSingle);
  for (let gap = 1; gap < LANES; gap *= 2)
    for (let at = whole - LANES; at < whole; at += 2 * gap) x[at] = plus(x[at], x[at + gap], isSingle);
  let sum = x[whole - LANES];
  for (let at = whole; at < from + size; at++) sum = plus(sum, x[at], isSingle);
  return sum;
}

/** The sum of the next `size` values, at least eight. */
export function pairwiseSum(values: Cursor, size: number, dtype: DType): number {
  if (size > BLOCK) {
    const half = firstHalf(size);
    return plus(pairwiseSum(values, half, dtype), pairwiseSum(values, size - half, dtype), dtype !== "float64");
  }
  load(x, values.read(size, dtype), 0, size);
  return sumInBlock(0, size, dtype !== "float64");
}
