// The one loop that moves values. It copies words or bytes whatever the dtype, so each inner loop meets one kind of array.
import type { TypedArray } from "./storage.ts";

/** Runs of neighbouring items, in the order to take them. With no `ends`, each run is one item. */
export interface Runs {
  readonly starts: Int32Array;
  readonly ends: Int32Array | null;
}

/** Below this many words, a loop beats the view that `set` needs. */
const SHORT_RUN = 64;

/** How many runs are fetched ahead. */
const BATCH = 128;

/** Keeps the engine from dropping the reads of `prefetch`. */
const sink = new Int32Array(1);

/**
 * Reads a little of each of the next runs that lies far from the one before. Here the processor waits for them all at
 * once, and while copying it would wait for each in turn, which takes twice as long.
 */
function prefetch(source: Int32Array, starts: Int32Array, ends: Int32Array, width: number, first: number): void {
  let seen = 0;
  const final = Math.min(first + BATCH, starts.length) - 1;
  // Runs that lie close together, as slices of neighbouring rows do, the processor fetches by itself.
  if (Math.abs(starts[final] - starts[first]) < BATCH * SHORT_RUN) return;
  for (let run = first + 1; run <= final; run++) {
    const from = starts[run] * width;
    const end = ends[run] * width;
    if (from < end && Math.abs(starts[run] - ends[run - 1]) > SHORT_RUN)
      seen ^= source[from] ^ source[(from + end) >> 1] ^ source[end - 1];
  }
  sink[0] = seen;
}

function copyWords(source: Int32Array, { starts, ends }: Runs, width: number, target: Int32Array, places: Places) {
  // Runs that are placed, as in padding and joining, are read in their own order.
  const scattered = ends !== null && places === null;
  for (let run = 0, to = 0; run < starts.length; run++) {
    if (scattered && (run & (BATCH - 1)) === 0) prefetch(source, starts, ends as Int32Array, width, run);
    let from = starts[run] * width;
    const end = ends === null ? from + width : ends[run] * width;
    if (places !== null) to = places[run] * width;
    if (end - from >= SHORT_RUN) {
      target.set(source.subarray(from, end), to);
      to += end - from;
      continue;
    }
    // Four at a time share one check of each array, and `| 0` spares the checks for overflow.
    for (; end - from >= 4; from = (from + 4) | 0, to = (to + 4) | 0) {
      const first = source[from];
      const second = source[(from + 1) | 0];
      const third = source[(from + 2) | 0];
      const fourth = source[(from + 3) | 0];
      target[to] = first;
      target[(to + 1) | 0] = second;
      target[(to + 2) | 0] = third;
      target[(to + 3) | 0] = fourth;
    }
    while (from < end) target[to++] = source[from++];
  }
}

/** For runs of a few words, where choosing how to copy each would cost more than copying it. */
function copyFewWords(
  source: Int32Array,
  starts: Int32Array,
  ends: Int32Array,
  shift: number,
  target: Int32Array,
  places: Places,
) {
  for (let run = 0, to = 0; run < starts.length; run++) {
    if (places !== null) to = places[run] << shift;
    for (let from = starts[run] << shift, end = ends[run] << shift; from < end; from++) target[to++] = source[from];
  }
}

function copyBytes(source: Uint8Array, { starts, ends }: Runs, width: number, target: Uint8Array, places: Places) {
  // Unlike an array of words, a view reads and writes one at any byte.
  const reader = new DataView(source.buffer, source.byteOffset, source.length);
  const writer = new DataView(target.buffer, target.byteOffset, target.length);
  for (let run = 0, to = 0; run < starts.length; run++) {
    let from = starts[run] * width;
    const end = ends === null ? from + width : ends[run] * width;
    if (places !== null) to = places[run] * width;
    if (end - from >= 4 * SHORT_RUN) {
      target.set(source.subarray(from, end), to);
      to += end - from;
      continue;
    }
    for (; end - from >= 4; from = (from + 4) | 0, to = (to + 4) | 0)
      writer.setInt32(to, reader.getInt32(from, true), true);
    while (from < end) target[to++] = source[from++];
  }
}

function pickWords(source: Int32Array, items: Int32Array, width: number, target: Int32Array): void {
  if (width === 1) for (let i = 0; i < items.length; i++) target[i] = source[items[i]];
  else {
    for (let i = 0; i < items.length; i++) {
      target[2 * i] = source[2 * items[i]];
      target[2 * i + 1] = source[2 * items[i] + 1];
    }
  }
}

function pickBytes(source: Uint8Array, items: Int32Array, target: Uint8Array): void {
  for (let i = 0; i < items.length; i++) target[i] = source[items[i]];
}

/** Where each run goes; null for one after another. */
type Places = Int32Array | null;

export function asWords(array: TypedArray): Int32Array {
  return array instanceof Int32Array ? array : new Int32Array(array.buffer, array.byteOffset, array.byteLength / 4);
}

export function asBytes(array: TypedArray): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** Expects arrays of one kind. */
export function copyRuns(source: TypedArray, runs: Runs, target: TypedArray, places: Places = null): void {
  const size = source.BYTES_PER_ELEMENT;
  if (size === 1 && runs.ends === null && places === null) pickBytes(asBytes(source), runs.starts, asBytes(target));
  else if (size < 4) copyBytes(asBytes(source), runs, size, asBytes(target), places);
  else if (runs.ends === null && places === null) pickWords(asWords(source), runs.starts, size >> 2, asWords(target));
  else if (runs.ends !== null && (places === null ? target : source).length < 4 * runs.starts.length)
    copyFewWords(asWords(source), runs.starts, runs.ends, size >> 3, asWords(target), places);
  else copyWords(asWords(source), runs, size >> 2, asWords(target), places);
}
