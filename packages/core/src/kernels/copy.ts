import { checkSize } from "../errors/limits.ts";
import { Boxes } from "./boxes.ts";
import { allocateBytes, ByteStrings } from "./byte-strings.ts";
import { allocateInts, allocateLike, type NumberArray, type Storage, type TypedArray, wordsOf } from "./storage.ts";

/** Runs of neighbouring items, in the order to take them. With no `ends`, each run is one item. */
export interface Runs {
  readonly starts: Int32Array;
  readonly ends: Int32Array | null;
}

/** Below this many items, a loop beats the view that `set` needs. */
const SHORT_RUN = 48;

export function oneRun(start: number, end: number): Runs {
  return { starts: Int32Array.of(start), ends: Int32Array.of(end) };
}

export function eachOf(items: Int32Array): Runs {
  return { starts: items, ends: null };
}

export function sizeOfRuns({ starts, ends }: Runs): number {
  if (ends === null) return starts.length;
  let size = 0;
  for (let run = 0; run < starts.length; run++) size += ends[run] - starts[run];
  return checkSize(size);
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

function copyRuns(source: NumberArray, { starts, ends }: Runs, width: number, target: NumberArray): void {
  for (let run = 0, to = 0; run < starts.length; run++) {
    const start = starts[run] * width;
    const end = ends === null ? start + width : ends[run] * width;
    if (end - start < SHORT_RUN) for (let from = start; from < end; from++) target[to++] = source[from];
    else {
      target.set(source.subarray(start, end), to);
      to += end - start;
    }
  }
}

function takeStrings(source: ByteStrings, runs: Runs): ByteStrings {
  const items = itemsOfRuns(runs);
  const starts = items.map((item) => source.offsets[item]);
  const ends = items.map((item) => source.offsets[item + 1]);
  const offsets = allocateInts(items.length + 1);
  let size = 0;
  for (let i = 0; i < items.length; i++) {
    size += ends[i] - starts[i];
    offsets[i + 1] = size;
  }
  const bytes = allocateBytes(size);
  copyRuns(source.bytes, { starts, ends }, 1, bytes);
  return new ByteStrings(bytes, offsets);
}

/** The values that the runs name. A single run shares the source's memory. */
export function takeRuns(source: Storage, runs: Runs): Storage {
  if (runs.starts.length === 1) return source.subarray(runs.starts[0], runs.ends?.[0] ?? runs.starts[0] + 1);
  if (source instanceof ByteStrings) return takeStrings(source, runs);
  if (source instanceof Boxes) return source.take(itemsOfRuns(runs));
  const target = allocateLike(source, sizeOfRuns(runs));
  if (source instanceof BigInt64Array) copyRuns(wordsOf(source), runs, 2, wordsOf(target as BigInt64Array));
  else copyRuns(source, runs, 1, target as NumberArray);
  return target;
}

function joinStrings(parts: readonly ByteStrings[], size: number): ByteStrings {
  const bytes = allocateBytes(parts.reduce((sum, { offsets, length }) => sum + offsets[length] - offsets[0], 0));
  const offsets = allocateInts(size + 1);
  let at = 0;
  for (const part of parts) {
    const shift = offsets[at] - part.offsets[0];
    bytes.set(part.bytes.subarray(part.offsets[0], part.offsets[part.length]), offsets[at]);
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
  if (pattern instanceof ByteStrings || pattern instanceof Boxes) {
    return takeRuns(pattern, eachOf(allocateInts(size).map((_, at) => at % pattern.length)));
  }
  const filled = allocateLike(pattern, size) as NumberArray;
  if (size === 0) return filled;
  filled.set(pattern as NumberArray);
  for (let done = pattern.length; done < size; done *= 2) filled.copyWithin(done, 0, done);
  return filled;
}

/** A background of `size` values, repeated from `pattern`, with run `i` of `source` written at `targets[i]`. */
export function placeRuns(source: Storage, runs: Runs, targets: Int32Array, pattern: Storage, size: number): Storage {
  if (source instanceof ByteStrings || source instanceof Boxes) {
    // Strings and boxes cannot be overwritten in place, so place their positions and take those.
    const positions = (start: number, length: number): Int32Array => allocateInts(length).map((_, at) => start + at);
    const picks = placeRuns(positions(0, source.length), runs, targets, positions(source.length, pattern.length), size);
    return takeRuns(joinStorage([source, pattern]), eachOf(picks as Int32Array));
  }
  const placed = repeatStorage(pattern, size) as TypedArray;
  const wide = source instanceof BigInt64Array;
  const [from, to] = wide ? [wordsOf(source), wordsOf(placed as BigInt64Array)] : [source, placed as NumberArray];
  const width = wide ? 2 : 1;
  for (let run = 0; run < targets.length; run++) {
    const start = runs.starts[run] * width;
    const end = runs.ends === null ? start + width : runs.ends[run] * width;
    let target = targets[run] * width;
    if (end - start >= SHORT_RUN) to.set(from.subarray(start, end), target);
    else for (let at = start; at < end; at++) to[target++] = from[at];
  }
  return placed;
}
