import { itemsAt, Level } from "./level.ts";
import { allocateInts } from "./storage.ts";
import { joinTrees, type Tree, takeItems } from "./tree.ts";

/** Joins each row along `axis` with the same row of the other trees. Expects the axes before it to agree. */
export function concatTrees(trees: readonly Tree[], axis: number): Tree {
  const parts = trees.map((tree) => tree.levels[axis]);
  const nrows = itemsAt(trees[0].levels, axis);
  const forest = joinTrees(trees, axis + 1);
  const starts = allocateInts(nrows * parts.length);
  const ends = allocateInts(starts.length);
  const lengths = new Float64Array(nrows);
  for (let at = 0, shift = 0; at < parts.length; shift += parts[at++].nvals) {
    for (let row = 0, run = at; row < nrows; row++, run += parts.length) {
      starts[run] = shift + parts[at].start(row);
      ends[run] = shift + parts[at].start(row + 1);
      lengths[row] += ends[run] - starts[run];
    }
  }
  const uniform = parts.every((part) => part.length !== null);
  const joined = uniform
    ? Level.uniform(
        nrows,
        parts.reduce((sum, part) => sum + (part.length as number), 0),
      )
    : Level.ofLengths(lengths);
  const above = [...trees[0].levels.slice(0, axis), joined];
  // With a single row, the forest is in the right order already.
  return nrows === 1
    ? { levels: [...above, ...forest.levels], storage: forest.storage }
    : takeItems(forest, 0, { starts, ends }, above);
}
