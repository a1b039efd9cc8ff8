import { type DType, isFloat } from "../dtypes/dtype.ts";
import * as arithmetic from "./arithmetic.ts";
import { castStorage } from "./cast.ts";
import { type Binary, formFor } from "./elementwise.ts";
import { type Grouping, groupCount, groupSizes } from "./groups.ts";
import { allocate, type NumberArray, numbersOf, type Storage, type TypedArray } from "./storage.ts";

/** How values are folded into one, and what a group with no values gives. */
export interface Fold {
  readonly combine: Binary;
  /** `finite` asks for the extreme finite float instead of an infinity. */
  identity(dtype: DType, finite: boolean): number | bigint;
}

const FLOAT32_MAX = 3.4028234663852886e38;

function extreme(dtype: DType, finite: boolean, sign: 1 | -1): number | bigint {
  if (isFloat(dtype))
    return sign * (!finite ? Number.POSITIVE_INFINITY : dtype === "float32" ? FLOAT32_MAX : Number.MAX_VALUE);
  if (dtype === "int64") return sign > 0 ? 2n ** 63n - 1n : -(2n ** 63n);
  const bits = Number(dtype.replace(/\D/g, ""));
  if (dtype.startsWith("u")) return sign > 0 ? 2 ** bits - 1 : 0;
  return sign > 0 ? 2 ** (bits - 1) - 1 : -(2 ** (bits - 1));
}

const constant = (value: number) => (dtype: DType) => (dtype === "int64" ? BigInt(value) : value);

export const SUM: Fold = { combine: arithmetic.add, identity: constant(0) };
export const PRODUCT: Fold = { combine: arithmetic.multiply, identity: constant(1) };
export const MAX: Fold = { combine: arithmetic.maximum, identity: (dtype, finite) => extreme(dtype, finite, -1) };
export const MIN: Fold = { combine: arithmetic.minimum, identity: (dtype, finite) => extreme(dtype, finite, 1) };
export const ALL: Fold = { combine: arithmetic.logicalAnd, identity: constant(1) };
export const ANY: Fold = { combine: arithmetic.logicalOr, identity: constant(0) };

/** float32 adds up in double precision and is rounded once, so that a long sum does not drift. */
export function foldGroups(fold: Fold, values: Storage, dtype: DType, grouping: Grouping, finite = false): TypedArray {
  const wide = dtype === "float32" && fold === SUM ? "float64" : dtype;
  const [combine, source, { targets }] = [formFor(fold.combine, wide), values as NumberArray, grouping];
  const totals = (allocate(wide, groupCount(grouping)) as NumberArray).fill(fold.identity(dtype, finite) as number);
  for (let i = 0; i < targets.length; i++)
    if (targets[i] >= 0) totals[targets[i]] = combine(totals[targets[i]], source[i]);
  return castStorage(totals, wide, dtype);
}

/** Each group's running total at each of its values. */
export function scanGroups(
  fold: Fold,
  values: Storage,
  dtype: DType,
  grouping: Grouping,
  exclusive: boolean,
  reverse: boolean,
): TypedArray {
  const [combine, source, { targets }] = [formFor(fold.combine, dtype), values as NumberArray, grouping];
  const totals = (allocate(dtype, groupCount(grouping)) as NumberArray).fill(fold.identity(dtype, false) as number);
  const result = allocate(dtype, targets.length) as NumberArray;
  for (let step = 0; step < targets.length; step++) {
    const at = reverse ? targets.length - 1 - step : step;
    const before = totals[targets[at]];
    totals[targets[at]] = combine(before, source[at]);
    result[at] = exclusive ? before : totals[targets[at]];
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
  const [sums, sizes] = [numbersOf(foldGroups(SUM, values, dtype, grouping)), groupSizes(grouping)];
  return (allocate(to, sums.length) as NumberArray).map((_, at) => sums[at] / divisor(sizes[at]));
}

/** The mean of integers as an integer, rounded toward zero. An empty group gives 0. */
export function integerMeans(values: Storage, dtype: DType, grouping: Grouping): TypedArray {
  // Narrow integers add up in 64 bits, as in TensorFlow, so that their mean does not wrap.
  const sums = foldGroups(SUM, castStorage(values as TypedArray, dtype, "int64"), "int64", grouping) as BigInt64Array;
  const sizes = groupSizes(grouping);
  return castStorage(
    sums.map((sum, at) => sum / BigInt(sizes[at] || 1)),
    "int64",
    dtype,
  );
}
