import { ByteStrings } from "../buffers/byte-strings.ts";
import { castStorage } from "../buffers/cast.ts";
import { eachOf, takeRuns } from "../buffers/copy.ts";
import { asWords } from "../buffers/copy-runs.ts";
import { allocateLike, type Storage, type TypedArray } from "../buffers/storage.ts";
import { Level } from "./level.ts";
import { splitsToLengths } from "./splits.ts";

function flagsOf(storage: Storage): Uint8Array {
  const values = storage instanceof ByteStrings ? splitsToLengths(storage.offsets) : (storage as TypedArray);
  // Every number dtype becomes bool in the same way.
  return values instanceof Uint8Array ? values : (castStorage(values, "float64", "bool") as Uint8Array);
}

/** Writes every position and moves on only from a set one, since a branch on a random mask is mispredicted often. */
function writePositions(flags: Uint8Array, positions: Int32Array): number {
  let found = 0;
  for (let at = 0; at < flags.length; at++) {
    positions[found] = at;
    found = (found + ((flags[at] + 255) >> 8)) | 0;
  }
  return found;
}

/** Where the values are not 0, `false` or the empty string. */
export function nonzeroPositions(storage: Storage): Int32Array {
  const flags = flagsOf(storage);
  const positions = new Int32Array(flags.length);
  return positions.subarray(0, writePositions(flags, positions));
}

function countSet(flags: Uint8Array, from: number, end: number): number {
  let count = 0;
  let at = from;
  for (; at + 4 <= end; at += 4) count += flags[at] + flags[at + 1] + flags[at + 2] + flags[at + 3];
  for (; at < end; at++) count += flags[at];
  return count;
}

/** `level` with only the items whose flag is set. Expects flags of 0 or 1. */
export function maskRows(level: Level, flags: Uint8Array): Level {
  const splits = new Int32Array(level.nrows + 1);
  for (let row = 0; row < level.nrows; row++)
    splits[row + 1] = splits[row] + countSet(flags, level.start(row), level.start(row + 1));
  return Level.ragged(splits);
}

function keepWords(source: Int32Array, flags: Uint8Array, target: Int32Array): void {
  for (let at = 0, to = 0; to < target.length; at++) {
    target[to] = source[at];
    to = (to + flags[at]) | 0;
  }
}

function keepPairs(source: Int32Array, flags: Uint8Array, target: Int32Array): void {
  for (let at = 0, to = 0; to < target.length; at++) {
    target[to] = source[2 * at];
    target[to + 1] = source[2 * at + 1];
    to = (to + 2 * flags[at]) | 0;
  }
}

/** The `count` values whose flag is set. Expects flags of 0 or 1. */
export function maskValues(values: Storage, flags: Uint8Array, count: number): Storage {
  if (!ArrayBuffer.isView(values) || values.BYTES_PER_ELEMENT < 4)
    return takeRuns(values, eachOf(nonzeroPositions(flags)));
  const kept = allocateLike(values, count);
  (values.BYTES_PER_ELEMENT === 4 ? keepWords : keepPairs)(asWords(values), flags, asWords(kept));
  return kept;
}

/** For each flag, its cell of `ifSet`, or else `shift` plus its cell of `ifClear`. Null stands for the flag's own position. */
export function chosenPositions(
  flags: Uint8Array,
  ifSet: Int32Array | null,
  ifClear: Int32Array | null,
  shift: number,
): Int32Array {
  const picks = new Int32Array(flags.length);
  for (let at = 0; at < flags.length; at++) {
    const clear = shift + (ifClear === null ? at : ifClear[at]);
    picks[at] = clear + flags[at] * ((ifSet === null ? at : ifSet[at]) - clear);
  }
  return picks;
}
