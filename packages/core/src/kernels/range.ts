import type { DType } from "../dtypes/dtype.ts";
import type { Level } from "./level.ts";
import { allocate, type NumberArray, type TypedArray } from "./storage.ts";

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

/** For each row, a run from its start in steps of its delta. A single start or delta serves every row. */
export function fillRanges(dtype: DType, rows: Level, starts: TypedArray, deltas: TypedArray): TypedArray {
  const values = allocate(dtype, rows.nvals);
  for (let row = 0; row < rows.nrows; row++) {
    const [from, length] = [rows.start(row), rows.rowLength(row)];
    const [start, delta] = [starts[row % starts.length], deltas[row % deltas.length]];
    if (typeof start === "bigint") {
      for (let i = 0, value = start; i < length; i++, value += delta as bigint) values[from + i] = value;
    } else for (let i = 0; i < length; i++) (values as NumberArray)[from + i] = start + i * (delta as number);
  }
  return values;
}
