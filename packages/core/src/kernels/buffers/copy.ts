import { checkSize, MAX_ELEMENTS, MAX_STRING_BYTES } from "../../errors/limits.ts";
import { lengthsToSplits, multiplesOf, splitsToLengths, takeSplits } from "../rows/splits.ts";
import { Boxes } from "./boxes.ts";
import { allocateBytes, ByteStrings } from "./byte-strings.ts";
import { asBytes, copyRuns, type Runs } from "./copy-runs.ts";
import { allocateInts, allocateLike, type NumberArray, type Storage, type TypedArray } from "./storage.ts";

export type { Runs };

export function oneRun(start: number, end: number): Runs {
  return { starts: Int32Array.of(start), ends: Int32Array.of(end) };
}

export function eachOf(items: Int32Array): Runs {
  return { starts: items, ends: null };
}

/** One run for each row. */
export function rowRuns(splits: Int32Array): Runs {
  return { starts: splits.subarray(0, -1), ends: splits.subarray(1) };
}

/** `source[i]` for each `i` of `items`. */
export function pickInts(source: Int32Array, items: Int32Array): Int32Array {
  const picked = new Int32Array(items.length);
  for (let i = 0; i < items.length; i++) picked[i] = source[items[i]];
  return picked;
}

/** What lies under the chosen rows, whose bounds are `splits`. */
function runsUnder(splits: Int32Array, { starts, ends }: Runs): Runs {
  return {
    starts: pickInts(splits, starts),
    ends: ends === null ? pickInts(splits.subarray(1), starts) : pickInts(splits, ends),
  };
}

export function sizeOfRuns({ starts, ends }: Runs, limit = MAX_ELEMENTS): number {
  if (ends === null) return starts.length;
  let size = 0;
  for (let run = 0; run < starts.length; run++) size += ends[run] - starts[run];
  return checkSize(size, "values", limit);
}

/** Every item of the runs, one by one. */
export function itemsOfRuns(runs: Runs): Int32Array {
  const { starts, ends } = runs;
  if (ends === null) return starts;
  const items = allocateInts(sizeOfRuns(runs));
  for (let run = 0, to = 0; run < starts.length; run++) {
    for (let item = starts[run]; item < ends[run]; item++) items[to++] = item;
  }
  return items;
}

function takeStrings(source: ByteStrings, runs: Runs): ByteStrings {
  const offsets = allocateInts(sizeOfRuns(runs) + 1);
  const bytes = allocateBytes(takeSplits(source.offsets, runs, offsets));
  copyRuns(source.bytes, runsUnder(source.offsets, runs), bytes);
  return new ByteStrings(bytes, offsets);
}

/** The values that the runs name. A single run shares the source's memory. */
export function takeRuns(source: Storage, runs: Runs): Storage {
  if (runs.starts.length === 1) return source.subarray(runs.starts[0], runs.ends?.[0] ?? runs.starts[0] + 1);
  if (source instanceof ByteStrings) return takeStrings(source, runs);
  if (source instanceof Boxes) return source.take(itemsOfRuns(runs));
  const target = allocateLike(source, sizeOfRuns(runs));
  copyRuns(source, runs, target);
  return target;
}

/** Whether each part starts where the one before ends, as the rows of one tensor do. */
function areNeighbours(parts: readonly ByteStrings[]): boolean {
  return parts.every(
    ({ bytes, offsets }, at) =>
      at === 0 || (bytes === parts[0].bytes && offsets[0] === parts[at - 1].offsets[parts[at - 1].length]),
  );
}

/** A record's bytes are often a whole array, of which a view costs more than the copy. */
function bytesOf({ bytes, offsets, length, byteLength }: ByteStrings): Uint8Array {
  return byteLength === bytes.length ? bytes : bytes.subarray(offsets[0], offsets[length]);
}

function joinStrings(parts: readonly ByteStrings[], size: number): ByteStrings {
  const shared = areNeighbours(parts);
  const bytes = shared ? parts[0].bytes : allocateBytes(parts.reduce((sum, part) => sum + part.byteLength, 0));
  const offsets = allocateInts(size + 1);
  if (shared) offsets[0] = parts[0].offsets[0];
  let at = 0;
  for (const part of parts) {
    const shift = offsets[at] - part.offsets[0];
    if (!shared) bytes.set(bytesOf(part), offsets[at]);
    for (let i = 1; i <= part.length; i++) offsets[++at] = part.offsets[i] + shift;
  }
  return new ByteStrings(bytes, offsets);
}

/** Expects at least one part, all of one dtype. */
export function joinStorage(parts: readonly Storage[]): Storage {
  if (parts.length === 1) return parts[0];
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  if (parts[0] instanceof ByteStrings) return joinStrings(parts as ByteStrings[], size);
  if (parts[0] instanceof Boxes) return Boxes.join(parts as Boxes[], allocateInts(size));
  const joined = allocateLike(parts[0], size) as NumberArray;
  let at = 0;
  for (const part of parts) {
    joined.set(part as NumberArray, at);
    at += part.length;
  }
  return joined;
}

/** `pattern` over and over, up to `size` values. Expects `size` to be a multiple of its length. */
export function repeatStorage(pattern: Storage, size: number): Storage {
  checkSize(size);
  if (pattern instanceof ByteStrings && size > 0)
    checkSize((size / pattern.length) * pattern.byteLength, "bytes of text", MAX_STRING_BYTES);
  if (pattern instanceof ByteStrings || pattern instanceof Boxes) {
    return takeRuns(pattern, eachOf(repeatStorage(multiplesOf(1, pattern.length), size) as Int32Array));
  }
  const filled = allocateLike(pattern, size) as NumberArray;
  // Memory starts as zeros, and pages that are never written cost nothing.
  if (size === 0 || asBytes(pattern).every((byte) => byte === 0)) return filled;
  filled.set(pattern as NumberArray);
  for (let done = pattern.length; done < size; done *= 2) filled.copyWithin(done, 0, done);
  return filled;
}

function ascends(numbers: Int32Array): boolean {
  for (let i = 1; i < numbers.length; i++) if (numbers[i] <= numbers[i - 1]) return false;
  return true;
}

/** A background of `size` values, repeated from `pattern`, with run `i` of `source` written at `targets[i]`. */
export function placeRuns(source: Storage, runs: Runs, targets: Int32Array, pattern: Storage, size: number): Storage {
  if (source instanceof ByteStrings && (pattern as ByteStrings).byteLength === 0 && ascends(targets)) {
    // Among empty strings the bytes stay together, and only their lengths are spread out.
    const lengths = placeRuns(splitsToLengths(source.offsets), runs, targets, new Int32Array(1), size);
    const offsets = lengthsToSplits(lengths as Int32Array, MAX_STRING_BYTES);
    const bytes = allocateBytes(offsets[size]);
    copyRuns(source.bytes, runsUnder(source.offsets, runs), bytes);
    return new ByteStrings(bytes, offsets);
  }
  if (source instanceof ByteStrings || source instanceof Boxes) {
    // Strings and boxes cannot be overwritten in place, so place their positions and take those.
    const background = multiplesOf(1, pattern.length, source.length);
    const picks = placeRuns(multiplesOf(1, source.length), runs, targets, background, size);
    return takeRuns(joinStorage([source, pattern]), eachOf(picks as Int32Array));
  }
  const placed = repeatStorage(pattern, size) as TypedArray;
  copyRuns(source, runs, placed, targets);
  return placed;
}
