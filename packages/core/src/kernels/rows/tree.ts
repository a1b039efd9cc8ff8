import { checkSize } from "../../errors/limits.ts";
import { joinStorage, type Runs, sizeOfRuns, takeRuns } from "../buffers/copy.ts";
import { allocateInts, type Storage } from "../buffers/storage.ts";
import { Level } from "./level.ts";
import { takeSplits } from "./splits.ts";

/** A dense or ragged tensor as kernels see it: one level for each axis, over flat values. */
export interface Tree {
  readonly levels: readonly Level[];
  readonly storage: Storage;
}

/** The less that this loop does, the more of its cache misses overlap. */
function pickBounds(splits: Int32Array, rows: Int32Array, starts: Int32Array, ends: Int32Array): void {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    starts[at] = splits[row];
    ends[at] = splits[(row + 1) | 0];
  }
}

/** The items that lie directly under the chosen rows of `level`. */
export function childRuns(level: Level, { starts, ends }: Runs): Runs {
  const childStarts = new Int32Array(starts.length);
  const childEnds = new Int32Array(starts.length);
  if (ends === null && level.length === null) pickBounds(level.splits, starts, childStarts, childEnds);
  else {
    for (let run = 0; run < starts.length; run++) {
      childStarts[run] = level.start(starts[run]);
      childEnds[run] = level.start(ends === null ? starts[run] + 1 : ends[run]);
    }
  }
  return { starts: childStarts, ends: childEnds };
}

/** `level` with only the chosen rows. */
export function takeRows(level: Level, rows: Runs): Level {
  const nrows = sizeOfRuns(rows);
  if (nrows === level.nrows && rows.starts.length === 1) return level;
  if (level.length !== null) return Level.uniform(nrows, level.length);
  const splits = allocateInts(nrows + 1);
  checkSize(takeSplits(level.splits, rows, splits));
  return Level.ragged(splits);
}

/** One row for each run. */
function levelOfRuns({ starts, ends }: Runs): Level {
  const splits = allocateInts(starts.length + 1);
  let total = 0;
  for (let run = 0; run < starts.length; run++) {
    total += (ends as Int32Array)[run] - starts[run];
    splits[run + 1] = total;
  }
  checkSize(total);
  return Level.ragged(splits);
}

/**
 * Takes the chosen items that lie `depth` levels down, each with all that is under it, and hangs them under `above`.
 * Gathering, masking, slicing, tiling and joining all end here; they differ in which items they choose.
 */
export function takeItems(tree: Tree, depth: number, items: Runs, above: readonly Level[]): Tree {
  const levels = [...above];
  let runs = items;
  for (const level of tree.levels.slice(depth)) {
    const children = childRuns(level, runs);
    // Rows that were picked one by one are looked up only once, since each is a cache miss.
    levels.push(runs.ends === null && level.length === null ? levelOfRuns(children) : takeRows(level, runs));
    runs = children;
  }
  return { levels, storage: takeRuns(tree.storage, runs) };
}

/**
 * The item at `positions[cells[i]]` of the row of `level` that holds `i` in `owners`, for each `i`. Gives the first `i`
 * whose row is too short instead.
 */
export function itemsByPosition(
  level: Level,
  owners: Level,
  cells: Int32Array,
  positions: ArrayLike<number>,
): Int32Array | number {
  const items = new Int32Array(cells.length);
  for (let row = 0, at = 0; row < owners.nrows; row++) {
    const start = level.start(row);
    const length = level.rowLength(row);
    for (const end = owners.start(row + 1); at < end; at++) {
      const position = positions[cells[at]];
      if (position < 0 || position >= length) return at;
      items[at] = start + position;
    }
  }
  return items;
}

/** The rows of all the levels, one level after another. */
export function joinLevels(parts: readonly Level[]): Level {
  const nrows = parts.reduce((sum, part) => sum + part.nrows, 0);
  const { length } = parts[0];
  if (length !== null && parts.every((part) => part.length === length)) return Level.uniform(nrows, length);
  checkSize(parts.reduce((sum, part) => sum + part.nvals, 0));
  const splits = allocateInts(nrows + 1);
  let at = 0;
  for (const part of parts) {
    const [shift, source] = [splits[at], part.splits];
    for (let row = 1; row <= part.nrows; row++) splits[++at] = source[row] + shift;
  }
  return Level.ragged(splits);
}

/** Trees of one rank side by side, from `depth` down: a forest, whose first level has many rows. */
export function joinTrees(trees: readonly Tree[], depth: number): Tree {
  return {
    levels: trees[0].levels.slice(depth).map((_, at) => joinLevels(trees.map((tree) => tree.levels[depth + at]))),
    storage: joinStorage(trees.map((tree) => tree.storage)),
  };
}
