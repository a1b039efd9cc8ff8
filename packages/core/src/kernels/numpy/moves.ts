// Copying between views, and finding the places that an index picks.
import { copyRuns } from "../buffers/copy-runs.ts";
import { CHUNK, Cursor, eachChunk } from "./cursor.ts";
import { itemsOf, sizeOf, type View, Walk } from "./view.ts";

function transfer(to: Cursor, from: Cursor, total: number, { dtype }: View): void {
  eachChunk(total, (size) => to.write(size, dtype, () => from.read(size, dtype)));
}

/** Casts as it goes. Expects views of one size that do not overlap. */
export function copy(target: View, source: View): void {
  transfer(new Cursor(target, "result"), new Cursor(source, "first"), sizeOf(target), source);
}

/** Copies `part` from each of the int32 `places`, in turn. */
export function gather(target: View, part: View, places: View): void {
  transfer(new Cursor(target, "result"), new Cursor(part, "first", itemsOf(places)), sizeOf(target), part);
}

/** Fills `part` at each of the int32 `places`, in turn. */
export function scatter(part: View, places: View, source: View): void {
  transfer(new Cursor(part, "result", itemsOf(places)), new Cursor(source, "first"), sizeOf(source), source);
}

const listed = new Int32Array(CHUNK);

/** Writes the place of each item of `view`. With the int32 `places`, it is laid at each of them in turn. */
export function listPlaces(target: View, view: View, places?: View): void {
  const [to, walk] = [new Cursor(target, "result"), new Walk(view, places ? itemsOf<Int32Array>(places) : null)];
  eachChunk(sizeOf(target), (size) =>
    to.write(size, "int32", (room) => {
      walk.list(room as Int32Array, size);
      return room;
    }),
  );
}

function countFlags(flags: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < flags.length; at++) count += flags[at];
  return count;
}

export function countTrue(mask: View): number {
  const from = new Cursor(mask, "first");
  let count = 0;
  eachChunk(sizeOf(mask), (size) => {
    count += countFlags(from.read(size, "bool") as Uint8Array);
  });
  return count;
}

/** Moves the flagged places to the front, without a branch that random flags would defeat. Gives their number. */
function keepFlagged(places: Int32Array, flags: Uint8Array): number {
  let kept = 0;
  for (let at = 0; at < flags.length; at++) {
    places[kept] = places[at];
    kept += flags[at];
  }
  return kept;
}

/** Writes the places of the items of `view` for which `mask` is true. */
export function listMasked(target: View, view: View, mask: View): void {
  const [to, walk, from] = [new Cursor(target, "result"), new Walk(view), new Cursor(mask, "first")];
  eachChunk(sizeOf(mask), (size) => {
    walk.list(listed, size);
    const kept = keepFlagged(listed, from.read(size, "bool") as Uint8Array);
    if (kept > 0) to.write(kept, "int32", () => listed.subarray(0, kept));
  });
}

/** Copies the items for which `mask` is true. Expects views of one shape. */
export function copyMasked(target: View, source: View, mask: View): void {
  const [to, old, from] = [new Cursor(target, "result"), new Cursor(target, "first"), new Cursor(source, "second")];
  const [flags, { dtype }] = [new Cursor(mask, "mask"), target];
  eachChunk(sizeOf(target), (size) => {
    for (let at = 0; at < size; at++) listed[at] = at;
    const picked = listed.subarray(0, keepFlagged(listed, flags.read(size, "bool") as Uint8Array));
    const values = old.read(size, dtype);
    copyRuns(from.read(size, dtype), { starts: picked, ends: null }, values, picked);
    to.write(size, dtype, () => values);
  });
}

/** Moves each of the int32 `places` along an axis by its index. Gives the position of a bad index, or -1. */
export function addIndices(places: View, indices: View, length: number, stride: number): number {
  const [sums, from] = [itemsOf<Int32Array>(places), new Cursor(indices, "first")];
  for (let done = 0; done < sums.length; done += CHUNK) {
    const chunk = from.read(Math.min(CHUNK, sums.length - done), "float64") as Float64Array;
    for (let at = 0; at < chunk.length; at++) {
      const index = chunk[at] < 0 ? chunk[at] + length : chunk[at];
      if (index < 0 || index >= length) return done + at;
      sums[done + at] += index * stride;
    }
  }
  return -1;
}
