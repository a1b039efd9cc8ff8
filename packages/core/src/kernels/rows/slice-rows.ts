import { MAX_ELEMENTS } from "../../errors/limits.ts";
import { eachOf, type Runs, sizeOfRuns } from "../buffers/copy.ts";
import { allocateInts } from "../buffers/storage.ts";
import { Level } from "./level.ts";

/** Python's `start:stop:step`; null stands for a part left out. */
export interface Slice<Bound = number> {
  readonly start: Bound | null;
  readonly stop: Bound | null;
  readonly step: Bound | null;
}

/** `lowest` is 0 going forward, and -1 going back. */
const clamped = (bound: number, length: number, lowest: number): number =>
  Math.min(Math.max(bound < 0 ? bound + length : bound, lowest), length + lowest);

const firstOf = (start: number | null, step: number, length: number): number =>
  start === null ? (step < 0 ? length - 1 : 0) : clamped(start, length, step < 0 ? -1 : 0);

const countFrom = (first: number, stop: number | null, step: number, length: number): number => {
  const end = stop === null ? (step < 0 ? -1 : length) : clamped(stop, length, step < 0 ? -1 : 0);
  return Math.max(0, step === 1 ? end - first : Math.ceil((end - first) / step));
};

/** The first position that `slice` takes from a row of this length. Expects a step other than 0. */
export function sliceStart({ start, step }: Slice, length: number): number {
  return firstOf(start, step ?? 1, length);
}

/** How many items `slice` takes from a row of this length. Expects a step other than 0. */
export function sliceLength(slice: Slice, length: number): number {
  return countFrom(sliceStart(slice, length), slice.stop, slice.step ?? 1, length);
}

/** No row is this long, so a bound beyond it means the same. */
const withinRows = (bound: number): number => Math.min(Math.max(bound, -MAX_ELEMENTS - 2), MAX_ELEMENTS + 2) | 0;

/** Writes where the slice starts in each row, where it would end with a step of 1, and the splits of what it takes. */
function writeBounds(
  level: Level,
  rows: Runs,
  slice: Slice,
  starts: Int32Array,
  ends: Int32Array,
  splits: Int32Array,
): void {
  const step = slice.step ?? 1;
  // Bounds as small integers keep the loop in integer arithmetic.
  const start = withinRows(slice.start ?? (step < 0 ? -1 : 0));
  const stop = withinRows(slice.stop ?? step * Infinity);
  const lowest = step < 0 ? -1 : 0;
  for (let run = 0, to = 0, total = 0; run < rows.starts.length; run++) {
    let row = rows.starts[run];
    const lastRow = rows.ends === null ? row + 1 : rows.ends[run];
    for (let offset = level.start(row); row < lastRow; to++) {
      const length = level.start(++row) - offset;
      const first = clamped(start, length, lowest);
      const span = clamped(stop, length, lowest) - first;
      const count = Math.max(0, step === 1 ? span : Math.ceil(span / step));
      starts[to] = offset + first;
      ends[to] = offset + first + count;
      total += count;
      splits[to + 1] = total;
      offset += length;
    }
  }
}

function steppedItems(starts: Int32Array, splits: Int32Array, step: number): Int32Array {
  const items = allocateInts(splits[starts.length]);
  for (let row = 0, at = 0; row < starts.length; row++) {
    for (let item = starts[row]; at < splits[row + 1]; item += step) items[at++] = item;
  }
  return items;
}

/** Applies one slice to each chosen row of `level`: the new level, and the items that it keeps. Expects no row twice. */
export function sliceRows(level: Level, chosen: Runs, slice: Slice): { level: Level; items: Runs } {
  const nrows = sizeOfRuns(chosen);
  const [starts, ends, splits] = [0, 0, 1].map((extra) => new Int32Array(nrows + extra));
  writeBounds(level, chosen, slice, starts, ends, splits);
  const step = slice.step ?? 1;
  return {
    level: level.length === null ? Level.ragged(splits) : Level.uniform(nrows, sliceLength(slice, level.length)),
    items: step === 1 ? { starts, ends } : eachOf(steppedItems(starts, splits, step)),
  };
}
