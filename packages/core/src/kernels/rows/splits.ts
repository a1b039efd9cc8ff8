import { checkSize, MAX_ELEMENTS } from "../../errors/limits.ts";
import type { Runs } from "../buffers/copy-runs.ts";
import { allocateInts } from "../buffers/storage.ts";

/** Expects lengths of at least 0. */
export function lengthsToSplits(lengths: ArrayLike<number>, limit = MAX_ELEMENTS): Int32Array {
  const splits = allocateInts(lengths.length + 1);
  let total = 0;
  for (let row = 0; row < lengths.length; row++) {
    total += lengths[row];
    splits[row + 1] = total;
  }
  checkSize(total, "values", limit);
  return splits;
}

export function splitsToLengths(splits: Int32Array): Int32Array {
  const lengths = new Int32Array(splits.length - 1);
  for (let row = 0; row < lengths.length; row++) lengths[row] = splits[row + 1] - splits[row];
  return lengths;
}

export function longestRow(splits: Int32Array): number {
  let longest = 0;
  for (let row = 1, start = splits[0]; row < splits.length; row++) {
    const end = splits[row];
    if (end - start > longest) longest = end - start;
    start = end;
  }
  return longest;
}

/** Expects sorted ids in [0, nrows). A row that no id names comes out empty. */
export function rowidsToSplits(rowids: ArrayLike<number>, nrows: number): Int32Array {
  const splits = allocateInts(nrows + 1);
  for (let row = 0, end = 0; row < nrows; row++) {
    while (end < rowids.length && rowids[end] === row) end++;
    splits[row + 1] = end;
  }
  return splits;
}

export function splitsToRowids(splits: Int32Array): Int32Array {
  const rowids = allocateInts(splits[splits.length - 1]);
  for (let row = 0; row + 1 < splits.length; row++) {
    for (let at = splits[row], end = splits[row + 1]; at < end; at++) rowids[at] = row;
  }
  return rowids;
}

export function splitsToOffsets(splits: Int32Array): Int32Array {
  const offsets = allocateInts(splits[splits.length - 1]);
  for (let row = 0; row + 1 < splits.length; row++) {
    for (let start = splits[row], at = start; at < splits[row + 1]; at++) offsets[at] = at - start;
  }
  return offsets;
}

/** Fills `taken` with the splits of only the chosen rows. Returns their total length, which the caller must check. */
export function takeSplits(splits: Int32Array, { starts, ends }: Runs, taken: Int32Array): number {
  let total = 0;
  for (let run = 0, to = 0; run < starts.length; run++) {
    for (let row = starts[run], end = ends === null ? row + 1 : ends[run]; row < end; row++) {
      total += splits[row + 1] - splits[row];
      taken[++to] = total;
    }
  }
  return total;
}

/** 0, step, 2 * step and so on, each added to `first`. */
export function multiplesOf(step: number, size: number, first = 0): Int32Array {
  const multiples = allocateInts(size);
  for (let i = 0; i < size; i++) multiples[i] = first + i * step;
  return multiples;
}
