import { eachOf, itemsOfRuns, type Runs } from "./copy.ts";
import { Level } from "./level.ts";
import { allocateInts } from "./storage.ts";

/** What a slice takes from a row of a given length. */
export interface RowSlice {
  start(length: number): number;
  length(length: number): number;
  readonly step: number;
}

/** Applies one slice to each chosen row of `level`: the new level, and the items that it keeps. */
export function sliceRows(level: Level, chosen: Runs, slice: RowSlice): { level: Level; items: Runs } {
  const rows = itemsOfRuns(chosen);
  const starts = new Int32Array(rows.length);
  const lengths = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const length = level.rowLength(rows[i]);
    starts[i] = level.start(rows[i]) + slice.start(length);
    lengths[i] = slice.length(length);
  }
  const sliced =
    level.length === null ? Level.ofLengths(lengths) : Level.uniform(rows.length, slice.length(level.length));
  if (slice.step === 1) return { level: sliced, items: { starts, ends: starts.map((start, i) => start + lengths[i]) } };
  const items = allocateInts(sliced.nvals);
  for (let i = 0, to = 0; i < rows.length; i++) {
    for (let at = 0; at < lengths[i]; at++) items[to++] = starts[i] + at * slice.step;
  }
  return { level: sliced, items: eachOf(items) };
}
