import { checkSize } from "../errors/limits.ts";
import { itemsOfRuns, oneRun, placeRuns, type Runs } from "./copy.ts";
import { stridesOf } from "./grid.ts";
import type { Level } from "./level.ts";
import { allocateInts, type Storage } from "./storage.ts";
import type { Tree } from "./tree.ts";

/** Lays a tree out in the dense shape `dims`, cutting what is too long and filling the rest from `pattern`. */
export function padTree({ levels, storage }: Tree, dims: readonly number[], pattern: Storage): Storage {
  const size = checkSize(dims.reduce((product, length) => product * length, 1));
  const strides = stridesOf(dims);
  // Each run of items on this level, and the dense position of its first item.
  let runs: Runs = oneRun(0, 1);
  let targets: Int32Array = Int32Array.of(0);
  for (const [axis, level] of levels.entries()) {
    const rows = itemsOfRuns(runs);
    const rowTargets = new Int32Array(rows.length);
    const stride = axis === 0 ? 0 : strides[axis - 1];
    for (let run = 0, to = 0; run < targets.length; run++) {
      const length = (runs.ends as Int32Array)[run] - runs.starts[run];
      for (let at = 0; at < length; at++) rowTargets[to++] = targets[run] + at * stride;
    }
    const starts = rows.map((row) => level.start(row));
    runs = { starts, ends: rows.map((row, at) => starts[at] + Math.min(level.rowLength(row), dims[axis])) };
    targets = rowTargets;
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
