import { checkSize } from "../errors/limits.ts";
import { itemsAt, Level } from "./level.ts";
import { splitsToRowids } from "./splits.ts";
import { allocateInts } from "./storage.ts";

/** Which result cell each input value goes into. Reductions, segment ops, scans and softmax all start from one. */
export interface Grouping {
  /** The result's levels. */
  readonly levels: readonly Level[];
  /** For each input value, its result cell, or -1 to leave it out. */
  readonly targets: Int32Array;
}

export function groupCount({ levels }: Grouping): number {
  return itemsAt(levels, levels.length);
}

/**
 * Lays items on top of each other, left-aligned: item `i` above `below` goes onto result item `groups[i]` under
 * `above`. Along a ragged level, a result row is as long as the longest row laid on it.
 */
export function overlay(above: readonly Level[], groups: Int32Array, below: readonly Level[]): Grouping {
  const levels = [...above];
  let targets = groups;
  for (const level of below) {
    const lengths = allocateInts(itemsAt(levels, levels.length));
    for (let row = 0; level.length === null && row < level.nrows; row++) {
      if (targets[row] >= 0) lengths[targets[row]] = Math.max(lengths[targets[row]], level.rowLength(row));
    }
    const merged = level.length === null ? Level.ofLengths(lengths) : Level.uniform(lengths.length, level.length);
    const next = new Int32Array(checkSize(level.nvals));
    for (let row = 0, at = 0; row < level.nrows; row++) {
      const [end, kept] = [level.start(row + 1), targets[row] >= 0];
      for (let target = kept ? merged.start(targets[row]) : -1; at < end; at++) next[at] = kept ? target++ : -1;
    }
    levels.push(merged);
    targets = next;
  }
  return { levels, targets };
}

/** Groups the values that differ only in their index along `axis`. The result lacks that axis. */
export function groupAlong(levels: readonly Level[], axis: number): Grouping {
  return overlay(levels.slice(0, axis), splitsToRowids(levels[axis].splits), levels.slice(axis + 1));
}

/** How many values each result cell gets. */
export function groupSizes(grouping: Grouping): Int32Array {
  const sizes = allocateInts(groupCount(grouping));
  for (const target of grouping.targets) if (target >= 0) sizes[target]++;
  return sizes;
}
