import type { DType } from "../../dtypes/dtype.ts";
import { checkSize } from "../../errors/limits.ts";
import { allocate, allocateInts, type NumberArray, type TypedArray } from "../buffers/storage.ts";
import { Level } from "./level.ts";

/** How many steps of `delta` from `start` stay short of `limit`. Expects a delta other than 0. */
export function rangeLength(
  dtype: DType,
  start: number | bigint,
  limit: number | bigint,
  delta: number | bigint,
): number {
  const span = Number((limit as number) - (start as number));
  const steps = dtype === "float32" ? Math.fround(Math.fround(span) / Number(delta)) : span / Number(delta);
  return Math.max(0, Math.ceil(steps));
}

/** The rows that count from `starts` to `limits` in steps of 1. A single start or limit serves every row. */
export function countingRows(nrows: number, starts: Int32Array, limits: Int32Array): Level {
  const splits = allocateInts(nrows + 1);
  const startStep = starts.length === 1 ? 0 : 1;
  const limitStep = limits.length === 1 ? 0 : 1;
  let total = 0;
  for (let row = 0; row < nrows; row++) {
    total += Math.max(0, limits[row * limitStep] - starts[row * startStep]);
    splits[row + 1] = total;
  }
  checkSize(total);
  return Level.ragged(splits);
}

function fillInt32s(values: Int32Array, from: number, end: number, start: number, delta: number): void {
  let at = from;
  let value = start | 0;
  // Four at a time share one check of the array, and `| 0` spares the checks for overflow.
  for (; end - at >= 4; at = (at + 4) | 0, value = (value + (delta << 2)) | 0) {
    values[at] = value;
    values[(at + 1) | 0] = (value + delta) | 0;
    values[(at + 2) | 0] = (value + (delta << 1)) | 0;
    values[(at + 3) | 0] = (value + Math.imul(delta, 3)) | 0;
  }
  for (; at < end; at++, value = (value + delta) | 0) values[at] = value;
}

function fillInt64s(values: BigInt64Array, from: number, end: number, start: bigint, delta: bigint): void {
  if (from < end) values[from] = start;
  for (let at = from + 1; at < end; at++) values[at] = values[at - 1] + delta;
}

function fillFloats(values: NumberArray, from: number, end: number, start: number, delta: number): void {
  for (let at = from; at < end; at++) values[at] = start + (at - from) * delta;
}

/** For each row, a run from its start in steps of its delta. A single start or delta serves every row. */
export function fillRanges(dtype: DType, rows: Level, starts: TypedArray, deltas: TypedArray): TypedArray {
  const values = allocate(dtype, rows.nvals) as NumberArray;
  const fill = (dtype === "int32" ? fillInt32s : dtype === "int64" ? fillInt64s : fillFloats) as typeof fillFloats;
  const [startStep, deltaStep] = [starts, deltas].map(({ length }) => (length === 1 ? 0 : 1));
  for (let row = 0; row < rows.nrows; row++)
    fill(
      values,
      rows.start(row),
      rows.start(row + 1),
      starts[row * startStep] as number,
      deltas[row * deltaStep] as number,
    );
  return values;
}
