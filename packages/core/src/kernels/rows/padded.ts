import { checkSize } from "../../errors/limits.ts";
import { itemsOfRuns, oneRun, placeRuns, type Runs, rowRuns, sizeOfRuns } from "../buffers/copy.ts";
import { allocateInts, type Storage } from "../buffers/storage.ts";
import type { Level } from "./level.ts";
import { stridesOf } from "./strides.ts";
import type { Tree } from "./tree.ts";

/** The dense position of each item of the runs, given that of each run's first. */
function spreadTargets({ starts, ends }: Runs, firsts: Int32Array, stride: number, size: number): Int32Array {
  const targets = new Int32Array(size);
  for (let run = 0, to = 0; run < firsts.length; run++) {
    const length = (ends as Int32Array)[run] - starts[run];
    for (let at = 0; at < length; at++) targets[to++] = firsts[run] + at * stride;
  }
  return targets;
}

/** The first `most` items of each chosen row. Expects rows in their own order. */
function headsOf(level: Level, chosen: Runs, most: number): Runs {
  if (sizeOfRuns(chosen) === level.nrows && level.longest() <= most) return rowRuns(level.splits);
  const rows = itemsOfRuns(chosen);
  const starts = level.startsOf(rows);
  const ends = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) ends[i] = starts[i] + Math.min(level.rowLength(rows[i]), most);
  return { starts, ends };
}

/** Lays a tree out in the dense shape `dims`, cutting what is too long and filling the rest from `pattern`. */
export function padTree({ levels, storage }: Tree, dims: readonly number[], pattern: Storage): Storage {
  const size = checkSize(dims.reduce((product, length) => product * length, 1));
  const strides = stridesOf(dims);
  // Each run of items on this level, and the dense position of its first item.
  let runs: Runs = oneRun(0, 1);
  let targets: Int32Array = Int32Array.of(0);
  for (const [axis, level] of levels.entries()) {
    targets = spreadTargets(runs, targets, axis === 0 ? 0 : strides[axis - 1], sizeOfRuns(runs));
    runs = headsOf(level, runs, dims[axis]);
  }
  return placeRuns(storage, runs, targets, pattern, size);
}

/** The full index of each of the chosen values, row after row. Expects ascending positions. */
export function coordinatesOf(levels: readonly Level[], positions: Int32Array): Int32Array {
  const rank = levels.length;
  const coordinates = allocateInts(positions.length * rank);
  const rows = levels.map(() => 0);
  for (let at = 0; at < positions.length; at++) {
    for (let axis = rank - 1, item = positions[at]; axis >= 0; item = rows[axis--]) {
      while (levels[axis].start(rows[axis] + 1) <= item) rows[axis]++;
      coordinates[at * rank + axis] = item - levels[axis].start(rows[axis]);
    }
  }
  return coordinates;
}
