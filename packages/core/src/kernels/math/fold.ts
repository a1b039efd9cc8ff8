import { type DType, isFloat, isWideInteger } from "../../dtypes/dtype.ts";
import { checkSize } from "../../errors/limits.ts";
import { castStorage } from "../buffers/cast.ts";
import { allocate, type NumberArray, type Storage, type TypedArray } from "../buffers/storage.ts";
import { writeCells } from "../rows/cell-map.ts";
import { type Accumulation, largest, product, smallest, sum, sumRows } from "./accumulate.ts";
import * as arithmetic from "./arithmetic.ts";
import { BLOCK, blocksFor, CELLS, load, store } from "./blocks.ts";
import { type Arithmetic, formFor } from "./elementwise.ts";
import { type Grouping, groupCount, groupSizes } from "./groups.ts";

/** How values are folded into one, and what a group with no values gives. */
export interface Fold {
  readonly accumulate: Accumulation;
  /** The same function of two numbers, cell by cell. */
  readonly combine: Arithmetic;
  /** `finite` asks for the extreme finite float instead of an infinity. */
  identity(dtype: DType, finite: boolean): number | bigint;
}

const LARGEST: Partial<Record<DType, number>> = {
  float16: 65504,
  bfloat16: 3.3895313892515355e38,
  float32: 3.4028234663852886e38,
  float64: Number.MAX_VALUE,
};

function extreme(dtype: DType, finite: boolean, sign: 1 | -1): number | bigint {
  if (isFloat(dtype)) return sign * (finite ? (LARGEST[dtype] as number) : Number.POSITIVE_INFINITY);
  if (dtype === "int64") return sign > 0 ? 2n ** 63n - 1n : -(2n ** 63n);
  if (dtype === "uint64") return sign > 0 ? 2n ** 64n - 1n : 0n;
  const bits = Number(dtype.replace(/\D/g, ""));
  if (dtype.startsWith("u")) return sign > 0 ? 2 ** bits - 1 : 0;
  return sign > 0 ? 2 ** (bits - 1) - 1 : -(2 ** (bits - 1));
}

const constant = (value: number) => (dtype: DType) => (isWideInteger(dtype) ? BigInt(value) : value);

export const SUM: Fold = { accumulate: sum, combine: arithmetic.add, identity: constant(0) };
export const PRODUCT: Fold = { accumulate: product, combine: arithmetic.multiply, identity: constant(1) };
export const MAX: Fold = {
  accumulate: largest,
  combine: arithmetic.maximum,
  identity: (dtype, finite) => extreme(dtype, finite, -1),
};
export const MIN: Fold = {
  accumulate: smallest,
  combine: arithmetic.minimum,
  identity: (dtype, finite) => extreme(dtype, finite, 1),
};
export const ALL: Fold = { ...MIN, identity: constant(1) };
export const ANY: Fold = { ...MAX, identity: constant(0) };

/** One total for each group, typed to go with `blocksFor`, and a last one for the values that are left out. */
function startingTotals(fold: Fold, dtype: DType, grouping: Grouping, finite: boolean): Float64Array {
  const size = checkSize(groupCount(grouping)) + 1;
  const totals = (isWideInteger(dtype) ? new BigInt64Array(size) : new Float64Array(size)) as Float64Array;
  return fold === SUM ? totals : totals.fill(fold.identity(dtype, finite) as number);
}

/** float32 adds up in double precision and is rounded once, so that a long sum does not drift. */
export function foldGroups(fold: Fold, values: Storage, dtype: DType, grouping: Grouping, finite = false): TypedArray {
  const accumulate = formFor(fold.accumulate, isFloat(dtype) && fold === SUM ? "float64" : dtype);
  const [[block], { targets }] = [blocksFor(dtype), grouping];
  const totals = startingTotals(fold, dtype, grouping, finite);
  const count = totals.length - 1;
  for (let from = 0; from < values.length; from += BLOCK) {
    const size = Math.min(BLOCK, values.length - from);
    load(block, values as TypedArray, from, size);
    if (fold === SUM && targets.step === 0 && !isWideInteger(dtype))
      sumRows(totals, targets, from, size, !isFloat(dtype));
    else {
      writeCells(targets, from, size, CELLS, count);
      accumulate(size, totals);
    }
  }
  const result = allocate(dtype, count) as NumberArray;
  result.set(totals.subarray(0, count));
  return result;
}

/** Each group's running total at each of its values. Expects no value to be left out. */
export function scanGroups(
  fold: Fold,
  values: Storage,
  dtype: DType,
  grouping: Grouping,
  exclusive: boolean,
  reverse: boolean,
): TypedArray {
  const [accumulate, combine] = [formFor(fold.accumulate, dtype), formFor(fold.combine, dtype)];
  const [block, running] = blocksFor(dtype);
  const totals = startingTotals(fold, dtype, grouping, false);
  const result = allocate(dtype, values.length);
  for (let done = 0; done < values.length; done += BLOCK) {
    const size = Math.min(BLOCK, values.length - done);
    const from = reverse ? values.length - done - size : done;
    load(block, values as TypedArray, from, size);
    writeCells(grouping.targets, from, size, CELLS);
    if (reverse) for (const array of [block, CELLS]) array.subarray(0, size).reverse();
    accumulate(size, totals);
    if (exclusive) block.set(running);
    else combine(size);
    if (reverse) block.subarray(0, size).reverse();
    store(result, from, dtype, size);
  }
  return result;
}

/** Each group's sum, divided by `divisor` of its size, in the float dtype `to`. */
export function divideSums(
  values: Storage,
  dtype: DType,
  grouping: Grouping,
  to: DType,
  divisor = (size: number) => size,
): NumberArray {
  const sums = castStorage(foldGroups(SUM, values, dtype, grouping), dtype, "float64") as Float64Array;
  const sizes = groupSizes(grouping);
  for (let cell = 0; cell < sums.length; cell++) sums[cell] /= divisor(sizes[cell]);
  return castStorage(sums, "float64", to) as NumberArray;
}

/** The mean of integers as an integer, rounded toward zero. An empty group gives 0. */
export function integerMeans(values: Storage, dtype: DType, grouping: Grouping): TypedArray {
  // Narrow integers add up in 64 bits, as in TensorFlow, so that their mean does not wrap.
  const wide = isWideInteger(dtype) ? dtype : "int64";
  const sums = foldGroups(SUM, castStorage(values as TypedArray, dtype, wide), wide, grouping) as BigInt64Array;
  const sizes = groupSizes(grouping);
  return castStorage(
    sums.map((sum, at) => sum / BigInt(sizes[at] || 1)),
    wide,
    dtype,
  );
}
