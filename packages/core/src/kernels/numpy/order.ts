// Sorting and searching along the last axis. NaN comes after every number. Expects contiguous views, of no 16-bit float.
import type { NumberArray, TypedArray } from "../buffers/storage.ts";
import { stableOrder } from "../collections/stable-order.ts";
import { itemsOf, type View } from "./view.ts";

type Value = number | bigint;

// biome-ignore lint/suspicious/noSelfCompare: It finds NaN among numbers and bigints alike.
const precedes = (one: Value, other: Value): boolean => one < other || (other !== other && one === one);

function eachRow(view: View, visit: (row: TypedArray, start: number) => void): void {
  const [items, length] = [itemsOf(view), view.shape.at(-1) as number];
  for (let start = 0; start < items.length; start += length) visit(items.subarray(start, start + length), start);
}

export function sort(view: View): void {
  eachRow(view, (row) => row.sort());
}

/** The first place in `sorted` whose value does not precede `value`, or with `after`, the first that follows it. */
function placeIn(sorted: TypedArray, value: Value, after: boolean): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (after ? !precedes(value, sorted[middle]) : precedes(sorted[middle], value)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function argsort(int32s: View, view: View): void {
  const order = itemsOf<Int32Array>(int32s);
  eachRow(view, (row, start) => order.set(stableOrder(row), start));
}

export function searchSorted(int32s: View, sorted: View, values: View, after: number): void {
  const [places, among, sought] = [itemsOf<Int32Array>(int32s), itemsOf(sorted), itemsOf(values)];
  for (let at = 0; at < sought.length; at++) places[at] = placeIn(among, sought[at], after === 1);
}

/** The position of the first largest value of each row, or the first smallest. A NaN wins either way. */
export function argExtreme(int32s: View, view: View, isLargest: number): void {
  const [positions, items, length] = [itemsOf<Int32Array>(int32s), itemsOf<NumberArray>(view), view.shape.at(-1) ?? 1];
  for (let row = 0; row < positions.length; row++) {
    let record = items[row * length];
    for (let at = 1; at < length && !Number.isNaN(record); at++) {
      const value = items[row * length + at];
      if (isLargest ? value <= record : value >= record) continue;
      record = value;
      positions[row] = at;
    }
  }
}
