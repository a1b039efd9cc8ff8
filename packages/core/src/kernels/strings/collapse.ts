import { Level } from "../level.ts";
import { splitsToRowids } from "../splits.ts";
import { allocateInts } from "../storage.ts";

/** The layout that is left when the items along one axis are laid over each other. */
export interface Collapse {
  readonly levels: readonly Level[];
  /** For each value, the value of the result that it goes into. */
  readonly targets: Int32Array;
}

/** Each of `nrows` rows is as long as the longest that is sent to it. */
function overlay(level: Level, targets: Int32Array, nrows: number): Level {
  const lengths = allocateInts(nrows);
  for (let row = 0; row < level.nrows; row++)
    lengths[targets[row]] = Math.max(lengths[targets[row]], level.rowLength(row));
  return Level.ofLengths(lengths);
}

/** Axes after `axis` come out ragged up to `raggedRank`. With `keep`, `axis` stays, with size 1. */
export function collapseAxis(source: readonly Level[], axis: number, raggedRank: number, keep: boolean): Collapse {
  const levels = source.slice(0, axis);
  let nrows = source[axis].nrows;
  let targets = splitsToRowids(source[axis].splits);
  if (keep) levels.push(Level.uniform(nrows, 1));
  for (let below = axis + 1; below < source.length; below++) {
    const level = source[below];
    let merged = below > raggedRank ? Level.uniform(nrows, level.length as number) : overlay(level, targets, nrows);
    if (axis === 0 && below === 1) merged = Level.uniform(1, merged.nvals);
    const next = allocateInts(level.nvals);
    for (let row = 0, at = 0; row < level.nrows; row++) {
      for (let to = merged.start(targets[row]), end = level.start(row + 1); at < end; ) next[at++] = to++;
    }
    levels.push(merged);
    [nrows, targets] = [merged.nvals, next];
  }
  return { levels, targets };
}
