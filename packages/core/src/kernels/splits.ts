import { checkSize } from "../errors/limits.ts";
import { allocateInts } from "./storage.ts";

/** Expects lengths of at least 0. */
export function lengthsToSplits(lengths: ArrayLike<number>): Int32Array {
  const splits = allocateInts(lengths.length + 1);
  let total = 0;
  for (let row = 0; row < lengths.length; row++) {
    total += lengths[row];
    splits[row + 1] = total;
  }
  checkSize(total);
  return splits;
}

export function splitsToLengths(splits: Int32Array): Int32Array {
  const lengths = new Int32Array(splits.length - 1);
  for (let row = 0; row < lengths.length; row++) lengths[row] = splits[row + 1] - splits[row];
  return lengths;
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

/** 0, step, 2 * step and so on. */
export function multiplesOf(step: number, size: number): Int32Array {
  const multiples = allocateInts(size);
  for (let i = 0; i < size; i++) multiples[i] = i * step;
  return multiples;
}
