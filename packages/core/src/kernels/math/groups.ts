import { allocateInts } from "../buffers/storage.ts";
import { allCells, type CellMap } from "../rows/cell-map.ts";
import { itemsAt, Level } from "../rows/level.ts";
import { multiplesOf } from "../rows/splits.ts";

/** Which result cell each input value goes into. Reductions, segment ops, scans and softmax all start from one. */
export interface Grouping {
  /** The result's levels. */
  readonly levels: readonly Level[];
  readonly targets: CellMap;
}

export function groupCount({ levels }: Grouping): number {
  return itemsAt(levels, levels.length);
}

/** Sends value `i` to `cells[i]`. */
export function oneByOne(cells: Int32Array): CellMap {
  return { rows: Level.uniform(cells.length, 1), starts: cells, step: 0 };
}

/** The level of `count` rows, each as long as the longest row of `level` that `groups` lays on it. */
function longestRows(level: Level, groups: Int32Array, count: number): Level {
  if (level.length !== null) return Level.uniform(count, level.length);
  const [lengths, { splits }] = [allocateInts(count), level];
  for (let row = 0; row < groups.length; row++) {
    const group = groups[row];
    const length = splits[row + 1] - splits[row];
    if (group >= 0 && length > lengths[group]) lengths[group] = length;
  }
  return Level.ofLengths(lengths);
}

/**
 * Lays items on top of each other, left-aligned: `groups` sends each item above `below` onto a result item under
 * `above`. Along a ragged level, a result row is as long as the longest row laid on it.
 */
export function overlay(above: readonly Level[], groups: CellMap, below: readonly Level[]): Grouping {
  const levels = [...above];
  let targets = groups;
  for (const level of below) {
    const count = itemsAt(levels, levels.length);
    if (count === 1 && targets.starts.every((cell) => cell >= 0)) {
      // All rows lie on the one result row, so each starts at cell 0, and memory that is never written costs nothing.
      const longest = level.longest();
      levels.push(level.length === null ? Level.ofLengths([longest]) : Level.uniform(1, longest));
      targets = { rows: level, starts: allocateInts(level.nrows), step: 1 };
      continue;
    }
    const items = allCells(targets);
    const merged = longestRows(level, items, count);
    levels.push(merged);
    targets = { rows: level, starts: merged.startsOf(items), step: 1 };
  }
  return { levels, targets };
}

/** Groups the values that differ only in their index along `axis`. The result lacks that axis. */
export function groupAlong(levels: readonly Level[], axis: number): Grouping {
  const rows = levels[axis];
  return overlay(levels.slice(0, axis), { rows, starts: multiplesOf(1, rows.nrows), step: 0 }, levels.slice(axis + 1));
}

/** Sends each value where `second` sends its cell. Expects `second` to keep together the cells of a row of `first`. */
export function chain(first: CellMap, second: CellMap): CellMap {
  const cells = allCells(second);
  const starts = allocateInts(first.starts.length);
  // An empty row may start past the last cell.
  for (let row = 0; row < starts.length; row++)
    starts[row] = first.starts[row] < cells.length ? cells[first.starts[row]] : -1;
  return { rows: first.rows, starts, step: first.step };
}

/** How many values each result cell gets. */
export function groupSizes(grouping: Grouping): Int32Array {
  const { rows, starts, step } = grouping.targets;
  const sizes = allocateInts(groupCount(grouping));
  for (let row = 0; row < starts.length; row++) {
    if (starts[row] < 0) continue;
    if (step === 0) sizes[starts[row]] += rows.rowLength(row);
    else for (let cell = starts[row], end = cell + rows.rowLength(row); cell < end; cell++) sizes[cell]++;
  }
  return sizes;
}
